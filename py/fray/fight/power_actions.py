"""Actions with powers: declaring one, using one by hand, and taking up an offer."""

from collections.abc import Callable, Sequence

from fray.dice.rolls import AppDice
from fray.engine import blows, goods
from fray.engine.combatant import IDLE
from fray.engine.game import Game
from fray.engine.powers import available, targeting, triggers, using
from fray.engine.powers.model import Kind, Potion, Power, Spell
from fray.engine.scene import AnyScene
from fray.engine.steps import Step
from fray.errors import FrayError, require
from fray.fight import edits, play, secrets
from fray.fight.corrections import fix
from fray.fight.edits import edit
from fray.fight.state import Action, Fight, Outcome

MOST_WAITED = 100


def _usable(scene: AnyScene, game: Game, who: str, name: str, on: str, stack: int) -> Power:
    """Find a combatant's power by name, or raise FrayError with why it cannot be used now."""
    user = scene[who]
    found = available.find(game.powers, user, name, scene.rules, stack)
    if found is None:
        raise FrayError(f"{user.label} does not have {name}.")
    reason = available.why_not(game.powers, scene, user, found)
    require(not reason, reason)
    if found.power.targets == Kind():
        kinds = targeting.kinds(game.powers, scene, user, found.power)
        require(on in kinds, f"{user.label} cannot try {name} on {on or 'nobody'} now.")
    return found.power


@edit
def declare(scene: AnyScene, game: Game, who: str, name: str, on: str = "", stack: int = 0) -> None:
    """Have a combatant cast or use a power when its turn comes. `on` is a kind of foe."""
    power = _usable(scene, game, who, name, on, stack)
    action = "cast" if isinstance(power.trigger, Spell) else "use"
    scene.put(scene[who].planning(action=action, power=name, power_on=on, stack=stack))


@edit
def withdraw(scene: AnyScene, _: Game, who: str) -> None:
    scene.put(scene[who].planning(action="fight", power="", power_on=""))


@edit
def boost(scene: AnyScene, _: Game, who: str, by: int) -> None:
    scene.put(scene[who].planning(boost=by))


@edits.action
def use_now(
    fight: Fight, dice: AppDice, who: str, name: str, on: str = "", stack: int = 0
) -> Outcome:
    """Use a power outside the round's order, as between fights.

    The helpless can only be given a potion.
    """
    power = _usable(fight.scene(), fight.game, who, name, on, stack)
    user = fight.combatant(who)
    for effect in () if power.trigger == Potion() else user.effects:
        require(effect.name not in IDLE, f"{user.label} is {effect.name}, and cannot act.")
    step = using.start(who, power, "")._replace(option=on, stack=stack)
    return play.call_step(fight, step, dice)


@edits.action
def with_potion_of(
    fight: Fight, dice: AppDice, owner: str, item_id: int, who: str, use: Callable[[int], Action]
) -> Outcome:
    """Take one dose from a friend who cannot drink it unaided, and `use` the stack it joins."""
    holder = fight.combatant(owner)
    dose = goods.part(holder, goods.stack_in(holder, item_id), 1)
    taken = edits.move(goods.Move(owner, who, item=dose))(fight, dice)
    had = fight.combatant(who).gear
    stack = next((i.id for i in taken.fight.combatant(who).gear if i not in had), 0)
    used = use(stack)(taken.fight, dice)
    return used._replace(events=taken.events + used.events)


@edits.action
def apply_to(
    fight: Fight, dice: AppDice, power: Power, targets: Sequence[str], is_trap: bool = False
) -> Outcome:
    """Land a power with no user on some combatants. A trap's name is kept from the players."""
    require(targets, "Pick who it is on.")
    power.validate()
    too_soon = available.out_of_its_round(fight.scene(), power)
    require(not too_soon, too_soon)
    step = using.start("", power, "", tuple(targets))
    if is_trap:
        step = step._replace(option=secrets.TRAP)
        names = secrets.with_traps(fight.secret_names, [power.name])
        fight = fight._replace(secret_names=names)
    return play.call_step(fight, step, dice)


@edits.action
def go_on_for(fight: Fight, dice: AppDice, rounds: int) -> Outcome:
    """Land the damage and healing that go on over so many rounds, as they pass between fights."""
    now = fight.clock.round
    ends = (e.until for one in fight.combatants for e in one.effects if e.each_round)
    last = max(ends, default=0)
    steps = [
        step
        for number in range(now, min(now + min(rounds, MOST_WAITED), last + 1))
        for one in fight.combatants
        for step in triggers.ongoing(one, number)
    ]
    return play.call_step(fight, steps[0], dice, *steps[1:]) if steps else Outcome(fight)


def on_offer(fight: Fight) -> list[Step]:
    """List the offers. A late reaction is one only while its blow can still be played again."""
    done = fight.round_record.done if fight.round_record else ()
    return [
        offer
        for offer in fight.agenda.offers
        if offer.kind != blows.REACT or any(key in done for key in offer.tags[:1])
    ]


@edits.action
def take_offer(fight: Fight, dice: AppDice, key: str) -> Outcome:
    offered = [step for step in on_offer(fight) if step.key == key]
    require(offered, "That is no longer on offer.")
    if offered[0].kind == blows.REACT:
        return fix.react_late(offered[0])(fight, dice)
    return play.call_step(fight, offered[0], dice)
