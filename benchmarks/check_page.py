"""The site's model check against the command, from opening the page to the ranking.

It uses the site that `make site` built.
"""

from __future__ import annotations

import tempfile
import time
from pathlib import Path

from benchmarks.browsing import chromium, served
from benchmarks.check import write_blocks
from benchmarks.measure import OPMATRIX, in_another_process, print_ratio, side_by_side
from benchmarks.projects import CHECKOUT

_ROUNDS = 3
# Each block holds 9.4 MB. Only the first size has a target.
_BLOCKS = {"50 MB": 5, "500 MB": 53}


def main() -> None:
    site = CHECKOUT / "build" / "site"
    if not (site / "check").is_dir():
        raise SystemExit("the site has no model check; run `make site`")
    with tempfile.TemporaryDirectory() as folder, served(site) as address:
        model = Path(folder, "model.onnx")
        for size, blocks in _BLOCKS.items():
            in_another_process(write_blocks, model, blocks, 512)
            (command,) = side_by_side((*OPMATRIX, "check", model), cwd=model.parent)
            seconds = min(_seconds_to_ranking(address, model) for _ in range(_ROUNDS))
            print_ratio(f"the page / the command, {size}", seconds, command.seconds, "s", 6)


def _seconds_to_ranking(address: str, model: Path) -> float:
    """In a new browser, which has nothing in its cache."""
    with chromium() as browser:
        page = browser.new_page()
        start = time.perf_counter()
        page.goto(f"{address}check/")
        page.wait_for_selector(".om-check[data-ready]")
        page.set_input_files("input[type=file]", model)
        page.wait_for_selector("[data-outcome]", timeout=120_000)
        return time.perf_counter() - start
