"""What the documents say beside a status."""

import json

import pytest

from opmatrix import render_spec
from render.pages import Page
from support import backend

DEVICES = "through: 21\ndevices: [A, B]"
CLOSED = f"{DEVICES}\nunlisted: unsupported"
EXPANDS = "devices: [A, B]\nopsets: {ai.onnx: {through: 21, functions: expand}}"
EXEMPT = "It only declares a constant, an input or an output, so a model check lets it pass."


def pattern(waives):
    return f"{DEVICES}\npatterns: {{p: {{nodes: [{{operator: Cos, waives: {waives}}}, Sin]}}}}"


def spec_with(entry, head):
    return backend(f"{head}\noperators: {{ai.onnx: {{{entry}, Sin: supported}}}}")


# fmt: off
CASES = [
    ("Cos: {versions: 9-12}", DEVICES, "supported", []),
    ("Cos: unsupported", DEVICES, "unsupported", []),
    ("Cos: {devices: [A]}", CLOSED, "limited", ["Runs only on A."]),
    ("Cos: {devices: [A]}", DEVICES, "limited", ["Listed only for A."]),
    ("Cos: [{devices: [A]}, {devices: [B], status: planned}]", DEVICES, "limited",
        ["Runs only on A.", "Planned on B."]),
    ("Cos: [{versions: 7-12, devices: [A]}, {versions: 13+, devices: [B]}]", CLOSED, "limited",
        ["Not supported in opsets 7-12 on B.", "Not supported from opset 13 on A."]),
    ("Cos: {status: unsupported, versions: 7-12}", DEVICES, "unsupported",
        ["Not supported in opsets 7-12.", "Not listed from opset 13."]),
    ("Cos: {status: unsupported, versions: 7-12}", CLOSED, "unsupported", []),
    ("Cos: {status: unsupported, devices: [B]}", DEVICES, "unsupported",
        ["Not listed on A.", "Not supported on B."]),
    ("Cos: [{versions: 7-12, how: folded}, {versions: 13+}]", DEVICES, "supported",
        ["Removed at import in opsets 7-12."]),
    ("Cos: {how: fused}", pattern("[]"), "limited", ["Runs only inside the `p` pattern."]),
    ("Cos: unsupported", pattern("[]"), "unsupported", []),
    ("Cos: unsupported", pattern("[status]"), "limited", ["Runs only inside the `p` pattern."]),
    ("HardSwish: {devices: [A]}", EXPANDS, "limited",
        ["On B, it runs where its function body does."]),
    ("Constant: supported", DEVICES, "supported", []),
    ("Constant: unsupported", DEVICES, "unsupported", [EXEMPT]),
    ("Constant: unsupported", "folds_constants: false", "unsupported", []),
    ("Gelu: supported", "through: 19", "supported",
        ["Listed only for opsets or devices that are not covered here."]),
]
# fmt: on


@pytest.mark.parametrize(("entry", "head", "status", "remarks"), CASES)
def test_the_remarks_tell_what_the_status_leaves_out(entry, head, status, remarks):
    data = json.loads(render_spec(spec_with(entry, head), "json"))
    operator = data["operators"]["ai.onnx"][entry.partition(":")[0]]
    assert (operator["status"], operator["remarks"]) == (status, remarks)


def test_types_are_not_claimed_for_other_mixes_of_version_and_device():
    entry = """Cos: [
        {versions: 7-12, devices: [A], types: [float32]}, {versions: 13+, devices: [A]},
        {versions: 13+, devices: [B], types: [float32]}]"""
    [row, _] = Page(render_spec(spec_with(entry, DEVICES), "support-table")).rows()
    lines = ["float32 (7-12; A)", "float32 (13+; B)", "types not stated (13+; A)"]
    assert row["Types"].splitlines() == lines


@pytest.mark.parametrize("template", ["support-table", "layer-table", "version-table", "json"])
def test_a_waiver_has_its_sentence(template):
    text = render_spec(spec_with("Cos: supported", pattern("[types, status]")), template)
    assert "Here `Cos` is not bound by its own status or its own types." in text


def test_an_unlisted_operator_that_a_pattern_runs_is_not_said_not_to_run():
    spec = spec_with("Tan: supported", pattern("[status]") + "\nunlisted: unsupported")
    data = json.loads(render_spec(spec, "json"))
    [waiver] = data["patterns"]["p"]["waivers"]
    assert (waiver["position"], waiver["waives"]) == (0, ["status"])
    text = render_spec(spec, "support-table")
    assert "run inside a fused pattern:\n\nCos\n" in text
    assert " Cos," not in text.partition("they do not run")[2]


def test_an_index_gives_the_status_in_its_own_opset():
    spec = spec_with("Cos: {versions: 7-12}", EXPANDS)
    rows = {row["Operator"]: row["Status"] for row in Page(render_spec(spec, "opset-index")).rows()}
    assert [rows[name] for name in ("Sin", "Cos", "HardSwish", "Constant")] == [
        "Supported",
        "Not listed",
        "By its function body",
        "Exempt",
    ]
