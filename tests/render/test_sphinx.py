"""Every built-in document builds in Sphinx with no warning, and says what the Markdown says."""

import json
import re
import subprocess
import sys
from html import unescape

import pytest
from markdown_it import MarkdownIt

from opmatrix import list_backends, render_spec
from opmatrix.lint.catalogue import linting_catalogue
from opmatrix.spec.catalogue import require_valid
from render.pages import Page

SUFFIXES = {"rst": "rst", "myst": "md"}
OF_A_BACKEND = ("support-table", "version-table", "layer-table", "opset-index", "limitations")
# Each is markup in RST or in MyST. None of it may take effect.
HOSTILE = [
    "*a* **b** _c_ __d__ e_ f__ |g| [1]_ [#]_ :math:@h@ <i>j</i> \\ \\* k::",
    ".. raw:: html",
    ".. include:: secret.txt",
    "{{ x }} {role}y $z$ % w (target)= +++ :::{note} [^1] ~~s~~ {#id} &amp;",
    "- a",
    "1. b",
    "(a) c",
    "A. Smith",
    ":field: d",
    ">>> e",
    "| f",
    "-----",
    "=====",
    "--option  g",
    "# h",
    "宽度*高度* e\u0301 mail@example.org www.example.org",
]


def hostile_backend(release, texts):
    name = " ".join(HOSTILE[:4]).replace("@", "`", 1)
    remarks = {"notes": texts, "errata": texts}
    limits = [{"text": text} for text in texts]
    own = {text: {"limits": limits[:2], "category": text, "summary": text} for text in texts}
    said = [
        {"forbid": {"input.0.shape.0": size}, "says": text} for size, text in enumerate(texts, 1)
    ]
    document = {
        "format": 1,
        "kind": "backend",
        "id": "evil",
        "name": name,
        "release": release,
        "description": "\n\n".join(texts),
        "devices": texts[:3],
        "opsets": {"ai.onnx": {"through": 13}, "com.evil": {"custom": True}},
        "limits": limits,
        "layers": dict.fromkeys(texts, remarks),
        "patterns": {texts[0]: {"nodes": ["Tan", "Tanh"], **remarks}},
        "features": [{"name": text, "devices": texts[:1], "footnote": text} for text in texts],
        "validated": [{"name": text, "version": text, "note": text} for text in texts],
        "operators": {
            "ai.onnx": {
                "Tan": {
                    "layer": texts[0],
                    "limits": [{"text": "Use `a*b|c_ \\` here."}],
                    **remarks,
                },
                "Tanh": {"notes": ["See [*the* guide_](https://example.org/a_(b)_) or `` ` ``."]},
                "Cos": {"limits": said, "extra": dict.fromkeys(texts, texts)},
                "Abs": {"notes": ["See [Home](index.html#home)."]},
            },
            "com.evil": own,
        },
        **remarks,
    }
    return require_valid(linting_catalogue().inspect_text(json.dumps(document), "evil.json"))


def documents():
    """The arguments of `render_spec`, by the name of the page."""
    found = {f"own-{number}": {"spec": spec} for number, spec in enumerate(list_backends())}
    old, evil = hostile_backend("1", HOSTILE[:5]), hostile_backend("2", HOSTILE)
    for name, spec in [("evil", evil), ("tidl", "ti-tidl"), ("webgpu", "ort-webgpu@1.16.0.dev")]:
        found |= {f"{name}-{one}": {"spec": spec, "template": one} for one in OF_A_BACKEND}
    return found | {
        "opset": {"spec": "openvino@5"},
        "opset-changes": {"spec": "ai.onnx@20", "template": "changes"},
        "changes": {"spec": "ort-webgpu", "template": "changes"},
        "comparison": {"spec": "ethos-u55", "beside": ["ethos-u85", "ti-tidl"]},
        "evil-changes": {"spec": evil, "since": old},
        "evil-comparison": {"spec": evil, "beside": [old]},
    }


def build(folder, is_myst=False):
    """`sphinx-build -W`, with no extension but MyST's parser. Quotes stay as they were typed."""
    extensions = ["myst_parser"] if is_myst else []
    (folder / "conf.py").write_text(f"extensions = {extensions}\nsmartquotes = False\n")
    options = ["-q", "-W", "-n", "-D", "html_theme=basic", "-D", "html_permalinks=0"]
    command = [sys.executable, "-m", "sphinx", *options, folder, folder / "html"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr[:3000]


def text_of(html):
    return "".join(unescape(re.sub(r"<!--.*?-->|<[^>]*>", "", html, flags=re.DOTALL)).split())


@pytest.fixture(scope="module")
def wanted():
    return documents()


@pytest.fixture(scope="module", params=SUFFIXES)
def built(request, tmp_path_factory, wanted):
    """The body of each page."""
    pytest.importorskip("sphinx")
    pytest.importorskip("myst_parser")
    markup, folder = request.param, tmp_path_factory.mktemp(request.param)
    for name, arguments in wanted.items():
        text = render_spec(**arguments, markup=markup)
        (folder / f"{name}.{SUFFIXES[markup]}").write_text(text, "utf-8")
    (folder / "index.rst").write_text("Home\n====\n\n.. toctree::\n   :glob:\n\n   *\n")
    build(folder, markup == "myst")
    pages = {name: (folder / f"html/{name}.html").read_text("utf-8") for name in wanted}
    return {
        name: page.split('role="main">')[1].split('<div class="clearer">')[0]
        for name, page in pages.items()
    }


def test_a_reader_sees_the_same_text_as_in_markdown(built, wanted):
    for name, arguments in wanted.items():
        markdown = MarkdownIt().enable("table").render(render_spec(**arguments))
        assert text_of(built[name]) == text_of(markdown), name


def test_hostile_text_is_shown_as_it_was_typed(built):
    page = built["evil-support-table"]
    assert [text for text in HOSTILE if "".join(text.split()) not in text_of(page)] == []
    assert not re.search(r"<(em|i|s|del|dl|ol|pre|script)\b|mailto|href=\"http://www", page)


def test_every_link_within_a_page_has_its_target(built):
    for name, page in built.items():
        assert set(re.findall(r'href="#([^"]+)"', page)) <= set(
            re.findall(r'id="([^"]+)"', page)
        ), name
    assert built["tidl-support-table"].count('href="#') >= 31


def test_links_to_definitions_are_kept(built):
    ours = Page(render_spec("openvino@5")).links
    assert len(ours) >= 140
    assert re.findall(r'href="(https[^"]+)"', built["opset"]) == ours


def test_a_link_to_a_page_of_the_project_is_kept(built):
    assert re.search(r'href="index.html#home">Home</a>', built["evil-support-table"])
