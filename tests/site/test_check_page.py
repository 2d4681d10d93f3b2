"""The model check in a browser, against the command."""

import gzip
import json
import os
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from built_site import Site
from site_projects import new_project, run
from test_accessibility import AXE

import opmatrix
from opmatrix.browser.specs import PackedSpecs, packed
from opmatrix.formats.onnx.example import example_model
from opmatrix.formats.tflite.probes.sampler import TfliteSampler
from opmatrix.formats.variation import TYPE, Chooser, Variation
from opmatrix.project.config import find_catalogue
from opmatrix.render.resolved import resolved
from opmatrix.spec.lookup import lookup_of
from support import ROOT

expect = pytest.importorskip("playwright.sync_api").expect
onnx = pytest.importorskip("onnx")

HOSTILE = '<img src=pwned onerror="window.pwned=1">'
OUTCOMES = "rows => rows.map((row) => [row.dataset.backend, row.dataset.outcome])"
IR = """<net name="n" version="11"><layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="1,4" element_type="f32"/>
<output><port id="0" precision="FP32"><dim>1</dim><dim>4</dim></port></output></layer>
<layer id="1" name="act" type="ReLU" version="opset1">
<input><port id="0"><dim>1</dim><dim>4</dim></port></input>
<output><port id="1" precision="FP32"><dim>1</dim><dim>4</dim></port></output></layer>
<layer id="2" name="y" type="Result" version="opset1">
<input><port id="0"><dim>1</dim><dim>4</dim></port></input></layer></layers><edges>
<edge from-layer="0" from-port="0" to-layer="1" to-port="0"/>
<edge from-layer="1" from-port="1" to-layer="2" to-port="0"/></edges></net>"""


class CheckPage:
    def __init__(self, context, address):
        self.requests, self.problems = [], []
        context.set_default_timeout(60_000)
        context.on("request", lambda request: self.requests.append(request))
        context.on("console", lambda m: m.type == "error" and self.problems.append(m.text))
        context.on("weberror", lambda error: self.problems.append(error.error))
        self.page = context.new_page()
        self.page.goto(address + "check/")
        self.page.wait_for_selector(".om-check[data-ready]")

    def give(self, *paths):
        self.page.set_input_files("input[type=file]", paths)
        return self.outcomes()

    def outcomes(self):
        self.page.wait_for_selector(".om-check[aria-busy=false]")
        return self.page.locator("[data-outcome]").evaluate_all(OUTCOMES)

    def open(self, backend):
        row = self.page.locator(f"[data-backend={backend}]")
        row.locator("summary").first.click()
        row.locator(".result p").first.wait_for()
        return row


@pytest.fixture(scope="module")
def checker(browser, catalogue, catalogue_base):
    """One page for all, as a reader who tries one file after another has."""
    if "check/index.html" not in catalogue.files:
        pytest.skip("the model check could not be built: it needs npm, and once a network")
    with browser.new_context(viewport={"width": 390, "height": 800}) as context:
        found = CheckPage(context, catalogue_base)
        yield found
    assert not found.problems


@pytest.fixture
def example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("secret-net.onnx").write_bytes(example_model())
    return Path("secret-net.onnx")


def by_command(path, **options):
    best = {}
    for result in opmatrix.check_model(path, **options):
        best.setdefault(result.backend, result.outcome)
    return [list(row) for row in best.items()]


def saved(checker, form):
    with checker.page.expect_download() as download:
        checker.page.click(f".om-save [name={form}]")
    return Path(download.value.path()).read_text()


def test_a_packed_spec_is_the_spec(tmp_path):
    catalogue = find_catalogue(tmp_path)
    for name, text in packed(catalogue.backends(), catalogue):
        (tmp_path / name).write_text(text)
    specs = PackedSpecs(tmp_path)
    for backend in catalogue.newest():
        unpacked = specs.backend(backend.id)
        assert resolved(unpacked) == resolved(backend)
        assert lookup_of(unpacked).evidence == lookup_of(backend).evidence


def test_each_format_gets_the_commands_ranking(checker, example):
    sampler = TfliteSampler(opmatrix.load_spec("tflite").operator_set)
    probe = sampler.draw("CONV_2D", 1, Chooser(Variation({TYPE: "int8"})))
    Path("conv.tflite").write_bytes(probe.data)
    Path("relu.xml").write_text(IR)
    for path in (example, "conv.tflite", "relu.xml"):
        assert checker.give(path) == by_command(path)


def test_a_runtimes_own_operators_get_the_commands_ranking(checker, example):
    head = '<ir_version: 8, opset_import: ["": 17, "com.microsoft": 1]> g (float[1, 4] x) => (y)'
    model = onnx.parser.parse_model(f"{head} {{ a = com.microsoft.FastGelu(x) y = Relu(a) }}")
    onnx.save(model, "fused.onnx")
    outcomes = checker.give("fused.onnx")
    assert ["ort-cpu", "whole"] in outcomes
    assert outcomes == by_command("fused.onnx")


def test_real_models_get_the_commands_ranking(checker, shared):
    paths = sorted((shared / "models").iterdir())
    models = [path for path in paths if path.suffix in (".onnx", ".tflite", ".xml")]
    assert models
    for path in models:
        assert checker.give(path) == by_command(path), path.name


def test_what_is_saved_is_what_the_command_prints(checker, example, cli):
    checker.give(example)
    assert json.loads(saved(checker, "json")) == json.loads(
        cli("check", example, "--format", "json").stdout
    )
    assert saved(checker, "html") == cli("check", example, "--format", "html").stdout


def test_the_answer_follows_the_readers_choices(checker, example):
    page, before = checker.page, checker.give(example)
    page.select_option("[name=quantized]", "int8")
    page.get_by_label("batch").fill("1")
    page.keyboard.press("Tab")
    command = "opmatrix check secret-net.onnx --dim batch=1 --as-quantized int8"
    expect(page.locator(".om-command code")).to_have_text(command, timeout=60_000)
    after = checker.outcomes()
    assert after == by_command(example, dims={"batch": 1}, as_quantized="int8")
    assert after != before
    row = checker.open("ti-tidl")
    row.get_by_label("Release").select_option("ti-tidl@09.02.07")
    expect(row).to_contain_text("-b ti-tidl@09.02.07 --device", timeout=60_000)
    row.get_by_label("Device").select_option("AM62A")
    expect(row).to_contain_text("--device AM62A", timeout=60_000)
    page.get_by_label("batch").fill("2")
    page.keyboard.press("Tab")
    expect(row).to_contain_text("@09.02.07 --device AM62A --dim batch=2", timeout=60_000)


def test_a_second_model_is_said_to_be_left_out(checker, example):
    Path("other.onnx").write_bytes(example.read_bytes())
    checker.give(example, "other.onnx")
    expect(checker.page.locator(".om-remarks")).to_contain_text("Left out: other.onnx")


def test_causes_link_to_operators_and_names_stay_text(checker, example, catalogue_base, axe_source):
    model = onnx.load(example)
    next(node for node in model.graph.node if node.op_type == "Mish").name = HOSTILE
    onnx.save(model, example)
    checker.give(example)
    row = checker.open("ort-webgpu")
    expect(row).to_contain_text(HOSTILE)
    expect(row.locator("svg.nodes")).to_be_visible()
    link = row.get_by_role("link", name="Mish")
    expect(link).to_have_attribute("href", f"{catalogue_base}operators/ai.onnx/mish/")
    assert not checker.page.locator("img").count()
    assert checker.page.evaluate("document.documentElement.scrollWidth") <= 390
    checker.page.evaluate(axe_source)
    assert checker.page.evaluate(AXE) == []


@pytest.mark.parametrize("content", [b"", b"PK\x03\x04 weights", example_model()[:900]], ids=len)
def test_bad_input_gets_the_commands_message_and_the_next_file_works(checker, example, content):
    Path("bad.onnx").write_bytes(content)
    with pytest.raises(opmatrix.OpmatrixError) as refusal:
        opmatrix.check_model("bad.onnx")
    assert checker.give("bad.onnx") == []
    expect(checker.page.get_by_role("alert")).to_contain_text(refusal.value.message)
    assert checker.give(example)
    expect(checker.page.get_by_role("alert")).to_be_hidden()


def test_weights_that_are_elsewhere_are_missed_unless_they_are_given_too(checker, example):
    onnx.save(onnx.load(example), example, save_as_external_data=True, location="weights.data")
    checker.give(example)
    expect(checker.page.locator(".om-remarks")).to_contain_text("does not have weights.data")
    assert "weights.data" in saved(checker, "json")
    checker.give("weights.data", example)
    assert "weights.data" not in saved(checker, "json")


def test_values_that_a_browser_cannot_read_are_owned_up_to(checker, example):
    model = onnx.load(example)
    model.graph.initializer[0].CopyFrom(
        onnx.helper.make_tensor("stem.weight", onnx.TensorProto.BFLOAT16, [8, 3, 3, 3], [1.0] * 216)
    )
    onnx.save(model, example)
    assert checker.give(example)
    expect(checker.page.get_by_text("cannot read the values of bfloat16")).to_be_visible()


def test_past_the_stated_size_it_shows_the_command(checker):
    checker.page.evaluate("""() => {
      const file = Object.defineProperty(new File(["x"], "huge.onnx"), "size", { value: 3e9 });
      document.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files: [file] } }));
    }""")
    expect(checker.page.get_by_role("alert")).to_contain_text("opmatrix check 'huge.onnx'")


def test_by_keyboard_a_check_is_cancelled_and_the_example_then_works(checker, example):
    page = checker.page
    page.evaluate("""() => {
      document.querySelector("[name=example]").click();
      document.querySelector("[name=cancel]").click();
    }""")
    expect(page.get_by_text("Cancelled.")).to_be_visible()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.wait_for_selector(".om-checked h2:text-is('example.onnx')")
    assert checker.outcomes() == by_command(example)


def test_no_request_leaves_the_site_or_carries_the_model(
    checker, example, catalogue, catalogue_base
):
    checker.give(example)
    checker.open("ort-cpu")
    sent = [request for request in checker.requests if not request.url.startswith("blob:")]
    assert any(request.url.endswith(".wasm") for request in sent)
    for request in sent:
        assert request.url.startswith(catalogue_base)
        assert (request.method, request.post_data_buffer) == ("GET", None)
        assert not urlsplit(request.url).query
        path = request.url.removeprefix(catalogue_base)
        assert path in catalogue.files or f"{path}index.html" in catalogue.files


def test_it_weighs_at_most_12_mb_and_only_its_own_page_loads_it(
    checker, catalogue, visit, catalogue_base
):
    files = [name for name in catalogue.files if name.startswith("assets/opmatrix/check/")]
    sizes = (len(gzip.compress((catalogue.folder / name).read_bytes(), 6)) for name in files)
    assert sum(sizes) <= 12_000_000
    home = visit("", root=catalogue_base)
    loaded = home.evaluate("performance.getEntriesByType('resource').map((one) => one.name)")
    assert not [url for url in loaded if "/check/" in url]
    assert home.get_by_role("link", name="Check a model").count() >= 2


def test_a_vendor_turns_it_on_with_one_key(checker, visit, tmp_path, serve):
    project = new_project(tmp_path / "vendor")
    with (project / "opmatrix.yaml").open("a") as file:
        file.write("site: {check: true}\n")
    run(project, "site", "build", env={**os.environ, "OPMATRIX_CACHE": str(ROOT / "build/cache")})
    with serve(Site(project)) as address:
        page = visit("check/", root=address)
        page.click("[name=example]")
        expect(page.locator("[data-outcome]")).to_have_attribute(
            "data-backend", "my-backend", timeout=60_000
        )


def test_without_npm_the_rest_is_built_with_no_dead_link(tmp_path):
    project = new_project(tmp_path)
    with (project / "opmatrix.yaml").open("a") as file:
        file.write("site: {check: true}\n")
    done = run(project, "site", "build", env={**os.environ, "PATH": "", "OPMATRIX_CACHE": ""})
    (line,) = (line for line in done.stderr.splitlines() if "model check" in line)
    assert "npm is not installed" in line
    site = Site(project)
    assert not [name for name in site.pages if 'check/"' in site.read(name)]
