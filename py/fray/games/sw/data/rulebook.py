"""The S&W rules that Fray applies, in words."""

from itertools import groupby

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
from fray.engine.words import capital, signed
from fray.games.sw.data import classes
from fray.games.sw.data.classes import CLASSES
from fray.games.sw.data.experience import SPECIALS
from fray.games.sw.data.tables import MODIFIER_KINDS, PRESETS
from fray.games.sw.rules.feats import THIEF_SKILLS, in_words
from fray.games.sw.wording import armour_class

_CREDIT = (
    "Two weapons, unskilled use, tripping and gear damage follow “New Combat Rules for Swords & "
    "Wizardry” (Realms of Chirak blog, 2011). The base numbers are those of Swords & Wizardry "
    "Complete, 2012 printing. Fray is unofficial, and you need the rulebook to play."
)

_HIT_DICE = ("Under 1", *map(str, range(1, 12)), "12 and up")
_LEVELS = range(1, classes.MAX_LEVEL + 1)


def _signed(value: int) -> str:
    return signed(value) if value else "0"


def _strength_rows() -> tuple[tuple[str, ...], ...]:
    rows = []
    for modifiers, group in groupby(range(3, 19), classes.strength_modifiers):
        lowest, *rest = group
        rows.append((f"{lowest}–{rest[-1]}" if rest else str(lowest), *map(_signed, modifiers)))
    return tuple(rows)


_MONSTER_SAVES = Table(
    "Monsters' saves",
    ("Hit dice", "Save"),
    tuple(zip(_HIT_DICE, map(str, classes.MONSTER_SAVES), strict=True)),
)

_CLASS_SUMMARY = Table(
    "Classes. The save improves by 1 a level",
    ("Class", "Hit die", "Save", "Skilled with"),
    tuple(
        (
            name.capitalize(),
            f"d{own.hit_die}",
            f"{own.first_save} to {own.best_save}",
            ", ".join(own.weapons or ["all weapons"]),
        )
        for name, own in CLASSES.items()
    ),
)

_BY_PROGRESSION = {
    own.attack: [name for name, other in CLASSES.items() if other.attack == own.attack]
    for own in CLASSES.values()
}

_ATTACK_BONUS = Table(
    "Attack bonus",
    ("Level", *(", ".join(names).capitalize() for names in _BY_PROGRESSION.values())),
    tuple((str(n), *(_signed(bonus[n - 1]) for bonus in _BY_PROGRESSION)) for n in _LEVELS),
)

_MONK = Table(
    "Monks",
    ("Level", "AC", "Fist", "Fist attacks", "Weapon damage"),
    tuple(
        (
            str(level),
            armour_class(classes.MONK_AC[level - 1]),
            classes.MONK_FISTS[level - 1],
            str(classes.monk_attacks(level)),
            _signed(classes.monk_weapon_bonus(level)),
        )
        for level in _LEVELS
    ),
)

_STRENGTH = Table("Strength", ("Score", "To hit", "Damage"), _strength_rows())


_THIEF = Table(
    "Thief's skills",
    ("Level", *THIEF_SKILLS),
    tuple(
        (str(level), *map(in_words, THIEF_SKILLS, chances))
        for level, chances in enumerate(zip(*THIEF_SKILLS.values(), strict=True), 1)
    ),
)

_ATTACKS = section(
    "attacks",
    "Attacks and saves",
    """
    - An attack hits when d20 plus attack bonus and modifiers reaches the target's ascending AC. A
      save passes when d20 plus modifiers reaches the save number.
    - [ruling, natural_rolls] A natural 1 or 20 is no sure miss or hit.
    - [lone_ac_ascending] AC is shown both ways, and unarmoured is 9 [10]. A stat block that gives
      one number is read as descending.
    - A printed or overruled AC, attack bonus or save replaces the derived one.
    - [ruling] A printed AC is taken to count the first armour and the first shield listed, so it is
      worse by their bonus while they are dropped, put away or parted with. Any that is worn in
      their place counts instead.
    - [ruling] A hit deals at least 1, even with a flat 1 and a penalty. A printed 0 stays 0.
    - [ruling, bleeding] A monster is out at 0 hp. A character is unconscious at 0 and dead at −1.
      If your table plays bleeding, the character instead loses 1 hp at the end of each round after
      the one it fell in, and dies at minus its level. Its wounds are bound when the fight ends, so
      nobody bleeds between fights.
    - A monster's attack bonus is its whole hit dice, up to +15. Hit dice are d8s. Each attack of a
      routine is a roll of its own, and can have its own target.
    - [ruling] Two starter monsters follow the tables, as their printed blocks look like misprints.
      The commoner is challenge level B and worth 10 XP, not 3 and 60. The sergeant-at-arms saves on
      14 and is level 3 and worth 60 XP, not 17, 1 and 15. The others keep their printed saves and
      XP, even where those are a step off the tables.
    """,
    _MONSTER_SAVES,
)

_ROUND = section(
    "round",
    "A round",
    """
    - Surprise is optional. Each side rolls a d6 before the first round, and is surprised on 1 or 2,
      or only on 1 if it has a ranger or monk.
    - [ruling] A side that alone is surprised loses the first round.
    - Spells are declared before initiative, and a caster who is hurt before acting loses the spell.
      Nobody casts in melee: Fray reminds you, and leaves the spell to you.
    - [reroll_ties] Each side rolls a d6 for initiative every round. On a tie both act at once, so
      the slain still strike.
    - [ruling] On a tie, whoever could act when a phase began does, even if wounded, tripped or put
      to sleep in it.
    - [side_by_side] The winners move or shoot, then the losers do; the winners fight and cast, then
      the losers do. A side acts in any order it likes.
    - [ruling] Fray spreads targets evenly. When a target falls, the blows still to come move on to
      another foe. Hidden foes wait until they are revealed. Giving one a target, or making it one,
      reveals it.
    - Rest heals 1 hp a day. XP counts the slain and any other foe that you tick.
    """,
)

_PRONE = section(
    "prone",
    "Being prone",
    """
    - [ruling, prone_attack] A prone combatant attacks at −2.
    - [ruling, prone_target] Melee attacks on a prone combatant are at +2.
    - [ruling] From the next round it can stand, in place of attacking, as soon as its side moves.
      Until told to stand it fights from the ground.
    """,
)

_CLASSES = section(
    "classes",
    "Classes",
    """
    - A fighter has one attack per level against foes of 1 HD or less. One with Dexterity 14 to 18
      can parry, putting melee foes at −1 to −5.
    - [ruling] The extra attacks are for melee, and come only when the fighter's first target is
      such a foe; none of them can go to a greater one, or past it to the back rank. A first-level
      character counts as 1 HD, unless it is a ranger. Parrying does not cost the attack.
    - [ruling] An action's first attack settles its weapons and stance, so a change of either counts
      from the next round. Holding or skipping ends the attacks that are left.
    - A thief or assassin backstabs at +4, for double damage: triple from level 5 and quadruple from
      level 9.
    - [ruling] A backstab is one melee blow, on a foe who is off-guard or taken from behind. Its +4
      replaces the bonus for a prone foe or for being behind. All the damage is multiplied.
    - [ruling] A character set to backstab at any opening acts last on its side, and backstabs
      whenever its target allows it.
    - A ranger adds its level to damage against giants, trolls, ogres, orcs, goblins and kobolds.
    - A monk's AC, fists and damage with weapons improve by level. When a fist hits with 5 to spare,
      it stuns for 2d6 rounds 75% of the time, and kills 25% of the time if the foe's hit dice are
      at most one above the monk's level.
    - [ruling, assassins_add_level] Those two chances are rolled apart, and neither is for a foe
      that fists cannot hurt. An assassin can be given its level in damage on a backstab, after
      multiplying.
    """,
    _CLASS_SUMMARY,
    _ATTACK_BONUS,
    _MONK,
)

_SEVERAL_CLASSES = section(
    "several-classes",
    "Two or three classes",
    """
    - A dwarf may be a fighter/thief. An elf or half-elf may be a fighter/magic-user, to which an
      elf may add thief and a half-elf cleric. Such a character has the abilities and limits of all
      its classes, each at its level in that class. It saves as the class that needs the least,
      counting only that class's bonus. Its XP is split evenly, with no bonus for attributes. It
      uses thief's skills only in leather or less.
    - [ruling] Any other mix is allowed, with a note. The character attacks with its best bonus, and
      has every weapon and stance that any of its classes has. Where a rule asks for its level or
      hit dice, the highest level counts. A spell that two of its classes have is cast as the higher
      of those with a slot for it. An elf or half-elf casts in armour only if the armour is magical.
      Anyone else casts no magic-user's spell in any armour.
    - [ruling] XP that does not divide evenly is dropped, and one figure on a sheet is the XP of
      each class. A hit die comes when every class has gained a level: roll each class's die and
      take the average, rounded down. After nine, it is the average of their fixed numbers.
    - [ruling] A drain takes the highest level or, of equals, the one that needs the most XP. Only
      that class loses XP, and the character dies only with every class at level 1. Earning the
      level again brings a hit die if one is due, and otherwise the hit points that the drain took.
    """,
)

_ATTRIBUTES = section(
    "attributes",
    "Strength and Dexterity",
    """
    - Anyone suffers Strength's penalties, but only fighters get its bonuses, with missiles too. An
      attribute left blank is 10.
    - Dexterity of 8 or less is −1 with missiles and makes AC 1 worse. At 13 or more it is +1, and
      AC is 1 better.
    """,
    _STRENGTH,
)

_GEAR = section(
    "gear",
    "Weapons and armour",
    """
    - A magic weapon adds its bonus to hit and to damage, and magic armour to AC.
    - [ruling] A ring or cloak of protection adds its bonus to AC and to saves, or +1 if it names
      none. Only the best one counts. A printed AC already includes one that is listed with it. What
      any other magic item does is for you to apply.
    - Each point of wear is −1 to a weapon's damage, or to the AC that armour gives.
    - A weapon for one or two hands deals +1 in two. A shield does nothing beside a two-handed grip.
    - Bows shoot twice a round, darts three times and a heavy crossbow every other round. Daggers,
      hand axes and spears can be thrown. Burning oil deals 1 more at the end of each of the next
      two rounds.
    - [ruling] Each weapon's damage type, size and material are Fray's, as is the net. Sizes 1 and 2
      are light. Arrows and bolts strike as steel. Bites and stings pierce, claws slash and other
      natural attacks crush.
    - [ruling] Changing weapon or stance between rounds is free. Whoever loses a weapon draws a
      spare or uses a fist, but no character draws a bow in place of a lost melee weapon. More oil
      on a burning foe makes the fire last longer, not burn hotter.
    """,
)

_EFFECTS = section(
    "effects",
    "The referee's modifiers",
    """
    - You can give anyone a status, or a modifier to attacks, damage, AC or saves, for some rounds
      or until you remove it. Damage can allow a save for half or none.
    - The presets go on the attacker.
    - [ruling] Whoever is asleep, held or stunned takes no action, and cannot parry.
    """,
    presets_table(PRESETS, MODIFIER_KINDS),
)

_EXPERIENCE = section(
    "experience",
    "Experience and rest",
    """
    - A foe is worth its printed XP, and treasure 1 XP for each gp. A character adds 5% each for
      prime attributes, Wisdom and Charisma of 13 or more.
    - [ruling] Plain gear and ordinary goods are not treasure, and earn no XP. XP is divided by
      shares and rounded down. The dead get none, and a hireling has half a share. A foe with no
      printed XP is worth the challenge level of its whole hit dice, raised once for each kind of
      special in the table below. Only the higher grade of breath, drain or spells counts. A level's
      hit die gives at least 1 hp. A drained level that is earned again cannot also be restored.
      Rest does nothing for the petrified, or for a hireling who is out, who counts as dead until
      healed.
    """,
    Table(
        "Challenge levels for specials",
        ("Special", "Adds"),
        tuple((capital(special), f"+{levels}") for special, levels in SPECIALS.items()),
    ),
)

_EXPLORING = section(
    "exploring",
    "Between fights",
    f"""
    - A turn has ten rounds. Wandering monsters come on 1 in 6, checked every turn, unless you
      change that under Clock on the Party screen.
    {EXPLORING}
    - On a d6, a door is forced on 1 with Strength up to 6, on 1–2 up to 15, and on one more for
      each point above. Listening succeeds on 1, or 1–2 for a non-human. A turn's search finds a
      secret door on 1–2, or 1–4 for an elf or a half-elf, and an elf notices one in passing on 1. A
      dwarf finds a stonework trap on 1–4, or on 1 in passing. A trap springs on 1–2 for each who
      passes.
    - Thieves and monks use the table below, whose last row is also for higher levels. An assassin
      counts as two levels lower, and goes no further than row 11.
    - [one source] A dwarf thief adds 10 to delicate tasks and 5 to hiding, moving and locks. An elf
      adds 15 to hiding and 10 to moving. A halfling adds 5 to delicate tasks and 10 to hiding,
      moving and locks.
    - [ruling] Searching stonework takes a turn too. Several who search together take one turn in
      all.
    """,
    _THIEF,
)

RULEBOOK = Rulebook(
    _CREDIT,
    (
        _ATTACKS,
        _ROUND,
        _PRONE,
        _CLASSES,
        _SEVERAL_CLASSES,
        _ATTRIBUTES,
        _GEAR,
        _EFFECTS,
        RANKS,
        _EXPERIENCE,
        GOODS,
        OWN_RULES,
        _EXPLORING,
    ),
    (
        Setting("prone_attack", "Modifier to attacks made while prone", (-10, 0)),
        Setting("prone_target", "Modifier to melee attacks on the prone", (0, 10)),
        Setting("natural_rolls", "A natural 20 always hits, and a natural 1 always misses"),
        Setting("lone_ac_ascending", "Read a lone AC in a stat block as ascending"),
        Setting("bleeding", "Fallen characters bleed, and die at minus their level"),
        Setting("reroll_ties", "Roll tied initiative again"),
        Setting("side_by_side", "One side does everything, then the other"),
        *GOODS_SETTINGS,
    ),
)
