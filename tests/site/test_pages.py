"""What each kind of page says, with no script run."""

import json

import pytest

from support import ROOT


def test_home_gives_each_backend_its_newest_release_date_and_coverage(site):
    card = site.article("").all("li", "om-card")[0]
    assert card.links == {"Alpha NPU": "backends/alpha/1.10/"}
    assert "Release 1.10 · 2024-06-01" in card.text
    total = json.loads(site.read("data/backends/alpha.json"))["opsets"]["ai.onnx"]["totals"][
        "total"
    ]
    assert card.one(kind="om-count").text == f"6 / {total}"
    assert card.all(kind="om-bar")


def test_the_matrix_is_a_table_with_status_in_shape_and_word(site):
    rows = site.article("matrix/").one("table").rows
    assert rows["Operator"][:2] == ["Alpha NPU 1.10", "Beta GPU 22.10"]
    assert rows["Abs"][:2] == ["✓ Supported", "✓ Supported"]
    assert rows["Sin"][:2] == ["◐ Limited", "? Not listed"]
    assert rows["Loop"][:2] == ["✕ Unsupported", "✕ Unsupported"]
    assert rows["Gelu"][0] == "– Not covered"


def test_each_operator_set_has_its_matrix(site):
    assert site.article("matrix/tflite/").one("table").rows["CONV_2D"] == ["✓ Supported"]
    assert site.article("matrix/openvino/").one("table").rows["Convolution"] == ["✓ Supported"]


@pytest.mark.parametrize("set_id", ["ai.onnx", "ai.onnx.ml", "tflite", "openvino"])
def test_every_operator_has_a_page_with_its_upstream_definition(site, set_id):
    names = json.loads((ROOT / f"specs/opsets/{set_id}.json").read_text())["operators"]
    pages = [
        p.one("article") for n, p in site.pages.items() if n.startswith(f"operators/{set_id}/")
    ]
    assert {page.one("h1").text.split()[0] for page in pages} == set(names)
    links = [page.links.get("Upstream definition") for page in pages]
    # TFLite's reference leaves out 11 operators, most of them legacy ones.
    assert links.count(None) == (11 if set_id == "tflite" else 0)
    assert all(link.startswith("https://") for link in links if link)


def test_an_operator_page_gives_its_definition(site):
    page = site.article("operators/ai.onnx/conv/")
    versions, attributes, inputs = (table.rows for table in page.all("table"))
    assert {"1", "11", "22"} <= set(versions)
    assert attributes["group"][:2] == ["int", "1"]
    assert inputs["B"][0] == "optional input"


def test_an_operator_page_gives_every_backends_status_limits_and_layer(site):
    page = site.article("operators/ai.onnx/conv/")
    alpha = page.one(id="on-alpha").text
    for fact in ("Alpha NPU 1.10", "◐ Limited", "1-19", "float32", "AlphaConv", "group must be 1"):
        assert fact in alpha
    assert "4 dimensions" in page.one(id="on-beta").text
    assert "? Not listed" in page.one(id="on-evil-layer-table").text


def test_counterparts_link_both_ways(site):
    conv = site.article("operators/ai.onnx/conv/").links
    assert conv["CONV_2D TFLite"].endswith("operators/tflite/conv_2d/")
    assert conv["Convolution OpenVINO"].endswith("operators/openvino/convolution/")
    assert "Conv ONNX" in site.article("operators/tflite/conv_2d/").links


def test_a_release_page_gives_source_devices_errata_chart_and_downloads(site):
    page = site.article("backends/alpha/1.9/")
    assert page.links["Alpha manual"] == "https://example.org/alpha"
    for fact in ("2024-01-15", "A1, A2", "The manual misspells Relu."):
        assert fact in page.text
    bars = [bar.text for bar in page.one("figure").all("li")]
    assert len(bars) == 19
    assert bars[11].startswith("Opset 12 3 / ")
    assert bars[12].startswith("Opset 13 4 / ")
    downloads = [a.attributes["download"] for a in page.all("a") if "download" in a.attributes]
    assert downloads == ["alpha-1.9.yaml", "alpha-1.9.json", "alpha-1.9.csv", "alpha.py"]


@pytest.mark.parametrize("template", ["support-table", "layer-table", "version-table"])
def test_a_release_pages_table_links_to_the_operators_pages(site, template):
    (name,) = (name for name in site.pages if name.startswith(f"backends/evil-{template}/"))
    links = site.pages[name].all("table")[0].links
    assert links["Tan"] == "../../../operators/ai.onnx/tan/"


def test_releases_link_to_each_other_and_the_older_says_so(site):
    older, newer = site.article("backends/alpha/1.9/"), site.article("backends/alpha/1.10/")
    assert "The newest is 1.10" in older.text
    assert "The newest is" not in newer.text
    assert older.links["1.10"].endswith("backends/alpha/1.10/")
    assert newer.links["1.9"].endswith("backends/alpha/1.9/")


@pytest.mark.parametrize(
    ("template", "column"),
    [("support-table", "Status"), ("layer-table", "Layer"), ("version-table", "Comments")],
)
def test_a_release_page_uses_the_backends_template(site, template, column):
    (name,) = (name for name in site.pages if name.startswith(f"backends/evil-{template}/"))
    assert column in [cell.text for cell in site.pages[name].all("table")[0].all("th")]


@pytest.mark.parametrize(
    ("address", "title"),
    [
        ("operators/ai.onnx/argmax/", "ArgMax ONNX"),
        ("backends/beta/22.10/", "Beta GPU 22.10"),
        ("matrix/tflite/", "Support matrix TFLite"),
        ("opsets/ai.onnx/13/", "ONNX opset 13"),
    ],
)
def test_titles_name_the_subject_and_not_the_file(site, address, title):
    assert site.page(address).one("head").one("title").text == f"{title} - Operator support"
