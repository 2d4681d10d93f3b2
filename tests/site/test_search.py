"""Finding an operator, in a browser."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect


def test_search_ignores_case_and_separators_and_knows_aliases(visit):
    page = visit("")
    for typed, found in [
        ("cONV", "Conv ONNX 2 of 5 backends"),
        ("conv2d", "CONV_2D TFLite 1 of 1 backend"),
        ("gathernd_5", "GatherND OpenVINO · also GatherND_5 0 of 1 backend"),
        ("SCALE", "SCALE com.alpha 0 of 1 backend"),
    ]:
        page.fill("#om-query", typed)
        expect(page.locator(".om-results a").first).to_have_text(found)
    page.fill("#om-query", "no such thing")
    expect(page.locator(".om-search [role=status]")).to_have_text("0 operators found")


def test_search_works_by_keyboard(visit, base):
    page = visit("")
    page.fill("#om-query", "conv_")
    expect(page.locator(".om-results a").first).to_be_visible()
    page.keyboard.press("ArrowDown")
    expect(page.locator(".om-results a").first).to_be_focused()
    page.keyboard.press("ArrowUp")
    page.keyboard.type("2d")
    page.keyboard.press("Enter")
    page.wait_for_url(f"{base}operators/tflite/conv_2d/")


def test_a_search_in_the_address_leaves_the_themes_search_shut(visit):
    page = visit("operators/?operator=relu")
    page.locator(".om-results a").first.click()
    expect(page.locator("h1")).to_have_text("Relu ONNX")


def test_the_themes_search_finds_an_operators_page(visit):
    page = visit("")
    page.locator(".md-search__input").press_sequentially("argmax")
    expect(page.locator(".md-search-result__item h1", has_text="ArgMax ONNX")).to_be_visible()
