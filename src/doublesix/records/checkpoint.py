"""Checkpoints: enough of a game to play on from, of the same size however long it has run.

A store keeps one beside the finished deals. Unlike a record it is not for sharing: it holds the
hidden tiles, and the scores that it starts from are taken on trust.
"""

from dataclasses import replace
from typing import Any

from doublesix.records import fields as read
from doublesix.records import reader, replay, writer
from doublesix.rules import Deal, DealError, Game, Lead, RulesError, Standing


def checkpoint(game: Game, deals: int = 2) -> dict[str, Any]:
    """The game with its last few deals, as JSON values."""
    kept = game.keeping(deals).deals
    return {
        "preset": game.rules.based_on,
        "game": writer.heading(game, with_seed=True),
        "start": _start(kept[0]) if kept else None,
        "deals": list(map(writer.deal_to_dict, kept)),
    }


def resume(saved: object) -> Game:
    """The game in a checkpoint, equal to `game.keeping(deals)`. Raises RecordError."""
    fields = read.fields(saved, "a checkpoint", ["preset", "game", "start", "deals"])
    game, _ = reader.read_heading(fields["game"], required=())
    try:
        game = replace(game, rules=replace(game.rules, based_on=fields["preset"]))
        entries = read.items(fields["deals"], "deals")
        if entries:
            game = replay.start_at(game, entries[0], *_read_start(fields["start"]))
    except (RulesError, DealError) as error:
        raise read.damaged(f"the checkpoint cannot be played: {error}") from None
    return replay.add_deals(game, entries[1:])


def _start(deal: Deal) -> dict[str, Any]:
    return {
        "deal": deal.index,
        "round": deal.number,
        "scores": list(deal.scores),
        "first": deal.first,
        "by_lot": deal.lot is not None,
    }


def _read_start(value: object) -> tuple[Standing, Lead]:
    fields = read.fields(value, "the start", ["deal", "round", "scores", "first", "by_lot"])
    standing = Standing(
        read.number(fields["deal"], "the deal"),
        read.number(fields["round"], "the round"),
        tuple(read.numbers(fields["scores"], "scores")),
    )
    return standing, Lead(read.optional_number(fields["first"], "first"), fields["by_lot"] is True)
