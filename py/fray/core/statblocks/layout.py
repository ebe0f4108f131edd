"""Undoing page layout: tables, labels broken over two lines, and many blocks on one line."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise, zip_longest

from fray.core.statblocks.labels import ASIDE, PROSE, Grammar, Label, labels
from fray.core.statblocks.phrases import MAX_PHRASE
from fray.core.statblocks.quoting import literal

_DELIMITERS = "|\t;, "
_CELLS = re.compile(r"(?:\([^()]*\)|[^,])*")
_NAME_COLUMN = re.compile(r"|name|monster|creature|foe|enemy|npc|opponent", re.IGNORECASE)
_BROKEN_LABEL = re.compile(
    r"\b(?:hit\n(?:dice|points)|armou?r\nclass|saving\nthrow|challenge\nlevel|(?:cl|level)/\nxp"
    r"|(?:damage|armou?r)\nmodifier|attack\nbonus|magic\npoints)",
    re.IGNORECASE,
)
_NAME_STARTS = (re.compile(r".*[.!?] (?=\S)"), re.compile(r".*[;|] ?(?=\w)"), re.compile(r"\S* ?"))


def unfolded(lines: Iterable[str], grammar: Grammar) -> Iterator[str]:
    """Lines that each hold labelled fields of one block at most."""
    for line in _mended(_untabled(lines, grammar)):
        yield from _one_block_each(line, grammar)


def _untabled(lines: Iterable[str], grammar: Grammar) -> Iterator[str]:
    """Give each cell of a table the label at the head of its column."""
    delimiter = ""
    columns: list[str] = []
    for line in lines:
        if header := _header(line, grammar):
            delimiter, columns = header
            yield ""
        elif columns and (row := _row(line, delimiter, columns, grammar)):
            yield row
        else:
            columns = [] if line else columns
            yield " ".join(line.split())


def _cells(line: str, delimiter: str) -> list[str]:
    line = line.strip("|") if delimiter == "|" else line
    if delimiter == ",":
        cells = [found[0] for found in re.finditer(r"(?:^|(?<=,))" + _CELLS.pattern, line)]
    else:
        cells = line.split(delimiter)
    return [literal(cell.strip()) for cell in cells]


def _header(line: str, grammar: Grammar) -> tuple[str, list[str]] | None:
    """A header's delimiter and columns. The name's column is the empty one."""
    if not line or len(line) > MAX_PHRASE or re.search(r"[1-9]", line):
        return None
    delimiter = next((mark for mark in _DELIMITERS if mark in line), " ")
    cells = _cells(line, delimiter)
    found = [grammar.labels.fullmatch(f"{cell.rstrip(':')}:") for cell in cells]
    if len({label.lastgroup for label in found if label} & grammar.core) < 2:
        return None
    if delimiter == " " and not all(found[1:]):
        return None
    if not found[0] and not any(map(_NAME_COLUMN.fullmatch, filter(None, cells))):
        cells[0] = ""
    columns = ["" if _NAME_COLUMN.fullmatch(cell) else cell.rstrip(":") for cell in cells]
    return delimiter, columns if "" in columns else ["", *columns]


def _row(line: str, delimiter: str, columns: list[str], grammar: Grammar) -> str:
    if len(line) > MAX_PHRASE or sum(label.sure for label in labels(line, grammar)) > 1:
        return ""
    if delimiter == " ":
        cells = line.rsplit(None, len(columns) - 1)
        if not all(re.search(r"\d", cell) for cell in cells[1:]):
            return ""
    else:
        cells = _cells(line, delimiter)
    if len(cells) < 3 or not re.search(r"\d", line):
        return ""
    name, fields = "", []
    for column, cell in zip_longest(columns, cells, fillvalue=""):
        if not (column or name):
            name = cell
        elif cell:
            known = grammar.labels.fullmatch(f"{column}:")
            fields.append(f"{column}: {cell}" if known else f"Notes: {column} {cell}")
    return f"{name}: {'; '.join(fields)}"


def _mended(lines: Iterable[str]) -> Iterator[str]:
    """Move the first word of a broken label down to the second."""
    carried = ""
    for line, following in pairwise(chain(lines, [""])):
        line, carried = carried + line, ""
        rest, _, word = line.rpartition(" ")
        if _BROKEN_LABEL.match(f"{word}\n{following[:12]}"):
            line, carried = rest, word if word.endswith("/") else f"{word} "
        if line or not carried:
            yield line


def _one_block_each(line: str, grammar: Grammar) -> Iterator[str]:
    """Cut a line wherever two labels in a row have both come before."""
    seen: set[str] = set()
    start = value_start = 0
    end = Label(ASIDE, len(line), len(line), sure=False)
    for label, following in pairwise(chain(labels(line, grammar), [end])):
        pair = {label.key, following.key}.difference(PROSE)
        gap = line[value_start : label.start]
        repeated = len(pair) == 2 and pair <= seen and pair & grammar.openers
        if repeated or (seen & grammar.openers and label.key in grammar.openers and _named(gap)):
            cut = value_start + _name_start(gap)
            yield line[start:cut].strip()
            start, seen = cut, set()
        seen.add(label.key)
        value_start = label.end
    yield line[start:]


def _named(gap: str) -> bool:
    return gap.endswith(": ") and ". " in gap


def _name_start(gap: str) -> int:
    """Where the next block's name starts, in the text after a block's last label."""
    return next(found.end() for start in _NAME_STARTS if (found := start.match(gap)))
