"""Gives each browser test a phone-sized page on the built site, and watches it for errors."""

import pytest

from browser.harness import PHONE, watch
from browser.hosting import Host, build_tiny_app
from tools.browsers import system_chromium
from tools.serving import serving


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


@pytest.fixture
def tab(context):
    """A tab that nothing watches, for tests in which errors or other origins are expected."""
    return context.new_page()


@pytest.fixture
def host(tmp_path):
    """An empty web host for tests of loading and caching."""
    with serving(Host(tmp_path / "host")) as server:
        yield server


@pytest.fixture(scope="session")
def first_build(tmp_path_factory):
    return build_tiny_app(tmp_path_factory.mktemp("first"), "First")
