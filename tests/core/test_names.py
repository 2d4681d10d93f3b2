import pytest

from opmatrix.core.datatypes import canonical_type
from opmatrix.core.words import listing, release_order, slug, suggestion
from opmatrix.formats.onnx.type_codes import ONNX_TYPE_CODES


@pytest.mark.parametrize(
    ("word", "name"),
    [
        *((word, "float32") for word in ("FP32", "f32", "tensor(float)", "Float32", "FLOAT_32")),
        ("tensor(double)", "float64"),
        ("BF16", "bfloat16"),
        ("u8", "uint8"),
        ("seq(tensor(float))", "seq(float32)"),
        ("map(string, tensor(int64))", "map(string,int64)"),
        *((word, None) for word in ("", "float33", "tensor()", "map(int8)", "seq(int8, int8)")),
        pytest.param("seq(" * 2000 + "int8" + ")" * 2000, None, id="deep"),
    ],
)
def test_data_types(word, name):
    assert canonical_type(word) == name


def test_type_codes_are_those_of_onnx():
    codes = pytest.importorskip("onnx").TensorProto.DataType.items()
    assert {number: canonical_type(name) for name, number in codes if number} == ONNX_TYPE_CODES


@pytest.mark.parametrize(
    "rising",
    [
        ["1.2", "1.9", "1.10", "2"],
        ["22.08", "22.10", "23.05"],
        ["1.15.1", "1.16.0.dev", "1.16.0rc1", "1.16.0", "1.16.1"],
        ["09.02.07", "10.00.02"],
        ["v1.9", "1.10", "v1.11"],
        ["2023-09", "2023-10", "2024-01"],
    ],
)
def test_releases_sort_naturally(rising):
    falling = rising[::-1]
    assert sorted(falling, key=release_order) == rising


@pytest.mark.parametrize("text", ["..", ".", "../x", "/etc", "a\\b", "C:", "", "é", "x" * 999])
def test_a_slug_is_one_plain_part_of_a_path(text):
    part = slug(text)
    assert 0 < len(part) <= 80
    assert not part.startswith(".")
    assert set(part) <= set("abcdefghijklmnopqrstuvwxyz0123456789._-")


def test_hints():
    assert suggestion("argmax", ["ArgMin", "ArgMax"]) == 'did you mean "ArgMax"?'
    assert suggestion("zzz", ["a", "b", "c"]) == "expected a, b or c"
    assert suggestion("zzz", map(str, range(100))) == ""
    assert [listing("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
