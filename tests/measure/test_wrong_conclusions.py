"""What `measure` must not conclude from a broken runtime, a few operators or old results."""

import shlex
from pathlib import Path

import numpy
import pytest
import yaml

from narrow_compiler import NARROW
from opmatrix import lint_specs, measure_runtime
from opmatrix.core.errors import OpmatrixError
from opmatrix.runtimes.comparison import _difference
from opmatrix.runtimes.registry import ADAPTERS
from support import write_spec
from verifying import compiler, refusing

WHO = {"opset": "ai.onnx", "id": "acme", "release": "1.0", "effort": 0.25}
FLAGS = ("--opset", "ai.onnx", "--id", "acme", "--release", "1.0")


@pytest.fixture(autouse=True)
def _narrow(cli, monkeypatch):
    monkeypatch.setitem(ADAPTERS, "narrow", NARROW)


def measured(*operators, runtime="narrow", **options):
    found = measure_runtime(runtime, operators=operators, **{**WHO, **options})
    return found, yaml.safe_load(found.yaml)


@pytest.mark.parametrize("name", ["DepthToSpace", "Erf"])
def test_the_opsets_that_load_do_not_depend_on_the_operator(name):
    _, spec = measured(name)
    assert spec["opsets"]["ai.onnx"]["accepts"] == "11-19"
    assert "unsupported" not in str(spec["operators"])


@pytest.mark.parametrize("name", ["Add", "Concat"])
def test_a_limit_on_every_input_is_not_put_on_the_first(name):
    _, spec = measured(name, effort=1)
    assert spec["operators"]["ai.onnx"][name]["limits"] == [{"require": {"input.*.static": True}}]


def test_a_runtime_that_runs_nothing_is_broken_and_its_refusals_are_not_kept():
    script = compiler("test -e licence || { echo no licence server; exit 1; }")
    with pytest.raises(OpmatrixError, match="acme-cc ran no probe: no licence server"):
        measured("Neg", runtime=script, output="a.yaml")
    assert not Path("a.yaml").exists()
    Path("licence").touch()
    assert "unsupported" not in measured("Neg", runtime=script)[0].yaml


def test_one_operator_may_be_unsupported():
    _, spec = measured("Neg", runtime=refusing("Neg"))
    assert "unsupported" in str(spec["operators"]["ai.onnx"]["Neg"])


def test_a_time_out_is_no_refusal():
    script = compiler('if grep -q Cosh "$1"; then sleep 9; fi')
    found, spec = measured("Cosh", "Sinh", runtime=script, timeout=0.5, jobs=8)
    assert (list(spec["operators"]["ai.onnx"]), found.timed_out) == (["Sinh"], ["Cosh"])


def test_an_adapters_own_error_is_shown(cli):
    write_spec("a.yaml", "opsets: {ai.onnx: {through: 9}}\noperators: {ai.onnx: {Tan: supported}}")
    assert "KeyError: 'chip'" in cli("verify", "a.yaml", "--runtime", "narrow", status=1).stdout


def test_an_index_must_be_exact_and_a_quantised_value_need_not_be():
    assert _difference([1, 0, 1], numpy.array([0, 1, 2], "int64"))
    assert not _difference([1, 0, 1], numpy.array([0, 1, 2], "int8"))


def test_the_command_in_the_head_renews_the_file(cli):
    compiler('test "$1" = --chip')
    cli("measure", "--runtime", "./acme-cc --chip {}", *FLAGS, "--operator", "Neg", "-o", "a.yaml")
    before = Path("a.yaml").read_text()
    cli(*shlex.split(before.splitlines()[1].replace("THIS_FILE", "a.yaml"))[2:])
    assert Path("a.yaml").read_text() == before
    measured("Neg", runtime="./acme-cc --chip {}", start="a.yaml", output="a.yaml")
    assert Path("a.yaml").read_text().splitlines()[:2] == before.splitlines()[:2]


def test_some_operators_are_not_renewed_under_another_runtimes_name():
    measured("Neg", output="a.yaml")
    with pytest.raises(OpmatrixError, match=r"those of release 1\.0 \(Measured on narrow"):
        measured("Abs", runtime=compiler("true"), output="a.yaml")


VENDOR = """
    opsets: {ai.onnx: {accepts: 11-21}}
    operators: {ai.onnx: {DepthToSpace: {limits: [{text: Keep it small.}]}}}
"""
BOUND = {"attr.blocksize": {"max": 4}}


def limits_in(spec):
    return spec["operators"]["ai.onnx"]["DepthToSpace"]["limits"]


def test_a_limit_in_prose_hides_no_other_and_a_range_that_is_too_wide_is_narrowed():
    found, spec = measured("DepthToSpace", start=write_spec("v.yaml", VENDOR), effort=1)
    assert BOUND in [limit.get("require") for limit in limits_in(spec)]
    assert found.left_open == ["DepthToSpace"]
    assert spec["opsets"]["ai.onnx"]["accepts"] == "11-19"
    assert found.disagreements["ai.onnx"] == ["The runtime loads only opsets 11-19."]


def test_what_is_measured_on_one_device_is_said_of_it_alone():
    start = write_spec("v.yaml", VENDOR + "    devices: [big, small]\n")
    with pytest.raises(OpmatrixError, match="has several devices"):
        measured("DepthToSpace", start=start)
    found, spec = measured("DepthToSpace", start=start, device="small", output="a.yaml", effort=1)
    assert {tuple(limit["devices"]) for limit in limits_in(spec)[1:]} == {("small",)}
    assert found.evidence.device == "small"
    assert not [one for one in lint_specs("a.yaml") if one.severity == "error"]
