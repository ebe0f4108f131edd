"""AFF as shared code sees it."""

from typing import TYPE_CHECKING

from fray.engine.game import Game
from fray.engine.own_rules.starters import FOR_ANY_GAME
from fray.errors import require
from fray.games.aff import career
from fray.games.aff.data.situations import MODIFIER_KINDS, PRESETS
from fray.games.aff.data.tables import MATERIALS, Row
from fray.games.aff.model import Combatant, Item, Rules, Scene, Stats, rows
from fray.games.aff.powers.power_rules import POWERS
from fray.games.aff.rules import choices, derived, gear, harm, moves
from fray.games.aff.rules import round as rounds
from fray.games.aff.rules.hooks import HOUSE_RULES

if TYPE_CHECKING:
    from fray.engine.odds import OddsModule
    from fray.engine.reading import StatBlocks
    from fray.engine.rulebook import Rulebook

SAMPLE = """\
Anya: SKILL 7 STAMINA 14 LUCK 9; Swords 2, Strength 1; sword, leather cuirass, small shield
Borin: SKILL 7 STAMINA 16 LUCK 8; Staves 2, Strength 2; quarterstaff
Cass: SKILL 7 STAMINA 12 LUCK 11; Polearms 2, Bows 2, Armour 1; spear, shortbow, leather hauberk
Dunn: SKILL 7 STAMINA 16 LUCK 9; Axes 2, Strength 2, Armour 3, Craft 2; battle axe, chain hauberk
8 Goblins: SKILL 5 STAMINA 5; bronze short sword
Ogre: SKILL 8 STAMINA 10 ATTACKS 2; size large; club, monster medium armour
"""


def _validate_item(item: Item) -> None:
    require(item.material in {"", *MATERIALS}, f"“{item.material}” is not a material in AFF.")


def _close_in(combatant: Combatant, action: str) -> Combatant:
    if not gear.shooting(combatant, Rules()):
        return combatant
    for item in combatant.gear:
        if item.row.kind == "weapon" and item.row.length != "missile" and gear.usable(item):
            return combatant.wielding(item)
    require(not action, f"That is a melee action, and {combatant.label} has only missile weapons.")
    return combatant


def _lone_attack(scene: Scene, who: str, whom: str) -> None:
    """Set up a single attack: the defender only dodges or fends off if either is shooting.

    In melee the defender strikes back if it wins.
    """
    if any(gear.shooting(scene[one], scene.rules) for one in (who, whom)):
        scene.put(scene[whom].planning(action="wait"))


# These parts are imported when first wanted, so that Fray starts without them.


def _statblocks() -> "StatBlocks":
    from fray.games.aff import reading

    return reading


def _odds() -> "OddsModule":
    from fray.games.aff import odds

    return odds


def _base_rulebook() -> "Rulebook":
    from fray.games.aff.data.rulebook import RULEBOOK

    return RULEBOOK


def _bestiary() -> tuple[str, tuple[str, ...]]:
    from fray.games.aff.data.bestiary import CREDIT, LINES

    return CREDIT, LINES


GAME = Game(
    key="aff",
    title="Advanced Fighting Fantasy 2",
    short="AFF",
    health="STAMINA",
    types={"Stats": Stats, "Row": Row, "Rules": Rules},
    rules=Rules(),
    house_rules=HOUSE_RULES,
    rows=rows,
    sample=SAMPLE,
    sample_choices=(("Borin", "Goblin 2", "trip"), ("Dunn", "Ogre", "sunder-weapon")),
    sample_rooms=(),
    prone=derived.FLOOR,
    actions=tuple(moves.every()),
    lone_attack=_lone_attack,
    career=lambda: career.CAREER,
    exploring=lambda: career.EXPLORING,
    statblocks=_statblocks,
    odds=_odds,
    base_rulebook=_base_rulebook,
    bestiary=_bestiary,
    steps=HOUSE_RULES.steps(rounds.STEPS),
    next_turn=rounds.next_turn,
    will_act=rounds.will_act,
    has_more_turns=lambda scene: rounds.phase(scene) != "melee",
    amendment=rounds.amendment,
    arms=lambda _: None,
    is_own_action=rounds.is_own_action,
    moves=moves.every(),
    aim=choices.aim,
    modifier_kinds=MODIFIER_KINDS,
    presets=PRESETS,
    tidy=choices.tidy,
    phase=rounds.phase,
    aims=choices.aims,
    choices=choices.choices,
    preview=choices.preview,
    why_useless=choices.why_useless,
    powers=POWERS,
    after_turn=rounds.after_turn,
    harm=harm.harm,
    afflict=choices.afflict,
    condition=derived.condition,
    dies=derived.dies,
    stat_names={**derived.SCORES, "max_skill": "full SKILL", "magic": "magic points"},
    item_name=gear.name,
    item_strength=gear.strength,
    validate_item=_validate_item,
    quote=career.quote,
    rests=(career.MEAL, career.SLEEP),
    rest=career.rest,
    assume=_close_in,
    starter_rules=FOR_ANY_GAME,
)
