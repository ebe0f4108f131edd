"""Cutting a module's key at its numbered rooms and its wandering tables."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from fray.engine.combatant import MAX_NAME
from fray.reading.pages.headings import is_sentence
from fray.reading.pages.labels import LISTS, SPECIALS, Grammar, labels
from fray.reading.text.forms import MAX_PHRASE, Form, Found
from fray.reading.text.lines import is_ruled, tidy
from fray.reading.text.plurals import singular
from fray.reading.text.quoting import reveal

_MOST_ROWS = 100
_MOST_LINES_IN_A_ROW = 12
_MOST_ABOVE_A_TABLE = 6
_MOST_IN_AN_INTRODUCTION = 80

_MAY_BE_KEYED = re.compile(r"[\s#*_>|]*(?:[A-Z]{0,2}-?\d|[A-Z][.)]|(?i:room|area|locat|encoun))")
_KEY = Form("""
    [word=room/area/location/encounter [#]]
    ([wing=((LETTER | CAPITALS) [~-] | NUMBER2~'-.')~] number=NUMBER3 [~part=WORD] | letter=LETTER)
    (~mark=(('.):')*2) (_ | $) | _ mark='|' (_ | $) | mark=DASH (_ | >CAPITALISED) | _ | $)
""")
_TITLE = Form("""
    title=((!'.:;!?(|' ANY)+? [BRACKETS]) (['.:!'] | ('.:!' | _ DASH) _ more=...)
""")
_IN_TITLE_CASE = Form("""
    [((!LOWER ANY | ~-~WORD | of/the/an?/and/or/in/on/at/to/by/for/from/with/under)+)] !LOWER ANY
""")
_LONGEST_TITLE = 60
_WANDERING = Form(
    "wandering | random encounter*/monster* | encounters? (table*/chart* | ['('] DICE)"
)
_INTRODUCES = Form(
    "rumou?r*/hook*/contents/introduction*/background*/reason*/legend*/goal*/objective*/rule*"
)
_CLOSING = Form("""
    >CAPITALISED (conclusion/epilogue/aftermath/afterword | appendix [ANY] [':.-–—' WORD+]
    | concluding/ending/continuing/after the adventure | wrapping up) [:]
""")
_FIRST = Form("[room/area] [LETTER~] 1 (~'.):' | _ WORD)")
_ROW = Form("low=NUMBER3 ['-,' high=NUMBER3] [~mark='.):' | _ - | '|'] _ !'|' >ANY")
_SO_MANY = Form("(DICE [~SIGNED] | NUMBER2 [~-~NUMBER2]) _ WORD")
_DIE = Form("DICE")
_AFTER_A_TITLE = Form("'.:' _ | _ DASH _")


class Roll(NamedTuple):
    """A line of a wandering table: the rolls that bring it up, and where it is on the page."""

    low: int
    high: int
    text: str
    lines: range
    is_marked: bool


class Part(NamedTuple):
    """A room, a wandering table (which has `rolls`) or, with no heading, any other text.

    `opening` is what its first line says after the heading, and `title` the heading's words.
    """

    lines: range
    heading: str = ""
    title: str = ""
    opening: str | None = None
    rolls: tuple[Roll, ...] = ()


def parts(lines: Sequence[str], grammar: Grammar) -> Iterator[Part]:
    """Cut a page into parts, so that each line is in exactly one."""
    key, part, index = _Key(lines, grammar), Part(range(0)), 0
    while index < len(lines):
        found = key.table_at(index) or key.room_at(index)
        if not found and part.heading and _ends_the_key(lines[index], lines[part.lines.start]):
            found = Part(range(index, index + 1))
        if found and index > part.lines.start:
            yield part._replace(lines=range(part.lines.start, index))
        part = found or part
        index = found.lines.stop if found else index + 1
    yield part._replace(lines=range(part.lines.start, len(lines)))


def _ends_the_key(line: str, heading: str) -> bool:
    """Say whether a line is a title that outranks a room's `heading`, or that closes a module."""
    rank, room = (len(each) - len(each.lstrip("#")) for each in (line, heading))
    if line[rank : rank + 1] == " " and 0 < rank < room:
        return True
    return len(line) < 60 and _CLOSING.fullmatch(_plain(line)) is not None


def _plain(line: str) -> str:
    return " ".join(tidy(line, margin=False).strip("#>| ").split())


class _Key:
    """Follows the numbering down a page, to tell a room's number from an item's in a list."""

    def __init__(self, lines: Sequence[str], grammar: Grammar) -> None:
        self.lines = lines
        self.grammar = grammar
        self.room = 0
        """The number of the last room."""
        self.wing = ""
        self.is_tabled = False
        """Whether the rooms are the rows of a table. If not, a table's rows are a room's text."""
        self.item = 0
        """The number of the last item of a list that is still open."""
        self.tried_until = 0
        """Lines before this have been tried as the rows of a table."""

    def room_at(self, index: int) -> Part | None:
        """Return the room that starts on a line, if one does."""
        line = _plain(self.lines[index]) if _MAY_BE_KEYED.match(self.lines[index]) else ""
        found = _KEY.match(line)
        if found is None or len(found["part"]) > 1 or len(found["wing"].rstrip("-.")) > 2:
            return None
        rest, named = found.rest, _TITLE.fullmatch(found.rest[:MAX_PHRASE])
        title, more = "", rest
        if named and 1 < len(named["title"].partition("(")[0]) <= _LONGEST_TITLE:
            title, more = named["title"], named["more"] + rest[MAX_PHRASE:]
        if self._has_numbers(title.partition(" (")[0]) or self._has_numbers(title, least=2):
            title, more = "", rest
        shown = title
        if is_sentence(f"{title}.") and not _IN_TITLE_CASE.fullmatch(title):
            shown = title if title == rest and self._stands_alone(index) else ""
            title, more = "", rest
        is_row = found["mark"] == "|"
        is_room_text = is_row and self.room and not self.is_tabled
        if is_room_text or not self._is_room(found, title, more, index):
            return None
        number = int(found["number"] or ord(found["letter"]) - ord("@"))
        wing = found["wing"] if found["number"] else "letters"
        if not found["word"] and not found["part"] and self._is_listed(number, wing, title, index):
            self.item = number
            return None
        self.room, self.wing, self.item, self.is_tabled = number, wing, 0, is_row
        heading = line[: len(line) - len(rest) + len(shown)].rstrip(" " if shown else " .:)-|")
        opening = rest if self._starts_with_label(more) else more
        return Part(range(index, index + 1), reveal(heading)[:MAX_NAME], title, opening)

    def _is_room(self, found: Found, title: str, more: str, index: int) -> bool:
        """Say whether a numbered line looks like a heading, and not like a count or a sentence."""
        rest = found.rest
        if self._starts_with_label(rest) or self._is_wrapped(index, found["number"]):
            return False
        if found["word"]:
            return bool(found["mark"] or not rest[:1].islower()) and not rest.startswith("(H")
        if not found["number"]:
            is_next = found["letter"] == chr(ord("A") + self.room * (self.wing == "letters"))
            is_titled = title[:1].isupper() and not more[:1].islower()
            return is_next and is_titled and bool(found["mark"])
        if found["mark"]:
            is_gear = found["mark"] == ":" and found["wing"] in {"L", "HP", "AC", "HD"}
            return bool(rest[:1].isupper() or _SO_MANY.match(rest)) and not is_gear
        is_next = int(found["number"]) == self.room + 1
        is_counted = singular(title) != title and not (is_next or is_sentence(more))
        is_name = self._starts_with_label(more or self._neighbour(index, 1))
        is_set_off = title.isupper() or (title.istitle() and self._follows_gap(index))
        is_row = title[:1].isdigit() or self.grammar.belongs(found.source)
        return is_set_off and not (is_counted or is_name or is_row)

    def _is_listed(self, number: int, wing: str, title: str, index: int) -> bool:
        """Say whether a number is an item's in a list, such as a hero's spells or a trap's ends."""
        above = self._neighbour(index, -1)
        is_next_room = number == self.room + 1 and self._follows_gap(index)
        if self.item and number == self.item + 1 and not is_next_room:
            return True
        last = labels(above[-200:], self.grammar)[-1:]
        if last and last[0].key in {*LISTS, *SPECIALS} and last[0].end == len(above[-200:]):
            return True
        if number == 1 and not self.room and self._is_introduction(index):
            return True
        if number != 1 or (title and self._follows_gap(index) and not above.endswith(":")):
            return False
        if self.room and wing == self.wing:
            return above.endswith(":") or is_sentence(above)
        return not title and above.endswith(":") and is_sentence(above)

    def _is_introduction(self, index: int) -> bool:
        """Say whether a list of rumours or the like starts here, before the key starts at 1."""
        if not _INTRODUCES.search(" ".join(self.lines[max(0, index - 4) : index])[-600:]):
            return False
        below = map(_plain, self.lines[index + 1 : index + _MOST_IN_AN_INTRODUCTION])
        ends = (line for line in below if _FIRST.match(line) or self._has_numbers(line, least=2))
        return _FIRST.match(next(ends, "")) is not None

    def _is_wrapped(self, index: int, number: str) -> bool:
        """Say whether the line goes on with a sentence, as `12. They` does after `see area`."""
        above = _plain(self.lines[index - 1]) if index else ""
        is_open = (above[-1:].islower() and is_sentence(above)) or above.endswith(",")
        ends_in_label = any(found.end >= len(above) for found in labels(above, self.grammar))
        is_next = number == str(self.room + 1) and not above.lower().endswith(("room", "area"))
        has_fields = self._has_numbers(above, least=2)
        return (is_open and not (is_next or has_fields)) or (ends_in_label and has_fields)

    def _stands_alone(self, index: int) -> bool:
        """Say whether a line is marked as a heading, or has nothing right under it."""
        is_marked = self.lines[index].lstrip()[:1] in "#*"
        return is_marked or self._follows_gap(min(index + 2, len(self.lines)))

    def _follows_gap(self, index: int) -> bool:
        return index == 0 or not self.lines[index - 1].strip()

    def _neighbour(self, index: int, step: int) -> str:
        """Return the nearest line with text, above or below."""
        near = (n for n in range(index + step, index + 4 * step, step) if 0 <= n < len(self.lines))
        return next((_plain(self.lines[n]) for n in near if not _is_blank(self.lines[n])), "")

    def _starts_with_label(self, text: str) -> bool:
        first = labels(self.grammar.expand(text), self.grammar)[:1]
        return any(each.sure and each.key in self.grammar.core for each in first if each.start < 2)

    def _has_numbers(self, text: str, least: int = 1) -> bool:
        found = labels(text, self.grammar)
        return sum(label.sure and label.key in self.grammar.core for label in found) >= least

    def table_at(self, index: int) -> Part | None:
        """Return the wandering table that starts on a line, with its title or its first row."""
        line = self.lines[index]
        if len(line) < 200 and _WANDERING.search(line):
            return self._titled_table(index)
        if index < self.tried_until or not _MAY_BE_KEYED.match(line):
            return None
        rolls = self._rolls(index)
        self.tried_until = rolls[-1].lines.start if rolls else 0
        is_list = len(rolls) > 1 and all(roll.is_marked for roll in rolls)
        if not (is_list and rolls[0].low <= 2 and self._mostly_foes(rolls)):
            return None
        return Part(range(index, rolls[-1].lines.stop), "Wandering monsters", rolls=rolls)

    def _titled_table(self, index: int) -> Part | None:
        title = _plain(self.lines[index]).rstrip(":.")
        below = range(index + 1, min(len(self.lines), index + 1 + _MOST_ABOVE_A_TABLE))
        rolls = next(filter(None, map(self._rolls, below)), ())
        has_die = _DIE.search(title)
        if len(rolls) < (1 if has_die else 2):
            return None
        are_short = all(len(roll.text) < 100 and ". " not in roll.text for roll in rolls)
        is_table = self._mostly_foes(rolls) or (are_short and not is_sentence(f"{title}."))
        if not (is_table or (has_die and rolls[0].lines.start <= index + 2)):
            return None
        heading = "Wandering monsters" if len(title) > MAX_NAME else reveal(title)
        return Part(range(index, rolls[-1].lines.stop), heading, rolls=rolls)

    def _rolls(self, index: int) -> tuple[Roll, ...]:
        """Read rows for as long as each one's number follows the last."""
        rolls: list[Roll] = []
        while len(rolls) < _MOST_ROWS and (roll := self._roll(index)):
            if rolls and roll.low != rolls[-1].high + 1:
                break
            is_tight = len(rolls) > 1 and rolls[0].lines.stop == rolls[1].lines.start
            if is_tight and self._follows_gap(index) and not self._is_foe(roll.text):
                break
            rolls.append(roll)
            gap = range(roll.lines.stop, min(len(self.lines), roll.lines.stop + 3))
            index = next((n for n in gap if not _is_blank(self.lines[n])), len(self.lines))
        return tuple(rolls)

    def _roll(self, index: int) -> Roll | None:
        found = _ROW.match(_plain(self.lines[index])) if index < len(self.lines) else None
        if found is None:
            return None
        low = found.number("low") or 100
        high = (found.number("high") or 100) if found["high"] else low
        texts = [found.rest]
        for line in self.lines[index + 1 : index + _MOST_LINES_IN_A_ROW]:
            text = _plain(line)
            following = _ROW.match(text)
            if not text or line.lstrip().startswith("#") or _WANDERING.search(text):
                break
            is_title = len(text) > 6 and text.isupper() and text.replace(" ", "").isalpha()
            if is_title and not self._starts_with_label(text):
                break
            if following and (following["mark"] or following.number("low") == high + 1):
                break
            texts.append(text)
        lines, is_marked = range(index, index + len(texts)), bool(found["mark"])
        return Roll(low, high, "\n".join(texts), lines, is_marked) if low <= high else None

    def _mostly_foes(self, rolls: Sequence[Roll]) -> bool:
        is_keyed = any(
            following.lines.start > roll.lines.stop and is_sentence(roll.text.rpartition("\n")[2])
            for roll, following in pairwise(rolls)
        )
        foes = sum(self._is_foe(roll.text) for roll in rolls)
        return 2 * foes >= len(rolls) + is_keyed

    def _is_foe(self, text: str) -> bool:
        """Say whether a row is just so many foes or a stat block, with no room's title first."""
        line = text.partition("\n")[0]
        first = next(iter(labels(self.grammar.expand(line), self.grammar)), None)
        if first is None or first.key not in self.grammar.openers:
            return _SO_MANY.match(line) is not None
        head = line[: first.start].strip(" :(,")
        return head.count(" ") < 5 and not _AFTER_A_TITLE.search(head)


def _is_blank(line: str) -> bool:
    return not line.strip() or is_ruled(line)
