"""The usual seats, and a player in a hurry. It needs no import, so any process can use it."""

PERSON, FRIEND = {"kind": "person"}, {"kind": "friend"}
COMPUTER = {"kind": "computer", "level": "easy"}


def obvious_command(state):
    """What a player in a hurry would send, or None if it is for others to act."""
    version, can = state["version"], state["can"]
    if state["curtain"] is not None:
        return {"type": "lift-curtain", "seat": state["curtain"]}
    if can["pick"]:
        return {"type": "pick", "version": version, "position": state["face_down"]["free"][-1]}
    if move := obvious_move(state):
        return {"type": "move", "version": version, "move": move}
    waited_for = any(seat["mine"] and not seat["ready"] for seat in state["seats"])
    if state["stage"] in ("redeal", "round-over") and waited_for:
        return {"type": "ready", "deal": state["deal"]}
    return None


def obvious_move(state):
    if state["choices"]:
        return state["choices"][0]["move"]
    if state["can"]["draw"]:
        return f"draw:{state['face_down']['free'][-1]}"
    return "pass" if state["can"]["pass"] else None
