"""What happened, as data, and how a kind of event is put into words."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from fray.dice.modifiers import Sum
from fray.engine.coins import Coppers
from fray.engine.profiles import often_replaced
from fray.engine.words import signed


@often_replaced
class Event(NamedTuple):
    """One line of the log. `kind` says which fields matter, and each field has one meaning."""

    kind: str
    who: str = ""
    whom: str = ""
    result: str = ""
    """How it turned out, such as "hit", "passed" or "destroyed"."""
    sums: tuple[Sum, ...] = ()
    """The arithmetic behind it."""
    amount: int = 0
    """The health that `whom` lost, or `who` if there is no `whom`. A "heal" regains it."""
    thing: str = ""
    """The name of the item, status, skill or roll concerned."""
    tags: tuple[str, ...] = ()
    left: int = 0
    """What remains of a score that has changed, such as LUCK or an item's stamina."""
    full: int = 0
    """The most that this score can be."""
    round: int = 0
    names: tuple[str, str] = ("", "")
    """What `who` and `whom`, which are ids, were called. It is filled in with `round`."""
    was: int = 0
    """What the score was before a correction."""
    cause: str = ""
    """Why it happened, or what a save was against."""
    needs: int = 0
    """The number that a roll had to reach, or to stay within."""
    row: int = 0
    """The row of a table that was rolled on."""
    applies: str = ""
    """The kind of roll that a modifier is for."""
    value: int = 0
    """What a modifier adds."""
    rounds: int = 0
    """How long an effect lasts."""
    wear: int = 0
    """The points that an item lost, or had mended."""
    cost: float = 0
    """A price, in gp."""
    time: str = ""
    """How long a job takes, in words."""
    quantity: int = 0
    """How many of the `thing` were moved."""
    coins: Coppers = 0
    """The sum that was moved."""
    by: str = ""
    """Whose step brought it about, unless it has a `whom`. It is "" for what the referee does."""


AMENDS = "amends"
"""The tag of damage or healing that only changes a wound already dealt."""

Mark = Literal["", "wound", "critical", "heal", "save", "status", "fall", "broken", "count"]


class Brief(NamedTuple):
    """An event as it is read aloud: `text` with a subject and no dice, and its `cost`."""

    text: str
    cost: str = ""
    mark: Mark = ""
    counts_as: str = ""
    """What it is counted as when it is one of many that came to nothing, such as "miss"."""
    late: bool = False
    """Whether it comes of the last wound to its subject, though others may have acted since."""


_DICE = re.compile(r"(: −?[0-9][^:]*)?\.$")


def without_dice(sentence: str) -> str:
    """Cut a sentence's full stop and any closing roll.

    >>> without_dice("Maud saves: 15, needing 14.")
    'Maud saves'
    """
    return _DICE.sub("", sentence)


def lost(amount: int) -> str:
    """Give the cost of a wound."""
    return signed(-amount) if amount else "no harm"


_NATURAL_VERBS = {
    **dict.fromkeys(("bite", "fang", "beak", "mandible"), "bites"),
    **dict.fromkeys(("claw", "talon"), "claws"),
    **dict.fromkeys(("horn", "tusk", "gore"), "gores"),
    **dict.fromkeys(("bow", "shortbow", "longbow", "crossbow", "sling"), "shoots"),
    "sting": "stings",
    "touch": "touches",
    "kick": "kicks",
    "hoof": "kicks",
    "hug": "hugs",
}


def blow(event: Event, verb: str = "") -> Brief:
    """Give the brief for a blow that lands. Unless it is given, the verb comes from the weapon."""
    (who, whom), weapon = event.names, event.thing.lower().rpartition(" ")[2].removesuffix("s")
    why = f" ({event.cause})" if event.cause else ""
    text = f"{who} {verb or _NATURAL_VERBS.get(weapon, 'hits')} {whom}{why}"
    return Brief(text, lost(event.amount), "wound")


class Wording(NamedTuple):
    """One kind of event in words: a `sentence` for the referee, and what the players have `seen`.

    The players' line has no numbers in it, and is "" where it is not worth their screen. The board
    shows the `brief` or, if that is None, the sentence `without_dice`.
    """

    sentence: Callable[[Event], str]
    seen: Callable[[Event], str] = lambda _: ""
    brief: Callable[[Event], Brief | None] = lambda _: None
