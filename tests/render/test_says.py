"""An author's sentence never hides where its limit holds, or what breaking it does."""

import json

import pytest

from opmatrix import render_spec
from render.pages import Page
from support import backend, write_spec

RANK = "require: {input.0.rank: 4}"
OTHER_RANK = "require: {input.0.rank: {min: 4}}"


def shown(entry, operator="Relu", more=""):
    spec = backend(
        f"devices: [K1, K10, K2]\noperators: {{ai.onnx: {{{operator}: {entry}}}}}\n{more}"
    )
    return Page(render_spec(spec, "support-table")).limits_of(operator)


@pytest.mark.parametrize(
    ("scope", "says", "tag"),
    [
        ("devices: [K1]", "Only images.", "[K1] "),
        ("devices: [K1]", "On K1, only images.", ""),
        ("devices: [K1]", "在K1上只支持图像。", ""),
        ("devices: [K1]", "Unlike on K10, only images.", "[K1] "),
        ("devices: [K1, K2]", "On K1, only images.", "[K1, K2] "),
        ("versions: 13+", "Only images.", "[opset 13+] "),
        ("versions: 13+", "From opset 13, only images.", ""),
        ("versions: 13+", "Only images, scaled by 0.13.", "[opset 13+] "),
        ("versions: 6-12", "From opset 6, only images.", "[opset 6-12] "),
        ("effect: slow", "Only images.", "[speed only] "),
        ("effect: crash, devices: [K2]", "Only images.", "[K2; risk of a crash] "),
    ],
)
def test_what_the_sentence_leaves_out_is_tagged(scope, says, tag):
    assert shown(f"{{limits: [{{{RANK}, {scope}, says: '{says}'}}]}}") == [tag + says]


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        ("versions: 11+", ["Images."]),
        ("versions: 13+", ["[opset 10] Images.", "[opset 13+] Images."]),
        ("versions: 11+, devices: [K1]", ["[opset 10] Images.", "[K1; opset 11+] Images."]),
    ],
)
def test_one_sentence_for_all_versions_needs_no_tag(second, expected):
    # Resize came in opset 10.
    limits = f"{{{RANK}, versions: 10, says: Images.}}, {{{OTHER_RANK}, {second}, says: Images.}}"
    assert shown(f"{{limits: [{limits}]}}", "Resize") == expected


def test_an_entry_that_narrows_the_sentence_brings_the_tags_back():
    limits = f"{{{RANK}, versions: 1-5, says: S.}}, {{{OTHER_RANK}, versions: 6+, says: S.}}"
    entries = f"[{{versions: 1-12, limits: [{limits}]}}, {{versions: 13+}}]"
    assert shown(entries) == ["[opset 1-5] S.", "[opset 6-12] S."]


@pytest.mark.parametrize(("says", "tag"), [("Static.", "[except Shape] "), ("Not Shape.", "")])
def test_a_spared_operator_is_named(says, tag):
    limit = f"{{require: {{input.0.static: true}}, except: [Shape], says: {says}}}"
    spec = backend(f"limits: [{limit}]\noperators: {{ai.onnx: {{Shape: supported}}}}")
    [said] = json.loads(render_spec(spec, "json"))["limits"]
    assert said["sentence"].replace("`", "") == tag + says


@pytest.mark.parametrize(
    ("limit", "expected"),
    [
        (f"{RANK}, says: Only images", "Only images. See it."),
        (f"{RANK}, says: Only images!", "Only images! See it."),
        (f"{RANK}, says: 只支持图像", "只支持图像。 See it."),
        (f"{RANK}, says: Only images, note: For now", "Only images. For now. See it."),
        ("text: Only images", "Only images. See it."),
    ],
)
def test_a_sentence_does_not_run_into_the_next(limit, expected):
    link = "{title: it, url: 'https://example.org'}"
    assert shown(f"{{limits: [{{{limit}, links: [{link}]}}]}}") == [expected]


@pytest.fixture
def generated(cli, tmp_path, monkeypatch):
    """Generates one output of a spec whose sentences are German."""
    monkeypatch.chdir(tmp_path)
    for release, rank in (("1", 3), ("2", 4)):
        body = f"""
            limits: [{{require: {{input.0.static: true}}, says: Nur statisch.}}]
            patterns:
              both: {{nodes: [Tan, {{operator: Tanh, limits: [{{{RANK}, says: Nur im Muster.}}]}}]}}
            operators:
              ai.onnx:
                Relu:
                  limits:
                    - {{require: {{input.0.rank: {rank}}}, effect: crash, says: Nur {rank}D.}}
                    - {{text: Klein., effect: slow}}
            """
        write_spec(f"specs/backends/acme-{release}.yaml", body, release=release)

    def generate(**output):
        project = {"format": 1, "outputs": [{"spec": "acme", "path": "out.md", **output}]}
        (tmp_path / "opmatrix.yaml").write_text(json.dumps(project))
        cli("generate")
        return (tmp_path / "out.md").read_text("utf-8")

    return generate


@pytest.mark.parametrize("template", ["support-table", "layer-table", "version-table", "changes"])
def test_an_output_can_have_the_generated_sentences(generated, template):
    assert "Nur 4D." in generated(template=template)
    english = generated(template=template, show={"says": False})
    assert "Nur " not in english
    assert "must have 4 dimensions. Otherwise the runtime may crash." in english


def test_the_words_for_effects_are_replaceable(generated):
    text = generated(words={"tag_crash": "Absturz", "effect_slow": "(Langsam.)"})
    assert Page(text).limits_of("Relu") == ["[Absturz] Nur 4D.", "Klein. (Langsam.)"]
