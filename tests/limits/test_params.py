"""`param.NAME`: one limit on what is an attribute in some versions and an input in others."""

import numpy
import pytest

from models import check, onnx_model, reasons
from opmatrix.diff.run import compare
from opmatrix.limits.subject import SubjectError, parse_subject
from support import backend, diagnostics, write_spec

IMAGE = "float[1,2,8,8] x"
STORED = {
    "last": [-1],
    "zero": [0],
    "one": [1],
    "three": [3],
    "none": numpy.array([], "int64"),
    "parts": [2, 6],
    "pads": [0] * 8,
    "half": numpy.float32(0.5),
}
LAST_AXIS = "require: {param.axes: [[-1]]}"


def body(operator, *limits):
    written = ", ".join(f"{{{limit}}}" for limit in limits)
    return f"operators: {{ai.onnx: {{{operator}: {{limits: [{written}]}}}}}}"


def result(call, opset, limit, inputs=IMAGE):
    operator = call.split("(")[0].split("<")[0]
    return check(onnx_model(inputs, f"y = {call}", opset, STORED), backend(body(operator, limit)))


# The same node with an attribute and with an input, a test that it passes, and one that it fails.
# fmt: off
TWINS = [
    ("ReduceMean<axes=[-1]>(x)", 13, "ReduceMean(x, last)", 18, "axes", "[[3]]", "[[2]]"),
    ("ReduceMean<axes=[3]>(x)", 13, "ReduceMean(x, three)", 18, "axes.as_written", "3", "-1"),
    ("ReduceMean(x)", 13, "ReduceMean(x)", 18, "axes", "[[0, 1, 2, 3]]", "[[-1]]"),
    ("ReduceMean(x)", 13, "ReduceMean(x, none)", 18, "axes", "[[0, 1, 2, 3]]", "[[-1]]"),
    ("ReduceMean(x)", 13, "ReduceMean(x)", 18, "axes.length", "4", "0"),
    ("ReduceMean(x)", 13, "ReduceMean(x)", 18, "axes.present", "false", "true"),
    ("ReduceSum<axes=[1]>(x)", 11, "ReduceSum(x, one)", 13, "axes.present", "true", "false"),
    ("Squeeze(x)", 11, "Squeeze(x)", 13, "axes", "[[0]]", "1"),
    ("Unsqueeze<axes=[-1]>(x)", 11, "Unsqueeze(x, last)", 13, "axes", "4", "3"),
    ("Slice<starts=[0],ends=[1]>(x)", 9, "Slice(x, zero, one)", 13, "axes", "0", "{not: 0}"),
    ("Clip<max=0.5>(x)", 10, "Clip(x, , half)", 13, "max", "0.5", "6"),
    ("Clip(x)", 10, "Clip(x)", 13, "max", "{above: 6}", "6"),
    ("Pad<pads=[0,0,0,0,0,0,0,0]>(x)", 10, "Pad(x, pads)", 13, "constant_value", "0", "1"),
    ("Pad<pads=[0,0,0,0,0,0,0,0],value=0.5>(x)", 10, "Pad(x, pads, half)", 13, "value", "0.5", "0"),
    ("TopK<k=3>(x)", 9, "TopK(x, three)", 11, "K", "{max: 3}", "{below: 3}"),
    ("Split<axis=2,split=[2,6]>(x)", 11, "Split<axis=2>(x, parts)", 13, "split", "{min: 2}", "2"),
]
# fmt: on


@pytest.mark.parametrize(("old", "before", "new", "after", "name", "right", "wrong"), TWINS)
def test_the_verdict_is_the_same_in_both_forms(old, before, new, after, name, right, wrong):
    for call, opset in ((old, before), (new, after)):
        assert result(call, opset, f"require: {{param.{name}: {right}}}").verdict == "runs"
        assert result(call, opset, f"require: {{param.{name}: {wrong}}}").verdict == "blocked"


def test_the_reason_is_the_same_in_both_forms():
    old, new = (reasons(result("ReduceMean(x)", opset, LAST_AXIS)) for opset in (13, 18))
    assert "`axes`" in old
    assert old == new


def test_a_reduction_that_does_nothing_has_no_axes():
    call = "ReduceMean<noop_with_empty_axes=1>(x)"
    assert result(call, 18, "require: {param.axes.length: 0}").verdict == "runs"


def test_a_default_that_changed_is_each_versions_own():
    limit, signal = "require: {param.axis: 1}", "float[1,4,8,1] x"
    assert result("DFT(x)", 17, limit, signal).verdict == "runs"
    assert result("DFT(x)", 20, limit, signal).verdict == "blocked"


@pytest.mark.parametrize(
    ("limit", "expected"),
    [(LAST_AXIS, "unknown"), ("require: {param.axes.length: 1}", "blocked")],
)
def test_an_input_given_at_run_time_has_only_a_length(limit, expected):
    assert result("ReduceMean(x, a)", 18, limit, f"{IMAGE}, int64[2] a").verdict == expected


def test_it_is_printed_once(cli, tmp_path):
    path = write_spec(tmp_path / "acme.yaml", body("ReduceMean", LAST_AXIS))
    assert cli("render", path).stdout.count("`axes`") == 1


def test_lint_offers_it_for_a_name_that_some_versions_lack():
    [found] = diagnostics(body("ReduceMean", "require: {attr.axes: [[-1]]}"))
    assert "write param.axes" in found.hint


@pytest.mark.parametrize(
    ("old", "new", "losses"),
    [
        ("param.axes: [1, 2]", "param.axes: 1", {True}),
        ("param.axes.length: 1", "param.axes.length: {max: 2}", {False}),
    ],
)
def test_diff_compares_it(old, new, losses):
    specs = (backend(body("ReduceMean", f"require: {{{test}}}")) for test in (old, new))
    assert {change.loss for change in compare(*specs).changes} == losses


def test_diff_knows_when_writing_it_once_changes_a_verdict():
    def twice(attribute, tensor):
        limits = (
            f"require: {{{attribute}}}, versions: 1-17",
            f"require: {{{tensor}}}, versions: 18+",
        )
        return backend(body("ReduceMean", *limits))

    once = backend(body("ReduceMean", "require: {param.axes.present: true}"))
    assert not compare(twice("attr.axes.present: true", "input.axes.present: true"), once).changes
    # An omitted input passed `require`; an omitted param is all axes.
    once = backend(body("ReduceMean", LAST_AXIS))
    changes = compare(twice("attr.axes: [[-1]]", "input.axes.value: [[-1]]"), once).changes
    assert any(change.loss for change in changes)


@pytest.mark.parametrize("text", ["param.0", "param.*", "param.axes.constant", "param.axes.value"])
def test_what_belongs_to_a_tensor_is_refused(text):
    with pytest.raises(SubjectError):
        parse_subject(text)
