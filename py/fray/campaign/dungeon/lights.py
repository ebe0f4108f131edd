"""Lighting torches and lanterns from the party's packs, and what being without one costs."""

import re
from typing import NamedTuple

from fray.campaign import campaigns, holdings
from fray.campaign.campaigns import Campaign
from fray.campaign.dungeon import clock, journal
from fray.campaign.dungeon.state import Countdown
from fray.dice.rolls import AppDice
from fray.engine import goods
from fray.engine.combatant import AnyCombatant, AnyItem
from fray.engine.exploring import LANTERN_TURNS, TORCH_TURNS
from fray.errors import require
from fray.fight import edits
from fray.fight.state import Fight

_TORCH, _LANTERN = (
    re.compile(rf"\b{word}(e?s)?$", re.IGNORECASE) for word in ("torch", "(lantern|lamp)")
)
_OIL = re.compile(r"^((flask|pint)s? of )?((lamp|lantern|burning) )?oil( flasks?)?$", re.IGNORECASE)


class Source(NamedTuple):
    """A light that could be lit, and the stack of `fuel` that it takes one from, with its holder.

    It has no `fuel` if that is not counted.
    """

    name: str
    turns: int
    fuel: tuple[str, AnyItem] | None
    is_refilled: bool = False
    """Whether it is a single lantern, which is filled up where another torch would be lit."""


def sources(campaign: Campaign) -> list[Source]:
    """List the torches and lanterns of those who are exploring, and of the common purse."""
    packs = {hero.id: (f"{hero.alias or hero.name}'s", hero.gear) for hero in campaign.active}
    packs[goods.PURSE] = "The party's", campaign.purse.items
    carried = [(who, item) for who, (_, items) in packs.items() for item in items]
    oil = [(who, item) for who, item in carried if _OIL.match(item.row.name)]
    found = []
    for who, item in carried:
        name = f"{packs[who][0]} {item.row.name}"
        if _TORCH.search(item.row.name):
            found.append(Source(name, TORCH_TURNS, None if item.quantity is None else (who, item)))
        elif _LANTERN.search(item.row.name) and item.quantity != 0:
            best = sorted(oil, key=lambda o: (not o[1].quantity, o[1].quantity == 0, o[0] != who))
            counted = best[0] if best and best[0][1].quantity is not None else None
            found.append(Source(name, LANTERN_TURNS, counted, goods.how_many(item) == 1))
    return found


def burning(campaign: Campaign) -> tuple[Countdown, ...]:
    return campaign.time.lights if campaign.time else ()


def lit(campaign: Campaign, source: Source) -> Campaign:
    """Light a new light, which uses up one of its fuel."""
    if source.fuel:
        who, stack = source.fuel
        require(stack.quantity, f"There is no {stack.row.name} left.")
        one = goods.part(holdings.holders(campaign)[who], stack, 1)
        campaign = holdings.moved(campaign, goods.Move(who, goods.USED_UP, item=one))
    name = source.name
    light = Countdown(name, source.turns * clock.rounds_a_turn(campaign))
    others = (each for each in burning(campaign) if not (source.is_refilled and each.name == name))
    now = clock.with_lights(campaign, (*others, light))
    return journal.noted(now, f"{name} is lit.")


def switched(campaign: Campaign, place: int, discard: bool = False) -> Campaign:
    """Put a light out, light it again with the time that it had left, or `discard` it."""
    lights = list(burning(campaign))
    require(place < len(lights), "That light is no longer here.")
    light = lights[place]
    lights[place : place + 1] = [] if discard else [light._replace(paused=not light.paused)]
    done = "left behind" if discard else "lit again" if light.paused else "put out"
    return clock.with_lights(journal.noted(campaign, f"{light.name} is {done}."), tuple(lights))


def unpenalised(campaign: Campaign) -> list[AnyCombatant]:
    """List those who are in the dark, and have not been given its penalty."""
    name, dark = campaign.game.exploring().darkness, campaign.time and campaign.time.dark
    return [hero for hero in campaign.active if dark and not hero.has(name)]


def penalised(campaign: Campaign, dice: AppDice) -> Campaign:
    """Give the penalty for darkness, which lasts through any fight until there is a light."""
    name, heroes = campaign.game.exploring().darkness, tuple(unpenalised(campaign))
    give = edits.preset if name in campaign.game.presets else edits.afflict
    fight = Fight(campaign.game_key, campaign.rules, combatants=heroes)
    given = give([hero.id for hero in heroes], name)(fight, dice).fight
    party = (
        hero.with_effects(
            (*hero.effects, *(e._replace(kept=True) for e in now.effects if e.name == name))
        )
        for hero, now in zip(heroes, given.combatants, strict=True)
    )
    return campaign._replace(party=campaigns.put(campaign.party, *party))


def for_players(campaign: Campaign) -> str:
    """Say the time and the lights, or nothing if the clock is not in use.

    With no light burning the party may be at home, so only the penalty shows that it is dark.
    """
    if campaign.time is None:
        return ""
    alight = (light for light in campaign.time.lights if not light.paused)
    lights = [f"{light.name}: {clock.span(campaign, light.left)} left" for light in alight]
    penalty = campaign.game.exploring().darkness
    is_dark = campaign.time.dark and any(hero.has(penalty) for hero in campaign.active)
    dark = ["In darkness"] if is_dark else []
    return " · ".join((*clock.now_in_words(campaign), *lights, *dark))
