"""What Numba is taught of sets of tiles: their types, their operators and their constants."""

import hashlib
import operator
from collections.abc import Callable
from typing import Any

import numba.extending
import numpy as np
from llvmlite import ir
from numba.core import cgutils, imputils
from numba.core.typeconv.castgraph import Conversion

from doublesix.engine.native.structs import SET_FIELD, TileSet, TileSetTable

# Numba's means of extension have no types.
_types: Any = numba.types
_extending: Any = numba.extending
_lowering: Any = cgutils
_lower_constant: Any = imputils.lower_constant
WORD = ir.IntType(64)


class SetType(_types.Type):  # type: ignore[misc]
    """A set of so many words. A wider one can be cut down to it, and never the other way."""

    def __init__(self, words: int) -> None:
        self.words, self.bitwidth = words, 64 * words
        super().__init__(f"Tiles{self.bitwidth}")

    def can_convert_to(self, _: Any, other: Any) -> Any:
        return Conversion.safe if isinstance(other, SetType) and other.words < self.words else None

    def unify(self, _: Any, other: Any) -> Any:
        return SetType(min(self.words, other.words)) if isinstance(other, SetType) else None


class TableType(_types.Type):  # type: ignore[misc]
    """The address of a constant row of wide sets."""

    def __init__(self) -> None:
        super().__init__("TileSetTable")


class StructType(_types.Record):  # type: ignore[misc]
    """A record that may hold sets, of which NumPy knows nothing."""

    @property
    def dtype(self) -> np.dtype[Any]:
        return np.dtype((np.void, self.size))

    @property
    def mangling_args(self) -> tuple[str, tuple[()]]:
        # Numba numbers records as it meets them. Two widths that were compiled in two processes
        # would then share their functions' names, and a third process would mix up their code.
        return f"Struct{hashlib.sha256(self.name.encode()).hexdigest()[:12]}", ()


_WIDE = SetType(2)
_WIDE_WORDS = ir.ArrayType(WORD, 2)


def with_sets(kind: Any) -> Any:
    """Return Numba's type for an argument, with sets in place of the records that store them."""
    if isinstance(kind, _types.NestedArray):
        return _types.NestedArray(with_sets(kind.dtype), kind.shape)
    if isinstance(kind, _types.Array):
        return kind.copy(dtype=with_sets(kind.dtype))
    if not isinstance(kind, _types.Record):
        return kind
    if SET_FIELD in kind.fields:
        return SetType(kind.size // 8)
    fields = [
        (name, {"type": with_sets(field.type), "offset": field.offset})
        for name, field in kind.fields.items()
    ]
    return StructType(fields, kind.size, kind.aligned)


def words_of(builder: Any, tiles: Any) -> list[Any]:
    """Write the instructions that take a set apart."""
    return [builder.extract_value(tiles, index) for index in range(tiles.type.count)]


def set_of(builder: Any, words: list[Any]) -> Any:
    """Write the instructions that put a set together."""
    return _lowering.pack_array(builder, words)


def _constant(mask: int) -> Any:
    return _WIDE_WORDS([mask & (1 << 64) - 1, mask >> 64])


def _any_bit(builder: Any, words: list[Any]) -> Any:
    return builder.icmp_unsigned("!=", builder.or_(words[0], words[-1]), WORD(0))


def _by_word(instruction: str) -> Callable[..., Any]:
    def emit(builder: Any, ones: list[Any], others: list[Any]) -> Any:
        pairs = zip(ones, others, strict=False)
        return set_of(builder, [getattr(builder, instruction)(*pair) for pair in pairs])

    return emit


def _inverted(builder: Any, words: list[Any]) -> Any:
    return set_of(builder, [builder.not_(word) for word in words])


def _differ(builder: Any, ones: list[Any], others: list[Any]) -> Any:
    return _any_bit(builder, [builder.xor(*pair) for pair in zip(ones, others, strict=False)])


def _negated(emit: Callable[..., Any]) -> Callable[..., Any]:
    return lambda builder, *sets: builder.not_(emit(builder, *sets))


def _teach(function: Any, operands: int, emit: Callable[..., Any], gives_set: bool) -> None:
    def result(*kinds: Any) -> Any:
        if not all(isinstance(kind, SetType) for kind in kinds):
            return None
        return SetType(min(kind.words for kind in kinds)) if gives_set else _types.boolean

    def lower(_: Any, builder: Any, __: Any, sets: Any) -> Any:
        return emit(builder, *(words_of(builder, tiles) for tiles in sets))

    # Numba reads the number of operands from the function's own signature.
    typer = (lambda one: result(one)) if operands == 1 else (lambda one, two: result(one, two))
    _extending.type_callable(function)(lambda _: typer)
    _extending.lower_builtin(function, *[SetType] * operands)(lower)


for _name, _instruction in ("and", "and_"), ("or", "or_"), ("xor", "xor"):
    _teach(getattr(operator, f"__{_name}__"), 2, _by_word(_instruction), gives_set=True)
    _teach(getattr(operator, f"__i{_name}__"), 2, _by_word(_instruction), gives_set=True)
_teach(operator.invert, 1, _inverted, gives_set=True)
_teach(operator.ne, 2, _differ, gives_set=False)
_teach(operator.eq, 2, _negated(_differ), gives_set=False)
_teach(bool, 1, _any_bit, gives_set=False)
_teach(operator.not_, 1, _negated(_any_bit), gives_set=False)


def _set_model(manager: Any, kind: SetType) -> Any:
    return _extending.models.PrimitiveModel(manager, kind, ir.ArrayType(WORD, kind.words))


def _table_model(manager: Any, kind: TableType) -> Any:
    return _extending.models.PrimitiveModel(manager, kind, _WIDE_WORDS.as_pointer())


def _narrowed(_: Any, builder: Any, __: Any, target: SetType, tiles: Any) -> Any:
    return set_of(builder, words_of(builder, tiles)[: target.words])


def _table_constant(context: Any, builder: Any, _: Any, table: TileSetTable) -> Any:
    rows = ir.ArrayType(_WIDE_WORDS, len(table.masks))(list(map(_constant, table.masks)))
    name = builder.module.get_unique_name(".tiles")
    stored = _lowering.global_constant(builder.module, name, rows)
    stored.unnamed_addr = True
    return builder.bitcast(stored, _WIDE_WORDS.as_pointer())


def _row_type(table: Any, index: Any) -> Any:
    return _WIDE if isinstance(table, TableType) and isinstance(index, _types.Integer) else None


def _row(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    index = context.cast(builder, arguments[1], signature.args[1], _types.int64)
    return builder.load(builder.gep(arguments[0], [index]))


_extending.register_model(StructType)(_extending.models.RecordModel)

_extending.register_model(SetType)(_set_model)
_extending.typeof_impl.register(TileSet)(lambda *_: _WIDE)
_extending.lower_cast(SetType, SetType)(_narrowed)
_lower_constant(SetType)(lambda _, __, ___, mask: _constant(mask))

_extending.register_model(TableType)(_table_model)
_extending.typeof_impl.register(TileSetTable)(lambda *_: TableType())
_lower_constant(TableType)(_table_constant)
_extending.type_callable(operator.getitem)(lambda _: _row_type)
_extending.lower_builtin(operator.getitem, TableType, _types.Integer)(_row)
