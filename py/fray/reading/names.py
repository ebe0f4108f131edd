"""The head of a block: a name, and perhaps how many there are."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from fray.engine.combatant import MAX_NAME
from fray.engine.reading import MAX_NUMBER, Reading
from fray.reading.remarks import Remarks, shown
from fray.reading.text import phrases
from fray.reading.text.forms import Form
from fray.reading.text.numbers import counted, parsed, rolled
from fray.reading.text.plurals import plural, singular
from fray.reading.text.quoting import is_quoted, literal, quote

UNNAMED = "Unnamed"

_MAX_HEAD = 600
_NUMBER = Form("NUMBER | ROLL | RANGE")
_COUNT_AFTER_COMMA = Form("name=... , _ count=NUMBER3")
_NAMED_TWICE = Form(
    "first=(count=(ROLL | RANGE | NUMBER3) _ (!: !QUOTE ANY)+) : name=(CAPITALISED [(!: ANY)+] :)"
)
"""A table's line and then its block, as in `1d6 giant rats: Giant Rats:`."""

_SENTENCE_END = Form(
    """(!(<NUMBER ~) LETTER | "St/Mr/Dr/Lt/Mt/No/Jr/Mrs/Sgt/Capt") . | end=('.!?' [~'"”']) _ >ANY"""
)
_NOUN_PHRASE = Form("_ (>(COUNT _) | an?/the _)")
_INTRODUCED = Form("_ LOWER [,] (an? | COUNT) _ WORD")
_LINK = Form("^ (and/or/with/plus | led by) [an?/the/its/his/her/their] _ >ANY")
_ARTICLE = Form("an? _ >WORD")
_PROSE_WORD = Form("is/are/you/here/there/has/have/by/in/contains?")


def trimmed(head: str) -> str:
    """Strip the punctuation that separates a block's head from its first field."""
    return head.rstrip(" :;,|(-\u2013\u2014").removesuffix(".") if head[-1:] != ":" else head[:-1]


class Named(NamedTuple):
    """A singular name, how many there are and, if that is to be rolled, the dice.

    `sentence` is the prose that the name was found in, if it was.
    """

    name: str
    number: int
    dice: str = ""
    sentence: str = ""


def read_name(head: str, count: str, remarks: Remarks) -> Named:
    """Read the name and number of foes from a block's head, and a column's `count` if any."""
    if (found := _NAMED_TWICE.fullmatch(head[:_MAX_HEAD])) and not count:
        remarks.note(found["first"])
        head, count = found["name"], found["count"]
    text = as_printed = _out_of_prose(head[-_MAX_HEAD:], remarks).strip()
    is_whole = _without_link(trimmed(head).strip()).removesuffix(text).lower() in {"", "a ", "an "}
    if count and not _NUMBER.fullmatch(count):
        remarks.unread(f"Number {count}")
    elif count:
        text = f"{count} {text or UNNAMED}"
    text, number, dice, _ = _counted(text)
    if dice:
        remarks.note(f"Number {dice}")
        remarks.warn(f"The number is {dice}, to be rolled: took the average, {number}.")
    name = literal(singular(text) if (number > 1 or dice) and not is_quoted(text) else text)
    if len(name) > MAX_NAME:
        remarks.note(name)
        remarks.warn(f"A name has at most {MAX_NAME} characters: cut it short.")
    if not (head.strip() and name[:MAX_NAME].strip()):
        remarks.warn(f"No name was found: called it {UNNAMED}.")
        name = UNNAMED
    number = remarks.within("A group", number, 1, MAX_NUMBER)
    sentence = "" if is_whole else head.strip(" :;,|(")
    before = sentence.removesuffix(as_printed).strip()
    return Named(name[:MAX_NAME], number, dice, before if before[-1:] in ".!?" else sentence)


def _out_of_prose(head: str, remarks: Remarks) -> str:
    """Pick the name out of a head that is a sentence: `3 orcs` from `In the hall are 3 orcs (`.

    A gamebook leaves no doubt, since it prints the name in capitals.
    """
    whole = text = trimmed(head)
    if ends := [found for found in _SENTENCE_END.finditer(text) if found["end"]]:
        text = ends[-1].rest
    is_inline = head.rstrip().endswith("(")
    is_prose = _PROSE_WORD.search(text) or (is_inline and _INTRODUCED.search(text))
    is_sentence = text.count(" ") >= 3 and is_prose
    is_spoken = is_sentence or (head.rstrip(' "\u201d').endswith((".", "!", "?")) and " " in text)
    shouted = phrases.shouted(whole if is_spoken else text)
    if shouted and not (whole.isupper() or head.endswith(":")):
        return shouted[-1] if is_spoken else text
    if is_sentence and (starts := [*_NOUN_PHRASE.finditer(text)]):
        text = starts[-1].rest
    text = _without_link(text)
    if is_inline and (article := _ARTICLE.match(text)):
        text = article.rest
    is_set_off = is_inline or (text.istitle() and not is_spoken)
    is_plain = is_set_off and text.count(" ") < 3 and not _PROSE_WORD.search(text)
    if not is_plain and (text != whole or (is_sentence and not head.endswith(":"))):
        remarks.warn(f"Took the name {shown(text)} from the end of a sentence.")
    return text


def _without_link(text: str) -> str:
    return found.rest if (found := _LINK.match(text)) and text[0].islower() else text


def _counted(text: str) -> Named:
    """Find how many there are. `Two Face` and `Guard, 2` are names, since they are not plural."""
    name, count = counted(text)
    is_in_words = text[:1].isalpha() and text.endswith(name)
    if count is not None and not (is_in_words and singular(name) == name):
        return Named(name, count)
    found = _COUNT_AFTER_COMMA.fullmatch(text)
    if found and singular(found["name"]) != found["name"]:
        return Named(found["name"], found.number("count"))
    name, roll = rolled(text)
    if dice := parsed(roll):
        return Named(name, max(1, (dice.lowest + dice.highest) // 2), str(dice))
    return Named(text, 1)


def write_name(name: str, number: int, read: Callable[[str], Iterator[Reading]]) -> str:
    """Write a name with its number, as in `3 Wolves`, in quotes if `read` would misread it."""
    count = f"{number} " if number > 1 else ""
    plain = count + (plural(name) if number > 1 else name)
    found = [(reading.combatant.name, reading.number) for reading in read(plain)]
    is_safe = found == [(name, number)] and not set(name) & set('"\\;:')
    return plain if is_safe else count + quote(name)
