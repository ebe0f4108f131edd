"""An S&W combatant as Fray's own line."""

import re
from collections.abc import Iterator, Sequence

from fray.dice.modifiers import total
from fray.engine.reading import Reading
from fray.games.sw.model import BEST_MORALE, Combatant, HitDice, Item, Stats
from fray.games.sw.reading import hit_dice, specials, traits
from fray.games.sw.reading.attacks.damage import plus, without_bonus
from fray.games.sw.reading.attacks.routines import read_routines, usual_ids
from fray.games.sw.reading.attacks.single import Attack
from fray.games.sw.reading.equipment import PRINTED_RULES, attack_row, catalogue
from fray.games.sw.reading.grammar import GRAMMAR
from fray.games.sw.reading.numbers import FIXED, write_armour_class
from fray.games.sw.reading.reader import read
from fray.games.sw.reading.scores import DERIVED_AC, DERIVED_SAVE, usual_scores
from fray.games.sw.rules.derived import armour_class
from fray.games.sw.rules.levels import short_title
from fray.reading import common, items
from fray.reading.names import write_name
from fray.reading.pages.labels import labels
from fray.reading.remarks import Remarks
from fray.reading.text.lines import tidy
from fray.reading.text.numbers import out_of
from fray.reading.text.plurals import plural
from fray.reading.text.quoting import quote

_JOINER = re.compile(r"(?:and|or|plus)\b")
_WORDS = re.compile(r"[^\W\d_]+(?:[ /'-][^\W\d_]+)*")


def write(combatant: Combatant, number: int = 1, each: Sequence[Combatant] = ()) -> str:
    """Write a combatant as Fray's own line, which `read` turns back into the same combatant."""
    combatant = _with_ac_for_its_gear(combatant)
    stats = combatant.stats
    character = bool(stats.character_class)
    title = f" ({short_title(stats)})" if character else ""
    usual = Stats(giant_kin=traits.is_giant_kin(combatant.name), roll_hp=_omits_health(combatant))
    described = traits.write_traits(stats, usual._replace(level=stats.level if character else 1))
    # A class and a CL/XP together are read by where they are pasted, unless the line settles it.
    is_unsettled = character and _has_challenge(combatant)
    looks_heroic = not combatant.hero if is_unsettled else character
    described += common.write_standing(combatant, looks_heroic=looks_heroic)
    carried = [items.write_item(item, catalogue(PRINTED_RULES)) for item in _spares(combatant)]
    parts = (
        *_numbers(combatant, each),
        *_experience(combatant, each),
        traits.write_attributes(stats),
        ", ".join(described + _item_order(combatant)),
        ", ".join(carried + common.write_purse(combatant)),
        *specials.write_powers(combatant),
        common.write_notes(combatant, GRAMMAR),
    )

    def read_head(head: str) -> Iterator[Reading]:
        readings = read(f"{head}{title}: HP 1")
        return (r for r in readings if r.combatant.stats.character_class == stats.character_class)

    return (
        f"{write_name(combatant.name, number, read_head)}{title}: {'; '.join(filter(None, parts))}"
    )


def _with_ac_for_its_gear(combatant: Combatant) -> Combatant:
    """Bring a printed AC up to date, since a line's AC counts just the gear on that line."""
    if combatant.stats.ac is None:
        return combatant
    gear = tuple(item._replace(lasting_id="") for item in combatant.gear)
    as_read = combatant._replace(gear=gear, stats=combatant.stats._replace(printed=None))
    now, read_back = (total(armour_class(each, PRINTED_RULES)) for each in (combatant, as_read))
    return as_read._replace(stats=as_read.stats._replace(ac=combatant.stats.ac + now - read_back))


def _omits_health(combatant: Combatant) -> bool:
    """Say whether the line can leave out hit points, as for a monster that has yet to roll them."""
    stats = combatant.stats
    rolls = stats.roll_hp and not stats.character_class and hit_dice.is_rolled(stats.hit_dice)
    return rolls and combatant.health == combatant.max_health == hit_dice.average(stats.hit_dice)


def _numbers(combatant: Combatant, each: Sequence[Combatant]) -> Iterator[str]:
    stats = combatant.stats
    monster = not stats.character_class
    if monster or stats.hit_dice != HitDice():
        yield f"HD {hit_dice.write_hit_dice(stats.hit_dice)}"
    usual = usual_scores(combatant, PRINTED_RULES)
    fixed = {
        key: FIXED if getattr(stats, key) == usual.get(key, "") else ""
        for key in ("ac", "attack_bonus", "save")
    }
    if len(each) > 1:
        yield f"HP {', '.join(str(member.max_health) for member in each)}"
    elif not _omits_health(combatant):
        yield f"HP {out_of(combatant.health, combatant.max_health)}"
    if monster or stats.ac is not None:
        yield f"AC {DERIVED_AC if stats.ac is None else write_armour_class(stats.ac)}{fixed['ac']}"
    if monster or stats.routines:
        yield f"Atk {write_attacks(combatant)}"
    if stats.attack_bonus is not None:
        yield f"Attack bonus {stats.attack_bonus:+}{fixed['attack_bonus']}"
    if stats.move:
        plain = re.fullmatch(r"\d[\d/]*(?: \([\w ,]+\))?", stats.move, re.ASCII)
        yield f"Move {common.write_text(stats.move, GRAMMAR) if plain else quote(stats.move)}"
    if monster or stats.save is not None:
        yield f"Save {DERIVED_SAVE if stats.save is None else stats.save}{fixed['save']}"
    if stats.morale:
        yield f"Morale {stats.morale}{FIXED if stats.morale > BEST_MORALE else ''}"


def _has_challenge(combatant: Combatant) -> bool:
    """Say whether the line needs `CL/XP`. Without that, `XP` is a hero's own or a foe's worth."""
    other_xp = combatant.stats.xp if combatant.hero else combatant.earnings.xp
    return bool(combatant.stats.challenge or other_xp)


def _experience(combatant: Combatant, each: Sequence[Combatant]) -> Iterator[str]:
    stats, own = combatant.stats, combatant.earnings.xp
    if _has_challenge(combatant):
        plain = re.fullmatch(r"\d{1,3}|[A-Z]", stats.challenge, re.ASCII)
        yield f"CL/XP {stats.challenge if plain else quote(stats.challenge)}/{stats.xp}"
    if len({member.stats.xp for member in each}) > 1:
        yield f"XP {', '.join(str(member.stats.xp) for member in each)}"
    elif own or (stats.xp and not _has_challenge(combatant)):
        yield f"XP {own or stats.xp}"


def held_routines(combatant: Combatant) -> list[list[Attack]]:
    """List a combatant's routines, without any strike whose weapon it no longer has."""
    held = {item.id: item for item in combatant.gear}
    routines = (
        [Attack(held[strike.item], strike.times) for strike in routine if strike.item in held]
        for routine in combatant.stats.routines
    )
    return [routine for routine in routines if routine]


def _spares(combatant: Combatant) -> list[Item]:
    used = {strike.item for routine in combatant.stats.routines for strike in routine}
    return [item for item in combatant.gear if item.id not in used]


def _item_order(combatant: Combatant) -> list[str]:
    """Write the `item order` phrase, unless the order of the gear follows from the line."""
    routines, spares = held_routines(combatant), _spares(combatant)
    place = {item.id: number for number, item in enumerate(combatant.gear, 1)}
    mentioned = [*(attack.item for routine in routines for attack in routine), *spares]
    ids = [place[item.id] for item in mentioned]
    return [] if ids == usual_ids(routines, spares) else [f"item order {' '.join(map(str, ids))}"]


def write_attacks(combatant: Combatant) -> str:
    """Write a combatant's routines in the form that `read_attacks` reads."""
    routines = (", ".join(map(_attack, routine)) for routine in held_routines(combatant))
    return " or ".join(routines) or "none"


def _attack(attack: Attack) -> str:
    known = catalogue(PRINTED_RULES)
    item, row = attack.item._replace(id=0), attack.item.row
    damage = plus(row.damage, item.magic)
    usual = attack_row(row.name, known)
    own = plus(damage, -item.magic) if usual.natural else without_bonus(damage, item.magic)
    usual = usual._replace(damage=own)
    details = items.item_details(item, usual, known)
    details = details if row.kind == "weapon" else [row.kind, *details]
    count = [str(attack.times)] if attack.times > 1 else []

    def spelled(name: str) -> str:
        words = " ".join([*count, *known.adjectives(item), name])
        return f"{words} ({', '.join([damage, *details])})"

    plain = spelled(plural(row.name) if count else row.name)
    is_safe = _is_plain(row.name) and _reads_as(plain, Attack(item, attack.times))
    return plain if is_safe else spelled(quote(row.name))


def _is_plain(name: str) -> bool:
    return bool(_WORDS.fullmatch(name)) and tidy(name) == name and not _JOINER.match(name)


def _reads_as(text: str, attack: Attack) -> bool:
    unlabelled = all(label.key == "attacks" for label in labels(f"Atk 1 (0), {text}", GRAMMAR))
    routines = read_routines(text, catalogue(PRINTED_RULES), Remarks(), specials=[])
    return unlabelled and routines == [[attack]]
