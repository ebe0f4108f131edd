"""Classes and levels, however written: `Ftr3`, `magic-user 2`, `5th-level thief`, `Ftr4/MU3`."""

from itertools import chain, repeat

from fray.games.sw.data.classes import CLASSES, MAX_CLASSES, MAX_LEVEL
from fray.games.sw.data.experience import for_level
from fray.games.sw.model import OtherClass, Stats
from fray.games.sw.rules.levels import title
from fray.reading.items import key
from fray.reading.remarks import Remarks
from fray.reading.text.forms import Form, Found
from fray.reading.text.numbers import numbers_in
from fray.reading.text.tokens import has_digit

_NAMES = {
    **{key(name): name for name in CLASSES},
    **{key(own.short): name for name, own in CLASSES.items()},
    **dict.fromkeys(("mage", "wizard"), "magic-user"),
    "rogue": "thief",
    "fightingman": "fighter",
}
_CLASS = f"(magic [-] user | m-u | fighting [-] man | {'/'.join(_NAMES)})"
_CLASSES = f"{_CLASS} [(('/' | ~-~ | and/&) {_CLASS})*2]"
_LEVELS = "NUMBER3 [([~st/nd/rd/th] '/' NUMBER3)*2]"
_ONE = f"""(
    {_CLASSES} [,] [level/lvl] {_LEVELS}
    | ({_LEVELS}~st/nd/rd/th [-] level/lvl | level/lvl {_LEVELS}) [(WORD | -)*5?] {_CLASSES}
)"""
_WITH_LEVEL = f"{_ONE} [(('/' | [,] and | ,/&) {_ONE})*2] !(~WORD)"
_KIND = "(lawful/neutral/chaotic/male/female/human/dwarf/elf/half-elf/halfling)"

_ANY_CLASS = Form(_CLASS)
_JOINED = Form(_CLASSES)
_LEVELLED = Form(_WITH_LEVEL)
_BRACKETS = Form("'(' inside=BARE+ ')'")
_AFTER_NAME = Form(f"(^ | , _ | _ DASH _) class=([WORD*3] {_WITH_LEVEL}) $")
_CLASS_LAST = Form(
    f"name=... (, | the | _ DASH | >'(') _ ['('] class=([(WORD | -)*5] {_CLASSES}) [')']"
)
_LEVEL = Form("level*/lvl")
_INITIALS = {"F": "Ftr", "C": "Clr", "T": "Thf", "M": "MU"}
_INITIAL = Form('"M-U/MU/F/C/T/M"')
_BY_INITIALS = Form("""
    <'(' "F/C/T" NUMBER2 >')'
    | (_ | !<'/' !<NUMBER) "F/C/T/MU/M-U" [NUMBER2] ('/' "F/C/T/MU/M-U/M" [NUMBER2])*2 !(~-)
""")
_ON_A_SHEET = Form(f"""
    [!{_KIND} name=(!':;,()' ANY)*8? (, | _ DASH _)] class=([{_KIND}*3] {_WITH_LEVEL})
      ,/; >(str/hp/ac [:] NUMBER)
    | class=([{_KIND}*3] {_CLASSES}) [,] >(level/lvl : NUMBER)
    | !{_KIND} titled=CAPITALISED*2? class=({_KIND} {_KIND}*2 {_ONE}) $
""")
_CLASS_AND_XP = Form(f"class={_CLASS} [:] xp=NUMBER")
_NUMBERS = Form("NUMBER [xp] [('/' NUMBER [xp])*2]")


def split_class(head: str, *, needs_level: bool = True) -> tuple[str, str]:
    """Split a block's head into (name, class and level). `Combatant 2` alone is only a name."""
    if len(head) > 200 or not _ANY_CLASS.search(head):
        return head, ""
    for brackets in _BRACKETS.finditer(head):
        if _LEVELLED.search(brackets["inside"]):
            return (brackets.before + head[brackets.end :]).strip(), brackets["inside"]
    found = _AFTER_NAME.search(head)
    if found and (found.start or _LEVEL.search(head)):
        return found.before or head, found["class"]
    found = None if needs_level else _CLASS_LAST.fullmatch(head)
    return (found["name"], found["class"]) if found else (head, "")


def is_class(text: str, needs_level: bool) -> bool:
    """Say whether a line of a sheet gives the class, as `3rd level dwarf Fighter (Lawful)` does."""
    plain = text.partition(" (")[0] if len(text) < 80 and ":" not in text else ""
    is_bare = _ANY_CLASS.search(plain) and plain.count(" ") < 3 and not has_digit(plain)
    return bool((is_bare and not needs_level) or split_class(f"({plain})")[1])


def spell_out_class(line: str) -> str:
    """Label the class in a sheet's `Human Fighter Level: 1` or `Ulf Lawful Dwarf Fighter 2`."""
    found = _ON_A_SHEET.match(line) if _ANY_CLASS.search(line[:100]) else None
    if found is None:
        return line
    if found["titled"]:
        return f"Name: {found['titled']}; Class: {found['class']}"
    return f"{found['name']}: Class: {found['class']}; {found.rest}".removeprefix(": ")


def spell_out_initials(text: str) -> str:
    """Give `Grim (Ftr3)` for an old module's `Grim (F3)`, and `Ftr4/MU3` for `F4/M3`."""

    def spelled(found: Found) -> str:
        return _INITIAL.sub(lambda initial: _INITIALS[initial.text[0]], found.text)

    return _BY_INITIALS.sub(spelled, text)


def read_classes(stats: Stats, text: str, xp: int, remarks: Remarks) -> Stats:
    """Give the stats with the classes that stand together in the text. One level does for all."""
    spelled = spell_out_initials(text)
    together = _LEVELLED.search(spelled) or _JOINED.search(spelled)
    if together is None:
        remarks.unread(f"Class {text}")
        return stats
    names = [_NAMES[key(name.text)] for name in _ANY_CLASS.finditer(together.text)]
    apart = _NUMBERS.search(spelled)
    printed = numbers_in(together.text) or numbers_in(apart.text if apart else "")
    levels = [remarks.within("A level", level, 1, MAX_LEVEL) for level in printed]
    levels = levels or [_level_at(name, xp) for name in names]
    classes: dict[str, int] = {}
    for name, level in zip(names, chain(levels, repeat(levels[-1])), strict=False):
        classes.setdefault(name, level)
    first, *others = (OtherClass(*each) for each in list(classes.items())[:MAX_CLASSES])
    stats = stats._replace(character_class=first.name, level=first.level, other_classes=(*others,))
    has_unknown = together.before.endswith("/") or together.rest.startswith("/")
    mentioned = [*_ANY_CLASS.finditer(spelled.replace("'", " "))]
    is_whole = len(mentioned) == len(stats.classes) and not has_unknown
    if not (is_whole and len(printed) in (1, len(names))):
        remarks.took("The class", text, title(stats))
    elif together.text != spelled:
        remarks.note(text)
    return stats


def _level_at(name: str, xp: int) -> int:
    return max(level for level in range(1, MAX_LEVEL + 1) if for_level(name, level) <= xp)


def read_xp_by_class(text: str, stats: Stats) -> dict[str, int]:
    """Read `2600/2400` or `Ftr 2600, MU 2400` as the XP of each of a character's classes.

    Give nothing for other text, such as `2600/4000` where a next level needs 4,000.
    """
    named = {_NAMES[key(each["class"])]: each.number("xp") for each in _CLASS_AND_XP.finditer(text)}
    xp = numbers_in(text) if _NUMBERS.fullmatch(text) else []
    if named.keys() == stats.classes.keys():
        xp = [named[name] for name in stats.classes]
    if not len(xp) == len(stats.classes) > 1:
        return {}
    goals = {for_level(name, level + 1) for name, level in stats.classes.items()}
    is_progress = not named and len(xp) == 2 and xp[0] < xp[1] and xp[1] in goals
    return {} if is_progress else dict(zip(stats.classes, xp, strict=True))
