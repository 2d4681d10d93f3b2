"""Imports point down the layers in pyproject.toml, and never round in a circle.

An import inside a function, or under TYPE_CHECKING, counts like any other.
"""

import graphlib
import os
import shutil
import subprocess
import sys

import grimp
import pytest

from support import ROOT

SOURCE = ROOT / "generator"


def lint_imports(source):
    """Runs import-linter on the package that lies in a folder."""
    script = "from importlinter.cli import lint_imports_command; lint_imports_command()"
    return subprocess.run(
        [sys.executable, "-c", script, "--no-cache", "--config", ROOT / "pyproject.toml"],
        cwd=source,
        env={**os.environ, "PYTHONIOENCODING": "utf-8"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def test_imports_point_down_the_layers():
    run = lint_imports(SOURCE)
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.parametrize(
    ("file", "text", "complaint"),
    [
        ("core/new.py", "def f(): import opmatrix.spec", "not allowed to import opmatrix.spec"),
        ("diff/new.py", "import opmatrix.check", "not allowed to import opmatrix.check"),
        ("homeless.py", "", "opmatrix.homeless"),
    ],
    ids=["upward", "sideways", "in no layer"],
)
def test_a_module_out_of_order_is_caught(tmp_path, file, text, complaint):
    copy = tmp_path / "opmatrix"
    shutil.copytree(SOURCE / "opmatrix", copy, ignore=shutil.ignore_patterns("*.pyc"))
    (copy / file).write_text(text, encoding="utf-8")
    run = lint_imports(tmp_path)
    assert run.returncode == 1
    assert complaint in run.stdout


def test_no_module_imports_itself_by_way_of_others():
    graph = grimp.build_graph("opmatrix", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert "opmatrix.api" in imports["opmatrix.cli.check"]
    # This raises CycleError, which names the modules of a cycle.
    order = list(graphlib.TopologicalSorter(imports).static_order())
    assert len(order) == len(imports)
