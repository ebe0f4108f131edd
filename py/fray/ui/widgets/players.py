"""The players' view, as a link shows it and as the table display does."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby

import htpy as h
from htpy import Node

from fray.engine.words import capital, number
from fray.fight.players_view import Figure, HeroCard, Snapshot
from fray.ui import names
from fray.ui.widgets import kit

ROOMY_HEROES, ROOMY_FIGURES = 8, 12
"""With more than this, the table display uses smaller type, and with half as many larger."""

NAME_ROOM = 12

_GONE = ("down", "fled")


def _hero(hero: HeroCard, health: str) -> Node:
    return h.li(class_=["card", hero.health <= 0 and "down"])[
        h.div(".card-head")[
            h.h3[hero.name],
            h.span[h.b[number(hero.health)], f"/{hero.max_health}", h.i[f" {health}"]],
        ],
        kit.meter(hero.health, hero.max_health),
        kit.bullets("statuses", hero.statuses),
        h.p(".fighting")[f"Fighting {hero.target}"] if hero.target else None,
        kit.stats(hero.numbers),
        h.small(".gear")[capital(", ".join(hero.gear))],
    ]


def _figure(figure: Figure) -> Node:
    kind = {"hurt": "hurt", "badly hurt": "badly-hurt"}.get(figure.health)
    return h.li(class_=["card", kind])[
        h.h3[figure.name], h.p(".rough")[figure.health], kit.bullets("statuses", figure.statuses)
    ]


def _group(title: str, *inside: Node) -> Node:
    return h.section(class_=["section", title.lower().replace(" ", "-")])[h.h2[title], inside]


def _figures(title: str, figures: tuple[Figure, ...]) -> Node:
    """Draw a card for each who is up, and a line for the rest."""
    cards = [_figure(figure) for figure in figures if figure.health not in _GONE]
    gone = {how: [figure.name for figure in figures if figure.health == how] for how in _GONE}
    lines = [h.p(".rough")[f"{names.listed(who)}: {how}"] for how, who in gone.items() if who]
    listed = h.ul(".cards.of-figures")[cards] if cards else None
    return _group(title, listed, lines) if figures else None


def _counted(lines: Iterable[str]) -> list[str]:
    """Give a repeated line, as for three claws, once with its count."""
    runs = ((line, len(list(same))) for line, same in groupby(lines))
    return [f"{line} ×{times}" if times > 1 else line for line, times in runs]


def _with_short_names(seen: Snapshot) -> Snapshot:
    """Shorten long names as the referee's tiles do. A few foes keep theirs in full."""
    others = (figure.name for figure in (*seen.allies, *seen.foes))
    swaps = names.of_labels((hero.name for hero in seen.heroes), others, NAME_ROOM)
    short = partial(names.swapped, short=swaps)

    def figures(side: tuple[Figure, ...]) -> tuple[Figure, ...]:
        few = 2 * len(side) <= ROOMY_FIGURES
        return side if few else tuple(one._replace(name=short(one.name)) for one in side)

    heroes = tuple(
        one._replace(name=short(one.name), target=short(one.target)) for one in seen.heroes
    )
    allies, foes, lines = figures(seen.allies), figures(seen.foes), tuple(map(short, seen.lines))
    return seen._replace(heroes=heroes, allies=allies, foes=foes, lines=lines)


def view(seen: Snapshot, *after_foes: Node) -> Node:
    seen = _with_short_names(seen)
    cards = [_hero(hero, seen.health) for hero in seen.heroes]
    standing = [figure for figure in (*seen.allies, *seen.foes) if figure.health not in _GONE]
    crowded = len(cards) > ROOMY_HEROES or len(standing) > ROOMY_FIGURES
    few = 2 * len(cards) <= ROOMY_HEROES and 2 * len(standing) <= ROOMY_FIGURES
    heroes = _group("Heroes", h.ul(".cards.of-heroes")[cards]) if cards else None
    lines = kit.bullets("lines", _counted(seen.lines))
    return h.div(class_=["players", crowded and "crowded", few and "few"])[
        _figures("Foes", seen.foes),
        after_foes,
        h.div(".party")[heroes, _figures("Allies", seen.allies)],
        _group("Just now", lines) if lines else None,
    ]


def title(seen: Snapshot) -> str:
    return "The fight is over" if seen.ended else f"Round {seen.round}"


def time(words: str) -> Node:
    """Draw the time and the party's lights, if there is anything to say of them."""
    return words and h.p(".clock-line")[[[h.span[part], " "] for part in words.split(" · ")]]
