from doublesix.rules import Rules
from doublesix.tables.terms import terms


def test_a_plain_game_shows_only_its_main_rules():
    assert terms(Rules.preset("draw")) == {
        "changed": [],
        "usual": ["highest", "hand", "draw", "target"],
    }


def test_a_later_game_shows_what_sets_it_apart():
    shown = terms(Rules.preset("dominican"))["usual"]
    assert {"blocked", "both_ends_bonus", "all_pass_bonus", "lead_pass_bonus"} <= set(shown)
    assert "blank_bonus" not in shown


def test_the_hand_and_rounds_that_follow_from_players_and_set_are_not_house_rules():
    assert terms(Rules.preset("mexican-train", players=8, highest=9))["changed"] == ["highest"]


def test_a_changed_rule_that_makes_no_difference_is_not_shown():
    assert terms(Rules.preset("block", reserve=2, target=50))["changed"] == ["target"]
