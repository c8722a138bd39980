"""What a snapshot tells of trains, and of doubles that must be dealt with first."""

from collections import Counter
from dataclasses import replace

from doublesix.rules import Move, Place, Table, Train, View
from doublesix.tables.messages import Json


def describe(view: View | None) -> Json:
    if view is None or view.rules.opening != "centre":
        return {"centre": None, "owed": [], "trains": None, "first_turns": False}
    table = view.table
    owed = Counter(() if view.over else table.owed_places(view.rules))
    return {
        "centre": str(table.tiles[0]),
        "owed": [_owed(place, count) for place, count in owed.items()],
        "trains": _trains(view) if view.rules.trains else None,
        "first_turns": view.to_move.runs_left > 0 and not view.over,
    }


def trains_by_lay(table: Table) -> dict[Move, Train]:
    return {lay: train for train, lays in table.trains.items() for lay in lays}


def _owed(place: Place, count: int) -> Json:
    return {
        "anchor": str(place.anchor),
        "number": place.number,
        "places": count,
        "train": place.train,
    }


def _open_to(view: View, seat: int) -> tuple[Place, ...]:
    """Where `seat` could lay, were it to move now."""
    return replace(view, to_move=view.to_move._replace(seat=seat)).open_places


def _trains(view: View) -> list[Json]:
    table = view.table
    seats = range(0 if view.over else view.rules.players)
    open_ends = {seat: _open_to(view, seat) for seat in seats}
    return [
        {
            "train": train,
            "tiles": [{"tile": str(lay.tile), "number": lay.number} for lay in lays],
            "anchor": str(end.anchor),
            "end": end.number,
            "marked": train in table.markers,
            "open": end in open_ends.get(view.turn, ()),
            "open_to": [seat for seat in seats if end in open_ends[seat]],
        }
        for (train, lays), end in zip(table.trains.items(), table.places, strict=True)
    ]
