"""What the page may send. web/protocol.d.ts describes the same from the page's side."""

import unicodedata
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from doublesix.rules import is_contribution
from doublesix.server import limits
from doublesix.server.errors import RefusedError
from doublesix.server.state import Level

Reaction = Literal["hello", "well-played", "oops", "thinking", "laugh", "thanks"]
Pace = Annotated[int, Field(ge=0, le=10_000)]

_T = TypeVar("_T")
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def _checked_contribution(text: str) -> str:
    if not is_contribution(text):
        raise ValueError("it must be 128 bits in lower-case hex")
    return text


class _Strict(BaseModel):
    # Validators are built at first use, so that the page is served sooner.
    model_config = ConfigDict(strict=True, frozen=True, defer_build=True)


class RulesChoice(_Strict):
    preset: str
    overrides: dict[str, Any] = Field(default_factory=dict)


class NewSeat(_Strict):
    kind: Literal["person", "computer", "friend"]
    level: Level | None = None
    name: str = ""


class OptionChanges(_Strict):
    open_hands: bool | None = None
    hints: bool | None = None
    pace_ms: Pace | None = None
    stand_in: Level | None = None
    lesson: bool | None = None


class NewTable(RulesChoice):
    seats: list[NewSeat]
    first: int | None = None
    options: OptionChanges | None = None


class Join(_Strict):
    code: str
    name: str = ""


class Plain(_Strict):
    type: Literal["deal-for-me", "hint", "rematch", "stand", "start"]


class ForSeat(_Strict):
    type: Literal["lift-curtain", "stand-in", "sit"]
    seat: int


class PlayMove(_Strict):
    type: Literal["move"]
    version: int
    move: str
    way: str | None = None


class Pick(_Strict):
    type: Literal["pick"]
    version: int
    position: int


class TakeBack(_Strict):
    type: Literal["take-back"]
    version: int


class Contribute(_Strict):
    type: Literal["contribute"]
    commitment: str
    contribution: Annotated[str, AfterValidator(_checked_contribution)]


class Ready(_Strict):
    type: Literal["ready"]
    deal: int


class SetPace(_Strict):
    type: Literal["pace"]
    pace_ms: Pace


class React(_Strict):
    type: Literal["react"]
    reaction: Reaction


class SetName(_Strict):
    type: Literal["name"]
    name: str


class SetSeat(_Strict):
    type: Literal["set-seat"]
    seat: int
    kind: Literal["computer", "friend"]
    level: Level | None = None


class SwapSeats(_Strict):
    type: Literal["swap"]
    seats: tuple[int, int]


class SetOptions(_Strict):
    type: Literal["options"]
    options: OptionChanges


Command = (
    Plain
    | ForSeat
    | PlayMove
    | Pick
    | TakeBack
    | Contribute
    | Ready
    | SetPace
    | React
    | SetName
    | SetSeat
    | SwapSeats
    | SetOptions
)

_LATER = ConfigDict(defer_build=True)
COMMAND: TypeAdapter[Command] = TypeAdapter(
    Annotated[Command, Field(discriminator="type")], config=_LATER
)
RULES_CHOICE = TypeAdapter(RulesChoice)
NEW_TABLE = TypeAdapter(NewTable)
JOIN = TypeAdapter(Join)
SETTINGS = TypeAdapter(dict[str, Any], config=_LATER)


def parse(kind: TypeAdapter[_T], data: str | bytes) -> _T:
    """The message in some JSON, or a refusal that names the first thing wrong with it."""
    try:
        return kind.validate_json(data)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        spot = ".".join(map(str, first["loc"]))
        cause = f"{spot}: {first['msg']}" if spot else first["msg"]
        raise RefusedError("bad-request", cause[:200]) from None


def checked_name(text: str) -> str:
    name = one_line(text)
    if len(name) > limits.NAME_LENGTH:
        raise RefusedError("name-too-long", limit=limits.NAME_LENGTH)
    return name


def one_line(text: str) -> str:
    """`text` without what would steer a terminal or turn the text around it."""
    words = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(char for char in words if _is_harmless(char)).strip()


def _is_harmless(char: str) -> bool:
    is_control = unicodedata.category(char) in ("Cc", "Cs")
    return not is_control and unicodedata.bidirectional(char) not in _DIRECTION_CONTROLS
