"""What a support table counts, what it calls a limitation, and what GitHub makes of its text."""

import re

import pytest

from opmatrix import list_backends, render_spec
from render.pages import Page
from support import backend


def test_with_unlisted_unsupported_the_rest_is_counted_as_not_supported():
    spec = "opsets: {ai.onnx: {through: 13, unlisted: %s}}\noperators: {ai.onnx: {Abs: supported}}"
    counts = {}
    for unlisted in ("unknown", "unsupported"):
        text = render_spec(backend(spec % unlisted), "support-table")
        totals = re.search(r"Of (\d+) operators: (.*)\.", text)
        counts[unlisted] = {name: int(n) for n, name in re.findall(r"(\d+) ([^,]+)", totals[2])}
        assert sum(counts[unlisted].values()) == int(totals[1])
    assert counts["unsupported"].get("not listed", 0) == 0
    assert counts["unsupported"]["not supported"] > 150
    assert counts["unknown"]["not supported"] == 0


def test_a_note_is_not_a_limitation():
    spec = backend("""
        operators:
          ai.onnx:
            Abs: {notes: [It is fast.]}
            Relu: {notes: [It is fused.], limits: [{text: Only small ones.}]}
        """)
    page = Page(render_spec(spec, "support-table"))
    assert [list(row.values()) for row in page.rows()] == [
        ["Abs", "Supported", "It is fast."],
        ["Relu", "Supported*", "It is fused."],
    ]
    assert page.limits_of("Relu") == ["Only small ones."]
    assert "It is f" not in render_spec(spec, "limitations")


def test_operators_that_share_a_limit_are_named_together():
    limit = "{limits: [{require: {input.0.rank: 4}, says: Only images.}]}"
    spec = backend(f"operators: {{ai.onnx: {{Abs: {limit}, Cos: supported, Sin: {limit}}}}}")
    text = render_spec(spec, "limitations")
    assert Page(text).under("Abs and Sin") == ["Only images."]
    assert text.count("Only images.") == 1


@pytest.mark.parametrize("text", ["ort-cuda@1.29.0.dev", "www.x.y", "a@b.org", "mailto:a@b.org"])
def test_github_makes_no_link_of_a_name(text):
    github = pytest.importorskip("cmarkgfm").github_flavored_markdown_to_html
    assert "<a " in github(text)
    spec = backend(f"description: 'See {text} too.'\noperators: {{ai.onnx: {{Abs: supported}}}}")
    html = github(render_spec(spec, "support-table"))
    assert f"See {text} too." in re.sub("<!--.*?-->", "", html)
    assert "<a " not in html


def test_github_makes_no_mail_link_in_the_catalogue():
    github = pytest.importorskip("cmarkgfm").github_flavored_markdown_to_html
    assert [one.id for one in list_backends() if "mailto:" in github(render_spec(one))] == []
