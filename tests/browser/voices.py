"""Headless Chromium has no voices, so these stand in for a device's own."""

import json

_SCRIPT = """
globalThis.spoken = [];
globalThis.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => %s;
speechSynthesis.speak = ({ text, voice }) => spoken.push([voice.name, text]);
"""
LOCAL = {"name": "local", "lang": "en_GB", "localService": True}
REMOTE = {"name": "remote", "lang": "en-US", "localService": False, "default": True}


def give_voices(visitor, *voices):
    visitor.context.add_init_script(_SCRIPT % json.dumps(voices))
    return visitor
