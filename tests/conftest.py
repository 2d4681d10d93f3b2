import os
from pathlib import Path

import pytest

from opmatrix.core.resources import NO_TELEMETRY
from support import Cli

os.environ.update(NO_TELEMETRY)


@pytest.fixture(scope="session")
def shared():
    """Vendors' documents, which are not ours to commit."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the vendors' documents (../shared) are not beside this checkout")
    return folder


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs commands in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OPMATRIX_DEBUG", "1")
    return Cli()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("OPMATRIX_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"no test may skip here: {report.longrepr}"
    return report
