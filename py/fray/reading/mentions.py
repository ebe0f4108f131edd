"""Foes that prose only names, as in "six orcs", found among the names that a library has."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from fray.engine.reading import MAX_NUMBER
from fray.reading.text.forms import Form
from fray.reading.text.numbers import UNDER_100, dice_of, parsed
from fray.reading.text.plurals import singular
from fray.reading.text.tokens import value

_MOST_WORDS = 3
_MOST_ADJECTIVES = 2
_TERM = Form('DICE [~SIGN~NUMBER1] | RANGE | WORD [~"\'"] | !- ANY')
_COUNT = Form(f"NUMBER3 | {UNDER_100} | pair/couple/trio/dozen")
_ROLL = Form("DICE [+ NUMBER1] | NUMBER2 - NUMBER2")
_REMAINS = """(
    statue/statuette/skull/corpse/body/bone/head/hide/pelt/skin/idol/mask/egg/carving/painting
    | track/figurine/tooth/remain/carcass/husk/picture/portrait/image/mural/ghost
)"""
_NOT_ALIVE = Form(f"{_REMAINS} | dead/slain/carved/painted/stuffed/toy/no/shaped/lair/den/nest/key")
_LEFT_OF = Form(f"({_REMAINS} | skeleton) of [an?] $")
_LIES_DEAD = Form("[,] [lie/lying/lay/is/are/hang/both/all/long/now] [long] dead/slain")
_NOT_AN_ADJECTIVE = Form(
    "!WORD !FIGURE ANY | the/and/or/of/in/on/to/by/with/from/for/at/is/are/cp/sp/ep/gp/pp/feet"
)
_MOST_ROLLED = 100


class Mention(NamedTuple):
    """The `text` that names so many of a foe. `dice` is a number, or the dice that give one."""

    text: str
    name: str
    dice: str


def index(names: Iterable[str]) -> dict[str, str]:
    """Key names as prose would say them, so that `Rat, Giant` is "giant rat". The first wins."""
    turned = ((" ".join(reversed(name.split(", "))), name) for name in reversed([*names]))
    return {" ".join(_words(spoken)): name for spoken, name in turned}


def _words(text: str) -> list[str]:
    return [singular(term.text) for term in _TERM.finditer(text.lower())]


def mentions(text: str, known: Mapping[str, str], needs_a_number: bool = True) -> Iterator[Mention]:
    """Find each known name with a number before or after it, that is not a statue or a corpse."""
    tokens = [*_TERM.finditer(text)]
    words, start = [singular(token.text.lower()) for token in tokens], 0
    while start < len(words):
        ends = range(min(len(words), start + _MOST_WORDS), start, -1)
        end = next((end for end in ends if " ".join(words[start:end]) in known), 0)
        if end and not any(map(_NOT_ALIVE.fullmatch, words[max(0, start - 1) : end + 1])):
            first, last, dice = _number(words, start, end)
            if not (dice or needs_a_number) and len(words) - end <= 2 and _dice(words[-1]):
                last, dice = len(words) - 1, _dice(words[-1])  # A table's last column.
            before = " ".join(words[max(0, first - 3) : first])
            after = " ".join(words[last + 1 : last + 5])
            is_dead = _LEFT_OF.search(before) or _LIES_DEAD.match(after)
            if (dice or not needs_a_number) and not is_dead:
                said = text[tokens[first].start : tokens[last].end]
                yield Mention(said, known[" ".join(words[start:end])], dice or "1")
        start = end or start + 1


def _number(words: list[str], start: int, end: int) -> tuple[int, int, str]:
    """Find the number that goes with a name, and the first and last words of the two together."""
    if words[end : end + 3 : 2] == ["(", ")"] and (dice := _dice(words[end + 1])):
        return start, end + 2, dice
    for place in range(start - 1, max(-1, start - 2 - _MOST_ADJECTIVES), -1):
        word = words[place]
        if dice := _dice(word):
            return place, end - 1, dice
        is_group = word == "of" and place and words[place - 1] in {"pair", "couple", "trio"}
        if not is_group and (_NOT_AN_ADJECTIVE.fullmatch(word) or _NOT_ALIVE.fullmatch(word)):
            break
    return start, end - 1, ""


def _dice(word: str) -> str:
    """Give the number or the dice that a word stands for, if so many could be met."""
    if _ROLL.fullmatch(word):
        dice = parsed(dice_of(word))
        return str(dice) if dice and 0 < dice.lowest < dice.highest < _MOST_ROLLED else ""
    number = value(word) if _COUNT.fullmatch(word) else int(word in {"a", "an"})
    return str(number) if 0 < number <= MAX_NUMBER else ""
