"""What the spells and potions do. A spell that is not here spends its slot and is named."""

from fray.engine.effects import Disarm, PowerEffect
from fray.engine.effects.damage import Damage, Kill
from fray.engine.effects.drain import Drain, Restore
from fray.engine.effects.heal import DEAD_OF_POISON, Heal, Revive
from fray.engine.effects.status import ATTACKED, Dispel, End, Modify, Status
from fray.engine.powers.model import Case, Power
from fray.engine.powers.occasions import ITS_USER, Only, Potion, Spell
from fray.engine.powers.reach import Missiles, One, Save, Several, Targets, ToHit, User
from fray.engine.powers.resisting import WEBS
from fray.games.sw.powers.statuses import IMAGES

A_DAY = "1440"
AREA, SAVE = Several(), Save()
CHARMED = Status("charmed")

SpellPart = Targets | Save | ToHit | Only | Case | PowerEffect


def _spell(name: str, *parts: SpellPart, counts_as: str = "", note: str = "") -> Power:
    """Build a spell, sorting its parts into targets, gates, effects, conditions and cases."""
    return Power(
        name,
        Spell(),
        targets=next((part for part in parts if isinstance(part, Targets)), One()),
        gates=tuple(part for part in parts if isinstance(part, Save | ToHit)),
        effects=tuple(part for part in parts if isinstance(part, PowerEffect)),
        conditions=tuple(part for part in parts if isinstance(part, Only)),
        cases=tuple(part for part in parts if isinstance(part, Case)),
        counts_as=counts_as,
        note=note,
    )


def _up_to(hit_dice: float, effect: PowerEffect, most: str = "") -> Case:
    return Case(Only(max_hit_dice=hit_dice), (effect,), most=most)


def _on(trait: str, *effects: PowerEffect) -> Case:
    """Build a spell's case for targets with a trait or, with "", for all others."""
    return Case(Only(trait), effects)


def _hold(name: str, *parts: SpellPart, rounds: str = "60+10L", note: str = "") -> Power:
    return _spell(name, *parts, Several("1d4"), Save(lone=-2), Status("held", rounds), note=note)


def _blast(name: str, amount: str, damage_type: str, note: str = "") -> Power:
    return _spell(name, AREA, Save(half=True), Damage(amount, damage_type), note=note)


def _fire_wall(name: str, note: str) -> Power:
    cases = _on("undead", Damage("1d6 x 2", "fire")), _on("", Damage("1d6", "fire"))
    return _spell(name, AREA, *cases, note=note)


def _protection(alignment: str, rounds: str = "60") -> Power:
    note = _WARD if alignment == "Evil" else ""
    return _spell(f"Protection from {alignment}", User(), Status("warded", rounds), note=note)


_CROSSERS = "It harms those who cross it, and bars those of 3 HD or less."
_WARD = (
    "It counts against evil foes, and not on top of a magic bonus. "
    "Demons and elementals cannot melee the warded."
)
_ASLEEP, _CONFUSED = Status("asleep", "60"), Status("confused", "120")
_FIREPROOF = Status("proof against fire", "30+10L")

_HARMFUL = (
    _spell("Magic Missile", Missiles("1+2L/5"), Damage("1d4+1")),
    _blast("Fireball", "Ld6", "fire"),
    _blast("Delayed Blast Fireball", "Ld6", "fire", "It can wait up to 10 rounds."),
    _blast("Lightning Bolt", "Ld6", "lightning"),
    _spell("Ice Storm", AREA, Damage("3d10", "cold")),
    _blast(
        "Meteor Swarm", "10d6", "fire", "This is one of four blasts. Eight of 5d6 will do instead."
    ),
    _blast(
        "Call Lightning",
        "8d6+L",
        "lightning",
        "Outdoors in a storm, a bolt every 10 rounds for 60.",
    ),
    _spell(
        "Heat Metal",
        Several("L"),
        Status("in hot metal", "7"),
        note="Only on those who bear metal.",
    ),
    _spell("Phantasmal Force", AREA, SAVE, Damage("2d6"), note="No victim takes more than this."),
    _fire_wall("Wall of Fire", _CROSSERS),
    _fire_wall("Fire Storm", "That is for each 10 feet crossed. It lasts 10 rounds."),
    _spell(
        "Wall of Ice",
        AREA,
        _on("of fire", Damage("2d6", "cold")),
        _on("", Damage("1d6", "cold")),
        note=_CROSSERS,
    ),
    _spell(
        "Blade Barrier", AREA, Damage("7d10"), note="It harms those who cross it, for 120 rounds."
    ),
    _spell("Creeping Doom", note="After 1d3 rounds, share out 1d10 × 100 damage."),
    _spell("Cause Light Wounds", ToHit(), Damage("1d6+1")),
    _spell("Cause Serious Wounds", ToHit(), Damage("2d6+2")),
    _spell(
        "Cloudkill",
        AREA,
        Only(max_hit_dice=4.5),
        SAVE,
        Kill(),
        counts_as="poison",
        note="It lasts 60 rounds, with a save for each round in it.",
    ),
    _spell("Death Spell", Several("2d8"), Only(max_hit_dice=6.5), Kill()),
    _spell("Finger of Death", SAVE, Kill()),
    _spell("Disintegrate", SAVE, Kill(), note="No body is left."),
    _spell("Earthquake", note="Each creature in it dies on a d6 of 1."),
    _spell(
        "Holy Word",
        AREA,
        _up_to(4.5, Kill()),
        _up_to(8.5, Status("stunned", "2d10 x 10")),
        _up_to(12.5, Status("deaf", "1d6 x 10")),
    ),
    _spell("Power Word Kill", Only(max_health=50), Kill()),
    _spell("Energy Drain", Drain("level")),
)

_HINDERING = (
    _spell(
        "Power Word Stun",
        Case(Only(max_health=35), (Status("stunned", "2d6 x 10"),)),
        Case(Only(max_health=70), (Status("stunned", "1d6 x 10"),)),
    ),
    _spell(
        "Power Word Blind",
        Only(max_health=80),
        Status("blinded"),
        note="For 1d4 days, or 2d4 at 40 hp or less.",
    ),
    _spell("Flesh to Stone", SAVE, Status("petrified")),
    _spell(
        "Sleep",
        AREA,
        _up_to(1, _ASLEEP, "2d8"),
        _up_to(2.5, _ASLEEP, "2d6"),
        _up_to(3.5, _ASLEEP, "1d6"),
        _up_to(4.5, _ASLEEP, "1"),
    ),
    _spell("Charm Person", Only("person"), SAVE, CHARMED),
    _spell(
        "Charm Monster",
        AREA,
        Only("living"),
        Case(Only(max_hit_dice=2.5), (CHARMED,), (SAVE,), most="3d6"),
        Case(Only(), (CHARMED,), (SAVE,), most="1"),
    ),
    _spell("Mass Charm", Several(hit_dice="30"), Only("person"), Save(-2), CHARMED),
    _spell(
        "Snake Charm",
        Several(hit_dice="L"),
        Status("charmed", "(1d4+2) x 10"),
        note="Only on snakes.",
    ),
    _hold("Hold Person", Only("person")),
    _hold("Hold Monster"),
    _hold("Hold Plant", note="Only on plants."),
    _hold("Hold Animal", Several("4", hit_dice="L"), note="Only on animals."),
    _spell(
        "Web",
        AREA,
        _on("huge", Status("held", "20")),
        _on("", Status("held", "40")),
        counts_as=WEBS,
        note="With flame and a blade, 10 rounds are enough to get free.",
    ),
    _spell("Fear", AREA, SAVE, Status("fleeing", "60"), Disarm(60), counts_as="fear"),
    _spell(
        "Insect Plague", AREA, Only(max_hit_dice=2), Status("fleeing", A_DAY), note="Only outdoors."
    ),
    _spell(
        "Confusion",
        Several("2d6+L>8"),
        _up_to(3.5, _CONFUSED),
        Case(Only(), (_CONFUSED,), (SAVE,)),
        note="At 4 HD or more it starts after 1d12 rounds less the caster's level, "
        "and a save holds it off for 10.",
    ),
    _spell("Slow", Several("24"), SAVE, Status("slowed", "30")),
    _spell("Feeblemind", Only("magic-user"), Save(-4), Status("feebleminded")),
    _spell("Silence 15-foot Radius", AREA, Status("silenced", "120")),
    _spell("Darkness 15-foot Radius", AREA, Status("in darkness", "60")),
    _spell("Obscuring Mist", AREA, Status("in darkness", "10L")),
    _spell(
        "Polymorph Other",
        SAVE,
        Status("polymorphed"),
        note="Edit its attacks and AC. It keeps its hit points and mind.",
    ),
    _spell(
        "Maze",
        note="It is gone for 2d4 × 3 rounds at Intelligence 6 or less, 2d4 up to 11, else 1d4.",
    ),
    _spell("Time Stop", AREA, Status("stunned", "1d4+1")),
    _spell("Prayer", AREA, Modify("save", "-1-L/10", "1", next_round=True)),
    _spell("Faerie Fire", Modify(ATTACKED, "1", "60")),
    _spell("Dispel Magic", Dispel()),
    _spell("Dispel Evil", Dispel(), note="Only on evil magic."),
)

_HELPFUL = (
    _spell("Cure Light Wounds", Heal("1d6+1")),
    _spell("Cure Serious Wounds", Heal("2d6+2")),
    _spell("Stone to Flesh", End("petrified")),
    _spell("Haste", Several("24"), Status("hasted", "30")),
    _spell("Bless", Modify("attack", "1", "60"), note="Only on one who is not yet fighting."),
    _spell(
        "Strength",
        _on("fighter", Modify("strength", "2d4", "480")),
        _on("cleric", Modify("strength", "1d6", "480")),
    ),
    _spell("Shield", User(), Status("shielded", "20")),
    _protection("Evil"),
    _protection("Good"),
    _spell("Protection from Evil 10-foot Radius", AREA, Status("warded", "60"), note=_WARD),
    _spell("Protection from Normal Missiles", User(), Status("proof against missiles", "120")),
    _spell(
        "Protection from Fire",
        _on(ITS_USER, _FIREPROOF, Status("spared the next fire", _FIREPROOF.rounds)),
        _on("", _FIREPROOF),
    ),
    _spell("Protection from Lightning", Status("proof against lightning", "60+10L")),
    _spell("Mirror Image", User(), Modify(IMAGES, "1d4", "60")),
    _spell("Invisibility", Status("invisible")),
    _spell("Invisibility 10-foot Radius", AREA, Status("invisible")),
    _spell("Mass Invisibility", AREA, Status("invisible")),
    _spell("Detect Invisibility", User(), Status("seeing the invisible", "60")),
    _spell("Anti-Magic Shell", AREA, Status("shelled against magic", "120")),
    _spell("Cure Disease", End("diseased")),
    _spell("Neutralize Poison", End("poisoned"), End(DEAD_OF_POISON)),
    _spell("Remove Curse", End("cursed"), End("rotting")),
    _spell("Restoration", Restore("level"), note="The caster is out for 2d10 days."),
    _spell(
        "Raise Dead",
        _on("frail", Revive())._replace(chance=50),
        _on("of average health", Revive())._replace(chance=75),
        _on("", Revive()),
        note="The raised are out for a week.",
    ),
)


def _potion(of: str, *effects: PowerEffect) -> Power:
    return Power(f"Potion of {of}", Potion(), User(), effects=effects)


_A_WHILE = "(1d6+6) x 10"
_POTIONS = (
    _potion("Healing", Heal("1d8+1")),
    _potion("Extra Healing", Heal("3d8+3")),
    _potion("Heroism", Modify("attack", "2", _A_WHILE), Modify("damage", "2", _A_WHILE)),
    _potion("Giant Strength", Modify("attack", "4", _A_WHILE), Modify("damage", "1d8", _A_WHILE)),
    _potion("Invulnerability", Modify("save", "2", _A_WHILE), Modify(ATTACKED, "-2", _A_WHILE)),
    _potion("Fire Resistance", Status("resisting fire", _A_WHILE)),
    _potion("Invisibility", Status("invisible", _A_WHILE)),
    _potion("Poison", Kill())._replace(gates=(SAVE,), counts_as="poison"),
)

BOOK = {power.name.lower(): power for power in (*_HARMFUL, *_HINDERING, *_HELPFUL, *_POTIONS)}

ROLLED_MISSILES = _spell("Magic Missile", Missiles("1+2L/5"), ToHit(1), Damage("1d6+1"))
"""Magic Missile where the table has it roll to hit."""

FOR_CLERICS = {
    "hold person": _hold("Hold Person", Only("person"), rounds="90"),
    "protection from evil": _protection("Evil", "120"),
    "protection from good": _protection("Good", "120"),
}
"""The spells that last another number of rounds for a cleric."""
