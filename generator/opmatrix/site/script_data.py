"""The data that the site's scripts load. Unlike `data/`, it may change with any release."""

from __future__ import annotations

import json
from collections.abc import Iterator

from opmatrix.core.datatypes import type_order
from opmatrix.render.resolved import GENERATED, Data
from opmatrix.site.content import Content, Section
from opmatrix.site.details import Details
from opmatrix.site.paths import ASSETS, Links
from opmatrix.site.release import Release
from opmatrix.site.statuses import LABELS, RUNS, overall


def script_data(content: Content, details: Details, links: Links) -> Iterator[tuple[str, str]]:
    """`links` are those of the site's root; the scripts resolve addresses against it."""
    sets = {
        section.id: {
            "name": section.operator_set.name,
            "backends": len(section.columns),
            "operators": [_operator(section, name, links) for name in section.names],
        }
        for section in content.sections.values()
    }
    yield f"{ASSETS}/operators.json", _compact({"labels": LABELS, "sets": sets})
    for release in content.releases:
        spoken = (s for s in content.sections.values() if s.id in release.backend.opsets)
        support = {s.id: {n: _support(release, s, n, details) for n in s.names} for s in spoken}
        head = {"title": release.backend.title, "page": links.to(release.page)}
        yield release.support_path, _compact({**head, "sets": support})


def filter_types(section: Section) -> list[str]:
    """The data types worth offering in a matrix's filter."""
    listed = {
        name
        for release in section.columns
        for operator in release.backend.opsets[section.id].operators
        for stretch in release.timeline(section.id, operator)
        for name in stretch.types or ()
    }
    defined = {name for operator in section.names for name in _defined_types(section, operator)}
    return sorted((name for name in listed | defined if "(" not in name), key=type_order)


def _defined_types(section: Section, name: str) -> list[str]:
    history = section.operator_set.operators.get(name, ())
    names = {
        t for d in history for t in d.types.get(d.principal_variable or "", ()) if "(" not in t
    }
    return sorted(names, key=type_order)


def _operator(section: Section, name: str, links: Links) -> Data:
    return {
        "name": name,
        "aliases": section.operator_set.aliases_of(name),
        "page": links.to(section.pages[name]),
        "types": _defined_types(section, name),
        "runners": sum(status in RUNS for status in section.statuses[name]),
    }


def _support(release: Release, section: Section, name: str, details: Details) -> Data:
    timeline = release.timeline(section.id, name)
    operator = release.backend.opsets[section.id].operators.get(name)
    limits = release.spec["operators"][section.id][name]["limits"] if operator else ()
    running = [stretch for stretch in timeline if stretch.types]
    return {
        "status": overall(release.backend.opsets[section.id], name),
        "stretches": [[*stretch.opsets, stretch.status, stretch.types] for stretch in timeline],
        "html": details.html(release, section, name),
        # Equal for two backends that confine the operator alike.
        "confines": [
            sorted(limit["sentence"] for limit in limits),
            running[-1].types if running else None,
            operator and operator.devices,
        ],
    }


def _compact(data: Data) -> str:
    document = {"generated": f"{GENERATED}. Do not edit.", **data}
    return json.dumps(document, separators=(",", ":"), ensure_ascii=False) + "\n"
