"""What the browser tests do on a page."""

import pytest
from playwright.sync_api import expect

# The `screen` of a test: a wide one on a small map, or a phone on a map of long nodes.
on_both_screens = pytest.mark.parametrize("screen", ["wide", "phone"])
on_a_phone = pytest.mark.parametrize("screen", ["phone"])


def on(page, suggestion):
    """Wait until this suggestion is the one on the screen, and can be decided."""
    expect(page.locator(f".item[data-id='{suggestion}'][aria-busy=false]")).to_be_visible()
    expect(page.locator("dialog")).to_have_count(0)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def listed(page):
    return page.locator(".list li .clamp")


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def pick(page, words):
    """Search the open dialog's nodes, and choose the one that has these words."""
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("combobox").fill(words)
    expect(dialog.get_by_role("option").first.locator(".clamp")).to_contain_text(words)
    press(page, "ArrowDown")
    expect(dialog.get_by_role("option", selected=True)).to_contain_text(words)


def go_deaf(page):
    """From now on the page hears no event, as when a change comes in the same instant as a key."""
    page.route("**/events*", lambda route: route.abort())
    page.reload()
    expect(page.locator("main[aria-busy=false]")).to_be_visible()
