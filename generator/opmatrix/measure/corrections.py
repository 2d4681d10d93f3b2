"""Where a runtime and an existing spec disagree, and that spec with the differences marked."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any

from opmatrix.check.model import check_on
from opmatrix.check.results import CheckResult
from opmatrix.core.located import as_list
from opmatrix.core.words import counted
from opmatrix.measure.entries import EntryWriter
from opmatrix.measure.observations import Observation
from opmatrix.measure.study import Study
from opmatrix.spec.amend import is_amendment
from opmatrix.spec.model import Backend

_MEASURED = "One of its limits was found by measuring, and not taken from the source."
_MOST_ERRATA = 3


class Corrector:
    """Holds observations against a spec, on one of its devices."""

    def __init__(self, backend: Backend, set_id: str, device: str | None) -> None:
        self._backend, self._set_id, self._device = backend, set_id, device
        self.has_other_devices = len(backend.devices) > 1
        self._result = cache(self._checked)

    def is_listed_as_running(self, name: str) -> bool:
        """If it is not, the spec has no statement for a measured limit to join."""
        coverage = self._backend.opsets.get(self._set_id)
        return bool(coverage and name in coverage.operators and coverage.operators[name].running)

    def predicts_refusal(self, observation: Observation) -> bool:
        """Whether the spec already blocks the node. A limit in prose blocks none."""
        return self._result(observation).verdict == "blocked"

    def is_open(self, observation: Observation) -> bool:
        """Whether the spec leaves the node unknown."""
        return self._result(observation).verdict == "unknown"

    def allows(self, observation: Observation) -> bool:
        """Whether the spec says that the node runs."""
        return self._result(observation).verdict == "runs"

    def marked(self, limits: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """Among a vendor's limits, each of ours says that it is not theirs."""
        if self.has_other_devices:
            limits = [{**limit, "devices": [self._device]} for limit in limits]
        if self._backend.source.states != "everything":
            return limits
        return [{**limit, "errata": [_MEASURED]} for limit in limits]

    def agrees_with(self, found: Study) -> bool:
        """Whether `check` is right about every observation."""
        return all(
            self._result(one).verdict == ("runs" if one.runs else "blocked")
            for one in found.observations
        )

    def errata(self, found: Study) -> list[str]:
        """One for each thing that the spec holds against nodes that ran."""
        causes: Counter[str] = Counter()
        for observation in found.observations:
            nodes = self._result(observation).nodes if observation.runs else ()
            blocking = [
                one for node in nodes[:1] for one in node.reasons if one.verdict == "blocked"
            ]
            causes.update(reason.cause for reason in blocking[:1])
        runtime = f"On {self._device}, the runtime" if self.has_other_devices else "The runtime"
        return [
            f"{runtime} ran {counted(count, 'probe')} of which the source says: {cause}"
            for cause, count in causes.most_common(_MOST_ERRATA)
        ]

    def _checked(self, observation: Observation) -> CheckResult:
        return check_on(observation.model, "probe", self._backend, self._device)


def with_additions(written: Any, limits: list[dict[str, Any]], errata: list[str]) -> Any:
    """An operator as the spec writes it, or None if that is inherited, with more said of it."""
    additions = {key: items for key, items in (("limits", limits), ("errata", errata)) if items}
    if written is None or is_amendment(written):
        earlier = as_list(written["amend"]) if written else []
        return {"amend": [*earlier, {"add": additions}] if earlier else {"add": additions}}
    entries = [dict(entry) for entry in _entries(written)]
    for position, entry in enumerate(
        one for one in entries if "status" not in one or one["status"] == "supported"
    ):
        for key, items in additions.items():
            new = [item for item in items if item not in entry.get(key, ())]
            if new and (key == "limits" or position == 0):
                entry[key] = [*entry.get(key, ()), *new]
    return entries if isinstance(written, list) else entries[0]


def in_place_of(written: Any, writer: EntryWriter, errata: list[str]) -> Any:
    """The measured entries, with the words of those that they replace."""
    entries = list(_entries(writer.operator()))
    for old in _entries(written) if written and not is_amendment(written) else ():
        for key in old.keys() - {"status", "versions", "devices", "how", "types", "limits"}:
            entries[0].setdefault(key, old[key])
    if errata:
        entries[0]["errata"] = [*entries[0].get("errata", ()), *errata]
    return entries if len(entries) > 1 else entries[0] or "supported"


def _entries(written: Any) -> Iterator[dict[str, Any]]:
    if isinstance(written, str):
        yield {} if written == "supported" else {"status": written}
    else:
        yield from as_list(written)
