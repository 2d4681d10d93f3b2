"""Limits on constants that are too large to copy, or that only repeat a value."""

import math
import tracemalloc

import numpy
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from limits.test_evaluate import facts, limit, said
from opmatrix.graph.model import Quantisation, Tensor
from opmatrix.limits.bulk import Bulk
from opmatrix.limits.evaluate import limit_holds
from opmatrix.limits.findings import values_found
from opmatrix.limits.steps import computed

SIDE = 10**5
COUNT = SIDE * SIDE


def constant(array, **more):
    return Tensor("c", None, array.shape, constant=True, read=lambda: array, **more)


def filled(value, dtype="int64"):
    return constant(numpy.broadcast_to(numpy.array(value, dtype), (SIDE, SIDE)))


def holds(clause, *inputs):
    """The answer, which must come without a copy of the tensors."""
    rule = limit(f"require: {{{clause}}}")
    tracemalloc.start()
    try:
        kept = limit_holds(rule, facts(*inputs))
        said(values_found(rule, facts(*inputs)))
        assert tracemalloc.get_traced_memory()[1] < 10**7
    finally:
        tracemalloc.stop()
    return kept


@pytest.mark.parametrize("dtype", ["int8", "int64", "float32"])
@pytest.mark.parametrize(
    ("clause", "kept"),
    [
        ("value: {max: 3}", True),
        ("value: {max: 2}", False),
        ("value: {every: 3}", True),
        ("value: {some: {multiple_of: 2}}", False),
        ("value: {not: {power_of: 2}}", True),
        ("value: [[3, 3]]", False),
        ("value: {same_as: input.1.value}", True),
        ("value: {same_as: input.2.value}", False),
        ("value: {below: input.2.value}", True),
        ("value: {some: {above: input.2.value}}", False),
        ("value.-1: 3", True),
        (f"value.length: {COUNT}", True),
        (f"value.sum: {3 * COUNT}", True),
        ("value.sum: {max: 100}", False),
        (f"value.first_half.sum: {3 * COUNT // 2}", True),
        (f"value.from_7.length: {COUNT - 7}", True),
        ("value.second_half.from_1: 3", True),
        ("value.sorted.0: 3", True),
        ("value.distinct: [[3]]", True),
        ("value.as_written: 3", True),
        (f"value.abs_sum_1: {3 * SIDE}", True),
        (f"value.abs_sum_0.sum: {3 * COUNT}", True),
        ("value.product: {max: 100}", None),
    ],
)
def test_ten_billion_threes(clause, kept, dtype):
    assert holds(f"input.0.{clause}", filled(3, dtype), filled(3, dtype), filled(4, dtype)) is kept


@pytest.mark.parametrize(("value", "product"), [(0, 0), (1, 1), (-1, 1), (0.5, 0)])
def test_a_product_that_stays_small(value, product):
    assert holds(f"input.0.value.product: {product}", filled(value, type(value)))


def test_a_type_that_numpy_knows_only_as_an_extension():
    bfloat16 = pytest.importorskip("ml_dtypes").bfloat16
    assert holds("input.0.value: 1.5", filled(1.5, bfloat16))
    assert holds("input.0.value: a", filled(b"a", object)) is None


def test_quantities():
    threes = Bulk(filled(3).read())
    assert computed("sum", [threes, 1]) == 3 * COUNT + 1
    assert computed("pick", [threes, -1]) == 3
    assert computed("difference", [threes, 1]).value == "unknown"


def test_repeated_slices_with_a_zero_point_each():
    array = numpy.broadcast_to(numpy.int8(3), (2, COUNT))
    weights = constant(array, quantisation=Quantisation((1.0, 1.0), (1, 3), 0))
    assert holds(f"input.0.value.abs_sum_0: [[{2 * COUNT}, 0]]", weights)


def test_nan_hides_no_other_value():
    array = numpy.array([math.nan, *range(2000)], "float32")
    assert holds("input.0.value: {some: {max: 0}}", constant(array))
    assert holds("input.0.value: {max: 2000}", constant(array)) is False


def test_the_sum_of_whole_numbers_does_not_wrap():
    assert Bulk(numpy.full(2048, 2**62, "int64")).total() == 2**73


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.tuples(*[st.booleans()] * 3), st.integers(0, 1100), st.integers(2200, 13 * 14 * 15))
def test_any_part_of_any_view_agrees_with_a_copy(repeated, start, stop):
    shape = (13, 14, 15)
    stored = [1 if repeats else size for repeats, size in zip(repeated, shape, strict=True)]
    array = numpy.broadcast_to(numpy.random.default_rng(start).integers(-999, 999, stored), shape)
    part, copy = Bulk(array)[start:stop], array.ravel().tolist()[start:stop]
    assert list(part) == copy
    assert (part[0], part[-1], part.total()) == (copy[0], copy[-1], sum(copy))
    assert set(part.extremes()) == {min(copy), max(copy)}
    assert list(part.distinct()) == list(dict.fromkeys(copy))
    assert list(part.ascending()) == sorted(copy)
