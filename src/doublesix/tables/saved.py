"""`Saved`: a table as a store has it, and what the store must write for each change.

A change costs the same in any round: it appends one entry. When a deal finishes, a checkpoint takes
the place of that deal's steps, and stays for good.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from doublesix.rules import Deal
from doublesix.tables import entries, lists
from doublesix.tables.errors import RefusedError
from doublesix.tables.sheet import Sheet
from doublesix.tables.state import TableState

STEPS_BETWEEN_CHECKPOINTS = 200
"""So that a lobby in which people change seats for ever takes no more room for it."""

# So many checkpoints are sure to hold the deals that stay in memory, since one may repeat a deal.
_CHECKPOINTS_REPLAYED = entries.DEALS_IN_MEMORY + 1


class Entry(NamedTuple):
    version: int
    text: str


class Listing(NamedTuple):
    """What a store keeps beside the entries, to find a table and to list it."""

    status: str
    code: str | None
    summary: str
    keepers: frozenset[str]
    """The devices that have the table among their games."""
    lesson: bool
    unfinished: bool


class Write(NamedTuple):
    """To be done all at once, and only if the table's last entry is the one before `entry`."""

    table: str
    entry: Entry
    drop_after: int | None = None
    """With a checkpoint: it takes the place of every entry after this version."""
    listing: Listing | None = None
    """None while the game goes on and its listing stays the same."""


class Saved(NamedTuple):
    state: TableState
    sheet: Sheet
    settled: int
    """The version of the checkpoint with the last finished deal, or 0."""
    listing: Listing

    @classmethod
    def new(cls, state: TableState) -> tuple["Saved", Write]:
        saved = cls._of(state, Sheet(), 0)
        entry = Entry(state.version, _checkpoint(state, Sheet()))
        return saved, Write(state.id, entry, None, saved.listing)

    @classmethod
    def read(cls, table: str, stored: Iterable[Entry], before: "Saved | None" = None) -> "Saved":
        """The table after its entries: all of them, or those that are later than `before`."""
        later = list(stored)
        if before is None:
            before, later = cls._skimmed(table, later)
        state, sheet, settled = before[:3]
        for version, text in later:
            state = entries.read(_lightened(state), table, version, text)
            earlier, sheet = sheet, sheet.up_to(state.game)
            if sheet is not earlier:
                settled = version
        return cls._of(state, sheet, settled)

    def changed_to(self, changed: TableState) -> tuple["Saved", Write]:
        """The next version. Nobody may hear of it until the store has done the write."""
        state = changed.after(self.state)
        saved = self._of(state, self.sheet, self.settled)
        is_same = state.unfinished and saved.listing == self.listing
        listing = None if is_same else saved.listing
        is_due = saved.sheet is not self.sheet or state.version % STEPS_BETWEEN_CHECKPOINTS == 0
        if step := None if is_due else entries.step(self.state, state):
            return saved, Write(state.id, Entry(state.version, step), None, listing)
        entry = Entry(state.version, _checkpoint(state, self.sheet))
        return saved, Write(state.id, entry, self.settled, listing)

    @classmethod
    def _skimmed(cls, table: str, stored: list[Entry]) -> tuple["Saved", list[Entry]]:
        """The table a few deals ago, and the entries since, so that a long game opens quickly."""
        checkpoints = entries.count_checkpoints([text for _, text in stored])
        count = max(checkpoints - _CHECKPOINTS_REPLAYED + 1, 1)
        sheet, settled = Sheet(), 0
        for version, text in stored[:count]:
            earlier, sheet = sheet, entries.skim(sheet, text)
            if sheet is not earlier:
                settled = version
        state = entries.read_alone(table, *stored[count - 1])
        return cls._of(state, sheet, settled), stored[count:]

    @classmethod
    def _of(cls, state: TableState, earlier: Sheet, settled: int) -> "Saved":
        sheet = earlier.up_to(state.game)
        listing = Listing(
            status=state.status,
            code=state.code if state.unfinished else None,
            summary=lists.summary_of(state),
            keepers=state.keepers,
            lesson=state.options.lesson,
            unfinished=state.unfinished,
        )
        settled = settled if sheet is earlier else state.version
        return cls(_lightened(state), sheet, settled, listing)


def whole(table: str, stored: Iterable[Entry]) -> TableState:
    """The table after all its entries, with every deal of its game: what `past` looks back on."""
    state = None
    deals: dict[int, Deal] = {}
    for version, text in stored:
        state = entries.read(state and _lightened(state), table, version, text)
        deals |= {deal.index: deal for deal in state.game.deals}
    if state is None:
        raise RefusedError("damaged")
    return replace(state, game=replace(state.game, deals=tuple(deals.values())))


def _checkpoint(state: TableState, settled: Sheet) -> str:
    """It holds the deals that no checkpoint has for good."""
    return entries.checkpoint(state, deals=max(state.game.deal_count - settled.deals, 1))


def _lightened(state: TableState) -> TableState:
    """A long game takes no more memory than a short one."""
    game = state.game.keeping(entries.DEALS_IN_MEMORY)
    return state if game is state.game else replace(state, game=game)
