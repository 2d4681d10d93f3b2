from collections import Counter

import pytest

from opmatrix import SpecError, lint_specs, load_spec
from opmatrix.lint.catalogue import linting_catalogue
from opmatrix.spec import ancestry, folder
from opmatrix.spec.summary import summary_of
from support import write_spec

PARENT = """
    devices: [N1, N2]
    opsets: {ai.onnx: {through: 13, unlisted: unsupported}, tflite: {}}
    values: {GROUPS: [1]}
    shared_limits: {groups: {require: {attr.group: $GROUPS}}}
    notes: [Old., Older.]
    operators:
      ai.onnx:
        Abs: supported
        Conv: {versions: 11+, limits: [use: groups]}
      tflite: {ADD: supported}
"""


@pytest.fixture
def child(tmp_path):
    write_spec(tmp_path / "one.yaml", PARENT)
    return lambda body: write_spec(
        tmp_path / "two.yaml", f"extends: acme@1.0\n{body}", release="2.0"
    )


def test_mappings_merge_by_key_and_lists_are_replaced(child):
    body = "opsets: {ai.onnx: {through: 19}}\nnotes: [New.]\noperators: {ai.onnx: {Cos: planned}}"
    spec = load_spec(child(body))
    onnx = spec.opsets["ai.onnx"]
    assert (spec.release, spec.devices, spec.remarks.notes) == ("2.0", ("N1", "N2"), ("New.",))
    assert (onnx.through, onnx.unlisted) == (19, "unsupported")
    assert [operator.name for _, operator in spec.operators()] == ["Abs", "Conv", "Cos", "ADD"]


@pytest.mark.parametrize(
    ("entry", "status"),
    [
        ("unsupported", "unsupported"),
        ("{status: unsupported}", "unsupported"),
        ("{notes: [Mended.]}", "supported"),
    ],
)
def test_an_entry_is_replaced_whole_so_old_limits_cannot_linger(child, entry, status):
    spec = load_spec(child(f"operators: {{ai.onnx: {{Conv: {entry}}}}}"))
    conv = spec.opsets["ai.onnx"].operators["Conv"]
    assert (conv.limits, conv.versions) == ((), None)
    assert summary_of(spec, "ai.onnx", "Conv").status == status


def test_remove_deletes_at_every_level(child):
    body = "notes: remove\nopsets: {tflite: remove}\n"
    spec = load_spec(child(body + "operators: {tflite: remove, ai.onnx: {Abs: Remove}}"))
    assert (list(spec.opsets), spec.remarks.notes) == (["ai.onnx"], ())
    assert "Abs" in spec.opsets["ai.onnx"].not_listed()


def test_references_resolve_after_the_merge(child):
    [limit] = load_spec(child("values: {GROUPS: [2, 4]}")).distinct_limits()
    assert limit.condition[0].test.options == (2, 4)


@pytest.mark.parametrize(
    ("body", "file", "said"),
    [
        ("operators: {ai.onnx: {Abss: remove}}", "two.yaml", 'did you mean "Abs"?'),
        ("shared_limits: {groups: remove}", "one.yaml", 'no shared limit "groups"'),
    ],
)
def test_a_bad_removal_is_reported_in_the_file_that_it_breaks(child, body, file, said):
    [found] = lint_specs(child(body))
    assert found.file.endswith(file)
    assert said in str(found)


def test_a_chain_ends_in_the_catalogue(tmp_path):
    write_spec(tmp_path / "a.yaml", "extends: armnn-cortex-a@23.05", id="a")
    path = write_spec(tmp_path / "b.yaml", "extends: a@1.0", id="b")
    assert lint_specs(path) == []
    assert summary_of(load_spec(path), "tflite", "ADD").status == "limited"


@pytest.mark.parametrize("parents", [{"a": "a"}, {"a": "b", "b": "a"}, {"a": "b", "b": "b"}])
def test_cycles(tmp_path, parents):
    for name, parent in parents.items():
        write_spec(tmp_path / f"{name}.yaml", f"extends: {parent}@1.0", id=name)
    with pytest.raises(SpecError, match=r"yaml:6:10: error\[cycle\]"):
        load_spec(tmp_path / "a.yaml")


def write_chain(specs, length, first=PARENT):
    paths = [write_spec(specs / "backends/0.yaml", first, release="0")]
    for number in range(1, length):
        body = f"extends: acme@{number - 1}"
        paths.append(write_spec(specs / f"backends/{number}.yaml", body, release=number))
    return paths


def test_each_file_of_a_chain_is_parsed_and_merged_once(tmp_path, monkeypatch):
    calls = Counter()

    def count(module, name):
        original = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given: calls.update([name]) or original(*given))

    count(ancestry, "read_document")
    count(ancestry, "inherit")
    count(folder, "read_header")
    count(folder, "documents_in")
    write_chain(tmp_path, 20)
    assert len(linting_catalogue(tmp_path).own_backends()) == 20
    # The two listings are of backends/ and opsets/.
    assert calls == {"read_document": 20, "inherit": 20, "read_header": 20, "documents_in": 2}


@pytest.mark.parametrize("order", [list, reversed])
@pytest.mark.parametrize(
    ("first", "code"),
    [
        ("operators: {ai.onnx: {Abs: {how: magic}}}", "unknown-word"),
        ("operators: {ai.onnx: {Abs: {limits: [{text: A., txet: B.}]}}}", "unknown-key"),
        ("operators: {ai.onnx: {Abs: remove}}", "unknown-reference"),
        ("notes: [A.]\nnotes: [B.]", "duplicate-key"),
        ("notes: [", "syntax"),
        ("extends: nobody@1", "unknown-reference"),
    ],
)
def test_every_release_reports_the_error_that_it_inherits(tmp_path, order, first, code):
    catalogue = linting_catalogue(tmp_path)
    for path in order(write_chain(tmp_path, 3, first)):
        [found] = catalogue.lint([path])
        assert (found.code, found.file[-6:]) == (code, "0.yaml")


@pytest.mark.parametrize("order", [list, reversed])
def test_the_longest_chain_is_the_same_whichever_end_is_loaded_first(tmp_path, order):
    paths = write_chain(tmp_path, 102, first="")
    catalogue = linting_catalogue(tmp_path)
    refused = [path.stem for path in order(paths) if catalogue.lint([path])]
    assert refused == ["101"]


def test_text_does_not_take_the_place_of_the_file_at_its_path(tmp_path):
    first, second = write_chain(tmp_path, 2)
    catalogue = linting_catalogue(tmp_path)
    draft = catalogue.inspect_text(first.read_text().replace("N2", "N3"), "draft.yaml", first)
    assert draft.spec.devices == ("N1", "N3")
    assert catalogue.backend(second).devices == ("N1", "N2")
