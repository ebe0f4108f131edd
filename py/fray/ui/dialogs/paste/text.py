"""The box that stat blocks are pasted into, or a file dropped on."""

from collections.abc import Iterator

from fray.engine.reading import MAX_TEXT, Reading
from fray.engine.words import count
from fray.errors import FormError, require
from fray.reading.rooms import Room
from fray.ui.dialogs.paste import adding
from fray.ui.dialogs.paste.preview import preview
from fray.ui.dialogs.paste.work import PastedRoom, forget, is_for_rooms, scan, work
from fray.ui.game_forms import game_forms
from fray.ui.places import Place
from fray.ui.runtime import App, Panel, background, do
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Field


def _text_field(app: App) -> Field:
    hint = f"One block or a whole page, such as: {game_forms(app.game.key).example}"
    if is_for_rooms(app):
        hint = "A room or a whole level of a module, with its text, treasure and wandering table."
    return forms.area("text", "Stat blocks", longest=MAX_TEXT).hinting(hint)


def paste(app: App, place: Place) -> Panel:
    pasted = work(app, place)
    app.layer.draft = pasted.draft  # So what is typed is there when the dialog is next opened.
    blocks = count(len(pasted.readings), "block")
    keys = kit.buttons(
        kit.file_button("Choose or drop a file", do(read_file, place)),
        kit.button(f"Back to the {blocks} read", do(carry_on, place)) if pasted.readings else None,
        kit.button("Clear", do(forget, place)) if pasted.text or pasted.draft.get("text") else None,
    )
    title = "Paste rooms" if is_for_rooms(app) else "Paste stat blocks"
    body = [forms.draw(app, [_text_field(app)]), keys]
    return Panel(title, body, kit.submit("Read"), do(read_text, place))


def read_text(app: App, place: Place) -> None:
    text = forms.value(app, _text_field(app))
    if not text:
        raise FormError({"text": "Paste or type a stat block first."})
    _begin(app, place, text)


def read_file(app: App, place: Place, data: bytes = b"") -> None:
    from fray.text_files import decode

    text = decode(data)
    require(text.strip(), "That file is empty.")
    require(len(text) <= MAX_TEXT, f"That file has over {MAX_TEXT:,} characters. Split it up.")
    _begin(app, place, text)


def _begin(app: App, place: Place, text: str) -> None:
    """Start reading pasted text. The same text again keeps the corrections made to it."""
    pasted = work(app, place)
    if text != pasted.text:
        pasted.begin(text, scan(app, place, text))
    carry_on(app, place)


def carry_on(app: App, place: Place) -> None:
    """Open the preview, and read whatever is left of the text."""
    pasted = work(app, place)

    def reading() -> Iterator[None]:
        library = adding.library(app) if place == "foes" and not is_for_rooms(app) else {}
        for step in pasted.steps:
            if isinstance(step, Reading):
                if adding.is_kept(step, library):
                    pasted.skipped.add(len(pasted.readings))
                pasted.readings.append(step)
            elif isinstance(step, Room):
                end = len(pasted.readings)
                pasted.rooms.append(PastedRoom(step, range(end - len(step.foes), end)))
            else:
                pasted.share_read = step
            yield
        # Those with LUCK are villains, unless several come to a fight that has no hero.
        if place == "fight" and (
            len(pasted.readings) == 1 or any(each.hero for each in app.fight.combatants)
        ):
            pasted.readings = [r.as_hero(False) if r.by_luck else r for r in pasted.readings]

    app.open(preview, place)
    background.start(app, reading())
