"""Ending a fight."""

from fray.fight import edits, lifecycle, orders, play
from fray.ui.runtime import App


def finish(app: App) -> None:
    app.act(play.finish(), "ending the fight")
    app.done()


def flee(app: App) -> None:
    flight = edits.set_presence(orders.in_the_field(app.fight, "heroes"), "fled")
    app.act(lifecycle.together(flight, play.finish()), "the party's flight")
    app.done()
