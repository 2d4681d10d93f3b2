"""The workflows, the MkDocs settings and the pre-commit hooks."""

import re
import shlex
import subprocess

import pytest
import yaml

from support import ROOT

WORKFLOW = ".github/workflows/site.yml"


@pytest.fixture(params=["repository", "init"])
def workflow(request, cli, tmp_path):
    if request.param == "repository":
        return ROOT / WORKFLOW
    cli("init")
    return tmp_path / WORKFLOW


def test_the_workflow_passes_actionlint(actionlint, workflow):
    done = subprocess.run([actionlint, workflow], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_workflows_of_sub_folders_pass_actionlint(actionlint, cli, tmp_path):
    subprocess.run(["git", "init", "-q"], check=True)
    # The first one publishes, so the second only checks.
    cli("init", "tools/npu")
    cli("init", "tools/my gpu")
    workflows = sorted((tmp_path / WORKFLOW).parent.iterdir())
    assert [path.name for path in workflows] == ["opmatrix-tools-my-gpu.yml", "site.yml"]
    done = subprocess.run([actionlint, *workflows], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_workflow_checks_for_drift_then_builds_and_deploys_only_pushes(workflow):
    jobs = yaml.safe_load(workflow.read_text())["jobs"]
    steps = jobs["build"]["steps"]
    commands = [step.get("run") for step in steps]
    build = commands.index("opmatrix site build")
    assert commands.index("opmatrix generate --check --strict") < build
    assert "OPMATRIX_SITE_URL" in steps[build]["env"]
    assert steps[-1]["with"] == {"path": "build/site"}
    assert jobs["deploy"]["needs"] == "build"
    assert jobs["deploy"]["if"] == "github.event_name == 'push'"


def test_this_repository_and_init_share_their_mkdocs_settings():
    ours, theirs = (
        yaml.load((folder / "mkdocs.yml").read_text(), yaml.BaseLoader)
        for folder in (ROOT, ROOT / "templates/init")
    )
    for key in theirs.keys() - {"site_name", "nav"}:
        assert ours[key] == theirs[key]
    assert all(entry in ours["nav"] for entry in theirs["nav"])


def test_the_hooks_pass_a_sound_project_and_stop_drift_and_mistakes(cli, tmp_path):
    hooks = {h["id"]: h for h in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())}

    def run(hook, status):
        assert hooks[hook]["name"]
        assert (hooks[hook]["language"], hooks[hook]["pass_filenames"]) == ("python", False)
        program, *arguments = shlex.split(hooks[hook]["entry"])
        assert program == "opmatrix"
        cli(*arguments, status=status)

    cli("init")
    for hook in hooks:
        run(hook, 0)
    spec = tmp_path / "specs/backends/my-backend.yaml"
    assert re.search(hooks["opmatrix-lint"]["files"], spec.name)
    spec.write_text(spec.read_text().replace("Add:", "Sub:"))
    run("opmatrix-generate", 1)
    spec.write_text(spec.read_text().replace("Sub:", "Subb:"))
    run("opmatrix-lint", 1)
