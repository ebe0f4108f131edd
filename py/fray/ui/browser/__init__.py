"""The one package that imports the browser. It passes events to `App`, and carries out `Host`."""

import gc

from pyscript import window

from fray.errors import FrayError
from fray.ui.browser.host import Browser
from fray.ui.browser.listeners import Listeners
from fray.ui.runtime import App
from fray.ui.shell import Shell

FIGHT_CHANGED = (
    "The fight had changed, so the key that you tapped while Fray loaded was not entered."
)


def start() -> App:
    """Draw the first screen and start listening."""
    host = Browser()
    app = Shell(host)
    host.could_not_save = app.offer_file
    listeners = Listeners(app, host)
    listeners.attach()
    app.arrive(window.location.hash)
    _take_over(app, listeners)
    _collect_garbage_seldom()
    window.fray.ready()
    return app


def _collect_garbage_seldom() -> None:
    """Turn the collector on. What exists by now lasts, and a round makes almost no cycles."""
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()


def _take_over(app: Shell, listeners: Listeners) -> None:
    """Honour taps on the screen that boot.js showed, if it was the one that is showing now."""
    shown, tapped = window.fray.shown.html, window.fray.shown.tapped
    if shown != app.still():
        listeners.deaf_until = window.performance.now()
        if tapped:
            app.refuse(FrayError(FIGHT_CHANGED))
    elif tapped:
        listeners.tap(tapped)
