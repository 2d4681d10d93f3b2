"""The built-in specs against the vendors' tables, which are read here without the importer."""

import json
import re
from collections import Counter

import pytest
import yaml

from opmatrix import render_spec
from support import ROOT

ONNX = "ai.onnx"
RUN = 8
PROSE_KEYS = {"description", "text", "note", "notes", "errata", "suppress", "footnote", "called"}
SPECS = sorted((ROOT / "specs" / "backends").glob("*.yaml"))
TYPE_NAMES = {
    "float": "float32",
    "double": "float64",
    "fp32": "float32",
    "fp16": "float16",
    "bf16": "bfloat16",
    "fp8": "float8e4m3fn",
    "inf64": "int64",
}


@pytest.fixture
def table(shared):
    """A file's rows after the header that starts with `first`, optionally in one section."""

    def rows(name, first, section=""):
        text = (shared / "vendor-tables" / name).read_text("utf-8")
        if section:
            text = text.split(f"## Operators implemented by {section}")[1].split("\n## ")[0]
        lines = [line for line in text.splitlines() if line.startswith("|")]
        cells = [[cell.strip() for cell in line[1:].split("|")] + [""] * 3 for line in lines]
        return cells[[row[0] for row in cells].index(first) + 2 :]

    return rows


def operators(spec):
    sets = json.loads(render_spec(spec, "json"))["operators"]
    return {(opset, name): found for opset in sets for name, found in sets[opset].items()}


def statuses(ours):
    return {key: found["status"] for key, found in ours.items() if found["entries"]}


def status(remark):
    return "limited" if remark else "supported"


def ranges(text):
    return set(re.findall(r"\d+(?:-\d+|\+)?", text))


def type_names(words):
    return {TYPE_NAMES.get(word.lower(), word.lower()) for word in words}


def only_types(found):
    """The one list of types that an operator has, under however many variables."""
    (entry,) = found["entries"]
    (types,) = {frozenset(types) for types in entry["types"].values()}
    return types


def test_tensorrt(table):
    rows, ours = table("onnx-tensorrt.md", "Operator"), operators("tensorrt@10.0")
    assert Counter(row[1] for row in rows) == {"Y": 150, "N": 46}
    # That a seed is ignored is a note, not a limit.
    assert statuses(ours) == {
        (ONNX, name): status(remark and "seed" not in remark) if mark == "Y" else "unsupported"
        for name, mark, _, remark, *_ in rows
    }
    for name, mark, types, *_ in rows:
        if mark == "Y":
            assert only_types(ours[ONNX, name]) == type_names(re.findall(r"\w+", types)), name


def test_onnx_mlir(table):
    rows, ours = table("onnx-mlir-cpu.md", "Op"), operators("onnx-mlir-cpu@2026-07")
    assert Counter(row[1] == "none" for row in rows) == {False: 152, True: 58}
    assert statuses(ours) == {
        (ONNX, name.strip("*")): "unsupported" if opsets == "none" else status(limits)
        for name, opsets, limits, *_ in rows
    }
    for name, opsets, *_ in rows:
        if opsets != "none":
            assert ours[ONNX, name.strip("*")]["versions"] == opsets.replace(" - *", "+"), name


def test_esp_dl(table):
    rows = {row[0].split("[")[0]: row[1:] for row in table("esp-dl.md", "Operator")}
    ours = operators("esp-dl@2026-07")
    notes_only = {"ConvTranspose", "LayerNormalization", "RMSNormalization"}
    assert len(rows) == 64
    assert statuses(ours) == {
        (ONNX, name): status(row[3] and name not in notes_only) for name, row in rows.items()
    }
    for name, row in rows.items():
        marks = zip(("int8", "int16", "float32"), row[:3], strict=True)
        assert only_types(ours[ONNX, name]) == {t for t, mark in marks if mark == "&#10004;"}, name


def test_ort_coreml(table):
    rows = table("ort-coreml-mlprogram.md", "Operator")
    notes_only = {"ai.onnx:Reciprocal", "com.microsoft:QuickGelu", "com.microsoft:FusedConv"}
    assert len(rows) == 59
    assert statuses(operators("ort-coreml@1.29.0.dev")) == {
        tuple(name.replace("Argmax", "ArgMax").split(":")): status(note and name not in notes_only)
        for name, note, *_ in rows
    }


@pytest.mark.parametrize(
    ("spec", "file", "count", "column"),
    [("ort-webnn", "ort-webnn.md", 111, 3), ("ort-webgpu", "ort-webgpu-2026.md", 106, 2)],
)
def test_ort_web(table, spec, file, count, column):
    rows, ours = table(file, "Operator"), operators(f"{spec}@1.29.0.dev")
    theirs = {
        (domain, row[0]): (versions, row[column])
        for row in rows
        for domain, versions in re.findall(r"([\w.]+)\((.*?)\)", row[1])
    }
    assert len(rows) == count
    # Needing no kernel is a note, not a limit.
    assert statuses(ours) == {
        key: status(remark and "kernel" not in re.findall(r"\w+", remark))
        for key, (_, remark) in theirs.items()
    }
    for key, (versions, _) in theirs.items():
        assert ranges(ours[key]["versions"]) == ranges(versions), key


def kernels(rows):
    """The types of each kernel, by operator and version range."""
    found, domain, name = {}, "", ""
    for first, _, versions, types, *_ in rows:
        if "Domain" in first:
            domain = first.split()[-1].strip("*")
        elif versions:
            name = first or name
            span = versions.strip("[]").replace(", ", "-")
            kernel = found.setdefault((domain, name), {}).setdefault(span, {})
            for variable, listed in re.findall(r"\*\*(\w+)\*\* = ([^<]*)", types):
                plain = re.sub(r"tensor\((\w+)\)", lambda m: type_names([m[1]]).pop(), listed)
                kernel.setdefault(variable, set()).update(plain.split(", "))
    return found


@pytest.mark.parametrize(
    ("spec", "section", "count"), [("ort-cuda", "CUDA", 230), ("ort-directml", "Dml", 205)]
)
def test_ort_kernels(table, spec, section, count):
    theirs = kernels(table("ort-OperatorKernels.md", "Op Name", section))
    ours = operators(f"{spec}@1.29.0.dev")
    assert len(theirs) == count
    assert statuses(ours) == dict.fromkeys(theirs, "supported")
    for key, expected in theirs.items():
        assert expected == {
            span: {variable: set(types) for variable, types in entry["types"].items()}
            for entry in ours[key]["entries"]
            for span in ranges(entry["versions"])
        }, key


def test_the_catalogue_holds_eighteen_backends(cli):
    assert len({backend["id"] for backend in cli.json("list")["backends"]}) >= 18


def test_every_backend_has_a_source_and_a_date(cli):
    backends = cli.json("list")["backends"]
    assert len(backends) == len(SPECS)
    assert [b["id"] for b in backends if not (b["source"] and b["date"])] == []


def test_three_quarters_of_the_limits_are_structured(cli):
    listed = cli.json("list")
    assert listed["structured_limits"] / listed["limits"] >= 0.75


def prose(value, is_prose=False):
    if isinstance(value, dict):
        for key, item in value.items():
            yield from prose(item, is_prose or key in PROSE_KEYS or key == "features")
    elif isinstance(value, list):
        for item in value:
            yield from prose(item, is_prose)
    elif is_prose and isinstance(value, str):
        yield value


def runs(text):
    words = re.findall(r"\w+", re.sub(r"https?://\S+", " ", text).lower())
    return {" ".join(words[start : start + RUN]) for start in range(len(words) - RUN + 1)}


@pytest.fixture(scope="module")
def vendors_runs(shared):
    paths = [*shared.glob("vendor-tables/*"), *shared.glob("reference/*")]
    found = {run for p in paths if p.name != "README.md" for run in runs(p.read_text("utf-8"))}
    assert found
    return found


@pytest.mark.parametrize("path", SPECS, ids=lambda path: path.stem)
def test_no_spec_copies_a_vendors_words(path, vendors_runs):
    texts = prose(yaml.safe_load(path.read_text("utf-8")))
    assert {run for text in texts for run in runs(text)} & vendors_runs == set()
