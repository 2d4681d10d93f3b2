"""What each kind of page says, with no script run."""

import json

import pytest

from support import ROOT

ONNX_OPERATORS = json.loads((ROOT / "specs/opsets/ai.onnx.json").read_text())["operators"]


def test_home_gives_each_backend_its_newest_release_date_and_coverage(site):
    card = site.article("").all("li", "om-card")[0]
    assert card.links == {"Alpha NPU": "backends/alpha/1.10/"}
    assert "Release 1.10 · 2024-06-01" in card.text
    # Abs, Add, Conv, Erf, Relu and Sin, and Constant, which is exempt.
    assert card.one(kind="om-count").text == f"7 / {len(ONNX_OPERATORS)}"
    assert card.all(kind="om-bar")


def test_coverage_has_one_denominator_whatever_the_opsets_covered(site):
    pages = ("", "backends/", "backends/alpha/1.9/", "backends/beta/22.10/")
    bars = [bar for page in pages for bar in site.article(page).all(kind="om-coverage")]
    totals = {bar.text.rpartition("/ ")[2] for bar in bars if bar.text.startswith("ONNX ")}
    assert totals == {str(len(ONNX_OPERATORS))}


def test_the_matrix_is_a_table_with_status_in_shape_and_word(site):
    rows = site.article("matrix/").one("table").rows
    assert rows["Operator"][:2] == ["Alpha NPU 1.10 1–19", "Beta GPU 22.10 1–21"]
    assert rows["Relu"][0] == "✓ Supported 13–19"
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
    for fact in ("Alpha NPU 1.10", "◐ Limited", "1–19", "float32", "AlphaConv", "group must be 1"):
        assert fact in alpha
    assert "4 dimensions" in page.one(id="on-beta").text
    assert "? Not listed" in page.one(id="on-evil-layer-table").text


def test_counterparts_link_both_ways(site):
    conv = site.article("operators/ai.onnx/conv/").links
    assert conv["CONV_2D TFLite"].endswith("operators/tflite/conv_2d/")
    assert conv["Convolution OpenVINO"].endswith("operators/openvino/convolution/")
    assert "Conv ONNX" in site.article("operators/tflite/conv_2d/").links


def test_a_release_page_gives_source_devices_errata_and_downloads(site):
    page = site.article("backends/alpha/1.9/")
    assert page.links["Alpha manual"] == "https://example.org/alpha"
    for fact in ("2024-01-15", "A1, A2", "The manual misspells Relu."):
        assert fact in page.text
    downloads = [a.attributes["download"] for a in page.all("a") if "download" in a.attributes]
    assert downloads == ["alpha-1.9.yaml", "alpha-1.9.json", "alpha-1.9.csv", "alpha.py"]


def test_a_release_page_has_one_list_for_each_operator_and_names_the_rest(site):
    page = site.article("backends/alpha/1.10/")
    conv = page.one(id="op-ai.onnx-conv")
    for fact in ("◐ Limited", "1–19", "float32", "group must be 1", "Vendor's word"):
        assert fact in conv.text
    assert conv.links["Conv on every backend"] == "../../../operators/ai.onnx/conv/"
    assert "Loop" in page.links


def test_a_release_page_says_what_each_release_gained(site):
    rows = site.article("backends/alpha/1.10/").one("table").rows
    assert rows["1.10"][1].startswith("Gained: Erf , Sin")
    assert list(rows) == ["Release", "1.10", "1.9"]


def test_an_operator_page_says_since_which_release(site):
    def strip(name):
        return [item.text for item in site.article(name).one(kind="om-strip").all("li")]

    assert strip("operators/ai.onnx/erf/") == ["1.9 ◇ Planned", "1.10 ✓ Supported"]
    assert strip("operators/ai.onnx/abs/") == ["1.9 to 1.10 ✓ Supported"]


def test_releases_link_to_each_other_and_the_older_says_so(site):
    older, newer = site.article("backends/alpha/1.9/"), site.article("backends/alpha/1.10/")
    assert "The newest is 1.10" in older.text
    assert "The newest is" not in newer.text
    assert older.links["1.10"].endswith("backends/alpha/1.10/")
    assert newer.links["1.9"].endswith("backends/alpha/1.9/")


@pytest.mark.parametrize(
    ("template", "column"),
    [("layer-table", "Layer"), ("version-table", "Comments")],
)
def test_a_backend_with_another_template_also_has_that_document(site, template, column):
    (path,) = site.folder.glob(f"backends/evil-{template}/*/document")
    table = site.article(f"{path.relative_to(site.folder)}/").all("table")[0]
    assert column in [cell.text for cell in table.all("th")]
    assert table.links["Tan"] == "../../../../operators/ai.onnx/tan/"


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
