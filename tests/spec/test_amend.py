"""`amend`, and the warning for an entry that replaces where it may have meant to amend."""

import pytest

from opmatrix import lint_specs, load_spec
from opmatrix.diff.run import compare
from opmatrix.lint.catalogue import linting_catalogue
from support import diagnostics, write_spec

PARENT = """
    devices: [N1, N2]
    shared_limits:
      groups: {require: {attr.group: 1}}
      images: {require: {input.0.rank: 4}}
    operators:
      ai.onnx:
        Abs: supported
        Loop: unsupported
        Add:
          - {versions: 1-6, status: unsupported}
          - {versions: 7-13, types: [float32]}
          - {versions: 14+, types: [float32, int8]}
        Cos: [{devices: N1}, {devices: N2, status: planned}]
        Pow: {types: {T: [float32], T1: [int32]}, extra: {owner: Kim, tier: 1}}
        Conv:
          versions: 11+
          notes: Old.
          limits:
            - use: [groups, images]
            - {require: {attr.strides: {min: 1, max: 2}}, note: Slow beyond.}
"""
GROUPS, IMAGES = "{use: groups}", "{use: images}"
STRIDES = "{require: {attr.strides: {min: 1, max: 2}}, note: Slow beyond.}"
STATIC = "{require: {input.0.static: true}}"


@pytest.fixture
def child(tmp_path):
    write_spec(tmp_path / "one.yaml", PARENT)

    def write(operator, release="2", parent="1.0"):
        body = f"extends: acme@{parent}\noperators: {{ai.onnx: {{{operator}}}}}"
        return write_spec(tmp_path / f"{release}.yaml", body, release=release)

    return write


def conv(*limits, rest="versions: 11+, notes: Old."):
    return f"{{limits: [{', '.join(limits)}], {rest}}}"


def add(second, third):
    first = "{versions: 1-6, status: unsupported}"
    return f"[{first}, {{versions: 7-13, {second}}}, {{versions: 14+, {third}}}]"


# An amendment, and the same operator written out whole.
# fmt: off
SAME = [
    ("Conv", "{add: {notes: New.}}",
        conv(GROUPS, IMAGES, STRIDES, rest="versions: 11+, notes: [Old., New.]")),
    ("Conv", f"{{add: {{limits: [{STATIC}]}}}}", conv(GROUPS, IMAGES, STRIDES, STATIC)),
    ("Conv", "{drop: {limits: [use: groups]}}", conv(IMAGES, STRIDES)),
    ("Conv", "{drop: {limits: [require: {attr.strides: {max: 2, min: 1}}]}}", conv(GROUPS, IMAGES)),
    ("Conv", "{drop: {notes: Old.}, set: {versions: 1+}}",
        conv(GROUPS, IMAGES, STRIDES, rest="versions: 1+")),
    ("Conv", "{set: {limits: remove, how: Decomposed}}",
        "{versions: 11+, notes: Old., how: decomposed}"),
    ("Abs", f"{{add: {{limits: [{STATIC}]}}}}", f"{{limits: [{STATIC}]}}"),
    ("Loop", "{add: {notes: Soon.}}", "{status: unsupported, notes: Soon.}"),
    ("Add", f"{{add: {{limits: [{STATIC}]}}}}",
        add(f"types: [f32], limits: [{STATIC}]", f"types: [f32, i8], limits: [{STATIC}]")),
    ("Add", "[{where: {versions: 14+}, set: {types: [i8]}}, "
        "{where: {versions: 7-13}, add: {notes: A.}}]",
        add("types: [f32], notes: A.", "types: [i8]")),
    ("Cos", "{where: {devices: [N2]}, set: {status: supported}}", "[{devices: N1}, {devices: N2}]"),
    ("Pow", "{set: {types: {T: [f16]}}}", "{types: {T: [f16], T1: [int32]}}"),
]
# fmt: on


@pytest.mark.parametrize(("name", "amendment", "whole"), SAME)
def test_an_amendment_gives_what_writing_it_out_would(child, name, amendment, whole):
    paths = (child(f"{name}: {{amend: {amendment}}}"), child(f"{name}: {whole}", release="3"))
    amended, written = (load_spec(path).opsets["ai.onnx"].operators[name] for path in paths)
    assert amended.entries == written.entries
    assert lint_specs(paths[0]) == []


def test_the_authors_fields_merge_by_key(child):
    spec = load_spec(child("Pow: {amend: {set: {extra: {tier: 2}}}}"))
    assert spec.opsets["ai.onnx"].operators["Pow"].extra == {"owner": "Kim", "tier": 2}


def test_amendments_add_up_along_a_chain_and_leave_the_parent_alone(child, tmp_path):
    child(f"Conv: {{amend: {{add: {{limits: [{STATIC}]}}}}}}")
    child(f"Conv: {{amend: {{drop: {{limits: [{STATIC}, {GROUPS}]}}}}}}", release="3", parent="2")
    catalogue = linting_catalogue()
    third, second, first = (catalogue.backend(tmp_path / f"{n}.yaml") for n in ("3", "2", "one"))
    assert [len(spec.distinct_limits()) for spec in (first, second, third)] == [3, 4, 2]
    assert [change.kind for change in compare(first, second).changes] == ["limit-added"]


@pytest.mark.parametrize(
    ("operator", "said"),
    [
        ("«Cnov: {amend: {add: {notes: A.}}}", 'did you mean "Conv"?'),
        ("Conv: {amend: {drop: {limits: [«{use: image}]}}}", "no such limit to drop"),
        ("Conv: {amend: {drop: {notes: «Older.}}}", "one.yaml:"),
        ("Conv: {amend: {set: {«types: remove}}}", "inherits no `types`"),
        ("Conv: {amend: {«notes: A.}}", "notes"),
        ("Conv: {amend: {add: {«versions: 1}}}", "versions"),
        ("Conv: {amend: {add: {limits: «A.}}}", "list"),
        ("Conv: {amend: «yes}", "mapping"),
        ("Conv: {amend: {set: {how: «magic}}}", "magic"),
        ("Conv: {amend: {add: {limits: [require: {«attr.grop: 1}]}}}", '"group"?'),
        ("Conv: {amend: {add: {notes: A.}}, «versions: 1}", "under `set`"),
        ("Conv: {amend: {set: {«amend: {add: {notes: A.}}}}}", "directly under"),
        ("Abs: [{«amend: {add: {notes: A.}}}]", "`where`"),
        ("Add: {amend: {where: «{versions: 15+}, add: {notes: A.}}}", "just these versions"),
        ("Add: {amend: {where: {versions: «9-7}, add: {notes: A.}}}", "lower version first"),
    ],
)
def test_a_mistake_is_reported_once_in_its_place(child, operator, said):
    [found] = lint_specs(child(operator.replace("«", "")))
    column = len("operators: {ai.onnx: {") + operator.index("«") + 1
    assert (found.severity, found.file[-6:], found.column) == ("error", "2.yaml", column)
    assert said in f"{found.message} {found.hint}"


def test_without_extends_there_is_nothing_to_amend():
    [found] = diagnostics("operators: {ai.onnx: {Abs: {amend: {add: {notes: A.}}}}}")
    assert "`extends`" in found.hint


def test_amendments_cannot_multiply_without_bound(tmp_path):
    entries = ", ".join(f"{{versions: {number}}}" for number in range(1, 501))
    head = "opsets: {mine: {custom: true}}\noperators: {mine: {A: "
    write_spec(tmp_path / "one.yaml", f"{head}[{entries}]}}}}")
    notes = ", ".join(f"n{number}" for number in range(1000))
    body = f"extends: acme@1.0\n{head}{{amend: {{add: {{notes: [{notes}]}}}}}}}}}}"
    [found] = lint_specs(write_spec(tmp_path / "two.yaml", body, release="2"))
    assert found.code == "too-large"


@pytest.mark.parametrize(
    ("operator", "lost"),
    [
        ("Conv: {notes: Mended.}", "`limits` and `versions`"),
        (f"Conv: {{limits: [{GROUPS}]}}", "`versions`"),
        ("Add: [{versions: 7+}]", "`types`"),
        ("Cos: {summary: A cosine.}", "`devices`"),
        ("Loop: {notes: Soon.}", "`status`"),
    ],
)
def test_a_replacement_that_loses_something_is_a_warning(child, operator, lost):
    [found] = lint_specs(child(operator))
    assert (found.severity, found.code, found.file[-6:]) == (
        "warning",
        "lost-inheritance",
        "2.yaml",
    )
    assert found.message.endswith(f"loses its {lost}")
    # It is said where it can be mended, and not again in each later release.
    assert lint_specs(child("Sin: supported", release="3", parent="2")) == []


@pytest.mark.parametrize(
    "operator",
    [
        "Conv: supported",
        "Conv: {status: unsupported, notes: Withdrawn.}",
        "Conv: {versions: 11+, limits: []}",
        "Conv: {suppress: {lost-inheritance: Every limit was lifted.}}",
        "Abs: {notes: Faster.}",
        "Loop: {versions: 13+}",
    ],
)
def test_a_replacement_that_says_what_it_means_is_not(child, operator):
    assert lint_specs(child(operator)) == []
