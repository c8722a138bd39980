"""Whose hand a device shows: its own, the next player's on a shared device, or none."""

from dataclasses import dataclass
from typing import NamedTuple

from doublesix.rules import Deal
from doublesix.tables.errors import RefusedError
from doublesix.tables.state import TableState


class Sight(NamedTuple):
    seat: int | None = None
    """The seat whose hand is shown as the device's own."""
    curtain: int | None = None
    """The seat whose hand waits behind the curtain."""


@dataclass(slots=True)
class Viewer:
    """One open page. A lifted curtain is not saved, so a reload lowers it again."""

    device: str
    made: Deal | None = None
    """The deal as this page's last pick or move left it."""
    _lifted: tuple[int, int] | None = None

    def follow(self, state: TableState) -> bool:
        """Become the device that this one has become. Returns whether it is still a guest."""
        if self.device not in state.guests:
            self.device = dict(state.handed_over).get(self.device, self.device)
        return self.device in state.guests

    def sight(self, state: TableState) -> Sight:
        own = state.shown_as_own(self.device)
        if not own:
            return Sight()
        turn = state.turn or 0
        due = min(own, key=lambda seat: (seat - turn) % len(state.seats))
        if self._lifted != (state.deal_number, due):
            self._lifted = None
        hidden = state.deal is not None and not state.deal.finished
        if len(own) == 1 or state.options.open_hands or not hidden or self._lifted:
            return Sight(seat=due)
        # Face-down tiles are picked in front of everyone, with no hand on show.
        return Sight(curtain=due) if state.stage == "playing" else Sight()

    def lift_curtain(self, state: TableState, seat: int) -> None:
        if seat not in self.sight(state):
            raise RefusedError("not-your-turn")
        self._lifted = (state.deal_number, seat)
