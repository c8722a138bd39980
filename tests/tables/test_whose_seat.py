"""Two promises, over random evenings in which everyone tries everything.

Nobody takes a seat from a person who is there, and nobody comes to see another's running hand.
"""

import contextlib
import random
from collections import Counter

from doublesix.rules import DominoError
from doublesix.tables import limits, moving, seating
from doublesix.tables.saved import Saved
from doublesix.tables.viewer import Viewer
from tests.tables.friends import Friends
from tests.tables.hurried import FRIEND, PERSON, obvious_command

DEVICES = ("ann", "bo", "cy", "di", "ed")
TO_SEATS = ["sit", "stand-in", "claim", "grant-claim"] * 3 + ["drop-claim", "set-seat"] * 2
WAITS = (1, limits.GRACE_SECONDS, limits.ABSENCE_SECONDS, limits.HOST_ABSENCE_SECONDS)
EVENINGS, STEPS = 40, 400


class Evening:
    """Keeps its own account of who is there, who made which link, and whose each hand is."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.table = Friends((PERSON, FRIEND, FRIEND), seed=seed, hand=2, pick=seed % 3 == 0)
        self.makers = {}
        self.entitled = {}
        self.left_at = {}
        self.happened = Counter()
        if seed % 2:
            self.table.come("bo", sits=True).come("cy", sits=True).come("di").do("ann", "start")

    def step(self):
        table, before = self.table, self.table.state
        device = self.rng.choice(DEVICES)
        ways = {
            self.come_or_go: 2,
            self.wait: 3,
            self.act: 12,
            self.play: 8,
            self.command: 14,
            self.make_link: 1,
            self.follow_link: 1,
            self.leave: 0.1,
        }
        (way,) = self.rng.choices(list(ways), list(ways.values()))
        self.gave_up, self.link = None, None
        with contextlib.suppress(DominoError):
            way(device)
        table.attend()
        if table.state is not before:
            self.check_seats(before, table.state)
            self.check_hands(table.state)

    def come_or_go(self, device):
        table = self.table
        if device in table.here:
            table.here.remove(device)
            self.left_at[device] = table.now
        else:
            table.change(seating.join(table.state, device, "", sits=self.rng.random() < 0.7))
            table.here.add(device)

    def wait(self, _):
        self.table.now += self.rng.choice(WAITS)

    def act(self, _):
        self.table.act()

    def play(self, _):
        for device in sorted(self.table.here):
            is_seated = self.table.state.seats_of(device)
            if command := is_seated and obvious_command(self.table.seen_by(device)):
                self.table.send(command, Viewer(device))
                return

    def command(self, device):
        table, rng = self.table, self.rng
        kind, seat = rng.choice([*TO_SEATS, "stand", "swap", "start", "resume"]), rng.randrange(3)
        if (likely := list(self.likely_commands())) and rng.random() < 0.5:
            device, kind, seat = rng.choice(likely)
        if device not in table.here:
            return
        fields = {"seat": seat, "seats": [seat, rng.randrange(3)], "kind": "friend"}
        if kind == "stand":
            self.gave_up = device
        # The one exception: before the deal, the real host may free a seat after a warning.
        if kind == "set-seat" and device == table.state.host and table.state.stage == "lobby":
            fields["unless_taken"] = rng.random() < 0.5
            self.gave_up = None if fields["unless_taken"] else table.holders()[seat]
        before = table.state
        table.send({"type": kind, **fields}, Viewer(device))
        self.happened[kind] += table.state is not before

    def likely_commands(self):
        """Those that chance alone would too seldom hit on."""
        state, present = self.table.state, self.table.present
        host = present.acting_host(state)
        for index, seat in enumerate(state.seats):
            if seat.claim:
                yield host, self.rng.choice(["grant-claim"] * 4 + ["drop-claim"]), index
            if seat.device in present.idle | present.long_away and not seat.stand_in:
                yield host, "stand-in", index
            if seat.device in present.idle | present.away:
                yield self.rng.choice(DEVICES), "claim", index
            if seat.idle:
                yield seat.device, "resume", index

    def make_link(self, device):
        key = self.table.context.chance.key()
        self.table.make_link(device, key)
        self.makers[key] = device

    def follow_link(self, device):
        table, key = self.table, self.rng.choice(["guess", *list(self.makers)[-3:]])
        moved = moving.follow_link(table.state, device, key, table.now, frozenset(table.here))
        if moved is not table.state:
            self.gave_up = self.makers.pop(key)
            self.link = (self.gave_up, device)
            table.change(moved)
            table.here.add(device)
            self.happened[f"link while {moved.stage}"] += 1

    def leave(self, device):
        if device in self.table.here and len(self.table.state.people) > 1:
            self.gave_up = device
            self.table.change(seating.abandon(self.table.state, device))

    def check_seats(self, before, state):
        for device in DEVICES:
            assert len(state.chairs_of(device)) <= 1
            if before.seats_of(device) and not state.seats_of(device) and device != self.gave_up:
                assert device not in self.table.here
                if before.stage != "lobby":
                    self.assert_is_long_away(device)
                    self.happened["given"] += 1
        for was, seat in zip(before.seats, state.seats, strict=True):
            is_new = seat.claim and seat.claim != was.claim and seat.device == was.device
            if is_new and not seat.left:
                self.assert_is_long_away(seat.device)
        faces = [state.face_at(seat) for seat in state.people]
        assert len(set(faces)) == len(faces)

    def assert_is_long_away(self, device):
        assert device not in self.table.here
        assert self.table.now - self.left_at[device] >= limits.ABSENCE_SECONDS

    def check_hands(self, state):
        """A hand is for whoever sat there as it was dealt, and for those they pass a link to."""
        if state.deal is None or state.deal.finished:
            return
        entitled = self.entitled.setdefault(state.deal_number, self.table.holders())
        if self.link and self.link[0] in entitled:
            entitled[entitled.index(self.link[0])] = self.link[1]
        for device in state.guests:
            for seat, shown in enumerate(self.table.seen_by(device)["seats"]):
                assert shown["hand"] is None or entitled[seat] == device


def test_nobody_takes_a_seat_from_one_who_is_there_or_comes_to_see_a_running_hand():
    happened = Counter()
    for seed in range(EVENINGS):
        evening = Evening(seed)
        for _ in range(STEPS):
            evening.step()
        table = evening.table
        assert Saved.read(table.state.id, table.stored()) == table.saved
        happened += evening.happened
    for what in (*TO_SEATS, "stand", "resume", "given", "link while lobby", "link while playing"):
        assert happened[what] >= 3, happened
