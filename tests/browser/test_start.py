"""What the page does before Python is up, and when Python cannot come up."""

import json

import pytest
from playwright.sync_api import expect

from browser.harness import open_app, reload_app, wait_until_ready
from tools import ROOT

LAST_VIEW = json.dumps(
    {"route": "#/fight/abc", "html": "<main><button>Hidden ogre</button></main>"}
)

IMPORT_EVERYTHING = """
import importlib, marshal, pathlib
names = marshal.loads(pathlib.Path("/modules/fray.index").read_bytes())
result = [importlib.import_module(name).__name__ for name in names]
for codec in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "latin-1"):
    "é".encode(codec)
"""

IMPORTED = "import sys; result = list(sys.modules)"
ONLY_FOR_A_TAP = (
    "fray.games.aff.reading",
    "fray.games.sw.reading",
    "fray.sharing.backup",
    "fray.sharing.links",
    "fray.ui.dialogs.fight",
    "fray.ui.dialogs.paste",
    "segno",
    "charset_normalizer",
)


def open_without_python(tab, host, url, view=LAST_VIEW):
    host.stalls = ".wasm"
    tab.add_init_script(f"localStorage.setItem('fray:/fray/:view', {json.dumps(view)})")
    tab.goto(url, wait_until="domcontentloaded")


def test_every_module_of_the_app_imports_in_the_browser(referee):
    expect(referee.page.locator("#splash")).to_have_count(0)
    assert "fray.ui.browser" in referee.python(IMPORT_EVERYTHING)
    assert referee.python("import pyscript; result = pyscript.__file__").endswith(".pyc")


def test_a_traceback_is_plain_text_that_names_the_function(referee):
    with pytest.raises(RuntimeError) as raised:
        referee.python("from fray.dice.expression import parse; parse('many')")
    assert ", in parse\n" in str(raised.value)
    assert "\nfray.errors.FrayError: " in str(raised.value)


def test_garbage_is_collected_once_the_app_has_started(referee):
    assert referee.python("import gc; result = gc.isenabled()")


def test_a_start_imports_nothing_that_only_a_tap_needs(referee):
    at_home = referee.python(IMPORTED)
    referee.sample("S&W")
    reload_app(referee.page)
    for imported in (at_home, referee.python(IMPORTED)):
        assert "fray.ui.shell" in imported
        assert [name for name in imported if name.startswith(ONLY_FOR_A_TAP)] == []


def test_the_last_fight_shows_inert_until_python_is_up(tab, host, first_build):
    open_without_python(tab, host, host.deploy(first_build, "fray/") + "index.html#/fight/abc")
    expect(tab.locator("#app[inert]")).to_have_text("Hidden ogre")
    expect(tab.get_by_role("progressbar")).to_be_visible()
    assert tab.locator("#splash").bounding_box()["height"] < 40

    host.resumed.set()
    wait_until_ready(tab)
    expect(tab.locator("#app:not([inert])")).to_have_text("First")


@pytest.mark.parametrize(
    ("route", "view"),
    [("#/display", LAST_VIEW), ("#/fight/abcd", LAST_VIEW), ("", "{cut sho"), ("", "null")],
)
def test_another_route_or_a_broken_view_shows_the_splash(tab, host, first_build, route, view):
    open_without_python(tab, host, host.deploy(first_build, "fray/") + route, view)
    expect(tab.locator("html")).to_have_attribute("data-boot", "loading")
    expect(tab.locator("#app")).to_be_empty()


def test_following_a_link_during_start_up_hides_the_last_fight(tab, host, first_build):
    open_without_python(tab, host, host.deploy(first_build, "fray/"))
    expect(tab.locator("#app")).to_have_text("Hidden ogre")
    tab.evaluate("location.hash = '#/display'")
    expect(tab.locator("#app")).to_be_empty()


def test_it_starts_with_storage_blocked_on_a_host_with_no_media_types(tab, host, first_build):
    host.is_old = True
    tab.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})")
    open_app(tab, host.deploy(first_build))
    expect(tab.get_by_role("main")).to_have_text("First")


@pytest.mark.browser_context_args
def test_progress_follows_the_bytes_and_a_stall_is_reported(tab, host, first_build):
    tab.clock.install()
    open_without_python(tab, host, host.deploy(first_build))
    size = {path.name: path.stat().st_size for path in first_build.rglob("*")}
    arrived = size["python.tgz"] + size["fray.tgz"]
    percent = 100 * arrived // (arrived + size["pyodide.asm.wasm"])
    expect(tab.get_by_text(f"Loading {percent}%")).to_be_visible()
    expect(tab.get_by_role("alert")).to_have_count(0)

    tab.clock.fast_forward("01:00")
    expect(tab.get_by_role("alert")).to_contain_text("taking a long time")
    host.resumed.set()
    expect(tab.get_by_role("main")).to_have_text("First", timeout=60_000)
    expect(tab.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    ("fault", "file"),
    [
        ("refuses", ".wasm"),
        ("cuts", ".wasm"),
        ("refuses", "fray.tgz"),
        ("refuses", "core.js"),
        ("refuses", "boot.js"),
        ("refuses", "pyscript.toml"),
        ("refuses", "main.py"),
    ],
)
def test_a_failed_download_gets_a_plain_message(tab, host, first_build, fault, file):
    setattr(host, fault, file)
    tab.goto(host.deploy(first_build))
    expect(tab.get_by_role("alert")).to_contain_text("Fray could not load")
    expect(tab.get_by_role("button", name="Try again")).to_be_visible()
    expect(tab.locator(".py-error:visible")).to_have_count(0)


def test_a_refused_download_is_asked_for_again_however_late_the_refusal(tab, host, first_build):
    host.stalls = host.refuses = ".wasm"
    tab.goto(host.deploy(first_build), wait_until="commit")
    tab.wait_for_function("() => window.fray?.patch !== undefined")
    host.resumed.set()
    expect(tab.get_by_role("alert")).to_contain_text("Fray could not load")
    assert sum(path.endswith(".wasm") for path in host.requests) == 2


def test_trying_again_keeps_the_link(tab, host, first_build):
    host.refuses = ".wasm"
    link = host.deploy(first_build) + "#/link"
    tab.goto(link)
    expect(tab.get_by_role("alert")).to_be_visible()
    host.refuses = None
    tab.get_by_role("button", name="Try again").click()
    expect(tab.get_by_role("main")).to_have_text("First", timeout=60_000)
    assert tab.url == link


@pytest.mark.parametrize(
    ("lack", "message"),
    [
        ("delete window.WebAssembly", "WebAssembly turned off, as Lockdown Mode does"),
        ("delete window.DecompressionStream", "too old"),
        ("CSS.supports = rule => !rule.includes(':has')", "too old"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_why_and_spared_the_download(
    tab, host, first_build, lack, message
):
    tab.add_init_script(lack)
    tab.goto(host.deploy(first_build))
    expect(tab.get_by_role("alert")).to_contain_text(message)
    expect(tab.get_by_role("alert")).to_contain_text("iOS 16.4, Chrome 112 or Firefox 121")
    assert not [path for path in host.requests if path.endswith((".wasm", ".tgz"))]


@pytest.mark.parametrize(
    "failure",
    [
        "WebAssembly.instantiate = async () => { throw RangeError('Out of memory') }",
        "WebAssembly.compileStreaming = async () => { throw new WebAssembly.CompileError('') }",
        "WebAssembly.Memory = function () { throw RangeError('could not allocate memory') }",
    ],
    ids=["instantiating", "compiling", "allocating"],
)
def test_a_failure_of_webassembly_is_not_blamed_on_the_connection(tab, host, first_build, failure):
    tab.add_init_script(failure)
    tab.goto(host.deploy(first_build))
    expect(tab.get_by_role("alert")).to_contain_text("lack of memory")


def test_the_page_says_what_to_do_when_unbuilt_or_opened_as_a_file(tab, host, site):
    host.folder.mkdir()
    (host.folder / "index.html").write_bytes((ROOT / "index.html").read_bytes())
    for url in (host.url, (ROOT / "index.html").as_uri(), (site / "index.html").as_uri()):
        tab.goto(url)
        expect(tab.get_by_role("alert")).to_contain_text("make run")
