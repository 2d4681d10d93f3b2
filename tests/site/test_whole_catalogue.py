"""The site of the built-in backends: its cells against `check`, and everyday jobs."""

import csv
import io
import random
from functools import cache

import numpy
import pytest
from built_site import parse

from opmatrix import check_model, load_backend, load_spec
from opmatrix.formats.onnx.probes.sampler import RECIPES, OnnxSampler
from opmatrix.formats.variation import TYPE, Chooser, Variation

expect = pytest.importorskip("playwright.sync_api").expect
onnx = pytest.importorskip("onnx")

CELLS = """() => {
  const ids = [...document.querySelectorAll("th[data-column]")].map((head) => head.dataset.column);
  const rows = [...document.querySelectorAll(".om-matrix tbody tr")].map((row) => [
    row.cells[0].textContent,
    Object.fromEntries(ids.map((id, n) => [id, row.cells[n + 1].textContent])),
  ]);
  return Object.fromEntries(rows);
}"""
NEVER = ("Unsupported", "Planned", "Other types", "Dequantised", "Quantised")
OPEN = ("Not listed", "Not covered", "Type not tried")

loaded = cache(load_backend)


@pytest.fixture
def go(visit, catalogue_base):
    return lambda path, **options: visit(path, root=catalogue_base, **options)


def word(cell):
    return cell.partition(" ")[2].rstrip("0123456789–, ")


def rows_in_view(page):
    page.wait_for_selector(".om-matrix[aria-busy=false]", state="attached")
    return page.locator(".om-matrix tbody tr:not([hidden]) th").all_text_contents()


@pytest.mark.parametrize("seed", range(6))
def test_a_sample_of_cells_under_filters_says_what_check_says(go, tmp_path, seed):
    draw = random.Random(seed)
    opset = draw.randint(9, 24)
    type_name = ("float32", "float16", "int8", "int64", "bool", "float64")[seed]
    cells = go(f"matrix/?opset={opset}&type={type_name}").evaluate(CELLS)
    operator_set = load_spec("ai.onnx").operator_set
    sampler, path, compared = OnnxSampler(operator_set), tmp_path / "node.onnx", 0
    for name in draw.sample(sorted(RECIPES.keys() - {"If", "Loop", "Scan"}), 40):
        definition = operator_set.definition(name, opset)
        if not definition or type_name not in definition.types[definition.principal_variable]:
            continue
        choice = Variation({TYPE + definition.principal_variable: type_name})
        if not (probe := sampler.draw(name, opset, Chooser(choice))):
            continue
        path.write_bytes(probe.data)
        for backend in draw.sample(sorted(cells[name]), 5):
            result, said = check_model(path, loaded(backend))[0], word(cells[name][backend])
            (node,) = result.nodes
            where = (name, backend, said, [str(reason) for reason in node.reasons])
            if not node.counted:
                continue
            compared += 1
            if said in NEVER:
                assert result.verdict == "blocked", where
            elif said in OPEN:
                assert result.verdict != "runs", where
            elif said in ("Supported", "Limited"):
                denials = ("Not ", f"The type `{type_name}`")
                assert not any(one.cause.startswith(denials) for one in node.reasons), where
    assert compared >= 20


@pytest.mark.parametrize("name", ["Relu", "Sigmoid", "Cos"])
def test_the_marks_for_int8_say_what_check_says_of_a_quantised_model(go, tmp_path, name):
    cells = go("matrix/?opset=13&type=int8").evaluate(CELLS)[name]
    make, constant = onnx.helper.make_node, onnx.numpy_helper.from_array
    nodes = [
        make("QuantizeLinear", ["x", "scale", "zero"], ["q"]),
        make("DequantizeLinear", ["q", "scale", "zero"], ["a"]),
        make(name, ["a"], ["b"]),
        make("QuantizeLinear", ["b", "scale", "zero"], ["r"]),
        make("DequantizeLinear", ["r", "scale", "zero"], ["y"]),
    ]
    x, y = (onnx.helper.make_tensor_value_info(one, 1, [1, 4, 8, 8]) for one in "xy")
    values = [constant(numpy.float32(0.5), "scale"), constant(numpy.int8(0), "zero")]
    graph = onnx.helper.make_graph(nodes, "quantised", [x], [y], values)
    opsets = [onnx.helper.make_opsetid("", 13)]
    onnx.save(
        onnx.helper.make_model(graph, opset_imports=opsets, ir_version=7), tmp_path / "q.onnx"
    )
    assert {"Quantised", "Dequantised"} & set(map(word, cells.values()))
    for backend, cell in cells.items():
        verdict = check_model(tmp_path / "q.onnx", loaded(backend))[0].verdict
        if word(cell) in ("Quantised", "Dequantised"):
            assert verdict != "blocked", backend
        elif word(cell) in ("Unsupported", "Other types"):
            assert verdict != "runs", backend


def test_no_stated_type_is_not_every_type(go):
    cells = go("matrix/?type=string&backend=ort-webgpu").evaluate(CELLS)
    assert word(cells["Concat"]["ort-webgpu"]) == "Types not stated"


def test_a_limit_on_every_operator_counts_for_the_type_filter(go):
    assert rows_in_view(go("matrix/tflite/?type=bool&backend=ethos-u55")) == []


def test_a_type_that_no_probe_had_is_not_claimed(go):
    cells = go("matrix/?type=bfloat16").evaluate(CELLS)
    assert word(cells["Add"]["tract"]) == "Type not tried"


def test_quantised_use_is_shown_and_explained(go):
    page = go("matrix/?type=int8&backend=tensorrt")
    assert "OneHot" in page.evaluate(CELLS)
    assert word(page.evaluate(CELLS)["OneHot"]["tensorrt"]) not in ("Supported", "Types not stated")
    page.locator("tr:has(th a:text-is('Conv')) td:visible a").click()
    expect(page.locator("dialog")).to_contain_text("A model that is quantised to this type runs")


def test_cells_show_exemptions_additions_and_cut_offs(go):
    cells = go("matrix/").evaluate(CELLS)
    assert cells["Constant"]["ort-cuda"] == "✓ Exempt"
    assert cells["Conv"]["ort-directml"] == "✓ Supported 1–21"
    in_17 = go("matrix/?opset=17").evaluate(CELLS)
    assert word(in_17["SimplifiedLayerNormalization"]["ort-cuda"]) in ("Supported", "Limited")


def test_an_operator_has_one_page_in_its_own_domain(catalogue):
    pages = catalogue.project / "site/operators"
    assert [path.parent.name for path in pages.glob("*/zipmap.md")] == ["ai.onnx.ml"]
    assert "lists this name under" in (pages / "ai.onnx.ml/zipmap.md").read_text()


def test_a_backend_has_one_coverage_figure(catalogue):
    def figure(element):
        return element.all(kind="om-count")[0].text

    listed = catalogue.article("backends/").one("tr", **{"data-backend": "ort-directml"})
    card = catalogue.article("").one("li", **{"data-backend": "ort-directml"})
    page = catalogue.article(card.links["ONNX Runtime DirectML"])
    assert figure(listed) == figure(card) == figure(page)


def test_an_operator_is_not_measured_while_one_of_its_limits_is_not(catalogue):
    conv = catalogue.article("backends/ethos-u55/5.2.0/").one(id="op-tflite-conv_2d")
    assert "Partly measured" in conv.all("summary")[0].text
    for fact in ("int16, int8, uint8", "limits on every operator", "Measured", "Unconfirmed"):
        assert fact in conv.text
    assert "Vendor's word" not in conv.text


def test_since_which_release_takes_one_look(catalogue):
    row = catalogue.article("operators/ai.onnx/attention/").one(id="on-ort-cpu")
    *_, before, since = (item.text for item in row.one(kind="om-strip").all("li"))
    assert "1.22.1" in before
    assert since.startswith("1.23.2 to 1.32.0")


def test_an_old_release_costs_one_page(catalogue):
    pages = (catalogue.project / "site").rglob("*.md")
    assert [path.name for path in pages if "1.20.1" in str(path)] == ["1.20.1.md"]


def test_opsets_count_as_a_difference(go):
    old, new = "ort-webgpu@1.16.0.dev", load_backend("ort-webgpu").reference
    page = go(f"compare/?b={old}&b={new}")
    gemm = page.locator(".om-operator summary:has(b:text-is('Gemm'))")
    expect(gemm).to_contain_text("differs in opsets")


def test_three_backends_compare_on_a_phone(go):
    page = go("compare/?backend=ort-cpu&backend=tensorrt&backend=tract", width=390)
    page.locator(".om-operator summary").first.click()
    for side in page.locator(".om-operator[open] .om-side-by-side > div").all():
        expect(side).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_every_column_fits_at_1280_px(go):
    region = go("matrix/").locator(".om-matrix-scroll")
    assert region.evaluate("e => e.scrollWidth <= e.clientWidth")


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("Conv", "operators/ai.onnx/conv/"),
        ("conv2d", "operators/tflite/conv_2d/"),
        ("LayerNorm", "operators/ai.onnx/layernormalization/"),
        ("gridsampel", "operators/ai.onnx/gridsample/"),
        ("tensorrt", "backends/tensorrt/10.0/"),
        ("int4", "matrix/?type=int4"),
        ("gelu fp16", "operators/ai.onnx/gelu/"),
        ("AM68A", "backends/ti-tidl/11.00.06/"),
        ("fp16", "matrix/?type=float16"),
        ("dynamic shape", "manual/check/#dynamic-shapes-and-quantising-later"),
        ("how to write a limit", "manual/specs/#limits"),
    ],
)
def test_the_obvious_page_is_found_first(go, catalogue_base, typed, address):
    page = go("data/")
    page.fill(".om-header-search input", typed)
    expect(page.locator(".om-results a").first).to_have_attribute("href", catalogue_base + address)


def test_an_operator_that_runs_only_in_a_pattern_is_not_plainly_supported(catalogue):
    rows = csv.DictReader(io.StringIO(catalogue.read("data/backends/ti-tidl/09.02.07.csv")))
    assert {row["status"] for row in rows if row["how"] == "fused"} == {"limited"}


def test_the_manual_has_copy_buttons_permalinks_and_a_next_page(go, catalogue):
    page = go("manual/check/")
    expect(page.get_by_title("Copy to clipboard").first).to_be_attached()
    assert parse(catalogue.read("manual/check/index.html")).all("a", "headerlink")
    expect(page.locator(".md-footer__link--next")).to_be_visible()


def test_on_a_phone_a_patterns_name_stays_on_one_line(catalogue_base, visit):
    page = visit("backends/ethos-u55/5.2.0/", root=catalogue_base, width=390)
    name = page.locator("summary b", has_text="dilated-depthwise-convolution")
    assert name.bounding_box()["height"] < 30


def test_a_type_filter_keeps_an_operator_that_runs_by_its_body(go):
    page = go("matrix/?operator=gelu&type=float16&backend=ort-cpu")
    expect(page.get_by_role("rowheader", name="Gelu", exact=True)).to_be_visible()
