"""Seeded random rules, rounds and games, and hand-made positions, for tests of every part."""

from doublesix.rules import (
    HOUSE_RULES,
    PRESETS,
    Game,
    IllegalMoveError,
    Move,
    RedealError,
    Round,
    Rules,
    RulesError,
    Tile,
)


def every_preset():
    """(name, rules) for each preset with each number of players that it can seat."""
    found = []
    for name in PRESETS:
        for players in HOUSE_RULES["players"].values:
            try:
                found.append((name, Rules.preset(name, players=players)))
            except RulesError:
                continue
    return found


def random_rules(rng, **fixed):
    """Any playable combination of house rules. Keywords pin some of them."""
    for _ in range(100_000):
        values = {name: rng.choice(rule.values) for name, rule in HOUSE_RULES.items()}
        values |= _later_rules(rng)
        values["highest"] = rng.choice([6, 6, 6, 9, 12])
        values["players"] = rng.choice([2, 2, 3, 4, 4, 5, 6, 7, 8])
        values["hand"] = hand = fixed.get("hand") or rng.choice([1, 2, 3, 5, 5, 7, 7, 10, 14])
        values["reserve"] = rng.choice([0, 0, 1, 2, 5, 30])
        values["hand_limit"] = rng.choice([None, None, hand, hand + 1, hand + 5])
        values["target"] = rng.choice([None, 20, 50, 100])
        try:
            return Rules(**(values | fixed))
        except RulesError:
            continue
    raise AssertionError(f"no playable rules have {fixed}")


def _later_rules(rng):
    """Each is on now and then, since most mixes of many are refused."""
    values = {
        name: rng.choice(rule.values) if rng.random() < 0.25 else rule.default
        for name, rule in HOUSE_RULES.items()
        if rule.later
    }
    for name in values:
        if name.endswith("_bonus") and values[name]:
            values[name] = rng.choice([1, 5, 10, 25])
    values["first_count"] = rng.choice([0, 0, 10, 15])
    values["rounds"] = rng.choice([None, None, 1, 3])
    family = rng.random()
    if family < 0.2:
        doubles = rng.choice(["cover", "cover", "crosswise", "foot", "foot"])
        values |= {"opening": "centre", "doubles": doubles, "trains": doubles != "foot"}
        values |= {"count_ends": False, "first_turn": rng.choice(["one", "run"])}
    if rng.random() < 0.15:
        values |= {name: 0 for name in values if name.endswith("_bonus")}
        values |= {"scoring": "own", "block_scoring": "same", "count_ends": False, "wipe": False}
    elif values["exact"]:
        values |= {"scoring": "none", "block_scoring": "same"}
    return values


def random_deal(rules, rng, first=None, scores=None, number=1):
    """A round just dealt, mixed again as often as the rules ask."""
    tiles = list(rules.tiles_to_mix(number))
    dealt = rules.players * rules.hand
    while True:
        rng.shuffle(tiles)
        hands = [tiles[seat : dealt : rules.players] for seat in range(rules.players)]
        try:
            return Round.from_deal(rules, hands, tiles[dealt:], first, scores, number=number)
        except RedealError:
            continue


def random_positions(rules, rng, first=None, scores=None):
    """Every position of one random round, from the deal to the end."""
    round_ = random_deal(rules, rng, first, scores)
    yield round_
    while not round_.over:
        round_ = round_.play(rng.choice(round_.legal_moves()))
        yield round_


def random_round(rules, rng):
    """A random round played to its end."""
    *_, last = random_positions(rules, rng)
    return last


def random_game(rules, rng, rounds=None):
    """A seeded game of random moves, to its end or for at most `rounds` rounds."""
    game = Game.start(rules, seed=rng.randrange(10**9))
    while True:
        while not game.round.over:
            game = game.play(rng.choice(game.legal_moves()))
        if game.over or len(game.rounds) == rounds:
            return game
        game = game.next_round()


def tiles(text):
    """The tiles in "6-6 6-3"."""
    return [Tile.parse(word) for word in text.split()]


def deal(preset, *hands, pile="", first=None, scores=None, number=1, **house_rules):
    """A round with these hands. The pile starts with `pile` and goes on with all other tiles."""
    held = [tiles(hand) for hand in hands]
    rules = Rules.preset(preset, players=len(held), hand=len(held[0]), **house_rules)
    named = tiles(" ".join([*hands, pile]))
    rest = [tile for tile in rules.tiles_to_mix(number) if tile not in named]
    return Round.from_deal(rules, held, tiles(pile) + rest, first, scores, number=number)


def play(state, moves):
    """A round or a game after the moves in "6-6 6-3@6-6 draw"."""
    for move in moves.split():
        state = state.play(move)
    return state


def legal(state):
    """The legal moves as a set of texts."""
    return {str(move) for move in state.legal_moves()}


def laid(preset, moves, scores=None, **house_rules):
    """A two-player round after the lays in `moves`, dealt so that each seat has tiles to spare."""
    named = [Move.parse(move).tile for move in moves.split()]
    spare = [tile for tile in Rules.preset(preset).tiles if tile not in named]
    size = len(named) // 2 + 2
    hands = [(named[seat::2] + spare[seat::2])[:size] for seat in (0, 1)]
    texts = [" ".join(map(str, hand)) for hand in hands]
    return play(deal(preset, *texts, first=0, scores=scores, **house_rules), moves)


def ends(round_):
    """The number that each free place asks for, ascending."""
    return sorted(place.number for place in round_.table.places)


def refusal(state, move):
    """The code with which `move` is refused, or None if it plays."""
    try:
        state.play(move)
    except IllegalMoveError as error:
        return error.code
    return None
