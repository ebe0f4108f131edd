"""Handlers that import a dialog when it is first opened, so that a fight starts without them."""

from fray.ui.runtime import App


def add(app: App, tab: str) -> None:
    from fray.ui.dialogs.fight import add

    app.open(add.add, tab)


def fixes(app: App) -> None:
    from fray.ui.dialogs.fight import fixes

    app.open(fixes.fixes)


def menu(app: App) -> None:
    from fray.ui.dialogs.fight import menu

    app.open(menu.menu)


def share(app: App) -> None:
    from fray.ui.dialogs import share

    app.open(share.share, "player")
