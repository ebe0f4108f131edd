"""What each status that a power gives does."""

from fray.engine.effects import Damage, Outcome, Status, Table
from fray.engine.effects.status import ATTACKED
from fray.engine.powers.model import Power, Resistance, StatusRule

IMAGES = "images"
AC_IN_MELEE, AC_AGAINST_MISSILES = "least AC in melee", "least AC against missiles"
"""With "strength" and "surprise", the kinds of modifier that only powers give."""


def _heat(damage: str) -> Power:
    return Power("Heat Metal", effects=(Damage(damage, "fire"),), counts_as="hot metal")


_BEHAVIOUR = {5: "raging", 8: "dazed", 12: "turned on its own"}
_CONFUSION = Power(
    "Confusion",
    effects=(Table("2d6", tuple(Outcome(n, (Status(s, "11"),)) for n, s in _BEHAVIOUR.items())),),
)
_NORMAL_FIRE = (Resistance("immune", "normal fire"), Resistance("immune", "hot metal"))

STATUSES = {
    "asleep": StatusRule("Takes no action, until a wound wakes it.", ends_on="a wound"),
    "fleeing": StatusRule("Takes no action."),
    "dazed": StatusRule("Takes no action."),
    "petrified": StatusRule("Out of the fight, until Stone to Flesh."),
    "swallowed": StatusRule(
        "Out of the fight, until whatever swallowed it falls.", ends_on="its giver's fall"
    ),
    "smothered": StatusRule(
        "Takes no action, until whatever smothers it falls.", ends_on="its giver's fall"
    ),
    "charmed": StatusRule("Fights for the other side.", changes_sides=True),
    "turned on its own": StatusRule("Fights for the other side.", changes_sides=True),
    "confused": StatusRule(
        "Rolls every ten rounds for what it does.", by_round=(_CONFUSION, *[None] * 9)
    ),
    "blinded": StatusRule("−4 to hit.", (("attack", -4),)),
    "eyes averted": StatusRule(
        "−4 to hit, and safe from a gaze.", (("attack", -4),), (Resistance("immune", "gaze"),)
    ),
    "in darkness": StatusRule(
        "Attacks by it or on it are at −4.", (("attack", -4), (ATTACKED, -4))
    ),
    "invisible": StatusRule(
        "Attacks on it are at −4, until it attacks.", ((ATTACKED, -4),), ends_on="attacking"
    ),
    "silenced": StatusRule("Cannot cast.", stops_casting=True),
    "feebleminded": StatusRule("Cannot cast.", stops_casting=True),
    "rotting": StatusRule(
        "Magic cannot heal it, and rest heals a tenth as fast. "
        "After Cure Disease, heal it by hand at half the rate.",
        stops_healing=True,
    ),
    "hasted": StatusRule("Has twice its attacks.", attacks=2, cancels="slowed"),
    "slowed": StatusRule("Attacks every second round.", attacks=0.5, cancels="hasted"),
    "shielded": StatusRule(
        "AC 2 [17] against missiles and 4 [15] in melee, where that is better.",
        ((AC_AGAINST_MISSILES, 17), (AC_IN_MELEE, 15)),
    ),
    "warded": StatusRule(
        "Attacks on it are at −1, and its saves at +1.", ((ATTACKED, -1), ("save", 1))
    ),
    "proof against missiles": StatusRule(
        "Mundane missiles do it no harm.", resistances=(Resistance("immune", "mundane missiles"),)
    ),
    "proof against fire": StatusRule(
        "Immune to normal fire, and takes half from magical fire.",
        resistances=(*_NORMAL_FIRE, Resistance("halves", "fire")),
    ),
    "spared the next fire": StatusRule(
        "The next magical fire deals it nothing.",
        resistances=(Resistance("caps", "magical fire", 0),),
        ends_on="resisting",
    ),
    "resisting fire": StatusRule(
        "Immune to normal fire, +2 to save against fire, and half from fire with no save.",
        resistances=(
            *_NORMAL_FIRE,
            Resistance("saves", "fire", 2),
            Resistance("halves unsaved", "fire"),
        ),
    ),
    "proof against lightning": StatusRule(
        "Takes half from the next lightning.",
        resistances=(Resistance("halves", "lightning"),),
        ends_on="resisting",
    ),
    "shelled against magic": StatusRule(
        "No magic passes in or out.",
        resistances=(Resistance("immune", "magic"),),
        stops_casting=True,
    ),
    "in hot metal": StatusRule(
        "Burns each round.",
        by_round=(None, *map(_heat, ("1d4", "1d4+1", "1d4+1", "1d4+1", "1d4")), None),
    ),
}

BOONS = (
    *("invisible", "hasted", "shielded", "warded", "seeing the invisible", "resisting fire"),
    *("proof against missiles", "proof against fire", "proof against lightning"),
    *("spared the next fire", "shelled against magic"),
)
"""The statuses that help their bearer."""
