"""Keys on a laptop. A button claims its own with `data-key`; digits are gathered here."""

import htpy as h

from fray.ui.runtime import App, Panel
from fray.ui.widgets import kit

ARROWS = {"ArrowRight": 1, "ArrowLeft": -1}
MAX_DIGITS = 4

_KEYS = {
    "In a fight": (
        ("0–9, Enter", "Enter a real roll"),
        ("R", "Let the app roll, or play the round"),
        ("K", "Skip whoever the pad asks, for this round"),
        ("← →, Space", "Move between combatants, and pick one"),
        ("U or Ctrl+Z", "Undo"),
        ("Y or Ctrl+Y", "Redo"),
        ("F", "Fix a roll or a target"),
        ("L", "The log"),
        ("N", "Add combatants"),
        ("S", "Share"),
        ("M", "The menu"),
    ),
    "With someone picked": (
        ("0–9, Enter", "Deal that much damage"),
        ("0–9, H", "Heal that much"),
        ("A", "Action, target and odds"),
        ("G", "Gear"),
        ("T", "Statuses and modifiers"),
        ("O", "Everything else"),
    ),
    "Anywhere": (
        ("Tab, Enter", "Reach and press any control"),
        ("Esc", "Close, or drop the pick"),
        ("?", "This list"),
    ),
}


def shortcut(key: str, control: bool, shift: bool) -> str:
    """Give the `data-key` that a key press stands for, or "" to leave it to the browser."""
    if control:
        return {"z": "y" if shift else "u", "y": "y"}.get(key.lower(), "")
    return key.lower() if len(key) == 1 else key


def type_digit(app: App, key: str) -> bool:
    if key == "Backspace" or key in set("0123456789"):
        digits = app.digits[:-1] if key == "Backspace" else app.digits + key
        app.handle(lambda: set_digits(app, digits))
        return True
    return False


def set_digits(app: App, digits: str) -> None:
    app.digits = digits[:MAX_DIGITS]


def keys(app: App) -> Panel:
    parts = [
        kit.part(title, h.dl(".keys")[[(h.dt[h.kbd[key]], h.dd[does]) for key, does in listed]])
        for title, listed in _KEYS.items()
    ]
    return Panel("Keys", parts)
