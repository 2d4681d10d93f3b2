"""One mistake for each case. In `«wrong|right»`, the diagnostic points at the start of `wrong`."""

import re

import pytest

from opmatrix.lint.run import RULES
from support import diagnostics, spec_text

CHOICE = re.compile(r"«(.*?)\|(.*?)»")
KERNEL = "matching: kernel\n"
LAYERS = "layers: {ConvLayer: , PoolLayer: }\n"
NODES = "operators: {ai.onnx: {Conv: supported, Relu: supported}}\npatterns:\n  p:\n    nodes: "


def onnx(*entries, head=""):
    return head + "operators:\n  ai.onnx:\n" + "".join(f"    {entry}\n" for entry in entries)


def limit(text, operator="Conv", head=""):
    return onnx(f"{operator}:", "  limits:", f"    - {text}", head=head)


# fmt: off
ERRORS = [
    ("unknown-operator", onnx("«Argmax|ArgMax»: supported"), 'did you mean "ArgMax"?'),
    ("unknown-operator", onnx("«MemcpyToHost|Abs»: supported"), "custom: true"),
    ("unknown-operator", "operators: {tflite: {«HARDSIGMOID|LOGISTIC»: supported}}", "tflite has"),
    ("unknown-operator", NODES + "[Conv, «Rellu|Relu»]", '"Relu"?'),
    ("unknown-operator", onnx(head="limits: [{text: a, except: [«Shap|Shape»]}]\n"), '"Shape"?'),
    ("unknown-attribute", limit("require: {«attr.stride|attr.strides»: 1}"), '"strides"?'),
    ("unknown-attribute", limit("require: {attr.group: {max: «attr.grup|attr.group»}}"), "group"),
    ("unknown-attribute", "shared_limits: {t: {text: a}, s: {require: {attr.axis: 1}}}\n"
        "operators: {tflite: {MAXIMUM: {limits: [use: «s|t»]}}}", "line 6"),
    ("unknown-input", limit("require: {«input.w|input.W».rank: 4}"), '"W"?'),
    ("unknown-input", limit("require: {«input.3|input.2».rank: 1}"), 'no input "3"'),
    ("unknown-param", limit("require: {«param.axis|param.axes»: 1}", "ReduceSum"), '"axes"?'),
    ("unknown-output", limit("require: {«output.Z|output.Y».rank: 4}"), "expected Y"),
    ("unknown-value", limit("require: {attr.mode: «neerest|NEAREST»}", "Resize"), '"nearest"?'),
    ("unknown-value", "operators: {tflite: {ADD: {limits: [require: "
        "{attr.fused_activation_function: [NONE, «SIGMOID|TANH»]}]}}}", '"SIGMOID" is not'),
    ("unknown-type", limit("require: {input.X.type: «flaot32|FP32»}"), '"float32"?'),
    ("unknown-type", onnx("Abs: {types: [int8, «flaot32|f32»]}"), '"float32"?'),
    ("unknown-type-variable", onnx("Abs: {types: {«T1|T»: [int8]}}"), '"T"?'),
    ("unknown-device", onnx("Abs: {devices: [«NPU3|NPU1»]}", head="devices: [NPU1]\n"), '"NPU1"?'),
    ("unknown-device", limit("{text: a, devices: [«TDA|N1»]}", head="devices: [N1]\n"), "N1"),
    ("unknown-device", "devices: [N1]\nfeatures: [{name: a, devices: [«X|N1»]}]", "expected N1"),
    ("unknown-layer", onnx("Conv: {layer: «ConvLayr|ConvLayer»}", head=LAYERS), '"ConvLayer"?'),
    ("unknown-version", onnx("Slice: {versions: «19|13»}", head=KERNEL), "are 1, 10, 11, 13"),
    ("unknown-version", onnx("Gelu: {versions: «7-12|20+»}"), "does not exist in opset 7-12"),
    ("unknown-version", onnx("Abs: {versions: «6-999|6-19»}"), "no opset 999"),
    ("unknown-version", limit("«{text: a, versions: 999+}|{text: a, versions: 9+}»"), "999"),
    ("unknown-version", "opsets: {openvino: {through: «99|16»}}", "newest known is 16"),
    ("unknown-opset", "opsets: {«ai.onxx|ai.onnx»: {}}", '"ai.onnx"?'),
    ("unknown-opset", "opsets: {«com.acme: {}|com.acme: {custom: true}»}", "custom: true"),
    ("unknown-opset", "opsets: {tflite: {}}\noperators: {«openvino|tflite»: {}}", "`opsets`"),
    ("unknown-reference", limit("use: «imgs|img»", head="shared_limits: {img: {text: a}}\n"),
        '"img"?'),
    ("unknown-reference", limit("limits_of: «Abss|Abs»") + "    Abs: supported", '"Abs"?'),
    ("unknown-reference", limit("require: {attr.group: «$GS|$G»}", head="values: {G: [1]}\n"),
        '"G"?'),
    ("unknown-reference", "extends: «ti-tidl@1|ti-tidl@09.02.07»", "09.02.07"),
    ("overlap", onnx('Add: {versions: «"7-13, 13+"|"7-12, 13+"»}'), "7-13 and 13+"),
    ("overlap", onnx("Add:", "- versions: 7-13", "- versions: «13+|14+»"), "line 9"),
    ("overlap", onnx("Add:", "- devices: [A]", "- «devices: [A, B]|devices: [B]»",
        head="devices: [A, B]\n"), "all versions"),
    ("backward-range", onnx("Add: {versions: «13-7|7-13»}"), "lower version first"),
    ("bad-range", onnx("Add: {versions: «7..13|7-13»}"), "7-12, 13, 14+"),
    ("limits-on-unsupported", onnx("Abs: «{status: unsupported|{status: supported», "
        "limits: [text: a]}"), "notes"),
    ("wrong-literal", limit("require: {attr.group: «one|1»}"), "whole numbers"),
    ("wrong-literal", limit("require: {attr.group: «1.5|false»}"), "not 1.5"),
    ("wrong-literal", limit("require: {input.W.constant: «yes|1»}"), "true or false"),
    ("ambiguous-test", limit("forbid: {«attr.strides: 2|attr.strides: {some: 2}»}"), "every"),
    ("ambiguous-test", limit("{text: a, when: {«input.*.rank: 2|input.*.rank: {every: 2}»}}"),
        "some"),
    ("ambiguous-test", limit("forbid: {«attr.strides: [2, 2]|attr.strides: [[2, 2]]»}"), "some"),
    ("bad-test", limit("require: {«attr.group|attr.strides»: [[1, 1]]}"), "single value"),
    ("bad-test", limit("require: {«attr.auto_pad|attr.group»: {max: 1}}"), "not a number"),
    ("bad-test", limit("require: {«attr.group: {min: 3|attr.group: {min: 1», max: 2}}"), "least 3"),
    ("bad-subject", limit("require: {«input.X.rnak|input.X.rank»: 4}"), '"rank"?'),
    ("broken-pattern", NODES + "[{operator: Conv, id: a}, {operator: Relu, id: «a|b»}]", "twice"),
    ("cycle", "shared_limits: {a: {use: b}, b: {use: «a|c»}, c: {text: t}}", "a -> b -> a"),
    ("cycle", limit("limits_of: «Conv|Abs»") + "    Abs: supported", "ai.onnx/Conv ->"),
    ("cycle", "derived: {a: {sum: [«derived.a|1»]}}", "a -> a"),
    ("duplicate", "operators: {openvino: {Relu: supported, «ReLU|Abs»: planned}}", "the same"),
    ("duplicate", "devices: [A, «A|B»]", "twice"),
    ("duplicate-key", onnx("Abs: supported", "«Abs|Add»: planned"), "line 8"),
    ("unknown-key", onnx("Abs: {«verions|versions»: 6+}"), '"versions"?'),
    ("unknown-key", "«devcies|devices»: [A]", '"devices"?'),
    ("unknown-key", limit("require: {attr.group: {min: 1, «maximum|max»: 2}}"), "max"),
    ("unknown-key", onnx("Add: {versions: 7-9,«10| status: planned»}"), "quotes"),
    ("unknown-key", limit("{text: Nearest, «linear|effect: slow»}"), "quotes"),
    ("unknown-word", onnx("Abs: «suported|supported»"), '"supported"?'),
    ("unknown-word", onnx("Abs: «limited|supported»"), "derived"),
    ("unknown-word", onnx("Abs: «Not Supported|Unsupported»"), '"unsupported"?'),
    ("missing-key", "validated: [«{name: a}|{name: a, version: 1}»]", '"version"'),
    ("schema", limit("«{text: a, forbid: {attr.group: 2}}|text: a»"), "exactly one of"),
    ("schema", 'links: [«"javascript:x"|"https://example.org"»]', "http"),
    ("syntax", "notes: a«: b| b»", "quote"),
    ("syntax", "notes:\n«\t|  »- a", "tabs"),
]
WARNINGS = [
    ("list-as-alternatives", limit("require: {«attr.strides: [2, 1]|attr.strides: [1, 2]»}"), "[["),
    ("repeated-value", limit("require: {«attr.strides: [2, 2]|attr.strides: [[2, 2]]»}"), "whole"),
    ("axis-sign", limit("require: {«attr.axis|attr.axis.as_written»: {min: 0}}", "Concat"),
        "test attr.axis.as_written"),
    ("unbreakable-limit", limit("«forbid: {input.X.type: int16}|forbid: {input.X.type: f16}»",
        "ConvTranspose"), "can only be float64, float32"),
    ("split-version", onnx("Slice:", "- versions: 13-18", "- {versions: «19, status: unsupported|"
        "10, status: unsupported»}"), "no version 19"),
    ("alias-spelling", "operators: {openvino: {«SoftMax|Softmax»: supported}}", '"Softmax"?'),
    ("operator-not-covered", onnx("«Gelu|Abs»: supported", head="through: 19\n"), "opset 20"),
    ("loose-range", onnx("Add: {versions: «8-13|7-13»}", head=KERNEL), "1, 6, 7, 13, 14"),
    ("loose-range", onnx("Erf: {versions: «1+|9+»}"), "are 9, 13"),
    ("overtaken-kernel", onnx('Gemm: {versions: «11+|"11-12, 13+"»}',
        head=KERNEL + "through: 19\n"), "Gemm-13"),
    ("duplicate-limit", limit("text: a") + "        - «text: a|text: b»", "already"),
    ("impossible-types", onnx("Cos: «{types: [int8]}|{types: [float32]}»"), "int8"),
    ("subject-not-in-all-versions", limit("{require: {«input.axes.present: false}|"
        "input.axes.present: false}, versions: 18+»}", "Pad"), "`versions: 18+`"),
    ("several-layers", onnx("Conv: {layer: [ConvLayer, «PoolLayer]|PoolLayer], how: decomposed»}",
        head=LAYERS), "decomposed"),
    ("folded-layer", onnx("Split: {layer: «PoolLayer, how: folded|PoolLayer»}", head=LAYERS),
        "removed at import"),
    ("unlisted-in-pattern", NODES + "[Conv, «Tanh|{operator: Tanh, waives: [status]}»]", "fused"),
    ("lost-inheritance", "extends: armnn-cortex-a@23.05\noperators: {tflite: {«ADD: {notes: A.}|"
        "ADD: {amend: {add: {notes: A.}}}»}}", "loses its `limits`"),
    ("fused-without-pattern", onnx("Pow: «{how: fused}|{how: native}»"), "`patterns`"),
]
# fmt: on
CASES = [("error", *case) for case in ERRORS] + [("warning", *case) for case in WARNINGS]


@pytest.mark.parametrize(("severity", "code", "body", "said"), CASES, ids=[c[1] for c in CASES])
def test_the_mistake_is_found_in_its_place_and_the_mend_is_clean(severity, code, body, said):
    before = spec_text(body).partition("«")[0].split("\n")
    place = ("acme.yaml", len(before), len(before[-1]) + 1)
    [found] = diagnostics(CHOICE.sub(r"\1", body))
    assert (found.severity, found.code) == (severity, code)
    assert (found.file, found.line, found.column) == place
    assert said in f"{found.message} {found.hint}"
    assert diagnostics(CHOICE.sub(r"\2", body)) == []


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.code)
def test_every_rule_is_described_has_a_case_and_can_be_suppressed(rule):
    body = next(body for _, code, body, _ in CASES if code == rule.code)
    assert rule.description.endswith(".")
    assert diagnostics(f"suppress: {{{rule.code}: As given.}}\n" + CHOICE.sub(r"\1", body)) == []


@pytest.mark.parametrize(
    "body",
    [
        onnx('MatMul: {versions: "1-12, 13+"}', head=KERNEL),
        onnx("Reshape: {versions: 14+}", head=KERNEL + "through: 18\n"),
        onnx("Gemm: {versions: 11+}"),
        onnx("Add: [{versions: 7-9}, {versions: 14+}]"),
        onnx("Pad: {versions: 18+, limits: [require: {input.axes.present: false}]}"),
        "opsets: {com.acme: {custom: true}}\noperators: {com.acme: {Anything: supported}}",
    ],
)
def test_what_only_looks_like_a_mistake(body):
    assert diagnostics(body) == []
