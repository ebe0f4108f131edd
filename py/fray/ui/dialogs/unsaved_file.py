"""Other ways to keep a file, when an iPhone's home-screen app would not share it."""

from fray.ui.runtime import App, Panel, do
from fray.ui.widgets import frame, kit


def offer(app: App, name: str, text: str) -> None:
    if app.layer.view is not unsaved_file:
        app.open(unsaved_file, name)
    app.layer.data = text


def unsaved_file(app: App, name: str) -> Panel:
    body = [
        kit.warning(f"{name} has not been saved: this device would not open its share sheet."),
        kit.hint(
            "Try again, and choose Save to Files. Or copy the file's text and paste it into a "
            "note or an email. Fray opens it again from a plain text file."
        ),
    ]
    keys = [kit.button("Copy", do(copy)), kit.button("Try again", do(try_again, name), "primary")]
    return Panel("Save the file", body, keys)


def copy(app: App) -> None:
    frame.copy(app, app.layer.data)


def try_again(app: App, name: str) -> None:
    """Retry a download. A share sheet opens only soon after a tap, which a big backup can miss."""
    text = app.layer.data
    app.close()
    app.host.download(name, text)
