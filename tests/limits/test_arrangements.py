"""The steps that rearrange a list: `sorted`, `distinct` and `as_written`."""

import numpy
import pytest

from opmatrix.graph.model import Node, Tensor
from opmatrix.limits.evaluate import limit_holds
from opmatrix.limits.facts import Facts
from opmatrix.limits.prose.sentences import describe
from opmatrix.limits.subject import SubjectError, parse_subject
from support import backend


def limit_on_sum(clause):
    entry = f"{{limits: [{{require: {{{clause}}}}}]}}"
    spec = backend(f"opsets: {{tflite: {{}}}}\noperators: {{tflite: {{SUM: {entry}}}}}")
    return spec.distinct_limits().pop(), spec.opsets["tflite"].operator_set.definition("SUM", None)


def kept(clause, shape=(2, 3, 4), axes=(0,)):
    limit, definition = limit_on_sum(clause)
    axis = Tensor("axis", "int32", (len(axes),), constant=True, read=lambda: numpy.array(axes))
    node = Node("n", "tflite", "SUM", 1, (Tensor("x", "int8", shape), axis), (), {})
    return limit_holds(limit, Facts(node, definition))


@pytest.mark.parametrize(
    ("shape", "expected"),
    [((9, 2, 3), True), ((3, 9, 2), True), ((2, 3, 4), False), ((None, 9, 2), None)],
)
def test_sorted(shape, expected):
    assert kept("input.0.shape.sorted.-1: 9", shape) is expected


@pytest.mark.parametrize(("axes", "expected"), [((0, 1), True), ((1, 1), False), ((2, -1), False)])
def test_distinct(axes, expected):
    assert kept("input.axis.value.distinct.length: 2", axes=axes) is expected


def test_an_axis_as_written_is_not_counted_from_the_front():
    assert kept("input.axis.value: 0", axes=(-3,)) is True
    assert kept("input.axis.value.as_written: 0", axes=(-3,)) is False
    assert kept("input.axis.value.as_written: -3", axes=(-3,)) is True


@pytest.mark.parametrize(
    ("clause", "sentence"),
    [
        (
            "input.0.shape.sorted.-1: 9",
            "The largest dimension of `input` must be 9.",
        ),
        (
            "input.axis.value.distinct.length: 2",
            "`axis` must have 2 distinct values.",
        ),
        ("input.axis.value.as_written.0: 0", "The first value of `axis` as written must be 0."),
        ("input.0.shape.-4: 1", "The fourth-to-last dimension of `input` must be 1."),
    ],
)
def test_sentences(clause, sentence):
    assert describe(*limit_on_sum(clause)).source == sentence


def test_rearranged_dimensions_cannot_be_asked_whether_they_are_static():
    with pytest.raises(SubjectError, match="cannot follow"):
        parse_subject("input.0.shape.sorted.0.static")
