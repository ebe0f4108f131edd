"""Number keys that fill one fixed space, whatever the dice."""

from collections.abc import Callable, Iterable
from functools import cache

import htpy as h
from htpy import Node
from markupsafe import Markup, escape

from fray.dice.expression import parse
from fray.ui.runtime import Command, do
from fray.ui.widgets import keyboard, kit
from fray.ui.widgets.icons import icon

MAX_KEYS = 20


def key(
    label: Node,
    command: Command | None,
    kind: str = "",
    shortcut: str | None = None,
    name: str | None = None,
) -> Node:
    """Draw a key that ignores the second half of a double tap."""
    return h.button(
        type="button",
        class_=kind or None,
        data_do=command,
        data_guard=True,
        data_key=shortcut,
        disabled=command is None,
        aria_label=name,
    )[label]


@cache
def grid(size: int, label: str) -> h.Element:
    """Give the element that holds so many keys."""
    columns = size if size <= 5 else 4 if size <= 8 else 5 if size <= 10 else 6 if size <= 12 else 7
    return h.div(f".keypad.across-{columns}", role="group", aria_label=label, data_digits=True)


def _digit_keys(typed: str) -> list[Node]:
    return [kit.button(digit, do(keyboard.set_digits, typed + digit)) for digit in "1234567890"]


def verdicts(command: Callable[[bool], Command], roll: Command) -> Node:
    """Draw ten digits and, until one is typed, keys that say only how the roll went."""
    said = key("Passed", command(True), "heal"), key("Failed", command(False), "wound")
    return grid(13, "Digits, or the result")[_digit_keys(""), said, _roll_key(roll)]


def digits(typed: str, *last: Node) -> Node:
    """Draw ten digits and Erase, then the keys that use the number."""
    keys = _digit_keys(typed)
    erase = kit.button(icon("erase"), do(keyboard.set_digits, typed[:-1]), name="Erase")
    return grid(11 + len(last), "Digits")[keys, erase, last]


def _faces(commands: Iterable[Command], lowest: int, roll: Command | None) -> Node:
    """Draw a key for each total. They change at every tap, so htpy is too slow for them."""
    keys = [
        f'<button type="button" data-do="{escape(command)}" data-guard>{total}</button>'
        for total, command in enumerate(commands, lowest)
    ]
    faces = Markup("".join(keys))
    return grid(len(keys) + bool(roll), "What the dice show")[faces, _roll_key(roll)]


def _roll_key(roll: Command | None) -> Node:
    return roll and key("Roll", roll, "primary", "r")


def for_dice(
    dice: str, typed: str, command: Callable[[int], Command], roll: Command | None = None
) -> Node:
    """Draw a key for each total, or digits and Enter for a wide range or once one is typed."""
    thrown = parse(dice)
    if typed or thrown.highest - thrown.lowest >= MAX_KEYS:
        enter = key(
            "Enter", command(int(typed)) if typed else None, "primary", "Enter" if typed else None
        )
        return digits(typed, enter, *filter(None, [_roll_key(roll)]))
    return _faces(map(command, range(thrown.lowest, thrown.highest + 1)), thrown.lowest, roll)
