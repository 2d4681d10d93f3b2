"""Spec text stays text."""

import csv
import io
import json

import pytest
from built_site import parse
from site_projects import ATTACKS, HOSTILE_NAME, TEMPLATES

TAN = "operators/ai.onnx/tan/"


def release_page(site, template):
    name = min((n for n in site.pages if n.startswith(f"backends/evil-{template}/")), key=len)
    return name.removesuffix("index.html")


def effects(root):
    for element in root.descendants():
        attributes = element.attributes
        if (
            element.tag in ("img", "iframe")
            or (element.tag == "script" and "pwned" in element.text)
            or (element.tag == "h1" and element.text == "pwned")
            or "pwned" in (attributes.get("class") or "")
            or any(key.startswith("on") for key in attributes)
            or (attributes.get("href") or "").strip().lower().startswith("javascript:")
        ):
            yield element.tag, attributes


def test_no_page_is_affected(site):
    assert not [(name, *found) for name, page in site.pages.items() for found in effects(page)]


def test_no_html_that_scripts_insert_is_affected(site):
    fragments = [
        operator["html"]
        for name in site.files
        if name.startswith("assets/opmatrix/support/")
        for operators in json.loads(site.read(name))["sets"].values()
        for operator in operators.values()
    ]
    assert any("pwned" in html for html in fragments)
    assert not [found for html in fragments for found in effects(parse(html))]


def test_no_file_is_included_and_no_expression_evaluated(site):
    assert not [name for name in site.pages if "SECRET" in site.read(name)]
    assert not [name for name, page in site.pages.items() if "1337" in page.text]


@pytest.mark.parametrize("where", ["home", "operator", *TEMPLATES])
def test_the_text_is_still_there_to_read(site, where):
    address = {"home": "", "operator": TAN}.get(where)
    text = site.article(release_page(site, where) if address is None else address).text
    assert HOSTILE_NAME in text
    # An image is shown as a link to it.
    assert not [attack for attack in ATTACKS if attack not in text and attack[0] != "!"]


@pytest.mark.parametrize("where", ["operator", *TEMPLATES])
def test_inline_code_and_links_work(site, where):
    page = site.article(TAN if where == "operator" else release_page(site, where))
    assert "a|b<c>" in [code.text for code in page.all("code")]
    assert page.links["the guide"] == "https://example.org/guide?a=1&b=2"
    assert page.links["the data"] == "../../../data/"


def test_no_csv_cell_is_a_formula(site):
    files = [site.read(name) for name in site.files if name.endswith(".csv")]
    cells = [cell for text in files for row in csv.reader(io.StringIO(text)) for cell in row]
    cells = [cell.removeprefix("\ufeff") for cell in cells]
    assert f"'{HOSTILE_NAME}" in cells
    assert not [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))]


def test_nothing_runs_in_a_browser(site, visit):
    page = visit("matrix/?operator=tan")
    page.locator("tr:visible", has_text="Tan").locator("td.om-limited a").first.click()
    assert ATTACKS[0] in page.inner_text("dialog")
    pages = [page, visit("compare/"), visit(""), visit(release_page(site, "layer-table"))]
    for box in pages[1].locator("input[value^=evil]").all():
        box.check()
    pages[1].wait_for_selector(".om-comparison h3")
    pages[2].fill("#om-query", "pwned")
    pages[2].wait_for_selector(".om-results a")
    pages[3].fill(".om-header-search input", "onerror")
    pages[3].wait_for_selector(".om-results a")
    for page in pages:
        assert page.evaluate("window.pwned") is None
        assert not page.locator("img, .pwned").count()
