"""The fields that hold numbers: AC, hit points, challenge level and the like."""

from collections.abc import Iterable
from typing import NamedTuple

from fray.engine.combatant import MAX_HEALTH
from fray.engine.reading import MAX_NUMBER
from fray.games.sw.rules.derived import both_ways
from fray.reading.common import MAX_XP
from fray.reading.remarks import Remarks, shown
from fray.reading.text.forms import MAX_PHRASE, Form, Found
from fray.reading.text.numbers import numbers_in, summed
from fray.reading.text.quoting import literal
from fray.reading.text.tokens import value

FIXED = " fixed"
"""Marks a number that stays as it is, although class and gear give the same or it looks wrong."""

_SUM = 19
_UNARMOURED = 10
_WORST_DESCENDING = 11
_INTEGER = Form("[SIGN] NUMBER")
_PAIR = Form("""
    [first=([SIGN] NUMBER)] '[' second=([SIGN] NUMBER) ']'
    | first=([SIGN] NUMBER) loosely='(/' second=NUMBER [')']
""")
_WOUNDED = Form("current=([-] NUMBER) (of | slash='/') full=NUMBER")
_EACH = Form("points=NUMBER [TIMES times=NUMBER3]")
_LIST = Form("(NUMBER [TIMES NUMBER3] ([,] and | , | $))+ [each]")
_LEVEL = Form('QUOTE | NUMBER3 | LETTER | a/b/½ | "II/III/IV/VI/VII/VIII/IX"')
_CHALLENGE = Form(f"level=({_LEVEL.source}) [or/- NUMBER] '/' [xp=NUMBER] [xp]")
_XP_BY_HP = Form("xp=NUMBER + NUMBER ('/' | per) h*")
_XP_BY_HD = Form("dice=NUMBER2 hd [':='] xp=NUMBER | xp=NUMBER [xp] '(' dice=NUMBER2 hd ')'")
_BESIDE_XP = Form("xp/each | ea [.]")
_XP_OF_EACH = Form("NUMBER (, _ NUMBER)+")
_THAC0 = Form("first=NUMBER2 '[(' second=([SIGN] NUMBER2) '])'")


class Health(NamedTuple):
    """Hit points as read. `each` is for a group whose members have their own."""

    current: int
    full: int
    each: tuple[int, ...] = ()


def read_number(what: str, text: str, lowest: int, highest: int, remarks: Remarks) -> int | None:
    """Read the number that starts a field, or keep the field as a note and return None."""
    found = _INTEGER.match(text)
    if found is None:
        remarks.unread(f"{what} {text}".strip())
        return None
    number = value(found.text)
    if found.rest:
        remarks.took(what, text, number)
    return remarks.within(what, number, lowest, highest)


def are_ascending(printed: Iterable[str]) -> bool:
    """Say whether some ACs show their page to be ascending, so that its 10s and 11s are too."""
    lone = [value(text) for text in printed if _INTEGER.fullmatch(text.rstrip(" .†‡"))]
    return bool(lone) and min(lone) >= _UNARMOURED and max(lone) > _WORST_DESCENDING


def read_armour_class(text: str, remarks: Remarks, *, ascending: bool, likely: bool) -> int | None:
    """Give the ascending AC. One that stands alone may be known to be `ascending`, or `likely`."""
    first, pair = _INTEGER.search(text), _PAIR.search(text)
    if first is None:
        remarks.unread(f"AC {text}".strip())
        return None
    if pair and pair.start <= first.start and (_is_both_ways(pair) or not pair["loosely"]):
        ac, read = _from_pair(pair, remarks), pair.text
    else:
        lone, read = value(first.text), first.text
        is_high = lone >= _UNARMOURED if likely else lone > _WORST_DESCENDING
        way = "ascending" if ascending or is_high else "descending"
        ac = lone if way == "ascending" else _SUM - lone
        if not ascending:
            remarks.warn(f"AC {lone} stands alone: took it as {way}, {both_ways(ac)}.")
    if read != text:
        remarks.took("AC", text, both_ways(ac))
    return remarks.within("Ascending AC", ac, -99, 99)


def _is_both_ways(pair: Found) -> bool:
    return pair.number("first") + pair.number("second") == _SUM


def _from_pair(pair: Found, remarks: Remarks) -> int:
    first, ac = pair.number("first"), pair.number("second")
    printed = f"AC {first} [{ac}]"
    if pair["first"] and not _is_both_ways(pair):
        remarks.warn(f"{printed} does not add up to {_SUM}: took {both_ways(ac)}.")
    elif first > _WORST_DESCENDING:
        ac = first
        remarks.warn(f"{printed} seems to put ascending first: took {both_ways(ac)}.")
    return ac


def write_armour_class(ac: int) -> str:
    return f"{_SUM - ac}[{ac}]" if _SUM - ac <= _WORST_DESCENDING else f"[{ac}]"


def read_health(text: str, remarks: Remarks, *, character: bool) -> Health | None:
    """Read hit points: `18`, `9 of 18`, a character's `9/18`, or `7, 5, 4` for a group."""
    text = (text if "(" in text else text.removesuffix(")")).removesuffix(" each")
    wounded = _WOUNDED.fullmatch(text)
    if wounded and (character or not wounded["slash"]):
        current = remarks.within("HP", wounded.number("current"), -MAX_HEALTH, MAX_HEALTH)
        return Health(current, remarks.within("HP", wounded.number("full"), 1, MAX_HEALTH))
    each: list[int] = []
    if any(number > MAX_HEALTH for number in numbers_in(text[:MAX_PHRASE])):
        text = text.replace(",", ", ")  # `100,120` is two of them.
    for found in _EACH.finditer(text) if _LIST.fullmatch(text) else ():
        points = remarks.within("HP", found.number("points"), 1, MAX_HEALTH)
        each += [points] * int(found["times"] or 1)
    if len(each) > 1:
        return Health(each[0], each[0], tuple(each[:MAX_NUMBER]))
    full = read_number("HP", text, 1, MAX_HEALTH, remarks)
    return None if full is None else Health(full, full)


def read_challenge(text: str, remarks: Remarks) -> tuple[str, int]:
    """Read the challenge level and XP from `4/120`, taking the first of several."""
    found = _CHALLENGE.search(text)
    if found is None:
        if _LEVEL.fullmatch(text):
            return literal(text), 0
        remarks.note(f"CL/XP {text}")
        remarks.warn(f"CL/XP is given as {shown(text)}: no XP is counted.")
        return "", 0
    challenge, xp = literal(found["level"]), found.number("xp")
    if found.text != text:
        remarks.took("CL/XP", text, f"{challenge}/{xp}")
    return challenge, xp


def read_xp(text: str, hit_dice: int, remarks: Remarks) -> tuple[int, ...]:
    """Read XP: `120`, `42, 34, 32` for a group, or its own entry in `1 HD 25, 2 HD 75`.

    Of `160 + 4/hp`, only the 160 is counted.
    """
    by_hd = sorted(_XP_BY_HD.finditer(text), key=lambda each: abs(each.number("dice") - hit_dice))
    if chosen := _XP_BY_HP.match(text) or next(iter(by_hd), None):
        remarks.took("XP", text, chosen["xp"])
        text = chosen["xp"]
    plain = summed(" ".join(_BESIDE_XP.sub("", text).split()).replace(" ,", ","))
    if _XP_OF_EACH.fullmatch(plain):
        return tuple(numbers_in(plain))[:MAX_NUMBER]
    found = _INTEGER.match(plain) if plain[:1].isdigit() else None
    if found is None or found.rest:
        remarks.note(f"XP {text}")
    return (min(MAX_XP, value(found.text)),) if found else ()


def read_thac0(text: str, remarks: Remarks) -> int | None:
    """Give the attack bonus that `16` or `16 [+3]` stands for."""
    if (both := _THAC0.fullmatch(text)) and _is_both_ways(both):
        return both.number("second")
    thac0 = read_number("THAC0", text, -80, 99, remarks)
    return None if thac0 is None else _SUM - thac0
