"""What a shot or a throw uses up, in either game. A shooter who keeps no count uses up nothing."""

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from fray.engine import goods
from fray.engine.choices import AMMUNITION, Choice, Refusal
from fray.engine.combatant import AnyCombatant, AnyItem, Item
from fray.engine.events import Event
from fray.engine.scene import AnyScene
from fray.engine.words import capital, count

Namer = Callable[[AnyItem], str]

RUN_OUT, HARMLESS = "run out", "harmless"
"""The reasons why a combatant may need another weapon."""

_THROWN = re.compile(r"\b(?:javelin|dart|throw\w+|oil|spear|axe|dagger|knife)s?\b", re.IGNORECASE)
_BURNS_UP = re.compile(r"\boil\b", re.IGNORECASE)


def stacks(shooter: AnyCombatant, weapon: AnyItem) -> list[AnyItem]:
    """List the ammunition that a shooter has for a weapon, the plainest first.

    Plain shots that are free, beside special ones that are counted, are a stack with no id.
    """
    kind = goods.shoots(weapon)
    found = [item for item in shooter.gear if kind and goods.ammunition_kind(item) == kind]
    if kind == goods.SLING_STONE:
        found = list(filter(goods.is_special, found))
    if found and (kind == goods.SLING_STONE or all(map(goods.is_in_reserve, found))):
        found.append(Item(0, found[0].row._replace(name=kind, price=0)))
    return sorted(found, key=lambda item: (abs(item.magic), bool(item.material), item.row.price))


def leaves_the_hand(thrower: AnyCombatant, weapon: AnyItem) -> bool:
    """Say whether using a weapon as a missile throws it away.

    A foe's stat block lists its attacks and not its stock, so it runs out only of what is counted
    or listed more than once.
    """
    row = weapon.row
    if row.natural or goods.shoots(weapon):
        return False
    made_for_melee = getattr(row, "thrown", False)
    if not (made_for_melee or _THROWN.search(row.name)):
        return False
    ours = thrower.belongs_to == "heroes" and not goods.comes_by_the_handful(row.name)
    several = sum(item.row == row for item in thrower.gear) > 1
    return (
        weapon.quantity is not None or made_for_melee or ours or several or goods.is_named(weapon)
    )


def left(shooter: AnyCombatant, weapon: AnyItem) -> int | None:
    """Count the shots or throws that are left, or give None if they are not counted."""
    if leaves_the_hand(shooter, weapon):
        return goods.how_many(weapon)
    counts = [item.quantity for item in stacks(shooter, weapon)]
    return sum(filter(None, counts)) if counts and None not in counts else None


def in_words(
    shooter: AnyCombatant, weapon: AnyItem, ammunition: AnyItem | None, name: Namer
) -> str:
    """Say how many are left of what a shot uses, as in "3 silver arrows", or "" for no count."""
    stack = ammunition or weapon
    if ammunition and goods.is_named(ammunition):
        return name(ammunition)
    if stack.quantity is None or not (ammunition or leaves_the_hand(shooter, weapon)):
        return name(ammunition) if ammunition and goods.is_special(stack) else ""
    return count(stack.quantity, name(stack).removesuffix("s"))


def on_its_tile(shooter: AnyCombatant, weapon: AnyItem) -> list[str]:
    """Give the count for a bow's ammunition, as a word for the shooter's tile."""
    kind, shots = goods.shoots(weapon), left(shooter, weapon)
    return [count(shots, kind) if shots else f"no {kind}s"] if kind and shots is not None else []


def why_not_shoot(shooter: AnyCombatant, weapon: AnyItem) -> Refusal | None:
    empty = left(shooter, weapon) == 0
    kind = goods.shoots(weapon) or weapon.row.name
    return Refusal(f"{shooter.label} has no {kind}s left.") if empty else None


def striking(weapon: AnyItem, ammunition: AnyItem | None) -> AnyItem:
    """Combine a weapon with its ammunition, giving the ammunition's material and both bonuses."""
    if ammunition is None:
        return weapon
    return weapon._replace(material=ammunition.material, magic=weapon.magic + ammunition.magic)


class Shot(NamedTuple):
    """A shot or a throw that can be made. It has `ammunition` if the shooter lists any."""

    ammunition: AnyItem | None = None


class Quiver:
    """Works out what a run of one combatant's shots would use, without changing anything."""

    def __init__(self, shooter: AnyCombatant) -> None:
        self._shooter, self._used = shooter, Counter[int]()

    def draw(self, weapon: AnyItem, hurts: Callable[[AnyItem], bool]) -> Shot | None:
        """Take the chosen ammunition, or the plainest that `hurts`. Return None for no shot.

        One with a power in its name is shot only when it is chosen.
        """
        if leaves_the_hand(self._shooter, weapon):
            self._used[weapon.id] += 1
            return Shot() if self._used[weapon.id] <= goods.how_many(weapon) else None
        kinds = stacks(self._shooter, weapon)
        there = [i for i in kinds if i.quantity is None or i.quantity > self._used[i.id]]
        chosen = [item for item in there if item.id and item.id == self._shooter.plan.ammunition]
        there = chosen or [item for item in there if not goods.is_named(item)]
        if not there:
            return None if kinds else Shot()
        drawn = next(filter(hurts, there), there[0]) if there[1:] else there[0]
        self._used[drawn.id] += 1
        return Shot(drawn)


def next_shot(shooter: AnyCombatant, weapon: AnyItem) -> AnyItem | None:
    """Give the ammunition that a weapon would use next, whatever its target."""
    return (Quiver(shooter).draw(weapon, lambda _: True) or Shot()).ammunition


def spend(
    scene: AnyScene, who: str, weapon: AnyItem, ammunition: AnyItem | None, name: Namer
) -> None:
    """Use up what one shot or throw takes."""
    if goods.is_named(weapon) and scene[who].item(weapon.id).quantity is None:
        # Only what is counted can be used up.
        weapon = scene[who].item(weapon.id)._replace(quantity=goods.how_many(weapon))
        scene.put(scene[who].with_item(weapon))
    shooter = scene[who]
    if ammunition and ammunition.quantity is None:
        return
    if ammunition:
        stack, to, why = shooter.item(ammunition.id), goods.FLOOR, goods.SHOT
    elif not leaves_the_hand(shooter, weapon):
        return
    elif weapon.quantity is None:
        scene.put(thrown(shooter, weapon))
        scene.tell(Event("item", who, result="thrown", thing=name(weapon)))
        return
    else:
        to = goods.USED_UP if _BURNS_UP.search(weapon.row.name) else goods.FLOOR
        stack, why = shooter.item(weapon.id), goods.THROWN
    if stack.quantity:
        one = stack._replace(quantity=1, lasting_id="")
        scene.move(goods.Move(who, to, item=one, why=why), name)


def spent_by(who: str, ammunition: AnyItem) -> goods.Move:
    """Make the move by which a shot with a power in its name is used up when it hits."""
    one = goods.likeness(ammunition)._replace(quantity=1)
    return goods.Move(goods.FLOOR, goods.USED_UP, item=one, why=f"{goods.SHOT} by {who}")


def note_hit(scene: AnyScene, who: str, missile: AnyItem) -> None:
    """Use up a missile with a power in its name, and tell the referee to apply that power."""
    if goods.is_named(missile):
        scene.moves.append(spent_by(who, missile))
        name = capital(missile.row.name)
        scene.tell(Event("rule", who, thing=name, cause="apply its power by hand"))


def last_thrown(scene: AnyScene, who: str, stack: AnyItem) -> AnyItem:
    """Make an emptied stack stand for the last one thrown, so that a mishap can befall it."""
    one = stack._replace(quantity=1, lasting_id="")
    scene.moves += spent_by(who, one), goods.Move(goods.FLOOR, who, 0, one, goods.RECOVERED)
    return stack._replace(quantity=1, state="thrown")


def thrown(thrower: AnyCombatant, weapon: AnyItem, times: int = 1) -> AnyCombatant:
    """Give a combatant as it is once it has used a weapon as a missile so many times."""
    if not leaves_the_hand(thrower, weapon):
        return thrower
    held = thrower.item(weapon.id)
    if held.quantity is None:
        return thrower.with_item(held._replace(state="thrown"))
    return thrower.with_item(held._replace(quantity=held.quantity - times))


def choices(shooter: AnyCombatant, weapon: AnyItem, name: Namer) -> list[Choice]:
    """List the choices of ammunition, for a shooter who has more than one kind."""
    there = [item for item in stacks(shooter, weapon) if item.quantity != 0]
    if len(there) < 2 and not any(map(goods.is_named, there)):
        return []
    chosen = shooter.plan.ammunition if any(i.id == shooter.plan.ammunition for i in there) else 0
    labels = {0: "Plainest that hurts"} | {
        item.id: name(item) + ("" if item.quantity is None else f" × {item.quantity}")
        for item in there
        if item.id
    }
    return [
        Choice(f"ammunition-{n}", AMMUNITION, label, shooter.planning(ammunition=n), n == chosen)
        for n, label in labels.items()
    ]
