"""Years of fights in one browser's storage, and what happens as it fills."""

import re
from random import Random

import pytest

from campaign.table import Referee
from fake_storage import FakeStorage
from fight.sitting import GAMES, NOW, Sitting, open_workspace
from fray.fight import lifecycle
from fray.sharing import links
from fray.storage import documents
from fray.storage.workspace import listing
from storage import backups
from storage.years import (
    archive,
    library,
    played_out,
    with_fights,
    with_whole_fights,
    years_of_play,
)
from ui.desktop import FakeHost, User


def full(storage, spare=0):
    storage.quota = storage.size + spare
    return storage


def archives(storage):
    return sorted(e.id for e in open_workspace(storage).entries() if e.archived)


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_fight_becomes_a_small_archive_when_the_next_starts(game):
    whole = played_out(game)
    storage = with_fights(FakeStorage(), 1, lambda _: whole)
    Sitting(game, storage=storage)
    record = open_workspace(storage).fight("old0")
    assert (record.log, record.undo) == (whole.record.log, ())
    assert record.state.combatants == whole.record.state.combatants
    assert sum(len(key + text) for key, text in storage.data.items() if "old0" in key) <= 7000


def test_years_of_play_fit_and_the_first_screen_reads_only_what_it_lists():
    storage = FakeStorage(years_of_play())
    assert storage.size < listing.QUOTA
    user = User(FakeHost(storage))
    read = {key.split(":", 2)[2] for key in storage.reads}
    assert not [name for name in read if name.startswith(("log:", "fight:old"))]
    assert user.app.workspace.outline("shelf:sw").record.state.foes == ()
    assert "Hero 0 and 11 others" in user.text
    assert "Finished: 500 fights" in user.tap("All fights").text


@pytest.mark.parametrize("index", ["", "[[1]]", "{", '{"a": 1}', "7"])
def test_a_damaged_index_is_made_again(index):
    storage = with_whole_fights(FakeStorage({"fray:/:index": index}), 2)
    assert "AFF sample" in User(FakeHost(storage)).text


def test_a_fight_that_is_reopened_is_listed_as_paused_again():
    referee = Referee.prepared().win("Crypt").visit("").tap("Crypt", "Undo").reloaded().visit("")
    assert ("Carry on" in referee.text, "Finished" in referee.text) == (True, False)


def test_fights_stored_whole_are_packed_when_room_is_needed_the_oldest_first():
    table = Sitting("aff", health=2000)
    storage = full(with_whole_fights(table.storage, 6))
    assert table.play_rounds(3).stored() == table.record
    assert archives(storage) in (["old5"], ["old4", "old5"], ["old3", "old4", "old5"])
    assert table.reload().workspace.fight("old5").log == played_out("sw").record.log


@pytest.mark.parametrize("nth", range(1, 6))
def test_a_failure_while_archiving_loses_no_line(nth):
    storage = with_fights(FakeStorage(), 1, lambda _: played_out("aff"))
    storage.fail(nth, times=None)
    Sitting("aff", storage=storage).storage.mend()
    assert open_workspace(storage).fight("old0").log == played_out("aff").record.log


def test_dropping_undo_steps_is_said():
    user = User().tap("Sample AFF fight", *["Roll"] * 12, "Home", "Sample AFF fight")
    for key in ("fray:/:view", "fray:/:index"):
        user.host.storage.data.pop(key, None)
    full(user.host.storage)
    assert "older undo steps were dropped" in user.tap("Ogre", "1 damage").text


def test_nearly_full_storage_is_warned_of_and_old_fights_can_be_cleared():
    storage = with_fights(FakeStorage({"other": "x" * 4_200_000}), 12, lambda _: archive("aff"))
    user = User(FakeHost(storage))
    assert "Make room before it fills" in user.alerts[0]
    assert "% full" in user.tap("Make room").text
    user.tap("Back up and clear old fights", "Delete for good")
    [file] = user.host.downloads.values()
    assert (len(backups.read(file.encode()).saves), len(archives(storage))) == (12, 10)
    user.tap("Home", "Delete AFF sample", "Delete AFF sample", "Backup and settings")
    user.tap("Empty the bin", "Delete for good")
    assert len(archives(storage)) == 8


def test_not_saved_says_how_to_make_room():
    user = User(FakeHost(FakeStorage(quota=0))).tap("Sample AFF fight")
    assert "To make room, clear old fights or empty the bin." in user.alerts[0]


def test_a_month_with_no_backup_brings_a_reminder():
    referee = Referee.prepared().win("Crypt").visit("")
    assert "no backup" not in referee.text
    name = referee.workspace.entries()[0].name
    referee.workspace.store({name: referee.workspace.get(name)._replace(touched=NOW)})
    assert "There has been no backup for" in referee.visit("").text
    assert "no backup" not in referee.tap("Back up").reloaded().text


def large_backup(foes=0, finished=0, paused=0):
    storage = with_fights(FakeStorage(), finished, lambda _: archive("aff"))
    with_fights(storage, paused, lambda _: played_out("sw", ended=False), name="paused")
    workspace = open_workspace(storage)
    party = Referee.prepared().alter("Brann", name="Zed", id="zed").campaign.party[:1]
    workspace.change_campaign("sw", lambda now: now._replace(party=party, foes=library(foes)))
    return backups.export(workspace).encode()


def restoring(referee, data):
    return referee.visit("data").choose_file(data).wait(40)


@pytest.mark.parametrize("spare", [0, 8_000, 25_000, 60_000])
def test_replace_keeps_the_old_party_as_a_document_or_is_refused(spare):
    referee = Referee.prepared()
    full(referee.host.storage, spare)
    again = restoring(referee, large_backup(foes=60)).tap("Replace").wait(9).reloaded()
    if again.campaign.party[0].name == "Zed":
        again.host.storage.mend()
        again.visit("campaigns").tap("Use As it was on this device")
    else:
        assert "Nothing was restored" in referee.alerts[-1]
    assert [hero.name for hero in again.campaign.party] == ["Brann", "Edda"]


def test_a_merge_that_does_not_fit_says_so_first_and_takes_what_matters_most():
    referee = Referee(host=FakeHost(FakeStorage(quota=330_000)))
    restoring(referee, large_backup(foes=60, finished=30, paused=2))
    assert re.search(r"What will not fit: \d+ finished fights", referee.text)
    assert "restored but for" in referee.tap("Merge").wait(9).alerts[0]
    again = referee.reloaded()
    assert (len(again.campaign.party), len(again.campaign.foes)) == (1, 60)
    assert {"paused0", "paused1", "old0"} < set(again.workspace.fights())
    assert "old29" not in again.workspace.fights()


@pytest.mark.parametrize("button", ["Add to my fights", "Add to my rooms"])
def test_a_link_too_large_to_fit_is_refused_and_harms_nothing(button):
    referee = Referee.prepared().win("Crypt").start("Shrine").harm("Ogre", 1).visit("")
    horde = lifecycle.join([(library(1)[0]._replace(notes=Random(1).randbytes(500).hex()), 200)])
    empty = lifecycle.new_fight("sw", dice=referee.workspace.dice)
    link = links.write(horde(empty, referee.workspace.dice).fight)
    before = dict(full(referee.host.storage, 50_000).data)
    assert "too large for the room left" in referee.follow(f"#{link}").tap(button).alerts[0]
    assert (referee.host.storage.data, referee.workspace.unsaved) == (before, {})


def test_a_damaged_archive_does_not_spoil_a_backup():
    storage = with_fights(FakeStorage(), 2, lambda _: archive("aff"))
    text = storage.data["fray:/:fight:old0"]
    storage.data["fray:/:fight:old0"] = damaged = text[:900] + "AAAA" + text[904:]
    assert not documents.whole_archive(damaged)
    checked = backups.read(backups.export(open_workspace(storage)).encode())
    assert (list(checked.saves), checked.unread) == (["fight:old1"], (damaged,))
