"""Which of a page's tables and lists are read."""

from __future__ import annotations

from collections.abc import Sequence

from opmatrix.core.errors import OpmatrixError
from opmatrix.importing.interpret import vocabulary as words
from opmatrix.importing.interpret.context import Context
from opmatrix.importing.interpret.listing import SAMPLED_ROWS, Listing
from opmatrix.importing.interpret.lists import list_listings
from opmatrix.importing.interpret.polarity import Sense, is_label, of_heading, of_introduction
from opmatrix.importing.interpret.relevance import holds_operators, reasons_against
from opmatrix.importing.interpret.tables import table_listings
from opmatrix.importing.interpret.titles import heading_listings
from opmatrix.importing.read.document import Block, Paragraph

_MOST_LISTINGS = 1000
_PARAGRAPHS_BACK = 4


def find_listings(context: Context) -> list[Listing]:
    """The tables in the order of the page, then the lists."""
    listings = table_listings(context)
    for section in context.document.sections:
        listings += list_listings(section, context)
    if len(listings) > _MOST_LISTINGS:
        message = f"{context.document.file} has over {_MOST_LISTINGS} tables and lists of names"
        raise OpmatrixError(message, "import a part of it")
    sources = {block for listing in listings for block in listing.sources}
    for listing in listings:
        _count_names(listing, context)
        _look_further_back(listing, sources)
    listings = _with_headings(listings, context)
    for number, listing in enumerate(listings, 1):
        listing.number = number
    return listings


def _count_names(listing: Listing, context: Context) -> None:
    cells = [row[listing.name_column].plain for row in listing.body if not row.is_header]
    cells = [text for text in cells if not words.PLACEHOLDER.fullmatch(text)]
    for named in (named for text in cells for named in context.names.parse(text)):
        listing.names.add((context.names.registered(named.name) or named.name).lower())
    sample = cells[:SAMPLED_ROWS]
    listing.known = sum(context.names.closeness(text) > 0 for text in sample) / (len(sample) or 1)


def _look_further_back(listing: Listing, sources: set[Block]) -> None:
    """Other prose may stand between a listing and the label or sentence that speaks of it."""
    blocks = listing.section.blocks
    position = blocks.index(listing.sources[0])
    for block in reversed(blocks[max(0, position - _PARAGRAPHS_BACK) : position]):
        if not isinstance(block, Paragraph) or block in sources or listing.labels:
            return
        text = block.text.plain
        if is_label(text, block.text.is_bold) and of_heading(text) != Sense():
            listing.labels = (text.rstrip(":： "),)
        elif of_introduction(text).doubt and words.THESE.search(text):
            listing.introduction = block


def _with_headings(listings: list[Listing], context: Context) -> list[Listing]:
    """Headings are the list of operators if they name more of them than all else does."""
    headed = list(heading_listings(context))
    for listing in headed:
        _count_names(listing, context)
    spots = {row.spot for listing in headed for row in listing.body}
    outside = [one for one in listings if spots.isdisjoint(s.spot for s in one.section.path)]
    named = {name for listing in headed for name in listing.names}
    others = {name for one in outside if holds_operators(one, context) for name in one.names}
    if len(named) < 2 or len(named) <= len(others):
        return listings
    for listing in listings:
        if listing not in outside:
            listing.known, listing.names = 0, set()
    kept = [one for one in listings if one.kind == "table" or not one.names <= named]
    return kept + headed


def choose(listings: list[Listing], context: Context) -> dict[Listing, str]:
    """For each listing that is left out, the reason."""
    options = context.options
    if options.tables:
        reasons = _reasons_by_option(listings, context)
    else:
        reasons = reasons_against(listings, context)
    for wanted, meaning in options.listed.items():
        for listing in named(listings, wanted):
            listing.meaning, listing.evidence = meaning, "--listed"
            reasons.pop(listing, None)
            if meaning == "ignore":
                reasons[listing] = "--listed says so"
    if len(reasons) == len(listings):
        hint = "check --opset; for operators of your own, give it a new name"
        if listings:
            hint += "; or choose a table with --table"
        message = f"found no table or list of {options.opset} operators in {context.document.file}"
        raise OpmatrixError(message, hint)
    return reasons


def _reasons_by_option(listings: list[Listing], context: Context) -> dict[Listing, str]:
    """A heading's words take its tables, and of its lists those that would be taken anyway."""
    found = {one for wanted in context.options.tables for one in named(listings, wanted)}
    wanted = [one for one in listings if one in found]
    reasons = {one: "--table does not name it" for one in listings if one not in found}
    doubted = reasons_against(wanted, context)
    if len(doubted) < len(wanted):
        for listing, reason in doubted.items():
            is_stray = listing.kind == "list" or not listing.names
            if is_stray and str(listing.number) not in context.options.tables:
                reasons[listing] = reason
    return reasons


def named(listings: Sequence[Listing], wanted: str) -> list[Listing]:
    """Those that an option names, by number or by words from a heading."""
    found = [listing for listing in listings if is_named(listing, wanted)]
    if not found:
        raise OpmatrixError(f'no table matches "{wanted}"', "; ".join(map(str, listings[:20])))
    return found


def is_named(listing: Listing, wanted: str) -> bool:
    """The outermost heading counts only if there is no other."""
    if wanted.isdecimal():
        return str(listing.number) == wanted
    return wanted.lower() in " / ".join(listing.headings[1:] or listing.headings).lower()
