"""What can stand against a unit, as data. `wording` turns it into sentences."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar, Literal

from opmatrix.check.reasons import Verdict
from opmatrix.core.versions import Versions
from opmatrix.limits.findings import Finding
from opmatrix.limits.limit import Limit
from opmatrix.lower.kernels import Operand, Signature
from opmatrix.spec.answers import Answer, OutdatedBody
from opmatrix.spec.support import Coverage


@dataclass(frozen=True)
class UnspokenSet:
    """The spec does not speak of the node's operator set."""

    verdict: Verdict
    operator_set: str


@dataclass(frozen=True)
class RefusedOpset:
    """The runtime does not load the opset."""

    verdict: ClassVar[Verdict] = "blocked"
    coverage: Coverage
    opset: int | None


@dataclass(frozen=True)
class UncoveredOpset:
    """The opset is newer than the spec covers."""

    verdict: ClassVar[Verdict] = "unknown"
    coverage: Coverage
    opset: int | None


@dataclass(frozen=True)
class InLastOpset:
    """What would block the node in the last opset that the spec covers."""

    verdict: ClassVar[Verdict] = "unknown"
    opset: int | None
    cause: Cause


@dataclass(frozen=True)
class NoEntry:
    """The spec has no entry for this operator, version and device."""

    verdict: Verdict
    answer: Answer


@dataclass(frozen=True)
class NotSupported:
    """Its entry says `unsupported` or `planned`."""

    verdict: ClassVar[Verdict] = "blocked"
    answer: Answer


@dataclass(frozen=True)
class OutsidePattern:
    """The operator runs only inside a pattern."""

    verdict: ClassVar[Verdict] = "blocked"
    answer: Answer


@dataclass(frozen=True)
class UndecidedPattern:
    """A pattern's `when` cannot be evaluated."""

    verdict: ClassVar[Verdict] = "unknown"
    answer: Answer
    pattern: str
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class WrongType:
    """An operand has a type that has no kernel."""

    verdict: ClassVar[Verdict] = "blocked"
    answer: Answer
    variable: str
    operand: Operand
    signature: Signature


@dataclass(frozen=True)
class UnknownType:
    """The operator runs on some types only, and an operand's type is not known."""

    verdict: ClassVar[Verdict] = "unknown"
    answer: Answer
    operand: Operand


@dataclass(frozen=True)
class UntriedType:
    """An operand has a type that the spec does not speak of."""

    verdict: ClassVar[Verdict] = "unknown"
    type: str


@dataclass(frozen=True)
class NoTypeVariables:
    """The types are listed by variable, but the operator set defines none."""

    verdict: ClassVar[Verdict] = "unknown"
    operator_set: str


@dataclass(frozen=True)
class UnmetLimit:
    """A limit that is broken or cannot be evaluated. One on speed has the verdict `runs`."""

    verdict: Verdict
    answer: Answer
    limit: Limit
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class UnbuiltBody:
    """There is no kernel, and the function body could not be built for this node."""

    verdict: ClassVar[Verdict] = "unknown"


@dataclass(frozen=True)
class UnusedBody:
    """There is no kernel, and the runtime drops the function body as outdated."""

    verdict: ClassVar[Verdict] = "blocked"
    answer: Answer
    outdated: OutdatedBody


@dataclass(frozen=True)
class MixedTypes:
    """A node of a function body is not valid for the types that the call has."""

    verdict: ClassVar[Verdict] = "blocked"
    types: tuple[str, ...]


@dataclass(frozen=True)
class InBody:
    """What stands against a node of the function body."""

    verdict: Verdict
    operator: str
    cause: Cause


@dataclass(frozen=True)
class InPattern:
    """The status of another node of the pattern that this one is in."""

    verdict: Verdict
    pattern: str
    operator: str
    cause: Cause


@dataclass(frozen=True)
class RefusedIrVersion:
    """The runtime does not load files of this version."""

    verdict: ClassVar[Verdict] = "blocked"
    version: int
    loaded: Versions


@dataclass(frozen=True)
class WrongModelType:
    """One of the model's own inputs or outputs has a type that the runtime refuses there."""

    verdict: Verdict
    side: Literal["input", "output"]
    name: str
    type: str | None
    allowed: tuple[str, ...] | None
    """None if the spec only names the types that it refuses."""


@dataclass(frozen=True)
class InnerType:
    """A tensor between two nodes has a type that only the model's boundary may have."""

    verdict: ClassVar[Verdict] = "blocked"
    answer: Answer
    operand: Operand


@dataclass(frozen=True)
class MisfitBatch:
    """The size that the runtime gives a dynamic batch changes a reshape's element count."""

    verdict: ClassVar[Verdict] = "blocked"
    size: int


@dataclass(frozen=True)
class NotInOpset:
    """The node cannot be written in the opset that is assumed."""

    verdict: ClassVar[Verdict] = "unknown"
    opset: int


@dataclass(frozen=True)
class AlreadyCompiled:
    """The node holds what the backend's compiler has made."""

    verdict: ClassVar[Verdict] = "runs"


Cause = (
    UnspokenSet
    | RefusedIrVersion
    | WrongModelType
    | InnerType
    | MisfitBatch
    | NotInOpset
    | AlreadyCompiled
    | RefusedOpset
    | UncoveredOpset
    | InLastOpset
    | NoEntry
    | NotSupported
    | OutsidePattern
    | UndecidedPattern
    | WrongType
    | UnknownType
    | UntriedType
    | NoTypeVariables
    | UnmetLimit
    | UnbuiltBody
    | UnusedBody
    | MixedTypes
    | InBody
    | InPattern
)


def is_declined(cause: Cause) -> bool:
    """The backend does not take such a node, and leaves it unharmed."""
    return cause.verdict == "blocked" and not is_fatal(cause)


def is_fatal(cause: Cause) -> bool:
    """The backend does not hand such a node on: it stops, or takes the node and gets it wrong."""
    if isinstance(cause, InBody):
        return is_fatal(cause.cause)
    if isinstance(cause, UnmetLimit):
        return cause.limit.effect in ("crash", "wrong-result")
    return isinstance(cause, RefusedOpset | MisfitBatch)
