"""Addresses in the built site."""

import re
from urllib.parse import unquote, urljoin, urlsplit

PUBLISHED = "https://pages.example.org/site/"


def addresses(site):
    for name, page in site.pages.items():
        for element in page.descendants():
            for key in ("href", "src", "action", "srcset", "data", "poster"):
                if key in element.attributes:
                    yield name, element, urljoin(PUBLISHED + name, element.attributes[key])


def test_nothing_loads_from_another_host(site):
    loaded = {url for _, element, url in addresses(site) if element.tag != "a"}
    assert loaded
    assert not {url for url in loaded if not url.startswith(PUBLISHED)}
    for name in site.files:
        if name.endswith(".css"):
            assert not re.search(r"(url\(|@import)\s*[\"']?(https?:)?//", site.read(name)), name


def test_every_link_and_anchor_resolves_under_a_sub_path(site):
    ids = {n: {e.attributes.get("id") for e in p.descendants()} for n, p in site.pages.items()}
    broken = []
    for name, _, url in addresses(site):
        parts = urlsplit(url)
        if parts.netloc != urlsplit(PUBLISHED).netloc:
            continue
        target = unquote(parts.path).removeprefix("/site/")
        target += "index.html" if parts.path.endswith("/") else ""
        if target not in site.files or (parts.fragment and parts.fragment not in ids[target]):
            broken.append((name, url))
    assert not broken[:10]


def test_no_two_paths_differ_by_letter_case_alone(site):
    for folder in (site.folder, site.project / "site"):
        paths = [path.as_posix().lower() for path in folder.rglob("*")]
        assert len(paths) == len(set(paths))


def test_names_that_differ_by_case_alone_keep_their_own_pages(site):
    links = site.article("matrix/com.alpha/").one("tbody").links
    expected = {"Scale": "Supported", "scale": "Unsupported", "SCALE": "Planned"}
    for name, status in {**expected, "index": "Supported"}.items():
        page = site.article(links[name].removeprefix("../../"))
        assert page.one("h1").text == f"{name} com.alpha"
        assert status in page.one(id="on-alpha").text
