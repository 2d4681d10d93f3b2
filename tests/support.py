"""Helpers that tests of several rooms share."""

import json
import re
import textwrap
from pathlib import Path

from click.testing import CliRunner

from opmatrix.cli.main import cli
from opmatrix.lint.catalogue import linting_catalogue
from opmatrix.spec.catalogue import require_valid

ROOT = Path(__file__).resolve().parents[1]
DEMO = ROOT / "tests" / "fixtures" / "demo-npu.yaml"


class Cli:
    def __call__(self, *arguments, status=0):
        result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
        assert status is None or result.exit_code == status, result.output
        return result

    def json(self, *arguments, status=0):
        return json.loads(self(*arguments, "--format", "json", status=status).stdout)


def spec_text(body="", id="acme", release="1.0"):
    """A spec whose body starts on line 6."""
    head = f'format: 1\nkind: backend\nid: {id}\nname: Acme\nrelease: "{release}"\n'
    return head + textwrap.dedent(body).lstrip("\n")


def write_spec(path, body="", **head):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(spec_text(body, **head), encoding="utf-8")
    return path


def backend(body="", **head):
    return require_valid(linting_catalogue().inspect_text(spec_text(body, **head), "acme.yaml"))


def diagnostics(body="", **head):
    return list(linting_catalogue().inspect_text(spec_text(body, **head), "acme.yaml").diagnostics)


def longest_sentence(text):
    """How many words the longest sentence has."""
    return max(len(sentence.split()) for sentence in re.split(r"(?<=[.!?])\s", text))
