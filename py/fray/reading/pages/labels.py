"""A game's field labels, and where they stand in a line."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from fray.reading.text.forms import Form

# The keys that mean the same in every game.
NOTES = "notes"
SPECIAL = "special"
DEFENCES = "defences"
SPELLS = "spells"
BOOK = "book"
GEAR = "gear"
SKILLS = "skills"
XP = "xp"
NAME = "name"
COUNT = "count"
SECTION = "section"

ASIDE = "aside"
"""The key of a field that cannot change a fight, such as `Habitat:`. It is kept with its label."""

PROSE = "prose"
"""The key of sentences that are next to a block, and have no label."""

BESIDE = "beside"
"""The key of a stray line or column, which may be part of the block or only a remark."""

SPECIALS = frozenset({SPECIAL, DEFENCES})

FREE_TEXT = frozenset({NOTES, *SPECIALS, SPELLS, BOOK, ASIDE, PROSE})
"""Fields that are not cut at semicolons, in which a label is a word unless it is marked as one."""

LISTS = frozenset({GEAR, SKILLS, SPELLS, BOOK})
"""Fields that may come more than once, or with an entry a line."""

NAME_WORDS = "name/monster/creature/foe/enemy/npc/opponent/character/hero"
NAME_LABEL = Form("""
    ['|'] (character/monster/creature/npc name | name/monster/creature) ':|='
    >ANY !hd/hp/ac/skill/stamina
""")

_NOT_MID_WORD = """(_ | !<NUMBER !<WORD !<'/-_' !<"'")"""
_REMARK = "['(' (!FIGURE BARE)+ ')' >(: ['-+['] FIGURE)]"
"""What a label may add before its colon, as `Hit Dice (average hp):` does."""

_WINDOW = 200
_POWER = "(power, "
_VALUE = Form("['-+[('] (FIGURE | ½) | n '/' a | varies")
_RUNNING_WORDS = Form("LOWER [,] _ LOWER _ LOWER [NUMBER] $")
_ONE_FIELD = Form('"Damage" : | ["No" . of] "Attacks?" :')
_STILL_OPEN = Form("[BARE+] ')'")
_NEXT_THING = Form("':,;' _")


class Grammar(NamedTuple):
    """What finding a game's blocks depends on.

    A block has two of the `core` keys, or one of the `openers` after a name and a colon. `wordy`
    labels need no colon although words follow them. `expand` spells out the game's shorthand, and
    `belongs` says whether a line with no label is still part of a block. A text with none
    of the `signs` has no block at all, and one with a `heroic` key is a character's sheet.
    """

    labels: Form
    signs: re.Pattern[str]
    core: frozenset[str]
    openers: frozenset[str]
    heroic: frozenset[str]
    wordy: frozenset[str]
    expand: Callable[[str], str]
    belongs: Callable[[str], bool]
    variants: str = ""
    """The key of a field whose two numbers are enough to show that a block has two columns."""


class Label(NamedTuple):
    """A label's `text` and its place in a line. It is `sure` if a colon or a number follows it."""

    key: str
    text: str
    start: int
    end: int
    has_value: bool = False

    @property
    def is_marked(self) -> bool:
        return self.text[-1] in ":=|"

    @property
    def sure(self) -> bool:
        return self.is_marked or (self.has_value and self.key not in FREE_TEXT)

    def moved(self, by: int) -> "Label":
        return self._replace(start=self.start + by, end=self.end + by)


def label_form(spellings: Mapping[str, str]) -> Form:
    """Make one form for all labels, from each key's own. The earlier key wins."""
    keys = " | ".join(f"{key}=({form})" for key, form in spellings.items())
    return Form(f"{_NOT_MID_WORD} ({keys}) !(~'_') {_REMARK} [~.] ['–—' >WORD | (':=|')*2]")


@lru_cache(maxsize=64)
def candidates(line: str, grammar: Grammar) -> tuple[Label, ...]:
    """Find all the words in a line that are spelled as labels, whatever they are doing there."""
    found = []
    for each in grammar.labels.finditer(_without_powers(line)):
        end = each.end + line.startswith(" ", each.end)
        has_value = _VALUE.match(line[end : end + 8]) is not None
        found.append(Label(each.name, each.text, each.start, end, has_value))
    return tuple(found)


def first_key(text: str, grammar: Grammar) -> str:
    """Give the key of the label that some text starts with, or "" if there is none."""
    return found.name if (found := grammar.labels.match(text)) else ""


def key_of(title: str, grammar: Grammar) -> str:
    """Give the key of a column's or a row's title, or "" if it is no label."""
    return found.name if (found := grammar.labels.fullmatch(f"{title}:")) else ""


@lru_cache(maxsize=64)
def labels(line: str, grammar: Grammar) -> tuple[Label, ...]:
    """Find a line's labels, without the same words where they are part of a name or a sentence."""
    kept: list[Label] = []
    name_end, semicolons = _name_end(line, grammar), ";" in line
    for label in candidates(line, grammar):
        previous = kept[-1] if kept else None
        before = line[max(previous.end if previous else 0, label.start - _WINDOW) : label.start]
        before = before.rstrip()
        is_label = label.sure or _needs_no_colon(label, line, before, grammar)
        if label.start < name_end or not is_label or _is_about_something_else(label, line, grammar):
            continue
        if previous and not (before.endswith("(") and label.key in grammar.openers):
            if before.rfind("(") > before.rfind(")") and _until_closed(line, label):
                continue
            in_prose = previous.key in FREE_TEXT and not label.is_marked
            # A comma ends `AL Neutral`, whatever parts the other fields on its line.
            is_brief = previous.key == ASIDE and not previous.is_marked and label.text.isupper()
            if in_prose and not _ends_prose(label, line, before, semicolons and not is_brief):
                continue
        kept.append(label)
    return tuple(kept)


def _until_closed(line: str, label: Label) -> str:
    """Give the text from a label to the next bracket, if that closes one."""
    found = _STILL_OPEN.match(line[label.end : label.end + _WINDOW])
    return line[label.start : label.end + found.end] if found else ""


def _without_powers(line: str) -> str:
    """Blank out the parts of each power in Fray's own notation, since none of them is a label."""
    if _POWER not in line:
        return line
    letters, depth = list(line), 0
    for place, letter in enumerate(line):
        if depth or line.startswith(_POWER, place):
            depth += (letter == "(") - (letter == ")")
            letters[place] = letter if letter in "()" else "_"
    return "".join(letters)


def is_only_mentioned(line: str, found: Sequence[Label]) -> bool:
    """Say whether a line's labels are words of a sentence, as in `whose mail gives AC 4`."""
    ends = [0, *(label.end for label in found)]
    return bool(found) and all(
        not label.is_marked
        and _RUNNING_WORDS.search(line[max(end, label.start - _WINDOW) : label.start])
        for end, label in zip(ends, found, strict=False)
    )


def _is_about_something_else(label: Label, line: str, grammar: Grammar) -> bool:
    """Say whether a label is alone in the brackets of an item or a score: `chain mail (AC 5)`."""
    opened = line.rfind("(", max(0, label.start - _WINDOW), label.start)
    if opened <= 0 or ")" in line[opened : label.start] or not (rest := _until_closed(line, label)):
        return False
    inside = candidates(line[opened : label.start] + rest, grammar)
    if sum(each.key in grammar.core for each in inside) > 1:
        return False
    owner = line[max(0, opened - _WINDOW) : opened].strip()
    last = [found.rest for found in _NEXT_THING.finditer(owner)][-1:]
    return any(map(grammar.belongs, [owner, *last]))


def _needs_no_colon(label: Label, line: str, before: str, grammar: Grammar) -> bool:
    """Say whether a word stands where a field would start, as in `Save 17; Special poison`."""
    if label.text.lower().startswith("atk"):
        return True
    may_be_bare = label.end == len(line) or label.key in grammar.wordy
    if not may_be_bare or line.startswith(";", label.end):
        return False
    if not before:
        return label.start == 0
    if before[-1].isdigit():
        if label.key in grammar.openers and label.text.endswith("."):
            return False  # The end of a sentence: "or lose 4 STAMINA."
        return label.key not in FREE_TEXT or label.text[0].isupper()
    is_in_a_list = before[-1] == "," and label.text.islower() and _ONE_FIELD.match(line)
    return before[-1] in ";|,.:])" and not (is_in_a_list and label.key in SPECIALS)


def _ends_prose(label: Label, line: str, before: str, semicolons: bool) -> bool:
    """Say whether a label ends free text. In `Special: poison, save 12 or die`, it does not."""
    if not before or before[-1] in ";|:.":
        return True
    return not (semicolons or (label.text.islower() and line[:1].isupper()))


def _name_end(line: str, grammar: Grammar) -> int:
    """Find where `Attack Dog (HD 2):` ends, if the line starts with such a name, or else give 0."""
    colon, found = line.find(": ", 0, _WINDOW), candidates(line, grammar)
    is_opened = any(each.start == colon + 2 and each.key in grammar.openers for each in found)
    if colon <= 0 or not is_opened or ";" in line[:colon]:
        return 0
    for label in (each for each in found if each.start < colon):
        is_all = (label.start, label.end) == (0, colon + 2) and label.key != ASIDE
        if is_all or (label.has_value and "(" not in line[: label.start]):
            return 0
    return colon
