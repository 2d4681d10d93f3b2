"""An operator's mark for one data type."""

import pytest

from opmatrix import load_backend
from opmatrix.spec.marks import RUNNING
from opmatrix.spec.summary import listed_summaries, summary_of
from support import backend

CASTS = "computes_as: {float16: float32}"
NO_HALVES = "limits: [forbid: {input.0.type: float16}]"


@pytest.mark.parametrize(
    ("head", "entry", "mark"),
    [
        ("", "supported", "untyped"),
        ("", "{types: [float16]}", "supported"),
        ("", "{types: [float32]}", "excluded"),
        ("", "{types: [float32], versions: 13+}", "excluded"),
        ("", "planned", "planned"),
        (CASTS, "{types: [float32]}", "supported"),
        (CASTS, "{limits: [require: {input.X.type: float32}]}", "limited"),
        (NO_HALVES, "{types: [float16]}", "excluded"),
        ("limits: [require: {output.0.type: [float16]}]", "supported", "supported"),
        ("limits: [require: {output.0.type: [int8]}]", "supported", "excluded"),
        ("limits: [{require: {input.0.type: int8}, except: [Abs]}]", "supported", "untyped"),
        ("limits: [{require: {input.0.type: int8}, effect: slow}]", "supported", "untyped"),
        ("limits: [forbid: {input.0.type: int8}]", "supported", "untyped"),
        ("limits: [forbid: {input.0.type: float16, input.0.rank: 3}]", "supported", "untyped"),
        ("devices: [A, B]", "[{devices: [A], types: [float16]}, {devices: [B], types: [int8]}]",
            "limited"),
    ],
)  # fmt: skip
def test_the_mark_for_float16(head, entry, mark):
    spec = backend(f"{head}\noperators: {{ai.onnx: {{Abs: {entry}}}}}")
    summary = summary_of(spec, "ai.onnx", "Abs")
    assert summary.type_marks(["float16"]).overall == {"float16": mark}


def test_a_type_has_a_mark_only_in_the_opsets_that_admit_it():
    summary = summary_of(backend("operators: {ai.onnx: {Relu: supported}}"), "ai.onnx", "Relu")
    overall, by_opsets = summary.type_marks(["int8", "string"])
    assert [opsets.first for opsets, marks in by_opsets.items() if marks] == [14]
    assert overall == {"int8": "untyped"}


def test_an_integer_npu_takes_no_bool():
    summaries = listed_summaries(load_backend("ethos-u55"))

    def taking(name):
        marks = {one.name: one.type_marks([name]).overall[name] for one in summaries}
        return {operator for operator, mark in marks.items() if mark in (*RUNNING, "untyped")}

    assert taking("bool") == set()
    assert {"CONV_2D", "SPLIT", "ARG_MAX"} <= taking("int8")
