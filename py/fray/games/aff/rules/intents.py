"""Who rolls against whom in a phase, and with what modifiers. Nothing here touches the dice."""

from collections import Counter
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from fray.dice.modifiers import Mod, Mods, some, total
from fray.dice.rolls import Ask
from fray.engine import ammunition
from fray.engine.powers.resisting import why_harmless
from fray.engine.steps import Step
from fray.games.aff.data.situations import OPTIONS
from fray.games.aff.data.tables import Row
from fray.games.aff.model import Combatant, Item, Scene
from fray.games.aff.rules import derived, gear, moves
from fray.games.aff.rules.hooks import HOUSE_RULES, Win
from fray.games.aff.rules.profiles import CombatProfile, combat_profile

COMBAT_ROLL = "combat roll"
MAX_OUTNUMBERING = 5
UNARMED_OR_DAGGER = Mod("unarmed or dagger", -4, "combat-roll")

Moves = dict[str, str]
"""A combatant's move against each foe that its roll may hurt, by the foe's id."""


class Intent(NamedTuple):
    """One roll by one combatant: a combat roll, a shot or a dodge."""

    combatant: Combatant
    purpose: str
    profile: CombatProfile
    mods: Mods
    moves: Moves
    option: str = ""
    ammunition: Item | None = None

    @property
    def ask(self) -> Ask:
        whom = next(iter(self.moves), "")
        if self.purpose == COMBAT_ROLL:
            detail = "" if whom else "only to fend off"
        elif whom:
            weapon = self.profile.weapon
            detail = ammunition.in_words(self.combatant, weapon, self.ammunition, gear.name)
        else:
            detail = "against a shot"
        return Ask(self.combatant.id, self.purpose, "2d6", whom=whom, detail=detail)


class Bout(NamedTuple):
    """Two rolls that are compared, each with its modifiers against the other."""

    one: Intent
    one_mods: Mods
    two: Intent
    two_mods: Mods

    @property
    def lead(self) -> int:
        return total(self.one_mods) - total(self.two_mods)


def _with_option(mods: Mods, option: str) -> Mods:
    chosen = OPTIONS.get(option)
    return mods + some(Mod(chosen.name, chosen.modifier, "options")) if chosen else mods


def _pairs(declared: dict[str, Moves]) -> list[tuple[str, str]]:
    """List each pair of engaged combatants once."""
    found: dict[tuple[str, str], None] = {}
    for who, targets in declared.items():
        for whom in targets:
            if (whom, who) not in found:
                found[who, whom] = None
    return list(found)


def can_hurt(scene: Scene, attacker: Combatant, foe: Combatant, shot: Item | None = None) -> bool:
    """Say whether the weapon in hand, with this ammunition, can wound a foe."""
    ours = combat_profile(attacker, scene.rules, scene.clock.round, False)
    theirs = combat_profile(foe, scene.rules, scene.clock.round, False)
    win = Win(Step("win", ammunition=shot), attacker, ours, foe, theirs)
    return not why_harmless(moves.plain_blow(win, scene.rules).resistances)


def is_harmless(scene: Scene, attacker: Combatant, foe: Combatant) -> bool:
    """Say whether the blow or the first shot that is coming to a foe could not wound it."""
    if not foe.resistances:
        return False
    at_it = shots(scene, attacker).get(foe.id) if gear.shooting(attacker, scene.rules) else None
    return not can_hurt(scene, attacker, foe, at_it[0].ammunition if at_it else None)


def shots(scene: Scene, shooter: Combatant) -> dict[str, list[ammunition.Shot]]:
    """List a shooter's shots at each of its targets, as far as its ammunition goes."""
    quiver, weapon = ammunition.Quiver(shooter), gear.weapon(shooter, scene.rules)
    foes = [foe for aim in shooter.plan.aims if (foe := scene.foe(shooter, aim.target))]
    found: dict[str, list[ammunition.Shot]] = {}
    for foe in foes * (2 if shooter.plan.option == "rapid" else 1):
        if shot := quiver.draw(weapon, partial(can_hurt, scene, shooter, foe)):
            found.setdefault(foe.id, []).append(shot)
    return found


class Volley:
    """The missile phase as declared: each shot is met by a shot in return, or by a dodge.

    It is empty once the round has got past that phase.
    """

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.moves: dict[str, Moves] = {}
        self.shots: dict[str, dict[str, list[ammunition.Shot]]] = {}
        for combatant in () if scene.clock.phase else scene.active():
            shoots = gear.shooting(combatant, scene.rules)
            fights = shoots and derived.action(combatant, scene.clock.round) == "fight"
            if fights and (at := shots(scene, combatant)):
                self.shots[combatant.id] = at
                self.moves[combatant.id] = {t: move for t, move in combatant.plan.aims if t in at}

    def bouts(self) -> list[Bout]:
        return [bout for one, two in _pairs(self.moves) for bout in self.between(one, two)]

    def between(self, one_id: str, two_id: str) -> list[Bout]:
        ours = self.shots.get(one_id, {}).get(two_id, [])
        theirs = self.shots.get(two_id, {}).get(one_id, [])
        found = []
        for n, (our_shot, their_shot) in enumerate(zip_longest(ours, theirs)):
            one, two = self._intent(one_id, n, our_shot), self._intent(two_id, n, their_shot)
            found.append(Bout(one, one.mods, two, two.mods))
        return found

    def _intent(self, who: str, ordinal: int, shot: ammunition.Shot | None) -> Intent:
        combatant, rules, now = self._scene[who], self._scene.rules, self._scene.clock.round
        profile = combat_profile(combatant, rules, now, melee=False)
        second, option = "second " if ordinal else "", combatant.plan.option
        if shot:
            mods, aims = _with_option(profile.mods, option), self.moves[who]
            return Intent(combatant, f"{second}shot", profile, mods, aims, option, shot.ammunition)
        mods = derived.skill(combatant, "Dodge") + derived.hindrances(combatant, rules, now)
        return Intent(combatant, f"{second}dodge", profile, mods, {})


class Melee:
    """The melee phase of a tidy scene: each combatant's roll and moves, and the free hits."""

    def __init__(self, scene: Scene) -> None:
        self._rules, self._now = scene.rules, scene.clock.round
        self._house_rules = HOUSE_RULES.on(scene.rules)
        self._fighting: set[str] = set()
        self.risers: list[Combatant] = []
        self.intents = {one.id: self._declare(scene, one) for one in scene.active()}
        self._assailants = Counter(foe for intent in self.intents.values() for foe in intent.moves)
        self.free_hits: list[tuple[Intent, Intent]] = []
        for riser in self.risers:
            for rule in self._house_rules:
                for hitter in rule.free_hitters(scene, riser):
                    self._grant_free_hit(self.intents[hitter.id], self.intents[riser.id])

    def _declare(self, scene: Scene, combatant: Combatant) -> Intent:
        now, plan = scene.clock.round, combatant.plan
        profile = combat_profile(combatant, scene.rules, now, melee=True)
        doing = derived.action(combatant, now)
        if doing == "rise":
            self.risers.append(combatant)
        if doing != "fight" or profile.shoots or combatant.id in scene.clock.acted:
            return Intent(combatant, COMBAT_ROLL, profile, profile.mods, {})
        self._fighting.add(combatant.id)
        aims = {aim.target: aim.move for aim in plan.aims if scene.foe(combatant, aim.target)}
        mods = _with_option(profile.mods, plan.option)
        return Intent(combatant, COMBAT_ROLL, profile, mods, aims, plan.option)

    def _grant_free_hit(self, hitter: Intent, riser: Intent) -> None:
        """Record a free hit on a riser, and turn any attack on the riser to another assailant.

        The free hit uses no ATTACKS.
        """
        who = hitter.combatant.id
        if who not in self._fighting or hitter.option == "defensive":
            return
        self.free_hits.append((hitter, riser))
        if hitter.moves.pop(riser.combatant.id, None):
            for foe, intent in self.intents.items():
                if who in intent.moves and foe not in hitter.moves:
                    hitter.moves[foe] = "attack"
                    self._assailants[foe] += 1
                    break

    def bouts(self) -> list[Bout]:
        declared = {who: intent.moves for who, intent in self.intents.items()}
        return [self.bout(one, two) for one, two in _pairs(declared)]

    def bout(self, one_id: str, two_id: str) -> Bout:
        one, two = self.intents[one_id], self.intents[two_id]
        return Bout(one, self._against(one, two), two, self._against(two, one))

    def _against(self, own: Intent, other: Intent) -> Mods:
        weapon, foes_weapon, foe = own.profile.weapon.row, other.profile.weapon.row, other.combatant
        mods = own.mods + _outmatched(weapon, foes_weapon)
        for rule in self._house_rules:
            mods = rule.melee_modifiers(mods, weapon, foes_weapon) + rule.against(foe, self._now)
        if move := own.moves.get(foe.id):
            excess = self._assailants[foe.id] - foe.stats.attacks
            if excess > 0:
                mods += (Mod("outnumbering", min(excess, MAX_OUTNUMBERING), "outnumbering"),)
            mods += moves.find(move).modifiers(foe, self._rules)
        return mods


def _outmatched(weapon: Row, foes_weapon: Row) -> Mods:
    """Fists or a dagger suffer against any other weapon. Bites and claws are no part of it."""
    shorter = weapon.length == "short" and foes_weapon.length != "short"
    beast = "beast" in (weapon.natural, foes_weapon.natural)
    return (UNARMED_OR_DAGGER,) if shorter and not beast else ()


def closing(scene: Scene) -> tuple[tuple[str, str], ...]:
    """List the (attacker, foe) pairs of the coming melee."""
    return tuple((who, foe) for who, own in Melee(scene).intents.items() for foe in own.moves)
