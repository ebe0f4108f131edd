"""Play a fight out many times with the real rules, and count what happens."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt
from random import Random
from typing import NamedTuple

from fray.dice.rolls import AppDice
from fray.engine import goods, upkeep
from fray.engine.combatant import FLEEING, SIDES, AnyCombatant, AnyItem, Side
from fray.engine.effects import Remind
from fray.engine.own_rules import applying
from fray.engine.own_rules.model import OwnRule
from fray.engine.powers import available, rising
from fray.engine.powers.model import Reaction, Reminder
from fray.engine.scene import AnyScene
from fray.fight import orders, tactics
from fray.fight.state import Fight

_IN_THE_PLURAL = {"spell": "spells", "potion": "potions"}

MAX_ROUNDS = 60
CLOSE_ENOUGH = 0.03
"""The margin at which a forecast has played enough fights."""

MEASURES = ("rounds", "health lost", "deaths", "items destroyed")
_Z = 1.96


def with_house_rules(fight: Fight, on: bool) -> Fight:
    """Switch all of Fray's house rules. The table's own go off with them, but stay as they are."""
    rules = fight.game.house_rules.all_switched(fight.rules, on)
    return fight._replace(rules=rules if on else rules._replace(own_rules=()))


def with_own_rule(fight: Fight, rule: OwnRule, on: bool) -> Fight:
    """Switch one of the table's own rules. If it is an action, all who can declare it."""
    others = (own for own in fight.rules.own_rules if own.name.lower() != rule.name.lower())
    own_rules = (*others, rule._replace(on=True)) if on else tuple(others)
    fight = fight._replace(rules=fight.rules._replace(own_rules=own_rules))
    scene = fight.scene()
    trying = (tactics.trying(fight.game, scene, one, rule) for one in fight.combatants)
    return fight._replace(combatants=tuple(trying))


class Estimate(NamedTuple):
    """A figure from many fights, and how far off it may be at 95% confidence."""

    value: float
    margin: float


def share(times: int, fights: int) -> Estimate:
    """Estimate a chance. The margin reaches the far end of Wilson's interval."""
    n, z = max(1, fights), _Z
    p = times / n
    centre = (p + z * z / (2 * n)) / (1 + z * z / n)
    spread = z * sqrt(p * (1 - p) / n + z * z / (4 * n * n)) / (1 + z * z / n)
    return Estimate(p, abs(centre - p) + spread)


def _committed(combatant: AnyCombatant, spells: bool) -> AnyCombatant:
    """Make a combatant join in: nobody waits or hides, and casting stands only with `spells`."""
    combatant = combatant.aiming(tuple(aim for aim in combatant.plan.aims if aim.target))
    declared = combatant.plan.declared_power
    if not spells if declared else combatant.plan.action in {"cast", "wait"}:
        combatant = combatant.planning(action="fight", power="")
    return combatant._replace(presence="here") if combatant.presence == "hidden" else combatant


def casters(fight: Fight) -> list[str]:
    """Give the ids of those with a spell, potion or other power to play against these foes."""
    game = fight.game
    scene = fight.scene().supposing(*(_committed(one, spells=True) for one in fight.combatants))
    return [one.id for one in fight.combatants if tactics.options(game, scene, one)]


def left_out(fight: Fight, spells: bool = False) -> list[str]:
    """List what could change this fight, but is for the players or the referee to decide."""
    found, scene = [], fight.scene()
    for one in fight.combatants:
        chosen = tactics.by_choice(fight.game, scene, one)
        names = [
            power.name if spells else _IN_THE_PLURAL.get(power.trigger.tag, power.name)
            for power in chosen
            if not (spells and tactics.is_played(fight.game, power))
            if not (spells and one.plan.power == power.name)
        ]
        by_rule = applying.granted(fight.game.powers, one, fight.rules)
        names += [f"{power.name} in part" for power in by_rule if power.does(Remind)]
        specials = available.specials(fight.game.powers, one, fight.rules)
        names += [(p.note or p.name).rstrip(".") for p in specials if p.trigger == Reminder()]
        names += [p.name for p in specials if p.trigger == Reaction()]
        noted = (p for p in one.powers if p.note and p.has_effect and p not in chosen)
        names += [f"{power.name} in part" for power in noted]
        names += [f"{question.name}, undecided" for question in one.questions]
        if rising.rises_again(one._replace(health=0)):
            names.append("rising again after the last foe falls")
        if names and one.up:
            found.append(f"{one.name}: {', '.join(dict.fromkeys(names))}")
    return list(dict.fromkeys(found))


def _under_way(scene: AnyScene) -> bool:
    return bool(scene.clock.phase or scene.steps)


def _runs_out(item: AnyItem) -> bool:
    counted = item.quantity is not None and item.row.kind == "weapon"
    return counted or bool(goods.ammunition_kind(item))


def _sides_left(scene: AnyScene) -> set[Side]:
    """Give the sides that are still up. Neither the fleeing nor a charmed hero keeps one going."""
    fighting = (c for c in scene.active() if not (c.effects and c.has(FLEEING)))
    return {c.side for c in fighting if (c.side, c.belongs_to) != ("foes", "heroes")}


class Forecast:
    """Running totals over the fights played so far. The fight itself is never touched.

    With `spells`, both sides cast, turn undead and drink potions, as `tactics` has them do.
    """

    def __init__(self, fight: Fight, seed: int = 1, spells: bool = False) -> None:
        self.fight = fight
        self.played = 0
        self.results: Counter[str] = Counter()
        """By "won", "lost" and "cut off"."""
        self.rounds: Counter[int] = Counter()
        self.falls: Counter[str] = Counter()
        self.health_lost = self.deaths = self.powers_used = self.potions_drunk = 0
        self.wear = self.destroyed = 0
        self.bill = 0.0
        self._measured = {name: Counter[int]() for name in MEASURES}
        scene = fight.scene().supposing(*(_committed(one, spells) for one in fight.combatants))
        scene.dice = AppDice(Random(seed))
        fight.game.tidy(scene)
        self._start = scene
        present = (one for one in scene.combatants.values() if one.presence != "fled")
        self.heroes = [one for one in present if one.belongs_to == "heroes"]
        self._may_run_out = [one.id for one in fight.combatants if any(map(_runs_out, one.gear))]
        self._casters = casters(fight) if spells else []
        self._steps = self._play()

    def step(self) -> None:
        """Do one small piece of work, so that a caller can stay responsive at any size of fight."""
        next(self._steps)

    def run(self, fights: int) -> "Forecast":
        goal = self.played + fights
        while self.played < goal:
            self.step()
        return self

    @property
    def victory(self) -> float:
        return self.results["won"] / max(1, self.played)

    @property
    def margin(self) -> float:
        """How far off `victory` may be, at 95% confidence."""
        return share(self.results["won"], self.played).margin

    def mean(self, measure: str) -> Estimate:
        """Estimate the mean for a fight of one of the `MEASURES`."""
        counts, n = self._measured[measure], max(2, self.played)
        mean = sum(value * times for value, times in counts.items()) / max(1, self.played)
        variance = sum((value - mean) ** 2 * times for value, times in counts.items()) / (n - 1)
        return Estimate(mean, _Z * sqrt(variance / n))

    @property
    def settled(self) -> bool:
        return self.margin <= CLOSE_ENOUGH

    def _play(self) -> Iterator[None]:
        fight, game = self.fight, self.fight.game
        while True:
            scene = self._start.copy()
            last_round = fight.clock.round + MAX_ROUNDS
            while _under_way(scene) or (
                scene.clock.round < last_round and len(_sides_left(scene)) == len(SIDES)
            ):
                for who in () if _under_way(scene) else self._casters:
                    tactics.declare(game, scene, who, scene.clock.round == fight.clock.round)
                for who in self._may_run_out:  # They take what the referee would be offered.
                    if choice := orders.better_weapon(scene, game, scene[who]):
                        scene.put(choice.combatant)
                tactics.take_turn(game, scene)
                scene.events.clear()
                scene.aimed.clear()
                scene.decisions = {}
                yield
            self._count(scene)
            yield

    def _count(self, scene: AnyScene) -> None:
        game, rules = self.fight.game, self.fight.rules
        heroes_up, foes_up = (side in _sides_left(scene) for side in SIDES)
        self.results["lost" if not heroes_up else "cut off" if foes_up else "won"] += 1
        length = scene.clock.round - self.fight.clock.round
        self.rounds[length] += 1
        for hero in self.heroes:
            self.falls[hero.id] += not scene[hero.id].up
        tactics.finish(game, scene)
        so_far = 0, self.health_lost, self.deaths, self.destroyed
        for before in self.heroes:
            after = scene[before.id]
            self.deaths += after.dead and not before.dead
            self.health_lost += max(0, before.health - max(0, after.health))
            self.powers_used += len(after.spent) - len(before.spent)
            left = {item.id: item for item in after.gear}
            for was in before.gear:
                item = left.get(was.id) or was._replace(quantity=0)
                if was != item and available.potion_in(game.powers, was, rules):
                    self.potions_drunk += goods.how_many(was) - goods.how_many(item)
                if lost := item.wear - was.wear:
                    self.wear += lost
                    if upkeep.destroyed(game, item):
                        self.destroyed += 1
                    else:
                        self.bill += game.quote(item, lost, None, rules).cost
        now = length, self.health_lost, self.deaths, self.destroyed
        for name, total, earlier in zip(MEASURES, now, so_far, strict=True):
            self._measured[name][total - earlier] += 1
        self.played += 1
