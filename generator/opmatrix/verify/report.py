"""A verification as terminal text, and as JUnit XML."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from xml.etree import ElementTree

from opmatrix.core.textfiles import display_path
from opmatrix.core.words import counted, unique
from opmatrix.verify.results import ProbeResult, Unprobed, Verification

_MOST_SHOWN = 15
_MOST_NAMED = 8
_FAMILIES = {
    "type": "by version and type",
    "limit": "around limits",
    "case": "published cases",
    "random": "at random",
}


def as_text(found: Verification, everything: bool = False) -> str:
    on = f", device {found.device}" if found.device else ""
    lines = [f"{found.spec} against {f'{found.runtime} {found.version}'.strip()}{on}"]
    confirmed = [probe for probe in found.found("agrees") if probe.broke_down]
    sections = {
        "False claims (the spec says it runs, and it does not)": found.false_claims,
        "Missed support (the spec says it is blocked, and it runs)": found.missed_support,
        "Crashes and time-outs where the spec says it is blocked": confirmed,
        "Undecided (the spec does not say)": found.found("undecided"),
        "Failed for want of something on this machine": found.found("machine"),
    }
    for title, probes in sections.items():
        if probes:
            lines += ["", f"{title}: {len(probes)}", *_capped(_grouped(probes), everything)]
    if found.not_probed:
        lines += ["", *_not_probed(found.not_probed, everything)]
    return "\n".join([*lines, "", *_agreement(found), _totals(found.totals())])


def _not_probed(statements: list[Unprobed], everything: bool) -> Iterator[str]:
    yield f"Not probed: {counted(len(statements), 'statement')}"
    for why in unique(item.why for item in statements):
        items = [item for item in statements if item.why == why]
        if everything:
            yield f"  {len(items)} because {why}:"
            yield from (f"      {item.operator}: {item.statement}" for item in items)
        else:
            names = unique(item.operator for item in items)
            more = " …" if len(names) > _MOST_NAMED else ""
            yield f"  {len(items)} because {why}: {', '.join(names[:_MOST_NAMED])}{more}"


def _agreement(found: Verification) -> list[str]:
    rows = [(_FAMILIES[name], row) for name, row in found.agreement().items()]
    return [
        f"{row['agreed']:>6,} of {row['probes']:>6,} agree ({_share(row):5.1f}%)  {name}"
        for name, row in (*rows, ("in all", found.totals()))
    ]


def _share(row: dict[str, int]) -> float:
    """Rounded down, so that only full agreement reads as 100%."""
    return 1000 * row["agreed"] // (row["probes"] or 1) / 10


def _totals(totals: dict[str, int]) -> str:
    machine = f", {totals['machine']} failed by this machine's fault" if totals["machine"] else ""
    return (
        f"{counted(totals['false_claims'], 'false claim')}, {totals['missed_support']} missed, "
        f"{totals['undecided']} undecided, {counted(totals['crashes'], 'crash', 'crashes')}, "
        f"{counted(totals['timeouts'], 'time-out')}{machine}"
    )


def _grouped(probes: list[ProbeResult]) -> list[str]:
    """Probes of one operator that fail in one way are told once."""
    groups: dict[tuple[str, str, str], list[ProbeResult]] = {}
    for probe in probes:
        cause = re.sub(
            r"(float|int|uint|bfloat)?[0-9]+\w*",
            "",
            probe.detail if probe.claim == "runs" else probe.reason,
        )
        groups.setdefault((probe.operator, probe.outcome, cause[:200]), []).append(probe)
    blocks = []
    for first, *others in groups.values():
        more = f", and {len(others)} like it" if others else ""
        details = (
            f"{first.outcome}: {_short(first.detail)}" if first.outcome != "runs" else "",
            first.reason and f"spec: {first.reason}",
            first.reproducer and f"reproducer: {display_path(first.reproducer)}",
        )
        blocks.append("\n      ".join((f"  {first.name}{more}", *map(str, filter(None, details)))))
    return blocks


def _short(text: str) -> str:
    return text if len(text) <= 240 else f"{text[:60]} … {text[-175:]}"


def _capped(blocks: list[str], everything: bool) -> list[str]:
    if everything or len(blocks) <= _MOST_SHOWN:
        return blocks
    return [
        *blocks[:_MOST_SHOWN],
        f"  … and {len(blocks) - _MOST_SHOWN} more kinds; --all shows them",
    ]


def as_junit(found: Verification) -> str:
    """A false claim fails. What is not settled either way is skipped."""
    suite = ElementTree.Element("testsuite", name=f"{found.spec} against {found.runtime}")
    for probe in found.probes:
        case = _case(suite, f"{probe.operator_set}.{probe.operator or 'several'}", probe.label)
        case.set("time", f"{probe.seconds:.3f}")
        message = _xml_text(f"{probe.finding}: {probe.outcome}. {probe.detail or probe.reason}")
        if probe.finding != "agrees":
            tag = "failure" if probe.finding == "false-claim" else "skipped"
            child = ElementTree.SubElement(case, tag, message=message)
            child.text = (probe.reproducer and _xml_text(f"reproducer: {probe.reproducer}")) or None
    for item in found.not_probed:
        case = _case(suite, f"{item.operator_set}.{item.operator}", item.statement)
        ElementTree.SubElement(case, "skipped", message=f"not probed: {item.why}")
    _number_repeats(suite)
    suite.set("time", f"{sum(probe.seconds for probe in found.probes):.3f}")
    counts = {
        "tests": "testcase",
        "failures": "*/failure",
        "errors": "*/error",
        "skipped": "*/skipped",
    }
    suite.attrib.update({key: str(len(suite.findall(path))) for key, path in counts.items()})
    root = ElementTree.Element("testsuites")
    root.append(suite)
    ElementTree.indent(root)
    return ElementTree.tostring(root, "unicode", xml_declaration=True)


def _case(suite: ElementTree.Element, owner: str, name: str) -> ElementTree.Element:
    return ElementTree.SubElement(
        suite, "testcase", classname=_xml_text(owner), name=_xml_text(name)
    )


def _number_repeats(suite: ElementTree.Element) -> None:
    """CI services take cases of one name for retries of one test."""
    seen: Counter[tuple[str, str]] = Counter()
    for case in suite:
        owner, name = case.attrib["classname"], case.attrib["name"]
        seen[owner, name] += 1
        if seen[owner, name] > 1:
            case.set("name", f"{name} #{seen[owner, name]}")


def _xml_text(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
