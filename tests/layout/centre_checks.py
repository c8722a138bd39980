"""Judge a table of trains or of feet, whose tiles may lie at any angle."""

import re
from collections import Counter
from math import atan2, degrees, dist

from tests.layout.outlines import DUST, ahead_of, distance, neighbours, outline, rectangle

BETWEEN_TILES = 0.2
OUT_OF_REACH = 2.5
"""Two tiles whose centres are this far apart cannot crowd each other."""


def assert_sound_at_any_angle(rules, table, layout, before=None):
    """What lies just as in `before`, which was judged already, is not measured again."""
    fresh = {*layout.tiles, *layout.spots}
    if before:
        fresh.difference_update(before.tiles, before.spots)
    by_tile = {laid.tile: laid for laid in layout.tiles}
    _assert_nothing_crowds(table, layout, fresh)
    for move, laid in zip(table.lays[1:], layout.tiles[1:], strict=True):
        if laid in fresh or by_tile[move.anchor] in fresh:
            _assert_joint_matches(by_tile[move.anchor], laid, move.number)
    _assert_every_place_has_a_spot(table, layout)
    for spot in layout.spots:
        if spot in fresh or by_tile[spot.anchor] in fresh:
            _assert_spot_is_at_its_anchor(layout, by_tile[spot.anchor], spot)
    if rules.trains:
        _assert_each_train_keeps_its_lane(table, layout)
    else:
        _assert_toes_fan_out(table, layout, by_tile)
    _assert_bounds_fit(layout)


def _assert_nothing_crowds(table, layout, fresh):
    anchors = {move.tile: move.anchor for move in table.lays}

    def name_and_anchor(piece):
        return (
            (piece.tile, anchors[piece.tile]) if hasattr(piece, "tile") else (piece, piece.anchor)
        )

    for first, second in neighbours((*layout.tiles, *layout.spots), fresh, OUT_OF_REACH):
        (one, its_anchor), (other, others_anchor) = map(name_and_anchor, (first, second))
        gap = distance(outline(first), outline(second))
        assert gap >= 0, f"{first} overlaps {second}"
        if one != others_anchor and other != its_anchor:
            are_tiles = one in anchors and other in anchors
            least = BETWEEN_TILES if are_tiles and its_anchor != others_anchor else DUST
            assert gap >= least, f"{first} crowds {second}"


def _part_showing(laid, number):
    if laid.tile.is_double:
        return outline(laid)
    return rectangle(*ahead_of(laid, -0.5 if number == laid.tile.high else 0.5), laid.angle, 1)


def _assert_joint_matches(anchor, laid, number):
    ours, theirs = _part_showing(laid, number), _part_showing(anchor, number)
    if laid.connector:
        for point, part in ((laid.connector[0], theirs), (laid.connector[-1], ours)):
            touch = min(dist(point, middle) for middle in _middles_of_edges(part))
            assert touch < DUST, f"the connector of {laid} misses its {number}"
        return
    assert distance(ours, theirs) == 0, f"{laid} does not meet the {number} of {anchor}"
    if laid.tile.is_double:
        assert 60 <= (laid.angle - anchor.angle) % 180 <= 120, f"{laid} is not crosswise"
        end = ahead_of(anchor, -1.5 if number == anchor.tile.high else 1.5)
        assert dist(end, (laid.x, laid.y)) < 0.4, f"{laid} is not centred on the end of {anchor}"
    else:
        # At a right angle the far half meets its anchor in one corner, which is left out here.
        far_half = rectangle(
            *ahead_of(laid, 0.6 if number == laid.tile.high else -0.6), laid.angle, 0.8
        )
        assert distance(far_half, theirs) > 0, f"both halves of {laid} touch {anchor}"


def _middles_of_edges(corners):
    edges = zip(corners, corners[1:] + corners[:1], strict=True)
    return [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in edges]


def _assert_every_place_has_a_spot(table, layout):
    places = Counter((place.anchor, place.number, place.train) for place in table.places)
    spots = Counter((spot.anchor, spot.number, spot.train) for spot in layout.spots)
    assert spots == places, "each place needs one spot"
    best = Counter((spot.anchor, spot.number, spot.train) for spot in layout.spots if spot.best)
    assert best == dict.fromkeys(places, 1), "each anchor and number needs one best spot"
    names = {(spot.anchor, spot.way, spot.train) for spot in layout.spots}
    assert len(names) == len(layout.spots), "two spots share a way"


def _assert_spot_is_at_its_anchor(layout, anchor, spot):
    assert re.fullmatch("[a-z-]{1,24}", spot.way)
    starts_a_train = spot.train is not None and anchor == layout.tiles[0]
    if not starts_a_train:
        end = _part_showing(anchor, spot.number)
        assert distance(outline(spot), end) == 0, f"{spot} is not at its anchor"


def _assert_each_train_keeps_its_lane(table, layout):
    lanes = {spot.train: spot.y for spot in layout.spots}
    assert len(set(lanes.values())) == len(table.places), "two trains share a lane"
    trains = {}
    for move, laid in zip(table.lays[1:], layout.tiles[1:], strict=True):
        train = trains[move.tile] = trains.get(move.anchor, move.train)
        assert laid.y == lanes[train], f"train {train} leaves its lane"
        assert not laid.connector or move.train is not None, f"{laid} is not at the centre"


def _assert_toes_fan_out(table, layout, by_tile):
    """Toes lie beyond their double: one straight on, and one well out to each hand."""
    anchors = {move.tile: move.anchor for move in table.lays}
    toes = {laid.tile: [] for laid in layout.tiles[1:] if laid.tile.is_double}
    for laid in layout.tiles:
        if anchors[laid.tile] in toes:
            is_high_first = anchors[laid.tile].high == laid.tile.high
            toes[anchors[laid.tile]].append(laid.angle + (0 if is_high_first else 180))
    for spot in layout.spots:
        toes.get(spot.anchor, []).append(spot.angle)
    for tile, angles in toes.items():
        double, leg = by_tile[tile], by_tile[anchors[tile]]
        onwards = degrees(atan2(double.y - leg.y, double.x - leg.x))
        if double.connector:
            continue
        middle = min(double.angle + 90, double.angle - 90, key=lambda a: abs(_turn(onwards, a)))
        turns = [_turn(middle, angle) for angle in angles]
        assert all(turn == 0 or 30 <= abs(turn) <= 75 for turn in turns), f"{tile} is no foot"
        assert len({(turn > 0) - (turn < 0) for turn in turns}) == len(turns), f"{tile} is no foot"


def _turn(start, end):
    return (end - start + 180) % 360 - 180


def _assert_bounds_fit(layout):
    left, top, right, bottom = layout.bounds
    pieces = (*layout.tiles, *layout.spots)
    outer = [p for p in pieces if not (left + 2 < p.x < right - 2 and top + 2 < p.y < bottom - 2)]
    points = [corner for piece in outer for corner in outline(piece)]
    points += [point for laid in layout.tiles for point in laid.connector]
    xs, ys = zip(*points, strict=True)
    assert dist(layout.bounds, (min(xs), min(ys), max(xs), max(ys))) < DUST, "the bounds are off"
