"""Models from real exporters, held against what the real runtimes did with them."""

import csv

import onnx
import pytest

from opmatrix import check_model


def rows_of(shared, name):
    with (shared / "models" / name).open(encoding="utf-8") as file:
        return list(csv.reader(file, delimiter="\t"))[1:]


def checked(shared, name, backend, **options):
    return check_model(shared / "models" / name, backend, **options)[-1]


def test_onnx_models_run_or_fail_as_on_the_runtime(shared):
    rows = rows_of(shared, "onnx.tsv")
    outcomes = {row[0]: checked(shared, row[0], "ort-cpu").outcome for row in rows}
    assert outcomes == {row[0]: "whole" if row[1] == "runs" else "fails" for row in rows}


def test_no_model_that_loads_on_webgpu_is_said_to_fail_there(shared):
    for name, _, left_to_cpu, *_ in rows_of(shared, "onnx.tsv"):
        if ":" in left_to_cpu and name != "bilstm_f64.onnx":
            assert checked(shared, name, "ort-webgpu").outcome in ("whole", "split"), name


@pytest.mark.parametrize(("backend", "column"), [("ethos-u55", 1), ("ethos-u85", 2)])
def test_as_many_nodes_are_left_to_the_cpu_as_vela_leaves(shared, backend, column):
    for row in rows_of(shared, "tflite.tsv"):
        result = checked(shared, row[0], backend)
        left = "fails" if result.outcome == "fails" else str(result.total - result.count("runs"))
        assert (left, result.count("unknown")) == (row[column], 0), row[0]


def test_mobilenet_is_covered_on_esp_dl_once_it_is_quantised(shared):
    assert checked(shared, "mobilenetv2_dynamo.onnx", "esp-dl").outcome == "fails"
    result = checked(shared, "mobilenetv2_dynamo.onnx", "esp-dl", as_quantized="int8")
    assert result.count("runs") > 0.9 * result.total


@pytest.mark.parametrize(
    ("name", "dims"),
    [
        ("hf_minilm_fp32.onnx", {"batch_size": 1, "sequence_length": 128}),
        ("minilm_dynamo_dyn.onnx", {"batch": 2, "seq": 16}),
    ],
)
def test_minilm_runs_whole_on_webnn_once_it_is_static(shared, name, dims):
    dynamic = checked(shared, name, "ort-webnn")
    assert (dynamic.outcome, dynamic.suggestions[0].outcome) == ("split", "whole")
    assert dynamic.suggestions[0].changes["dims"].keys() == dims.keys()
    assert checked(shared, name, "ort-webnn", dims=dims).outcome == "whole"


def test_resource_variables_run_on_the_u85(shared):
    result = checked(shared, "mww_okay_nabu_v2.tflite", "ethos-u85")
    assert [node.operator for node in result.nodes if node.verdict != "runs"] == ["CALL_ONCE"]


def test_a_fused_model_does_the_work_of_the_one_that_it_was_made_from(shared):
    def work(name):
        result = checked(shared, name, "ort-cpu", dims={"batch_size": 1, "sequence_length": 16})
        return sum(node.work for node in result.nodes)

    # Six layers of 384 units: four projections, a feed-forward of 1,536, and attention twice.
    expected = 6 * (16 * (4 * 384 * 384 + 2 * 384 * 1536) + 2 * 16 * 16 * 384)
    assert work("hf_minilm_fp32.onnx") == work("minilm_fused.onnx") == expected


def test_a_quantised_resnet_is_as_many_units_as_it_has_operators(shared):
    nodes = onnx.load(shared / "models/resnet18_qdq.onnx", load_external_data=False).graph.node
    others = [n for n in nodes if not n.op_type.endswith(("uantizeLinear", "Identity"))]
    result = checked(shared, "resnet18_qdq.onnx", "ti-tidl@09.02.07")
    assert (result.total, result.partitions) == (len(others), 1)
