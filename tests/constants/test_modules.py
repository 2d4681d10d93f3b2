import ast
import importlib
import math
import subprocess
import sys

import pytest

from opmatrix import render_spec
from opmatrix.spec.loader import Loader
from support import DEMO, ROOT, backend

NEWEST = {header.id: header.release for header in Loader().headers()}
MODULES = {
    name: "opmatrix.constants." + name.replace("-", "_").replace(".", "_") for name in NEWEST
}


def run(spec):
    module = {}
    exec(render_spec(spec, "constants"), module)
    return module


@pytest.mark.parametrize("name", NEWEST)
def test_every_backend_ships_its_newest_release(name):
    module = importlib.import_module(MODULES[name])
    assert (name, NEWEST[name]) == (module.BACKEND_ID, module.VERSION)


def test_importing_loads_only_the_standard_library():
    script = f"import sys; old = set(sys.modules); import {', '.join(MODULES.values())}\n"
    script += "print(*set(sys.modules) - old)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    others = {name for name in loaded if name.partition(".")[0] not in sys.stdlib_module_names}
    assert others == {"opmatrix", "opmatrix.constants", *MODULES.values()}


def test_every_constant_has_a_type():
    for path in (ROOT / "generator/opmatrix/constants").glob("*.py"):
        assert not any(isinstance(node, ast.Assign) for node in ast.parse(path.read_bytes()).body)


def test_operators_holds_only_what_runs():
    module = run(DEMO)
    assert module["RESIZE_MODES"] == ["nearest", "linear"]
    assert module["OPERATORS"].keys() == {"ai.onnx", "com.demo", "builtin_ops"}
    assert {"Abs", "Shape", "Conv"} <= module["OPERATORS"]["ai.onnx"].keys()
    assert module["OPERATORS"]["ai.onnx"].keys().isdisjoint({"Loop", "Erf"})
    assert module["OPERATOR_SUPPORT"]["ai.onnx"]["Erf"]["status"] == "planned"


def test_an_operator_that_runs_only_in_a_pattern_is_not_among_them():
    assert "Pow" not in run("ti-tidl@09.02.07")["OPERATORS"]["ai.onnx"]


def test_any_name_of_a_list_becomes_a_constant_of_its_own():
    names = ("VERSION", "class", "list", "a-b", "a_b", "3x3", "é", "__name__", "Final", "items")
    lists = ", ".join(f"{name}: [{n}, .inf]" for n, name in enumerate(names))
    module = run(backend(f"values: {{{lists}}}"))
    assert module["VERSION"] == "1.0"
    assert all([n, math.inf] in module.values() for n in range(len(names)))
