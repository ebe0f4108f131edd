"""What the page does before Python is up."""

from playwright.sync_api import expect

from browser.harness import open_app


def test_the_splash_gives_way_to_the_app(page):
    open_app(page)
    expect(page.locator("#splash")).to_have_count(0)
    expect(page.get_by_role("main")).to_be_visible()
