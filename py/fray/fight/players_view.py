"""The players' view of a fight. What they may not know is left out before it is drawn."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from fray.engine.combatant import SIDES, AnyCombatant
from fray.engine.events import Event
from fray.errors import require
from fray.fight import secrets
from fray.fight.state import MAX_COMBATANTS, Fight, with_scene

MAX_LINES = 12


class HeroCard(NamedTuple):
    name: str
    health: int
    max_health: int
    numbers: str
    gear: tuple[str, ...]
    statuses: tuple[str, ...]
    target: str

    def validate(self) -> None:
        require(self.max_health >= 1, "Full health is at least 1.")


class Figure(NamedTuple):
    """A combatant as the players see it when its numbers are secret."""

    name: str
    health: str
    statuses: tuple[str, ...]


class Snapshot(NamedTuple):
    """The players' view of a fight, as display values.

    The fight's name is left out, as it may name a hidden foe.
    """

    game: str
    health: str
    round: int
    heroes: tuple[HeroCard, ...] = ()
    allies: tuple[Figure, ...] = ()
    foes: tuple[Figure, ...] = ()
    lines: tuple[str, ...] = ()
    ended: bool = False

    def validate(self) -> None:
        size = len(self.heroes) + len(self.allies) + len(self.foes)
        require(size <= MAX_COMBATANTS and len(self.lines) <= MAX_LINES, "It holds too much.")
        parts = [part for hero in self.heroes for part in (hero.gear, hero.statuses)]
        parts += [figure.statuses for figure in (*self.allies, *self.foes)]
        require(all(len(part) <= 100 for part in parts), "It holds too much.")


class Wording(NamedTuple):
    """The words for a hero's numbers and gear, and for an event as the players saw it."""

    numbers: Callable[[AnyCombatant, Any], str]
    gear: Callable[[AnyCombatant], tuple[str, ...]]
    outcome: Callable[[Event], str]


def rough_health(combatant: AnyCombatant) -> str:
    if combatant.presence == "fled":
        return "fled"
    if combatant.health <= 0:
        return "down"
    if combatant.health >= combatant.max_health:
        return "unhurt"
    return "hurt" if combatant.health * 2 > combatant.max_health else "badly hurt"


def known_as(combatant: AnyCombatant) -> str:
    """Return a combatant's label as the players see it, using any alias."""
    return combatant._replace(name=combatant.alias or combatant.name).label


def with_secrets_of(hero: AnyCombatant, fight: Fight) -> AnyCombatant:
    """Give a hero whose statuses keep a fight's secrets, even those given outside that fight."""
    names = fight.secret_names or with_scene(fight, fight.scene()).secret_names  # If yet unplayed.
    return secrets.aliased(hero, names, fight.known_statuses(hero.id))


def without_secrets(hero: AnyCombatant) -> AnyCombatant:
    """Give a hero with its statuses as the players know them, and nothing about their makers."""
    effects = (
        effect._replace(name=effect.alias or effect.name, alias="", level=0, each_round=None)
        for effect in hero.effects
    )
    return hero._replace(effects=tuple(effects))


def seen_in(fight: Fight) -> dict[str, AnyCombatant]:
    """Give all but the hidden, on either side. A hero who came with the party is always seen."""
    hidden = {*fight.unseen, *(c.id for c in fight.combatants if c.presence == "hidden")}
    unseen = hidden - fight.own_heroes
    return {c.id: c for c in fight.combatants if c.id not in unseen}


def heroes_seen(fight: Fight) -> list[AnyCombatant]:
    """List the players' own heroes, in the order of their cards."""
    return [combatant for combatant in seen_in(fight).values() if _is_players(combatant, fight)]


def _statuses(fight: Fight, combatant: AnyCombatant, own: bool) -> tuple[str, ...]:
    """Name the statuses that the players see on a combatant, with modifiers only if their `own`."""
    shown = (e for e in combatant.effects if own or e.applies not in fight.game.modifier_kinds)
    return tuple(dict.fromkeys(e.alias or e.name for e in shown)) if combatant.health > 0 else ()


def snapshot(fight: Fight, recent: Iterable[Event], wording: Wording) -> Snapshot:
    """Build the players' view of a fight, and of the `recent` events of its log."""
    fight = with_scene(fight, fight.scene())
    seen = seen_in(fight)
    heroes, figures = [], {side: list[Figure]() for side in SIDES}
    for combatant in seen.values():
        if _is_players(combatant, fight):
            heroes.append(_card(fight, combatant, seen, wording))
        else:
            statuses = _statuses(fight, combatant, own=False)
            figure = Figure(known_as(combatant), rough_health(combatant), statuses)
            figures[combatant.side].append(figure)
    lines = _last_round(fight, recent, seen, wording)
    game, allies, foes = fight.game, tuple(figures["heroes"]), tuple(figures["foes"])
    now = fight.last_round if fight.ended else fight.clock.round
    return Snapshot(game.title, game.health, now, tuple(heroes), allies, foes, lines, fight.ended)


def _is_players(combatant: AnyCombatant, fight: Fight) -> bool:
    """Say whether a combatant is a player's own hero.

    A player's hero stays so on either side. Anyone in disguise is the referee's.
    """
    ours = combatant.belongs_to == "heroes" or combatant.id in fight.own_heroes
    return combatant.hero and ours and not combatant.alias


def _card(
    fight: Fight, hero: AnyCombatant, seen: Mapping[str, AnyCombatant], wording: Wording
) -> HeroCard:
    states = (hero.presence, fight.game.condition(hero, fight.rules))
    aims = hero.plan.aims if hero.up and not fight.ended else ()
    return HeroCard(
        known_as(hero),
        hero.health,
        hero.max_health,
        wording.numbers(hero, fight.rules),
        wording.gear(hero),
        (*_statuses(fight, hero, own=True), *(s for s in states if s not in ("here", "up"))),
        ", ".join(dict.fromkeys(known_as(seen[aim.target]) for aim in aims if aim.target in seen)),
    )


def _last_round(
    fight: Fight, recent: Iterable[Event], seen: Mapping[str, AnyCombatant], wording: Wording
) -> tuple[str, ...]:
    """Word the latest round's outcomes for the players, except any about the hidden or removed."""
    names = dict.fromkeys(("", *SIDES), "") | {who: known_as(one) for who, one in seen.items()}
    statuses = (e for one in (*fight.origins, *fight.combatants) for e in one.effects)
    aliases = {effect.name: effect.alias for effect in statuses if effect.alias}

    def disguised(text: str) -> str:
        return aliases.get(text) or secrets.disguised(text, fight.secret_names)

    def as_seen(event: Event) -> Event:
        named = event._replace(names=(names[event.who], names[event.whom]))
        return named._replace(thing=disguised(event.thing), cause=disguised(event.cause))

    told = [
        (event.round, line)
        for event in recent
        if event.round >= fight.clock.round - 1
        and {event.who, event.whom} <= names.keys()
        and (line := wording.outcome(as_seen(event)))
    ]
    return tuple(line for number, line in told if number == told[-1][0])[-MAX_LINES:]
