"""Things that are carried and counted, and are in no table: `20 arrows`, `Provisions (2)`."""

from fray.reading.text.forms import Form
from fray.reading.text.numbers import counted
from fray.reading.text.plurals import singular

_MOST = 9999
_FAMILIAR = Form("""
    [WORD [~"'"]] (
        arrow/bolt/quarrel/bullet/quiver/provision/ration/meal/torch/lantern/lamp/candle/tinderbox
        | rope/backpack/pack/sack/pouch/bedroll/blanket/spike/crowbar/pole/mirror/map/key/robe
        | lockpick/waterskin/wineskin/spellbook | water/wine skin | spell book | sling stone
        | holy symbol/water
    )
    | flask/vial of (oil | holy water) | (thieves "'" | thief's) tools? | potion of NAME
    | bolt/quarrel of [WORD] slaying | arrow of WORD*3
""")
_SPELLINGS = {
    "quarrel": "bolt",
    "thieves' tool": "thieves' tools",
    "thief's tool": "thieves' tools",
    "thief's tools": "thieves' tools",
    "crossbow bolt": "bolt",
    "sling bullet": "sling stone",
    "potion of luck": "potion of fortune",
}
_OIL = Form("flask/pint of [lamp/lantern] oil | lamp/lantern oil | [lamp/lantern] oil flask")
_MEASURE = """amount=COUNT [-] (
    (days=days? | weeks=weeks?) ["'" | '’'] | "'" | '’' | (ft/foot/feet/yards?/lbs?/pounds?) [.]
)"""
MEASURED = Form(f"{_MEASURE} [worth] [of] name=NAME | name=NAME [:] ['('] {_MEASURE} [')']")
"""A length or a weight is no count. Food for so many days is a ration for each."""

_POTION_LAST = Form("name=NAME potion")
_NUMBER_LAST = Form("name=... [:] _ [TIMES] count=NUMBER4")
_MAY_FIGHT = Form("""
    magic*/enchanted/cursed/wand/staff/rod/ring/scroll/amulet/helm*/bracers/mail/whip/net/bolas?
    | blowpipe/buckler | WORD of protection/power/strength
""")


def with_count(text: str) -> tuple[str, int | None]:
    """Part a thing in a list of gear from its number, which may stand bare: `arrows 20`."""
    if found := MEASURED.fullmatch(text):
        days = found.number("amount") * (7 if found["weeks"] else 1)
        return found["name"], min(days, _MOST) if found["days"] or found["weeks"] else None
    name, count = counted(text)
    if count is None and (found := _NUMBER_LAST.fullmatch(text)):
        return found["name"], found.number("count")
    return (name, count) if (count or 0) <= _MOST else (text, None)


def familiar(name: str) -> str:
    """Return Fray's name for an adventurer's everyday goods, or "" for anything else."""
    one = singular(name.lower().replace("\u2019", "'"))
    if _OIL.fullmatch(one):
        return "flask of oil"
    if found := _POTION_LAST.fullmatch(one):
        one = f"potion of {found['name']}"
    return _SPELLINGS.get(one, one) if _FAMILIAR.fullmatch(one) else ""


def may_fight(name: str) -> bool:
    """Say whether a name sounds like a weapon, armour or a magic item."""
    return _MAY_FIGHT.search(name) is not None
