"""`site build` against MkDocs alone, and a keystroke on a full-size matrix."""

from __future__ import annotations

import statistics
import sys
import tempfile
from pathlib import Path

from benchmarks.browsing import chromium, served
from benchmarks.measure import OPMATRIX, print_ratio, side_by_side
from benchmarks.projects import CHECKOUT, make_project

_BUDGET_MS = 100
_TYPED = ("c", "co", "conv", "conv1", "con", "r", "", "no such", "")
# From the input event until the next frame has been painted.
_KEYSTROKE = """async (text) => {
  const field = document.querySelector("[name=operator]");
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  do await frame();
  while (document.querySelector("[aria-busy=true]"));
  const start = performance.now();
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  await frame();
  return performance.now() - start;
}"""


def main() -> None:
    _build_ratio("the catalogue", CHECKOUT)
    with tempfile.TemporaryDirectory() as name:
        project = make_project(Path(name), backends=20, operators=700)
        _build_ratio("20 x 700", project)
        slowest = _slowest_keystroke(project / "build" / "site")
    print_ratio("keystroke, 20 x 700 / 100 ms", slowest, _BUDGET_MS, "ms", 1)


def _build_ratio(label: str, project: Path) -> None:
    bare = (sys.executable, "-m", "mkdocs", "build", "--quiet")
    ours, mkdocs = side_by_side((*OPMATRIX, "site", "build"), bare, runs=3, cwd=project)
    print_ratio(f"site build / mkdocs build, {label}", ours.seconds, mkdocs.seconds, "s", 1.3)


def _slowest_keystroke(site: Path) -> float:
    """The median of five rounds, for the text that is slowest to show."""
    with served(site) as address, chromium() as browser:
        page = browser.new_page()
        page.goto(f"{address}matrix/")
        page.wait_for_selector("[data-ready]")
        rounds = [[page.evaluate(_KEYSTROKE, text) for text in _TYPED] for _ in range(5)]
    return float(max(map(statistics.median, zip(*rounds, strict=True))))
