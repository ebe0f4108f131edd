"""One attack of a routine: `2 claws (1d3)`, `shortbow x2`, `+1 lance`, `bite 1d4+1`."""

from typing import NamedTuple

from fray.engine.combatant import MAX_NAME
from fray.games.sw.data.tables import DAMAGE_TYPES
from fray.games.sw.model import MAX_BLOWS, Item
from fray.games.sw.reading.attacks.damage import dice_in, plus, read_damage, without_bonus
from fray.games.sw.reading.equipment import MAGIC_LAST, attack_row, magic_first
from fray.reading import items
from fray.reading.remarks import Remarks, shown
from fray.reading.text import phrases
from fray.reading.text.forms import Form
from fray.reading.text.plurals import singular
from fray.reading.text.quoting import is_quoted, literal
from fray.reading.text.tokens import value

UNNAMED = "attack"

_COUNT = Form("""
    [vague=(up to)] (times=COUNT [vague=((~-~ | to/or) NUMBER)] | vague=DICE)
    (× | x >'(' | [x] (_ | $))
""")
_TIMES = Form("['('] TIMES times=NUMBER [')']")
_BARE_DAMAGE = Form("""
    (^ | _ | <WORD) DICE | (^ | _) (NUMBER hp/pts?/points? | RANGE $) | (<WORD | <NUMBER) _ NUMBER $
""")
_BRACKETS = Form("[name=BARE+] '(' (')' [after=BARE+] | [inside=...] [')' [after=BARE+]])")
_OWN_NAME = Form("'(' name=(!FIGURE BARE)*8 ')' >('(' DICE)")
"""A weapon's own name, in brackets before those of its damage."""

_AROUND_NAME = Form("^ by/an? _ | !^ for $")
PLAIN_BLOW = Form(
    "*bite*/*claw*/talon*/beak*/*horn*/gore*/tusk*/kick*/hoof*/slam*/*strike*/*butt*/sting*"
)
_NAME_LAST = Form(f"dice=ROLL _ name=({PLAIN_BLOW.source})")
_JOINER = Form("^ (+ !(NUMBER ($ | to [-] hit)) | &/plus/and)")
_RIDER = Form(
    "+/&/plus/and !bonus* | [...] save/saving | poison*/venom*/paraly*/disease* | ANY drain*"
)
_SAVE_OF_RIDER = Form("[SIGNED | no] save/saving")
_NEXT_RIDER = Form("_ plus/+ _ >((poison/paralysis/disease/stench | level drain) $)")
_RIDER_IN_NAME = Form("poison/poisonous/poisoned/venomous/paralysing/paralyzing/paralytic _")
_NO_BLOW = Form(
    "*gaze*/spell*/special*/*breath*/spit*/squirt*/*ray*/*song*/shriek*/*web* | see below"
)
_AS_WEAPON = Form("as/by [per] weapon [damage/type]")
_DETAILS = Form(",/; _")


class Printed(NamedTuple):
    """An attack's text, cut up. `times` is empty if none is given. `inside` starts with damage."""

    text: str
    times: str
    name: str
    inside: str
    after: str


class Attack(NamedTuple):
    """`riders` are the effects that are printed with its damage, such as "poison"."""

    item: Item
    times: int
    riders: tuple[str, ...] = ()


class Usual(NamedTuple):
    """The damage of a blow that has none printed, and whether the book makes that `certain`."""

    damage: str = ""
    certain: bool = False


def cut(text: str) -> Printed:
    rest, count = text, ""
    if found := _TIMES.search(rest):
        count, rest = found["times"], found.before + rest[found.end :]
    if (found := _COUNT.match(rest)) and ("(" in rest or not found["vague"]):
        count, rest = count or found.text, found.rest
    rest = _OWN_NAME.sub("{name}", rest)
    name, inside, after = rest, "", ""
    if found := _BRACKETS.fullmatch(rest):
        name, inside, after = found["name"], found["inside"], found["after"]
    elif found := _BARE_DAMAGE.search(rest):
        name, inside = found.before, rest[found.start :]
        if not name and (last := _NAME_LAST.fullmatch(inside.strip())):
            name, inside = last["name"], last["dice"]
    name = _AROUND_NAME.sub("", name.strip(" :\u201c\u201d")).strip()
    return Printed(text, count, name, inside.strip(), after.strip())


def read_attack(
    printed: Printed, known: items.Catalogue, remarks: Remarks, usual: Usual
) -> Attack | None:
    """Read one printed attack, or keep it as a note and return None if it cannot be read.

    Printed damage already counts a magic bonus, which the rules add, so the row's is without it.
    """
    times = _times(printed, remarks)
    in_name = _RIDER_IN_NAME.match(printed.name)
    item = _named(in_name.rest if in_name else printed.name, times, known)
    if item.magic and item.row.natural and MAGIC_LAST.fullmatch(printed.name):
        remarks.warn(f"Read {shown(printed.name)} as magic, which adds to its attack bonus.")
    inside = phrases.split(printed.inside, _DETAILS) or [""]
    first, *details = sorted(inside, key=lambda phrase: not dice_in(phrase))
    dice, rest = read_damage(first)
    if _AS_WEAPON.fullmatch(first) and item.row.natural:
        remarks.took("Damage", printed.text, dice := "1d6")
        rest = ""
    if dice:
        is_to_hit = item.row.natural or MAGIC_LAST.fullmatch(printed.name)
        own = plus(dice, -item.magic) if is_to_hit else without_bonus(dice, item.magic)
        item = item._replace(row=item.row._replace(damage=own))
    extras = []
    for phrase in filter(None, (rest, *details, printed.after)):
        detail = f"damage type {phrase}" if phrase.lower() in DAMAGE_TYPES else phrase
        changed = items.with_detail(item, detail, known) if dice else None
        extras += [] if changed else [phrase]
        item = changed or item
    if dice and item.magic > 0 and item.row.damage == dice:
        remarks.warn(f"{shown(printed.text)} leaves out its magic: took {plus(dice, item.magic)}.")
    if not dice:
        item = _without_damage(item, printed, known, remarks, usual)
    riders = [_JOINER.sub("", text).strip() for text in extras if not dice or _RIDER.match(text)]
    if len(riders) < len(extras):
        remarks.note(printed.text)
        if not all(_RIDER.match(text) or text.startswith("with ") for text in extras):
            remarks.warn(f"In {shown(printed.text)}, took the damage as {dice}.")
    if in_name and not riders:
        riders.append(in_name.text.lower())
    is_sound = items.is_sound(item, printed.text, remarks)
    return Attack(item, times, _with_their_saves(riders)) if is_sound else None


def _with_their_saves(riders: list[str]) -> tuple[str, ...]:
    """Group riders into effects: `poison, save or die` is one, `1d6 acid plus paralysis` two."""
    whole: list[str] = []
    for rider in filter(None, riders):
        is_more = whole and _SAVE_OF_RIDER.match(rider)
        whole += [f"{whole.pop()}, {rider}"] if is_more else phrases.split(rider, _NEXT_RIDER)
    return tuple(whole)


def _times(printed: Printed, remarks: Remarks) -> int:
    found = _COUNT.match(printed.times)
    if found is None:
        return 1
    times = value(found["times"] or found["vague"].lower().partition("d")[0] or "1")
    if found["vague"]:
        remarks.took("The number of attacks", printed.text, times)
    return remarks.within("The number of attacks", times, 1, MAX_BLOWS)


def _named(text: str, times: int, known: items.Catalogue) -> Item:
    item, name = items.split_adjectives(magic_first(text), known)
    if is_quoted(name):
        return item._replace(row=attack_row(literal(name), known))
    name = literal(name).lower()[:MAX_NAME].strip() or UNNAMED
    name = singular(name) if times > 1 else name
    row = known.rows.get(items.key(name))
    return item._replace(row=row if row and row.kind == "weapon" else attack_row(name, known))


def _without_damage(
    item: Item, printed: Printed, known: items.Catalogue, remarks: Remarks, usual: Usual
) -> Item:
    """Fill in damage that an attack does not print: the table's for a weapon, or else a guess."""
    is_listed = items.key(item.row.name) in known.rows and not item.row.natural
    has_effect = printed.inside and not (usual.certain and printed.inside.lower() == "see below")
    is_blow = not (has_effect or is_listed or _NO_BLOW.search(item.row.name))
    is_open = usual.certain or not printed.name or PLAIN_BLOW.search(item.row.name)
    if is_blow and is_open and (usual.damage or not printed.name):
        item = item._replace(row=item.row._replace(damage=usual.damage or "1d6"))
    if (printed.inside or not is_listed) and not (is_blow and usual.certain):
        remarks.warn(f"No damage was found in {shown(printed.text)}: took {item.row.damage}.")
    return item
