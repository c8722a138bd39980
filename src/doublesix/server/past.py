"""Rounds that have ended: replay, review, export and import. Nothing here reads a running deal."""

from dataclasses import replace

from doublesix import records
from doublesix.bots import LEVELS
from doublesix.bots.review import review_round
from doublesix.layout import lay_out
from doublesix.rules import Game, Player
from doublesix.server import describe, limits
from doublesix.server.attendance import Attendance
from doublesix.server.describe import Json
from doublesix.server.errors import RefusedError
from doublesix.server.messages import one_line
from doublesix.server.snapshot import Snapshots
from doublesix.server.startup.address import Address
from doublesix.server.state import Seat, TableState, new_id


def replay(state: TableState, number: int, device: str, address: Address) -> Json:
    index = deal_index(state.game, number)
    earlier, deal = state.game.deals[:index], state.game.deals[index]
    base = replace(state, phase="started", mixing=None, ready=())
    layout = lay_out(state.rules, replace(deal, steps=()).lays)
    frames = []
    for count, round_ in enumerate(deal.replay()):
        steps = deal.steps[:count]
        if steps and steps[-1].move.kind == "lay":
            layout = layout.lay(steps[-1].move, steps[-1].way)
        game = replace(state.game, deals=(*earlier, replace(deal, round=round_, steps=steps)))
        snapshots = Snapshots(replace(base, game=game), layout, Attendance(), address)
        frames.append(snapshots.face_up(device))
    return {"frames": frames, "rounds": len(state.game.rounds)}


def review(state: TableState, number: int) -> Json:
    deal = state.game.deals[deal_index(state.game, number)]
    people = [index for index, seat in enumerate(state.seats) if seat.level is None]
    graded = review_round(deal, people or None)
    rounds = deal.replay()
    mistakes = []
    for mistake in graded.mistakes:
        view = rounds[mistake.step].view(mistake.seat)
        mistakes.append(
            {
                "frame": mistake.step,
                "seat": mistake.seat,
                "played": describe.choice_in(view, mistake.played),
                "better": describe.choice_in(view, mistake.better),
                "cost": mistake.cost,
            }
        )
    return {"unit": graded.unit, "judged": graded.judged, "mistakes": mistakes}


def deal_index(game: Game, number: int) -> int:
    """Where the round that people call `number` stands among the deals, redeals included."""
    ended = [index for index, deal in enumerate(game.deals) if deal.stage == "round-over"]
    if not 1 <= number <= len(ended):
        raise RefusedError("not-found", "no such round has ended")
    return ended[number - 1]


def export(state: TableState) -> str:
    if not state.game.rounds:
        raise RefusedError("no-rounds")
    players = tuple(Player(seat.name, seat.level) for seat in state.seats)
    return records.dumps(replace(state.game, players=players))


def imported(data: bytes, device: str) -> TableState:
    """A table to look back on. Whoever has the file may know its deals, so it never resumes."""
    game = records.loads(data)
    if not game.rounds:
        raise RefusedError("no-rounds")
    players = game.players or (Player(),) * game.rules.players
    seats = tuple(_imported_seat(player, device) for player in players)
    deals = game.deals[: deal_index(game, len(game.rounds)) + 1]
    game = replace(game, seed=None, players=(), deals=deals)
    preset = game.rules.name
    return TableState(new_id(), preset, game, seats, device, (device,), "imported")


def _imported_seat(player: Player, device: str) -> Seat:
    level = player.level if player.level in LEVELS else None
    # Somebody's own bot has no level of ours, and goes by its name.
    name = player.name or (player.level if level is None else None) or ""
    shortened = one_line(name[: 4 * limits.NAME_LENGTH])[: limits.NAME_LENGTH]
    return Seat(None if level else device, level, shortened)
