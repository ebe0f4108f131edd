"""An item's own numbers, and what a combatant has in hand and on its back."""

from fray.dice.modifiers import Mod, Mods
from fray.engine import combatant as shared
from fray.engine import profiles
from fray.engine.ammunition import striking
from fray.engine.powers.resisting import MISSILES, WEAPONS
from fray.games.aff.data.tables import MATERIALS, Track
from fray.games.aff.model import Combatant, Item, Rules, rows

_CRUSHING = ("club", "mace", "morning star", "warhammer", "staff", "sling", "unarmed")


def name(item: Item) -> str:
    return " ".join(filter(None, ("enchanted" if item.magic else "", item.material, item.row.name)))


def strength(item: Item) -> int:
    """Work out an item's full stamina, from its row, its material and its magic."""
    return max(1, item.row.stamina + MATERIALS.get(item.material, 0) + (2 if item.magic else 0))


def destroyed(item: Item) -> bool:
    return item.wear > 0 and item.wear >= strength(item)


def usable(item: Item) -> bool:
    return item.state == "ready" and item.quantity != 0 and not destroyed(item)


def worn(combatant: Combatant, kind: shared.Kind) -> Item | None:
    for item in combatant.gear:
        if item.row.kind == kind and usable(item):
            return item
    return None


def unarmed(combatant: Combatant, rules: Rules) -> Item:
    large = combatant.stats.size in {"large", "huge"}
    return shared.Item(0, rows(rules)["large unarmed" if large else "unarmed"])


def weapon(combatant: Combatant, rules: Rules) -> Item:
    """Find the first usable weapon, or else bare hands. Nobody draws a bow in place of a sword."""
    lost_melee_weapon = False
    for item in combatant.gear:
        if item.row.kind == "weapon":
            if usable(item) and not (lost_melee_weapon and item.row.length == "missile"):
                return item
            lost_melee_weapon |= item.state != "stowed" and item.row.length != "missile"
    return unarmed(combatant, rules)


def shooting(combatant: Combatant, rules: Rules) -> bool:
    return weapon(combatant, rules).row.length == "missile"


def protection(combatant: Combatant, rules: Rules) -> list[Item]:
    """List the armour that a combatant wears, and its shield if it has a hand free."""
    armour, shield = worn(combatant, "armour"), worn(combatant, "shield")
    if shield and weapon(combatant, rules).row.hands == 2:
        shield = None
    return [item for item in (armour, shield) if item]


def armour_roll(item: Item, rules: Rules) -> tuple[Track, Mods]:
    """Return the track for an item's armour die, and the item's own modifiers to that die."""
    is_weapon = item.row.kind == "weapon"
    row = rows(rules)[f"monster {item.row.toughness} armour"] if is_weapon else item.row
    track, mods = row.track, []
    if quality := MATERIALS.get(item.material, 0):
        own_table = row.superior if quality > 0 else row.inferior
        if own_table:
            track = own_table
        else:
            mods.append(Mod(f"{item.material} (stand-in)", quality, "materials"))
    if item.magic:
        mods.append(Mod("enchanted", 1, "materials"))
    if item.wear and not is_weapon:
        mods.append(Mod("damaged", -1, "wear"))
    return track, tuple(mods)


def moved(combatant: Combatant, item_id: int, state: shared.ItemState) -> Combatant:
    """Mark a combatant's item as dropped, lost or back in hand, if it still has the item."""
    items = (item._replace(state=state) if item.id == item_id else item for item in combatant.gear)
    return combatant._replace(gear=tuple(items))


@profiles.remembered
def tags(held: Item, ammunition: Item | None) -> tuple[str, ...]:
    """List the tags that resistances match a blow by. A magic weapon also counts as silver."""
    used = striking(held, ammunition)
    crushing = any(word in used.row.name.lower() for word in _CRUSHING)
    return (
        *(WEAPONS, "crushing" if crushing else "edged", used.material),
        *(("magic", "silver") if used.magic else ("mundane weapons",)),
        *[MISSILES] * (used.row.length == "missile"),
    )
