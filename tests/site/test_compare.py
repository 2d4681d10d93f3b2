"""Comparing backends, in a browser."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect

GROUPS = """(headings) => Object.fromEntries(headings.map((h) => {
  let list = h.nextElementSibling;
  if (list.matches("p") && list.nextElementSibling?.matches("ul")) list = list.nextElementSibling;
  const names = [...list.querySelectorAll(".om-names li, tbody th, summary > b")];
  return [h.firstChild.data, names.map((name) => name.textContent)];
}))"""


def groups(page, count):
    expect(page.get_by_text(f"Comparing {count} releases:")).to_be_visible()
    return page.locator(".om-comparison h3").evaluate_all(GROUPS)


def test_two_backends(visit, base):
    page = visit("compare/")
    page.check("[value='alpha@1.10']")
    expect(page.get_by_text("Choose at least two")).to_be_visible()
    page.check("[value='beta@22.10']")
    # Beta does not list Alpha's operators, which is no claim that it lacks them.
    assert groups(page, 2) == {
        "Only Alpha NPU 1.10 runs": [f"{name}\xa0?" for name in ("Add", "Erf", "Relu", "Sin")],
        "Only Beta GPU 22.10 runs": ["Cos"],
        "All run": ["Abs", "Constant", "Conv"],
        "Limited differently": ["Conv"],
    }
    expect(page.locator(".om-side-by-side > div")).to_contain_text(
        ["group must be 1", "4 dimensions"]
    )
    assert page.url == f"{base}compare/?b=alpha@1.10&b=beta@22.10"


def test_a_shared_address_compares_three(visit):
    found = groups(visit("compare/?b=alpha@1.9&b=alpha@1.10&b=beta@22.10"), 3)
    assert found["Only Alpha NPU 1.9 runs"] == []
    assert found["Some run, but not all"] == ["Add", "Relu"]
    assert found["All run"] == ["Abs", "Constant", "Conv"]


def test_the_summary_leads_to_each_group(visit):
    page = visit("compare/?b=alpha@1.10&b=beta@22.10")
    page.get_by_role("link", name="1 Limited differently").click()
    expect(page.locator("h3:target")).to_have_text("Limited differently 1 operator")


def test_a_link_to_a_group_opens_there(visit):
    page = visit("compare/?b=alpha@1.10&b=beta@22.10#ai.onnx-4", width=390)
    expect(page.locator("[id='ai.onnx-4']")).to_be_in_viewport()


def test_an_unknown_release_is_named(visit):
    page = visit("compare/?b=alpha@0.1&b=beta@22.10")
    expect(page.get_by_text("This site has no release “alpha@0.1”.")).to_be_visible()


def test_after_back_the_page_is_what_the_address_says(visit, base):
    page = visit("compare/?b=alpha@1.10")
    page.check("[value='beta@22.10']")
    page.get_by_role("link", name="1 Limited differently").click()
    page.check("[value='alpha@1.9']")
    groups(page, 3)
    page.go_back()
    assert "Conv" in groups(page, 2)["All run"]
    expect(page.locator("[value='alpha@1.9']")).not_to_be_checked()


def test_the_backends_chosen_elsewhere_are_compared(visit):
    assert groups(visit("compare/?backend=alpha&backend=beta"), 2)["Limited differently"] == [
        "Conv"
    ]


def test_data_that_does_not_load_is_reported(browser, base):
    with browser.new_context() as context:
        context.route("**/*.json", lambda route: route.abort())
        page = context.new_page()
        for path in ("compare/", "matrix/", ""):
            page.goto(base + path)
            expect(page.get_by_text("The data did not load")).to_be_visible(timeout=15_000)
