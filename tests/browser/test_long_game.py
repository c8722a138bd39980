"""The page has as little to fetch and draw in round 300 of six-love as at the start."""

from doublesix import Game, Rules
from tests.browser.staging import restore

ROUNDS = 300


def lasting_game():
    rules = Rules.preset("jamaican", hand=2, target=9, key_bonus=0)
    for seed in range(100):
        game = Game.start(rules, seed=seed)
        while not game.over and game.rounds_played < ROUNDS:
            game = game.next_round() if game.round.over else game.play(game.legal_moves()[0])
        if not game.over:
            return game
    raise AssertionError("no game has lasted")


def test_sheet_and_replay_show_a_few_rounds_at_a_time_and_reach_them_all(player):
    game = lasting_game()
    table = restore(player, game, person=0)
    player.open(f"/table/{table}")
    player.act()
    player.play_round()
    assert len(player.state["sheet"]) + len(player.state["wipes"]) <= 2

    player.page.wait_for_selector(".result-dialog")
    player.press_named("Close")
    player.press_named("Score sheet")
    rounds = player.page.locator(".score-sheet tbody th")
    assert rounds.all_inner_texts() == list(map(str, range(ROUNDS - 18, ROUNDS + 2)))
    player.press_named("Earlier")
    assert rounds.all_inner_texts() == list(map(str, range(ROUNDS - 38, ROUNDS - 18)))
    wiped = sum(round_.wiped for round_ in game.rounds[ROUNDS - 39 : ROUNDS - 19])
    assert player.page.locator(".score-sheet .wipe").count() == wiped > 0

    player.open(f"/past/{table}?round={ROUNDS}")
    assert player.page.locator(".replay-panel *").count() < 150
    player.press_named("The round before")
    player.wait_until(lambda: player.page.url.endswith(f"round={ROUNDS - 1}"))
    player.named("Round", "spinbutton").fill("7")
    player.page.keyboard.press("Enter")
    player.wait_until(lambda: player.page.url.endswith("round=7"))
    shown = player.page.locator(".slate b").all_inner_texts()
    assert list(map(int, shown)) == list(game.rounds[6].scores[:2])
