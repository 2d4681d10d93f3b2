"""A built site, read as a browser without JavaScript would read it."""

from dataclasses import dataclass, field
from functools import cached_property
from html.parser import HTMLParser
from pathlib import Path

_VOID = {"br", "hr", "img", "input", "link", "meta", "wbr"}


@dataclass
class Element:
    tag: str
    attributes: dict
    children: list = field(default_factory=list)

    def descendants(self):
        for child in self.children:
            if isinstance(child, Element):
                yield child
                yield from child.descendants()

    def all(self, tag=None, kind=None, **attributes):
        return [
            element
            for element in self.descendants()
            if tag in (None, element.tag)
            and (kind is None or kind in (element.attributes.get("class") or "").split())
            and attributes.items() <= element.attributes.items()
        ]

    def one(self, tag=None, kind=None, **attributes):
        (element,) = self.all(tag, kind, **attributes)
        return element

    @property
    def text(self):
        parts = (child if isinstance(child, str) else child.text for child in self.children)
        return " ".join(" ".join(parts).split())

    @property
    def links(self):
        return {a.text: a.attributes["href"] for a in self.all("a") if "href" in a.attributes}

    @property
    def rows(self):
        cells = ([c.text for c in row.children if isinstance(c, Element)] for row in self.all("tr"))
        return {row[0]: row[1:] for row in cells}


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("document", {})]

    def handle_starttag(self, tag, attrs):
        if tag == "wbr":
            return
        element = Element(tag, dict(attrs))
        self.open[-1].children.append(element)
        if tag not in _VOID:
            self.open.append(element)

    def handle_endtag(self, tag):
        if any(element.tag == tag for element in self.open):
            while self.open.pop().tag != tag:
                pass

    def handle_data(self, data):
        children = self.open[-1].children
        if children and isinstance(children[-1], str):
            children[-1] += data
        elif data != "¶":
            children.append(data)


def parse(html):
    parser = _Parser()
    parser.feed(html)
    return parser.open[0]


@dataclass
class Site:
    project: Path
    site_dir: str = "build/site"

    @property
    def folder(self):
        return self.project / self.site_dir

    @cached_property
    def files(self):
        paths = filter(Path.is_file, self.folder.rglob("*"))
        return {path.relative_to(self.folder).as_posix() for path in paths}

    @cached_property
    def pages(self):
        return {name: parse(self.read(name)) for name in self.files if name.endswith(".html")}

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def page(self, address):
        return parse(self.read(f"{address}index.html"))

    def article(self, address):
        return self.page(address).one("article")
