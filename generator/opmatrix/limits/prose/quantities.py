"""The sentences that say what a limit's derived quantities are."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from opmatrix.core.definitions import Definition
from opmatrix.core.spans import RichText, rich, rich_listing
from opmatrix.limits.conditions import subjects_in
from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.length import fits, in_rows, word_count
from opmatrix.limits.prose.nouns import quantity_name, spelled_formula, spelled_terms
from opmatrix.limits.subject import Subject

# Beyond this, the author's name for a quantity says more than its formula would.
_LONGEST_BESIDE_NAME = 11
_WORDS_IN_ROW = 26


def explanations(limit: Limit, definition: Definition | None) -> list[RichText]:
    """A sentence for each quantity that the limit names without spelling it out."""
    subjects = (subject for clause in limit.clauses() for subject in subjects_in(clause))
    return list(_explained(subjects, definition, set()))


def _explained(
    terms: Iterable[Subject | float], definition: Definition | None, seen: set[str]
) -> Iterator[RichText]:
    for term in terms:
        if not isinstance(term, Subject) or term.formula is None or term.name in seen:
            continue
        seen.add(term.name)
        formula = term.formula
        spelled = spelled_formula(formula, definition)
        if name := quantity_name(term, spelled):
            is_simple = not any(isinstance(one, Subject) and one.formula for one in formula.terms)
            is_short = is_simple and word_count(spelled) <= _LONGEST_BESIDE_NAME
            if name.is_authors and not is_short:
                continue
            if not name.is_explained:
                yield from _sentences(name.words, term, definition)
        yield from _explained(formula.terms, definition, seen)


def _sentences(
    name: RichText, subject: Subject, definition: Definition | None
) -> Iterator[RichText]:
    formula = subject.formula
    assert formula is not None
    sentence = rich(name, " is ", spelled_formula(formula, definition), ".").capitalised()
    # An operation on just two terms always fits, since no noun is long.
    if fits(sentence) or formula.operation not in ("product", "sum"):
        yield sentence
        return
    yield rich(name, f" is the {formula.operation} of several terms.").capitalised()
    for row in in_rows(spelled_terms(formula, definition), _WORDS_IN_ROW):
        yield rich("They include ", rich_listing(row), ".")
