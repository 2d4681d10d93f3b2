"""A changed limit is a loss unless it is proved to be no tighter."""

import pytest

from opmatrix.diff.proof import search
from opmatrix.diff.run import compare
from support import backend

DERIVED = "derived: {area: {product: [attr.kernel_shape]}, size: {product: [attr.kernel_shape]}}"


def spec(operator, *limits, types=""):
    written = ", ".join(f"{{{limit}}}" for limit in limits)
    entry = f"{operator}: {{versions: 13-17, {types} limits: [{written}]}}"
    return backend(f"{DERIVED}\noperators: {{ai.onnx: {{{entry}}}}}\n")


def found(old, new):
    return [(change.kind, change.loss) for change in compare(old, new).changes]


def need(subject, test):
    return f"require: {{{subject}: {test}}}"


def ban(subject, test):
    return f"forbid: {{{subject}: {test}}}"


STRIDES, GROUP, AXIS, ALPHA = "attr.strides", "attr.group", "attr.axis", "attr.alpha"
ANY = "require: {any: [{attr.group: 1}, {input.X.rank: 4}]}"
SAME = [
    ("Conv", need(STRIDES, "{max: 2}"), ban(STRIDES, "{some: {above: 2}}")),
    ("Conv", need(STRIDES, 1), need(STRIDES, "{every: 1}")),
    ("Conv", ban(STRIDES, "{every: 2}"), need(STRIDES, "{some: {not: 2}}")),
    ("Conv", need(STRIDES, "[[1, 1], [2, 2]]"), need(STRIDES, "[[2, 2], [1, 1]]")),
    ("Conv", need(STRIDES, "{same_as: attr.pads}"), need("attr.pads", "{same_as: attr.strides}")),
    ("Conv", need(GROUP, "[2, 4, 6]"), need(GROUP, "{min: 1, max: 7, multiple_of: 2}")),
    ("Conv", need(GROUP, "[1, 2, 4, 8]"), need(GROUP, "{power_of: 2, max: 15}")),
    ("Conv", need(GROUP, "{max: input.X.rank}"), ban(GROUP, "{above: input.0.rank}")),
    ("Conv", need("input.X.rank", "{max: 2}"), need("input.X.rank", "[0, 1, 2]")),
    ("Conv", need("derived.area", "{below: 10}"), need("derived.size", "{max: 9}")),
    ("Conv", need("input.W.constant", "true"), ban("input.1.constant", "false")),
    (
        "Conv",
        need("attr.auto_pad", "[VALID, NOTSET]"),
        ban("attr.auto_pad", "[SAME_UPPER, SAME_LOWER]"),
    ),
    ("Conv", ANY, "forbid: {attr.group: {not: 1}, input.X.rank: {not: 4}}"),
    ("Conv", ANY, "when: {attr.group: {not: 1}}, require: {input.X.rank: 4}"),
    ("Cast", need("attr.to", 1), need("attr.to", "fp32")),
    ("Conv", need("input.X.rank", 4), need("input.0.shape.length", 4)),
    ("Conv", need("derived.area", "{max: 9}"), need("attr.kernel_shape.product", "{max: 9}")),
]
# The operator, the looser limit, and the tighter one.
TIGHTER = [
    ("Conv", need(STRIDES, "{max: 2}"), need(STRIDES, "[[1, 1], [2, 2]]")),
    # A list of one stride has no element 1: that triggers nothing, but meets no demand either.
    ("Conv", ban("attr.strides.1", 2), need("attr.strides.1", "{not: 2}")),
    # NaN is not above 1, and not at most 1 either.
    ("HardSigmoid", ban(ALPHA, "{above: 1}"), need(ALPHA, "{max: 1}")),
    ("HardSigmoid", need(ALPHA, "{below: 2}"), need(ALPHA, "{max: 1}")),
    ("HardSigmoid", need(ALPHA, "{max: 0.5}"), need(ALPHA, "{below: 0.5}")),
    ("Conv", need(GROUP, "{power_of: 2}"), need(GROUP, "{power_of: 4}")),
    ("Conv", need(GROUP, "{max: input.X.rank}"), need(GROUP, "{below: input.X.rank}")),
    ("Conv", ANY, need(GROUP, 1)),
    ("Softmax", need(AXIS, "[-1, 1]"), need(AXIS, -1)),
    ("Softmax", need(AXIS, "{min: -2}"), need(AXIS, -1)),
    # Weights that cannot be read pass the first if their shape and type cannot add up to it.
    (
        "Conv",
        need("input.W.value.abs_sum_0", "{max: 9}"),
        need("input.W.value.abs_sum_0", "{every: {max: 9}}"),
    ),
]
# Each lets through a node that the other does not.
CROSSED = [
    # The last axis of a 4-dimensional tensor is 3; axis 0 is not the last of a matrix.
    ("Softmax", need(AXIS, -1), need(AXIS, "{max: 1}")),
    ("Softmax", need(AXIS, -1), need(AXIS, 3)),
    # Strides of [1, 2] pass the first only, and an empty list passes the second only.
    ("Conv", ban(STRIDES, "{every: 2}"), ban(STRIDES, "{some: 2}")),
    ("Conv", need(STRIDES, "{some: 1}"), need(STRIDES, "{every: 1}")),
    ("Conv", need(GROUP, "{multiple_of: 2}"), need(GROUP, "{multiple_of: 3}")),
    ("Conv", need(GROUP, "{multiple_of: 2}"), need(GROUP, "{power_of: 2}")),
]


@pytest.mark.parametrize(("operator", "one", "other"), SAME)
def test_another_spelling_is_no_change(operator, one, other):
    first, second = spec(operator, one), spec(operator, other)
    assert found(first, second) == found(second, first) == []


@pytest.mark.parametrize(("operator", "loose", "tight"), TIGHTER)
def test_tightened_and_loosened(operator, loose, tight):
    wide, narrow = spec(operator, loose), spec(operator, tight)
    assert found(wide, narrow) == [("limit-tightened", True)]
    assert found(narrow, wide) == [("limit-loosened", False)]


@pytest.mark.parametrize(("operator", "one", "other"), CROSSED)
def test_a_limit_that_is_neither_is_a_loss_both_ways(operator, one, other):
    first, second = spec(operator, one), spec(operator, other)
    assert found(first, second) == found(second, first) == [("limit-changed", True)]


def test_a_limit_may_follow_from_several():
    old = spec("Conv", "when: {attr.group: 1}, require: {input.X.rank: 4}", need(GROUP, 1))
    new = spec("Conv", need("input.X.rank", 4), need(GROUP, 1))
    assert found(old, new) == found(new, old) == []


def test_what_is_not_proved_is_worded_as_a_possible_loss():
    old = spec("Conv", need(GROUP, "{same_as: input.X.rank}"))
    (change,) = compare(old, spec("Conv", need(GROUP, "{max: input.X.rank}"))).changes
    assert change.loss
    assert change.message.startswith("Limit changed, a possible loss: ")
    (change,) = compare(spec("Conv", need(GROUP, 1)), spec("Conv", need(GROUP, 2))).changes
    assert change.message == "Limit changed: `group` must be 2. Before: `group` must be 1."


def test_a_search_that_gives_up_proves_nothing(monkeypatch):
    monkeypatch.setattr(search, "_MOST_BRANCHES", 1)
    loose = "require: {any: [{attr.group: 1, input.X.rank: 3}, {attr.group: 2, input.X.rank: 4}]}"
    tight = "require: {any: [{attr.group: 1, input.X.rank: 3}, {attr.group: 2, input.X.rank: 5}]}"
    assert compare(spec("Conv", loose), spec("Conv", tight)).has_loss


def test_numbers_that_are_one_float32_are_not_taken_to_differ():
    # An alpha of 0.1 is at most the first number, and is not below the second.
    old = spec("HardSigmoid", need(ALPHA, "{max: 0.1}"))
    assert compare(old, spec("HardSigmoid", need(ALPHA, "{below: 0.1000000001}"))).has_loss


@pytest.mark.parametrize(
    "limit",
    [
        need("input.X.type", "[float32, float16]"),
        need("output.0.type", "[float32, float16]"),
        need("input.*.type", "[float32, float16]"),
        ban("input.W.type", "float64"),
    ],
)
def test_types_restated_as_a_limit_are_no_change(limit):
    as_types, as_limit = spec("Conv", types="types: [float32, float16],"), spec("Conv", limit)
    assert found(as_types, as_limit) == found(as_limit, as_types) == []


def test_a_limit_on_an_optional_input_does_not_restate_types():
    as_types = spec("Conv", types="types: [float32],")
    assert ("types-lost", True) in found(spec("Conv", need("input.B.type", "float32")), as_types)


def test_types_of_a_set_without_type_variables_are_those_of_the_first_data():
    def transposed(entry):
        return backend(f"operators: {{tflite: {{TRANSPOSE_CONV: {entry}}}}}")

    as_types = transposed("{types: [int8]}")
    assert found(transposed("{limits: [{require: {input.2.type: int8}}]}"), as_types) == []
    other = transposed("{limits: [{require: {input.0.type: int8}}]}")
    assert ("types-lost", True) in found(other, as_types)


@pytest.mark.parametrize(
    "written",
    [
        "when: {{attr.group: {number}}}, require: {{input.X.rank: {{max: {most}}}}}",
        "require: {{input.X.shape.{number}: {{max: {most}}}}}",
    ],
)
def test_each_of_400_limits_is_paired_with_its_own(written):
    wide, narrow = (
        spec("Conv", *(written.format(number=number, most=most) for number in range(400)))
        for most in (5, 4)
    )
    assert found(wide, narrow) == [("limit-tightened", True)] * 400
    assert found(narrow, wide) == [("limit-loosened", False)] * 400


def test_a_product_is_not_taken_for_a_sum():
    # A kernel of [1, 9] passes the first only.
    area, total = need("derived.area", "{max: 9}"), need("attr.kernel_shape.sum", "{max: 9}")
    assert compare(spec("Conv", area), spec("Conv", total)).has_loss


def in_every_opset(operator, limit):
    return backend(f"operators: {{ai.onnx: {{{operator}: {{limits: [{{{limit}}}]}}}}}}")


@pytest.mark.parametrize(
    ("operator", "one", "other"),
    [
        ("MaxPool", need("attr.ceil_mode", "{not: 1}"), ban("attr.ceil_mode", 1)),
        ("MaxPool", need("attr.dilations", "{max: 2}"), need("attr.dilations", "{below: 3}")),
        ("MaxPool", need("output.1.present", "false"), need("output.Indices.present", "false")),
        ("Clip", need("input.1.constant", "true"), need("input.min.constant", "true")),
    ],
)
def test_respelling_what_older_versions_lack_is_no_change(operator, one, other):
    first, second = in_every_opset(operator, one), in_every_opset(operator, other)
    assert found(first, second) == found(second, first) == []


def test_a_change_to_what_older_versions_lack_is_said_once():
    old, new = (in_every_opset("MaxPool", need("attr.dilations", f"{{max: {n}}}")) for n in (3, 2))
    assert found(old, new) == [("limit-tightened", True)]


def test_an_attribute_that_a_version_lacks_does_not_get_its_later_default():
    # MaxPool has no `ceil_mode` before opset 10, so neither premise holds there.
    rank = need("input.X.rank", 4)
    either = f"when: {{any: [{{attr.ceil_mode: 0}}, {{attr.ceil_mode: {{not: 0}}}}]}}, {rank}"
    [change] = compare(in_every_opset("MaxPool", either), in_every_opset("MaxPool", rank)).changes
    assert change.loss
    assert "in opsets 1-9" in change.message


def test_a_position_that_meant_another_input_in_an_older_version_is_a_loss():
    # `scales` is the second input of Resize in opset 10, and the third from 11.
    names = ("input.scales.constant", "input.2.constant")
    named, placed = (in_every_opset("Resize", need(name, "true")) for name in names)
    assert compare(placed, named).has_loss
