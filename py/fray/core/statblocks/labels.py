"""A game's field labels, and where they stand in a line."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

NOTES = "notes"
"""The key of free text, such as `Special:`. It may come more than once in a block."""

ASIDE = "aside"
"""The key of a field that Fray has no use for, such as `Habitat:`. It is kept with its label."""

PROSE = (NOTES, ASIDE)

_WINDOW = 200
_VALUE = re.compile(r"[-+\[(]? ?[\d½]|d\d|n/a|varies", re.IGNORECASE)
_STILL_OPEN = re.compile(r"[^()]*\)")


class Grammar(NamedTuple):
    """What finding a game's blocks depends on.

    A block has two of the `core` keys, or one of the `openers` after a name and a colon. `wordy`
    labels need no colon although words follow them. `expand` spells out the game's shorthand, and
    `belongs` says whether a line with no label is still part of a block.
    """

    labels: re.Pattern[str]
    core: frozenset[str]
    openers: frozenset[str]
    wordy: frozenset[str]
    expand: Callable[[str], str]
    belongs: Callable[[str], bool]


class Label(NamedTuple):
    """A label in a line. It is `sure` if a colon or a number follows it."""

    key: str
    start: int
    end: int
    sure: bool


def label_pattern(spellings: Mapping[str, str]) -> re.Pattern[str]:
    """One pattern for all labels, from each key's own. The earlier key wins."""
    keys = "|".join(f"(?P<{key}>{pattern})" for key, pattern in spellings.items())
    return re.compile(rf"(?<![\w'/-])(?:{keys})(?![^\W\d])\.? ?(?:[:=|] ?){{0,2}}", re.IGNORECASE)


def labels(line: str, grammar: Grammar) -> Iterator[Label]:
    """The labels in a line, without the same words where they are part of a name or a sentence."""
    previous: Label | None = None
    semicolons = ";" in line
    for found in grammar.labels.finditer(line, _name_end(line, grammar)):
        key, (start, end) = found.lastgroup or "", found.span()
        marked = found[0].rstrip()[-1] in ":=|"
        numeric = key not in PROSE and _VALUE.match(line, end) is not None
        before = line[max(previous.end if previous else 0, start - _WINDOW) : start].rstrip()
        separated = not before or before[-1] in ";|"
        if not (marked or numeric):
            follows = separated or before[-1] in ",.:])0123456789"
            plain = key in grammar.wordy or end == len(line)
            if not (plain and (follows or found[0].lower().startswith("atk"))):
                continue
        if previous and not (before.endswith("(") and key in grammar.openers):
            if before.rfind("(") > before.rfind(")") and _STILL_OPEN.match(
                line, end, end + _WINDOW
            ):
                continue
            in_sentence = previous.key in PROSE and semicolons and not (separated or marked)
            if in_sentence and not before.endswith((":", ".")):
                continue
        previous = Label(key, start, end, marked or numeric)
        yield previous


def _name_end(line: str, grammar: Grammar) -> int:
    """Where `Attack Dog (HD 2):` ends, if the line starts with such a name. Otherwise 0."""
    colon = line.find(": ", 0, _WINDOW)
    after = grammar.labels.match(line, colon + 2) if colon > 0 else None
    if after is None or after.lastgroup not in grammar.openers or ";" in line[:colon]:
        return 0
    is_label = any(
        found.end() > colon
        or (_VALUE.match(line, found.end()) and "(" not in line[: found.start()])
        for found in grammar.labels.finditer(line, 0, colon + 1)
    )
    return 0 if is_label else colon
