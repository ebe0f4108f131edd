"""Which parts of a hero are its own, and which belong to the fight that it is in.

Wounds, gear, earnings and most effects are the hero's. Its side, its targets, what it has dropped
and how it stands are the fight's. At home, an effect's rounds are counted as if from round 1.
"""

from fray import games
from fray.engine.combatant import ON_THE_GROUND, SURRENDERED, AnyCombatant, Effect
from fray.engine.effects.heal import OLD_WOUNDS
from fray.fight.state import Fight

LASTING = (
    "poisoned",
    "diseased",
    "cursed",
    "blinded",
    "petrified",
    "rotting",
    "invisible",
    SURRENDERED,
)
"""The statuses that outlast a fight even when they were given no number of rounds."""


def is_own(effect: Effect, game_key: str) -> bool:
    """Say whether an effect stays with a hero after a fight.

    A modifier with no end does not, since it describes the place, as fog does.
    """
    if effect.name in games.game(game_key).career().passing:
        return False
    return bool(effect.until) or effect.kept or not effect.applies or effect.name in LASTING


def at_home(hero: AnyCombatant, game_key: str, round_number: int = 1) -> AnyCombatant:
    """Convert a hero in some round of a fight to the hero that the party stores."""
    blank, counted = hero.stats._field_defaults, games.game(game_key).career().fight_stats
    return hero._replace(
        stats=hero.stats._replace(**{name: blank[name] for name in counted}),
        gear=tuple(
            item._replace(state="ready") if item.state in ON_THE_GROUND else item
            for item in hero.gear
        ),
        effects=tuple(e.later(1 - round_number) for e in hero.effects if is_own(e, game_key)),
        plan=hero.plan.between_fights(),
        side="heroes",
        own_side=None,
        presence="here",
        number=0,
    )


def in_fight(hero: AnyCombatant, place: AnyCombatant, fight: Fight) -> AnyCombatant:
    """Merge the party's `hero` with the fight's own state for the combatant in its `place`."""
    key, counted = fight.game_key, fight.game.career().fight_stats
    fallen = {(i.id, i.row.name): i.state for i in place.gear if i.state in ON_THE_GROUND}
    same_habits = place.plan.between_fights() == hero.plan.between_fights()
    effects = (
        *(effect for effect in place.effects if not is_own(effect, key)),
        *(e.later(fight.clock.round - 1) for e in hero.effects if is_own(e, key)),
    )
    sided = place._replace(effects=()).belonging_to(place.belongs_to).with_effects(effects)
    plan = place.plan if same_habits else hero.plan._replace(aims=place.plan.aims)
    elsewhere = (hero.max_health - hero.health) - (place.max_health - place.health)
    hero, old_wounds = hero._replace(plan=plan), max(0, place.tally(OLD_WOUNDS) + elsewhere)
    if old_wounds != hero.tally(OLD_WOUNDS):  # What it lost or regained outside is not the fight's.
        hero = hero.tallied(OLD_WOUNDS, old_wounds)
    return hero._replace(
        stats=hero.stats._replace(**{name: getattr(place.stats, name) for name in counted}),
        gear=tuple(
            item._replace(state=fallen.get((item.id, item.row.name), "ready"))
            if item.state == "ready"
            else item
            for item in hero.gear
        ),
        effects=effects,
        side=sided.side,
        own_side=sided.own_side,
        presence=place.presence,
        number=place.number,
    )


def recovered(combatant: AnyCombatant, fight: Fight) -> AnyCombatant:
    """End a combatant's passing statuses, such as asleep, as a fight ends.

    A status that it came into the fight with stays.
    """
    brought = [e.name for hero in fight.origins if hero.id == combatant.id for e in hero.effects]
    kept = (e for e in combatant.effects if e.until or e.kept or e.name in (*LASTING, *brought))
    return combatant.with_effects(kept)
