"""Backing up and restoring."""

import codecs
import json

import pytest

from fake_storage import FakeStorage
from fight.sitting import ANYA, GOBLIN, Sitting, one, open_workspace
from fray.campaign import campaigns
from fray.errors import FrayError
from fray.fight import edits, lifecycle
from fray.sharing import backup
from fray.storage import envelope, history
from storage import backups
from ui.desktop import FakeHost, User


def stocked(storage=None):
    """A fight in mid-round with a long log, a deleted one, a party and a library."""
    table = Sitting("aff", real=True, storage=storage, health=2000).play_rounds(5).enter(9, 4)
    table.undo().do(lifecycle.rename("Zoë’s 🐉"))
    table.workspace.set_binned(table.workspace.add_fight(lifecycle.sample("sw", table.dice)), True)
    party, foes = (one("aff", ANYA["aff"], id="anya"),), (one("aff", GOBLIN["aff"], id="gob"),)
    table.workspace.change_campaign(
        "aff", lambda now: now._replace(party=party, foes=foes), "stocking"
    )
    table.workspace.prefer(public_address="https://example.org/")
    return table


@pytest.fixture(scope="module")
def text():
    return backups.export(stocked().workspace)


def restored(text, workspace=None, way="merge"):
    workspace = workspace or open_workspace()
    return workspace, backups.restore(workspace, backups.read(text.encode()), way)


def titles(workspace, binned=False):
    return sorted(s.record.state.title for s in workspace.fights().values() if s.binned == binned)


def test_export_import_and_export_again_are_equal():
    table = stocked()
    table.storage.data["fray:/:fight:broken"] = '{"half \ud83d'
    text, storage = backups.export(table.workspace), FakeStorage()
    assert restored(text, open_workspace(storage))[1] == 0
    assert backups.export(open_workspace(storage)) == text
    assert open_workspace(storage).fight(table.id) == table.record


@pytest.mark.parametrize("way", ["merge", "replace"])
def test_restoring_over_the_same_contents_writes_nothing(way):
    table = stocked().flushed()
    text = backups.export(table.workspace)
    table.storage.writes.clear()
    assert restored(text, table.workspace, way)[1] == 0
    assert set(table.storage.writes) <= {"fray:/:probe"}


def test_a_sample_played_both_here_and_there_goes_in_the_bin_once():
    table = stocked()
    other, _ = restored(backups.export(table.workspace))
    other.act(table.id, edits.harm(["f5"], 1), "a wound")
    ours = table.harm("Ogre", 1).record
    for _ in range(2):
        restored(backups.export(other), table.workspace)
        assert table.reload().record == ours
        assert titles(table.workspace, binned=True) == ["S&W sample", "Zoë’s 🐉"]


@pytest.mark.parametrize("quota", [0, 12_000, 40_000])
def test_a_backup_holds_everything_however_full_the_store_was(text, quota):
    workspace, _ = restored(backups.export(stocked(FakeStorage(quota=quota)).workspace))
    for name, saved in backups.read(text.encode()).saves.items():
        assert workspace.get(name).record[:3] == saved.record[:3]


def test_a_backup_can_be_played_from_memory_where_storage_is_blocked(text):
    workspace, _ = restored(text, open_workspace(FakeStorage(blocked=True)))
    assert (titles(workspace), len(workspace.campaign("aff").state.party)) == (["Zoë’s 🐉"], 1)


@pytest.mark.parametrize("share", [0.9, 0.45])
def test_a_backup_too_big_to_read_back_gives_up_undo_steps_and_then_logs(text, monkeypatch, share):
    table = stocked()
    monkeypatch.setattr(envelope, "MAX_BYTES", int(len(text) * share))
    user = User(FakeHost(table.storage), "#/data").tap("Back up everything")
    assert f"leaves out undo steps{',' if share > 0.5 else ' and logs'}" in user.alerts[0]
    record = restored(*user.host.downloads.values())[0].fight(table.id)
    assert (record.state, record.undo, bool(record.log)) == (table.fight, (), share > 0.5)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text), indent=2).encode(),
    ],
)
def test_a_backup_saved_again_by_an_editor_reads_the_same(text, resave):
    assert backups.read(resave(text))[:3] == backups.read(text.encode())[:3]


def test_a_truncated_file_is_called_cut_short(text):
    data = text.strip().encode()
    for length in (*range(1, 300), *range(300, len(data), 997), len(data) - 1):
        with pytest.raises(FrayError, match="cut short"):
            backups.read(data[:length])


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"\xff\xd8\xff\xe0" + bytes(range(256)), "a JPEG photo"),
        (b"\x00\x00\x00\x18ftypheic" + bytes(99), "HEIC"),
        (b"%PDF-1.7", "a PDF"),
        (b" \n", "empty"),
        (codecs.BOM_UTF8, "empty"),
        (b'{"format": "fray" "version": 1}', "not valid JSON"),
        (b'{"saves": {1: 2}}', "not valid JSON"),
        (b"{} {}", "not valid JSON"),
        (b"Goblin: SKILL 5", "plain text"),
        (b'{"name": "package"}', "not made by Fray"),
        (b'{"format": "fray", "version": 3}', "newer version"),
        (b'{"a":' * 9999 + b"}" * 9999, "nested too deeply"),
        (bytes(20_000_001), "up to 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_named_for_what_it_is(data, named):
    with pytest.raises(FrayError, match=named):
        backups.read(data)


@pytest.mark.parametrize(
    ("old", "new"),
    [('"id":"gob"', '"id":7'), ('"shelf:aff"', '"shelf:sw"'), ('"shelf:aff"', '"view"')],
)
def test_a_fault_in_the_last_save_refuses_the_whole_file(text, old, new):
    with pytest.raises(FrayError, match="cannot be restored"):
        backups.read(text.replace(old, new).encode())


def test_a_merge_past_a_limit_is_refused_before_anything_changes(text, monkeypatch):
    storage = FakeStorage()
    workspace, foes = open_workspace(storage), (one("aff", GOBLIN["aff"], id="other"),)
    workspace.change_campaign("aff", lambda now: now._replace(foes=foes), "a foe")
    before = dict(storage.data)
    monkeypatch.setattr(campaigns, "MAX_ENTRIES", 1)
    with pytest.raises(FrayError, match="at most 1 entries"):
        restored(text, workspace)
    assert storage.data == before


def test_a_damaged_log_line_or_undo_step_does_not_cost_the_fight(text):
    document = json.loads(text)
    name, save = next((n, s) for n, s in document["saves"].items() if s["log"])
    save["log"][0], save["undo"][1]["patch"] = {"kind": 5}, 5
    workspace, _ = restored(json.dumps(document))
    assert workspace.get(name).record.events(0, 1)[0].kind == "unreadable"
    for _ in save["undo"][2:]:
        workspace.undo(name)
    with pytest.raises(FrayError, match="damaged"):
        workspace.undo(name)


def a_fight(document):
    return next(save for save in document["saves"].values() if save["log"])


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda it: it["preferences"].update(public_address="example.org"), "public address"),
        (lambda it: it["preferences"].update(public_address="javascript:go()"), "public address"),
        (lambda it: it.update(unread=["x"] * 51), "more than 50 unreadable"),
        (lambda it: a_fight(it).update(latest=10_000_000), "at most 1,000,000 lines"),
        (lambda it: a_fight(it).update(packed="AAAA"), "archive is damaged"),
    ],
)
def test_a_backup_past_a_limit_is_refused_with_the_reason(text, change, reason):
    document = json.loads(text)
    change(document)
    with pytest.raises(FrayError, match=reason):
        backups.read(json.dumps(document).encode())


def test_only_as_many_undo_steps_are_taken_as_fray_would_keep(text):
    document = json.loads(text)
    a_fight(document)["undo"] = [{}] * 1500
    saves = backups.read(json.dumps(document).encode()).saves
    assert max(len(saved.record.undo) for saved in saves.values()) == history.DEPTH


def test_checking_goes_in_slices_and_shows_how_far_it_is(text):
    shares = list(backup.checking(text.encode()))
    assert (len(shares) > 3, shares, shares[-1]) == (True, sorted(shares), pytest.approx(1))
    user = User(fragment="#/data")
    chooser = next(e for e in user.screen.reachable if "data-file" in e.attributes)
    user.app.tap(chooser.attributes["data-file"], text[:-9].encode())
    assert "Checking the backup" in user.text
    assert user.wait(9).alerts == ["That backup cannot be restored. It is cut short."]


def test_a_backup_may_hold_as_many_saves_as_the_limit_and_no_more(text, monkeypatch):
    """It has two fights and one campaign."""
    monkeypatch.setattr("fray.sharing.backup.reading.MAX_SAVES", 3)
    assert titles(restored(text)[0]) == ["Zoë’s 🐉"]
    monkeypatch.setattr("fray.sharing.backup.reading.MAX_SAVES", 2)
    with pytest.raises(FrayError, match="more than 2 saves"):
        restored(text)
