"""The AFF rules that Fray applies, in words."""

from fray.engine.rulebook import (
    EXPLORING,
    GOODS,
    GOODS_SETTINGS,
    OWN_RULES,
    RANKS,
    Rulebook,
    Setting,
    Table,
    presets_table,
    section,
)
from fray.games.aff.data.situations import MODIFIER_KINDS, PRESETS
from fray.games.aff.data.tables import DODGE, FUMBLES, MATERIALS, UNGUARDED

DIE_FACES = ("1", "2", "3", "4", "5", "6", "7+")

_CREDIT = (
    "Sundering, materials, repair, tripping and reach follow Slloyd14's post “More combat rules” "
    "(Arion Games forums, 2016). The base game was pieced together from players' notes, reviews "
    "and other tools, so check it against your book. Fray is unofficial, and you need the "
    "Advanced Fighting Fantasy rulebook to play."
)

_MATERIALS = section(
    "materials",
    "Materials",
    """
    - An inferior item has 1 less stamina and a superior one 1 more. An enchanted item has 2 more,
      and +1 on its armour die.
    - [ruling] The post points to inferior and superior armour tables that it does not print. As a
      stand-in, Fray puts −1 or +1 on the armour die. If you have the real tracks, type them into
      the armour's row.
    - [ruling] Enchantment adds to material. Both count when an item resists sundering, and when
      armour or a shield protects its wearer.
    """,
    Table(
        "Materials",
        ("Material", "Stamina, and the armour die's stand-in"),
        tuple((name.capitalize(), "+1" if by > 0 else "−1") for name, by in MATERIALS.items()),
    ),
)

_WEAR = section(
    "wear",
    "Damaged items and repair",
    """
    - An item at 0 stamina is destroyed. One that has lost any less is damaged: a weapon has −1 on
      the damage die, armour −1 on the armour die and a tool −1 on tests. Anything else sells for
      75% of its value.
    - [ruling] A damaged shield counts as damaged armour.
    - Repair takes the right tools and 5 gp a point. The rate is the repairer's best skill that
      fits: Craft for anything, a weapon's own skill, or Armour for armour and shields.
    - [ruling, repair_period] That many points are mended in a day.
    - [ruling] Someone with no such skill cannot make the repair. An item can be mended in part, but
      not once it is destroyed.
    """,
)

_COMBAT_ROLL = section(
    "combat-roll",
    "The combat roll",
    """
    - Each side rolls 2d6 and adds current SKILL, the special skill for its weapon and any
      modifiers. The higher total wins, and a tie does nothing.
    - [ruling] Armour and shields each need a score. A hero whose maximum SKILL plus Armour skill
      falls short of the highest need takes the difference off every combat roll, shot and dodge.
      Monsters never do.
    - With reach switched off, fists or a dagger are at −4 against any other weapon.
    - [ruling] Bites and claws neither suffer nor cause that −4.
    """,
)

_DAMAGE = section(
    "damage",
    "Damage and armour",
    """
    - The winner reads a d6 on its weapon's track, and the loser a d6 on its armour's. What the
      armour does not stop comes off STAMINA. One die serves for armour and shield, and their
      numbers add.
    - A modifier to either die slides it along the track, as far as 7. A combatant can have a
      standing modifier to each, for great size or a talent.
    - [ruling, low_die_gives_zero] A die pushed below 1 reads the first number on the track.
    - [ruling] An item's own modifiers move the die on its own track alone.
    - [one source] A combatant marked as dodging, with no armour or shield in use, reads the track
      for its Dodge skill.
    """,
    Table(
        "Dodging",
        ("Dodge", *DIE_FACES),
        tuple((str(n), *map(str, track)) for n, track in enumerate(DODGE, 1)),
    ),
)

_DOUBLES = section(
    "doubles",
    "Double 6 and double 1",
    """
    - A double 6 is a critical: it wins whatever the totals, and its victim loses 1 SKILL. When both
      sides roll one, both hit.
    - [one source] A critical doubles the weapon's number before armour is taken off.
    - [one source] A double 1 is a fumble: it loses whatever the totals. When both sides roll one,
      neither hits and both roll on the fumble table.
    - [ruling] A double counts against every foe that the roll is compared with, but only a target
      suffers the critical. The SKILL is lost even if armour stops all the damage.
    """,
)

_FUMBLES = section(
    "fumbles",
    "Fumbles",
    f"""
    - [one source] The fumbler rolls 2d6 on this table. Armour counts against its own wild blows. On
      row 10, a hit on one with no armour has +{UNGUARDED} on the damage die.
    - [ruling] The ally is one who is fighting the same foe, or else any; with none, the fumbler is
      hit. The referee can pick another.
    - [ruling] Rows 4 and 10 make wounds worse, not sundering, and damage is never doubled twice.
      Row 10 cancels dodging as it does armour. With fists, bites and claws, rows 6 and 9 count as
      row 7.
    - [ruling] A fall or a dropped weapon tells from the next roll on. A fallen fumbler gets up as
      soon as it can unless told to stay down, and a dropped weapon is back in hand after two whole
      rounds.
    - [ruling] Whoever is on the floor fights at −2, or at the fumble's penalty. Of several reasons
      for being down, only the worst counts. Getting up takes a round, in which it only fends off.
    """,
    Table(
        "Fumbles",
        ("2d6", "It fumbles and…"),
        tuple((str(n), row.text.format(weapon="weapon")) for n, row in FUMBLES.items()),
    ),
)

_ROUND = section(
    "round",
    "A round",
    """
    - [one source] Missiles come first, then magic, then melee, with no initiative. All that happens
      in a phase lands together, so someone felled in melee still lands a blow won that round.
    - [ruling] Two combatants are engaged when either targets the other. Each makes one melee roll a
      round, which is compared with every foe engaged with it. It can wound as many targets as it
      has ATTACKS, once each, and fends off any other foe that it beats.
    - [ruling] Once a phase's combat rolls are in, its pairings and totals stand, whoever then
      falls, flees or arrives. Whoever could cast when the magic phase came still does.
    - [ruling] A caster only fends off in that round's melee.
    - [ruling] Fray spreads targets evenly and suggests a new one when a target falls. A new target
      gets a plain attack. Hidden foes wait until they are revealed. Giving one a target, or making
      it one, reveals it.
    """,
)

_OUTNUMBERING = section(
    "outnumbering",
    "Outnumbering",
    """
    - [ruling] When more foes target a combatant in melee than it has ATTACKS, each of them adds the
      excess to its total against it, up to +5.
    """,
)

_MISSILES = section(
    "missiles",
    "Missiles",
    """
    - [ruling] A shot is an opposed roll. A target who is not shooting back rolls SKILL plus Dodge,
      and cannot wound. Reach and outnumbering play no part.
    - [ruling] A shooter who is attacked in melee still shoots, and then only fends off, as if
      unarmed.
    """,
)

_WEAPONS = section(
    "weapons",
    "Weapons in hand",
    """
    - [one source] Each weapon takes one hand or two and uses one special skill. A morning star is
      at −2 on the combat roll.
    - A shield does nothing beside a two-handed weapon.
    - [ruling] Changing weapons between rounds is free. Whoever loses one draws a spare or fights
      unarmed, but nobody draws a bow in place of a lost melee weapon. Large and huge creatures use
      the large unarmed track.
    - [ruling] Morning stars, warhammers and improvised weapons are of medium length. A sling is
      small, and uses Thrown.
    """,
)

_OPTIONS = section(
    "options",
    "Combat options",
    """
    - [one source] A combatant can take one of these options each round.
    - [ruling] All-out stops at −6, and its damage is added after doubling and before armour. No
      option combines with a trip or a sunder, and all but rapid shot are for melee.
    """,
    Table(
        "Options",
        ("Option", "Effect"),
        (
            ("All-out", "1 more STAMINA of damage for each −2 on the total"),
            ("Defensive", "+2 on the total, but a win deals nothing"),
            ("Feint", "Whichever side wins has +1 on its damage die"),
            ("Push back", "The damage die counts as 1, and a foe who is no larger is moved"),
            ("Rapid shot", "Bow or throwing daggers: two shots at −3, each with a d3 damage die"),
        ),
    ),
)

_EFFECTS = section(
    "effects",
    "The referee's modifiers",
    """
    - You can give anyone a status, or a modifier to the combat roll, the damage die, the armour die
      or tests, for some rounds or until you remove it.
    - [one source] The presets come from a sister game. The victim of an ambush cannot wound in
      return.
    - [ruling] Whoever is asleep, held or stunned takes no action. It still rolls to fend off, so
      add whatever penalty you think fair.
    """,
    presets_table(PRESETS, MODIFIER_KINDS),
)

_TESTS = section(
    "tests",
    "Tests, Luck and dying",
    """
    - A test passes when 2d6 is no more than SKILL plus special skill and modifiers. A 2 always
      passes and a 12 always fails.
    - Luck is tested against current LUCK, which then drops by 1, pass or fail.
    - [one source] A monster is out at 0 STAMINA. A hero is unconscious at 0 and dead at −4.
    - [one source] A meal restores 2 STAMINA, twice a day, and a night's sleep restores 4. Restore
      SKILL and LUCK by hand.
    - A meal uses one of the hero's provisions, if any are counted. A night's sleep restores all
      magic points.
    - [ruling] A hero who is unhurt goes without a meal, and keeps the provision. XP is a number
      that you award to each hero, and Fray keeps the total. A score that is raised with XP rises
      with its full value, so SKILL 4 of 6 becomes 5 of 7. Monster armour is part of the monster,
      and is never loot.
    """,
)

_EXPLORING = section(
    "exploring",
    "Between fights",
    f"""
    - [ruling] AFF has no procedure for exploring, so Fray lends it one. A minute has six rounds, a
      meal takes a turn and sleep eight hours. Wandering checks are off until you set them under
      Clock on the Party screen. At a meeting each side is surprised on 1–2 in 6, which is only
      advice.
    {EXPLORING}
    """,
)

RULEBOOK = Rulebook(
    _CREDIT,
    (
        *(_MATERIALS, _WEAR),
        *(_COMBAT_ROLL, _DAMAGE, _DOUBLES, _FUMBLES, _ROUND, _OUTNUMBERING, _MISSILES),
        *(_WEAPONS, _OPTIONS, _EFFECTS, RANKS, _TESTS, GOODS, _EXPLORING, OWN_RULES),
    ),
    (
        Setting("low_die_gives_zero", "A die pushed below 1 gives 0"),
        Setting("repair_period", "Repair rate is points per", options=("hour", "day", "week")),
        *GOODS_SETTINGS,
    ),
)
