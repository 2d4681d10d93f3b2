"""Small tables in the shapes that vendors use. The cases are in shapes/*.txt.

A case is a line `=== FILE [OPTIONS]`, the page, a line `>>>`, and the outcome in YAML: either
`stops`, with parts of the message, or every operator's entry. There, `limits` are given by their
text, a bare list stands for limits, `spec` holds other keys, and `says` parts of the summary.
"""

import re
import shlex
from pathlib import Path

import pytest
import yaml


def cases():
    for path in sorted((Path(__file__).parent / "shapes").glob("*.txt")):
        text = path.read_text(encoding="utf-8")
        for case in re.split(r"(?m)^=== (?=[\w-]+\.\w)", text)[1:]:
            command, _, rest = case.partition("\n")
            page, _, outcome = rest.partition("\n>>>\n")
            yield pytest.param(shlex.split(command), page, yaml.safe_load(outcome), id=command)


def brief(entry):
    if isinstance(entry, list):
        return [brief(item) for item in entry]
    if isinstance(entry, str):
        return entry
    entry = {key: True if key == "errata" else value for key, value in entry.items()}
    if "limits" in entry:
        entry["limits"] = [limit["text"] for limit in entry["limits"]]
    return entry["limits"] if list(entry) == ["limits"] else entry


@pytest.mark.parametrize(("arguments", "page", "expected"), list(cases()))
def test_shape(cli, arguments, page, expected):
    Path(arguments[0]).write_text(page + "\n", encoding="utf-8")
    command = ["import", "--opset", "ai.onnx", "--id", "acme", "--release", "1.10", *arguments]
    result = cli(*command, status=2 if "stops" in expected else 0)
    for part in expected.pop("stops", None) or expected.pop("says", ()):
        assert part in result.stderr
    if result.exit_code:
        assert not result.stdout
        return
    spec = yaml.safe_load(result.stdout)
    for key, value in expected.pop("spec", {}).items():
        assert spec.get(key) == value
    main = arguments[arguments.index("--opset") + 1] if "--opset" in arguments else "ai.onnx"
    assert expected == {
        name if set_id == main else f"{set_id}/{name}": brief(entry)
        for set_id, operators in spec["operators"].items()
        for name, entry in operators.items()
    }
    Path("acme.yaml").write_text(result.stdout, encoding="utf-8")
    cli("render", "acme.yaml", "-t", "support-table")
