"""A file that cannot be checked gets an error that names the cause."""

import contextlib
import importlib.util
import random

import pytest
from flatbuffers import flexbuffers

from models import check, function, ones, onnx_model, tflite_model, write
from opmatrix.core.errors import OpmatrixError
from opmatrix.formats.read import read_model
from support import backend

NET = """<net version="11"><layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="2" element_type="f32"/>
<output><port id="0" precision="FP32"><dim>2</dim></port></output></layer>
<layer id="1" name="r" type="ReLU" version="opset1"><input><port id="0"/></input>
<output><port id="1" precision="FP32"><dim>2</dim></port></output></layer></layers>
<edges><edge from-layer="0" from-port="0" to-layer="1" to-port="0"/></edges></net>"""


def sound(suffix):
    if suffix == "xml":
        return NET.encode()
    if suffix == "tflite":
        tensors = [{"shape": [2]}, {"shape": [2], "data": [1, 2]}, {"shape": [2]}, {"shape": [2]}]
        custom = ("Op", [2], [3], bytes(flexbuffers.Dumps({"a": [1, 2]})))
        return tflite_model((tensors, [("ADD", [0, 1], [2], ("AddOptions", {})), custom]))
    body = "s = Shape(x) a = Reshape(x, s) c = CastLike(a, w) y = Conv<strides=[1]>(c, w)"
    model = onnx_model("float[N,1,600] x", body, stored={"w": ones(1, 1, 600)})
    del model.opset_import[1:]
    return model.SerializeToString()


@pytest.mark.parametrize("suffix", ["onnx", "tflite", "xml"])
def test_truncated_at_any_length(tmp_path, suffix):
    data, path = sound(suffix), tmp_path / f"m.{suffix}"
    read_model(write(path, data))
    # A flatbuffer may end in padding, which is no loss.
    end = len(data.rstrip(b"\0"))
    for length in {*range(1, min(end, 700)), *range(end - 40, end)}:
        with pytest.raises(OpmatrixError, match="truncated"):
            read_model(write(path, data[:length]))


@pytest.mark.parametrize("suffix", ["onnx", "tflite", "xml"])
def test_damage_gives_a_verdict_or_an_error(tmp_path, suffix):
    spec = backend("""
        opsets: {ai.onnx: {functions: expand}, tflite: {}, openvino: {}}
        limits: [{require: {input.*.static: true, input.*.value: {min: 0}}}]
        operators: {ai.onnx: {Conv: {limits: [{require: {attr.pads: 0, attr.strides: 1}}]}}}
    """)
    chance, whole = random.Random(0), sound(suffix)
    if suffix == "onnx":
        calls = function("F (a) => (b)", "b = Softmax<axis=0>(a)")
        body = "s = Shape(x) a = Reshape(x, s) f = local.F(a) c = CastLike(f, w) y = Conv(c, w)"
        whole = onnx_model("float[N,1,2] x", body, 17, {"w": ones(1, 1, 2)}, calls)
        whole = whole.SerializeToString()
    for _ in range(400):
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.choice([0, 1, 255, chance.randrange(256)])
        with contextlib.suppress(OpmatrixError):
            check(read_model(write(tmp_path / f"m.{suffix}", bytes(data))), spec).as_json()


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("m.onnx", b"", "is empty"),
        ("m.tflite", b"version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "git lfs pull"),
        ("m.onnx", b"PK\x03\x04rest", "zip archive"),
        ("m.onnx", b"\n<!DOCTYPE html><html></html>", "web page"),
        ("m.onnx", b'{"a": 1}', "JSON"),
        ("m.onnx", b"Entry not found", "not a valid ONNX model"),
        ("m.tflite", b"Entry not found", "TFL3"),
        ("m.bin", bytes(64), "opmatrix reads ONNX"),
        ("m.xml", b"<project/>", "no <net>"),
        ("m.xml", NET.replace('"11"', '"7"').encode(), "IR version 7"),
        ("m.xml", NET.replace('to-layer="1"', 'to-layer="9"').encode(), "leads nowhere"),
        ("m.onnx", onnx_model("", "a = Neg(y) y = Neg(a)").SerializeToString(), "cycle"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_wrong_kind(tmp_path, name, data, cause):
    with pytest.raises(OpmatrixError, match=cause) as caught:
        read_model(write(tmp_path / name, data))
    assert name in str(caught.value)


@pytest.mark.parametrize("name", ["missing.onnx", "."])
def test_unreadable(tmp_path, name):
    with pytest.raises(OpmatrixError, match="cannot read"):
        read_model(tmp_path / name)


@pytest.mark.parametrize("is_external", [False, True])
def test_xml_entities_are_not_expanded(tmp_path, is_external):
    other = write(tmp_path / "other.txt", b"expanded")
    entity = f'SYSTEM "{other.as_uri()}"' if is_external else '"expanded"'
    text = f"<!DOCTYPE net [<!ENTITY e {entity}>]>" + NET.replace("<dim>2", "<dim>&e;")
    with pytest.raises(OpmatrixError, match="XML entities"):
        read_model(write(tmp_path / "m.xml", text.encode()))


def test_content_counts_for_more_than_the_suffix(tmp_path):
    assert read_model(write(tmp_path / "m.onnx", sound("tflite"))).framework == "tflite"
    assert read_model(write(tmp_path / "m.tflite", sound("onnx"))).framework == "onnx"


@pytest.mark.parametrize(
    ("suffix", "package"), [("onnx", "onnx"), ("tflite", "tflite"), ("xml", "defusedxml")]
)
def test_a_missing_extra_gives_the_install_command(tmp_path, monkeypatch, suffix, package):
    path, find = write(tmp_path / f"m.{suffix}", sound(suffix)), importlib.util.find_spec
    monkeypatch.setattr(importlib.util, "find_spec", lambda n: None if n == package else find(n))
    with pytest.raises(OpmatrixError, match=r"pip install 'opmatrix\[models\]"):
        read_model(path)
