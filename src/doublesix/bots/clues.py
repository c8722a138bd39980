"""What the public history proves about the other hands."""

from doublesix.rules import View


def missing_numbers(view: View) -> list[set[int]]:
    """For each seat, the numbers that its passes and draws prove it does not hold.

    Those are only the numbers of the places that were open to it, and a pass by choice has none.
    """
    rules = view.rules
    missing: list[set[int]] = [set() for _ in range(rules.players)]
    if len(view.history) == len(view.table.lays):
        return missing

    drawn = 0
    for event in view.history:
        seat, move = event.seat, event.move
        if move.kind == "draw":
            drawn += 1
            continue
        if seat is not None and not event.by_choice and (drawn or move.kind == "pass"):
            # A seat that draws and then lays has laid the tile that it drew last.
            kept = drawn - 1 if move.kind == "lay" else drawn
            if kept:
                missing[seat].clear()
            if not (kept and rules.draw == "one"):
                missing[seat] |= event.playable
        drawn = 0

    if drawn:
        missing[view.turn].clear()
    return missing
