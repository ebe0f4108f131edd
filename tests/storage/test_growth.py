"""A format grows by adding: old data means what it meant, and newer data is left alone."""

import json

import pytest

from fight.sitting import Sitting, open_workspace
from fray.errors import FrayError
from fray.sharing import links
from fray.storage import envelope
from fray.ui import wording
from storage import backups
from storage.test_frozen import frozen

ADDITIONS = {
    "a field of the document": lambda document: document.update(mood="grim"),
    "a field of the fight": lambda document: document["state"].update(weather="rain"),
    "a field of an item": lambda document: document["state"]["fighters"][0]["gear"][0].update(x=1),
    "a choice": lambda document: document["state"]["fighters"][0].update(presence="flying"),
}


def stored_with(change):
    table = Sitting("aff").harm("Ogre", 1).flushed()
    key = f"fray:/:{table.name}"
    document = json.loads(table.storage.data[key])
    change(document)
    table.storage.data[key] = json.dumps(document)
    return table, key


@pytest.mark.parametrize("addition", ADDITIONS)
def test_a_save_with_something_unknown_is_from_a_newer_fray_and_is_left_untouched(addition):
    table, key = stored_with(ADDITIONS[addition])
    text = table.storage.data[key]
    with pytest.raises(FrayError, match="newer version of Fray"):
        table.reload().harm("Ogre", 1)
    assert [unread.newer for unread in table.workspace.unread()] == [True]
    assert table.storage.data[key] == text


@pytest.mark.parametrize("addition", [{"kind": "parley"}, {"mood": "grim"}])
def test_a_newer_line_of_the_log_says_so_and_is_kept_by_saves_and_backups(addition):
    table, _ = stored_with(lambda document: document["log"][0].update(addition))
    table.reload().harm("Ogre", 1)
    restored = open_workspace()
    backups.restore(restored, backups.read(backups.export(table.workspace).encode()))
    record = restored.fight(table.id)
    assert addition.items() <= json.loads(record.log[0]).items()
    assert "newer version" in wording.sentence(record.events()[0], table.fight.game)


@pytest.mark.parametrize("name", ["aff player", "sw hero", "aff encounter"])
def test_links_go_through_the_same_migrations_as_saves(name, monkeypatch):
    link, migrated = frozen("links")[name], []
    before = links.read(link)
    monkeypatch.setattr(envelope, "VERSION", 3)
    monkeypatch.setattr(
        envelope, "MIGRATIONS", {**envelope.MIGRATIONS, 2: lambda old: migrated.append(old) or old}
    )
    assert links.read(link) == before
    assert [document["kind"] for document in migrated] == [f"{name.split()[1]} link"]
    assert links.write(before)[1] == "3"
