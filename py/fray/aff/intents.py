"""Who rolls against whom in a phase, and with what modifiers. Nothing here touches the dice."""

from typing import NamedTuple

from fray.aff import combatant, gear, reach, sundering, tripping
from fray.aff.model import Fighter, Item, Scene
from fray.dice.modifiers import Mod, Mods

ALL_OUT = {"all-out-1": 1, "all-out-2": 2, "all-out-3": 3}
MAX_OUTNUMBERING = 5

_OPTION_MODS: dict[str, Mods] = {
    **{option: (Mod("all-out", -2 * steps, "options"),) for option, steps in ALL_OUT.items()},
    "defensive": (Mod("defensive", 2, "options"),),
    "rapid": (Mod("rapid shot", -3, "options"),),
}


class Intent(NamedTuple):
    """One roll by one combatant, with its move against each foe that the roll may hurt."""

    fighter: Fighter
    purpose: str
    weapon: Item
    mods: Mods
    moves: dict[str, str]
    option: str = ""


class Bout(NamedTuple):
    """Two rolls that are compared, each with its modifiers against the other."""

    one: Intent
    one_mods: Mods
    two: Intent
    two_mods: Mods

    def flipped(self) -> "Bout":
        return Bout(self.two, self.two_mods, self.one, self.one_mods)


def shooting(fighter: Fighter, scene: Scene) -> bool:
    return gear.weapon(fighter, scene.rules).row.length == "missile"


def _moves(scene: Scene, fighter: Fighter) -> dict[str, str]:
    if combatant.action(fighter, scene.clock.round) != "fight":
        return {}
    aims = fighter.plan.aims[: fighter.sheet.attacks]
    return {aim.target: aim.move for aim in aims if scene.foe(fighter, aim.target)}


def _armed(
    scene: Scene, fighter: Fighter, weapon: Item, purpose: str, moves: dict[str, str]
) -> Intent:
    option = fighter.plan.option if moves else ""
    mods = combatant.skill(fighter, weapon.row.skill)
    if weapon.row.modifier:
        mods += (Mod(weapon.row.name, weapon.row.modifier, "weapons"),)
    mods += _OPTION_MODS.get(option, ())
    mods += combatant.hindrances(fighter, scene.rules, scene.clock.round)
    return Intent(fighter, purpose, weapon, mods, moves, option)


def shots(scene: Scene, fighter: Fighter) -> list[Intent]:
    """The shots that a combatant takes in the missile phase."""
    weapon = gear.weapon(fighter, scene.rules)
    if weapon.row.length != "missile" or not (fighter.up and (moves := _moves(scene, fighter))):
        return []
    purposes = ("shot", "second shot") if fighter.plan.option == "rapid" else ("shot",)
    return [_armed(scene, fighter, weapon, purpose, moves) for purpose in purposes]


def shot_bouts(scene: Scene, shooter: Fighter, target: Fighter) -> list[Bout]:
    """Each shot between two combatants, met by a shot in return or by a dodge."""
    ours = [shot for shot in shots(scene, shooter) if target.id in shot.moves]
    theirs = [shot for shot in shots(scene, target) if shooter.id in shot.moves]
    bouts = []
    for n in range(max(len(ours), len(theirs))):
        one = ours[n] if n < len(ours) else _dodge(scene, shooter, n)
        two = theirs[n] if n < len(theirs) else _dodge(scene, target, n)
        bouts.append(Bout(one, one.mods, two, two.mods))
    return bouts


def _dodge(scene: Scene, fighter: Fighter, shot: int) -> Intent:
    mods = combatant.skill(fighter, "Dodge")
    mods += combatant.hindrances(fighter, scene.rules, scene.clock.round)
    purpose = "second dodge" if shot else "dodge"
    return Intent(fighter, purpose, gear.weapon(fighter, scene.rules), mods, {})


def pairs(moves: dict[str, dict[str, str]]) -> list[tuple[str, str]]:
    """Everyone who is engaged, each pair once."""
    return [
        (who, whom)
        for place, who in enumerate(moves)
        for whom in moves[who]
        if who not in moves.get(whom, ()) or place < list(moves).index(whom)
    ]


class Melee:
    """The melee phase as declared: each combatant's moves, and the free hits."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._intents: dict[str, Intent] = {}
        self._weapons: dict[str, Item] = {}
        self.moves: dict[str, dict[str, str]] = {}
        self.risers: list[Fighter] = []
        self.free_hits: list[tuple[Fighter, Fighter]] = []
        for fighter in scene.fighters.values():
            if fighter.up:
                self._declare(fighter)
        self._pressure: dict[str, int] = {}
        for riser in self.risers:
            for tripper in tripping.trippers(scene, riser):
                self._grant_free_hit(tripper, riser)
        for moves in self.moves.values():
            for target in moves:
                self._pressure[target] = self._pressure.get(target, 0) + 1

    def _declare(self, fighter: Fighter) -> None:
        scene = self._scene
        weapon = gear.weapon(fighter, scene.rules)
        shot = weapon.row.length == "missile" or fighter.id in scene.clock.acted
        if weapon.row.length == "missile":
            weapon = gear.unarmed(fighter, scene.rules)
        self._weapons[fighter.id] = weapon
        self.moves[fighter.id] = {} if shot else _moves(scene, fighter)
        if fighter.effects and combatant.action(fighter, scene.clock.round) == "rise":
            self.risers.append(fighter)

    def _grant_free_hit(self, tripper: Fighter, riser: Fighter) -> None:
        """The free hit uses no ATTACKS, so an attack on the riser turns to another assailant."""
        scene, moves = self._scene, self.moves[tripper.id]
        able = combatant.action(tripper, scene.clock.round) == "fight"
        busy = shooting(tripper, scene) or tripper.id in scene.clock.acted
        if not able or busy or tripper.plan.option == "defensive":
            return
        self.free_hits.append((tripper, riser))
        if moves.pop(riser.id, None):
            self._pressure[riser.id] = self._pressure.get(riser.id, 0) + 1
            others = [foe for foe, its in self.moves.items() if tripper.id in its]
            moves.update(dict.fromkeys([f for f in others if f not in moves][:1], "attack"))

    def intent(self, fighter_id: str) -> Intent:
        if fighter_id not in self._intents:
            fighter, weapon = self._scene[fighter_id], self._weapons[fighter_id]
            moves = self.moves[fighter_id]
            self._intents[fighter_id] = _armed(self._scene, fighter, weapon, "combat roll", moves)
        return self._intents[fighter_id]

    def bout(self, one_id: str, two_id: str) -> Bout:
        one, two = self.intent(one_id), self.intent(two_id)
        return Bout(one, self._against(one, two), two, self._against(two, one))

    def _against(self, own: Intent, foe: Intent) -> Mods:
        rules = self._scene.rules
        mods = own.mods + reach.penalty(own.weapon.row, foe.weapon.row, rules)
        move = own.moves.get(foe.fighter.id)
        if move:
            excess = self._pressure[foe.fighter.id] - foe.fighter.sheet.attacks
            if excess > 0:
                mods += (Mod("outnumbering", min(excess, MAX_OUTNUMBERING), "outnumbering"),)
            if move in sundering.MOVES:
                mods += sundering.penalty(move, foe.fighter, rules)
        return mods
