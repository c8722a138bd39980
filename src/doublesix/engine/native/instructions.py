"""The operations that are written as LLVM instructions, which LLVM fits to any processor.

Each is declared, and described, by an `@instruction` of the same name. It is given the types of
its arguments, and returns its signature and a function that writes its code.
"""

from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils

from doublesix.engine.native.set_types import WORD, set_of, words_of

# Numba's helpers for writing LLVM instructions have no types.
_lowering: Any = cgutils
_OF_MASK = numba.int64(numba.int64)


def count(_: Any, mask: Any) -> Any:
    return _OF_MASK, lambda _, builder, __, masks: builder.ctpop(*masks)


def lowest(_: Any, mask: Any) -> Any:
    return _OF_MASK, lambda _, builder, __, masks: builder.cttz(*masks, _lowering.false_bit)


def leading_zeros(_: Any, mask: Any) -> Any:
    return _OF_MASK, lambda _, builder, __, masks: builder.ctlz(*masks, _lowering.false_bit)


def deposit(_: Any, bits: Any, mask: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        kind = ir.FunctionType(WORD, [WORD, WORD])
        pdep = _lowering.get_or_insert_function(builder.module, kind, "llvm.x86.bmi.pdep.64")
        return builder.call(pdep, arguments)

    return numba.int64(numba.int64, numba.int64), emit


def low_word(_: Any, tiles: Any) -> Any:
    return numba.int64(tiles), lambda _, builder, __, sets: words_of(builder, *sets)[0]


def high_word(_: Any, tiles: Any) -> Any:
    return numba.int64(tiles), lambda _, builder, __, sets: [*words_of(builder, *sets), WORD(0)][1]


def is_wide(_: Any, tiles: Any) -> Any:
    return numba.boolean(tiles), lambda *_: ir.IntType(1)(tiles.words > 1)


def of_words(_: Any, like: Any, low: Any, high: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        return set_of(builder, arguments[1 : 1 + like.words])

    return like(like, numba.int64, numba.int64), emit


def overwrite(_: Any, target: Any, source: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        _copy_bytes(context, builder, arguments[0], arguments[1], source.size)
        return context.get_dummy_value()

    return (numba.void(target, source), emit) if target == source else None


def local_copy(_: Any, source: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        copy = _lowering.alloca_once(builder, context.get_data_type(source))
        copy.align = 32
        _copy_bytes(context, builder, copy, arguments[0], source.size)
        return copy

    return source(source), emit


def add_to(_: Any, total: Any, layer: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, layers: Any) -> Any:
        target, source = (_as_vector(builder, each, layer) for each in layers)
        added = builder.fadd(builder.load(target, align=4), builder.load(source, align=4))
        builder.store(added, target, align=4)
        return context.get_dummy_value()

    return numba.void(total, layer), emit


def rectified_dot(_: Any, layer: Any, weights: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, layers: Any) -> Any:
        units, factors = (builder.load(_as_vector(builder, at, layer), align=4) for at in layers)
        zeros = units.type(None)
        positive = builder.select(builder.fcmp_ordered(">", units, zeros), units, zeros)
        terms = builder.fmul(positive, factors)
        # The halves are added in a fixed order, so that every processor rounds alike.
        while (size := terms.type.count) > 1:
            low, high = range(size // 2), range(size // 2, size)
            terms = builder.fadd(_pick(builder, terms, low), _pick(builder, terms, high))
        return builder.extract_element(terms, _lowering.int32_t(0))

    return numba.float32(layer, weights), emit


def _copy_bytes(context: Any, builder: Any, target: Any, source: Any, size: int) -> None:
    _lowering.raw_memcpy(builder, target, source, context.get_constant(numba.intp, size), 1)


def _as_vector(builder: Any, address: Any, structure: Any) -> Any:
    vector = ir.VectorType(ir.FloatType(), structure.size // 4)
    return builder.bitcast(address, vector.as_pointer())


def _pick(builder: Any, vector: Any, lanes: range) -> Any:
    indexes = ir.VectorType(_lowering.int32_t, len(lanes))(list(lanes))
    return builder.shuffle_vector(vector, vector, indexes)
