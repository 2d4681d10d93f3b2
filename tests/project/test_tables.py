"""What a table shows, how its limits are found, and the hints for a misnamed release."""

import json

import pytest

from opmatrix import load_spec, render_spec
from render.pages import Page
from support import backend, write_spec

RANK = "{require: {input.0.rank: 4}}"


def onnx(operators):
    return f"operators: {{ai.onnx: {{{operators}}}}}"


def table(operators, template="support-table"):
    return Page(render_spec(backend(onnx(operators)), template))


def headings(page, level):
    return [text for tag, text in page.blocks if tag == level]


def release(project, number, body, id="acme"):
    write_spec(project.root / f"specs/backends/{id}-{number}.yaml", body, id=id, release=number)


@pytest.fixture
def generated(cli, project):
    """Generates one output, and gives its page."""
    project.spec.unlink()

    def generate(output):
        project.configure(f"{{{output}, path: out.md}}")
        cli("generate", "--strict")
        return Page((project.root / "out.md").read_text("utf-8"))

    return generate


def test_a_comparison_can_keep_to_the_first_backend(project, generated):
    ours = "{ai.onnx: {Abs: supported, Cos: planned}, tflite: {ADD: supported}}"
    theirs = "{ai.onnx: {Abs: supported, Sin: supported}, ai.onnx.ml: {Scaler: supported}}"
    release(project, "1", f"operators: {ours}")
    release(project, "1", f"operators: {theirs}", id="other")
    everything = generated("specs: [acme, other]")
    names = [row[0] for one in everything.tables for row in one[1:]]
    assert names == ["Abs", "Cos", "Sin", "ADD", "Scaler"]
    [first] = generated("specs: [acme, other], show: {operators: first}").tables
    assert first[1:] == [["Abs", "Supported", "Supported"], ["Cos", "Planned", "Not listed"]]


def test_a_comparison_with_no_common_set_says_so(project, generated):
    release(project, "1", onnx("Abs: supported"))
    page = generated("specs: [acme, ethos-u55], show: {operators: first}")
    assert not page.tables
    assert ("p", "There is no operator to compare.") in page.blocks


@pytest.mark.parametrize(("rows", "is_grouped"), [(60, False), (61, True)])
def test_only_a_long_table_is_grouped(rows, is_grouped):
    names = load_spec("ai.onnx").operator_set.members(13)[:rows]
    page = table(", ".join(f"{name}: supported" for name in names))
    assert (len(page.tables) > 1) == is_grouped


def test_categories_match_in_any_letter_case(project, generated):
    operators = "Abs: {category: activation}, Relu: supported, Conv: {category: Mine}"
    assert headings(table(operators), "h3") == ["activation", "Mine"]
    release(project, "1", onnx(operators))
    page = generated("spec: acme, words: {categories: {ACTIVATION: Aktiv, mine: Meine}}")
    assert headings(page, "h3") == ["Aktiv", "Meine"]


def test_a_category_that_nothing_has_is_a_warning(cli, project):
    project.configure("{spec: acme, path: a.md, words: {categories: {Activations: Aktiv}}}")
    message = cli("generate").stderr
    assert "opmatrix.yaml:2:" in message
    assert "warning[unknown-category]" in message
    assert 'did you mean "Activation"?' in message


def test_one_summary_brings_the_others():
    own, other = table("Abs: {summary: Drops the sign.}, Relu: supported").rows()
    assert own["Summary"] == "Drops the sign."
    assert other["Summary"] == load_spec("ai.onnx").operator_set.summary_of("Relu")


@pytest.mark.parametrize(("relu", "has_legend"), [("supported", True), ("planned", False)])
def test_a_blank_types_cell_is_explained(relu, has_legend):
    page = table(f"Abs: {{types: [float32]}}, Relu: {relu}")
    assert any("types not stated" in text for _, text in page.blocks) == has_legend


def test_a_heading_names_each_operator_that_has_limits_of_its_own():
    shared = [f"{name}: {{limits: [{RANK}]}}" for name in ("Cos", "Exp", "Log", "Sin")]
    page = table(", ".join([*shared, f"Tan: {{limits: [{RANK}, {{text: Small.}}]}}"]))
    apart = "Cos, Exp, Log and 2 more"
    assert headings(page, "h3") == [apart, "Tan"]
    assert page.under("Tan") == ["Small.", f"See also the limits shared by {apart}."]


def test_a_link_outlives_a_release():
    body = onnx(f"Abs: {{limits: [{RANK}]}}")
    for number in ("1.0", "2.0"):
        assert Page(render_spec(backend(body, release=number))).ids == ["acme-abs"]


@pytest.mark.parametrize(
    ("specs", "anchors"),
    [
        (["acme@1"], ["acme-abs"]),
        (["acme", "acme@1"], ["acme-abs", "acme-1-abs"]),
        (["acme@2", "acme@1"], ["acme-2-abs", "acme-1-abs"]),
        (["acme", "specs/backends/acme-1.yaml"], ["acme-abs", "acme-1-abs"]),
    ],
)
def test_two_releases_in_one_file_have_anchors_of_their_own(cli, project, specs, anchors):
    project.spec.unlink()
    for number in "12":
        release(project, number, onnx(f"Abs: {{limits: [{RANK}]}}"))
    regions = [f"<!-- opmatrix:begin {spec} -->\n<!-- opmatrix:end -->\n" for spec in specs]
    page = project.write("guide.md", "\n".join(regions))
    project.configure(regions="guide.md")
    cli("generate")
    assert Page(page.read_text()).ids == anchors


def test_a_file_name_in_extends_gets_the_name_to_use(project, refused):
    release(project, "2.3", onnx("Abs: supported"))
    release(project, "2.4", "extends: acme-2.3.yaml")
    assert 'did you mean "acme@2.3"?' in refused(status=1)


def test_a_bare_release_in_since_gets_the_name_to_use(project, refused):
    release(project, "2.3", onnx("Abs: supported"))
    project.write("guide.rst", ".. opmatrix:begin acme changes since=2.3\n.. opmatrix:end\n")
    project.configure(regions="guide.rst")
    assert 'did you mean "acme@2.3"?' in refused()


def test_the_changes_call_a_set_by_its_name(project, generated):
    for number, through in (("1", 19), ("2", 20)):
        release(project, number, f"opsets: {{ai.onnx: {{through: {through}}}}}\n{onnx('Abs: {}')}")
    page = generated("spec: acme, template: changes")
    assert page.under("Gained or loosened") == ["ONNX: Opset 20 is now covered."]


def test_a_template_reads_the_extra_of_each_entry(tmp_path):
    entries = "[{versions: 6-12, extra: {unit: dsp}}, {versions: 13+, extra: {unit: npu}}]"
    spec = backend(onnx(f"Abs: {entries}, Cos: supported"))
    template = tmp_path / "units.txt.j2"
    template.write_text(
        '{% for operator in spec.operators["ai.onnx"].values() %}'
        '{{ operator.extra.get("unit", "none") }} {{ operator.entries[-1].extra | json }}\n'
        "{% endfor %}"
    )
    lines = [line.split(" ", 1) for line in render_spec(spec, template).splitlines()]
    found = [(unit, json.loads(last)) for unit, last in lines]
    assert found == [("dsp", {"unit": "npu"}), ("none", {})]
