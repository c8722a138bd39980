"""Play by keyboard and ear. The player here reads only the accessibility tree and the log."""

import re

import pytest

TILE = r"\d+-\d+"


class Listener:
    def __init__(self, visitor):
        self.page = visitor.page
        self.wait_until = visitor.wait_until
        self._devtools = visitor.context.new_cdp_session(self.page)
        self.heard = []
        self.page.expose_function("hear", self.heard.append)
        self.page.evaluate("""() => new MutationObserver((changes) => {
            for (const { target, addedNodes } of changes) {
                if (target.role === "log") addedNodes.forEach((line) => hear(line.textContent));
            }
        }).observe(document.body, { childList: true, subtree: true })""")

    def focus(self):
        """The role and name that a screen reader would say."""
        nodes = self._devtools.send("Accessibility.getFullAXTree")["nodes"]
        focused = {"name": "focused", "value": {"type": "booleanOrUndefined", "value": True}}
        node = [node for node in nodes if focused in node.get("properties", [])][-1]
        assert node["role"]["value"] != "RootWebArea", "the focus is lost"
        return node["role"]["value"], node["name"]["value"]

    def press(self, key):
        """Press a key, and return what is then announced."""
        count = len(self.heard)
        self.page.keyboard.press(key)
        self.wait_until(lambda: len(self.heard) > count)
        return self.heard[count]

    def reach(self, name, key="Tab"):
        for _ in range(60):
            if re.match(name, self.focus()[1]):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"{key} never reaches {name}")

    def await_prompt(self):
        prompts = r"Your turn|the round|nobody wins|Nobody has a double"
        self.wait_until(lambda: self.heard and re.search(prompts, self.heard[-1]))
        self.focus()
        return self.heard[-1]

    def lay_a_tile(self):
        hand = re.findall(TILE, self.press("h"))
        ends = re.findall(r"\d+", self.press("e").split(".")[0])
        tile = next(tile for tile in hand if not ends or set(tile.split("-")) & set(ends))
        self.reach(TILE)
        self.reach(f"{tile}, fits", "ArrowRight")
        said = self.press("Enter")
        if "Where" in said:
            assert self.focus()[1].startswith("Lay its")
            said = self.press("Enter")
        assert said.startswith(f"You laid {tile}.")
        assert re.search("Ends: |the round|nobody wins", said)

    def play_round(self):
        while "Your turn" in (prompt := self.await_prompt()) or "has a double" in prompt:
            if "has a double" in prompt:
                self.wait_until(lambda: self.page.get_by_role("dialog").count())
                assert self.focus() == ("button", "Mix again")
                self.press("Enter")
            elif "Pick" in prompt or "so draw" in prompt:
                assert "Your new tile" in self.press("d")
            elif "so pass" in prompt:
                assert self.press("p").startswith("You passed.")
            else:
                self.lay_a_tile()
        return prompt


@pytest.mark.parametrize(
    ("family", "game"), [(None, "Classic dominoes"), ("Count the ends", "All Fives")]
)
def test_whole_round_by_keyboard_and_announcements(player, family, game):
    listener = Listener(player)
    player.page.keyboard.press("Tab")
    if family:
        listener.reach(family)
        player.page.keyboard.press("Enter")
        player.page.get_by_role("dialog").wait_for()
    listener.reach(game)
    player.page.keyboard.press("Enter")
    player.page.get_by_role("heading", name=game).wait_for()
    listener.reach("Deal")
    player.page.keyboard.press("Enter")

    ending = listener.play_round()
    assert re.search(r"You: \d+ points?\. \w+: \d+ points?\.", ending)
    player.page.get_by_role("dialog").wait_for()
    assert listener.focus() == ("button", "Next round")

    # Only now is the truth consulted: every lay was announced.
    announced = " ".join(listener.heard)
    for event in player.state["events"]:
        assert not event["tile"] or re.search(f"(laid|with) {event['tile']}", announced)


def test_keys_read_out_counts_and_score_and_list_themselves(player):
    player.sit_down("draw")
    player.play_until(lambda state: True)
    listener = Listener(player)
    assert listener.press("c").startswith("You: 7 tiles. Robi: ")
    assert listener.press("s").startswith("You: 0 points. Robi: 0 points.")
    assert listener.press("t").startswith("Your turn.")
    player.page.keyboard.press("?")
    player.sees("Read the ends")
    player.page.keyboard.press("Escape")
    player.wait_until(lambda: not player.has("dialog"))
    assert listener.focus()[0] == "button"


def test_single_keys_can_be_switched_off(visit):
    player = visit().arrive(keys=False)
    player.sit_down("draw")
    player.play_until(lambda state: True)
    for key in "e?":
        player.page.keyboard.press(key)
    assert not player.has(".toast, dialog")
