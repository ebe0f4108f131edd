"""A game's rules in words. The app's rules page and the docs are both made from these."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from fray.engine.choices import Preset
from fray.engine.words import capital, count, signed
from fray.errors import require


class Passage(NamedTuple):
    """A few sentences, and how far they rest on the sources. `setting` is a field of the game's
    `Rules` that changes what they say."""

    text: str
    mark: Literal["", "one source", "ruling"] = ""
    setting: str = ""


class Table(NamedTuple):
    caption: str
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Section(NamedTuple):
    """A section of the rulebook.

    `key` is the `rule` of the modifiers that it explains. A house rule has a `switch`.
    """

    key: str
    title: str
    passages: tuple[Passage, ...]
    switch: str = ""
    tables: tuple[Table, ...] = ()


class Setting(NamedTuple):
    """A control for a field of a game's `Rules`: a tick box, a number in `limits`, or `options`."""

    field: str
    label: str
    limits: tuple[int, int] | None = None
    options: tuple[str, ...] = ()
    step: int = 1


class Rulebook(NamedTuple):
    credit: str
    sections: tuple[Section, ...]
    settings: tuple[Setting, ...]


_PASSAGE = re.compile(r"(?ms)^ +- (?:\[(ruling|one source)?,? ?(\w*)\] )?(.*?)(?=^ +- |\Z)")


def section(key: str, title: str, text: str, *tables: Table) -> Section:
    """Make a section from a list of passages, each after any mark and setting in brackets.

    >>> section("falls", "Falls", "  - [ruling, bleeding] The fallen bleed.").passages
    (Passage(text='The fallen bleed.', mark='ruling', setting='bleeding'),)
    """
    found = _PASSAGE.findall(text)
    passages = (Passage(" ".join(words.split()), mark, setting) for mark, setting, words in found)
    return Section(key, title, tuple(passages), tables=tables)


RANKS = section(
    "ranks",
    "Ranks and suggested targets",
    """
    - [ruling] A combatant is in the front rank or the back. The front rank stands while one of its
      members is up, in sight and not helpless. While it stands, suggested melee attacks go only to
      it, and missiles to either rank.
    - [ruling] Behind a front rank, nobody is sent into melee. One who carries a missile weapon
      takes it up and shoots, though none is thrown unasked. The others cast or hold.
    - [ruling] Suggestions leave the helpless for last, but a foe already being fought is kept.
      Whoever flees or is turned is no longer suggested, and its attackers move on. You can give
      anyone any target, and it is kept until it falls.
    """,
)
"""The same in both games."""

OWN_RULES = section(
    "own-rules",
    "How your table's own rules run",
    """
    - [ruling] “Heroes” and “foes” are the two sides, allies included. A charm does not change which
      rules someone comes under. A shield is in use only with a hand free for it.
    - [ruling] A natural roll is that of an attack with a target. Being hit and felling a foe are by
      weapons and claws, and not by spells. Being about to die is by any wound, and comes after
      every other reaction. After a wound that you enter by hand, or from burning, it is offered
      instead. Bleeding is not a wound.
    - [ruling] Damage with no type that a rule or a special adds to a hit is more of that weapon's.
      It does nothing to a creature that does not feel the weapon, is halved if the blow is, and
      adds nothing where the blow has a limit. So it is for a rule's damage on a natural roll, a
      felling, a reaction or an action, with the weapon in hand. Whoever falls to any of these has
      been felled by an attack.
    - [ruling] Rules for the end of a fight include the unconscious, so long as someone on their
      side is still conscious. Healing during a fight mends that fight's wounds first.
    - [ruling] A blow lands without waiting for an offer on being hit, unless it would fell its
      victim. Taking the offer plays the round again from that blow, with the same rolls.
    - [ruling] One rule can set off another, or itself. After 20 of those from one start, Fray stops
      the chain and says so.
    """,
)

GOODS = section(
    "goods",
    "Goods and coins",
    """
    - A gold piece is 10 silver or 100 copper pieces.
    - [ruling, sp_per_electrum] An electrum piece is half a gp.
    - [ruling, gp_per_platinum] A platinum piece is 5 gp.
    - [ruling, selling_percent] Things sell for half their price, rounded down to a copper piece,
      and for nothing if destroyed. A magic item has no price until you give it one.
    - [ruling, valuables_percent] Valuables sell for all of their price. They are whatever is not
      gear, ordinary goods, ammunition, a potion, a scroll or a wand.
    - [ruling] A shot uses one arrow or bolt, if the shooter counts them. The plainest kind that can
      hurt the target is suggested. Its material decides what it can hurt, and its magic adds to the
      bow's. Plain sling stones are free, and so are the plain arrows of a shooter with no count who
      finds some special ones. One with a power in its name, such as an arrow of slaying, is shot
      only when you choose it. You apply its power, and a hit uses it up.
    - [ruling] A thrown weapon leaves the hand. Darts and oil with no count do not run out, nor do
      the uncounted missiles in a foe's stat block. Damage to a counted weapon is to one of them,
      which is set apart from the rest. A hit uses up a javelin or dart of slaying, lightning, fire,
      frost or death, and you apply its power.
    - [ruling] A friend may give the unconscious or helpless their own potion, as one action.
    - [ruling, recovered_percent] After a fight, thrown weapons come back, and half of each
      shooter's arrows and bolts of each kind, rounded down. A party with nobody left but the
      fallen, fled, charmed or helpless gets nothing back and no loot, and leaves what it had
      dropped or thrown.
    """,
)

EXPLORING = """
    - [ruling] A turn is ten minutes. Once the clock is in use, a fight moves it on by its rounds,
      rounded up to a whole turn, and timed effects run on the same clock.
    - [ruling] A torch burns for 6 turns and a lantern for 24, and lighting one uses up a torch or a
      flask of oil if those are counted. For a rest of more than a turn the lights are put out, and
      no wandering check is made. The party wakes in the dark. Fresh oil fills a lantern up.
    - [ruling] A trap's damage and other rolls are made with real dice if anyone whom it catches
      rolls real dice.
    - [ruling] A rest runs timed effects down by its length, which is eight hours for a night's
      sleep. Nobody rests while a roll is waiting, or while damage or healing goes on each round.
    - [ruling] A reaction is 2d6 and your modifier: 2 attacks, 3–5 hostile, 6–8 unsure, 9–11 willing
      to talk, 12 friendly. It is only advice. Once the two sides have talked, neither is surprised.
      A meeting that ends in peace gives no XP unless you tick it.
    - [ruling] A foe that has surrendered takes no action, is no target and counts as beaten. A
      party that flees carries off its helpless. The foes that it leaves keep their wounds, and
      those that fled do not come back. A room that is run again has its foes whole, without the
      coins, valuables and magic that they have already given up.
    """
"""What both games say about the time between fights."""

GOODS_SETTINGS = (
    Setting("sp_per_electrum", "An electrum piece, in sp", (1, 50)),
    Setting("gp_per_platinum", "A platinum piece, in gp", (1, 50)),
    Setting("selling_percent", "Things sell for this % of their price", (0, 100), step=5),
    Setting("valuables_percent", "Valuables sell for this % of their price", (0, 100), step=5),
    Setting("recovered_percent", "This % of arrows and bolts is recovered", (0, 100), step=5),
)


def validate_goods_settings(rules: object) -> None:
    """Refuse rules that would make goods out of nothing, or coins worth less than nothing."""
    for field, label, limits, *_ in GOODS_SETTINGS:
        low, high = limits or (0, 0)
        require(low <= getattr(rules, field) <= high, f"“{label}” is {low} to {high}.")


def presets_table(presets: Mapping[str, Preset], kinds: Mapping[str, str]) -> Table:
    """Build the rulebook's table of a game's preset situations, from the numbers in use."""
    rows = (
        (
            capital(name),
            ", ".join(f"{signed(e.value)} {kinds[e.applies].lower()}" for e in preset.effects),
            count(preset.rounds, "round") if preset.rounds else "until removed",
        )
        for name, preset in presets.items()
    )
    return Table("Situations", ("Situation", "Modifier", "Lasts"), tuple(rows))
