"""Networks, and how they are stored."""

import functools
import json
from pathlib import Path
from typing import NamedTuple

import numpy as np

from doublesix.engine.native.structs import Array
from doublesix.engine.search.layers import Layer
from doublesix.rules import Rules


class Forecast(NamedTuple):
    """For a policy whose worths foretell a round's points."""

    worth_of_point: float
    error: float
    """How far off it usually is about the difference between two moves, in points."""


class Network(NamedTuple):
    """A policy, and what was learned of its game on the way."""

    layers: Array
    stride: float
    """How far a lead spreads, squared, for each point scored: see a kernel's `chance_to_win`."""
    doubt: float = 0.0
    """The least share of the others' choices that the search takes to be made anyhow."""
    forecast: Forecast | None = None


NO_NETWORK = Network(Layer.array(0), stride=1.0)


def save(path: Path, rules: Rules, network: Network) -> None:
    """Store a network with the rules it learned, its weights as bytes with a scale for each row."""
    weights = network.layers["units"]
    scales = (np.abs(weights).max(axis=1, keepdims=True) / 63).astype(np.float16)
    steps = np.rint(weights / np.where(scales > 0, scales, 1)).astype(np.int8)
    text = json.dumps(rules.to_dict())
    np.savez_compressed(path, rules=text, steps=steps, scales=scales, stride=network.stride)


@functools.cache
def load(path: Path) -> Network:
    """Read a stored network."""
    with np.load(path) as stored:
        steps = stored["steps"]
        layers = Layer.array(len(steps))
        layers["units"] = steps * stored["scales"].astype(np.float32)
        return Network(layers, float(stored["stride"]))


@functools.cache
def trained_rules(folder: Path) -> dict[Path, Rules]:
    """Return the rules that each network in a folder learned."""
    trained = {}
    for path in sorted(folder.glob("*.npz")):
        with np.load(path) as stored:
            trained[path] = Rules(**json.loads(str(stored["rules"])))
    return trained
