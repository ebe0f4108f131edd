"""A round: surprise, initiative, then each side's missiles and melee, one combatant at a time."""

from collections.abc import Sequence

from fray.dice.rolls import Ask
from fray.engine import blows, profiles
from fray.engine.choices import Amendment
from fray.engine.combatant import LOST_SPELL, SIDES, Side, other
from fray.engine.events import Event
from fray.engine.house_rules import Resolver
from fray.engine.powers.using import DECLARED
from fray.engine.steps import CAST, END_ROUND, NEXT_ROUND, Step
from fray.games.sw.model import Combatant, Scene
from fray.games.sw.rules import harm, prone
from fray.games.sw.rules.attacks import action, extra, plan
from fray.games.sw.rules.attacks.backstab import LURKING
from fray.games.sw.rules.hooks import HOUSE_RULES, HouseRule

_PHASES = ("missiles", "melee")


def openings(scene: Scene) -> tuple[str, ...]:
    clock = scene.clock
    begun = clock.round > 1 or clock.phase or clock.surprised or scene.steps
    return () if begun else ("surprise",)


def phase(scene: Scene) -> str:
    surprise_round = scene.clock.surprised in SIDES
    return scene.clock.phase or ("surprise round" if surprise_round else "initiative")


def next_turn(scene: Scene) -> Step:
    if scene.clock.phase == "surprise":
        return Step("surprise")
    if not scene.clock.phase:
        return Step("initiative")
    actor, scene.next_up = scene.next_up or _advance(scene), None
    if actor is None:
        return Step(END_ROUND)
    declared = doing(scene, actor)
    if declared in ("cast", "use") and actor.plan.power:
        return Step(DECLARED, actor.id)
    if declared in ("cast", "rise"):
        return Step(CAST if declared == "cast" else "rise", actor.id)
    return _opening(scene, actor) or Step(action.ATTACK, actor.id)


def _opening(scene: Scene, combatant: Combatant) -> Step | None:
    for rule in HOUSE_RULES.on(scene.rules, HouseRule.opens_turn):
        if step := rule.opens_turn(scene, combatant):
            return step
    return None


def after_turn(scene: Scene) -> None:
    """Find who is next, and end the round if nobody is."""
    if scene.clock.phase in _PHASES:
        scene.next_up = _advance(scene)
        if scene.next_up is None:
            scene.finish_with(Step(END_ROUND))


def doing(scene: Scene, combatant: Combatant) -> str:
    """Give a combatant's action for this round. One who cannot stand up yet fights instead."""
    still_acts = combatant.id in scene.clock.able and not combatant.plan.skips
    declared = combatant.plan.action if still_acts else combatant.action
    stays_down = declared == "rise" and prone.why_not_stand(combatant, scene.clock.round)
    return "fight" if stays_down else declared


def will_act(scene: Scene, combatant: Combatant) -> bool:
    if combatant.id in scene.clock.acted:
        return False
    stages = [stage for stage, side in _stages_left(scene) if side == combatant.side]
    return any(_due(scene, combatant, stage) for stage in stages)


def _stages_left(scene: Scene) -> Sequence[tuple[str, Side]]:
    """List each phase of each side in order, from the one in hand."""
    clock = scene.clock
    return _stages(clock.first, clock.phase, clock.turn, scene.rules.side_by_side)


@profiles.remembered
def _stages(first: str, phase: str, turn: str, side_by_side: bool) -> Sequence[tuple[str, Side]]:
    order = SIDES[::-1] if first == "foes" else SIDES
    stages = [(name, side) for name in _PHASES for side in order]
    if side_by_side:
        stages = [(name, side) for side in order for name in _PHASES]
    return next((stages[n:] for n, stage in enumerate(stages) if stage == (phase, turn)), stages)


def _advance(scene: Scene) -> Combatant | None:
    """Move the clock on to the first stage with someone due in it, and say who is next."""
    for name, side in _stages_left(scene):
        clock = scene.clock
        if (name, side) != (clock.phase, clock.turn):
            same_phase = name == clock.phase or scene.rules.side_by_side
            able = clock.able if same_phase else _able(scene, clock.first)
            scene.clock = clock._replace(phase=name, turn=side, able=able)
        for combatant in _waiting(scene, side):
            if _due(scene, combatant, name):
                return combatant
    return None


def _waiting(scene: Scene, side: Side) -> list[Combatant]:
    """List those of a side who have yet to act, in the order that they would.

    The referee's picks go first, and those waiting for a chance to backstab go last.
    """
    done = scene.down.difference(scene.clock.able).union(scene.clock.acted)
    waiting = [c for who, c in scene.combatants.items() if who not in done and c.side == side]
    if [c for c in waiting if c.plan.priority or c.plan.option == LURKING]:
        waiting.sort(key=lambda c: (-c.plan.priority, c.plan.option == LURKING))
    return waiting


def _able(scene: Scene, first: str) -> tuple[str, ...]:
    """List those who can act as a phase of tied initiative begins, and so are sure to."""
    return tuple(c.id for c in scene.active() if not c.helpless) if first == "both" else ()


def _due(scene: Scene, combatant: Combatant, stage: str) -> bool:
    """Say whether a combatant who has not acted has anything to do in this stage."""
    waits_for_melee = stage == "missiles" and not plan.shooting(combatant, scene.rules)
    if waits_for_melee and combatant.plan.action != "rise":
        return False
    same_phase = stage == scene.clock.phase or scene.rules.side_by_side
    able = action.can_act(scene, combatant) if same_phase else combatant.able
    if not able or combatant.side == scene.clock.surprised:
        return False
    declared = doing(scene, combatant)
    if declared != "fight":
        has_a_power = declared == "cast" or (declared == "use" and bool(combatant.plan.power))
        return declared == "rise" or (has_a_power and stage == "melee")
    return not waits_for_melee and _can_strike(scene, combatant)


def _can_strike(scene: Scene, combatant: Combatant) -> bool:
    """Say whether a combatant has an attack that a foe can take, or a power to open with."""
    if not plan.reloading(combatant, scene.rules):
        for attack, (target, _) in plan.declared(scene, combatant):
            foe = scene.foe(combatant, target)
            if foe or (target and action.next_foe(scene, combatant, attack)):
                return True
    return any(aim.target for aim in combatant.plan.aims) and bool(_opening(scene, combatant))


def is_own_action(ask: Ask) -> bool:
    return ask.purpose == action.ATTACK_ROLL


def amendment(scene: Scene, ask: Ask) -> Amendment | None:
    return action.amendment(scene, ask) or HOUSE_RULES.amendment(scene, ask)


def surprised_on(scene: Scene, side: Side) -> int:
    """Give the highest roll of a d6 on which a side is surprised."""
    alert = any(c.stats.classes.keys() & {"ranger", "monk"} for c in scene.standing(side))
    stealth = [m.value for foe in scene.standing(other(side)) for m in foe.modifiers("surprise", 1)]
    return max(stealth, default=1 if alert else 2)


def _surprise(scene: Scene, step: Step) -> None:
    """Roll surprise for one side. The step's tags are the sides caught so far."""
    side = SIDES[min(step.number, 1)]
    needs = 1 + surprised_on(scene, side)
    rolled = scene.roll(Ask(side, "surprise", "1d6"))
    caught = step.tags if rolled.roll >= needs else (*step.tags, side)
    result = "surprised" if side in caught else "ready"
    scene.tell(Event("surprise", side, result=result, sums=(rolled,), needs=needs))
    if side == SIDES[0]:
        scene.follow_with(step._replace(number=1, tags=caught))
    else:
        alone = caught[0] if len(caught) == 1 else "none"
        scene.clock = scene.clock._replace(phase="", surprised=alone)


def _initiative(scene: Scene, step: Step) -> None:
    first: str = next((other(side) for side in SIDES if side == scene.clock.surprised), "")
    if not first:
        asks = (Ask(side, "initiative", "1d6", str(step.number)) for side in SIDES)
        ours, theirs = map(scene.roll, asks)
        first = "heroes" if ours.roll > theirs.roll else "foes"
        if ours.roll == theirs.roll:
            first = "again" if scene.rules.reroll_ties else "both"
        scene.tell(Event("initiative", result=first, sums=(ours, theirs)))
    if first == "again":
        scene.follow_with(step._replace(number=step.number + 1))
    else:
        turn, able = "foes" if first == "foes" else "heroes", _able(scene, first)
        scene.clock = scene.clock._replace(phase=_PHASES[0], first=first, turn=turn, able=able)


def _has_acted(scene: Scene, who: str) -> None:
    scene.put(scene[who].planning(action="fight"))
    scene.note_acted(who)


def _rise(scene: Scene, step: Step) -> None:
    scene.put(scene[step.who].without(prone.PRONE))
    scene.tell(Event("rise", step.who))
    _has_acted(scene, step.who)


def _cast(scene: Scene, step: Step) -> None:
    attacked = plan.in_melee(scene, scene[step.who])
    reminder = "Under attack: nobody casts in melee." if attacked else ""
    scene.dice.roll(Ask(step.who, "spell", "", detail=reminder))
    scene.tell(Event("spell", step.who, result="cast"))
    _has_acted(scene, step.who)


def _end_round(scene: Scene, _: Step) -> None:
    harm.burn_and_bleed(scene)
    for rule in HOUSE_RULES.on(scene.rules, HouseRule.end_of_round):
        rule.end_of_round(scene)
    scene.follow_with(Step(NEXT_ROUND))


def _next_round(scene: Scene, _: Step) -> None:
    for combatant in scene.combatants.values():
        if combatant.plan.action == LOST_SPELL:
            scene.put(combatant.planning(action="fight"))
        if combatant.plan.priority:
            scene.put(scene[combatant.id].planning(priority=0))
    scene.end_round()


STEPS: dict[str, Resolver] = {
    "surprise": _surprise,
    "initiative": _initiative,
    action.ATTACK: action.attack,
    extra.EXTRA: extra.resolve,
    action.DAMAGE: action.damage,
    action.LANDS: blows.resolver(action.land, HOUSE_RULES.reactions),
    "rise": _rise,
    CAST: _cast,
    END_ROUND: _end_round,
    NEXT_ROUND: _next_round,
}
