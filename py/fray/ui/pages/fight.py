"""The fight screen."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from fray.fight import play
from fray.ui import wording
from fray.ui.board import offers, openers, pad, results, roster
from fray.ui.runtime import App, Page, do, opens
from fray.ui.widgets import frame, keyboard, kit

_FIGHT, _BOARD, _PICKING = h.div("#fight.fight"), h.main(".board"), h.main(".board.picking")
_KEYS = kit.drawn(h.button(hidden=True, data_do=opens(keyboard.keys), data_key="?")["Keys"])


def page(app: App) -> Page:
    fight = app.fight
    if fight.ended:
        from fray.ui.pages import summary

        return summary.page(app)
    prompt = play.prompt(fight)
    chosen = [combatant for combatant in fight.combatants if combatant.id in app.selected]
    phase = "" if prompt.over else wording.capital(fight.game.phase(fight.scene()))
    number = fight.last_round if prompt.over else fight.clock.round
    bar = _bar(number, phase or fight.game.short, frame.undo_tools(app))
    latest, said = results.results(app, prompt, None if chosen else offers.offers(app, prompt))
    keys, asked = pad.pad(app, prompt)
    if chosen:
        from fray.ui.board import picked

        keys = picked.picked(app, chosen)
    tiles = roster.roster(app, prompt, do(openers.add, "library"))
    body = _FIGHT[bar, (_PICKING if chosen else _BOARD)[tiles, latest, keys, _KEYS]]
    return Page(f"{fight.title} · Fray", body, f"{said} {asked}", live=True, awake=True)


@lru_cache(maxsize=16)
def _bar(round_number: int, phase: str, undo_tools: Markup) -> Markup:
    share = kit.tool("share", "Share", do(openers.share), "s")
    menu = kit.tool("menu", "Menu", do(openers.menu), "m")
    return kit.drawn(frame.bar([f"Round {round_number} ", h.small[phase]], undo_tools, share, menu))
