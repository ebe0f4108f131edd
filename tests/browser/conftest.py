"""Gives each browser test a phone-sized page on the built site, and watches it for errors."""

import pytest

from browser.harness import PHONE, watch
from tools.browsers import system_chromium


@pytest.fixture(scope="session")
def base_url(site_url):
    return site_url


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | {"executable_path": system_chromium()}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args, base_url):
    phone = {"base_url": base_url, "viewport": PHONE, "service_workers": "block"}
    return browser_context_args | phone


@pytest.fixture
def problems(context, base_url):
    """Errors and requests to other origins, in any tab. A test that expects some clears them."""
    found = watch(context, base_url)
    yield found
    assert not found


@pytest.fixture
def page(context, problems):
    """A blank tab with empty storage. Pass it to `open_app`."""
    return context.new_page()
