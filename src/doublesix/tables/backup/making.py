"""Making a backup. It keeps within the limits of a restore, so that it can always be restored."""

from datetime import UTC, datetime

from doublesix import records
from doublesix.tables.backup import file, games
from doublesix.tables.backup.shelf import Shelf
from doublesix.tables.errors import RefusedError
from doublesix.tables.lists import Listed
from doublesix.tables.messages import to_text
from doublesix.tables.past import Download

_SEPARATOR = ",\n"
_HEADING_BYTES = 1024


async def make(shelf: Shelf, now: float) -> Download:
    settings = to_text(await shelf.settings())
    room = file.MOST_BYTES - _HEADING_BYTES - len(settings.encode())
    lines, left_out = await _games(shelf, room)
    separated = [piece for line in lines for piece in (_SEPARATOR, line)][1:]
    contents = {"settings": [settings], "games": ["[\n", *separated, "\n]"]}
    text = await shelf.work(lambda: file.text(contents, left_out))
    return Download(f"doublesix-backup-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.json", text)


async def _games(shelf: Shelf, room: int) -> tuple[list[str], int]:
    """The last played first, and how many could not be read or did not fit."""
    lines: list[str] = []
    left_out = 0
    for listed in sorted(await shelf.listed(), key=lambda listed: -listed.updated):
        try:
            line = await _line(shelf, listed)
        except RefusedError as error:
            if error.code not in ("damaged", "newer-format", "no-such-table"):
                raise
            left_out += error.code != "no-such-table"
            continue
        if line is None:
            continue
        size = len(line.encode()) + len(_SEPARATOR)
        if size <= min(room, records.MOST_RECORD_BYTES) and len(lines) < games.MOST_GAMES:
            lines.append(line)
            room -= size
        else:
            left_out += 1
    return lines, left_out


async def _line(shelf: Shelf, listed: Listed) -> str | None:
    state = await shelf.whole(listed.id)
    return await shelf.work(lambda: games.line(state, listed.updated))
