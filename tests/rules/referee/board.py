"""The tiles on the table, as joints between them. A spot is (anchor, number, train to start)."""

from collections import defaultdict


def is_double(tile):
    return tile[0] == tile[1]


class Board:
    def __init__(self, rules):
        self.rules = rules
        self.laid = []
        self.joints = defaultdict(list)
        self.train_of = {}

    def put(self, tile, anchor=None, train=None):
        self.laid.append(tile)
        if anchor is not None:
            (number,) = set(tile) & set(anchor)
            self.joints[tile].append(number)
            self.joints[anchor].append(number)
            self.train_of[tile] = self.train_of.get(anchor, train)

    def has_run_out(self, number, but=None):
        bearers = [tile for tile in [*self.laid, but] if tile and number in tile]
        return len(bearers) == self.rules.highest + 1

    def spots(self):
        """Every free spot, whether or not it may be played on now."""
        if not self.rules.trains:
            return [(tile, number, None) for tile in self.laid for number in self._asked_by(tile)]
        return [self.end_of(train) for train in [*range(self.rules.players), "public"]]

    def end_of(self, train):
        cars = [tile for tile in self.laid[1:] if self.train_of[tile] == train]
        if not cars:
            return self.laid[0], self.laid[0][0], train
        return cars[-1], sum(cars[-1]) - self.joints[cars[-1]][0], None

    def owed(self):
        """The open doubles and the unfilled feet, oldest first."""
        doubles = {"cover": self.laid[1:], "foot": self.laid}.get(self.rules.doubles, [])
        return [
            (tile, tile[0], None)
            for tile in doubles
            if is_double(tile) and self._asked_by(tile) and not self.has_run_out(tile[0])
        ]

    def count(self):
        count = 0
        for tile in self.laid:
            covered = self.joints[tile]
            if len(covered) < 2:
                lies_across = is_double(tile) and self.rules.doubles != "lengthwise"
                count += sum(tile) - (0 if lies_across else sum(covered))
        return count

    def _asked_by(self, tile):
        if not is_double(tile):
            return set(tile) - set(self.joints[tile])
        return set(tile) if len(self.joints[tile]) < self._sides_of(tile) else set()

    def _sides_of(self, double):
        style = self.rules.doubles
        if style == "foot":
            return self.rules.arms if double == self.laid[0] else 4
        spins = style == "spinner" and double == next(filter(is_double, self.laid))
        return 4 if spins or style in ("all-spinners", "branching") else 2
