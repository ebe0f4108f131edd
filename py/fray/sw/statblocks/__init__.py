"""S&W stat blocks: Fray's own line, and the forms that books print."""

from fray.sw.statblocks.hit_dice import read_hit_dice
from fray.sw.statblocks.reader import read
from fray.sw.statblocks.routines import read_attacks
from fray.sw.statblocks.writer import summary, write, write_attacks

__all__ = ["read", "read_attacks", "read_hit_dice", "summary", "write", "write_attacks"]
