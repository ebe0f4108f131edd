"""An S&W combatant as Fray's own line, as data for `fray read --json`, and in a preview."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from fray.dice.modifiers import total
from fray.engine.reading import Glance, Reading
from fray.games.sw.model import BEST_MORALE, Combatant, HitDice, Item, Stats
from fray.games.sw.powers.power_rules import POWERS
from fray.games.sw.reading import hit_dice, scores, specials, traits
from fray.games.sw.reading.attacks.damage import plus, without_bonus
from fray.games.sw.reading.attacks.routines import read_routines, usual_ids
from fray.games.sw.reading.attacks.single import Attack
from fray.games.sw.reading.equipment import PRINTED_RULES, attack_row, catalogue
from fray.games.sw.reading.grammar import GRAMMAR
from fray.games.sw.reading.reader import read
from fray.games.sw.reading.scores import DERIVED_AC, DERIVED_SAVE, FIXED
from fray.games.sw.rules import derived, gear, levels
from fray.reading import common, items
from fray.reading.names import write_name
from fray.reading.pages.labels import labels
from fray.reading.remarks import Remarks
from fray.reading.specials.spells import write_spells
from fray.reading.text.lines import tidy
from fray.reading.text.numbers import out_of
from fray.reading.text.plurals import plural
from fray.reading.text.quoting import quote

_WORDS = re.compile(r"(?!(?:and|or|plus)\b)[^\W\d_]+(?:[ /'-][^\W\d_]+)*")
RATING = "Challenge level"

_AT_A_GLANCE = re.compile(r": HD ([^;(]+).*; AC (-?\d+)(\[\d+\]); Atk ([^;]+);.* CL/XP (\w+)/")


def write(combatant: Combatant, number: int = 1, each: Sequence[Combatant] = ()) -> str:
    """Write a combatant as Fray's own line, which `read` turns back into the same combatant."""
    combatant = _with_ac_for_its_gear(combatant)
    stats = combatant.stats
    character = bool(stats.character_class)
    title = f" ({levels.short_title(stats)})" if character else ""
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
        specials.write_field(combatant),
        write_spells(combatant.spells, POWERS.book(PRINTED_RULES)) if combatant.spells else "",
        common.write_notes(combatant, GRAMMAR),
    )

    def read_head(head: str) -> Iterator[Reading]:
        readings = read(f"{head}{title}: HP 1")
        return (r for r in readings if r.combatant.stats.character_class == stats.character_class)

    name = write_name(combatant.name, number, read_head)
    return f"{name}{title}: {'; '.join(filter(None, parts))}"


def _with_ac_for_its_gear(combatant: Combatant) -> Combatant:
    """Bring a printed AC up to date, since a line's AC counts just the gear on that line."""
    if combatant.stats.ac is None:
        return combatant
    own = tuple(item._replace(lasting_id="") for item in combatant.gear)
    as_read = combatant._replace(gear=own, stats=combatant.stats._replace(printed=None))
    ac = combatant.stats.ac + _armour_class(combatant) - _armour_class(as_read)
    return as_read._replace(stats=as_read.stats._replace(ac=ac))


def _armour_class(combatant: Combatant) -> int:
    return total(derived.armour_class(combatant, PRINTED_RULES))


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
    usual = scores.usual_scores(combatant, PRINTED_RULES)
    fixed = defaultdict(str, {key: FIXED for key in usual if getattr(stats, key) == usual[key]})
    if len(each) > 1:
        yield f"HP {', '.join(str(member.max_health) for member in each)}"
    elif not _omits_health(combatant):
        yield f"HP {out_of(combatant.health, combatant.max_health)}"
    if monster or stats.ac is not None:
        ac = DERIVED_AC if stats.ac is None else scores.write_armour_class(stats.ac)
        yield f"AC {ac}{fixed['ac']}"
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


def _held_routines(combatant: Combatant) -> list[list[Attack]]:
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
    routines, spares = _held_routines(combatant), _spares(combatant)
    place = {item.id: number for number, item in enumerate(combatant.gear, 1)}
    mentioned = [*(attack.item for routine in routines for attack in routine), *spares]
    ids = [place[item.id] for item in mentioned]
    return [] if ids == usual_ids(routines, spares) else [f"item order {' '.join(map(str, ids))}"]


def write_attacks(combatant: Combatant) -> str:
    """Write a combatant's routines in the form that `read_attacks` reads."""
    routines = (", ".join(map(_attack, routine)) for routine in _held_routines(combatant))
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
    is_words = _WORDS.fullmatch(row.name) and tidy(row.name) == row.name
    is_safe = is_words and _reads_as(plain, Attack(item, attack.times))
    return plain if is_safe else spelled(quote(row.name))


def _reads_as(text: str, attack: Attack) -> bool:
    unlabelled = all(label.key == "attacks" for label in labels(f"Atk 1 (0), {text}", GRAMMAR))
    routines = read_routines(text, catalogue(PRINTED_RULES), Remarks(), specials=[])
    return unlabelled and routines == [[attack]]


def summary(combatant: Combatant) -> dict[str, object]:
    """Build the S&W keys of `fray read --json`. A character's attack is its main weapon."""
    routines = _held_routines(combatant)
    if combatant.stats.character_class and not routines:
        routines = [[Attack(gear.main_hand(combatant, PRINTED_RULES), 1)]]
    return {
        "hp": combatant.health,
        "ac": _armour_class(combatant),
        "save": derived.save_number(combatant.stats),
        "attack_bonus": derived.attack_bonus(combatant.stats),
        "attacks": [
            {"name": item.row.name, "count": times, "damage": gear.damage(item)}
            for item, times, _ in (routines[0] if routines else [])
        ],
    }


def facts(combatant: Combatant) -> dict[str, str]:
    """Word a combatant's facts for a preview, by heading.

    A monster's weapons are shown as its attacks, unless it has more of them.
    """
    stats, usual = combatant.stats, Stats()
    has_spares = any(item.row.kind == "weapon" for item in _spares(combatant))
    level, xp = stats.challenge and f"CL {stats.challenge}", f"{stats.xp:,} XP" if stats.xp else ""
    health = out_of(combatant.health, combatant.max_health)
    routines = (", ".join(map(_in_words, each)) for each in _held_routines(combatant))
    return {
        "hp": "rolled for each" if stats.roll_hp else health,
        "Attacks": " or ".join(routines),
        **({} if has_spares else {"Weapons": ""}),
        "Attributes": traits.write_attributes(stats),
        "Race": "" if stats.race == usual.race else stats.race,
        "Classes": levels.note_on_mix(stats),
        "Size": "" if stats.size == usual.size else stats.size,
        "Move": stats.move,
        "Worth": ", ".join(filter(None, (level, xp))),
    }


def _in_words(attack: Attack) -> str:
    name, times = gear.name(attack.item), attack.times
    return f"{f'{times} {plural(name)}' if times > 1 else name} ({gear.damage(attack.item)})"


def rating(combatant: Combatant) -> str:
    return combatant.stats.challenge


def glance(line: str) -> Glance:
    found = _AT_A_GLANCE.search(line)
    assert found, "A starter's line has all of these."
    hit_dice, descending, ascending, attacks, challenge = found.groups()
    numbers = [f"CL {challenge}", f"HD {hit_dice.strip()}", f"AC {descending} {ascending}", attacks]
    return Glance(challenge, " · ".join([*numbers, *common.powers_at_a_glance(line)]))
