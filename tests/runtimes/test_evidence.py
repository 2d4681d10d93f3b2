"""Saving a run beside the spec, and what it then vouches for."""

import os
from pathlib import Path

import pytest

from opmatrix import load_spec
from opmatrix.spec.evidence import Fingerprints, load_evidence
from verifying import compiler, refusing, spec_file

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-ins are shell scripts")

THREE = "Cos: supported, Sin: supported, Tan: supported"
EVIDENCE = Path("acme.evidence.json")


def save(cli, runtime, *more):
    return cli("verify", "acme.yaml", "--runtime", runtime, "--save-evidence", *more, status=None)


def standings(name, spec="acme.yaml"):
    """Of the operator's last entry, then of each of that entry's limits."""
    backend = load_spec(spec)
    coverage = backend.opsets["ai.onnx"]
    entry = coverage.operators[name].entries[-1]
    prints = [
        Fingerprints(backend).of_entry(coverage, entry),
        *map(Fingerprints(backend).of_limit, entry.limits),
    ]
    return [load_evidence(backend).standing(f"ai.onnx/{name}", each) for each in prints]


def test_a_run_is_saved_with_the_version_and_is_repeatable(cli):
    spec_file(THREE)
    assert str(EVIDENCE) in save(cli, refusing("Sin"), "--runtime-version", "2.1").stderr
    evidence, first = load_evidence(load_spec("acme.yaml")), EVIDENCE.read_bytes()
    assert (evidence.runtime, evidence.version) == ("acme-cc", "2.1")
    assert standings("Cos") + standings("Sin") == ["measured", "contradicted"]
    save(cli, refusing("Sin"), "--runtime-version", "2.1")
    assert EVIDENCE.read_bytes() == first


def test_nothing_is_saved_unasked(cli):
    cli("verify", spec_file(THREE), "--runtime", "true")
    assert load_evidence(load_spec("acme.yaml")) is None


@pytest.mark.parametrize(("version", "earlier"), [("1", "measured"), ("2", "stated")])
def test_a_partial_run_adds_to_the_same_version_only(cli, version, earlier):
    spec_file(THREE)
    save(cli, "true", "--operator", "Cos", "--runtime-version", "1")
    save(cli, "true", "--operator", "Sin", "--runtime-version", version)
    assert standings("Cos") + standings("Sin") + standings("Tan") == [earlier, "measured", "stated"]


def test_a_whole_run_replaces_what_was_there(cli):
    spec_file(THREE)
    save(cli, refusing("Sin"))
    save(cli, compiler("true"))
    assert standings("Sin") == ["measured"]


@pytest.mark.parametrize(
    ("entry", "standing"),
    [
        ("{notes: [Only a remark.]}", "measured"),
        ("unsupported", "stated"),
        ("{types: [float32]}", "stated"),
        ("{versions: 7-8}", "stated"),
        ("{limits: [{require: {input.0.rank: 4}}]}", "stated"),
    ],
)
def test_a_changed_statement_loses_its_evidence(cli, entry, standing):
    spec_file(THREE)
    save(cli, "true")
    spec_file(f"Cos: {entry}, Sin: supported")
    assert (standings("Cos")[0], standings("Sin")[0]) == (standing, "measured")


def test_a_limit_is_measured_only_from_both_sides(cli):
    limits = "{require: {input.X.rank: 4}}, {require: {input.X.present: true}}"
    spec_file(f"LRN: {{types: [float32, float16], limits: [{limits}]}}")
    save(cli, "onnxruntime")
    assert standings("LRN") == ["measured", "measured", "stated"]
    spec_file("LRN: {types: [float32, float16], limits: [{require: {input.X.rank: [3, 4]}}]}")
    assert standings("LRN") == ["stated", "stated"]


def test_a_file_of_the_users_is_kept_and_nothing_is_run(cli):
    spec_file(THREE)
    EVIDENCE.write_text("{}")
    result = save(cli, compiler("touch ran"))
    assert (result.exit_code, EVIDENCE.read_text()) == (2, "{}")
    assert not Path("ran").exists()


def test_the_catalogues_evidence_is_current():
    assert set(standings("GRU", "ort-cpu")) == {"measured"}
    backend = load_spec("ort-cpu")
    current = {
        (f"{coverage.id}/{operator.name}", fingerprint)
        for coverage, operator in backend.operators()
        for entry in operator.entries
        for fingerprint in (
            Fingerprints(backend).of_entry(coverage, entry),
            *map(Fingerprints(backend).of_limit, entry.limits),
        )
    }
    confirmed = load_evidence(backend).confirmed
    assert {(name, each) for name in confirmed for each in confirmed[name]} <= current
