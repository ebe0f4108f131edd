"""Actions by the referee's own hand: wounds, statuses, targets, choices and gear."""

from collections.abc import Callable, Collection, Iterable
from functools import wraps
from itertools import count
from typing import Concatenate, ParamSpec

from fray.dice.rolls import AppDice
from fray.engine import goods, targets, upkeep, words
from fray.engine.choices import WEAPON
from fray.engine.combatant import (
    MAX_HEALTH,
    SIDE,
    AnyCombatant,
    Effect,
    ItemState,
    Presence,
    lasting,
    other,
)
from fray.engine.effects.heal import OLD_WOUNDS
from fray.engine.events import Event
from fray.engine.game import Game
from fray.engine.goods import Move
from fray.engine.powers import statuses
from fray.engine.scene import AnyScene
from fray.errors import FrayError, require
from fray.fight import loot
from fray.fight.corrections import changes, recording
from fray.fight.state import Action, Fight, Outcome, validate_gear

P = ParamSpec("P")

MOST_EFFECTS_BY_HAND = 40


def action(act: Callable[Concatenate[Fight, AppDice, P], Outcome]) -> Callable[P, Action]:
    """Make a function of a fight, its dice and more into one that takes the more, for an action."""

    @wraps(act)
    def prepare(*args: P.args, **kwargs: P.kwargs) -> Action:
        return lambda fight, dice: act(fight, dice, *args, **kwargs)

    return prepare


def edit(change: Callable[Concatenate[AnyScene, Game, P], None]) -> Callable[P, Action]:
    """Make a function that changes a scene into one that returns an `Action`."""

    def act(fight: Fight, _: AppDice, /, *args: P.args, **kwargs: P.kwargs) -> Outcome:
        scene = fight.scene()
        change(scene, fight.game, *args, **kwargs)
        for combatant in scene.combatants.values():
            combatant.validate()
        _tell_of_late_arms(fight, scene)
        number_hidden_last(fight, scene)
        return Outcome(*recording.by_hand(fight, scene))

    return action(wraps(change)(act))


def _tell_of_late_arms(fight: Fight, scene: AnyScene) -> None:
    """Say so if an edit has rearmed someone whose blows have begun, and so go on as they began."""
    under_way = {step.who: step.arms for step in scene.steps if step.arms}
    for who, arms in under_way.items():
        was, now = fight.combatant(who), scene.combatants.get(who)
        if now and fight.game.arms(now) not in (arms, fight.game.arms(was)):
            scene.tell(Event("next round", who))


def number_hidden_last(fight: Fight, scene: AnyScene) -> None:
    """Give the hidden the last numbers of their kind, so that the players see no gap.

    Once dice have been rolled the table knows the numbers, and they stay as they are. So does the
    number of one who has been wounded in play, which the log has given.
    """
    were = {one.id: one.presence for one in fight.combatants}
    now = () if fight.begun else [one for one in scene.combatants.values() if not one.hero]
    for name in {one.name for one in now if one.presence != were.get(one.id)}:
        kind = [one for one in now if one.name == name]
        kind = [one for one in kind if one.health + one.tally(OLD_WOUNDS) >= one.max_health]
        kind.sort(key=lambda one: (one.presence == "hidden", one.number))
        for one, number in zip(kind, sorted(one.number for one in kind), strict=True):
            if one.number != number:
                scene.put(one._replace(number=number))


@action
def harm(fight: Fight, _: AppDice, who: Collection[str], amount: int) -> Outcome:
    """Deal damage or, with a negative amount, heal up to full health."""
    require(abs(amount) <= MAX_HEALTH, f"Damage and healing are at most {MAX_HEALTH}.")
    scene = fight.scene()
    wounds = [(scene[one].id, amount) for one in who]
    return Outcome(*recording.by_hand(fight, scene, harm=wounds))


@edit
def raise_dead(scene: AnyScene, game: Game, who: Iterable[str], health: int = 1) -> None:
    """Bring the dead back to life, with so much health or their full health if that is less."""
    require(health >= 1, "The raised have at least 1 health.")
    for combatant in map(scene.__getitem__, who):
        require(combatant.dead, f"{combatant.label} is not dead.")
        now = min(health, combatant.max_health)
        scene.put(combatant._replace(dead=False, health=now))
        scene.tell(Event("raised", combatant.id, left=now))


@edit
def afflict(
    scene: AnyScene,
    game: Game,
    who: Iterable[str],
    name: str,
    rounds: int = 0,
    applies: str = "",
    value: int = 0,
) -> None:
    """Give a status or, with `applies` and `value`, a modifier. Modifiers add up."""
    effect = lasting(name, rounds, scene.clock.round, applies, value)
    combatants = [scene[combatant_id] for combatant_id in who]
    if applies:
        taken = {old.source for combatant in combatants for old in combatant.effects}
        source = next(f"own {n}" for n in count() if f"own {n}" not in taken)
        effect = effect._replace(source=source)
    if not applies and name in game.powers.statuses:
        for combatant in combatants:
            statuses.give(game.powers, scene, combatant.id, statuses.Given(name, rounds=rounds))
    else:
        _give(scene, game, combatants, [effect], rounds)


@edit
def preset(scene: AnyScene, game: Game, who: Iterable[str], name: str, rounds: int = 0) -> None:
    """Give one of the game's situations, for its usual time unless `rounds` are given."""
    require(name in game.presets, f"{game.short} has no such situation.")
    rounds, now = rounds or game.presets[name].rounds, scene.clock.round
    effects = [lasting(name, rounds, now, e.applies, e.value) for e in game.presets[name].effects]
    _give(scene, game, [scene[combatant_id] for combatant_id in who], effects, rounds)


def _give(
    scene: AnyScene, game: Game, to: list[AnyCombatant], effects: list[Effect], rounds: int
) -> None:
    name, applies, value, *_ = effects[0]
    for combatant in to:
        room = combatant.has(name) or len(combatant.effects) + len(effects) <= MOST_EFFECTS_BY_HAND
        require(room, f"{combatant.label} has {MOST_EFFECTS_BY_HAND} effects. End one first.")
    for effect in effects:
        game.afflict(scene, [scene[combatant.id] for combatant in to], effect)
    for combatant in to:
        told = Event("effect", combatant.id, thing=name, applies=applies, value=value)
        scene.tell(told._replace(rounds=rounds))


@edit
def relieve(
    scene: AnyScene, _: Game, who: Iterable[str], name: str, source: str | None = None
) -> None:
    """End every effect of this name or, given its `source`, only that one."""
    for combatant in map(scene.__getitem__, who):
        relieved = combatant.ending(lambda e: e.name == name and source in (None, e.source))
        if relieved != combatant:
            scene.put(relieved)
            scene.tell(Event("effect ended", combatant.id, thing=name))


@edit
def adjust_effect(scene: AnyScene, _: Game, who: str, place: int, by: int) -> None:
    """Change the amount of the modifier in this place of a combatant's effects."""
    effects = list(scene[who].effects)
    require(0 <= place < len(effects), "That effect has ended.")
    effects[place] = effects[place]._replace(value=effects[place].value + by)
    scene.put(scene[who]._replace(effects=tuple(effects)))


@edit
def set_duration(
    scene: AnyScene, _: Game, who: Iterable[str], name: str, source: str, rounds: int
) -> None:
    """Have an effect last so many rounds from now, this one included, or until removed for 0."""
    until = lasting(name, rounds, scene.clock.round).until
    for combatant in map(scene.__getitem__, who):
        effects = (
            each._replace(until=until) if (each.name, each.source) == (name, source) else each
            for each in combatant.effects
        )
        scene.put(combatant._replace(effects=tuple(effects)))


@action
def target(fight: Fight, _: AppDice, who: str, whom: str, slot: int | None = None) -> Outcome:
    """Turn on a foe: with every attack that can go there, or with the one in `slot`.

    Either of the two who was hidden is revealed.
    """
    scene, game = fight.scene(), fight.game
    combatant = scene[who]
    in_reach = not whom or scene.foe(combatant, whom)
    require(in_reach, f"{combatant.label} can only attack a foe who is up.")
    has_slot = 0 <= (slot or 0) < len(game.aims(scene, combatant))
    require(has_slot, f"{combatant.label} has no such attack.")
    scene.put(game.aim(scene, combatant, whom, slot))
    for one in (who, whom) if whom else ():
        if scene[one].presence == "hidden":
            scene.put(scene[one]._replace(presence="here"))
            scene.tell(Event("presence", one, result="here"))
    number_hidden_last(fight, scene)
    if not fight.begun and who not in fight.picked:
        fight = fight._replace(picked=(*fight.picked, who))
    return Outcome(*recording.by_hand(fight, scene, aimed=who))


@edit
def choose(
    scene: AnyScene, game: Game, who: str, key: str, slot: int = 0, waive: bool = False
) -> None:
    """Declare one of `Game.choices`. With `waive`, the referee allows a forbidden one."""
    scene.put(chosen(scene, game, scene[who], key, slot, waive))


def chosen(
    scene: AnyScene, game: Game, one: AnyCombatant, key: str, slot: int = 0, waive: bool = False
) -> AnyCombatant:
    require(0 <= slot < len(game.aims(scene, one)), f"{one.label} has no such attack.")
    for choice in game.choices(scene, one, slot):
        if choice.key == key:
            if choice.refusal and not (waive and choice.refusal.waivable):
                raise FrayError(choice.refusal.reason)
            return choice.combatant
    raise FrayError(f"{one.label} cannot do that now.")


@edit
def act_next(scene: AnyScene, _: Game, who: str) -> None:
    """Go ahead of the rest of one's side."""
    first = max((f.plan.priority for f in scene.combatants.values()), default=0) + 1
    scene.put(scene[who].planning(priority=first))


@edit
def use_dice(scene: AnyScene, _: Game, who: Iterable[str], real: bool) -> None:
    for combatant_id in who:
        scene.put(scene[combatant_id]._replace(real_dice=real))


@edit
def set_presence(scene: AnyScene, _: Game, who: Iterable[str], presence: Presence) -> None:
    """Flee, hide or come back. The hidden neither attack nor are attacked."""
    for combatant_id in who:
        scene.put(scene[combatant_id]._replace(presence=presence).planning(aims=()))
        scene.tell(Event("presence", combatant_id, result=presence))
        if presence == "hidden":
            targets.break_off(scene, combatant_id)


@edit
def change_sides(scene: AnyScene, _: Game, who: Iterable[str]) -> None:
    """Make each a member of the side that it is not fighting for. That ends any charm on it."""
    for combatant in map(scene.__getitem__, who):
        side = other(combatant.side)
        freed = combatant.ending(lambda effect: effect.applies == SIDE)
        scene.put(freed.belonging_to(side).aiming(()))
        scene.tell(Event("side", combatant.id, result=side))


@edit
def skip(scene: AnyScene, _: Game, who: str) -> None:
    """Have a combatant do nothing more in this round."""
    scene.put(scene[who].planning(skips=True))
    scene.tell(Event("skip", who))


@edit
def remove(scene: AnyScene, _: Game, who: Collection[str]) -> None:
    """Take combatants off the board. That is refused if it would lose a blow that has hit."""
    for step in scene.steps:
        hit = step.blow and step.blow.wound and scene.still_has(step.whom)
        if hit and step.who in who and step.whom not in who:
            striker = scene[step.who].label
            raise FrayError(f"{striker}'s blow is waiting on the pad. Settle it first.")
    for combatant_id in who:
        del scene.combatants[scene[combatant_id].id]
        scene.tell(Event("presence", combatant_id, result="removed"))


@action
def overrule(fight: Fight, _: AppDice, combatant: AnyCombatant, logged: bool = True) -> Outcome:
    """Replace a combatant with an edited copy of it. A change of health is logged as such."""
    scene = fight.scene()
    was = scene[combatant.id]
    require(combatant.hero == was.hero, "A combatant cannot become a hero, or stop being one.")
    require(combatant.dead == was.dead, f"{was.label} has died or been raised since.")
    healed = was.dead and combatant.health > was.health
    require(not healed, f"{was.label} is dead, and has to be raised first.")
    combatant.validate()
    validate_gear(fight.game, [combatant])
    for event in changes.edited(was, combatant, fight.game) if logged else ():
        scene.tell(event)
    if logged and (lost := was.health - combatant.health):
        scene.tell(Event("damage" if lost > 0 else "heal", was.id, amount=abs(lost)))
    targets.put_in_its_rank(scene, combatant)
    return Outcome(*recording.by_hand(fight, scene))


@edit
def move_item(scene: AnyScene, game: Game, who: str, item_id: int, state: ItemState) -> None:
    """Drop, stow or pick up an item."""
    item = scene[who].item(item_id)._replace(state=state)
    scene.put(scene[who].with_item(item))
    scene.tell(Event("item", who, result=state, thing=game.item_name(item)))


@edit
def wield(scene: AnyScene, game: Game, who: str, item_id: int) -> None:
    """Put an item first, as the weapon in hand or the armour worn."""
    combatant = scene[who]
    item = combatant.item(item_id)
    scene.put(combatant.wielding(item))
    for choice in game.choices(scene, scene[who], 0):  # A monster wields by its attack routines.
        if choice.group == WEAPON and choice.label == game.item_name(item) and not choice.refusal:
            scene.put(choice.combatant)
    scene.tell(Event("item", who, result="ready", thing=game.item_name(item)))


@action
def move(fight: Fight, dice: AppDice, *moves: Move) -> Outcome:
    """Move goods or coins to or from those in the fight."""
    made, trial = loot.identified(moves, dice), fight.scene()
    for each in made:
        there = all(trial.still_has(end) for end in each[:2] if goods.is_combatant(end))
        require(there, "That combatant is no longer in the fight.")
        goods.carry_out(trial.combatants, each)
    return Outcome(*recording.by_hand(fight, fight.scene(), moves=made))


@edit
def repair(
    scene: AnyScene, game: Game, who: str, item_id: int, points: int, repairer: str = ""
) -> None:
    mender = scene[repairer] if repairer else None
    mended, quote = upkeep.repaired(game, scene[who], item_id, points, mender, scene.rules)
    scene.put(mended)
    name = game.item_name(mended.item(item_id))
    time = words.count(quote.periods, quote.period) if quote.periods else ""
    scene.tell(Event("repair", who, repairer, thing=name, wear=points, cost=quote.cost, time=time))
