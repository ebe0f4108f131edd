"""The opposed roll: who wins a comparison, and what the win is worth."""

from fray.aff import combatant, fumbles, reach, sundering, tripping, wounds
from fray.aff.intents import ALL_OUT, Bout, Intent
from fray.aff.model import Scene
from fray.core.events import Event
from fray.dice.modifiers import Mod, Sum
from fray.dice.rolls import Ask

CRITICAL, FUMBLE = 12, 2


def beats(roll: int, total: int, foe_roll: int, foe_total: int) -> bool:
    """Whether one roll beats another. With two double 6s, each beats the other."""
    if roll == CRITICAL:
        return True
    if roll == FUMBLE or foe_roll == CRITICAL:
        return False
    return foe_roll == FUMBLE or total > foe_total


def prize(winner: Intent, loser: Intent, critical: bool) -> tuple[str, str]:
    """The move that a win lets the winner make, or "" and what stops it."""
    move = winner.moves.get(loser.fighter.id)
    if move is None:
        return "", "no target"
    if winner.option == "defensive":
        return "", "defensive"
    if loser.fighter.effects:
        if loser.fighter.has(combatant.AMBUSH):
            return "", "ambushed"
        walled = reach.held_off(winner.weapon.row, loser.fighter)
        if walled and not critical and move != "sunder-weapon":
            return "", "wall"
    return move, ""


def wound(scene: Scene, winner: Intent, loser: Intent, critical: bool, fumble: int) -> wounds.Blow:
    """The blow of a won attack. `fumble` is the loser's row on the fumble table, or 0."""
    victim, option = loser.fighter, winner.option
    opening = fumbles.OPENINGS.get(fumble)
    covers = wounds.covers(victim, scene.rules, scene.clock.round)
    blow = wounds.plain_blow(scene, winner.fighter, winner.weapon, covers)
    if critical:
        blow = blow._replace(doubled="critical")
    elif opening == fumbles.WIDE_OPEN or victim.has(fumbles.WIDE_OPEN):
        blow = blow._replace(doubled="fumble")
    if opening == fumbles.UNGUARDED or victim.has(fumbles.UNGUARDED):
        exposed = () if covers else (Mod("unguarded foe", 2, "fumbles"),)
        blow = blow._replace(covers=(), mods=blow.mods + exposed)
    if "feint" in (option, loser.option):
        blow = blow._replace(mods=(*blow.mods, Mod("feint", 1, "options")))
    if option in ALL_OUT:
        return blow._replace(extra=(Mod("all-out", ALL_OUT[option], "options"),))
    if option in {"push", "rapid"}:
        return blow._replace(die="1d3" if option == "rapid" else "")
    return blow


def resolve(scene: Scene, bouts: list[Bout]) -> None:
    """Roll a phase. All is judged on the intents' fighters, so the results land together."""
    everyone = list(scene.fighters.values())
    place = {fighter.id: n for n, fighter in enumerate(everyone)}
    intents = {(i.fighter.id, i.purpose): i for bout in bouts for i in (bout.one, bout.two)}
    order = sorted(intents, key=lambda key: (not intents[key].fighter.real_dice, place[key[0]]))
    rolls = {key: scene.dice.roll(Ask(key[0], key[1], "2d6")) for key in order}
    rows = {}
    for key in order:
        if rolls[key][0] == FUMBLE:
            row = scene.roll(Ask(key[0], "fumble", "2d6", key[1]))
            rows[key] = row.roll
            fumbler = intents[key]
            fumbles.resolve(
                scene, fumbler.fighter, fumbler.weapon, row, everyone, f"{key[1]} fumble"
            )
    for one, one_mods, two, two_mods in bouts:
        one_key, two_key = (one.fighter.id, one.purpose), (two.fighter.id, two.purpose)
        first = Sum(one.purpose, one_mods, "2d6", *rolls[one_key], one_key[0])
        second = Sum(two.purpose, two_mods, "2d6", *rolls[two_key], two_key[0])
        first_total, second_total = first.total, second.total
        first_wins = beats(first.roll, first_total, second.roll, second_total)
        second_wins = beats(second.roll, second_total, first.roll, first_total)
        if first_wins:
            scene.tell(_win(scene, one, two, (first, second), rows.get(two_key, 0)))
        if second_wins:
            scene.tell(_win(scene, two, one, (second, first), rows.get(one_key, 0)))
        if not (first_wins or second_wins):
            scene.tell(Event("tie", one_key[0], two_key[0], sums=(first, second)))


def _win(scene: Scene, winner: Intent, loser: Intent, sums: tuple[Sum, Sum], fumble: int) -> Event:
    attacker, foe = winner.fighter, loser.fighter
    critical = sums[0].roll == CRITICAL
    tags: tuple[str, ...] = ("critical",) if critical else ()
    move, stopped_by = prize(winner, loser, critical)
    if not move:
        return Event("fend", attacker.id, foe.id, stopped_by, sums, tags=tags)
    slot = f"{winner.purpose} {list(winner.moves).index(foe.id)}"
    if move != "attack":
        won = Event(move, attacker.id, foe.id, sums=sums, tags=tags)
        if move == "trip":
            return tripping.resolve(scene, won, attacker, winner.weapon, foe, slot)
        if item := sundering.target(move, foe, scene.rules):
            return sundering.resolve(scene, won, attacker, winner.weapon, item, slot)
    blow = wound(scene, winner, loser, critical, fumble)
    detail = "a critical" if critical else f"{sums[0].total} against {sums[1].total}"
    amount, arithmetic = wounds.roll(scene, blow, attacker.id, foe.id, slot, detail)
    scene.harm(foe.id, amount)
    if critical:
        hurt = scene[foe.id]
        scene.put(hurt._replace(sheet=hurt.sheet._replace(skill=max(0, hurt.sheet.skill - 1))))
    if winner.option == "push" and not combatant.larger(foe, attacker):
        tags += ("pushed",)
    return Event("wound", attacker.id, foe.id, "", sums + arithmetic, amount, tags=tags)
