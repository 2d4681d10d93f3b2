"""Whatever a spec says, the reader of a table and the importer of a module get the same text."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from opmatrix import render_spec
from opmatrix.core.spans import spans_of
from opmatrix.lint.catalogue import linting_catalogue
from opmatrix.render.writers.markdown import markdown_code, markdown_literal, to_markdown
from opmatrix.spec.catalogue import require_valid
from render.pages import PARSERS, Page

quick = settings(derandomize=True, database=None, deadline=None)
PIECES = [
    *"\\`*_[](){}<>|&#!~$:;-+=.\"' a1é\n\t",
    *("<b>", "<!--", "-->", "&amp;", "&#35;", "**", "__", "~~", "\\|", "1. ", "- ", "# ", "---"),
    *("{{ x }}", "{% if %}", "{: .x}", '"""', "!!! a", "[a]: b", "https://example.org/a_b"),
]
visible = st.characters(exclude_categories=("Cc", "Cs", "Cn"))
pieces = st.lists(st.sampled_from(PIECES) | st.sampled_from(PIECES) | visible, max_size=10)
names = pieces.map("".join).map(str.strip).filter(lambda text: text and text != "remove")
# In prose, code spans and links are markup on purpose.
prose = names.filter(lambda text: not any(s.is_code or s.url for s in spans_of(text)))
TABLE_TAGS = {"table", "thead", "tbody", "tr", "th", "td"}


def spec_with(name, note):
    document = {
        "format": 1,
        "kind": "backend",
        "id": "acme",
        "name": name,
        "release": "1",
        "opsets": {"x": {"custom": True}},
        "values": {"WORDS": [name]},
        "limits": [{"text": note}],
        "operators": {"x": {name: {"notes": [note]}, "~limited": {"limits": [{"text": note}]}}},
    }
    return require_valid(linting_catalogue().inspect_text(json.dumps(document), "acme.json"))


def cell(markdown, parser):
    page = Page(f"| a | b |\n|---|---|\n| {markdown} | end |\n", parser)
    [[text, end]] = page.tables[0][1:]
    assert end == "end"
    return text, set(page.tags) - TABLE_TAGS - {"br"}, page.links


@settings(quick, max_examples=60)
@given(names, prose)
@example("a | b \\", "<script>alert(1)</script> \\| *x* &amp;\n\n# y")
def test_text_comes_back_from_the_table(name, note):
    text = render_spec(spec_with(name, note), "version-table")
    for parser in PARSERS:
        page = Page(text, parser)
        assert sorted(page.tables[0][1:]) == sorted(
            [[name, "x(all)", note], ["~limited", "x(all)", note]]
        )
        assert ("h1", f"{name} 1: operator versions") in page.blocks
        assert ("li", note) in page.blocks


@settings(quick, max_examples=250)
@given(names)
def test_names_and_code_come_back_from_a_cell(text):
    for parser in PARSERS:
        assert cell(markdown_literal(text), parser) == (text, set(), [])
        assert cell(markdown_code(text), parser) == (text, {"code"}, [])


@settings(quick, max_examples=250)
@given(names)
@example("`a`[`b`](c)`d`")
@example("see https://example.org/a_b_(c)|d, `x|y`")
def test_both_parsers_see_the_same_code_and_links_in_prose(text):
    github, mkdocs = (cell(to_markdown(text), parser) for parser in PARSERS)
    assert github == mkdocs
    assert github[0] == "".join(span.text for span in spans_of(text))
    assert github[1] <= {"a", "code"}


@pytest.mark.parametrize("parser", PARSERS)
@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("Use `a|b` here", ("Use a|b here", {"code"}, [])),
        ("[it](https://example.org/x)", ("it", {"a"}, ["https://example.org/x"])),
        ("At https://example.org.", ("At https://example.org.", {"a"}, ["https://example.org"])),
        ("![it](a.png)", ("!it", {"a"}, ["a.png"])),
        ("[it](javascript:x)", ("[it](javascript:x)", set(), [])),
        ("[it](//example.org)", ("[it](//example.org)", set(), [])),
        ("<img src=x> 2*3*4 _a_", ("<img src=x> 2*3*4 _a_", set(), [])),
    ],
)
def test_only_code_and_safe_links_are_markup(parser, text, seen):
    assert cell(to_markdown(text), parser) == seen


def test_an_authors_own_words_come_back_from_the_module_and_the_json():
    text = '"""\\ {{ x }} </script> \u2028 \''
    entry = {"category": text, "extra": {text: text}}
    entry["limits"] = [{"require": {"input.0.rank": 4}, "says": text}]
    document = {"format": 1, "kind": "backend", "id": "acme", "name": "Acme", "release": "1"}
    document["operators"] = {"ai.onnx": {"Abs": entry}}
    spec = require_valid(linting_catalogue().inspect_text(json.dumps(document), "acme.json"))
    module = {}
    exec(render_spec(spec, "constants").encode(), module)
    assert module["OPERATOR_SUPPORT"]["ai.onnx"]["Abs"]["limits"] == [text]
    written = json.loads(render_spec(spec, "json"))["operators"]["ai.onnx"]["Abs"]
    assert (written["category"], written["extra"]) == (text, {text: text})


anything = (names | st.text(min_size=1)).filter(lambda text: text.lower() != "remove")


@settings(quick, max_examples=60)
@given(anything, anything)
@example('"""\nraise SystemExit', "\\N{x} \x00 \u2028 \\")
def test_text_comes_back_from_the_python_module(name, note):
    module = {}
    exec(render_spec(spec_with(name, note), "constants").encode(), module)
    assert (module["BACKEND_NAME"], module["WORDS"]) == (name, [name])
    assert module["BACKEND_LIMITS"] == [note]
    assert module["OPERATORS"] == {"x": {name: {}, "~limited": {}}}
