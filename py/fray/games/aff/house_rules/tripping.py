"""House rule: tripping, and the free hit on a foe who gets up."""

from collections.abc import Mapping

from fray.dice.exact import add, split, ways
from fray.dice.modifiers import Mod, Mods, Sum, some, total
from fray.dice.rolls import Ask
from fray.engine.events import Brief, Event, Wording
from fray.engine.rulebook import section
from fray.engine.words import number
from fray.games.aff.model import Combatant, Rules, Scene
from fray.games.aff.rules import derived
from fray.games.aff.rules.derived import FLOOR, FLOOR_PENALTY
from fray.games.aff.rules.hooks import HouseRule, Move, MoveOdds, Win
from fray.games.aff.wording import clash

_TEXT = section(
    "tripping",
    "Tripping",
    """
    - Make the usual combat roll. A win deals no damage, and earns an opposed check: 2d6 plus SKILL
      and Strength, against 2d6 plus SKILL and the better of Strength and Dodge.
    - The tripper has −2 against a larger foe, −2 against one with more than two legs, and +2 with a
      hafted weapon.
    - A tripped foe is on the floor. Each round it either fights at −2 or spends the round getting
      up, which gives the tripper a free hit.
    - [ruling] Tripping is for melee, against a foe who is standing. In the check only totals count
      and a tie fails; it takes your modifiers to tests but none from the combat roll. A critical
      wins the combat roll and does no more.
    - [ruling] The fall tells from the next round, and the foe fights from the floor until told to
      get up.
    - [ruling] The free hit is a plain damage die against an armour die, with no combat roll. The
      tripper must still be engaged, and not shooting, casting or on the defensive. It is the
      tripper's only blow on that foe, and uses no ATTACKS: an attack that it frees turns on another
      assailant.
    """,
)


class Trip(Move):
    key = name = "trip"

    def refusal(self, attacker: Combatant, foe: Combatant, rules: Rules) -> str:
        return f"{foe.label} is already on the floor." if foe.has(FLOOR) else ""

    def preview(self, scene: Scene, win: Win) -> tuple[Sum, ...]:
        return (
            Sum("trip check", _pushing(scene, win), "2d6", who=win.attacker.id),
            Sum("check to stay up", _resisting(scene, win), "2d6", who=win.foe.id),
        )

    def resolve(self, scene: Scene, win: Win) -> None:
        """Roll the opposed trip check, and knock the foe down if it loses."""
        who, whom, slot = win.attacker.id, win.foe.id, win.step.slot
        pushing = scene.roll(Ask(who, "trip check", "2d6", slot, whom), _pushing(scene, win))
        ask = Ask(whom, "check to stay up", "2d6", f"{who} {slot}", who)
        resisting = scene.roll(ask, _resisting(scene, win))
        fell = pushing.total > resisting.total
        if fell:
            fallen = derived.fallen(scene[whom], FLOOR_PENALTY, scene.clock.round, source=who)
            scene.put_after_phase(fallen)
        event = win.event("trip", pushing, resisting)
        scene.tell(event._replace(result="tripped" if fell else "stands"))

    def odds(self, scene: Scene, win: Win) -> MoveOdds:
        lead = total(_pushing(scene, win)) - total(_resisting(scene, win))
        margins = add(ways("2d6"), {lead - roll: count for roll, count in ways("2d6").items()})
        return MoveOdds("to trip", split(margins, lambda margin: margin > 0), knocks_down=True)


def _pushing(scene: Scene, win: Win) -> Mods:
    attacker, foe = win.attacker, win.foe
    edge = some(
        Mod("larger foe", -2 if derived.larger(foe, attacker) else 0, "tripping"),
        Mod("more than two legs", -2 if foe.stats.legs > 2 else 0, "tripping"),
        Mod("hafted weapon", 2 if win.profile.weapon.row.hafted else 0, "tripping"),
    )
    tests = attacker.modifiers("test", scene.clock.round)
    return derived.skill(attacker, "Strength") + edge + tests


def _resisting(scene: Scene, win: Win) -> Mods:
    better = max("Strength", "Dodge", key=win.foe.stats.special)
    return derived.test(win.foe, better, scene.clock.round)


def _engaged(one: Combatant, two: Combatant) -> bool:
    return any(aim.target == b.id for a, b in ((one, two), (two, one)) for aim in a.plan.aims)


def _sentence(event: Event) -> str:
    pushing, resisting = (number(check.total) for check in event.sums[2:4])
    result = "is tripped" if event.result == "tripped" else "stays up"
    return f"{clash(event)}: {event.names[1]} {result}, {pushing} against {resisting}."


def _seen(event: Event) -> str:
    who, whom = event.names
    return f"{who} {'trips' if event.result == 'tripped' else 'fails to trip'} {whom}."


def _brief(event: Event) -> Brief:
    return Brief(_seen(event)[:-1], mark="status" if event.result == "tripped" else "")


class Tripping(HouseRule):
    switch = "tripping"
    text = _TEXT
    moves = (Trip(),)

    def free_hitters(self, scene: Scene, riser: Combatant) -> list[Combatant]:
        """List the foes who tripped the riser and are still engaged with it."""
        trippers = [scene.foe(riser, e.source) for e in riser.effects if e.name == FLOOR]
        return [tripper for tripper in trippers if tripper and _engaged(tripper, riser)]

    def wordings(self) -> Mapping[str, Wording]:
        return {"trip": Wording(_sentence, _seen, _brief)}


RULE = Tripping()
