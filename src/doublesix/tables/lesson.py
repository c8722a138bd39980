"""The guided rounds: each is one fixed deal against a computer that never surprises."""

from collections.abc import Callable, Mapping

from doublesix.rules import Game, Move, Rules, Shuffle, Tile, View, seeded_secret

_USUAL = "classic"


def preset_for(wanted: str) -> str:
    """The game whose lesson is given to somebody who asks for that of `wanted`."""
    return wanted if wanted in _DEALS else _USUAL


def game(preset: str = _USUAL) -> Game:
    return _DEALS[preset_for(preset)]()


def reply(view: View) -> Move:
    """The computer lays its lightest tile, which leaves the learner more to score."""
    return min(view.legal_moves(), key=lambda move: (move.tile.pips if move.tile else 0, str(move)))


def _classic() -> Game:
    # Found by search. Whichever tiles the learner lays and draws, they lay a double, have to draw,
    # and go out with points. A test plays every way through.
    return Game(Rules.preset("classic", pick=False, target=None)).mix(_shuffle(93670))


def _mexican_train() -> Game:
    # The computer lays the 3-3 and cannot cover it. So whatever the learner lays, they choose
    # between two trains, cover a double, may use a marked train, and go out. A test plays each way.
    rules = Rules.preset("mexican-train", players=2, highest=6, hand=5, rounds=1, pick=True)
    learner, computer = ["6-5", "6-4", "5-2", "4-2", "3-2"], ["6-3", "3-3", "1-1", "1-0", "0-0"]
    shuffle = _shuffle(271)
    order = shuffle.order(rules.tiles_to_mix(1))
    dealt = Game(rules, first=0).mix(shuffle)
    for pair in zip(learner, computer, strict=True):
        for tile in pair:
            dealt = dealt.pick(order.index(Tile.parse(tile)))
    return dealt


def _shuffle(seed: int) -> Shuffle:
    return Shuffle(seeded_secret(seed, 0), (None, None))


_DEALS: Mapping[str, Callable[[], Game]] = {_USUAL: _classic, "mexican-train": _mexican_train}
