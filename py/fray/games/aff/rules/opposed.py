"""The opposed roll: who wins each comparison, and what the win is worth."""

from fray.dice.modifiers import Sum
from fray.engine.events import Event
from fray.engine.steps import Step
from fray.games.aff.data.situations import AMBUSH
from fray.games.aff.model import Rules, Scene
from fray.games.aff.rules import moves, wounds
from fray.games.aff.rules.hooks import HOUSE_RULES, HouseRule, Win
from fray.games.aff.rules.intents import Bout, Intent
from fray.games.aff.rules.profiles import CombatProfile, combat_profile

CRITICAL, FUMBLE = 12, 2
NO_TARGET = "no target"


def beats(roll: int, total: int, foe_roll: int, foe_total: int) -> bool:
    """Say whether one combat roll beats another. With two double 6s, each beats the other."""
    if roll == CRITICAL:
        return True
    if roll == FUMBLE or foe_roll == CRITICAL:
        return False
    return foe_roll == FUMBLE or total > foe_total


def why_stopped(winner: Intent, loser: Intent, critical: bool, rules: Rules) -> str:
    """Say why a win comes to nothing, or give "" if the winner makes its move."""
    foe = loser.combatant
    if foe.id not in winner.moves:
        return NO_TARGET
    if winner.option == "defensive":
        return "is on the defensive and deals nothing"
    if foe.has(AMBUSH):
        return "is ambushed and cannot wound"
    weapon, move = winner.profile.weapon.row, moves.find(winner.moves[foe.id])
    for rule in HOUSE_RULES.on(rules, HouseRule.why_stopped):
        if reason := rule.why_stopped(weapon, foe, move, critical):
            return reason
    return ""


def roll_phase(scene: Scene, bouts: list[Bout]) -> None:
    """Make every roll of a phase, and put what comes of them on the agenda, fumbles first."""
    seats = {who: seat for seat, who in enumerate(scene.combatants)}
    intents = {(i.combatant.id, i.purpose): i for bout in bouts for i in (bout.one, bout.two)}
    real_dice_first = sorted(intents, key=lambda key: (not scene[key[0]].real_dice, seats[key[0]]))
    thrown = {key: scene.dice.roll(intents[key].ask) for key in real_dice_first}
    for (who, purpose), (roll, _) in thrown.items():
        if roll == FUMBLE:
            weapon = intents[who, purpose].profile.weapon
            scene.follow_with(Step("fumble", who, slot=purpose, item=weapon.id))
    for bout in bouts:
        one, two = bout.one.combatant.id, bout.two.combatant.id
        first = Sum(bout.one.purpose, bout.one_mods, "2d6", *thrown[one, bout.one.purpose], one)
        second = Sum(bout.two.purpose, bout.two_mods, "2d6", *thrown[two, bout.two.purpose], two)
        scene.follow_with(*_compare(bout, first, second, scene.rules))
    for (who, purpose), (roll, _) in thrown.items():
        intent = intents[who, purpose]
        for whom in list(intent.moves)[:1]:
            attack = Step(purpose, who, whom, purpose, ammunition=intent.ammunition)
            for rule in HOUSE_RULES.on(scene.rules, HouseRule.after_roll):
                rule.after_roll(scene, attack, roll)


def _compare(bout: Bout, first: Sum, second: Sum, rules: Rules) -> list[Step]:
    score, foe_score = first.total, second.total
    steps = []
    if beats(first.roll, score, second.roll, foe_score):
        steps.append(_result(bout.one, bout.two, (first, second), rules))
    if beats(second.roll, foe_score, first.roll, score):
        steps.append(_result(bout.two, bout.one, (second, first), rules))
    slot = f"{first.label} {second.who}"
    return steps or [Step("tie", first.who, second.who, slot, sums=(first, second))]


def _result(winner: Intent, loser: Intent, sums: tuple[Sum, Sum], rules: Rules) -> Step:
    won, lost = sums
    critical = won.roll == CRITICAL
    if reason := why_stopped(winner, loser, critical, rules):
        slot, tags = f"{won.label} {lost.who}", ("critical",) if critical else ()
        return Step("fend", won.who, lost.who, slot, sums=sums, tags=tags, cause=reason)
    cause = f"{winner.combatant.label} ({won.total}) beats {loser.combatant.label} ({lost.total})"
    cause += " with a critical" if critical else " on a fumble" if lost.roll == FUMBLE else ""
    return winning_step(winner, loser, critical)._replace(sums=sums, cause=cause)


def winning_step(winner: Intent, loser: Intent, critical: bool) -> Step:
    """Make the step in which a winner makes its move, with all that the roll has settled."""
    whom = loser.combatant.id
    tags = {"critical": critical, "feint": "feint" in (winner.option, loser.option)}
    return Step(
        "win",
        winner.combatant.id,
        whom,
        slot=f"{winner.purpose} {list(winner.moves).index(whom)}",
        move=winner.moves[whom],
        option=winner.option,
        item=winner.profile.weapon.id,
        ammunition=winner.ammunition,
        tags=tuple(tag for tag, holds in tags.items() if holds),
    )


def supposed_win(winner: Intent, loser: Intent, critical: bool = False, opening: str = "") -> Win:
    """Make a win with no roll, for the odds and the preview. `opening` is from a fumble."""
    step = winning_step(winner, loser, critical)
    step = step._replace(tags=(*step.tags, opening))
    return Win(step, winner.combatant, winner.profile, loser.combatant, loser.profile)


def profile_for(scene: Scene, step: Step) -> CombatProfile:
    """Give the profile of a step's roller as the phase began, with the weapon that it used."""
    combatant = scene.as_phase_began(step.who)
    melee = not ("shot" in step.slot or "dodge" in step.slot)
    profile = combat_profile(combatant, scene.rules, scene.clock.round, melee)
    used = [item for item in combatant.gear if item.id == step.item and item.row.kind == "weapon"]
    if used and profile.weapon.id != step.item:
        armed = combatant.wielding(used[0]._replace(quantity=None))  # It may have been the last.
        return combat_profile(armed, scene.rules, scene.clock.round, melee)
    return profile


def _win(scene: Scene, step: Step) -> Win:
    foe = scene.as_phase_began(step.whom)
    foe_profile = combat_profile(foe, scene.rules, scene.clock.round, melee=True)
    return Win(step, scene.as_phase_began(step.who), profile_for(scene, step), foe, foe_profile)


def make_move(scene: Scene, step: Step) -> None:
    moves.find(step.move).resolve(scene, _win(scene, step))


def come_to_nothing(scene: Scene, step: Step) -> None:
    """Log a tie, or a win that something stops."""
    event = Event(step.kind, step.who, step.whom, sums=step.sums, tags=step.tags, cause=step.cause)
    scene.tell(event)


def free_hit(scene: Scene, step: Step) -> None:
    win = _win(scene, step)
    blow = moves.plain_blow(win, scene.rules)
    amount, sums = wounds.roll(scene, blow, step.who, step.whom, step.slot, "the free hit")
    moves.strike(scene, win, Event("free hit", step.who, step.whom, sums=sums, amount=amount))


def land_held_blow(scene: Scene, step: Step, wound: Event) -> None:
    moves.land(scene, _win(scene, step), wound)
