"""Who is at a table, and who has been away for how long."""

from typing import NamedTuple

from doublesix.tables import limits
from doublesix.tables.state import TableState


class Attendance(NamedTuple):
    """Sets of devices."""

    here: frozenset[str] = frozenset()
    away: frozenset[str] = frozenset()
    """Those that are gone for longer than a reload takes."""
    long_away: frozenset[str] = frozenset()

    def acting_host(self, state: TableState) -> str:
        """The host, or while they are long away the first player who is here."""
        if state.host not in self.long_away:
            return state.host
        devices = (seat.device for seat in state.seats if not seat.left)
        return next((device for device in devices if device and device in self.here), state.host)

    def is_host(self, state: TableState, device: str) -> bool:
        return not state.shared or self.acting_host(state) == device

    def awaited(self, state: TableState) -> list[int]:
        """The seats of the people who are worth waiting for."""
        seats = ((index, state.seats[index]) for index in state.people)
        return [index for index, seat in seats if not (seat.stand_in or seat.device in self.away)]


class Absences:
    """Notes when each player was first missed. Times are seconds on any one steady clock."""

    __slots__ = ("_missed",)

    def __init__(self) -> None:
        self._missed: dict[str, float] = {}

    def attendance(self, state: TableState, here: frozenset[str], now: float) -> Attendance:
        if not state.shared:
            return Attendance(here)
        expected = {state.host, *(seat.device for seat in state.seats if seat.device)}
        self._missed = {device: self._missed.get(device, now) for device in expected - here}
        if not self._missed:
            return Attendance(here)
        away = self._missed_for(limits.GRACE_SECONDS, now)
        return Attendance(here, away, self._missed_for(limits.ABSENCE_SECONDS, now))

    def next_change(self, now: float) -> float | None:
        """When the attendance taken at `now` will be out of date, though nobody comes or goes."""
        waits = (limits.GRACE_SECONDS, limits.ABSENCE_SECONDS)
        times = (at + wait for at in self._missed.values() for wait in waits)
        return min((time for time in times if time > now), default=None)

    def _missed_for(self, seconds: float, now: float) -> frozenset[str]:
        return frozenset(device for device, at in self._missed.items() if at + seconds <= now)
