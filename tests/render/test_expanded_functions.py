import pytest

from opmatrix.render.renderer import Renderer
from support import backend

BODY = "unlisted: unsupported\nopsets: {{ai.onnx: {{through: 21, functions: {}}}}}"


def names_after(words, text):
    return text.partition(words)[2].split("\n\n")[1].strip().split(", ")


@pytest.mark.parametrize("template", ["support-table", "version-table", "layer-table"])
def test_a_function_that_the_runtime_expands_is_not_said_not_to_run(template):
    text = Renderer().render(backend(BODY.format("expand")), template)
    assert "CastLike" in names_after("The runtime expands them", text)
    assert "CastLike" not in names_after("operators are not supported", text)
    assert "Conv" in names_after("operators are not supported", text)
    kept = Renderer().render(backend(BODY.format("keep")), template)
    assert "CastLike" in names_after("operators are not supported", kept)
