"""An S&W combatant's stats, and the settings of an S&W table."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, repeat
from typing import Literal, NamedTuple

from fray.dice.expression import parse
from fray.engine import combatant, scene
from fray.engine.own_rules.model import OwnRule, validate_list
from fray.engine.powers.model import Power
from fray.engine.profiles import often_replaced
from fray.engine.rulebook import validate_goods_settings
from fray.engine.upkeep import by_name
from fray.errors import NewerVersionError, require
from fray.games.sw.data.classes import CLASSES, MAX_CLASSES, MAX_LEVEL
from fray.games.sw.data.tables import ARMOUR, WEAPONS, Row
from fray.games.sw.house_rules import listed

MAX_BLOWS = 40
BEST_MORALE = 12
"""A check is on 2d6, so this rating never fails."""

Stance = Literal["", "two-weapon", "duellist", "double-strike"]
Race = Literal["human", "dwarf", "elf", "half-elf", "halfling"]


class Strike(NamedTuple):
    """Part of a monster's attack routine: one of its weapons, by item id, used `times` times."""

    item: int
    times: int = 1


class HitDice(NamedTuple):
    """A monster's hit dice: `4+1` is 4 dice plus 1, and `1d6 hp` is no dice and `hit_points`."""

    dice: int = 1
    plus: int = 0
    hit_points: str = ""

    def validate(self) -> None:
        require(0 <= self.dice <= 100, "Hit dice are 0 to 100.")
        require(abs(self.plus) <= 999, "Hit dice can add at most 999.")
        require(self.dice or self.hit_points, "Under 1 hit die, give the dice for hit points.")
        parse(self.rolled)

    @property
    def whole(self) -> int:
        """The number that sets attack bonus and save. `1-1` is under one."""
        return 0 if self.dice == 1 and self.plus < 0 else self.dice

    @property
    def rolled(self) -> str:
        """The dice to roll for hit points."""
        return self.hit_points or f"{self.dice}d8{self.plus:+}"

    def __str__(self) -> str:
        if not self.dice:
            return f"{self.hit_points} hp"
        return f"{self.dice}{self.plus:+}" if self.plus else str(self.dice)


class OtherClass(NamedTuple):
    """A character's second or third class.

    Every class earns alike, so this one's XP is the character's, less `xp_behind`. For a class
    that was taken up late, `levels_missed` are the hit dice that had been gained without it.
    """

    name: str
    level: int = 1
    xp_behind: int = 0
    levels_missed: int = 0

    def validate(self) -> None:
        require(self.name in CLASSES, f"“{self.name}” is not a class.")
        require(1 <= self.level <= MAX_LEVEL, f"Levels are 1 to {MAX_LEVEL}.")
        require(0 <= self.levels_missed < MAX_LEVEL, "A class cannot have missed so many levels.")


class DrainedLevel(NamedTuple):
    """A level that was drained, the hit points that went with it, and its class's XP before."""

    hit_points: int
    xp: int
    character_class: str


class Printed(NamedTuple):
    """A printed AC and the gear that it counts, which are recorded when some of that first goes."""

    ac: int
    gear: tuple[combatant.Item[Row], ...] = ()


def _protects(item: "Item") -> bool:
    return item.row.kind in ("armour", "shield") or "of protection" in item.row.name.lower()


@often_replaced
class Stats(NamedTuple):
    """A character has a `character_class`. A monster has `hit_dice` and attack `routines`.

    A character may have `other_classes` too, so rules ask for `classes` or `level_in`.
    `ac` (ascending), `attack_bonus` and `save` are printed or overruled numbers; None derives
    them. `skilled` replaces the class's weapon list. `allowed` holds choices that the referee
    permits against the rules. `unskilled` counts this fight's attacks by weapon, and `training`
    is XP by class. With `roll_hp`, each copy that joins a fight rolls its own hit points.
    """

    character_class: str = ""
    level: int = 1
    strength: int = 10
    dexterity: int = 10
    hit_dice: HitDice = HitDice()
    roll_hp: bool = False
    routines: tuple[tuple[Strike, ...], ...] = ()
    ac: int | None = None
    attack_bonus: int | None = None
    save: int | None = None
    morale: int = 0
    xp: int = 0
    challenge: str = ""
    move: str = ""
    size: Literal["small", "medium", "large", "huge"] = "medium"
    giant_kin: bool = False
    stance: Stance = ""
    parrying: bool = False
    skilled: tuple[str, ...] | None = None
    allowed: tuple[str, ...] = ()
    unskilled: tuple[tuple[str, int], ...] = ()
    training: tuple[tuple[str, int], ...] = ()
    constitution: int = 10
    intelligence: int = 10
    wisdom: int = 10
    charisma: int = 10
    race: Race = "human"
    drained: tuple[tuple[int, int], ...] = ()
    """For each level drained, the hit points that went with it and the XP before."""
    other_classes: tuple[OtherClass, ...] = ()
    drained_classes: tuple[str, ...] = ()
    """The class of each level in `drained`, unless they are all of the first."""
    drained_spells: tuple[tuple[str, bool], ...] = ()
    """The spells that went with those levels' slots, and whether each is spent until a rest."""
    printed: Printed | None = None

    def counted_in_ac(self, owner: "Combatant") -> tuple["Item", ...]:
        """List the gear that a printed AC was given with, whether or not the owner still has it."""
        if self.printed and self.printed.ac == self.ac:
            return self.printed.gear
        own = (item for item in owner.gear if item.lasting_id.split(".")[0] in ("", owner.id))
        return tuple(item._replace(state="ready", quantity=None) for item in own if _protects(item))

    def parting_with(self, item: "Item", owner: "Combatant") -> "Stats":
        """Give the stats as an item leaves its owner, remembering what a printed AC counts."""
        if self.ac is None or not _protects(item):
            return self
        return self._replace(printed=Printed(self.ac, self.counted_in_ac(owner)))

    @property
    def classes(self) -> dict[str, int]:
        """The level in each class, starting with the first. A monster has none."""
        if not self.character_class:
            return {}
        levels = {self.character_class: self.level}
        for other in self.other_classes:
            levels[other.name] = other.level
        return levels

    def level_in(self, character_class: str) -> int:
        """Give the level in one class, which is 0 for someone who is not of that class."""
        if self.other_classes:
            return self.classes.get(character_class, 0)
        return self.level if character_class == self.character_class else 0

    @property
    def drained_levels(self) -> list[DrainedLevel]:
        """The levels that can be restored. One of a class since given up counts as the first's."""
        names = chain(self.drained_classes, repeat(""))
        return [
            DrainedLevel(*lost, name if name in self.classes else self.character_class)
            for lost, name in zip(self.drained, names, strict=False)
        ]

    def with_drained(self, levels: Sequence[DrainedLevel]) -> "Stats":
        names = tuple(level.character_class for level in levels)
        return self._replace(
            drained=tuple((level.hit_points, level.xp) for level in levels),
            drained_classes=() if set(names) <= {self.character_class} else names,
            drained_spells=self.drained_spells if levels else (),
        )

    def validate(self) -> None:
        names = [self.character_class, *(other.name for other in self.other_classes)]
        require(len(names) <= MAX_CLASSES, f"A character has at most {MAX_CLASSES} classes.")
        require(len(set(names)) == len(names), "A character cannot have the same class twice.")
        known = not self.character_class or self.character_class in CLASSES
        require(known, f"“{self.character_class}” is not a class.")
        require(1 <= self.level <= MAX_LEVEL, f"Levels are 1 to {MAX_LEVEL}.")
        require(len(self.routines) <= 12, "A monster has at most 12 attack routines.")
        for routine in self.routines:
            blows = [strike.times for strike in routine]
            require(min(blows, default=1) >= 1, "An attack is made at least once.")
            require(1 <= sum(blows) <= MAX_BLOWS, f"A routine has 1 to {MAX_BLOWS} attacks.")


class Rules(NamedTuple):
    """The house-rule switches, the settings, and rows that the table has added or corrected."""

    two_weapons: bool = True
    unskilled: bool = True
    tripping: bool = True
    gear_damage: bool = True
    natural_rolls: bool = False
    bleeding: bool = False
    reroll_ties: bool = False
    side_by_side: bool = False
    two_weapon_to_hit: bool = False
    prone_attack: int = -2
    prone_target: int = 2
    wear_for_all: bool = False
    real_gear_saves: bool = False
    repair_percent: int = 10
    lone_ac_ascending: bool = False
    rows: tuple[Row, ...] = ()
    also_on: tuple[str, ...] = ()
    """The house rules that are on, of those with no field here."""
    wisdom_gives_a_spell: bool = True
    missiles_roll_to_hit: bool = False
    turning_can_be_retried: bool = False
    helpless_are_hit: bool = True
    usual_morale: int = 7
    powers: tuple[Power, ...] = ()
    """Those that the table has made and kept."""
    web_allows_a_save: bool = False
    shadows_can_be_turned: bool = True
    assassins_add_level: bool = False
    rounds_to_undo_poison: int = 10
    sp_per_electrum: int = 5
    gp_per_platinum: int = 5
    selling_percent: int = 50
    valuables_percent: int = 100
    recovered_percent: int = 50
    """How many of the arrows and bolts that were shot are found again after a fight."""
    own_rules: tuple[OwnRule, ...] = ()
    """The house rules that the table has made, or has taken up from the starters."""

    def validate(self) -> None:
        validate_goods_settings(self)
        validate_list(self.own_rules)
        if self.also_on and not set(self.also_on) <= {rule.switch for rule in listed()}:
            raise NewerVersionError


@lru_cache(maxsize=8)
def rows(rules: Rules) -> dict[str, Row]:
    """Map lower-case names to the weapon, armour and table-made rows in force."""
    return by_name(WEAPONS, ARMOUR, rules.rows)


Item = combatant.Item[Row]
Combatant = combatant.Combatant[Stats, Row]
Scene = scene.Scene[Stats, Row, Rules]
