"""Finding the stat blocks in some lines: in tables, in columns side by side and in running text."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from fray.reading.pages.block import Block, Line
from fray.reading.pages.grids import columns, tables
from fray.reading.pages.grids.cells import SPACES
from fray.reading.pages.labels import Grammar
from fray.reading.pages.running import RunningText
from fray.reading.text.lines import is_ruled, tidy


class Finder:
    """Finds the blocks in `lines`. `index` is the line that it has come to.

    It blanks out the headers and totals of tables, which are neither blocks nor prose.
    """

    def __init__(self, lines: list[str], grammar: Grammar, table: tables.Table | None) -> None:
        self.lines = lines
        self.grammar = grammar
        self.index = 0
        self.table = table
        """The table whose rows may come next. One that is marked out goes on after a heading."""

    def blocks(self) -> Iterator[Block | None]:
        """Yield each block in turn, and None for every line or so, to show progress."""
        running = RunningText(self.grammar)
        for is_text, parts in groupby(self._sorted(), lambda part: isinstance(part, Line)):
            found: Iterator[Any] = parts
            yield from running.blocks(found) if is_text else found

    def _sorted(self) -> Iterator[Line | Block | None]:
        """Yield the rows of tables, which are blocks already, and every other line tidied."""
        lines, grammar = self.lines, self.grammar
        while self.index < len(lines):
            index, line, length = self.index, lines[self.index], 1
            if not line.strip():
                yield Line("", index, index)
            elif is_ruled(line) or tables.EMPTY_HEADER.fullmatch(line[:40]):
                pass
            elif found := columns.across(lines, index, grammar):
                length = found[0].last + 1 - index
                yield from found
            elif header := tables.header(lines, index, grammar):
                self.table, length = header, len(header.lines)
                lines[index : index + length] = [""] * length
                yield None
            elif row := self._row():
                length = row.length
                yield from row.blocks
                if not row.blocks:
                    lines[index : index + length] = [""] * length
                    yield None
            elif found := columns.side_by_side(lines, index, grammar):
                length = found[0].last + 1 - index
                yield from found
            else:
                self.table = None if self.table and self.table.delimiter == SPACES else self.table
                yield Line(" ".join(tidy(line).split()), index, index)
            self.index += length

    def _row(self) -> tables.Row | None:
        """Read a table with a column for each foe, or else the next row of the open table."""
        row = tables.by_column(self.lines, self.index, self.grammar)
        return row or (self.table and tables.row(self.lines, self.index, self.table, self.grammar))
