"""Our outputs against the five documents that vendors wrote, row by row."""

import ast
import re

import pytest

from opmatrix import render_spec
from opmatrix.constants import armnn_cortex_a
from render.pages import Page

NVIDIA, TIDL, WEBGPU = "openvino-nvidia@2023-09", "ti-tidl@09.02.07", "ort-webgpu@1.16.0.dev"
ALIASES = {"GatherND_5": "GatherND", "ReLU": "Relu", "PReLU": "PRelu", "SoftMax": "Softmax"}


@pytest.fixture
def document(shared):
    return lambda number: next(shared.glob(f"reference/{number}_*.txt")).read_text("utf-8")


@pytest.fixture(scope="module")
def nvidia():
    return Page(render_spec(NVIDIA, "support-table"))


@pytest.fixture(scope="module")
def tidl():
    return Page(render_spec(TIDL, "layer-table"))


def test_nvidia_rows(document, nvidia):
    theirs = re.findall(r"^(\w+)\t((?:Not )?Supported\*?)$", document("000"), re.MULTILINE)
    ours = {row["Operator"].split()[0]: row["Status"].lower() for row in nvidia.all_rows("Status")}
    assert len(theirs) == 178 - 31
    assert ours == {ALIASES.get(name, name): status.lower() for name, status in theirs}


def test_nvidia_limitations(document, nvidia):
    theirs = set(re.findall(r"^• '(\w+)'", document("000"), re.MULTILINE))
    headings = [text for tag, text in nvidia.blocks if tag in ("h2", "h3")]
    sections = headings[headings.index("Known limitations") + 1 : headings.index("Not listed")]
    ours = [name for heading in sections for name in re.split(", | and ", heading)]
    assert sorted(ours) == sorted({*theirs, "Range"})
    assert set(re.findall(r"https://\S+", document("000"))) <= set(nvidia.links)


CELL = ["activations_alpha", "activations_beta", "0 or infinity", "not both be 1", "cuDNN 8.1"]


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("Add", ["none or numpy"]),
        ("Multiply", ["none or numpy"]),
        ("ConvolutionBackpropData", ["pads_begin must equal pads_end"]),
        ("Gather", ["at least 0 and less than", "crash"]),
        ("GRUCell", [*CELL, "[sigmoid, tanh]"]),
        ("GRUSequence", [*CELL, "[sigmoid, tanh]", "not be reverse or bidirectional", "Erratum"]),
        ("LSTMCell", [*CELL, "[sigmoid, tanh, tanh]", "opsets 1-3"]),
        ("LSTMSequence", [*CELL, "[sigmoid, tanh, tanh]", "not be reverse.", "Erratum"]),
        ("Interpolate", ["nearest, linear or cubic", "all zeros", "antialias", "Erratum"]),
        ("Interpolate", ["In nearest mode, data must have 4 dimensions."]),
        ("Pad", ["pad_mode must be constant"]),
        ("Range", ["does not state", "Erratum"]),
        ("Split", ["speed"]),
    ],
)
def test_nvidia_limits(nvidia, name, facts):
    [row] = [row for row in nvidia.all_rows("Status") if row["Operator"] == name]
    said = " ".join([*nvidia.limits_of(name), row["Notes"]])
    assert [fact for fact in facts if fact not in said] == []


def test_nvidia_gaps_and_mistakes(nvidia):
    missing = nvidia.under("Not listed")[1].split(", ")
    assert len(missing) == 31
    assert {"Slice", "If"} <= set(missing)
    rows = {row["Operator"]: row for row in nvidia.all_rows("Status")}
    assert "Erratum" in rows["Broadcast"]["Notes"]
    assert all(f"{name} (also {alias})" in rows for alias, name in ALIASES.items())
    assert ("li", "Every input and every output must have a static shape.") in nvidia.blocks


def test_opset5_members(document):
    theirs = re.findall(r"^- (\w+)$", document("001"), re.MULTILINE)
    page = Page(render_spec("openvino@5", "opset-index"))
    ours = {row["Operator"]: row["Aliases"] for row in page.all_rows("Operator")}
    assert len(ours) == 145
    assert ours.keys() == {ALIASES.get(name, name) for name in theirs} - {"Reverse"}
    assert all(ours[name] == alias for alias, name in ALIASES.items())
    assert any("Reverse" in erratum for erratum in page.under("Errata"))


def test_tidl_layers(document, tidl):
    mapping = document("002").partition("Other compatible")[0]
    theirs = re.findall(r"^(\d+) (TIDL_\w+)(.*?)(?=^\d+ TIDL_|\Z)", mapping, re.M | re.S)
    assert len(theirs) == 26
    for (number, layer, rest), row in zip(theirs, tidl.rows(), strict=True):
        operators, bullet, _ = rest.replace("UpSample", "Upsample").partition("•")
        names = set(re.findall(r"[A-Z]\w+", operators)) - {"NA"}
        assert (row["No."], row["Layer"]) == (number, layer)
        assert set(re.findall(r"\w+", row["TFLite"])) == set(filter(str.isupper, names)), layer
        assert set(re.findall(r"\w+", row["ONNX"])) == {n for n in names if not n.isupper()}, layer
        assert row["Notes"] or not bullet, layer
        if "→" in row["ONNX"]:
            assert row["ONNX"].split(" → ") == re.findall(r"[A-Z]\w+", operators)[:-1]


def test_tidl_other_tables(document, tidl):
    text = document("002")
    removed, _, validated, features = tidl.tables[1:]
    others = text.partition("Other compatible")[2]
    assert {row[0] for row in removed[1:]} == set(re.findall(r"^\d (\w+)", others, re.MULTILINE))
    versions = re.findall(r"• ([\w ]+) - \D*([\d.]+)", others)
    assert [tuple(row[:2]) for row in validated[1:]] == versions
    assert features[0] == re.search(r"^Feature AM.*", text, re.MULTILINE)[0].split()
    marks = [mark == "✔" for mark in re.findall("[✔❌]", text)]
    assert ["Yes" in cell for row in features[1:] for cell in row[1:]] == marks
    [footnote] = tidl.under("Device features")
    assert features[2][0][-1] == footnote[0] == "1"
    functions = re.split(", | & ", text.rpartition(" include ")[2].strip())
    assert all(name.lower() in footnote.lower() for name in functions)


@pytest.mark.parametrize(
    "word", ["UpSample", "Logistic", "HARDSIGMOID", "SIGMOID", "two layers", "Split", "TDA4VM"]
)
def test_tidl_errata(tidl, word):
    assert any(re.search(f"Erratum:.*{word}", row["Notes"]) for row in tidl.rows())


def test_webgpu_rows(document):
    theirs = re.findall(r"^\| (\w+) \| (.+\)) \|(.*)\|$", document("003"), re.MULTILINE)
    rows = Page(render_spec(WEBGPU, "version-table")).all_rows("Versions")
    ours = sorted(list(row.values()) for row in rows)
    theirs.sort()
    assert [tuple(row[:2]) for row in ours] == [row[:2] for row in theirs]
    for (name, _, comments), (_, _, remarks) in zip(ours, theirs, strict=True):
        assert bool(comments.partition("Erratum")[0]) == bool(remarks.strip()), name
        for their_word, our_word in [
            *[("perf", "speed"), ("activation", "activation"), ("3d", "3D")],
            *[("align_corners", "align_corners"), ("GPU", "GPU"), ("warning", "warning")],
        ]:
            assert (their_word in remarks) == (our_word in comments), name
    assert {row[0] for row in ours if "Erratum" in row[2]} == {
        *("Gemm", "AveragePool", "Reshape", "Shape", "MemcpyFromHost", "MemcpyToHost")
    }


def test_cortex_a_constants(document):
    source = document("004").partition("|\n")[2].rpartition("|")[0]
    theirs = {}
    for node in ast.parse(source).body:
        if isinstance(node, ast.Assign):
            text = ast.unparse(node.value)
            for name, value in theirs.items():
                text = text.replace(name, repr(value))
            theirs[node.targets[0].id] = ast.literal_eval(text)
    assert list(theirs) == ["VERSION", "SUPPORTED_FUSED_ACTIVATION_FUNCTIONS", "OPERATORS"]
    assert {name: getattr(armnn_cortex_a, name) for name in theirs} == theirs


def test_cortex_a_errata():
    page = Page(render_spec("armnn-cortex-a@23.05", "support-table"))
    assert "SIGMOID" in page.under("Errata")[0]
    notes = {row["Operator"]: row["Notes"] for row in page.all_rows("Notes")}
    assert all("Erratum" in notes[name] for name in ("MAXIMUM", "MINIMUM", "FLOOR_DIV"))
