"""The labels of an AFF block, and the words for its gear."""

import re
from functools import lru_cache

from fray.games.aff.data.tables import LENGTHS, MATERIALS, SIZES, SKILLS, Row
from fray.games.aff.model import MAX_SPECIAL_SKILL, Item, Rules, rows
from fray.games.aff.powers.vocabulary import VOCABULARY
from fray.reading import items
from fray.reading.common import FREE_TEXT_LABELS, is_money
from fray.reading.line.details import Allowed
from fray.reading.pages.labels import ASIDE, GEAR, NOTES, SPECIAL, XP, Grammar, label_form
from fray.reading.pages.labels import SKILLS as SKILLS_LABEL
from fray.reading.remarks import Remarks
from fray.reading.text import phrases
from fray.reading.text.forms import Form
from fray.reading.text.numbers import summed

PRINTED_RULES = Rules()
SHEET_FIELDS: Allowed = {
    "size": SIZES,
    "legs": range(10_000),
    "damage_die": range(-99, 100),
    "armour_die": range(-99, 100),
    "dodging": None,
    "meals": range(100),
}
_ROW_FIELDS: Allowed = {
    **dict.fromkeys(("track", "stamina", "hands", "skill")),
    "length": LENGTHS,
    "toughness": ("light", "medium", "heavy"),
    "natural": ("", "fist", "beast"),
    **dict.fromkeys(("small", "hafted", "rapid", "modifier", "needs", "price")),
    **dict.fromkeys(("inferior", "superior")),
}
_SPELLINGS = {
    "staff": "quarterstaff",
    "long sword": "sword",
    "broadsword": "sword",
    "two-handed sword": "greatsword",
    "improvised": "improvised weapon",
    "fist": "unarmed",
    "large fist": "large unarmed",
    "unarmed large": "large unarmed",
    "plate armour": "plate",
    "plate mail": "plate",
    "chainmail cuirass": "chain cuirass",
    "chainmail hauberk": "chain hauberk",
    **{
        spelling: f"monster {weight} armour"
        for weight in ("light", "medium", "heavy")
        for spelling in (f"monster {weight}", f"{weight} armour", f"{weight} monster armour")
    },
}
CURRENT = "current_"
"""Starts the key of a score as it is now, where a sheet gives that apart from the initial one."""

_IN_FULL = "[initial/starting/maximum | max [.]]"
_LABELS = {
    SKILLS_LABEL: "special skills? | skills",
    **{f"{CURRENT}{score}": f"current {score}" for score in ("skill", "stamina", "luck")},
    "skill": f"{_IN_FULL} skill | skl?",
    "stamina": f"{_IN_FULL} stamina | stam/st/sta/stm",
    "luck": f"{_IN_FULL} luck | lk",
    "magic": "magic points | mp",
    "magic_rating": "!<minor magic >([':=|'] FIGURE | ':=|' $)",
    "attacks": "!<NUMBER attacks?/atks?/att | attacks?/atks?/att >([':=|'] (COUNT | none))",
    "damage_die": "damage mod/modifier",
    "armour_die": "armou?r mod/modifier",
    "weapon": "weapons?/wpn >':|='",
    "armour": "arm/armou?r >':|='",
    GEAR: "gear/equipment/possessions/inventory | items/carries >':|'",
    XP: "xp | experience [points] >(':|' | FIGURE)",
    "talents": "talents? >':|'",
    **FREE_TEXT_LABELS,
    ASIDE: f"{FREE_TEXT_LABELS[ASIDE]} | race/class/profession/occupation >':|'",
}
_SHORTHAND = Form("""
    head=((!':;' ANY)+ ':(') skill=NUMBER2 '/' stamina=NUMBER3 [~'/'~luck=NUMBER2] ($ | _ | >'.,;)')
""")
_LIKE = {
    "handaxe": "axe hatchet",
    "shortbow": "bow",
    "dagger": "knife",
    "warhammer": "hammer",
    "club": "cudgel",
    "sword": "scimitar sabre cutlass",
    "polearm": "halberd pike",
    "spear": "trident",
    "small bite": "small-beast",
    "medium bite": "bite fang jaw modest-beast",
    "medium claw": "claw talon pincer",
    "large bite": "very-large-bite large-beast gigantic-beast",
    "large claw": "very-large-claw",
    "small shield": "shield",
    "leather cuirass": "leather leather-armour",
    "chain hauberk": "chain chainmail",
}
_STYLES = {
    "wizardry": "Wizardry",
    "sorcery": "Sorcery",
    "minor": "Minor magic",
    "priestly": "Priest",
}
_KNOWN_SKILLS = {
    **{items.key(name): name for name in (*SKILLS, *_STYLES.values())},
    **{f"magic{style}": name for style, name in _STYLES.items()},
    **{f"{style}magic": name for style, name in _STYLES.items()},
    "magicpriest": "Priest",
}
SPECIAL_SKILL = Form("""
    name=(QUOTE | WORD [(!FIGURE !'():+' ANY)*8?] ['(' (!FIGURE BARE)+ ')']) [:] (_ | '(')
    [+] points=NUMBER [')']
""")
WITHOUT_COLON = Form("""
    (armour=armou?rs? | weapons? | damage >([:] as/by)) [:] _ [DASH _ | as/by [per/an?]]
    !die/mod* >WORD
""")
"""The labels that are also everyday words, and so are not looked for in the middle of a phrase."""

_TRACK_OR_ATTACKS = Form(
    f"{'_ [+] NUMBER1 ' * 6} [+] $ | ^ (NUMBER1 | two/three/four) attacks? $ | ^ no armou?r $"
)


def _describe(item: Item, word: str) -> Item | None:
    if word in MATERIALS:
        return item._replace(material=word)
    if word in {"enchanted", "magic", "magical"}:
        return item._replace(magic=1)
    return item._replace(wear=1) if word == "damaged" else None


def _adjectives(item: Item) -> list[str]:
    words = {"damaged": item.wear == 1, "enchanted": item.magic == 1, item.material: item.material}
    return [word for word, applies in words.items() if applies]


@lru_cache(maxsize=8)
def catalogue(rules: Rules) -> items.Catalogue:
    known, like = items.index(rows(rules), _SPELLINGS), items.likenesses(_LIKE)
    return items.Catalogue(known, Row, _ROW_FIELDS, _describe, _adjectives, VOCABULARY, like)


def known_skill(name: str) -> str:
    """Return Fray's name for a special skill that its rules use, or "" for any other."""
    key = items.key("".join(filter(str.isalpha, name)))
    return _KNOWN_SKILLS.get(key) or _KNOWN_SKILLS.get(f"{key}s", "")


def _expand(line: str) -> str:
    """Spell out `Bandits: 7/6`."""
    found = _SHORTHAND.match(line[:100])
    if found is None or GRAMMAR.labels.search(found["head"]):
        return line
    scores = (f" {key.upper()} {found[key]}" for key in ("skill", "stamina", "luck") if found[key])
    return "".join([found["head"], *scores, line[found.end :]])


def _belongs(line: str) -> bool:
    """Say whether a line starts with a special skill, a piece of gear or money."""
    if phrases.is_statement(line):
        return False
    first = phrases.first(line)
    skill = SPECIAL_SKILL.fullmatch(summed(first))
    if skill and known_skill(skill["name"]) and skill.number("points") <= MAX_SPECIAL_SKILL:
        return True
    is_labelled = first.count(" ") < 6 and WITHOUT_COLON.match(first)
    if is_labelled or _TRACK_OR_ATTACKS.search(first) or is_money(first):
        return True
    return bool(items.read_items(first, catalogue(PRINTED_RULES), Remarks()))


GRAMMAR = Grammar(
    label_form(_LABELS),
    signs=re.compile(r"(?i)skill|stam|\b(?:skl?|sta?|stm)(?![a-z])|\d\s?/"),
    core=frozenset({"skill", "stamina"}),
    openers=frozenset({"skill", "stamina"}),
    heroic=frozenset({"luck"}),
    wordy=frozenset({NOTES, SPECIAL, GEAR, SKILLS_LABEL, "damage_die", "armour_die"}),
    expand=_expand,
    belongs=_belongs,
)
