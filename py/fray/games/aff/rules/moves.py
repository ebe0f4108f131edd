"""The plain attack, the moves that house rules add to it, and which of them can be declared."""

from functools import cache

from fray.dice.modifiers import Mod
from fray.engine import ammunition, blows
from fray.engine.combatant import Aim
from fray.engine.events import Event
from fray.engine.house_rules import find_move
from fray.engine.powers.resisting import why_harmless
from fray.engine.steps import Step
from fray.games.aff.data.situations import OPTIONS
from fray.games.aff.data.tables import UNGUARDED
from fray.games.aff.model import Combatant, Rules, Scene
from fray.games.aff.rules import derived, gear, harm, wounds
from fray.games.aff.rules.hooks import HOUSE_RULES, HouseRule, Move, MoveOdds, Win

WIDE_OPEN = "wide open"
LANDS = "blow lands"


def plain_blow(win: Win, rules: Rules) -> wounds.Blow:
    """Build a blow with no option, critical or fumble in it, such as a free hit."""
    struck = win.profile.blow._replace(covers=win.foe_profile.covers)
    for rule in HOUSE_RULES.on(rules, HouseRule.blow):
        struck = rule.blow(win, struck)
    return struck


def blow(win: Win, rules: Rules) -> wounds.Blow:
    """Build the blow of a won attack, with its option, any critical and the foe's opening."""
    struck, option, tags = plain_blow(win, rules), win.step.option, win.step.tags
    if win.critical:
        struck = struck._replace(doubled="critical")
    elif WIDE_OPEN in tags or win.foe.has(WIDE_OPEN):
        struck = struck._replace(doubled="fumble")
    if "unguarded" in tags:
        exposed = () if struck.covers else (Mod("unguarded foe", UNGUARDED, "fumbles"),)
        struck = struck._replace(covers=(), mods=struck.mods + exposed)
    if "feint" in tags:
        struck = struck._replace(mods=(*struck.mods, Mod("feint", 1, "options")))
    if option in OPTIONS and OPTIONS[option].extra:
        struck = struck._replace(extra=(Mod("all-out", OPTIONS[option].extra, "options"),))
    if option == "push":
        struck = struck._replace(die="")
    if option == "rapid":
        struck = struck._replace(die="1d3")
    return struck


class Attack(Move):
    key = name = "attack"

    def resolve(self, scene: Scene, win: Win) -> None:
        who, whom, step = win.attacker.id, win.foe.id, win.step
        struck = blow(win, scene.rules)
        amount, sums = wounds.roll(scene, struck, who, whom, step.slot, step.cause)
        unfelt = why_harmless(struck.resistances)
        event = win.event("wound", *sums)._replace(amount=amount, cause=unfelt)
        if step.option == "push" and not derived.larger(win.foe, win.attacker):
            event = event._replace(tags=(*event.tags, "pushed"))
        strike(scene, win, event)

    def odds(self, scene: Scene, win: Win) -> MoveOdds:
        return MoveOdds("to land a blow", {1: 1})


def strike(scene: Scene, win: Win, wound: Event) -> None:
    """Land a blow whose dice have been rolled, unless it waits for a reaction."""

    def lander(scene: Scene, step: Step, wound: Event) -> None:
        land(scene, win._replace(step=step), wound)

    landing = win.step._replace(kind=LANDS)
    blows.strike(scene, landing, wound, lander, HOUSE_RULES.reactions, weapon=True)


def land(scene: Scene, win: Win, wound: Event) -> None:
    scene.tell(wound)
    if win.profile.weapon.row.length == "missile":
        ammunition.note_hit(scene, win.step.who, win.step.ammunition or win.profile.weapon)
    if win.critical:
        scene.put_after_phase(derived.shaken(scene[win.foe.id]))
    harm.harm(scene, win.foe.id, wound.amount)
    for rule in HOUSE_RULES.on(scene.rules, HouseRule.after_hit):
        rule.after_hit(scene, win, wound.amount)


ATTACK = Attack()


@cache
def every() -> dict[str, Move]:
    added = [move for rule in HOUSE_RULES.all for move in rule.moves]
    return {move.key: move for move in (ATTACK, *added)}


def open_to(scene: Scene, combatant: Combatant) -> dict[str, Move]:
    """Return every move that a combatant could declare, by key."""
    own = (rule.own_moves(scene, combatant) for rule in HOUSE_RULES.on(scene.rules))
    return every() | {move.key: move for moves in own for move in moves}


def find(key: str) -> Move:
    if key in every():
        return every()[key]
    own = (rule.move_named(key) for rule in HOUSE_RULES.all)
    return next(filter(None, own), None) or find_move(every(), key)


def why_not_move(scene: Scene, combatant: Combatant, aim: Aim) -> str:
    move = find(aim.move)
    if move is ATTACK:
        return ""
    foe = scene.foe(combatant, aim.target)
    if foe is None:
        return "Pick a target first."
    if move.key not in open_to(scene, combatant):
        return f"{move.name} is not open to {combatant.label} now."
    if gear.shooting(combatant, scene.rules):
        return "That takes a melee weapon."
    return HOUSE_RULES.why_off(scene.rules, move.key) or move.refusal(combatant, foe, scene.rules)


def why_not_option(scene: Scene, combatant: Combatant, option: str) -> str:
    row = gear.weapon(combatant, scene.rules).row
    if option == "rapid":
        rapid = row.rapid and row.length == "missile"
        return "" if rapid else "A rapid shot takes a bow or throwing daggers."
    if row.length == "missile":
        return "That is a melee option."
    for aim in combatant.plan.aims:
        if aim.move != ATTACK.key:
            return f"No option combines with a {find(aim.move).name}."
    return ""


def possible(scene: Scene, combatant: Combatant, about_to_turn: bool = False) -> Combatant:
    """Return the combatant with every impossible declaration changed to a plain attack.

    One who is `about_to_turn` from fallen foes to others keeps its moves for those.
    """
    plan = combatant.plan
    kept: list[Aim] = []
    taken = set()
    for aim in plan.aims[: combatant.stats.attacks]:
        if not aim.target or aim.target not in taken:
            taken.add(aim.target)
            waits = about_to_turn and aim.target and not scene.foe(combatant, aim.target)
            refused = not waits and why_not_move(scene, combatant, aim)
            kept.append(Aim(aim.target) if refused else aim)
    if tuple(kept) != plan.aims:
        combatant = combatant.aiming(tuple(kept))
    option = plan.option
    if option and (option not in OPTIONS or why_not_option(scene, combatant, option)):
        combatant = combatant.planning(option="")
    if plan.action == "rise" and not combatant.has(derived.FLOOR):
        combatant = combatant.planning(action="fight")
    return combatant
