"""What is said of an operator, pattern or layer beside its status."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby

from opmatrix.core.spans import joined, link, parse_text, rich, rich_listing
from opmatrix.core.versions import Versions, parse_versions
from opmatrix.core.words import unique
from opmatrix.render.resolved import Data


def listed(spec: Data) -> Iterator[tuple[str, str, Data]]:
    for set_id, operators in spec["operators"].items():
        for name, operator in operators.items():
            yield set_id, name, operator


def comments(item: Data) -> list[str]:
    """All that is said of an operator, pattern or layer, as inline Markdown sentences."""
    said = [*item.get("remarks", ()), *item.get("conditions", ())]
    return said + limit_sentences(item) + notes(item)


def limit_sentences(item: Data) -> list[str]:
    return [_with_links(limit["sentence"], limit["links"]) for limit in item.get("limits", ())]


def notes(item: Data) -> list[str]:
    return [*item["notes"], _with_links("", item["links"])] if item["links"] else item["notes"]


def errata(item: Data) -> list[str]:
    of_limits = [text for limit in item.get("limits", ()) for text in limit["errata"]]
    return list(unique(item["errata"] + of_limits))


def _with_links(sentence: str, links: list[Data]) -> str:
    if not links:
        return sentence
    titles = rich_listing(link(parse_text(item["title"]), item["url"]) for item in links)
    return joined([parse_text(sentence), rich("See ", titles, ".")]).source


def type_lines(operator: Data) -> list[str]:
    """One line for each distinct list of types, with the versions and devices that it is for."""
    running = [entry for entry in operator["entries"] if entry["status"] == "supported"]
    if not any(entry["types"] for entry in running):
        return []
    groups: dict[str, list[Data]] = {}
    for entry in running:
        types = entry["types"]
        parts = (f"{v}: " * (len(types) > 1) + type_list(names) for v, names in types.items())
        groups.setdefault("; ".join(parts), []).append(entry)
    if len(groups) < 2:
        return [text for text in groups if text]
    return [f"{text or 'any type'} ({_scope(entries)})" for text, entries in groups.items()]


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


def _scope(entries: list[Data]) -> str:
    ranges = unique(
        r for e in entries if e["versions"] for r in parse_versions(e["versions"]).ranges
    )
    devices = unique(device for entry in entries for device in entry["devices"] or ())
    return "; ".join(filter(None, (str(Versions.of(ranges)), ", ".join(devices))))
