"""What would make a model fare better. Nothing is advised that was not judged."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property

from opmatrix.check.changes import Change, Sizes, changes_to_try, trial_sizes
from opmatrix.check.model import ModelChecks, accepts_format
from opmatrix.check.request import first_misfit
from opmatrix.check.results import OUTCOMES, CheckResult, Suggestion
from opmatrix.check.summary import percent
from opmatrix.core.spans import RichText, code_span, rich, rich_listing
from opmatrix.core.words import counted, listing
from opmatrix.formats.registry import FORMATS
from opmatrix.graph.dimensions import with_sizes
from opmatrix.graph.model import Model
from opmatrix.spec.lookup import lookup_of
from opmatrix.spec.model import Backend

_Changes = tuple[Change, ...]
_MOST_RELEASES = 8


class Adviser:
    """Judges one model again with changes. Each changed model serves every backend."""

    def __init__(self, checks: ModelChecks, releases: Callable[[str], Sequence[Backend]]) -> None:
        """`releases` gives those of a backend by its id, oldest first."""
        self._checks = checks
        self._releases = releases
        self._changed = cache(self._with_changes)
        self._resized = cache(self._with_sizes)
        self._result = cache(self._judged)

    def suggestions(self, backend: Backend, device: str | None) -> tuple[Suggestion, ...]:
        """The best first. There is none for a model that already runs whole."""
        alike = lookup_of(backend).first_alike(device)
        now = self._result((), backend, alike)
        if now.outcome == "whole":
            return ()
        found = [
            *self._on_other_releases(backend, device, now),
            *self._to_model(backend, alike, now),
        ]
        found.sort(key=lambda pair: (_merit(pair[1]), len(pair[0])))
        return tuple(_suggestion(changes, result, backend) for changes, result in found)

    @cached_property
    def _sizes(self) -> Sizes:
        """The first that the model can take."""
        fitting = (
            one for one in trial_sizes(self._checks.model) if not first_misfit(self._resized(one))
        )
        return next(fitting, ())

    def _to_model(
        self, backend: Backend, device: str | None, now: CheckResult
    ) -> Iterator[tuple[_Changes, CheckResult]]:
        changes = tuple(changes_to_try(self._checks, backend, now, self._sizes))
        best = now
        for change in changes:
            result = self._result((change,), backend, device)
            if _is_better(result, now):
                yield self._fewest((change,), backend, device), result
                best = min(best, result, key=_merit)
        if best.outcome != "whole" and len(changes) > 1:
            needed = self._fewest(changes, backend, device)
            result = self._result(needed, backend, device)
            if _is_better(result, best):
                yield needed, result

    def _fewest(self, changes: _Changes, backend: Backend, device: str | None) -> _Changes:
        """Without each change that the model fares as well without."""

        def merit(some: _Changes) -> tuple[int, int, int]:
            return _merit(self._result(some, backend, device))

        for change in changes:
            others = tuple(other for other in changes if other != change)
            if merit(others) <= merit(changes):
                changes = others
            elif change.key == "dims":
                batch = Change("dims", tuple(pair for pair in change.value if pair[1] == 1))
                smaller = tuple(batch if other == change else other for other in changes)
                if batch.value and merit(smaller) <= merit(changes):
                    changes = smaller
        return changes

    def _on_other_releases(
        self, backend: Backend, device: str | None, now: CheckResult
    ) -> Iterator[tuple[_Changes, CheckResult]]:
        """The best of them, and among equals the newest."""
        results = []
        for other in reversed(self._releases(backend.id)[-_MOST_RELEASES:]):
            has_device = device in (other.devices or (None,))
            if (
                other.release != backend.release
                and has_device
                and accepts_format(other, self._checks.model)
            ):
                results.append(self._result((), other, device))
        best = min(results, key=_merit, default=now)
        if _is_better(best, now):
            yield (Change("release", best.release),), best

    def _judged(self, changes: _Changes, backend: Backend, device: str | None) -> CheckResult:
        return self._changed(changes).on(backend, device)

    def _with_changes(self, changes: _Changes) -> ModelChecks:
        checks, given = self._checks, dict(changes)
        if not changes:
            return checks
        main_set = FORMATS[checks.model.framework].main_set
        assumed = checks.assumed._replace(
            quantised_to=given.get("as_quantized", checks.assumed.quantised_to),
            float_type=given.get("float_type"),
            opset=(main_set, given["opset"]) if "opset" in given else None,
        )
        return ModelChecks(self._resized(given.get("dims", ())), checks.label, checks.find, assumed)

    def _with_sizes(self, dims: Sizes) -> Model:
        return with_sizes(self._checks.model, dict(dims), {})


def _merit(result: CheckResult) -> tuple[int, int, int]:
    """Less is better: the outcome, then the heavy nodes that do not run, then all that do not."""
    left = [node for node in result.nodes if node.verdict != "runs"]
    return OUTCOMES.index(result.outcome), sum(node.least_work > 0 for node in left), len(left)


def _is_better(result: CheckResult, other: CheckResult) -> bool:
    """A change that only turns what is blocked into what is not known is no help."""
    # Quantising merges nodes, so fewer may be left though no more of the model runs.
    if _merit(result)[:2] == _merit(other)[:2] and _share(result) <= _share(other):
        return False
    if result.outcome == "unknown":
        return other.outcome != "split" and _merit(result)[1:] < _merit(other)[1:]
    return _merit(result) < _merit(other)


def _share(result: CheckResult) -> float:
    return result.count("runs") / (result.total or 1)


def _suggestion(changes: _Changes, result: CheckResult, backend: Backend) -> Suggestion:
    condition = rich_listing(_phrase(change, backend) for change in changes)
    text = rich(condition, ", ", _effect(result), ".").capitalised()
    data = {key: dict(value) if key == "dims" else value for key, value in changes}
    running = result.count("runs")
    return Suggestion(data, text.source, result.outcome, result.compute, running, result.total)


def _phrase(change: Change, backend: Backend) -> RichText:
    if change.key == "dims":
        names = rich_listing(code_span(name) for name, _ in change.value)
        return rich(
            "with ", names, f" fixed (tried as {listing(size for _, size in change.value)})"
        )
    also = "with float biases" if backend.lowering.qdq == "keep" else "inputs and outputs too"
    phrases = {
        "float_type": "converted to {}",
        "as_quantized": f"quantised to {{}} (every operator, symmetrically, {also})",
        "opset": "exported with opset {}",
        "release": "on release {}",
    }
    return rich(phrases[change.key].format(change.value))


def _effect(result: CheckResult) -> str:
    if result.outcome == "whole":
        return "all of it runs"
    if result.outcome == "split" and not result.count("runs"):
        return "it no longer fails, though all of it goes to the fallback"
    nodes = f"{result.count('runs'):,} of {counted(result.total, 'node')}"
    compute = "" if result.compute is None else f", with {percent(result.compute)} of the compute"
    endings = {
        "split": "; the rest go to the fallback",
        "fails": ", but the model still fails",
        "unknown": "; not all of the rest could be checked",
    }
    return f"the backend takes {nodes}{compute}{endings[result.outcome]}"
