"""Searching the user's own foes and the starter set."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from htpy import Node

from fray import games
from fray.engine.combatant import AnyCombatant
from fray.reading.specials.listing import in_words, specials_of
from fray.ui import places, wording
from fray.ui.game_views import game_views
from fray.ui.runtime import App, do
from fray.ui.widgets import forms, kit
from fray.ui.widgets.facts import facts

MOST_SHOWN = 60
"""Of the user's own foes. The starter set is shown whole."""

STARTER = "starter "
_SEARCH = forms.text("search", "Search")._replace(live=True, short=True)


class _Listed(NamedTuple):
    """A foe as the list needs it. `words` is what a search looks through."""

    key: str
    name: str
    rating: str
    words: str


@lru_cache(maxsize=2)
def _starter_lines(game_key: str) -> dict[str, str]:
    """Map keys to the starter foes' unread lines. Reading them all takes a phone seconds."""
    return {STARTER + line.partition(":")[0]: line for line in games.game(game_key).bestiary()[1]}


@lru_cache(maxsize=2)
def _starters(game_key: str) -> list[_Listed]:
    blocks = games.game(game_key).statblocks()
    return [
        _Listed(key, key.removeprefix(STARTER), blocks.glance(line).rating, line)
        for key, line in _starter_lines(game_key).items()
    ]


def _words(app: App, foe: AnyCombatant) -> str:
    specials = (in_words(one, app.game.powers.vocabulary) for one in specials_of(foe))
    return " ".join([foe.notes, *wording.gear(foe, app.game), *specials, *foe.spells])


def _own(app: App) -> list[_Listed]:
    rating = app.game.statblocks().rating
    by_name = sorted(app.campaign.foes, key=lambda foe: foe.name.casefold())
    return [_Listed(foe.id, foe.name, rating(foe), _words(app, foe)) for foe in by_name]


def keys_by_name(app: App) -> dict[str, str]:
    """Map each foe's name to its key for `entry`. The user's own come before the starters."""
    starters = {key.removeprefix(STARTER): key for key in _starter_lines(app.game.key)}
    own = {foe.name: foe.id for foe in app.campaign.foes}
    return own | starters | own


def has_starter(app: App, name: str) -> bool:
    return any(foe.name.casefold() == name.casefold() for foe in _starters(app.game.key))


def entry(app: App, rules: Any, key: str) -> AnyCombatant:
    if line := _starter_lines(app.game.key).get(key):
        return next(app.game.statblocks().read(line, rules)).combatant
    return places.get(app, "foes", key)


def matches(app: App, *texts: str) -> bool:
    whole = " ".join(texts).casefold()
    return all(word in whole for word in app.layer.draft.get("search", "").casefold().split())


def _found(app: App, foes: Iterable[_Listed]) -> list[_Listed]:
    """List the foes that match the search and the filter, with matches in the name first."""
    rating = app.layer.draft.get("rating", "")
    found = [f for f in foes if rating in {"", f.rating} and matches(app, f.name, f.words)]
    return sorted(found, key=lambda foe: not matches(app, foe.name))


def _filter(app: App, foes: Iterable[_Listed]) -> forms.Field:
    ratings = {foe.rating for foe in foes if foe.rating}
    ordered = sorted(ratings, key=lambda rating: (rating.isdigit(), len(rating), rating))
    options = {"": "Any", **{rating: rating for rating in ordered}}
    return forms.select("rating", app.game.statblocks().RATING, "", options)._replace(live=True)


def foes(
    app: App,
    rules: Any,
    keys: Callable[[str], Node],
    first: Node = None,
    title: Callable[[str], str] = str,
) -> Node:
    """Draw a search box, a filter, `first`, and the foes that match.

    The foe that is open shows `keys(its key)`. `title` may add to each foe's name.
    """
    own, starters = _own(app), _starters(app.game.key)
    heading = kit.part if len(app.layers) > 1 else kit.section

    def listing(found: list[_Listed]) -> Node:
        return kit.listing(_row(app, rules, foe.key, title(foe.name), keys) for foe in found)

    parts: list[Node] = [first] if first else []
    if found := _found(app, own):
        left_out = len(found) - MOST_SHOWN
        more = kit.hint(f"{left_out} more. Search to narrow them.") if left_out > 0 else None
        parts.append(heading("Your foes", listing(found[:MOST_SHOWN]), more))
    if found := _found(app, starters):
        parts.append(heading("Starter set", listing(found), kit.hint(app.game.bestiary()[0])))
    fields = forms.draw(app, [_SEARCH, _filter(app, [*own, *starters])])
    return [fields, parts or kit.hint("No foe matches that.")]


def _row(app: App, rules: Any, key: str, title: str, keys: Callable[[str], Node]) -> Node:
    if line := _starter_lines(app.game.key).get(key):
        detail = app.game.statblocks().glance(line).detail
    else:
        detail = game_views(app.game.key).summary(entry(app, rules, key), rules)
    if app.layer.draft.get("open") != key:
        return _closed_row(title, detail, key)
    inside = [keys(key), facts(app.game, entry(app, rules, key))]
    return kit.expander(title, detail, True, do(open_foe, ""), inside)


@lru_cache(maxsize=512)
def _closed_row(title: str, detail: str, key: str) -> Node:
    return kit.drawn(kit.expander(title, detail, False, do(open_foe, key), None))


def open_foe(app: App, key: str) -> None:
    """Open a foe's row, and forget what was chosen for the last foe, such as how it joins."""
    kept = {name: app.layer.draft.get(name, "") for name in ("search", "rating")}
    app.layer.draft.clear()
    app.layer.draft.update(kept, open=key)
