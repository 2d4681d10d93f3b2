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
        self.anchored = {}
        """The position in `blocks` of each heading that has an anchor."""
        self.row_links = {}
        """The links in each row, by the text of its first cell."""
        self.blocks = []
        """The tag and the text of each heading, paragraph and list item."""
        self._text = ""
        self._block_links, self._depths, self._depth = {}, {}, 0
        self._in_cell = False
        self._item_is_open = False
        self.feed(PARSERS[parser](text))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name == "href"]
        self.ids += [value for name, value in attrs if name == "id"]
        for name, value in attrs:
            if name == "id":
                self.anchored[value] = len(self.blocks)
            elif name == "href" and self._in_cell and self.tables[-1][-1]:
                self.row_links.setdefault(self.tables[-1][-1][0], []).append(value)
            elif name == "href" and not self._in_cell:
                self._block_links[len(self.blocks)] = value
        if tag == "table":
            self.tables.append([])
        elif tag == "tr":
            self.tables[-1].append([])
        elif tag in ("td", "th"):
            self._in_cell, self._text = True, ""
        elif tag == "br" or (self._in_cell and tag == "li" and self._text):
            self._text += "\n"
        elif self._in_cell:
            pass
        elif tag in ("ul", "ol"):
            if self._item_is_open:
                self.blocks.append(("li", self._text.strip()))
            self._item_is_open = False
        elif tag == "li":
            self._depth += 1
            self._depths[len(self.blocks)] = self._depth
            self._item_is_open, self._text = True, ""
        elif tag not in ("a", "code", "strong", "sup"):
            self._text = ""

    def handle_data(self, data):
        self._text += data

    def handle_endtag(self, tag):
        if tag in ("td", "th"):
            self.tables[-1][-1].append(self._text)
            self._in_cell = False
        elif tag == "li" and not self._in_cell:
            self._depth -= 1
            if self._item_is_open:
                self.blocks.append((tag, self._text))
            self._item_is_open = False
        elif tag in ("h1", "h2", "h3", "h4", "p"):
            self.blocks.append((tag, self._text))
            self._item_is_open = False

    def rows(self, number=0):
        head, *body = self.tables[number]
        return [dict(zip(head, row, strict=True)) for row in body]

    def under(self, heading):
        """The paragraphs and list items between this heading and the next."""
        start = [text if tag[0] == "h" else None for tag, text in self.blocks].index(heading)
        rest = self.blocks[start + 1 :]
        end = next((n for n, (tag, _) in enumerate(rest) if tag[0] == "h"), None)
        return [text for _, text in rest[:end]]

    def all_rows(self, column):
        """The rows of every table that has this column."""
        numbers = [number for number, table in enumerate(self.tables) if column in table[0]]
        return [row for number in numbers for row in self.rows(number)]

    def limits_of(self, operator):
        """What a reader finds by following the operator's asterisk, and each pointer from there.

        A scope or a condition that several limits stand under is put before each of them.
        """
        return self._items_at(self.row_links[operator][0], operator)

    def _items_at(self, link, operator, follows=True):
        items, is_theirs = [], True
        openers = {}
        for position in range(self.anchored[link[1:]] + 1, len(self.blocks)):
            tag, text = self.blocks[position]
            if tag[0] == "h":
                break
            if self._depths.get(position) == 1:
                label, colon, rest = text.partition(":")
                names = label.split(", ")
                is_labelled = colon and all(name in self.row_links for name in names)
                is_theirs = operator in names or not is_labelled
                text = rest.strip() if is_labelled else text
            if tag != "li" or not is_theirs or not text:
                continue
            depth = self._depths[position]
            openers = {above: opener for above, opener in openers.items() if above < depth}
            if text.endswith(":") and text.startswith(("On ", "In ", "From ", "When ")):
                openers[depth] = text.removesuffix(":")
            elif not text.startswith("See also the limits shared by"):
                items.append(", ".join([*openers.values(), text]))
            elif follows:
                items += self._items_at(self._block_links[position], operator, follows=False)
        return items
