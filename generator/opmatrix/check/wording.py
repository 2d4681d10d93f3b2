"""Causes in words, with a way out where the spec shows one."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import NamedTuple, assert_never

from opmatrix.check import causes
from opmatrix.check.causes import Cause
from opmatrix.check.reasons import Reason
from opmatrix.core.spans import RichText, code_span, joined, rich, rich_listing
from opmatrix.core.versions import VersionRange, Versions
from opmatrix.core.words import counted, first_few, listing
from opmatrix.limits.prose.findings import describe_findings
from opmatrix.limits.prose.nouns import owner
from opmatrix.limits.prose.sentences import describe, describe_versions
from opmatrix.limits.subject import Subject
from opmatrix.lower.kernels import Operand, Signature, cast_signature, unlisted_types
from opmatrix.spec.answers import Answer
from opmatrix.spec.lookup import Lookup

_MOST_TYPES_NAMED = 10
_MOST_DEVICES_NAMED = 8


class _Words(NamedTuple):
    cause: RichText | str
    found: RichText | str = ""
    way_out: RichText | str = ""


def missing_weights(files: tuple[str, ...]) -> Reason:
    """A remark, since a model can be judged without its weights."""
    others = f" and {counted(len(files) - 1, 'other file')}" if len(files) > 1 else ""
    cause = rich("Its folder lacks the weights in ", code_span(files[0]), others, ".")
    return Reason("runs", cause.source, way_out="A runtime needs them there to load it.")


def unstated_types(names: Iterable[str]) -> Reason:
    """A remark, since an entry with no types confines none."""
    listed = rich_listing(map(code_span, sorted(names)))
    cause = rich("It computes in ", listed, ", and the spec states no data types for those nodes.")
    return Reason(
        "runs", cause.source, way_out="Few accelerators have such types, so ask its vendor."
    )


class Wording:
    """Words the causes found on one backend release, on a device and all that are like it."""

    def __init__(self, lookup: Lookup, device: str | None) -> None:
        self._lookup = lookup
        self._device = lookup.first_alike(device)
        # Large models repeat a few causes many times.
        self.reason = cache(self._reason)

    def _reason(self, cause: Cause) -> Reason:
        said, found, way_out = (rich(part).source for part in self._words(cause))
        errata = cause.limit.errata if isinstance(cause, causes.UnmetLimit) else ()
        return Reason(cause.verdict, said, found, way_out, erratum=" ".join(errata))

    def _words(self, cause: Cause) -> _Words:
        match cause:
            case causes.UnspokenSet():
                named = code_span(cause.operator_set)
                return _Words(rich("The backend lists no operator of the set ", named, "."))
            case causes.RefusedOpset(coverage, opset):
                assert coverage.accepts is not None
                return _Words(
                    f"The runtime refuses {coverage.operator_set.name} opset {opset}.",
                    way_out=f"It loads models {describe_versions(coverage.accepts, 'opset')}.",
                )
            case causes.RefusedIrVersion(version, loaded):
                ranges = listing(loaded.joined().ranges)
                way_out = f"It loads IR versions {ranges}; save the model with one of those."
                return _Words(f"The runtime refuses IR version {version}.", way_out=way_out)
            case causes.WrongModelType():
                return _wrong_model_type(cause)
            case causes.InnerType(answer, operand):
                lead = "Only the model's own inputs and outputs may be "
                found = rich(_named(operand, answer), " lies between two nodes")
                return _Words(rich(lead, code_span(operand.type), "."), found)
            case causes.MisfitBatch(size):
                return _Words(
                    f"The runtime takes every dynamic first dimension to be {size}. "
                    "This node's input and output then differ in size, which stops it.",
                    way_out="Export the model with a fixed batch.",
                )
            case causes.NotInOpset(opset):
                return _Words(f"It cannot be written in opset {opset} as it is.")
            case causes.AlreadyCompiled():
                return _Words(
                    "It is already compiled, and its contents are not checked.",
                    way_out="It runs only on the hardware that it was compiled for.",
                )
            case causes.UncoveredOpset(coverage, opset):
                return _Words(
                    f"{coverage.operator_set.name} opset {opset} is newer than the spec covers.",
                    way_out=f"It covers opsets through {coverage.last_opset}.",
                )
            case causes.InLastOpset():
                return self._after(f"Blocked in opset {cause.opset}: ", cause.cause)
            case causes.NoEntry():
                return _Words(self._no_entry(cause), way_out=self._other_opsets(cause.answer))
            case causes.NotSupported(answer):
                is_planned = answer.status == "planned"
                said = "Planned, but not supported yet." if is_planned else "Not supported."
                return _Words(said, way_out=self._other_opsets(answer))
            case causes.OutsidePattern():
                return _Words(_outside_pattern(cause.answer))
            case causes.UndecidedPattern():
                found = describe_findings(cause.findings, cause.answer.definition)
                return _Words(rich("It may be part of ", code_span(cause.pattern), "."), found)
            case causes.WrongType():
                return self._wrong_type(cause)
            case causes.UnknownType(answer, operand):
                found = rich("the type of ", _named(operand, answer), " is not known")
                return _Words("It runs on some data types only.", found)
            case causes.UntriedType(name):
                return _Words(rich("The type ", code_span(name), " was not tried."))
            case causes.NoTypeVariables():
                named = code_span(cause.operator_set)
                return _Words(
                    rich("Its types are given by variable, and ", named, " defines none.")
                )
            case causes.UnmetLimit():
                return self._unmet_limit(cause)
            case causes.UnbuiltBody():
                return _Words("It has no kernel, and its function body could not be built.")
            case causes.UnusedBody(answer, (opset, operator)):
                lead = f"It has no kernel, and its function body is for opset {opset}, since which "
                sentence = rich(lead, code_span(operator), " has changed.")
                return _Words(sentence, way_out=self._other_opsets(answer))
            case causes.MixedTypes():
                mixed = rich_listing(map(code_span, cause.types))
                return _Words(
                    rich("It would mix ", mixed, ", which its definition does not allow.")
                )
            case causes.InBody():
                lead_in = rich("Its function body uses ", code_span(cause.operator), ": ")
                return self._after(lead_in, cause.cause)
            case causes.InPattern():
                pattern, other = code_span(cause.pattern), code_span(cause.operator)
                return self._after(
                    rich("Its pattern ", pattern, " needs ", other, ": "), cause.cause
                )
            case _:
                assert_never(cause)

    def _after(self, lead: RichText | str, cause: Cause) -> _Words:
        words = self._words(cause)
        return words._replace(cause=rich(lead, words.cause))

    def _no_entry(self, cause: causes.NoEntry) -> str:
        answer, coverage = cause.answer, cause.answer.coverage
        if coverage is None or answer.operator not in coverage.operators:
            if cause.verdict == "blocked":
                return "Not listed, so not supported."
            return "Not listed, so it is not known to run."
        entries = coverage.operators[answer.operator].entries
        if not any(entry.reaches(self._device) for entry in entries):
            lookup = self._lookup
            alike = [str(one) for one in lookup.devices if lookup.first_alike(one) == self._device]
            return f"Not listed for {first_few(alike, _MOST_DEVICES_NAMED)}."
        if coverage.matching == "kernel":
            version = coverage.version_of(answer.operator, answer.version)
            return f"{answer.operator}-{version} has no kernel."
        return f"Not listed for opset {answer.version}."

    def _wrong_type(self, cause: causes.WrongType) -> _Words:
        name, listed = cause.operand.type or "", cause.answer.types[cause.variable]
        # Of a tensor, name the tensor types; of a sequence or a map, the containers.
        alike = [other for other in listed if ("(" in other) == ("(" in name)] or listed
        names: list[RichText | str] = [*map(code_span, alike[:_MOST_TYPES_NAMED])]
        if len(alike) > _MOST_TYPES_NAMED:
            names.append("others")
        way_out = rich("It takes ", rich_listing(names, "or"), ".")
        elsewhere = [
            part
            for part, answer in self._running_opsets(cause.answer)
            if _takes(answer, cause.signature)
        ]
        if elsewhere:
            where = describe_versions(Versions.of(elsewhere), "opset")
            way_out += f" The types that it has here run {where}."
        return _Words(
            rich("The type ", code_span(name), " is not supported."),
            rich(_named(cause.operand, cause.answer), f" is {name}"),
            way_out,
        )

    def _unmet_limit(self, cause: causes.UnmetLimit) -> _Words:
        answer, limit = cause.answer, cause.limit
        assert answer.coverage is not None
        # A general limit reads the same for every operator, so that reports tell it once.
        definition = None if limit in answer.general_limits else answer.definition
        # The exceptions do not concern this node, and would only lengthen the sentence.
        said = replace(limit, excepted=()) if limit.excepted else limit
        return _Words(
            describe(said, definition, answer.coverage.matching),
            describe_findings(cause.findings, answer.definition),
        )

    def _other_opsets(self, answer: Answer) -> str:
        ranges = [part for part, _ in self._running_opsets(answer)]
        if not ranges:
            return ""
        return f"It runs {describe_versions(Versions.of(ranges), 'opset')}."

    def _running_opsets(self, answer: Answer) -> list[tuple[VersionRange, Answer]]:
        """The opsets in which the operator has an entry that runs."""
        set_id, operator = answer.operator_set, answer.operator
        if not self._lookup.is_listed(set_id, operator):
            return []
        running = []
        for part in self._lookup.opset_ranges(set_id, operator):
            other = self._lookup.answer(set_id, operator, part.first, self._device)
            if other.basis == "listed" and other.status == "supported":
                running.append((part, other))
        return running


def _wrong_model_type(cause: causes.WrongModelType) -> _Words:
    allowed = rich("not be ", code_span(cause.type))
    if cause.allowed is not None:
        allowed = rich("be ", rich_listing(map(code_span, cause.allowed), "or"))
    found = f" is {cause.type}" if cause.type else " has no known type"
    return _Words(
        rich(f"A model's {cause.side}s must ", allowed, "."), rich(code_span(cause.name), found)
    )


def _takes(answer: Answer, signature: Signature) -> bool:
    """Whether the types are listed, as they are or cast."""
    if not answer.types:
        return False
    forms = (signature, cast_signature(signature, answer.casts))
    return any(not any(unlisted_types(form, answer)) for form in forms)


def _named(operand: Operand, answer: Answer) -> RichText:
    return owner(Subject(operand.side, str(operand.position)), answer.definition)


def _outside_pattern(answer: Answer) -> RichText:
    holders = []
    for pattern in dict.fromkeys(role.pattern for role in answer.in_patterns):
        chain = joined((node.operator for node in pattern.nodes), " → ")
        holders.append(rich(code_span(pattern.name), " (", chain, ")"))
    if not holders:
        return rich("Runs only inside a fused pattern.")
    return rich("Runs only inside the pattern ", rich_listing(holders, "or"), ".")
