"""One attack roll: its modifiers, whether it hits, and how hard."""

from typing import NamedTuple

from fray.dice.expression import Dice, parse
from fray.dice.modifiers import Mod, Mods, some, total
from fray.engine import profiles
from fray.engine.combatant import HELPLESS
from fray.engine.powers.resisting import lessened, why_harmless
from fray.games.sw.data import classes
from fray.games.sw.model import Combatant, Rules, Scene
from fray.games.sw.rules import derived, gear, prone
from fray.games.sw.rules.attacks import backstab, moves
from fray.games.sw.rules.hooks import HOUSE_RULES, AttackRoll, HouseRule, Move, PlannedAttack


def possible_move(
    scene: Scene, attacker: Combatant, attack: PlannedAttack, foe: Combatant, key: str
) -> Move:
    """Give the move declared, or a plain attack if that is not possible against this foe."""
    if key == moves.ATTACK.key:
        return moves.ATTACK
    move = moves.find(key)
    return moves.ATTACK if moves.why_not(move, attacker, foe, attack.missile, scene.rules) else move


def attack_roll(
    scene: Scene, attacker: Combatant, attack: PlannedAttack, foe: Combatant, move: Move
) -> AttackRoll:
    """Work out all that decides one attack on this foe, short of rolling the dice."""
    stats, rules, now = attacker.stats, scene.rules, scene.clock.round
    to_hit, dice, damage, level = _profile(attacker, attack, rules)
    if attacker.effects or foe.effects or foe.stats.parrying:
        to_hit += some(*_situation(scene, attacker, attack, foe))
    if foe.stats.giant_kin:
        damage += some(Mod("ranger against giant-kin", stats.level_in("ranger"), "classes"))
    if attacker.effects or attacker.powers:
        to_hit += some(*attacker.modifiers("attack", now))
        damage += some(*attacker.modifiers("damage", now))
    found = AttackRoll(
        attack.weapon,
        move,
        move.to_hit(to_hit, attack.weapon),
        derived.armour_class(foe, rules, now),
        dice,
        damage if dice.sides or dice.plus else (),
        backstab.level(stats) if move is backstab.BACKSTAB else level,
        sure=bool(foe.effects) and not attack.missile and _defenceless(scene, foe),
        missile=attack.missile,
        ammunition=attack.ammunition,
    )
    for rule in HOUSE_RULES.on(scene.rules, HouseRule.against):
        found = rule.against(scene, attacker, attack, foe, found)
    return found


def having_hit(scene: Scene, attacker: Combatant, attack: AttackRoll, d20: int) -> AttackRoll:
    """Let the rules change an attack's damage dice, now that it has hit on this d20."""
    for rule in HOUSE_RULES.on(scene.rules, HouseRule.damage_dice):
        attack = rule.damage_dice(scene, attacker, attack, d20)
    return attack


def _defenceless(scene: Scene, foe: Combatant) -> bool:
    still_acts = foe.id in scene.clock.able
    return scene.rules.helpless_are_hit and not still_acts and any(map(foe.has, HELPLESS))


def _ammunition(attack: PlannedAttack) -> Mods:
    shot = attack.ammunition
    return (Mod(f"magic {shot.row.name}", shot.magic, "gear"),) if shot else ()


def can_hurt(scene: Scene, attacker: Combatant, attack: PlannedAttack, foe: Combatant) -> bool:
    return not why_harmless(attack_roll(scene, attacker, attack, foe, moves.ATTACK).resistances)


class _Profile(NamedTuple):
    """What an attacker brings to one of its attacks, whatever the foe and the round."""

    to_hit: Mods
    dice: Dice
    damage: Mods
    level: int


@profiles.remembered
def _profile(attacker: Combatant, attack: PlannedAttack, rules: Rules) -> _Profile:
    row = attack.weapon.row
    monk = attacker.stats.level_in("monk") if row.name == "fist" else 0
    dice = parse(classes.MONK_FISTS[monk - 1] if monk else row.damage)
    to_hit, damage = _to_hit(attacker, attack, rules), _damage(attacker, attack, dice, rules)
    return _Profile(to_hit, dice, damage, derived.level(attacker.stats))


def _to_hit(attacker: Combatant, attack: PlannedAttack, rules: Rules) -> Mods:
    stats = attacker.stats
    mods = [
        Mod("attack bonus", derived.attack_bonus(stats), "attacks"),
        Mod("Strength", derived.strength(attacker)[0], "attributes"),
        Mod("magic weapon", attack.weapon.magic, "gear"),
        *_ammunition(attack),
        *attack.to_hit,
    ]
    for rule in HOUSE_RULES.on(rules):
        mods += rule.to_hit(attacker, attack, rules)
    if attack.missile:
        mods.append(Mod("Dexterity", classes.dexterity_modifier(stats.dexterity), "attributes"))
    return some(*mods)


def _situation(
    scene: Scene, attacker: Combatant, attack: PlannedAttack, foe: Combatant
) -> list[Mod]:
    """List what a parry, or either of them being prone, adds to the attack roll."""
    mods, melee = [], not attack.missile
    if melee and foe.stats.parrying and foe.stats.level_in("fighter") and not foe.helpless:
        mods.append(Mod("parried", classes.parry_penalty(foe.stats.dexterity), "classes"))
    if prone.attacks_from_the_ground(scene, attacker):
        mods.append(Mod("prone", scene.rules.prone_attack, "prone"))
    if melee and foe.has(prone.PRONE):
        mods.append(Mod(prone.PRONE_FOE, scene.rules.prone_target, "prone"))
    return mods


def _damage(attacker: Combatant, attack: PlannedAttack, dice: Dice, rules: Rules) -> Mods:
    stats, weapon = attacker.stats, attack.weapon
    mods = [
        Mod(weapon.row.name, dice.plus, "gear"),
        Mod("Strength", derived.strength(attacker)[1], "attributes"),
        Mod("magic weapon", weapon.magic, "gear"),
        *_ammunition(attack),
        Mod("worn weapon", -weapon.wear, "gear"),
    ]
    for rule in HOUSE_RULES.on(rules):
        mods += rule.damage(attacker, attack, rules)
    gripped = weapon.row.versatile and gear.two_handed(weapon) and not attack.missile
    if gripped and derived.off_hand_free(attacker, rules):
        mods.append(Mod("two hands", 1, "gear"))
    if (monk := stats.level_in("monk")) and not weapon.row.natural:
        mods.append(Mod("monk with a weapon", classes.monk_weapon_bonus(monk), "classes"))
    return some(*mods)


@profiles.remembered
def needs(attack: AttackRoll) -> int:
    """Give the lowest d20 that reaches the foe's AC."""
    return total(attack.armour_class) - total(attack.to_hit)


def hits(attack: AttackRoll, d20: int, rules: Rules) -> bool:
    if attack.sure:
        return True
    if rules.natural_rolls and d20 in (1, 20):
        return d20 == 20
    return d20 >= needs(attack)


@profiles.remembered
def damage(attack: AttackRoll, rolled: int) -> Mods:
    """List what is added to a hit's dice, with the minimum of 1, the move and resistances."""
    if attack.dice == Dice():
        return ()
    amount = rolled + total(attack.damage)
    at_least_one = some(Mod("at least 1", max(0, 1 - amount), "attacks"))
    mods = attack.damage + at_least_one + attack.move.damage(max(1, amount), attack.level)
    mods += attack.after_move
    return mods + lessened(rolled + total(mods), attack.resistances)


def deadly_strike(attacker: Combatant, attack: AttackRoll, d20: int) -> bool:
    """Say whether a monk's fist has hit with 5 to spare, on a foe that it can harm."""
    fist = attack.weapon.row.natural and attacker.stats.level_in("monk") > 0
    unfelt = fist and why_harmless(attack.resistances)
    return fist and d20 - needs(attack) >= 5 and not (attack.sure or unfelt)
