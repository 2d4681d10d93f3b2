"""Fuzz targets for the readers that we wrote. Each may refuse its input, but only in our own way.

Run one with atheris:  python tests/fuzz/fuzz_targets.py TARGET -max_total_time=60
"""

import atexit
import io
import shutil
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import opmatrix
from opmatrix.core.errors import OpmatrixError

SPEC = b"""format: 1
kind: backend
id: a
name: A
release: 1
devices: [N1]
values: {V: [1, 2]}
derived: {d: {product: [attr.group, 2]}}
shared_limits: {s: {when: {attr.strides: {some: $V}}, require: {derived.d: {max: 4}}}}
operators:
  ai.onnx:
    Conv: {versions: 1-13, types: [f32], limits: [{use: s, devices: N1}, {text: "a `b`"}]}
    ConvTranspose: {limits: [{limits_of: Conv}, {forbid: {input.X.shape.-1: 1}}]}
"""
SHEET = "xl/worksheets/sheet1.xml"
OPENVINO = b"""<net name="n" version="11"><layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="1,?" element_type="f32"/>
<output><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="1" name="s" type="SoftMax" version="opset8"><data axis="1"/><input><port id="0"/></input>
<output><port id="1" precision="FP32"><dim>1</dim><dim>-1</dim></port></output></layer>
</layers><edges><edge from-layer="0" from-port="0" to-layer="1" to-port="0"/></edges></net>"""


@cache
def scratch():
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder)
    return Path(folder)


def as_file(data, name):
    path = scratch() / name
    path.write_bytes(data)
    return path


def ranges(data):
    from opmatrix.core.versions import parse_versions

    try:
        versions = parse_versions(data.decode(errors="replace"))
    except ValueError:
        return
    assert parse_versions(str(versions)) == versions


def subjects(data):
    from opmatrix.limits.subject import SubjectError, parse_subject

    try:
        subject = parse_subject(data.decode(errors="replace"))
    except SubjectError:
        return
    assert parse_subject(str(subject)) == subject


def regions(data):
    from opmatrix.project.regions import refresh_regions
    from opmatrix.render.style import Style

    def refreshed(content, markup):
        return refresh_regions(content, "page", Style(markup), lambda region, style: "| a |\n")

    for markup in ("markdown", "rst"):
        with suppress(OpmatrixError):
            if once := refreshed(data, markup):
                assert refreshed(once, markup) == once


def specs(data):
    from opmatrix.lint.catalogue import linting_catalogue
    from opmatrix.render.renderer import Renderer
    from opmatrix.spec.catalogue import require_valid

    with suppress(OpmatrixError):
        loaded = linting_catalogue().inspect_text(data.decode(errors="replace"), "a.yaml")
        Renderer().render(require_valid(loaded), "json")


def tables(data):
    suffix = ("md", "csv", "html", "txt", "rst")[len(data) % 5]
    with suppress(OpmatrixError):
        path = as_file(data, f"table.{suffix}")
        opmatrix.import_table(path, opset="ai.onnx", id="a", release="1", blank="supported")


def workbooks(data):
    """The data is the first sheet, since damage to the archive would never reach our code."""
    path = scratch() / "table.xlsx"
    with ZipFile(path, "w") as archive:
        for name, content in {**workbook_parts(), SHEET: data}.items():
            archive.writestr(name, content)
    with suppress(OpmatrixError):
        opmatrix.import_table(path, opset="ai.onnx", id="a", release="1", blank="supported")


@cache
def workbook_parts():
    from openpyxl import Workbook

    book, saved = Workbook(), io.BytesIO()
    for row in (["Op", "Supported", "Opset"], ["Abs", True, 13], ["Add", None, "7+"]):
        book.active.append(row)
    book.active.merge_cells("B2:B3")
    book.save(saved)
    with ZipFile(saved) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def journals(data):
    from opmatrix.measure.journal import open_journal

    with open_journal(as_file(data, "journal")) as journal:
        assert len(journal.outcomes) <= data.count(b"\n") + 1


def weights(data):
    """Leaving the weights out must not change what else protobuf reads."""
    from google.protobuf.message import DecodeError
    from onnx import ModelProto

    from opmatrix.formats.errors import BadModelError
    from opmatrix.formats.onnx import wire as onnx_wire

    small, onnx_wire.SMALL_BYTES = onnx_wire.SMALL_BYTES, 8
    try:
        stripped = onnx_wire.without_weights(io.BytesIO(data))
        whole = ModelProto.FromString(data)
    except (BadModelError, DecodeError):
        return
    finally:
        onnx_wire.SMALL_BYTES = small
    seen = [
        [(tensor.name, tensor.data_type, list(tensor.dims)) for tensor in model.graph.initializer]
        + [(node.op_type, list(node.input)) for node in model.graph.node]
        for model in (whole, ModelProto.FromString(stripped))
    ]
    assert seen[0] == seen[1]


def models(data):
    with suppress(OpmatrixError):
        opmatrix.check_model(as_file(data, "model"), *backends())


@cache
def backends():
    return [opmatrix.load_spec(name) for name in ("ti-tidl", "openvino-nvidia")]


def onnx_seed():
    import numpy
    from onnx import numpy_helper, parser

    model = parser.parse_model(
        '<ir_version: 8, opset_import: ["": 13]> g (float[1,1,4,4] x) => (y)'
        "{ c = Conv<strides=[2,2]>(x, w) y = Softmax(c) }"
    )
    model.graph.initializer.append(numpy_helper.from_array(numpy.ones((1, 1, 3, 3), "f"), "w"))
    return model.SerializeToString()


def tflite_seed():
    from opmatrix.formats.tflite.probes.writer import Operand, Operation, write

    inputs = [Operand("int8", (1, 4)), Operand("int32", (1,), [1])]
    return write(Operation("ARG_MAX", inputs, [Operand("int32", (1,))], {"output_type": "int32"}))


def seeds(name):
    markdown = b"# Ops\n| Op | Supported | Opset |\n|-|-|-|\n| Abs* | Y | 6-13 |\n\n\\* 4D\n"
    html = b"<table><tr><th>Op<th>CPU<th>GPU<tr><td rowspan=2>Add<td>Y<td>N<tr><td>Y</table>"
    csv = b'Op;Types;Note\nAdd;"fp32, int8";x\n'
    rst = b"==== ===\nOp   CPU\n==== ===\nAbs  Y [1]_\n==== ===\n\n.. [1] stride <= 2\n"
    pages = (markdown, html, csv, rst)
    return {
        "ranges": lambda: [b"7-12, 13, 14+"],
        "subjects": lambda: [b"input.@data.shape.from_1.static", b"attr.pads.-1"],
        "regions": lambda: [
            b"a\r\n<!-- opmatrix:begin a b -->\r\n```\r\n```\r\n<!-- opmatrix:end -->"
        ],
        "specs": lambda: [SPEC],
        "tables": lambda: [text + b"\n" * n for text in pages for n in range(5)],
        "workbooks": lambda: [workbook_parts()[SHEET]],
        "journals": lambda: [b"0" * 24 + b' ["rejected", "a \\"b\\" \\u00e9"]\n'],
        "weights": lambda: [onnx_seed()],
        "models": lambda: [onnx_seed(), tflite_seed(), OPENVINO],
    }[name]()


TARGETS = {
    target.__name__: target
    for target in (ranges, subjects, regions, specs, tables, workbooks, journals, weights, models)
}

if __name__ == "__main__":
    import atheris

    name = sys.argv.pop(1)
    corpus = scratch() / "corpus"
    corpus.mkdir()
    with atheris.instrument_imports(include=["opmatrix"]):
        for number, seed in enumerate(seeds(name)):
            (corpus / str(number)).write_bytes(seed)
            TARGETS[name](seed)
    atheris.Setup([*sys.argv, str(corpus)], TARGETS[name])
    atheris.Fuzz()
