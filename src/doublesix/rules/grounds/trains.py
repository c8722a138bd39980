"""The ground of Mexican Train. `places` is the end of each seat's train, then the public one."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from doublesix.rules.grounds.ground import AnyLaid, Ground
from doublesix.rules.grounds.laid import Laid, Place, end_of_train
from doublesix.rules.house import Rules
from doublesix.rules.moves import PUBLIC, Move, Train, Turn
from doublesix.rules.tiles import Tile


class Trains(Ground):
    """A seat lays on its own train, the public one, or any that carries a marker."""

    def open_places(self, rules: Rules, laid: Laid, turn: Turn) -> Sequence[Place]:
        if turn.runs_left:
            return [laid.places[turn.seat]]
        trains = sorted({turn.seat, *laid.markers, rules.players})
        return self.owed_places(rules, laid)[:1] or [laid.places[train] for train in trains]

    def live_places(self, rules: Rules, laid: Laid) -> Sequence[Place]:
        return self.owed_places(rules, laid)[:1] or laid.places

    def after_pass(self, laid: AnyLaid, turn: Turn) -> AnyLaid:
        return laid if turn.may_stop else replace(laid, markers=laid.markers | {turn.seat})

    def lay(
        self, rules: Rules, laid: AnyLaid, move: Move, covered: Place | None, seat: int | None
    ) -> AnyLaid:
        tile = move.tile
        if covered is None or tile is None:
            return super().lay(rules, laid, move, covered, seat)
        end = end_of_train(tile, tile.other(covered.number), covered.train)
        if seat is not None and covered.train == seat:
            laid = replace(laid, markers=laid.markers - {seat})
        return laid.with_lay(move, [end if place == covered else place for place in laid.places])

    def opened_by_lead(self, rules: Rules, tile: Tile) -> list[Place]:
        trains: list[Train] = [*range(rules.players), PUBLIC]
        return [end_of_train(tile, tile.high, train, True) for train in trains]

    def role(self, rules: Rules, laid: Laid, place: Place) -> Hashable:
        return place


class CoveredTrains(Trains):
    """A double is the only place, for every seat, until it is covered."""

    def owed_places(self, rules: Rules, laid: Laid) -> list[Place]:
        on_doubles = [end for end in laid.places if end.anchor.is_double and end.starts is None]
        waiting = [end for end in on_doubles if not laid.has_every(rules, end.number)]
        return sorted(waiting, key=lambda end: laid.tiles.index(end.anchor))
