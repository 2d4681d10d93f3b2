"""Limits on the site: as whole lists, and in both wordings."""

import pytest
import site_projects
from built_site import Site

SPEC = """
    format: 1
    kind: backend
    id: acme
    name: Acme
    release: "1"
    opsets: {ai.onnx.ml: {through: 3}}
    limits:
      - {require: {input.*.static: true}, says: Formen sind fest.}
    shared_limits:
      rows: {require: {input.0.rank: 2}}
    operators:
      ai.onnx.ml:
        Scaler: {limits: [{use: rows}]}
        Imputer: {limits: [{use: rows}]}
        Binarizer:
          limits:
            - {require: {attr.threshold: 0}, says: Nur <b>null</b>.}
            - {when: {input.X.rank: 1}, require: {input.X.type: float32}}
            - when: {input.X.rank: 1}
              require: {input.X.shape.0: 8}
              links: [{url: "https://example.org/why", title: the reason}]
"""


@pytest.fixture(scope="module")
def acme(tmp_path_factory):
    project = site_projects.new_project(tmp_path_factory.mktemp("limits"), {"acme.yaml": SPEC})
    site_projects.run(project, "site", "build")
    return Site(project)


def test_the_authors_sentence_is_shown_with_ours_under_it(acme):
    page = acme.article("operators/ai.onnx.ml/binarizer/")
    [item] = [item for item in page.all("li") if item.text.startswith("Nur <b>null</b>.")]
    assert item.one("details").text.endswith("threshold must be 0.")
    release = acme.article("backends/acme/1/")
    [item] = [item for item in release.all("li") if "must have a static shape" in item.text]
    assert item.text.startswith("Formen sind fest.")


def test_limits_with_one_condition_stand_under_it(acme):
    page = acme.article("operators/ai.onnx.ml/binarizer/")
    [shared] = [item for item in page.all("li") if item.text.startswith("When X has 1 dimension")]
    assert [item.text.replace(" .", ".") for item in shared.all("li")] == [
        "X must be of type float32.",
        "Dimension 0 of X must be 8. See the reason.",
    ]
    assert page.links["the reason"] == "https://example.org/why"


def test_each_operators_list_is_whole(acme):
    for name in ("imputer", "scaler"):
        text = acme.article("backends/acme/1/").one(id=f"op-ai.onnx.ml-{name}").text
        assert "X must have 2 dimensions." in text
        assert "Formen sind fest." in text
