"""The action picker's choices and preview, and keeping what is declared possible."""

from fray.dice.modifiers import Sum
from fray.engine import ammunition, targets
from fray.engine.choices import ACTION, INSTEAD, OPTION, WEAPON, Choice, refusal
from fray.engine.combatant import FLEEING, Aim, Effect
from fray.games.aff.data.situations import OPTIONS
from fray.games.aff.model import Combatant, Scene
from fray.games.aff.rules import derived, gear, moves, opposed
from fray.games.aff.rules import round as rounds
from fray.games.aff.rules.hooks import HOUSE_RULES
from fray.games.aff.rules.intents import Melee, Volley, is_harmless, shots
from fray.games.aff.rules.moves import possible, why_not_move, why_not_option


def aims(scene: Scene, combatant: Combatant) -> tuple[Aim, ...]:
    attacks = combatant.stats.attacks
    return (*combatant.plan.aims, *[Aim("")] * attacks)[:attacks]


def aim(scene: Scene, combatant: Combatant, whom: str, slot: int | None) -> Combatant:
    return targets.aimed(combatant, aims(scene, combatant), whom, slot)


def choices(scene: Scene, combatant: Combatant, slot: int) -> list[Choice]:
    """List every choice for one of a combatant's ATTACKS, including those that are closed."""
    doing = derived.action(combatant, scene.clock.round)
    instead = [
        Choice(action, INSTEAD, label, combatant.planning(action=action), doing == action)
        for action, label in (("cast", "Cast a spell"), ("wait", "Only fend off"))
    ]
    return [
        *_actions(scene, combatant, slot, doing),
        *_options(scene, combatant, slot, doing),
        *instead,
        *_weapons(scene, combatant),
        *ammunition.choices(combatant, gear.weapon(combatant, scene.rules), gear.name),
    ]


def _fighting(scene: Scene, combatant: Combatant, slot: int, move: str, option: str) -> Combatant:
    plan, target = combatant.plan, aims(scene, combatant)[slot].target
    if scene.foe(combatant, target):
        plan = plan.aimed(slot, Aim(target, move))
    return combatant._replace(plan=plan._replace(action="fight", option=option))


def _actions(scene: Scene, combatant: Combatant, slot: int, doing: str) -> list[Choice]:
    now, prone = aims(scene, combatant)[slot], combatant.has(derived.FLOOR)
    foe, found = scene.foe(combatant, now.target), []
    for key, move in moves.open_to(scene, combatant).items():
        label = move.label(foe, scene.rules)
        if move is moves.ATTACK:
            label = "Shoot" if gear.shooting(combatant, scene.rules) else label
            label = f"{label} from the floor" if prone else label
        then = _fighting(scene, combatant, slot, key, "")
        chosen = doing == "fight" and now.move == key and not combatant.plan.option
        closed = refusal(why_not_move(scene, combatant, Aim(now.target, key)))
        found.append(Choice(key, ACTION, label, then, chosen, closed))
    if prone:
        closed = refusal(derived.why_not_rise(combatant, scene.clock.round))
        then = combatant.planning(action="rise")
        found.append(Choice("rise", ACTION, "Get up", then, doing == "rise", closed))
    return found


def _options(scene: Scene, combatant: Combatant, slot: int, doing: str) -> list[Choice]:
    found = []
    for key, option in OPTIONS.items():
        then = _fighting(scene, combatant, slot, moves.ATTACK.key, key)
        chosen = doing == "fight" and combatant.plan.option == key
        closed = refusal(why_not_option(scene, then, key))
        found.append(Choice(key, OPTION, option.label, then, chosen, closed, option.tip))
    return found


def _weapons(scene: Scene, combatant: Combatant) -> list[Choice]:
    held = gear.weapon(combatant, scene.rules)
    weapons = [item for item in combatant.gear if item.row.kind == "weapon" and gear.usable(item)]
    if all(item.id == held.id for item in weapons):
        return []
    return [
        Choice(
            f"wield-{item.id}",
            WEAPON,
            gear.name(item),
            possible(scene, combatant.wielding(item)),
            chosen=item.id == held.id,
            refusal=ammunition.why_not_shoot(combatant, item),
        )
        for item in weapons
    ]


def why_useless(scene: Scene, combatant: Combatant) -> str:
    foe = scene.foe(combatant, aims(scene, combatant)[0].target)
    if foe is None:
        return ""
    if gear.shooting(combatant, scene.rules) and not shots(scene, combatant).get(foe.id):
        return ammunition.RUN_OUT
    return ammunition.HARMLESS if is_harmless(scene, combatant, foe) else ""


def tidy(scene: Scene) -> None:
    """Give new targets and keep declarations possible, but not while a phase is under way."""
    if scene.in_mid_turn:
        return
    for rule in HOUSE_RULES.all:
        rule.tidy(scene)
    for combatant in scene.active():
        scene.put(possible(scene, combatant, about_to_turn=True))
    targets.suggest(
        scene,
        among=scene.combatants,
        wanted=lambda combatant: combatant.stats.attacks,
        shooting=gear.shooting,
        rearmed=lambda one: [c.combatant for c in _weapons(scene, one) if not c.refusal],
    )
    for combatant in scene.active():
        if any(aim.move != moves.ATTACK.key for aim in combatant.plan.aims):
            scene.put(possible(scene, combatant))
    rounds.note_casters(scene)


def afflict(scene: Scene, combatants: list[Combatant], effect: Effect) -> None:
    for combatant in combatants:
        scene.put(scene[combatant.id].with_effect(effect))
        if effect.name == FLEEING:
            targets.break_off(scene, combatant.id)
    for rule in HOUSE_RULES.all:
        rule.accept_status(scene, combatants, effect)


def preview(scene: Scene, combatant: Combatant, slot: int) -> tuple[Sum, ...]:
    """List the sums of both sides of the combat roll, and of any roll that the move adds."""
    foe = scene.foe(combatant, aims(scene, combatant)[slot].target)
    if foe is None or not combatant.up:
        return ()
    scene, pair = rounds.round_for(scene, combatant), (combatant.id, foe.id)
    bouts = Volley(scene).between(*pair) if gear.shooting(combatant, scene.rules) else []
    one, one_mods, two, two_mods = bouts[0] if bouts else Melee(scene).bout(*pair)
    sums: tuple[Sum, ...] = (
        Sum(one.purpose, one_mods, "2d6", who=combatant.id),
        Sum(two.purpose, two_mods, "2d6", who=foe.id),
    )
    if foe.id in one.moves:
        sums += moves.find(one.moves[foe.id]).preview(scene, opposed.supposed_win(one, two))
    return sums
