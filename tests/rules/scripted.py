"""Rounds that are dealt so that a given line of play is possible."""

from doublesix import Game, Move, Rules
from tests.support import deal, play, tiles


def scripted(preset, script, *keep, pile="", **keywords):
    """The round after `script`, in which `|` ends each turn, from seat 0 on.

    Each seat is dealt what it lays and its entry in `keep`. Shorter hands get other tiles too.
    """
    hands = [tiles(kept) for kept in keep]
    for turn, moves in enumerate(script.split("|")):
        laid = [Move.parse(move).tile for move in moves.split()]
        hands[turn % len(hands)] += [tile for tile in laid if tile and tile not in tiles(pile)]
    rules = Rules.preset(preset, **{name: keywords[name] for name in {"highest"} & set(keywords)})
    named = sum(hands, tiles(pile))
    spare = [tile for tile in rules.tiles_to_mix(keywords.get("number", 1)) if tile not in named]
    size = max(map(len, hands))
    for hand in hands:
        hand += [spare.pop() for _ in range(size - len(hand))]
    texts = [" ".join(map(str, hand)) for hand in hands]
    return play(deal(preset, *texts, pile=pile, first=0, **keywords), script.replace("|", " "))


def play_out(game):
    """The game at the end of its round, with every seat making its first legal move."""
    while not game.round.over:
        game = game.play(game.legal_moves()[0])
    return game


def rounds_of(rules, most, seed=1):
    """The game as each of its rounds ends."""
    game = Game(rules, seed=seed)
    while not game.over and game.rounds_played < most:
        game = play_out(game.next_round())
        yield game
