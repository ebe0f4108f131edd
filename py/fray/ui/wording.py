"""Events and arithmetic in words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache

from fray import games
from fray.dice.modifiers import Mods, Sum
from fray.dice.rolls import Ask
from fray.engine import blows
from fray.engine.combatant import AnyCombatant, AnyItem, Effect
from fray.engine.events import Brief, Event, lost, without_dice
from fray.engine.events import Wording as EventWording
from fray.engine.game import Game
from fray.engine.goods import SHOT, THROWN, USED_UP, how_many
from fray.engine.powers.rising import LAST_CHANCE
from fray.engine.powers.using import TARGETS
from fray.engine.words import capital as capital
from fray.engine.words import count as count
from fray.engine.words import number as number
from fray.engine.words import signed as signed
from fray.fight.players_view import Wording
from fray.fight.state import Fight
from fray.ui import names as short_names
from fray.ui import shared_events
from fray.ui.game_views import game_views
from fray.ui.shared_events import UNNAMED as UNNAMED

SIDE_NAMES = {"heroes": "Heroes", "foes": "Foes"}

PROMPT_ROOM = 14
"""A longer name is shortened in a prompt, so that the dice are not cut off."""

UNREADABLE = "This line of the log could not be read."
NEWER = "This line of the log is from a newer version of Fray."


def dotted(*parts: str) -> str:
    """Join the parts that are not empty, as in `played · 3 orcs`."""
    return " · ".join(filter(None, parts))


def item_name(item: AnyItem, game: Game) -> str:
    """Give an item's name with its count, if it is counted."""
    name = game.item_name(item)
    return name if item.quantity is None else f"{name} × {item.quantity}"


def expression(of: Sum) -> str:
    """Write a sum as `8 (2d6: 3, 5) + 7 SKILL − 2 reach = 13`, or with `2d6` if not yet rolled."""
    faces = f": {', '.join(map(str, of.faces))}" if len(of.faces) > 1 else ""
    terms = [f"{of.roll} ({of.dice}{faces})" if of.roll else of.dice] if of.dice else []
    for label, value, _ in of.mods:
        sign = ("− " if value < 0 else "+ ") if terms else ("−" if value < 0 else "")
        terms.append(f"{sign}{abs(value)} {label}")
    text = " ".join(terms) or "0"
    if len(terms) < (3 if of.dice and not of.roll else 2):
        return text
    if of.dice and not of.roll:
        return f"{text} = {of.dice} {'−' if of.total < 0 else '+'} {abs(of.total)}"
    return f"{text} = {number(of.total)}"


def terms(mods: Mods) -> str:
    return ", ".join(f"{mod.label} {signed(mod.value)}" for mod in mods)


def line(of: Sum, names: Mapping[str, str]) -> str:
    who = names.get(of.who) or SIDE_NAMES.get(of.who)
    return f"{f'{who}, {of.label}' if who else capital(of.label)}: {expression(of)}"


def arithmetic(event: Event) -> list[str]:
    """Write a line for each of an event's sums, with every die and modifier."""
    names = {event.whom: event.names[1], event.who: event.names[0], "": ""}
    return [line(of, names) for of in event.sums]


def is_used_up(event: Event) -> bool:
    """Say whether an event only uses up a missile or a potion.

    A shot or a draught has its own line, so its arrow or potion is only in the whole log.
    """
    spent = event.cause in (SHOT, THROWN) or bool(event.by and event.whom == USED_UP)
    return event.kind == "moved" and spent


def without_repeats(events: Iterable[Event]) -> Iterator[Event]:
    """Leave out the potion that a draught uses up, and a shared duration's roll."""
    told: set[Sum] = set()
    for event in events:
        if event.by and event.whom == USED_UP and event.cause not in (SHOT, THROWN):
            continue
        if event.whom or event.kind == "power":
            told.clear()
        yield event._replace(sums=event.sums[1:]) if told.intersection(event.sums[:1]) else event
        told.update(time for time in event.sums[:1] if time.label == "rounds")


@cache
def _wordings(game_key: str) -> Mapping[str, EventWording]:
    views = game_views(game_key)
    return {**shared_events.wordings(games.game(game_key), views.rounds_a_minute), **views.wordings}


def sentence(event: Event, game: Game) -> str:
    if event.kind == "unreadable":
        return UNREADABLE
    wording = _wordings(game.key).get(event.kind)
    try:
        return wording.sentence(event) if wording else NEWER
    except (LookupError, ValueError):  # An event from a damaged save can lack its parts.
        return UNREADABLE


def outcome(event: Event, game: Game) -> str:
    """Word an event as the players saw it, or return "" if they did not."""
    wording = _wordings(game.key).get(event.kind)
    try:
        return wording.seen(event) if wording and not is_used_up(event) else ""
    except (LookupError, ValueError):
        return ""


def brief(event: Event, game: Game) -> Brief:
    """Give an event as it is read aloud."""
    wording = _wordings(game.key).get(event.kind)
    with suppress(LookupError, ValueError):
        if found := wording and wording.brief(event):
            return found
    text = without_dice(sentence(event, game))
    return Brief(text, lost(event.amount), "wound") if event.amount else Brief(text)


def names(combatants: Sequence[AnyCombatant]) -> str:
    """Name some combatants as `Anya`, `Anya and Borin`, or `Anya and 3 others`."""
    first = combatants[0].label
    if len(combatants) <= 2:
        return " and ".join(combatant.label for combatant in combatants)
    return f"{first} and {len(combatants) - 1} others"


def asking(ask: Ask, fight: Fight) -> tuple[str, str]:
    """Word a prompt as a title and a detail: whose roll it is, with which dice, and what for."""
    labels = {combatant.id: combatant.label for combatant in fight.combatants}
    who = short_names.labels(fight.combatants, PROMPT_ROOM).get(ask.who)
    if ask.purpose == TARGETS:
        return f"{who}'s {ask.detail}", ""
    if ask.purpose == blows.PURPOSE:
        source = labels.get(ask.whom, "") if ask.whom != ask.who else ""
        victim = fight.combatant(ask.who)
        victim = victim._replace(health=victim.health - int(ask.detail))
        left = f"{number(victim.health)} {fight.game.health}"
        result = f"kill, at {left}" if fight.game.dies(victim, fight.rules) else f"leave {left}"
        blow = f"{source}'s blow" if source else "It"
        if ask.detail == "0":
            return f"{who} is about to be hit", f"{blow} carries only a special."
        return f"{who} is about to lose {ask.detail}", f"{blow} would {result}."
    if ask.purpose == LAST_CHANCE:
        return f"{who} is about to rise", "Burning it takes nobody's action."
    if not ask.dice:
        return f"{who} casts a spell", ask.detail or "Tap its targets to apply it, then carry on."
    owner = f"{who}'s" if who else f"{SIDE_NAMES[ask.who]}'" if ask.who in SIDE_NAMES else "The"
    whom = labels.get(ask.whom, "")
    towards = "for" if ask.purpose == "healing" or ask.whom == ask.who else "against"
    against = f"{towards} {whom}" if whom and f"{whom} (" not in ask.detail else ""
    detail = dotted(against, ask.detail)
    dice = ask.dice[1:] if ask.dice.startswith("1d") else ask.dice
    return f"{owner} {ask.purpose}, {dice}", capital(detail)


def effect_word(effect: Effect, game: Game) -> str:
    """Label an effect: `asleep`, `from behind +2`, or `+2 damage` if it has no name."""
    if effect.applies not in game.modifier_kinds:
        return effect.name
    if effect.name == UNNAMED:
        return f"{signed(effect.value)} {game.modifier_kinds[effect.applies].lower()}"
    return f"{effect.name} {signed(effect.value)}"


def rounds_left(effect: Effect, now: int) -> int:
    """Count an effect's rounds left, this one included, or return 0 if it lasts until removed."""
    return effect.until - now + 1 if effect.until else 0


def time_left(effect: Effect, now: int) -> str:
    left = rounds_left(effect, now)
    return {0: "until removed", 1: "this round"}.get(left, f"{left} rounds left")


def so_many(item: AnyItem, game: Game) -> str:
    """Name a stack as a sentence does: `the dagger`, or `5 arrows`."""
    return shared_events.so_many(game.item_name(item), how_many(item))


def gear(combatant: AnyCombatant, game: Game) -> tuple[str, ...]:
    """Describe each of a combatant's items, with its count, wear and whereabouts."""
    found, describe = [], game_views(game.key).describe_item
    for item in combatant.gear:
        note = ", ".join(filter(None, (describe(item), whereabouts(item))))
        found.append(item_name(item, game) + (f" ({note})" if note else ""))
    return tuple(found)


def whereabouts(item: AnyItem) -> str:
    return "" if item.state == "ready" else item.state


def for_players(game: Game) -> Wording:
    return Wording(
        game_views(game.key).numbers, lambda f: gear(f, game), lambda e: outcome(e, game)
    )
