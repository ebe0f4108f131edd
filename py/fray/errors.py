"""The one family of errors that Fray raises on purpose."""


class FrayError(ValueError):
    """Something cannot be done or read. The message is written for the user."""


def require(condition: object, reason: str) -> None:
    """Refuse with `reason` unless `condition` holds."""
    if not condition:
        raise FrayError(reason)
