"""The bonuses: for how a seat goes out, for making others pass, and for the first rounds."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from doublesix.rules.house import Rules, round_bonuses
from doublesix.rules.moves import Bonus, Event
from doublesix.rules.scoring.result import Points
from doublesix.rules.tiles import Tile


def for_going_out(
    rules: Rules, seat: int, tile: Tile, ends: frozenset[int], laid: Sequence[Tile]
) -> tuple[Bonus, ...]:
    """For a last tile that was laid at one of `ends`. `laid` is the table with it."""
    on_both_ends = len(ends) == 2 and ends == set(tile)
    is_key = on_both_ends and all(
        sum(half in other for other in laid) > rules.highest for half in tile
    )
    earned = {
        "out_bonus": True,
        "both_ends_bonus": on_both_ends,
        "key_bonus": is_key,
        "blank_bonus": tile.pips == 0,
    }
    played = rules.bonuses.items()
    return tuple(Bonus(name, seat, points) for name, points in played if earned.get(name))


def for_passing(
    rules: Rules, seat: int, history: Sequence[Event], totals: Points
) -> tuple[Bonus, ...]:
    """For the side that laid last, when `seat` passes. None may bring that side to the target."""
    scored: list[Bonus] = []
    for bonus in _earned_by_a_pass(rules, seat, history):
        total = totals[bonus.seat] + sum(earlier.points for earlier in scored) + bonus.points
        if bonus.points and (rules.target is None or total < rules.target):
            scored.append(bonus)
    return tuple(scored)


def for_winning(rules: Rules, seat: int, number: int) -> tuple[Bonus, ...]:
    """For winning round `number`."""
    if not rules.round_bonus:
        return ()
    worth = round_bonuses(rules)[number - 1 : number]
    return tuple(Bonus("round_bonus", seat, points) for points in worth if points)


def _earned_by_a_pass(rules: Rules, seat: int, history: Sequence[Event]) -> Iterator[Bonus]:
    lays = [event for event in history if event.move.tile]
    layer, move = lays[-1][:2] if lays else (None, None)
    if layer is None or move is None or move.tile is None or layer == seat:
        return
    since = takewhile(lambda event: not event.move.tile, reversed(history))
    passed = {event.seat for event in since if event.move.kind == "pass"}
    if len(lays) == 1 and not passed:
        doubled = 1 if move.tile.is_double else 2
        yield Bonus("lead_pass_bonus", layer, rules.lead_pass_bonus * doubled)
    if seat not in passed and len(passed | {seat, layer}) == rules.players:
        yield Bonus("all_pass_bonus", layer, rules.all_pass_bonus)
