import pytest
from playwright.sync_api import expect

from support.embedded import eventually

pytestmark = pytest.mark.browser


def test_a_banner_says_that_a_maps_work_has_stopped_and_why(site, town, visit):
    other = site.add_map()
    with site.stopping(town):
        eventually(lambda: town.get("/health")["troubles"])
        banner = visit("/overview", town).locator(".health")
        expect(banner).to_contain_text("Work has stopped since")
        expect(banner).to_contain_text("would be dead letters")
        expect(visit("/overview", other).locator(".health")).to_be_empty()
