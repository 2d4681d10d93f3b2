"""What each chosen listing is to the page: its polarity, and how it stands to the others."""

from __future__ import annotations

from itertools import combinations

from opmatrix.importing.interpret import vocabulary as words
from opmatrix.importing.interpret.choice import is_named
from opmatrix.importing.interpret.context import Context
from opmatrix.importing.interpret.listing import Listing
from opmatrix.importing.interpret.polarity import Sense, of_heading, of_introduction
from opmatrix.importing.interpret.ranges import read_ranges
from opmatrix.importing.interpret.relevance import heading_domain
from opmatrix.importing.options import option
from opmatrix.importing.questions import Reading, abridged


def settle_polarity(
    listing: Listing, chosen: list[Listing], has_statuses: bool, context: Context
) -> None:
    """Sets what being listed means. Rows that have a status of their own need none."""
    if listing.evidence:
        return
    headings = (*listing.headings, listing.name_header)
    if has_statuses:
        listing.meaning = of_heading(listing.heading).status or "supported"
        return
    sense = Sense()
    for heading in reversed(headings):
        sense = of_heading(heading)
        if sense == Sense() and _stands_apart(heading, listing, chosen):
            sense = Sense(doubt=heading)
        if sense != Sense():
            listing.evidence = f'"{abridged(heading, 60)}"'
            break
    listing.meaning, listing.remark = sense.status or "supported", sense.remark
    if listing.introduction and listing.meaning not in ("unsupported", "planned"):
        introduced = of_introduction(listing.introduction.text.plain)
        listing.remark = listing.remark or introduced.remark
        if not sense.remark:
            sense = sense._replace(doubt=sense.doubt or introduced.doubt)
    if sense.doubt:
        listing.meaning = "ignore"
        _ask_polarity(listing, sense.doubt, len(chosen) == 1, context)


def _stands_apart(heading: str, listing: Listing, chosen: list[Listing]) -> bool:
    """A heading that sets its operators against the others, in words that we cannot read."""
    if heading not in listing.headings:
        return False
    for other in chosen:
        if heading in other.headings or not other.heading:
            continue
        if words.HOST.search(heading) and not any(map(words.HOST.search, other.headings)):
            return listing.names.isdisjoint(other.names)
        # A negation is, in most languages, the same words and one more.
        is_sibling = other.headings[:-1] == listing.headings[:-1]
        is_longer = heading.lower().endswith(other.heading.lower()) and " " in other.heading
        if is_sibling and is_longer:
            return True
    return False


def _ask_polarity(listing: Listing, doubt: str, is_alone: bool, context: Context) -> None:
    meanings = {
        "unsupported": "they do not run",
        "supported": "they run",
        "limited": "they run within limits",
    }
    if not is_alone:
        meanings["ignore"] = "leave them out"
    readings = [
        Reading(option("listed", listing.number, key), said) for key, said in meanings.items()
    ]
    message = f'do the operators of {listing} run? The page says "{abridged(doubt)}"'
    context.questions.ask(listing.spots(), message, readings)


def mark_opsets(chosen: list[Listing]) -> None:
    """Under "Opset 11" and "Opset 13", each listing speaks of its own opsets."""
    found = {}
    for listing in chosen:
        for heading in filter(words.OPSET.search, listing.headings):
            ranges = read_ranges(words.OPERATOR.sub("", words.without_frameworks(heading)))
            if ranges and not ranges.remark:
                found[listing] = ranges.by_domain.get(None)
    if len(set(found.values())) > 1:
        for listing, versions in found.items():
            listing.versions = versions


def mark_additions(chosen: list[Listing]) -> None:
    """A listing that only says more of operators that another one lists."""
    for listing in chosen:
        others = [one for one in chosen if one is not listing and not one.only_adds]
        elsewhere = {name for other in others for name in other.names}
        header = [text for n, text in enumerate(listing.header) if n != listing.name_column]
        if listing.meaning != "supported" or not others or any(map(words.STATUS.fullmatch, header)):
            continue
        is_unlike = all(listing.header != other.header for other in others)
        is_of_limits = listing.kind == "table" and header and all(map(_is_about_limits, header))
        has_heading = _is_about_limits(listing.heading) or words.FEATURE.search(listing.heading)
        is_within = listing.names < elsewhere
        if is_within and (listing.remark or (is_unlike and (is_of_limits or has_heading))):
            listing.only_adds = True
        elif is_unlike and is_of_limits and words.LIMITS.search(listing.heading):
            listing.only_adds = not of_heading(listing.heading).status


def _is_about_limits(text: str) -> bool:
    return words.is_about_remarks(text) or bool(words.DESCRIPTION.search(text))


def ask_about_rivals(chosen: list[Listing], listings: list[Listing], context: Context) -> bool:
    """Listings of the same operators describe different things, such as two backends."""
    if context.options.tables:
        return False
    # Tables with one header are one table cut into categories, to those with another.
    families: dict[tuple[str, ...], set[str]] = {}
    for listing in chosen:
        families.setdefault(_family(listing), set()).update(listing.names)
    opponents: dict[Listing, list[Listing]] = {listing: [] for listing in chosen}
    for first, second in combinations(chosen, 2):
        if _compete(first, second, families):
            opponents[first].append(second)
            opponents[second].append(first)
    rivals = [listing for listing in chosen if opponents[listing]]
    groups: dict[object, list[Listing]] = {}
    for listing in rivals:
        kin = [one for one in chosen if _family(one) == _family(listing)]
        if not any(one in kin for one in opponents[listing]):
            groups[_family(listing), None] = kin
            continue
        depth = _telling_depth(listing, opponents[listing])
        own = listing.headings[:depth]
        members = [one for one in chosen if depth and one.headings[:depth] == own]
        groups.setdefault(own or listing, members or [listing])
    common = [one for one in chosen if not any(one in group for group in groups.values())]
    readings = []
    for key, group in groups.items():
        heading = key[-1] if isinstance(key, tuple) else ""
        is_exact = heading and [one for one in listings if is_named(one, heading)] == group
        values = [heading] if is_exact and len(group) > 1 else [one.number for one in group]
        options = [option("table", value) for value in (*values, *(one.number for one in common))]
        readings.append(Reading(" ".join(options), str(group[0])))
    if rivals:
        together = " ".join(option("table", one.number) for one in chosen)
        readings.append(Reading(together, "they describe one backend together"))
        spots = [one.body[len(one.body) > 1].spot for one in rivals]
        context.questions.ask(spots, "several tables list the same operators", readings)
    return bool(rivals)


def _telling_depth(listing: Listing, opponents: list[Listing]) -> int:
    """How many of its headings it takes to tell it from them; 0 if its headings do not."""
    for depth in range(1, len(listing.headings) + 1):
        if all(other.headings[:depth] != listing.headings[:depth] for other in opponents):
            return depth
    return 0


def _family(listing: Listing) -> tuple[str, ...]:
    return (listing.meaning, *listing.header)


def _compete(first: Listing, second: Listing, families: dict[tuple[str, ...], set[str]]) -> bool:
    if first.only_adds or second.only_adds or first.meaning != second.meaning:
        return False
    if first.kind == second.kind == "list" and first.headings == second.headings:
        return False
    if first.versions != second.versions:
        return False
    if heading_domain(first.heading) != heading_domain(second.heading):
        return False
    mine, theirs = first.names, second.names
    if _family(first) != _family(second):
        mine, theirs = families[_family(first)], families[_family(second)]
    shared = len(mine & theirs)
    return shared > 1 and shared * 2 > min(len(mine), len(theirs))
