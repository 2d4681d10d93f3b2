"""Changes, comparisons, RST regions and the warnings of `generate`."""

import pytest

from render.pages import Page
from support import write_spec

RST = """\
=====
Guide
=====

Limits
------

.. opmatrix:begin acme limitations
.. opmatrix:end

An example::

    .. opmatrix:begin nothing

.. note::

   .. opmatrix:begin acme changes
   .. opmatrix:end

Last
~~~~
"""


def release(project, number, operators, id="acme"):
    body = f"operators: {{ai.onnx: {{{operators}}}}}"
    write_spec(project.root / f"specs/backends/{id}-{number}.yaml", body, id=id, release=number)


@pytest.fixture(autouse=True)
def _two_releases(project):
    project.spec.unlink()
    release(project, "1.9", "Abs: supported, Relu: supported")
    release(project, "1.10", "Abs: {limits: [{require: {input.X.rank: 4}}]}, Tanh: supported")


def test_changes_are_counted_from_the_release_before(cli, project):
    project.configure("{each: release, template: changes, path: 'news/{release}.md'}")
    cli("generate")
    page = Page((project.root / "news/1.10.md").read_text())
    assert ("p", "From Acme 1.9 to Acme 1.10: 3 changes, 2 losses.") in page.blocks
    assert [item.split(":")[0] for item in page.under("Lost or tightened")] == ["Abs", "Relu"]
    assert [item.split(":")[0] for item in page.under("Gained or loosened")] == ["Tanh"]
    assert "Acme 1.9 is the first release" in (project.root / "news/1.9.md").read_text()


def test_changes_may_be_counted_from_any_spec(cli, project):
    project.configure("{spec: acme@1.9, since: acme@1.10, path: back.md}")
    cli("generate")
    assert (
        "From Acme 1.10 to Acme 1.9: 3 changes, 1 loss." in (project.root / "back.md").read_text()
    )


def test_a_comparison_has_a_column_for_each_backend(cli, project):
    project.configure("{specs: [acme@1.9, acme@1.10], path: both.md}")
    cli("generate")
    head, *rows = Page((project.root / "both.md").read_text()).tables[0]
    assert [title.split(" (")[0] for title in head] == ["Operator", "Acme 1.9", "Acme 1.10"]
    assert rows == [
        ["Abs", "Supported", "Limited"],
        ["Relu", "Supported", "Not listed"],
        ["Tanh", "Not listed", "Supported"],
    ]


@pytest.mark.parametrize(
    "output",
    ["{spec: acme, template: changes, path: out.rst}", "{specs: [acme@1.9, acme], path: out.rst}"],
)
def test_a_change_to_the_other_spec_is_drift(cli, project, output):
    project.configure(output)
    cli("generate")
    cli("generate", "--check")
    release(project, "1.9", "Abs: supported")
    assert "out.rst is out of date" in cli("generate", "--check", status=1).stdout


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("{specs: [acme, acme@1.9], template: json, path: a.md}", "json shows one spec"),
        ("{specs: [acme, ai.onnx@20], path: a.md}", "ai.onnx is an operator set"),
        ("{spec: acme, since: acme@1.9, template: limitations, path: a.md}", "takes no since"),
        ("{spec: acme, since: acme@7, path: a.md}", "acme"),
        ("{spec: acme, template: constants, markup: rst, path: a.py}", "constants"),
    ],
)
def test_a_document_that_cannot_be_made_is_refused_at_its_line(project, refused, output, cause):
    project.configure(output)
    message = refused()
    assert "opmatrix.yaml:2:" in message
    assert cause in message


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_rst_regions_fit_the_page_around_them(cli, project, ending):
    doctree = pytest.importorskip("docutils.core").publish_doctree
    project.configure(regions="guide.rst")
    guide = project.write("guide.rst", RST.replace("\n", ending))
    cli("generate")
    cli("generate", "--check")
    text = guide.read_bytes().decode()
    assert text.count("\n") == text.count(ending)
    lines = iter(text.splitlines())
    assert all(line in lines for line in RST.splitlines())
    tree = doctree(text, settings_overrides={"halt_level": 2, "doctitle_xform": False})
    sections = list(tree.findall(lambda node: node.tagname == "section"))
    parents = {one[0].astext(): one.parent[0].astext() for one in sections[1:]}
    assert parents == {"Limits": "Guide", "Abs": "Limits", "Last": "Limits"}
    [note] = tree.findall(lambda node: node.tagname == "note")
    assert "3 changes, 2 losses" in note.astext()


def test_an_rst_region_needs_its_end(project, refused):
    project.configure(regions="guide.rst")
    project.write("guide.rst", "Title\n=====\n\n.. opmatrix:begin acme\n")
    assert "guide.rst:4:1: error[region]: this region has no end marker" in refused(status=1)


def test_the_project_says_that_its_markdown_is_myst(cli, project):
    outputs = "[{spec: acme, path: a.md}, {spec: acme, path: b.md, markup: markdown}]"
    project.write("opmatrix.yaml", f"format: 1\nmarkup: myst\noutputs: {outputs}")
    cli("generate")
    assert (project.root / "a.md").read_text() == cli("render", "acme", "--markup", "myst").stdout
    assert "<a id" not in (project.root / "a.md").read_text()
    assert "<a id" in (project.root / "b.md").read_text()


@pytest.mark.parametrize("flags", [[], ["--check"]])
def test_an_empty_output_is_a_warning(cli, project, flags):
    project.configure("{spec: acme, template: none, path: none.txt}")
    project.write("templates/none.txt.j2", "{% for x in [] %}{{ x }}{% endfor %}\n")
    cli("generate")
    message = cli("generate", *flags).stderr
    assert "warning[empty-output]: none.txt comes out empty" in message


@pytest.mark.parametrize(
    ("name", "text", "form"),
    [
        ("README.md", "# Acme\n", "<!-- opmatrix:begin"),
        ("guide.rst", "<!-- opmatrix:begin acme -->\n<!-- opmatrix:end -->\n", ".. opmatrix:begin"),
    ],
)
def test_a_region_file_with_no_marker_is_a_warning(cli, project, name, text, form):
    project.configure(regions=name)
    project.write(name, text)
    message = cli("generate").stderr
    assert f"warning[no-region]: {name} has no region marker" in message
    assert form in message


def test_a_site_build_gives_the_warnings_too(cli, project):
    project.configure(regions="README.md")
    project.write("README.md", "# Acme\n")
    project.write("mkdocs.yml", "site_name: Acme\n")
    assert "warning[no-region]" in cli("site", "build").stderr


@pytest.mark.parametrize("flags", [["--strict"], ["--strict", "--check"]])
def test_strict_fails_on_a_page_that_lost_its_markers(cli, project, flags):
    project.configure(regions="README.md")
    project.write("README.md", "<!-- opmatrix:begin acme -->\n<!-- opmatrix:end -->\n")
    cli("generate")
    cli("generate", *flags)
    project.write("README.md", "# Acme\n")
    cli("generate", "--check")
    assert "warning[no-region]" in cli("generate", *flags, status=1).stderr


def test_myst_comments_mark_a_region(cli, project):
    project.write("opmatrix.yaml", "format: 1\nmarkup: myst\nregions: [guide.md]")
    example = "```\n% opmatrix:begin nothing\n```\n"
    region = "Text\n% opmatrix:begin acme limitations\nStale.\n% opmatrix:end\n"
    html = "\n<!-- opmatrix:begin acme changes -->\n<!-- opmatrix:end -->\n"
    guide = project.write("guide.md", f"# Guide\n{example}{region}{html}")
    cli("generate")
    cli("generate", "--check", "--strict")
    first, second = guide.read_text().split("\n% opmatrix:end\n")
    assert first.startswith(f"# Guide\n{example}Text\n% opmatrix:begin acme limitations\n")
    assert "## Abs" in first
    assert "Stale." not in first
    assert "3 changes" in second


@pytest.mark.parametrize(
    ("words", "unknown"),
    [
        ("acme limitations operator=Conv", "operator=Conv"),
        ("acme operator=Conv", "operator=Conv"),
        ("acme limitations Conv", "Conv"),
    ],
)
def test_an_unknown_word_in_a_marker_is_named(project, refused, words, unknown):
    project.configure(regions="guide.rst")
    project.write("guide.rst", f".. opmatrix:begin {words}\n.. opmatrix:end\n")
    assert f'guide.rst:1:1: error[region]: unknown word "{unknown}"' in refused(status=1)
