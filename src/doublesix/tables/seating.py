"""Who sits where, and what the host may change. Each function returns the next state."""

from dataclasses import replace

from doublesix.tables import limits
from doublesix.tables.attendance import Attendance
from doublesix.tables.context import Context
from doublesix.tables.errors import RefusedError
from doublesix.tables.messages import OptionChanges, SetSeat
from doublesix.tables.names import checked_name
from doublesix.tables.offer import check_level
from doublesix.tables.state import Seat, TableState


def join(state: TableState, device: str, name: str) -> TableState:
    """Let a guest in: to the first free seat, or else to watch."""
    if device in state.guests:
        return state
    if len(state.guests) >= limits.GUESTS:
        raise RefusedError("table-full")
    state = replace(state, guests=(*state.guests, device))
    if state.stage != "lobby" or Seat() not in state.seats:
        return state
    return state.with_seat(state.seats.index(Seat()), Seat(device, name=checked_name(name)))


def sit(state: TableState, device: str, index: int) -> TableState:
    """Take a free seat, or move to it."""
    state.require_stage("lobby")
    held = state.seats_of(device)
    if index in held:
        return state
    if state.seat(index).kind != "friend":
        raise RefusedError("seat-taken")
    return swap_seats(state, held[0], index) if held else state.with_seat(index, Seat(device))


def stand(state: TableState, device: str) -> TableState:
    state.require_stage("lobby")
    return state.with_seats_changed(state.seats_of(device), device=None, name="")


def rename(state: TableState, device: str, name: str) -> TableState:
    return state.with_seats_changed(state.require_seats(device)[:1], name=checked_name(name))


def set_seat(state: TableState, wanted: SetSeat, context: Context) -> TableState:
    """Give a seat to a computer, or free it. Whoever sat there now watches."""
    state.require_stage("lobby")
    state.seat(wanted.seat)
    if wanted.kind == "friend":
        return state.with_seat(wanted.seat, Seat())
    level = state.options.stand_in if wanted.level is None else wanted.level
    check_level(level, state.rules, context)
    return state.with_seat(wanted.seat, Seat(level=level))


def swap_seats(state: TableState, one: int, other: int) -> TableState:
    state.require_stage("lobby")
    swapped = state.with_seat(one, state.seat(other)).with_seat(other, state.seat(one))
    first = state.game.first
    if first not in (one, other):
        return swapped
    # Moving first belongs to the player, such as the youngest, and not to the chair.
    return replace(swapped, game=replace(state.game, first=other if first == one else one))


def set_options(state: TableState, changes: OptionChanges, context: Context) -> TableState:
    options = replace(state.options, **changes.given())
    check_level(options.stand_in, state.rules, context)
    # Friends have agreed to these by sitting down.
    agreed = ("open_hands", "stand_in") if state.shared and state.stage != "lobby" else ()
    if any(getattr(options, name) != getattr(state.options, name) for name in ("lesson", *agreed)):
        raise RefusedError("not-now")
    return replace(state, options=options)


def call_stand_in(state: TableState, device: str, index: int, present: Attendance) -> TableState:
    if not present.is_host(state, device):
        state.require_seats(device)
    if state.status != "playing" or state.seat(index).device not in present.long_away:
        raise RefusedError("not-now")
    return state.with_seats_changed((index,), stand_in=True)


def welcome_back(state: TableState, present: Attendance) -> TableState:
    """Send away the stand-ins of those who are here again."""
    back = tuple(
        index
        for index, seat in enumerate(state.seats)
        if seat.stand_in and not seat.left and seat.device in present.here
    )
    return state.with_seats_changed(back, stand_in=False)


def abandon(state: TableState, device: str) -> TableState:
    """Leave for good. The game goes on for as long as other people are in it."""
    if not state.unfinished:
        return state
    own = state.seats_of(device)
    staying = (state.seats[index] for index in state.people if index not in own)
    others = [seat.device for seat in staying if seat.device and not seat.left]
    is_playing = bool(own) and state.stage != "lobby"
    if not others and (is_playing or device == state.host or not state.shared):
        return replace(state, phase="abandoned", mixing=None)
    if device == state.host:
        state = replace(state, host=others[0])
    if state.stage == "lobby":
        return stand(state, device)
    return state.with_seats_changed(own, stand_in=True, left=True)


def forget(state: TableState, device: str) -> TableState:
    """Take a shared table off one device's list. The others keep it."""
    guests = tuple(guest for guest in state.guests if guest != device)
    return replace(abandon(state, device), guests=guests)


def hand_over(state: TableState, old: str, new: str) -> TableState:
    """Give one device's place to another. A seat that would be its second is abandoned."""
    own = tuple(index for index, seat in enumerate(state.seats) if seat.device == old)
    if own and state.shared and any(seat.device == new for seat in state.seats):
        state, own = abandon(state, old), ()
    return replace(
        state.with_seats_changed(own, device=new),
        host=new if state.host == old else state.host,
        guests=tuple(dict.fromkeys(new if guest == old else guest for guest in state.guests)),
    )
