"""What headings, column headers and introducing sentences say of the names beneath them."""

from __future__ import annotations

import re

from opmatrix.formats.registry import FORMATS

DOMAIN = r"[a-z][a-z0-9_]*(?:\.[a-z][a-z0-9_]*)+"
NAME_HEADER = re.compile(
    r"(?i)\b(op|ops|operators?|operations?|layers?|builtins?|op_?(name|type)|name)\b|算子"
)
LIMITS_HEADING = re.compile(r"(?i)limit|restrict|constraint|caveat|known issue")
REMARKS_HEADER = re.compile(r"(?i)note|remark|comment|limit|restrict|constraint|caveat|detail|备注")
NEGATIVE = re.compile(
    r"(?i)\b(unsupported|not (yet |currently )?(supported|implemented)|unimplemented)\b|不支持"
)

_STATUSES = {
    "unsupported": NEGATIVE,
    "planned": re.compile(r"(?i)\b(planned|upcoming|roadmap|coming soon)\b"),
    "limited": re.compile(r"(?i)\b(partial(ly)?|limited) support"),
    "supported": re.compile(r"(?i)\bsupported\b"),
}
_BOTH_STATUSES = re.compile(r"(?i)\bsupported\b.*(\b(and|or|vs)\b|/).*(un|not )supported")
# "Operators that are not listed are not supported" does not speak of those that are.
_OF_THE_REST = re.compile(r"(?i)not (listed|in|shown)|unlisted|\b(all|any) other|\belse\b|^only")
_OF_A_PART = re.compile(
    r"(?i)supported (attribute|param|feature|(data )?type|mode\b|config|option)"
)
_POINTS_BELOW = re.compile(r"(?i)\b(following|these|below)\b|:$")
_DENIES_ALL = re.compile(
    r"(?i)(not (yet |currently )?(supported|implemented)|unsupported)"
    r"( yet| operators| ops| layers)?( are)?[.:]?$"
    r"|not (yet )?support (the following|these)( \w+)?( operators| ops| layers)?[.:]?$"
)
_QUALIFIES = re.compile(r"(?i)\b(not|unsupported|only|falls? ?back|partial(ly)?)\b")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_DOMAIN_HEADING = re.compile(
    rf"(?:(?i:(?:operator )?domain):?\s*)?({DOMAIN})(?i: domain| operators| ops)?"
)
_OTHER_FRAMEWORKS = re.compile(
    r"(?i)\b((py)?torch|caffe2?|tensorflow(?! lite)|keras|darknet|mxnet|paddle\w*|tosa|jax)\b"
)


def heading_status(heading: str) -> str | None:
    """What a heading such as "Unsupported operators" says of the names under it."""
    if any(pattern.search(heading) for pattern in (_BOTH_STATUSES, _OF_THE_REST, _OF_A_PART)):
        return None
    return next((status for status, words in _STATUSES.items() if words.search(heading)), None)


def status_under(headings: tuple[str, ...]) -> str | None:
    """The status that the nearest heading with one gives."""
    return next(filter(None, map(heading_status, reversed(headings))), None)


def read_introduction(paragraph: str) -> tuple[str | None, str]:
    """The status that a paragraph gives the names after it, or else its remark on each of them."""
    sentence = _SENTENCE_END.split(" ".join(paragraph.split()))[-1]
    if not _POINTS_BELOW.search(sentence) or _OF_THE_REST.search(sentence):
        return None, ""
    if _BOTH_STATUSES.search(sentence):
        return None, ""
    if _DENIES_ALL.search(sentence):
        return "unsupported", ""
    if _QUALIFIES.search(sentence):
        return None, sentence.rstrip(":")
    return heading_status(sentence), ""


def heading_domain(heading: str) -> str | None:
    match = _DOMAIN_HEADING.fullmatch(heading)
    return match[1] if match else None


def frameworks_in(text: str) -> list[str]:
    """The ids of the formats that a text names, and `other` for any other framework."""
    named = []
    for known in FORMATS.values():
        if known.mention_pattern and re.search(known.mention_pattern, text, re.IGNORECASE):
            named.append(known.id)
    if _OTHER_FRAMEWORKS.search(text):
        named.append("other")
    return named


def of_other_framework(headings: tuple[str, ...], framework: str | None) -> bool:
    """Judged by the nearest heading that names a framework; a page's title does not count."""
    for heading in reversed(headings[1:] or headings):
        if named := frameworks_in(heading):
            return framework is not None and framework not in named
    return False
