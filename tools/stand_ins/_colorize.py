"""What `traceback` asks about colours. Fray's tracebacks go to the console, and have none.

The real module makes five dataclasses, which would make it the slowest import of a start.
"""


class _Plain:
    def __getattr__(self, colour: str) -> str:
        return ""


class _Theme:
    traceback = _Plain()


def can_colorize(**_: object) -> bool:
    return False


def get_theme(**_: object) -> _Theme:
    return _Theme()
