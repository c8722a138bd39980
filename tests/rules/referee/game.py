"""A whole game: which deals stand, who leads, wipes, and who wins."""

from tests.rules.referee import sums
from tests.rules.referee.board import is_double
from tests.rules.referee.round import Referee


class Umpire:
    def __init__(self, rules):
        self.rules = rules
        self.seats = range(rules.players)
        self.scores = [0] * rules.players
        self.played = 0
        # None where the round opens as the first one did.
        self.leader = None
        self.winners = None

    def mixes_again(self, hands):
        rules = self.rules
        most = max(sum(map(is_double, hand)) for hand in hands)
        needs_one = rules.opening == "highest-double" and self.leader is None
        if needs_one and rules.no_double == "redeal" and most == 0:
            return True
        return rules.redeal_doubles is not None and most >= rules.redeal_doubles

    def start_round(self, hands, pile, lot):
        first = self.leader
        if first is None:
            first = {"highest-double": None, "from-pile": 0}.get(self.rules.opening, lot)
        return Referee(self.rules, hands, pile, first, self.scores, self.played + 1)

    def end_round(self, referee):
        rules = self.rules
        self.played += 1
        self.scores = [referee.total(seat) for seat in self.seats]
        is_wiped = rules.wipe and 0 not in self.scores
        if is_wiped:
            self.scores = [0] * rules.players
        starts_afresh = is_wiped or (rules.wipe and not referee.winners)
        self.leader = None if starts_afresh else self._next_leader(referee)
        is_only_round = rules.target is None and rules.rounds is None
        has_reached = rules.target and max(self.scores) >= rules.target
        if is_only_round and rules.scoring != "own":
            self.winners = referee.winners
        elif is_only_round or has_reached or self.played == rules.rounds:
            best = (min if rules.scoring == "own" else max)(self.scores)
            self.winners = tuple(seat for seat in self.seats if self.scores[seat] == best)

    def _next_leader(self, referee):
        rules = self.rules
        in_turn = [(referee.leader + 1 + step) % rules.players for step in self.seats]
        if rules.next_lead == "as-opening":
            return None
        sides = {sums.side_of(rules, seat) for seat in referee.winners}
        if rules.next_lead == "rotate" or len(sides) != 1:
            return in_turn[0]
        by_closer = rules.blocked == "closer-or-next" and rules.scoring != "own"
        is_named = referee.ending != "blocked" or by_closer
        among = referee.best_seats if is_named else referee.winners
        candidates = [seat for seat in in_turn if seat in among]
        return min(candidates, key=lambda seat: sums.pips(referee.hands, [seat]))
