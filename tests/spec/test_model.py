"""What the keys of the format mean once a spec is resolved."""

import pytest

from opmatrix import lint_specs
from opmatrix.spec.lookup import lookup_of
from opmatrix.spec.summary import summary_of
from support import DEMO, backend


def onnx(entries, head=""):
    return backend(f"{head}\noperators: {{ai.onnx: {{{entries}}}}}").opsets["ai.onnx"]


def test_the_demo_spec_is_clean():
    assert lint_specs(DEMO) == []


def test_the_demo_spec_of_the_design_is_clean(shared):
    assert lint_specs(shared / "demo-npu.yaml") == []


def test_defaults():
    coverage = onnx("Conv: {limits: [text: a]}")
    [entry] = coverage.operators["Conv"].entries
    assert (coverage.matching, coverage.unlisted) == ("opset", "unknown")
    assert (entry.status, entry.how, entry.limits[0].effect) == ("supported", "native", "rejected")


@pytest.mark.parametrize(
    ("entry", "status"),
    [
        ("supported", "supported"),
        ("planned", "planned"),
        ("unsupported", "unsupported"),
        ("{versions: 13+, types: [int8], notes: [a], how: folded}", "supported"),
        ("{devices: [B, A]}", "supported"),
        ("[{devices: [A]}, {devices: [B]}]", "supported"),
        ("[{versions: 1-12, status: unsupported}, {versions: 13+}]", "supported"),
        ("{limits: [limits_of: Cos]}", "supported"),
        ("{limits: [text: a]}", "limited"),
        ("{limits: [use: shared]}", "limited"),
        ("{limits: [limits_of: Sin]}", "limited"),
        ("{devices: [A]}", "limited"),
        ("[{devices: [A]}, {devices: [B], status: planned}]", "limited"),
    ],
)
def test_limited_is_derived(entry, status):
    head = "devices: [A, B]\nlimits: [text: everywhere]\nshared_limits: {shared: {text: a}}"
    entries = f"Abs: {entry}, Cos: {{versions: 7+}}, Sin: {{limits: [text: a]}}"
    spec = backend(f"{head}\noperators: {{ai.onnx: {{{entries}}}}}")
    assert summary_of(spec, "ai.onnx", "Abs").status == status


@pytest.mark.parametrize(
    ("matching", "versions", "opsets"),
    [
        ("opset", "11+", {11, 12, 13, 14}),
        ("kernel", "11+", {11}),
        ("opset", "13", {13}),
        ("kernel", "13", {13, 14}),
        ("opset", '"9-10, 13+"', {9, 10, 13, 14}),
        ("opset", "[9-10, 12]", {9, 10, 12}),
    ],
)
def test_matching_and_gaps(matching, versions, opsets):
    entry = f"ArgMax: {{versions: {versions}}}"
    lookup = lookup_of(backend(f"matching: {matching}\noperators: {{ai.onnx: {{{entry}}}}}"))
    assert {n for n in range(1, 15) if lookup.answer("ai.onnx", "ArgMax", n, None).runs} == opsets


def test_an_operator_set_overrides_the_top_level_settings():
    spec = backend("""
        through: 12
        matching: kernel
        unlisted: unsupported
        opsets: {ai.onnx: {through: 19, matching: opset, unlisted: unknown}, openvino: {}}
    """)
    assert [(c.through, c.matching, c.unlisted) for c in spec.opsets.values()] == [
        (19, "opset", "unknown"),
        (12, "kernel", "unsupported"),
    ]


def test_limits_of_takes_the_limits_and_nothing_else():
    spec = backend("""
        opsets: {ai.onnx: {}, com.acme: {custom: true}}
        operators:
          ai.onnx:
            Conv: {versions: 11+, types: [float16], how: folded, notes: [a], limits: [text: mine]}
          com.acme:
            Conv: {limits: [text: other]}
            Near: {limits: [limits_of: Conv]}
            Far: {limits: [limits_of: ai.onnx/Conv]}
    """)
    near, far = (spec.opsets["com.acme"].operators[name] for name in ("Near", "Far"))
    [entry] = far.entries
    assert [(x.text, x.versions) for x in (*near.limits, *far.limits)] == [
        ("other", None),
        ("mine", None),
    ]
    assert (entry.versions, entry.types, entry.how, far.remarks.notes) == (None, {}, "native", ())


def test_use_takes_a_list_keeps_the_names_and_can_narrow():
    head = "devices: [A, B]\nshared_limits: {one: {text: a, versions: 1-13}, two: [text: b]}"
    entry = "Abs: {limits: [{use: [one, two], devices: [A], versions: 6+, effect: slow}]}"
    limits = onnx(entry, head).operators["Abs"].limits
    assert [(x.name, str(x.versions), x.devices, x.effect) for x in limits] == [
        ("one", "6-13", ("A",), "slow"),
        ("two", "6+", ("A",), "slow"),
    ]


def test_an_open_range_on_a_limit_means_and_above_even_for_kernels():
    coverage = onnx("ArgMax: {limits: [{text: a, versions: 11+}]}", "matching: kernel")
    [limit] = coverage.operators["ArgMax"].limits
    assert [limit.covers(version) for version in (1, 11, 13)] == [False, True, True]


def test_a_limit_of_one_entry_is_narrowed_to_it():
    coverage = onnx("Add: [{versions: 7-13, limits: [text: a]}, {versions: 14+}]")
    assert [str(limit.versions) for limit in coverage.operators["Add"].limits] == ["7-13"]


def test_except_exempts_an_operator_from_a_shared_limit():
    head = "shared_limits: {s: {text: a, except: [Abs]}}"
    operators = onnx("Abs: {limits: [use: s]}, Cos: {limits: [use: s]}", head).operators
    assert [len(operator.limits) for operator in operators.values()] == [0, 1]


@pytest.mark.parametrize(("name", "variable"), [("Add", "T"), ("Where", "T"), ("Cast", "T1")])
def test_the_principal_type_is_that_of_the_first_input_with_several(name, variable):
    assert onnx("").operator_set.definition(name, 19).principal_variable == variable
