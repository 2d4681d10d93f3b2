"""The ONNX models that a spec calls for."""

from random import Random

import onnx
import pytest

from models import check
from opmatrix.formats.onnx.probes.seeds import node_cases
from opmatrix.verify.plans import plan_probes, probed_sets
from support import backend


def spec(operators, opset="through: 18", set_id="ai.onnx", more=""):
    return backend(
        f"opsets: {{{set_id}: {{{opset}}}}}\noperators: {{{set_id}: {{{operators}}}}}\n{more}"
    )


def plans(acme, family, random=0, all_cases=False):
    every = plan_probes(acme, probed_sets(acme, ["onnx"]), None, (), random, Random(0), all_cases)
    return [plan for plan in every if plan.family == family]


def probes(acme, family, **options):
    built = list(filter(None, (plan.build() for plan in plans(acme, family, **options))))
    for probe in built:
        onnx.shape_inference.infer_shapes(probe.data, check_type=True, strict_mode=True)
    return built


def node_of(probe):
    (node,) = probe.model.graphs[0].nodes
    return node


def test_every_version_and_type_is_probed_whatever_is_claimed():
    built = probes(spec("Relu: {types: [float32]}"), "type")
    floats = {"float16", "float32", "float64"}
    expected = {
        7: floats,
        13: {*floats, "bfloat16"},
        14: {*floats, "bfloat16", "int8", "int16", "int32", "int64"},
    }
    found = {(node.version, node.inputs[0].type) for node in map(node_of, built)}
    assert found == {(opset, name) for opset, names in expected.items() for name in names}
    for probe in built:
        onnx.checker.check_model(probe.data, full_check=True)


def test_both_sides_of_a_version_range_are_probed():
    acme = spec("Cos: [{versions: 7-10}, {versions: 11+, status: unsupported}]")
    verdicts = {(node_of(p).version, check(p.model, acme).verdict) for p in probes(acme, "type")}
    assert verdicts == {(7, "runs"), (11, "blocked")}


def test_each_type_variable_varies():
    nodes = list(map(node_of, probes(spec("Cast: {versions: 13}", "through: 13"), "type")))
    assert {"string", "bool", "int8"} <= {node.inputs[0].type for node in nodes}
    assert {"string", "bool", "int8"} <= {node.outputs[0].type for node in nodes}


def test_an_attribute_that_became_an_input_is_probed_as_each():
    nodes = map(node_of, probes(spec("Unsqueeze: supported"), "type"))
    forms = {(node.version >= 13, "axes" in node.attributes, len(node.inputs)) for node in nodes}
    assert forms == {(False, True, 1), (True, False, 2)}


@pytest.mark.parametrize(
    ("operator", "limit"),
    [
        ("Conv", "require: {attr.group: 1}"),
        ("Conv", "require: {attr.strides: {max: 2}}"),
        ("Conv", "require: {attr.dilations.0: {below: 3}}"),
        ("Conv", "require: {attr.auto_pad: [NOTSET, VALID]}"),
        ("Conv", "require: {input.W.constant: true}"),
        ("Conv", "require: {input.B.present: true}"),
        ("Conv", "forbid: {attr.pads.present: true}"),
        ("Conv", "when: {attr.group: {min: 2}}, require: {attr.strides: 1}"),
        ("MaxPool", "require: {attr.kernel_shape: [[2, 2], [3, 3]]}"),
        ("MaxPool", "require: {attr.kernel_shape.product: {max: 9}}"),
        ("MaxPool", "require: {attr.strides.0: {same_as: attr.strides.1}}"),
        ("MaxPool", "forbid: {attr.strides: {some: {above: 2}}}"),
        ("MaxPool", "forbid: {output.Indices.present: true}"),
        ("LeakyRelu", "require: {attr.alpha: {min: 0.5}}"),
        ("Softmax", "require: {attr.axis: -1}"),
        ("Relu", "require: {input.X.shape.from_1.sum: {max: 40}}"),
        ("Relu", "require: {input.X.shape.sorted.-1: {max: 64}}"),
        ("Softmax", "require: {any: [{attr.axis: 0}, {input.0.rank: 2}]}"),
        ("Relu", "require: {input.X.rank: {max: 4}}"),
        ("Relu", "require: {input.X.shape.-1: {multiple_of: 8}}"),
        ("Relu", "require: {input.X.shape.0: {power_of: 2}}"),
        ("Relu", "require: {input.*.static: true}"),
        ("Relu", "require: {input.X.type: {not: float64}}"),
        ("Relu", "require: {derived.area: {max: 64}}"),
        ("Sum", "require: {input.count: {max: 3}}"),
        ("TopK", "require: {input.K.value: {max: 2}}"),
    ],
)
def test_each_kind_of_limit_is_probed_from_both_sides(operator, limit):
    derived = "derived: {area: {product: [input.0.shape.0, input.0.shape.1]}}"
    acme = spec(f"{operator}: {{versions: 11+, limits: [{{{limit}}}]}}", more=derived)
    assert {"runs", "blocked"} <= {check(p.model, acme).verdict for p in probes(acme, "limit")}


def test_probes_lie_just_inside_and_just_outside():
    acme = spec("Relu: supported", more="limits: [{require: {input.0.shape.0: {min: 5, max: 64}}}]")
    assert {node_of(p).inputs[0].shape[0] for p in probes(acme, "limit")} == {4, 5, 64, 65}


def test_prose_and_advice_are_not_probed():
    limits = "{text: Must be small.}, {require: {input.X.rank: 4}, effect: slow}"
    assert not plans(spec(f"Relu: {{limits: [{limits}]}}"), "limit")


def test_unlisted_operators_are_probed_only_if_said_not_to_run():
    assert {plan.operator for plan in plans(spec("Cos: supported"), "type")} == {"Cos"}
    closed = spec("Cos: supported", "unlisted: unsupported")
    assert {"Cos", "Sin", "Conv"} <= {plan.operator for plan in plans(closed, "type")}


@pytest.mark.parametrize(
    ("opset", "cases"),
    [
        ("", ["test_cos", "test_cos_example"]),
        ("through: 9", []),
        ("through: 9, accepts: 7-9", ["test_cos", "test_cos_example"]),
    ],
)
def test_node_cases_are_those_that_the_spec_speaks_of(opset, cases):
    assert [plan.label for plan in plans(spec("Cos: supported", opset), "case")] == cases


def test_all_node_cases_on_request():
    assert len(plans(spec("Cos: supported"), "case", all_cases=True)) == len(node_cases()) > 1000


def test_random_models_ignore_what_is_claimed():
    acme = spec("Cos: {versions: 7-9, types: [float32]}, Abs: supported")
    nodes = list(map(node_of, probes(acme, "random", random=60)))
    cosines = [node for node in nodes if node.operator == "Cos"]
    assert len(nodes) == 60 > len(cosines)
    assert min(node.version for node in nodes) >= 7
    assert any(node.version > 18 and node.inputs[0].type != "float32" for node in cosines)


def test_every_traditional_operator_has_a_probe():
    acme = spec("ZipMap: supported", "unlisted: unsupported, through: 4", "ai.onnx.ml")
    operator_set = acme.opsets["ai.onnx.ml"].operator_set
    assert {node_of(p).operator for p in probes(acme, "type")} == set(operator_set.members(4))
