"""Opening a link by pasting it, which an installed iPhone app needs, or from a file."""

from fray.errors import FormError, FrayError, require
from fray.ui.runtime import App, do
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Form, Values

_FIELD = forms.area("link", "Link", longest=400_000).hinting(
    "Paste any link from Fray. A player link also updates a sheet that you keep here."
)


@forms.dialog
def open_link(app: App) -> Form:
    def from_text(values: Values) -> None:
        try:
            _show(app, values["link"])
        except FrayError as error:
            raise FormError({"link": str(error)}) from None

    chooser = kit.buttons(kit.file_button("Choose a link file", do(from_file)))
    return Form("Open a link", [_FIELD], from_text, "Open", below=chooser)


def _show(app: App, text: str) -> None:
    from fray.sharing import links

    app.go(f"#{links.write(links.read(text))}")


def from_file(app: App, data: bytes = b"") -> None:
    from fray.text_files import decode

    text = decode(data)
    require(text.strip(), "That file is empty.")
    _show(app, text)
