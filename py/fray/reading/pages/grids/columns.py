"""Foes printed side by side: a row for each label, and a column for each of them.

MARSH GOBLIN
          Warrior  Shaman
SKILL:    6        5
STAMINA:  6        7
WEAPON:   Spear
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from fray.reading.pages import headings
from fray.reading.pages.block import Line
from fray.reading.pages.grids import cells
from fray.reading.pages.grids.tables import NOW, OVER_LABELS, has_names
from fray.reading.pages.labels import SPECIALS, Grammar, key_of
from fray.reading.remarks import shown
from fray.reading.text import phrases
from fray.reading.text.forms import Form
from fray.reading.text.lines import is_ruled, tidy
from fray.reading.text.quoting import hide

_MAX_ROWS = 40
_MAX_BEFORE_SCORES = 14
_MAX_ABOVE = 3
"""A name, a row of names and a ruled line may come before the first row."""

_SCORE = Form("[-] (ROLL | NUMBER3 [~SIGN~NUMBER2]) ['[' NUMBER2 ']']")
_SCORES = Form(f"{_SCORE.source} (_ {_SCORE.source})+")
_TWO_NUMBERS = Form("(!FIGURE ANY)*8 FIGURE (!WORD ANY)+? <NUMBER")
_LABEL = re.compile(r"[\s|\"*]*([^\W\d][\w/. ]*?)[\"*]*(?::\**| *(?=[|\t;,])|(?= +-?\d)|(?=  ))")
_FIRST_CELL = re.compile(r"[\s|\"*]*([^\s|\d][^|\t]*?)[\"*:]* *(?=[|\t]|(?<=\")[;,])")
_REMARK = Form("<NUMBER _ (WORD | NUMBER) _ WORD $")
"""What follows the last column, as `2 Attacks` does."""

_TITLE = Form("!'|,*' ANY")
_NUMBER = Form("NUMBER ['(' [SIGN] NUMBER1 ')'] | !'|,*' ANY")
_FIELD = Form(": FIGURE | FIGURE ;")
_EMPTY = "none/nil/standard"
_MAY_START_A_CELL = Form("!<and/or/plus/to/by/x !<',;/+×(' _ >(FIGURE | CAPITALISED)")
_ENDS_A_CELL = Form(f"ROLL | ')]%' | {_EMPTY} | NUMBER >FIGURE | ANY >{_EMPTY}")


class _Row(NamedTuple):
    label: str
    key: str
    cells: list[str]
    text: str
    after: str = ""

    @property
    def width(self) -> int:
        """How many cells it has, without the empty ones at its end."""
        return max((n for n, cell in enumerate(self.cells, 1) if cell), default=0)


def side_by_side(lines: Sequence[str], index: int, grammar: Grammar) -> list[Line]:
    """Give the columns that start on a line, if any do, one after another with a field a line."""
    ahead = lines[index : index + _MAX_BEFORE_SCORES]
    if not any(_has_scores(line, grammar) for line in takewhile(str.strip, ahead)):
        return []
    firsts = (_row(line, grammar) for line in ahead[: _MAX_ABOVE + 1])
    start = next((n for n, row in enumerate(firsts) if row and row.key), None)
    above = [line for line in ahead[:start] if not is_ruled(line)]
    if start is None or len(above) > 2 or not all(map(_is_title, above)):
        return []
    if len(above) == 2 and has_names(above[1]):
        return []  # The first line is only the sheet's title.
    rows = _rows(lines[index + start : index + start + _MAX_ROWS], grammar)
    scores = [row for row in rows if _is_scores(row, grammar)]
    has_variants = any(row.key == grammar.variants and "-" not in row.text for row in scores)
    if not (len(scores) > 1 or has_variants) or len({row.width for row in scores}) > 1:
        return []
    family, titles = _titles(above, scores[0].width)
    place = Line("", index, index + start + len(rows) - 1)
    if len(titles) == 2 and any(map(NOW.fullmatch, titles)):
        step = 1 if NOW.fullmatch(titles[0]) else -1
        fields = (f"{row.label}{' of '.join(row.cells[::step])}" for row in rows)
        return [place._replace(text=text) for text in (family, *fields)]
    found = []
    for n, title in enumerate(titles):
        found.append(place._replace(text=f"Name: {family} {title}".replace("  ", " ")))
        found += [_field(row, n, len(titles), place, grammar) for row in rows]
    return found


def across(lines: Sequence[str], index: int, grammar: Grammar) -> list[Line]:
    """Read a sheet's row of titles, such as its attributes, over a row of their numbers."""
    titles = [found.text for found in _TITLE.finditer(lines[index][:200])]
    if len(titles) < 3 or not all(map(str.isalpha, titles)):
        return []
    under = index + 1 + any(map(is_ruled, lines[index + 1 : index + 2]))
    numbers = [found.text for found in _NUMBER.finditer("".join(lines[under : under + 1])[:200])]
    if len(numbers) != len(titles) or not all(number[0].isdigit() for number in numbers):
        return []
    pairs = [f"{title} {number}" for title, number in zip(titles, numbers, strict=True)]
    return [Line(", ".join(pairs), index, under)] if grammar.belongs(pairs[0]) else []


def _cells(text: str) -> list[str]:
    """Split text into cells at bars, tabs or the delimiter it starts with, or else at wide gaps."""
    mark = next((mark for mark in "|\t" if mark in text), text[:1])
    found, _ = cells.row_at([text], 0, mark if mark and mark in cells.DELIMITERS else cells.SPACES)
    found = found[1:] if found[:1] == [""] else found
    found = found[:-1] if mark == "|" and found[-1:] == [""] else found
    if len(found) == 1 and _SCORES.fullmatch(found[0]):
        return [score.text for score in _SCORE.finditer(found[0])]
    return [cells.plain_number(cell, large=False) for cell in found]


@lru_cache(maxsize=2 * _MAX_BEFORE_SCORES)
def _has_scores(line: str, grammar: Grammar) -> bool:
    return bool(_TWO_NUMBERS.match(line[:60])) and _is_scores(_row(line, grammar), grammar)


def _row(line: str, grammar: Grammar) -> _Row | None:
    """Part a line into its label and its cells, if it starts with anything like a label."""
    start = line[:40]
    found, known = _LABEL.match(start) or _FIRST_CELL.match(start), grammar.labels.match(start)
    if found and (key_of(found[1], grammar) or not known):
        title, key, end = found[1], key_of(found[1], grammar), found.end()
    elif known:
        title, key, end = known.text.rstrip(" :=|"), known.name, known.end
    else:
        return None
    rest = line[end:].strip(" ")
    remark = _REMARK.search(" ".join(rest.split()))
    after = remark.text if remark and grammar.belongs(remark.text) else ""
    rest = rest.rstrip().removesuffix(after).rstrip() if after else rest
    return _Row(f"{title}: ", key, _cells(rest), tidy(rest.strip("|,;\t")), after)


def _is_scores(row: _Row | None, grammar: Grammar) -> bool:
    if row is None or row.key not in grammar.openers or row.width < 2:
        return False
    return all(map(_SCORE.fullmatch, row.cells[: row.width]))


def _rows(lines: Sequence[str], grammar: Grammar) -> list[_Row]:
    rows: list[_Row] = []
    for line in lines:
        row = _row(line, grammar)
        if not (row and row.key) and grammar.belongs(text := tidy(line)):
            row = _Row("", "", [text], text)
        if row is None or not row.cells or (row.label and OVER_LABELS.fullmatch(row.label)):
            break
        if row.label and row.label in (earlier.label for earlier in rows):
            break
        rows.append(row)
    return rows


def _is_title(line: str) -> bool:
    text = " ".join(tidy(line).split())
    return bool(text) and not (headings.is_sentence(text) or _FIELD.search(text))


def _titles(above: Sequence[str], width: int) -> tuple[str, list[str]]:
    """Read the lines above some columns as the name they all share and a title for each."""
    family = tidy(above[0]).strip(",; ") if len(above) == 2 else ""
    last = above[-1].strip() if above else ""
    mark = next((mark for mark in ",;" if mark in last), "")
    titles = [title for title in _cells(mark + last) if title]
    if len(titles) == width + 1:
        first = titles.pop(0).rstrip(":")
        family = family if OVER_LABELS.fullmatch(first) else first
    elif len(titles) == 1 and family:
        titles = titles[0].split()
    if len(titles) != width:
        return tidy(" ".join(above)), [chr(ord("A") + n) for n in range(width)]
    return family, titles


def _field(row: _Row, column: int, width: int, place: Line, grammar: Grammar) -> Line:
    """Give a row's field for one column. A row with no cell for each column holds for them all.

    Where only spaces part the cells, the cut is a guess. Attacks that cannot be cut are not run.
    """
    text, doubt = " ".join(row.text.split()), ""
    starts = [found.start for found in phrases.outside_brackets(_MAY_START_A_CELL, text)]
    sure = {found.end + 1 for found in _ENDS_A_CELL.finditer(text)}
    alike = [at for at in starts if text[at].isdigit() and text[0].isdigit()]
    alike = alike or [at for at in starts if text[at:].startswith(text.partition(" ")[0])]
    ways = ([at for at in starts if at in sure], alike)
    cuts = next((way for way in ways if len(way) == width - 1), None)
    fights = row.key in grammar.core or row.key in {"damage", *SPECIALS}
    if row.width <= width <= len(row.cells):
        text = row.cells[column]
    elif cuts:
        text = text[slice(*[0, *cuts, None][column : column + 2])].strip()
        if fights and not (_SCORE.fullmatch(text) or phrases.is_nothing(text)):
            doubt = f"Only spaces part the columns of {shown(row.text)}: took {shown(text)}."
    elif fights and any(ways):
        doubt = f"The columns of {shown(row.text)} could not be told apart: it is kept as a note."
        return place._replace(text=f'Notes: "{hide(row.label + text)}"', doubt=doubt)
    return place._replace(text=f"{row.label}{text or 'none'} {row.after}".strip(), doubt=doubt)
