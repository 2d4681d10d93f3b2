"""Finding an operator, in a browser."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect


def test_search_ignores_case_and_separators_and_knows_aliases(visit):
    page = visit("")
    for typed, found in [
        ("cONV", "Conv ONNX 2 of 5 backends"),
        ("conv2d", "CONV_2D TFLite 1 of 1 backend"),
        ("gathernd_5", "GatherND OpenVINO 0 of 1 backend"),
        ("SCALE", "SCALE com.alpha 0 of 1 backend"),
    ]:
        page.fill("#om-query", typed)
        expect(page.locator(".om-results a").first).to_have_text(found)
    page.fill("#om-query", "no such thing")
    expect(page.locator(".om-search [role=status]")).to_contain_text("Nothing found")
    page.get_by_role("link", name="Browse the operators").click()
    expect(page.locator("h1")).to_contain_text("Operators")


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


def test_a_search_can_be_in_the_address(visit):
    page = visit("operators/?operator=relu")
    page.locator(".om-results a").first.click()
    expect(page.locator("h1")).to_contain_text("Relu ONNX")


@pytest.mark.parametrize("width", [390, 1280])
def test_the_header_has_the_same_search(visit, base, width):
    page = visit("data/", width=width)
    page.wait_for_selector(".om-header-search")
    page.keyboard.press("/")
    page.keyboard.type("argmxa")
    page.keyboard.press("Enter")
    page.wait_for_url(f"{base}operators/ai.onnx/argmax/")
