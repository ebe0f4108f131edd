"""A module's key as rooms: each with all of its text, its foes, and the treasure that it names."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from fray.engine.game import Game
from fray.engine.reading import Reading, Roll, Section
from fray.reading import treasure
from fray.reading.mentions import Mention, index, mentions
from fray.reading.pages.headings import is_field, is_sentence
from fray.reading.pages.prose import name_words
from fray.reading.remarks import shown
from fray.reading.text.forms import Form
from fray.reading.text.lines import is_bulleted, is_ruled, tidy
from fray.reading.text.quoting import reveal
from fray.reading.treasure import Treasure
from fray.reading.treasure_words import METAL, SHORT_COIN

_MOST_SEARCHED = 30_000
"""The characters of one room that are searched for treasure and names, which bounds a step."""

_LABEL = Form("treasures?/loot [BRACKETS] : | ^ treasures?/loot (. | $ | _ DASH)")
_NEXT_FIELD = Form("""
    ';|' >(CAPITALISED ['/' WORD] [:] _ [SIGN] FIGURE | CAPITALISED [(WORD | '/')*3] :)
    | <. _ >(CAPITALISED [(WORD | NUMBER)*3] :)
""")
_HAS_A_SUM = Form(f"FIGURE {SHORT_COIN} | {METAL}")
_STARTS_A_BLOCK = Form('"HD/SKILL"')
_LEFT_OPEN = Form("(, | an?/the/and/of/worth/with/is/are/at/in | !(<'-+' NUMBER1) FIGURE) $")
_GOES_ON = Form("""'(' | "worth/each/valued/and/of/cp/sp/ep/gp/pp" """)


class Line(NamedTuple):
    """A line of a wandering table. `foes` are places among its room's foes, each with its dice."""

    low: int
    high: int
    text: str
    foes: tuple[tuple[int, str], ...] = ()

    @property
    def rolls(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


class Room(NamedTuple):
    """A room or, if it has `lines`, a wandering table.

    `labelled` is what the page gives as its treasure, and `prose` the rest of what it says.
    `named` are the foes that it names and has no block for, each with its line of a table.
    """

    heading: str
    text: str
    foes: tuple[Reading, ...] = ()
    labelled: str = ""
    prose: str = ""
    named: tuple[tuple[Mention, int], ...] = ()
    lines: tuple[Line, ...] = ()
    is_keyed: bool = False
    """Whether the page numbers it or rolls on it, so that it is no mere title in a bestiary."""

    def treasure(self, game: Game, rules: Any) -> Treasure:
        return treasure.read(self.labelled, game, rules) if self.labelled else Treasure()

    def offered(self, game: Game, rules: Any) -> Treasure:
        """Find the treasure in its prose, which may or may not be there to take."""
        return Treasure() if self.lines else treasure.offered(self.prose, game, rules)

    def answered(self, doubt: str, *, each: bool) -> "Room":
        """Settle whether a price is for each thing or for them all."""
        return self._replace(
            labelled=treasure.answered(self.labelled, doubt, each=each),
            prose=treasure.answered(self.prose, doubt, each=each),
        )


def scan(
    text: str, game: Game, rules: Any, names: Iterable[str]
) -> Iterator[Reading | Room | float]:
    """Yield each block and then its room, with the share of the text that is read in between.

    `names` are the foes that a room may call on by name. A title with nothing under it goes into
    the text of the room that follows.
    """
    known, foes, titles = index(names), list[Reading](), ""
    for step in game.statblocks().scan(text, rules):
        if not isinstance(step, Section):
            foes += [step] if isinstance(step, Reading) else []
            yield step
        elif foes or step.is_room or step.rolls or any(map(is_sentence, step.prose.splitlines())):
            yield _room(step, tuple(foes), known)._replace(text=titles + step.text)
            foes, titles = [], ""
        elif _HAS_A_SUM.search(step.text) or len(titles) > _MOST_SEARCHED:
            yield _room(step, (), known)._replace(text=titles + step.text)
            titles = ""
        else:
            titles += f"{step.text}\n\n"
    if titles:
        yield Room("", titles.strip())


def warnings(room: Room, game: Game, rules: Any) -> list[str]:
    """List what is still to be settled about a room's treasure and the foes that it only names."""
    found, offered = room.treasure(game, rules), room.offered(game, rules)
    more = treasure.write(offered.coins, offered.items, game, rules)
    return [
        *(f"In {shown(doubt)}, is the price for each, or in all?" for doubt in found.doubts),
        *(f"{shown(text)} was not read as treasure, and is in the text." for text in found.unread),
        *([f"The text mentions {more}, which may be its treasure."] if more else []),
        *(f"The text mentions {shown(doubt)}, which may be treasure." for doubt in offered.doubts),
        *(f"{shown(foe.text)} has no block: the library has {foe.name}." for foe, _ in room.named),
    ]


def _room(section: Section, foes: tuple[Reading, ...], known: Mapping[str, str]) -> Room:
    is_keyed = section.is_room or bool(section.rolls)
    room = Room(section.heading, section.text, foes, is_keyed=is_keyed)
    if section.rolls:
        return _with_lines(room._replace(prose=section.prose), section.rolls, known)
    prose = section.prose[:_MOST_SEARCHED]
    labelled = _labelled(section.text[:_MOST_SEARCHED]) or _labelled(prose)
    taken = _letters(labelled)
    paragraphs = (_until(_LABEL, paragraph) for paragraph in prose.splitlines())
    rest = "\n".join(each for each in paragraphs if _letters(each) not in taken)
    named = _without_blocks(mentions(rest, known), foes)
    return room._replace(labelled=labelled, prose=rest, named=tuple((each, 0) for each in named))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _until(form: Form, text: str) -> str:
    return found.before if (found := form.search(text)) else text


def _labelled(text: str) -> str:
    """Gather what follows each `Treasure:` label: a paragraph, unwrapped, or a list."""
    passages: list[str] = []
    is_open = False
    for typed in text.splitlines():
        line = " ".join(reveal(tidy(typed)).split())
        if label := _LABEL.search(line):
            line, is_open = label.rest, True
            passages.append("")
        elif not line or is_ruled(line) or is_field(line) or _STARTS_A_BLOCK.search(line):
            is_open = is_open and not (passages[-1] or line)
            continue
        if is_open:
            own = _until(_NEXT_FIELD, line)
            is_entry = is_bulleted(typed) or not _runs_on(passages[-1], own)
            passages[-1] += ("\n" if is_entry else " ") * bool(passages[-1]) + own
            is_open = own == line
    return "\n".join(filter(None, passages))


def _runs_on(above: str, line: str) -> bool:
    """Say whether a line is the rest of a wrapped sentence, and not the next entry in a list."""
    last = above.rpartition("\n")[2]
    return bool(_LEFT_OPEN.search(last[-40:]) or _GOES_ON.match(line)) or is_sentence(last)


def _without_blocks(found: Iterable[Mention], foes: Iterable[Reading]) -> list[Mention]:
    """Keep the first mention of each kind of foe that has no block here."""
    blocks = set[str]().union(*(name_words(foe.combatant.name) for foe in foes))
    firsts = {each.name: each for each in reversed([*found]) if not name_words(each.name) & blocks}
    return [*reversed(firsts.values())]


def _with_lines(room: Room, rolls: Iterable[Roll], known: Mapping[str, str]) -> Room:
    """Give each line its blocks. One with none may name a block that is printed under the table."""
    places, lines, named = iter(range(len(room.foes))), [], []
    own = [(roll, [*islice(places, roll.blocks)]) for roll in rolls]
    below = {room.foes[place].combatant.name: place for place in places}
    for number, (roll, blocks) in enumerate(own):
        foes = [(n, room.foes[n].number_dice or str(room.foes[n].number)) for n in blocks]
        if not foes:
            found = mentions(roll.text, index(below), needs_a_number=False)
            foes = [(below[each.name], each.dice) for each in found]
        if not foes:
            named += [(each, number) for each in mentions(roll.text, known, needs_a_number=False)]
        lines.append(Line(roll.low, roll.high, roll.text, tuple(foes)))
    return room._replace(lines=tuple(lines), named=tuple(named))
