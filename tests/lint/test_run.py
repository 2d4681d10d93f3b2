import pytest

from support import diagnostics


def found(body):
    return [(item.line, item.code) for item in diagnostics(body)]


def test_problems_of_every_stage_come_in_one_run_in_file_order():
    assert found("""
        colour: red
        operators:
          ai.onnx:
            Argmax: supported
            Abs: suported
            Add: {versions: 13-7}
            Add: supported
            Cos: {types: [flaot]}
            Conv:
              how: magic
              limits:
                - require: {attr.stride: 1}
                - use: nothing
                - require: {input.X.rnak: 1}
            Erf: {devices: [N1]}
    """) == [
        (6, "unknown-key"),
        (9, "unknown-operator"),
        (10, "unknown-word"),
        (11, "backward-range"),
        (12, "duplicate-key"),
        (13, "unknown-type"),
        (15, "unknown-word"),
        (17, "unknown-attribute"),
        (18, "unknown-reference"),
        (19, "bad-subject"),
        (20, "unknown-device"),
    ]


def test_a_repeated_mistake_is_reported_at_each_place():
    body = "operators:\n  ai.onnx:\n    Abs: {how: x}\n    Add: {how: x}"
    assert found(body) == [(8, "unknown-word"), (9, "unknown-word")]


@pytest.mark.parametrize(
    "entry",
    [
        "{limits: [require: {attr.x: 1}], suppress: {unknown-attribute: As given.}}",
        "{limits: [require: {attr.x: 1}], errata: [{text: Given., suppress: unknown-attribute}]}",
        "{limits: [{require: {attr.x: 1}, suppress: {unknown-attribute: As given.}}]}",
    ],
)
def test_a_suppression_reaches_only_what_it_is_written_on(entry):
    body = (
        f"operators:\n  ai.onnx:\n    Abs: {entry}\n    Add: {{limits: [require: {{attr.x: 1}}]}}"
    )
    assert found(body) == [(9, "unknown-attribute")]


@pytest.mark.parametrize(("code", "hint"), [("overlap", "remove"), ("overlaps", '"overlap"?')])
def test_a_suppression_that_does_nothing_is_reported(code, hint):
    [item] = diagnostics(f"suppress: {{{code}: Why not.}}")
    assert (item.code, item.severity, item.line, item.column) == (
        "unused-suppression",
        "warning",
        6,
        12,
    )
    assert hint in item.hint


@pytest.mark.parametrize("reason", ['""', "", "true"])
def test_a_suppression_needs_a_reason(reason):
    body = f"operators: {{ai.onnx: {{Nope: {{suppress: {{unknown-operator: {reason}}}}}}}}}"
    assert {code for _, code in found(body)} == {"schema", "unknown-operator"}


@pytest.mark.parametrize(("length", "width"), [(500, 1), (20, 10)])
def test_references_cannot_grow_without_bound(length, width):
    links = (f"  s{n}: [{f'use: s{n + 1}, ' * width}]\n" for n in range(length))
    body = f"shared_limits:\n{''.join(links)}  s{length}: {{text: a}}"
    assert {code for _, code in found(body)} == {"too-large"}
