"""The pair on the one-attack form, which each game remembers on this device."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from htpy import Node

from fray.errors import FrayError
from fray.fight import one_attack
from fray.fight.one_attack import Attack, Pair
from fray.sharing import links
from fray.storage import documents, packing
from fray.storage.codec import encode
from fray.storage.history import dumps
from fray.storage.local_store import StorageError
from fray.ui.game_forms import game_forms
from fray.ui.game_views import game_views
from fray.ui.runtime import App, do
from fray.ui.widgets import kit


class _Entered(NamedTuple):
    """An attack with real dice, as it stood after each tap."""

    game_key: str
    steps: tuple[Attack, ...]


def _name(game_key: str) -> str:
    return f"attack:{game_key}"


def _dice_name(game_key: str) -> str:
    return f"attack-dice:{game_key}"


def usual(app: App) -> Pair:
    lines = game_forms(app.game.key).attack_form.pair
    return one_attack.from_lines(app.game, lines, app.campaign.rules, app.workspace.dice)


def current(app: App) -> Pair:
    """Give the pair as it was left or, if that cannot be read, the game's usual one."""
    name = _name(app.game.key)
    if name not in app.unfinished:
        app.unfinished[name] = _stored(app, name) or usual(app)
    pair: Pair = app.unfinished[name]
    return pair


def _stored(app: App, name: str) -> Pair | None:
    with suppress(FrayError):
        found = links.read(app.workspace.local_store.text(name) or "")
        if isinstance(found, Pair) and found.game_key == app.game.key:
            return found
    return None


def keep(app: App, pair: Pair, steps: Sequence[Attack] = ()) -> None:
    """Put a pair on the form, in place of anything half typed and of any other attack's dice.

    It is stored as its link. `steps` are those of its attack with real dice, if one has begun.
    """
    text, page = links.write(pair), app.layers[0]
    page.draft = {key: value for key, value in page.draft.items() if key.startswith("fold ")}
    entered = _Entered(pair.game_key, tuple(steps))
    packed = packing.pack(dumps(encode(entered))) if steps[1:] else None
    name, dice_name = _name(pair.game_key), _dice_name(pair.game_key)
    app.unfinished |= {name: pair, dice_name: packed}
    store = app.workspace.local_store
    with suppress(StorageError):  # In this order, a full storage is left with no wrong dice.
        store.put(dice_name, None)
        store.put(name, text)
        store.put(dice_name, packed)


def _packed_dice(app: App) -> str | None:
    name = _dice_name(app.game.key)
    if name not in app.unfinished:
        app.unfinished[name] = app.workspace.local_store.text(name)
    packed: str | None = app.unfinished[name]
    return packed


def has_dice(app: App) -> bool:
    return bool(_packed_dice(app))


def dice(app: App) -> list[Attack]:
    """Give the steps that were kept with the pair, or none if they cannot be read."""
    with suppress(FrayError):
        return list(documents.read_state(packing.unpack(_packed_dice(app)), _Entered).steps)
    return []


def title(pair: Pair) -> str:
    return f"{pair.attacker.label} against {pair.defender.label}"


def preview(app: App, linked: Pair) -> Node:
    """Show a pair that has come by link. It goes on the form when the user says so."""
    summary, rules = game_views(linked.game_key).summary, linked.game.rules
    listed = kit.listing(kit.entry(one.label, summary(one, rules)) for one in linked.both)

    opening = kit.buttons(kit.button("Open it", do(take), "primary"))
    note = kit.hint(f"It takes the place of the pair on your {linked.game.short} form.")
    return kit.section(title(linked), listed, opening, note)


def take(app: App) -> None:
    linked = links.read_again(app.fragment)
    if isinstance(linked, Pair):
        keep(app, linked)
        app.go(f"#/attack/{linked.game_key}")
