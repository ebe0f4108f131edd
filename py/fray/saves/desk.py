"""Everything that the user has, in memory and kept in step with storage."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from fray.dice.rolls import AppDice
from fray.errors import FrayError, require
from fray.saves import documents, envelope
from fray.saves.documents import Preferences, Saved
from fray.saves.vault import StorageError, Vault
from fray.table import games, history, shelf
from fray.table.fight import Action, Fight, new_id
from fray.table.history import Record
from fray.table.shelf import Shelf

PREFERENCES = "preferences"
VIEW = "view"


class Unread(NamedTuple):
    """A stored document that is damaged or `newer` than this Fray. It is never written over."""

    name: str
    reason: str
    newer: bool = False


class Desk:
    """Documents are loaded when first wanted, and saved on every change.

    What could not be saved stays in memory, is listed in `unsaved`, and is tried again each time.
    """

    def __init__(self, vault: Vault, dice: AppDice, now: Callable[[], float] = time.time) -> None:
        self.vault = vault
        self.dice = dice
        self.unsaved: dict[str, str] = {}
        """Why, by name."""
        self._now = now
        self._saved: dict[str, Saved] = {}
        self._unread: dict[str, Unread] = {}
        self.preferences = self._read_preferences()

    def get(self, name: str) -> Saved | None:
        if name not in self._saved and name not in self._unread:
            try:
                if saved := self.vault.load(name):
                    self._saved[name] = saved
            except FrayError as error:
                self._set_aside(name, error)
        return self._saved.get(name)

    def fight(self, fight_id: str) -> Record[Fight]:
        saved = self.get(f"fight:{fight_id}")
        if saved is None:
            unread = self._unread.get(f"fight:{fight_id}")
            raise FrayError(
                f"That fight cannot be opened. {unread.reason}"
                if unread
                else "That fight is not on this device."
            )
        return saved.record

    def fights(self) -> dict[str, Saved]:
        """Every fight that opens, by id, the latest first."""
        names = {*self.vault.names("fight"), *(n for n in self._saved if n.startswith("fight:"))}
        found = [
            (name.removeprefix("fight:"), saved)
            for name in sorted(names)
            if (saved := self.get(name))
        ]
        return dict(sorted(found, key=lambda pair: -pair[1].touched))

    def shelf(self, game_key: str) -> Record[Shelf]:
        saved = self.get(f"shelf:{game_key}")
        return saved.record if saved else Record(shelf.empty(game_key))

    def unread(self) -> list[Unread]:
        self.fights()
        for key in games.KEYS:
            self.get(f"shelf:{key}")
        aside = [Unread(name, "It is damaged.") for name in self.vault.names("damaged")]
        return [*self._unread.values(), *aside]

    def add_fight(self, fight: Fight) -> str:
        fight_id = new_id(self.dice)
        self.store(f"fight:{fight_id}", Saved(Record(fight), int(self._now())))
        return fight_id

    def act(self, fight_id: str, action: Action, label: str) -> None:
        self.move(
            f"fight:{fight_id}", lambda r: history.played(r, action(r.state, self.dice), label)
        )

    def change_shelf(self, game_key: str, change: Callable[[Shelf], Shelf], label: str) -> None:
        def changed(record: Record[Shelf]) -> Record[Shelf]:
            state = change(record.state)
            state.check()
            return history.changed(record, state, label)

        self.move(f"shelf:{game_key}", changed)

    def move(self, name: str, change: Callable[[Record[Any]], Record[Any]]) -> None:
        """Change a document's record. A tab that is behind catches up and refuses."""
        require(
            not self.catch_up(name),
            "This changed in another tab, and is now up to date here. Try again.",
        )
        kind, _, key = name.partition(":")
        before: Record[Any] = self.fight(key) if kind == "fight" else self.shelf(key)
        after = change(before)
        if after is before:
            return
        if kind == "fight" and (before.state.ended or after.state.ended):
            # The party goes first: if the second write fails, ending the fight again is harmless.
            game_key = after.state.game_key
            self.catch_up(f"shelf:{game_key}")
            self.change_shelf(
                game_key, lambda s: shelf.follow(s, before.state, after.state), "a fight's outcome"
            )
        self.store(name, Saved(after, int(self._now())))

    def set_binned(self, fight_id: str, binned: bool) -> None:
        name = f"fight:{fight_id}"
        self.catch_up(name)
        self.fight(fight_id)
        self.store(name, self._saved[name]._replace(binned=binned))

    def destroy(self, name: str) -> None:
        """Delete a document for good, and use the room for anything unsaved."""
        self.vault.remove(name)
        for known in (self._saved, self._unread, self.unsaved):
            known.pop(name, None)
        self._flush()

    def prefer(self, **changes: Any) -> None:
        wanted = self.preferences._replace(**changes)
        if wanted != self.preferences:
            self.preferences = wanted
            if PREFERENCES not in self._unread:
                with suppress(StorageError):
                    self.vault.put_text(PREFERENCES, documents.write_preferences(wanted))

    def catch_up(self, name: str) -> bool:
        """Take in another tab's change, if any. Work that only this tab has is kept as a copy."""
        if name == PREFERENCES:
            self.preferences = self._read_preferences()
            return True
        if not self.vault.changed_elsewhere(name):
            return False
        ours, unsaved = self._saved.pop(name, None), self.unsaved.pop(name, None)
        self._unread.pop(name, None)
        theirs = self.get(name)
        if ours and unsaved and (theirs is None or theirs.record.state != ours.record.state):
            self._keep_both(name, ours)
        return True

    def catch_up_all(self) -> None:
        for name in (*self._saved, *self._unread, PREFERENCES):
            self.catch_up(name)

    def _keep_both(self, name: str, ours: Saved) -> None:
        state = ours.record.state
        if isinstance(state, Fight):
            renamed = state._replace(name=f"{state.title[:60]} (this tab's copy)")
            self.store(
                f"fight:{new_id(self.dice)}",
                ours._replace(record=ours.record._replace(state=renamed)),
            )
        else:
            both = shelf.combined(self.shelf(state.game_key).state, state, "this tab's copy")
            self.store(name, ours._replace(record=Record(both)))

    def store(self, name: str, saved: Saved) -> None:
        self._saved[name] = saved
        self.unsaved[name] = ""
        self._flush()

    def _flush(self) -> None:
        for name in list(self.unsaved):
            try:
                if name in self._unread:
                    raise StorageError(
                        f"A save that Fray cannot read is in its place. {self._unread[name].reason}"
                    )
                if self.vault.changed_elsewhere(name):
                    raise StorageError("Another tab has changed it.")
                self._save_somehow(name)
                del self.unsaved[name]
            except StorageError as error:
                self.unsaved[name] = str(error)

    def _save_somehow(self, name: str) -> None:
        """Make room from old undo steps: other documents' first, then more and more of its own."""
        saved = self._saved[name]
        with suppress(StorageError):
            return self.vault.save(name, saved)
        self.vault.remove(VIEW)
        for other in (*self.vault.names("fight"), *self.vault.names("shelf")):
            found = (
                None
                if other in self.unsaved or self.vault.changed_elsewhere(other)
                else self.get(other)
            )
            if found and (found.record.undo or found.record.redo):
                with suppress(StorageError):
                    self.vault.save(other, _with_steps(found, 0))
                    self._saved[other] = _with_steps(found, 0)
                    return self.vault.save(name, saved)
        steps = max(len(saved.record.undo), len(saved.record.redo))
        while steps:
            with suppress(StorageError):
                return self.vault.save(name, _with_steps(saved, steps))
            steps //= 2
        return self.vault.save(name, _with_steps(saved, 0))

    def _set_aside(self, name: str, error: FrayError) -> None:
        """A damaged shelf moves, to make way for a new one. Anything else stays where it is."""
        newer = isinstance(error, envelope.NewerVersionError)
        if not newer and documents.kind_of(name) == "shelf":
            with suppress(StorageError):
                self.vault.put_text(
                    f"damaged:{name}:{new_id(self.dice)}", self.vault.text(name) or ""
                )
                self.vault.remove(name)
                return
        self._unread[name] = Unread(name, str(error), newer)

    def _read_preferences(self) -> Preferences:
        text = self.vault.text(PREFERENCES)
        try:
            return documents.read_preferences(envelope.load_json(text)) if text else Preferences()
        except envelope.NewerVersionError as error:
            self._set_aside(PREFERENCES, error)
        except FrayError:
            pass  # Two switches and an address are quicker to set again than to repair.
        return Preferences()


def _with_steps(saved: Saved, steps: int) -> Saved:
    record = saved.record
    undo, redo = (part[max(0, len(part) - steps) :] for part in (record.undo, record.redo))
    return saved._replace(record=record._replace(undo=undo, redo=redo))
