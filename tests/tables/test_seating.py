from dataclasses import replace

import pytest

from doublesix.tables import limits, lists, opening, seating
from doublesix.tables.errors import RefusedError
from doublesix.tables.viewer import Viewer
from tests.tables.friends import Friends, playing
from tests.tables.hurried import COMPUTER, FRIEND, PERSON

THREE = (PERSON, FRIEND, FRIEND)


def people(table):
    seats = table.seen_by("ann")["seats"]
    return [(seat["name"], seat["face"]) if seat["kind"] == "person" else None for seat in seats]


def test_a_guest_who_only_looks_takes_no_seat_and_is_seen_to_be_there():
    table = Friends().come("preview").come("bo", "Bo")
    invitation = table.seen_by("ann")["invitation"]
    assert (table.holders(), invitation["spectators"]) == (["ann", None], 2)
    assert invitation["names"] == ["Bo"]
    assert people(table.do("bo", "sit", seat=1)) == [("", 0), ("Bo", 1)]
    assert table.seen_by("ann")["invitation"]["names"] == []


def test_name_and_face_go_along_in_a_swap_a_move_and_a_spell_of_watching():
    table = Friends(THREE).come("bo", sits=True).come("cy", "Cy", sits=True)
    assert people(table.do("ann", "swap", seats=[0, 1])) == [("", 1), ("", 0), ("Cy", 2)]
    table.do("cy", "stand").do("bo", "sit", seat=2).do("cy", "sit", seat=0)
    assert people(table) == [("Cy", 2), ("", 0), ("", 1)]
    listed = lists.Listed("id", "lobby", 0, lists.summary_of(table.state))
    assert [seat["face"] for seat in lists.entry(listed, "ann")["seats"]] == [2, 0, 1]


def test_no_two_people_have_one_face():
    table = Friends(THREE).come("bo", sits=True).do("bo", "stand").come("cy", sits=True)
    assert people(table.do("bo", "sit", seat=2)) == [("", 0), ("", 1), ("", 2)]


def test_a_table_stored_without_faces_shows_those_of_its_chairs():
    table = Friends(THREE).come("bo").do("bo", "sit", seat=2)
    table.change(table.state.with_seats_changed((0, 2), face=None))
    assert people(table) == [("", 0), None, ("", 2)]
    assert people(table.do("bo", "sit", seat=1)) == [("", 0), ("", 2), None]


def test_the_host_stays_host_for_minutes_and_is_host_again_on_coming_back():
    table = Friends().come("bo", sits=True).go("ann", limits.HOST_ABSENCE_SECONDS - 1)
    assert limits.HOST_ABSENCE_SECONDS >= 300
    assert table.refusal("bo", "start") == "not-host"
    assert table.absences.next_change(table.now) == limits.HOST_ABSENCE_SECONDS
    assert table.wait(1).seen_by("bo")["invitation"]["host"] == 1
    table.do("bo", "set-seat", seat=0, kind="computer").come("ann")
    assert not table.seen_by("bo")["host"]
    assert table.do("ann", "sit", seat=0).holders() == ["ann", "bo"]


def test_only_the_host_sits_down_in_place_of_a_computer():
    table = Friends((PERSON, FRIEND, COMPUTER)).come("bo")
    assert table.refusal("bo", "sit", seat=2) == "seat-taken"


def test_a_host_who_watches_deals_sees_no_hand_and_can_ask_for_a_rematch():
    table = Friends(target=None).do("ann", "options", options={"open_hands": True})
    table.do("ann", "stand").come("bo", sits=True).do("ann", "start")
    assert [seat["hand"] for seat in table.seen_by("ann")["seats"]] == [None, None]
    again = opening.rematch(table.play_to("game-over").state, "ann", table.context)
    assert (again.host, again.seats_of("ann"), again.seats_of("bo")) == ("ann", (), (0,))


def test_a_friend_whose_seat_is_freed_is_told_and_keeps_their_name():
    table = Friends().come("bo", "Bo", sits=True)
    assert (
        table.refusal("ann", "set-seat", seat=1, kind="computer", unless_taken=True) == "seat-taken"
    )
    table.do("ann", "set-seat", seat=1, kind="friend")
    assert table.seen_by("bo")["watcher"] == {"name": "Bo", "lost": "freed", "claimed": None}
    assert table.do("bo", "sit", seat=1).do("bo", "stand").seen_by("bo")["watcher"]["lost"] is None


def test_a_guest_who_acts_as_host_unseats_nobody_who_is_there():
    table = Friends(THREE).come("bo", sits=True).come("cy", sits=True)
    table.go("ann", limits.HOST_ABSENCE_SECONDS)
    assert table.refusal("bo", "set-seat", seat=2, kind="friend") == "seat-taken"


def test_spectators_who_have_gone_fill_neither_the_table_nor_its_rematch():
    table = playing(seats=THREE, target=None).come("granny")
    for number in range(limits.GUESTS + 20):
        table.come(f"passer-by {number}", "Anon").go(f"passer-by {number}")
    assert {"ann", "bo", "granny"} <= set(table.state.guests)
    assert len(table.state.watchers) < len(table.state.guests) == limits.GUESTS
    again = opening.rematch(table.play_to("game-over").state, "bo", table.context)
    assert seating.join(again, "cy", "").seats_of("cy") == (2,)


def test_spectators_who_are_there_are_not_pushed_out(monkeypatch):
    monkeypatch.setattr(limits, "GUESTS", 3)
    table = playing().come("cy").go("bo")
    with pytest.raises(RefusedError, match="no room"):
        table.come("di")


def test_a_rematch_keeps_the_code_faces_and_chosen_computers_and_frees_the_rest():
    table = Friends((*THREE, COMPUTER), target=None).come("bo", sits=True)
    table.do("ann", "swap", seats=[0, 1]).do("ann", "start").play_to("game-over")
    again = opening.rematch(table.state, "ann", table.context)
    assert again.code == table.state.code
    assert [seat.kind for seat in again.seats] == ["person", "person", "friend", "computer"]
    assert [again.face_at(0), again.face_at(1)] == [1, 0]


@pytest.mark.parametrize(
    "typed",
    [
        "bcd-346",
        "http://192.168.1.5:8000/join/BCD346",
        "HTTPS://EXAMPLE.ORG/JOIN/BCD346/?fbclid=x#top",
        "Come and play! https://example.org/games/join/bcd346. See you",
        "http://localhost:8000/table/0123456789abcdef?code=BCD346",
    ],
)
def test_a_code_is_found_in_whatever_is_pasted(typed):
    assert opening.plain_code(typed) == "BCD346"


def test_an_open_page_follows_its_device_to_the_owner():
    table, page = playing(), Viewer("bo")
    handed = seating.hand_over(table.state, "bo", "owner")
    assert page.follow(handed)
    assert page.sight(handed).seat == 1
    assert not Viewer("cy").follow(handed)
    assert not Viewer("bo").follow(replace(handed, guests=("ann",)))
