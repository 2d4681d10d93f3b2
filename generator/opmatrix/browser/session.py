"""The page's side of a check: one model, read once, and judged as often as the reader asks."""

from __future__ import annotations

import json
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from opmatrix.browser.opaque_types import OPAQUE_PREFIXES
from opmatrix.browser.specs import PackedSpecs
from opmatrix.check.html import as_html, result_html
from opmatrix.check.ranking import operators_in_the_way
from opmatrix.check.request import Request
from opmatrix.check.results import CheckResult
from opmatrix.check.run import check_read_model
from opmatrix.check.summary import percent
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.words import first_few, listing
from opmatrix.formats.read import read_model
from opmatrix.formats.registry import FORMATS, default_format
from opmatrix.graph.dimensions import open_dimensions
from opmatrix.graph.model import Model
from opmatrix.render.writers.plain import to_plain

_CALLS = ("example", "open", "rank", "explain", "report")


class Session:
    """`pages` has the address of each operator's page, by set and name."""

    def __init__(self, specs: PackedSpecs, pages: dict[str, dict[str, str]]) -> None:
        self._specs, self._pages = specs, pages
        self._model: Model | None = None
        self._label = ""
        self._request = Request()
        self._ranked: list[CheckResult] = []

    def call(self, name: str, arguments: str) -> str:
        """JSON in, and JSON out: a `value`, or the `error` and `hint` that the command gives."""
        assert name in _CALLS
        try:
            return json.dumps({"value": getattr(self, name)(**json.loads(arguments))})
        except OpmatrixError as error:
            return json.dumps({"error": error.message, "hint": error.hint})

    def example(self) -> dict[str, Any]:
        """A small model, as a file's name and bytes."""
        known = default_format()
        assert known.example is not None
        return {"name": f"example{known.suffixes[0]}", "bytes": list(known.example())}

    def open(self, names: Sequence[str]) -> dict[str, Any]:
        """Reads the model among these files of the working folder. The others hold its weights."""
        suffixes = tuple(suffix for known in FORMATS.values() for suffix in known.suffixes)
        self._model = None
        models = [name for name in names if name.lower().endswith(suffixes)]
        self._label, *others = models or names[:1]
        self._model = read_model(Path(self._label))
        return {
            "name": self._label,
            "dimensions": list(open_dimensions(self._model)),
            "remarks": list(_remarks(self._model, others)),
        }

    def rank(self, dims: dict[str, int], as_quantized: str | None) -> dict[str, Any]:
        """Each backend's best result, best first."""
        self._request = Request(dims, {}, as_quantized)
        self._ranked = self._check(None, None)
        best: dict[str, CheckResult] = {}
        for result in self._ranked:
            best.setdefault(result.backend, result)
        return {
            "rows": [self._row(result) for result in best.values()],
            "assumptions": list(map(to_plain, self._request.sentences())),
            "command": self._command(),
        }

    def explain(self, reference: str, device: str | None) -> dict[str, Any]:
        """One release, on a device if it has that one, and else on its best."""
        known = [one for one in self._ranked if f"{one.backend}@{one.release}" == reference]
        results = known or self._check(reference, None)
        result = next((one for one in results if one.device == device), results[0])
        words = ["-b", reference, *(("--device", result.device) if result.device else ())]
        return {
            **self._row(result),
            "html": result_html(result, self._pages),
            "command": self._command(*words),
        }

    def report(self, form: str) -> str:
        """What the command prints with this `--format`."""
        if form == "html":
            return as_html([self._ranked], is_ranking=True)
        return json.dumps({"results": [result.as_json() for result in self._ranked]}, indent=2)

    def _check(self, reference: str | None, device: str | None) -> list[CheckResult]:
        assert self._model is not None
        specs = self._specs
        backends = [specs.backend(reference)] if reference else specs.newest()
        return check_read_model(
            self._model, self._label, backends, specs, self._request, device, rank=True
        )

    def _row(self, result: CheckResult) -> dict[str, Any]:
        reference = f"{result.backend}@{result.release}"
        return {
            "backend": result.backend,
            "name": result.name,
            "reference": reference,
            "references": self._specs.references(result.backend),
            "device": result.device,
            "devices": self._specs.backend(reference).devices,
            "outcome": result.outcome,
            "compute": None if result.compute is None else percent(result.compute),
            "basis": result.basis,
            "inTheWay": operators_in_the_way(result),
        }

    def _command(self, *more: str) -> str:
        label = f"./{self._label}" if self._label.startswith("-") else self._label
        words = ["opmatrix", "check", label, *more]
        for name, size in self._request.dims.items():
            words += ["--dim", f"{name}={size}"]
        if self._request.as_quantized:
            words += ["--as-quantized", self._request.as_quantized]
        return shlex.join(words)


def _remarks(model: Model, other_models: Sequence[str]) -> Iterator[str]:
    """What the command would know of these files, and the page does not."""
    if other_models:
        yield f"One model is checked at a time. Left out: {listing(other_models)}."
    if model.missing_files:
        yield (
            f"The page does not have {first_few(model.missing_files, 3)}, which a runtime needs"
            " beside the model. That does not change the outcomes."
        )
    inputs = (tensor for graph in model.graphs for node in graph.nodes for tensor in node.inputs)
    types = {tensor.type or "" for tensor in inputs if tensor and tensor.constant}
    if opaque := sorted(name for name in types if name.startswith(OPAQUE_PREFIXES)):
        yield (
            f"A browser cannot read the values of {listing(opaque)} constants. Where a limit hangs"
            " on them, the answer here is unknown, and the command may know it."
        )
