"""What a power can be made of in AFF, and the game's words for those things."""

from fray.engine.effects.parts import COMMON_IN_RULES, COMMON_PARTS, Input, Vocabulary, labelled
from fray.engine.effects.status import ATTACKED
from fray.games.aff.powers.casting import STYLES

VOCABULARY = Vocabulary(
    supports=COMMON_PARTS,
    only_in_rules=COMMON_IN_RULES | {"manoeuvre"},
    save="resist",
    test="a test of Luck (of SKILL, with no LUCK)",
    health="STAMINA",
    rolls={
        "attack": "on the combat roll",
        "damage": "on the damage die",
        "melee damage": "on the melee damage die",
        "armour": "on the armour die",
        "test": "on tests",
        "casting": "to cast",
        ATTACKED: "for those who fight it",
        "skill": "SKILL",
    },
    scores={"skill": "SKILL", "luck": "LUCK", "max_luck": "maximum LUCK"},
    timed_scores=("skill",),
    open_scores=("max_luck",),
    natures=("poison", "magic"),
    traits=("undead", "demon"),
    resistances=("immune", "halves", "caps", "needs", "is"),
    weapon_needs=("silver", "magic", "crushing"),
    weapon_kinds=("weapons", "mundane weapons", "edged", "crushing"),
    spell_inputs=(
        Input("style", "Style", "choice", labelled(STYLES, "The caster's own"), optional=True),
        Input("cost", "Cost", "number", limits=(0, 99)),
    ),
    attack_dice=(2, 12),
    has_armour_rolls=True,
    amounts="3, 1d6+1 or Power",
)
