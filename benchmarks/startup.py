"""Fray's start-up time and download size, beside stock PyScript running an empty script."""

import gzip
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Page

from benchmarks.harness import Bench, Figure
from fray.cli.server import SiteServer
from tools.files import read_folder
from tools.runtime import PYODIDE, PYSCRIPT
from tools.serving import CachingHandler, serving

WARM_UPS = 2
RUNS = 15

STOCK_PAGE = """<!doctype html>
<script>addEventListener("py:all-done", () => performance.mark("done"))</script>
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>pass</script>
"""

WHEN_MARKED = """name => new Promise(resolve => new PerformanceObserver(list => {
    for (const mark of list.getEntriesByName(name)) resolve(mark.startTime);
}).observe({type: "mark", buffered: true}))"""

# The later of the view entering the page and the page's first paint.
STALE_VIEW_SHOWN = """Math.max(...["fray-stale", "first-contentful-paint"].map(
    name => performance.getEntriesByName(name)[0].startTime
))"""


def measure(bench: Bench) -> Iterator[Figure]:
    stock_site = SiteServer(_stock_site(bench.scratch / "stock"), handler=CachingHandler)
    runs = []
    with serving(stock_site), bench.app() as page:
        page.get_by_role("button", name="Sample AFF fight").click()
        page.wait_for_function("() => localStorage.getItem(`fray:${fray.scope}:view`)")
        profile = page.context
        profile.new_page()  # Keeps the browser open, with no process left that has run Fray.
        page.close()
        # Taking turns means that a busy spell on the machine slows both alike.
        for _ in range(WARM_UPS + RUNS):
            with new_tab(profile, stock_site.url) as tab:
                stock = tab.evaluate(WHEN_MARKED, "done")
            with new_tab(profile, bench.url) as tab:
                ready = tab.evaluate(WHEN_MARKED, "fray-ready")
                runs.append((stock, ready, tab.evaluate(STALE_VIEW_SHOWN)))
    del runs[:WARM_UPS]
    stock, ready, stale = map(median, zip(*runs, strict=True))
    ready_share, stale_share = (median(run[n] / run[0] for run in runs) for n in (1, 2))

    yield Figure("Stock PyScript, empty script", f"{stock:.0f} ms")
    yield Figure("A new tab, to data-ready", f"{ready:.0f} ms")
    yield Figure.at_most("  as a share of stock", ready_share, 0.45)
    yield Figure("Last fight on screen", f"{stale:.0f} ms")
    yield Figure.at_most("  as a share of stock", stale_share, 0.10)

    size = sum(len(gzip.compress(file, 6)) for file in read_folder(bench.site).values())
    yield Figure.at_most("First visit, gzipped", size / 1e6, 6.2, "{:.2f} MB")


def _stock_site(folder: Path) -> Path:
    shutil.copytree(PYODIDE, folder / "pyodide")
    shutil.copytree(PYSCRIPT, folder / "pyscript")
    (folder / "index.html").write_text(STOCK_PAGE, encoding="utf-8")
    return folder


@contextmanager
def new_tab(profile: BrowserContext, url: str) -> Iterator[Page]:
    """Open the URL in a new tab, as people do. A reloaded tab would still hold compiled code."""
    with profile.new_page() as tab:
        tab.wait_for_timeout(1000)  # Lets the browser finish with the previous tab.
        tab.goto(url, wait_until="commit")
        yield tab
