"""What a move scores, which is noted on its event."""

from collections.abc import Sequence

from doublesix.rules.house import Rules
from doublesix.rules.moves import Event
from doublesix.rules.scoring import bonuses
from doublesix.rules.scoring.counts import for_count, goes_over, is_too_low
from doublesix.rules.tiles import Tile


def scored_lay(
    rules: Rules, event: Event, score: int, count: int, last_on: Sequence[Tile] | None
) -> Event:
    """`event` with what it scores for a side that has `score`, where the ends make `count`.

    `last_on` is the tiles on the table if the lay went out, and otherwise None.
    """
    seat, tile = event.seat, event.move.tile
    assert seat is not None
    assert tile is not None
    counted = for_count(rules, count)
    lost = counted if is_too_low(rules, count, score) else 0
    earned = bonuses.for_going_out(rules, seat, tile, event.playable, last_on) if last_on else ()
    gain = counted - lost + sum(bonus.points for bonus in earned)
    if goes_over(rules, score + gain):
        return event._replace(lost=gain)
    if not gain and not lost:
        return event
    return event._replace(scored=counted - lost, bonuses=earned, lost=lost)
