"""The action picker's choices and preview, and keeping what is declared possible."""

from fray.dice.modifiers import Sum
from fray.engine import ammunition, targets
from fray.engine.choices import ACTION, GUARD, INSTEAD, OPTION, WEAPON, Choice, Refusal, refusal
from fray.engine.combatant import Aim, Effect
from fray.errors import require
from fray.games.sw.data import classes
from fray.games.sw.model import Combatant, Scene
from fray.games.sw.rules import derived, gear, prone
from fray.games.sw.rules import round as rounds
from fray.games.sw.rules.attacks import action, backstab, moves, plan, roll
from fray.games.sw.rules.attacks.backstab import BACKSTAB, LURKING
from fray.games.sw.rules.hooks import HOUSE_RULES


def aims(scene: Scene, combatant: Combatant) -> tuple[Aim, ...]:
    return tuple(aim for _, aim in plan.declared(scene, combatant)) or (Aim(""),)


def aim(scene: Scene, combatant: Combatant, whom: str, slot: int | None) -> Combatant:
    """Aim an attack at a foe, refusing a fighter's extra attack on one of more than 1 HD."""
    if step := action.in_hand(scene, combatant):
        extra = action.still_to_roll(scene, step)
    else:
        extra = plan.declared(scene, combatant)[slot:] if slot else []
    for attack, _ in extra if whom else ():
        require(
            plan.can_take(attack, scene[whom]),
            f"{combatant.label}'s extra attacks are only for foes of 1 HD or less, and "
            f"{scene[whom].label} has more.",
        )
    return targets.aimed(combatant, aims(scene, combatant), whom, slot)


def choices(scene: Scene, combatant: Combatant, slot: int) -> list[Choice]:
    """List every choice for one of a combatant's attacks, including those that are closed."""
    doing = rounds.doing(scene, combatant)
    added = [choice for rule in HOUSE_RULES.all for choice in rule.choices(scene, combatant)]
    instead = [
        Choice(key, INSTEAD, label, combatant.planning(action=key), doing == key)
        for key, label in (("cast", "Cast a spell"), ("wait", "Hold"))
    ]
    return [
        *_actions(scene, combatant, slot, doing),
        *(choice for choice in added if choice.group != GUARD),
        *_arms(scene, combatant),
        *ammunition.choices(combatant, plan.weapon_in_use(combatant, scene.rules), gear.name),
        *instead,
        *(choice for choice in added if choice.group == GUARD),
        *_parry(combatant),
    ]


def _actions(scene: Scene, combatant: Combatant, slot: int, doing: str) -> list[Choice]:
    now, is_prone = aims(scene, combatant)[slot], combatant.has(prone.PRONE)
    foe, found = scene.foe(combatant, now.target), []
    for key, move in moves.every().items():
        if slot and move.whole_action:
            continue
        label, then = move.name.capitalize(), combatant.planning(action="fight")
        closed = None if move is moves.ATTACK else Refusal("Pick a target first.")
        if foe:
            closed = plan.move_refusal(combatant, key, foe, scene.rules)
            then = then.aiming(_with_move(scene, combatant, slot, key))
        if move is moves.ATTACK:
            label = "Shoot" if plan.shooting(combatant, scene.rules) else label
            label = f"{label} while prone" if is_prone else label
            then = then.planning(option="") if _pounces(scene, then) else then
        then, chosen = derived.waived(then, key, closed), doing == "fight" and now.move == key
        found.append(Choice(key, ACTION, label, then, chosen, closed, move.tip))
    if is_prone:
        closed = refusal(prone.why_not_stand(combatant, scene.clock.round))
        then = combatant.planning(action="rise")
        found.append(Choice("rise", ACTION, "Get up", then, doing == "rise", closed))
    if combatant.stats.character_class and backstab.able(combatant):
        lurking = combatant.plan.option == LURKING
        then = combatant.planning(option="" if lurking else LURKING)
        label = "Backstab at any opening"
        found.append(Choice(LURKING, OPTION, label, then, lurking, tip="acts last"))
    return found


def _with_move(scene: Scene, combatant: Combatant, slot: int, move: str) -> tuple[Aim, ...]:
    """Give one attack a move. In mid-action, the next attack takes those like it along."""
    every, declared = aims(scene, combatant), combatant.plan
    was, step = every[slot], action.in_hand(scene, combatant)
    now = Aim(was.target, move)
    if slot and step and step.number == slot and was in declared.aims:
        return tuple(now if each == was else each for each in declared.aims)
    return (declared._replace(aims=every) if slot else declared).aimed(slot, now).aims


def _pounces(scene: Scene, combatant: Combatant) -> bool:
    """Say whether a lurking character's plain attack can become a backstab now."""
    if combatant.plan.option != LURKING:
        return False
    first = plan.aim_of(combatant, 0, 1)
    foe = scene.foe(combatant, first.target) if first.move == moves.ATTACK.key else None
    return foe is not None and not plan.move_refusal(combatant, BACKSTAB.key, foe, scene.rules)


def _arms(scene: Scene, combatant: Combatant) -> list[Choice]:
    return _weapons(scene, combatant) if combatant.stats.character_class else _routines(combatant)


def _rearmed(scene: Scene, combatant: Combatant) -> list[Combatant]:
    """Give the combatant with each weapon that it could take up, short of throwing one."""
    return [c.combatant for c in _arms(scene, combatant) if not c.refusal and c.key != "throw"]


def _weapons(scene: Scene, combatant: Combatant) -> list[Choice]:
    held, throwing = gear.main_hand(combatant, scene.rules), combatant.plan.option == "throw"
    weapons = [item for item in combatant.gear if item.row.kind == "weapon" and gear.usable(item)]
    found = []
    for item in weapons if any(item.id != held.id for item in weapons) else ():
        then = combatant.wielding(item).planning(option="" if throwing else combatant.plan.option)
        chosen = item.id == held.id and not throwing
        closed = ammunition.why_not_shoot(combatant, item)
        found.append(Choice(f"wield-{item.id}", WEAPON, gear.name(item), then, chosen, closed))
    if held.row.thrown:
        then = combatant.planning(option="" if throwing else "throw")
        found.append(Choice("throw", WEAPON, f"Throw the {held.row.name}", then, throwing))
    if held.row.versatile:
        then = combatant.with_item(held._replace(both_hands=not held.both_hands))
        found.append(Choice("both-hands", WEAPON, "In both hands", then, held.both_hands))
    return found


def _routines(monster: Combatant) -> list[Choice]:
    known, in_use = plan.routines(monster), plan.routine_in_use(monster)
    names = {item.id: gear.name(item) for item in monster.gear}
    found = []
    for n, routine in enumerate(known if len(known) > 1 else ()):
        label = ", ".join(
            names.get(item, "fist") + (f" × {times}" if times > 1 else "")
            for item, times in routine
        )
        closed = None if plan.armed_for(monster, routine) else Refusal("It lacks the weapon.")
        then = monster.planning(option=f"routine-{n}")
        found.append(Choice(f"routine-{n}", WEAPON, label, then, routine == in_use, closed))
    return found


def _parry(combatant: Combatant) -> list[Choice]:
    stats = combatant.stats
    if not stats.level_in("fighter"):
        return []
    able = bool(classes.parry_penalty(stats.dexterity))
    closed = None if able else Refusal("Parrying takes Dexterity 14 or more.")
    then = combatant._replace(stats=stats._replace(parrying=not stats.parrying))
    return [Choice("parry", GUARD, "Parry", then, able and stats.parrying, closed)]


def why_useless(scene: Scene, combatant: Combatant) -> str:
    foe = scene.foe(combatant, plan.aim_of(combatant, 0, 1).target)
    spent = any(item.quantity == 0 or item.state == "thrown" for item in combatant.gear)
    if not (foe and (spent or foe.resistances or foe.effects)):
        return ""
    attacks = [attack for attack, _ in plan.declared(scene, combatant)]
    weapon = plan.weapon_in_use(combatant, scene.rules)
    if not attacks or (spent and weapon.row.name == "fist"):
        return ammunition.RUN_OUT
    can = any(roll.can_hurt(scene, combatant, attack, foe) for attack in attacks)
    return "" if can else ammunition.HARMLESS


def tidy(scene: Scene) -> None:
    """Give new targets to those who need them, and keep every declaration possible."""
    for step in scene.steps:
        if step.kind == action.ATTACK and step.who in scene.combatants:
            action.move_on(scene, step)
    concerned = scene.take_untidy()
    if not concerned:
        return
    for combatant in [scene[who] for who in concerned]:
        if (possible := _possible(scene, combatant)) is not combatant:
            scene.put(possible)
    targets.suggest(
        scene,
        among=concerned,
        wanted=lambda _: 1,
        shooting=plan.shooting,
        rearmed=lambda combatant: _rearmed(scene, combatant),
    )
    for who in concerned:
        if _pounces(scene, scene[who]):
            first, *rest = scene[who].plan.aims
            scene.put(scene[who].aiming((Aim(first.target, BACKSTAB.key), *rest)))


def _possible(scene: Scene, combatant: Combatant) -> Combatant:
    """Take each of a combatant's impossible declarations back to a plain attack."""
    declared = combatant.plan
    if declared.action == "rise" and not combatant.has(prone.PRONE):
        combatant = combatant.planning(action="fight")
    if declared.option == "throw" and not gear.main_hand(combatant, scene.rules).row.thrown:
        combatant = combatant.planning(option="")
    for slot, (target, move) in enumerate(declared.aims):
        foe = scene.foe(combatant, target) if move != moves.ATTACK.key else None
        if foe and plan.move_refusal(combatant, move, foe, scene.rules):
            combatant = combatant._replace(plan=combatant.plan.aimed(slot, Aim(target)))
    return combatant


def afflict(scene: Scene, combatants: list[Combatant], effect: Effect) -> None:
    for combatant in combatants:
        plan.afflict(scene, scene[combatant.id], effect)


def preview(scene: Scene, combatant: Combatant, slot: int) -> tuple[Sum, ...]:
    """Show the foe's AC, and the attack roll and damage of each different attack on it."""
    declared = plan.declared(scene, combatant)
    target = declared[slot][1].target if slot < len(declared) else ""
    foe = scene.foe(combatant, target)
    if foe is None:
        return ()
    armour = derived.armour_class(foe, scene.rules, scene.clock.round)
    sums = [derived.armour_class_as_sum(armour, foe.id)]
    for planned, (_, key) in dict.fromkeys(pair for pair in declared if pair[1].target == target):
        move = roll.possible_move(scene, combatant, planned, foe, key)
        attack = roll.attack_roll(scene, combatant, planned, foe, move)
        to_hit = f"to hit with {gear.name(attack.weapon)}, needing {roll.needs(attack)}"
        later = [f"then + {mod.value} {mod.label}" for mod in attack.after_move]
        damage = ", ".join(filter(None, ("damage", move.damage_note(attack.level), *later)))
        sums += [
            Sum(to_hit, attack.to_hit, "1d20", who=combatant.id),
            Sum(damage, attack.damage, attack.dice.thrown),
            *move.preview(scene, foe),
        ]
    return tuple(sums)
