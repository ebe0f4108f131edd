"""The running app: where the user is, and what happens on each tap. It knows no browser."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from random import Random
from typing import Any, NamedTuple

from fray import games
from fray.campaign.campaigns import Campaign
from fray.dice.rolls import AppDice
from fray.engine.game import Game
from fray.errors import FormError, FrayError
from fray.fight.state import Action, Fight
from fray.storage.history import Record
from fray.storage.local_store import IN_ANOTHER_TAB, LATEST, LocalStore
from fray.storage.workspace import PREFERENCES, VIEW, Workspace
from fray.ui.runtime import commands
from fray.ui.runtime.commands import Command
from fray.ui.runtime.host import Host
from fray.ui.runtime.views import Panel

DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS = 300, 24
NOTICE_SECONDS = 3
UNEXPECTED = "Something went wrong, and that was not done. Your fight is safe."


class Touch(NamedTuple):
    """When and where a tap landed, and whether it is on a key that must not repeat by accident."""

    ms: float
    x: float
    y: float
    guarded: bool

    def repeats(self, last: "Touch | None") -> bool:
        """Say whether this is the unwanted second half of a double tap."""
        if not (last and self.guarded and self.ms - last.ms < DOUBLE_TAP_MS):
            return False
        return max(abs(self.x - last.x), abs(self.y - last.y)) < DOUBLE_TAP_PIXELS


class Notice(NamedTuple):
    text: str
    alert: bool = False
    offer: Command | None = None
    label: str = ""
    """The words on the button for the `offer`."""


class Layer:
    """The page or one dialog over it, with what has been typed there and any work in hand."""

    def __init__(
        self, view: Callable[..., Panel] | None = None, args: tuple[Any, ...] = ()
    ) -> None:
        self.view, self.args = view, args
        self.opener = ""
        self.draft: dict[str, str] = {}
        self.typed_in = False
        self.errors: dict[str, str] = {}
        self.data: Any = None
        self.job: Iterator[None] | None = None
        self.deferred: tuple[Hashable, Any] | None = None


class App(ABC):
    """What views read and handlers change. `ui.shell.Shell` adds the drawing."""

    def __init__(self, host: Host, generator: Random | None = None) -> None:
        self.host = host
        self.workspace = Workspace(
            LocalStore(host.storage, host.scope), AppDice(generator or Random())
        )
        self.workspace.local_store.has_turn = not host.has("another tab")
        self.fragment = ""
        self.route: tuple[str, ...] = ("home",)
        self.layers = [Layer()]
        self.selected: tuple[str, ...] = ()
        self.several = False
        self.digits = ""
        self.notice: Notice | None = None
        self.unfinished: dict[str, Any] = {}
        """Work that outlives its dialog until the page is reloaded, such as pasted text."""
        self._drafts: dict[Hashable, dict[str, str]] = {}
        self._command = self._focus = ""
        self._last_touch: Touch | None = None

    # What the views read.

    @property
    def layer(self) -> Layer:
        return self.layers[-1]

    @property
    def fight_id(self) -> str:
        """Give the id of the fight that this page is about, or ""."""
        page, *args = self.route
        return "".join(
            args[:1] if page in {"fight", "table"} else args[1:2] if page == "rules" else ()
        )

    @property
    def stage(self) -> str:
        """Give what the board works on: a fight's id, or an address such as "party/sw"."""
        return self.fight_id or "/".join(self.route)

    @property
    def record(self) -> Record[Fight]:
        return self.workspace.fight(self.stage)

    @property
    def fight(self) -> Fight:
        return self.record.state

    @property
    def game(self) -> Game:
        return self.fight.game if self.fight_id else games.game("".join(self.route[1:2]))

    @property
    def campaign(self) -> Campaign:
        return self.workspace.campaign(self.game.key).state

    @property
    def history(self) -> str:
        """Give the owner of the history that this page's Undo works on."""
        if self.fight_id:
            return self.workspace.history_of(self.fight_id)
        return self.workspace.current(self.game.key)

    # What the handlers call.

    def act(self, action: Action, label: str) -> None:
        self.workspace.act(self.stage, action, label)

    def change_campaign(self, change: Callable[[Campaign], Campaign], label: str) -> None:
        self.workspace.change_campaign(self.game.key, change, label)

    def go(self, fragment: str) -> None:
        self.host.set_fragment(fragment)
        self._enter(fragment)

    def open(self, view: Callable[..., Panel], *args: Any) -> None:
        self.layers.append(Layer(view, args))
        self.layer.opener, self._focus = self._command, "#dialog"
        self.layer.draft = self._drafts.pop(self._draft_key(), {})
        self.layer.typed_in = bool(self.layer.draft)

    def swap(self, view: Callable[..., Panel], *args: Any) -> None:
        """Open a dialog in place of the top one."""
        opener = self.layer.opener
        self.close()
        self.open(view, *args)
        self.layer.opener = opener

    def close(self) -> None:
        if len(self.layers) > 1:
            self._focus = f"[data-do={json.dumps(self.layers.pop().opener)}]"

    def point_to(self, selector: str) -> None:
        """Move the focus to an element once the page has been drawn."""
        self._focus = selector

    def done(self) -> None:
        """Close every dialog and drop the selection."""
        while len(self.layers) > 1:
            self.close()
        self.selected, self.several = (), False
        self.layer.draft.clear()

    def say(self, text: str, offer: Command | None = None, label: str = "Put it back") -> None:
        notice = self.notice = Notice(text, offer=offer, label=label)

        def fade() -> None:
            if self.notice is notice:
                self.notice = None
                self.render()

        if offer is None:
            self.host.soon(fade, NOTICE_SECONDS)

    # What the host calls.

    def arrive(self, fragment: str) -> None:
        """Show the page for an address, when the app starts or the address changes."""
        fragment = fragment or self._fight_to_resume() or "#/"
        self.host.set_fragment(fragment, replace=True)
        self.handle(lambda: self._enter(fragment))

    def go_back(self, fragment: str) -> None:
        """Follow Back to another address or, if a dialog is open, close it and stay."""
        if len(self.layers) == 1:
            self.arrive(fragment)
        else:
            self.host.set_fragment(self.fragment)
            self.back_out()

    def back_out(self) -> None:
        """Close the top dialog for Back, which is easily pressed by mistake.

        What was typed is there when the dialog next opens.
        """
        if self.layer.typed_in and self.layer.data is None:
            self._drafts[self._draft_key()] = self.layer.draft
        self.handle(self.close)

    def tap(self, command: str, *more: Any, touch: Touch | None = None) -> None:
        if touch and touch.repeats(self._last_touch):
            return
        self._last_touch, self._command, self.notice = touch, command, None
        self.digits = ""
        self.layer.errors = {}
        self.handle(lambda: commands.run(self, command, *more))

    def typed(self, name: str, value: str, redraw: bool) -> None:
        self.layer.draft[name] = value
        self.layer.typed_in = True
        if redraw:
            self.render_dialog()

    def storage_changed(self, key: str | None) -> None:
        """Take in a key that another tab has written. None means that it cleared them all."""
        name = (key or "").removeprefix(self.workspace.local_store.prefix)
        if key is None or name == LATEST:
            self.digits = ""
            self.handle(self.workspace.catch_up)
        elif name == PREFERENCES:
            self.handle(self.workspace.read_preferences)

    def turn_changed(self) -> None:
        """Catch up when this tab becomes the one that may write, or ceases to be."""

        def follow() -> None:
            self.workspace.local_store.has_turn = not self.host.has("another tab")
            self.workspace.catch_up()
            if self.workspace.local_store.has_turn:
                self.notice = None if self.notice == Notice(IN_ANOTHER_TAB, True) else self.notice
                self.workspace.retry()

        self.handle(follow)

    def refuse(self, error: FrayError) -> None:
        self.notice = Notice(str(error), alert=True)
        self.render()

    def handle(self, work: Callable[[], object]) -> None:
        self.attempt(work)
        self.attempt(self._use_the_fights_campaign)
        self.render()

    def _use_the_fights_campaign(self) -> None:
        """Switch to the campaign of the fight on screen, whichever another tab has picked."""
        shown = self.fight_id if self.route[0] != "table" else ""
        if shown and (saved := self.workspace.get(f"fight:{shown}")) and saved.campaign:
            self.workspace.make_current(saved.campaign)

    def attempt(self, work: Callable[[], object]) -> None:
        """Do some work, and turn whatever goes wrong into a message."""
        try:
            work()
        except FormError as error:
            self.layer.errors, self._focus = error.by_field, "[aria-invalid=true]"
        except FrayError as error:
            self.notice = Notice(str(error), alert=True)
        except Exception:
            self.notice = Notice(UNEXPECTED, alert=True)
            report_exception()

    def _draft_key(self) -> Hashable:
        return self.stage, self.layer.view, repr(self.layer.args)

    def _fight_to_resume(self) -> str:
        """Give the address of the fight that was last on screen, if the app is just starting."""
        last = self.workspace.preferences.last_fight
        saved = self.workspace.get(f"fight:{last}") if last and not self.fragment else None
        return f"#/fight/{last}" if saved and not saved.binned else ""

    def _enter(self, fragment: str) -> None:
        parts = tuple(filter(None, fragment.split("/")[1:])) or ("home",)
        self.route = parts if fragment.startswith("#/") else ("link",)
        self.fragment, self.layers, self.notice = fragment, [Layer()], None
        self.done()
        self._focus = "h1"
        if self.route[0] == "fight":
            self.workspace.prefer(last_fight=self.fight_id)
            self._use_the_fights_campaign()
        elif self.route[0] not in {"link", "table"} and not self.fight_id:
            self.workspace.prefer(last_fight="")
            self.workspace.local_store.discard([VIEW])

    @abstractmethod
    def render(self) -> None:
        """Draw everything again."""

    @abstractmethod
    def render_dialog(self) -> None:
        """Draw again after a change that the page under an open dialog cannot show."""


def report_exception() -> None:
    import traceback

    traceback.print_exc()
