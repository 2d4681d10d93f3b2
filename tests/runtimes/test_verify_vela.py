"""`opmatrix verify` against Arm's Vela compiler."""

from contextlib import closing
from pathlib import Path

import pytest

from opmatrix import check_model
from opmatrix.formats.tflite.probes.writer import Operand, Operation, write
from opmatrix.graph.model import Quantisation
from opmatrix.runtimes.registry import find_runtime
from support import write_spec

pytest.importorskip("ethosu")

TARGETS = {"ethos-u55": "ethos-u55-128", "ethos-u85": "ethos-u85-256"}


def verified(cli, operators, *options, status):
    body = f"target: ethos-u55-128\nopsets: {{tflite: {{}}}}\noperators: {{tflite: {operators}}}"
    spec = write_spec("acme.yaml", body)
    return cli.json("verify", spec, "--runtime", "vela", *options, status=status)


@pytest.mark.parametrize("spec", TARGETS)
def test_a_seeded_sample_agrees(cli, spec):
    sample = ("--random", 3000, "--sample", 200, "--seed", 7, "--timeout", 5)
    report = cli.json("verify", spec, "--runtime", "vela", *sample)
    totals = report["totals"]
    assert report["false_claims"] == []
    assert totals["probes"] >= 100
    assert totals["agreed"] >= 0.97 * totals["probes"]


def test_a_planted_false_claim_fails_and_keeps_a_reproducer(cli):
    report = verified(cli, "{SIN: {types: [int8]}}", "--reproducers", "kept", status=1)
    (claim,) = report["false_claims"]
    assert (claim["operator"], claim["claim"], claim["outcome"]) == ("SIN", "runs", "rejected")
    assert Path(claim["reproducer"]).parent.name == "kept"
    cli("check", claim["reproducer"], "-b", "acme.yaml")
    cli("check", claim["reproducer"], "-b", "ethos-u55", status=1)


def test_a_crash_is_an_outcome_of_its_own(cli):
    limit = "{require: {input.filter.constant: true}, effect: crash}"
    operators = f"{{CONV_2D: {{types: [int8, uint8, int16], limits: [{limit}]}}}}"
    report = verified(cli, operators, status=0)
    (crash,) = report["crashes_and_timeouts"]
    assert (crash["claim"], crash["outcome"]) == ("blocked", "crash")
    assert report["totals"]["agreed"] == report["totals"]["probes"]


def tensor(*shape, type="int8", values=None):
    return Operand(type, shape, values, Quantisation((0.02,), (0,)))


def dilated_convolution(operator="CONV_2D", type="int8", weights="int8", values=(1, 2), batch=1):
    def feature_map(*shape):
        return Operand(type, shape) if type == "float32" else tensor(*shape, type=type)

    blocks = Operand("int32", (2,), [2])
    paddings, crops = (Operand("int32", (2, 2), [size]) for size in (2, 0))
    before, after = feature_map(4 * batch, 6, 6, 4), feature_map(4 * batch, 4, 4, 4)
    window = {"padding": "VALID", "stride_h": 1, "stride_w": 1}
    if operator == "DEPTHWISE_CONV_2D":
        window["depth_multiplier"] = 1
    filters = 1 if operator == "DEPTHWISE_CONV_2D" else 4
    kernel = tensor(filters, 3, 3, 4, type=weights, values=values and list(values))
    bias = tensor(4, type={"int16": "int64", "float32": "float32"}.get(type, "int32"), values=[1])
    return write(
        Operation("SPACE_TO_BATCH_ND", [feature_map(batch, 8, 8, 4), blocks, paddings], [before]),
        Operation(operator, [before, kernel, bias], [after], window),
        Operation("BATCH_TO_SPACE_ND", [after, blocks, crops], [feature_map(batch, 8, 8, 4)]),
    )


def variable():
    handle = Operand("resource", ())
    return write(
        Operation("VAR_HANDLE", [], [handle], {"container": "", "shared_name": "state"}),
        Operation("READ_VARIABLE", [handle], [tensor(1, 4)]),
        Operation("ASSIGN_VARIABLE", [handle, tensor(1, 4)], []),
    )


@pytest.mark.parametrize(
    ("spec", "model", "runs"),
    [
        ("ethos-u55", variable, False),
        ("ethos-u85", variable, True),
    ],
)
def test_what_takes_several_operators_to_probe(cli, tmp_path, spec, model, runs):
    path = tmp_path / "model.tflite"
    path.write_bytes(model())
    with closing(find_runtime("vela", TARGETS[spec]).start()) as vela:
        assert (vela.run(path, 60).kind == "runs") is runs
    cli("check", path, "-b", spec, status=0 if runs else 1)


@pytest.mark.parametrize("spec", TARGETS)
@pytest.mark.parametrize("operator", ["CONV_2D", "DEPTHWISE_CONV_2D"])
def test_a_convolution_keeps_its_limits_when_it_is_dilated(tmp_path, spec, operator):
    changes = [
        {},
        {"type": "uint8", "weights": "uint8"},
        {"type": "int16"},
        {"type": "float32", "weights": "float32"},
        {"type": "int16", "weights": "int16"},
        {"weights": "int16"},
        {"values": None},
        {"batch": 2},
    ]
    compiled, checked = [], []
    with closing(find_runtime("vela", TARGETS[spec]).start()) as vela:
        for number, change in enumerate(changes):
            path = tmp_path / f"{number}.tflite"
            path.write_bytes(dilated_convolution(operator, **change))
            compiled.append("runs" if vela.run(path, 60).kind == "runs" else "blocked")
            checked.append(check_model(path, spec)[0].verdict)
    assert checked == compiled
    assert checked[:6] == ["runs"] * 3 + ["blocked"] * 3
