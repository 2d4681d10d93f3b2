"""Two specs are compared by meaning, and each change knows whether it is a loss."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opmatrix.diff.run import compare
from support import backend


def spec(conv="supported", top="", opset="{}"):
    listed = f"Abs: supported, Conv: {conv}" if conv else "Abs: supported"
    return backend(f"{top}\nopsets: {{ai.onnx: {opset}}}\noperators: {{ai.onnx: {{{listed}}}}}\n")


def limits(*written):
    return f"{{limits: [{', '.join(f'{{{limit}}}' for limit in written)}]}}"


def group(test):
    return limits(f"require: {{attr.group: {test}}}")


def found(old, new):
    return [(change.kind, change.loss) for change in compare(old, new).changes]


RANK, GROUP = "require: {input.0.rank: 4}", "require: {attr.group: 1}"
SAME = [
    ("supported", "{status: supported, notes: [Fast.]}"),
    ("supported", "{versions: 1+}"),
    ("{versions: '1-10, 11+'}", "[{versions: 11+}, {versions: 1-10}]"),
    ("{types: [FP32, half]}", "{types: {T: [float16, tensor(float)]}}"),
    (limits(RANK), limits("require: {input.X.rank: [4]}")),
    (limits(RANK, GROUP), limits("require: {attr.group: 1, input.0.rank: 4}")),
    (group("{not: 2}"), limits("forbid: {attr.group: 2}")),
    (group("{max: 3}"), group("{below: 4}")),
    (group("[1, 2, 3]"), group("{min: 1, max: 3}")),
    (limits("require: {attr.auto_pad: VALID}"), limits("require: {attr.auto_pad: valid}")),
    (limits("text: Small only."), limits("text: small  only")),
    (limits(f"{GROUP}, versions: 11+"), f"[{{versions: 1-10}}, {{versions: 11+, {group(1)[1:]}]"),
]
# The wider spec, the narrower one, the kind of the loss, and the kind of the gain on the way back.
NARROWED = [
    ("supported", "", "operator-lost", "operator-gained"),
    ("supported", "unsupported", "operator-lost", "operator-gained"),
    ("supported", "{versions: 11+}", "versions-lost", "versions-gained"),
    ("{types: [float32, float16]}", "{types: [float32]}", "types-lost", "types-gained"),
    ("supported", group(1), "limit-added", "limit-removed"),
    ("supported", limits("text: Small."), "limit-added", "limit-removed"),
    (group("[1, 2]"), group(1), "limit-tightened", "limit-loosened"),
    (group("{max: 8}"), group("{max: 4}"), "limit-tightened", "limit-loosened"),
    (group("{multiple_of: 2}"), group("{multiple_of: 4}"), "limit-tightened", "limit-loosened"),
    (limits(f"{GROUP}, when: {{input.0.rank: 5}}"), group(1), "limit-tightened", "limit-loosened"),
    (limits(f"{GROUP}, versions: 11+"), group(1), "limit-added", "limit-removed"),
]


@pytest.mark.parametrize(("one", "other"), SAME)
def test_spelling_is_no_change(one, other):
    assert found(spec(one), spec(other)) == found(spec(other), spec(one)) == []


@pytest.mark.parametrize(("wide", "narrow", "loss", "gain"), NARROWED)
def test_losses_and_gains(wide, narrow, loss, gain):
    assert found(spec(wide), spec(narrow)) == [(loss, True)]
    assert found(spec(narrow), spec(wide)) == [(gain, False)]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (group(1), group(2), ("limit-changed", True)),
        (group(1), limits(f"{GROUP}, effect: wrong-result"), ("limit-changed", False)),
        ("supported", limits(f"{GROUP}, effect: slow"), ("limit-added", False)),
        ("unsupported", "planned", ("status", False)),
    ],
)
def test_other_changes(old, new, expected):
    assert found(spec(old), spec(new)) == [expected]


STATIC = "limits: [{{require: {{input.*.static: true}}{}}}]"
TWO = {"top": "devices: [A, B]"}


@pytest.mark.parametrize(
    ("wide", "narrow", "kind", "words"),
    [
        (TWO, {"top": "devices: [A]"}, "device-lost", "B"),
        (TWO, {**TWO, "conv": "{devices: [A]}"}, "devices-lost", "on B"),
        ({"opset": "{through: 19}"}, {"opset": "{through: 17}"}, "opsets-lost", "18-19"),
        ({}, {"top": STATIC.format("")}, "limit-added", "every operator"),
        ({}, {"top": STATIC.format(", versions: 13+")}, "limit-added", "13"),
        (
            {"top": STATIC.format(", except: [Abs]")},
            {"top": STATIC.format("")},
            "limit-added",
            "Abs",
        ),
        ({"top": "computes_as: {float16: float32}"}, {}, "type-conversion-lost", "float16"),
    ],
)
def test_backend_wide_changes(wide, narrow, kind, words):
    (change,) = compare(spec(**wide), spec(**narrow)).changes
    assert (change.kind, change.loss) == (kind, True)
    assert words in change.message
    assert [loss for _, loss in found(spec(**narrow), spec(**wide))] == [False]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (
            {"conv": group(1)},
            {"conv": limits("use: g"), "top": f"shared_limits: {{g: {{{GROUP}}}}}"},
        ),
        (
            {"top": STATIC.format(", except: [Abs]")},
            {"top": STATIC.format(", except: [ai.onnx/Abs]")},
        ),
    ],
)
def test_references_are_no_change(one, other):
    assert found(spec(**one), spec(**other)) == []


ENTRIES = st.sampled_from([entry for row in SAME + NARROWED for entry in row[:2]])


@settings(derandomize=True, max_examples=60, deadline=None)
@given(ENTRIES, ENTRIES)
def test_no_diff_with_itself_and_no_change_that_shows_one_way_only(one, other):
    assert found(spec(one), spec(one)) == []
    assert bool(found(spec(one), spec(other))) == bool(found(spec(other), spec(one)))


def swish(gate, data, other):
    first = f"{{operator: Sigmoid, id: {gate}, inputs: [{data}]}}"
    second = f"{{operator: Mul, inputs: [{other}, {gate}]}}"
    return spec(top=f"patterns: {{swish: {{nodes: [{first}, {second}]}}}}")


def test_a_pattern_is_compared_by_its_wiring_and_not_by_the_names_in_it():
    assert found(swish("gate", "x", "x"), swish("g", "data", "data")) == []
    rewired = found(swish("gate", "x", "y"), swish("gate", "x", "x"))
    assert rewired == [("pattern-lost", True), ("pattern-gained", False)]


@pytest.mark.parametrize("new", ["supported", limits("forbid: {input.X.type: float64}")])
def test_no_stated_type_is_not_every_type(new):
    [change] = compare(spec("{types: [float16]}"), spec(new)).changes
    assert (change.kind, change.loss) == ("types-unstated", False)
    assert change.as_json()["message"] == "Types no longer stated."


def test_a_type_that_a_limit_names_is_gained():
    new = spec(limits("require: {input.X.type: [float16, float32]}"))
    [change] = compare(spec("{types: [float16]}"), new).changes
    assert change.message == "Types gained: `float32`."


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("", "fallback: host", ("fallback-changed", False)),
        ("lowering: {shapes: fold}", "", ("lowering-changed", True)),
        ("", "lowering: {compiled: [acme/blob]}", ("lowering-changed", False)),
        ("", "model_types: {inputs: [int8]}", ("model-types-changed", True)),
        ("model_types: {inputs: [int8]}", "", ("model-types-changed", False)),
        ("", "model_types: {inner_only: [bool]}", ("model-types-changed", True)),
        ("model_types: {boundary_only: [uint8]}", "", ("model-types-changed", False)),
    ],
)
def test_changes_to_how_a_whole_model_is_taken(old, new, expected):
    assert found(spec(top=old), spec(top=new)) == [expected]


def test_ir_versions_that_come_and_go():
    old, new = spec(opset="{ir_versions: 3-9}"), spec(opset="{ir_versions: 4-10}")
    assert found(old, new) == [("ir-versions-lost", True), ("ir-versions-gained", False)]
