"""What is scored while a round is played."""

from doublesix.engine.native.compiler import inlined
from doublesix.engine.scoring.terms import Standing, Terms
from doublesix.engine.search.deck import MOST_SEATS

BLANK_DOUBLE = 0
_EVERY_SEAT = (1 << MOST_SEATS) - 1


@inlined
def clear_points(state: Standing) -> None:
    """Begin a round. The stakes stay, and the kernel names the leader as the `closer`."""
    state.winners = state.reached_target = state.for_first_pass = 0
    state.passed = _EVERY_SEAT
    for side in range(MOST_SEATS):
        state.points[side] = 0


@inlined
def note_lay(state: Standing, seat: int) -> None:
    """Remember who laid last, for a block and for the passes that follow."""
    state.closer, state.passed, state.for_first_pass = seat, 1 << seat, 0


@inlined
def for_going_out(rules: Terms, tile: int) -> int:
    """Return the bonuses for a last tile that do not depend on where it is laid."""
    return rules.out_bonus + rules.blank_bonus * (tile == BLANK_DOUBLE)


@inlined
def goes_over(rules: Terms, state: Standing, side: int, gain: int) -> bool:
    """Tell whether a gain is lost, since it would pass a target that must be met exactly."""
    return bool(rules.exact and state.points[side] + gain > state.needs[side])


@inlined
def score_lay(rules: Terms, state: Standing, side: int, counted: int, bonus: int) -> None:
    """Credit a lay's count and its bonus for going out. Only the count can end the round."""
    if goes_over(rules, state, side, counted + bonus):
        return
    # Asking apart whether anything was counted would be a branch that no processor can foresee.
    if state.points[side] + counted >= max(state.needs[side], state.points[side] + 1):
        state.winners, state.reached_target = 1 << side, 1
    state.points[side] += counted + bonus


@inlined
def score_pass(rules: Terms, state: Standing, seat: int, by_choice: bool) -> None:
    """Credit the side that laid last with what this seat's pass earns it."""
    if state.passed >> seat & 1:
        return
    state.passed |= 1 << seat
    is_last = state.passed == (1 << rules.players) - 1
    if not by_choice:
        side = state.closer & rules.side_mask
        _credit_short_of_target(state, side, state.for_first_pass)
        _credit_short_of_target(state, side, rules.all_pass_bonus * is_last)
    state.for_first_pass = 0


@inlined
def _credit_short_of_target(state: Standing, side: int, bonus: int) -> None:
    if state.points[side] + bonus < state.needs[side]:
        state.points[side] += bonus
