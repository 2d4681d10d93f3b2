"""What the site's search finds: operators, backends, data types and written pages."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NotRequired, TypedDict

from markdown.extensions.toc import slugify, unique
from markdown_it import MarkdownIt
from markdown_it.token import Token

from opmatrix.core.datatypes import aliases_of_type
from opmatrix.core.words import counted
from opmatrix.project.files import bears_notice
from opmatrix.project.scaffold import is_starter_home
from opmatrix.site.content import Content, Section
from opmatrix.site.navigation import MAIN_PAGES
from opmatrix.site.paths import ASSETS, Links
from opmatrix.site.script_data import compact
from opmatrix.spec.counterparts import Operator
from opmatrix.spec.marks import RUNNING

_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)


class Found(TypedDict):
    """One thing that a search can lead to."""

    title: str
    kind: str
    about: str
    page: str
    names: NotRequired[list[str]]
    """Its own other spellings."""
    others: NotRequired[list[str]]
    """What other frameworks call it."""
    text: NotRequired[str]


def search_index(
    content: Content,
    other_names: Mapping[Operator, Iterable[str]],
    written: Mapping[str, Path],
    links: Links,
) -> tuple[str, str]:
    """Its path and its text. `written` has the project's own pages, by their paths on the site."""
    items = [*_backends(content, links), *_types(content, links)]
    for section in content.sections.values():
        items += _operators(section, other_names, links)
    for page, path in written.items():
        items += _headings(page, path.read_bytes(), links)
    onward = {"Browse the operators": "operators/index.md", "Open the matrix": "matrix/index.md"}
    steps = {title: links.to(page) for title, page in onward.items()}
    return f"{ASSETS}/search.json", compact({"items": items, "next": steps})


def _backends(content: Content, links: Links) -> Iterator[Found]:
    for release in content.newest:
        backend = release.backend
        yield Found(
            title=backend.name,
            kind="Backend",
            about=f"release {backend.release}",
            page=links.to(release.page),
            names=[backend.id, *backend.id.split("-"), *backend.name.split()],
            others=list(filter(None, (backend.vendor, backend.hardware, *backend.devices))),
        )


def _types(content: Content, links: Links) -> Iterator[Found]:
    sections = [section for section in content.sections.values() if section.columns]
    first_with = {name: section for section in reversed(sections) for name in section.types}
    for name, section in first_with.items():
        yield Found(
            title=name,
            kind="Data type",
            about=f"the {section.operator_set.name} operators that take it",
            page=f"{links.to(section.matrix)}?type={name}",
            names=aliases_of_type(name),
        )


def _operators(
    section: Section, other_names: Mapping[Operator, Iterable[str]], links: Links
) -> Iterator[Found]:
    for name in section.names:
        runners = sum(cell.mark in RUNNING for cell in section.cells[name])
        yield Found(
            title=name,
            kind=section.operator_set.name,
            about=f"{runners} of {counted(len(section.columns), 'backend')}",
            page=links.to(section.pages[name]),
            names=section.operator_set.aliases_of(name),
            others=list(other_names.get((section.id, name), ())),
        )


def _headings(page: str, content: bytes, links: Links) -> Iterator[Found]:
    """Each heading, with the words that follow it."""
    if page in MAIN_PAGES and (bears_notice(content) or is_starter_home(content)):
        return
    text = _FRONT_MATTER.sub("", content.decode("utf-8-sig", "replace").replace("\r\n", "\n"))
    tokens = MarkdownIt("commonmark").enable("table").parse(text)
    found: list[Found] = []
    anchors: set[str] = set()
    for before, token in zip([None, *tokens], tokens, strict=False):
        if before and before.type == "heading_open":
            title = _words(token)
            anchor = unique(slugify(title, "-"), anchors)
            address = links.to(f"{page}#{anchor}" if found else page)
            about = found[0]["title"] if found else ""
            found.append(Found(title=title, kind="Page", about=about, page=address, text=""))
        elif found and token.type == "inline":
            found[-1]["text"] += _words(token).lower() + " "
    yield from found


def _words(inline: Token) -> str:
    parts = (one for one in inline.children or () if one.type != "html_inline")
    return "".join(" " if part.type == "softbreak" else part.content for part in parts)
