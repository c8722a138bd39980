import pytest

from doublesix.tables import limits, seating
from doublesix.tables.errors import RefusedError
from tests.tables.friends import Friends, playing
from tests.tables.hurried import FRIEND, PERSON

LONG = limits.ABSENCE_SECONDS


def hands(table, device):
    return [seat["hand"] for seat in table.seen_by(device)["seats"]]


def assert_is_void(table, key="key"):
    with pytest.raises(RefusedError, match="used, replaced or expired"):
        table.follow_link("stranger", key)


def asked():
    """Bo is long away, and Cy has asked for the seat."""
    return playing().come("cy", "Cy").go("bo", LONG).do("cy", "claim", seat=1)


def test_a_link_moves_the_seat_with_its_hand_name_and_host_at_once_and_only_once():
    table = playing().do("ann", "name", name="Ann")
    held = hands(table, "ann")
    table.make_link("ann")
    table.follow_link("ann").follow_link("phone")
    assert (hands(table, "phone"), hands(table, "ann")) == (held, [None, None])
    assert (table.seat(0)["name"], table.state.host) == ("Ann", "phone")
    assert table.seen_by("ann")["watcher"]["lost"] == "moved"
    assert table.state.keepers == {"phone", "bo"}
    assert_is_void(table)


def test_a_link_is_void_once_replaced_expired_or_left_behind_and_is_stored_as_a_digest():
    table = playing()
    table.make_link("bo", "first secret")
    table.make_link("bo")
    assert_is_void(table, "first secret")
    assert not any("first secret" in entry.text for entry in table.stored())
    assert_is_void(table.wait(limits.SEAT_LINK_SECONDS))
    table.make_link("bo")
    table.change(seating.abandon(table.state, "bo"))
    assert_is_void(table)


def test_a_link_belongs_to_the_person_and_not_to_the_chair():
    table = Friends().come("bo", sits=True)
    table.make_link("ann")
    table.do("ann", "swap", seats=[0, 1]).do("ann", "start")
    assert table.follow_link("phone").holders() == ["bo", "phone"]


def test_a_link_does_not_open_the_chair_that_its_maker_has_stood_up_from():
    table = Friends()
    table.make_link("ann")
    assert_is_void(table.do("ann", "stand").come("bo", sits=True).do("ann", "start"))


def test_a_link_gives_no_player_a_second_hand():
    table = playing()
    table.make_link("bo")
    with pytest.raises(RefusedError, match="another seat"):
        table.follow_link("ann")
    assert table.follow_link("phone").holders() == ["ann", "phone"]


def test_all_who_share_a_device_move_together():
    table = playing(seats=(PERSON, PERSON, FRIEND))
    table.make_link("ann")
    assert table.follow_link("tablet").holders() == ["tablet", "tablet", "bo"]


def test_only_a_spectator_can_ask_and_only_for_the_seat_of_one_long_away():
    table = playing().come("cy").wait(limits.IDLE_SECONDS).do("bo", "stand-in", seat=0)
    assert table.refusal("cy", "claim", seat=0) == "seat-taken"
    assert table.go("bo", LONG - 1).refusal("cy", "claim", seat=1) == "seat-taken"
    assert table.wait(1).refusal("ann", "claim", seat=1) == "already-seated"
    assert table.refusal("ann", "grant-claim", seat=1) == "not-now"


def test_a_given_seat_moves_in_sight_of_all_when_the_deal_is_over():
    table = asked().come("di")
    assert table.refusal("cy", "grant-claim", seat=1) == "not-host"
    table.do("ann", "grant-claim", seat=1)
    assert table.seen_by("di")["seats"][1]["claim"] == {"name": "Cy", "granted": True}
    assert (table.holders(), hands(table, "cy")) == (["ann", "bo"], [None, None])
    table.play_to("round-over")
    assert (table.holders(), table.seat(1)["name"]) == (["ann", "cy"], "Cy")
    table.do("ann", "ready", deal=0).do("cy", "ready", deal=0).come("bo")
    assert (len(hands(table, "cy")[1]), hands(table, "bo")) == (7, [None, None])


def test_a_holder_who_comes_back_keeps_the_seat():
    table = asked().do("ann", "grant-claim", seat=1).come("bo").go("bo")
    assert (table.seat(1)["claim"], table.seat(1)["stand_in"]) == (None, False)
    assert table.come("bo").play_to("round-over").holders() == ["ann", "bo"]


def test_a_claim_is_dropped_by_the_host_or_its_maker_and_blocks_others_only_while_they_stay():
    table = asked().come("di")
    assert table.refusal("di", "claim", seat=1) == "seat-claimed"
    assert table.refusal("di", "drop-claim", seat=1) == "not-host"
    table.go("cy").do("di", "claim", seat=1)
    assert table.seen_by("di")["watcher"]["claimed"] == 1
    assert table.do("di", "drop-claim", seat=1).seat(1)["claim"] is None
    assert table.do("di", "claim", seat=1).do("ann", "drop-claim", seat=1).seat(1)["claim"] is None


def test_a_late_friend_can_be_given_the_seat_of_one_who_has_left():
    table = playing().come("cy")
    table.change(seating.abandon(table.state, "bo"))
    table.do("cy", "claim", seat=1).do("ann", "grant-claim", seat=1).play_to("round-over")
    assert (table.state.seats_of("cy"), table.seat(1)["stand_in"]) == ((1,), False)


def test_in_a_lobby_a_given_seat_moves_at_once():
    table = Friends().come("preview", "Bo", sits=True).go("preview", LONG).come("bo")
    table.do("bo", "claim", seat=1).do("ann", "grant-claim", seat=1)
    assert (table.holders(), table.seat(1)["name"]) == (["ann", "bo"], "Bo")
