"""One round."""

from itertools import takewhile

from tests.rules.referee import sums
from tests.rules.referee.board import Board, is_double


class Referee:
    def __init__(self, rules, hands, pile, first, scores, number=1):
        self.rules, self.scores, self.number = rules, scores, number
        self.seats = range(rules.players)
        self.hands = [set(hand) for hand in hands]
        self.pile = dict(enumerate(pile))
        self.reserve = set(list(self.pile)[::-1][: rules.reserve])
        self.points = [0] * rules.players
        self.turn = self.leader = first or 0
        self.board = Board(rules)
        self.markers = set()
        # What each seat did, as (seat, "lay" or "draw" or "pass"), and the same for this turn.
        self.log, self.this_turn = [], []
        has_runs = rules.trains and rules.first_turn == "run"
        self.yet_to_run = set(self.seats if has_runs else ())
        self.winners = self.ending = self.best_seats = None
        self._open(first)

    def moves(self):
        """What may be played: (tile, anchor, train to start) and the words draw and pass."""
        hand, last = self.hands[self.turn], self.this_turn[-1:]
        if not self.board.laid:
            may_hand_over = self.rules.next_lead == "winning-side" and not self.log
            return {(tile, None, None) for tile in hand} | ({"pass"} if may_hand_over else set())
        spots = self._open_spots()
        lays = {(tile, at, train) for at, number, train in spots for tile in hand if number in tile}
        if self._may_end_run() or (last == ["draw"] and self.rules.draw == "one"):
            return lays | {"pass"}
        if last == ["draw"] and self.rules.draw == "one-then-lay":
            return lays or {"pass"}
        return lays or {"draw" if self._may_draw(self.turn) else "pass"}

    def drawable(self):
        return sorted(self.pile.keys() - self.reserve)

    def draw(self, position):
        self.hands[self.turn].add(self.pile.pop(position))
        self._note("draw")
        self._end_if_over()

    def knock(self):
        if not self.board.laid:
            self._note("hand-over")
            self._end_turn(step=2)
            self.leader = self.turn
            return
        if self.rules.trains and not self._may_end_run():
            self.markers.add(self.turn)
        self._note("pass")
        self._score_the_pass()
        self._end_turn()
        self._end_if_over()

    def lay(self, tile, anchor=None, train=None):
        seat, rules = self.turn, self.rules
        self.hands[seat].remove(tile)
        bonus = 0 if self.hands[seat] else sums.for_going_out(rules, self.board, tile)
        self.board.put(tile, anchor, train)
        self._note("lay")
        if self.board.train_of.get(tile) == seat:
            self.markers.discard(seat)
        total = self.total(seat)
        count = sums.for_count(rules, self.board.count(), total)
        if rules.exact and rules.target and total + count + bonus > rules.target:
            count = bonus = 0
        self._score(seat, count + bonus)
        if count and rules.target and total + count >= rules.target:
            self._end("target", [seat])
            return
        must_cover = rules.doubles == "cover" and tile in [spot[0] for spot in self.board.owed()]
        if not (self.hands[seat] and (self.yet_to_run or must_cover)):
            self._end_turn()
        self._end_if_over()

    def total(self, seat):
        return self.scores[seat] + self.points[seat]

    def _open(self, first):
        rules = self.rules
        if rules.opening == "from-pile":
            self.board.put(self.pile.pop(0))
        elif rules.opening == "centre":
            doubles = [(pips, pips) for pips in range(rules.highest, -1, -1)]
            self.board.put((doubles * self.number)[self.number - 1])
        elif rules.opening == "highest-double" and first is None:
            held = set().union(*self.hands)
            tile = max(set(filter(is_double, held)) or held, key=lambda t: (sum(t), max(t)))
            self.turn = self.leader = next(s for s in self.seats if tile in self.hands[s])
            self.lay(tile)
            return
        self._end_if_over()

    def _note(self, deed):
        self.log.append((self.turn, deed))
        self.this_turn.append(deed)

    def _end_turn(self, step=1):
        self.yet_to_run.discard(self.turn)
        self.this_turn = []
        self.turn = (self.turn + step) % self.rules.players

    def _open_spots(self):
        board = self.board
        if self.yet_to_run:
            return [board.end_of(self.turn)]
        if self.rules.trains and not board.owed():
            return [board.end_of(train) for train in {self.turn, "public", *self.markers}]
        return board.owed()[:1] or board.spots()

    def _may_end_run(self):
        if not self.yet_to_run or self.this_turn[-1:] != ["lay"]:
            return False
        return self.board.end_of(self.turn) not in self.board.owed()

    def _may_draw(self, seat):
        limit = self.rules.hand_limit
        is_full = limit is not None and len(self.hands[seat]) >= limit
        return self.rules.draw != "none" and self.drawable() and not is_full

    def _closer(self):
        """The seat that laid last. Before anyone has, the leader stands in."""
        return next((seat for seat, deed in self.log[::-1] if deed == "lay"), self.leader)

    def _score_the_pass(self):
        rules, closer = self.rules, self._closer()
        since = list(takewhile(lambda entry: entry[1] != "lay", self.log[::-1]))
        if len(since) == len(self.log):
            return
        passed = [seat for seat, deed in since if deed == "pass" and seat != closer]
        earned = []
        if len(self.board.laid) == len(passed) == 1 and self.turn != closer:
            earned.append(rules.lead_pass_bonus * (1 if is_double(self.board.laid[0]) else 2))
        if len(passed) == rules.players - 1 and self.turn != closer:
            earned.append(rules.all_pass_bonus)
        for bonus in earned:
            if rules.target is None or self.total(closer) + bonus < rules.target:
                self._score(closer, bonus)

    def _end_if_over(self):
        if self.yet_to_run or not self.board.laid:
            return
        out = [seat for seat in self.seats if not self.hands[seat]]
        asked = {number for _, number, _ in self.board.owed()[:1] or self.board.spots()}
        fits = any(asked & set(tile) for hand in self.hands for tile in hand)
        if out:
            self._end("out", out)
        elif not fits and not any(map(self._may_draw, self.seats)):
            self._end("blocked", sums.lightest(self.rules, self.hands, self._closer()))

    def _end(self, ending, best_seats):
        rules = self.rules
        sides = {sums.side_of(rules, seat) for seat in best_seats}
        self.ending, self.best_seats = ending, best_seats
        self.winners = tuple(sorted(sum(sides, ())))
        if rules.scoring == "own":
            for seat in self.seats:
                self.points[seat] += sums.charge(rules, self.hands, sums.side_of(rules, seat))
        elif len(sides) == 1:
            self._score_the_win(best_seats[0])
        elif ending == "blocked" and rules.blocked != "fewest-tiles":
            self.winners = ()

    def _score_the_win(self, seat):
        rules = self.rules
        if self.ending == "target":
            return
        is_blocked = self.ending == "blocked"
        self._score(seat, sums.for_hands(rules, self.hands, self.winners, is_blocked))
        bonus = sums.for_the_round(rules, self.number)
        if not (rules.exact and rules.target and self.total(seat) + bonus > rules.target):
            self._score(seat, bonus)

    def _score(self, seat, points):
        for ally in sums.side_of(self.rules, seat):
            self.points[ally] += points
