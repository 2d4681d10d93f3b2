"""The fixed words of the documents, with a project's own in place of ours."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from opmatrix.core.diagnostics import Problems
from opmatrix.core.spans import RichText, code_span, joined, link, parse_text, rich
from opmatrix.core.versions import Matching, Versions
from opmatrix.core.words import listing, suggestion
from opmatrix.limits.prose.own_words import ASIDES
from opmatrix.render.english import ENGLISH

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
Text = str | RichText


@dataclass(frozen=True, eq=False)
class Words:
    """Says each fixed word. A str that is filled in is plain text, never markup."""

    own: Mapping[str, str] = field(default_factory=dict)
    categories: Mapping[str, str] = field(default_factory=dict)
    """The project's names for categories, by ours in folded case."""

    def __call__(self, key: str, **values: Text | int) -> RichText:
        parts: list[Text] = []
        for span in parse_text(self._text(key, values.get("count") == 1)).spans:
            if span.is_plain:
                parts += _filled(span.text, values)
                continue
            part = code_span(span.text) if span.is_code else rich(span.text)
            parts.append(link(part, span.url) if span.url else part)
        return rich(*parts)

    def mark(self, key: Literal["comma", "and", "or", "colon"]) -> str:
        """Punctuation, with its spaces."""
        return self._text(key)

    def listing(self, items: Iterable[Text], conjunction: Literal["and", "or"] = "and") -> RichText:
        """`a`, `a and b`, `a, b and c`."""
        *others, last = list(items) or [""]
        return joined([joined(others, self.mark("comma")), last], self.mark(conjunction))

    def versions(self, versions: Versions, matching: Matching) -> RichText:
        """As in "from opset 18" or "in operator version 11"."""
        unit = "version" if matching == "kernel" else "opset"
        ranges = versions.joined().ranges
        if len(ranges) == 1 and ranges[0].last is None:
            return self(f"from_{unit}", numbers=str(ranges[0].first))
        is_one = len(ranges) == 1 and ranges[0].first == ranges[0].last
        return self(f"in_{unit}s", numbers=self.listing(map(str, ranges)), count=1 if is_one else 2)

    @cached_property
    def asides(self) -> Mapping[str, str]:
        """The words around an author's own sentence."""
        return {key: self._text(key) for key in ASIDES}

    def category(self, name: str | None) -> RichText:
        """The heading of a category, or of the operators that have none."""
        if name is None:
            return self("uncategorised")
        return rich(self.categories.get(name.casefold(), name))

    def _text(self, key: str, is_one: bool = False) -> str:
        # A language with no plural gives only the general form, which then serves for one too.
        keys = (f"{key}_one", key) if is_one else (key,)
        for words in (self.own, ENGLISH):
            for candidate in keys:
                if candidate in words:
                    return words[candidate]
        raise KeyError(key)


OUR_WORDS = Words()


def _filled(text: str, values: Mapping[str, Text | int]) -> list[Text]:
    parts: list[Text] = list(_PLACEHOLDER.split(text))
    for position in range(1, len(parts), 2):
        value = values[str(parts[position])]
        parts[position] = f"{value:,}" if isinstance(value, int) else value
    return parts


def check_words(own: Mapping[str, str], problems: Problems) -> None:
    """Reports each key and each placeholder that the documents do not have."""
    for key, text in own.items():
        if key not in ENGLISH:
            problems.error(key, "schema", f'there is no word "{key}"', _key_hint(key))
            continue
        offered = _PLACEHOLDER.findall(ENGLISH[key.removesuffix("_one")])
        hint = f"it can hold {listing(f'{{{name}}}' for name in dict.fromkeys(offered))}"
        for name in _PLACEHOLDER.findall(text):
            if name not in offered:
                message = f'the word "{key}" has no placeholder {{{name}}}'
                problems.error(text, "schema", message, hint if offered else "it has none at all")


def _key_hint(key: str) -> str:
    """People often give the English word in place of its key."""
    for known, text in ENGLISH.items():
        if text.casefold() == key.casefold():
            return f'did you mean "{known}"?'
    return suggestion(key, ENGLISH, "the manual's reference lists the words")
