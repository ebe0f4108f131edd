"""Drives WebKitGTK, the nearest thing to an iPhone's browser that runs on Linux."""

import os
import shutil

import pytest
from selenium import webdriver


@pytest.fixture
def webkit():
    """A Selenium driver whose element look-ups wait for the element to appear."""
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    environment = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    with webdriver.WebKitGTK(options=options, service=service) as driver:
        driver.implicitly_wait(60)
        yield driver
