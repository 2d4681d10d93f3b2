"""What a spec says of an operator, at a version, on a device."""

import pytest

from opmatrix import load_backend
from opmatrix.spec.lookup import lookup_of
from support import ROOT, backend


def lookup(entries, head=""):
    return lookup_of(backend(f"{head}\noperators: {{ai.onnx: {{{entries}}}}}"))


def ask(entries, head="", operator="Abs", opset=17, device=None):
    return lookup(entries, head).answer("ai.onnx", operator, opset, device)


def texts(limits):
    return [limit.text for limit in limits]


@pytest.mark.parametrize(
    ("head", "entries", "status", "basis"),
    [
        ("", "Abs: supported", "supported", "listed"),
        ("", "Abs: planned", "planned", "listed"),
        ("", "Abs: unsupported", "unsupported", "listed"),
        ("", "Cos: supported", "unknown", "unlisted"),
        ("unlisted: unsupported", "Cos: supported", "unsupported", "unlisted"),
        ("", "Abs: {versions: 6-16}", "unknown", "unlisted"),
        ("through: 17", "Abs: supported", "supported", "listed"),
        ("through: 16", "Abs: supported", "unknown", "uncovered"),
        ("through: 16\nunlisted: unsupported", "Cos: supported", "unknown", "uncovered"),
        ("opsets: {ai.onnx: {accepts: 7-16}}", "Abs: supported", "unsupported", "refused"),
    ],
)
def test_a_status_comes_with_its_basis(head, entries, status, basis):
    answer = ask(entries, head)
    assert (answer.status, answer.basis) == (status, basis)


@pytest.mark.parametrize("unlisted", ["unknown", "unsupported"])
def test_a_set_that_is_not_spoken_of(unlisted):
    answer = lookup("Abs: supported", f"unlisted: {unlisted}").answer("tflite", "ADD", 1, None)
    assert (answer.status, answer.basis) == (unlisted, "unspoken")


def test_an_uncovered_opset_keeps_the_last_covered_answer():
    last = ask("Abs: unsupported", "through: 14").last_covered
    assert (last.version, last.status) == (14, "unsupported")


def test_an_alias_gets_the_registered_operators_answer():
    found = lookup_of(backend("operators: {openvino: {Softmax: supported}}"))
    answer = found.answer("openvino", "SoftMax", 8, None)
    assert (answer.operator, answer.status) == ("Softmax", "supported")


def test_each_version_and_device_gets_its_own_entry():
    found = lookup(
        "Abs: [{versions: 6-12, devices: [A]}, {versions: 13+, devices: [B], status: planned}]",
        "devices: [A, B, C]",
    )
    statuses = {
        device: [found.answer("ai.onnx", "Abs", opset, device).status for opset in (12, 13)]
        for device in "ABC"
    }
    assert statuses == {
        "A": ["supported", "unknown"],
        "B": ["unknown", "planned"],
        "C": ["unknown", "unknown"],
    }


def test_a_kernel_matches_the_operators_version_and_not_the_opset():
    # Add has the versions 7, 13 and 14.
    found = lookup("Add: {versions: 7+}", "matching: kernel")
    running = [n for n in range(1, 20) if found.answer("ai.onnx", "Add", n, None).runs]
    assert running == [7, 8, 9, 10, 11, 12]


def test_a_limit_applies_within_its_versions_devices_and_exceptions():
    general = "[{text: all}, {text: spared, except: [Abs]}, {text: b, devices: [B]}]"
    own = "[{text: old, versions: 6-12}, {text: new, versions: 13+}, {text: a, devices: [A]}]"
    found = lookup(f"Abs: {{limits: {own}}}", f"devices: [A, B]\nlimits: {general}")
    assert texts(found.answer("ai.onnx", "Abs", 12, "A").limits) == ["all", "old", "a"]
    assert texts(found.answer("ai.onnx", "Abs", 13, "B").limits) == ["all", "b", "new"]


def test_under_kernel_matching_a_limit_speaks_of_the_operators_version():
    # Opset 17 holds version 13 of Abs.
    own = "[{text: kernel, versions: 13}, {text: later, versions: 14+}]"
    head = "matching: kernel\nsuppress: {unknown-version: Abs has no version 14.}"
    assert texts(ask(f"Abs: {{limits: {own}}}", head).limits) == ["kernel"]


def test_the_opsets_are_cut_wherever_a_general_or_a_patterns_limit_starts():
    nodes = "[{operator: Abs, limits: [{text: b, versions: 18+}]}, Cos]"
    head = f"limits: [{{text: a, versions: 16+}}]\npatterns: {{p: {{nodes: {nodes}}}}}"
    ranges = lookup("Abs: supported, Cos: supported", head).opset_ranges("ai.onnx", "Abs")
    assert [opsets.first for opsets in ranges] == [1, 6, 13, 16, 18]


def test_devices_that_nothing_tells_apart_share_their_answers():
    found = lookup("Abs: {limits: [{text: a, devices: [B]}]}", "devices: [A, B, C]")
    assert found.device_groups("ai.onnx", "Abs") == [("A", "C"), ("B",)]
    assert found.answer("ai.onnx", "Abs", 13, "C") is found.answer("ai.onnx", "Abs", 13, "A")


def test_types_are_given_under_the_operators_own_variables():
    assert ask("Cast: {types: [int8]}", operator="Cast").types == {"T1": ("int8",)}


@pytest.mark.parametrize(
    ("name", "basis"), [("float32", "listed"), ("float16", "cast"), ("float64", None)]
)
def test_a_type_runs_by_a_kernel_or_a_cast(name, basis):
    head = "computes_as: {float16: float32, float64: int8}"
    assert ask("Abs: {types: [float32]}", head).type_basis("T", name) == basis


def functions(mode):
    return f"unlisted: unsupported\nopsets: {{ai.onnx: {{functions: {mode}}}}}"


@pytest.mark.parametrize(
    ("mode", "entries", "status", "basis"),
    [
        ("keep", "", "unsupported", "unlisted"),
        ("expand", "", "supported", "function"),
        ("expand", "HardSwish: unsupported", "unsupported", "listed"),
        ("expand", "HardSwish: {versions: 22+}", "supported", "function"),
    ],
)
def test_a_function_without_an_entry_runs_by_its_body(mode, entries, status, basis):
    answer = ask(entries, functions(mode), "HardSwish")
    assert (answer.status, answer.basis) == (status, basis)
    assert (answer.body is not None) == (basis == "function")


def test_no_body_runs_an_operator_that_needs_a_pattern():
    assert ask("HardSwish: {how: fused}", functions("expand"), "HardSwish").body is None


def test_a_body_is_tried_before_a_cast():
    head = functions("expand") + "\ncomputes_as: {float16: float32}"
    answer = ask("HardSwish: {types: [float32]}", head, "HardSwish")
    assert answer.type_basis("T", "float16") == "function"


def test_an_unchanged_body_ends_when_one_of_its_operators_changes():
    # The body of opset 17 holds Constant and Cast, which get new versions in opset 19.
    found = lookup("", functions("expand-unchanged"))
    before, after = (found.answer("ai.onnx", "HannWindow", opset, None) for opset in (18, 19))
    assert (before.basis, after.status) == ("function", "unsupported")
    assert after.outdated_body.written_for == 17
    assert 19 in [opsets.first for opsets in found.opset_ranges("ai.onnx", "HannWindow")]


@pytest.mark.parametrize(
    ("entries", "folds", "is_exempt"),
    [("", True, True), ("", False, True), ("Constant: planned", True, True),
     ("Constant: planned", False, False)],
)  # fmt: skip
def test_a_declaration_is_exempt_unless_the_backend_must_hold_it(entries, folds, is_exempt):
    head = f"folds_constants: {str(folds).lower()}"
    assert ask(entries, head, "Constant").is_exempt == is_exempt


def in_pattern(entry, waives="[]", head="", device=None):
    nodes = f"[{{operator: Abs, waives: {waives}, limits: [text: inside]}}, Cos]"
    head += f"\nlimits: [text: general]\npatterns: {{p: {{nodes: {nodes}}}}}"
    [answer] = ask(f"Abs: {entry}, Cos: supported", head, device=device).in_patterns.values()
    return answer


@pytest.mark.parametrize(
    ("waives", "types", "limits"),
    [
        ("[]", {"T": ("int8",)}, ["general", "own", "inside"]),
        ("[status]", {"T": ("int8",)}, ["general", "own", "inside"]),
        ("[types]", {}, ["general", "own", "inside"]),
        ("[limits]", {"T": ("int8",)}, ["inside"]),
    ],
)
def test_a_node_in_a_pattern_keeps_all_that_is_not_waived(waives, types, limits):
    answer = in_pattern("{types: [int8], limits: [text: own]}", waives)
    assert (answer.types, texts(answer.limits)) == (types, limits)


def test_a_node_in_a_pattern_keeps_its_status_on_each_device():
    entry = "[{devices: [A], how: fused}, {devices: [B], status: unsupported}]"
    head = "devices: [A, B]"
    assert in_pattern(entry, "[]", head, "A").runs
    assert not in_pattern(entry, "[types, limits]", head, "B").runs
    assert in_pattern(entry, "[status]", head, "B").basis == "pattern"


@pytest.mark.parametrize(
    ("head", "status"),
    [("through: 16", "unknown"), ("opsets: {ai.onnx: {accepts: 7-16}}", "unsupported")],
)
def test_no_waiver_reaches_an_opset_that_is_not_covered_or_not_loaded(head, status):
    assert in_pattern("supported", "[status]", head).status == status


def test_a_fused_operator_does_not_run_alone():
    assert not ask("Abs: {how: fused}").runs


def test_an_answer_says_which_of_its_statements_were_measured():
    found = lookup_of(load_backend(ROOT / "tests/frozen/written/measured.yaml"))

    def standings(operator, opset):
        return found.standings(found.answer("ai.onnx", operator, opset, None))

    assert standings("LRN", 13) == ("measured", ("measured",) * 3)
    assert [standings("Relu", n).entry for n in (12, 13, 14)] == [
        "measured",
        "stated",
        "contradicted",
    ]


def test_without_evidence_all_is_the_vendors_word():
    found = lookup("Abs: {limits: [text: a]}")
    assert found.standings(found.answer("ai.onnx", "Abs", 13, None)) == ("stated", ("stated",))


def test_only_the_statements_that_reach_an_operator_tell_its_devices_apart():
    nodes = "[{operator: Sin, limits: [{text: a, devices: [C]}]}, Cos]"
    head = "devices: [A, B, C, D]\nlimits: [{text: b, devices: [D]}]"
    head += f"\npatterns: {{p: {{nodes: {nodes}}}}}"
    found = lookup("Abs: {devices: [B]}, Sin: supported, Cos: supported", head)
    assert found.device_groups("ai.onnx", "Abs") == [("A", "C"), ("B",), ("D",)]
    assert found.device_groups("ai.onnx", "Sin") == [("A", "B"), ("C",), ("D",)]
    assert found.device_groups("ai.onnx", "Cos") == [("A", "B", "C"), ("D",)]
    assert found.device_groups("ai.onnx", "Tan") == [("A", "B", "C"), ("D",)]


def test_without_a_version_the_newest_entry_of_a_custom_operator_answers():
    entries = "Foo: [{versions: 1-2, status: unsupported}, {versions: 3+}]"
    spec = backend(f"opsets: {{com.x: {{custom: true}}}}\noperators: {{com.x: {{{entries}}}}}")
    answer = lookup_of(spec).answer("com.x", "Foo", None, None)
    assert (answer.version, answer.status) == (3, "supported")
