"""Checking a backup from end to end, a slice at a time. Nothing is changed."""

import re
from collections.abc import Generator
from typing import NamedTuple, TypeVar

from fray import text_files
from fray.campaign import campaigns
from fray.errors import FrayError, require
from fray.storage import documents, envelope
from fray.storage.codec import decode
from fray.storage.documents import Preferences, Saved
from fray.storage.history import Record

T = TypeVar("T")
Job = Generator[float, None, T]
"""Slow work that yields the share of it that is done, and returns its result."""

MAX_SAVES = 5000
MAX_UNREAD = 50
MAX_UNPACKED = 100_000_000

_FIGHT = re.compile("fight:[a-z0-9]{1,32}")
_PARSING = 0.2
"""The share of the work that is done once the text has been parsed."""


class Backup(NamedTuple):
    """A backup that has been checked in full. `unread` is the text of saves that would not open."""

    saves: dict[str, Saved]
    preferences: Preferences
    unread: tuple[str, ...]
    size: int


def checking(data: bytes) -> Job[Backup]:
    """Start the job that checks a backup file.

    A file of the wrong kind is refused at once, and a damaged one as the job comes to it.
    """
    envelope.validate_size(len(data))
    require(data.strip(), "That file is empty.")
    text = text_files.decode(data, "That file is {}, not a Fray backup.").strip()
    require(text, "That file is empty.")
    require(text.startswith("{"), "That file is plain text, not a Fray backup.")
    return _checking(text)


def _checking(text: str) -> Job[Backup]:
    try:
        envelope.validate_depth(text)
        yield _PARSING / 2
        parsed = envelope.parse(text)
        yield _PARSING
        document = envelope.upgraded(parsed, "backup", ("preferences", "unread", "saves"))
        preferences, unread = _preferences(document), _unread(document)
        saves = yield from _saves(document)
        return Backup(_with_every_campaign(saves), preferences, unread, len(text))
    except FrayError as error:
        raise FrayError(f"That backup cannot be restored. {error}") from None


def _preferences(document: envelope.Document) -> Preferences:
    preferences = decode(document.get("preferences"), Preferences)
    try:
        documents.validate_address(preferences.public_address)
    except FrayError:
        address = preferences.public_address[:60]
        raise FrayError(
            f"Its public address, “{address}”, is not a web address that starts with https://."
        ) from None
    return preferences


def _unread(document: envelope.Document) -> tuple[str, ...]:
    texts = document.get("unread")
    if type(texts) is not list or not all(type(text) is str for text in texts):
        raise FrayError("Its list of saves is damaged.")
    require(len(texts) <= MAX_UNREAD, f"It holds more than {MAX_UNREAD} unreadable saves.")
    return tuple(texts)


def _saves(document: envelope.Document) -> Job[dict[str, Saved]]:
    """Read and check each save in a backup, yielding the progress made.

    A log line or an undo step is checked when it is used, as those in storage are.
    """
    found, saves, unpacked = document.get("saves"), dict[str, Saved](), 0
    if type(found) is not dict:
        raise FrayError("Its list of saves is damaged.")
    require(len(found) <= MAX_SAVES, f"It holds more than {MAX_SAVES:,} saves.")
    for name, data in found.items():
        game_key = documents.game_of(name)
        require(game_key or _FIGHT.fullmatch(name), f"It holds something unknown, “{name[:40]}”.")
        saved = documents.read(documents.kind_of(name), data)
        right_game = game_key in ("", saved.record.state.game_key)
        require(right_game, "A party is under the wrong game.")
        unpacked += sum(map(len, saved.record.log))
        require(unpacked <= MAX_UNPACKED, "Its archives hold too much.")
        if not (game_key or saved.packed) and saved.record.state.ended:
            saved = saved._replace(packed=documents.packed(saved.record))
        saves[name] = saved
        yield _PARSING + (1 - _PARSING) * len(saves) / len(found)
    return saves


def _with_every_campaign(saves: dict[str, Saved]) -> dict[str, Saved]:
    """Give each fight a campaign that is up to date, just as the device that made it would."""
    for name in {saved.campaign or name for name, saved in saves.items()}:
        saved = saves.get(name)
        if documents.game_of(name) and (saved is None or saved.version < envelope.VERSION):
            from fray.storage.migrations.saves import with_its_fights  # Most files need none.

            saved = saved or Saved(Record(campaigns.empty(documents.game_of(name))))
            own = {key: fight for key, fight in saves.items() if fight.campaign == name}
            saves[name] = with_its_fights(saved, own)
    return saves
