"""Steps on the screens away from the table."""

import json


def own_device(server, visitor):
    """Plays for the visitor without the page, which is far quicker."""
    return server.device(visitor.context.cookies()[0]["value"])


def second_tab(visit, visitor):
    """Another page with the same cookie, which is all that makes a device."""
    return visit(storage_state=visitor.context.storage_state())


def open_house_rules(player, preset):
    player.open(f"/new/{preset}")
    unfold_house_rules(player)


def unfold_house_rules(player):
    player.press("text=House rules")
    groups = player.page.locator(".rule-group")
    groups.evaluate_all("(groups) => groups.forEach((group) => { group.open = true; })")


def enter(player, label, text, role="spinbutton"):
    player.named(label, role).fill(text)
    player.page.keyboard.press("Tab")


def save_as(player, name):
    player.named("Name for these rules", "textbox").fill(name)
    player.press_named("Save")


def stored(player):
    """The settings on the server, as text to search."""
    return json.dumps(player.call("GET", "/api/home")["settings"])


def deal(player):
    player.press_named("Deal")
    player.wait_until(lambda: player.state)
    return player.state
