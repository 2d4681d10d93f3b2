"""The matrix, in a browser."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect


def shown(page):
    page.wait_for_selector(".om-matrix[aria-busy=false]")
    return page.locator(".om-matrix tbody tr:not([hidden]) th").all_text_contents()


def cell(page, operator, column=0):
    return page.locator(f".om-matrix tr:has(th a:text-is('{operator}')) td a").nth(column)


def test_filter_by_text_and_reset(visit, base):
    page = visit("matrix/")
    everything = shown(page)
    page.fill("[name=operator]", "CONVT")
    assert shown(page) == ["ConvTranspose"]
    expect(page.get_by_text(f"1 of {len(everything)} operators match")).to_be_visible()
    page.fill("[name=operator]", "no such thing")
    expect(page.get_by_text("No operator matches")).to_be_visible()
    page.click(".om-filters [type=reset]")
    page.wait_for_url(f"{base}matrix/")
    assert shown(page) == everything


def test_filter_by_backend_and_status(visit):
    page = visit("matrix/")
    page.click(".om-picker summary")
    page.check("[name=backend][value=beta]")
    expect(page.locator(".om-matrix thead th:visible a")).to_have_text(["Beta GPU"])
    for status, names in [
        ("runs", ["Abs", "Constant", "Conv", "Cos"]),
        ("limited", ["Conv"]),
        ("unsupported", ["Loop"]),
    ]:
        page.select_option("[name=status]", status)
        assert shown(page) == names


def test_filter_by_opset(visit):
    page = visit("matrix/")
    for opset, label in [("12", "✕ Unsupported"), ("13", "✓ Supported"), ("20", "– Not covered")]:
        page.select_option("[name=opset]", opset)
        expect(cell(page, "Relu")).to_have_text(label)
        assert ("Gelu" in shown(page)) == (opset == "20")


def test_filter_by_data_type(visit):
    page = visit("matrix/?backend=alpha")
    page.select_option("[name=type]", "float32")
    assert {"Add", "Conv", "Relu"} <= set(shown(page))
    page.select_option("[name=type]", "int8")
    assert shown(page) == ["Abs", "Add", "Constant", "Erf"]
    expect(cell(page, "Abs")).to_have_text("✓? Types not stated")
    page.select_option("[name=status]", "runs")
    assert shown(page) == ["Add", "Constant"]
    page.select_option("[name=status]", "excluded")
    # Alpha does not run the conversions either, so these do not run quantised.
    assert shown(page) == ["Conv", "Relu", "Sin"]


def test_a_shared_address_restores_every_filter_and_is_usable(visit, base):
    page = visit("matrix/")
    page.fill("[name=operator]", "re")
    for name, value in [("status", "runs"), ("opset", "14"), ("type", "float32")]:
        page.select_option(f"[name={name}]", value)
    page.click(".om-picker summary")
    page.check("[name=backend][value=alpha]")
    address = "matrix/?operator=re&status=runs&opset=14&type=float32&backend=alpha"
    assert page.url == base + address
    other = visit(address)
    assert shown(other) == ["Relu"]
    assert other.url == page.url
    cell(other, "Relu").click()
    expect(other.locator("dialog")).to_be_visible()


def test_values_in_an_address_that_no_longer_exist_are_named(visit, base):
    page = visit("matrix/?opset=999&backend=gone")
    expect(page.get_by_text("This site has no opset “999”, no backend “gone”.")).to_be_visible()
    assert page.url == f"{base}matrix/"


def test_back_undoes_a_filter_and_a_word_is_one_step(visit, base):
    page = visit("matrix/")
    everything = shown(page)
    page.select_option("[name=status]", "limited")
    limited = shown(page)
    page.locator("[name=operator]").press_sequentially("conv")
    assert shown(page) == ["Conv"]
    page.go_back()
    expect(page.locator("[name=operator]")).to_have_value("")
    assert (page.url, shown(page)) == (f"{base}matrix/?status=limited", limited)
    page.go_back()
    expect(page.locator("[name=status]")).to_have_value("")
    assert shown(page) == everything


def test_another_operator_set_keeps_the_filters(visit, base):
    page = visit("matrix/?operator=conv&status=runs&backend=beta")
    page.get_by_role("navigation", name="Operator sets").get_by_text("TFLite", exact=True).click()
    page.wait_for_selector("[data-set=tflite][data-ready]")
    assert page.url == f"{base}matrix/tflite/?operator=conv&status=runs&backend=beta"
    assert shown(page) == ["CONV_2D"]


def test_backends_are_picked_by_vendor_or_kind_and_the_choice_goes_along(visit, base):
    page = visit("matrix/")
    page.click(".om-picker summary")
    page.get_by_role("button", name="Acme").click()
    expect(page.locator(".om-matrix thead th:visible a")).to_have_text(["Alpha NPU"])
    page.get_by_role("button", name="GPU").click()
    page.keyboard.press("Escape")
    expect(page.locator(".om-picker summary")).to_be_focused()
    page.get_by_role("link", name="Conv", exact=True).click()
    assert page.url == f"{base}operators/ai.onnx/conv/?backend=beta"
    page.wait_for_selector(".om-chooser[data-ready]")
    expect(page.locator(".om-support > li:visible")).to_have_id("on-beta")
    page.locator(".md-tabs").get_by_text("Home").click()
    page.wait_for_selector(".om-chooser[data-ready]")
    expect(page.locator(".om-card[data-backend]:visible")).to_have_attribute("data-backend", "beta")


def test_a_chosen_backend_that_has_no_such_column_is_named(visit):
    page = visit("matrix/tflite/?backend=alpha")
    expect(page.get_by_text("Nothing is said of TFLite by Alpha NPU.")).to_be_visible()


def test_one_backend_on_a_phone_is_in_view(visit):
    page = visit("matrix/", width=390)
    page.click(".om-picker summary")
    page.check("[name=backend][value=beta]")
    page.keyboard.press("Escape")
    box = cell(page, "Abs", 1).bounding_box()
    assert box["x"] + box["width"] <= 390


def test_a_cell_opens_its_versions_types_and_limits(visit):
    page = visit("matrix/")
    cell(page, "Conv").click()
    dialog = page.get_by_role("dialog", name="Conv on Alpha NPU 1.10")
    for fact in ("◐ Limited", "1–19", "float32", "group must be 1"):
        expect(dialog).to_contain_text(fact)
    dialog.get_by_text("Conv on every backend").click()
    expect(page.locator("h1")).to_contain_text("Conv ONNX")


def test_the_dialog_agrees_with_a_filtered_cell(visit):
    page = visit("matrix/?opset=12")
    cell(page, "Relu").click()
    expect(page.locator("dialog")).to_contain_text("✕ Unsupported in opset 12")


def test_arrows_move_between_cells_and_tab_passes_them(visit):
    page = visit("matrix/?status=runs&backend=beta")
    page.locator(".om-matrix thead a:visible").focus()
    for key in ("Tab", "ArrowDown", "ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    expect(cell(page, "Conv", 1)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("dialog h2")).to_have_text("Conv on Beta GPU 22.10")
    page.keyboard.press("Escape")
    expect(cell(page, "Conv", 1)).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator(".om-legend summary")).to_be_focused()


def test_the_header_and_first_column_stick(visit):
    page = visit("matrix/", width=390)
    region = page.locator(".om-matrix-scroll")
    assert region.evaluate("e => (e.scrollTo(150, 2000), [e.scrollLeft, e.scrollTop])") == [
        150,
        2000,
    ]
    frame = region.bounding_box()
    assert page.locator(".om-matrix thead").bounding_box()["y"] == pytest.approx(frame["y"], abs=2)
    name = page.locator(".om-matrix tbody th").nth(65).bounding_box()
    assert name["x"] == pytest.approx(frame["x"], abs=2)


def test_without_javascript_a_cell_leads_to_its_details(visit):
    page = visit("matrix/", java_script_enabled=False)
    expect(page.locator(".om-filters")).to_be_hidden()
    cell(page, "Add").click()
    expect(page.locator(":target")).to_contain_text("int8")


def test_a_full_size_matrix_filters_and_comes_back_whole(visit, full_size_base):
    page = visit("matrix/", root=full_size_base)
    assert page.locator(".om-matrix td").count() == 20 * 700
    for text, count in (("conv1", 11), ("no such", 0), ("", 700)):
        page.fill("[name=operator]", text)
        expect(page.locator(".om-matrix tbody tr:not([hidden])")).to_have_count(count)
