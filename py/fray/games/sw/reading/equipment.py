"""The words for S&W gear, and the row that a monster's attack starts from."""

from functools import lru_cache

from fray.engine.combatant import Kind
from fray.games.sw.data.tables import DAMAGE_TYPES, FLESH, MATERIALS, DamageType, Row
from fray.games.sw.model import Item, Rules, rows
from fray.games.sw.powers.vocabulary import VOCABULARY
from fray.games.sw.reading.attacks.damage import dice_in
from fray.games.sw.rules.gear import PROTECTION
from fray.reading import items
from fray.reading.line.details import Allowed
from fray.reading.remarks import Remarks
from fray.reading.text.forms import Form

PRINTED_RULES = Rules()

_ROW_FIELDS: Allowed = {
    "damage_type": ("", *DAMAGE_TYPES),
    **dict.fromkeys(("damage", "price", "size", "material", "hands", "versatile", "thrown")),
    **dict.fromkeys(("trips", "natural", "shots", "slow", "burns", "bonus")),
    "strikes_as": ("", FLESH, *MATERIALS),
    "build": ("", "mail", "plate"),
}
_SPELLINGS = {
    "quarterstaff": "staff",
    "heavy mace": "mace",
    "greatsword": "two-handed sword",
    "oil": "burning oil",
    "broad sword": "long sword",
    "buckler": "shield",
    "unarmed": "fist",
    "leather armour": "leather",
    **{
        f"{name} {suffix}": name
        for name in ("ring", "chain", "plate")
        for suffix in ("mail", "armour", "mail armour")
    },
}
_MATERIAL_WORDS = {each: each for each in MATERIALS} | items.OTHER_MATERIALS | {"golden": "gold"}
_LIKE = {
    "long sword": "sword scimitar sabre saber broadsword cutlass falchion blade rapier",
    "battle axe": "axe ax greataxe",
    "two-handed sword": "claymore",
    "hand axe": "hatchet cleaver sickle",
    "club": "cudgel greatclub",
    "dagger": "knife stiletto",
    "war hammer": "hammer maul pick",
    "mace": "morningstar star",
    "polearm": "halberd glaive pike scythe",
    "spear": "trident harpoon pitchfork",
    "short bow": "bow arrow",
    "light crossbow": "crossbow quarrel",
}

_WOUNDS: dict[DamageType, Form] = {
    "piercing": Form("*bite*/biting/*sting*/*fang*/beak*/*jaw*/*mouth*/mandible*"),
    "slashing": Form("*claw*/talon*/scratch*/rake*"),
}
_HURLED = Form("thrown/hurled/rock/boulder")
_AMMUNITION = Form("arrows?/quarrels?")
MAGIC_LAST = Form("[count=NUMBER _] name=BARE+? bonus=(SIGN~NUMBER1)")
_WITH_ITS_NUMBERS = Form("""
    name=(!'[]' BARE)*8? [:] ('([' [dmg [:] | damage :] | _ [- _] >DICE)
    (dice=ROLL | [SIGNED] ac/aac | NUMBER [. NUMBER] lbs?) [BARE+?] [')]']
""")
"""An item with what a player has copied from its table, as in `Spear [1d6]` and `chain (AC 5)`."""

_MAGIC = Form("SIGN~NUMBER2")


def _describe(item: Item, word: str) -> Item | None:
    if word in _MATERIAL_WORDS:
        return item._replace(material=_MATERIAL_WORDS[word])
    if _MAGIC.fullmatch(word):
        return item._replace(magic=int(word))
    return item._replace(wear=1) if word == "damaged" else None


def _adjectives(item: Item) -> list[str]:
    return [word for word in (f"{item.magic:+}" if item.magic else "", item.material) if word]


def _blank(name: str, kind: Kind) -> Row:
    return Row(name, kind, material="") if kind == "goods" else Row(name, kind)


@lru_cache(maxsize=8)
def catalogue(rules: Rules) -> items.Catalogue:
    known, like = items.index(rows(rules), _SPELLINGS), items.likenesses(_LIKE)
    return items.Catalogue(known, _blank, _ROW_FIELDS, _describe, _adjectives, VOCABULARY, like)


def magic_first(text: str) -> str:
    """Write `12 arrows +1` as `12 +1 arrows`, where the bonus is an adjective."""
    found = MAGIC_LAST.fullmatch(text)
    return f"{found['count']} {found['bonus']} {found['name']}".strip() if found else text


def read_gear(
    text: str, known: items.Catalogue, remarks: Remarks, *, nearest: bool
) -> list[Item] | None:
    """Read the items in one phrase, or return None. With `nearest`, a like weapon may stand in."""
    numbers = _WITH_ITS_NUMBERS.fullmatch(text)
    name = magic_first(numbers["name"] if numbers else text)
    found = items.read_items(name, known, remarks)
    if found is None and (ring := _protection(text, known)):
        return [ring]
    if found and numbers:
        _compare(found[0], numbers["dice"], text, remarks)
    is_long = name.partition(" of ")[0].count(" ") >= 4
    if found is not None or not nearest or is_long or _AMMUNITION.search(name):
        return found
    if (found := items.read_like(name, known, remarks)) and numbers:
        _compare(found[0], numbers["dice"], text, remarks)
    return found


def _protection(text: str, known: items.Catalogue) -> Item | None:
    """Read a ring or cloak of protection, with its bonus before its name or after it."""
    item, name = items.split_adjectives(text, known)
    found = PROTECTION.fullmatch(name)
    if found is None:
        return None
    row = _blank(f"{'ring' if 'ring' in name.lower() else 'cloak'} of protection", "goods")
    return item._replace(row=row, magic=item.magic or int(found["bonus"] or 1))


def _compare(item: Item, dice: str, text: str, remarks: Remarks) -> None:
    """Keep the numbers that a sheet gives an item, and warn if its damage is not the table's."""
    printed = dice_in(dice)
    if printed and printed.partition("+")[0] != item.row.damage.partition("+")[0]:
        remarks.took("A weapon", text, f"the table's {item.row.damage}")
    elif text.count(" ") > item.row.name.count(" ") + 1 or printed != item.row.damage:
        remarks.note(text)


def attack_row(name: str, known: items.Catalogue) -> Row:
    """Make the weapon row for an attack's name. Anything but a weapon is part of the body."""
    row: Row | None = items.nearest_weapon(name, known)
    if row:
        return row._replace(name=name)
    if "weapon" in name.lower() or "sword" in name.lower():
        return Row(name, damage="1d6", damage_type="slashing")
    if "whip" in name.lower():
        return Row(name, damage_type="slashing", material="leather")
    if _HURLED.search(name):
        return Row(name, damage_type="crushing", material="", shots=1)
    wounds = (kind for kind, form in _WOUNDS.items() if form.search(name))
    return Row(name, damage_type=next(wounds, "crushing"), material=FLESH, natural=True)
