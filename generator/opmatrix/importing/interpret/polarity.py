"""Whether being listed means that an operator runs.

A heading or an option may say so. Prose may not: at most it raises a doubt, which is asked.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from opmatrix.importing.interpret import vocabulary as words

_BOTH = re.compile(
    r"(?i)\bsupported\b.*(\b(and|or|vs)\b|/).*(un|not )supported|是否|支持[与和及/]不"
)
_FILLER = re.compile(
    r"(?i)\b(the|of|list|table|currently|yet|still|known|that|which|are|is)\b|[的是]|列表|清单|一覧|目前|当前"
    r"|[\W\d_]"
)
_BY_A_PRODUCT = re.compile(r"(?i)\b(by|in)\b.*")
_CONDITION = re.compile(r"(?i)\b(on|for|with|when|if|under|unless)\b|[在上时]")
_CLAUSE_END = re.compile(r"(?<=[.!?;])\s+|[。；！]|,\s+(?=but|although|though|and|while)|，(?=但)")
_LACKS_A_FEATURE = re.compile(
    r"(?i)\b(do|does) ?n['’o]t (yet )?(support|accept|take|allow) (?!the following|these|any of)\w"
    r"|\bonly\b|\bpartial|\bwith (some |the following )?(limit|restrict|constraint)"
    r"|\bsupported (if|when|as part|individually)\b"
    r"|(算子|操作)[暂均都]?(不支持\w{2,}|[仅只])"
)
_ENDS_IN_A_DENIAL = re.compile(r"(?i)\b(not|never|cannot|\w+n['’]t)( yet| currently)? \w+( yet)?:$")
_LISTS_EXCEPTIONS = re.compile(
    r"(?i)\b(except\w*|other than|apart from|aside from|excluding|but|save for|außer|sauf)\b"
    r"( \w+){0,3}( (following|these|those|below|folgende\w*|suivant\w*)\b| ?:$)"
    r"|\b(following|these) (\w+ )?exceptions?\b"
    r"|除了?(以下|下列|下表|如下)|以下.{0,8}(除外|以外|を除)"
)
_PASSIVE = re.compile(r"(?i)(.*?)\b(is|are)(n['’]t| not| \w+ not| unsupported)\b")


class Sense(NamedTuple):
    """What some words say of the operators under them. At most one part is set."""

    status: str | None = None
    remark: str = ""
    """A limit that each of them has."""
    doubt: str = ""
    """The words, if they may or may not deny support."""


def of_heading(heading: str) -> Sense:
    """Also for a caption, a label and the header of a column of names."""
    if _BOTH.search(heading) or (
        words.THE_REST.search(heading) and words.UNSUPPORTED.search(heading)
    ):
        return Sense(doubt=heading) if "是否" not in heading else Sense()
    is_of_a_part = words.FEATURE.search(heading) or words.TYPES.search(heading)
    if words.UNSUPPORTED.search(heading):
        if is_of_a_part:
            return Sense(remark=heading)
        return Sense("unsupported") if _is_unqualified(heading) else Sense(doubt=heading)
    if words.PLANNED.search(heading):
        return Sense("planned")
    if words.PARTLY.search(heading):
        return Sense("limited")
    if words.NEGATION.search(heading):
        return Sense(doubt=heading)
    return Sense("supported") if words.SUPPORTED.search(heading) and not is_of_a_part else Sense()


def _is_unqualified(heading: str) -> bool:
    """As "Unsupported maths operators" is, and "Not supported on the GPU" is not."""
    rest = words.without_frameworks(words.UNSUPPORTED.sub(" ", heading))
    if _CONDITION.search(rest) or words.HOST.search(rest) or words.QUANTISATION.search(rest):
        return False
    return bool(words.OPERATOR.search(rest)) or not _FILLER.sub("", _BY_A_PRODUCT.sub("", rest))


def of_introduction(paragraph: str) -> Sense:
    """Only a clause that speaks of the listed operators counts, and it gives no status."""
    for clause in reversed(_CLAUSE_END.split(" ".join(paragraph.split()))):
        if _LISTS_EXCEPTIONS.search(clause):
            return Sense(doubt=clause)
        if words.THE_REST.search(clause) or _BOTH.search(clause):
            continue
        points = words.THESE.search(clause) or clause.endswith((":", "："))
        is_of_operators = words.OPERATOR.search(clause) or words.THESE.search(clause)
        passive = _PASSIVE.match(clause)
        subject = passive[1].strip() if passive else ""
        is_of_else = subject and not (words.OPERATOR.search(subject) or words.THESE.search(subject))
        if not (points and is_of_operators):
            if _ENDS_IN_A_DENIAL.search(clause) and not is_of_else:
                return Sense(doubt=clause)
        elif _LACKS_A_FEATURE.search(clause) or is_of_else:
            if not re.search(rf"(?i)\bonly (support\w* )?(the )?({words.THESE.pattern})", clause):
                return Sense(remark=clause.rstrip(":："))
        elif words.NEGATION.search(clause) or words.HOST.search(clause):
            return Sense(doubt=clause)
    return Sense()


def is_label(text: str, is_bold: bool) -> bool:
    """Whether a line is a heading in all but its markup: short, and no sentence."""
    is_a_denial = words.UNSUPPORTED.search(text) and words.OPERATOR.search(text)
    is_marked = is_bold or text.endswith((":", "：", "】")) or (is_a_denial and text[-1].isalnum())
    is_sentence = re.search(r"(?i)\b(is|are|do|does|can|will|we|\w+n['’]t)\b|[.,。，]\s*\w", text)
    is_short = len(text.split()) <= 6 and len(text) <= (60 if text.isascii() else 24)
    return bool(is_marked) and is_short and not is_sentence and not words.THESE.search(text)
