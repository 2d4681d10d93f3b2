"""The first thing that the page's worker runs."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from types import ModuleType

from opmatrix.browser import opaque_types
from opmatrix.browser.session import Session
from opmatrix.browser.specs import PackedSpecs


def start(folder: str) -> Session:
    """`folder` holds the packed specs."""
    sys.modules["ml_dtypes"] = opaque_types
    # It weighs a megabyte. Random operators import it, and their values are never worked out.
    no_random = sys.modules["numpy.random"] = ModuleType("numpy.random")
    vars(no_random)["RandomState"] = None
    pages = json.loads(Path(folder, "pages.json").read_bytes())
    return Session(PackedSpecs(Path(folder)), pages)
