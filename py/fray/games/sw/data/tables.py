"""The weapon, armour and material tables, prices in gp, and the situations given in one tap."""

from typing import Literal, NamedTuple

from fray.dice.expression import parse
from fray.engine.choices import Preset
from fray.engine.combatant import MAX_NAME, Effect, Kind
from fray.errors import require

DamageType = Literal["", "slashing", "piercing", "crushing", "fire"]
DAMAGE_TYPES: tuple[DamageType, ...] = ("slashing", "piercing", "crushing", "fire")

MATERIALS = {
    "leather": 12,
    "wood": 12,
    "gold": 10,
    "silver": 10,
    "copper": 9,
    "bronze": 8,
    "iron": 5,
    "steel": 5,
    "mithril": 3,
    "adamantine": 2,
}
"""Each material's save number. Flesh, and the empty material of a net or oil, never save."""

AGAINST_TYPE = {
    ("leather", "crushing"): 4,
    ("wood", "crushing"): -2,
    ("gold", "fire"): -4,
    ("silver", "fire"): -4,
    ("copper", "crushing"): -2,
    ("mithril", "piercing"): 4,
    ("mithril", "slashing"): 4,
}
"""What a material adds to its save against a type of damage."""

FLESH = "flesh"


class Row(NamedTuple):
    """A kind of weapon, armour, shield or other goods.

    `shots` is 0 for a melee weapon; a `slow` missile weapon shoots every other round. `versatile`
    is "1 or 2 hands". `strikes_as` is the material of the ammunition. What is `natural` is part
    of the body. `burns` is for how many rounds a hit goes on doing 1 damage.
    """

    name: str
    kind: Kind = "weapon"
    damage: str = "0"
    price: float = 0
    damage_type: DamageType = ""
    size: int = 3
    material: str = "steel"
    hands: int = 1
    versatile: bool = False
    thrown: bool = False
    trips: bool = False
    natural: bool = False
    shots: int = 0
    slow: bool = False
    strikes_as: str = ""
    burns: int = 0
    bonus: int = 0
    build: Literal["", "mail", "plate"] = ""

    def validate(self) -> None:
        require(0 < len(self.name.strip()) <= MAX_NAME, f"A name has 1 to {MAX_NAME} characters.")
        require(parse(self.damage).highest >= 0, "Damage cannot be below 0.")
        require(self.material in {*MATERIALS, FLESH, ""}, f"“{self.material}” is not a material.")
        require(self.hands in {1, 2}, "A weapon takes one hand or two.")
        require(1 <= self.size <= 4, "A weapon's size is 1 to 4.")
        require(0 <= self.shots <= 20, "A weapon has at most 20 shots a round.")
        require(0 <= self.burns <= 100, "A weapon burns for at most 100 rounds.")
        require(abs(self.bonus) <= 99, "An AC bonus is at most 99.")
        require(self.price >= 0, "A price cannot be below 0.")

    @property
    def light(self) -> bool:
        return self.size <= 2


def _bow(name: str, damage: str, price: float, shots: int) -> Row:
    return Row(name, "weapon", damage, price, "piercing", 3, "wood", 2, shots=shots)._replace(
        strikes_as="steel"
    )


WEAPONS = (
    Row("battle axe", "weapon", "1d8", 5, "slashing", 3, versatile=True),
    Row("hand axe", "weapon", "1d6", 1, "slashing", 2, thrown=True),
    Row("club", "weapon", "1d4", 0, "crushing", 3, "wood"),
    Row("dagger", "weapon", "1d4", 2, "piercing", 1, thrown=True),
    Row("flail", "weapon", "1d8", 8, "crushing", 4, hands=2),
    Row("war hammer", "weapon", "1d4+1", 1, "crushing", 3),
    Row("lance", "weapon", "2d4+1", 6, "piercing", 4),
    Row("mace", "weapon", "1d6", 10, "crushing", 3),
    Row("polearm", "weapon", "1d8+1", 10, "slashing", 4, hands=2, trips=True),
    Row("spear", "weapon", "1d6", 1, "piercing", 3, versatile=True, thrown=True),
    Row("staff", "weapon", "1d6", 0, "crushing", 4, "wood", hands=2),
    Row("bastard sword", "weapon", "1d8", 20, "slashing", 3, versatile=True),
    Row("long sword", "weapon", "1d8", 15, "slashing", 3),
    Row("short sword", "weapon", "1d6", 8, "piercing", 2),
    Row("two-handed sword", "weapon", "1d10", 30, "slashing", 4, hands=2),
    Row("net", "weapon", "0", 5, "", 3, "", trips=True),
    Row("fist", "weapon", "1", 0, "crushing", 1, FLESH, natural=True),
    _bow("long bow", "1d6", 60, 2),
    _bow("short bow", "1d6", 15, 2),
    _bow("heavy crossbow", "1d6+1", 20, 1)._replace(slow=True),
    _bow("light crossbow", "1d4+1", 12, 1),
    Row("dart", "weapon", "1d3", 0.2, "piercing", 1, shots=3),
    Row("javelin", "weapon", "1d6", 0.5, "piercing", 3, shots=1),
    Row("sling", "weapon", "1d4", 0.2, "crushing", 1, "leather", shots=1),
    Row("burning oil", "weapon", "1d4", 0, "fire", 1, "", shots=1, burns=2),
)

ARMOUR = (
    Row("shield", "shield", price=15, material="wood", bonus=1),
    Row("leather", "armour", price=5, material="leather", bonus=2),
    Row("ring", "armour", price=30, bonus=3, build="mail"),
    Row("chain", "armour", price=75, bonus=4, build="mail"),
    Row("plate", "armour", price=100, bonus=6, build="plate"),
)


WARES = {
    "arrow": 0.1,
    "bolt": 0.1,
    "torch": 0.01,
    "flask of oil": 0.1,
    "hooded lantern": 7,
    "bullseye lantern": 12,
    "candle": 0.01,
    "flint and steel": 1,
    "trail ration": 0.5,
    "dried ration": 1,
    "waterskin": 1,
    "hemp rope": 1,
    "grappling hook": 1,
    "hammer": 0.5,
    "iron spike": 0.05,
    "ten-foot pole": 0.2,
    "crowbar": 0.2,
    "small mirror": 20,
    "backpack": 5,
    "sack": 1,
    "wooden holy symbol": 1,
    "silver holy symbol": 25,
    "holy water": 25,
}


MODIFIER_KINDS = {
    "attack": "Attack rolls",
    "damage": "Damage",
    "ac": "AC",
    "save": "Saves",
    "attacked": "Attacks on it",
    "strength": "Strength",
    "images": "Images",
}

BEHIND = "from behind"
_TO_HIT = {BEHIND: 2, "cover": -2, "arrow slit": -4, "invisible target": -4, "long range": -2}
PRESETS = {name: Preset((Effect(name, "attack", by),)) for name, by in _TO_HIT.items()}
