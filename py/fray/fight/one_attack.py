"""One attack outside any fight. It is played as the first round of a fight between the two."""

from typing import Any, NamedTuple

from fray import games
from fray.dice.rolls import AppDice
from fray.engine.choices import GUARD, INSTEAD, Choice
from fray.engine.combatant import (
    MAX_NAME,
    ON_THE_GROUND,
    SIDE,
    SIDES,
    Aim,
    AnyCombatant,
    Plan,
    Side,
)
from fray.engine.events import Event
from fray.engine.game import Game
from fray.engine.scene import AnyScene, Scene
from fray.errors import require
from fray.fight import edits, play
from fray.fight.state import Action, Fight, is_id, settled, validate_gear, with_scene

IDS = ("a1", "a2")


class Pair(NamedTuple):
    """An attacker, whose plan holds the action, and a defender. Both are copies.

    `from_party` has the ids of those who were copied from the party.
    """

    game_key: str
    attacker: AnyCombatant
    defender: AnyCombatant
    from_party: tuple[str, ...] = ()

    def validate(self) -> None:
        ids = {one.id for one in self.both}
        require(len(ids) == 2 and all(map(is_id, ids)), "Each of the two needs an id of its own.")
        Fight(self.game_key, self.game.rules, combatants=self.both).validate()

    @property
    def game(self) -> Game:
        return games.game(self.game_key)

    @property
    def both(self) -> tuple[AnyCombatant, AnyCombatant]:
        return self.attacker, self.defender

    @property
    def by_side(self) -> tuple[AnyCombatant, AnyCombatant]:
        """The one on the heroes' side and then the foe, whichever of them attacks."""
        ours, theirs = sorted(
            self.both, key=lambda one: (one.id not in self.from_party, not one.hero, one.id)
        )
        return ours, theirs

    def with_one(self, changed: AnyCombatant) -> "Pair":
        """Replace whichever of the two has this one's id."""
        changed.validate()
        validate_gear(self.game, [changed])
        attacker, defender = (changed if one.id == changed.id else one for one in self.both)
        return self._replace(attacker=attacker, defender=defender)

    def with_new(self, picked: AnyCombatant, from_party: bool) -> "Pair":
        """Put somebody else in the place that has this one's id."""
        others = tuple(who for who in self.from_party if who != picked.id)
        return self.with_one(picked)._replace(from_party=others + (picked.id,) * from_party)

    def swapped(self) -> "Pair":
        return self._replace(attacker=self.defender, defender=self.attacker)


def copy_of(combatant: AnyCombatant, new_id: str, dice: AppDice, game: Game) -> AnyCombatant:
    """Copy a hero or a foe for a pair, without its notes or its place in any fight."""
    copy = game.enter(combatant, dice)._replace(id=new_id, plan=combatant.plan.between_fights())
    return copy._replace(number=0, presence="here", back_rank=False, notes="", player_notes="")


def from_lines(game: Game, lines: str, rules: Any, dice: AppDice) -> Pair:
    readings = zip(game.statblocks().read(lines, rules), IDS, strict=True)
    attacker, defender = (copy_of(r.combatant, one, dice, game) for r, one in readings)
    return Pair(game.key, attacker, defender)


def made_whole(one: AnyCombatant) -> AnyCombatant:
    """Take away wounds, statuses and wear, and give back what was dropped or used for the day."""
    gear = tuple(
        item._replace(wear=0, state="ready" if item.state in ON_THE_GROUND else item.state)
        for item in one.gear
    )
    return one.with_effects(())._replace(health=one.max_health, dead=False, gear=gear, spent=())


def _facing(one: AnyCombatant, foe: AnyCombatant, side: Side) -> AnyCombatant:
    move = one.plan.aims[0].move if one.plan.aims else "attack"
    free = one.ending(lambda effect: effect.applies == SIDE).belonging_to(side)
    here = free._replace(presence="here")
    return here.planning(aims=(Aim(foe.id, move),), action="fight", skips=False)


def _for_the_pair(pair: Pair, rules: Any) -> Any:
    """Adapt the table's own rules to a pair who are both heroes or both foes.

    Two heroes both come under the rules for heroes, and two foes under those for foes. Against
    someone from the party, anyone else is a foe.
    """
    if pair.attacker.hero != pair.defender.hero or len(pair.from_party) == 1:
        return rules
    own = (
        rule._replace(whose=rule.whose._replace(side=""))
        for rule in rules.own_rules
        if rule.whose.side in ("", "heroes" if pair.attacker.hero else "foes")
    )
    return rules._replace(own_rules=tuple(own))


def scene_of(pair: Pair, rules: Any) -> AnyScene:
    """Make the scene in which the round holds nothing but the attack."""
    attacker, defender = pair.both
    defender = defender._replace(plan=defender.plan.between_fights())
    sides = {one.id: side for one, side in zip(pair.by_side, SIDES, strict=True)}
    facing = ((attacker, defender), (defender, attacker))
    both = [_facing(one, foe, sides[one.id]) for one, foe in facing]
    scene: AnyScene = Scene(both, _for_the_pair(pair, rules))
    pair.game.lone_attack(scene, attacker.id, defender.id)
    pair.game.tidy(scene)
    return scene


def why_not(pair: Pair, rules: Any) -> str:
    """Say why the attack cannot be made, or return "" if it can."""
    for one in pair.both:
        if not one.up:
            return f"{one.label} is {pair.game.condition(one, rules)}."
    scene = scene_of(pair, rules)
    attacker = scene[pair.attacker.id]
    if attacker.helpless:
        return f"{attacker.label} cannot act."
    return "" if play.prompt(_fight(pair, scene)).ask else f"{attacker.label} has no attack left."


def choices(pair: Pair, scene: AnyScene) -> list[Choice]:
    """List the attacker's choices that are ways of attacking."""
    found = pair.game.choices(scene, scene[pair.attacker.id], 0)
    return [c for c in found if c.group not in (INSTEAD, GUARD) and c.key != "rise"]


def choosing(pair: Pair, rules: Any, key: str, waive: bool = False) -> Pair:
    scene = scene_of(pair, rules)
    return pair.with_one(edits.chosen(scene, pair.game, scene[pair.attacker.id], key, waive=waive))


def _fight(pair: Pair, scene: AnyScene) -> Fight:
    return with_scene(Fight(pair.game_key, scene.rules, sample=True), scene)


class Attack(NamedTuple):
    """An attack that has begun: the pair as they were, and the fight and its events so far."""

    pair: Pair
    fight: Fight
    events: tuple[Event, ...] = ()

    @property
    def waiting(self) -> play.Prompt | None:
        """What the attack needs next, or None once it is resolved."""
        if self.fight.clock.round > 1 and not self.fight.pending_check:
            return None
        prompt = play.prompt(self.fight)
        return None if prompt.over else prompt

    @property
    def result(self) -> Pair:
        """The pair with the wounds, wear and statuses that they carry into the next round."""

        def now(was: AnyCombatant) -> AnyCombatant:
            one = self.fight.combatant(was.id)
            effects = tuple(e.later(-1) for e in one.effects if not e.ends_by(1))
            plan = Plan(was.plan.aims, option=one.plan.option, habits=was.plan.habits)
            return one._replace(effects=effects, plan=plan._replace(ammunition=was.plan.ammunition))

        attacker, defender = map(now, self.pair.both)
        return self.pair._replace(attacker=attacker, defender=defender)


def begin(pair: Pair, rules: Any, dice: AppDice, real_dice: bool) -> Attack:
    """Resolve the attack, as far as the first roll of real dice or the first reaction."""
    reason = why_not(pair, rules)
    require(not reason, reason)
    scene = scene_of(pair, rules)
    for one in scene.combatants.values():
        scene.put(one._replace(real_dice=real_dice))
    return _carried_on(Attack(pair, _fight(pair, scene)), dice)


def answer(attack: Attack, action: Action, dice: AppDice) -> Attack:
    """Enter a roll or take a reaction, and go on to the next that is needed."""
    return _carried_on(_after(attack, action, dice), dice)


def _after(attack: Attack, action: Action, dice: AppDice) -> Attack:
    outcome = action(attack.fight, dice)
    kept = attack.events[: len(attack.events) - outcome.retracted]
    return attack._replace(fight=outcome.fight, events=kept + outcome.events)


def _carried_on(attack: Attack, dice: AppDice) -> Attack:
    while (waiting := attack.waiting) and not waiting.real:
        attack = _after(attack, play.play(), dice)
    return attack


def as_fight(pair: Pair, rules: Any) -> Fight:
    """Make a fight between the two as they stand. Like a sample, it changes no hero."""
    ours, theirs = pair.by_side
    both = _facing(ours, theirs, "heroes"), _facing(theirs._replace(hero=False), ours, "foes")
    both_with_dice = tuple(one._replace(real_dice=one.hero) for one in both)
    name = f"{ours.label} against {theirs.label}"[:MAX_NAME]
    fight = Fight(pair.game_key, rules, name, both_with_dice, sample=True)
    return settled(fight, fight.scene())[0]
