"""S&W stat blocks: Fray's own line, and the forms that books print."""

from fray.games.sw.reading.attacks.routines import read_attacks
from fray.games.sw.reading.hit_dice import read_hit_dice
from fray.games.sw.reading.reader import read, scan
from fray.games.sw.reading.writer import (
    RATING,
    facts,
    glance,
    rating,
    summary,
    write,
    write_attacks,
)

__all__ = [
    "RATING",
    "facts",
    "glance",
    "rating",
    "read",
    "read_attacks",
    "read_hit_dice",
    "scan",
    "summary",
    "write",
    "write_attacks",
]
