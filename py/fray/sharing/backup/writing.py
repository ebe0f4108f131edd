"""Making a backup."""

from typing import NamedTuple

from fray import games
from fray.sharing.backup import merging
from fray.sharing.backup.reading import MAX_UNREAD
from fray.storage import documents, envelope, revisions
from fray.storage.codec import encode
from fray.storage.documents import Preferences, Saved
from fray.storage.envelope import Document
from fray.storage.history import dumps
from fray.storage.revisions import NO_CHANGE
from fray.storage.workspace import Workspace

_SHARED = "library "
"""This goes before the writer of a library's entry, in a campaign that is backed up alone."""


class Export(NamedTuple):
    """The file's text, and what had to be left out of it for Fray to be able to read it back."""

    text: str
    left_out: str = ""


def exported(workspace: Workspace, only: str = "") -> Export:
    """Make a backup of everything, or of `only` the campaign with that name.

    It has no date in it, so equal contents give equal files.
    """
    workspace.catch_up()
    for key in games.KEYS:
        workspace.saved_campaign(documents.campaign_name(key))
    archives = {} if only else _archives(workspace)
    saves: dict[str, Saved | Document] = {}
    for name in (*sorted(entry.name for entry in workspace.entries()), *workspace.campaign_names()):
        if name in archives:
            saves[name] = archives[name]
        elif (saved := workspace.get(name)) and (not only or only in (name, saved.campaign)):
            saves[name] = saved.without_steps() if saved.campaign else saved
    if only in saves and only != documents.first_of(only):
        saves[only] = _with_the_library(workspace, only)
    ours = workspace.preferences
    unread = set() if only else {workspace.unread_text(each.name) for each in workspace.unread()}
    preferences = encode(Preferences(ours.show_odds, ours.public_address, campaigns=ours.campaigns))
    fields = envelope.header("backup")
    fields |= {"preferences": preferences, "unread": sorted(unread)[:MAX_UNREAD]}
    found = Export(_text(fields, saves))
    for left_out, dropped in (
        ("undo steps", {"undo": (), "redo": ()}),
        ("undo steps and logs", {"undo": (), "redo": (), "log": (), "latest": 0}),
    ):
        if len(found.text) > envelope.MAX_BYTES:
            smaller = {
                name: save._replace(record=save.record._replace(**dropped))
                for name, save in saves.items()
                if isinstance(save, Saved) and not save.packed
            }
            found = Export(_text(fields, saves | smaller), left_out)
    return found


def _with_the_library(workspace: Workspace, name: str) -> Saved:
    """Give a campaign with the shared entries in it, dated as the library has them."""
    shown = workspace.saved_campaign(name)
    first = workspace.stored_campaign(documents.first_of(name))
    own = revisions.entries(workspace.stored_campaign(name).record.state)
    dates, start = dict(first.revision.entries), (next(iter(first.revision.seen), NO_CHANGE)[0], 1)
    entries = dict(shown.revision.entries)
    for key in (key for key in revisions.entries(shown.record.state) if key not in own):
        writer, number = dates.get(key, start)
        entries[key] = _SHARED + writer, number
    return shown._replace(revision=shown.revision._replace(entries=tuple(entries.items())))


def with_new_entries_only(alone: Saved, first: Saved) -> Saved:
    """Leave out of a campaign that was backed up alone what our library has, or has deleted."""
    campaign, here = alone.record.state, revisions.entries(first.record.state)
    known = {
        key
        for key, (writer, number) in alone.revision.entries
        if writer.startswith(_SHARED)
        if key in here or first.revision.has_seen((writer.removeprefix(_SHARED), number))
    }
    entries = {key: entry for key, entry in revisions.entries(campaign).items() if key not in known}
    dates = tuple(pair for pair in alone.revision.entries if pair[0] not in known)
    return alone._replace(
        record=alone.record._replace(state=merging.rebuilt(campaign, entries)),
        revision=alone.revision._replace(entries=dates),
    )


def _archives(workspace: Workspace) -> dict[str, Document]:
    """Give each whole archive as it is stored, which needs no unpacking. It keeps its version."""
    found = {}
    for entry in workspace.entries():
        if entry.archived and entry.name not in workspace.unsaved:
            text = workspace.local_store.text(entry.name) or ""
            if data := documents.whole_archive(text):
                found[entry.name] = data
    return found


def _text(fields: Document, saves: dict[str, Saved | Document]) -> str:
    data = {
        name: documents.document(documents.kind_of(name), save) if isinstance(save, Saved) else save
        for name, save in saves.items()
    }
    return dumps(fields | {"saves": data}) + "\n"
