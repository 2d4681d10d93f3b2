"""Files far past real use are refused in words, within a 2 GB address space."""

import resource
import subprocess
import sys

import pytest

from support import spec_text

BODIES = {
    "values": (lambda: "values: {A: [" + "1," * 3_000_000 + "1]}", "1,000,000 values"),
    "errors": (lambda: "notes: [" + "{}," * 50_000 + "a]", "stopped after 1,000 errors"),
    "text": (lambda: "notes: [" + "a" * 200_000 + "]", "100,000 characters"),
    "entries": (lambda: "operators: {ai.onnx: {Abs: [" + "{}," * 600 + "]}}", "at most 500"),
}


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))


@pytest.mark.parametrize("name", BODIES)
def test_a_huge_spec_is_refused(name, tmp_path):
    body, said = BODIES[name]
    (tmp_path / "huge.yaml").write_text(spec_text(body()))
    command = (sys.executable, "-m", "opmatrix", "lint", "huge.yaml")
    done = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True, preexec_fn=cap_memory
    )
    assert done.returncode == 1
    assert said in done.stdout
