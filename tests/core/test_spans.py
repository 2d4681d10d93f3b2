"""Text is spans until a writer gives it a markup."""

from itertools import product

import pytest

from opmatrix.core import spans
from opmatrix.core.spans import Span, code_span, joined, link, parse_text, rich, rich_listing
from opmatrix.render.writers.html import to_html
from opmatrix.render.writers.markdown import to_markdown
from opmatrix.render.writers.plain import to_plain

SENTENCE = rich("see ", code_span("a<b"), " in ", link("the guide", "https://example.org/g"))


def test_each_writer_has_its_own_markup():
    assert to_markdown(SENTENCE) == "see `a<b` in [the guide](https://example.org/g)"
    assert to_plain(SENTENCE) == "see `a<b` in the guide (https://example.org/g)"
    assert to_html(SENTENCE) == (
        'see <code>a&lt;b</code> in <a href="https://example.org/g">the guide</a>'
    )


def test_a_name_is_never_read_as_markup():
    text = rich("on [npu](x) and `dsp`")
    assert to_html(text) == to_html(text.source) == "on [npu](x) and &#96;dsp&#96;"


def test_it_cannot_slip_into_a_string():
    with pytest.raises(TypeError, match="writer"):
        f"{SENTENCE}"


def test_only_plain_words_are_capitalised():
    assert SENTENCE.capitalised().spans[0] == Span("See ")
    assert code_span("pads").capitalised() == code_span("pads")


def test_joining():
    assert joined(["a", rich(), "", "b"], "; ") == rich("a; b")
    assert rich_listing(["a", code_span("b"), "c"], "or").source == "a, `b` or c"


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("*a* `b`", [Span("*a* "), Span("b", is_code=True)]),
        ("``a`b``", [Span("a`b", is_code=True)]),
        ("`[a](b)`", [Span("[a](b)", is_code=True)]),
        ("`a", [Span("`a")]),
        ("[a](b.md).", [Span("a", url="b.md"), Span(".")]),
        ("http://a.org.", [Span("http://a.org", url="http://a.org"), Span(".")]),
        ("[a](javascript:b)", [Span("[a](javascript:b)")]),
    ],
)
def test_an_authors_text(text, spans):
    assert list(parse_text(text).spans) == spans


@pytest.mark.parametrize("url", ["javascript:b", "//a.org", ""])
def test_an_unsafe_address_makes_no_link(url):
    assert all(span.is_plain for span in link("a", url).spans)


def test_simple_code_is_read_as_the_parser_reads_it():
    letters = ["`", "a", " ", "\n", "\r", "\0", "\\", "[", "<b:c>"]
    for length in range(1, 6):
        for text in map("".join, product(letters, repeat=length)):
            if "`" in text:
                quick, parsed = spans._marked_spans(text), spans._parsed_spans(text)
                assert spans._merged(quick) == spans._merged(parsed), text
