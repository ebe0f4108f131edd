"""The numbers of an S&W block, such as AC and hit points, with what it leaves out filled in."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from fray.dice.modifiers import total
from fray.engine.combatant import MAX_HEALTH
from fray.engine.powers.model import Reminder
from fray.engine.reading import MAX_NUMBER
from fray.games.sw.data.classes import CLASSES
from fray.games.sw.model import BEST_MORALE, Combatant, HitDice, Rules, Stats
from fray.games.sw.reading import hit_dice
from fray.games.sw.rules import derived, levels
from fray.games.sw.rules.derived import both_ways
from fray.reading.common import MAX_XP
from fray.reading.remarks import Remarks, shown
from fray.reading.text.forms import MAX_PHRASE, Form, Found
from fray.reading.text.numbers import numbers_in, summed
from fray.reading.text.quoting import literal
from fray.reading.text.tokens import value

DERIVED_AC = "by armour"
DERIVED_SAVE = "by HD"

Texts = Mapping[str, str]
"""A block's fields, by key."""

_HD_IN_NAME = Form("'(' (dice=NUMBER2 hd | hd dice=NUMBER2) ')'")
_SEVERAL = Form("FIGURE (~-~!1 NUMBER | to/or/, | '/' NUMBER '/')")
_NO_ATTACK = Form("none/nil/no/0 | DASH | n '/' a")
_PENALTY = Form("- NUMBER _ !fixed LOWER")
_IS_NUMBER = Form(
    "!((ORDINAL | NUMBER) [level] (fighter/cleric/thief | magic [-] user)) [SIGN] !SIDES FIGURE"
)
"""Other games give a save as a class's level, `3 magic-user`, which is no number to roll."""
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


def read_scores(
    texts: Texts, stats: Stats, rules: Rules, remarks: Remarks, acs_nearby: Iterable[str]
) -> Stats:
    """Read AC, CL/XP, save, attack bonus, morale and move into the stats.

    Where HD is a range, so are the save and CL/XP, and one warning does for all three.
    """
    printed = texts.get("aac", texts.get("ac", DERIVED_AC)).removesuffix(FIXED)
    if printed.lower() != DERIVED_AC:
        ascending, likely = "aac" in texts or rules.lone_ac_ascending, _are_ascending(acs_nearby)
        ac = _read_armour_class(printed, remarks, ascending=ascending, likely=likely)
        stats = stats._replace(ac=ac)
    by_hit_dice = remarks.quietly() if _SEVERAL.search(texts.get("hd", "")) else remarks
    if "challenge" in texts:
        challenge, xp = _read_challenge(texts["challenge"], by_hit_dice)
        stats = stats._replace(challenge=challenge, xp=xp)
    save = texts.get("save", DERIVED_SAVE)
    if _IS_NUMBER.match(save) and not _is_bonus(save, stats):
        stats = stats._replace(save=_read_number(save, "Save", -99, by_hit_dice))
    elif save.lower() != DERIVED_SAVE.lower():
        remarks.note(f"Save {save}")
    thac0 = _read_thac0(texts["thac0"], remarks) if "thac0" in texts else None
    bonus = _read_number(texts.get("attack_bonus"), "The attack bonus", -99, remarks)
    like = hit_dice.FIGHTS_AS.search(texts.get("hd", ""))
    if like and thac0 is None and like.number("dice") != stats.hit_dice.dice:
        thac0 = derived.attack_bonus(stats._replace(hit_dice=HitDice(like.number("dice"))))
    return stats._replace(
        attack_bonus=thac0 if bonus is None else bonus,
        morale=_morale(texts.get("morale"), remarks),
        move=literal(texts.get("move", "")),
    )


def _morale(text: str | None, remarks: Remarks) -> int:
    """Read a rating for 2d6. One for a d20 or a d100 would never fail, so it is only a note."""
    rating = _read_number(text, "Morale", 0, remarks) or 0
    if rating <= BEST_MORALE or str(text).endswith(FIXED):
        return rating
    remarks.took("Morale", str(text), "the usual rating, since a check is on 2d6")
    return 0


def _is_bonus(save: str, stats: Stats) -> bool:
    """Say whether a Save field has only what is added to the roll, as `+2 against spells` does."""
    is_signed = save[:1] == "+" or bool(_PENALTY.match(save))
    return is_signed and (bool(stats.character_class) or not save[1:].isdigit())


def read_health(texts: Texts, stats: Stats, name: str, remarks: Remarks) -> tuple[Stats, Health]:
    """Return the stats with their hit dice, and the hit points, printed or else average."""
    character = bool(stats.character_class)
    health = _printed_health(texts["hp"], remarks, character=character) if "hp" in texts else None
    if "hd" in texts or not character:
        stats = stats._replace(hit_dice=_hit_dice(texts, name, health, remarks))
    if health:
        return stats, health
    if character and "hd" not in texts:
        dice = levels.hit_dice(stats) + ("ranger" in stats.classes)
        faces = [CLASSES[name].hit_die + 1 for name in stats.classes]
        full = dice * sum(faces) // (2 * len(faces))
        remarks.warn(f"No HP was found: took the average, {full}.")
        return stats, Health(full, full)
    full = hit_dice.average(stats.hit_dice)
    return stats._replace(roll_hp=hit_dice.is_rolled(stats.hit_dice)), Health(full, full)


def _hit_dice(texts: Texts, name: str, health: Health | None, remarks: Remarks) -> HitDice:
    found = _HD_IN_NAME.search(name)
    in_name = found["dice"] if found else ""
    if text := texts.get("hd", in_name):
        dice = hit_dice.guess_hit_dice(text, remarks)
        if in_name and int(in_name) != dice.dice:
            remarks.warn(f"The name says {in_name} HD, but the block says {dice}.")
        return dice
    count = hit_dice.dice_for(health.full) if health else 1
    dice = HitDice(count, 0, "" if count else "1d4")
    remarks.warn(f"No HD was found: took {dice}.")
    return dice


def usual_scores(combatant: Combatant, rules: Rules) -> dict[str, int]:
    """Work out the AC, attack bonus and save that a character's class and gear give."""
    if not combatant.stats.character_class:
        return {}
    plain = combatant.stats._replace(ac=None, attack_bonus=None, save=None)
    return {
        "ac": total(derived.armour_class(combatant._replace(stats=plain), rules)),
        "attack_bonus": derived.attack_bonus(plain),
        "save": derived.save_number(plain),
    }


def warn_of_gaps(texts: Texts, combatant: Combatant, rules: Rules, remarks: Remarks) -> None:
    """Warn of a missing AC or attack, an unread save, and a character's printed attacks.

    A save that is simply left out needs no warning, since the rules give it by hit dice.
    """
    stats, warn = combatant.stats, remarks.warn
    save = texts.get("save", DERIVED_SAVE)
    if stats.save is None and save.lower() != DERIVED_SAVE.lower():
        source = "class" if stats.character_class else "hit dice"
        number = derived.save_number(stats)
        warn(f"Save is given as {shown(save)}: took {number} from its {source}.")
    if stats.character_class:
        if stats.routines and sum(strike.times for strike in stats.routines[0]) > 1:
            warn("A character attacks by class and stance, not by a printed routine.")
        if stats.routines and derived.strength(combatant)[1]:
            warn("Strength is added to the printed damage, which may count it already.")
        return
    if stats.ac is None and texts.get("ac", "").lower() != DERIVED_AC:
        ac = total(derived.armour_class(combatant, rules))
        warn(f"No AC was found: took {both_ways(ac)}.")
    acts = any(power.trigger != Reminder() for power in combatant.powers) or combatant.questions
    is_meant = acts or combatant.spells or _NO_ATTACK.match(texts.get("attacks", ""))
    if not (stats.routines or (texts.get("attacks") and is_meant)):
        warn("No attack was found: it will not attack.")


def _read_number(
    text: str | None, what: str, lowest: int, remarks: Remarks, highest: int = 99
) -> int | None:
    """Read the number that starts a field, if there is a field. Or else keep it as a note."""
    if text is None:
        return None
    text = text.removesuffix(FIXED)
    found = _INTEGER.match(text)
    if found is None:
        remarks.unread(f"{what} {text}".strip())
        return None
    number = value(found.text)
    if found.rest:
        remarks.took(what, text, number)
    return remarks.within(what, number, lowest, highest)


def _are_ascending(printed: Iterable[str]) -> bool:
    """Say whether some ACs show their page to be ascending, so that its 10s and 11s are too."""
    lone = [value(text) for text in printed if _INTEGER.fullmatch(text.rstrip(" .†‡"))]
    return bool(lone) and min(lone) >= _UNARMOURED and max(lone) > _WORST_DESCENDING


def _read_armour_class(text: str, remarks: Remarks, *, ascending: bool, likely: bool) -> int | None:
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


def _printed_health(text: str, remarks: Remarks, *, character: bool) -> Health | None:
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
    full = _read_number(text, "HP", 1, remarks, MAX_HEALTH)
    return None if full is None else Health(full, full)


def _read_challenge(text: str, remarks: Remarks) -> tuple[str, int]:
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


def _read_thac0(text: str, remarks: Remarks) -> int | None:
    """Give the attack bonus that `16` or `16 [+3]` stands for."""
    if (both := _THAC0.fullmatch(text)) and _is_both_ways(both):
        return both.number("second")
    thac0 = _read_number(text, "THAC0", -80, remarks)
    return None if thac0 is None else _SUM - thac0
