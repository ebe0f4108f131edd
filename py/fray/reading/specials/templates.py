"""Reading a phrase by a game's table of ordered templates, so that every word is accounted for.

A phrase is any number of `[before]` templates, one `[special]`, and any number of `[after]` ones.
Each gives some facts. A row of the table is a pattern, `=>` and its facts, over an example.

| In a pattern | Matches |
|---|---|
| `bite/sting`, `claws?`, `paraly*` | One word: either, with or without its s, or by its start |
| `[of damage]`, `(to stone | dead)` | Words that may be left out; one of several runs of words |
| `:` | Nothing, but only after a bracket or a colon |
| `<victim>` | The pattern of that name in `[words]` |
| `{type}`, `{damage:dice}` | A slot, which gives the fact of its name or of the one before |
| `{tag+}` | A list of a slot's values. Whatever else is listed becomes `?` |

The slots `dice`, `number`, `signed`, `other` (one word that the table does not know) and `attack`
(a word of the creature's attacks) are built in. `[words]` defines the rest, a value a line.

`[topics]` has the starts of the words by which prose speaks of each special. Those in `[hints]`
are everyday words, which count only in a sentence that also has a word of harm.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from fray.reading.text.forms import Form, rewritten
from fray.reading.text.numbers import dice_of
from fray.reading.text.plurals import singular
from fray.reading.text.tokens import NUMBER_WORDS

Facts = dict[str, str]
Topics = dict[tuple[str, str], re.Pattern[str]]
"""For a fact and its value, the words by which prose speaks of such a special."""

UNKNOWN = "?"
MAX_LENGTH = 400

_BUILT_IN = {
    "dice": r"(?:\d{0,2}d\d{1,3}(?:[-+]\d{1,2})?|\d{1,3}(?:-\d{1,3})?) ",
    "number": r"\d{1,3} ",
    "signed": r"[-+]\d\d? ",
    "other": r"[a-z]+ ",
    "attack": r"@?[a-z]+ ",
}
_SPELLINGS = {
    **{word: str(number) for word, number in NUMBER_WORDS.items() if number <= 10},
    "once": "1 times",
    "twice": "2 times",
    "thrice": "3 times",
    "x": "times",
    "1/2": "half",
    "vs": "against",
    "versus": "against",
    "armor": "armour",
    "nonlethal": "non lethal",
    "nonmagical": "non magical",
    "nonmagic": "non magic",
    "can't": "cannot",
    "ft": "feet",
    "/": "per",
    "&": "and",
    "+": "plus",
    "=": "for",
    "'": "feet",
    "foot": "feet",
}
_RESPELLED = (
    (Form("saving throws?/rolls? | saves"), "save"),
    (Form('owners=*s~"\'" _'), "{owners}'s"),
    (Form("can not"), "cannot"),
    (Form("<is/are slow | slow [-] acting"), "gradual"),
    (Form("<, as well as"), "and"),
    (Form("!NUMBER1 least=NUMBER2~+ !FIGURE"), "{least} or more"),
    (Form("roll=FIGURE _ sign=SIGN _ plus=NUMBER2 !hp/level*/str*/point*"), "{roll}{sign}{plus}"),
)
_TERM = Form(
    "DICE [~SIGN~NUMBER] | 1~'/'~2 | RANGE | (_ | !<WORD !<NUMBER) SIGN~NUMBER | ORDINAL | ANY"
)
"""The tokens that a template takes as one word."""

_PIECE = re.compile(r"<\w+>|\{[\w:+]+\}|[][()|]|[^][()|\s]+")
_BETWEEN = re.compile(r"(?:(?:and|but|which|that) )?")
_LONE_NUMBER = re.compile(r"(?:[a-z]+ )*\d+ [,;]?(?:of |more )?")
_IN_A_LIST = re.compile(r" ,(?:and |or )?| (?:and|or|nor|per) ")
_TURNS = re.compile(r"\b(?:to|from|against|by(?! clerics))\b")
"""Where a list gives way to another, as in "half from fire and immune to cold and poison"."""

LIMITS = Form("""
    but/except*/unless/only/if/while/when/whenever/until/however/otherwise/instead/although/though
    | during/some/may/might/sometimes/rarely/not/no/never/cannot/excluding/barring/*n't
    | apart/aside from | other than
""")
"""Words that may take back or narrow what the rest of a sentence says."""


@lru_cache(maxsize=64)
def tokens(text: str) -> str:
    """Spell a phrase as patterns expect it: each word, a space, and then `,` or `;` for any mark.

    >>> tokens("Breathes fire (3d6, twice/day).")
    'breathes fire ;3d6 ,2 times per day ;'
    """
    plain = text.lower().replace("’", "'").replace("′", "'")
    spelled = ""
    for token in (term.text for term in _TERM.finditer(rewritten(plain, _RESPELLED))):
        if token in ",.!;:()–—":
            mark = "," if token == "," else ";"
            spelled = spelled.rstrip(",;") + mark if spelled else ""
        elif token != "-":
            spelled += f"{_SPELLINGS.get(token, token)} "
    return spelled


class Template(NamedTuple):
    """A row of the table. `slots` has the fact and the slot of each of its pattern's groups."""

    source: str
    facts: Facts
    example: str
    pattern: re.Pattern[str]
    slots: list[tuple[str, str]]


class Match(NamedTuple):
    facts: Facts
    templates: tuple[Template, ...]


def merged(*some: Facts) -> Facts | None:
    """Put facts together, or return None if they give two values for one thing."""
    together: Facts = {}
    for facts in some:
        if any(together.setdefault(name, value) != value for name, value in facts.items()):
            return None
    return together


class Table:
    """One game's templates, read from its file."""

    def __init__(self, file: Path) -> None:
        self._macros: dict[str, str] = {}
        self._values: dict[str, dict[str, str]] = {}
        self._compiled: dict[str, dict[str, re.Pattern[str]]] = {}
        self._rows: dict[str, list[tuple[str, str, str]]] = {}
        text = re.sub(r"(?m)^#.*\n|\n {8}", " ", file.read_text("utf-8"))
        for section, body in re.findall(r"(?ms)^ *\[(\w+)\]$(.*?)(?=^ *\[\w+\]$|\Z)", text):
            self._rows[section] = re.findall(r"(?m)^ *(\S.*?) =>(.*)(?:\n {4}(\S.*))?", body)
        for name, pattern, _ in self._rows["words"]:
            slot, _, value = name.partition(" ")
            if value:
                self._values.setdefault(slot.strip("{}"), {})[value] = pattern
            else:
                self._macros[name] = pattern
        self.topics, self.hints = self._topics("topics"), self._topics("hints")
        patterns = [*(row[1] for row in self._rows["words"])]
        patterns += [row[0] for part in ("before", "special", "after") for row in self._rows[part]]
        words = re.sub(r"<\w+>|\{[\w:+]+\}", " ", " ".join(patterns))
        self._known = {*re.findall("[a-z]+", words), *re.findall(r"([a-z]*)[a-z]\?", words)}

    def _topics(self, section: str) -> Topics:
        rows = ((fact.split("="), stems.split()) for fact, stems, _ in self._rows[section])
        return {
            (name, value): re.compile(rf"\b(?:{'|'.join(stems)})", re.IGNORECASE)
            for (name, value), stems in rows
        }

    @cached_property
    def templates(self) -> dict[str, list[Template]]:
        """Each part's templates, in order. They are compiled when a special first needs them."""
        parts = ("before", "special", "after")
        return {part: [self._template(*row) for row in self._rows[part]] for part in parts}

    def _template(self, source: str, facts: str, example: str) -> Template:
        slots: list[tuple[str, str]] = []
        pattern = re.compile(self._regex(source, slots))
        pairs = (fact.strip().split("=") for fact in facts.split(",") if fact.strip())
        return Template(source, dict(pairs), example, pattern, slots)

    def _regex(self, source: str, slots: list[tuple[str, str]]) -> str:
        marks = {"[": "(?:", "]": ")?", "(": "(?:", ")": ")", "|": "|", ":": "(?<=;)"}
        parts = []
        for piece in _PIECE.findall(source):
            if piece in marks:
                parts.append(marks[piece])
            elif piece[0] == "<":
                parts.append(f"(?:{self._regex(self._macros[piece], slots)})")
            elif piece[0] == "{":
                fact, _, slot = piece[1:-1].rpartition(":")
                slots.append((fact or slot.rstrip("+"), slot))
                parts.append(f"({self._slot(slot)})[,;]?")
            else:
                word = piece.replace("+", r"\+").replace("*", "[a-z]*").replace("/", "|")
                parts.append(f"(?:{word}) [,;]?" if "|" in word else f"{word} [,;]?")
        return "".join(parts)

    def _slot(self, slot: str) -> str:
        if slot.endswith("+"):
            return "[^;]+ "
        if slot == "attack":
            return rf"@[a-z]+ |{self._regex(self._macros['<attack>'], [])}"
        return _BUILT_IN.get(slot) or self._regex(" | ".join(self._values[slot].values()), [])

    def value(self, slot: str, words: str) -> str | None:
        """Return what some tokens stand for in a slot, or None if they do not fit it."""
        words = words.rstrip(" ,;")
        if slot.endswith("+"):
            listed = [*takewhile(lambda each: not _TURNS.search(each), _IN_A_LIST.split(words))]
            values = [self.value(slot[:-1], each) for each in listed]
            values += [None] * bool(_TURNS.search(words))
            is_plain = any(values) and not LIMITS.search(words)
            return ",".join(value or UNKNOWN for value in values) if is_plain else None
        if slot == "other":
            return None if words in self._known or LIMITS.match(words) else words
        if slot == "dice":
            return dice_of(words) or None
        if slot in _BUILT_IN:
            return singular(words.lstrip("@")) if slot == "attack" else words
        if slot not in self._compiled:
            rows = self._values[slot].items()
            self._compiled[slot] = {name: re.compile(self._regex(own, [])) for name, own in rows}
        fits = (name for name, own in self._compiled[slot].items() if own.fullmatch(f"{words} "))
        return next(fits, None)

    def marked(self, spelled: str, attacks: Iterable[str]) -> str:
        """Mark the words of a creature's attacks that the table does not know, for `{attack}`."""
        own = {word for name in attacks for word in name.lower().split()}
        own = {form for word in own for form in (word, f"{word}s")} - self._known
        return re.sub(r"[a-z]+", lambda word: "@" * (word[0] in own) + word[0], spelled)

    def read(self, spelled: str, part: str = "before") -> Match | None:
        """Read the whole of a phrase from `tokens`. With `part` "after", it may have only those."""
        if len(spelled) > MAX_LENGTH:
            return None
        tried = set[tuple[int, str]]()

        def rest(start: int, part: str, so_far: Match) -> Match | None:
            if start == len(spelled):
                return so_far if part == "after" and so_far.templates else None
            if (start, part) in tried:
                return None
            tried.add((start, part))
            for own in ("special", "before") if part == "before" else ("after",):
                for end, facts, template in self._at(spelled, start, own, bool(so_far.templates)):
                    if (together := merged(so_far.facts, facts)) is not None:
                        grown = Match(together, (*so_far.templates, template))
                        if whole := rest(end, "before" if own == "before" else "after", grown):
                            return whole
            return None

        return rest(0, part, Match({}, ()))

    def gleaned(self, spelled: str) -> Iterator[Facts]:
        """Yield the facts of whatever fits anywhere in a phrase, as guesses to be offered."""
        for word in re.finditer(r"[^ ,;]+", spelled[:MAX_LENGTH]):
            for part in ("special", "after"):
                for end, facts, _ in self._at(spelled, word.start(), part, False):
                    if not _LONE_NUMBER.fullmatch(spelled, word.start(), end):
                        yield facts

    def _at(
        self, spelled: str, start: int, part: str, may_be_joined: bool
    ) -> Iterator[tuple[int, Facts, Template]]:
        """Yield the templates of one part that fit at a place, each with its end and its facts."""
        joiner = _BETWEEN.match(spelled, start) if may_be_joined else None
        for place in dict.fromkeys((start, joiner.end() if joiner else start)):
            for template in self.templates[part]:
                found = template.pattern.match(spelled, place)
                facts = self._facts(template, found) if found and found.end() > place else None
                if found and facts is not None:
                    yield found.end(), facts, template

    def _facts(self, template: Template, found: re.Match[str]) -> Facts | None:
        facts = [template.facts]
        for (fact, slot), words in zip(template.slots, found.groups(), strict=True):
            if words is not None:
                if (value := self.value(slot, words)) is None:
                    return None
                facts += [] if fact == "_" else [{fact: value}]
        return merged(*facts)
