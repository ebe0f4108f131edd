"""What a power can be made of in S&W, and the game's words for those things."""

from fray.engine.effects.parts import COMMON_IN_RULES, COMMON_PARTS, Input, Vocabulary, labelled
from fray.engine.effects.status import ATTACKED
from fray.games.sw.data.classes import CLASSES
from fray.games.sw.powers.draining import OTHER_SCORES
from fray.games.sw.powers.statuses import BOONS, IMAGES

VOCABULARY = Vocabulary(
    supports=COMMON_PARTS | {"to hit", "corrode"},
    only_in_rules=COMMON_IN_RULES | {"maximum", "twice", "again"},
    classes=tuple(CLASSES),
    rolls={
        "attack": "to hit",
        "damage": "damage",
        "ac": "to AC",
        "save": "to saves",
        ATTACKED: "to attacks on it",
        "strength": "Strength",
        IMAGES: "images",
        "surprise": "surprise",
    },
    only_given=("strength", IMAGES),
    only_standing=("surprise",),
    scores={"level": "level", **labelled(("strength", *OTHER_SCORES))},
    timed_scores=("strength",),
    open_scores=OTHER_SCORES,
    boons=BOONS,
    natures=("poison", "paralysis", "magic", "spells", "wands", "traps", "fear", "gaze"),
    traits=("undead", "demon", "person"),
    resistances=("immune", "halves", "caps", "saves", "needs", "magic resistance", "is"),
    weapon_needs=("silver", "magic", "+1", "+2", "+3"),
    weapon_kinds=("weapons", "mundane weapons", "edged", "missiles", "arrows"),
    spell_inputs=(
        Input(
            "style",
            "Spell list",
            "name",
            labelled(("Magic-user", "Cleric", "Druid"), "Any caster"),
            optional=True,
        ),
        Input("cost", "Spell level", "number", limits=(1, 9), hint="Empty is 1", optional=True),
    ),
    strikes_twice=True,
    has_hit_dice=True,
    has_magic_resistance=True,
    amounts="3, 2d6+1, Ld6 or 3d6 x 10. L is the user's level or HD",
)
