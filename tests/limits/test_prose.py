"""Each case is an operator and a limit, and on the next line its sentence."""

import pytest

from opmatrix.render.resolved import resolved
from support import backend

CASES = """
Resize when: {attr.mode: nearest}, require: {input.X.rank: 4}
    In `nearest` mode, `X` must have 4 dimensions.
Resize require: {attr.mode: [NEAREST, Linear]}
    `mode` must be `nearest` or `linear`.
Conv require: {input.0.rank: 1}
    `X` must have 1 dimension.
Conv require: {input.0.rank: {min: 3, max: 4}}
    `X` must have 3 or 4 dimensions.
Conv require: {input.W.constant: true, input.B.constant: true}
    `W` and `B` must be constant.
Conv require: {input.B.present: false}
    `B` must be omitted.
Conv forbid: {input.B.present: true}
    `B` must be omitted.
Conv require: {input.*.static: true}
    Every input must have a static shape.
Conv require: {input.*.type: {not: FP64}}
    No input may be of type `float64`.
Conv forbid: {input.*.type: {some: FP64}}
    No input may be of type `float64`.
Conv require: {input.X.type: {same_as: input.W.type}}
    `X` must have the same type as `W`.
Conv require: {input.X.shape.-1: {multiple_of: 8}}
    The last dimension of `X` must be a multiple of 8.
Conv require: {input.X.shape: {max: 65535}}
    Every dimension of `X` must be at most 65,535.
Conv require: {input.X.shape: [[1, 3, 10000]]}
    The shape of `X` must be `[1, 3, 10000]`.
Conv require: {attr.pads: 0}
    `pads` must be all zeros.
Conv require: {attr.kernel_shape: [[1, 1], [3, 3]]}
    `kernel_shape` must be `[1, 1]` or `[3, 3]`.
Conv require: {attr.kernel_shape: {not: {multiple_of: 2}}}
    Every value of `kernel_shape` must be odd.
Conv require: {attr.pads.0: {same_as: attr.pads.2}}
    The first value of `pads` must equal the third value of `pads`.
Conv when: {attr.strides: {some: 2}}, require: {attr.kernel_shape: {max: 5}}
    When `strides` contains 2, every value of `kernel_shape` must be at most 5.
Conv forbid: {attr.strides: {some: 3}}
    `strides` must not contain 3.
Conv forbid: {attr.strides: {every: 3}}
    At least one value of `strides` must not be 3.
Conv forbid: {attr.strides: {some: {above: 2}}}
    No value of `strides` may be greater than 2.
Conv forbid: {attr.group: 2, input.X.rank: 5}
    When `group` is 2, `X` must not have 5 dimensions.
Conv forbid: {attr.group: {not: 1}}
    `group` must be 1.
LSTM forbid: {input.X.shape.-1: 1, attr.hidden_size: 1}
    The last dimension of `X` and `hidden_size` must not both be 1.
Conv require: {any: [{attr.group: 1}, {input.X.rank: 4}]}
    Either `group` must be 1, or `X` must have 4 dimensions.
Cast require: {attr.to: [1, i8]}
    `to` must be `float32` or `int8`.
ArgMax require: {attr.keepdims: false}
    `keepdims` must be 0.
Conv require: {attr.group: 1}, devices: [N1], versions: 11+
    On N1, from opset 11, `group` must be 1.
Conv require: {attr.group: 1}, versions: 1-10
    In opsets 1-10, `group` must be 1.
Conv require: {attr.group: 1}, effect: crash
    `group` must be 1. Otherwise the runtime may crash.
Conv require: {attr.group: 1}, effect: wrong-result
    `group` must be 1. Otherwise the result may be wrong.
Conv require: {attr.group: 1}, effect: slow
    `group` should be 1. Otherwise it runs more slowly.
Conv text: It needs luck.
    It needs luck.
Conv text: It needs luck., devices: [N2], effect: crash
    On N2: It needs luck. (Risk of a crash.)
""".strip().splitlines()


@pytest.mark.parametrize(("case", "sentence"), [*zip(CASES[::2], CASES[1::2], strict=True)])
def test_sentence(case, sentence):
    name, limit = case.split(" ", 1)
    body = f"devices: [N1, N2]\noperators:\n  ai.onnx:\n    {name}:\n      limits: [{{{limit}}}]"
    [found] = resolved(backend(body))["operators"]["ai.onnx"][name]["limits"]
    assert found["sentence"] == sentence.strip()


def test_under_kernel_matching_a_number_is_not_called_an_opset():
    spec = backend("""
        matching: kernel
        operators: {ai.onnx: {Conv: {limits: [{require: {attr.group: 1}, versions: 11+}]}}}
    """)
    [found] = resolved(spec)["operators"]["ai.onnx"]["Conv"]["limits"]
    assert found["sentence"] == "From operator version 11, `group` must be 1."
