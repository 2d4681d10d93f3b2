import os
import shutil
from pathlib import Path

import onnx
import pytest

HERE = Path(__file__).parent


class Released:
    """The lists under `released/`."""

    def __getitem__(self, name):
        path = HERE / "released" / f"{name}.txt"
        if self.recording and not path.exists():
            return set()
        return set(path.read_text(encoding="utf-8").splitlines())

    @property
    def recording(self):
        return bool(os.environ.get("OPMATRIX_RECORD"))

    def hold(self, name, facts):
        """Every released fact must be among these."""
        facts = set(facts)
        gone = sorted(self[name] - facts)
        assert not gone, f"gone from released/{name}.txt:\n" + "\n".join(gone)
        if self.recording:
            text = "\n".join(sorted(facts)) + "\n"
            (HERE / "released" / f"{name}.txt").write_text(text, encoding="utf-8")


@pytest.fixture
def released():
    return Released()


@pytest.fixture
def project(cli, tmp_path):
    """The working folder holds the frozen project, the inputs, and a model of each verdict."""
    shutil.copytree(HERE / "project", tmp_path, dirs_exist_ok=True)
    shutil.copytree(HERE / "inputs", tmp_path, dirs_exist_ok=True)
    bodies = {
        "runs": "y = Abs(x)",
        "blocked": "a = Abs(x) y = Neg(a)",
        "unknown": "y = Tanh(x)",
        "mixed": "a = Softmax(x) b = Sigmoid(a) c = Mul(a, b) y = Relu(c)",
    }
    for name, body in bodies.items():
        head = '<ir_version: 8, opset_import: ["": 17]> g (float[1, 2, 4, 4] x) => (y)'
        onnx.save(onnx.parser.parse_model(f"{head} {{ {body} }}"), tmp_path / f"{name}.onnx")
    return tmp_path
