"""The operators that a sentence is about."""

from __future__ import annotations

import re
from typing import NamedTuple

from opmatrix.core.words import unique
from opmatrix.importing.interpret.titles import Lookup
from opmatrix.importing.interpret.vocabulary import spaced

_LEAD_IN = re.compile(r"(?i)((notes?|注意?) ?[:：]\s*)?((for|in|on|with) )?(the )?(对于 ?)?")
_LEADING_NAME = re.compile(
    r"""(?P<quote>[`'"‘“]*) (?P<name>[A-Za-z_](?:[\w.:]*\w)?) [`'"’”]*
    (?P<noun>\s+(?i:layers?|operat(?:or|ion)s?|ops?|nodes?)\b | \s*算子)? \s*
    (?: (?P<label_end>[:：]|[-–—](?=\s)) | (?P<joint>(?:,\s*)?(?:and|or)\b | [,/&、和与]) )? \s*""",
    re.VERBOSE | re.ASCII,
)
_WORD = re.compile(r"(`?)([A-Za-z_][A-Za-z0-9_]*)")
_VERB = re.compile(
    r"(?i)(is|are|must|should|needs?|has|have|does|do|can\w*|only|supports?|requires?)\b"
)
# With these, the operators that a sentence names may be exceptions or examples.
_SPARES = re.compile(
    r"(?i)\b(all|every|any|each) (\w+ )?(op|operat\w+|layer|node)s?\b"
    r"|\b(except|other than|apart from|unless|besides|exclud\w+|such as|e\.g)\b"
    r"|\bonly (\w+ ){0,3}(for|in|with|by|on)\b|所有|除|例如"
)
# At the start of a sentence, these are seldom the operator.
_ORDINARY_WORDS = (
    "If Not And Or Where Max Min Maximum Minimum Size Shape Constant Range Optional Equal Less "
    "Greater Unique Result Parameter"
)


class About(NamedTuple):
    """The operators that a text names, and how sure it is that the text is only about them."""

    names: tuple[str, ...] = ()
    remark: str = ""
    """The text, without a label such as "Conv:". A sentence keeps its subject."""
    is_subject: bool = False
    is_doubtful: bool = False


def about(text: str, lookup: Lookup) -> About:
    """Names count in the middle of a text only as they are spelt, or as code."""
    opening = _opening(text, lookup)
    if opening.names:
        return opening
    names = []
    for match in _WORD.finditer(spaced(text)):
        is_code, word = match.groups()
        opens_a_sentence = re.search(r"(^|[.!?:] )$", match.string[: match.start()][-2:])
        is_ordinary = opens_a_sentence and word in _ORDINARY_WORDS.split()
        name = lookup(word)
        # In small letters, `shape` and `size` are tensors more often than operators.
        is_spelt_so = (is_code and word == name) or not word.islower()
        if name and is_spelt_so and (is_code or not is_ordinary):
            names.append(name)
    return About(unique(names), text, is_doubtful=bool(names and _SPARES.search(text)))


def _opening(text: str, lookup: Lookup) -> About:
    lead_in = _LEAD_IN.match(text)
    position = lead_in.end() if lead_in else 0
    names: list[str] = []
    while (match := _LEADING_NAME.match(text, position)) and (name := lookup(match["name"])):
        position = match.end()
        is_label = match["label_end"] or position == len(text)
        is_marked = names or is_label or match["quote"] or match["noun"] or match["joint"]
        if not is_marked and match["name"].capitalize() in _ORDINARY_WORDS.split():
            if match["name"].istitle() and _VERB.match(text, position):
                return About((name,), text, is_doubtful=True)
            if not match["name"].isupper():
                break
        if match["name"].istitle() and match["name"] != name and not is_marked:
            break
        names.append(name)
        if is_label:
            return About(unique(names), text[position:], is_subject=True)
        if not match["joint"]:
            break
    return About(unique(names), text, is_subject=bool(names))
