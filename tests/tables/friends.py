"""Friends at one table, with a clock that the test moves."""

from doublesix.tables import moving, seating
from doublesix.tables.attendance import Absences
from doublesix.tables.viewer import Viewer
from tests.tables.hurried import FRIEND, PERSON, obvious_command
from tests.tables.runner import Runner


class Friends(Runner):
    """Ann is the host. Devices are known by their people's names."""

    def __init__(self, seats=(PERSON, FRIEND), preset="block", seed=1, first=0, **rules):
        overrides = {"players": len(seats), "target": 1000, **rules}
        wanted = {"preset": preset, "overrides": overrides, "seats": seats, "first": first}
        super().__init__(wanted, seed=seed)
        self.here, self.now, self.absences = {"ann"}, 0, Absences()

    def wait(self, seconds=0):
        """Let time pass, and the table do all that it owes."""
        self.now += seconds
        self.attend()
        while self.act():
            self.attend()
        return self

    def attend(self):
        self.present = self.absences.attendance(self.state, frozenset(self.here), self.now)

    def come(self, device, name="", sits=False):
        self.change(seating.join(self.state, device, name, frozenset(self.here), sits))
        self.here.add(device)
        return self.wait()

    def go(self, device, seconds=0):
        self.here.discard(device)
        return self.wait().wait(seconds)

    def do(self, device, command, /, **fields):
        answer = self.send({"type": command, **fields}, Viewer(device))
        assert answer["type"] == "state", answer["error"]
        return self.wait()

    def refusal(self, device, command, /, **fields):
        return self.send({"type": command, **fields}, Viewer(device))["error"]["code"]

    def seen_by(self, device):
        return self.snapshot(Viewer(device))

    def seat(self, index):
        return self.seen_by("ann")["seats"][index]

    def holders(self):
        return [seat.device for seat in self.state.seats]

    def move_on(self, device):
        command = obvious_command(self.seen_by(device))
        return self.do(device, command.pop("type"), **command)

    def play_to(self, *stages):
        while self.state.stage not in stages:
            self.move_on(next(d for d in sorted(self.here) if obvious_command(self.seen_by(d))))
        return self

    def make_link(self, device, key="key"):
        self.change(moving.make_link(self.state, device, key, self.now))

    def follow_link(self, device, key="key"):
        self.change(moving.follow_link(self.state, device, key, self.now, frozenset(self.here)))
        self.here.add(device)
        return self.wait()


def playing(**keywords):
    """Ann and Bo, with Ann to lead."""
    return Friends(**keywords).come("bo", "Bo", sits=True).do("ann", "start")
