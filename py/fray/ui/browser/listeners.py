"""Passes the page's events to the app."""

import json
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy

from fray.errors import FrayError
from fray.storage.envelope import validate_size
from fray.ui.browser.host import Browser
from fray.ui.browser.promises import spawn
from fray.ui.runtime.app import App, Layer, Touch
from fray.ui.widgets import keyboard


class Listeners:
    """A handful of delegated listeners, made once, so that no proxy is ever left behind."""

    def __init__(self, app: App, host: Browser) -> None:
        self._app, self._host = app, host
        self.deaf_until = 0.0
        """Clicks from before this time were aimed at a screen that was not the app's."""
        self._last_click: tuple[Touch | None, Layer] = None, app.layer
        self._by_finger = window.matchMedia("(pointer: coarse)")

    def attach(self) -> None:
        app, host = self._app, self._host
        for name in ("click", "submit", "input", "dragover", "drop", "keydown"):
            document.addEventListener(name, create_proxy(getattr(self, name)))
        on_window: dict[str, Callable[[Any], None]] = {
            "popstate": lambda _: host.history.follow(app),
            "storage": lambda event: app.storage_changed(event.key or None),
            "fray-turn": lambda _: app.turn_changed(),
            "fray-status": lambda _: app.render(),
            "visibilitychange": lambda _: host.wake_lock.update(),
            "beforeunload": lambda event: event.preventDefault() if app.workspace.unsaved else None,
        }
        for name, listener in on_window.items():
            window.addEventListener(name, create_proxy(listener))
        host.wide.addEventListener("change", create_proxy(lambda _: app.render()))

    def tap(self, command: str, *more: Any, touch: Touch | None = None) -> None:
        self._app.tap(command, *more, touch=touch)
        self._host.history.cover(self._app)

    def click(self, event: Any) -> None:
        self._host.wake_lock.update()
        if event.detail and self._falls_through(event):
            event.preventDefault()
            return
        element = event.target.closest("[data-do]")
        if element and event.timeStamp >= self.deaf_until:
            guarded = element.hasAttribute("data-guard")
            touch = (
                Touch(event.timeStamp, event.clientX, event.clientY, guarded)
                if event.detail
                else None
            )
            self.tap(element.getAttribute("data-do"), touch=touch)

    def _falls_through(self, event: Any) -> bool:
        """Say whether this is a double tap's second half, and the first changed the dialog or page.

        Browsers count a mouse's clicks, but not every one counts a finger's.
        """
        may_be_double = event.detail > 1 or self._by_finger.matches
        touch = Touch(event.timeStamp, event.clientX, event.clientY, may_be_double)
        (last, layer), self._last_click = self._last_click, (touch, self._app.layer)
        return layer is not self._app.layer and touch.repeats(last)

    def submit(self, event: Any) -> None:
        event.preventDefault()
        if command := event.target.getAttribute("data-submit"):
            self.tap(command)

    def input(self, event: Any) -> None:
        field = event.target
        if field.type == "file":
            self._read(field.getAttribute("data-file"), field.files)
            field.value = ""
        else:
            value = ("on" if field.checked else "") if field.type == "checkbox" else field.value
            self._app.typed(field.name, value, field.hasAttribute("data-live"))

    def dragover(self, event: Any) -> None:
        if event.dataTransfer.types.includes("Files"):
            event.preventDefault()  # Or the browser would leave the fight to show the file.

    def drop(self, event: Any) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            if chooser := self._reachable("[data-file]"):
                self._read(chooser.getAttribute("data-file"), event.dataTransfer.files)

    def _read(self, command: str, files: Any) -> None:
        def deliver(buffer: Any) -> None:
            if isinstance(buffer, JsException):
                self._app.refuse(FrayError("That file could not be read."))
            else:
                self.tap(command, buffer.to_bytes())

        if file := files.item(0):
            try:
                validate_size(file.size)
                spawn(file.arrayBuffer(), deliver)
            except FrayError as error:
                self._app.refuse(error)

    def keydown(self, event: Any) -> None:
        key = keyboard.shortcut(
            getattr(event, "key", ""), event.ctrlKey or event.metaKey, event.shiftKey
        )
        typing = event.target.matches("input:not([type=checkbox],[readonly]), textarea, select")
        if not key or event.altKey or event.repeat or (typing and key != "Escape"):
            return
        if element := self._reachable(f"[data-key~={json.dumps(key)}]"):
            element.click()
        elif key in keyboard.ARROWS and not self._reachable("#dialog"):
            if not self._walk_roster(keyboard.ARROWS[key]):
                return
        elif not (self._reachable("[data-digits]") and keyboard.type_digit(self._app, key)):
            return
        event.preventDefault()

    def _reachable(self, selector: str) -> Any:
        return (document.getElementById("overlay") or document).querySelector(selector)

    def _walk_roster(self, by: int) -> bool:
        tiles = list(document.querySelectorAll(".tile"))
        if tiles:
            here = [n for n, tile in enumerate(tiles) if tile == document.activeElement]
            tiles[(here[0] + by) % len(tiles) if here else 0].focus()
        return bool(tiles)
