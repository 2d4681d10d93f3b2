"""Our pages in a MkDocs site that was there first, and under settings that are not our own."""

import subprocess
import sys
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from built_site import Site
from site_projects import host_site, run, tiny

SECTION = "operator-support/"


def broken_links(site, on_disk=False):
    """On disk there is no server to answer for a folder."""
    broken = []
    for name, page in site.pages.items():
        # A server shows this page at any depth, so its links start at the root.
        if name == "404.html":
            continue
        for element in page.descendants():
            address = element.attributes.get("href") or element.attributes.get("src")
            parts = urlsplit(urljoin(f"file:///site/{name}", address))
            target = unquote(parts.path).removeprefix("/site/")
            if parts.path.endswith("/") and not on_disk:
                target += "index.html"
            if parts.scheme == "file" and target not in site.files:
                broken.append((name, address))
    return broken


def append(path, text):
    path.write_text(path.read_text() + text)


@pytest.fixture(scope="module", params=["material", "mkdocs"])
def host(request, tmp_path_factory):
    settings = f"theme: {request.param}\nsite_dir: public\nhooks: [stamp.py]\nplugins: [search]\n"
    project = host_site(tmp_path_factory.mktemp("host"), settings)
    (project / "stamp.py").write_text("def on_page_content(html, **_): return html + 'STAMP'\n")
    (project / "build/site").mkdir(parents=True)
    (project / "build/site/keep.txt").write_text("theirs")
    run(project, "site", "build")
    return Site(project, "public")


def test_their_pages_and_ours_link_to_each_other(host):
    assert host.page("").links["Matrix"] == f"{SECTION}matrix/"
    assert host.page(f"{SECTION}operators/com.solo/scale/").links["Install"].endswith("../install/")
    assert not broken_links(host)


def test_only_our_pages_get_our_script(host):
    assert "assets/opmatrix/site.js" in host.read(f"{SECTION}matrix/index.html")
    assert "assets/opmatrix" not in host.read("install/index.html")


def test_their_plugins_see_our_pages(host):
    assert "STAMP" in host.read(f"{SECTION}matrix/index.html")
    assert f"{SECTION}operators/com.solo/scale/" in host.read("search/search_index.json")


def test_a_build_touches_neither_their_docs_nor_our_usual_folder(host):
    assert {path.name for path in (host.project / "docs").iterdir()} == {"index.md", "install.md"}
    assert [path.name for path in (host.project / "build/site").iterdir()] == ["keep.txt"]


def test_the_matrix_works_in_their_theme(host, browser):
    def answer(route):
        address = urlsplit(route.request.url)
        if address.hostname != "127.0.0.1":
            return route.abort()
        return route.fulfill(path=host.folder / address.path.lstrip("/"))

    with browser.new_context() as context:
        context.route("**/*", answer)
        page = context.new_page()
        page.goto(f"http://127.0.0.1/{SECTION}matrix/index.html")
        assert "first note" in first_cell_details(page)


def first_cell_details(page):
    page.wait_for_selector("[data-ready]")
    page.locator(".om-matrix td a").first.click()
    page.wait_for_selector("dialog[open] :text('first note')")
    return page.locator("dialog[open]").inner_text()


def test_a_whole_operator_set_leaves_under_40_files_to_commit(tmp_path):
    project = host_site(tmp_path, start=lambda folder: run(folder, "init"))
    subprocess.run(["git", "init", "-q"], cwd=project, check=True)
    run(project, "site", "build")
    assert f"{SECTION}operators/ai.onnx/conv/index.html" in Site(project, "site").files
    command = ["git", "ls-files", "--others", "--exclude-standard"]
    assert len(subprocess.check_output(command, cwd=project).splitlines()) < 40


def test_plain_mkdocs_builds_our_pages_with_the_plugin(tmp_path):
    host_site(tmp_path, "plugins: [search, opmatrix]\n")
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--strict"], cwd=tmp_path, check=True)
    assert "first note" in Site(tmp_path, "site").page(f"{SECTION}operators/com.solo/scale/").text


def test_the_section_is_open_on_a_page_that_it_does_not_list(tmp_path):
    run(host_site(tmp_path, "theme: material\n"), "site", "build")
    page = Site(tmp_path, "site").page(f"{SECTION}operators/com.solo/scale/")
    assert "Matrix" in page.one("li", "md-nav__item--active").links


def test_their_nav_and_their_front_page_take_the_place_of_ours(tmp_path):
    host_site(tmp_path, f"nav: [index.md, install.md, {{Grid: {SECTION}matrix/index.md}}]\n")
    (tmp_path / "docs" / SECTION).mkdir()
    (tmp_path / "docs" / SECTION / "index.md").write_text("# Our own words\n")
    run(tmp_path, "site", "build")
    links = Site(tmp_path, "site").page("").links
    assert (links["Grid"], links["Our own words"]) == (f"{SECTION}matrix/", SECTION)
    assert "Matrix" not in links


def test_a_page_of_theirs_is_never_replaced(cli, tmp_path):
    host_site(tmp_path)
    (tmp_path / "docs" / SECTION).mkdir()
    (tmp_path / "docs" / SECTION / "data.md").write_text("# Our own data\n")
    assert f"{SECTION}data.md would be replaced" in cli("site", "build", status=2).stderr


def test_a_site_that_is_all_ours_honours_site_dir(tmp_path):
    run(tiny(tmp_path), "site", "build")
    before = Site(tmp_path).files
    settings = tmp_path / "mkdocs.yml"
    settings.write_text(settings.read_text().replace("site_dir: build/site", "site_dir: public"))
    run(tmp_path, "site", "build")
    assert Site(tmp_path, "public").files == before == Site(tmp_path).files


def test_a_site_dir_that_holds_other_files_is_not_emptied(cli, tmp_path):
    host_site(tmp_path, "site_dir: specs\n")
    assert "MkDocs would empty that folder" in cli("site", "build", status=2).stderr
    assert (tmp_path / "specs/backends/solo.json").is_file()


@pytest.fixture(scope="module", params=["ours", "theirs"])
def offline(request, tmp_path_factory):
    """A site built with Material's `offline` plugin, and the folder of our pages in it."""
    project = tmp_path_factory.mktemp("offline")
    if request.param == "ours":
        tiny(project)
    else:
        host_site(project, "theme: material\nsite_dir: build/site\n")
    append(project / "mkdocs.yml", "plugins: [search, offline]\n")
    run(project, "site", "build")
    site = Site(project)
    return site, site.folder if request.param == "ours" else site.folder / SECTION


def test_every_link_is_whole_on_disk(offline):
    site, folder = offline
    assert (folder / "operators/com.solo/scale.html").is_file()
    assert not broken_links(site, on_disk=True)


def test_the_matrix_works_on_disk(offline, browser):
    with browser.new_context(offline=True) as context:
        context.route("https://**", lambda route: route.abort())
        page = context.new_page()
        page.goto((offline[1] / "matrix/index.html").as_uri())
        assert "first note" in first_cell_details(page)
