"""The part of Fray's line that holds specials."""

from collections.abc import Callable, Iterable
from itertools import accumulate

from fray.engine.combatant import AnyCombatant
from fray.engine.powers.model import Power
from fray.reading.line.exact import Special, write_exact
from fray.reading.pages.draft import is_gear
from fray.reading.pages.labels import Grammar, labels
from fray.reading.pages.layout import round_brackets
from fray.reading.specials.listing import Meaning, reminder, specials_of
from fray.reading.text.lines import tidy
from fray.reading.text.quoting import quote

_BEFORE = "Special: one; "


def write_specials(
    combatant: AnyCombatant,
    wordings: Callable[[Special], Iterable[str]],
    read: Callable[[str], Iterable[Meaning]],
    grammar: Grammar,
) -> list[str]:
    """Write each special in the first of its `wordings` that reads back, or in exact notation."""

    def is_faithful(text: str, special: Special) -> bool:
        plain = tidy(_BEFORE + text).removeprefix(_BEFORE)
        meanings = [(meaning.specials, meaning.assumed) for meaning in read(plain)]
        has_label = len(labels(_BEFORE + plain, grammar)) > 1
        is_whole = _is_balanced(plain) and not any(c in plain for c in ";|\t\n")
        is_whole = is_whole and plain == round_brackets(plain.lstrip(":=").strip(" ,"), grammar)
        is_same = meanings == [((special,), ())]
        return is_same and is_whole and not (has_label or is_gear(plain, grammar))

    def written(special: Special) -> str:
        texts = wordings(special)
        if isinstance(special, Power) and reminder(quote(special.note)).specials == (special,):
            texts = [*([special.note] if special.note.isprintable() else []), quote(special.note)]
        return next((text for text in texts if is_faithful(text, special)), write_exact(special))

    return [written(special) for special in specials_of(combatant)]


def _is_balanced(text: str) -> bool:
    """Say whether each bracket is closed, and none before it is opened."""
    depths = [0, *accumulate((mark == "(") - (mark == ")") for mark in text)]
    return min(depths) == depths[-1] == 0
