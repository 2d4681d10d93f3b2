"""The variables and filters that the manual offers to a user's template."""

from pathlib import Path

import pytest

HERE = Path(__file__).parent


def test_a_users_template_gives_what_it_gave(cli, project):
    recorded = (HERE / "released" / "filters.out").read_text(encoding="utf-8")
    text = cli("render", "acme.yaml", "-t", "filters.txt.j2").stdout
    # The one correction: GitHub made a link of an address that `literal` should keep as text.
    assert text.replace("https&#58;//", "https://") == recorded


@pytest.mark.parametrize(
    ("file", "spec"),
    [
        ("support-table.md.j2", "frozen"),
        ("version-table.md.j2", "frozen"),
        ("layer-table.md.j2", "frozen"),
        ("constants.py.j2", "frozen"),
        ("opset-index.md.j2", "com.frozen@2"),
    ],
)
def test_an_override_can_include_the_original(cli, project, file, spec):
    name = file.partition(".")[0]
    original = cli("render", spec, "-t", name).stdout
    assert "Scale" in original or "ConvLayer" in original
    (project / "templates" / file).write_text(f'Before\n{{% include "builtin/{file}" %}}\nAfter\n')
    assert cli("render", spec, "-t", name).stdout == f"Before\n{original}After\n"


def test_an_opset_has_an_index_and_no_spec(cli, project):
    (project / "own.j2").write_text("{{ spec }} {{ opsets[0].members[0].name }} {{ embedded }}")
    assert cli("render", "com.frozen@2", "-t", "own.j2").stdout.strip() == "None Scale None"


def test_a_template_knows_when_it_fills_a_region(cli, project):
    (project / "templates/own.md.j2").write_text("In a {{ embedded }}.\n")
    (project / "README.md").write_text(
        "<!-- opmatrix:begin frozen own -->\n<!-- opmatrix:end -->\n"
    )
    cli("generate")
    assert "In a region." in (project / "README.md").read_text()
