"""The one place that works out what a spec says of an operator, at a version, on a device.

The tables, the constants, the site, `diff`, `verify` and `check` all ask here.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from weakref import WeakKeyDictionary

from opmatrix.core.definitions import Definition, FunctionBody
from opmatrix.core.versions import VersionRange, Versions
from opmatrix.limits.limit import Limit
from opmatrix.spec.answers import Answer, OutdatedBody, PatternRole, Standings
from opmatrix.spec.devices import (
    DeviceGroups,
    DeviceIndex,
    DeviceScope,
    alike_groups,
    entry_scopes,
    first_alike,
)
from opmatrix.spec.evidence import EVERY_OPERATOR, Evidence, Fingerprints, Standing, load_evidence
from opmatrix.spec.model import Backend
from opmatrix.spec.support import PRINCIPAL, Coverage, Entry
from opmatrix.spec.timeline import opset_ranges

_lookups: WeakKeyDictionary[Backend, Lookup] = WeakKeyDictionary()


def lookup_of(backend: Backend) -> Lookup:
    """The backend's lookup, which is indexed once."""
    if backend not in _lookups:
        # It gets a copy, since a value that held its own key would never be freed.
        _lookups[backend] = Lookup(replace(backend))
    return _lookups[backend]


class Lookup:
    """Answers questions about one backend release."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.devices: tuple[str | None, ...] = backend.devices or (None,)
        """The devices to ask about. None stands for a backend that names none."""
        self._first_alike = first_alike(backend)
        self._device_groups: dict[frozenset[DeviceScope], DeviceGroups] = {}
        self._fingerprints = Fingerprints(backend)
        self._answers: dict[tuple[str, str, int | None, str | None], Answer] = {}
        # By the identity of a tuple of statements, which the backend keeps alive.
        self._entry_indexes: dict[int, DeviceIndex[Entry]] = {}
        self._limit_indexes: dict[int, DeviceIndex[Limit]] = {}
        self._roles: dict[tuple[str, str], list[PatternRole]] = defaultdict(list)
        for pattern in backend.patterns:
            for position, node in enumerate(pattern.nodes):
                role = PatternRole(pattern, position)
                self._roles[pattern.operator_set, node.operator].append(role)

    def answer(self, set_id: str, operator: str, version: int | None, device: str | None) -> Answer:
        """`version` is the model's opset; a model that names none is taken to have the newest."""
        device = self.first_alike(device)
        question = (set_id, operator, version, device)
        if question not in self._answers:
            self._answers[question] = self._work_out(set_id, operator, version, device)
        return self._answers[question]

    def first_alike(self, device: str | None) -> str | None:
        """The first device that gets the same answers as this one, for every operator."""
        return self._first_alike.get(device, device)

    def device_groups(self, set_id: str, operator: str) -> DeviceGroups:
        """The devices, with those that get the same answers for this operator together."""
        own: set[DeviceScope] = set()
        coverage = self.backend.opsets.get(set_id)
        if coverage is not None and operator in coverage.operators:
            own.update(entry_scopes(coverage.operators[operator].entries))
        for pattern, position in self._roles.get((set_id, operator), ()):
            own.update(limit.devices for limit in pattern.nodes[position].limits)
        scopes = frozenset(own)
        if scopes not in self._device_groups:
            general = {limit.devices for limit in self.backend.limits}
            self._device_groups[scopes] = alike_groups(self.devices, scopes | general)
        return self._device_groups[scopes]

    @cached_property
    def evidence(self) -> Evidence | None:
        """The evidence file beside the spec, read when it is first needed."""
        return load_evidence(self.backend)

    def standings(self, answer: Answer) -> Standings:
        """Whether the evidence confirmed an answer's entry, and each of its limits."""
        subject = f"{answer.operator_set}/{answer.operator}"
        entry: Standing = "stated"
        if self.evidence and answer.coverage and answer.entry:
            fingerprint = self._fingerprints.of_entry(answer.coverage, answer.entry)
            entry = self.evidence.standing(subject, fingerprint)
        limits = [self.general_standing(limit) for limit in answer.general_limits]
        limits += [self._limit_standing(subject, limit) for limit in answer.own_limits]
        # Probes hold one node, so none has tried a pattern.
        limits += ["stated" for _ in answer.pattern_limits]
        return Standings(entry, tuple(limits))

    def general_standing(self, limit: Limit) -> Standing:
        """Whether the evidence confirmed one of the limits on every operator."""
        return self._limit_standing(EVERY_OPERATOR, limit)

    def _limit_standing(self, subject: str, limit: Limit) -> Standing:
        if self.evidence is None:
            return "stated"
        return self.evidence.standing(subject, self._fingerprints.of_limit(limit))

    def is_listed(self, set_id: str, operator: str) -> bool:
        """Whether the operator has an entry, for any version or device."""
        coverage = self.backend.opsets.get(set_id)
        if coverage is None:
            return False
        return coverage.operator_set.aliases.get(operator, operator) in coverage.operators

    def opset_ranges(self, set_id: str, operator: str, *others: Lookup) -> list[VersionRange]:
        """The opsets that hold the operator, cut wherever an answer of any lookup changes."""
        speaking = [lookup for lookup in (self, *others) if set_id in lookup.backend.opsets]
        coverages = [lookup.backend.opsets[set_id] for lookup in speaking]
        cuts = [versions for lookup in speaking for versions in lookup._cuts(set_id, operator)]
        return opset_ranges(operator, coverages, cuts)

    def _cuts(self, set_id: str, operator: str) -> Iterator[Versions | None]:
        """The ranges that bear on an operator from outside its entries."""
        for limit in self.backend.limits:
            yield limit.versions
        for pattern, position in self._roles.get((set_id, operator), ()):
            for limit in pattern.nodes[position].limits:
                yield limit.versions
        coverage = self.backend.opsets[set_id]
        if coverage.functions == "keep":
            return
        histories = coverage.operator_set.operators
        for definition in histories.get(operator, ()):
            for body in definition.bodies:
                yield Versions((VersionRange(body.since, None),))
                for inner in body.operators or ():
                    yield from (version.opsets for version in histories.get(inner, ()))

    def _work_out(
        self, set_id: str, operator: str, version: int | None, device: str | None
    ) -> Answer:
        coverage = self.backend.opsets.get(set_id)
        if coverage is None:
            return Answer(set_id, operator, version, self.backend.unlisted, "unspoken")
        name = coverage.operator_set.aliases.get(operator, operator)
        if version is None:
            version = _newest_version(coverage, name)
        definition = coverage.operator_set.definition(name, version)
        answer_of = partial(Answer, set_id, name, version, coverage=coverage, definition=definition)
        if coverage.refuses(version):
            return self._with_patterns(answer_of("unsupported", "refused"), device)
        if coverage.is_too_new(version):
            last = None
            if name in coverage.operators:
                last = self.answer(set_id, name, coverage.last_opset, device)
            answer = answer_of("unknown", "uncovered", last_covered=last)
        else:
            unlisted = answer_of(coverage.unlisted, "unlisted")
            answer = self._with_statements(unlisted, coverage, device)
        answer = self._with_exemption(answer, coverage)
        # Patterns are matched before functions are expanded, so no body helps a node in one.
        return _with_body(self._with_patterns(answer, device), coverage)

    def _with_statements(self, answer: Answer, coverage: Coverage, device: str | None) -> Answer:
        general = self._applying(self.backend.limits, answer, device)
        entry = self._entry(answer, coverage, device)
        if entry is None:
            return replace(answer, general_limits=general) if general else answer
        if entry.status != "supported":
            return replace(
                answer, status=entry.status, basis="listed", entry=entry, general_limits=general
            )
        return replace(
            answer,
            status="supported",
            basis="listed",
            entry=entry,
            how=entry.how,
            types=_types_by_variable(entry, answer.definition),
            general_limits=general,
            own_limits=self._applying(entry.limits, answer, device),
            casts=self.backend.computes_as,
        )

    def _entry(self, answer: Answer, coverage: Coverage, device: str | None) -> Entry | None:
        operator = coverage.operators.get(answer.operator)
        if operator is None:
            return None
        if id(operator.entries) not in self._entry_indexes:
            self._entry_indexes[id(operator.entries)] = DeviceIndex(operator.entries)
        version = coverage.version_of(answer.operator, answer.version)
        for entry in self._entry_indexes[id(operator.entries)].on(device):
            if entry.versions is None or version is None:
                return entry
            if entry.versions.holds(version, coverage.matching):
                return entry
        return None

    def _applying(
        self, limits: Sequence[Limit], answer: Answer, device: str | None
    ) -> tuple[Limit, ...]:
        if not limits or answer.coverage is None:
            return ()
        if id(limits) not in self._limit_indexes:
            self._limit_indexes[id(limits)] = DeviceIndex(limits)
        version = answer.coverage.version_of(answer.operator, answer.version)
        return tuple(
            limit
            for limit in self._limit_indexes[id(limits)].on(device)
            if limit.covers(version) and not limit.excepts(answer.operator_set, answer.operator)
        )

    def _with_exemption(self, answer: Answer, coverage: Coverage) -> Answer:
        if answer.operator not in coverage.operator_set.declarations:
            return answer
        if answer.operator not in coverage.operators:
            return replace(
                answer,
                status="supported",
                basis="declaration",
                how="folded",
                general_limits=(),
                is_exempt=True,
            )
        # A backend that evaluates nothing beforehand must hold its constants as they are.
        return replace(answer, is_exempt=self.backend.folds_constants)

    def _with_patterns(self, answer: Answer, device: str | None) -> Answer:
        roles = self._roles.get((answer.operator_set, answer.operator))
        if not roles:
            return answer
        return replace(
            answer, in_patterns={role: self._in_pattern(answer, role, device) for role in roles}
        )

    def _in_pattern(self, alone: Answer, role: PatternRole, device: str | None) -> Answer:
        """A node in a pattern keeps its own status, types and limits, but for what is waived."""
        if alone.basis in ("refused", "uncovered"):
            last = alone.last_covered.in_patterns[role] if alone.last_covered else None
            return replace(alone, role=role, last_covered=last)
        node = role.pattern.nodes[role.position]
        answer = replace(
            alone, role=role, pattern_limits=self._applying(node.limits, alone, device)
        )
        if "status" in node.waives and answer.status != "supported":
            answer = replace(answer, status="supported", basis="pattern", how="fused", entry=None)
        if "types" in node.waives:
            answer = replace(answer, types={})
        if "limits" in node.waives:
            answer = replace(answer, general_limits=(), own_limits=())
        return answer


def outdated_body(
    coverage: Coverage, body: FunctionBody, version: int | None
) -> OutdatedBody | None:
    """Under `expand-unchanged`, a fixed body is dropped once an operator in it has changed."""
    if coverage.functions != "expand-unchanged":
        return None
    definition = coverage.operator_set.definition
    for operator in body.operators or ():
        if definition(operator, body.since) is not definition(operator, version):
            return OutdatedBody(body.since, operator)
    return None


def _with_body(answer: Answer, coverage: Coverage) -> Answer:
    if coverage.functions == "keep" or answer.definition is None:
        return answer
    if answer.basis != "unlisted" and not answer.runs:
        return answer
    body = answer.definition.body_in(answer.version)
    if body is None:
        return answer
    if outdated := outdated_body(coverage, body, answer.version):
        return replace(answer, outdated_body=outdated)
    if answer.basis == "unlisted":
        return replace(answer, status="supported", basis="function", how="decomposed", body=body)
    return replace(answer, body=body)


def _newest_version(coverage: Coverage, name: str) -> int | None:
    if coverage.last_opset is not None or name not in coverage.operators:
        return coverage.last_opset
    firsts = []
    for entry in coverage.operators[name].entries:
        if entry.versions:
            firsts += [part.first for part in entry.versions.ranges]
    return max(firsts, default=None)


def _types_by_variable(
    entry: Entry, definition: Definition | None
) -> Mapping[str, tuple[str, ...]]:
    """An entry's types under the variables that this version of the operator has."""
    if not entry.types:
        return entry.types
    if definition is None or not definition.types:
        # Where a set has no variables, a lone `T` can only be the principal one.
        return {PRINCIPAL: entry.types["T"]} if entry.types.keys() == {"T"} else entry.types
    types = {}
    for written, names in entry.types.items():
        variable = written or definition.principal_variable
        if variable and variable in definition.types:
            types[variable] = names
    return types
