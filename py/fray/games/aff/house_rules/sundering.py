"""House rule: striking at a weapon, shield or armour in place of its owner."""

from collections.abc import Mapping

from fray.dice.exact import NOTHING, mix, split, ways
from fray.dice.modifiers import Mod, Mods, Sum, total
from fray.dice.rolls import Ask
from fray.engine.combatant import Kind
from fray.engine.events import Brief, Event, Wording
from fray.engine.rulebook import section
from fray.games.aff.model import Combatant, Item, Rules, Scene
from fray.games.aff.rules import derived, gear, wounds
from fray.games.aff.rules.hooks import HouseRule, Move, MoveOdds, Win
from fray.games.aff.wording import clash

_TEXT = section(
    "sundering",
    "Sundering",
    """
    - Name a foe's weapon, shield or armour and make the usual combat roll, at −2 if it is a small
      weapon. If the foe wins, it wounds as usual.
    - A win earns a test of SKILL plus Strength. If that passes, roll damage against the item's own
      armour die. What gets through comes off the item's stamina, and its owner is unhurt.
    - [ruling] Armour and shields resist on their own tracks. A light, medium or heavy weapon
      resists on the monster armour track of that name.
    - [ruling] Sundering is for melee, and fists, bites and claws cannot be sundered. The test is
      roll-under, and takes your modifiers to tests but none from the combat roll. A critical
      doubles the damage, still needs the test and costs no SKILL. No dice are rolled against an
      item that is already destroyed.
    """,
)


class Sunder(Move):
    name = "sunder"

    def __init__(self, kind: Kind) -> None:
        self.kind = kind
        self.key = f"sunder-{kind}"
        self.at_weapon = kind == "weapon"

    def target(self, foe: Combatant, rules: Rules) -> Item | None:
        if self.kind != "weapon":
            return gear.worn(foe, self.kind)
        weapon = gear.weapon(foe, rules)
        return None if weapon.row.natural else weapon

    def label(self, foe: Combatant | None, rules: Rules) -> str:
        item = foe and self.target(foe, rules)
        return f"Sunder {item.row.name if item and self.kind == 'weapon' else self.kind}"

    def refusal(self, attacker: Combatant, foe: Combatant, rules: Rules) -> str:
        if self.target(foe, rules):
            return ""
        if self.kind == "weapon":
            return "Fists, bites and claws cannot be sundered."
        return f"{foe.label} has no {self.kind}."

    def modifiers(self, foe: Combatant, rules: Rules) -> Mods:
        item = self.target(foe, rules)
        small = item and self.kind == "weapon" and item.row.small
        return (Mod("small weapon to sunder", -2, "sundering"),) if small else ()

    def preview(self, scene: Scene, win: Win) -> tuple[Sum, ...]:
        return (
            Sum(
                "sunder test, 2d6 at most",
                derived.test(win.attacker, "Strength", scene.clock.round),
            ),
        )

    def resolve(self, scene: Scene, win: Win) -> None:
        """Roll the sunder test and, if it passes, damage the foe's item."""
        who, whom, slot = win.attacker.id, win.foe.id, win.step.slot
        item = self.target(win.foe, scene.rules)
        now = next((held for held in scene[whom].gear if item and held.id == item.id), None)
        if item is None or now is None or gear.destroyed(now):
            name = gear.name(item) if item else self.kind
            scene.tell(win.event("sunder")._replace(result="gone", thing=name))
            return
        name, target = gear.name(item), derived.test(win.attacker, "Strength", scene.clock.round)
        needs = f"needs {total(target)} or less"
        test = scene.roll(Ask(who, "sunder test", "2d6", slot, whom, needs))
        event = win.event("sunder", test, Sum("needs at most", target))._replace(thing=name)
        if not derived.passes(test.roll, total(target)):
            scene.tell(event._replace(result="failed"))
            return
        loss, sums = wounds.roll(scene, _blow(scene, win, item), who, whom, slot, f"at the {name}")
        full = gear.strength(now)
        wear = min(full, now.wear + loss)
        scene.put_after_phase(scene[whom].with_one_of(now._replace(wear=wear)))
        result = "destroyed" if wear == full else "damaged" if loss else "held"
        event = event._replace(result=result, sums=event.sums + sums)
        scene.tell(event._replace(wear=loss, left=full - wear, full=full))

    def odds(self, scene: Scene, win: Win) -> MoveOdds:
        item = self.target(win.foe, scene.rules)
        if item is None:
            return MoveOdds(f"to damage the {self.kind}", NOTHING)
        target = total(derived.test(win.attacker, "Strength", scene.clock.round))
        test = split(ways("2d6"), lambda roll: derived.passes(roll, target))
        loss = mix([(test[True], wounds.spread(_blow(scene, win, item))), (test[False], NOTHING)])
        left = gear.strength(item) - item.wear
        return MoveOdds(f"to damage the {gear.name(item)}", loss, item_left=left)


def _blow(scene: Scene, win: Win, item: Item) -> wounds.Blow:
    """Aim the attacker's plain blow at an item, with the item's own armour roll as cover."""
    cover = wounds.Cover(gear.name(item), *gear.armour_roll(item, scene.rules))
    return win.profile.blow._replace(covers=(cover,), doubled="critical" if win.critical else "")


def _sentence(event: Event) -> str:
    item = f"{event.names[1]}'s {event.thing}"
    result = {
        "gone": f"{item} is already gone",
        "failed": f"the Strength test fails, and {item} is untouched",
        "held": f"{item} holds",
        "damaged": f"{item} loses {event.wear} stamina, and is at {event.left} of {event.full}",
        "destroyed": f"{item} is destroyed",
    }[event.result]
    return f"{clash(event)}: {result}."


def _seen(event: Event) -> str:
    verb = {"damaged": "damages", "destroyed": "destroys"}.get(event.result, "fails to sunder")
    return f"{event.names[0]} {verb} {event.names[1]}'s {event.thing}."


def _brief(event: Event) -> Brief:
    left = f"{event.left} of {event.full}" if event.result == "damaged" else ""
    return Brief(_seen(event)[:-1], left, "broken" if event.wear else "")


class Sundering(HouseRule):
    switch = "sundering"
    text = _TEXT
    moves = (Sunder("weapon"), Sunder("shield"), Sunder("armour"))

    def wordings(self) -> Mapping[str, Wording]:
        return {"sunder": Wording(_sentence, _seen, _brief)}


RULE = Sundering()
