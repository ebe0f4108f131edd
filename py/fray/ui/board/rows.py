"""One line of the results, drawn: what happened at the left, and its cost at the right."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from fray import games
from fray.engine.events import Event
from fray.ui import wording
from fray.ui.board.telling import Line, Result
from fray.ui.runtime import Command
from fray.ui.widgets import kit
from fray.ui.widgets.icons import icon

_WITH_ICONS = ("critical", "fall", "broken")
_SAID = h.span(".said", aria_hidden="true")
_COST = h.b(".cost", aria_hidden="true")
_UNSEEN = h.span(".unseen")


@lru_cache(maxsize=256)
def result(place: int, event: Event, short_names: tuple[str, ...], game_key: str) -> Result:
    who, whom = short_names
    game, short = games.game(game_key), event._replace(names=(who, whom))
    return Result(place, short, wording.brief(short, game), wording.sentence(event, game))


def sums(event: Event) -> Node:
    found = wording.arithmetic(event)
    return h.small(".sums")[kit.joined(map(kit.arithmetic, found))] if found else None


@lru_cache(maxsize=8)
def heading(round_number: int) -> Markup:
    return kit.drawn(h.li(".round")[f"Round {round_number}"])


@lru_cache(maxsize=128)
def drawn(line: Line, fresh: bool, hurts: bool, command: Command, worked: bool) -> Markup:
    """Draw a row, with its arithmetic if it is `worked`. Its id keeps its element between taps."""
    mark = line.brief.mark
    states = {"fresh": fresh, "hurts": hurts, "follows": line.follows, mark: bool(mark)}
    classes = " ".join(["row", *(f"is-{state}" for state, on in states.items() if on)])
    item = h.li(id=f"row-{line.results[0].place}", class_=classes, data_do=command)
    return kit.drawn(item[_contents(line, worked)])


@lru_cache(maxsize=128)
def _contents(line: Line, worked: bool) -> Markup:
    """Draw the short words for the eye, and the whole sentences for a screen reader."""
    text, cost, mark, *_ = line.brief
    parts: list[Node] = [_SAID[text]]
    if mark in _WITH_ICONS:
        parts.append(_COST[icon(mark), cost])
    elif cost:
        parts.append(_COST[cost])
    parts.append(_UNSEEN[" ".join(one.sentence for one in line.results)])
    if worked:
        parts += map(sums, wording.without_repeats(one.event for one in line.results))
    return kit.drawn(parts)
