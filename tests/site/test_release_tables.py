"""A release's own table, in a browser."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect


def test_a_status_has_a_shape_and_a_limited_one_leads_to_its_limits(visit):
    page = visit("backends/beta/22.10/")
    statuses = page.locator("table").first.locator("td:nth-child(2)")
    expect(statuses).to_have_text(["✓ Supported", "◐ Supported*", "✓ Supported", "✕ Not supported"])
    statuses.get_by_role("link").click()
    expect(page.locator("h3:has(:target)")).to_contain_text("Conv")
