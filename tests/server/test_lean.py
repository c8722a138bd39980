from tests.server.client import COMPUTER, PERSON


def test_a_lean_socket_is_sent_the_help_and_each_row_of_the_sheet_once(ann):
    full = ann.sit_down("block", [PERSON, COMPUTER], hand=2, target=10_000)
    full.play_until(lambda state: state["round"] == 3 and state["stage"] == "playing")
    lean = ann.open(full.table, query="?lean=1").until(lambda state: True)
    full.play_until(lambda state: len(state["sheet"]) == 6)
    lean.until(lambda state: state["version"] == full.state["version"])
    first, *later = [message["state"] for message in lean.messages if "state" in message]
    assert (first["help"], first["sheet_from"]) == (full.state["help"], 0)
    assert not [state for state in later if "help" in state or len(state["sheet"]) > 1]
    sheet = first["sheet"]
    for state in later:
        assert state["sheet_from"] == len(sheet)
        sheet += state["sheet"]
    assert lean.state | {"sheet": sheet, "help": first["help"]} == full.state | {"sheet_from": 5}
