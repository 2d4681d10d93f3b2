"""A spec that was written before a runtime's own operators had definitions still loads."""

from support import diagnostics

LIMIT = "{limits: [{require: {attr.no_such: 1}}]}"


def severities(set_id, options="{}"):
    body = f"opsets: {{{set_id}: {options}}}\noperators: {{{set_id}: {{Gelu: {LIMIT}}}}}"
    return [(found.code, found.severity) for found in diagnostics(body)]


def test_a_slip_against_those_definitions_is_only_a_warning():
    assert severities("ai.onnx") == [("unknown-attribute", "error")]
    assert severities("com.microsoft") == [("unknown-attribute", "warning")]


def test_a_set_that_is_called_custom_is_not_held_to_them():
    assert severities("com.microsoft", "{custom: true}") == []
