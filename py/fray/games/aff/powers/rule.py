"""Powers plug into AFF through the same hooks as a house rule, but are always on."""

from collections.abc import Mapping

from fray.dice.exact import Ways, add
from fray.dice.modifiers import Mods
from fray.dice.rolls import Ask
from fray.engine.blows import Reaction
from fray.engine.choices import Amendment
from fray.engine.effects.damage import LATCHED
from fray.engine.effects.status import ATTACKED
from fray.engine.events import Event, Wording
from fray.engine.house_rules import Resolver
from fray.engine.own_rules import firing
from fray.engine.own_rules.applying import MOVE, under_the_rules
from fray.engine.powers import odds, resisting, statuses, triggers, using
from fray.engine.powers.log import WORDINGS
from fray.engine.powers.model import OnHit, Resistance
from fray.engine.rulebook import Setting, section
from fray.engine.steps import Step
from fray.games.aff.model import Combatant, Scene
from fray.games.aff.powers import casting, luck, manoeuvres
from fray.games.aff.powers.power_rules import ACTED_INSTEAD, POWERS
from fray.games.aff.powers.starters import STATUSES
from fray.games.aff.rules import derived, gear
from fray.games.aff.rules.hooks import HouseRule, Move, Win
from fray.games.aff.rules.wounds import Blow

OWN_ACTION = "own action"
"""The step in which a monster rolls for an action in place of its attacks, and its tally."""

_TEXT = section(
    "powers",
    "Magic and specials",
    """
    - A caster's Power is MAGIC plus the special skill of its style, and a casting test passes on
      2d6 up to Power. Fray has none of the book's spells: enter your own, or copy a starter.
    - [one source] Wizardry pays a spell's cost in magic points, and sorcery in STAMINA. Minor magic
      tests at +6, and is free when it works. A failure costs 1, and a double 6 costs 2. A priest
      makes no test, and has each power once a day and then once more for 1 LUCK.
    - [one source] The test has +2 for each unbroken round of preparation, −1 if shot at and −2 if
      attacked in melee. Sorcery and minor magic double those penalties against two or more. A
      wizard can buy +1 for each extra magic point, and pays 1 to 4 more in armour.
    - [ruling] A double 6 always fails, and calls for the book's mishap table. Armour and extra
      points are paid only on a pass. A wound spoils preparation, and drinking a potion takes the
      place of a spell.
    - [ruling] Spells land together. A foe who was closing on a caster, or an archer who shot at it,
      still hinders the spell though stopped first. A foe who is casting hinders nobody.
    - [one source] Where a spell allows it, a hero resists with Luck and a monster with SKILL.
    - [ruling, luck_changes_wounds] After a hero's blow, Luck makes the wound 2 worse if lucky and 1
      lighter if not. After a wound to a hero, from a blow, a fumble or a power, it is 1 lighter if
      lucky and 1 worse if not. This is the gamebooks' rule. The blow waits for the test if that
      could save the hero's life, or decide whether a special follows the blow. A test stands when
      Fix changes the wound, and its point comes back if there is no wound.
    - [ruling] A monster's special ignores armour, and a hit sets one off only if it costs STAMINA.
      A breath comes after the melee rolls, win or lose. Regeneration stops at 0. Clubs, maces,
      morning stars, warhammers, staves, slings and fists crush, and other weapons are edged.
    - [ruling] A monster rolls for an action with a chance as the round begins. If it takes it, or
      is latched on, it only fends off in that round's melee. A timed effect that lands after the
      combat rolls, or after the shot or spell that it would change, counts its rounds from the
      next.
    """,
)


def _tags(win: Win) -> tuple[str, ...]:
    return gear.tags(win.profile.weapon, win.step.ammunition)


def _resistances(win: Win) -> tuple[Resistance, ...]:
    return resisting.against_a_blow(win.foe.resistances, _tags(win)) if win.foe.resistances else ()


class Powers(HouseRule):
    switch = ""
    text = _TEXT
    settings = (Setting("luck_changes_wounds", "Offer Luck after a hero deals or takes a wound"),)

    def against(self, foe: Combatant, now: int) -> Mods:
        return foe.modifiers(ATTACKED, now)

    def own_moves(self, scene: Scene, combatant: Combatant) -> list[Move]:
        return manoeuvres.on_offer(scene, combatant)

    def move_named(self, key: str) -> Move | None:
        return manoeuvres.OwnMove(key) if key.startswith(MOVE) else None

    def blow(self, win: Win, blow: Blow) -> Blow:
        return blow._replace(resistances=_resistances(win)) if win.foe.resistances else blow

    def reactions(self, scene: Scene, blow: Step, wound: Event) -> list[Reaction]:
        """List the reactions to a blow: Luck, powers that a wound sets off, and those before death.

        A blow that does no harm sets off no power on a wound.
        """
        powers = triggers.reactions(POWERS, scene, blow, wound) if wound.amount else []
        dying = firing.before_death(POWERS, scene, blow, wound)
        return [*luck.reactions(scene, blow, wound), *powers, *dying]

    def after_hit(self, scene: Scene, win: Win, damage: int) -> None:
        if damage:
            weapon = win.profile.weapon.row
            natural, melee = luck.natural_roll(win.step), weapon.length != "missile"
            triggers.after_hit(POWERS, scene, win.step, weapon.name, _tags(win), natural)
            if -damage < scene[win.foe.id].health <= 0:
                firing.after_felling(POWERS, scene, win.step, melee)

    def after_roll(self, scene: Scene, attack: Step, natural: int) -> None:
        if scene.rules.own_rules:
            tags = gear.tags(gear.weapon(scene[attack.who], scene.rules), attack.ammunition)
            firing.after_roll(POWERS, scene, attack._replace(weapon_tags=tags), natural)

    def opens_round(self, scene: Scene) -> Step | None:
        now = scene.clock.round
        for one in scene.combatants.values():
            has_one = (one.powers and triggers.own_actions(one, now)) or one.has(LATCHED)
            due = has_one and one.tally(OWN_ACTION) != now
            if due and one.up and one.action == "fight" and one.plan.aims:
                return Step(OWN_ACTION, one.id)
        return None

    def after_harm(self, scene: Scene, who: str, amount: int) -> None:
        if amount > 0:
            statuses.end_on(POWERS, scene, who, "a wound")
            if not scene[who].up:
                luck.withdraw(scene, who)

    def after_melee_rolls(self, scene: Scene) -> None:
        for combatant in scene.active():
            if combatant.powers and not combatant.helpless and combatant.plan.aims:
                scene.follow_with(*triggers.free_powers(POWERS, scene, combatant))

    def end_of_round(self, scene: Scene) -> None:
        triggers.end_of_round(POWERS, scene)

    def riders(self, scene: Scene, win: Win, damage: int) -> Ways:
        found, now = odds.NOTHING, scene.clock.round
        attacker = under_the_rules(POWERS, scene, win.attacker, OnHit)
        foe = derived.shaken(win.foe) if win.critical and attacker.powers else win.foe
        for power, hit in triggers.riders(attacker, win.profile.weapon.row.name, now):
            follows = (
                odds.are_counted(POWERS, scene, attacker, foe, power)
                and (win.critical or not hit.natural)
                and (2 * (foe.health - damage) < foe.max_health or not hit.under_half)
                and (triggers.hits_so_far(attacker, power, foe.id, now) + 1) % (hit.nth or 1) == 0
            )
            if follows:
                more = odds.outcomes(POWERS, scene, attacker, foe, power, _resistances(win))
                found = add(found, more)
        return found

    def besides(self, scene: Scene, attacker: Combatant, foe: Combatant) -> Ways:
        aimed = not attacker.helpless and [aim.target for aim in attacker.plan.aims[:1]] == [foe.id]
        return odds.besides(POWERS, scene, attacker, foe) if aimed else odds.NOTHING

    def amendment(self, scene: Scene, ask: Ask) -> Amendment | None:
        return using.amendment(scene, ask)

    def statuses(self) -> Mapping[str, str]:
        return {name: STATUSES[name].text for name in ("charmed", "petrified")}

    def steps(self) -> Mapping[str, Resolver]:
        return {**triggers.steps(POWERS), luck.LUCK: luck.resolve, OWN_ACTION: _own_action}

    def wordings(self) -> Mapping[str, Wording]:
        return {**WORDINGS, "casting": casting.WORDING, manoeuvres.WON: manoeuvres.WORDING}


def _own_action(scene: Scene, step: Step) -> None:
    """Have a monster use any power that replaces its attacks, and then only fend off in melee."""
    scene.put(scene[step.who].tallied(OWN_ACTION, scene.clock.round))
    if instead := triggers.instead_of_attacks(scene, scene[step.who]):
        scene.put(scene[step.who].planning(skips=True).tallied(ACTED_INSTEAD, scene.clock.round))
        scene.follow_with(instead)


RULE = Powers()
