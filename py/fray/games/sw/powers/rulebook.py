"""Spells, turning and specials in words."""

from fray.engine.rulebook import Setting, Table, section
from fray.games.sw.powers import turning

_LEVELS = {**{str(n): n for n in range(1, 10)}, "10–13": 10, "14–17": 14, "18 and up": 18}
_COLUMNS = range(1, turning.LAST_COLUMN + 1)
_TURNING = Table(
    "Turning undead",
    ("Cleric", *map(str, _COLUMNS)),
    tuple(
        (label, *(turning.entry(level, column) for column in _COLUMNS))
        for label, level in _LEVELS.items()
    ),
)

_KINDS = ", ".join(f"{kind} {column}" for kind, column in turning.COLUMNS.items()).capitalize()

TEXT = section(
    "powers",
    "Spells, turning and specials",
    f"""
    - A caster fills its slots beforehand. A spell is declared, goes off in the caster's melee phase
      and empties its slot. Damage before then loses the spell and the slot. An elf or half-elf
      cannot cast in armour, unless the armour is magical.
    - [ruling] A night's rest refills the slots. Casting, turning and drinking a potion each take
      the whole round. You pick the targets when the turn comes, and a spell that takes only so many
      takes the weakest. Damage to several is rolled once. This round counts in a duration, and a
      spell never adds to itself.
    - [ruling, wisdom_gives_a_spell] A cleric with Wisdom 15 has one more first-level slot.
    - [missiles_roll_to_hit] Each magic missile deals 1d4+1 and never misses.
    - [ruling] A person is a living character, or an armed creature of up to 3 HD and human size.
      Sleep takes the lowest band among its targets, and the immune do not use up a spell's number.
      Giant strength rolls its extra damage once, on drinking. Confusion takes hold at the end of
      the round. Fire from a spell, breath or trap is magical. To a wall of ice, whatever is immune
      to fire is a fire creature, except a demon.
    - [ruling, web_allows_a_save] Web allows no save, and holds even the undead.
    - [ruling] A spell declared after its caster's turn is for the next round. One meant for foes is
      kept if none is left when its turn comes.
    - Immunity comes first, then magic resistance on a d100 under its percentage, then the save,
      then any halving. Clerics and monks save at +2 against poison and paralysis, druids against
      fire, magic-users against spells and wands, and thieves against traps and wands. Dwarves and
      halflings have +4 against magic, and ghouls cannot paralyse elves.
    - [one source] A cleric picks one kind of undead, and reads its column below: a number to reach
      on 2d10, or T for no roll. Then 2d6 of them flee for 3d6 rounds, and D destroys 2d6. {_KINDS};
      any other goes by its challenge level, unless it has a special such as “turned as wight” or
      “turned as 3 HD”. The columns from the spectre up were worked out from a damaged copy.
    - [ruling, turning_can_be_retried] Turning needs no declaring and works in melee. A vampire
      always takes a roll. After a failure, that kind cannot be tried again in the same fight.
    - [ruling, shadows_can_be_turned] Shadows can be turned, as undead.
    - [ruling, helpless_are_hit] Melee hits the held, asleep and stunned with no roll. A wound wakes
      a sleeper, so whoever was shooting at one who falls asleep is given another target. The
      fleeing take no action, the charmed change sides and the petrified are out of the fight. A
      special that only gives a status is not tried on one who already has it.
    - [ruling, rounds_to_undo_poison] Each level drained takes its share of full hit points, and XP
      falls to the start of the level below. Level 0 is dead. Poison kills at once, and Neutralize
      Poison undoes that within 10 rounds. A weapon that a creature does not feel deals 0, and magic
      does wherever silver would.
    - [ruling] A drained caster loses the spells of its lost slots, those already cast first.
      Restoration adds the XP that was taken to any earned since, and puts those spells back. One
      that had been cast stays spent until a rest.
    - [ruling] Regeneration comes at the end of a round. A troll never regains fire or acid damage,
      and rises from 0 unless those felled it or it is then burnt. Burning it takes nobody's action,
      and the pad asks before one rises in the round that it fell. A monster uses a breath when its
      chance comes up, and a gaze on its own target.
    - [ruling] The swallowed are out of the fight, and the smothered take no action, until the
      monster falls. If the fight ends first, their fate is yours to settle. A lycanthrope's hit
      curses whoever it leaves under half hit points. Where the book's block only names a special,
      the starter monster has numbers of Fray's choosing.
    - Corrosion takes the weapon that struck, or the victim's armour, shield or weapon. Rust
      destroys, with a 10% escape for each plus. Acid destroys in one contact, with one more for
      plate and for each plus.
    - [ruling, usual_morale] Morale is offered when a side's leader falls, or half of it has. Each
      group rolls 2d6 once, and flees above its rating, which is 7 unless it has its own. A modifier
      adds to the rating. The sleeping, the held and the charmed count as fallen, as do the slain
      who are removed. The hidden do not count until they are revealed. Heroes and undead never
      check.
    """,
    _TURNING,
)

SETTINGS = (
    Setting("wisdom_gives_a_spell", "Wisdom 15 gives a cleric another spell"),
    Setting("missiles_roll_to_hit", "Magic missiles attack at +1, for 1d6+1"),
    Setting("turning_can_be_retried", "A failed turning can be tried again"),
    Setting("helpless_are_hit", "Melee hits the helpless with no roll"),
    Setting("web_allows_a_save", "A save avoids a web"),
    Setting("shadows_can_be_turned", "Shadows can be turned"),
    Setting("assassins_add_level", "An assassin's backstab adds its level"),
    Setting("rounds_to_undo_poison", "Rounds to undo a death by poison", (0, 60)),
    Setting("usual_morale", "Morale of those with no rating", (2, 12)),
)
