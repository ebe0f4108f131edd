"""Tables from spreadsheets, Markdown and gamebooks: a row or a column for each foe."""

import re
from collections.abc import Sequence
from itertools import chain, repeat
from typing import NamedTuple

from fray.reading.pages.block import Block, Field
from fray.reading.pages.grids import cells
from fray.reading.pages.labels import (
    ASIDE,
    BESIDE,
    COUNT,
    FREE_TEXT,
    NAME,
    NAME_WORDS,
    NOTES,
    PROSE,
    SECTION,
    SPECIAL,
    XP,
    Grammar,
    candidates,
    key_of,
    labels,
)
from fray.reading.remarks import shown
from fray.reading.text import phrases
from fray.reading.text.forms import MAX_PHRASE, Form
from fray.reading.text.lines import is_ruled
from fray.reading.text.quoting import reveal
from fray.reading.text.tokens import has_digit

_OWN_COLUMNS = Form(f"""
    {NAME}=({NAME_WORDS} [name]) | {COUNT}=(count/number/qty/quantity/# | no [.])
    | {SECTION}=room/area/encounter
""")
_AROUND_TITLE = Form("('([' ... ')]' | _ !0 NUMBER1 | :) $")
_TOTAL = Form("([grand | sub [-]] totals? | subtotals?) [...] | sum/average/mean")
_NUMBER = Form("['-+['] (!SIDES FIGURE | ½)")
_A_NUMBER_CELL = re.compile(r"(?:^|[|\t;,:]|  )[ \"]*-?\d")
_DICE = Form("DICE")
_MOST_FIELDS = 40
NOW = Form("current/now")
_OVER_NAMES = Form(f"{NAME_WORDS} [:]")
OVER_LABELS = Form(f"[{NAME_WORDS}/stats?/statistics?/attributes?/fields?/traits?] [:]")
"""The title of a column of labels, which may be empty."""

EMPTY_HEADER = Form(f"['|'] {OVER_LABELS.source} ['|,;'] values?/details? ['|']")
"""A header such as `Stat | Value`, which says no more than a ruled line does."""


class Column(NamedTuple):
    title: str
    key: str


class Table(NamedTuple):
    """A table's header, which takes up `lines`."""

    delimiter: str
    columns: tuple[Column, ...]
    lines: range


class Row(NamedTuple):
    """Some rows that take `length` lines. A total or a row of units has no blocks."""

    length: int
    blocks: Sequence[Block] = ()


def header(lines: Sequence[str], index: int, grammar: Grammar) -> Table | None:
    """Read a line as a table's header, or return None if it is not one."""
    length = cells.lines_in_quotes(lines, index)
    line = " ".join(lines[index : index + length]).replace("_", " ")
    if len(line) > MAX_PHRASE or _A_NUMBER_CELL.search(line):
        return None
    found = [each for each in candidates(line, grammar) if each.key in grammar.openers]
    if not found or sum(each.has_value for each in found) > 1:
        return None
    for delimiter in (*(mark for mark in cells.DELIMITERS if mark in line), cells.SPACES):
        titles, _ = cells.row_at([line], 0, delimiter)
        is_words = delimiter == cells.SPACES and len(titles) == 1
        columns = [_column(title, grammar) for title in (titles[0].split() if is_words else titles)]
        plain = {column.key for column in columns if not has_digit(column.title.replace("0", ""))}
        is_prose = is_words and any(column.key == BESIDE for column in columns[1:])
        if len(plain & grammar.core) >= 2 and not is_prose:
            return Table(delimiter, _with_name(columns, delimiter), range(index, index + length))
    return None


def _column(title: str, grammar: Grammar) -> Column:
    plain = _AROUND_TITLE.sub("", title).strip()
    own = _OWN_COLUMNS.fullmatch(plain)
    return Column(title.rstrip(":"), own.name if own else key_of(plain, grammar) or BESIDE)


def _with_name(columns: list[Column], delimiter: str) -> tuple[Column, ...]:
    """Make the first column, which may have no title, the column of names if no other is."""
    keys = [column.key for column in columns]
    if NAME in keys:
        return tuple(columns)
    if keys[0] in {BESIDE, ASIDE}:
        return (Column("", NAME), *columns[1:])
    return (Column("", NAME), *columns) if delimiter == cells.SPACES else tuple(columns)


def row(lines: Sequence[str], index: int, table: Table, grammar: Grammar) -> Row | None:
    """Read the table row that starts on a line, or return None if the line is not a row."""
    texts, length = cells.row_at(lines, index, table.delimiter)
    columns = table.columns
    if table.delimiter == cells.SPACES and len(texts) != len(columns):
        texts = " ".join(texts).rsplit(None, len(columns) - 1)
    elif table.delimiter == "\t" and _is_tabbed_by_eye(texts, columns):
        texts = list(filter(None, texts))
        columns = (Column("", NAME), *(column for column in columns if column.title))
    elif len(texts) > len(columns):
        texts = cells.rejoined(texts, table.delimiter)
    if len(texts) > len(columns) and texts[-1] and all(c.key != NAME for c in columns):
        columns = (Column("", NAME), *columns)
    pairs = list(zip(chain(columns, repeat(Column("", BESIDE))), texts, strict=False))
    is_labelled = any(label.sure for text in texts[:2] for label in labels(text, grammar))
    if is_labelled and not any(_NUMBER.match(text) for text in texts[1:]):
        return None
    scores = [text for column, text in pairs if column.key in grammar.openers]
    numbered = [bool(_NUMBER.match(text) or cells.before_it_was_a_date(text)) for text in scores]
    is_by_eye = table.delimiter == cells.SPACES
    is_full = len(texts) >= len(columns)
    if not (is_full and all(numbered) if is_by_eye else is_full or any(numbered)):
        return None
    block = _block(pairs, "\n".join(lines[index : index + length]), range(index, index + length))
    is_bare = all(column.key in grammar.openers for column in table.columns if column.title)
    shares_prose = is_by_eye or (table.delimiter == "\t" and is_bare)
    block = block._replace(table=table.lines.start, shares_prose=shares_prose)
    is_foe = any(numbered) or (block.head and any(map(_DICE.search, texts)))
    return Row(length, [block] if is_foe and not _TOTAL.fullmatch(block.head[:-1]) else [])


def by_column(lines: Sequence[str], index: int, grammar: Grammar) -> Row | None:
    """Read a table that has a column of labels, wherever that is, and a column for each foe."""
    delimiter = next((mark for mark in cells.DELIMITERS if mark in lines[index][:40]), "")
    titles, length = cells.row_at(lines, index, delimiter) if delimiter else ([], 0)
    corners = [n for n, title in enumerate(titles) if OVER_LABELS.fullmatch(title)]
    if not corners:
        return None
    corner = max(corners, key=lambda n: bool(titles[n]))
    places = [n for n, title in enumerate(titles) if title and n != corner]
    is_sheet = delimiter in ",;" or (delimiter == "\t" and "\t\t" not in lines[index].strip())
    is_header = not any(title.isdigit() or NOW.fullmatch(title) for title in titles)
    if not (places == [1] or (places and is_sheet and is_header)):
        return None
    rows, end = _labelled_rows(lines, index + length, delimiter, corner, grammar)
    keys = [column.key for column, _ in rows if column.key in grammar.core]
    if len(keys) < 2 or len(set(keys)) < len(keys):
        return None
    overlong = [delimiter.join(texts) for _, texts in rows if any(texts[len(titles) :])]
    if overlong and (places == [1] or delimiter not in ",;"):
        return None
    blocks = []
    doubts = [f"{shown(row)} has too many cells: left out the last ones." for row in overlong]
    short = [
        texts for _, texts in rows if len(texts) == 2 and texts[1] and places[1:] and not corner
    ]
    doubts += [f"{shown(': '.join(texts))} has one cell: took it for them all." for texts in short]
    for place in places:
        pairs = [_pair(column, texts, place, corner) for column, texts in rows]
        if len(places) == 1 or any(has_digit(t) for c, t in pairs if c.key in grammar.core):
            pairs.insert(0, (Column("", NAME), titles[place]))
            block = _block(pairs, "\n".join(lines[index:end]), range(index, end))
            blocks.append(block._replace(is_inline=False, table=index if places[1:] else None))
        else:
            doubts.append(f"The column {shown(titles[place])} has no numbers, and is left out.")
    blocks = [block._replace(doubts=(*block.doubts, *doubts)) for block in blocks]
    return Row(end - index, blocks) if blocks else None


def has_names(line: str) -> bool:
    """Say whether a spreadsheet's row is titled `Name` or the like, and so has whole names."""
    return any(map(_OVER_NAMES.fullmatch, re.split("[,;\t]", line.replace('"', ""))))


def _labelled_rows(
    lines: Sequence[str], start: int, delimiter: str, corner: int, grammar: Grammar
) -> tuple[list[tuple[Column, list[str]]], int]:
    """Give the rows under a header, each with its label, and the line that they end before.

    They go on past empty rows and subheadings, and past a blank line if a known label follows it.
    """
    rows: list[tuple[Column, list[str]]] = []
    index, end, kept = start, start, 0
    while index < min(len(lines), start + _MOST_FIELDS):
        texts, length = cells.row_at(lines, index, delimiter)
        line, is_apart = lines[index], not all(map(str.strip, lines[end:index]))
        index += length
        if not any(texts) or (delimiter in line and is_ruled(line)):
            continue
        if len(texts) <= max(1, corner):
            break
        column, is_first = _column(texts[corner], grammar), not (rows or texts[corner])
        if OVER_LABELS.fullmatch(column.title) and not (is_first and delimiter != "|"):
            break
        has_values = any(text for n, text in enumerate(texts) if n != corner)
        is_new = column.key != BESIDE and column not in (old for old, _ in rows)
        is_prose = delimiter == "," and _is_typed(line) and not _is_typed(lines[start - 1])
        if has_values and not is_new and (is_prose or is_apart):
            break
        rows.append((column, texts))
        if has_values or is_new:
            end, kept = index, len(rows)
    return rows[:kept], end


def _is_typed(line: str) -> bool:
    """Say whether a space follows a line's first comma, as it does not in a spreadsheet's file."""
    return line.partition(",")[2].startswith(" ")


def _pair(column: Column, texts: Sequence[str], place: int, corner: int) -> tuple[Column, str]:
    """Give a foe's cell in a row. A lone remark, or a row with one value, holds for them all."""
    is_alone = column.key == BESIDE and "".join(texts) == texts[corner]
    if is_alone and column.title.count(" ") > 2:
        return Column("", NOTES), texts[corner]
    return column, texts[1] if len(texts) == 2 and not corner else "".join(texts[place : place + 1])


def _is_tabbed_by_eye(texts: Sequence[str], columns: Sequence[Column]) -> bool:
    """Say whether a row is a name and a number for each title, lined up with any number of tabs."""
    name, *numbers = list(filter(None, texts)) or [""]
    titled = [column for column in columns if column.title]
    is_whole = len(numbers) == len(titled) and all(map(str.isdigit, numbers))
    return is_whole and not name.isdigit() and all(column.key != NAME for column in titled)


def _block(pairs: Sequence[tuple[Column, str]], source: str, lines: range) -> Block:
    own: dict[str, str] = {}
    fields, doubts = [], []
    for (title, key), cell in pairs:
        text = cells.plain_number(cell, large=key == XP)
        if key not in {NAME, BESIDE, *FREE_TEXT} and (typed := cells.before_it_was_a_date(text)):
            doubts.append(
                f"{title} is {shown(text)}: a spreadsheet has turned it into a date. Took {typed}. "
                "Format the column as text, and type it again."
            )
            text = typed
        if not text:
            continue
        if key in {NAME, SECTION} and key not in own:
            own[key] = f"{title} {text}" if key == SECTION and text.isdigit() else text
        elif key in {ASIDE, BESIDE, NAME, SECTION}:
            if not phrases.is_nothing(text):
                aside = PROSE if title.lower() in {"treasure", "description"} else ASIDE
                titled = f"{title}: {text}".lstrip(": ")
                fields.append(Field(aside if key == ASIDE else BESIDE, titled))
        elif key == NOTES and phrases.is_about_fighting(text):
            fields.append(Field(SPECIAL, text))
        else:
            pieces = [text] if key in FREE_TEXT else phrases.split(text, phrases.SEMICOLONS)
            fields += [Field("" if n else key, piece) for n, piece in enumerate(pieces)]
    head = f"{own[NAME]}:" if NAME in own else ""
    heading = reveal(own.get(SECTION, ""))
    return Block(head, tuple(fields), source, lines, tuple(doubts), heading=heading)
