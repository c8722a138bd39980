"""Draws a round, a view or a game as SVG, which is how a notebook shows it."""

from collections.abc import Iterator

from doublesix.layout import Layout, Spot, lay_out
from doublesix.rules import PUBLIC, Game, Round, Tile, View
from doublesix.rules.scoring import is_wiped

_PIXELS = 30
"""To the width of a tile, which is the unit of all other lengths here."""
_MARGIN = 0.7
_WIDEST = 36
"""A wider picture is drawn smaller, so that a long train still fits a notebook."""
_OWNER_ROOM = 3.2
_HAND_LEFT = 5.2
_HAND_STEP = 1.15
_HAND_ROW = 2.4
_FELT, _IVORY, _BACK, _INK, _GOLD = "#1d6048", "#fbf6e9", "#b98a55", "#22211f", "#ffd166"
_ENGINE = (
    "M-.5 .2v-.6h.4v.25h.3v-.25h.18v.25h.12v.35z"
    "M-.42 .3a.13 .13 0 1 0 0-.01M.12 .3a.13 .13 0 1 0 0-.01"
)

_Point = tuple[float, float]
_Hand = list[Tile | None]
"""A hand, with None for each tile that is hidden."""


def draw(value: Round | View | Game) -> str | None:
    """The table, with each hand that `value` knows. None for a game with no round yet."""
    if not isinstance(value, Game):
        lays = [(move, None) for move in value.table.lays]
        return _picture(value, lay_out(value.rules, lays))
    if not value.deals or value.deals[-1].round is None:
        return None
    return _picture(value.round, lay_out(value.rules, value.deals[-1].lays))


def _picture(state: Round | View, layout: Layout) -> str:
    hands = _hands(state)
    left, top, right, bottom = layout.bounds
    if state.rules.trains:
        right += _OWNER_ROOM
    elif state.table.owed_places(state.rules):
        left, top, right, bottom = left - 1, top - 1, right + 1, bottom + 1
    hands_width = _HAND_LEFT + _HAND_STEP * max(map(len, hands))
    width = max(right - left + _MARGIN, hands_width) + _MARGIN
    hands_top = bottom - top + 2 * _MARGIN
    height = hands_top + _HAND_ROW * len(hands) + _MARGIN / 2
    pixels = _PIXELS * min(1, _WIDEST / width)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}"'
        f' width="{width * pixels:g}" height="{height * pixels:g}" role="img"'
        ' font-family="sans-serif" font-size="0.5">',
        f"<title>{repr(state).strip('<>')}</title>",
        f'<rect width="{width:g}" height="{height:g}" rx="0.4" fill="{_FELT}"/>',
        _moved((width - left - right) / 2, _MARGIN - top, 0, "".join(_table(state, layout))),
    ]
    for seat, hand in enumerate(hands):
        middle = hands_top + _HAND_ROW * (seat + 0.5)
        parts.append(_moved(0, middle, 0, "".join(_seat(state, seat, hand))))
    return "\n".join([*parts, "</svg>"])


def _hands(state: Round | View) -> list[_Hand]:
    if isinstance(state, Round):
        return [list(hand) for hand in state.hands]
    return [
        list(state.hand) if seat == state.seat else [None] * size
        for seat, size in enumerate(state.hand_sizes)
    ]


def _table(state: Round | View, layout: Layout) -> Iterator[str]:
    for laid in layout.tiles:
        if laid.connector:
            points = " ".join(f"{x:g},{y:g}" for x, y in laid.connector)
            yield f'<polyline points="{points}" fill="none" stroke="{_GOLD}" stroke-width="0.1"/>'
    # Where doubles lie lengthwise, an end has three spots, which would look like three ends.
    spots = [spot for spot in layout.spots if spot.best or state.rules.doubles != "lengthwise"]
    for spot in spots:
        if not state.over:
            yield _spot(state, spot)
        if spot.train is not None:
            yield _moved(spot.x + 0.8, spot.y, 0, _owner(state, spot))
    for laid in layout.tiles:
        yield _moved(laid.x, laid.y, laid.angle, _tile(laid.tile))


def _spot(state: Round | View, spot: Spot) -> str:
    """A ring round the number. It is faint where the seat to move may not lay."""
    open_places = state.view(None).open_places if isinstance(state, Round) else state.open_places
    is_open = any((end.anchor, end.train) == (spot.anchor, spot.train) for end in open_places)
    ring = f'<circle r="0.38" fill="none" stroke="{_GOLD}" stroke-width="0.04"/>'
    label = f'<text y="0.18" text-anchor="middle" fill="{_GOLD}">{spot.number}</text>'
    mark = _moved(spot.x, spot.y, 0, ring + label)
    if not is_open:
        return f'<g class="closed" opacity="0.4">{mark}</g>'
    if state.rules.trains or not state.table.owed_places(state.rules):
        return mark
    missing = (
        '<rect class="missing" x="-0.48" y="-0.48" width="1.96" height="0.96" rx="0.12"'
        f' fill="none" stroke="{_GOLD}" stroke-width="0.05" stroke-dasharray="0.2 0.1"/>'
    )
    return _moved(spot.x, spot.y, spot.angle, missing) + _moved(spot.x, spot.y, 0, label)


def _owner(state: Round | View, spot: Spot) -> str:
    """Whose train ends at `spot`, with a little engine if it carries a marker."""
    name = "public" if spot.train == PUBLIC else f"seat {spot.train}"
    label = f'<text y="0.18" fill="{_IVORY}">{name}</text>'
    if spot.train not in state.table.markers:
        return label
    engine = f'<path class="marker" d="{_ENGINE}" fill="{_GOLD}"><title>marker</title></path>'
    return label + _moved(2.3, 0, 0, engine)


def _seat(state: Round | View, seat: int, hand: _Hand) -> Iterator[str]:
    marked = state.result.winners if state.result else (state.turn,)
    note = "wins" if state.over else "to move"
    name = f"seat {seat} {note}" if seat in marked else f"seat {seat}"
    colour = _GOLD if seat in marked else _IVORY
    yield f'<text x="{_MARGIN}" y="-0.15" fill="{colour}" font-weight="bold">{name}</text>'
    yield f'<text x="{_MARGIN}" y="0.55" fill="{colour}">{_score(state, seat)}</text>'
    for index, tile in enumerate(hand):
        yield _moved(_HAND_LEFT + 0.5 + _HAND_STEP * index, 0, 90, _tile(tile))


def _score(state: Round | View, seat: int) -> str:
    points = state.result.points if state.result else state.points
    totals = tuple(before + gain for before, gain in zip(state.scores, points, strict=True))
    if state.over and is_wiped(state.rules, totals):
        return "score wiped to 0"
    return f"charged {totals[seat]}" if state.rules.low_wins else f"score {totals[seat]}"


def _tile(tile: Tile | None) -> str:
    """A tile around the origin, with its high half on the left."""
    body = '<rect x="-0.98" y="-0.48" width="1.96" height="0.96" rx="0.12" fill="{}"/>'
    if tile is None:
        return body.format(_BACK)
    bar = f'<path d="M0 -0.38v0.76" stroke="{_INK}" stroke-width="0.03"/>'
    return body.format(_IVORY) + bar + _half(tile.high, -0.5) + _half(tile.low, 0.5)


def _half(number: int, centre: float) -> str:
    radius = 0.09 if number <= 9 else 0.07
    return "".join(
        f'<circle cx="{centre + 0.26 * x:g}" cy="{0.26 * y:g}" r="{radius}" fill="{_INK}"/>'
        for x, y in _pips(number)
    )


def _pips(number: int) -> list[_Point]:
    """The usual pattern of pips, from -1 to 1 each way."""
    if number >= 10:
        rows = {-1: 4, 0: number - 8, 1: 4}
        return [(2 * step / (n - 1) - 1, y) for y, n in rows.items() for step in range(n)]
    pairs = [(1, -1), (1, 1), (0, 1), (1, 0)][: number // 2]
    centre = [(0, 0)] * (number % 2)
    return [*pairs, *((-x, -y) for x, y in pairs), *centre]


def _moved(x: float, y: float, angle: int, content: str) -> str:
    return f'<g transform="translate({x:g} {y:g}) rotate({angle})">{content}</g>'
