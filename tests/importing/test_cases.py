"""Small pages in the shapes of real ones, each of which once gave a wrong spec."""

import re
import shlex
from pathlib import Path

import pytest
import yaml

from importing.test_shapes import brief

CASES = Path(__file__).parent / "cases"
SIDES = "For `MatMul` and `Gemm`, both sides of each matrix have to be even."
ON_CPU, ON_GPU = {"devices": ["CPU"]}, {"devices": ["GPU"]}
RIGHT = {
    "01": {"Relu": "supported", "Conv": ["group 只能为 1"], "Add": "supported"},
    "01b": {"Relu": "supported", "Conv": ["one group"], "Add": "supported"},
    "02": dict.fromkeys(["Relu", "Conv", "Add"], "supported")
    | dict.fromkeys(["Det", "Loop", "Unique"], "unsupported"),
    "03 --blank unsupported": {
        "Relu": {"versions": "6-12, 13+"},
        "Add": {"versions": "7+"},
        **dict.fromkeys(["Det", "Loop"], "unsupported"),
    },
    "04 --opset zeta": {
        "Plus": {"layer": "plus"},
        "Minus": {"layer": "minus"},
        "Times": {"layer": "Times"},
        "Over": {"layer": "Over"},
    },
    "05 --opset tflite": {
        "ABS": ["The result has the type of the argument"],
        "ARG_MAX": ["At most 100 channels"],
        "RELU": "supported",
    },
    "06": dict.fromkeys(["Add", "Relu", "Conv"], "supported"),
    "07": {
        "Conv": {"layer": "ZConv"},
        "MaxPool": {"layer": "ZPool"},
        "Split": {"layer": "ZCut"},
        "Relu": {"layer": "ZAct"},
    },
    "08 --blank unsupported": {
        "Add": "supported",
        "Erf": [{"devices": ["BF16"]}, {"devices": ["A16W8", "A8W8"], "status": "unsupported"}],
        "Conv": [{"devices": ["BF16"], "status": "unsupported"}, {"devices": ["A16W8", "A8W8"]}],
    },
    "09": {
        "Conv": ["Four dimensions only.", "One group only."],
        "Relu": "supported",
        "Add": "supported",
    },
    "10": {
        "Abs": {"versions": "1+"},
        "Conv": {"versions": "1+"},
        "Det": {"versions": "11+", "status": "unsupported"},
    },
    "11": {
        "Abs": {"versions": "6-18"},
        "Relu": {"versions": "6-8, 10-18"},
        "Add": {"versions": "7-18"},
    },
    "12": {
        "Abs": [ON_CPU | {"types": ["float32", "int32"]}, ON_GPU | {"types": ["float32"]}],
        "Relu": [ON_CPU | {"types": ["float32"]}, ON_GPU | {"status": "unsupported"}],
        "Add": {"types": ["float32"]},
    },
    "13 --opset zeta": {
        "core/plus": "supported",
        "core/times": ["scalars only"],
        "builtin/plus": "supported",
    },
    "14": {"Abs": {"types": ["int8"]}, "Split": "supported", "Relu": {"types": ["int8"]}},
    "15": {
        "Conv": [
            ON_CPU | {"layer": ["ZConv2D", "ZConv1D"]},
            ON_GPU | {"layer": "ZConv2D", "limits": ["Not supported: ZConv1D."]},
        ],
        "Relu": {"layer": "ZAct"},
    },
    "16": {"Gemm": [SIDES], "MatMul": [SIDES], "Relu": "supported"},
    "17 --blank previous --legend X=unsupported": {
        "Conv": {"versions": "11-14"},
        "Relu": [{"versions": "11-13"}, {"versions": 14, "status": "unsupported"}],
        "Add": {"versions": "11-14"},
    },
}


def imported(cli, case, status=0):
    number, *options = shlex.split(case)
    [page] = CASES.glob(f"{number}-*")
    naming = ["--opset", "ai.onnx", "--id", "zeta", "--release", "1"]
    return cli("import", page, *naming, *options, status=status)


def test_every_case_is_tested():
    assert {path.name.split("-")[0] for path in CASES.iterdir()} == {
        key.split()[0] for key in RIGHT
    }


@pytest.mark.parametrize("case", RIGHT)
def test_the_spec_is_right(cli, case):
    spec = yaml.safe_load(imported(cli, case).stdout)
    found = {}
    for set_id, operators in spec["operators"].items():
        prefix = f"{set_id}/" if len(spec["operators"]) > 1 else ""
        found |= {prefix + name: brief(entry) for name, entry in operators.items()}
    assert found == RIGHT[case]
    general = [{"text": "No tensor has more than four dimensions"}] if case[:2] == "05" else None
    assert (spec.get("limits"), spec.get("notes")) == (general, None)


@pytest.mark.parametrize("case", [case for case in RIGHT if "--blank" in case])
def test_what_is_ambiguous_stops_and_gives_the_options(cli, case):
    number, _, options = case.partition(" ")
    stopped = imported(cli, number, status=2)
    assert not stopped.stdout
    assert [one for one in re.findall(r"--\S+ \S+", options) if one not in stopped.stderr] == []


def test_rows_that_name_no_operator_are_in_the_summary(cli):
    assert "Left out, since it names no operator: lines 7, 9" in imported(cli, "07").stderr
