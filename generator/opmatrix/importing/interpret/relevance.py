"""Why a table or a list is not one of the page's lists of operators.

Any long page has some in which operators' names occur, so each needs evidence of its own.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from opmatrix.importing.interpret import vocabulary as words
from opmatrix.importing.interpret.context import Context
from opmatrix.importing.interpret.listing import Listing
from opmatrix.importing.interpret.polarity import Sense, of_heading, of_introduction
from opmatrix.importing.interpret.roles import OF_ANOTHER_FRAMEWORK
from opmatrix.importing.interpret.tables import is_name_header
from opmatrix.importing.read.document import Document, Section

NOT_OF_OPERATORS = "it does not list operators"
OF_LIMITS = "it is read as limits"
UNEXPLAINED = "no heading says what it lists; --listed N=supported takes it"
_DOMAIN_HEADING = re.compile(
    rf"(?:(?i:(?:operator )?domain):?\s*)?({words.DOMAIN})(?i: domain| operators| ops)?"
)
_REVERSE_DOMAIN = re.compile(r"(?<![\w./])((?:ai|com|org)(?:\.[a-z][a-z0-9_]*)+)")


def reasons_against(listings: list[Listing], context: Context) -> dict[Listing, str]:
    """For each that is to be left out, the reason."""
    likely = _likely(listings, context)
    reasons = {one: NOT_OF_OPERATORS for one in listings if one not in likely}
    foreign = [one for one in likely if _is_foreign(one, context)]
    if len(foreign) < len(likely):
        reasons |= dict.fromkeys(foreign, OF_ANOTHER_FRAMEWORK)
    left = [one for one in listings if one not in reasons]
    main = max(left, key=lambda one: _weight(one, context), default=None)
    for listing in left:
        if main and (reason := _against(listing, main, left, context)):
            reasons[listing] = reason
    return reasons


def holds_operators(listing: Listing, context: Context) -> bool:
    """By its names, or for a set whose names are not known, by its header."""
    if not listing.names:
        return False
    has_name_header = is_name_header(listing.name_header)
    if context.is_custom or heading_domain(listing.heading):
        return has_name_header
    return listing.known >= 0.5 or (listing.known > 0 and has_name_header)


def heading_domain(heading: str) -> str | None:
    """The operator set that a heading such as "Domain: com.acme" names."""
    match = _DOMAIN_HEADING.fullmatch(heading) or _REVERSE_DOMAIN.search(heading)
    return match[1] if match else None


def below_title(section: Section, document: Document) -> tuple[str, ...]:
    """A section's headings without the page's title, which holds for all and so says little."""
    return section.headings[1:] if document.has_title else section.headings


def is_of_another_framework(headings: Sequence[str], context: Context) -> bool:
    """Judged by the nearest heading that names a framework."""
    if context.framework is None:
        return False
    for heading in reversed(headings):
        if frameworks := words.frameworks_in(heading):
            return context.framework not in frameworks
    return False


def _likely(listings: list[Listing], context: Context) -> list[Listing]:
    likely = [one for one in listings if holds_operators(one, context)]
    tables = [one for one in listings if one.kind == "table" and one.body]
    if context.is_custom:
        # Any table may have a column called "Name".
        vague = [one for one in tables if not words.OPERATOR.search(one.name_header)]
        if len(vague) < len(tables):
            likely = [one for one in likely if one not in vague]
        elif len(tables) == 1:
            likely += tables
        # So may any list have single words for items.
        if any(map(_is_said_to_be_of_operators, likely)):
            likely = [
                one for one in likely if one.kind == "table" or _is_said_to_be_of_operators(one)
            ]
    # A category may hold only the vendor's own operators; its header gives it away.
    headers = [one.header for one in likely if one.kind == "table" and any(one.header)]
    return [one for one in listings if one in likely or (one in tables and one.header in headers)]


def _is_said_to_be_of_operators(listing: Listing) -> bool:
    if listing.kind == "table":
        return True
    introduction = listing.introduction.text.plain if listing.introduction else ""
    texts = (introduction,) if introduction.endswith(":") else listing.headings
    return any(words.OPERATOR.search(text) or of_heading(text).status for text in texts)


def _own_headings(listing: Listing, context: Context) -> tuple[str, ...]:
    return (*below_title(listing.section, context.document), *listing.labels)


def _is_foreign(listing: Listing, context: Context) -> bool:
    headings = (*_own_headings(listing, context), listing.name_header)
    return is_of_another_framework(headings, context)


def _sense(headings: Sequence[str]) -> Sense:
    senses = (of_heading(heading) for heading in reversed(headings))
    return next((sense for sense in senses if sense != Sense()), Sense())


def _against(listing: Listing, main: Listing, others: list[Listing], context: Context) -> str:
    """The largest listing is taken on its own evidence, and the others by how they stand to it."""
    if listing.heading.lower() == "not listed":
        return "its heading says that these are not listed"
    headings = _own_headings(listing, context)
    introduced = of_introduction(listing.introduction.text.plain if listing.introduction else "")
    if listing is main or introduced.doubt:
        return ""
    if listing.kind == "list" and _is_of_limits(listing, context):
        return OF_LIMITS
    sense = _sense((*headings, listing.name_header))
    if introduced.remark or (sense != Sense() and sense.status != "supported"):
        return ""
    if heading_domain(listing.heading):
        return ""
    if _is_beside_our_framework(listing, main, context):
        return OF_ANOTHER_FRAMEWORK
    if listing.kind == "table":
        return "" if _belongs_with(listing, main, sense) else UNEXPLAINED
    tables = [one for one in others if one.kind == "table"] if main.kind == "table" else []
    if not tables:
        is_main_titled = _sense(_own_headings(main, context)).status == "supported"
        is_sibling = listing.section.parent is main.section.parent and len(listing.names) > 2
        return UNEXPLAINED if is_main_titled and not sense.status and not is_sibling else ""
    has_remarks = sum(bool(row[1].plain) for row in listing.body) >= len(listing.body) / 2
    if has_remarks and listing.names <= {name for table in tables for name in table.names}:
        return OF_LIMITS
    depth = len(listing.headings)
    is_beside_one = any(table.headings[:depth] == listing.headings for table in tables)
    is_titled = headings and of_heading(headings[-1]).status
    return "" if is_titled and not is_beside_one else UNEXPLAINED


def _is_beside_our_framework(listing: Listing, main: Listing, context: Context) -> bool:
    """Beside a heading that is only "ONNX", a one-word heading names a framework too."""
    is_sibling = listing.headings[:-1] == main.headings[:-1] and len(listing.heading.split()) == 1
    is_ours = words.frameworks_in(main.heading) == [context.framework]
    if not is_sibling or not is_ours or words.without_frameworks(main.heading).strip():
        return False
    is_own = context.framework in words.frameworks_in(listing.heading)
    return (
        not is_own
        and not heading_domain(listing.heading)
        and of_heading(listing.heading) == Sense()
    )


def _weight(listing: Listing, context: Context) -> tuple[bool, bool, int]:
    """Where names cannot be looked up, a table's header is better evidence than a list's length."""
    is_headed = context.is_custom and listing.kind == "table"
    return not _is_of_limits(listing, context), is_headed, len(listing.names)


def _is_of_limits(listing: Listing, context: Context) -> bool:
    heading = "".join(_own_headings(listing, context)[-1:])
    return words.is_about_remarks(heading) and not of_heading(heading).status


def _belongs_with(table: Listing, main: Listing, sense: Sense) -> bool:
    if table.header == main.header:
        return True
    if words.OPERATOR.search(table.heading) or words.is_about_remarks(table.heading):
        return True
    is_near = sense.status or main.section in table.section.path
    has_status = any(map(words.STATUS.fullmatch, table.header))
    has_its_names = table.name_header == main.name_header or not table.name_header
    return has_status or has_its_names or bool(is_near and is_name_header(table.name_header))
