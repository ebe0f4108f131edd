"""SKILL, STAMINA and the other numbers: `7`, `9 of 14`, `7 (Adult) / 5 (Young)`."""

from fray.engine.combatant import MAX_HEALTH
from fray.games.aff.model import MAX_ATTACKS, Stats
from fray.games.aff.powers import casting
from fray.reading.common import MAX_XP
from fray.reading.pages.labels import XP
from fray.reading.remarks import Remarks
from fray.reading.text import phrases
from fray.reading.text.forms import Form
from fray.reading.text.tokens import value

LIMITS = {
    "skill": ("SKILL", 0, 99),
    "stamina": ("STAMINA", 1, MAX_HEALTH),
    "luck": ("LUCK", 0, 99),
    "magic": ("MP", 0, 9999),
    "magic_rating": ("MAGIC", 0, 99),
    XP: ("XP", 0, MAX_XP),
    "attacks": ("ATTACKS", 1, MAX_ATTACKS),
}
"""Each score's name, and the least and most that it can be."""

_STAND_IN = 6
_SCORE = Form("[- _] (now=([SIGN~] NUMBER) | !SIDES dice=ROLL)")
_FULL = Form("(of | slash='/') full=NUMBER")
_VARIANTS = Form("""
    ['(' !(ANY attacks) BARE+ ')']
    [(('-/+,.' | or/to) NUMBER !(_ (WORD | FIGURE)) [BRACKETS])*9]
""")
_EACH = Form('^ "each"')


def is_score(text: str) -> bool:
    return _SCORE.match(text) is not None


class Scores:
    """Each score so far, as it is now and in full. Only a hero's `9/14` means 9 of 14."""

    def __init__(self, remarks: Remarks, *, hero: bool) -> None:
        self.remarks = remarks
        self.hero = hero
        self._found: dict[str, tuple[int, int]] = {}

    def take(self, key: str, text: str) -> str:
        """Take the number that starts a field, and return whatever follows it."""
        what, lowest, highest = LIMITS[key]
        found = _SCORE.match(text)
        if found is None:
            return "" if phrases.is_nothing(text) else f"{what} {text}"
        current = full = value(found["now"] or found["dice"].lower().partition("d")[0])
        rest, whole = found.rest, _FULL.match(found.rest)
        if whole and (not whole["slash"] or (self.hero and current <= whole.number("full"))):
            full, rest = whole.number("full"), whole.rest
        elif (variants := _VARIANTS.match(rest)) and (variants.text or found["dice"]):
            rest = variants.rest
            self.remarks.took(what, text.removesuffix(rest).strip(), current)
        clamped = self.remarks.within(what, full, lowest, highest)
        lowest = -highest if key == "stamina" else lowest
        now = clamped if current == full else self.remarks.within(what, current, lowest, highest)
        self._found[key] = now, clamped
        return _EACH.sub("", rest).lstrip(" ,.-/\u2013\u2014")

    def take_current(self, key: str, text: str) -> str:
        """Take a score's current value as `take` does, keeping any full value given before."""
        before = self._found.get(key)
        return self.take(key, f"{text} of {before[1]}" if before and text.isdigit() else text)

    def of(self, key: str, usual: int = 0) -> tuple[int, int]:
        return self._found.get(key, (usual, usual))

    def needed(self, key: str) -> tuple[int, int]:
        if key not in self._found:
            self.remarks.warn(f"No {LIMITS[key][0]} was found: took {_STAND_IN}.")
        return self.of(key, _STAND_IN)

    def given_to(self, stats: Stats) -> Stats:
        """Put the scores into the stats. A caster with no magic points printed has the default."""
        (skill, max_skill), (luck, max_luck) = self.needed("skill"), self.of("luck")
        stats = stats._replace(skill=skill, max_skill=max_skill, luck=luck, max_luck=max_luck)
        attacks, rating = self.of("attacks", 1)[0], self.of("magic_rating")[0]
        stats = stats._replace(attacks=attacks, magic_rating=rating)
        magic, max_magic = self.of("magic", casting.full_magic_points(stats))
        return stats._replace(magic=magic, max_magic=max_magic)
