"""Prose limits offered as structured ones."""

import json
from functools import cache

import pytest

import opmatrix
from opmatrix.importing.offers.offer import offer
from support import diagnostics

PLAIN = [
    ("Conv", "`group` must be 1.", {"attr.group": 1}),
    ("Conv", "Group should be equal to 1", {"attr.group": 1}),
    ("Conv", "The 'group' attribute must be 1, 2 or 4.", {"attr.group": [1, 2, 4]}),
    ("Conv", "Only group=2 is supported.", {"attr.group": 2}),
    ("Conv", "`group` must not be 3.", {"attr.group": {"not": 3}}),
    ("Conv", r"auto\_pad must be one of valid, NOTSET", {"attr.auto_pad": ["VALID", "NOTSET"]}),
    ("Conv", "`strides` must be 1 or 2.", {"attr.strides": [1, 2]}),
    ("Conv", "`kernel_shape` must be ≤ 7", {"attr.kernel_shape": {"max": 7}}),
    ("Conv", "`group` must be less than 9.", {"attr.group": {"below": 9}}),
    ("Conv", "`group` must be in the range [2, 8].", {"attr.group": {"min": 2, "max": 8}}),
    ("Gemm", "`alpha` must be 0.5.", {"attr.alpha": 0.5}),
    ("Pad", "`mode` must be constant.", {"attr.mode": "constant"}),
    ("Pad", "mode = edge is not supported", {"attr.mode": {"not": "edge"}}),
    ("Cast", "`to` must be FP16 or int8.", {"attr.to": ["float16", "int8"]}),
    ("Softmax", "`axis` must be -1.", {"attr.axis": -1}),
    ("TopK", "`k` must be at most 16.", {"param.k": {"max": 16}}),
    ("MEAN", "keep_dims must be false", {"attr.keep_dims": False}),
    ("Conv", "`W` must be a constant.", {"input.W.constant": True}),
    ("Conv", "W and B must be constants", {"input.W.constant": True, "input.B.constant": True}),
    ("Expand", "The input `shape` must be constant.", {"input.shape.constant": True}),
    ("Conv", "The input must be 4-D.", {"input.X.rank": 4}),
    ("Conv", "Supports only 4D or 5D input.", {"input.X.rank": [4, 5]}),
    ("Relu", "The rank of the input must be at most 3.", {"input.X.rank": {"max": 3}}),
    ("Gather", "`indices` must be a 1-D tensor.", {"input.indices.rank": 1}),
    ("Gather", "`indices` must be of type int32.", {"input.indices.type": "int32"}),
    ("Relu", "float64 input is not supported.", {"input.X.type": {"not": "float64"}}),
    ("MEAN", "The input tensor must be int8.", {"input.input.type": "int8"}),
    (
        "Conv",
        "`group` must be between 1 and 4 and `W` must be constant.",
        {"attr.group": {"min": 1, "max": 4}, "input.W.constant": True},
    ),
    ("Conv", "Supports only 5-D input, group != 2", {"input.X.rank": 5, "attr.group": {"not": 2}}),
    ("Gemm", "transA must be 0. beta must be 1.", {"attr.transA": 0, "attr.beta": 1}),
    ("Conv", "group必须为1或2。", {"attr.group": [1, 2]}),
    ("Conv", "group 不能为 3", {"attr.group": {"not": 3}}),
    ("Conv", "strides必须小于等于4", {"attr.strides": {"max": 4}}),
    ("Conv", "输入必须是4维，且W必须为常量", {"input.X.rank": 4, "input.W.constant": True}),
    ("Gather", "indices的数据类型只能是int32", {"input.indices.type": "int32"}),
    ("Gemm", "- transB: 无限制\n- transA: 仅支持0", {"attr.transA": 0}),
]

NEAR_MISSES = [
    # Something is left over, or nothing is demanded.
    ("Conv", ""),
    ("Conv", "`group` must be 1 on older chips."),
    ("Conv", "`group` must be 1 or the number of channels."),
    ("Conv", "`group` must be 1. Large kernels are slow."),
    ("Conv", "`group` must be 1 or `strides` must be 1."),
    ("Conv", "`group` must be 1?"),
    ("Conv", "`group` must be 2²"),
    ("Conv", "group is 2, strides must be 1"),
    ("Conv", "group为2时，strides必须为1"),
    ("Conv", "Supports group=1."),
    ("Conv", "group: 支持1"),
    ("Conv", "group: 无限制"),
    # There are two readings.
    ("Conv", "Does not support group=2 and auto_pad=VALID."),
    ("Conv", "Supports only group=1 and group=2."),
    ("Conv", "`strides` must not be 1."),
    ("Conv", "`strides` must be 1, 2."),
    ("Conv", "`group` must be 1,200."),
    ("Gemm", "`alpha` must be 1/2."),
    ("Conv", "The input must be 3-D."),
    ("Softmax", "`axis` must be at least 0."),
    ("Softmax", "`axis` must not be -1."),
    ("Relu", "The input must be float."),
    ("Expand", "The input shape must be constant."),
    ("Expand", "The input must be constant."),
    ("Add", "The input must be 4-D."),
    # The name or the value is not the operator's, in some version at least.
    ("Conv", "`groups` must be 1."),
    ("Conv", "The weights must be constant."),
    ("Conv", "`group` must be constant."),
    ("Conv", "`group` must be 1.5."),
    ("Conv", "`auto_pad` must be SAME."),
    ("Conv", "`auto_pad` must be at most 1."),
    ("Conv", "The input must be int8."),
    ("MaxPool", "`ceil_mode` must be 0."),
    ("Squeeze", "`axes` must be constant."),
    # No model could keep the limit, or none could break it.
    ("Conv", "`group` must be between 4 and 2."),
    ("Gather", "`indices` must be int32 or int64."),
    ("Relu", "The input rank must be at least 0."),
    ("MEAN", "keep_dims must be true or false"),
]


@cache
def operator_set(name):
    return opmatrix.load_spec(name).operator_set


def set_of(operator):
    return operator_set("tflite" if operator.isupper() else "ai.onnx")


def history(operator):
    return set_of(operator).operators[operator]


@pytest.mark.parametrize(("operator", "text", "required"), PLAIN)
def test_a_plain_remark_is_offered_and_passes_lint(operator, text, required):
    limit = offer(text, history(operator))
    assert limit == {"require": required, "says": text}
    name = set_of(operator).id
    operators = json.dumps({name: {operator: {"limits": [limit]}}})
    assert diagnostics(f"opsets: {{{name}: {{}}}}\noperators: {operators}\n") == []


@pytest.mark.parametrize(("operator", "text"), NEAR_MISSES)
def test_a_near_miss_is_not_offered(operator, text):
    assert offer(text, history(operator)) is None


def test_only_the_covered_versions_count():
    covered = [definition for definition in history("MaxPool") if definition.version >= 10]
    assert offer("`ceil_mode` must be 0.", covered)["require"] == {"attr.ceil_mode": 0}


def test_an_operator_without_definitions_gets_no_offer():
    assert offer("`group` must be 1.", []) is None
