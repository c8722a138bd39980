"""The layout of Chicken Foot, where tiles lie at slants."""

from doublesix.layout.feet.feet import Feet

__all__ = ["Feet"]
