"""Nothing is lost to a reload, a killed server or a new port."""

from tests.browser.visitor import ENDLESS


def position(state):
    return state["deal"], state["events"], state["seats"][0]["hand"], state["face_down"]


def test_game_goes_on_after_a_reload_in_mid_pick(player):
    player.sit_down("classic")
    player.play_until(lambda state: state["seats"][0]["tiles"] == 2)
    before = position(player.state)
    player.open("/")
    player.press_named("Continue: Classic dominoes", "link")
    player.play_until(lambda state: True)
    assert position(player.state) == before
    player.play_round()
    player.page.wait_for_selector("[data-verdict=sound]")


def test_game_goes_on_after_kill_9(visit, command):
    player = visit(url=command.url).arrive()
    player.expect_failed_requests()
    player.sit_down("classic", pick=False, target=ENDLESS)
    player.play_until(lambda state: len(state["events"]) >= 3 and not state["result"])
    before = position(player.state)

    command.kill()
    player.sees("The connection is lost")
    player.state = None
    command.start()
    player.play_until(lambda state: True)
    assert position(player.state) == before
    player.play_round()
    player.page.wait_for_selector("[data-verdict=sound]")


def test_tap_during_a_silent_cut_is_soon_answered_and_the_link_is_tried_anew(visit):
    player = visit()
    sockets, is_cut = [], False

    def relay(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda message: is_cut or server.send(message))
        server.on_message(lambda message: is_cut or socket.send(message))
        sockets.append(socket)

    player.page.route_web_socket("**/socket*", relay)
    player.page.clock.install()
    player.arrive().sit_down("block").play_until(lambda state: state["choices"])
    is_cut = True
    player.press("[data-next]")
    if player.has(".place-row"):
        player.press(".big-place")
    player.page.clock.run_for(1000)
    assert player.text(".status .notice") == "Waiting for an answer…"
    player.page.clock.run_for(5000)
    player.wait_until(lambda: len(sockets) > 1)


def test_no_socket_is_tried_until_the_server_answers_a_request(player):
    """Firefox waits longer after every socket that fails, up to a minute."""
    player.expect_failed_requests()
    player.sit_down("block")
    sockets, knocks = [], []
    player.page.on("websocket", sockets.append)
    player.page.route("**/healthz", lambda route: (knocks.append(route), route.abort()))
    player.page.evaluate("dispatchEvent(new Event('offline'))")
    player.wait_until(lambda: len(knocks) >= 2)
    assert not sockets
    player.page.unroute("**/healthz")
    player.wait_until(lambda: sockets)


def test_new_port_keeps_games_and_settings(visit, command):
    player = visit(url=command.url).arrive(theme="dark")
    player.sit_down("fives")
    player.open("/")
    command.port = 0
    command.restart()
    player.open(command.url)
    player.sees("Continue: All Fives")
    assert player.page.get_attribute("html", "data-theme") == "dark"


def test_game_is_abandoned_and_deleted_only_when_confirmed(player):
    player.sit_down("block")
    player.press_named("Menu")
    player.press_named("Abandon the game")
    player.press_named("Abandon the game")
    player.press_named("Past games", "link")
    player.sees("Abandoned")
    player.press_named("Delete")
    player.press_named("Cancel")
    assert len(player.call("GET", "/api/home")["games"]) == 1
    player.press_named("Delete")
    player.press_named("Delete")
    player.sees("The games you play will be listed here")


def test_another_device_is_told_that_the_game_is_not_its_own(player, visit):
    player.sit_down("block")
    stranger = visit().arrive(f"/table/{player.state['id']}")
    stranger.sees("belong to another device")
    assert stranger.state is None
