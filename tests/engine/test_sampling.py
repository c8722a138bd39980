"""Sampled deals beside an exact count of all the deals that the plain rules allow."""

import itertools
import random
from collections import Counter
from dataclasses import replace

import pytest

from doublesix import DealError, Move, RedealError, Rules, Tile
from doublesix.engine.native.structs import mask_in
from doublesix.engine.search.deck import ALL_TILES, mask_of
from doublesix.rules import Event, Table, Turn, turns
from doublesix.rules.dealing.opening import Dealt, holding_too_many_doubles, opening_of
from tests.engine.positions import (
    MORE,
    any_round,
    engine_rules,
    first_position,
    hands_in,
    search_of,
)
from tests.support import deal, play, tiles

SAMPLES = 4000


def events_of(view, seat, kind):
    return [event for event in view.history if event.seat == seat and event.move.kind == kind]


def laid_by(view, seat):
    return {event.move.tile for event in events_of(view, seat, "lay")}


def others(view):
    return [seat for seat in range(view.rules.players) if seat != view.seat]


def dealt_hands(view, seat):
    """Every hand with which a seat could have laid what it did, given how often it drew."""
    laid, draws = laid_by(view, seat), len(events_of(view, seat, "draw"))
    hands = map(frozenset, itertools.combinations([*view.unseen, *laid], view.rules.hand))
    hands = [hand for hand in hands if not holding_too_many_doubles(view.rules, [hand])]
    return [hand for hand in hands if len(laid - hand) <= draws]


def opens_as_seen(view, hands):
    seat, move, _, forced = view.history[0]
    if seat is None or not forced:
        return True
    try:
        return opening_of(view.rules, Dealt([[move.tile], *hands], (), None, 1)).tile == move.tile
    except RedealError:
        return False


def after_event(view, deals, index, table, pile):
    """The others' hands after an event, for each deal in which it was legal."""
    seat, move, *_ = view.history[index]
    at = others(view).index(seat)
    drawable = {*view.unseen, *laid_by(view, seat)} - set(table.tiles)
    has_drawn = index > 0 and view.history[index - 1].move.kind == "draw"
    turn = Turn(seat, has_drawn=has_drawn, may_stop=view.history[index].by_choice)
    after = Counter()
    for hands, ways in deals.items():
        hand = hands[at]
        legal = turns.legal_moves(view.rules, table, turn, hand, pile)
        if move._replace(position=None) not in legal:
            continue
        new_hands = [hand - {move.tile}]
        if move.kind == "draw":
            new_hands = [hand | {tile} for tile in drawable.difference(*hands)]
        for new_hand in new_hands:
            after[(*hands[:at], new_hand, *hands[at + 1 :])] += ways
    return after


def exact_odds(view):
    """The chance of each way in which the other hands can lie."""
    rules = view.rules
    deals = Counter(
        hands
        for hands in itertools.product(*(dealt_hands(view, seat) for seat in others(view)))
        if len(frozenset().union(*hands)) == rules.hand * len(hands) and opens_as_seen(view, hands)
    )
    table, pile = Table(), list(range(rules.pile_size))
    for index, (seat, move, *_) in enumerate(view.history):
        if seat in others(view):
            deals = after_event(view, deals, index, table, pile)
        if move.kind == "lay":
            table = table.lay(rules, move)
        if move.kind == "draw" or (seat is None and rules.opening == "from-pile"):
            pile.remove(move.position or 0)
    deals = {hands: ways for hands, ways in deals.items() if not is_blocked(view, hands)}
    total = sum(deals.values())
    return {tuple(map(mask_of, hands)): ways / total for hands, ways in deals.items()}


def is_blocked(view, hands):
    return turns.has_stopped(view.rules, view.table, view.to_move, (view.hand, *hands), view.pile)


def sampled_states(view, samples):
    search, moves = search_of(view, seed=1), view.legal_moves()[:1]
    state = search._position.state
    for _ in range(samples):
        search.play_out(moves, deals=1)
        yield state


def sampled_odds(view):
    seats, states = others(view), sampled_states(view, SAMPLES)
    seen = Counter(tuple(mask_in(state.hands[seat]) for seat in seats) for state in states)
    return {hands: times / SAMPLES for hands, times in seen.items()}


def odds_by_tile(odds):
    """The chance that the first, second and so on of the other seats holds each tile."""
    by_tile = Counter()
    for hands, chance in odds.items():
        for at, hand in enumerate(hands):
            by_tile.update({(at, t): chance for bit, t in enumerate(ALL_TILES) if hand >> bit & 1})
    return by_tile


def assert_samples_evenly(round_):
    view = round_.view(round_.turn)
    exact, sampled = exact_odds(view), sampled_odds(view)
    assert sampled.keys() <= exact.keys()
    assert {hands for hands, chance in exact.items() if chance > 15 / SAMPLES} <= sampled.keys()
    exact_tiles, sampled_tiles = odds_by_tile(exact), odds_by_tile(sampled)
    for wanted, found in (exact, sampled), (exact_tiles, sampled_tiles):
        for key, chance in wanted.items():
            noise = (chance * abs(1 - chance) / SAMPLES) ** 0.5
            assert abs(found.get(key, 0) - chance) < 5 * noise + 5 / SAMPLES
    return {tile for _, tile in sampled_tiles}


def test_pass_rules_out_the_numbers_on_the_table():
    round_ = play(deal("block", "6-5 6-1 1-0", "4-4 3-2 2-0"), "6-5 pass")
    assert not any(6 in tile or 5 in tile for tile in assert_samples_evenly(round_))


def test_opening_rules_out_higher_doubles():
    round_ = deal("classic", "3-1 6-5 1-0", "3-3 4-2 2-2")
    held = assert_samples_evenly(round_)
    assert held.isdisjoint(tiles("4-4 5-5 6-6"))
    assert Tile(2, 2) in held


def test_opening_without_a_double_rules_out_heavier_tiles():
    held = assert_samples_evenly(deal("classic", "4-1 1-0", "4-3 2-0", no_double="heaviest"))
    assert not any(tile.is_double or tile.pips >= 7 for tile in held)


def test_draw_rules_out_numbers_only_for_the_tiles_held_before_it():
    round_ = deal("draw", "6-6 6-5 5-0", "2-1 3-0 4-4", pile="3-2 6-1")
    assert_samples_evenly(play(round_, "6-6 draw draw 6-1@6-6"))


def test_tile_that_was_drawn_and_kept_may_have_fitted():
    round_ = play(deal("picture", "6-1 1-0", "2-0 4-4", pile="6-5 3-3"), "6-1@6-5 draw pass")
    assert any(5 in tile for tile in assert_samples_evenly(round_))


def test_double_that_was_drawn_may_be_higher_than_the_opening():
    round_ = deal("classic", "2-2 2-1 1-0", "4-3 5-0 3-1", pile="6-6 4-2")
    assert Tile(6, 6) in assert_samples_evenly(play(round_, "draw draw 2-4@2-2"))


def test_round_that_goes_on_shows_that_somebody_can_lay():
    round_ = play(deal("block", "6-6 1-0", "2-1 4-3", "6-5 3-2", first=0), "6-6")
    view = round_.view(1)
    sixes = mask_of(tile for tile in view.unseen if 6 in tile)
    assert all((first | third) & sixes for first, third in sampled_odds(view))


def test_tile_that_was_drawn_and_not_laid_did_not_fit_where_it_must_be_laid():
    round_ = deal("picture", "6-1 1-0", "2-0 4-4", pile="6-5 3-3", draw="one-then-lay")
    held = assert_samples_evenly(play(round_, "6-1@6-5 draw pass"))
    assert not any(5 in tile or 1 in tile for tile in held)


def test_centre_double_is_in_no_hand():
    round_ = deal("draw", "4-1 1-0", "2-0 6-3", pile="5-5 4-3", opening="centre", number=3)
    held = assert_samples_evenly(play(round_, "4-1@4-4 draw draw 4-3@4-4"))
    assert Tile(4, 4) not in held
    assert Tile(6, 6) in held


def test_passing_the_lead_shows_nothing():
    round_ = deal("jamaican", "6-6", "2-0", "6-1", "3-3", first=0).play("pass")
    view = round_.view(2)
    held = {hands_in(state, view.rules)[0] for state in sampled_states(view, 600)}
    assert held == {mask_of([tile]) for tile in view.unseen}


def test_no_hand_was_dealt_too_many_doubles():
    round_ = deal("block", "6-1 6-2 1-0 5-0", "6-6 1-1 2-0 4-3", first=1, redeal_doubles=3)
    held = assert_samples_evenly(play(round_, "6-6 6-1@6-6 1-1@6-1"))
    assert not any(tile.is_double for tile in held)


def test_doubles_that_were_drawn_are_not_too_many():
    hands = "6-1 5-4 5-0", "6-6 1-1 2-0"
    round_ = deal("draw", *hands, pile="5-1 3-3 6-2", first=1, redeal_doubles=3)
    round_ = play(round_, "6-6 6-1@6-6 1-1@6-1 draw 1-5@1-1 draw draw 6-2@6-6")
    assert Tile(3, 3) in assert_samples_evenly(round_)


def hidden_moves(round_, kind):
    view = round_.view(round_.turn)
    return sum(len(events_of(view, seat, kind)) for seat in others(view))


@pytest.mark.parametrize(
    ("rules", "laid", "draws", "passes"),
    [
        (Rules.preset("partners"), 20, 0, 3),
        (Rules.preset("block", players=3), 11, 0, 2),
        (Rules.preset("classic", hand=2, hand_limit=3), 3, 2, 1),
        (Rules.preset("fives", hand=2, reserve=20), 3, 2, 0),
        (Rules.preset("picture", hand=2), 4, 3, 2),
        (Rules.preset("picture", players=3, hand=1), 2, 2, 2),
        (Rules.preset("block", highest=12, hand=2, opening="centre"), 2, 0, 1),
    ],
    ids=["partners", "three-hands", "hand-limit", "reserve", "kept-tiles", "two-drawers", "twelve"],
)
def test_deals_come_as_often_as_exact_enumeration_says(rules, laid, draws, passes):
    def is_wanted(round_):
        return (
            len(round_.table.lays) >= laid
            and hidden_moves(round_, "draw") == draws
            and hidden_moves(round_, "pass") >= passes
        )

    for seed in range(MORE):
        assert_samples_evenly(first_position(rules, is_wanted, seed))


def test_any_view_under_any_house_rules_gives_whole_deals():
    rng = random.Random(1)
    for _ in range(150 * MORE):
        running = any_round(engine_rules(rng), rng)[:-1]
        for round_ in running[::-7]:
            view = round_.view(round_.turn)
            for state in sampled_states(view, 2):
                hands = hands_in(state, view.rules)
                pile = [1 << tile for tile in state.deck[: state.pile].tolist()]
                assert hands[view.seat] == mask_of(view.hand)
                assert tuple(hand.bit_count() for hand in hands) == view.hand_sizes
                assert sum(hands) + sum(pile) == mask_of([*view.hand, *view.unseen])


def test_view_that_no_deal_explains_is_refused():
    round_ = first_position(Rules.preset("block", hand=14), lambda r: len(r.history) == 1)
    passed = Event(1, Move.parse("pass"), places=round_.table.places)
    view = replace(round_.view(0), to_move=Turn(0), history=(*round_.history, passed))
    with pytest.raises(DealError, match="no deal agrees"):
        search_of(view, seed=1)
