"""A round: missiles, magic, then melee."""

from fray.aff import combatant, fumbles, gear, intents, opposed, wounds
from fray.aff.model import Fighter, Scene
from fray.core.events import Event
from fray.dice.rolls import Ask


def _shooters(scene: Scene) -> dict[str, dict[str, str]]:
    if scene.clock.phase:
        return {}
    volleys = (intents.shots(scene, fighter) for fighter in scene.fighters.values())
    return {shots[0].fighter.id: shots[0].moves for shots in volleys if shots}


def _caster(scene: Scene) -> Fighter | None:
    for fighter in scene.fighters.values():
        if fighter.plan.action == "cast" and fighter.up and fighter.action == "cast":
            return fighter
    return None


def phase(scene: Scene) -> str:
    """The phase that comes next. Those with nothing in them are skipped."""
    return "missiles" if _shooters(scene) else "magic" if _caster(scene) else "melee"


def step(scene: Scene) -> None:
    if shooters := _shooters(scene):
        _missiles(scene, shooters)
    elif caster := _caster(scene):
        _magic(scene, caster)
    else:
        _melee(scene)


def _missiles(scene: Scene, shooters: dict[str, dict[str, str]]) -> None:
    bouts = []
    for shooter, target in intents.pairs(shooters):
        bouts += intents.shot_bouts(scene, scene[shooter], scene[target])
    opposed.resolve(scene, bouts)
    scene.report_falls(combatant.condition)
    scene.clock = scene.clock._replace(phase="magic", acted=tuple(shooters))


def _magic(scene: Scene, caster: Fighter) -> None:
    scene.dice.roll(Ask(caster.id, "spell", ""))
    scene.tell(Event("spell", caster.id, result="cast"))
    scene.put(caster.planning(action="fight"))
    scene.clock = scene.clock._replace(phase="magic", acted=(*scene.clock.acted, caster.id))


def free_hit(scene: Scene, tripper: Fighter, riser: Fighter) -> wounds.Blow:
    covers = wounds.covers(riser, scene.rules, scene.clock.round)
    return wounds.plain_blow(scene, tripper, gear.weapon(tripper, scene.rules), covers)


def _melee(scene: Scene) -> None:
    melee = intents.Melee(scene)
    opposed.resolve(scene, [melee.bout(*pair) for pair in intents.pairs(melee.moves)])
    for tripper, riser in melee.free_hits:
        blow = free_hit(scene, tripper, riser)
        slot = f"free hit {riser.id}"
        amount, sums = wounds.roll(scene, blow, tripper.id, riser.id, slot, "the free hit")
        scene.harm(riser.id, amount)
        scene.tell(Event("free hit", tripper.id, riser.id, sums=sums, amount=amount))
    for riser in melee.risers:
        _get_up(scene, scene[riser.id])
    scene.report_falls(combatant.condition)
    fumbles.recover_weapons(scene)
    scene.end_round()


def _get_up(scene: Scene, riser: Fighter) -> None:
    """A fall in the very round of getting up leaves the riser on the floor."""
    now = scene.clock.round
    effects = tuple(e for e in riser.effects if e.name != combatant.FLOOR or e.start > now)
    risen = riser._replace(effects=effects)
    if not risen.has(combatant.FLOOR):
        risen = risen.planning(action="fight")
        if risen.up:
            scene.tell(Event("rise", riser.id))
    scene.put(risen)
