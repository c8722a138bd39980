"""Lets a notebook show a value as a picture."""

from typing import Any


class Drawable:
    """A `Round`, a `View` or a `Game`. The geometry is loaded only when a notebook asks."""

    __slots__ = ()

    def _repr_svg_(self: Any) -> str | None:
        from doublesix import notebook

        return notebook.draw(self)
