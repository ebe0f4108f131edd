"""Fights in a list."""

import time

import htpy as h
from htpy import Node

from fray import games
from fray.storage.workspace.index import Entry
from fray.ui.runtime import App, do
from fray.ui.widgets import kit
from fray.ui.widgets.icons import icon


def day(seconds: int) -> str:
    """Give a date such as "3 Mar", with its year unless that is this one."""
    then = time.localtime(seconds)
    pattern = "%d %b" if then.tm_year == time.localtime().tm_year else "%d %b %Y"
    return time.strftime(pattern, then).lstrip("0")


def describe(entry: Entry) -> str:
    short = games.game(entry.game_key).short
    return f"{short} · {entry.detail} · {day(entry.touched)}"


def row(entry: Entry) -> Node:
    text = h.span(".entry-text")[h.strong[entry.title], h.small[describe(entry)]]
    resume = h.a(".menu-item", href=f"#/fight/{entry.id}")[text, icon("next")]
    bin_it = kit.icon_button("bin", f"Delete {entry.title}", do(delete, entry.id, entry.title))
    return h.li(".with-side-key")[resume, bin_it]


def delete(app: App, fight_id: str, title: str) -> None:
    app.workspace.set_binned(fight_id, True)
    app.say(f"Deleted {title}.", do(put_back, fight_id))


def put_back(app: App, fight_id: str) -> None:
    app.workspace.set_binned(fight_id, False)
