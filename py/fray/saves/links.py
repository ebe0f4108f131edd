"""Links that carry their contents after the `#`. docs/formats.md describes the layout."""

import base64
import re
import zlib
from typing import NamedTuple
from urllib.parse import unquote

from fray.core.fighter import AnyFighter
from fray.core.plain import from_plain, to_plain
from fray.errors import FrayError, require
from fray.saves import documents, envelope
from fray.saves.link_words import WORDS
from fray.saves.snapshot import Snapshot
from fray.table import games
from fray.table.fight import Fight, GameRules, check_gear
from fray.table.history import dumps
from fray.table.lifecycle import at_home

VERSION = 1
MAX_LENGTH = 400_000
MAX_UNPACKED = 3_000_000

_LINK = re.compile(r"([a-z])(\d{1,4})\.([\w-]*)(?:\.([0-9a-f]{8}))?", re.ASCII)
_BREAKS = re.compile(r"[\s\u00ad\u200b-\u200f\u2060\ufeff]+")
_ASK_AGAIN = "Ask for it again, or for a file."


class HeroLink(NamedTuple):
    """One character, with the rules of its table."""

    game_key: str
    hero: AnyFighter
    rules: GameRules

    def check(self) -> None:
        require(re.fullmatch("[a-z0-9]{1,32}", self.hero.id), "The hero has no id.")
        require(self.hero.hero, "It is not a hero.")
        check_gear(games.game(self.game_key), [self.hero])


Contents = Snapshot | HeroLink | Fight
_LETTERS = {Snapshot: "p", HeroLink: "h", Fight: "e"}


def hero_link(game_key: str, hero: AnyFighter, rules: GameRules) -> HeroLink:
    return HeroLink(game_key, at_home(hero), rules)


def encounter(fight: Fight) -> Fight:
    """A fight for another table: as it stands, with no rolls in hand and no tie to this party."""
    return fight._replace(tape=None, errand=None, origins=(), ended=False)


def write(contents: Contents) -> str:
    """What goes after the `#`. It ends in a letter or digit, so chat apps keep all of it."""
    packer = zlib.compressobj(9, wbits=-15, zdict=WORDS)
    packed = packer.compress(dumps(to_plain(contents)).encode()) + packer.flush()
    return sealed(_LETTERS[type(contents)], packed)


def sealed(letter: str, packed: bytes) -> str:
    body = f"{letter}{VERSION}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"
    return f"{body}.{zlib.crc32(body.encode()):08x}"


def read(text: str) -> Contents:
    """Open a whole address or just its fragment, with whatever a chat app has put around it."""
    require(len(text) <= MAX_LENGTH, "That is too long to be a Fray link.")
    plain = _BREAKS.sub("", unquote(text))
    fragments = plain.split("#")[1:] or [plain.lstrip("<([\"'")]
    link = next(filter(None, map(_LINK.match, fragments)), None)
    if link is None:
        raise FrayError(
            "That is not a Fray link, or it is cut short. A link has a long code after the #."
        )
    letter, version, data, checksum = link.groups()
    require(
        int(version) <= VERSION,
        "This link is from a newer version of Fray. Update Fray to open it.",
    )
    require(checksum, f"This link is cut short or altered. {_ASK_AGAIN}")
    whole = f"{zlib.crc32(f'{letter}{version}.{data}'.encode()):08x}" == checksum
    require(
        whole and letter in _LETTERS.values(),
        f"This link has been altered or cut short. {_ASK_AGAIN}",
    )
    try:
        parsed = envelope.load_json(_unpacked(data))
        if letter == "p":
            return from_plain(parsed, Snapshot)
        contents: HeroLink | Fight = documents.read_state(
            parsed, HeroLink if letter == "h" else Fight
        )
    except FrayError as error:
        raise FrayError(f"This link cannot be opened. {error}") from None
    return encounter(contents) if isinstance(contents, Fight) else hero_link(*contents)


def _unpacked(data: str) -> str:
    unpacker = zlib.decompressobj(wbits=-15, zdict=WORDS)
    try:
        unpacked = unpacker.decompress(base64.urlsafe_b64decode(data + "=="), MAX_UNPACKED)
        text = unpacked.decode()
    except (ValueError, zlib.error):
        raise FrayError("Its contents are damaged.") from None
    require(
        unpacker.eof, "It holds too much." if len(unpacked) == MAX_UNPACKED else "It is cut short."
    )
    return text
