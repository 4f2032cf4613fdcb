"""Sums, products and negations. Each test holds at both Lua widths, and for a large int as an operand."""

from transpile.compiler.backend.lower.context import Lowering
from transpile.compiler.backend.lower.numbers.operands import (
    Operand,
    both_in_registers,
    compare,
    computed,
    in_register,
    joined,
    mend,
    operation,
)
from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.ir.bounds import GREATEST, LEAST, Bounds


def add(cx: Lowering, op: str, a: Operand, b: Operand, result: Bounds) -> lua.Expr:
    """`+` or `-`. A sum that wraps ends up on the wrong side of its left operand."""
    adds, takes = (b.bounds.high > 0, b.bounds.low < 0)[:: 1 if op == "+" else -1]
    rises = result.high > GREATEST and adds and a.bounds.high >= (op == "+")
    falls = result.low < LEAST and takes and a.bounds.low < 0
    if not (rises or falls):
        return operation(cx, op, a.value, b.value)
    if cx.prefers_calls:
        return cx.call("exact_add" if op == "+" else "exact_subtract", a.value, b.value, pure=True)
    hint = "sum" if op == "+" else "difference"
    if not result.floats and (result.low >= 0 or result.high < 0):
        total = computed(cx, hint, operation(cx, op, a.value, b.value))
        return _unwrap(cx, total, compare(total, "<" if rises else ">=", 0))
    if _has_one_sign(b.bounds):
        left = in_register(cx, a.value, "left")
        total = computed(cx, hint, operation(cx, op, left, b.value))
        return _unwrap(cx, total, compare(total, "<" if rises else ">", left))
    left, right = both_in_registers(cx, a, b)
    total = computed(cx, hint, operation(cx, op, left, right))
    if op == "+" and _has_one_sign(a.bounds):
        return _unwrap(cx, total, compare(total, "<" if rises else ">", right))
    up, down = (compare(right, each, 0) for each in ("><" if op == "+" else "<>"))
    below, above = compare(total, "<", left), compare(total, ">", left)
    if rises and falls:
        # The half that a positive `right` fails comes first.
        halves = [joined("or", below, down), joined("or", above, up)][:: 1 if op == "+" else -1]
        return _unwrap(cx, total, joined("and", *halves))
    return _unwrap(cx, total, joined("and", below, up) if rises else joined("and", above, down))


def _has_one_sign(bounds: Bounds) -> bool:
    return not bounds.floats and (bounds.low >= 0 or bounds.high <= 0)


def _unwrap(cx: Lowering, total: lua.Var, has_wrapped: lua.Expr) -> lua.Expr:
    return mend(cx, total, has_wrapped, cx.call("unwrapped", total, pure=True))


def multiply(cx: Lowering, a: Operand, b: Operand, result: Bounds, *modulus: lua.Expr) -> lua.Expr:
    """A product that wraps does not give one factor back when it is divided by the other.

    With a `modulus`, the product's remainder will do.
    """
    helper = "multiply_modulo" if modulus else "exact_multiply"
    if result.is_small or a.bounds.within(0, 1) or b.bounds.within(0, 1):
        return operation(cx, "*", a.value, b.value)
    if cx.prefers_calls:
        return cx.call(helper, a.value, b.value, *modulus, pure=True)
    for factor, other in ((a, b), (b, a)):
        if (
            factor.bounds == Bounds(2, 2)
            and type(factor.value) is lua.Literal
            and _has_one_sign(other.bounds)
        ):
            other = other._replace(value=in_register(cx, other.value, "half"))
            return add(cx, "+", other, other, result)
    left, right = both_in_registers(cx, a, b)
    product = computed(cx, "product", operation(cx, "*", left, right))
    other, divisor = sorted((Operand(left, a.bounds), Operand(right, b.bounds)), key=_merit_as_divisor)
    if result.floats:
        is_wrong = compare(lua.Binary("/", product, divisor.value), "~=", other.value)
    else:
        quotient = lua.Binary("//", product, divisor.value)
        cx.safe_divisions.add(quotient)
        # Only the least integer divided by -1 wraps too.
        wraps_too = divisor.bounds.holds(-1) and other.bounds.low <= LEAST and left is not right
        is_wrong = joined(
            "and",
            compare(divisor.value, "~=", 0) if divisor.bounds.holds(0) else None,
            joined(
                "or",
                compare(quotient, "~=", other.value),
                compare(divisor.value, "==", -1) if wraps_too else None,
            ),
        )
    return mend(cx, product, is_wrong, cx.call(helper, left, right, *modulus, pure=True))


def _merit_as_divisor(operand: Operand) -> tuple[int, float]:
    return -operand.bounds.holds(0) - operand.bounds.holds(-1), -operand.bounds.magnitude


def negate(cx: Lowering, a: Operand) -> lua.Expr:
    if a.bounds.low > LEAST:
        return lua.Unary("-", a.value)
    if cx.prefers_calls or type(a.value) is lua.Literal:
        return cx.call("exact_negate", a.value, pure=True)
    value = in_register(cx, a.value, "value")
    negated = computed(cx, "negated", lua.Unary("-", value))
    is_wrong = joined("and", compare(negated, "==", value), compare(negated, "<", 0))
    return mend(cx, negated, is_wrong, cx.call("unwrapped", negated, pure=True))


def absolute(cx: Lowering, a: Operand) -> lua.Expr:
    if a.bounds.within(LEAST + 1, GREATEST):
        return cx.call("math.abs", a.value, pure=True)
    if a.bounds.floats or cx.prefers_calls:
        return cx.call("exact_abs", a.value, pure=True)
    size = cx.mended if a.value is cx.mended and cx.mended else computed(cx, "size", a.value)
    with cx.block() as flip:
        cx.set(size, lua.Unary("-", size))
        if a.bounds.low <= LEAST:
            _unwrap(cx, size, compare(size, "<", 0))
    cx.emit(lua.If(compare(size, "<", 0), flip))
    cx.mended = None
    return size
