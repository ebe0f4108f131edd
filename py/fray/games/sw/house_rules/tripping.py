"""House rule: tripping."""

from collections.abc import Mapping

from fray.dice.modifiers import Mod, Mods, Sum, some, total
from fray.dice.rolls import Ask
from fray.engine.choices import Refusal
from fray.engine.events import Brief, Event, Wording
from fray.engine.house_rules import Resolver
from fray.engine.rulebook import section
from fray.engine.steps import Step
from fray.engine.words import a, number
from fray.games.sw import wording
from fray.games.sw.model import Combatant, Item, Scene
from fray.games.sw.rules import checks, derived, prone
from fray.games.sw.rules.hooks import Hit, HouseRule, Move

_TEXT = section(
    "tripping",
    "Tripping",
    """
    - A trip is a melee attack at −2, or −1 with a net, a polearm or another weapon marked as good
      for it. A hit deals half damage, and the foe saves or falls prone.
    - A tripped foe is off-guard for the rest of that round, and can be backstabbed.
    - [ruling] Half damage rounds down, but not below 1; a net still deals none. Each of several
      attacks can be a trip, and those on a foe who is already prone are plain attacks.
    """,
)

SAVE = "trip save"


class Trip(Move):
    key = name = "trip"
    tip = "half damage"
    means = "to trip"
    full_force = False

    def refusal(self, attacker: Combatant, foe: Combatant, missile: bool) -> Refusal | None:
        if missile:
            return Refusal("A trip is a melee attack.")
        return Refusal(f"{foe.label} is already prone.") if foe.has(prone.PRONE) else None

    def to_hit(self, mods: Mods, weapon: Item) -> Mods:
        if weapon.row.trips:
            return (*mods, Mod(f"trip with {a(weapon.row.name)}", -1, "tripping"))
        return (*mods, Mod("trip", -2, "tripping"))

    def damage(self, amount: int, level: int) -> Mods:
        halved = max(1, amount // 2)
        return some(Mod(f"halving {amount} for the trip", halved - amount, "tripping"))

    def damage_note(self, level: int) -> str:
        return "then halved"

    def after_hit(self, scene: Scene, hit: Hit) -> None:
        step = hit.step
        scene.follow_with(Step(SAVE, step.whom, step.who, f"{step.who} {step.number}"))

    def preview(self, scene: Scene, foe: Combatant) -> tuple[Sum, ...]:
        label = f"save, needing {derived.save_number(foe.stats)}"
        return (Sum(label, checks.save_modifiers(scene, foe), "1d20", who=foe.id),)

    def works_on(self, scene: Scene, foe: Combatant) -> int:
        bonus = total(checks.save_modifiers(scene, foe))
        return sum(not derived.saved(d20 + bonus, foe.stats) for d20 in range(1, 21))

    def worked_on(self, foe: Combatant, now: int) -> Combatant:
        return prone.knocked_down(foe, now)


def _save_or_fall(scene: Scene, step: Step) -> None:
    if scene[step.who].up:
        ask = Ask(step.who, "save", "1d20", step.slot, step.whom, "or fall prone")
        event = checks.saving_throw(scene, ask, "the trip")
        scene.tell(event._replace(kind=SAVE))
        if event.result == "failed":
            scene.put(prone.knocked_down(scene[step.who], scene.clock.round))


def _save_sentence(event: Event) -> str:
    fell = event.result == "failed"
    what = "falls prone, and is off-guard this round" if fell else "saves against the trip"
    return f"{event.names[0]} {what}: {number(event.sums[0].total)}, needing {event.needs}."


def _save_seen(event: Event) -> str:
    return f"{event.names[0]} is tripped." if event.result == "failed" else ""


def _save_brief(event: Event) -> Brief:
    if event.result == "failed":
        return Brief(f"{event.names[0]} falls prone", mark="status", late=True)
    return Brief(f"{event.names[0]} stays up", late=True)


class Tripping(HouseRule):
    switch = "tripping"
    text = _TEXT
    moves = (Trip(),)

    def steps(self) -> Mapping[str, Resolver]:
        return {SAVE: _save_or_fall}

    def wordings(self) -> Mapping[str, Wording]:
        return {
            "trip": wording.attack("trip"),
            SAVE: Wording(_save_sentence, _save_seen, _save_brief),
        }


RULE = Tripping()
