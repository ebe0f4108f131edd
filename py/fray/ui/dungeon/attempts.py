"""What the picked heroes can try, as keys with their numbers, and a roller for any other dice."""

from collections.abc import Collection
from functools import partial

import htpy as h
from htpy import Node

from fray.campaign.dungeon import attempts, journal, meetings
from fray.campaign.dungeon.state import MAX_MODIFIER
from fray.dice.expression import parse
from fray.engine.exploring import Attempt
from fray.engine.words import signed
from fray.ui.runtime import App, do
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Form

_SECRET, _MODIFIER = "in secret", "check modifier"
_DICE = ("1d4", "1d6", "1d8", "1d10", "1d12", "1d20", "1d100", "2d6", "3d6")
_OTHER = forms.text("dice", "Other dice", "", lambda typed: str(parse(typed))).hinting(
    "Such as 4d6+2"
)
_ROLLS_SHOWN = 4


def chips(app: App, who: tuple[str, ...], rests: list[Node]) -> Node:
    """Draw a key for each check, after the keys for any `rests`."""
    secret, modifier = forms.is_on(app, _SECRET), int(app.layer.draft.get(_MODIFIER, 0))
    keys = []
    for name, able in attempts.on_offer(app.campaign, who).items():
        if not (secret and any(each.is_felt for each in able.values())):
            label: Node = [name, " ", h.b[_number(able.values())]]
            keys.append(kit.button(label, do(attempt, who, name, modifier, secret), once=True))
    if not (keys or rests):
        return None
    if keys and app.game.exploring().takes_modifiers:
        less, more = (
            do(forms.set_draft, _MODIFIER, str(n)) if abs(n) <= MAX_MODIFIER else None
            for n in (modifier - 1, modifier + 1)
        )
        keys.insert(0, kit.nudge("modifier", signed(modifier), less, more))
    return h.div(".powers.attempts")[kit.chips("Checks", [*rests, *keys])]


def secret_key(app: App) -> Node:
    """Draw the key that has the app roll the next check, for the referee's eyes alone."""
    secret = forms.is_on(app, _SECRET)
    return kit.button("In secret", forms.toggle(app, _SECRET), "secret-key", pressed=secret)


def _number(able: Collection[Attempt]) -> str:
    """Give the number that everyone needs, or nothing if they differ."""
    numbers = {each.number for each in able}
    return numbers.pop() if len(numbers) == 1 else ""


def attempt(app: App, who: tuple[str, ...], name: str, modifier: int, secret: bool) -> None:
    dice, tried = app.workspace.dice, partial(attempts.tried, modifier=modifier, secret=secret)
    app.change_campaign(lambda now: tried(now, who, name, dice), f"“{name}”")
    app.done()


@forms.dialog
def roller(app: App) -> Form:
    """Show the dice roller. Rolls are numbered, so that two alike are seen to be two."""
    keys = [kit.button(dice.removeprefix("1"), do(roll, dice), once=True) for dice in _DICE]
    keys.append(kit.button("Reaction", do(roll, ""), once=True))
    rolls = [*enumerate(app.layer.data or (), 1)][::-1][:_ROLLS_SHOWN]
    results = [h.li[h.small[f"Roll {number} "], text] for number, text in rolls]
    above = [h.ol(".rolls", aria_live="polite")[results], h.div(".dice-keys")[keys]]
    return Form("Dice", [_OTHER], lambda values: roll(app, values["dice"]), "Roll", above)


def roll(app: App, dice: str) -> None:
    """Roll some dice or, with none, a reaction. The log keeps it as a secret."""
    total, faces = app.workspace.dice.throw(dice or "2d6")
    each = f" ({', '.join(map(str, faces))})" if len(faces) > 1 else ""
    text = f"{dice}: {total}{each}" if dice else meetings.in_words(total)
    app.change_campaign(lambda now: journal.noted(now, text, ""), "the roll")
    app.layer.data = (*(app.layer.data or ()), text)
