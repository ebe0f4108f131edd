"""Undoing page layout: lines wrapped in mid-block, and many blocks on one line."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, pairwise

from fray.reading.pages.block import Line
from fray.reading.pages.headings import is_sentence, is_titled_prose
from fray.reading.pages.labels import ASIDE, FREE_TEXT, LISTS, Grammar, Label, first_key, labels
from fray.reading.text.forms import Form, Found
from fray.reading.text.quoting import hide
from fray.reading.text.tokens import unclosed

_MAX_WRAPPED = 1000
"""A paragraph grows no longer than this, which bounds the work done for each line."""

_BROKEN_LABEL = Form("""
    hit dice/points | armou?r class | saving throw | challenge level | cl/level '/' xp
    | damage/armou?r modifier | attack bonus | magic points
""")
_SQUARE_BRACKETS = Form("'[' [inside=(!'[]' ANY | '[' (!'[]' ANY)+ ']')+] (closed=']' | $)")
_ORNAMENT = Form("_ (bullet='•·' | '/' | DASH) _")
_LEADER = re.compile(r":? ?(?<![.…])(?:\.{3,}|…+\.*) ?(?=([-+]?\d)?)")
_GEAR_AND_ITS_NUMBERS = Form("""
    gear=(WORD | NUMBER | SIGN)*8 ;
    numbers=((to [-] hit | damage/dmg) : [(SIGN | NUMBER | '(/')+] DICE [...]
             | ac [:] ['['] SIGNED [']'])
""")
_NAME_STARTS = (
    Form("'.!?' _ >ANY"),
    Form("';|' >(WORD | FIGURE)"),
    Form("')' [,] _ >(WORD | NUMBER _)"),
)
"""Where a name may start after another block on its line, from the surest to the least sure."""


def unfolded(lines: Iterable[Line], grammar: Grammar) -> Iterator[Line]:
    """Join wrapped lines and cut crowded ones, so that each has the fields of one block at most."""
    held = Line("", 0, 0)
    for line in _mended(_as_gear(each, grammar) for each in lines):
        if held.text and line.text and _is_wrapped(held.text, line.text, grammar):
            whole = Line(joined(held.text, line.text), held.first, line.last)
        else:
            whole = line
            yield from [held] if held.text else []
        *done, held = (whole._replace(text=text) for text in _one_block_each(whole.text, grammar))
        yield from done if held.text else [*done, held]
    yield from [held] if held.text else []


def _as_gear(line: Line, grammar: Grammar) -> Line:
    """Hide the labels in a sheet's `Shield; AC [+1]`, which are the item's and not its owner's."""
    found = _GEAR_AND_ITS_NUMBERS.fullmatch(line.text)
    if found and grammar.belongs(found["gear"]):
        return line._replace(text=f"{found['gear']}; {hide(found['numbers'])}")
    return line


def joined(start: str, rest: str) -> str:
    """Join the halves of a wrapped line, with no space after a hyphen, a slash or a plus."""
    is_mid_word = start[-1:] in {"-", "/", "+"} and start[-2:-1].isalnum()
    return start + rest if is_mid_word else f"{start} {rest}"


@lru_cache(maxsize=8)
def spelled_out(line: str, grammar: Grammar) -> str:
    """Write a line as a book would: no shorthand, with semicolons and round brackets."""
    return round_brackets(grammar.expand(_with_semicolons(line, grammar)), grammar)


def _with_semicolons(line: str, grammar: Grammar) -> str:
    """Part fields with semicolons where a page has bullets, dashes, slashes or rows of dots."""
    if _LEADER.search(line) and not is_sentence(line):
        line = _LEADER.sub(lambda dots: ": " if dots[1] else "; ", line).removesuffix("; ")
    if ";" in line or len(line) > _MAX_WRAPPED or not _ORNAMENT.search(line):
        return line
    starts = {label.start for label in labels(line, grammar)}
    first = next((each for each in _ORNAMENT.finditer(line) if each.end + 1 in starts), None)

    def plain(found: Found) -> str:
        is_between = found.end + 1 in starts or (starts and found["bullet"])
        is_like_the_first = first and (found.text == "/") == (first.text == "/")
        is_gear = first and is_like_the_first and found.start > first.start
        is_gear = is_gear and grammar.belongs(_ORNAMENT.sub(";", found.rest[:80]))
        return ";" if is_between or is_gear else found.text

    return _ORNAMENT.sub(plain, line).replace(" ; ", "; ")


def round_brackets(line: str, grammar: Grammar) -> str:
    """Give fields that are printed in square brackets round ones. `AC 5 [14]` keeps its own."""

    def rounded(found: Found) -> str:
        is_fields = first_key(found["inside"], grammar) in grammar.openers
        return f"({found['inside']}{')' if found['closed'] else ''}" if is_fields else found.text

    return _SQUARE_BRACKETS.sub(rounded, line)


def _is_wrapped(held: str, line: str, grammar: Grammar) -> bool:
    """Say whether a line continues a block that is printed as running text."""
    if max(len(held), len(line)) > _MAX_WRAPPED:
        return False
    keys = {label.key for label in labels(held, grammar)}
    in_brackets = unclosed(round_brackets(held, grammar)) > 0
    is_running = len(keys) > 1 and (";" in held or "," in held)
    if not (is_running or (keys and in_brackets)):
        return False
    line = spelled_out(line, grammar)
    found = labels(line, grammar)
    head = line[: found[0].start].strip() if found else line
    if unclosed(head) < 0:
        return True
    if held.endswith("."):
        return False
    if not found:
        return line[0].islower() and (in_brackets or ";" in held)
    openers = {label.key for label in found} & grammar.openers
    is_prose = is_titled_prose(line) and not (in_brackets or line[0].islower())
    is_named = ":" in head and (bool(openers) or is_prose)
    starts_again = bool(openers & keys) and ";" not in head and found[0].key in keys
    is_title = not head and found[0].end == len(line) and found[0].key in LISTS
    return not (is_named or starts_again or is_title) and (is_running or bool(head))


def _mended(lines: Iterable[Line]) -> Iterator[Line]:
    """Move the first word of a broken label down to the second."""
    carried = Line("", 0, 0)
    for line, following in pairwise(chain(lines, [carried])):
        whole = Line(carried.text + line.text, carried.first, line.last) if carried.text else line
        rest, _, word = whole.text.rpartition(" ")
        label = _BROKEN_LABEL.match(f"{word} {following.text[:12]}")
        if word and label and label.end > len(word):
            carried = line._replace(text=word if word.endswith("/") else f"{word} ")
            yield from [whole._replace(text=rest)] if rest else []
        else:
            yield whole
            carried = carried._replace(text="")


def _one_block_each(line: str, grammar: Grammar) -> Iterator[str]:
    """Cut a line wherever two labels in a row have both come before."""
    seen: set[str] = set()
    start = value_start = 0
    end = Label(ASIDE, "", len(line), len(line))
    for label, following in pairwise(chain(labels(line, grammar), [end])):
        pair = {label.key, following.key}.difference(FREE_TEXT)
        gap = line[value_start : label.start]
        repeated = len(pair) == 2 and pair <= seen and pair & grammar.openers
        if repeated or (seen & grammar.openers and label.key in grammar.openers and _named(gap)):
            cut = value_start + _name_start(gap)
            yield line[start:cut].strip()
            start, seen = cut, set()
        seen.add(label.key)
        value_start = label.end
    yield line[start:].strip()


def _named(gap: str) -> bool:
    """Say whether a field's text ends with a full stop, a name and a colon."""
    return gap.endswith(": ") and ". " in gap


def _name_start(gap: str) -> int:
    """Find where the next block's name starts, in the text after a block's last label."""
    for start in _NAME_STARTS:
        if found := [*start.finditer(gap)]:
            return found[-1].end
    return len(gap.partition(" ")[0])
