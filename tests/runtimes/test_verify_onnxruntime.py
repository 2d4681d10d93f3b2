"""Specs against the real ONNX Runtime."""

import subprocess
from contextlib import nullcontext
from importlib import metadata

import numpy
import pytest

from models import check, onnx_model
from opmatrix import load_spec, verify_spec
from opmatrix.core.resources import NO_TELEMETRY
from support import write_spec
from verifying import spec_file

onnxruntime = pytest.importorskip("onnxruntime")

same_release = pytest.mark.skipif(
    onnxruntime.__version__ != "1.32.0", reason="the spec describes another release"
)


@same_release
def test_a_seeded_sample_of_the_catalogues_spec(cli):
    options = ("--all-cases", "--random", 3000, "--sample", 400, "--seed", 5)
    found = cli.json("verify", "ort-cpu", "--runtime", "onnxruntime", *options)
    totals = found["totals"]
    assert found["version"] == metadata.version("onnxruntime")
    assert found["families"].keys() == {"type", "limit", "case", "random"}
    assert totals["false_claims"] == 0
    assert totals["agreed"] >= 0.99 * (totals["probes"] - totals["machine"]) > 300


@same_release
def test_a_planted_false_claim_fails_and_its_reproducer_fails_too(cli):
    planted = "extends: ort-cpu@1.32.0\noperators: {ai.onnx: {GRU: {versions: 22}}}"
    spec = write_spec("planted.yaml", planted)
    found = cli.json("verify", spec, "--runtime", "onnxruntime", "--operator", "GRU", status=1)
    claims = {claim["probe"]: claim for claim in found["false_claims"]}
    assert "layout" in claims["test_gru_batchwise"]["detail"]

    # This one loads, and is refused only when it runs.
    model = claims["opset 22, T=float64"]["reproducer"]
    session = onnxruntime.InferenceSession(model)
    with (
        numpy.load(model.replace(".onnx", ".inputs.npz")) as inputs,
        pytest.raises(Exception, match="does not support double"),
    ):
        session.run(None, dict(inputs))


@pytest.mark.parametrize(
    ("ranks", "finding", "rank"), [("[4, 5]", "false-claim", 5), ("3", "missed-support", 4)]
)
def test_a_misplaced_limit_is_found(cli, ranks, finding, rank):
    entry = f"{{types: [float32, float16], limits: [{{require: {{input.X.rank: {ranks}}}}}]}}"
    found = verify_spec(spec_file(f"LRN: {entry}"), "onnxruntime").found(finding)
    assert found
    assert all(f"rank={rank}" in probe.label for probe in found if probe.family == "limit")


def test_a_time_out_costs_one_probe_only(cli):
    found = verify_spec(spec_file("Cos: supported"), "onnxruntime", timeout=1e-6, jobs=1)
    assert [probe.outcome for probe in found.probes] == ["timeout"] * 3


def test_telemetry_is_off_in_every_worker(cli, monkeypatch):
    environments, start = [], subprocess.Popen

    def watched(*arguments, **options):
        environments.append(options["env"])
        return start(*arguments, **options)

    monkeypatch.setattr(subprocess, "Popen", watched)
    for name in NO_TELEMETRY:
        monkeypatch.delenv(name)
    verify_spec(spec_file("Cos: supported"), "onnxruntime", jobs=2)
    assert len(environments) == 2
    assert all(NO_TELEMETRY.items() <= environment.items() for environment in environments)


@same_release
@pytest.mark.parametrize(
    ("inputs", "body", "opset", "verdict"),
    [
        # The limits see float16 as float32, where the runtime has converted it.
        ("float16[1,1,2,2] x, float[1,2,2,2] g", "y = GridSample(x, g)", 20, "runs"),
        ("float16[1,1,2,2] x, double[1,2,2,2] g", "y = GridSample(x, g)", 20, "blocked"),
        # A function body must type-check.
        ("float[4] x, int64[1] s", "y = CenterCropPad(x, s)", 18, "runs"),
        ("float[4] x, int32[1] s", "y = CenterCropPad(x, s)", 18, "blocked"),
        # No kernel has this mix of types, so the body is used.
        ("float[1,1,2,2] x, int64[2,2] m", "y = Attention(x, x, x, m)", 23, "runs"),
        ("float16[1,1,2,2] x, float[1,1,2,2] v", "y = Attention(x, x, v)", 23, "blocked"),
        # An entry's other limits hold for the body too.
        ("float[2,2] x, double[2] s", "y = RMSNormalization(x, s)", 23, "blocked"),
        # Constants are folded only by kernels.
        ("", "c = Constant<value=double[1] {1.0}>() y = Cos(c)", 17, "runs"),
        ("", "c = Constant<value=double[1] {1.0}>() y = Acos(c)", 17, "blocked"),
    ],
)
def test_check_follows_the_runtimes_way_to_a_kernel(ort_cpu, inputs, body, opset, verdict):
    model = onnx_model(inputs, body, opset)
    try:
        onnxruntime.InferenceSession(model.SerializeToString())
        loads = True
    except Exception:
        loads = False
    assert (check(model, ort_cpu).verdict, loads) == (verdict, verdict == "runs")


@pytest.fixture(scope="module")
def ort_cpu():
    return load_spec("ort-cpu")


@same_release
@pytest.mark.parametrize(
    ("sizes", "runs"),
    [
        ([2, 2, 4, 4], True),
        ([2, 4, 4, 2], True),
        ([4, 2, 2, 2], False),
        ([2, 4, 4, 4], False),
        ([2, 2, 4, 4, 4], True),
        ([2, 4, 2, 2, 2], False),
    ],
    ids=str,
)
def test_resizing_to_given_sizes_is_judged_as_the_runtime_runs_it(sizes, runs):
    shape = [2] * len(sizes)
    model = onnx_model(f"float{shape} x", 'y = Resize<mode="linear">(x, , , s)', 13, {"s": sizes})
    assert check(model, load_spec("ort-cpu")).verdict == ("runs" if runs else "blocked")
    with nullcontext() if runs else pytest.raises(Exception, match="outermost"):
        session = onnxruntime.InferenceSession(model.SerializeToString())
        session.run(None, {"x": numpy.ones(shape, "float32")})
