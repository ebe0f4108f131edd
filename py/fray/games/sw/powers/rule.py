"""Powers plug into S&W through the same hooks as a house rule, but are always on."""

from collections.abc import Mapping
from math import prod

from fray.dice.exact import Ways, add
from fray.dice.expression import MAX_DICE
from fray.dice.modifiers import Mod, some, total
from fray.dice.rolls import Ask
from fray.engine import profiles
from fray.engine.blows import Reaction
from fray.engine.choices import Amendment
from fray.engine.effects import Maximum, Twice
from fray.engine.effects.damage import LATCHED
from fray.engine.effects.heal import DEAD_OF_POISON, FOR_GOOD
from fray.engine.effects.status import ATTACKED
from fray.engine.events import Brief, Event, Wording, blow
from fray.engine.house_rules import Resolver
from fray.engine.own_rules import firing
from fray.engine.own_rules.applying import under_the_rules
from fray.engine.powers import (
    available,
    landing,
    odds,
    resisting,
    rising,
    statuses,
    targeting,
    triggers,
    using,
)
from fray.engine.powers.log import WORDINGS
from fray.engine.powers.model import Besides, OnHit, Power, Resistance
from fray.engine.powers.rising import FINISH_OFF
from fray.engine.steps import Step
from fray.engine.words import number
from fray.games.sw import wording
from fray.games.sw.model import Combatant, Scene
from fray.games.sw.powers import features, morale, rulebook, turning
from fray.games.sw.powers.power_rules import POWERS
from fray.games.sw.powers.statuses import AC_AGAINST_MISSILES, AC_IN_MELEE, IMAGES, STATUSES
from fray.games.sw.rules import gear
from fray.games.sw.rules.attacks import action
from fray.games.sw.rules.attacks.backstab import BACKSTAB
from fray.games.sw.rules.attacks.roll import deadly_strike, hits
from fray.games.sw.rules.hooks import AttackRoll, Hit, HouseRule, PlannedAttack, Rider

TURN = "monster's turn"
_MOST_HIT_DICE_FOOLED_BY_INVISIBILITY = 11
_OFFERED = (
    *("fleeing", "charmed", "petrified", "invisible", "eyes averted"),
    *("hasted", "slowed", "silenced"),
)
"""The statuses that the referee can give in one tap."""


class Powers(HouseRule):
    switch = ""
    text = rulebook.TEXT
    settings = rulebook.SETTINGS

    def opens_turn(self, scene: Scene, combatant: Combatant) -> Step | None:
        now = scene.clock.round
        own = combatant.powers and (
            triggers.ready(combatant, Besides, now) or triggers.own_actions(combatant, now)
        )
        return Step(TURN, combatant.id) if own or combatant.has(LATCHED) else None

    def repeats(self, combatant: Combatant, now: int) -> int:
        """Count how many times a combatant makes its attacks this round, if hasted or slowed.

        The slowed miss the round after the spell first, and then every second one.
        """
        if not combatant.effects:
            return 1
        rate = prod(status.attacks for status in POWERS.statuses_of(combatant).values())
        since = min((e.start for e in combatant.effects if e.name == "slowed"), default=0)
        return int(rate) if rate >= 1 else int((now - since) % 2 == 0)

    def against(
        self,
        scene: Scene,
        attacker: Combatant,
        attack: PlannedAttack,
        foe: Combatant,
        roll: AttackRoll,
    ) -> AttackRoll:
        if foe.effects or foe.powers:
            roll = _warded(roll, attacker, foe, attack.missile, scene.clock.round)
        if attack.missile and attacker.stats.race == "halfling":
            roll = roll._replace(to_hit=(*roll.to_hit, Mod("halfling", 1, "powers")))
        if resistances := _resistances(foe):
            tags = gear.tags(roll.weapon, attack.ammunition, attack.missile)
            roll = roll._replace(resistances=resisting.against_a_blow(resistances, tags))
        if roll.move is BACKSTAB and scene.rules.assassins_add_level:
            level = Mod("assassin", attacker.stats.level_in("assassin"), "classes")
            roll = roll._replace(after_move=roll.after_move + some(level))
        return roll

    def after_roll(self, scene: Scene, step: Step, attack: AttackRoll, d20: int) -> None:
        statuses.end_on(POWERS, scene, step.who, "attacking")
        if scene.rules.own_rules:
            tags = gear.tags(attack.weapon, attack.ammunition, attack.missile)
            rolled = step._replace(item=attack.weapon.id, weapon_tags=tags)
            # Fire on a troll waits for the blow, so that it burns one that the blow fells.
            foe, hit = scene[step.whom], hits(attack, d20, scene.rules)
            firing.after_roll(
                POWERS, scene, rolled, d20, lambda p: not (hit and rising.burns(p, foe))
            )

    def damage_dice(
        self, scene: Scene, attacker: Combatant, attack: AttackRoll, d20: int
    ) -> AttackRoll:
        if not (scene.rules.own_rules and attack.dice.sides):
            return attack
        own, weapon = attack.dice.sides, attack.weapon.row.name
        for name, effect in firing.on_the_dice(POWERS, scene, attacker, weapon, d20):
            sides = (attack.dice.sides + own * (effect == Twice()))[:MAX_DICE]
            attack = attack._replace(
                dice=attack.dice._replace(sides=sides),
                at_most=attack.at_most or effect == Maximum(),
                changed_by=(*attack.changed_by, (name, effect.words(POWERS.vocabulary))),
            )
        return attack

    def deflects(self, scene: Scene, step: Step) -> bool:
        """Roll whether a hit bursts one of the foe's mirror images instead, and say if it did."""
        foe = scene[step.whom]
        for effect in foe.effects:
            if effect.applies == IMAGES and 0 < effect.value < 100:
                die, slot, detail = f"1d{effect.value + 1}", str(step.number), f"1 is {foe.label}"
                ask = Ask(step.who, "roll among the images", die, slot, foe.id, detail)
                rolled = scene.roll(ask)
                if rolled.roll > 1:
                    fewer = foe.with_effect(effect._replace(value=effect.value - 1))
                    scene.put(fewer if effect.value > 1 else foe.without(effect.name))
                    sums = (*step.sums, rolled)
                    scene.tell(Event("image", step.who, foe.id, sums=sums, left=effect.value - 1))
                    return True
        return False

    def reactions(self, scene: Scene, blow: Step, wound: Event) -> list[Reaction]:
        if not (scene.rules.own_rules or scene[blow.whom].powers):
            return []
        return [
            *triggers.reactions(POWERS, scene, blow, wound),
            *firing.before_death(POWERS, scene, blow, wound),
        ]

    def after_hit(self, scene: Scene, hit: Hit) -> None:
        step, weapon = hit.step, hit.attack.weapon
        missile = action.MISSILE in step.tags
        tags = gear.tags(weapon, step.ammunition, missile)
        if scene[step.whom].powers:
            landing.note_damage(POWERS, scene, step.whom, hit.amount, set(tags))
        natural = sum(d20.roll for d20 in step.sums[:1])
        if natural and scene.rules.own_rules:
            foe, rolled = scene[step.whom], step._replace(weapon_tags=tags)
            firing.after_roll(POWERS, scene, rolled, natural, lambda p: rising.burns(p, foe))
        triggers.after_hit(POWERS, scene, step, weapon.row.name, tags, natural)
        statuses.end_on(POWERS, scene, step.who, "attacking")
        if action.DEADLY in step.tags:
            for power in _deadly_strike(scene[step.who], scene[step.whom]):
                slot = f"{power.name} {step.number}"
                rider = using.start(step.who, power, slot, (step.whom,))
                scene.follow_with(rider._replace(blow=step.blow, weapon_tags=tags))
        if hit.felled:
            firing.after_felling(POWERS, scene, step, not missile)

    def after_burning(self, scene: Scene, who: str, amount: int) -> None:
        landing.note_damage(POWERS, scene, who, amount, {"fire", "normal fire"})
        firing.after_death(POWERS, scene, scene[who]._replace(health=scene[who].health + amount))

    def after_harm(self, scene: Scene, before: Combatant, amount: int, spell_lost: bool) -> None:
        who = before.id
        if amount > 0:
            statuses.end_on(POWERS, scene, who, "a wound")
        lost = spell_lost and available.find(POWERS, scene[who], before.plan.power, scene.rules)
        if lost:
            scene.put(available.spend(POWERS, scene[who], lost.power, scene.rules))
        if before.health > 0 >= scene[who].health:
            statuses.release(POWERS, scene)
            morale.after_change(scene, before)
            if rising.rises_again(scene[who]):
                rising.offer(scene, who)
        elif before.health <= 0 < scene[who].health:
            rising.withdraw_offer(scene, who)
            risen = scene[who].without(DEAD_OF_POISON)
            scene.put(risen.tallied(FOR_GOOD, 0) if risen.tally(FOR_GOOD) else risen)

    def end_of_round(self, scene: Scene) -> None:
        triggers.end_of_round(POWERS, scene)

    def riders(
        self,
        scene: Scene,
        attacker: Combatant,
        attack: AttackRoll,
        foe: Combatant,
        faces: list[int],
    ) -> list[Rider]:
        found, now = [], scene.clock.round
        with_rules = under_the_rules(POWERS, scene, attacker, OnHit)
        for power, hit in triggers.riders(with_rules, attack.weapon.row.name, now):
            if odds.are_counted(POWERS, scene, attacker, foe, power):
                high = frozenset(n for n in faces if (0 if attack.sure else n) >= hit.natural)
                outcomes = odds.outcomes(POWERS, scene, attacker, foe, power, attack.resistances)
                so_far = triggers.hits_so_far(attacker, power, foe.id, now)
                found.append(Rider(power.name, outcomes, high, hit.nth, so_far, hit.under_half))
        deadly = frozenset(d20 for d20 in faces if deadly_strike(attacker, attack, d20))
        for power in _deadly_strike(attacker, foe) if deadly else ():
            outcomes = odds.outcomes(POWERS, scene, attacker, foe, power)
            found.append(Rider(power.name, outcomes, deadly))
        return found

    def whole_turn(self, scene: Scene, attacker: Combatant, foe: Combatant, attacks: Ways) -> Ways:
        for power in reversed(triggers.own_actions(attacker, scene.clock.round)):
            instead = odds.weigh(POWERS, scene, attacker, foe, power)[0]
            attacks = odds.by_chance(power, instead, attacks)
        return add(attacks, odds.besides(POWERS, scene, attacker, foe))

    def amendment(self, scene: Scene, ask: Ask) -> Amendment | None:
        return using.amendment(scene, ask)

    def statuses(self) -> Mapping[str, str]:
        return {name: STATUSES[name].text for name in _OFFERED}

    def steps(self) -> Mapping[str, Resolver]:
        return {**triggers.steps(POWERS), TURN: _monsters_turn, FINISH_OFF: _finish_off}

    def wordings(self) -> Mapping[str, Wording]:
        return {
            **WORDINGS,
            "turning": turning.WORDING,
            "power attack": Wording(_power_attack),
            "sure hit": Wording(
                _sure_hit, lambda e: "{} hits {}.".format(*e.names), _sure_hit_in_brief
            ),
            "image": Wording(_image, lambda e: "{} bursts an image of {}.".format(*e.names)),
            "drained": Wording(
                lambda e: f"{_drained(e)}, and to {e.full} hp at most.",
                lambda e: f"{e.names[0]} is drained.",
                lambda e: Brief(_drained(e), mark="status"),
            ),
            "corroded": Wording(_corroded, _corroded, _corroded_in_brief),
            FINISH_OFF: Wording(_burnt, _burnt),
        }


def _deadly_strike(monk: Combatant, foe: Combatant) -> list[Power]:
    powers = features.deadly_strike(monk.stats.level_in("monk"))
    return [power for power in powers if targeting.case_for(POWERS, power, foe)]


def _warded(
    roll: AttackRoll, attacker: Combatant, foe: Combatant, missile: bool, now: int
) -> AttackRoll:
    """Apply what makes a foe harder or easier to hit, such as invisibility or a Shield spell."""
    sees = attacker.has("seeing the invisible") or (
        not attacker.stats.character_class
        and attacker.stats.hit_dice.dice > _MOST_HIT_DICE_FOOLED_BY_INVISIBILITY
    )
    no_matter = {"invisible": sees, "in darkness": attacker.has("in darkness")}
    to_hit = tuple(m for m in foe.modifiers(ATTACKED, now) if not no_matter.get(m.label))
    floors = foe.modifiers(AC_AGAINST_MISSILES if missile else AC_IN_MELEE, now)
    usual = total(roll.armour_class)
    raised = some(*(m._replace(value=max(0, m.value - usual)) for m in floors[:1]))
    return roll._replace(to_hit=roll.to_hit + to_hit, armour_class=roll.armour_class + raised)


@profiles.remembered
def _resistances(foe: Combatant) -> tuple[Resistance, ...]:
    return tuple(POWERS.resistances(foe))


def _monsters_turn(scene: Scene, step: Step) -> None:
    """Queue a monster's attacks or the power that replaces them, and then its free powers."""
    instead = triggers.instead_of_attacks(scene, scene[step.who])
    if instead:
        scene.note_acted(step.who)
    scene.follow_with(instead or Step(action.ATTACK, step.who))
    scene.follow_with(*triggers.free_powers(POWERS, scene, scene[step.who]))


def _finish_off(scene: Scene, step: Step) -> None:
    if rising.rises_again(scene[step.who]):
        rising.keep_down(scene, step.who)
        scene.tell(Event(FINISH_OFF, step.who))


def _power_attack(event: Event) -> str:
    (who, whom), (roll, armour) = event.names, event.sums
    verb = "hits" if event.result == "hit" else "misses"
    against = f"{number(roll.total)} against AC {wording.armour_class(armour.total)}"
    return f"{who}'s {event.thing} {verb} {whom}: {against}."


def _with_its_move(event: Event) -> str:
    """Write " with a trip" or " with a backstab" for a hit with no roll that has that tag.

    A move that is a table's own rule has its own line.
    """
    return "".join(f" with a {move}" for move in event.tags if move in ("trip", "backstab"))


def _sure_hit(event: Event) -> str:
    (who, whom), why = event.names, f" ({event.cause})" if event.cause else ""
    hit = f"{who} hits {whom}{_with_its_move(event)} for {event.amount or 'no damage'}{why}"
    return f"{hit}, with no roll against the helpless."


def _sure_hit_in_brief(event: Event) -> Brief:
    landed = blow(event)
    return landed._replace(text=landed.text + _with_its_move(event))


def _burnt(event: Event) -> str:
    return f"{event.names[0]} is burnt, and stays down."


def _image(event: Event) -> str:
    return "{} hits only an image of {}, leaving {}.".format(*event.names, event.left)


def _drained(event: Event) -> str:
    """Say what level is left or, for someone with several classes, the level in each."""
    return f"{event.names[0]} is drained to {event.thing or f'level {event.left}'}"


def _corroded_in_brief(event: Event) -> Brief | None:
    return Brief(_corroded(event)[:-1], mark="broken") if event.result == "destroyed" else None


def _corroded(event: Event) -> str:
    outcome = "is eaten away" if event.result == "destroyed" else "holds against the corrosion"
    return f"{event.names[0]}'s {event.thing} {outcome}."


RULE = Powers()
