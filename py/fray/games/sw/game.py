"""S&W as shared code sees it."""

from functools import cache
from typing import TYPE_CHECKING

from fray.engine.game import Game
from fray.errors import require
from fray.games.sw.data import samples
from fray.games.sw.data.samples import STARTER_RULES
from fray.games.sw.data.tables import BEHIND, FLESH, MATERIALS, MODIFIER_KINDS, PRESETS, Row
from fray.games.sw.model import Combatant, Item, Rules, Scene, Stats, rows
from fray.games.sw.powers.power_rules import POWERS
from fray.games.sw.rules import career, choices, derived, gear, harm, prone
from fray.games.sw.rules import round as rounds
from fray.games.sw.rules.attacks import action, moves, plan
from fray.games.sw.rules.attacks.backstab import BACKSTAB, LURKING
from fray.games.sw.rules.hooks import HOUSE_RULES

if TYPE_CHECKING:
    from fray.engine.careers import Career
    from fray.engine.exploring import Exploring
    from fray.engine.odds import OddsModule
    from fray.engine.reading import StatBlocks
    from fray.engine.rulebook import Rulebook


def _validate_item(item: Item) -> None:
    known = item.material in {"", FLESH, *MATERIALS}
    require(known, f"“{item.material}” is not a material in S&W.")


def _close_in(combatant: Combatant, action: str) -> Combatant:
    rules = Rules()
    for option in ("", *(f"routine-{n}" for n in range(len(plan.routines(combatant))))):
        if plan.shooting(combatant, rules):
            combatant = combatant.planning(option=option)
    if plan.shooting(combatant, rules) and (spares := gear.melee_weapons(combatant)):
        combatant = combatant.wielding(spares[0])
    missiles = f"That is a melee action, and {combatant.label} has only missile weapons."
    require(not (action and plan.shooting(combatant, rules)), missiles)
    stance = action and action not in moves.every()
    has_class = combatant.stats.character_class
    require(has_class or not stance, "A monster uses its attack routine, not a stance.")
    [behind] = PRESETS[BEHIND].effects
    return combatant.with_effect(behind) if action == BACKSTAB.key else combatant


def _lone_attack(scene: Scene, who: str, whom: str) -> None:
    """Set up a single attack, with no initiative, no wait to reload and no blow in return."""
    attacker = scene[who].without(plan.RELOADING)
    scene.put(attacker)
    scene.put(scene[whom].planning(action="wait"))
    scene.clock = scene.clock._replace(phase="missiles", first=attacker.side, turn=attacker.side)


def _automatic(rules: Rules) -> tuple[str, ...]:
    return tuple(purpose for rule in HOUSE_RULES.all for purpose in rule.automatic(rules))


# These parts are imported when first wanted, so that Fray starts without them.


@cache
def _career() -> "Career":
    from fray.games.sw.career import CAREER

    return CAREER


@cache
def _exploring() -> "Exploring":
    from fray.games.sw.career import EXPLORING

    return EXPLORING


def _statblocks() -> "StatBlocks":
    from fray.games.sw import reading

    return reading


def _odds() -> "OddsModule":
    from fray.games.sw import odds

    return odds


def _base_rulebook() -> "Rulebook":
    from fray.games.sw.data.rulebook import RULEBOOK

    return RULEBOOK


def _bestiary() -> tuple[str, tuple[str, ...]]:
    from fray.games.sw.data.bestiary import CREDIT, LINES

    return CREDIT, LINES


GAME = Game(
    key="sw",
    title="Swords & Wizardry",
    short="S&W",
    health="hp",
    types={"Stats": Stats, "Row": Row, "Rules": Rules},
    rules=Rules(),
    house_rules=HOUSE_RULES,
    rows=rows,
    sample=samples.GOBLINS,
    sample_choices=(
        ("Brann", "Goblin 1", "two-weapon"),
        ("Pip", "Ogre", "double-strike"),
        ("Pip", "Ogre", LURKING),
        ("Edda", "Ogre", "trip"),
        ("Ogre", "Edda", "attack"),
        ("Goblin 2", "Brann", "attack"),
        ("Goblin 6", "Brann", "attack"),
    ),
    sample_rooms=(samples.CRYPT,),
    prone=prone.PRONE,
    actions=(*moves.every(), "two-weapon", "double-strike"),
    lone_attack=_lone_attack,
    career=_career,
    exploring=_exploring,
    statblocks=_statblocks,
    odds=_odds,
    base_rulebook=_base_rulebook,
    bestiary=_bestiary,
    steps=HOUSE_RULES.steps(rounds.STEPS),
    next_turn=rounds.next_turn,
    after_turn=rounds.after_turn,
    will_act=rounds.will_act,
    has_more_turns=lambda _: True,
    amendment=rounds.amendment,
    arms=action.arms_of,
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
    harm=harm.harm,
    afflict=choices.afflict,
    condition=derived.condition,
    dies=derived.dies,
    stat_names={
        "unskilled": "count of unskilled attacks",
        "drained": "count of drained levels",
        "drained_classes": "list of drained classes",
        "drained_spells": "list of drained spells",
        "other_classes": "second or third class",
        "ac": "ascending AC",
        "character_class": "class",
        "routines": "attacks",
    },
    item_name=gear.name,
    item_strength=gear.strength,
    validate_item=_validate_item,
    quote=career.quote,
    rests=tuple(career.REST_DAYS),
    rest=career.rest,
    enter=career.enter,
    openings=rounds.openings,
    automatic=_automatic,
    assume=_close_in,
    starter_rules=STARTER_RULES,
)
