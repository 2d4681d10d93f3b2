"""A release's changes, and which of its statements were measured."""

import re
import sys
from pathlib import Path

import pytest

from support import write_spec

ABS = "operators/tflite/abs.md"
BODY = """
    opsets: {{com.x: {{custom: true}}, tflite: {{}}}}
    operators:
      tflite:
        ABS: {{types: [int8]}}
        ADD: {{types: [{add_type}], limits: [{{text: Small tensors only.}}]}}
        NEG: {{types: [{neg_type}]}}
"""


def text_of(page):
    return " ".join(re.sub(r"<[^>]+>", " ", Path("site", page).read_text()).split())


@pytest.fixture
def project(cli):
    write_spec("specs/backends/old.yaml", BODY.format(add_type="int16", neg_type="int8"))
    write_spec(
        "specs/backends/new.yaml", BODY.format(add_type="int8", neg_type="int8"), release="2"
    )
    cli("init")
    return cli


def test_a_release_shows_what_changed_since_the_one_before(project):
    project("site", "build")
    page = text_of("backends/acme/2.md")
    assert "Changes since 1.0" in page
    assert re.search(r"Lost or tightened 1 change Types lost: int16 \. ADD", page)
    assert "Changes since" not in text_of("backends/acme/1.0.md")


def test_evidence_is_shown_until_its_statement_changes(project):
    accepts_all = f"{sys.executable} -S -c pass"
    project("verify", "acme", "--runtime", accepts_all, "--runtime-version", "9", "--save-evidence")
    write_spec(
        "specs/backends/new.yaml", BODY.format(add_type="int8", neg_type="int8, bool"), release="2"
    )
    project("site", "build")
    assert "Tested against" in text_of("backends/acme/2.md")
    assert "Not tested" in text_of("backends/acme/1.0.md")
    # The command also ran the types that the spec leaves out, which contradicts it.
    assert "Contradicted on" in text_of("operators/tflite/abs.md")
    assert re.search(r"Small tensors only\. ❝ Vendor", text_of("operators/tflite/add.md"))
    changed = text_of("operators/tflite/neg.md")
    assert "❝ Vendor" in changed
    assert "Contradicted" not in changed


def test_a_statement_that_held_is_shown_as_measured(cli):
    write_spec("specs/backends/acme.yaml", "operators: {tflite: {ABS: supported}}")
    cli("init")
    cli("verify", "acme", "--runtime", f"{sys.executable} -S -c pass", "--save-evidence")
    cli("site", "build")
    assert re.search(r"● Measured on .*\d{4}-\d\d-\d\d, in a run of \d+ probes", text_of(ABS))
    assert "This repeats it: opmatrix verify acme@1.0 --runtime" in text_of("backends/acme/1.0.md")


@pytest.mark.parametrize(
    ("states", "of_limit", "of_operator"),
    [
        ("everything", "", "❝ Vendor"),
        ("operators", "○ Unconfirmed", "❝ Vendor"),
        ("nothing", "", "○ Unconfirmed"),
    ],
)
def test_what_the_source_does_not_state_is_not_the_vendors_word(cli, states, of_limit, of_operator):
    limited = "operators: {tflite: {ABS: {limits: [text: Small ones.]}}}"
    write_spec("specs/backends/acme.yaml", f"source: {{states: {states}}}\n{limited}")
    cli("init")
    cli("site", "build")
    assert " ".join(f"Small ones. {of_limit} {of_operator}".split()) in text_of(ABS)
