"""The verdict on one node."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from opmatrix.check import functions, unlisted
from opmatrix.check.results import Reason, verdict_of
from opmatrix.check.types import converted, lists_kernels, takes_types, type_reasons
from opmatrix.core.versions import Versions
from opmatrix.core.words import code, unique
from opmatrix.graph.model import Node
from opmatrix.limits.evaluate import limit_holds, triggers
from opmatrix.limits.facts import Facts
from opmatrix.limits.findings import facts_missing, values_found
from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.findings import describe_findings
from opmatrix.limits.prose.sentences import describe, describe_versions
from opmatrix.spec.model import Backend, Pattern, PatternNode
from opmatrix.spec.support import Coverage, Entry

_DEEPEST_FUNCTION = 12

_Judging = Callable[[Node, Coverage, int], list[Reason]]


class Judge:
    """Judges nodes for one backend release and device."""

    def __init__(self, backend: Backend, device: str | None) -> None:
        self.backend = backend
        self.device = device
        # Large models repeat a few operators many times.
        self._entry = cache(Coverage.entry)
        self._met: set[tuple[Coverage, str]] = set()
        self._no_entry = cache(unlisted.no_entry)
        self._not_running = cache(unlisted.not_running)
        self._running_opsets = cache(unlisted.running_opsets)
        self._version = cache(Coverage.version_of)
        self._alike = cache(self._is_alike)
        self._sentence = cache(describe)
        self._definition = cache(lambda c, name, opset: c.operator_set.definition(name, opset))

    def name(self, node: Node) -> str:
        coverage = self.backend.opsets.get(node.operator_set)
        return (
            coverage.operator_set.aliases.get(node.operator, node.operator)
            if coverage
            else node.operator
        )

    def facts(self, node: Node) -> Facts:
        coverage = self.backend.opsets.get(node.operator_set)
        definition = self._definition(coverage, self.name(node), node.version) if coverage else None
        return Facts(node, definition, self.backend.folds_constants)

    def is_listed(self, node: Node) -> bool:
        coverage = self.backend.opsets.get(node.operator_set)
        return coverage is not None and self.name(node) in coverage.operators

    def is_free(self, node: Node) -> bool:
        """Whether it leaves the backend nothing to do when the model runs."""
        return node.structural or (node.foldable and self.backend.folds_constants)

    def as_computed(self, node: Node) -> Node:
        """The node with its types converted, if it has a kernel only then."""
        coverage = self.backend.opsets.get(node.operator_set)
        other = converted(node, self.backend.computes_as)
        if coverage is None or other is node:
            return node
        entry = self._entry(coverage, self.name(node), node.version, self.device)
        if entry is None or self._has_kernel(node, coverage, entry):
            return node
        return other if self._has_kernel(other, coverage, entry) else node

    def speaks_for(self, device: str | None) -> bool:
        """Whether all that has been judged so far would have gone the same on another device."""
        return self._alike(device, len(self._met))

    def _is_alike(self, device: str | None, operators_met: int) -> bool:
        """The count only tells the cache when to look again."""
        listed = [_entries(coverage, name) for coverage, name in self._met]
        entries = [entry for group in listed for entry in group]
        fused = (part.limits for pattern in self.backend.patterns for part in pattern.nodes)
        groups = (self.backend.limits, *fused, *(entry.limits for entry in entries))
        scopes = [entry.devices for entry in entries]
        scopes += [limit.devices for group in groups for limit in group]
        # "Not listed for this device" names the device.
        is_named = any(group and not any(e.reaches(device) for e in group) for group in listed)
        return not is_named and all((self.device in s) == (device in s) for s in scopes if s)

    def reasons(self, node: Node, depth: int = 0) -> list[Reason]:
        coverage = self.backend.opsets.get(node.operator_set)
        # A backend that evaluates nothing beforehand must hold its constants as they are.
        is_held = not self.backend.folds_constants and self.is_listed(node)
        if self.is_free(node) and not is_held:
            return []
        if coverage is None:
            return [unlisted.unspoken_set(self.backend, node)]
        return self._within_cover(node, coverage, self._alone, depth)

    def in_pattern(self, node: Node, pattern: Pattern, part: PatternNode) -> list[Reason]:
        def judge(node: Node, coverage: Coverage, depth: int) -> list[Reason]:
            reasons = list(self._limits(node, coverage, part.limits))
            if triggers(part.when, facts := self.facts(node)) is None:
                findings = facts_missing(Limit("require", part.when), facts)
                missing = describe_findings(findings, facts.definition).source
                reasons.append(
                    Reason("unknown", f"It may be part of {code(pattern.name)}.", missing)
                )
            entry = self._entry(coverage, part.operator, node.version, self.device)
            if entry and entry.how == "fused":
                computed = self.as_computed(node)
                reasons += self._types(computed, coverage, entry)
                reasons += self._limits(computed, coverage, entry.limits, backend_wide=False)
            elif entry is None and any(e.how == "fused" for e in _entries(coverage, part.operator)):
                reasons.append(self._no_entry(coverage, part.operator, node.version, self.device))
            return reasons

        return self._within_cover(node, self.backend.opsets[pattern.operator_set], judge, 0)

    def _within_cover(
        self, node: Node, coverage: Coverage, judge: _Judging, depth: int
    ) -> list[Reason]:
        self._met.add((coverage, self.name(node)))
        if refusal := unlisted.refused_opset(coverage, node.version):
            return [refusal]
        uncovered = unlisted.uncovered_opset(coverage, node.version)
        if uncovered is None:
            return judge(node, coverage, depth)
        # The statements say nothing of this opset, but what they say of the last is a fair warning.
        last = coverage.last_opset
        older = (
            judge(replace(node, version=last, expand=None), coverage, depth)
            if self.is_listed(node)
            else ()
        )
        return [
            uncovered,
            *(
                replace(reason, verdict="unknown", cause=f"Blocked in opset {last}: {reason.cause}")
                for reason in older
                if reason.verdict == "blocked"
            ),
        ]

    def _alone(self, node: Node, coverage: Coverage, depth: int) -> list[Reason]:
        """A runtime looks for a kernel, then for a function body, then converts the types."""
        name = self.name(node)
        entry = self._entry(coverage, name, node.version, self.device)
        if entry is None:
            return self._without_entry(node, coverage, depth)
        if entry.status != "supported":
            return [self._not_running(coverage, name, entry.status, self.device)]
        if entry.how == "fused":
            return [unlisted.only_fused(self.backend, coverage, name)]
        if self._has_kernel(node, coverage, entry):
            return self._as_listed(node, coverage, entry)
        body = self._function_body(node, coverage, depth)
        if body is not None and verdict_of(body) != "blocked":
            others = [limit for limit in entry.limits if not lists_kernels(limit)]
            return [*body, *self._limits(node, coverage, others, backend_wide=False)]
        is_expanded = body is not None and not functions.outdated_body(node, coverage)
        return self._as_listed(node if is_expanded else self.as_computed(node), coverage, entry)

    def _without_entry(self, node: Node, coverage: Coverage, depth: int) -> list[Reason]:
        absence = self._no_entry(coverage, self.name(node), node.version, self.device)
        body = self._function_body(node, coverage, depth)
        # A blocked body settles nothing while the operator may have a kernel of its own.
        if body is not None and (absence.verdict == "blocked" or verdict_of(body) != "blocked"):
            return body
        return [absence, *self._limits(node, coverage, ())]

    def _as_listed(self, node: Node, coverage: Coverage, entry: Entry) -> list[Reason]:
        return [*self._types(node, coverage, entry), *self._limits(node, coverage, entry.limits)]

    def _has_kernel(self, node: Node, coverage: Coverage, entry: Entry) -> bool:
        """Whether nothing is known against its types, in `types` or in a list of their mixes."""
        if coverage.functions == "keep" and not self.backend.computes_as:
            return True
        limits = [limit for limit in entry.limits if lists_kernels(limit)]
        reasons = type_reasons(node, self.facts(node).definition, entry)
        reasons += self._limits(node, coverage, limits, backend_wide=False)
        return verdict_of(reasons) != "blocked"

    def _types(self, node: Node, coverage: Coverage, entry: Entry) -> list[Reason]:
        if not entry.types:
            return []
        reasons = type_reasons(node, self.facts(node).definition, entry)
        if verdict_of(reasons) != "blocked":
            return reasons
        name, forms = self.name(node), unique((node, converted(node, self.backend.computes_as)))
        elsewhere = [
            part
            for part, other in self._running_opsets(coverage, name, self.device)
            if other.types
            and any(
                takes_types(form, self._definition(coverage, name, part.first), other)
                for form in forms
            )
        ]
        if elsewhere:
            way = f"These types run {describe_versions(Versions.of(elsewhere), 'opset')}."
            reasons[0] = replace(reasons[0], way_out=f"{reasons[0].way_out} {way}".strip())
        return reasons

    def _limits(
        self, node: Node, coverage: Coverage, limits: Sequence[Limit], backend_wide: bool = True
    ) -> Iterator[Reason]:
        shared = self.backend.limits if backend_wide else ()
        if not shared and not limits:
            return
        name, facts = self.name(node), self.facts(node)
        version = self._version(coverage, name, node.version)
        for limit in (*shared, *limits):
            if not limit.applies_to(coverage.id, name, version, self.device):
                continue
            kept = limit_holds(limit, facts)
            if kept or (limit.effect == "slow" and kept is None and limit.kind != "text"):
                continue
            # The exceptions do not concern this node, and would only lengthen the sentence.
            said = replace(limit, excepted=()) if limit.excepted else limit
            sentence = self._sentence(
                said, None if limit in shared else facts.definition, coverage.matching
            ).source
            findings = values_found(limit, facts) if kept is False else facts_missing(limit, facts)
            found = describe_findings(findings, facts.definition).source
            if limit.effect == "slow":
                yield Reason("runs", sentence, found)
            else:
                yield Reason("unknown" if kept is None else "blocked", sentence, found)

    def _function_body(self, node: Node, coverage: Coverage, depth: int) -> list[Reason] | None:
        """None if the runtime would not expand this node."""
        if coverage.functions == "keep" or node.expand is None or depth > _DEEPEST_FUNCTION:
            return None
        expansion = node.expand()
        if expansion is None:
            return [functions.UNBUILT]
        if outdated := functions.outdated_body(node, coverage):
            way_out = unlisted.other_opsets(coverage, self.name(node), self.device)
            return [replace(outdated, way_out=way_out)]
        return functions.body_reasons(expansion, self.facts, partial(self.reasons, depth=depth + 1))


def _entries(coverage: Coverage, name: str) -> tuple[Entry, ...]:
    return coverage.operators[name].entries if name in coverage.operators else ()
