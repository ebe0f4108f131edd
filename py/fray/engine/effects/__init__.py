"""What a power can do. Each kind of effect is one type, with only its own fields.

| Method | Gives |
|---|---|
| `inputs` | Its fields, for the form and for checking it against a game |
| `words` | What it does, for the power's summary |
| `helps` | Whether it is good for whoever it lands on, which decides the suggested targets |
| `land` | Its rolls and their results, through a `Landing` |

A new kind is such a type, a place in `SingleEffect`, a starter below, and its tag in the
`supports` of each game that can run it. The odds leave it out until `Weighing` counts it.
"""

from fray.engine.effects.blow import Again, Maximum, Soften, Spare, TurnAside, Twice
from fray.engine.effects.damage import Damage, Kill, Latch, Ongoing
from fray.engine.effects.drain import Drain, Restore
from fray.engine.effects.heal import Heal, Regenerate, Revive
from fray.engine.effects.items import Break, Corrode, Disarm
from fray.engine.effects.parts import Vocabulary
from fray.engine.effects.status import Dispel, End, Modify, Remind, Status
from fray.engine.effects.table import Outcome, SingleEffect, Table

__all__ = [
    "Again", "Break", "Corrode", "Damage", "Disarm", "Dispel", "Drain", "End", "Heal", "Kill",
    "Latch", "Maximum", "Modify", "Ongoing", "Outcome", "PowerEffect", "Regenerate", "Remind",
    "Restore", "Revive", "Soften", "Spare", "Status", "Table", "TurnAside", "Twice", "starters",
]  # fmt: skip

PowerEffect = SingleEffect | Table


def starters(words: Vocabulary) -> dict[str, PowerEffect]:
    """Make the starting value of each kind of effect, keyed by its label in "Add an effect"."""
    score = next(iter(words.scores), "")
    return {
        "Spare its life": Spare(),
        "Maximum damage": Maximum(),
        "The damage dice twice": Twice(),
        "One more attack": Again(),
        "Turn the blow aside": TurnAside(),
        "Soften the blow": Soften("1"),
        "Damage": Damage("1d6"),
        "Healing": Heal("1d6"),
        "Regeneration": Regenerate("1"),
        "Status": Status("asleep"),
        "Modifier": Modify("attack", "1" if words.standing else "-1"),
        "Damage or healing each round": Ongoing(Damage("1d6"), "3"),
        "Drain": Drain(score),
        "Restore a score": Restore(score),
        "End a status": End("held"),
        "End a spell": Dispel(),
        "Death": Kill(),
        "Bring back to life": Revive(),
        "Latch on": Latch("1d4"),
        "Corrode": Corrode(),
        "Destroy an item": Break(),
        "Disarm": Disarm(),
        "Roll on a table": Table("1d6", (Outcome(3), Outcome(6, (Damage("1d6"),)))),
        "Words to read out": Remind(""),
    }
