"""Rows of an array as single values that the processor handles in vector registers.

`load(rows, i)` gives row i. Such values combine lane by lane with |, ^, + and *, exactly as
scalars would, so results are the same on a processor with narrow vectors or none.
"""

import operator
from functools import cache
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model
from numpy.typing import NDArray

from triadwalk.kernels.machine import WORD, address_of, mask_of, spread

type Rows = NDArray[np.void]
CACHE_LINE = 64
LINE_WORDS = CACHE_LINE // 8


@cache
def _row_type(element: type, width: int) -> np.dtype[np.void]:
    """A record, because its width is then part of the type that a kernel is compiled for."""
    return np.dtype([("lanes", element, (width,))])


def empty_rows(n: int, element: type, width: int) -> Rows:
    """Return n rows that do not straddle cache lines. `rows["lanes"]` is the plain 2-D view."""
    row = _row_type(element, width)
    raw = np.empty(n * row.itemsize + CACHE_LINE, np.uint8)
    return np.ndarray(n, row, raw, -raw.ctypes.data % CACHE_LINE)


class Lanes(types.Type):  # type: ignore[misc]
    def __init__(self, element: Any, width: int) -> None:
        self.element, self.width = element, width
        super().__init__(f"Lanes({element}, {width})")


@register_model(Lanes)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: Lanes) -> None:
        element = manager.lookup(lanes.element).get_value_type()
        super().__init__(manager, lanes, ir.VectorType(element, lanes.width))


def _lanes_of(rows: Any) -> Lanes:
    row = rows.dtype.typeof("lanes")
    return Lanes(row.dtype, row.shape[0])


def _address(context: Any, builder: Any, rows_type: Any, rows: Any, index: Any) -> Any:
    vector = context.get_value_type(_lanes_of(rows_type))
    return address_of(context, builder, rows_type, rows, index, vector)


def _call(builder: Any, name: str, result: Any, argument: Any) -> Any:
    shape = ir.FunctionType(result, [argument.type])
    return builder.call(cgutils.get_or_insert_function(builder.module, shape, name), [argument])


@intrinsic
def load(typing: Any, rows: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, rows, *args), align=8)

    return _lanes_of(rows)(rows, types.int64), emit


@intrinsic
def store(typing: Any, rows: Any, index: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, rows, *args[:2]), align=8)

    return types.void(rows, types.int64, _lanes_of(rows)), emit


def _count_bits(builder: Any, words: Any) -> Any:
    counts = _call(builder, f"llvm.ctpop.v{words.type.count}i64", words.type, words)
    return _call(builder, f"llvm.vector.reduce.add.v{words.type.count}i64", WORD, counts)


@intrinsic
def count_bits(typing: Any, words: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _count_bits(builder, args[0])

    return types.int64(words), emit


@intrinsic
def bits_in_common(typing: Any, words: Any, i: Any, j: Any) -> Any:
    """Count the bits set in both words[i:][:LINE_WORDS] and words[j:][:LINE_WORDS]."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        line = ir.VectorType(WORD, LINE_WORDS)
        places = (address_of(context, builder, words, args[0], start, line) for start in args[1:])
        return _count_bits(builder, builder.and_(*(builder.load(at, align=8) for at in places)))

    return types.int64(words, types.int64, types.int64), emit


@intrinsic
def all_bits_set(typing: Any, words: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        short = builder.icmp_signed("!=", args[0], args[0].type(-1))
        return cgutils.is_null(builder, mask_of(builder, short))

    return types.boolean(words), emit


@intrinsic
def differ(typing: Any, a: Any, b: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return cgutils.is_not_null(builder, mask_of(builder, builder.icmp_signed("!=", *args)))

    return types.boolean(a, a), emit


@intrinsic
def lanes_at_least(typing: Any, floats: Any, bound: Any) -> Any:
    """Return an integer whose bit j says whether lane j reaches the bound."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        reached = builder.fcmp_ordered(">=", args[0], spread(builder, args[1], args[0].type))
        return mask_of(builder, reached)

    return types.int64(floats, types.float64), emit


def _define(operation: Any, instruction: str) -> None:
    @intrinsic
    def apply(typing: Any, a: Any, b: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            right = args[1] if b == a else spread(builder, args[1], args[0].type)
            return getattr(builder, instruction)(args[0], right)

        return a(a, a if b == a else a.element), emit

    @overload(operation)
    def choose(a, b):  # type: ignore[no-untyped-def]  # Numba compares this with the lambda.
        return (lambda a, b: apply(a, b)) if isinstance(a, Lanes) else None


_define(operator.or_, "or_")
_define(operator.xor, "xor")
_define(operator.add, "fadd")
_define(operator.mul, "fmul")
