"""Telling names, titles and sentences apart, by how they look."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from fray.reading.pages.labels import ASIDE, NAME_LABEL, Grammar, first_key, key_of, labels
from fray.reading.remarks import shown
from fray.reading.text import phrases
from fray.reading.text.forms import Form
from fray.reading.text.plurals import singular
from fray.reading.text.tokens import has_digit, tokenize

_FIELD = Form("""
    ['%#'] title=(WORD [(WORD | FIGURE | '/%.-')+?]) ~: _ ANY | "SIZE/ENCOUNTERED" _ !CAPITALS ANY
""")
_LONGEST_TITLE = 26
_ENDED = re.compile(r"[a-z]{4}\. ")
"""A full stop after a whole word, and not after an abbreviation such as `No.`"""

_NOT_A_HEADING = Form("^ DICE '=' | ; | '.,!?' $")
_NOT_A_NAME = Form("""
    monsters/creatures/beasts/foes/enemies/npcs/encounters?/bestiary/stats?/statistics/sheet/list
    | report/notes/party/heroes/characters/chapter/appendix/page/room/area | ^ the | level NUMBER $
    | halls?/chambers?/crypts?/shrines?/bridges?/cellars?/caves?/caverns?/lairs?/tombs? $
    | temples?/towers? $
""")
_BEFORE_A_NOUN = """(
    giant/dire/greater/lesser/black/white/red/green/blue/grey/gray/brown/fire/frost/sea/sand/rock
    | cave/crypt/tomb/temple/tower/marsh/swamp/forest/desert/mountain/water
)"""
_HALF_A_KIND = Form(f"[giant/dire/greater/lesser] (>dire/greater/lesser | <WORD) {_BEFORE_A_NOUN}+")
"""The start of a creature's name, such as `Giant Cave`. A `Goblin Cave` is more likely a place."""

_MAY_GO_ON = Form(f"!(the [WORD] cave/crypt/tomb/temple/tower) [WORD*2] {_BEFORE_A_NOUN}")
_DESCRIBING = """(
    male/female/human/elf/elven/half-elf/half-elven/dwarf/dwarven/halfling/adventurer/warrior
    | fighter/wizard/sorcerer/sorceress/priest/priestess/cleric/thief/rogue/ranger/paladin/druid
    | monk/assassin/mage/barbarian/archer/knight/hunter/scout/soldier/mercenary/gladiator/bard
    | ftr/mu/thf/clr/level/lvl/lawful/chaotic/neutral/good/evil/tiny/small/medium/large/huge
    | humanoid/undead/animal/beast/monster | magic [-] user | of WORD | ORDINAL | NUMBER
) [(',()/-')+]"""
_DESCRIPTION = Form(f"{_DESCRIBING} ({_DESCRIBING})+")
_BROKEN_NAME = Form("CAPITALISED [(WORD | NUMBER | -)*6?] (, | ~- | of [the] | the)")
_NAME_AND_MORE = Form("name=(CAPITALISED [(!'/:;' !FIGURE ANY)*8]) _ '/' _ more=(!':;' ANY)+")
_ORNAMENTED = Form("^ ('-.~=') (~'-.~=')+ _ name=... _ ('-.~=') (~'-.~=')+ $")
_INTRODUCES = Form("LOWER [,] (an? | COUNT) [WORD] last=WORD $")
_ONE_NOUN = Form("WORD ($ | ':(')")
_FIRST_HALF = Form("(^ | <'.!?' _) (!LETTER CAPITALISED [(~-~WORD)+])*3 $")


class Naming(NamedTuple):
    """A block's name, from the lines above it. Those from `start` on are the block's own.

    `leads` are the lines between the name and the numbers.
    """

    start: int
    name: str = ""
    leads: Sequence[str] = ()
    doubts: tuple[str, ...] = ()


def is_field(line: str) -> bool:
    """Say whether a line is `Label: text` with any label, or a known field like `SIZE Large`."""
    found = _FIELD.match(line[:60])
    title = found["title"] if found else ""
    return bool(found) and len(title) <= _LONGEST_TITLE and not _ENDED.search(title)


def is_sentence(line: str) -> bool:
    words = line.split(maxsplit=12)
    plain = sum(word.rstrip(".!?").isalpha() and word.islower() for word in words)
    plain += words[:1] in (["It"], ["They"], ["He"], ["She"])
    return plain >= 5 or (plain >= 2 and line[0].isupper() and line[-1] in ".!?")


def is_titled_prose(line: str) -> bool:
    """Say whether a line is a sentence under a title, as in `Stench: It can be smelt afar.`"""
    return is_field(line) and is_sentence(line)


def name_above(lines: Sequence[str], grammar: Grammar) -> Naming:
    """Find a block's name in the lines above it, for a block whose first line has none."""
    texts = [(index, _without_ornaments(line)) for index, line in enumerate(lines) if line]
    for index, line in reversed(texts):
        if found := NAME_LABEL.match(line):
            name = found.rest
            end = next((label.start for label in labels(name, grammar) if label.sure), 0) or None
            beside = [name[end:]] if end else []
            return Naming(index, name[:end].rstrip(" ,;|"), [*beside, *lines[index + 1 :]])
    found = _NAME_AND_MORE.fullmatch(texts[-1][1]) if texts else None
    if found and not (is_sentence(found.text) or _DESCRIPTION.fullmatch(found.text)):
        return Naming(texts[-1][0], found["name"], found["more"].split(" / "))
    is_shouted = texts and is_sentence(texts[-1][1]) and phrases.shouted(texts[-1][1])
    if is_shouted and not any(is_heading(line) and line.isupper() for _, line in texts[-3:]):
        return Naming(*texts[-1])
    doubts: tuple[str, ...] = ()
    is_distant = False
    for place, (index, line) in reversed([*enumerate(texts)]):
        label = texts[place - 1][1] if place else ""
        is_a_value = label.endswith(":") and key_of(label[:-1], grammar)
        if is_a_value or first_key(line, grammar) == ASIDE:
            continue
        is_list = (has_digit(line) or "," in line) and grammar.belongs(line)
        is_prose = is_distant and (line[0].islower() or is_sentence(line))
        if is_heading(line) and not (is_list or is_prose):
            start = index - 2 if index > 1 and not lines[index - 1] else index - 1
            above = lines[start] if start >= 0 and _may_be_a_name(lines[start]) else ""
            if above and _DESCRIPTION.fullmatch(line) and not _DESCRIPTION.fullmatch(above):
                return Naming(start, above, lines[index:])
            whole = with_first_half(line, lines[:index])
            if is_distant:
                doubts = (f"Took the name from an earlier heading, {shown(line)}.",)
            return whole._replace(leads=lines[index + 1 :], doubts=whole.doubts + doubts)
        is_distant = is_distant or is_sentence(line) or (line.islower() and line.endswith("."))
    index, line = texts[-1] if texts else (0, "")
    if not is_field(line) or labels(line, grammar):
        return Naming(len(lines))
    if line.istitle():
        return Naming(index, line.replace(":", ","))
    title, _, description = line.partition(": ")
    is_introduced = is_sentence(description) and _may_be_a_name(title)
    return Naming(index, title, [description]) if is_introduced else Naming(len(lines))


def _without_ornaments(line: str) -> str:
    return found["name"] if (found := _ORNAMENTED.fullmatch(line.strip(" |"))) else line.strip(" |")


def is_heading(line: str) -> bool:
    """Say whether a line is short and bare enough to be a name or a title."""
    if len(line.split()) > 8 or is_field(line):
        return False
    is_bare = len(line) <= 100 and any(map(str.isalpha, line)) and not _NOT_A_HEADING.search(line)
    return is_bare or (len(line) > 1 and line[0] == line[-1] == '"')


def _may_be_a_name(line: str) -> bool:
    is_plural = " " not in line and singular(line) != line
    return is_heading(line) and not (is_plural or _NOT_A_NAME.search(line))


def with_first_half(name: str, above: Sequence[str]) -> Naming:
    """Mend a name that is wrapped over two lines, or warn where it only may be."""
    line = above[-1] if above else ""
    begun = _INTRODUCES.search(line[-200:]) if name[-1:] == "(" and _ONE_NOUN.match(name) else None
    if _BROKEN_NAME.fullmatch(line):
        return Naming(len(above) - 1, line + name if line.endswith("-") else f"{line} {name}")
    if begun and begun["last"].islower() == name.islower():
        doubt = f"Took its name to start on the line above, which ends {shown(begun['last'])}."
        return Naming(len(above) - 1, f"{line} {name}", doubts=(doubt,))
    if is_heading(line) and words_of(line) & words_of(name) and not is_sentence(line):
        is_title = len(above) < 2 or not above[-2]
        return Naming(len(above) if is_title else len(above) - 1, name)
    if _HALF_A_KIND.fullmatch(line) and _ONE_NOUN.match(name):
        doubt = f"Took {shown(line)}, on the line above, as the start of its name."
        return Naming(len(above) - 1, f"{line} {name}", doubts=(doubt,))
    found = _FIRST_HALF.search(line[-200:])
    is_doubtful = found and not _NOT_A_NAME.search(found.text) and name[:1].isupper()
    if not is_doubtful:
        found = _MAY_GO_ON.fullmatch(line) if _ONE_NOUN.match(name) else None
    if not found:
        return Naming(len(above), name)
    doubt = f"{shown(found.text)} is on the line above the name, and may be part of it."
    return Naming(len(above), name, doubts=(doubt,))


def words_of(text: str) -> set[str]:
    """Return the words of three letters or more in some text, in the singular."""
    words = (token.text.partition("'")[0].partition("’")[0] for token in tokenize(text.lower()))
    return {singular(word) for word in words if len(word) > 2 and word.isalpha()}
