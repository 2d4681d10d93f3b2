"""Each case is an operator and a limit, and on the next line its sentence."""

import pytest

from opmatrix import load_spec
from opmatrix.limits.prose.outlines import outlines
from opmatrix.render.resolved import resolved
from support import ROOT, backend, diagnostics, longest_sentence

DERIVED = """derived:
  area: {product: [attr.kernel_shape]}
  named_area: {product: [attr.kernel_shape], called: the area}
"""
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
Conv require: {derived.area: {max: 8}}
    The product of `kernel_shape` must be at most 8.
Conv require: {derived.named_area: {max: 8}}
    The area (the product of `kernel_shape`) must be at most 8.
Conv forbid: {attr.strides: {some: {same_as: attr.dilations}}}
    No value of `strides` may equal the matching value of `dilations`.
Conv require: {input.X.shape.from_1.static: false}
    At least one dimension after the first in `X` must be dynamic.
HardSigmoid require: {attr.alpha: {max: 1234567.5}}
    `alpha` must be at most 1,234,567.5.
Clip require: {input.min.rank: 0}
    `min` must be a scalar.
HardSigmoid require: {attr.alpha: {multiple_of: 1}}
    `alpha` must be a whole number.
Conv require: {attr.group: {min: 1, max: 8}}
    `group` must be 1 to 8.
Conv require: {attr.group: [1, 2, 3, 4, 5, 6, 7, 8]}
    `group` must be 1 to 8.
Conv require: {input.X.shape.1: 3}
    The channel count of `X` must be 3.
Conv require: {input.W.shape.2: 3}
    Dimension 2 of `W` must be 3.
Conv when: {input.X.rank: 4}, require: {input.W.shape.2: 3}
    When `X` has 4 dimensions, the height of `W` must be 3.
Conv when: {input.X.rank: 5}, require: {input.W.shape.2: 3}
    When `X` has 5 dimensions, the depth of `W` must be 3.
Conv require: {input.X.shape: {max: 8}, output.Y.shape: {max: 8}}
    Every dimension of `X` and of `Y` must be at most 8.
Conv require: {input.X.type: {same_as: input.W.type}, input.X.rank: {same_as: input.W.rank}}
    `X` must have the same type and rank as `W`.
Conv require: {attr.strides.present: true, attr.strides: [[1, 2]]}
    `strides` must be given and be `[1, 2]`.
Conv require: {attr.group: 1}, says: 不支持分组。
    不支持分组。
Conv text: It needs luck.
    It needs luck.
Conv text: It needs luck., devices: [N2], effect: crash
    On N2: It needs luck. (Risk of a crash.)
""".strip().splitlines()


@pytest.mark.parametrize(("case", "sentence"), [*zip(CASES[::2], CASES[1::2], strict=True)])
def test_sentence(case, sentence):
    name, limit = case.split(" ", 1)
    body = f"devices: [N1, N2]\noperators:\n  ai.onnx:\n    {name}:\n      limits: [{{{limit}}}]"
    [found] = resolved(backend(DERIVED + body))["operators"]["ai.onnx"][name]["limits"]
    assert found["sentence"] == sentence.strip()


def test_under_kernel_matching_a_number_is_not_called_an_opset():
    spec = backend("""
        matching: kernel
        operators: {ai.onnx: {Conv: {limits: [{require: {attr.group: 1}, versions: 11+}]}}}
    """)
    [found] = resolved(spec)["operators"]["ai.onnx"]["Conv"]["limits"]
    assert found["sentence"] == "From operator version 11, `group` must be 1."


def sentences_in(data):
    if isinstance(data, dict) and "sentence" in data:
        yield data["sentence"]
    elif isinstance(data, dict):
        yield from data.get("conditions", ())
        yield from sentences_in(list(data.values()))
    elif isinstance(data, list):
        for item in data:
            yield from sentences_in(item)


def test_no_sentence_in_the_catalogue_has_over_40_words():
    specs = map(load_spec, sorted((ROOT / "specs/backends").glob("*.yaml")))
    sentences = {sentence for spec in specs for sentence in sentences_in(resolved(spec))}
    assert len(sentences) > 300
    assert not [sentence for sentence in sentences if longest_sentence(sentence) > 40]


def sentence_of(operator, entry, operator_set="ai.onnx"):
    spec = backend(f"operators: {{{operator_set}: {{{operator}: {entry}}}}}")
    [found] = resolved(spec)["operators"][operator_set][operator]["limits"]
    return found["sentence"]


def test_tflite_names_the_dimensions_of_its_kernels():
    entry = "{limits: [{require: {input.filter.shape.1: 3, input.filter.shape.2: 3}}]}"
    said = sentence_of("CONV_2D", entry, "tflite")
    assert said == "The height and the width of `filter` must be 3."


def test_an_entry_may_give_a_layout():
    entry = "{layouts: {input.X: NHWC}, limits: [{require: {input.0.shape.1: 8}}]}"
    assert sentence_of("Relu", entry) == "The height of `X` must be 8."


@pytest.mark.parametrize(
    ("layouts", "code"), [("{input.X: nchw}", "schema"), ("{X: NCHW}", "bad-subject")]
)
def test_a_bad_layout_is_reported(layouts, code):
    found = diagnostics(f"operators: {{ai.onnx: {{Relu: {{layouts: {layouts}}}}}}}")
    assert [problem.code for problem in found] == [code]


def test_a_condition_is_shared_and_alternatives_are_listed():
    spec = backend("""
        operators:
          ai.onnx:
            Conv:
              limits:
                - {when: {attr.group: 2}, require: {attr.pads: 0}}
                - when: {attr.group: 2}
                  require:
                    any:
                      - {attr.strides: 1, input.W.constant: true}
                      - {input.X.rank: 3}
    """)
    coverage = spec.opsets["ai.onnx"]
    definition = coverage.definitions("Conv", None)[-1]

    def lines(items, indent=""):
        for item in items:
            yield indent + item.text.source
            yield from lines(item.children, indent + "  ")

    assert list(lines(outlines(coverage.operators["Conv"].limits, definition))) == [
        "When `group` is 2:",
        "  `pads` must be all zeros.",
        "  One of the following must hold:",
        "    `strides` is all ones and `W` is constant.",
        "    `X` has 3 dimensions.",
    ]
