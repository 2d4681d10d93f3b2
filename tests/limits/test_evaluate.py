"""Every test and subject of the rule format: kept, broken, and not to be determined."""

import numpy
import pytest

from opmatrix.graph.model import Node, Quantisation, Tensor
from opmatrix.limits import evaluate
from opmatrix.limits.evaluate import limit_holds
from opmatrix.limits.facts import Facts
from opmatrix.limits.findings import facts_missing, values_found
from opmatrix.limits.prose.findings import describe_findings
from opmatrix.limits.values import DataType
from support import backend

DERIVED = """
    product: {product: [attr.a, 2]}
    sum: {sum: [attr.a, 2]}
    difference: {difference: [attr.a, 2]}
    ratio: {ratio: [6, attr.a]}
    pick: {pick: [attr.a, 1]}
    nested: {sum: [derived.product, 1]}
"""


def limit(text):
    derived = "derived:" + DERIVED.rstrip().replace("\n    ", "\n  ")
    return (
        backend(
            f"opsets: {{com.acme: {{custom: true}}}}\nvalues: {{SIZES: [2, 4]}}\n{derived}\n"
            f"operators: {{com.acme: {{Op: {{limits: [{{{text}}}]}}}}}}"
        )
        .distinct_limits()
        .pop()
    )


def facts(*inputs, outputs=(), **attributes):
    return Facts(Node("n", "com.acme", "Op", 1, inputs, outputs, attributes), None)


def said(findings):
    return describe_findings(findings, None).source


def shaped(*shape, varying=()):
    return Tensor("t", "float32", shape, frozenset(varying))


def holding(values):
    array = numpy.array(values)
    return Tensor("t", array.dtype.name, array.shape, constant=True, read=lambda: array)


def quantised(scales=(0.5,), zero_points=(0,)):
    return Tensor("t", "int8", (2,), quantisation=Quantisation(scales, zero_points))


OPAQUE = Tensor("t", constant=None)


@pytest.mark.parametrize(
    ("subject", "test", "passes", "fails"),
    [
        ("attr.a", "2", [2, 2.0, (2, 2), ()], [3, (2, 3), "two"]),
        ("attr.a", "[1, 3]", [1, 3, (3, 1)], [2, (1, 2)]),
        ("attr.a", "$SIZES", [2, 4], [3]),
        ("attr.a", "[[1, 2], [3]]", [(1, 2), (3,)], [(2, 1), (1,), (1, 2, 3), ()]),
        ("attr.a", "{min: 2}", [2, 3], [1, (2, 1)]),
        ("attr.a", "{max: 2}", [2, 1], [3]),
        ("attr.a", "{above: 2}", [3], [2]),
        ("attr.a", "{below: 2}", [1], [2]),
        ("attr.a", "{min: 1, max: 3}", [1, 3, (1, 3)], [0, 4, (1, 4)]),
        ("attr.a", "{multiple_of: 4}", [0, 8, -4], [6]),
        ("attr.a", "{power_of: 2}", [1, 2.0, 1 << 40], [0, -2, 0.5, 6, (1 << 40) + 1]),
        ("attr.a", "{not: [1, 2]}", [3, (3, 4)], [1, (3, 2)]),
        ("attr.a", "{not: [[1, 2]]}", [(1, 3), (1,)], [(1, 2)]),
        ("attr.a", "{some: 2}", [(1, 2), 2], [(1, 3), ()]),
        ("attr.a", "{some: {min: 2, max: 3}}", [(1, 2)], [(1, 4)]),
        ("attr.a", "{every: {min: 2}}", [(2, 3), ()], [(1, 2)]),
        ("attr.a", "{not: {every: 1}}", [(1, 2)], [(1, 1)]),
        ("attr.a", "{same_as: attr.b}", [(2, 3)], [(3, 2), (2,), (2, 3, 4)]),
        ("attr.a", "{same_as: attr.b.0}", [2, (2, 2)], [3, (2, 3)]),
        ("attr.a", "{min: attr.b}", [(2, 3), (3, 3)], [(3, 2)]),
        ("attr.a", "{multiple_of: attr.b.1}", [6], [4]),
        ("attr.a", "Nearest", ["NEAREST", "nearest"], ["linear"]),
        ("attr.a", "NO", ["no"], [False]),
        ("attr.a", "false", [0, False], [1, True]),
        ("attr.a", "1e-5", [float(numpy.float32(1e-5))], [1.001e-5]),
        ("attr.a", "{max: 0.1}", [float(numpy.float32(0.1))], [0.1000001]),
        ("attr.a", "16777217", [16777217], [16777216]),
        ("attr.a.0", "1", [(1, 2), ()], [(2, 1)]),
        ("attr.a.-1", "1", [(2, 1)], [(1, 2)]),
        ("attr.a.from_1", "1", [(2, 1, 1)], [(1, 2, 1)]),
        ("attr.a.first_half", "1", [(1, 1, 2, 2)], [(1, 2, 1, 1)]),
        ("attr.a.second_half", "1", [(2, 2, 1, 1)], [(1, 1, 2, 1)]),
        ("attr.a.length", "2", [(5, 5)], [(2,), 2]),
        ("attr.a.product", "6", [(2, 3)], [(3, 3)]),
        ("attr.a.from_1.sum", "6", [(9, 3, 3)], [(1, 2, 3)]),
        ("derived.product", "12", [6, (2, 3)], [12]),
        ("derived.sum", "7", [5, (2, 3)], [7]),
        ("derived.difference", "1", [3], [1]),
        ("derived.ratio", "1.5", [4], [3, 9]),
        ("derived.pick", "5", [(4, 5)], [(5, 4)]),
        ("derived.nested", "7", [3], [4]),
    ],
)
def test_attribute(subject, test, passes, fails):
    rule = limit(f"require: {{{subject}: {test}}}")
    found = [limit_holds(rule, facts(a=value, b=(2, 3))) for value in (*passes, *fails, None)]
    assert found == [True] * len(passes) + [False] * len(fails) + [None]


@pytest.mark.parametrize(
    ("facet", "test", "passes", "fails", "unknown"),
    [
        ("type", "FP32", shaped(), holding(1), OPAQUE),
        ("type", "{not: [i64]}", shaped(), holding(1), OPAQUE),
        ("rank", "2", shaped(None, 1), shaped(1), OPAQUE),
        ("shape", "{max: 4}", shaped(4, 1), shaped(None, 5), shaped(None, 4)),
        ("shape", "{some: 4}", shaped(None, 4), shaped(1, 5), shaped(None, 5)),
        ("shape", "[[1, 2]]", shaped(1, 2), shaped(None, 3), shaped(None, 2)),
        ("shape.-1", "2", shaped(None, 2), shaped(2, 1), shaped(2, None)),
        ("shape.product", "6", shaped(2, 3), shaped(6, 2), shaped(6, None)),
        ("static", "true", shaped(1), shaped(None, varying=[0]), shaped(None)),
        ("shape.1.static", "true", shaped(None, 1), shaped(1, None, varying=[1]), OPAQUE),
        ("constant", "true", holding(1), shaped(), OPAQUE),
        ("value", "{min: 0}", holding([[0, 1]]), holding([0, -1]), shaped(2)),
        ("value", "[[1, 2]]", holding([1, 2]), holding([2, 1]), OPAQUE),
        ("value", "{max: 4999}", holding(range(5000)), holding(range(5001)), OPAQUE),
        ("value", "{not: 7}", holding(range(0, 9000, 2)), holding(range(5000)), OPAQUE),
        ("value", "{some: 7}", holding(range(5000)), holding(range(0, 9000, 2)), OPAQUE),
        ("value.1", "2", holding([1, 2]), holding([2, 1]), OPAQUE),
        ("value.length", "2", shaped(2), holding([2]), shaped(None)),
        ("value.abs_sum_0", "{max: 4}", holding([[1, -3]] * 2), holding([[2, -3]]), shaped(1, 2)),
        ("quantized", "true", quantised(), shaped(), None),
        ("per_axis", "false", quantised(), quantised((1.0, 2.0)), None),
        ("scale", "0.5", quantised(), quantised((0.5, 2.0)), None),
        ("zero_point", "0", quantised(), quantised(zero_points=(3,)), None),
    ],
)
@pytest.mark.parametrize("tensors", ["input.0", "output.0", "input.*"])
def test_tensor(tensors, facet, test, passes, fails, unknown):
    rule = limit(f"require: {{{tensors}.{facet}: {test}}}")

    def on(tensor):
        return facts(outputs=(tensor,)) if tensors == "output.0" else facts(tensor)

    assert limit_holds(rule, on(passes)) is True
    assert limit_holds(rule, on(fails)) is False
    assert limit_holds(rule, on(None)) is True
    assert values_found(rule, on(fails))
    if unknown:
        assert limit_holds(rule, on(unknown)) is None
        assert said(facts_missing(rule, on(unknown))).endswith("not known")


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("require: {attr.a: 1, attr.b: 1}", "TF? FFF ?F?"),
        ("forbid: {attr.a: 1, attr.b: 1}", "FT? TTT ?T?"),
        ("require: {any: [{attr.a: 1}, {attr.b: 1}]}", "TTT TF? T??"),
        ("require: {all: [{attr.a: 1}, {attr.b: 1}]}", "TF? FFF ?F?"),
        ("when: {attr.a: 1}, require: {attr.b: 1}", "TF? TTT T??"),
        ("when: {attr.a: 1}, text: Beware.", "??? TTT ???"),
    ],
)
def test_three_valued_logic(text, table):
    """A row for each of `a` true, false and unknown; a column likewise for `b`."""
    rule, marks = limit(text), {True: "T", False: "F", None: "?"}
    rows = (
        "".join(marks[limit_holds(rule, facts(a=a, b=b))] for b in (1, 0, None))
        for a in (1, 0, None)
    )
    assert " ".join(rows) == table


@pytest.mark.parametrize(
    ("text", "inputs", "kept"),
    [
        ("require: {input.1.rank: 9}", [shaped()], True),
        ("forbid: {input.1.rank: {not: 9}}", [shaped(), None], True),
        ("when: {input.1.rank: {not: 9}}, text: Beware.", [shaped()], True),
        ("require: {input.0.rank: {same_as: input.1.rank}}", [shaped()], True),
        ("require: {input.1.present: true}", [shaped(), None], False),
        ("require: {input.1.present: true}", [shaped(), OPAQUE], True),
        ("forbid: {input.1.present: false}", [shaped()], False),
        ("require: {attr.a.present: true}", [], False),
        ("require: {attr.b.present: true}", [], True),
        ("require: {input.count: 2}", [shaped(), None, shaped()], True),
        ("require: {input.count: 2}", [shaped(), None], False),
        ("require: {output.count: 1}", [shaped()], False),
        ("require: {input.*.rank: 1}", [shaped(1), shaped(1, 1)], False),
        ("require: {input.*.rank: 1}", [shaped(1), OPAQUE], None),
        ("require: {input.*.rank: 1}", [OPAQUE, shaped()], False),
        ("require: {input.*.shape: {same_as: input.0.shape}}", [shaped(2), shaped(2)], True),
        ("require: {input.*.shape: {same_as: input.0.shape}}", [shaped(2), shaped(2, 2)], False),
        ("forbid: {input.*.rank: {some: 1}}", [shaped(), shaped(1)], False),
        ("forbid: {input.*.rank: {every: 1}}", [shaped(), shaped(1)], True),
        ("forbid: {input.*.rank: {every: 1}}", [shaped(1), shaped(1)], False),
        ("forbid: {input.*.shape: {some: 2}}", [shaped(1), shaped(1, 2)], False),
        ("forbid: {attr.b: 1}", [], None),
        ("require: {input.0.scale: 1}", [shaped()], True),
    ],
)
def test_absent_things_and_many_values(text, inputs, kept):
    assert limit_holds(limit(text), facts(*inputs, b=(1, 2))) is kept


def test_the_culprit_among_many_inputs_is_named():
    rule = limit("require: {input.*.rank: 1}")
    found = said(values_found(rule, facts(shaped(1), shaped(1, 1, 1))))
    assert found.endswith("is 3")
    assert ";" not in found


def test_weights_too_small_to_reach_a_bound_are_not_read():
    weights = Tensor("t", "int8", (4, 10), constant=True, read=pytest.fail)
    assert (
        limit_holds(limit("require: {input.0.value.abs_sum_0: {max: 1280}}"), facts(weights))
        is True
    )


@pytest.mark.parametrize(
    ("test", "value", "passes"),
    [
        ("[1, 2]", 2, True),
        ("Nearest", "NEAREST", True),
        ("FP32", DataType("float32"), True),
        ("{min: 1, max: 4}", 5, False),
        ("{not: {multiple_of: 2}}", 3, True),
        ("{max: 2}", (1, 3), False),
        ("{some: 3}", (1, 3), True),
        ("[[1, 3]]", (1, 3), True),
        ("{max: attr.b}", 1, None),
        ("{not: {same_as: attr.b}}", 1, None),
        ("{min: 2, max: attr.b}", 1, False),
    ],
)
def test_one_test_on_one_value(test, value, passes):
    [clause] = limit(f"require: {{attr.a: {test}}}").condition
    assert evaluate.test_holds(clause.test, value) is passes
