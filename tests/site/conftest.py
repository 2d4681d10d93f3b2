import functools
import http.server
import os
import shutil
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from support import ROOT

# This folder cannot be imported as a package: its name is that of a standard module.
sys.path.insert(0, str(Path(__file__).parent))

import site_projects
from built_site import Site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Several backends, built to be published under a sub-path."""
    project = site_projects.several_backends(tmp_path_factory.mktemp("several"))
    environment = {**os.environ, "OPMATRIX_SITE_URL": "https://pages.example.org/site"}
    site_projects.run(project, "site", "build", env=environment)
    return Site(project)


class _Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@contextmanager
def _served(site):
    handler = functools.partial(_Quiet, directory=site.folder.parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/site/"
        server.shutdown()


@pytest.fixture
def serve():
    return _served


@pytest.fixture(scope="session")
def base(site):
    """The address of `site`, under a sub-path."""
    with _served(site) as address:
        yield address


@pytest.fixture(scope="module")
def full_size_base(browser, tmp_path_factory):
    project = site_projects.full_size(tmp_path_factory.mktemp("full-size"))
    # The matrix is what gets measured, and the operators' pages would double the wait.
    with (project / "mkdocs.yml").open("a") as file:
        file.write("exclude_docs: /operators/com.big/\n")
    site_projects.run(project, "site", "build")
    with _served(Site(project)) as address:
        yield address


@pytest.fixture(scope="session")
def catalogue(tmp_path_factory):
    """The built-in backends and the manual, with only a few of the operators' pages."""
    project = site_projects.whole_catalogue(tmp_path_factory.mktemp("catalogue"))
    environment = {**os.environ, "OPMATRIX_CACHE": str(ROOT / "build/cache")}
    site_projects.run(project, "site", "build", env=environment)
    return Site(project)


@pytest.fixture(scope="session")
def catalogue_base(catalogue):
    with _served(catalogue) as address:
        yield address


# Playwright keeps an event loop running in this thread, which other tests must not inherit.
@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("chromium is not on PATH")
    with playwright.sync_playwright() as driver:
        arguments = ["--disable-background-networking"]
        yield driver.chromium.launch(executable_path=program, args=arguments)


@pytest.fixture
def visit(browser, base):
    """Opens a page. A console error, or a request that leaves the site, fails the test."""
    contexts, problems = [], []

    def open_page(path, width=1280, root=base, **options):
        context = browser.new_context(viewport={"width": width, "height": 800}, **options)
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("request", lambda r: r.url.startswith(root) or problems.append(r.url))
        context.on("console", lambda m: m.type == "error" and problems.append(m.text))
        context.on("weberror", lambda error: problems.append(error.error))
        page = context.new_page()
        page.goto(root + path)
        if path.startswith("matrix/") and options.get("java_script_enabled", True):
            page.wait_for_selector(".om-matrix-page[data-ready]")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture(scope="session")
def axe_source():
    path = ROOT / "build/tools/node_modules/axe-core/axe.min.js"
    if not path.is_file():
        pytest.skip(f"axe-core is not at {path.relative_to(ROOT)}")
    return path.read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def actionlint():
    program = shutil.which("actionlint") or shutil.which(ROOT / "build/tools/conda/bin/actionlint")
    return program or pytest.skip("actionlint is neither on PATH nor in build/tools/conda/bin")
