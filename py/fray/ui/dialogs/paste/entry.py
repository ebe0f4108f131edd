"""One block in the preview: all that was read, and the keys that put it right."""

from functools import partial

import htpy as h
from htpy import Node

from fray.engine.powers import questions
from fray.engine.reading import MAX_NUMBER, Reading
from fray.errors import FormError
from fray.ui import places
from fray.ui.dialogs import library
from fray.ui.dialogs.paste import adding
from fray.ui.dialogs.paste.work import ROLES, in_role, is_for_rooms, role, scan, work
from fray.ui.game_views import game_views
from fray.ui.places import Place
from fray.ui.runtime import App, do, opens
from fray.ui.widgets import forms, kit
from fray.ui.widgets import questions as question_keys
from fray.ui.widgets.facts import facts
from fray.ui.widgets.forms import Form, Values

_LONGEST_LINE = 20_000
_LONGEST_SOURCE = 3000


def entry(app: App, place: Place, n: int, own: adding.Library, dice: str = "") -> Node:
    """Draw one block. `dice` is its number on a wandering table, to be rolled each time."""
    pasted, rules = work(app, place), places.rules(app, place)
    reading = pasted.readings[n]
    reading = reading.in_its_room() if pasted.as_rooms or is_for_rooms(app) else reading
    combatant = reading.combatant
    number = dice or str(reading.number)
    title = combatant.name if number == "1" else f"{combatant.name} × {number}"
    healths = ", ".join(str(member.max_health) for member in reading.each)
    below = h.div(".below")[
        kit.stats(game_views(app.game.key).numbers(combatant, rules)),
        [kit.warning(text) for text in reading.warnings if not (dice and _is_about(dice, text))],
        [_question(app, place, n, at) for at in range(len(combatant.questions))],
        _in_library(app, place, n, own),
        facts(app.game, combatant._replace(questions=()), health=healths),
        None if dice else _roles(app, place, n, reading),
        kit.buttons(
            None if dice else _number(app, place, n, reading),
            kit.row_key("Edit", opens(correct, place, n), title),
        ),
    ]
    ticked = kit.switch(h.strong[title], n not in pasted.skipped, do(toggle, place, n))
    return h.li(".entry.stacked")[ticked, below]


def _question(app: App, place: Place, n: int, at: int) -> Node:
    question = work(app, place).readings[n].combatant.questions[at]
    return h.div(".question", role="group", aria_label=question.name)[
        h.p[h.strong[f"{question.name}: what does it do?"]],
        question_keys.keys(question, app.game, lambda choice: do(decide, place, n, at, choice)),
        kit.hint("Or leave it, and the pad will ask."),
    ]


def decide(app: App, place: Place, n: int, at: int, choice: int) -> None:
    """Answer a question for every block that has it, as several rooms' copies of a foe do."""
    pasted = work(app, place)
    for question in pasted.readings[n].combatant.questions[at : at + 1]:
        answered = partial(questions.answered, question=question, choice=choice)
        pasted.readings = [reading.changed(answered) for reading in pasted.readings]


def _is_about(dice: str, warning: str) -> bool:
    return f" {dice}, " in warning


def _in_library(app: App, place: Place, n: int, own: adding.Library) -> Node:
    pasted = work(app, place)
    reading = pasted.readings[n]
    name = reading.combatant.name
    is_for_library = place == "foes" and not is_for_rooms(app)
    if adding.is_kept(reading, own):
        return h.p(".status")["Your library already has this foe."]
    if adding.namesakes(reading, own):
        replace = kit.switch("Replace it", n in pasted.replacing, do(toggle_replacing, place, n))
        said = h.p(".status")[f"Your library already has another {name}."]
        return [said, replace if is_for_library else None]
    if is_for_library and library.has_starter(app, name):
        return kit.hint(f"The library's starter set already has its own {name}.")
    return None


def _roles(app: App, place: Place, n: int, reading: Reading) -> Node:
    """Draw the chips for how a block joins. A library leaves hidden and ally to each fight."""
    offered = {"fight": list(ROLES), "party": ["hero", "ally"]}.get(place, ["foe", "hero"])
    if app.route[0] == "encounters":
        offered = ["foe", "hidden", "ally"]
    now, name = role(reading.combatant), reading.combatant.name
    now = "ally" if place == "party" and now != "hero" else now
    keys = []
    for key in offered:
        command, said = do(set_role, place, n, key), f"It is {ROLES[key]}"
        keys.append(kit.button(key.capitalize(), command, name=said, pressed=key == now))
    return kit.chips(f"{name} joins as", keys)


def _number(app: App, place: Place, n: int, reading: Reading) -> Node:
    """Draw the keys for how many of a foe there are, unless each has its own numbers."""
    if not (place == "fight" or is_for_rooms(app) or reading.number_dice):
        return None
    if reading.each or reading.combatant.hero:
        return None
    name, dice = f"number of {reading.combatant.name}", reading.number_dice
    keys = kit.counter(name, reading.number, lambda to: do(set_number, place, n, to), 1, MAX_NUMBER)
    return [keys, dice and kit.button(f"Roll {dice}", do(roll_number, place, n))]


def toggle(app: App, place: Place, n: int) -> None:
    work(app, place).skipped ^= {n}


def toggle_replacing(app: App, place: Place, n: int) -> None:
    work(app, place).replacing ^= {n}


def set_role(app: App, place: Place, n: int, wanted: str) -> None:
    readings = work(app, place).readings
    changed = readings[n].changed(lambda combatant: in_role(combatant, wanted))
    readings[n] = changed._replace(classed_foe=False, by_luck=False)


def set_number(app: App, place: Place, n: int, number: int) -> None:
    """Set how many of a block there are, and drop the warning that this is yet to be rolled."""
    readings = work(app, place).readings
    dice = readings[n].number_dice
    warnings = tuple(text for text in readings[n].warnings if not _is_about(dice, text))
    readings[n] = readings[n]._replace(number=max(1, min(MAX_NUMBER, number)), warnings=warnings)


def roll_number(app: App, place: Place, n: int) -> None:
    number, _faces = app.workspace.dice.throw(work(app, place).readings[n].number_dice)
    set_number(app, place, n, number)


@forms.dialog
def correct(app: App, place: Place, n: int) -> Form:
    readings = work(app, place).readings
    was = readings[n]

    def read_again(values: Values) -> None:
        again = [step for step in scan(app, place, values["line"]) if isinstance(step, Reading)]
        if len(again) != 1:
            raise FormError({"line": f"That should be one stat block, and reads as {len(again)}."})
        now = again[0]._replace(number_dice=again[0].number_dice or was.number_dice, by_luck=False)
        if was.combatant.presence == "hidden":
            now = now.changed(lambda combatant: combatant._replace(presence="hidden"))
        readings[n] = now._replace(
            source=was.source, section=was.section, description=was.description
        )
        app.close()

    line = app.game.statblocks().write(was.combatant, was.number, was.each)
    field = forms.area("line", "As Fray read it", line, _LONGEST_LINE)
    fields = [field.hinting("Change anything, then read it again.")]
    source = kit.part("As it was pasted", h.p(".source")[was.source[:_LONGEST_SOURCE]])
    return Form(was.combatant.name, fields, read_again, "Read again", below=source)
