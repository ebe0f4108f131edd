"""Names shortened to fit a tile, and still told apart."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from itertools import groupby

from fray.engine.combatant import AnyCombatant
from fray.engine.words import all_of
from fray.reading.text.plurals import plural

TILE_ROOM = 11
"""How many letters of a name there is room for on its own tile."""

_TITLES = {"the", "sir", "dame", "lord", "lady", "brother", "sister", "father", "mother", "captain"}
_ROLES = {"warrior", "archer", "guard", "guardian", "soldier"}
_LEADERS = {"leader", "chief", "chieftain", "king", "queen"}
_EPITHET = re.compile(r" (?:of|the|from|with|von|van|de) .*|[,(].*")
_NUMBERED = re.compile(r"(.+) ([1-9][0-9]{0,6})")


def _key_words(name: str, personal: bool) -> list[str]:
    """List the words that could stand for a name, best first: a person's first, a monster's last.

    A word for a role says less than the kind of creature, so `Troll Chieftain` is `Troll`.
    """
    words = _EPITHET.sub("", name).split()
    proper = [word for word in words if word.lower() not in _TITLES]
    in_order = proper if personal or proper != words else proper[::-1]
    if len(in_order) > 1 and in_order[0].lower() in _ROLES | _LEADERS:
        in_order[:2] = in_order[1], in_order[0]
    return [*in_order, *name.split()[::-1]]


@lru_cache(maxsize=16)
def _shortened(names: tuple[tuple[str, bool], ...], room: int) -> dict[str, str]:
    def shorten(name: str, personal: bool) -> str:
        others = [word for other, _ in names if other != name for word in other.split()]
        for word in _key_words(name, personal):
            if not any(other.startswith(word) for other in others):
                return word
        return name

    return {
        name: name if len(name) <= room else shorten(name, personal) for name, personal in names
    }


def shortened(combatants: Iterable[AnyCombatant], room: int) -> dict[str, str]:
    """Shorten each name of more than `room` letters to a word that no other name has.

    `Giant Spider` becomes `Spider`.
    """
    names = {combatant.name: combatant.hero for combatant in combatants}
    return _shortened(tuple(names.items()), room)


def labels(combatants: Collection[AnyCombatant], room: int) -> dict[str, str]:
    """Map each combatant's id to its shortened name and number."""
    short = shortened(combatants, room)
    return {c.id: f"{short[c.name]} {c.number}" if c.number else short[c.name] for c in combatants}


def as_on_tiles(text: str, combatants: Iterable[AnyCombatant]) -> str:
    """Shorten each long name in some text as its tile does."""
    return swapped(text, shortened(combatants, TILE_ROOM))


def of_labels(people: Iterable[str], creatures: Iterable[str], room: int) -> dict[str, str]:
    """Shorten names as `shortened` does, for the players' view, which has only labels."""
    names = {_parted(label)[0]: False for label in creatures}
    names |= {_parted(label)[0]: True for label in people}
    return _shortened(tuple(names.items()), room)


def _parted(label: str) -> tuple[str, int]:
    numbered = _NUMBERED.fullmatch(label)
    return (numbered[1], int(numbered[2])) if numbered else (label, 0)


def swapped(text: str, short: Mapping[str, str]) -> str:
    """Replace each name in some text with its `short` form."""
    if not any(name in text for name in short if short[name] != name):
        return text
    any_name = "|".join(map(re.escape, sorted(short, key=len, reverse=True)))
    return re.sub(any_name, lambda found: short[found[0]], text)


def _by_name(everyone: Iterable[str]) -> list[tuple[str, list[str]]]:
    """Give each name, in the plural if several have it, with their numbers in runs."""
    numbers: dict[str, list[int]] = {}
    for label in dict.fromkeys(everyone):
        name, number = _parted(label)
        numbers.setdefault(name, []).append(number)
    return [(plural(name) if found[1:] else name, _runs(found)) for name, found in numbers.items()]


def listed(everyone: Iterable[str]) -> str:
    """List labels for the eye: `Skeletons 1 to 4, 7 · Wight`."""
    return " · ".join(f"{name} {', '.join(runs)}".strip() for name, runs in _by_name(everyone))


def spoken(everyone: Iterable[str]) -> str:
    """List labels for the ear: `Skeletons 1 to 4 and 7 and Wight`."""
    return all_of([f"{name} {all_of(runs)}".strip() for name, runs in _by_name(everyone)])


def _runs(numbers: list[int]) -> list[str]:
    parts = []
    for _, pairs in groupby(enumerate(sorted(filter(None, numbers))), lambda p: p[1] - p[0]):
        run = [str(number) for _, number in pairs]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return parts
