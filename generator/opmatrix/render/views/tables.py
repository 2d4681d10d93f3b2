"""Rows and comments for the support, layer and version tables."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from opmatrix.core.versions import Versions, parse_versions
from opmatrix.core.words import code, listing, slug, unique
from opmatrix.render.resolved import Data
from opmatrix.rules.prose.sentences import describe_versions


def comments(item: Data) -> list[str]:
    """All that is said of an operator, pattern or layer, as inline Markdown sentences."""
    said = [*item.get("remarks", ()), *item.get("conditions", ())]
    limits = item.get("limits", ())
    said += [with_links(limit["sentence"], limit["links"]) for limit in limits]
    said += item["notes"]
    if item["links"]:
        said.append(with_links("", item["links"]))
    return said


def errata(item: Data) -> list[str]:
    of_limits = (text for limit in item.get("limits", ()) for text in limit["errata"])
    return list(unique((*item["errata"], *of_limits)))


def with_links(sentence: str, links: list[Data]) -> str:
    if not links:
        return sentence
    titles = (link["title"].translate({91: "(", 93: ")"}) for link in links)
    urls = (link["url"].replace(">", "%3E").replace("<", "%3C") for link in links)
    return f"{sentence} See {listing(map('[{}](<{}>)'.format, titles, urls))}.".strip()


def listed(spec: Data) -> Iterator[tuple[str, str, Data]]:
    for set_id, operators in spec["operators"].items():
        for name, operator in operators.items():
            yield set_id, name, operator


def operators_by_how(spec: Data, how: str) -> list[tuple[str, str, Data]]:
    rows = (row for row in listed(spec) if how in row[2]["how"])
    return [(of, name, _qualified(item, spec["opsets"][of])) for of, name, item in rows]


def _qualified(operator: Data, opset: Data | None = None) -> Data:
    """For a table with no column for types or, if the set is given, for versions."""
    remarks = [f"Types: {line}." for line in type_lines(operator)]
    if opset and operator["versions"]:
        versions = parse_versions(operator["versions"]).closed(opset["matching"])
        remarks.insert(0, f"Runs {describe_versions(versions, opset['matching'])}.")
    return {**operator, "remarks": [*remarks, *operator["remarks"]]}


def anchors(spec: Data) -> dict[str, dict[str, str]]:
    """A distinct HTML id for each limited operator, also among the regions of one file."""
    found: dict[str, dict[str, str]] = {set_id: {} for set_id in spec["operators"]}
    taken: set[str] = set()
    for set_id, name, operator in listed(spec):
        if operator["status"] == "limited":
            anchor = slug(f"{spec['id']}-{spec['release']}-{name}").replace(".", "-")
            if anchor in taken:
                anchor = f"{anchor}-{len(taken)}"
            taken.add(anchor)
            found[set_id][name] = anchor
    return found


def type_lines(operator: Data) -> list[str]:
    """One line for each distinct list of types, with the versions and devices that it is for."""
    running = [entry for entry in operator["entries"] if entry["status"] == "supported"]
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


def version_rows(spec: Data) -> list[Data]:
    """One row for each operator name that runs, with its ranges in every operator set."""
    rows: dict[str, Data] = {}
    for set_id, name, operator in listed(spec):
        if operator["status"] in ("supported", "limited"):
            row = rows.setdefault(name, {"name": name, "ranges": [], "operators": {}})
            ranges = (operator["versions"] or "all").replace(" ", "")
            row["ranges"].append(f"{set_id}({ranges})")
            row["operators"][set_id] = _qualified(operator)
    for row in rows.values():
        row.update(_pooled(list(row.pop("operators").items())))
    return sorted(rows.values(), key=lambda row: (row["name"].lower(), row["name"]))


def layer_rows(spec: Data) -> list[Data]:
    """One row for each native layer. An operator that names none stands for itself."""
    declared = bool(spec["layers"])
    members: dict[str | None, list[tuple[str, str, Data]]] = {name: [] for name in spec["layers"]}
    for set_id, name, operator in listed(spec):
        if operator["status"] in ("supported", "limited"):
            stands_alone = not {"folded", "fused"}.issuperset(operator["how"])
            item = _qualified(operator, spec["opsets"][set_id])
            for layer in operator["layers"] or [None if declared else name] * stands_alone:
                members.setdefault(layer, []).append((set_id, name, item))
    for name, pattern in spec["patterns"].items():
        chain = " → ".join(pattern["operators"])
        members.setdefault(pattern["layer"] or name, []).append((pattern["opset"], chain, pattern))
    return [_layer_row(spec, layer, members[layer]) for layer in members]


def _layer_row(spec: Data, layer: str | None, members: list[tuple[str, str, Data]]) -> Data:
    pooled = _pooled([(name, item) for _, name, item in members])
    own = spec["layers"].get(layer)
    return {
        "name": layer,
        "operators": {s: [name for of, name, _ in members if of == s] for s in spec["opsets"]},
        "comments": pooled["comments"] + (comments(own) if own else []),
        "errata": pooled["errata"] + (errata(own) if own else []),
    }


def _pooled(items: list[tuple[str, Data]]) -> dict[str, Any]:
    """Each sentence once. One that holds for only some of the items is labelled with them."""
    holders: dict[str, list[str]] = {}
    for label, item in items:
        for sentence in unique(comments(item)):
            holders.setdefault(sentence, []).append(label)
    return {
        "comments": [
            sentence if len(labels) == len(items) else f"{', '.join(map(code, labels))}: {sentence}"
            for sentence, labels in holders.items()
        ],
        "errata": list(unique(text for _, item in items for text in errata(item))),
    }


def all_errata(spec: Data) -> list[Data]:
    """Each erratum once, with the operators, layers and patterns that it concerns."""
    named = [(name, operator) for _, name, operator in listed(spec)]
    about: dict[str, list[str]] = {text: [] for text in errata(spec)}
    for name, item in (*named, *spec["layers"].items(), *spec["patterns"].items()):
        for text in errata(item):
            about.setdefault(text, []).append(name)
    return [{"text": text, "about": unique(names)} for text, names in about.items()]
