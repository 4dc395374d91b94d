"""Processor instructions that Numba has no name for. LLVM emulates any that a processor lacks."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from triadwalk.kernels.jit import inline

WORD = ir.IntType(64)
RUN = 16  # The elements that one instruction copies or compares.


def address_of(context: Any, builder: Any, kind: Any, array: Any, index: Any, pointee: Any) -> Any:
    """Emit the address of array[index], as a pointer to `pointee`."""
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [index]), pointee.as_pointer())


def spread(builder: Any, scalar: Any, vector: Any) -> Any:
    """Emit a vector with the scalar in every lane."""
    first = builder.insert_element(vector(None), scalar, cgutils.int32_t(0))
    return builder.shuffle_vector(first, first, ir.VectorType(cgutils.int32_t, vector.count)(None))


def mask_of(builder: Any, flags: Any) -> Any:
    """Emit a word with a bit for each lane of a vector of flags."""
    return builder.zext(builder.bitcast(flags, ir.IntType(flags.type.count)), WORD)


def _compare_run(context: Any, builder: Any, kind: Any, args: Any, test: str, count: int) -> Any:
    """Emit the mask of comparing `count` elements with a value, given (array, start, value)."""
    run = ir.VectorType(args[2].type, count)
    values = builder.load(address_of(context, builder, kind, args[0], args[1], run), align=1)
    return mask_of(builder, builder.icmp_signed(test, values, spread(builder, args[2], run)))


@intrinsic
def high_product(typing: Any, a: Any, b: Any) -> Any:
    """Return a · b // 2⁶⁴ for unsigned words."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        wide = ir.IntType(128)
        product = builder.mul(*(builder.zext(word, wide) for word in args))
        return builder.trunc(builder.lshr(product, wide(64)), WORD)

    return types.int64(types.uint64, types.uint64), emit


@intrinsic
def bit_length(typing: Any, word: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.sub(WORD(64), builder.ctlz(args[0], cgutils.false_bit))

    return types.int64(types.int64), emit


@intrinsic
def count_ones(typing: Any, word: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    return types.int64(types.int64), emit


@intrinsic
def lowest_bit(typing: Any, word: Any) -> Any:
    """Return the position of the lowest bit that is set."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], cgutils.false_bit)

    return types.int64(types.int64), emit


@intrinsic
def prefetch(typing: Any, array: Any, index: Any) -> Any:
    """Start loading array[index] into the cache. Any index is harmless."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        address = address_of(context, builder, array, args[0], args[1], cgutils.int8_t)
        flag = cgutils.int32_t
        shape = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, flag, flag, flag])
        function = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
        builder.call(function, [address, flag(0), flag(3), flag(1)])  # Read, keep, data.

    return types.void(array, types.int64), emit


@intrinsic
def load_word(typing: Any, text: Any, index: Any) -> Any:
    """Return the eight bytes from text[index] on, at any alignment."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(address_of(context, builder, text, args[0], args[1], WORD), align=1)

    return types.uint64(text, types.int64), emit


@intrinsic
def _copy_run(typing: Any, source: Any, start: Any, target: Any, place: Any) -> Any:
    """Do target[place:][:RUN] = source[start:][:RUN]. Both arrays must have the room."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        run = ir.VectorType(context.get_value_type(source.dtype), RUN)
        values = builder.load(address_of(context, builder, source, args[0], args[1], run), align=1)
        builder.store(values, address_of(context, builder, target, args[2], args[3], run), align=1)

    return types.void(source, types.int64, target, types.int64), emit


@inline
def append_runs(source: Any, start: int, stop: int, target: Any, length: int) -> int:
    """Copy source[start:stop] to target[length:], and return the new length.

    It copies whole runs, so both arrays need RUN places to spare.
    """
    _copy_run(source, start, target, length)
    copied = RUN
    while copied < stop - start:
        _copy_run(source, start + copied, target, length + copied)
        copied = opaque(copied + RUN)
    return length + stop - start


@intrinsic
def run_at_least(typing: Any, array: Any, start: Any, bound: Any) -> Any:
    """Return an integer whose bit j says whether array[start + j] ≥ `bound`, for j < RUN."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _compare_run(context, builder, array, args, ">=", RUN)

    return types.int64(array, types.int64, array.dtype), emit


@intrinsic
def matches_of_eight(typing: Any, array: Any, start: Any, value: Any) -> Any:
    """Return an integer whose bit j says whether array[start + j] is `value`, for j < 8."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _compare_run(context, builder, array, args, "==", 8)

    return types.int64(array, types.int64, array.dtype), emit


@intrinsic
def opaque(typing: Any, number: Any) -> Any:
    """Return the number, but hide it from the optimiser.

    A loop that counts through this is not unrolled. Unrolling adds branches on the length, and
    for short loops of erratic length each is one more for the processor to guess wrong.
    """

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.asm(ir.FunctionType(WORD, [WORD]), "", "=r,0", args, side_effect=False)

    return types.int64(types.int64), emit
