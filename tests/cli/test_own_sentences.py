"""The author's sentence stands in place of ours in every output, and the tests still decide."""

import pytest
from onnx import parser, save

from support import write_spec

SAYS = "输入必须是四维的。"
OURS = "must have 4 dimensions"


@pytest.fixture
def spec(tmp_path):
    limit = f"{{require: {{input.X.rank: 4}}, says: {SAYS}}}"
    return write_spec(
        tmp_path / "new.yaml", f"operators: {{ai.onnx: {{Relu: {{limits: [{limit}]}}}}}}"
    )


@pytest.mark.parametrize(("shape", "status"), [("2,3", 1), ("1,1,2,3", 0)])
def test_check(cli, spec, tmp_path, shape, status):
    text = f'<ir_version: 8, opset_import: ["": 14]> g (float[{shape}] x) => (y) {{ y = Relu(x) }}'
    save(parser.parse_model(text), tmp_path / "m.onnx")
    said = cli("check", tmp_path / "m.onnx", "-b", spec, status=status).stdout
    assert (SAYS in said) == (status == 1)
    assert OURS not in said


@pytest.mark.parametrize("template", ["support-table", "layer-table", "version-table", "constants"])
def test_render(cli, spec, template):
    said = cli("render", spec, "--template", template).stdout
    assert SAYS in said
    assert OURS not in said


def test_diff(cli, spec, tmp_path):
    old = write_spec(
        tmp_path / "old.yaml", "operators: {ai.onnx: {Relu: supported}}", release="0.9"
    )
    said = cli("diff", old, spec, status=None).stdout
    assert SAYS in said
    assert OURS not in said
