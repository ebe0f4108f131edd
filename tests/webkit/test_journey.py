"""A short journey in WebKit: `make test-webkit`."""

from selenium.webdriver.common.by import By


def find(webkit, selector):
    return webkit.find_element(By.CSS_SELECTOR, selector)


def test_it_starts_caches_itself_and_starts_again(webkit, site_url):
    webkit.get(site_url)
    assert find(webkit, "html[data-ready] main").text
    find(webkit, "html[data-offline]")

    webkit.refresh()
    assert find(webkit, "html[data-ready] main").text
    assert webkit.execute_script("return navigator.serviceWorker.controller !== null")
