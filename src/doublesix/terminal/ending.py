"""What is said when a round ends: how, what was left, who won it and what for."""

from collections.abc import Iterable, Iterator

from doublesix.bots.outlook import pips_matter
from doublesix.rules import Award, Game, Result, Round, Seats, charge, pips
from doublesix.terminal import events
from doublesix.terminal.voice import Voice

_SIX_LOVE = 6


def of_round(voice: Voice, round_: Round, result: Result) -> Iterator[str]:
    rules, texts = round_.rules, voice.texts
    yield _how(voice, round_, result)
    yield from _hands_left(voice, round_)
    if not result.winners:
        yield texts("won.nobody")
    elif not rules.is_one_round:
        yield _winners(voice, "won.round", result.winners)
    if rules.low_wins:
        yield from _charges(voice, round_, result)
    if result.award.added:
        yield texts("terminal.sum", sum=_award(round_, result.award))
    for earned in result.bonuses:
        if earned.name == "round_bonus":  # The others were called as they happened.
            yield events.bonus(voice, earned)
    if round_.wiped:
        yield texts("sum.wiped")


def of_game(voice: Voice, game: Game) -> Iterator[str]:
    rules, texts = game.rules, voice.texts
    if rules.wipe and rules.target == _SIX_LOVE and max(game.scores) >= _SIX_LOVE:
        yield texts("call.word", word=texts("term.six_love"))
    yield _winners(voice, "won.game", game.winners)


def equation(numbers: Iterable[int], total: int, less: Iterable[int] = ()) -> str:
    """Such as "19 + 12 - 7 = 24", or only the total if that is all there is."""
    terms = " + ".join(map(str, numbers)) + "".join(f" - {number}" for number in less)
    return terms if terms == str(total) else f"{terms} = {total}"


def _how(voice: Voice, round_: Round, result: Result) -> str:
    rules, texts = round_.rules, voice.texts
    if result.ending == "target":
        return texts("ending.target")
    out = [seat for seat, hand in enumerate(round_.hands) if not hand]
    if len(out) > 1:
        return texts("ending.all_out", names=voice.names(out))
    if out:
        return voice.about("ending.out", out[0])
    if result.compared:
        closer, following = map(voice.name, result.compared)
        return texts("ending.closer-or-next", closer=closer, next=following)
    return texts("ending.own" if rules.low_wins else f"ending.{rules.blocked}")


def _hands_left(voice: Voice, round_: Round) -> Iterator[str]:
    key = "terminal.left" if pips_matter(round_.rules) else "terminal.left_tiles"
    for seat in voice.seats():
        if hand := round_.hands[seat]:
            tiles = voice.tiles(hand)
            yield voice.texts(key, name=voice.name(seat), tiles=tiles, count=pips(hand))


def _charges(voice: Voice, round_: Round, result: Result) -> Iterator[str]:
    """A side's charge is spelt out only where it is not simply the pips of one hand."""
    rules, texts = round_.rules, voice.texts
    yield texts("sum.charged")
    for side in rules.sides:
        left = tuple(tile for seat in side for tile in round_.hands[seat])
        charged, extra = result.points[side[0]], charge(rules, left) - pips(left)
        if rules.teams or charged != pips(left):
            said = texts("sum.charge", names=voice.names(side), count=charged)
            why = texts("sum.blank_double", pips=pips(left), extra=extra)
            yield f"{said} ({why})" if extra else said


def _winners(voice: Voice, key: str, winners: Seats) -> str:
    if len(winners) == 1:
        return voice.about(key, winners[0])
    names = voice.names(winners)
    if winners not in voice.rules.sides:
        return voice.texts("won.shared", names=names)
    return voice.texts(f"{key}_team_you" if voice.you in winners else f"{key}_team", names=names)


def _award(round_: Round, award: Award) -> str:
    """Such as "19 + 12 - 7 = 24", or "13 -> 15" where it is rounded."""
    held = {seat: pips(hand) for seat, hand in enumerate(round_.hands) if hand}
    added = [held[seat] for seat in award.added if seat in held]
    written = equation(
        added, award.exact, [held[seat] for seat in award.subtracted if seat in held]
    )
    return written if award.exact == award.points else f"{written} -> {award.points}"
