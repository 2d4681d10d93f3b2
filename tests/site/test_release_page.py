"""A release's page, in a browser."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect


def test_a_link_to_an_operator_opens_its_list(visit):
    page = visit("backends/beta/22.10/#op-ai.onnx-conv")
    expect(page.get_by_text("must have 4 dimensions")).to_be_visible()


def test_its_contents_are_on_the_page_itself(visit):
    page = visit("backends/alpha/1.10/", width=390)
    page.get_by_role("navigation", name="On this page").get_by_text("Releases").click()
    expect(page.locator("h2:target")).to_be_in_viewport()
