"""What has been pasted so far. It outlives the dialog, so that closing that loses nothing."""

from collections.abc import Iterator
from typing import Any

from fray.engine.combatant import AnyCombatant
from fray.engine.game import Game
from fray.engine.reading import Reading, enlisted
from fray.reading import rooms
from fray.reading.rooms import Room
from fray.reading.treasure import Treasure
from fray.ui import places
from fray.ui.dialogs import library
from fray.ui.places import Place
from fray.ui.runtime import App

ROLES = {"foe": "a foe", "hidden": "hidden", "ally": "an ally", "hero": "a hero"}
"""What a combatant can join a fight as, and that in words."""


class PastedRoom:
    """A room, with the places of its `foes` among the readings and what the referee has chosen."""

    def __init__(self, room: Room, foes: range) -> None:
        self.room, self.foes = room, foes
        self.skipped = False
        self.takes_offer = False
        self.named: set[int] = set()
        """The foes that it only names and that are to join it, by their places in its list."""
        self._treasures: tuple[Treasure, Treasure] | None = None

    def treasures(self, game: Game, rules: Any) -> tuple[Treasure, Treasure]:
        """Return its labelled treasure, and that which its prose mentions."""
        if self._treasures is None:
            self._treasures = self.room.treasure(game, rules), self.room.offered(game, rules)
        return self._treasures

    def answer(self, doubt: str, each: bool) -> None:
        self.room, self._treasures = self.room.answered(doubt, each=each), None


class Work:
    """`draft` is the text box. `text` is what was last read, from there or from a file."""

    def __init__(self) -> None:
        self.draft: dict[str, str] = {}
        self.text = ""
        self.steps: Iterator[Reading | Room | float] = iter(())
        self.share_read = 0.0
        self.readings: list[Reading] = []
        self.skipped: set[int] = set()
        self.replacing: set[int] = set()
        self.rooms: list[PastedRoom] = []
        self.as_rooms = False
        """Whether the referee has asked to see the rooms, away from the list of encounters."""

    def begin(self, text: str, steps: Iterator[Reading | Room | float]) -> None:
        """Forget what was read before, to read another text."""
        self.text, self.steps, self.share_read, self.as_rooms = text, steps, 0, False
        self.readings, self.rooms, self.skipped, self.replacing = [], [], set(), set()

    def chosen_rooms(self) -> list[PastedRoom]:
        return [each for each in self.rooms if not each.skipped]

    def chosen(self) -> dict[int, Reading]:
        return {n: each for n, each in enumerate(self.readings) if n not in self.skipped}


def is_for_rooms(app: App) -> bool:
    """Say whether the text is being pasted on the list of encounters, to make more of them."""
    return app.route[0] == "encounters" and len(app.route) <= 2


def work(app: App, place: Place) -> Work:
    found: Work = app.unfinished.setdefault(_name(app, place), Work())
    return found


def forget(app: App, place: Place) -> None:
    app.unfinished.pop(_name(app, place), None)


def _name(app: App, place: Place) -> str:
    return f"{app.game.key} stat blocks for {'rooms' if is_for_rooms(app) else place}"


def scan(app: App, place: Place, text: str) -> Iterator[Reading | Room | float]:
    """Read text for a place. In the party a class makes a hero. In an encounter nothing does."""
    is_encounter = app.route[0] == "encounters"
    for step in rooms.scan(text, app.game, places.rules(app, place), library.keys_by_name(app)):
        if isinstance(step, Reading) and is_encounter and step.combatant.hero:
            yield step.as_hero(False)
        else:
            yield step.for_party() if isinstance(step, Reading) and place == "party" else step


def role(combatant: AnyCombatant) -> str:
    if combatant.hero:
        return "hero"
    if combatant.side == "heroes":
        return "ally"
    return "hidden" if combatant.presence == "hidden" else "foe"


def in_role(combatant: AnyCombatant, wanted: str) -> AnyCombatant:
    changed = enlisted(combatant, hero=wanted == "hero")
    side = "heroes" if wanted == "ally" else changed.side
    return changed._replace(side=side, presence="hidden" if wanted == "hidden" else "here")
