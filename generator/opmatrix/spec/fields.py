"""The small fields that entries, limits, layers and patterns have in common."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from opmatrix.core.diagnostics import Problems, Suppression
from opmatrix.core.located import as_list, as_typed, place_of
from opmatrix.core.versions import BackwardRangeError, Versions, parse_versions
from opmatrix.limits.limit import Link
from opmatrix.spec.support import NO_REMARKS, Remarks

_REMARK_KEYS = frozenset(("notes", "errata", "links", "suppress"))
NO_VERSIONS = Versions(())
"""Stands for ranges that could not be read, so that they raise no further findings."""


def texts(value: Any) -> tuple[str, ...]:
    return () if value is None else tuple(map(as_typed, as_list(value)))


def optional_texts(value: Any) -> tuple[str, ...] | None:
    return None if value is None else texts(value)


def optional_text(value: Any) -> str | None:
    return None if value is None else as_typed(value)


def read_versions(value: Any, problems: Problems) -> Versions | None:
    if value is None:
        return None
    try:
        return parse_versions(", ".join(texts(value)))
    except BackwardRangeError as error:
        problems.error(value, "backward-range", str(error), "write the lower version first")
    except ValueError as error:
        problems.error(value, "bad-range", str(error), "write ranges like 7-12, 13, 14+")
    return NO_VERSIONS


def read_remarks(data: Mapping[str, Any], seen: list[Suppression]) -> Remarks:
    """Adds the suppressions to `seen`, so that unused ones can be reported."""
    if _REMARK_KEYS.isdisjoint(data):
        return NO_REMARKS
    suppressions = [
        Suppression(code, reason, place_of(code))
        for code, reason in data.get("suppress", {}).items()
    ]
    errata = []
    for item in data.get("errata", ()):
        erratum = item if isinstance(item, dict) else {"text": item}
        errata.append(as_typed(erratum["text"]))
        codes = texts(erratum.get("suppress"))
        suppressions += [Suppression(code, errata[-1], place_of(code)) for code in codes]
    seen += suppressions
    links = tuple(map(_link, data.get("links", ())))
    return Remarks(texts(data.get("notes")), tuple(errata), links, tuple(suppressions))


def _link(item: str | Mapping[str, Any]) -> Link:
    url = item if isinstance(item, str) else item["url"]
    title = None if isinstance(item, str) else optional_text(item.get("title"))
    try:
        return Link(url, title or urlsplit(url).netloc or url)
    except ValueError:
        return Link(url, url)
