"""What is said of an operator, pattern or layer beside its status."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby

from opmatrix.core.spans import in_sequence, link, parse_text, rich, rich_listing
from opmatrix.core.versions import VersionRange, Versions, parse_versions
from opmatrix.core.words import unique
from opmatrix.render.data import Described, EntryData, LimitData, LinkData, OperatorData, SpecData
from opmatrix.render.english import ENGLISH


def listed(spec: SpecData) -> Iterator[tuple[str, str, OperatorData]]:
    """Each listed operator, with its set and its name."""
    for set_id, operators in spec["operators"].items():
        for name, operator in operators.items():
            yield set_id, name, operator


def comments(item: Described) -> list[str]:
    """All that is said of an operator, pattern or layer, as inline Markdown sentences."""
    said: list[str] = []
    if "remarks" in item:
        said += item["remarks"]
    if "conditions" in item:
        said += item["conditions"]
        said += [waiver["sentence"] for waiver in item["waivers"]]
    return said + limit_sentences(item) + notes(item)


def limit_sentences(item: Described) -> list[str]:
    """Its limits, each with its links."""
    return [_with_links(limit["sentence"], limit["links"]) for limit in _limits(item)]


def notes(item: Described) -> list[str]:
    """Its notes, then its links as a sentence."""
    return [*item["notes"], _with_links("", item["links"])] if item["links"] else item["notes"]


def errata(item: Described) -> list[str]:
    """Its errata and those of its limits."""
    of_limits = [text for limit in _limits(item) for text in limit["errata"]]
    return list(unique(item["errata"] + of_limits))


def _limits(item: Described) -> list[LimitData]:
    if "limits" not in item:
        return []
    return item["limits"]


def _with_links(sentence: str, links: list[LinkData]) -> str:
    if not links:
        return sentence
    titles = rich_listing(link(parse_text(item["title"]), item["url"]) for item in links)
    return in_sequence(parse_text(sentence), rich("See ", titles, ".")).source


def type_lines(operator: OperatorData) -> list[str]:
    """One line for each distinct list of types, with the versions and devices that it is for."""
    return entry_type_lines(operator["entries"], ENGLISH["types_not_stated"])


def entry_type_lines(entries: list[EntryData], unstated: str) -> list[str]:
    """As `type_lines`, with the words for an entry that names no types."""
    running = [entry for entry in entries if entry["status"] == "supported"]
    if not any(entry["types"] for entry in running):
        return []
    groups: dict[str, list[EntryData]] = {}
    for entry in running:
        types = entry["types"]
        parts = [type_list(names) for names in types.values()]
        if len(types) > 1:
            parts = [f"{variable}: {part}" for variable, part in zip(types, parts, strict=True)]
        groups.setdefault("; ".join(parts), []).append(entry)
    if len(groups) < 2:
        return [text for text in groups if text]
    lines = []
    for text, alike in groups.items():
        lines += [f"{text or unstated} ({scope})" for scope in _scopes(alike)]
    return lines


def type_list(names: Iterable[str]) -> str:
    """Says a wrapper once: `float32, seq(float32, int8)`."""
    parts = []
    for wrapper, group in groupby(names, lambda name: name.rpartition("(")[0]):
        if wrapper and "map" not in wrapper:
            elements = (name.rpartition("(")[2].rstrip(")") for name in group)
            parts.append(f"{wrapper}({', '.join(elements)}{')' * (wrapper.count('(') + 1)}")
        else:
            parts += group
    return ", ".join(parts)


def _scopes(entries: list[EntryData]) -> list[str]:
    """Versions and devices, put together only where every version holds on every device."""
    ranges_on: dict[tuple[str, ...], list[VersionRange]] = {}
    for entry in entries:
        ranges = ranges_on.setdefault(tuple(entry["devices"] or ()), [])
        if entry["versions"]:
            ranges += parse_versions(entry["versions"]).ranges
    devices_with: dict[str, list[str]] = {}
    for devices, ranges in ranges_on.items():
        devices_with.setdefault(str(Versions.of(unique(ranges))), []).extend(devices)
    return [
        "; ".join(filter(None, (versions, ", ".join(devices))))
        for versions, devices in devices_with.items()
    ]
