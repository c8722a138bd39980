"""Two yardsticks for Mexican Train. They share no code with the levels that they measure."""

import functools


@functools.lru_cache(maxsize=1 << 16)
def best_train(hand, number):
    """The (tiles, pips) of the longest and then heaviest train, by trying every order."""
    best = 0, 0
    for tile in hand:
        if number in tile:
            length, pips = best_train(hand - {tile}, tile.other(number))
            best = max(best, (length + 1, pips + tile.pips))
    return best


class Heaviest:
    """Lays the tile with the most pips."""

    def choose(self, view):
        return max(view.legal_moves(), key=lambda move: move.tile.pips if move.tile else -1)


class Planner:
    """Lifts its marker, and leaves the fewest and lightest tiles outside its longest train.

    It lays a double together with its best cover, and holds back one that it cannot cover.
    """

    def choose(self, view):
        moves, hand = view.legal_moves(), frozenset(view.hand)
        lays = [move for move in moves if move.tile]
        if len(lays) < 2:
            return moves[0]
        return max(lays, key=lambda lay: self.rank(view, view.table, hand, lay))

    def rank(self, view, table, hand, lay):
        table, hand = table.lay(view.rules, lay, view.seat), hand - {lay.tile}
        is_open = any(place.anchor == lay.tile for place in table.owed_places(view.rules))
        covers = [move for move in table.lays_for(sorted(hand)) if move.anchor == lay.tile]
        if is_open and covers:
            return max(self.rank(view, table, hand, cover) for cover in covers)
        length, planned = best_train(hand, table.places[view.seat].number)
        held = sum(tile.pips for tile in hand)
        is_safe = not is_open, view.seat not in table.markers
        return not hand, is_safe, length - len(hand), -len(hand), planned - held, -held
