import os
from pathlib import Path

import pytest

from opmatrix.core.resources import NO_TELEMETRY
from support import Cli

os.environ.update(NO_TELEMETRY)
# These drive a browser, Sphinx or a runtime, or sweep many inputs, and run under `make test-slow`.
SLOW = (
    "check/test_real_models.py",
    "cli/test_process.py",
    "diff/test_no_loss_is_missed.py",
    "frozen/test_site.py",
    "fuzz/",
    "measure/",
    "render/test_plain_statements.py",
    "render/test_sphinx.py",
    "render/test_templates.py",
    "runtimes/test_verify_onnxruntime.py",
    "runtimes/test_verify_vela.py",
    "site/test_accessibility.py",
    "site/test_check_page.py",
    "site/test_compare.py",
    "site/test_host_site.py",
    "site/test_matrix.py",
    "site/test_serve.py",
    "site/test_spec_text.py",
    "site/test_vendor_project.py",
    "site/test_whole_catalogue.py",
    "test_benchmark_inputs.py",
)


def pytest_itemcollected(item):
    if item.path.relative_to(Path(__file__).parent).as_posix().startswith(SLOW):
        item.add_marker("slow")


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
