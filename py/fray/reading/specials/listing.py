"""A combatant's specials as a whole: reminders, storing them, and writing and showing them."""

from collections.abc import Iterable
from typing import NamedTuple

from fray.engine.combatant import AnyCombatant
from fray.engine.effects.parts import Vocabulary
from fray.engine.powers.model import MAX_POWERS, Choice, Power, Question, Reminder, Resistance
from fray.engine.powers.wording import describe, describe_resistance, kind_of
from fray.reading.line.exact import Special
from fray.reading.remarks import Remarks, shown
from fray.reading.text.forms import Form
from fray.reading.text.quoting import literal

_LONGEST_TITLE = 30
_TITLE_END = Form("'(,;:' | . (_ | $)")


class Meaning(NamedTuple):
    """What some `text` was read as. `assumed` is what stands in for numbers that it lacks."""

    text: str
    specials: tuple[Special, ...]
    assumed: tuple[str, ...] = ()

    @property
    def runs(self) -> bool:
        return any(kind_of(special) != "reminder" for special in self.specials)


def reminder(text: str) -> Meaning:
    """Turn a special that Fray cannot run into a reminder, named after its first few words."""
    note = literal(text)
    title = " ".join((found.before if (found := _TITLE_END.search(note)) else note).split())
    if len(title) > _LONGEST_TITLE:
        title = f"{title[:_LONGEST_TITLE].rsplit(' ', 1)[0]}…"
    name = title[:1].upper() + title[1:] or "Special"
    return Meaning(text, (Power(name, Reminder(), note=note),))


def with_specials(
    combatant: AnyCombatant, meanings: Iterable[Meaning], remarks: Remarks
) -> AnyCombatant:
    """Give a combatant these specials, and warn of any numbers that had to be assumed."""
    kept: dict[Special, None] = {}
    for text, specials, assumed in meanings:
        grown = kept | dict.fromkeys(specials)
        resistances = sum(isinstance(each, Resistance) for each in grown)
        if max(resistances, len(grown) - resistances) > MAX_POWERS:
            remarks.unread(text, f"A combatant has at most {MAX_POWERS} specials.")
            continue
        kept = grown
        if assumed:
            remarks.warn(f"For {shown(text)}, took Fray's usual {', and '.join(assumed)}.")
    powers, resistances_kept = Choice.of(kept)
    questions = tuple(each for each in kept if isinstance(each, Question))
    return combatant._replace(powers=powers, resistances=resistances_kept, questions=questions)


def specials_of(combatant: AnyCombatant) -> list[Special]:
    return [*combatant.resistances, *combatant.powers, *combatant.questions]


def in_words(special: Special, words: Vocabulary) -> str:
    """Describe a special in words, for a preview and for `fray read --json`."""
    if isinstance(special, Resistance):
        return describe_resistance(special)
    if isinstance(special, Question):
        return f"{special.name}, which waits for the referee: {special.text}"
    if special.trigger == Reminder():
        return special.note or special.name
    return ": ".join(filter(None, (special.name, describe(special, words))))
