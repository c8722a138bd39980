"""The choice of a voice, and the timing of speech. test_children.py has what is said."""

VOICE_CHOSEN = """async (cases) => {
    const { bestVoice } = await import("/static/core/voices.js");
    return cases.map(([language, voices]) => bestVoice(voices, language)?.name ?? null);
}"""
# As WebKit: a cancel takes effect a moment later, on whatever has been asked for by then.
LATE_CANCEL = """
globalThis.queue = [];
globalThis.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(speechSynthesis, "speaking", { get: () => queue.length > 0 });
speechSynthesis.getVoices = () => [{ name: "Ann", lang: "en-GB", localService: true }];
speechSynthesis.speak = ({ text }) => queue.push(text);
speechSynthesis.cancel = () => setTimeout(() => queue.splice(0), 20);
"""
HEARD_AFTER = """async (steps) => {
    const { speak, hush } = await import("/static/core/speech.js");
    for (const text of steps) text ? speak(text) : hush();
    const atOnce = [...queue];
    await new Promise((resolve) => setTimeout(resolve, 300));
    return [atOnce, queue];
}"""


def voice(name, lang="en-US", uri=None, default=False, local=True):
    return {
        "name": name,
        "lang": lang,
        "voiceURI": uri or name,
        "default": default,
        "localService": local,
    }


def test_a_child_hears_the_plainest_local_voice(visit):
    safari_joke = voice("Cloches", uri="com.apple.speech.synthesis.voice.Bells", default=True)
    cases = {
        "Aaron": ("en", [voice("Albert"), voice("Bad News"), voice("Aaron")]),
        "Samantha": ("en", [voice("Bonnes nouvelles"), voice("Samantha")]),
        "Thomas": ("fr", [voice("Eddy (français (France))", "fr-FR"), voice("Thomas", "fr-FR")]),
        "Nicky": ("en", [safari_joke, voice("Nicky", default=True)]),
        "Fiona": ("en", [voice("Samantha"), voice("Fiona", default=True)]),
        "Paulina": ("es", [voice("Mónica", "es-ES"), voice("Paulina", "es_MX")]),
        "Flo": ("it", [voice("Flo", "it-IT"), voice("Online", "it-IT", local=False)]),
        None: ("pl", [voice("Samantha"), voice("Online", "pl-PL", local=False)]),
    }
    page = visit(locale="es-MX").arrive().page
    assert page.evaluate(VOICE_CHOSEN, list(cases.values())) == list(cases)


def test_a_prompt_that_cuts_another_short_is_heard(visit):
    child = visit()
    child.context.add_init_script(LATE_CANCEL)
    page = child.arrive().page
    assert page.evaluate(HEARD_AFTER, ["first"]) == [["first"], ["first"]]
    assert page.evaluate(HEARD_AFTER, ["stale", "second"])[1] == ["second"]
    assert page.evaluate(HEARD_AFTER, [None, "third"])[1] == ["third"]
    assert page.evaluate(HEARD_AFTER, ["unwanted", None])[1] == []
