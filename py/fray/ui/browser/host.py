"""`Host`, carried out by a real browser, in whose history Back closes a dialog first."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException, create_once_callable
from pyscript import document, window
from pyscript.ffi import to_js

from fray.storage.local_store import StorageError
from fray.ui.browser import files
from fray.ui.browser.promises import spawn
from fray.ui.runtime import App


class History:
    def __init__(self) -> None:
        window.history.scrollRestoration = "manual"  # Or closing a dialog would move the page.
        self._depth, self._fragment = 0, ""

    def replace(self, fragment: str) -> None:
        self._write(window.history.replaceState, _depth_here() or 0, fragment)

    def push(self, fragment: str) -> None:
        self._write(window.history.pushState, 0, fragment)

    def cover(self, app: App) -> None:
        """Give each open dialog its entry."""
        while self._depth < len(app.layers) - 1:
            self._write(window.history.pushState, self._depth + 1, self._fragment)

    def follow(self, app: App) -> None:
        """Update the app after the user has gone back, gone forward or opened a new address."""
        depth, fragment = _depth_here(), window.location.hash
        if depth is None:
            app.arrive(fragment)
            return
        left, self._depth = self._depth, depth
        if fragment != self._fragment:
            app.go_back(fragment)
        elif depth < left and len(app.layers) > 1:
            app.back_out()
        elif depth != left:
            window.history.go(-1 if depth < left else 1)

    def _write(self, write: Any, depth: int, fragment: str) -> None:
        write(depth, "", fragment)
        self._depth, self._fragment = depth, window.location.hash


def _depth_here() -> int | None:
    """Count the dialogs open at this history entry, or give None if Fray has not been to it."""
    state = window.history.state
    return state if isinstance(state, int) else None


WIDE = "(min-width: 52rem) and (min-height: 32rem)"
"""Where the styles give the fight its roomy layout."""


class LocalStorage:
    """localStorage, whose failures raise `StorageError`. If it is blocked, even naming it fails."""

    def _call(self, use: Callable[[Any], Any]) -> Any:
        try:
            return use(window.localStorage)
        except (JsException, AttributeError) as error:
            full = "Quota" in getattr(error, "name", "")
            raise StorageError(
                f"This browser's storage is {'full' if full else 'blocked'}."
            ) from error

    def keys(self) -> list[str]:
        return list(self._call(lambda storage: window.Object.keys(storage).to_py()))

    def get(self, key: str) -> str | None:
        text = self._call(lambda storage: storage.getItem(key))
        return text if isinstance(text, str) else None  # JavaScript's null is not None.

    def set(self, key: str, text: str) -> None:
        self._call(lambda storage: storage.setItem(key, text))

    def remove(self, key: str) -> None:
        self._call(lambda storage: storage.removeItem(key))


class WakeLock:
    """Keeps the screen on. Hiding the page loses the lock, and WebKit grants it only in a tap."""

    def __init__(self) -> None:
        self._wanted = self._asking = False
        self._lock: Any = None

    def want(self, wanted: bool) -> None:
        if wanted != self._wanted:
            self._wanted = wanted
            self.update()

    def update(self) -> None:
        """Ask for the lock if it is wanted and not held, or let it go if it is not wanted."""
        held = self._lock and not getattr(self._lock, "released", False)
        if held and not self._wanted:
            self._lock.release()
            self._lock = None
        elif self._wanted and not (held or self._asking) and hasattr(window.navigator, "wakeLock"):
            self._asking = True
            spawn(window.navigator.wakeLock.request("screen"), self._answered)

    def _answered(self, lock: Any) -> None:
        self._asking = False
        if not isinstance(lock, JsException):
            self._lock = lock
            self.update()


class Browser:
    def __init__(self) -> None:
        self.storage = LocalStorage()
        self.scope: str = window.fray.scope
        self.wide = window.matchMedia(WIDE)
        self.history = History()
        self.wake_lock = WakeLock()
        self.could_not_save: Callable[[str, str], None] = lambda name, text: None
        self._asked_to_persist = False

    @property
    def address(self) -> str:
        return f"{window.location.origin}{self.scope}"

    def has(self, feature: str) -> bool:
        navigator = window.navigator
        if feature == "wide":
            return bool(self.wide.matches)
        if feature == "another tab":
            return not window.fray.hasTurn()
        if feature == "share":
            return hasattr(navigator, "share")
        if feature == "secure":
            return bool(window.isSecureContext)
        if feature == "iphone browser":
            # An iPad calls itself a Mac, but has a touch screen.
            apple = any(device in navigator.userAgent for device in ("iPhone", "iPad")) or (
                "Macintosh" in navigator.userAgent and navigator.maxTouchPoints > 0
            )
            return apple and not getattr(navigator, "standalone", False)
        return bool(document.documentElement.hasAttribute(f"data-{feature}"))

    def take_turn(self) -> None:
        window.fray.takeTurn()

    def show(self, html: str, title: str) -> None:
        window.fray.patch(html)
        document.title = title

    def announce(self, text: str) -> None:
        document.getElementById("announce").textContent = text

    def focus(self, selector: str) -> None:
        if element := document.querySelector(selector):
            element.focus(to_js({"preventScroll": "invalid" not in selector}))
            if selector == "#here":
                element.scrollIntoView(to_js({"block": "nearest"}))
        if selector == "h1":
            window.scrollTo(0, 0)

    def set_fragment(self, fragment: str, replace: bool = False) -> None:
        (self.history.replace if replace else self.history.push)(fragment)
        window.setTimeout(window.fray.reviewTurn)  # The table display does not keep the turn.

    def after_paint(self, work: Callable[[], None]) -> None:
        if document.hidden:  # A hidden tab gets no frames.
            self.soon(work)
        else:
            window.requestAnimationFrame(create_once_callable(lambda _: self.soon(work)))

    def soon(self, work: Callable[[], None], seconds: float = 0) -> None:
        window.setTimeout(create_once_callable(work), seconds * 1000)

    def keep_awake(self, wanted: bool) -> None:
        self.wake_lock.want(wanted)

    def ask_to_persist(self) -> None:
        if not self._asked_to_persist:  # Firefox puts the question to the user each time.
            self._asked_to_persist = True
            with suppress(AttributeError):
                spawn(window.navigator.storage.persist())

    def apply_update(self) -> None:
        window.fray.applyUpdate()

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        files.copy(text, done)

    def share(self, title: str, url: str) -> None:
        spawn(window.navigator.share(to_js({"title": title, "url": url})))

    def download(self, name: str, text: str) -> None:
        files.save(name, text, lambda: self.could_not_save(name, text))

    def fetch_text(self, path: str, done: Callable[[str | None], None]) -> None:
        files.fetch_text(path, done)

    def open_window(self, fragment: str) -> None:
        window.open(self.address + fragment, "_blank", "popup,noopener,width=1100,height=700")
