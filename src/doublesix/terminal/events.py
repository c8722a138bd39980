"""What is said of a move that has just been made."""

from collections.abc import Iterator

from doublesix.rules import PUBLIC, Bonus, Event, Round, Tile
from doublesix.terminal.voice import Voice

_CALLS = {
    "out_bonus": "call.out",
    "both_ends_bonus": "term.capicu",
    "key_bonus": "term.key_tile",
    "blank_bonus": "term.chuchazo",
    "round_bonus": "call.round",
    "all_pass_bonus": "term.pase_corrido",
    "lead_pass_bonus": "term.pase_de_salida",
}


def last_move(voice: Voice, after: Round, before: Round) -> Iterator[str]:
    """The sentences for the move that led to `after`. For an opening, `before` is the same."""
    event, texts = after.history[-1], voice.texts
    seat = event.seat
    if seat is None:
        key = "train.centre" if after.rules.opening == "centre" else "event.turned_up"
        yield texts(key, tile=voice.move(event.move))
        return
    yield _deed(voice, after, event, seat)
    for tile in set(after.hands[voice.you]) - set(before.hands[voice.you]):
        yield texts("event.new_tile", tile=voice.tile(tile))
    if after.table.markers != before.table.markers:
        yield voice.about("event.marked" if seat in after.table.markers else "event.unmarked", seat)
    if event.scored:
        yield voice.about("event.scored", seat, count=event.scored)
    if event.lost:
        yield _why_lost(voice, after, seat, event.lost)
    for earned in event.bonuses:
        yield bonus(voice, earned)


def bonus(voice: Voice, earned: Bonus) -> str:
    """Called by its players' own word."""
    call = voice.texts("call.word", word=voice.texts(_CALLS[earned.name]))
    return f"{call} {voice.about('event.scored', earned.seat, count=earned.points)}"


def _deed(voice: Voice, after: Round, event: Event, seat: int) -> str:
    rules, move = after.rules, event.move
    if event.by_choice:
        return voice.about("event.ended_turn" if rules.trains else "event.lead_passed", seat)
    if move.tile and rules.trains:
        return _lay_on_train(voice, after, seat, move.tile)
    if move.kind == "pass" and rules.count_ends and rules.count_by == "fives-and-threes":
        return voice.about("event.knock", seat)
    kind = "opened" if event.forced else move.kind
    return voice.about(f"event.{kind}", seat, tile=voice.move(move))


def _lay_on_train(voice: Voice, after: Round, seat: int, tile: Tile) -> str:
    train = next(place.train for place in after.table.places if place.anchor == tile)
    if train is None or train == PUBLIC:
        return voice.about("event.lay_public", seat, tile=voice.tile(tile))
    whose = "own" if train == seat else "yours" if train == voice.you else "other"
    return voice.about(f"event.lay_{whose}", seat, tile=voice.tile(tile), owner=voice.name(train))


def _why_lost(voice: Voice, after: Round, seat: int, lost: int) -> str:
    rules = after.rules
    if (
        rules.exact
        and rules.target
        and after.scores[seat] + after.points[seat] + lost > rules.target
    ):
        return voice.texts("event.over", count=lost, target=rules.target)
    return voice.texts("event.too_low", least=rules.first_count)
