"""Every kind of page: light and dark, wide and narrow."""

import pytest

# Each with what to click to bring out the part that a script adds.
KINDS = {
    "home": ("?operator=conv", "#om-query"),
    "matrix": ("matrix/?operator=er", ".om-picker summary"),
    "dialog": ("matrix/?operator=conv", "tr:not([hidden]) .om-limited a"),
    "operator": ("operators/ai.onnx/conv/", "h1"),
    "operators": ("operators/", "h1"),
    "opset": ("opsets/ai.onnx/13/", "h1"),
    "backends": ("backends/", "h1"),
    "release": ("backends/alpha/1.10/", ".om-operator summary"),
    "document": ("backends/evil-layer-table/*/document/", "h1"),
    "search": ("data/", ".om-header-search input"),
    "compare": ("compare/?b=alpha@1.9&b=alpha@1.10&b=beta@22.10", ".om-comparison h2"),
    "data": ("data/", "h1"),
    "not-found": ("404.html", "h1"),
}
AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""


@pytest.mark.parametrize(("scheme", "width"), [("light", 390), ("dark", 1280)])
@pytest.mark.parametrize("kind", KINDS)
def test_no_serious_finding_and_no_sideways_scroll(site, visit, axe_source, kind, scheme, width):
    path, target = KINDS[kind]
    if "*" in path:
        path = f"{next(site.folder.glob(path)).relative_to(site.folder).as_posix()}/"
    page = visit(path, width=width, color_scheme=scheme, reduced_motion="reduce")
    page.locator(target).first.click()
    if kind == "search":
        page.keyboard.type("conv")
        page.wait_for_selector(".om-results a")
    palette = page.get_attribute("body", "data-md-color-scheme")
    assert palette == {"light": "default", "dark": "slate"}[scheme]
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.evaluate(axe_source)
    assert page.evaluate(AXE) == []


def test_on_a_phone_a_table_of_prose_needs_no_sideways_scroll(site, visit):
    path = next(site.folder.glob("backends/evil-layer-table/*/document")).relative_to(site.folder)
    page = visit(f"{path.as_posix()}/", width=390)
    assert page.locator("table[data-stacked]").first.bounding_box()["width"] <= 390
