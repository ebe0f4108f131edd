"""The lines between stat blocks: their paragraphs, their titles, and which block each describes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fray.reading.pages import headings
from fray.reading.pages.block import Block
from fray.reading.pages.layout import joined
from fray.reading.text.forms import Form
from fray.reading.text.lines import is_ruled, tidy

_MOST_WORDS_IN_A_TITLE = 7
_LONGEST_PARAGRAPH = 5000
_FINISHED = Form("""'.!?:' [~'"”’)'] $""")
_LEVEL = Form("level (WORD | NUMBER) : _")
_SUBHEADING = Form(
    "(combat/tactics/description/ecology/habitat/lore/treasure/notes | special* [...]) [:]"
)
"""The titles that bestiaries put inside an entry."""

_COMMON_WORDS = {"giant", "the", "and", "large", "small", "great", "greater", "lesser", "first"}


class Paragraph(NamedTuple):
    """Some prose on one line, with the page's lines that it came from."""

    text: str
    lines: range
    is_title: bool = False


def paragraphs(lines: Sequence[str], within: range) -> Iterator[Paragraph]:
    """Unwrap some lines into paragraphs. A title or a labelled line starts one of its own."""
    held: Paragraph | None = None
    for index in within:
        text = " ".join(tidy(lines[index]).split()).strip(",;| ")
        if not text or is_ruled(text) or is_ruled(lines[index]):
            continue
        text += "," * (lines[index].rstrip().endswith(",") and " " in text and ",," not in text)
        is_open = held is not None and not (held.is_title or _FINISHED.search(held.text[-2:]))
        is_joined = held is not None and held.lines.stop == index
        following = lines[index + 1].lstrip() if index + 1 < within.stop else ""
        is_title = _is_title(text, lines[index]) and not following[:1].islower()
        is_title = is_title and not (is_open and is_joined)
        is_more = is_joined and not (is_title or headings.is_field(text))
        is_more = is_more or (is_open and text[0].islower())
        if held and is_more and not held.is_title and len(held.text) < _LONGEST_PARAGRAPH:
            held = Paragraph(joined(held.text, text), range(held.lines.start, index + 1))
            continue
        if held:
            yield held
        held = Paragraph(text, range(index, index + 1), is_title)
    if held:
        yield held


def _is_title(text: str, line: str) -> bool:
    if line.lstrip().startswith("#"):
        return headings.is_heading(text)
    is_short = text.count(" ") < _MOST_WORDS_IN_A_TITLE and text[0].isupper()
    is_bare = is_short and bool(_LEVEL.match(text) or headings.is_heading(text))
    return is_bare and not headings.is_sentence(text)


def name_words(name: str) -> set[str]:
    """Return the words by which prose could refer to a creature, in the singular."""
    return headings.words_of(name) - _COMMON_WORDS


def names(text: str, block: Block) -> bool:
    """Say whether some text has a word of a block's name."""
    return bool(name_words(text) & name_words(block.head[-80:]))


class Shares(NamedTuple):
    """The prose between two blocks: what follows the first, and what leads up to the second.

    `unsure` is the part of `after` that could just as well be about the second, and `shared`
    the part that is about both. `before` is `apart` if it has a title that names neither.
    """

    after: Sequence[Paragraph] = ()
    before: Sequence[Paragraph] = ()
    unsure: Sequence[Paragraph] = ()
    shared: Sequence[Paragraph] = ()
    apart: bool = False


def share_out(
    between: Sequence[Paragraph], above: Block | None, below: Block | None, *, leading: bool
) -> Shares:
    """Divide the prose between two blocks. `leading` is whether descriptions have come first.

    Books disagree on whether a description comes before its numbers or after them. Some put it
    between a full block and a one-line summary of the same creature.
    """
    if above is None or below is None or not between:
        return Shares(between) if above else Shares(before=between)
    is_summary = below.is_inline and not (above.is_inline or any(p.is_title for p in between))
    if is_summary and name_words(below.head) == name_words(above.head):
        return Shares(between, shared=between)
    for n, paragraph in enumerate(between):
        names_below = names(paragraph.text, below)
        is_set_off = paragraph.lines.start > above.lines.stop or above.table is not None
        if paragraph.is_title and (names_below or is_set_off):
            if names_below or not _SUBHEADING.fullmatch(paragraph.text):
                return Shares(between[:n], between[n:], apart=not names_below)
        elif below.is_inline and names_below and not names(paragraph.text, above):
            is_joined_above = paragraph.lines.start == above.lines.stop and not leading
            if not is_joined_above:
                return Shares(between[:n], between[n:], between[1:n])
    last = between[-1]
    if not below.is_inline or names(last.text, above):
        return Shares(between)
    touches_above = last.lines.start == above.lines.stop
    touches_below = last.lines.stop == below.lines.start
    if touches_below and not touches_above:
        return Shares(between[:-1], [last])
    if leading and not (touches_above and not touches_below):
        return Shares(between, unsure=between)
    return Shares(between, unsure=between[1:][-1:])


def text_of(some: Sequence[Paragraph]) -> str:
    return "\n".join(paragraph.text for paragraph in some)
