import json

import pytest
import sqlalchemy as sql

from doublesix import Game, Rules, records
from doublesix.rules import Player
from doublesix.server.store import Listings, open_store, schema
from doublesix.tables.lists import Cursor
from doublesix.tables.saved import Entry, Listing, Write
from tests.server.client import COMPUTER, FRIEND, PERSON, begin, play_together

SHORT = {"hand": 1, "target": None}
MEDIUM = COMPUTER | {"level": "medium"}


def ids(games):
    return [game["id"] for game in games]


def pages(device, limit):
    found = [device.call("GET", f"/api/games?limit={limit}")]
    while found[-1]["next"]:
        found.append(
            device.call("GET", "/api/games", params={"limit": limit, "after": found[-1]["next"]})
        )
    return [ids(page["games"]) for page in found]


def record_of(rules, *names):
    game = Game.start(rules, seed=3, players=tuple(map(Player, names)))
    while not game.round.over:
        game = game.play(game.legal_moves()[0])
    return records.dumps(game).encode()


def test_games_come_in_pages_the_last_played_first_without_lessons(serve, data):
    ann = serve(data).device()
    assert pages(ann, 2) == [[]]
    tables = [ann.create() for _ in range(6)]
    lessons = [ann.create(options={"lesson": True}) for _ in range(2)]
    for table in (tables[1], lessons[0], tables[4], tables[0]):
        ann.call("POST", f"/api/tables/{table}/abandon")
    newest = [tables[index] for index in (0, 4, 1, 5, 3, 2)]
    assert pages(ann, 2) == [newest[:2], newest[2:4], newest[4:]]
    assert pages(ann, 100) == [newest] == [ids(g for g in ann.games() if not g["lesson"])]
    assert ids(ann.call("GET", "/api/home?games=2")["games"]) == [tables[5], tables[3]]
    assert ann.call("GET", "/api/home?games=0")["games"] == []


@pytest.mark.parametrize(
    "query",
    ["games?limit=0", "games?limit=101", "games?after=x", "games?after=nan_a", "home?games=-1"],
)
def test_a_page_that_cannot_be_is_refused(ann, query):
    assert ann.refusal("GET", f"/api/{query}") == "bad-request"


def test_a_game_that_one_has_left_is_not_offered_to_continue(server, ann):
    bo = server.device()
    host, _ = begin(ann, bo)
    bo.call("POST", f"/api/tables/{host.table}/abandon")
    assert [ids(each.call("GET", "/api/home?games=5")["games"]) for each in (ann, bo)] == [
        [host.table],
        [],
    ]


def test_the_work_for_a_page_does_not_grow_with_the_games(tmp_path):
    store, steps = open_store(str(tmp_path)), []

    @sql.event.listens_for(store.engine, "checkout")
    def count_steps(connection, *_):
        connection.set_progress_handler(lambda: steps.append(1), 1)

    def work_with(tables):
        ended = Listing("over", None, "", frozenset(["ann"]), lesson=False, unfinished=False)
        for table in tables:
            store.insert(Write(str(table), Entry(1, ""), None, ended))
        steps.clear()
        first = Listings(store).around("ann", 5, None)
        later = Listings(store).around("ann", 5, Cursor(first[-1].updated, first[-1].id))
        assert len({listed.id for listed in first + later}) == 10
        return len(steps)

    assert work_with(range(20)) == work_with(range(20, 100))
    store.close()


def test_totals_count_only_finished_games_of_one_person_against_computers(server, ann):
    ended = [
        ann.sit_down(seats=seats, first=first, **SHORT).play_to("game-over").table
        for seats, first in [
            ([PERSON, MEDIUM], 0),
            ([PERSON, COMPUTER], 0),
            ([COMPUTER, PERSON], 0),
            ([PERSON, COMPUTER, MEDIUM], 0),
            ([PERSON, PERSON, COMPUTER], 0),
            ([COMPUTER, COMPUTER], 0),
        ]
    ]
    play_together(begin(ann, server.device(), computers=1, **SHORT), "game-over")
    ann.sit_down(options={"lesson": True}).play_to("game-over")
    ann.call("POST", "/api/records", ann.call("GET", f"/api/tables/{ended[0]}/record"))
    ann.create(seats=[PERSON, FRIEND])
    assert [tuple(row.values()) for row in ann.call("GET", "/api/totals")["totals"]] == [
        ("block", "easy", 2, 1),
        ("block", "medium", 1, 1),
        ("block", "mixed", 1, 1),
    ]


def test_an_imported_game_is_other_peoples_and_is_kept_once(serve, data):
    server = serve(data)
    ann, record = server.device(), record_of(Rules.preset("block", target=None), "Maria", "Jo")
    table = ann.call("POST", "/api/records", content=record)["id"]
    assert ann.call("POST", "/api/records", json.loads(record))["id"] == table
    assert server.device().call("POST", "/api/records", content=record)["id"] != table
    (listed,) = ann.games()
    last = ann.call("GET", f"/api/tables/{table}/rounds/1")["frames"][-1]
    for shown in (listed, last, ann.open(table).reach("game-over").state):
        assert [(seat["name"], seat["mine"]) for seat in shown["seats"]] == [
            ("Maria", False),
            ("Jo", False),
        ]
        assert shown["winners"] == list(records.loads(record).winners) != []
    ann.call("DELETE", f"/api/tables/{table}")
    assert ids(ann.games()) == []
    assert ann.call("POST", "/api/records", content=record)["id"] == ann.games()[0]["id"]


def test_importing_a_game_again_mends_its_damaged_copy(server, ann):
    record = record_of(Rules.preset("block"))
    table = ann.call("POST", "/api/records", content=record)["id"]
    with server.store.writing() as connection:
        connection.execute(schema.entries.update().values(document="{"))
    assert ann.refusal("GET", f"/api/tables/{table}/record") == "damaged"
    assert ann.call("POST", "/api/records", content=record)["id"] == table
    assert [game["status"] for game in ann.games()] == ["imported"]
    assert ann.call("GET", f"/api/tables/{table}/record")["deals"]


def test_a_game_keeps_its_name_and_an_import_gets_none_that_misleads(serve):
    ann = serve().device()
    like_partners = {"hand": 7, "opening": "highest-double", "teams": True}
    table = ann.create("block", [PERSON, *[COMPUTER] * 3], **like_partners)
    like_fives = Rules.preset("draw", count_ends=True, doubles="spinner", round_to=5)
    ann.call("POST", "/api/records", content=record_of(like_fives))
    assert [game["preset"] for game in ann.games()] == ["house-rules", "block"]
    assert serve().device(ann.token).open(table).until(bool).state["preset"] == "block"
