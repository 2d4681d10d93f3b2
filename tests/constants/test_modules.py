import ast
import importlib
import json
import math
import runpy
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
SHIPPED = sorted((ROOT / "generator/opmatrix/constants").glob("[!_]*.py"))
SCOPED = """
    devices: [A, B]
    opsets: {ai.onnx: {through: 18}}
    computes_as: {float16: float32}
    patterns: {swish: {nodes: [Sigmoid, Mul]}}
    operators:
      ai.onnx:
        Abs: supported
        Mul: supported
        Loop: unsupported
        Sigmoid: {how: fused}
        Relu:
          - {versions: 6-12, types: [float32]}
          - {versions: 14+, types: [int8], devices: [B]}
        Add:
          - {versions: 7-12, types: [int32]}
          - {versions: 13+, types: [int32, int64]}
"""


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
    for path in SHIPPED:
        assigned = [n for n in ast.parse(path.read_bytes()).body if isinstance(n, ast.Assign)]
        assert [node.targets[0].id for node in assigned] == ["OperatorStatus", "_Case"]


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
    names += ("typing", "_support", "_TYPES_1", "OperatorCase")
    lists = ", ".join(f"{name}: [{n}, .inf]" for n, name in enumerate(names))
    module = run(backend(f"values: {{{lists}}}"))
    assert module["VERSION"] == "1.0"
    assert all([n, math.inf] in module.values() for n in range(len(names)))


def test_a_list_may_be_named_like_a_word_of_typing():
    module = run(backend("values: {Literal: [1], Optional: [2], Status: [3]}"))
    assert (module["Literal"], module["Optional"], module["Status"]) == ([1], [2], [3])


@pytest.mark.parametrize(
    ("name", "ranges", "types", "devices"),
    [
        ("Abs", [(1, 18)], None, ["A", "B"]),
        ("Loop", [], [], []),
        ("Add", [(7, 18)], ["int32", "int64"], ["A", "B"]),
        ("Relu", [(6, 12), (14, 18)], ["float32", "float16", "int8"], ["A", "B"]),
    ],
)
def test_an_operator_has_its_ranges_types_and_devices(name, ranges, types, devices):
    item = run(backend(SCOPED))["OPERATOR_SUPPORT"]["ai.onnx"][name]
    assert (item["version_ranges"], item["types"], item["devices"]) == (ranges, types, devices)


def test_the_cases_say_which_types_and_devices_go_with_which_opsets():
    support = run(backend(SCOPED))["OPERATOR_SUPPORT"]["ai.onnx"]
    assert support["Relu"]["cases"] == [
        (6, 12, ["float32", "float16"], None, False),
        (14, 18, ["int8"], ["B"], False),
    ]
    assert [case.fused for case in support["Sigmoid"]["cases"]] == [True]


def test_an_item_is_a_plain_dict_that_starts_with_the_released_keys():
    item = run(backend(SCOPED))["OPERATOR_SUPPORT"]["ai.onnx"]["Abs"]
    assert type(item) is dict
    assert list(json.loads(json.dumps(item)).items()) == [
        ("status", "supported"),
        ("versions", None),
        ("limits", []),
        ("version_ranges", [[1, 18]]),
        ("types", None),
        ("devices", ["A", "B"]),
        ("cases", [[1, 18, None, None, False]]),
    ]


def test_the_modules_run_on_a_bare_python_3_8(tmp_path):
    python = ROOT / "build/tools/py38/bin/python"
    if not python.is_file():
        pytest.skip(f"Python 3.8 is not at {python.relative_to(ROOT)}")
    text = "'''\"\"\"\\\u2028 {x} \U0001fae8"
    limits = json.dumps([{"text": text}], ensure_ascii=False)
    body = f"values: {{MIXED: [1, a, [2.5]]}}\nlimits: {limits}"
    own = tmp_path / "own.py"
    own.write_text(render_spec(backend(body), "constants"), encoding="utf-8")
    script = """if True:
        import json, runpy, sys, typing
        assert sys.version_info[:2] == (3, 8)
        for path in sys.argv[1:]:
            module = runpy.run_path(path)
            assert "types" in typing.get_type_hints(module["OperatorSupport"], module)
            print(json.dumps([module["BACKEND_LIMITS"], ascii(module["OPERATORS"])]))
    """
    paths = [*SHIPPED, own]
    old = subprocess.check_output([python, "-I", "-S", "-c", script, *paths], text=True)
    for path, line in zip(paths, old.splitlines(), strict=True):
        module = runpy.run_path(str(path))
        assert json.loads(line) == [module["BACKEND_LIMITS"], ascii(module["OPERATORS"])]


def test_mypy_catches_a_misspelt_status_or_key(tmp_path):
    (tmp_path / "acme.py").write_text(render_spec(backend(SCOPED), "constants"), encoding="utf-8")
    lines = [
        "from acme import OPERATOR_SUPPORT, OperatorSupport",
        'item = OPERATOR_SUPPORT["ai.onnx"]["Abs"]',
        'print(item["status"] == "suported")',
        'print(item["typs"])',
        'print(item["status"] == "supported", item["cases"][0].first + 1, item["devices"][0])',
        'mine: OperatorSupport = {"status": "planned", "versions": None, "limits": []}',
    ]
    (tmp_path / "tool.py").write_text("\n".join(lines))
    command = [sys.executable, "-m", "mypy", "--strict", "tool.py"]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    errors = [line.partition(": error:")[0] for line in said.splitlines() if ": error:" in line]
    assert errors == ["tool.py:3", "tool.py:4"]
