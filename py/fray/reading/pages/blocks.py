"""Finding the stat blocks in some lines: in tables, in columns side by side and in running text."""

from collections.abc import Iterable, Iterator
from itertools import filterfalse, groupby, islice, pairwise
from typing import Any

from fray.reading.pages import headings
from fray.reading.pages.block import Block, Line
from fray.reading.pages.draft import Draft
from fray.reading.pages.grids import columns, tables
from fray.reading.pages.grids.cells import SPACES
from fray.reading.pages.labels import (
    ASIDE,
    FREE_TEXT,
    LISTS,
    NAME_LABEL,
    Grammar,
    Label,
    is_only_mentioned,
    labels,
)
from fray.reading.pages.layout import spelled_out, unfolded
from fray.reading.text.lines import is_ruled, tidy

_MAX_INTERRUPTION = 4
"""How many lines of something else may come between two fields of one block."""

_MAX_BETWEEN = 60
"""How many lines of prose are searched for the next block's name."""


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
        running = _RunningText(self.grammar)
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
                text = " ".join(tidy(line).split())
                yield Line(text, index, index)
                is_marked = line.startswith("#") or any(map(is_ruled, lines[index + 1 : index + 2]))
                if is_marked and headings.is_heading(text):
                    yield Line("", index, index)  # So that it is not taken for half a name.
            self.index += length

    def _row(self) -> tables.Row | None:
        """Read a table with a column for each foe, or else the next row of the open table."""
        row = tables.by_column(self.lines, self.index, self.grammar)
        return row or (self.table and tables.row(self.lines, self.index, self.table, self.grammar))


class _RunningText:
    """Takes lines one by one. Those that are in no block yet wait in `between`."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.draft = Draft(grammar)
        self.between: list[Line] = []
        self.above: Draft | None = None
        """The block that the draft is joined to, which may turn out to be more of it."""

    def blocks(self, lines: Iterable[Line]) -> Iterator[Block | None]:
        """Yield each block as soon as its end is known, and None for each line, as progress."""
        for line in unfolded(lines, self.grammar):
            yield from self._take(line)
            yield None
        yield from self._close()

    def _take(self, source: Line) -> Iterator[Block]:
        line = spelled_out(source.text, self.grammar)
        named = NAME_LABEL.match(line)
        line = named.rest if named else line
        found = list(labels(line, self.grammar))
        before_a_word = line[: found[0].start] if found and not found[0].sure else ""
        if is_only_mentioned(line, found) or headings.is_titled_prose(before_a_word):
            found = []
        if named and not any(label.sure for label in found):
            yield from self._take_name(line, source)
        elif found and not named and self._continues(line, found):
            for each in self.between:
                self.draft.add_text(each)
            self.between = []
            self.draft.add(line, found, source)
        elif _opens(line, found, self.grammar):
            following = self._open(line[: found[0].start].strip(" |"))
            yield from self._close(hold=all(each.text for each in self.between))
            self.draft, start = following, found[0].start
            self.draft.add(line[start:], [label.moved(-start) for label in found], source)
        elif source.text or not self.between or self.between[-1].text:
            is_spelled_out = line != source.text and self.grammar.belongs(line)
            self.between.append(source._replace(text=line) if is_spelled_out else source)
            if len(self.between) > 2 * _MAX_BETWEEN:
                recent = self.between[-_MAX_BETWEEN:]
                del self.between[-_MAX_BETWEEN:]
                yield from self._close()
                self.between = recent

    def _take_name(self, name: str, source: Line) -> Iterator[Block]:
        """Start a block at `Name: Clay Man`, unless the block just above it lacks a name."""
        draft = self.draft
        if draft.fields and not (draft.head or draft.heading or self.between):
            draft.heading = name
            draft.source.append(source)
        else:
            yield from self._close()
            self.between = [source]

    def _continues(self, line: str, found: list[Label]) -> bool:
        """Say whether a line with labels continues the block that is being read."""
        draft, between, grammar = self.draft, [each.text for each in self.between], self.grammar
        if not draft.fields:
            return False
        texts = [text for text in between if text]
        strays = list(islice(filterfalse(draft.would_take, texts), _MAX_INTERRUPTION + 1))
        first, keys = found[0], {label.key for label in found}
        head = line[: first.start].strip(" |")
        is_far = len(strays) > _MAX_INTERRUPTION and not (draft.is_sheet and first.sure)
        if is_far or (keys & grammar.openers and ":" in head and not grammar.belongs(head)):
            return False
        if first.key in draft.keys and first.key not in FREE_TEXT | LISTS:
            in_sentence = draft.fields[-1][0] in FREE_TEXT or first.key not in grammar.openers
            wrapped = draft.is_unfinished or (bool(head) and in_sentence and draft.runs_on(line))
            is_repeat = first.key == draft.fields[-1][0] or first.key not in grammar.core
            is_repeat = is_repeat and not head and not strays
            return ((wrapped and not between) or is_repeat) and len(keys & grammar.core) < 2
        if head:
            again = keys & grammar.openers & draft.keys
            if grammar.belongs(head) and draft.is_sheet and not again:
                return True
            wrapped = head[-1] in ";," or draft.runs_on(line) or not draft.is_block
            return wrapped and not again and (head[-1] in ";," or not between)
        if not strays or draft.runs_on(texts[0]):
            return first.sure or first.end == len(line) or len(found) > 1 or not strays
        if first.key in grammar.openers:
            return bool(draft.keys & grammar.core) and (not draft.is_block or draft.is_sheet)
        is_under_new_name = first.key == ASIDE and between[-2:] == ["", strays[-1]]
        if draft.head.endswith(":") and (first.key == ASIDE or first.key not in FREE_TEXT | LISTS):
            is_under_new_name |= any(
                not above and text in strays and headings.is_heading(text)
                for above, text in pairwise(between)
            )
        return first.sure and not (is_under_new_name and draft.is_block)

    def _open(self, head: str) -> Draft:
        """Start a block, and take the lines that are its own out of `between`."""
        texts = [each.text for each in self.between]
        if head.strip("(:") and not (texts and self.grammar.belongs(head) and ":" not in head):
            naming = headings.with_first_half(head, texts)
            draft = Draft(self.grammar, naming.name)
        else:
            naming = headings.name_above(texts, self.grammar)
            is_named = bool(naming.name) or not head.strip("(:")
            draft = Draft(self.grammar, "" if naming.name and head != "(" else head, naming.name)
            if is_named and head.strip("(:"):
                naming = naming._replace(leads=[*naming.leads, head])
        own = self.between[naming.start :]
        del self.between[naming.start :]
        for text in filter(None, naming.leads):
            draft.add_lead(own[0]._replace(text=text))
        draft.source = [line for line in own if line.text]
        draft.doubts = list(naming.doubts)
        return draft

    def _close(self, *, hold: bool = False) -> Iterator[Block]:
        """Finish the block so far, or `hold` it in case what follows is more of it."""
        draft, after, above = self.draft, self.between, self.above
        self.draft, self.between, self.above = Draft(self.grammar), [], None
        if above and not (draft.is_block or draft.keys & above.keys & self.grammar.core):
            above.absorb(draft)
            draft = above
        elif above:
            yield above.finished()
        if not draft.is_block:
            return
        is_whole = draft.take(after) == len(after)
        if hold and is_whole:
            self.above = draft
        else:
            yield draft.finished()


def _opens(line: str, found: list[Label], grammar: Grammar) -> bool:
    sure = [label for label in found if label.sure]
    if any(label.key in grammar.core for label in sure):
        return True
    if not found or found[0].key in FREE_TEXT:
        return False
    return found[0].key in grammar.openers or (bool(sure) and not line[: sure[0].start].strip(" |"))
