"""Where each page lies, and how pages link to each other under any sub-path."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from opmatrix.core.words import slug

HOME = "index.md"
CHECK = "check.md"
ASSETS = "assets/opmatrix"
# MkDocs makes both of these the index of their folder.
_TAKEN = ("index", "readme")
_RELATIVE_LINK = re.compile(r'<a href="(?!https?://|[/#?])', re.IGNORECASE)


def distinct_slugs(names: Iterable[str]) -> dict[str, str]:
    """Lower-case path parts, distinct even for names that differ by letter case alone."""
    slugs: dict[str, str] = {}
    taken = set(_TAKEN)
    for name in sorted(names):
        # A dot could turn a page's folder into something that looks like a file.
        base = candidate = re.sub(r"\.(?=(md|html?|json)$)", "-", slug(name))
        number = 1
        while candidate in taken:
            number += 1
            candidate = f"{base}-{number}"
        taken.add(candidate)
        slugs[name] = candidate
    return slugs


@dataclass(frozen=True)
class Links:
    """Addresses as one page must write them. Raw HTML is not rewritten by MkDocs."""

    depth: int
    directory_urls: bool = True
    above: int = 0
    """How far the site's root lies above the folder of our pages."""

    @classmethod
    def from_page(cls, page: str, directory_urls: bool, folder: str | None = None) -> Links:
        """`folder` holds our pages, if they are a part of another site."""
        above = len(folder.split("/")) if folder else 0
        address = cls(0, directory_urls).to(page).removeprefix("./")
        return cls(address.count("/"), directory_urls, above)

    def moved(self, html: str) -> str:
        """HTML that was written for the site's root, as this page must have it."""
        return _RELATIVE_LINK.sub(lambda match: match[0] + "../" * self.depth, html)

    def to(self, path: str) -> str:
        """`path` is relative to the folder of our pages."""
        path, mark, fragment = path.partition("#")
        if path.endswith(".md"):
            stem = path.removesuffix(".md")
            if not self.directory_urls:
                path = f"{stem}.html"
            else:
                path = stem.removesuffix("index") if stem.split("/")[-1] == "index" else f"{stem}/"
        return ("../" * self.depth + path or "./") + mark + fragment

    def __call__(self, url: str) -> str:
        """Spec text shows on many pages, so its relative links start at the site's root."""
        if re.match(r"https?://|[/#?]", url, re.IGNORECASE):
            return url
        path = re.sub(r"^(\.\.?/)+", "", url)
        path = re.sub(r"(^|/)README\.md(?=$|#)", r"\1index.md", path)
        return self.to("../" * self.above + path)
