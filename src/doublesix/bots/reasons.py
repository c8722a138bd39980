"""What can truly be said for a move, as keys of the language catalogues."""

from collections.abc import Iterator

from doublesix.bots.clues import missing_numbers
from doublesix.bots.outlook import Outlook, all_pass_points, is_line, pips_matter, total_of
from doublesix.bots.thumb import held, own_train, variety
from doublesix.rules import Move, View

Reasons = Iterator[tuple[str, dict[str, int]]]


def why_no_lay(view: View, move: Move, lays: list[Outlook]) -> str:
    """The reason for a draw or a pass."""
    if view.to_move.may_stop and not view.table.lays:
        return "hint.pass_lead"
    if view.to_move.may_stop:
        return "hint.end_run" if lays else "hint.run_over"
    if lays:
        return "hint.keep"
    if view.table.fits_any(view.hand):
        return "hint.draw_closed" if move.kind == "draw" else "hint.pass_closed"
    return "hint.draw" if move.kind == "draw" else "hint.pass"


def reasons(view: View, chosen: Outlook, lays: list[Outlook]) -> Reasons:
    """What is true of the `chosen` lay, the most telling first."""
    yield from _about_points(view, chosen, lays)
    if view.rules.trains:
        yield from _about_trains(view, chosen, lays)
    only_tile = all(lay.tile == chosen.tile for lay in lays)
    if not only_tile or any(lay.table.numbers != chosen.table.numbers for lay in lays):
        yield from _about_others(view, chosen, lays)
        yield from _about_own_hand(view, chosen, lays)
    if not only_tile:
        yield "hint.balance", {}
    fits_a_closed_place = view.table.lays_for(chosen.hand)
    yield "hint.only_open" if fits_a_closed_place else "hint.only_tile", {}


def _about_points(view: View, chosen: Outlook, lays: list[Outlook]) -> Reasons:
    rules = view.rules
    if chosen.reaches_target:
        yield "hint.reach_target", {}
    if chosen.bonus:
        yield "hint.bonus", {"count": chosen.bonus}
    if not chosen.hand:
        yield "hint.go_out", {}
    if chosen.counted:
        yield "hint.scores", {"count": chosen.counted}
    if points := all_pass_points(view, chosen):
        yield "hint.all_pass", {"count": points}
    if rules.exact and rules.target and not chosen.lost:
        room = rules.target - total_of(view, view.turn)
        if any(lay.lost > room for lay in lays):
            yield "hint.stays_under", {}
    if chosen.tile.pips == 0 and rules.low_wins and rules.blank_double:
        yield "hint.blank_double", {"count": rules.blank_double}


def _about_trains(view: View, chosen: Outlook, lays: list[Outlook]) -> Reasons:
    seat = view.turn
    if seat in view.table.markers - chosen.table.markers:
        yield "hint.lifts_marker", {}
    if chosen.owes and chosen.fitting:
        yield "hint.can_cover", {}
    planned = len(own_train(view.table, seat, view.hand))
    if _is_on_own_train(view, chosen) and _planned_after(view, chosen) == planned - 1 > 0:
        yield "hint.keeps_train", {"count": planned}
    elsewhere = [lay for lay in lays if not _is_on_own_train(view, lay)]
    spare = [lay for lay in elsewhere if _planned_after(view, lay) == planned > 0]
    if chosen in spare:
        is_heaviest = _stands_out(chosen.tile.pips, [lay.tile.pips for lay in spare])
        yield "hint.sheds_heavy" if is_heaviest and pips_matter(view.rules) else "hint.sheds", {}


def _about_others(view: View, chosen: Outlook, lays: list[Outlook]) -> Reasons:
    rules = view.rules
    next_seat = (view.turn + 1) % rules.players
    if next_seat in chosen.shut_out:
        yield "hint.shut_out" if is_line(rules) else "hint.shut_out_open", {}
    if is_line(rules):
        yield from _about_a_line(view, chosen, lays)
    for number in _opened_to_all(chosen):
        if held(chosen.hand, number) and not held(view.unseen, number):
            yield "hint.own_end", {"number": number}
        if number in missing_numbers(view)[next_seat]:
            yield "hint.next_lacks", {"number": number}


def _about_a_line(view: View, chosen: Outlook, lays: list[Outlook]) -> Reasons:
    partners = set(view.rules.sides[view.rules.side(view.turn)])
    if partners.isdisjoint(chosen.shut_out) and any(partners & set(lay.shut_out) for lay in lays):
        yield "hint.partner", {}
    if not _gives_points(view, chosen) and any(_gives_points(view, lay) for lay in lays):
        yield "hint.safe_count", {}


def _about_own_hand(view: View, chosen: Outlook, lays: list[Outlook]) -> Reasons:
    rules = view.rules
    if chosen.owes and chosen.fitting and not rules.trains:
        yield "hint.fills_foot", {"count": chosen.fitting}
    if chosen.tile.is_double:
        yield "hint.double", {}
    most = max(held(chosen.hand, number) for number in range(rules.highest + 1))
    for number in _opened(chosen):
        if held(chosen.hand, number) == most > 1:
            yield "hint.strong_number", {"number": number}
    if pips_matter(rules) and _stands_out(chosen.tile.pips, [lay.tile.pips for lay in lays]):
        yield "hint.heaviest", {}
    if is_line(rules) and _stands_out(chosen.fitting, [lay.fitting for lay in lays]):
        yield "hint.follow", {}
    if _stands_out(variety(chosen.hand), [variety(lay.hand) for lay in lays]):
        yield "hint.variety", {}


def _stands_out(value: int, values: list[int]) -> bool:
    """Whether `value` is the highest, where that tells the lays apart."""
    return value == max(values) > min(values)


def _opened(lay: Outlook) -> list[int]:
    """The numbers that the tile's own places ask for."""
    return sorted({place.number for place in lay.table.places if place.anchor == lay.tile})


def _opened_to_all(lay: Outlook) -> list[int]:
    """The same, but none at the end of a train that is closed to the others."""
    train = lay.place.train if lay.place else None
    is_closed = isinstance(train, int) and train not in lay.table.markers
    return [] if is_closed and not lay.owes else _opened(lay)


def _is_on_own_train(view: View, lay: Outlook) -> bool:
    return lay.place is not None and lay.place.train == view.turn


def _planned_after(view: View, lay: Outlook) -> int:
    return len(own_train(lay.table, view.turn, lay.hand))


def _gives_points(view: View, lay: Outlook) -> bool:
    """Whether some tile that is not yet seen would score straight after `lay`."""
    rules = view.rules
    replies = lay.table.lays_for(view.unseen) if rules.count_ends else []
    return any(lay.table.lay(rules, reply).points(rules) for reply in replies)
