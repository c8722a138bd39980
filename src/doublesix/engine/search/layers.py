"""Arithmetic on a layer of a network."""

# mypy: disable-error-code="empty-body"

from typing import Annotated

import numpy as np

from doublesix.engine.native.compiler import instruction
from doublesix.engine.native.structs import Array, Struct

WIDTH = 32


class Layer(Struct):
    """One number for each hidden unit."""

    units: Annotated[Array, np.float32, WIDTH]


@instruction
def add_to(total: Layer, layer: Layer) -> None:
    """Add a layer to a total."""


@instruction
def rectified_dot(layer: Layer, weights: Layer) -> float:
    """Return the weighted sum of a layer's positive units."""
