"""The manual's examples are run, page by page, each page in a folder of its own.

A block with `title="PATH"` is written to that file. In a `console` block, each `$` line is run,
and its output must hold the lines below it, where `...` stands for anything. `python` is executed.
"""

import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import onnx
import pytest
from markdown_it import MarkdownIt

import opmatrix
from opmatrix.lint.codes import READING_CODES
from opmatrix.lint.run import RULES
from support import ROOT

MANUAL = ROOT / "site" / "manual"
RESNET = Path(onnx.__file__).parent / "backend/test/data/light/light_resnet50.onnx"


def blocks(page):
    return [token for token in MarkdownIt().parse(page.read_text("utf-8")) if token.type == "fence"]


PAGES = [
    page
    for page in (ROOT / "README.md", *sorted(MANUAL.glob("*.md")))
    if any(block.info in ("console", "python") for block in blocks(page))
]


def run(command, expected, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        command,
        shell=True,
        cwd=folder,
        env={**os.environ, "PATH": path, "COLUMNS": "120"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    # An example that shows no output must succeed; one that fails must show how.
    assert done.returncode == 0 or expected, done.stdout
    assert done.returncode != 2 or "error:" in expected, done.stdout
    pattern = ".*".join(re.escape(part.strip("\n")) for part in expected.split("..."))
    assert re.search(pattern, done.stdout, re.DOTALL), f"$ {command}\n{done.stdout}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_do_what_the_page_shows(page, tmp_path, monkeypatch):
    shutil.copy(RESNET, tmp_path / "resnet50.onnx")
    monkeypatch.chdir(tmp_path)
    for block in blocks(page):
        if title := re.search(r'title="(.+)"', block.info):
            (tmp_path / title[1]).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / title[1]).write_text(block.content, "utf-8")
        elif block.info == "python":
            exec(block.content, {})
        elif block.info == "console":
            for example in re.split(r"(?m)^\$ ", block.content)[1:]:
                command, _, expected = example.partition("\n")
                run(command, expected, tmp_path)


def test_the_reference_pages_are_current():
    pages = runpy.run_path(str(ROOT / "scripts" / "reference_pages.py"))["pages"]()
    written = {path.name: path.read_text("utf-8") for path in (MANUAL / "reference").iterdir()}
    assert written == pages, "run `make site`"


def test_every_public_name_is_in_the_manual():
    page = (MANUAL / "python.md").read_text("utf-8")
    assert [name for name in opmatrix.__all__ if f"`{name}`" not in page] == []


def test_every_code_that_the_source_raises_is_documented():
    call = re.compile(r"""\b(?:error|warning|at|_fail)\(\s*[^"'\n]+,\s*"([a-z-]+)",""")
    sources = (path.read_text("utf-8") for path in (ROOT / "generator").rglob("*.py"))
    raised = {code for source in sources for code in call.findall(source)}
    assert raised - {rule.code for rule in RULES} == READING_CODES.keys()
