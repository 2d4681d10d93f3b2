"""Patterns are compared by what they match, and by the answers for the nodes in them."""

import pytest

from models import check, onnx_model
from opmatrix.diff.run import compare
from support import backend

OPERATORS = "Sigmoid: {how: fused}, Mul: supported, Abs: supported, Sub: supported"
RANK = "require: {input.0.rank: 4}"
SWISH = "swish: {nodes: [Sigmoid, Mul]}"
MODEL = onnx_model("float[2, 3] x", "s = Sigmoid(x) m = Mul(x, s) y = Abs(m)")


def spec(*patterns, operators=OPERATORS):
    listed = f"operators: {{ai.onnx: {{{operators}}}}}"
    return backend(f"devices: [A, B]\npatterns: {{{', '.join(patterns)}}}\n{listed}\n")


def swish(first="", second="", operator="Mul"):
    return f"swish: {{nodes: [{{operator: Sigmoid, {first}}}, {{operator: {operator}, {second}}}]}}"


def found(old, new):
    return [(change.kind, change.loss) for change in compare(old, new).changes]


def assert_lost(old, new, words):
    assert check(MODEL, old, "A").verdict == "runs"
    assert check(MODEL, new, "A").verdict != "runs"
    (change,) = compare(old, new).changes
    assert change.loss
    assert words in change.message


@pytest.mark.parametrize(("scope", "words"), [("devices: [B]", "on A"), ("versions: 18+", "1-17")])
def test_a_limit_that_loses_its_scope_is_a_loss(scope, words):
    old = spec(swish(f"limits: [{{{RANK}, {scope}}}]"))
    new = spec(swish(f"limits: [{{{RANK}}}]"))
    assert_lost(old, new, words)
    assert found(new, old) == [("limit-removed", False)]


def test_a_longer_pattern_with_a_limit_is_a_loss():
    longer = f"long: {{nodes: [Sigmoid, Mul, {{operator: Abs, limits: [{{{RANK}}}]}}]}}"
    assert_lost(spec(SWISH), spec(SWISH, longer), "It can take nodes from `swish`.")


def test_a_pattern_is_a_loss_only_if_it_is_tried_before_one_with_an_operator_in_common():
    rival = "rival: {nodes: [Mul, Abs]}"
    assert_lost(spec(SWISH), spec(rival, SWISH), "Pattern gained, a possible loss")
    assert found(spec(SWISH), spec(SWISH, rival)) == [("pattern-gained", False)]
    assert found(spec(SWISH), spec("far: {nodes: [Sub, Abs]}", SWISH)) == [
        ("pattern-gained", False)
    ]


def test_a_pattern_that_brings_a_limit_is_a_possible_loss():
    limited = f"far: {{nodes: [Sub, {{operator: Abs, limits: [{{{RANK}}}]}}]}}"
    assert found(spec(SWISH), spec(SWISH, limited)) == [("pattern-gained", True)]


def test_the_order_counts_between_rivals_of_one_length():
    rival = "rival: {nodes: [Mul, Abs]}"
    assert_lost(spec(SWISH, rival), spec(rival, SWISH), "`rival` can now take nodes from `swish`")
    for other in ("far: {nodes: [Sub, Abs]}", "long: {nodes: [Sigmoid, Mul, Abs]}"):
        assert found(spec(SWISH, other), spec(other, SWISH)) == []


def test_of_two_patterns_that_match_alike_only_the_first_counts():
    limited = swish(f"limits: [{{{RANK}}}]").replace("swish", "limited")
    assert found(spec(SWISH), spec(SWISH, limited)) == []
    assert_lost(spec(SWISH, limited), spec(limited, SWISH), "Limit added for `Sigmoid`")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (SWISH, swish("id: s, inputs: [x]", "inputs: [_, s]")),
        (
            swish("id: s, inputs: [x]", "inputs: [x, s]"),
            swish("id: g, inputs: [a]", "inputs: [g, a]"),
        ),
        (swish("when: {input.0.rank: {max: 3}}"), swish("when: {input.X.rank: {below: 4}}")),
    ],
)
def test_a_pattern_respelled_is_no_change(one, other):
    assert found(spec(one), spec(other)) == found(spec(other), spec(one)) == []


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (swish("id: s", "inputs: [s, _]", "Sub"), swish("id: s", "inputs: [_, s]", "Sub")),
        (swish("", "", "Sub"), swish("id: s", "inputs: [s, _]", "Sub")),
        (SWISH, swish("id: s", "inputs: [s, s]")),
        (swish("when: {input.0.rank: {max: 3}}"), swish("when: {input.0.rank: {max: 4}}")),
    ],
)
def test_a_pattern_that_matches_other_nodes_is_another(one, other):
    expected = [("pattern-lost", True), ("pattern-gained", False)]
    assert found(spec(one), spec(other)) == found(spec(other), spec(one)) == expected


@pytest.mark.parametrize(
    ("waiver", "sigmoid", "kind"),
    [
        ("status", "unsupported", "pattern-lost"),
        ("types", "{types: [float16]}", "types-lost"),
        ("limits", f"{{limits: [{{{RANK}}}]}}", "limit-added"),
    ],
)
def test_a_waiver_withdrawn_is_a_loss(waiver, sigmoid, kind):
    operators = f"Sigmoid: {sigmoid}, Mul: supported, Abs: supported"
    old = spec(swish(f"waives: [{waiver}]"), operators=operators)
    new = spec(SWISH, operators=operators)
    assert set(found(old, new)) == {(kind, True)}
    assert {loss for _, loss in found(new, old)} == {False}


def test_a_change_to_an_operator_is_not_said_again_of_its_pattern():
    limited = OPERATORS.replace("Mul: supported", f"Mul: {{limits: [{{{RANK}}}]}}")
    (change,) = compare(spec(SWISH), spec(SWISH, operators=limited)).changes
    assert (change.operator, change.kind) == ("Mul", "limit-added")


def test_a_function_body_does_not_help_a_node_in_a_pattern():
    def expanding(swish):
        operators = f"{swish} HardSigmoid: supported, Mul: supported, Abs: {{how: fused}}"
        top = "opsets: {ai.onnx: {functions: expand}}\npatterns: {p: {nodes: [HardSwish, Abs]}}"
        return backend(f"{top}\noperators: {{ai.onnx: {{{operators}}}}}\n")

    changes = found(expanding("HardSwish: supported,"), expanding(""))
    assert changes == [("pattern-lost", True), ("how-changed", False)]


def test_a_pattern_whose_condition_is_narrowed_or_widened_is_another_pattern():
    wide, narrow = (spec(swish(f"when: {{input.0.rank: {ranks}}}")) for ranks in ("[2, 4]", "4"))
    assert check(MODEL, wide, "A").verdict == "runs"
    assert check(MODEL, narrow, "A").verdict == "blocked"
    assert ("pattern-lost", True) in found(wide, narrow)
    assert ("pattern-gained", False) in found(narrow, wide)


def test_respelling_a_condition_on_what_older_versions_lack_is_no_change():
    pooled = "p: {nodes: [{operator: MaxPool, when: {attr.ceil_mode: %s}}, Abs]}"
    one, other = (spec(pooled % test) for test in ("{max: 0}", "{below: 1}"))
    assert found(one, other) == []
