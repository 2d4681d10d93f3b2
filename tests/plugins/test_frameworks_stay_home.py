"""Only a format's folder knows its framework, and only an adapter or extractor its runtime."""

import ast
import subprocess
import sys

import pytest

from opmatrix.core.resources import PACKAGE

FRAMEWORK_HOMES = {
    "onnx": ("formats/onnx/",),
    "tflite": ("formats/tflite/",),
    "flatbuffers": ("formats/tflite/",),
    "openvino": ("formats/openvino/", "runtimes/openvino.py"),
    "onnxruntime": ("runtimes/onnxruntime", "extracting/onnxruntime/"),
    "onnxruntime_ep_webgpu": ("runtimes/onnxruntime_webgpu.py",),
    "ai_edge_litert": ("runtimes/litert.py",),
    "cv2": ("runtimes/opencv.py",),
    "tflite_micro": ("runtimes/tflite_micro.py",),
    "tract": ("runtimes/tract.py",),
    "ethosu": ("runtimes/vela.py",),
}
PLUGIN_USERS = {
    "opmatrix.formats.onnx": (
        "formats/onnx/",
        "formats/registry.py",
        "runtimes/onnxruntime.py",
        "extracting/onnxruntime/",
    ),
    "opmatrix.formats.tflite": ("formats/tflite/", "formats/registry.py"),
    "opmatrix.formats.openvino": ("formats/openvino/", "formats/registry.py"),
    "opmatrix.runtimes.onnxruntime": ("runtimes/registry.py",),
    "opmatrix.runtimes.vela": ("runtimes/registry.py",),
    "opmatrix.extracting.onnxruntime": ("extracting/onnxruntime/", "extracting/registry.py"),
}
HOMES = FRAMEWORK_HOMES | PLUGIN_USERS


def imported_by(path):
    """Also within functions, and by `import_module` where the name starts with fixed text."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith("import_module"):
            name = node.args[0]
            first = name.values[0] if isinstance(name, ast.JoinedStr) else name
            if isinstance(first, ast.Constant):
                yield first.value


@pytest.fixture(scope="module")
def imports():
    paths = PACKAGE.rglob("*.py")
    return {path.relative_to(PACKAGE).as_posix(): set(imported_by(path)) for path in paths}


@pytest.mark.parametrize("module", HOMES)
def test_it_is_imported_only_at_home(imports, module):
    users = [
        file
        for file, names in imports.items()
        if any(f"{name}.".startswith(f"{module}.") for name in names)
    ]
    assert users
    assert [file for file in users if not file.startswith(HOMES[module])] == []


def test_the_registries_load_no_framework():
    registries = (
        "opmatrix.formats.registry, opmatrix.runtimes.registry, opmatrix.extracting.registry"
    )
    script = f"import sys, {registries}, opmatrix.verify.run; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "opmatrix.runtimes.vela" in loaded
    assert {*FRAMEWORK_HOMES, "numpy"}.isdisjoint(loaded)
