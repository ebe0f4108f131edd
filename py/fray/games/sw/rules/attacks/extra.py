"""One more attack, which a rule gives outside the attacker's own action."""

from fray.engine.combatant import Aim
from fray.engine.steps import Step
from fray.games.sw.model import Combatant, Scene
from fray.games.sw.rules.attacks import action, moves, plan
from fray.games.sw.rules.hooks import PlannedAttack

EXTRA = "extra attack"
"""The kind of its step, and the tally of how many a combatant has had in this fight."""

_FIRST_NUMBER = 1000
"""Extra attacks are numbered from here, so that their rolls are never taken for an action's."""


def _next(scene: Scene, attacker: Combatant, *meant: str) -> tuple[PlannedAttack, Combatant] | None:
    """Find its first attack and a foe: one of those `meant`, its own target, or the next."""
    if attacker.plan.skips or not action.can_act(scene, attacker):
        return None
    for attack in plan.attacks(attacker, None, moves.ATTACK, scene.rules)[:1]:
        wanted = (scene.foe(attacker, who) for who in (*meant, plan.aim_of(attacker, 0, 1).target))
        foe = next(filter(None, wanted), None) or action.next_foe(scene, attacker, attack)
        if foe and not plan.reloading(attacker, scene.rules):
            ready = plan.loaded(scene, attacker, [(attack, Aim(foe.id))])
            return (ready[0][0], foe) if ready else None
    return None


def grant(scene: Scene, by: Step) -> bool:
    """Put an attack on the agenda for a power's user, and say whether it could make one."""
    attacker = scene[by.who]
    if attacker.tally(action.SMALL_FRY) == scene.clock.round or not _next(scene, attacker):
        return False
    had = attacker.tally(EXTRA)
    scene.put(attacker.tallied(EXTRA, had + 1))
    step = Step(EXTRA, by.who, number=_FIRST_NUMBER + had, called=by.called)
    scene.follow_with(step._replace(cause=by.power.name if by.power else ""))
    return True


def resolve(scene: Scene, step: Step) -> None:
    key = action.roll_key(step.who, step.number)
    before = (aim.target for aim in scene.first_aimed_at(key, step.who))
    if found := _next(scene, scene[step.who], scene.decisions.get(key, ""), *before):
        attack, foe = found
        scene.aimed.append((key, (Aim(foe.id),)))
        action.roll_attack(scene, step._replace(whom=foe.id), attack, moves.ATTACK.key)
