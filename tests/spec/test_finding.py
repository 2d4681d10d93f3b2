"""What a SPEC argument stands for."""

import pytest

from opmatrix import OpmatrixError, SpecError
from opmatrix.lint.catalogue import linting_catalogue
from support import write_spec

OWN_SET = """\
format: 1
kind: opset
id: com.acme
name: Acme
release: 1
newest: 2
operators:
  Scale: [{version: 1, attributes: {factor: {type: float}}}]
  Shift: [{version: 2}]
"""


def test_an_id_alone_is_the_newest_release(tmp_path):
    for release in ("1.9", "1.10", "1.2"):
        write_spec(tmp_path / f"backends/{release}.yaml", release=release)
    catalogue = linting_catalogue(tmp_path)
    assert catalogue.load("acme").release == "1.10"
    assert catalogue.load("acme@1.9").release == "1.9"


def test_own_specs_shadow_the_catalogue(tmp_path):
    write_spec(tmp_path / "backends/mine.yaml", id="ti-tidl")
    assert linting_catalogue(tmp_path).load("ti-tidl").name == "Acme"


def test_a_broken_release_does_not_give_way_to_an_older_one(tmp_path):
    write_spec(tmp_path / "backends/one.yaml")
    (tmp_path / "backends/two.yaml").write_text("id: acme\nname: [\nrelease: 2")
    with pytest.raises(SpecError, match=r"two\.yaml"):
        linting_catalogue(tmp_path).load("acme")


def test_two_files_for_one_release_are_an_error(tmp_path):
    for name in ("a", "b", ".hidden"):
        write_spec(tmp_path / f"backends/{name}.yaml")
    [found] = linting_catalogue(tmp_path).lint_own()
    assert (found.code, found.line) == ("duplicate", 3)
    assert "a.yaml" in found.message


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("ti-tidll", 'did you mean "ti-tidl"'),
        ("ti-tidl@1", "09.02.07"),
        ("openvino@17", "1 to 16"),
        ("tflite@1", '"tflite" alone'),
        ("absent.yaml", "cannot read absent.yaml"),
    ],
)
def test_a_wrong_name_gets_a_hint(name, said):
    with pytest.raises(OpmatrixError, match=said):
        linting_catalogue().load(name)


def test_a_project_can_define_an_operator_set(tmp_path):
    body = "operators: {com.acme: {Scale: {limits: [require: {attr.factr: 1}]}, Shif: planned}}"
    write_spec(tmp_path / "backends/acme.yaml", body)
    (tmp_path / "opsets").mkdir()
    (tmp_path / "opsets/acme.yaml").write_text(OWN_SET)
    catalogue = linting_catalogue(tmp_path)
    hints = [found.hint for found in catalogue.lint_own()]
    assert hints == ['did you mean "factor"?', 'did you mean "Shift"?']
    assert catalogue.load("com.acme@1").operator_set.members(1) == ["Scale"]
