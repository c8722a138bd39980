"""Each preset played out in a file that a person can read, so a change of rule shows as a diff.

After a deliberate change, write them again with `python -m tests.rules.test_playthroughs`.
"""

import zlib
from pathlib import Path

import pytest

from doublesix import Game, Rules
from doublesix.rules import PRESETS
from tests.support import ends

FOLDER = Path(__file__).parent / "playthroughs"
ROUNDS_BY_SET = {6: 3, 9: 2, 12: 2}


@pytest.mark.parametrize("preset", PRESETS)
def test_the_preset_plays_as_its_file_says(preset):
    assert playthrough(preset) == (FOLDER / f"{preset}.txt").read_text(encoding="utf-8")


def playthrough(preset):
    game = Game(Rules.preset(preset), seed=6)
    lines = [f"{game.rules!r}, seed {game.seed}"]
    while not game.over and len(game.rounds) < ROUNDS_BY_SET[game.rules.highest]:
        game = game.next_round()
        lines += ["", f"Round {len(game.rounds) + 1}", *dealt(game.deals[-1])]
        while not game.round.over:
            moves = sorted(map(str, game.legal_moves()))
            # Unlike `random`, a checksum gives the same choice in every version of Python.
            game = game.play(moves[zlib.crc32(words(moves).encode()) % len(moves)])
            lines.append(last_move(game.round, f"of {words(moves)}" if len(moves) > 1 else ""))
        lines += ended(game.round)
    return "\n".join(lines) + "\n"


def dealt(deal):
    for seat, hand in enumerate(deal.hands):
        yield f"  seat {seat} holds {words(hand)}"
    yield f"  the pile is {words(deal.pile) or 'empty'}"
    if deal.round.history:
        yield last_move(deal.round, "the opening")


def last_move(round_, note):
    seat, move, scored, _ = round_.history[-1]
    who = "pile" if seat is None else f"seat {seat}"
    if move.kind == "draw":
        outcome = f"gets {round_.dealt_pile[move.position]}"
    else:
        outcome = f"ends {words(ends(round_))}"
    if round_.rules.count_ends and move.kind == "lay":
        outcome += f", count {round_.table.count(round_.rules)}" + ", scores" * bool(scored)
    outcome = ", ".join([outcome, *extras(round_)])
    return f"    {who:7} {move!s:8} {outcome:32} {note}".rstrip()


def extras(round_):
    event = round_.history[-1]
    if round_.table.markers:
        yield f"marked {words(sorted(round_.table.markers))}"
    for place in round_.table.owed_places(round_.rules)[:1]:
        yield f"{place.anchor} first"
    for bonus in event.bonuses:
        yield f"{bonus.name} {bonus.points} to seat {bonus.seat}"
    if event.lost:
        yield f"{event.lost} lost"


def ended(round_):
    for seat, hand in enumerate(round_.hands):
        yield f"  seat {seat} is left with {words(hand) or 'nothing'}"
    result = round_.result
    yield (
        f"  {result.ending}: winners {words(result.winners) or 'none'}; "
        f"points {words(result.points)}; scores {words(round_.totals)}"
    )


def words(values):
    return " ".join(map(str, values))


if __name__ == "__main__":
    for name in PRESETS:
        (FOLDER / f"{name}.txt").write_bytes(playthrough(name).encode())
