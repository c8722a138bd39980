"""Judge a layout from its public figures alone, with none of the code that placed it."""

import re
from collections import Counter
from itertools import combinations, pairwise

from doublesix.layout import Layout
from doublesix.rules import Table
from tests.layout.centre_checks import assert_sound_at_any_angle

DIRECTIONS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}


def assert_lays_out(round_):
    """Fail unless the table of a round, or of a view, is sound after each of its lays."""
    table, layout = Table(), Layout.empty(round_.rules)
    for move in round_.table.lays:
        table, before, layout = table.lay(round_.rules, move), layout, layout.lay(move)
        assert_sound(round_.rules, table, layout, before)


def assert_sound(rules, table, layout, before=None):
    """Fail unless `layout` is a true and clear picture of the rules' `table`."""
    assert [laid.tile for laid in layout.tiles] == [move.tile for move in table.lays]
    if rules.trains or rules.doubles == "foot":
        assert_sound_at_any_angle(rules, table, layout, before)
        return
    _assert_tiles_keep_apart(table, layout)
    _assert_joints_match(rules, table, layout)
    _assert_every_place_has_a_spot(rules, table, layout)
    _assert_spots_are_at_the_open_tips(rules, table, layout)
    _assert_spots_are_clear(rules, layout)
    _assert_bounds_fit(layout)


def box_of(laid):
    dx, dy = DIRECTIONS[laid.angle]
    across, down = 0.5 + abs(dx) / 2, 0.5 + abs(dy) / 2
    return (laid.x - across, laid.y - down, laid.x + across, laid.y + down)


def square_at(x, y):
    return (x - 0.5, y - 0.5, x + 0.5, y + 0.5)


def halves(laid, number):
    """The centres of the halves that show `number`."""
    dx, dy = DIRECTIONS[laid.angle]
    high = (laid.x - dx / 2, laid.y - dy / 2)
    low = (laid.x + dx / 2, laid.y + dy / 2)
    return [half for half, shown in zip((high, low), laid.tile, strict=True) if shown == number]


def gap(first, second):
    """The clear distance between two boxes: 0 if they touch, and less if they overlap."""
    return max(
        first[0] - second[2], second[0] - first[2], first[1] - second[3], second[1] - first[3]
    )


def _assert_tiles_keep_apart(table, layout):
    anchors = {move.tile: move.anchor for move in table.lays}
    boxes = [(laid, box_of(laid)) for laid in layout.tiles]
    for (earlier, first), (later, second) in combinations(boxes, 2):
        if anchors[later.tile] == earlier.tile and not later.connector:
            assert gap(first, second) == 0, f"{later} does not rest against {earlier}"
        else:
            assert gap(first, second) >= 0.5, f"{later} crowds {earlier}"


def _assert_joints_match(rules, table, layout):
    by_tile = {laid.tile: laid for laid in layout.tiles}
    for move, laid in zip(table.lays[1:], layout.tiles[1:], strict=True):
        anchor = by_tile[move.anchor]
        if laid.connector:
            _assert_connector_joins(layout, anchor, laid, move.number)
        elif _is_crosswise(rules, laid):
            assert (laid.angle - anchor.angle) % 180 == 90, f"{laid} is not crosswise"
            assert (laid.x, laid.y) in _squares_round(rules, anchor, move.number), (
                f"{laid} is not centred on the end of {anchor}"
            )
        else:
            _assert_halves_meet(rules, anchor, laid, move.number)
    _assert_sides_come_before_tips(rules, table, by_tile)


def _assert_halves_meet(rules, anchor, laid, number):
    squares = _squares_round(rules, anchor, number)
    touching = [half for half in halves(laid, number) if half in squares]
    assert len(touching) == 1, f"{laid} does not meet the {number} of {anchor}"
    far_half = (2 * laid.x - touching[0][0], 2 * laid.y - touching[0][1])
    shared = _shared_edge(square_at(*far_half), box_of(anchor))
    assert shared == 0, f"both halves of {laid} touch {anchor}"


def _assert_sides_come_before_tips(rules, table, by_tile):
    """Only `branching` lets a tile onto a tip while a long side is free."""
    if rules.doubles in ("lengthwise", "branching"):
        return
    covered = Counter(move.tile for move in table.lays[1:])
    for move in table.lays[1:]:
        anchor, laid = by_tile[move.anchor], by_tile[move.tile]
        covered[move.anchor] += 1
        if move.anchor.is_double and not laid.connector:
            (half,) = halves(laid, move.number)
            at_tip = _is_at_tip(anchor, half)
            assert at_tip == (covered[move.anchor] > 2), f"{laid} is on the wrong side of {anchor}"


def _assert_connector_joins(layout, anchor, laid, number):
    start, end = laid.connector[0], laid.connector[-1]
    for point, tile in ((start, anchor), (end, laid)):
        distances = [gap(point * 2, square_at(*half)) for half in halves(tile, number)]
        assert min(distances) == 0, f"the connector of {laid} misses the {number} of {tile}"
    for (x1, y1), (x2, y2) in pairwise(laid.connector):
        assert x1 == x2 or y1 == y2
        segment = (min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))
        for other in layout.tiles:
            assert gap(segment, box_of(other)) >= 0, f"the connector of {laid} crosses {other}"


def _assert_every_place_has_a_spot(rules, table, layout):
    places = Counter((place.anchor, place.number) for place in table.places)
    spots = Counter((spot.anchor, spot.number) for spot in layout.spots)
    assert spots.keys() == places.keys()
    most = 3 if rules.doubles == "lengthwise" else 1
    for key, count in places.items():
        assert count <= spots[key] <= most * count, f"{spots[key]} spots for {count} of {key}"

    best = Counter((spot.anchor, spot.number) for spot in layout.spots if spot.best)
    assert best == dict.fromkeys(places, 1), "each anchor and number needs one best spot"
    names = {(spot.anchor, spot.number, spot.way) for spot in layout.spots}
    assert len(names) == len(layout.spots), "two spots share a way"
    assert all(re.fullmatch("[a-z-]{1,24}", spot.way) for spot in layout.spots)


def _assert_spots_are_at_the_open_tips(rules, table, layout):
    """With `branching` the rules do not tell a covered tip from a covered side."""
    if rules.doubles == "branching":
        return
    by_tile = {laid.tile: laid for laid in layout.tiles}
    tips = Counter(
        spot.anchor
        for spot in layout.spots
        if _is_crosswise(rules, by_tile[spot.anchor])
        and _is_at_tip(by_tile[spot.anchor], (spot.x, spot.y))
    )
    assert tips == Counter(place.anchor for place in table.places if place.tip)


def _assert_spots_are_clear(rules, layout):
    boxes = [(laid, box_of(laid)) for laid in layout.tiles]
    for spot in layout.spots:
        assert spot.angle in DIRECTIONS
        square = square_at(spot.x, spot.y)
        for laid, box in boxes:
            if laid.tile == spot.anchor:
                squares = _squares_round(rules, laid, spot.number)
                assert (spot.x, spot.y) in squares, f"{spot} is not at its anchor"
            else:
                assert gap(square, box) > 0, f"{spot} touches {laid}"
    for first, second in combinations(layout.spots, 2):
        distance = max(abs(first.x - second.x), abs(first.y - second.y))
        assert distance >= 1, f"{first} overlaps {second}"


def _assert_bounds_fit(layout):
    boxes = [box_of(laid) for laid in layout.tiles]
    boxes += [square_at(spot.x, spot.y) for spot in layout.spots]
    boxes += [point * 2 for laid in layout.tiles for point in laid.connector]
    if boxes:
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        assert layout.bounds == (min(lefts), min(tops), max(rights), max(bottoms))


def _squares_round(rules, anchor, number):
    """The centres of the squares from which a half would join `number` on `anchor`."""
    dx, dy = DIRECTIONS[anchor.angle]
    x, y = anchor.x, anchor.y
    if _is_crosswise(rules, anchor):
        tips = [(x + 1.5 * dx, y + 1.5 * dy), (x - 1.5 * dx, y - 1.5 * dy)]
        return [(x + dy, y + dx), (x - dy, y - dx), *tips]
    return [
        (half_x + step_x, half_y + step_y)
        for half_x, half_y in halves(anchor, number)
        for step_x, step_y in DIRECTIONS.values()
        if (half_x + step_x / 2, half_y + step_y / 2) != (x, y)
    ]


def _is_crosswise(rules, laid):
    return laid.tile.is_double and rules.doubles != "lengthwise"


def _is_at_tip(double, square):
    return abs(square[0] - double.x) + abs(square[1] - double.y) == 1.5


def _shared_edge(first, second):
    """The length along which two boxes touch."""
    across = min(first[2], second[2]) - max(first[0], second[0])
    down = min(first[3], second[3]) - max(first[1], second[1])
    return max(across, down) if min(across, down) >= 0 else 0
