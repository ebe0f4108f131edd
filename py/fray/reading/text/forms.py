"""Forms: patterns of tokens, in which the reader says what a label or a phrase may look like.

A form minds neither the letter case nor the spaces between tokens, unless it asks to.

| In a form | Matches |
|---|---|
| `bite/sting`, `claws?`, `paraly*`, `,/;` | A token: either, with or without s, by its start |
| `'(['`, `"ST/DX"` | Any one of the marks; a word in just that letter case |
| `[of damage]`, `(to stone | dead)` | What may be left out; one of several runs |
| `WORD`, `DICE`, `SIGNED` | A kind of token, or a common run of them, as listed below |
| `NUMBER2` | A number of two digits at most, and so for 1, 3 and 4 |
| `...` | Any tokens, as few as will do |
| `WORD+`, `(, WORD)*3` | One or more; one to three. With `?` after it, as few as will do |
| `count=NUMBER` | The same, and keeps its text under that name |
| `>gp`, `<level`, `!gp`, `!<level` | Nothing, if that comes next or came last, or if it does not |
| `_`, `~`, `^`, `$` | A space; no space; the start; the end |
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from fray.reading.text.tokens import END, LETTER, ONES, SEALED, delimited, value

MAX_PHRASE = 2000
"""Longer text is never a number, an item or an attack, so no form matches the whole of it."""

_REST_OF_WORD = rf"[^{END}]*+"
_KINDS = {
    "WORD": LETTER + _REST_OF_WORD,
    "LOWER": "(?-i:[a-z])" + _REST_OF_WORD,
    "CAPITALISED": "(?-i:[A-Z])" + _REST_OF_WORD,
    "CAPITALS": "(?-i:[A-Z][A-Z']+)",
    "LETTER": "(?-i:[A-Z])",
    "NUMBER": r"\d{1,9}|\d{1,3}(?:,\d{3}){1,2}",
    **{f"NUMBER{digits}": rf"\d{{1,{digits}}}" for digits in (1, 2, 3, 4)},
    "DICE": r"\d{0,9}d\d{1,9}",
    "SIDES": r"d\d{1,3}",
    "FIGURE": rf"d?\d{_REST_OF_WORD}",
    "QUOTE": f'"{SEALED}*"',
    "BARE": rf"[^()\s]{_REST_OF_WORD}",
    "ANY": rf"\S{_REST_OF_WORD}",
}
"""SIDES is one die with no count, a FIGURE any number or dice, and BARE no round bracket."""

_RUNS = {
    "SIGN": "-/+",
    "DASH": "'-–—'",
    "TIMES": "x/×",
    "SIGNED": "SIGN NUMBER2",
    "COUNT": f"NUMBER | {'/'.join(ONES[:10])}",
    "ORDINAL": "NUMBER3~st/nd/rd/th",
    "RANGE": "NUMBER3~-~NUMBER3",
    "ROLL": "DICE [SIGNED]",
    "NAME": "WORD [(WORD | ~-~WORD)+?]",
    "BRACKETS": "'(' BARE+ ')'",
}
_PLACES = {"_": "(?:(?= )|(?<= ))", "~": "(?<! )(?! )", "^": r"\A", "$": r"(?= *\Z)", "|": "|"}
_LAST_CHARACTERS = {"NUMBER": [r"\d"], "WORD": [LETTER]}
_PIECE = re.compile(
    r"""'[^']+'|"[^"]+"|\w+=|[][(|~!<>]|(?:\)|[A-Z]+\d?)(?:\+\??|\*\d\??)?|[^][()|~\s]+"""
)
_REPEATED = re.compile(r"(\)|[A-Z]+\d?)(\+|\*\d|)(\??)")
_IN_A_LITERAL = re.compile(r"(?:[^\W\d]|[?*]|(?<=\w)')+|\d+|.")


class Found:
    """Where a form was found in some text. `found["count"]` is a named part, or "" if left out."""

    def __init__(self, match: re.Match[str], names: list[str], source: str) -> None:
        self._match = match
        self._names = names
        self.source = source

    def __getitem__(self, name: str) -> str:
        parts = zip(self._names, self._match.groups(), strict=True)
        return next((_plain(text) for own, text in parts if own == name and text), "")

    def number(self, name: str) -> int:
        """Give the value of a named part, which is 0 if it was left out."""
        return value(self[name])

    @property
    def name(self) -> str:
        """The name of the last part that was found."""
        return self._names[self._match.lastindex - 1] if self._match.lastindex else ""

    @property
    def text(self) -> str:
        return _plain(self._match[0])

    @property
    def start(self) -> int:
        return self._match.start() - self._match.string.count(END, 0, self._match.start())

    @property
    def end(self) -> int:
        return self._match.end() - self._match.string.count(END, 0, self._match.end())

    @property
    def before(self) -> str:
        return self.source[: self.start].strip()

    @property
    def rest(self) -> str:
        return self.source[self.end :].strip()


def _plain(text: str) -> str:
    return text.replace(END, "").strip()


Replacement = str | Callable[[Found], str]


class Form:
    """A pattern of tokens, with the methods of a regular expression. It is compiled on first use.

    >>> found = Form("times=COUNT [TIMES] name=NAME '(' dice=ROLL ')'").fullmatch("Two claws(d4+1)")
    >>> found.number("times"), found["name"], found["dice"]
    (2, 'claws', 'd4+1')
    """

    def __init__(self, source: str) -> None:
        self.source = source
        self._names: list[str] = []

    def fullmatch(self, text: str) -> Found | None:
        if len(text) > MAX_PHRASE:
            return None
        match = self._pattern.fullmatch(delimited(text.strip()))
        return match and Found(match, self._names, text.strip())

    def match(self, text: str) -> Found | None:
        match = self._pattern.match(delimited(text[:MAX_PHRASE]))
        return match and Found(match, self._names, text)

    def search(self, text: str) -> Found | None:
        match = self._pattern.search(delimited(text))
        return match and Found(match, self._names, text)

    def finditer(self, text: str) -> Iterator[Found]:
        return (Found(each, self._names, text) for each in self._pattern.finditer(delimited(text)))

    def sub(self, replacement: Replacement, text: str) -> str:
        """Replace each run that is found. In a string, `{count}` stands for that named part."""
        pieces, start = [], 0
        for found in self.finditer(text):
            new = replacement(found) if callable(replacement) else replacement.format_map(found)
            pieces += [text[start : found.start], new]
            start = found.end
        return "".join([*pieces, text[start:]])

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(rf"(?<![^{END} ])(?! ){self._whole(self.source)}", re.IGNORECASE)

    def _whole(self, source: str) -> str:
        return self._group(iter(_PIECE.findall(f"{source} )")))

    def _group(self, pieces: Iterator[str]) -> str:
        """Translate the pieces up to the bracket that closes them."""
        parts = []
        while (piece := next(pieces))[0] not in ")]":
            parts.append(self._piece(piece, pieces))
        return f"(?:{''.join(parts)}){'?' if piece == ']' else _repetition(piece)[1]}"

    def _piece(self, piece: str, following: Iterator[str]) -> str:
        if piece in _PLACES:
            return _PLACES[piece]
        if piece in ("(", "["):
            return self._group(following)
        if piece in ("!", ">"):
            return f"(?{'!' if piece == '!' else '='}{self._piece(next(following), following)})"
        if piece == "<":
            last = next(following)
            endings = _LAST_CHARACTERS.get(last) or _literals(last, r"\b")
            behind = (f"(?<={each}{END}{gap})" for each in endings for gap in ("", " "))
            return f"(?:{'|'.join(behind)})"
        if piece.endswith("="):
            self._names.append(piece[:-1])
            return f"({self._piece(next(following), following)})"
        kind, times = _repetition("ANY+?" if piece == "..." else piece)
        if kind in _RUNS:
            return self._whole(_RUNS[kind]) + times
        return f"(?: *+(?:{_KINDS[kind] if kind else '|'.join(_literals(piece))}){END}){times}"


def _repetition(piece: str) -> tuple[str, str]:
    """Part a kind or a closing bracket from how often it comes, as a regular expression says it."""
    found = _REPEATED.fullmatch(piece)
    if found is None:
        return "", ""
    kind, times, fewest = found.groups()
    return kind, (f"{{1,{times[1]}}}" if times[1:] else times) + fewest


def _literals(piece: str, word_start: str = "") -> list[str]:
    """Translate each of the words or marks that a piece offers."""
    if piece[0] == "'":
        return [f"[{re.escape(piece[1:-1])}]"]

    def token(text: str) -> str:
        is_word = text[0].isalpha() or text[0] == "*"
        word = text.replace("*", f"{LETTER}*").replace("'", "['’]")
        return word_start + word if is_word else re.escape(text)

    spellings = (_IN_A_LITERAL.findall(each) for each in piece.strip('"').split("/"))
    patterns = (f"{END} *+".join(map(token, each)) for each in spellings)
    return [f"(?-i:{each})" if piece[0] == '"' else each for each in patterns]


def rewritten(text: str, rules: Iterable[tuple[Form, Replacement]]) -> str:
    """Replace each of some forms in turn."""
    for form, replacement in rules:
        text = form.sub(replacement, text)
    return text
