"""Which powers a combatant has, what is left of each, and spending and restoring them."""

import re
from typing import Any, NamedTuple

from fray.engine.combatant import AnyCombatant, AnyItem
from fray.engine.goods import how_many
from fray.engine.own_rules import applying
from fray.engine.powers.model import Action, Every, Potion, Power, Reminder, Spell
from fray.engine.powers.rules import PowerRules
from fray.engine.scene import AnyScene


class Usable(NamedTuple):
    """A power that can be declared, with the uses `left` if they are counted."""

    power: Power
    left: int | None = None


def usable(rules: PowerRules, combatant: AnyCombatant, table_rules: Any) -> list[Usable]:
    """List what a combatant can declare, with the uses left: spells, actions, then potions.

    The actions are those of its class, its own, and those that a rule gives it.
    """
    found: dict[str, Usable] = {}
    for name in dict.fromkeys(combatant.spells):
        spell = spell_of(rules, combatant, name, table_rules)
        prepared = [known.lower() for known in combatant.spells].count(name.lower())
        found[spell.name] = _counted(combatant, spell, prepared if rules.prepares_spells else 0)
    by_rule = applying.granted(rules, combatant, table_rules)
    for power in (*rules.features(combatant, table_rules), *combatant.powers, *by_rule):
        if isinstance(power.trigger, Spell | Action):
            found.setdefault(power.name, _counted(combatant, power, 0))
    for item in combatant.gear:
        if potion := potion_in(rules, item, table_rules):
            before = found.get(potion.name, Usable(potion, 0)).left or 0
            found[potion.name] = Usable(potion, before + how_many(item))
    return list(found.values())


def specials(rules: PowerRules, combatant: AnyCombatant, table_rules: Any) -> list[Power]:
    """List a combatant's own powers, and the reminders that come with its class."""
    features = rules.features(combatant, table_rules)
    return [*combatant.powers, *(power for power in features if power.trigger == Reminder())]


def spell_of(rules: PowerRules, caster: AnyCombatant, name: str, table_rules: Any) -> Power:
    """Find a spell by name among the caster's own powers, or else in the game's book."""
    own = (power for power in caster.powers if power.name.lower() == name.lower())
    return next(own, None) or rules.spell(caster, name, table_rules)


def _counted(combatant: AnyCombatant, power: Power, prepared: int) -> Usable:
    uses = prepared or power.uses
    return Usable(power, max(0, uses - combatant.spent.count(power.name)) if uses else None)


def _words(name: str) -> list[str]:
    """Reduce a potion's name to sorted words, so "healing potions" matches "Potion of Healing"."""
    words = re.findall(r"\w+", name.lower().replace("potions", "potion"))
    return sorted(word for word in words if word not in ("of", "a", "the"))


def potions(rules: PowerRules, table_rules: Any) -> list[Power]:
    """List the book's potions and the table's own."""
    return [power for power in rules.book(table_rules).values() if power.trigger == Potion()]


def potion_in(rules: PowerRules, item: AnyItem, table_rules: Any) -> Power | None:
    """Find the potion stored on an item, or else the one that the item is named for."""
    if item.power or item.row.kind != "goods":
        return item.power
    known = potions(rules, table_rules) if "potion" in item.row.name.lower() else table_rules.powers
    named = (p for p in known if p.trigger == Potion() and _words(p.name) == _words(item.row.name))
    return next(named, None)


def find(
    rules: PowerRules, user: AnyCombatant, name: str, table_rules: Any, stack: int = 0
) -> Usable | None:
    """Find a power by name. Of potions that share one, it is that in the `stack` with this id."""
    if stack:
        user = user._replace(gear=tuple(sorted(user.gear, key=lambda item: item.id == stack)))
    return next((u for u in usable(rules, user, table_rules) if u.power.name == name), None)


def why_not(rules: PowerRules, scene: AnyScene, user: AnyCombatant, wanted: Usable) -> str:
    power = wanted.power
    if wanted.left == 0:
        return f"{user.label} has no use of {power.name} left."
    for name, status in rules.statuses_of(user).items():
        if status.stops_casting and isinstance(power.trigger, Spell):
            return f"{user.label} is {name}, and cannot cast."
    if power.circumstance and not user.has(power.circumstance):
        return f"{power.name} works only if {power.circumstance}. Tick that first."
    return out_of_its_round(scene, power) or rules.why_not_use(scene, user, power)


def out_of_its_round(scene: AnyScene, power: Power) -> str:
    """Say why a power that works every so many rounds cannot be used in this one, or return "".

    Rounds are counted only in a fight.
    """
    every, now = (power.part(Every) or Every(1)).rounds, scene.clock.round
    if now % every == 0 or len({one.side for one in scene.active()}) < 2:
        return ""
    return f"{power.name} works every {every} rounds, and next in round {now + -now % every}."


def spend(
    rules: PowerRules, user: AnyCombatant, power: Power, table_rules: Any, stack: int = 0
) -> AnyCombatant:
    """Return the user with one daily use, prepared spell or dose of the power spent.

    A dose comes from the `stack` with this id, if that has one.
    """
    if isinstance(power.trigger, Potion):
        for item in sorted(user.gear, key=lambda item: item.id != stack):
            if how_many(item) and potion_in(rules, item, table_rules) == power:
                if how_many(item) > 1:
                    return user.with_item(item._replace(quantity=how_many(item) - 1))
                return user._replace(gear=tuple(kept for kept in user.gear if kept != item))
    counted = power.uses or (isinstance(power.trigger, Spell) and rules.prepares_spells)
    return user._replace(spent=(*user.spent, power.name)[-500:]) if counted else user
