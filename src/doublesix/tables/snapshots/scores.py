"""What a page needs to show the scores, so that it works out no rule."""

from doublesix.rules import Rules, Table, View
from doublesix.rules.scoring.counts import goes_over, multiples_in
from doublesix.tables.messages import Json
from doublesix.tables.state import TableState


def match(rules: Rules) -> Json:
    centres = map(rules.centre, range(1, rules.highest + 2))
    return {
        "has_points": rules.has_points,
        "low_wins": rules.low_wins,
        "one_round": rules.is_one_round,
        "centres": [str(centre) for centre in centres if centre is not None],
    }


def count(rules: Rules, table: Table) -> Json | None:
    if not rules.count_ends:
        return None
    values = table.end_values(rules)
    counted: Json = {"values": values, "total": sum(values)}
    if rules.count_by == "fives-and-threes":
        counted["fives"], counted["threes"] = multiples_in(sum(values))
    return counted


def lost_to(view: View, at: int) -> str:
    """The house rule that kept the event `at` in the history from scoring."""
    rules, event, earlier = view.rules, view.history[at], view.history[:at]
    assert event.seat is not None
    side = rules.sides[rules.side(event.seat)]
    counted = sum(each.scored for each in earlier if each.seat in side)
    bonuses = sum(bonus.points for each in earlier for bonus in each.bonuses if bonus.seat in side)
    score = view.scores[event.seat] + counted + bonuses
    return "exact" if goes_over(rules, score + event.lost) else "first_count"


def call(state: TableState) -> Json | None:
    """Who has yet to say the count, and the scores that do not give it away."""
    if state.caller is None or state.deal is None:
        return None
    return {"seat": state.caller, "scores": state.deal.replay()[-2].totals}
