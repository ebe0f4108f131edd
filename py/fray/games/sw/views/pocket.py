"""S&W on a player's pocket sheet."""

from collections import Counter
from functools import partial

from fray.dice.modifiers import Mods, Sum, total
from fray.dice.rolls import AppDice
from fray.engine.choices import Check
from fray.engine.powers.model import Action
from fray.engine.powers.wording import explain
from fray.engine.words import capital, number, signed
from fray.games.sw import career
from fray.games.sw.data import classes
from fray.games.sw.model import Combatant, OtherClass, Rules, Scene
from fray.games.sw.powers import turning
from fray.games.sw.powers.features import SAVES_OF_CLASS, deadly_strike
from fray.games.sw.powers.power_rules import POWERS
from fray.games.sw.powers.statuses import AC_AGAINST_MISSILES, AC_IN_MELEE
from fray.games.sw.rules import derived, feats, gear, levels
from fray.games.sw.rules.attacks import backstab, moves, plan, roll
from fray.games.sw.rules.hooks import AttackRoll
from fray.games.sw.wording import armour_class
from fray.ui import wording
from fray.ui.pocket.views import Line, PocketViews, Rolled


def attacks(scene: Scene, hero: Combatant) -> list[Line]:
    """List a pocket sheet line for each weapon that the hero could take up or throw."""
    weapons = [item for item in hero.gear if item.row.kind == "weapon" and gear.usable(item)]
    ways = [hero, *map(hero.wielding, weapons[1:])]
    ways += [hero.wielding(item).planning(option="throw") for item in weapons if item.row.thrown]
    lines = [line for way in ways for line in _action(scene, way)]
    return list({line[:3]: line for line in lines}.values())


def _action(scene: Scene, hero: Combatant) -> list[Line]:
    foe, lines = scene["defender"], []
    for planned, times in Counter(plan.attacks(hero, foe, moves.ATTACK, scene.rules)).items():
        attack = roll.attack_roll(scene, hero, planned, foe, moves.ATTACK)
        name = capital(gear.name(attack.weapon))
        name += ", thrown" if planned.missile and not attack.weapon.row.shots else ""
        damage = attack.dice._replace(plus=total(attack.damage))
        numbers = f"to hit {signed(total(attack.to_hit))} · damage {damage}".replace("-", "−")
        detail = f"{times} a round" if times > 1 else _parts(attack.to_hit)
        lines.append(Line(name, numbers, detail, partial(_roll, attack, scene.rules)))
    return lines


def _parts(mods: Mods) -> str:
    return wording.terms(mods) if len(mods) > 1 else ""


def _roll(attack: AttackRoll, rules: Rules, dice: AppDice) -> Rolled:
    to_hit = Sum("to hit", attack.to_hit, "1d20", *dice.throw("1d20"))
    thrown, faces = dice.throw(attack.dice.thrown or "0")
    damage = Sum("damage", roll.damage(attack, thrown), attack.dice.thrown, thrown, faces)
    result = f"Hits AC {armour_class(to_hit.total)} for {damage.total}"
    if rules.natural_rolls and to_hit.roll in (1, 20):
        result = f"A natural 20 hits for {damage.total}" if to_hit.roll == 20 else "A 1 misses"
    return Rolled(result, [wording.line(to_hit, {}), wording.line(damage, {})])


def defences(scene: Scene, hero: Combatant) -> list[Line]:
    """List the hero's AC, and any better one that a spell such as Shield gives at times."""
    parts = derived.armour_class(hero, scene.rules)
    wards = [
        Line(f"{capital(ward.label)}, {when}", f"AC {armour_class(ward.value)}")
        for kind, when in ((AC_IN_MELEE, "in melee"), (AC_AGAINST_MISSILES, "against missiles"))
        for ward in hero.modifiers(kind, scene.clock.round)[:1]
        if ward.value > total(parts)
    ]
    return [Line("Armour class", f"AC {armour_class(total(parts))}", _parts(parts[1:])), *wards]


def checks(hero: Combatant) -> dict[str, Check]:
    """Label the hero's saves with what the d20 must show, in general and for each bonus.

    Then come doors, searching and any thief's skills.
    """
    save = Check("save", (hero.id,))
    mods = gear.protection(hero.gear) + hero.modifiers("save", 1)
    needs = derived.save_number(hero.stats) - total(mods)
    of_classes = (found for name in hero.stats.classes for found in SAVES_OF_CLASS.get(name, ()))
    kinds = (r.against for r in (*of_classes, *POWERS.resistances(hero)) if r.kind == "saves")
    bonuses = {kind: total(POWERS.save_bonuses(hero, kind)) for kind in kinds}
    tries = {f"{a.name} {a.number}": a.check for a in career.attempts(hero) if a.name != feats.TRAP}
    saves = {f"Save {number(needs)}": save} | {
        f"{number(needs - bonus)} against {kind}": save._replace(damage_type=kind)
        for kind, bonus in bonuses.items()
        if bonus
    }
    return saves | tries


def features(hero: Combatant, rules: Rules) -> dict[str, str]:
    level_in, found = hero.stats.level_in, {}
    if note := levels.note_on_mix(hero.stats):
        found["Classes"] = note
    if level_in("cleric"):
        found[turning.TURN_UNDEAD.name] = turning.in_words(hero, rules)
    if (level := level_in("fighter")) > 1:
        found["Extra attacks"] = f"{level} a round against foes of 1 HD or less."
    if level := level_in("ranger"):
        kin = "giants, trolls, ogres, orcs, goblins and kobolds"
        found["Against giant-kin"] = f"+{level} damage to {kin}."
    if backstab.able(hero):
        times = classes.backstab_multiplier(backstab.level(hero.stats))
        found["Backstab"] = f"+4 to hit and damage × {times}, from behind or on the off-guard."
    if level := level_in("monk"):
        strikes = (
            f"{each.name}, {explain(each._replace(trigger=Action()), POWERS.vocabulary, {})}."
            for each in deadly_strike(level)
        )
        found["A fist that hits with 5 to spare"] = " ".join(strikes)
    return found


def _other_classes(others: tuple[OtherClass, ...]) -> str:
    return ", ".join(f"{other.name} {other.level}" for other in others)


VIEWS = PocketViews(
    attacks,
    defences,
    checks,
    stat_labels={
        "ac": "Fixed AC",
        "character_class": "Class",
        "drained": "Levels drained",
        "drained_classes": "Classes drained",
        "drained_spells": "Spells drained",
    },
    stat_words={
        "ac": armour_class,
        "drained": lambda lost: str(len(lost)),
        "drained_spells": lambda lost: ", ".join(name for name, _ in lost),
        "other_classes": _other_classes,
    },
    features=features,
)
