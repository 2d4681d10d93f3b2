"""What a shell is offered."""

import pytest
from click.shell_completion import ShellComplete

from opmatrix.cli.main import cli


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("gen", ["generate"]),
        ("render ethos", ["ethos-u55", "ethos-u65", "ethos-u85"]),
        ("diff ort-webgpu@", ["ort-webgpu@1.16.0.dev", "ort-webgpu@1.29.0.dev"]),
        ("render ti-tidl -t l", ["layer-table", "limitations"]),
        ("check m.onnx -b ti-tidl --device AM68", ["AM68A", "AM68PA"]),
        ("check m.onnx --device AM62", ["AM62A"]),
        ("check m.onnx -b ort-cpu --device AM", []),
        ("check m.onnx -b no-such --device AM", []),
        ("verify ti-tidl --device AM69", ["AM69A"]),
        ("verify ort-cpu --device AM", []),
    ],
)
def test_completion(line, offered, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    *words, typed = line.split()
    items = ShellComplete(cli, {}, "opmatrix", "").get_completions(words, typed)
    assert [item.value for item in items] == offered
