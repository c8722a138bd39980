from doublesix.tables import limits, past, seating
from tests.tables.friends import playing
from tests.tables.hurried import FRIEND, PERSON

IDLE = limits.IDLE_SECONDS


def test_the_others_can_call_a_stand_in_only_for_somebody_who_has_long_held_them_up():
    table = playing().come("cy").wait(IDLE - 1)
    assert table.refusal("bo", "stand-in", seat=0) == "not-now"
    assert table.absences.next_change(table.now) == IDLE
    table.wait(1)
    assert [seat["replaceable"] for seat in table.seen_by("bo")["seats"]] == [True, False]
    assert table.refusal("ann", "stand-in", seat=1) == "not-now"
    assert table.refusal("cy", "stand-in", seat=0) == "not-seated"
    assert table.do("bo", "stand-in", seat=0).state.turn == 1


def test_each_move_begins_the_wait_afresh():
    table = playing().wait(IDLE).move_on("ann").move_on("bo").wait(IDLE - 1)
    assert not table.seat(0)["replaceable"]


def test_a_reload_buys_no_time_and_somebody_who_was_away_gets_their_full_time():
    table = playing().wait(IDLE - 2).go("ann", 1).come("ann").wait(1)
    assert table.seat(0)["replaceable"]
    assert not table.go("ann", 30).come("ann").wait(IDLE - 1).seat(0)["replaceable"]


def test_nobody_is_idle_who_keeps_nobody_waiting():
    table = playing().go("bo", 10 * IDLE).come("bo")
    assert not table.seat(0)["replaceable"]


def test_a_stand_in_for_the_idle_outlasts_a_reconnection_and_leaves_at_a_tap():
    table = playing().wait(IDLE).do("bo", "stand-in", seat=0)
    assert table.go("ann", 10).come("ann").seat(0)["stand_in"]
    assert table.do("bo", "resume").seat(0)["stand_in"]
    table.do("ann", "resume").move_on("bo")
    assert (table.state.turn, table.seat(0)["stand_in"]) == (0, False)
    assert not table.seat(0)["replaceable"]


def test_next_round_does_not_wait_for_ever_and_not_at_all_until_somebody_asks():
    table = playing().play_to("round-over").wait(10 * IDLE).do("ann", "ready", deal=0)
    assert table.refusal("ann", "stand-in", seat=1) == "not-now"
    table.wait(IDLE).do("ann", "stand-in", seat=1)
    assert (table.state.deal_number, table.state.stage) == (1, "playing")


def test_picking_does_not_wait_for_ever():
    table = playing(pick=True).do("ann", "deal-for-me").wait(IDLE)
    assert table.do("ann", "stand-in", seat=1).state.stage == "playing"


def test_one_call_covers_all_who_share_the_idle_device():
    table = playing(seats=(PERSON, PERSON, FRIEND)).wait(IDLE)
    assert table.do("bo", "stand-in", seat=0).state.turn == 2


def test_asking_for_the_next_round_is_a_tap_too():
    table = playing().wait(IDLE).do("bo", "stand-in", seat=0).go("ann")
    table.play_to("round-over").come("ann").do("ann", "ready", deal=0)
    assert not table.seat(0)["stand_in"]


def test_moves_of_a_stand_in_are_marked_at_the_table_and_in_the_replay():
    table = playing(opening="highest-double", no_double="heaviest", first=None).wait(IDLE)
    idle = table.state.turn
    table.do(table.holders()[1 - idle], "stand-in", seat=idle).do(table.holders()[idle], "resume")
    events = table.play_to("round-over").seen_by("bo")["events"]
    assert [at for at, event in enumerate(events) if event.get("stand_in")] == [1]
    assert events[1]["seat"] == idle
    assert past.replay(table.whole(), 1, "bo", table.context)["frames"][-1]["events"] == events


def test_one_who_has_left_is_told_from_one_who_is_away():
    table = playing().go("bo", limits.GRACE_SECONDS)
    assert (table.seat(1)["away"], table.seat(1)["left"]) == (True, False)
    table.change(seating.abandon(table.state, "bo"))
    table.come("bo").do("bo", "resume")
    assert (table.seat(1)["left"], table.seat(1)["stand_in"]) == (True, True)
    assert table.seen_by("bo")["watcher"]["lost"] == "left"
