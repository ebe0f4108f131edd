"""A round: missiles, magic, then melee. Phases with nothing in them are skipped."""

from collections.abc import Mapping
from itertools import chain

from fray.dice.rolls import Ask
from fray.engine import ammunition, blows
from fray.engine.choices import Amendment
from fray.engine.combatant import Aim, Effect
from fray.engine.events import Event
from fray.engine.house_rules import Resolver
from fray.engine.powers.using import DECLARED
from fray.engine.steps import CAST, END_ROUND, NEXT_ROUND, Step
from fray.games.aff.model import Combatant, Scene
from fray.games.aff.rules import derived, fumbles, gear, moves, opposed
from fray.games.aff.rules.hooks import HOUSE_RULES
from fray.games.aff.rules.intents import COMBAT_ROLL, Melee, Moves, Volley, closing


def casters(scene: Scene) -> list[Combatant]:
    """List those with a spell still to cast, even if another of the same phase stopped them."""
    return [
        caster
        for caster in scene.combatants.values()
        if caster.plan.action == "cast" or (caster.plan.action == "use" and caster.plan.power)
        if caster.id not in scene.clock.acted
        if caster.presence != "fled" and not caster.plan.skips
        if caster.id in scene.clock.able or caster.able
    ]


def next_turn(scene: Scene) -> Step:
    for rule in () if scene.clock.phase else HOUSE_RULES.on(scene.rules):
        if step := rule.opens_round(scene):
            return step
    if Volley(scene).moves:
        return Step("missiles")
    if waiting := casters(scene):
        if scene.clock.closing is None:
            _note_closing(scene)
        return Step(DECLARED if waiting[0].plan.power else CAST, waiting[0].id)
    return Step("melee")


def _note_closing(scene: Scene) -> None:
    """Record who is about to attack whom. After a correction, each closes on the same foes."""
    ahead = scene.copy()
    _retarget(ahead, "closing")
    pairs = closing(ahead)
    aims = {who: {foe: "attack" for one, foe in pairs if one == who} for who, _ in pairs}
    _note_aims(scene, "closing", aims)
    scene.clock = scene.clock._replace(closing=pairs)


def phase(scene: Scene) -> str:
    if scene.in_mid_turn:
        return scene.clock.phase or "magic"
    kind = next_turn(scene.copy()).kind
    return kind if kind in ("missiles", "melee") else "magic"


def will_act(scene: Scene, combatant: Combatant) -> bool:
    """Say whether a combatant has yet to shoot or cast. Melee is rolled for all at once."""
    return combatant.id in Volley(scene).moves or combatant in casters(scene)


def round_for(scene: Scene, combatant: Combatant) -> Scene:
    """Give the scene of the round in which a choice made now takes effect: this or the next."""
    too_late = combatant.id in scene.clock.acted or scene.clock.phase == "melee"
    return scene.in_next_round() if too_late else scene


def note_casters(scene: Scene) -> None:
    """Record who will cast once the magic phase has come, since its spells land together."""
    able = tuple(caster.id for caster in casters(scene))
    if able and Volley(scene).moves:
        able = ()
    scene.clock = scene.clock._replace(able=able)


def is_own_action(ask: Ask) -> bool:
    """Say whether a roll is an attack that can be skipped. One that only fends off cannot."""
    return ask.purpose in (COMBAT_ROLL, "shot") and bool(ask.whom)


def amendment(scene: Scene, ask: Ask) -> Amendment | None:
    roller = scene[ask.who]
    if ask.purpose == fumbles.PURPOSE:
        return Amendment("A wild blow hits", {a.id: a.label for a in fumbles.allies(scene, roller)})
    if ask.purpose in (COMBAT_ROLL, "shot") and ask.whom:
        foes = [foe for foe in scene.active() if foe.side != roller.side and foe.id != ask.whom]
        return Amendment("It was meant for", {foe.id: foe.label for foe in foes}, is_aim=True)
    return HOUSE_RULES.amendment(scene, ask)


def _retarget(scene: Scene, purpose: str) -> None:
    """Aim each roll where it went before a correction, or where the correction has turned it.

    Two attacks that would meet swap.
    """
    for one in scene.active() if scene.aimed_before else ():
        if before := scene.first_aimed_at(Ask(one.id, purpose, "").key, one.id):
            scene.put(moves.possible(scene, one.aiming(_keeping(one.plan.aims, before))))
    for key, target in scene.decisions.items():
        who, rolled, _ = key.split("/", 2)
        roller = scene.combatants.get(who)
        if rolled == purpose and roller and scene.foe(roller, target):
            first, *rest = roller.plan.aims or (Aim(""),)
            rest = [first if aim.target == target else aim for aim in rest]
            scene.put(roller.aiming((first._replace(target=target), *rest)))
            scene.put(moves.possible(scene, scene[who]))


def _keeping(aims: tuple[Aim, ...], kept: list[Aim]) -> tuple[Aim, ...]:
    """Put each kept aim in the place of one that was not among them, leaving the others be."""
    targets = {aim.target for aim in kept}
    missing = [aim for aim in kept if all(aim.target != now.target for now in aims)]
    moved = [missing.pop(0) if missing and aim.target not in targets else aim for aim in aims]
    return (*moved, *missing)


def _note_aims(scene: Scene, purpose: str, declared: Mapping[str, Moves]) -> None:
    for who, tried in declared.items():
        if tried:
            aims = tuple(Aim(*aim) for aim in tried.items())
            scene.aimed.append((Ask(who, purpose, "").key, aims))


def _missiles(scene: Scene, _: Step) -> None:
    _retarget(scene, "shot")
    volley = Volley(scene)
    opposed.roll_phase(scene, volley.bouts())
    _note_aims(scene, "shot", volley.moves)
    for who, at in volley.shots.items():
        weapon = gear.weapon(scene[who], scene.rules)
        for shot in chain(*at.values()):
            ammunition.spend(scene, who, weapon, shot.ammunition, gear.name)
    shots = tuple((who, whom) for who, targets in volley.moves.items() for whom in targets)
    scene.clock = scene.clock._replace(phase="missiles", acted=tuple(volley.moves), shots=shots)
    scene.follow_with(Step("end missiles"))


def _end_missiles(scene: Scene, _: Step) -> None:
    scene.as_began.clear()
    scene.clock = scene.clock._replace(phase="magic")


def _cast(scene: Scene, step: Step) -> None:
    scene.dice.roll(Ask(step.who, "spell", ""))
    scene.tell(Event("spell", step.who, result="cast"))
    scene.put(scene[step.who].planning(action="fight"))
    scene.clock = scene.clock._replace(phase="magic", acted=(*scene.clock.acted, step.who))


def _melee(scene: Scene, _: Step) -> None:
    _retarget(scene, COMBAT_ROLL)
    melee = Melee(scene)
    opposed.roll_phase(scene, melee.bouts())
    _note_aims(scene, COMBAT_ROLL, {who: own.moves for who, own in melee.intents.items()})
    scene.clock = scene.clock._replace(phase="melee")
    for hitter, riser in melee.free_hits:
        who, whom, weapon = hitter.combatant.id, riser.combatant.id, hitter.profile.weapon
        scene.follow_with(Step("free hit", who, whom, f"free hit {whom}", item=weapon.id))
    for rule in HOUSE_RULES.on(scene.rules):
        rule.after_melee_rolls(scene)
    scene.follow_with(*(Step("rise", riser.id) for riser in melee.risers), Step(END_ROUND))


def _get_up(scene: Scene, step: Step) -> None:
    """Stand a combatant up, unless it was knocked down again in this same round."""

    def stays(effect: Effect) -> bool:
        return effect.name != derived.FLOOR or effect.start > scene.clock.round

    riser = scene[step.who]
    risen = riser._replace(effects=tuple(filter(stays, riser.effects)))
    if not risen.has(derived.FLOOR):
        risen = risen.planning(action="fight")
        if risen.up:
            scene.tell(Event("rise", riser.id))
    scene.put(risen)


def _end_round(scene: Scene, _: Step) -> None:
    scene.as_began.clear()
    for rule in HOUSE_RULES.on(scene.rules):
        rule.end_of_round(scene)
    fumbles.recover_weapons(scene)
    scene.follow_with(Step(NEXT_ROUND))


def after_turn(scene: Scene) -> None:
    """Move on to the magic phase once anyone has cast, as it is then too late to shoot."""
    if scene.clock.acted and not scene.clock.phase:
        scene.clock = scene.clock._replace(phase="magic")


STEPS: dict[str, Resolver] = {
    "missiles": _missiles,
    "end missiles": _end_missiles,
    CAST: _cast,
    "melee": _melee,
    "fumble": fumbles.resolve,
    "win": opposed.make_move,
    "fend": opposed.come_to_nothing,
    "tie": opposed.come_to_nothing,
    "free hit": opposed.free_hit,
    moves.LANDS: blows.resolver(opposed.land_held_blow, HOUSE_RULES.reactions),
    fumbles.LANDS: blows.resolver(fumbles.land, HOUSE_RULES.reactions),
    "rise": _get_up,
    END_ROUND: _end_round,
    NEXT_ROUND: lambda scene, _: scene.end_round(),
}
