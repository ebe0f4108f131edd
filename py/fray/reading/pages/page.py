"""Reading a whole page: its rooms and tables, the blocks in each, and the prose about each block.

Every line of the page is in the text of exactly one section. Within a section, a line is part of
a block or else it is prose, which is kept with the block that it is nearest to in meaning.
"""

import re
from collections import deque
from collections.abc import Generator, Iterator, Sequence

from fray.engine.combatant import MAX_NAME
from fray.engine.reading import Roll, Section
from fray.reading.pages import headings, keys, prose
from fray.reading.pages.block import Block, Field
from fray.reading.pages.blocks import Finder
from fray.reading.pages.grids.tables import Table
from fray.reading.pages.headings import words_of
from fray.reading.pages.labels import FREE_TEXT, NOTES, PROSE, Grammar
from fray.reading.pages.prose import Paragraph
from fray.reading.remarks import shown
from fray.reading.text.forms import Form
from fray.reading.text.lines import single_spaced, split_lines
from fray.reading.text.plurals import singular
from fray.reading.text.quoting import reveal
from fray.reading.text.tokens import has_digit, tokenize

_MOST_IN_A_GROUP = 12
_BLOCKS_AHEAD = 4
_NEIGHBOURS = 12
_MOST_HELD = 60
_MOST_FIELDS = 20
_FEWEST_FIELDS = 3
"""With fewer, such as a gamebook's SKILL and STAMINA, a summary may be a second such foe."""
_MOST_NEARBY = 6000
"""The characters of its neighbours' prose that a block is compared with, which bounds the work."""

_CLUTTER = re.compile(r"sep=.?|(?:[^,;]*[,;](?! ))+[^,;]*")
"""What a spreadsheet puts around its table, such as a row of units."""

_VARIANT = Form("^ (first/second/third/fourth/fifth | NUMBER) _ | '(:' [ANY+] | _ [#] NUMBER $")

PageStep = Block | Section | float
"""A block, the section that the blocks since the last one are in, or the share of the page read."""


def read_page(text: str, grammar: Grammar) -> Iterator[PageStep]:
    """Yield each section's blocks and then the section, with the progress made in between."""
    return _with_neighbours(_steps(text, grammar))


def _with_neighbours(steps: Iterator[PageStep]) -> Iterator[PageStep]:
    """Hold each block back until a few more are found, and give it the fields of those around."""
    held, recent = deque[Block | Section](), deque[Block](maxlen=_NEIGHBOURS)

    def let_go(leaving: int) -> Iterator[PageStep]:
        while held and sum(isinstance(each, Block) for each in held) >= leaving:
            step = held.popleft()
            fields = tuple(field for block in recent for field in block.fields[:_MOST_FIELDS])
            yield step._replace(neighbours=fields) if isinstance(step, Block) else step

    for step in steps:
        if isinstance(step, Block | Section):
            held.append(step)
            recent.extend([step] if isinstance(step, Block) else [])
            yield from let_go(0 if len(held) > _MOST_HELD else _BLOCKS_AHEAD + 1)
        else:
            yield step
    yield from let_go(0)


def _steps(text: str, grammar: Grammar) -> Iterator[PageStep]:
    page = _Page(text, grammar)
    for part in keys.parts(page.lines, grammar):
        if part.rolls:
            yield from page.table(part)
        elif part.heading:
            yield from page.room(part)
        else:
            yield from _Entries(page, part.lines).read()


class _Page:
    def __init__(self, text: str, grammar: Grammar) -> None:
        self.lines = single_spaced(split_lines(text))
        self.grammar = grammar
        self.has_blocks = grammar.signs.search(text) is not None
        self.open_table: Table | None = None

    def text(self, lines: range) -> str:
        """Return some lines as they were pasted."""
        return "\n".join(line.rstrip() for line in self.lines[lines.start : lines.stop]).strip()

    def blocks(self, lines: list[str], start: int) -> Iterator[Block | float]:
        """Yield the blocks in some lines, which begin at the page's line `start`, and progress."""
        finder = Finder(lines, self.grammar, self.open_table)
        for block in finder.blocks() if self.has_blocks else ():
            if block:
                yield block
            yield min(1, (start + finder.index) / len(self.lines))
        self.open_table = finder.table

    def room(self, part: keys.Part) -> Iterator[PageStep]:
        """Read a numbered room. Any of its prose may be about any of its foes."""
        lines = [part.opening or "", *self.lines[part.lines.start + 1 : part.lines.stop]]
        blocks: list[Block] = []
        for found in self.blocks(lines, part.lines.start):
            if not isinstance(found, Block):
                yield found
            elif not _joins_as_a_summary(found, blocks, lines, self.grammar):
                blocks.append(found if found.head.strip("(: ") else _named(found, part.title))
        gaps = _gaps(lines, blocks)
        said = _prose_of(gaps, blocks)
        for n, block in enumerate(blocks):
            own = [*gaps[0], *gaps[1]] if n == 0 else gaps[n + 1]
            under = [each for each in gaps[n + 1][:1] if not each.is_title]
            yield block._replace(
                heading=block.heading or part.heading,
                in_room=singular(part.title.lower()) != _kind(block),
                description=prose.text_of(own),
                about=prose.text_of(under),
                nearby=said[:_MOST_NEARBY],
            )
        yield Section(part.heading, self.text(part.lines), reveal(said), is_room=True)

    def table(self, part: keys.Part) -> Iterator[PageStep]:
        """Read a wandering table. A line keeps its text whether or not it has a block."""
        rolls = []
        for roll in part.rolls:
            lines = roll.text.split("\n")
            blocks = [b for b in self.blocks(lines, roll.lines.start) if isinstance(b, Block)]
            said = "\n".join(map(prose.text_of, _gaps(lines, blocks))).strip()
            for n, block in enumerate(blocks):
                own = "" if n else said
                yield block._replace(heading=part.heading, description=own, about=own, nearby=said)
            rolls.append(Roll(roll.low, roll.high, reveal(roll.text), len(blocks)))
        after = range(part.rolls[-1].lines.stop, part.lines.stop)
        under = self.lines[after.start : after.stop]
        for found in self.blocks(under, after.start):
            yield found._replace(heading=part.heading) if isinstance(found, Block) else found
        above = range(part.lines.start + 1, part.rolls[0].lines.start)
        said = "\n".join(filter(None, map(self.text, (above, after))))
        yield Section(part.heading, self.text(part.lines), said, rolls=tuple(rolls))


def _named(block: Block, title: str) -> Block:
    """Give a block that has no name the title of its room, as in a numbered bestiary."""
    if not title or block.lines.start <= 2:
        return block._replace(head=title)
    doubt = f"Took the name from an earlier heading, {shown(title)}."
    return block._replace(head=title, doubts=(*block.doubts, doubt))


def _gaps(lines: Sequence[str], blocks: Sequence[Block]) -> list[list[Paragraph]]:
    """Return the paragraphs before the first block, and after each."""
    starts = [0, *(block.lines.stop for block in blocks)]
    ends = [*(block.lines.start for block in blocks), len(lines)]
    return [[*prose.paragraphs(lines, range(*gap))] for gap in zip(starts, ends, strict=True)]


def _prose_of(gaps: Sequence[Sequence[Paragraph]], blocks: Sequence[Block]) -> str:
    """Return all that is said around some blocks and on their own lines, in order."""
    texts = [prose.text_of(gaps[0])]
    for block, gap in zip(blocks, gaps[1:], strict=True):
        texts += [*_own_prose(block), prose.text_of(gap)]
    return "\n".join(filter(None, texts))


def _own_prose(block: Block) -> list[str]:
    """Return the sentences on a block's own lines, with any that its name stands in."""
    lead = [block.head.strip(" :(")] if headings.is_sentence(block.head) else []
    return [*lead, *(text for key, text in block.fields if key == PROSE)]


def _kind(block: Block) -> str:
    """Return a block's name without what tells it from others of its kind."""
    return singular(_VARIANT.sub("", block.head.strip(" .").lower()).strip())


class _Entries:
    """Reads text that has no numbered rooms, such as a bestiary. Its titles start its sections.

    Blocks of one family that follow each other are a group, and may share a description.
    """

    def __init__(self, page: _Page, within: range) -> None:
        self.page = page
        self.start = within.start
        self.lines = page.lines[within.start : within.stop]
        self.group: list[Block] = []
        self.before = prose.Shares()
        """What leads up to the group."""
        self.leading: bool | None = None
        self.heading, self.section_start = "", 0
        self.said: list[str] = []

    def read(self) -> Iterator[PageStep]:
        for found in self.page.blocks(self.lines, self.start):
            if isinstance(found, Block):
                yield from self._reach(found)
            else:
                yield found
        yield from self._reach(None)
        yield from self._close_section(len(self.lines))

    def _reach(self, block: Block | None) -> Iterator[PageStep]:
        """Share out the prose up to a block, or to the end, and yield the group before it."""
        if block and _joins_as_a_summary(block, self.group, self.lines, self.page.grammar):
            return
        last = self.group[-1] if self.group else None
        gap = range(last.lines.stop if last else 0, block.lines.start if block else len(self.lines))
        between = [*prose.paragraphs(self.lines, gap)]
        if any(each and each.table is not None for each in (last, block)):
            between = [each for each in between if not _CLUTTER.fullmatch(each.text)]
        if last and block and not between and self._is_of_the_family(block):
            self.group.append(block)
            return
        shares = prose.share_out(between, last, block, leading=bool(self.leading))
        if self.leading is None or (shares.before and not shares.after):
            self.leading = any(not each.is_title for each in shares.before)
        after, rooms = list(shares.after), list(shares.before)
        if last and block is None:
            own = prose.share_out(after, last, Block("", (), "", range(0)), leading=False)
            if own.before and own.before[0].is_title:
                rooms = list(own.before)
        yield from self._let_go(shares, [each for each in after if each not in rooms])
        kept = yield from self._follow_titles(rooms, block)
        self.group, self.before = [block] if block else [], shares._replace(before=kept)

    def _is_of_the_family(self, block: Block) -> bool:
        last = self.group[-1]
        is_row = block.shares_prose and block.table == last.table
        is_kin = is_row or block.lines == last.lines or prose.names(block.head, last)
        return len(self.group) < _MOST_IN_A_GROUP and is_kin

    def _let_go(self, shares: prose.Shares, in_section: Sequence[Paragraph]) -> Iterator[PageStep]:
        """Yield the group, now that the prose on both sides of it is known."""
        before, after = self.before.before, shares.after
        sure = [each for each in in_section if each not in shares.unsure]
        further = shares.before if shares.apart else ()
        everything = [*self.before.unsure, *before, *in_section, *further]
        nearby = prose.text_of(everything)[:_MOST_NEARBY]
        for block in self.group:
            first, last = self.group[0], self.group[-1]
            if block.heading and block.heading != self.heading:
                yield from self._close_section(block.lines.start)
                self.heading = block.heading
            is_introduced = block.shares_prose or _kind(block) == _kind(first)
            if self.before.apart and not block.is_inline:
                is_introduced = any(prose.names(each.text, block) for each in before)
            about = [
                *(self.before.shared if block is first else ()),
                *(before if is_introduced else ()),
                *self._about(block, sure),
            ]
            kept = [*(before if block is first else ()), *(after if block is last else ())]
            self.said += _own_prose(block)
            yield block._replace(
                heading=self.heading,
                description=prose.text_of(kept),
                about=prose.text_of(about),
                nearby=nearby,
            )
        self.said += [each.text for each in in_section]

    def _about(self, block: Block, under: list[Paragraph]) -> list[Paragraph]:
        """Pick what describes a block from the prose under its group. Columns go by their names."""
        last = self.group[-1]
        beside = [each for each in self.group if each.lines == block.lines == last.lines]
        if len(beside) > 1:
            named = [each for each in under if any(prose.names(each.text, b) for b in beside)]
            return [each for each in under if each not in named or prose.names(each.text, block)]
        return under if block.shares_prose or _kind(block) == _kind(last) else []

    def _follow_titles(
        self, before: Sequence[Paragraph], block: Block | None
    ) -> Generator[PageStep, None, list[Paragraph]]:
        """Start a section at each title that is not a block's name, and return the other prose."""
        kept: list[Paragraph] = []
        for n, each in enumerate(before):
            is_last = not any(later.is_title for later in before[n + 1 : n + 9])
            if each.is_title and not (block and is_last and prose.names(each.text, block)):
                is_subtitle = n > 0 and before[n - 1].is_title
                if not is_subtitle:
                    yield from self._close_section(each.lines.start)
                self.heading = reveal(each.text).removesuffix(":")[:MAX_NAME]
                kept += [] if is_last else [each]
                continue
            self.said.append(each.text)
            is_name = block and prose.name_words(each.text) <= prose.name_words(block.head)
            kept += [] if each.is_title and is_name else [each]
        return kept

    def _close_section(self, end: int) -> Iterator[Section]:
        text = self.page.text(range(self.start + self.section_start, self.start + end))
        if text:
            yield Section(self.heading, text, reveal("\n".join(self.said)))
        self.section_start, self.said = end, []


def _joins_as_a_summary(
    summary: Block, earlier: list[Block], lines: list[str], grammar: Grammar
) -> bool:
    """Join a one-line summary to the last of the `earlier` blocks, and blank its lines.

    A summary has the same name, numbers and dice, and no title comes between the two.
    """
    if not earlier:
        return False
    full = earlier[-1]
    is_laid_out = summary.is_inline and not full.is_inline and len(full.lines) > _FEWEST_FIELDS
    between = prose.paragraphs(lines, range(full.lines.stop, summary.lines.start))
    if not is_laid_out or summary.table is not None or any(each.is_title for each in between):
        return False
    if words_of(full.head) != words_of(summary.head) or has_digit(summary.head):
        return False
    ours, theirs = dict(full.fields), dict(summary.fields)
    shared = ours.keys() & theirs.keys() - {""}
    differs = any(_figures(ours[key]) != _figures(theirs[key]) for key in shared & grammar.core)
    if differs or len(shared) < _FEWEST_FIELDS:
        return False
    said = {(key, _words(text)) for key, text in full.fields}
    more = (
        Field(NOTES, f"In its summary: {text}") if key in shared - FREE_TEXT else Field(key, text)
        for key, text in summary.fields
        if (key, _words(text)) not in said
    )
    source = f"{full.source}\n{summary.source}"
    earlier[-1] = full._replace(fields=(*full.fields, *more), source=source)
    lines[summary.lines.start : summary.lines.stop] = [""] * len(summary.lines)
    return True


def _words(text: str) -> tuple[str, ...]:
    return tuple(token.text for token in tokenize(text.lower()) if token.kind != "mark")


def _figures(text: str) -> list[str]:
    """List a field's numbers and dice, but for a 1, which `1 bite` has and `bite` leaves out."""
    figures = [word for word in _words(text) if has_digit(word)]
    return figures[1:] if text.startswith("1 ") and figures[1:] else figures
