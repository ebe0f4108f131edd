"""AFF stat blocks: Fray's own line, and the forms that books and players use."""

from fray.games.aff.reading.reader import read, scan
from fray.games.aff.reading.writer import RATING, facts, glance, rating, summary, write

__all__ = ["RATING", "facts", "glance", "rating", "read", "scan", "summary", "write"]
