"""The guided round: one fixed deal of `classic` against a computer that never surprises."""

from doublesix.rules import Game, Move, Rules, Shuffle, View, seeded_secret

RULES = Rules.preset("classic", pick=False, target=None)

# Found by search. Whichever tiles the learner lays and draws, they lay a double, have to draw, and
# go out with points. A test plays every way through.
_SEED = 93670


def game() -> Game:
    return Game(RULES).mix(Shuffle(seeded_secret(_SEED, 0), (None, None)))


def reply(view: View) -> Move:
    """The computer lays its lightest tile, which leaves the learner more to score."""
    return min(view.legal_moves(), key=lambda move: (move.tile.pips if move.tile else 0, str(move)))
