"""What the user settles for an import."""

from __future__ import annotations

import shlex
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from opmatrix.core.datatypes import canonical_type
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.versions import parse_versions
from opmatrix.core.words import suggestion

MEANINGS = ("supported", "limited", "unsupported", "planned", "folded", "decomposed", "ignore")
PREVIOUS = "previous"
"""For `--blank`: the same as in the column of the opset before."""
ROLES = (
    *("name", "status", "device", "versions", "since", "until", "opset", "types", "native"),
    *("remarks", "notes", "category", "domain", "devices", "ignore"),
)
CHECKS = ("nothing-supported", "few-supported", "unknown-names")


@dataclass(frozen=True)
class ImportOptions:
    """The options of `opmatrix import`."""

    opset: str
    id: str
    release: str
    name: str | None = None
    blank: str | None = None
    legend: Mapping[str, str] = field(default_factory=dict)
    tables: Sequence[str] = ()
    columns: Mapping[str, str] = field(default_factory=dict)
    matching: str | None = None
    through: int | None = None
    unlisted: str | None = None
    encoding: str | None = None
    listed: Mapping[str, str] = field(default_factory=dict)
    lines: Mapping[str, str] = field(default_factory=dict)
    accept: Sequence[str] = ()

    def check(self) -> None:
        """Raises OpmatrixError for a word that an option does not take."""
        for mark, meaning in self.legend.items():
            if not canonical_type(meaning) and not _is_range(meaning):
                _require(meaning, MEANINGS, f"{mark} cannot mean")
        _require(self.blank or PREVIOUS, (*MEANINGS, PREVIOUS), "a blank cannot mean")
        for role in self.columns.values():
            _require(role, ROLES, "a column cannot be")
        for meaning in self.listed.values():
            _require(meaning, MEANINGS, "being listed cannot mean")
        for check in self.accept:
            _require(check, CHECKS, "there is no check")


def option(flag: str, value: object, meaning: str = "") -> str:
    """An option as it is typed in a shell."""
    text = " ".join(f"{value}={meaning}".split()) if meaning else str(value)
    return f"--{flag} {shlex.quote(text)}"


def _require(word: str, choices: Iterable[str], refusal: str) -> None:
    if word not in choices:
        raise OpmatrixError(f'{refusal} "{word}"', suggestion(word, choices))


def _is_range(text: str) -> bool:
    try:
        parse_versions(text)
    except ValueError:
        return False
    return True
