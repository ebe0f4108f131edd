"""A monster's attack routines: `2 claws (1d3), bite (1d6) or spear (1d6)`."""

from collections.abc import Sequence
from typing import NamedTuple

from fray.engine import goods
from fray.engine.combatant import MAX_GEAR
from fray.games.sw.model import MAX_BLOWS, Item, Rules, Strike
from fray.games.sw.reading.attacks.damage import dice_in
from fray.games.sw.reading.attacks.pairing import in_order
from fray.games.sw.reading.attacks.single import (
    PLAIN_BLOW,
    Attack,
    Printed,
    Usual,
    cut,
    read_attack,
)
from fray.games.sw.reading.equipment import PRINTED_RULES, attack_row, catalogue
from fray.reading import items
from fray.reading.remarks import Remarks, shown
from fray.reading.text import phrases
from fray.reading.text.forms import MAX_PHRASE, Form, rewritten
from fray.reading.text.lines import tidy
from fray.reading.text.tokens import unclosed, value

Routines = tuple[tuple[Strike, ...], ...]

_MAX_ROUTINES = 12
_MAX_LENGTH = 10 * MAX_PHRASE

_NONE = Form("(none/nil/0/- | no [WORD] attacks? | n '/' a) [more=(_ - _ ... | '(' ... ')')]")
_OR = Form("[,] _ (and '/' or | !<NUMBER or | or !(NUMBER _)) _")
_AND = Form("""
    [,] _ and/plus/& _ | ,/; | <')' ('/' | + >(BARE*8 '('))
    | <WORD '/' >(NUMBER1 _ WORD) !(BARE+ '(')
""")
_NO_ROLL = Form("""
    [WORD] (breath [weapon] [WORD] | breathes? WORD | hugs?/spray/aura) | swallows? [...]
    | aura of WORD | drains? heat
    | charm/slow/fear/curse/heat/roar/howl/thunderclap/fireball | lightning bolt
""")
_SPREADING = "blast/burst/pulse/wave/shockwave/explosion/cone/cloud/gas/shriek/scream/screech/wail"
_FILLS_THE_AIR = Form(f"[NAME] {_SPREADING} [attack] | {_SPREADING} of NAME | [NAME] gaze")
_HALVED = Form("ROLL [WORD] [damage] [,/;] save/saving [throw] for half [damage]")
_TO_HIT = Form("to [-] hit | attack roll | range")
_EVERYONE = Form("all/anyone/everyone [WORD] (within/in/around/nearby | NUMBER) | radius")
"""An attack on all in an area has no roll to hit, whatever it is called."""

_ODDS = Form("""
    [WORD] surpris* !(WORD '(' DICE)
    | (!DICE !RANGE BARE)+? (RANGE | NUMBER) [-] on/in [-] [a] (DICE | 6/8/10/12/20) !rounds?
""")
"""The dice in `surprises on 1-5 on 1d6` give a chance, and are no damage."""

_DAMAGE_AFTER_COMMA = Form(
    "<WORD , dice=(DICE [(~SIGN~FIGURE)*3] | NUMBER damage | as [per] weapon [damage])"
    " [each] >($ | ,/;/or/and)"
)
_UNCLEAR_OR = Form("and '/' or | _ or _ ... , and _")
_SLASHED = Form("WORD*2 (~'/'~WORD*2)*5")
_POINTER = Form("[1] see below")
_ONE = Form("^ 1 [TIMES] _")
_NO_COMMA = Form("""
    <NUMBER ')' _ !and/or/plus !(x NUMBER) >((WORD | FIGURE)*5 '(' | NUMBER _ (WORD | FIGURE))
""")
_PLAINLY = (
    (Form("[by] weapon [,] usually/typically/normally _"), ""),
    (Form("'[' inside=([(!'[](' ANY)+] '(' (!'[]' ANY)+) ']'"), "{inside}"),
    (Form("^ times=NUMBER TIMES dice=ROLL $"), "{times} ({dice})"),
    (Form("^ times=NUMBER TIMES dice=ROLL '(' more=BARE+ ')' $"), "{times} ({dice}, {more})"),
    (Form("<')' plus >(poison*/paraly*/disease* | level drain)"), "+"),
    (_NO_COMMA, "),"),
)
"""Other ways to print a routine, and what each is in the usual one."""


class Armament(NamedTuple):
    """What `read_attacks` finds. The routines refer to the gear by item id."""

    gear: tuple[Item, ...]
    routines: Routines
    warnings: tuple[str, ...]


def read_attacks(text: str, rules: Rules = PRINTED_RULES) -> Armament:
    """Read an attack field by itself. There are no specials here, so riders become warnings."""
    remarks = Remarks()
    found = read_routines(" ".join(tidy(text).split()), catalogue(rules), remarks)
    gear, routines = equip(found, [], usual_ids(found, []))
    riders = [rider for routine in found for attack in routine for rider in attack.riders]
    if (effects := ", ".join(riders) or remarks.notes) and not remarks.warnings:
        remarks.warn(f"Give {shown(effects)} as a special: it is not part of an attack.")
    return Armament(gear, routines, remarks.warnings)


def read_routines(
    text: str,
    known: items.Catalogue,
    remarks: Remarks,
    *,
    white_box: bool = False,
    specials: list[str] | None = None,
) -> list[list[Attack]]:
    """Read an attack field as routines, each a list of attacks.

    In White Box every blow deals 1d6 unless stated. So it may wherever no damage is printed.

    A breath or a hug has no roll to hit, so its words are moved to `specials`, if that is given.
    """
    text = text.removesuffix(".")
    if len(text) > _MAX_LENGTH:
        remarks.unread(text)
        return []
    if (none := _NONE.fullmatch(text)) or phrases.is_nothing(text):
        if none and none["more"]:
            remarks.unread(f"Attacks: {text}")
        return []
    plain = " ".join(rewritten(_damage_in_brackets(text), _PLAINLY).split())
    printed = [_routine(part, known, remarks) for part in phrases.split(plain, _OR)]
    if specials is not None:
        printed = _without_specials(printed, specials, remarks)
    printed = [each for each in printed if each and not _is_a_pointer(each, printed, remarks)]
    shared = _share_damage(printed := _each_its_own(printed))
    is_unclear = shared and any(len(routine) > 1 for routine in printed)
    if is_unclear or _UNCLEAR_OR.search(plain[:MAX_PHRASE]):
        remarks.took("The attack routine", text, "each “or” as the start of another routine")
    has_damage = any(dice_in(each.inside) for routine in printed for each in routine)
    usual = Usual("1d6" if white_box or not has_damage else "", certain=white_box)
    routines = [
        [attack for each in routine if (attack := read_attack(each, known, remarks, usual))]
        for routine in printed
    ]
    return _limited([routine for routine in routines if routine], text, remarks)


def _without_specials(
    routines: list[list[Printed]], specials: list[str], remarks: Remarks
) -> list[list[Printed]]:
    """Move out what has no roll to hit. In `bite or breath, tail`, the tail goes with the bite."""
    kept: list[list[Printed]] = []
    is_alone = sum(map(len, routines)) == 1
    for routine in routines:
        moved = [each for each in routine if _is_special(each, is_alone, remarks)]
        specials += [_ONE.sub("", each.text).strip() for each in moved]
        blows = [each for each in routine if each not in moved]
        if kept and blows and routine[0] in moved and not set(blows) & set(kept[-1]):
            remarks.warn(f"Took {shown(blows[0].text)} to go with the attacks before the “or”.")
            kept[-1] += blows
        else:
            kept.append(blows)
    return kept


def _is_a_pointer(routine: list[Printed], among: list[list[Printed]], remarks: Remarks) -> bool:
    """Say whether a later routine is only `see below`, and warn that it is left out."""
    only, *others = routine
    if found := routine is not among[0] and not others and _POINTER.fullmatch(only.text):
        remarks.unread(f"Attacks: or {only.text}")
    return bool(found)


def _damage_in_brackets(text: str) -> str:
    """Write `bite, 1d3` as `bite (1d3)`, unless the comma is inside brackets already."""
    return _DAMAGE_AFTER_COMMA.sub(
        lambda found: found.text if unclosed(found.before) > 0 else f" ({found['dice']})", text
    )


def _is_special(printed: Printed, is_alone: bool, remarks: Remarks) -> bool:
    """Say whether an attack has no roll to hit. Only blows deal damage more than once a round.

    A name alone does not take away a creature's only attack.
    """
    if value(printed.times) > 1 and dice_in(printed.inside):
        return False
    is_gaze = printed.name.lower().endswith("gaze") and not dice_in(printed.inside)
    is_no_blow = _EVERYONE.search(printed.text) or _ODDS.match(printed.text)
    if is_gaze or is_no_blow or _NO_ROLL.fullmatch(printed.name):
        return True
    is_halved = _HALVED.fullmatch(printed.inside) and not PLAIN_BLOW.search(printed.name)
    is_likely = is_halved or _FILLS_THE_AIR.fullmatch(printed.name)
    if not is_likely or _TO_HIT.search(printed.text):
        return False
    if is_alone and not is_halved:
        remarks.warn(f"Took {shown(printed.text)} as a blow, with a roll to hit.")
        return False
    remarks.warn(f"Took {shown(printed.text)} as a special, with no roll to hit.")
    return True


def _routine(text: str, known: items.Catalogue, remarks: Remarks) -> list[Printed]:
    routine: list[Printed] = []
    for part in phrases.split(text, _AND):
        if len(part) > MAX_PHRASE:
            remarks.unread(part)
            continue
        printed = cut(part)
        last = routine[-1] if routine else None
        if last and _is_half_a_name(last, printed, text) and attack_row(last.name, known).natural:
            routine.pop()
            printed = cut(f"{last.text} and {part}")
            remarks.warn(f"Read {shown(printed.text)} as one attack.")
        routine += _spread(printed)
    return routine


def _is_half_a_name(last: Printed, printed: Printed, text: str) -> bool:
    """Say whether `last` is the first half of one attack's name, as in `drop and pierce (1d6)`."""
    single = last.times in {"", "1"} and not (last.inside or printed.times)
    is_joined = f"{last.text} and {printed.text}".lower() in text.lower()
    return single and is_joined and bool(printed.inside)


def _spread(printed: Printed) -> list[Printed]:
    """Give each blow its own damage in `claw/claw/bite (1d4/1d4/1d8)` and `2 claws (1d4/1d4)`."""
    names = f"{printed.times} {printed.name}".strip().split("/")
    damages = [damage.strip() for damage in printed.inside.split("/")]
    if not printed.inside and _SLASHED.fullmatch(printed.name):
        return [cut(name.strip()) for name in names]
    is_listed = len(damages) > 1 and all(map(dice_in, damages))
    blows = in_order([name.strip() for name in names], damages) if is_listed else []
    return [*map(cut, blows)] or [printed]


def _each_its_own(routines: list[list[Printed]]) -> list[list[Printed]]:
    """Pair the attacks with the damages in `sting or bite (1d6 or 1d8)`."""
    blows = [blow for routine in routines for blow in routine]
    damages = blows[-1].inside.split(" or ") if blows else []
    is_paired = len(damages) == len(blows) == len(routines) and all(map(dice_in, damages))
    if not is_paired or any(blow.inside for blow in blows[:-1]):
        return routines
    return [[blow._replace(inside=own)] for blow, own in zip(blows, damages, strict=True)]


def _share_damage(routines: list[list[Printed]]) -> bool:
    """Share damage across "or", as in `fist or weapon (1d8)`, and say whether any was shared."""
    shared = False
    for index in reversed(range(len(routines) - 1)):
        last, following = routines[index][-1], routines[index + 1][0]
        if not (last.inside or following.times) and dice_in(following.inside):
            routines[index][-1] = last._replace(inside=following.inside)
            shared = True
    return shared


def _limited(routines: list[list[Attack]], text: str, remarks: Remarks) -> list[list[Attack]]:
    """Cut the routines down to the most that a combatant may have, and warn about the rest."""
    kept: list[list[Attack]] = []
    room = MAX_GEAR
    for routine in routines[:_MAX_ROUTINES]:
        fitting = routine[: min(room, MAX_BLOWS)]
        while sum(attack.times for attack in fitting) > MAX_BLOWS:
            fitting.pop()
        room -= len(fitting)
        kept += [fitting] if fitting else []
    if kept != routines:
        remarks.took("The attack routine", text, "as many attacks as a monster can have")
    return kept


def stocked(routines: list[list[Attack]], stock: Sequence[Item]) -> list[list[Attack]]:
    """Give an attack with a thrown weapon the count that a phrase such as `3 javelins` has."""
    number = sum(map(goods.how_many, stock))
    if number < 2 or not stock[0].row.shots or goods.shoots(stock[0]):
        return routines

    def kind(item: Item) -> tuple[object, ...]:
        return item.row.name, item.magic, item.material

    def counted(attack: Attack) -> Attack:
        is_it = attack.item.quantity is None and kind(attack.item) == kind(stock[0])
        return attack._replace(item=attack.item._replace(quantity=number)) if is_it else attack

    return [list(map(counted, routine)) for routine in routines]


def usual_ids(routines: Sequence[Sequence[Attack]], spares: Sequence[Item]) -> list[int]:
    """Assign an item id to each attack and then each spare.

    Routines share attacks that are alike.
    """
    gear: list[Item] = []
    ids: list[int] = []
    for routine in routines:
        used: list[int] = []
        for attack in routine:
            item = attack.item._replace(id=0)
            alike = [n for n, old in enumerate(gear, 1) if old == item and n not in used]
            gear += [] if alike else [item]
            used.append(alike[0] if alike else len(gear))
        ids += used
    return [*ids, *range(len(gear) + 1, len(gear) + len(spares) + 1)]


def equip(
    routines: Sequence[Sequence[Attack]], spares: Sequence[Item], ids: Sequence[int]
) -> tuple[tuple[Item, ...], Routines]:
    """Build the gear and routines, given an item id for each attack and then each spare."""
    mentioned = [*(attack.item for routine in routines for attack in routine), *spares]
    gear = {n: item._replace(id=n) for n, item in zip(ids, mentioned, strict=True)}
    next_id = iter(ids)
    strikes = [[Strike(next(next_id), attack.times) for attack in routine] for routine in routines]
    return tuple(gear[n] for n in sorted(gear)), tuple(map(tuple, strikes))
