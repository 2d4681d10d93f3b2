"""What `check` assumes when it is asked to, and what it says to do."""

import dataclasses
import pickle
from pathlib import Path

import numpy
import pytest

from models import ones, onnx_model, write
from opmatrix import check_model
from support import write_spec

STATIC = "limits: [{require: {input.0.static: true}}]"
QUANTISED = "suppress: {impossible-types: It is quantised.}\n"


@pytest.fixture
def project(cli):
    Path("opmatrix.yaml").write_text("format: 1")

    def spec(operators, more="", release="1.0"):
        body = f"operators: {{ai.onnx: {{{operators}}}}}\n{more}"
        write_spec(f"specs/backends/acme-{release}.yaml", body, release=release)

    return spec


def model(body="y = Relu(x)", inputs="float[1,4] x", opset=17, **stored):
    return write("m.onnx", onnx_model(inputs, body, opset, stored))


def advice(spec="acme", **options):
    return [one.text for one in check_model("m.onnx", spec, **options)[0].suggestions]


def test_only_the_dimensions_that_matter_are_named(project):
    model(inputs="float[batch,n] x")
    project("Relu: {limits: [{require: {input.0.shape.0.static: true}}]}")
    assert advice() == ["With `batch` fixed (tried as 1), all of it runs."]
    project(f"Relu: {{{STATIC}}}")
    assert advice() == ["With `batch` and `n` fixed (tried as 1 and 128), all of it runs."]
    assert advice(dims={"batch": 1}) == ["With `n` fixed (tried as 128), all of it runs."]


def test_changes_that_help_only_together_are_given_together(project):
    model(inputs="float[batch,4] x")
    project(f"Relu: {{types: [int8], {STATIC}}}")
    assert advice() == [
        "With `batch` fixed (tried as 1) and quantised to int8 (every operator, symmetrically, "
        "inputs and outputs too), all of it runs."
    ]


def test_nothing_is_advised_that_does_not_help(project):
    model(inputs="double[batch,4] x")
    project("Relu: unsupported")
    assert advice() == []
    project("Relu: {types: [float32]}")
    assert advice() == ["Converted to float32, all of it runs."]


def test_another_release_is_advised(project):
    model()
    project("Relu: unsupported")
    project("Relu: supported", release="2.0")
    assert advice("acme@1.0") == ["On release 2.0, all of it runs."]


def test_an_uncovered_opset_stays_unknown_and_says_what_to_export(project):
    project("Relu: supported", "through: 18")
    model(opset=20)
    assert check_model("m.onnx", "acme")[0].verdict == "unknown"
    assert advice() == ["Exported with opset 18, all of it runs."]
    model("r = Relu(x) y = Gelu(r)", opset=20)
    assert advice()[0].startswith("Exported with opset 18, the backend takes 1 of 2 nodes")


def test_a_newer_opset_is_advised_too(project):
    project("Relu: {versions: 14+}", "unlisted: unsupported")
    model(opset=11)
    assert advice() == ["Exported with opset 14, all of it runs."]


def test_an_opset_is_not_advised_if_a_limit_cannot_be_tested_in_its_form(project):
    project("ReduceMean: {versions: 13-17, limits: [{require: {attr.axes: 0}}]}", "through: 17")
    model("y = ReduceMean(x, axes)", opset=18, axes=[1])
    assert advice() == []


def test_as_quantized_says_that_it_assumed_so(cli, project):
    model("m = MatMul(x, w) y = Softmax(m)", w=ones(4, 4))
    project("MatMul: {types: [int8]}, Softmax: {types: [float32]}", QUANTISED)
    cli("check", "m.onnx", "-b", "acme", status=1)
    said = cli("check", "m.onnx", "-b", "acme", "--as-quantized", "INT8").stdout
    assert "Assumed: the model is quantised to int8" in said
    assert "Assumed" in cli("check", "m.onnx", "--as-quantized", "int8").stdout
    cli("check", "m.onnx", "-b", "acme", "--as-quantized", "int16", status=1)
    refused = cli("check", "m.onnx", "--as-quantized", "float16", status=2).stderr
    assert "expected int8, uint8, int16 or uint16" in refused


def test_a_backend_that_keeps_conversions_must_have_them(project):
    model()
    project("Relu: supported, QuantizeLinear: unsupported", "lowering: {qdq: keep}")
    assert check_model("m.onnx", "acme", as_quantized="int8")[0].verdict == "blocked"
    assert check_model("m.onnx", "tensorrt", as_quantized="int8")[0].verdict == "runs"
    assert check_model("m.onnx", "tensorrt", as_quantized="uint8")[0].verdict == "blocked"


@pytest.mark.parametrize(
    ("options", "status", "said"),
    [
        (["--dim", "batch=2"], 0, "Assumed: `batch` is 2."),
        (["--shape", "x=2x4"], 0, "Assumed: `x` is 2x4."),
        (["--shape", "x=[2, 4]"], 0, "Assumed: `x` is 2x4."),
        (["--dim", "n=2"], 2, 'm.onnx: it has no dynamic dimension "n"\n  hint: it has batch'),
        (["--dim", "batch"], 2, '"batch" is not NAME=N'),
        (["--dim", "batch=1,n=2"], 2, "once for each"),
        (["--dim", "batch=1", "--dim", "batch=2"], 2, "both 1 and 2"),
        (["--shape", "x=2x-4"], 2, "is not INPUT=SIZES"),
    ],
)
def test_sizes_on_the_command_line(cli, project, options, status, said):
    model(inputs="float[batch,4] x")
    project(f"Relu: {{{STATIC}}}")
    assert said in cli("check", "m.onnx", "-b", "acme", *options, status=status).output


def test_the_costliest_cause_comes_first_with_its_workaround(cli, project):
    model("a = Erf(x) b = Erf(a) y = MatMul(b, w)", w=ones(4, 4))
    matmul = "MatMul: {status: unsupported, workaround: Use a 1x1 `Conv`.}"
    project(f"Erf: planned, {matmul}", "fallback: host")
    causes = cli.json("check", "m.onnx", "-b", "acme", status=1)["results"][0]["causes"]
    assert [(one["operators"], one["compute"]) for one in causes] == [
        ({"MatMul": 1}, 1),
        ({"Erf": 2}, 0),
    ]
    assert "workaround: Use a 1x1 `Conv`." in cli("check", "m.onnx", "-b", "acme", status=1).stdout
    assert "Workaround: Use a 1x1 `Conv`." in cli("render", "acme").stdout


def test_nodes_that_are_unknown_after_a_custom_operator_are_not_a_second_cause(project):
    model("c = com.acme.Mine(x) r = Relu(c) y = Relu(r)")
    project("Relu: {types: [float32]}")
    result = check_model("m.onnx", "acme")[0]
    assert result.count("unknown") == 3
    assert [(dict(one.operators), one.followers) for one in result.causes] == [({"Mine": 1}, 2)]


def test_a_result_stays_plain_data(project):
    model(inputs="double[4] x")
    project("Relu: {types: [float32]}")
    result = check_model("m.onnx", "acme")[0]
    assert pickle.loads(pickle.dumps(result)).as_json() == result.as_json()
    assert dataclasses.asdict(result)["nodes"][0]["operator"] == "Relu"


def test_sizes_that_the_model_cannot_take_are_neither_accepted_nor_advised(cli, project):
    model("f = Flatten(x) y = Gemm(f, w)", "float[1,1,h,w_] x", w=ones(32 * 32, 2))
    project(f"Flatten: {{{STATIC}}}, Gemm: supported")
    assert advice() == ["With `h` and `w_` fixed (tried as 32 and 32), all of it runs."]
    said = cli("check", "m.onnx", "-b", "acme", "--shape", "x=1x1x9x9", status=2).stderr
    assert "the Gemm node" in said and "1x81 and 1024x2" in said


def test_an_asymmetric_model_is_advised_to_be_quantised_anew(project):
    body = "d = DequantizeLinear(x, s, z) r = Relu(d) y = QuantizeLinear(r, s, z)"
    model(body, "int8[4] x", s=numpy.float32(1), z=numpy.int8(3))
    assert "symmetrically" in advice("esp-dl")[0]
    assert "with float biases), all of it runs" in advice("tensorrt")[0]


def test_an_older_opset_is_not_advised_if_it_lacks_the_quantised_type(project):
    body = "d = DequantizeLinear(x, s, z) r = Relu(d) y = QuantizeLinear(r, s, z)"
    model(body, "int16[4] x", opset=21, s=numpy.float32(1), z=numpy.int16(0))
    project("Relu: supported", "through: 18\nlowering: {qdq: fuse}")
    assert "Exported with opset 18, all of it runs." not in advice()


def test_unknown_nodes_that_could_make_up_the_share_do_not_fail_the_gate(cli, project):
    model("y = MatMul(x, w)", w=ones(4, 4))
    project("Relu: supported", "fallback: host")
    cli("check", "m.onnx", "-b", "acme", "--min-compute", "50", status=3)


def test_a_rare_type_that_the_spec_says_nothing_of_gets_a_remark(project):
    model(inputs="double[4] x")
    project("Relu: supported")
    assert "states no data types" in str(check_model("m.onnx", "acme")[0].reasons[0])


def test_an_opset_that_lacks_an_operator_of_the_model_is_not_advised(project):
    model("a = Relu(x) b = Relu(a) y = Mish(b)", opset=18)
    project("Relu: {versions: 6-12}, Mish: supported", "unlisted: unsupported\nfallback: host")
    assert advice() == []
    model("a = Relu(x) b = Relu(a) y = Abs(b)", opset=18)
    assert [text[:22] for text in advice()] == ["Exported with opset 12"]


def test_fewer_nodes_that_all_still_go_to_the_fallback_are_no_help(project):
    body = "q = QuantizeLinear(x, s) d = DequantizeLinear(q, s) a = Relu(d) y = Abs(a)"
    model(body, s=numpy.array(0.5, "float32"))
    more = f"unlisted: unsupported\nfallback: host\nlowering: {{qdq: fuse}}\n{QUANTISED}"
    project("Relu: {types: [int16]}", more)
    assert advice() == []
