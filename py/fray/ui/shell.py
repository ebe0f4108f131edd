"""Draws the app: finds the page for the address, and puts it in its frame with any dialog."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random

from fray.errors import FrayError
from fray.storage.local_store import StorageError
from fray.storage.workspace import VIEW
from fray.ui.runtime import Page
from fray.ui.runtime.app import UNEXPECTED, App, Notice, report_exception
from fray.ui.runtime.host import Host
from fray.ui.widgets import frame, safari


def _page_view(name: str) -> Callable[[App], Page]:
    """Import a page's view on first use. `#/party/sw` is drawn by `pages/party.py`."""
    match name:
        case "attack":
            from fray.ui.pages.attack import page
        case "campaigns":
            from fray.ui.pages.campaigns import page
        case "data":
            from fray.ui.pages.data import page
        case "encounters":
            from fray.ui.pages.encounters import page
        case "fight":
            from fray.ui.pages.fight import page
        case "hero":
            from fray.ui.pages.hero import page
        case "history":
            from fray.ui.pages.history import page
        case "home":
            from fray.ui.pages.home import page
        case "library":
            from fray.ui.pages.library import page
        case "licences":
            from fray.ui.pages.licences import page
        case "link":
            from fray.ui.pages.link import page
        case "party":
            from fray.ui.pages.party import page
        case "rules":
            from fray.ui.pages.rules import page
        case "summary":
            from fray.ui.pages.summary import page
        case "table":
            from fray.ui.pages.table import page
        case _:
            raise FrayError("There is no such page in Fray.")
    return page


class Shell(App):
    def __init__(self, host: Host, generator: Random | None = None) -> None:
        super().__init__(host, generator)
        self._announced = ""
        self._drawn: tuple[Page, str] | None = None

    def render_dialog(self) -> None:
        """Redraw after a change that the page under an open dialog cannot show."""
        if len(self.layers) > 1 and self._drawn:
            page, html = self._drawn
            self.host.show(frame.whole(self, html, self._panel()), page.title)
        else:
            self.render()

    def render(self) -> None:
        panel = self._panel()
        page, html = self._drawn = self._page()
        self.host.show(frame.whole(self, html, panel), page.title)
        self.host.keep_awake(page.awake)
        if self._focus:
            self.host.focus(self._focus)
            self._focus = ""
        if page.announce != self._announced:
            self._announced = page.announce
            self.host.announce(page.announce)
        if self.route[0] == "fight" and len(self.layers) == 1:
            self.host.after_paint(partial(self._remember, self.fragment, self.still()))

    def typed(self, name: str, value: str, redraw: bool) -> None:
        on_change = self._drawn[0].on_change if self._drawn and len(self.layers) == 1 else None
        super().typed(name, value, redraw and not on_change)
        if on_change:
            self.tap(on_change, name)

    def still(self) -> str:
        """Give the HTML of the fight in progress as it is drawn now, or "" on any other page."""
        return frame.still(self._drawn[1]) if self._drawn and self._drawn[0].live else ""

    def offer_file(self, name: str, text: str) -> None:
        """Offer other ways to keep a file that the browser would not save."""
        from fray.ui.dialogs import unsaved_file

        self.handle(lambda: unsaved_file.offer(self, name, text))

    def _remember(self, fragment: str, html: str) -> None:
        """Keep the fight screen, for the next start to show while Python loads."""
        if fragment == self.fragment and not self.workspace.unsaved:
            # A pick or half-typed digits do not outlive the page, so nor would their keys.
            view = {"route": fragment, "html": html, "keys": not (self.selected or self.digits)}
            with suppress(StorageError):
                self.workspace.local_store.put(VIEW, json.dumps(view))

    def _page(self) -> tuple[Page, str]:
        dialogs, self.layers = self.layers[1:], self.layers[:1]  # A page reads its own draft.
        try:
            page = _page_view(self.route[0])(self)
            advice = None if page.awake or self.route[0] == "home" else safari.advice(self)
            return page, frame.text([advice, page.body])
        except FrayError as error:
            page = frame.problem(self, str(error))
        except Exception:
            page = frame.problem(self, "Fray could not draw this screen. Your fight is safe.")
            report_exception()
        finally:
            self.layers += dialogs
        return page, frame.text(page.body)

    def _panel(self) -> str:
        """Draw the top dialog. Close any that cannot be drawn, as for a removed combatant."""
        while view := self.layer.view:
            try:
                return frame.dialog(self, view(self, *self.layer.args))
            except FrayError as error:
                self.notice = Notice(str(error), alert=True)
            except Exception:
                self.notice = Notice(UNEXPECTED, alert=True)
                report_exception()
            self.close()
        return ""
