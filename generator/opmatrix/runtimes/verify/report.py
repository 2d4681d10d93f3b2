"""A verification as terminal text, and as JUnit XML."""

from __future__ import annotations

import re
from collections import Counter
from xml.etree import ElementTree

from opmatrix.core.textfiles import shown
from opmatrix.core.words import counted
from opmatrix.runtimes.verify.results import ProbeResult, Verification

_MOST_SHOWN = 15
_FAMILIES = {
    "type": "by version and type",
    "limit": "around limits",
    "case": "onnx node cases",
    "random": "at random",
}


def as_text(found: Verification, everything: bool = False) -> str:
    totals = found.totals()
    on = f", device {found.device}" if found.device else ""
    lines = [f"{found.spec} against {f'{found.runtime} {found.version}'.strip()}{on}"]
    confirmed = [p for p in found.found("agrees") if p.outcome in ("crash", "timeout")]
    sections = {
        "False claims (the spec says it runs, and it does not)": found.false_claims,
        "Missed support (the spec says it is blocked, and it runs)": found.missed_support,
        "Crashes and time-outs where the spec says it is blocked": confirmed,
        "Undecided (the spec does not say)": found.found("undecided"),
    }
    for title, probes in sections.items():
        if probes:
            lines += ["", f"{title}: {len(probes)}", *_capped(_grouped(probes), everything)]
    if found.not_probed:
        by_cause: dict[str, list[str]] = {}
        for item in found.not_probed:
            by_cause.setdefault(item.why, []).append(
                f"{item.operator}: {item.statement}" if everything else item.operator
            )
        lines += ["", f"Not probed: {counted(len(found.not_probed), 'statement')}"]
        for why, items in by_cause.items():
            names = list(dict.fromkeys(items))
            some = (
                "".join(f"\n      {name}" for name in names)
                if everything
                else " " + ", ".join(names[:8]) + " …" * (len(names) > 8)
            )
            lines.append(f"  {len(items)} because {why}:{some}")
    lines += ["", *_agreement(found)]
    lines.append(
        f"{counted(totals['false_claims'], 'false claim')}, {totals['missed_support']} missed, "
        f"{totals['undecided']} undecided, {counted(totals['crashes'], 'crash', 'crashes')}, "
        f"{counted(totals['timeouts'], 'time-out')}"
        + (f", {totals['machine']} failed by this machine's fault" if totals["machine"] else "")
    )
    return "\n".join(lines)


def _agreement(found: Verification) -> list[str]:
    agreed = Counter(probe.family for probe in found.found("agrees"))
    total = Counter(probe.family for probe in found.probes)
    rows = [(_FAMILIES[family], agreed[family], count) for family, count in total.items()]
    return [
        f"{part:>6,} of {whole:>6,} agree ({100 * part / (whole or 1):5.1f}%)  {name}"
        for name, part, whole in (*rows, ("in all", agreed.total(), total.total()))
    ]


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
            first.reproducer and f"reproducer: {shown(first.reproducer)}",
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
        message = _xml_text(f"{probe.finding}: {probe.outcome}. {probe.detail or probe.reason}")
        if probe.finding != "agrees":
            tag = "failure" if probe.finding == "false-claim" else "skipped"
            child = ElementTree.SubElement(case, tag, message=message)
            child.text = (probe.reproducer and _xml_text(f"reproducer: {probe.reproducer}")) or None
    for item in found.not_probed:
        case = _case(suite, f"{item.operator_set}.{item.operator}", item.statement)
        ElementTree.SubElement(case, "skipped", message=f"not probed: {item.why}")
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


def _xml_text(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
