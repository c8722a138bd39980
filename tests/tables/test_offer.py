from doublesix.rules import HOUSE_RULES
from doublesix.tables import offer


def test_the_form_is_offered_every_house_rule_under_one_heading():
    groups = offer.on_offer({})["groups"]
    assert sorted(name for names in groups.values() for name in names) == sorted(HOUSE_RULES)
    assert groups["draw"] == ["draw", "reserve", "hand_limit"]
