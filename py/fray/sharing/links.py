"""Links that carry their contents after the `#`. docs/formats.md describes the layout."""

import base64
import re
import zlib
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from fray import games
from fray.campaign.sheets import MAX_REQUESTS, NEVER, Answers, Origin, Request, Stamp, Verdict
from fray.engine.combatant import AnyCombatant
from fray.engine.goods import FLOOR, USED_UP
from fray.engine.own_rules.model import OwnRule, validate_list
from fray.errors import FrayError, require
from fray.fight import between_fights
from fray.fight.corrections import recording
from fray.fight.one_attack import Pair
from fray.fight.players_view import Snapshot
from fray.fight.spoils import Spoils
from fray.fight.state import Fight, GameRules, is_id, validate_gear
from fray.sharing.fight_links import FightLink
from fray.sharing.sheet_words import SHEET_WORDS
from fray.storage import documents, envelope
from fray.storage.codec import encode, validate_storable
from fray.storage.history import dumps
from fray.storage.link_words import WORDS

LONGEST_RUN = 240
"""iMessage and Signal are reported to end a link at a run of over 300 characters with no hyphen.
This leaves room for the address in front of the first run."""

BREAK = "-.-"
"""No link holds this by chance: its dots have a digit before them or a checksum after."""

_LONG_RUN = re.compile(f"[^-]{{{LONGEST_RUN}}}(?=[^-])")

MAX_LENGTH = 400_000
MAX_UNPACKED = 3_000_000

_LINK = re.compile(r"([a-z])(\d{1,4})\.([\w-]*)(?:\.([0-9a-f]{8}))?", re.ASCII)
_BREAKS = re.compile(r"[\s\u00ad\u200b-\u200f\u2060\ufeff]+")
_ROOM_FOR_ADDRESS = 1000


class HeroLink(NamedTuple):
    """One hero's sheet, with the rules of its table and the answers to its player's requests."""

    game_key: str
    hero: AnyCombatant
    rules: GameRules
    as_of: Stamp = NEVER
    answers: Answers | None = None
    origin: Origin = Origin()
    time: str = ""

    def answer_to(self, request_id: str) -> Verdict | None:
        return self.answers.to(request_id) if self.answers else None

    def validate(self) -> None:
        require(is_id(self.hero.id), "The hero has no id.")
        require(self.hero.hero, "It is not a hero.")
        validate_gear(games.game(self.game_key), [self.hero])
        games.game(self.game_key).validate_own_rules(self.rules.own_rules)


class TableLink(NamedTuple):
    """The player link: a sheet for each hero and, during a fight, the players' view of it."""

    game_key: str
    rules: GameRules
    heroes: tuple[AnyCombatant, ...] = ()
    fight: Snapshot | None = None
    answers: tuple[Answers, ...] = ()
    as_of: Stamp = NEVER
    origin: Origin = Origin()
    time: str = ""
    """The time and the party's lights in words, if the table uses the clock."""

    def validate(self) -> None:
        Fight(self.game_key, self.rules, combatants=self.heroes).validate()
        require(all(hero.hero for hero in self.heroes), "One of its sheets is not a hero's.")

    @property
    def sheets(self) -> dict[str, HeroLink]:
        """What it has for each hero, by id."""
        answers = {each.id: each for each in self.answers}
        key, rules, as_of = self.game_key, self.rules, self.as_of
        return {
            hero.id: HeroLink(key, hero, rules, as_of, answers.get(hero.id), self.origin, self.time)
            for hero in self.heroes
        }


class ChangesLink(NamedTuple):
    """A player's requests, from a sheet stamped `as_of`. The `name` says whose they are."""

    game_key: str
    hero_id: str
    name: str
    requests: tuple[Request, ...] = ()
    as_of: Stamp = NEVER
    origin: Origin = Origin()

    def validate(self) -> None:
        require(len(self.requests) <= MAX_REQUESTS, f"It holds over {MAX_REQUESTS:,} requests.")


class RulesLink(NamedTuple):
    """Some of a table's own house rules."""

    game_key: str
    own_rules: tuple[OwnRule, ...]

    def validate(self) -> None:
        require(self.own_rules, "It holds no rules.")
        validate_list(self.own_rules)
        games.game(self.game_key).validate_own_rules(self.own_rules)


Contents = TableLink | HeroLink | ChangesLink | RulesLink | Pair | Fight | FightLink

_KINDS = {
    "t": (TableLink, "table link"),
    "p": (TableLink, "player link"),
    "h": (HeroLink, "hero link"),
    "c": (ChangesLink, "changes link"),
    "e": (Fight, "encounter link"),
    "a": (Pair, "attack link"),
    "r": (RulesLink, "rules link"),
}
"""For each letter, what its link holds, and the kind of document that it is migrated as."""

_LETTERS = {holds: letter for letter, (holds, _) in reversed(_KINDS.items())} | {FightLink: "e"}


def encounter(fight: Fight) -> Fight:
    """Make an encounter for another table: a fight as it stands, with no tie to this party."""
    spent = tuple(m for m in fight.moves if m.to == FLOOR or m[:2] == (FLOOR, USED_UP))
    fresh = fight._replace(origins=(), ended=False, spoils=Spoils(fight.spoils.loot), moves=spent)
    return recording.without_history(fresh._replace(earlier_harms=()))


def write(contents: Contents) -> str:
    """Encode a link's contents as the text after the `#`.

    It ends in a letter or digit, so chat apps keep all of it.
    """
    validate_storable(contents, games.game(contents.game_key).types)
    unpacked = dumps(encode(contents)).encode()
    letter = _LETTERS[type(contents)]
    packer = zlib.compressobj(9, wbits=-15, zdict=words(letter))
    packed = packer.compress(unpacked) + packer.flush()
    body = f"{letter}{envelope.VERSION}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"
    fragment = broken(f"{body}.{documents.fingerprint(body)}")
    fits = len(unpacked) < MAX_UNPACKED and len(fragment) <= MAX_LENGTH - _ROOM_FOR_ADDRESS
    require(fits, "That is too much for a link. A backup holds any fight.")
    return fragment


def words(letter: str) -> bytes:
    """Return the preset dictionary that a kind of link is compressed with."""
    return SHEET_WORDS if letter == "t" else WORDS


def read(text: str) -> Contents:
    """Open a whole address or just its fragment, with whatever a chat app has put around it."""
    letter, version, data = _unsealed(text)
    try:
        holds, kind = _KINDS[letter]
        document = {"version": version, "state": envelope.load_json(_unpacked(letter, data))}
        parsed = envelope.upgraded(envelope.header(kind) | document, kind, ["state"])["state"]
        in_play = letter == "e" and type(parsed) is dict and "fight" in parsed
        contents: Contents = documents.read_state(parsed, FightLink if in_play else holds)
        if isinstance(contents, HeroLink):
            return contents._replace(hero=between_fights.at_home(contents.hero, contents.game_key))
        return encounter(contents) if isinstance(contents, Fight) else contents
    except FrayError as error:
        raise FrayError(f"This link cannot be opened. {error}") from None


read_again = lru_cache(maxsize=1)(read)
"""A cached `read`, for a page that reads its link at every tap."""


def _unsealed(text: str) -> tuple[str, int, str]:
    """Find the link in some text, check that it is whole, and return (letter, version, data)."""
    require(len(text) <= MAX_LENGTH, "That is too long to be a Fray link.")
    plain = joined(_BREAKS.sub("", unquote(text)))
    found = filter(None, map(_LINK.match, plain.split("#")[1:] or [plain.lstrip("<([\"'")]))
    link = max(found, key=lambda match: len(match[0]), default=None)
    if link is None:
        raise FrayError(
            "That is not a Fray link, or it is cut short. A link has a long code after the #."
        )
    letter, version, data, checksum = link.groups()
    whole = checksum == documents.fingerprint(f"{letter}{version}.{data}")
    require(
        int(version) <= envelope.VERSION or (checksum and not whole),
        "This link is from a newer version of Fray. Update Fray to open it.",
    )
    known = letter in _KINDS and int(version) >= 1
    require(whole and known, "This link is cut short or altered. Ask for it again, or for a file.")
    return letter, int(version), data


def _unpacked(letter: str, data: str) -> str:
    unpacker = zlib.decompressobj(wbits=-15, zdict=words(letter))
    try:
        unpacked = unpacker.decompress(base64.urlsafe_b64decode(data + "=="), MAX_UNPACKED)
        text = unpacked.decode()
    except (ValueError, zlib.error):
        raise FrayError("Its contents are damaged.") from None
    too_much = len(unpacked) == MAX_UNPACKED
    require(unpacker.eof, "It holds too much." if too_much else "It is cut short.")
    return text


def broken(fragment: str) -> str:
    return _LONG_RUN.sub(lambda run: run[0] + BREAK, fragment)


def joined(text: str) -> str:
    return text.replace(BREAK, "")
