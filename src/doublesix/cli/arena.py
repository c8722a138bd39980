"""`doublesix arena`."""

import json
import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from doublesix.cli.options import JsonOption, PlayersOption, RulesOption, SeedOption, load_rules
from doublesix.cli.output import counted, say
from doublesix.rules import UNNAMED, Rules

if TYPE_CHECKING:
    from doublesix.arena import Outcome

_BOT = "easy, medium, hard, expert, or your own as module:Class."


def arena(
    first: Annotated[str, Argument(metavar="BOT", help=_BOT)],
    second: Annotated[str, Argument(metavar="OPPONENT", help="Another, or the same.")],
    rules: RulesOption = "classic",
    players: PlayersOption = None,
    games: Annotated[int, Option(help="How many whole games.")] = 200,
    seed: SeedOption = None,
    think_ms: Annotated[float, Option(help="The time that expert has for a move.")] = 20,
    effort: Annotated[
        int | None, Option(help="Fixed work for expert in place of a time, so a seed repeats.")
    ] = None,
    workers: Annotated[
        int | None, Option(help="Processes on this machine. By default, one for each core.")
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
    ] = None,
    records: Annotated[
        Path | None, Option(metavar="FOLDER", help="Save each game there as a .json file.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Play two bots against each other.

    Each deal is played twice, with the seats swapped, and the result has a 95% interval.
    """
    from doublesix.arena import compare, pool
    from doublesix.arena.run import MOST_WORKERS

    chosen = load_rules(rules, players)
    # What a user's bot prints must not end up in the result.
    with redirect_stdout(sys.stderr), _quiet_dask(scheduler), _progress_bar(games) as progress:
        outcome = compare(
            first,
            second,
            chosen,
            games=games,
            seed=seed,
            think_ms=think_ms,
            effort=effort,
            workers=min(pool.cores(), MOST_WORKERS) if workers is None else workers,
            scheduler=scheduler,
            records=records,
            progress=progress,
        )

    if as_json:
        say(json.dumps(_as_json(first, second, chosen, outcome)))
    else:
        _show(first, second, chosen, outcome)


def _show(first: str, second: str, rules: Rules, outcome: "Outcome") -> None:
    played = counted(outcome.games, "game")
    say(f"{first} against {second}: {played} of {_game(rules)}, seed {outcome.seed}.")
    say(f"{first} won {outcome.share:.1%} (95% interval: {outcome.low:.1%} to {outcome.high:.1%}).")
    # Unlike a race to a target, these games hide how much better a bot plays each round.
    if rules.low_wins or rules.wipe or rules.rounds:
        share, length = outcome.rounds_share, outcome.rounds / outcome.games
        say(f"{first} won {share:.1%} of the rounds. A game had {length:.1f} on average.")
        say(_margin(first, rules, outcome))
    if outcome.low <= 0.5 <= outcome.high:
        say("That is too close to call. More games narrow the interval.")
    else:
        say(f"{first if outcome.share > 0.5 else second} is the stronger.")


def _margin(first: str, rules: Rules, outcome: "Outcome") -> str:
    verb = "was charged" if rules.low_wins else "scored"
    way = "more" if (outcome.margin >= 0) != rules.low_wins else "less"
    size, error = abs(outcome.margin), outcome.margin_error
    interval = "" if error is None else f" (95% interval: {size - error:.2f} to {size + error:.2f})"
    return f"{first} {verb} {size:.2f} points a round {way}{interval}."


def _game(rules: Rules) -> str:
    if rules.name == UNNAMED:
        return "house rules"
    return f"{rules.name} with house rules" if rules.overrides(rules.name) else rules.name


def _as_json(first: str, second: str, rules: Rules, outcome: "Outcome") -> dict[str, object]:
    return {
        "bots": [first, second],
        "games": outcome.games,
        "share": outcome.share,
        "interval": [outcome.low, outcome.high],
        "rounds": outcome.rounds,
        "rounds_share": outcome.rounds_share,
        "margin": outcome.margin,
        "margin_error": outcome.margin_error,
        "seed": outcome.seed,
        "rules": rules.to_dict(),
    }


@contextmanager
def _quiet_dask(scheduler: str | None) -> Iterator[None]:
    """Dask logs tracebacks for trouble that it survives, or that ends in our one line anyway."""
    if scheduler is not None:
        logging.disable()
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Getting ready", total=games)
        yield lambda finished: bar.update(task, completed=finished, description="Playing")
