"""Everything in one file, and back again."""

from fray.sharing.backup.reading import checking
from fray.sharing.backup.restoring import Plan, carrying_out, planning
from fray.sharing.backup.writing import exported

__all__ = ["Plan", "carrying_out", "checking", "exported", "planning"]
