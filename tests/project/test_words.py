"""A project's own words, in place of every fixed one."""

import json
import re

import pytest

from opmatrix import load_spec
from opmatrix.render.english import ENGLISH
from render.pages import Page

# Every name in it is a number or in Chinese, but those that ONNX gives.
SPEC = """
format: 1
kind: backend
id: acme
name: 星光
release: "{release}"
source: {{title: 手册, date: "2026-01-01"}}
devices: [甲, 乙]
opsets: {{ai.onnx: {{through: 13}}}}
limits:
  - {{require: {{input.0.static: true}}, says: 形状必须是静态的。}}
layers: {{卷积层: {{notes: [很快。]}}}}
patterns: {{融合: {{layer: 卷积层, nodes: [Tan, Tanh]}}}}
validated: [{{name: 工具, version: "1"}}]
features: [{{name: 量化, devices: [甲]}}]
errata: [手册有误。]
operators:
  ai.onnx:
    Abs: planned
    Clip: {{how: folded}}
    Conv:
      layer: 卷积层
      category: 卷积
      limits:
        - {{require: {{attr.group: 1}}, says: 不支持分组。}}
    Loop: unsupported
    Relu: {{versions: 6-12, devices: [甲], errata: [拼写有误。], links: [{{title: 说明, url: "https://example.org"}}]}}
    Tan: {{how: fused}}
"""
DOCUMENTS = ["support-table", "version-table", "layer-table", "opset-index", "limitations"]


def configure(project, words, *outputs):
    document = {"format": 1, "words": words, "outputs": list(outputs)}
    project.write("opmatrix.yaml", json.dumps(document, ensure_ascii=False))


@pytest.fixture
def english_left(cli, project):
    """The English that is left in a document, once each fixed word is replaced."""
    onnx = load_spec("ai.onnx").operator_set
    words = {key: "文" + "字".join(re.findall(r"{\w+}", text)) for key, text in ENGLISH.items()}
    words["categories"] = {onnx.category_of(name): "类" for name in onnx.operators}
    project.spec.write_text(SPEC.format(release="2"), "utf-8")

    def left(output):
        configure(project, words, {**output, "path": "out.md", "show": {"summaries": False}})
        cli("generate")
        page = Page((project.root / "out.md").read_text("utf-8"))
        cells = [cell for table in page.tables for row in table for cell in row]
        text = " ".join([*cells, *(text for _, text in page.blocks)])
        assert "星光" in text
        return set(re.findall(r"[A-Za-z][A-Za-z0-9]*", text)) - {
            *onnx.operators,
            "ONNX",
            "ai",
            "onnx",
        }

    return left


@pytest.mark.parametrize("template", [*DOCUMENTS, "changes"])
def test_no_english_is_left_on_a_chinese_page(english_left, template):
    assert english_left({"spec": "acme", "template": template}) == set()


def test_no_english_is_left_in_a_chinese_comparison(project, english_left):
    project.write("specs/backends/old.yaml", SPEC.format(release="1"))
    assert english_left({"specs": ["acme@1", "acme@2"]}) == set()


def test_an_output_has_the_last_word(cli, project):
    second = {"spec": "acme", "path": "b.md", "words": {"supported": "Ja"}}
    words = {"operator": "算子", "supported": "支持"}
    configure(project, words, {"spec": "acme", "path": "a.md"}, second)
    cli("generate")
    for name, status in [("a.md", "支持"), ("b.md", "Ja")]:
        page = Page((project.root / name).read_text("utf-8"))
        assert page.rows() == [{"算子": "Abs", "Status": status}]


def test_a_word_stays_text(cli, project):
    configure(project, {"supported": "*a* | <b>"}, {"spec": "acme", "path": "a.md"})
    cli("generate")
    assert Page((project.root / "a.md").read_text()).rows()[0]["Status"] == "*a* | <b>"


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ({"suported": "x"}, "supported"),
        ({"Known limitations": "x"}, "known_limitations"),
        ({"title_support": "{name}"}, "{backend}"),
    ],
)
def test_a_wrong_key_or_placeholder_is_refused(project, refused, words, told):
    configure(project, words)
    assert told in refused(status=1)
