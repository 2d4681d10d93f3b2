"""A Markdown page as its reader sees it."""

from html.parser import HTMLParser

import markdown
from markdown_it import MarkdownIt

PARSERS = {
    "github": MarkdownIt("commonmark").enable(["table", "strikethrough"]).render,
    "mkdocs": lambda text: markdown.markdown(
        text, extensions=["tables", "attr_list", "admonition"]
    ),
}


class Page(HTMLParser):
    def __init__(self, text, parser="github"):
        super().__init__()
        self.tables, self.tags, self.links, self.ids = [], [], [], []
        self.blocks = []
        """The tag and the text of each heading, paragraph and list item."""
        self._text = ""
        self.feed(PARSERS[parser](text))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name == "href"]
        self.ids += [value for name, value in attrs if name == "id"]
        if tag == "table":
            self.tables.append([])
        elif tag == "tr":
            self.tables[-1].append([])
        elif tag == "br":
            self._text += "\n"
        elif tag not in ("a", "code", "strong", "sup"):
            self._text = ""

    def handle_data(self, data):
        self._text += data

    def handle_endtag(self, tag):
        if tag in ("td", "th"):
            self.tables[-1][-1].append(self._text)
        elif tag in ("h1", "h2", "h3", "h4", "p", "li"):
            self.blocks.append((tag, self._text))

    def rows(self, number=0):
        head, *body = self.tables[number]
        return [dict(zip(head, row, strict=True)) for row in body]

    def under(self, heading):
        """The paragraphs and list items between this heading and the next."""
        start = [text if tag[0] == "h" else None for tag, text in self.blocks].index(heading)
        rest = self.blocks[start + 1 :]
        end = next((n for n, (tag, _) in enumerate(rest) if tag[0] == "h"), None)
        return [text for _, text in rest[:end]]
