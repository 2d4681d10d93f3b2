"""Lists of names, in bullets, lines or sentences, as listings of name, remark and status."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from opmatrix.importing.interpret import vocabulary as words
from opmatrix.importing.interpret.context import Context
from opmatrix.importing.interpret.listing import Listing
from opmatrix.importing.interpret.polarity import Sense, is_label, of_heading, of_introduction
from opmatrix.importing.interpret.relevance import heading_domain
from opmatrix.importing.read.document import (
    EMPTY,
    Block,
    ItemList,
    Paragraph,
    Row,
    Section,
    Text,
)

HEADER = ("Operator", "Remark", "Status")
_SYMBOL = re.compile(r"\W+|\[[xX]\]|:\w+:")
_LABELLED = re.compile(r"(?s)(.{1,200}?)(?::\s+|：\s*)(.+)")
_NAMES_AND_REMARK = re.compile(
    r"(?s)(.{1,200}?)(?::(?!:)\s|：|\s[-–—#]+\s|\t|,\s+(?=\w+ \w))\s*(.+)"
)


def list_listings(section: Section, context: Context) -> Iterator[Listing]:
    """The lists of a section in which an item is nothing but a name."""
    above: Block | None = None
    for run in _runs(section.blocks, context):
        first = run.blocks[0]
        if run.items:
            yield from _listings(section, run.items, run.blocks, above, context)
        elif isinstance(first, ItemList):
            yield from _listings(section, first.items, run.blocks, above, context)
        elif isinstance(first, Paragraph):
            yield from _in_a_paragraph(section, first, above, context)
        above = None if run.items else first


class _Run(NamedTuple):
    """Paragraphs of names, as the items of a list. Any other block is a run with no items."""

    blocks: list[Block]
    items: list[Paragraph]


def _runs(blocks: list[Block], context: Context) -> list[_Run]:
    runs: list[_Run] = []
    labels = [block for block in blocks if _is_a_name(block, context)]
    for block in blocks:
        last = runs[-1] if runs and runs[-1].items else None
        is_under_a_name = last and len(labels) > 1 and _is_a_name(last.items[-1], context)
        if isinstance(block, Paragraph) and _is_an_item(block, bool(last), context):
            if last is None:
                runs.append(last := _Run([], []))
            last.blocks.append(block)
            last.items.append(replace(block, children=[]))
        elif (
            last
            and is_under_a_name
            and (said := _said_under(block, last.items[-1], context)) is not None
        ):
            last.blocks.extend([block] if said else [])
            last.items[-1].children += said
        else:
            runs.append(_Run([block], []))
    return runs


def _is_a_name(block: Block, context: Context) -> bool:
    if not isinstance(block, Paragraph) or block.is_code:
        return False
    return context.names.registered(block.text.plain.rstrip(":：")) is not None


def _is_an_item(paragraph: Paragraph, is_in_a_run: bool, context: Context) -> bool:
    """A name that the set lacks does not end a run, nor keep one in a code block from starting."""
    text = paragraph.text.plain
    if _is_only_names(text, context):
        return True
    may_be = paragraph.is_code or (is_in_a_run and not is_label(text, paragraph.text.is_bold))
    is_word = text.isascii() and of_heading(text) == Sense()
    return may_be and is_word and bool(context.names.parse(_separated(text, context)))


def _said_under(block: Block, name: Paragraph, context: Context) -> list[Paragraph] | None:
    """What a block adds to a name that stands alone above it; None if it starts something new."""
    if isinstance(block, ItemList):
        is_names = _lists_names([_rows(item, context)[0] for item in block.items], context)
        return None if is_names else block.items
    if isinstance(block, Paragraph) and name.text.is_bold and not block.text.is_bold:
        if of_introduction(block.text.plain).doubt:
            return None
        return [block] if words.RESTRICTION.search(block.text.plain) else []
    return None


def _in_a_paragraph(
    section: Section, paragraph: Paragraph, above: Block | None, context: Context
) -> Iterator[Listing]:
    """As in "Not supported: Cos, Erf"; or a list without bullets, with an item on each line."""
    lines = paragraph.text.plain.split("\n")
    match = _LABELLED.fullmatch(paragraph.text.plain)
    is_a_sentence = match and re.search("[,、，]", match[2]) and _is_only_names(match[2], context)
    if is_a_sentence and not (len(lines) > 1 and all(map(_LABELLED.fullmatch, lines))):
        yield from _listings(section, [paragraph], [paragraph], None, context)
    elif len(lines) > 1:
        items = _by_line(paragraph)
        above = items.pop(0) if lines[0].endswith((":", "：")) else above
        yield from _listings(section, items, [paragraph], above, context)


def _by_line(paragraph: Paragraph) -> list[Paragraph]:
    spot, lines = paragraph.spot, enumerate(paragraph.text.plain.split("\n"))
    return [Paragraph(spot._replace(line=spot.line + n), Text.of(line)) for n, line in lines]


def _listings(
    section: Section,
    items: Sequence[Paragraph],
    sources: Sequence[Block],
    above: Block | None,
    context: Context,
) -> Iterator[Listing]:
    """An item that labels other items may say something of them, so those are a listing apart."""
    main = Listing("list", section, list(HEADER), [], sources=list(sources))
    main.introduce(above)
    found = [main]
    pending = [(main, item) for item in reversed(items)]
    while pending:
        listing, item = pending.pop()
        label, members = _label_and_members(item, context)
        if not members:
            listing.body += _rows(item, context)
            continue
        if of_heading(label) != Sense() or not is_label(f"{label}:", is_bold=False):
            listing = replace(listing, body=[])
            listing.introduce(Paragraph(item.spot, Text.of(f"{label}:")))
            found.append(listing)
        elif item.children:
            listing.body.append(Row(item.spot, [Text.of(label)], is_header=True))
        pending += [(listing, member) for member in reversed(members)]
    for listing in found:
        is_of_a_domain = heading_domain(listing.heading) and _are_mostly_words(
            listing.body, context
        )
        if is_of_a_domain or _lists_names(listing.body, context):
            named = [row for row in listing.body if context.names.parse(row[0].plain)]
            if not any(row[2].plain for row in named):
                listing.header = list(HEADER[:2])
            yield listing


def _label_and_members(item: Paragraph, context: Context) -> tuple[str, list[Paragraph]]:
    text = item.text.plain
    if context.names.closeness(_names_and_remark(item.text, context)[0].plain):
        return "", []
    if _without_mark(item.text, context)[1].plain and of_heading(text) == Sense():
        # What has a mark of its own is an operator, and the items under it are its features.
        return "", []
    match = _LABELLED.fullmatch(text)
    if match and _is_only_names(match[2], context):
        return match[1], [Paragraph(item.spot, Text.of(match[2])), *item.children]
    has_groups = any(_label_and_members(child, context)[1] for child in item.children)
    if has_groups or _lists_names([_rows(child, context)[0] for child in item.children], context):
        return text.rstrip(":： "), item.children
    return "", []


def _lists_names(rows: Sequence[Row], context: Context) -> bool:
    if context.is_custom:
        return _are_mostly_words(rows, context)
    named = [row[0].plain for row in rows if row[0].plain and not row.is_header]
    known = sum(context.names.closeness(text) > 0 for text in named)
    return known >= 3 or 0 < known >= len(named) / 2


def _are_mostly_words(rows: Sequence[Row], context: Context) -> bool:
    named = [row[0].plain for row in rows if row[0].plain and not row.is_header]
    return sum(bool(context.names.parse(text)) for text in named) > 0.6 * len(named)


def _is_only_names(text: str, context: Context) -> bool:
    listed = context.names.parse(_separated(text, context))
    if context.is_custom:
        return len(listed) > 2
    known = sum(context.names.registered(named.name) is not None for named in listed)
    return 0 < known >= len(listed) / 2


def _separated(text: str, context: Context) -> str:
    """With commas between names that only spaces part."""
    text = re.sub(r"^[\[{](?=['\"])|(?<=['\"]),?[\]}]$", "", text)
    parts = text.rstrip(".,;:。：").split()
    is_spaced = len(parts) > 1 and all(map(context.names.registered, parts))
    if is_spaced and not context.names.registered("".join(parts)):
        return ", ".join(parts)
    return text.rstrip(".,;:。：")


def _rows(item: Paragraph, context: Context) -> list[Row]:
    """A mark may stand before the name, or be all that follows it. Nested items are remarks."""
    text, mark = _without_mark(item.text, context)
    names, remark = _names_and_remark(text, context)
    said = context.legend.read(remark.plain)
    if not mark.plain and (context.legend.denial(remark.plain) or (said and not said.rest)):
        mark, remark = remark, EMPTY
    nested = [one for child in item.children for one in child.with_nested()]
    if nested and not mark.plain and context.legend.denial(nested[0].text.plain):
        mark = nested[0].text
    rows = [Row(item.spot, [names, remark, mark])]
    for one in nested:
        if one.text is not mark:
            rows.append(Row(one.spot, [EMPTY, _as_a_remark(one.text, context)]))
    return rows


def _as_a_remark(text: Text, context: Context) -> Text:
    """A feature in a checklist gets words in place of its mark."""
    rest, mark = _without_mark(text, context)
    said = context.legend.read(mark.plain)
    if said is None or said.meaning not in ("supported", "unsupported"):
        return text
    label = "Supported" if said.meaning == "supported" else "Not supported"
    return Text(f"{label}: {rest.markdown}", f"{label}: {rest.plain}")


def _without_mark(text: Text, context: Context) -> tuple[Text, Text]:
    plain, markdown = (one.replace("[ ]", "☐", 1) for one in (text.plain, text.markdown))
    mark, _, rest = plain.partition(" ")
    if rest and _SYMBOL.fullmatch(mark):
        return replace(text, markdown=markdown.partition(" ")[2], plain=rest), Text.of(mark)
    rest, _, mark = plain.rpartition(" ")
    if rest[-1:].isalnum() and _SYMBOL.fullmatch(mark) and context.legend.read(mark):
        return replace(text, markdown=markdown.rpartition(" ")[0], plain=rest), Text.of(mark)
    return text, EMPTY


def _names_and_remark(text: Text, context: Context) -> tuple[Text, Text]:
    whole = _separated(text.plain, context)
    match = _NAMES_AND_REMARK.fullmatch(text.plain)
    if context.names.parse(whole) or not match or not context.names.parse(match[1]):
        return replace(text, plain=whole), EMPTY
    marked = _NAMES_AND_REMARK.fullmatch(text.markdown)
    is_parallel = marked and marked[1].replace("`", "") == match[1]
    remark = Text(marked[2] if marked and is_parallel else match[2], match[2])
    return replace(text, markdown=match[1], plain=match[1]), remark
