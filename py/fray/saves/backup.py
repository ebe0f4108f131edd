"""Everything in one file, and back again."""

import re
import zlib
from contextlib import suppress
from typing import Any, NamedTuple

from fray.core import text as text_files
from fray.core.events import Event
from fray.core.plain import from_plain, to_plain
from fray.errors import FrayError, require
from fray.saves import documents, envelope
from fray.saves.desk import Desk
from fray.saves.documents import Preferences, Saved
from fray.saves.vault import StorageError
from fray.table import games, history, shelf
from fray.table.fight import Fight
from fray.table.history import Record, dumps

ORIGIN = "from backup"

_NAME = re.compile(rf"fight:[a-z0-9]{{1,32}}|shelf:(?:{'|'.join(games.KEYS)})")


class Backup(NamedTuple):
    """A backup that has been checked in full. `unread` is the text of saves that would not open."""

    saves: dict[str, Saved]
    preferences: Preferences
    unread: tuple[str, ...]


def export(desk: Desk) -> str:
    """The backup file's text. It has no date in it, so equal contents give equal files."""
    names = [
        *(f"fight:{i}" for i in sorted(desk.fights())),
        *(f"shelf:{key}" for key in games.KEYS),
    ]
    saves = {name: saved for name in names if (saved := desk.get(name))}
    fields = envelope.header("backup") | {
        "preferences": to_plain(desk.preferences._replace(last_fight="", seen_iphone_advice=False)),
        "unread": sorted({desk.vault.text(unread.name) or "" for unread in desk.unread()}),
    }
    text = _text(fields, saves)
    if len(text.encode(errors="replace")) > envelope.MAX_BYTES:
        bare = {n: s._replace(record=s.record._replace(undo=(), redo=())) for n, s in saves.items()}
        return _text(fields, bare)
    return text


def _text(fields: dict[str, Any], saves: dict[str, Saved]) -> str:
    lines = (
        f'"{name}":{documents.write(documents.kind_of(name), saved)}'
        for name, saved in saves.items()
    )
    return dumps(fields)[:-1] + ',"saves":{\n' + ",\n".join(lines) + "\n}}\n"


def read(data: bytes) -> Backup:
    """Check a file from end to end. Nothing is changed."""
    envelope.check_size(len(data))
    require(data.strip(), "That file is empty.")
    kind = text_files.file_kind(data)
    require(not kind, f"That file is {kind}, not a Fray backup.")
    text = text_files.decode(data).strip()
    require(text.startswith("{"), "That file is plain text, not a Fray backup.")
    try:
        return _parse(text)
    except FrayError as error:
        raise FrayError(f"That backup cannot be restored. {error}") from None


def _parse(text: str) -> Backup:
    document = envelope.upgraded(envelope.load_json(text), "backup")
    found, unread = document.get("saves"), document.get("unread")
    if (
        type(found) is not dict
        or type(unread) is not list
        or not all(type(t) is str for t in unread)
    ):
        raise FrayError("Its list of saves is damaged.")
    saves = {}
    for name, data in found.items():
        require(_NAME.fullmatch(name), f"It holds something unknown, “{name[:40]}”.")
        saved, pages = documents.read(documents.kind_of(name), data)
        require(not pages, "Part of a log is missing.")
        require(
            name.startswith("fight:") or name == f"shelf:{saved.record.state.game_key}",
            "A party is under the wrong game.",
        )
        for line in data["log"]:
            from_plain(line, Event)
        saves[name] = saved._replace(record=_sound_history(saved.record))
    return Backup(saves, from_plain(document.get("preferences"), Preferences), tuple(unread))


def _sound_history(record: Record[Any]) -> Record[Any]:
    """Try every undo and redo step, and drop those from the first damaged one on."""
    back = forward = record
    with suppress(FrayError):
        while back.undo:
            back = history.undone(back)
    with suppress(FrayError):
        while forward.redo:
            forward = history.redone(forward)
    return record._replace(
        undo=record.undo[len(back.undo) :], redo=record.redo[len(forward.redo) :]
    )


def restore(desk: Desk, backup: Backup, replace: bool = False) -> int:
    """Bring a backup in, and return how many conflicts were kept both ways.

    With `replace`, fights that it lacks go to the bin and its shelves take over, both undoably.
    """
    conflicts = 0
    for fight_id in desk.fights() if replace else ():
        theirs, ours = backup.saves.get(f"fight:{fight_id}"), desk.fight(fight_id)
        if theirs is None or theirs.record.state != ours.state:
            desk.set_binned(fight_id, True)
    for name, saved in backup.saves.items():
        desk.catch_up(name)
        if documents.kind_of(name) == "fight":
            conflicts += _restore_fight(desk, name, saved)
        else:
            conflicts += _restore_shelf(desk, name, saved, replace)
    known = {desk.vault.text(unread.name) for unread in desk.unread()}
    for text in set(backup.unread) - known:
        with suppress(StorageError):  # They are still in the file, and fights need the room more.
            desk.vault.put_text(f"damaged:restored:{_fingerprint(text)}", text)
    desk.prefer(
        show_odds=backup.preferences.show_odds and (replace or desk.preferences.show_odds),
        public_address=desk.preferences.public_address or backup.preferences.public_address,
    )
    return conflicts


def _fingerprint(value: object) -> str:
    return f"{zlib.crc32(repr(value).encode(errors='replace')):08x}"


def _restore_fight(desk: Desk, name: str, saved: Saved) -> bool:
    ours, fight = desk.get(name), saved.record.state
    if ours and ours.record.state == fight:
        if ours.binned and not saved.binned:
            desk.store(name, ours._replace(binned=False))
        return False
    if ours is None and desk.vault.text(name) is None:
        desk.store(name, saved)
        return False
    copy = f"fight:{_fingerprint(fight)}"
    if desk.get(copy) is None:
        renamed = fight._replace(name=f"{fight.title[:60]} ({ORIGIN})")
        desk.store(copy, saved._replace(record=saved.record._replace(state=renamed)))
    return True


def _restore_shelf(desk: Desk, name: str, saved: Saved, replace: bool) -> int:
    theirs = saved.record.state
    if desk.get(name) is None:
        desk.store(name, saved)
        return 0
    ours = desk.shelf(theirs.game_key).state
    both = theirs if replace else shelf.combined(ours, theirs, ORIGIN)
    desk.change_shelf(theirs.game_key, lambda _: both, "restoring a backup")
    mine = {fighter.id: fighter for fighter in (*ours.party, *ours.foes)}
    conflicts = 0 if replace else sum(mine.get(f.id, f) != f for f in (*theirs.party, *theirs.foes))
    if both.rules._replace(rows=()) != theirs.rules._replace(rows=()):
        # A shelf has one set of settings, so the other set is kept in an empty fight.
        holder = Fight(theirs.game_key, theirs.rules, f"House rules ({ORIGIN})")
        conflicts += 1
        if desk.get(f"fight:{_fingerprint(holder)}") is None:
            desk.store(f"fight:{_fingerprint(holder)}", Saved(Record(holder), saved.touched))
    return conflicts
