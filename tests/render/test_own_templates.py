import pytest

from opmatrix import OpmatrixError, SpecError
from opmatrix.render.renderer import Renderer
from support import backend

HEADER = """\
/* {{ notice }} */
{% for name, operator in spec.operators["ai.onnx"] | items %}
#define HAS_{{ name | upper }} {{ (operator.status == "supported") | int }}
{% endfor %}
"""


@pytest.fixture(scope="module")
def spec():
    return backend("operators: {ai.onnx: {Abs: supported, Cos: unsupported}}")


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_template_by_path_or_by_name(tmp_path, spec, codec):
    (path := tmp_path / "c-header.h.j2").write_bytes(HEADER.replace("\n", "\r\n").encode(codec))
    text = Renderer().render(spec, str(path))
    assert text.endswith("*/\n#define HAS_ABS 1\n#define HAS_COS 0\n")
    assert Renderer(tmp_path).render(spec, "c-header") == text


@pytest.mark.parametrize("name", ["support-table.md.j2", "constants.py.j2", "json.j2"])
def test_a_template_overrides_the_built_in_one(tmp_path, spec, name):
    (tmp_path / name).write_text("Mine: {{ spec.id }}")
    assert Renderer(tmp_path).render(spec, name.partition(".")[0]) == "Mine: acme"


def test_an_override_can_include_what_it_replaces(tmp_path, spec):
    (tmp_path / "support-table.md.j2").write_text('{% include "builtin/support-table.md.j2" %}End')
    assert Renderer(tmp_path).render(spec) == Renderer().render(spec) + "End"


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("{{ nope }}", "nope"),
        ("{{ spec.nope }}", "nope"),
        ("{% if nope %}{% endif %}", "nope"),
        *((f"{{{{ nope | {name} }}}}", "nope") for name in ("python", "json", "markdown", "code")),
        ("{% for a, b in spec.nope | items %}{% endfor %}", "nope"),
        ("{{ [nope] }}", "nope"),
        ("{{ 1 | nope }}", "nope"),
        ("{% for %}", "Expected an expression"),
        ("{{ 1 // 0 }}", "zero"),
        ('{% include "../outside.txt" %}', "no template"),
        ("{{ spec.__class__.__mro__ }}", "unsafe"),
        ("{{ spec.devices.append(1) }}", "unsafe"),
    ],
)
def test_a_mistake_is_reported_at_the_templates_line(tmp_path, spec, source, said):
    (tmp_path / "outside.txt").write_text("outside")
    (tmp_path / "own").mkdir()
    (path := tmp_path / "own/bad.j2").write_text(f"one\ntwo\n{source}\n")
    with pytest.raises(SpecError, match=rf"bad\.j2:3:1: error\[template\]: .*{said}"):
        Renderer().render(spec, path)


def test_an_unknown_template_gets_a_hint(spec):
    with pytest.raises(OpmatrixError, match='did you mean "support-table"'):
        Renderer().render(spec, "suport-table")
