"""A word cannot be added to the limit language without mypy demanding all that it needs."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

import opmatrix


class Addition(NamedTuple):
    declared_in: str
    old: str
    new: str
    demanded_in: dict[str, str]
    """For each duty, the file that must stop mypy until it is done."""


# Each key is the new word, by which mypy's complaints are told apart.
ADDITIONS = {
    "Prime": Addition(
        "limits/conditions.py",
        "\nTest = ",
        "\nclass Prime: ...\n\n\nTest = Prime | ",
        {
            "evaluation": "limits/evaluate.py",
            "sentence": "limits/prose/complements.py",
            "data": "limits/dump.py",
            "probes": "limits/boundaries.py",
            "comparison": "diff/proof/clauses.py",
        },
    ),
    "near": Addition(
        "limits/conditions.py",
        "\nRelation = Literal[",
        '\nRelation = Literal["near", ',
        {
            "evaluation": "limits/evaluate.py",
            "sentence": "limits/prose/complements.py",
            "probes": "limits/boundaries.py",
            "comparison": "diff/proof/scales.py",
        },
    ),
    "most": Addition(
        "limits/conditions.py",
        "\nQuantifier = Literal[",
        '\nQuantifier = Literal["most", ',
        {
            "evaluation": "limits/evaluate.py",
            "sentence": "limits/prose/phrases.py",
            "probes": "limits/boundaries.py",
            "comparison": "diff/proof/clauses.py",
        },
    ),
    "median": Addition(
        "limits/subject.py",
        "\nStepName = Literal[",
        '\nStepName = Literal["median", ',
        {
            "evaluation": "limits/steps.py",
            "sentence": "limits/prose/nouns.py",
            "kind": "limits/kinds.py",
            "probes": "limits/settings.py",
            "comparison": "diff/proof/subjects.py",
        },
    ),
    "layout": Addition(
        "limits/subject.py",
        "\nFacet = Literal[",
        '\nFacet = Literal["layout", ',
        {
            "evaluation": "limits/tensor_facts.py",
            "sentence": "limits/prose/nouns.py",
            # A comparison knows a facet by its kind.
            "kind": "limits/kinds.py",
            "ONNX probes": "formats/onnx/probes/boundaries.py",
            "TFLite probes": "formats/tflite/probes/context.py",
        },
    ),
    "remainder": Addition(
        "limits/subject.py",
        "\nOperation = Literal[",
        '\nOperation = Literal["remainder", ',
        {
            "evaluation": "limits/steps.py",
            "sentence": "limits/prose/nouns.py",
            "probes": "limits/boundaries.py",
            "comparison": "diff/proof/subjects.py",
        },
    ),
    "body": Addition(
        "limits/subject.py",
        "\nRoot = Literal[",
        '\nRoot = Literal["body", ',
        {
            "evaluation": "limits/facts.py",
            "sentence": "limits/prose/nouns.py",
            "ONNX probes": "formats/onnx/probes/boundaries.py",
            "comparison": "diff/proof/subjects.py",
        },
    ),
}
DUTIES = [(word, duty) for word, addition in ADDITIONS.items() for duty in addition.demanded_in]


@pytest.fixture(scope="module")
def complaints(tmp_path_factory):
    """What mypy says of a copy of the package that has all the new words."""
    pytest.importorskip("mypy")
    folder = tmp_path_factory.mktemp("exhaustive")
    copy = folder / "opmatrix"
    shutil.copytree(Path(opmatrix.__file__).parent, copy, ignore=shutil.ignore_patterns("*.pyc"))
    # The package's own imports would have mypy read all of it.
    (copy / "__init__.py").write_text("", encoding="utf-8")
    files = set()
    for addition in ADDITIONS.values():
        source = (copy / addition.declared_in).read_text(encoding="utf-8")
        assert source.count(addition.old) == 1
        changed = source.replace(addition.old, addition.new)
        (copy / addition.declared_in).write_text(changed, encoding="utf-8")
        files.update(f"opmatrix/{file}" for file in addition.demanded_in.values())
    options = ["--follow-imports=silent", "--no-site-packages", "--ignore-missing-imports"]
    command = [sys.executable, "-m", "mypy", *options, *sorted(files)]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert run.returncode == 1, run.stdout + run.stderr
    return run.stdout.replace("\\", "/").splitlines()


@pytest.mark.parametrize(("word", "duty"), DUTIES)
def test_mypy_demands_it(complaints, word, duty):
    file = f"opmatrix/{ADDITIONS[word].demanded_in[duty]}:"
    unhandled = [line for line in complaints if line.startswith(file) and "assert_never" in line]
    assert any(f"'{word}'" in line or f'"{word}"' in line for line in unhandled), complaints
