"""A block that may yet grow, and what the lines around it have to look like to be part of it."""

from collections.abc import Sequence

from fray.reading.common import STANDING
from fray.reading.pages import headings
from fray.reading.pages.block import Block, Field, Line
from fray.reading.pages.labels import (
    ASIDE,
    BESIDE,
    BOOK,
    FREE_TEXT,
    LISTS,
    NOTES,
    PROSE,
    SPECIALS,
    SPELLS,
    Grammar,
    Label,
    is_only_mentioned,
    labels,
)
from fray.reading.pages.layout import joined
from fray.reading.text import phrases
from fray.reading.text.forms import Form
from fray.reading.text.quoting import reveal
from fray.reading.text.tokens import has_digit, tokenize, unclosed

_UNFINISHED = Form("('-,;:+/' | and/or/plus/with/to/of/by/the/an?/in/from | '(' [BARE+]) $")
_LEVEL_FIRST = Form("ORDINAL [-] l* _ WORD")
_SPELL_LEVEL = Form("(level/lvl NUMBER1 | ORDINAL [-] [level/lvl]) [:] [BRACKETS] [:]")
_CONDITION = Form("if/when/whenever/while/once/after/unless/until/during/without/against/vs _")
_HOARD = Form("treasure/loot [.]")
_IN_WORDS = Form("!by LOWER _ (WORD | FIGURE)")
_DICE_OR_QUOTE = Form("DICE | ^ (QUOTE | '\"')")
_TELLS = Form("treasure/description :")
"""Labels whose text is about the room or the creature, as a paragraph's would be."""


class Draft:
    """Each field is its key and its text, line by line. `heading` is a name on its own line."""

    def __init__(self, grammar: Grammar, head: str = "", heading: str = "") -> None:
        self.grammar = grammar
        self.head = head
        self.heading = heading
        self.doubts: list[str] = []
        self.fields: list[tuple[str, list[str]]] = []
        self.keys: set[str] = set()
        self.source: list[Line] = []
        self.is_listing = False
        """Whether the last label stood alone, with its list under it, an entry a line."""

    @property
    def is_block(self) -> bool:
        """Whether it has two core fields, or a name and one that is not part of a sentence."""
        if len(self.keys & self.grammar.core) >= 2:
            return True
        values = [texts[0] for key, texts in self.fields if key in self.grammar.openers and texts]
        is_named = self.head.endswith(":") and not _CONDITION.match(self.head)
        is_prose = values and all(map(_IN_WORDS.match, values)) and "class" not in self.keys
        return is_named and bool(self.keys & self.grammar.openers) and not is_prose

    @property
    def is_sheet(self) -> bool:
        """Whether it is a character's sheet, which runs on through blank lines and odd ones."""
        return bool(self.keys & self.grammar.heroic) and not self.head.endswith((":", "("))

    @property
    def is_unfinished(self) -> bool:
        texts = self.fields[-1][1]
        return not texts or _UNFINISHED.search(texts[-1][-80:]) is not None

    def add(self, line: str, found: Sequence[Label], source: Line) -> None:
        """Take a line's fields. A label that has come before is only text."""
        start, head = 0, line[: found[0].start].strip()
        if not head and self.fields[-1:] == [(found[0].key, [])]:
            self.keys.discard(self.fields.pop()[0])
        is_repeat = not head and not self._is_new(found[0])
        is_apart = self.fields and head and self.grammar.belongs(head) and not self.runs_on(head)
        if not self.fields or is_apart or (is_repeat and not self.is_unfinished):
            self.fields += [("", [])] if head or is_repeat else []
        for label in filter(self._is_new, found):
            self._extend(line[start : label.start])
            is_prose = label.key == ASIDE and _TELLS.match(label.text)
            self.fields.append((PROSE if is_prose else label.key, []))
            self.keys.add(label.key)
            start = label.start if label.key == ASIDE else label.end
        self._extend(line[start:])
        key, texts = self.fields[-1]
        is_hoard = key == PROSE and texts[-1].lower() == "treasure:"
        self.is_listing = is_hoard or (key in {*LISTS, *SPECIALS} and not texts)
        self.source.append(source)

    def _is_new(self, label: Label) -> bool:
        return label.key in FREE_TEXT or label.key in LISTS or label.key not in self.keys

    def add_text(self, source: Line) -> None:
        """Take a line with no label: more of the last field, or else a field of its own."""
        line = source.text
        if not line:
            self.is_listing &= not self.fields[-1][1]
            return
        key, texts = self.fields[-1] if self.fields else ("", [])
        self.is_listing |= self._is_level(line)
        belongs = self.grammar.belongs(line)
        is_prose = headings.is_sentence(line) and key not in {PROSE, NOTES}
        is_own = belongs or headings.is_field(line) or is_prose
        if self.is_listing and not (headings.is_field(line) and key == "gear"):
            self.fields += [(key, [])] if texts and not self.is_unfinished else []
        elif not (self.fields and (self.runs_on(line) or (key in FREE_TEXT and not is_own))):
            self.fields.append(("" if belongs else _key_of_stray(line), []))
            self.is_listing = False
        self._extend(line)
        self.source.append(source)

    def _is_level(self, line: str) -> bool:
        """Say whether a line heads the next level in a list of spells."""
        is_open = bool(self.fields) and self.fields[-1][0] in {SPELLS, BOOK}
        return is_open and _SPELL_LEVEL.fullmatch(line) is not None

    def add_lead(self, line: Line) -> None:
        """Take a line from between the name and the first of the numbers."""
        found = labels(line.text, self.grammar)
        if found and found[0].start == 0 and not is_only_mentioned(line.text, found):
            self.add(line.text, found, line)
        else:
            self.add_text(line)

    def absorb(self, rest: "Draft") -> None:
        """Take fields that looked like the start of another block, but came to too little."""
        for text in filter(None, (rest.heading, rest.head.strip("(:"))):
            self.fields.append((_key_of_stray(text), [text]))
        self.fields += rest.fields
        self.keys |= rest.keys
        self.source += rest.source

    def _extend(self, text: str) -> None:
        if text.strip():
            self.fields[-1][1].append(text.strip())

    def runs_on(self, line: str) -> bool:
        """Say whether a line with no label looks like the rest of the last field."""
        key, texts = self.fields[-1]
        if self.is_unfinished:
            return not (key == BESIDE and texts[-1].endswith(":") and headings.is_field(line))
        if texts[-1].endswith(".") or headings.is_field(line):
            return False
        is_list = key not in FREE_TEXT and ", " in texts[-1] and not self.is_sheet
        if key not in {NOTES, *SPECIALS, PROSE} and not is_list and self.grammar.belongs(line):
            return False
        is_open = key in {NOTES, *SPECIALS} and not phrases.is_nothing(texts[-1])
        is_open = is_open and not (line[0].isupper() and headings.is_sentence(line))
        sentence_ends = is_open and len(line) < 60 and (line.endswith(".") or ", " in line)
        numeric = line[0].isdigit() and not (line.isdigit() or line.endswith(":"))
        numeric = numeric and not _LEVEL_FIRST.match(line)
        return line[0].islower() or line[0] in "([+×" or numeric or sentence_ends

    def would_take(self, line: str) -> bool:
        """Say whether a line with no label looks like part of a block, and not like prose."""
        if (self.is_listing and not headings.is_sentence(line)) or self._is_level(line):
            return True
        if headings.is_field(line):
            return not self.head or not headings.is_sentence(line)
        return self.grammar.belongs(line)

    def take(self, after: Sequence[Line]) -> int:
        """Take the lines after the block while they look like fields, and say how many that was."""
        texts = [line.text for line in after]
        last_field, taken = self._last_field(texts), 0
        for index, line in enumerate(texts):
            if line and index > last_field:
                if _HOARD.fullmatch(line):
                    is_own = False
                elif index > taken:
                    is_own = (self.is_listing and not self.fields[-1][1]) or self._is_level(line)
                else:
                    is_prose = any(map(headings.is_sentence, texts[index : index + 2]))
                    is_own = self.runs_on(line) or self.would_take(line) or not is_prose
                if not is_own:
                    break
            self.add_text(after[index])
            taken = index + 1 if line else taken
        return taken

    def _last_field(self, texts: Sequence[str]) -> int:
        """Find the last of some lines that is plainly a field, so that all before it are too.

        After a blank line, the search ends at the first sentence or title, except on a sheet.
        """
        last, is_apart = -1, False
        for index, line in enumerate(texts):
            if _HOARD.fullmatch(line):
                break
            is_apart = is_apart or not line
            if not line:
                continue
            is_sentence = headings.is_sentence(line)
            if self.grammar.belongs(line) if is_apart else self.would_take(line):
                last = last if is_sentence and line.count(" ") > 3 else index
            elif is_apart and not self.is_sheet and (is_sentence or not has_digit(line)):
                break
        return last

    def finished(self) -> Block:
        head, fields = self.head, self._fields()
        if ": " in head and head[-1] in ";,":
            head, _, loose = head.partition(": ")
            fields[:0] = [Field("", text) for text in phrases.split(loose, phrases.SEMICOLONS)]
        return Block(
            self.heading or head,
            tuple(fields),
            reveal("\n".join(line.text for line in self.source)),
            range(self.source[0].first, self.source[-1].last + 1),
            (*self.doubts, *(line.doubt for line in self.source if line.doubt)),
            is_inline=not self.heading,
        )

    def _fields(self) -> list[Field]:
        fields = []
        in_brackets = unclosed(self.head) > 0
        for key, texts in self.fields:
            text, outside = "".join(joined(text, "") for text in texts).rstrip(), ""
            if in_brackets or key not in FREE_TEXT:
                text, outside = _until_closed(text)
            text = text.strip(" ;,|")
            if key in {*SPECIALS, SPELLS}:
                fields += self._without_gear(key, text.removesuffix(" ("))
            elif key in FREE_TEXT:
                fields.append(Field(key, text.removesuffix(" (")))
            else:
                value, *loose = phrases.split(text.rstrip("("), phrases.SEMICOLONS) or [""]
                fields += [Field(key, value), *(Field("", piece) for piece in loose)]
            if outside:
                is_prose = in_brackets and not self.grammar.belongs(outside)
                fields.append(Field(PROSE if is_prose else "", outside))
        return fields

    def _without_gear(self, key: str, text: str) -> list[Field]:
        """Split gear off a field into fields of its own, as in `Spells: sleep; staff, dagger`."""
        first, *parts = phrases.split(text, phrases.SEMICOLONS) or [""]
        gear = [part for part in parts if self.head and is_gear(part, self.grammar)]
        own = "; ".join([first, *(part for part in parts if part not in gear)])
        return [Field(key, own), *(Field("", part) for part in gear)]


def is_gear(text: str, grammar: Grammar) -> bool:
    """Say whether a part of a line is plainly gear, a score or a standing, and not a special."""
    is_standing = STANDING.fullmatch(text) is not None
    return is_standing or (not _DICE_OR_QUOTE.search(text) and grammar.belongs(text))


def _key_of_stray(line: str) -> str:
    return PROSE if headings.is_sentence(line) and not headings.is_field(line) else BESIDE


def _until_closed(text: str) -> tuple[str, str]:
    """Cut text at the bracket that closes a block printed inside a sentence."""
    for token in tokenize(text) if ")" in text else ():
        if token.text == ")" and not token.depth:
            return text[: token.start], text[token.end :].lstrip(" ;,.:").removesuffix(" (")
    return text, ""
