"""The forecast: the fight played out many times in the background."""

from collections.abc import Iterator

import htpy as h
from htpy import Node

from fray.errors import require
from fray.fight.forecast import (
    CLOSE_ENOUGH,
    MAX_ROUNDS,
    Forecast,
    casters,
    left_out,
    with_house_rules,
)
from fray.fight.state import Fight
from fray.ui.runtime import App, Panel, background, do
from fray.ui.widgets import charts, frame, kit

_CASTING = "With spells"
_NOT_LISTED = ("Heroes win", "Spells used up", "Potions drunk")


def run(app: App, forecasts: dict[str, Forecast]) -> None:
    def playing() -> Iterator[None]:
        while unsettled := [one for one in forecasts.values() if not one.settled]:
            min(unsettled, key=lambda one: one.played).step()
            yield

    app.layer.data = forecasts
    background.start(app, playing())


def require_two_sides(fight: Fight) -> None:
    sides = {combatant.side for combatant in fight.combatants if combatant.up}
    require(len(sides) == 2, "A forecast needs someone up on each side.")


def not_counted(fight: Fight) -> Node:
    return kit.part("Left out", kit.bullets("", left_out(fight, spells=True)))


def progress(app: App) -> Node:
    forecasts: dict[str, Forecast] = app.layer.data
    played = min(one.played for one in forecasts.values())
    settled = all(one.settled for one in forecasts.values())
    closeness = min(CLOSE_ENOUGH / one.margin for one in forecasts.values())
    cancelled = "" if app.layer.job or settled else ", then cancelled"
    done, within = min(100, round(100 * closeness**2)), f"{CLOSE_ENOUGH * 100:.0f} points"
    said = kit.hint(f"{played:,} fights played{cancelled}. It stops within {within}.")
    return [h.progress(".working", max=100, value=done, aria_label="Progress"), said]


def last_key(app: App) -> Node:
    if app.layer.job:
        return kit.button("Cancel", do(cancel))
    return kit.button("Done", do(frame.close_all), "primary")


def forecast(app: App) -> Panel:
    if app.layer.data is None:
        require_two_sides(app.fight)
        plain = Forecast(app.fight)
        if casters(app.fight):
            run(app, {_CASTING: Forecast(app.fight, spells=True), "With no spells": plain})
        else:
            run(app, {"As it stands": plain})
    forecasts: dict[str, Forecast] = app.layer.data
    results = None
    if all(one.played for one in forecasts.values()):
        results = _one(*forecasts.values()) if len(forecasts) == 1 else _compared(forecasts)
    assumed = kit.hint(
        "It starts from the wounds, gear, stances and targets of this moment. Casters cast and "
        "clerics turn at the suggested targets, and heroes are healed at a third of their health. "
        "Nobody tests Luck or morale, or flees, and hidden foes join at once. The offers of your "
        "own rules are taken. Its dice are its own, and the same each time."
    )
    both = kit.button("House rules on and off", do(compare))
    footer = [None if "On" in forecasts else both, last_key(app)]
    return Panel("Forecast", [progress(app), results, not_counted(app.fight), assumed], footer)


def _figures(one: Forecast) -> dict[str, str]:
    played, digits = one.played, 0 if one.margin > 0.0095 else 1
    return {
        "Heroes win": f"{one.victory:.0%} ± {max(one.margin * 100, 0.1):.{digits}f}",
        "Mean rounds": f"{sum(rounds * n for rounds, n in one.rounds.items()) / played:.1f}",
        "Damage taken": f"{one.health_lost / played:.1f}",
        "Deaths": f"{one.deaths / played:.2f}",
        "Spells used up": f"{one.powers_used / played:.1f}",
        "Potions drunk": f"{one.potions_drunk / played:.1f}",
        "Gear points lost": f"{one.wear / played:.2f}",
        "Items destroyed": f"{one.destroyed / played:.2f}",
        "Repair bill": f"{one.bill / played:.1f} gp",
    }


def cut_off(forecasts: list[Forecast]) -> Node:
    share = max(one.results["cut off"] / one.played for one in forecasts)
    text = f"of the fights had not ended after {MAX_ROUNDS} rounds, and were cut off."
    return kit.warning(f"{charts.percent(share)} {text}") if share else None


def _headline(one: Forecast) -> Node:
    chance = _figures(one)["Heroes win"]
    return h.p(".headline")[h.b[chance], " ", h.span["chance that the heroes win"]]


def _one(one: Forecast) -> Node:
    figures = {name: text for name, text in _figures(one).items() if name not in _NOT_LISTED}
    falls = [(hero.label, one.falls[hero.id] / one.played) for hero in one.heroes[:40]]
    length = charts.histogram(one.rounds, "Rounds that the fight lasts")
    averages = kit.part("On average, for the heroes", charts.figures(figures), length)
    falling = kit.part("Chance of falling", charts.bars(falls))
    return [_headline(one), cut_off([one]), falling, averages]


def _compared(forecasts: dict[str, Forecast]) -> Node:
    every = list(forecasts.values())
    columns = [_figures(one) for one in every]
    rows = [(name, *(column[name] for column in columns)) for name in columns[0]]
    rows[1:1] = [
        (f"{hero.label} falls", *(charts.percent(one.falls[hero.id] / one.played) for one in every))
        for hero in every[0].heroes[:40]
    ]
    about = "" if _CASTING in forecasts else "house rules "
    caption = f"The heroes, {'with house rules on and off' if about else 'with and without spells'}"
    lengths = [
        charts.histogram(one.rounds, f"Rounds, {about}{name.lower()}")
        for name, one in forecasts.items()
    ]
    headline = _headline(every[0]) if _CASTING in forecasts else None
    return [headline, kit.table(caption, ("", *forecasts), rows), cut_off(every), lengths]


def compare(app: App) -> None:
    both = {"On": with_house_rules(app.fight, True), "Off": with_house_rules(app.fight, False)}
    run(app, {name: Forecast(fight, spells=True) for name, fight in both.items()})


def cancel(app: App) -> None:
    app.layer.job = None
