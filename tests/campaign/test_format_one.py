"""A device on which format 1 left copies of one hero in several paused fights."""

import json

import pytest

from campaign.table import Referee
from fight.sitting import open_workspace
from fray.campaign import encounters
from fray.storage.codec import encode
from storage import backups
from ui.desktop import FakeHost


def first_release(kind, state, touched):
    empty = {"binned": False, "latest": 0, "pages": 0, "log": [], "undo": [], "redo": []}
    head = {"format": "fray", "version": 1, "kind": kind, "touched": touched}
    return json.dumps(head | empty | {"state": encode(state)})


def old_device(*args, **options):
    return Referee(host=old_host(*args, **options))


def old_host(wounds, party_health=30, party_touched=10, deleted=False):
    """A paused fight for each (touched, Brann's health), which he joined unhurt."""
    source, host = Referee.prepared(), FakeHost()
    campaign, dice = source.campaign, source.workspace.dice
    for room, (touched, health) in zip(campaign.encounters, wounds, strict=False):
        fight = encounters.with_party(campaign, encounters.without_party(campaign, room), dice)
        brann, *others = fight.combatants
        fight = fight._replace(combatants=(brann._replace(health=health), *others))
        host.storage.data[f"fray:/:fight:{room.id}"] = first_release("fight", fight, touched)
    party = source.alter("Brann", health=party_health).campaign.party[deleted:]
    shelf = campaign._replace(party=party, encounters=())
    host.storage.data["fray:/:shelf:sw"] = first_release("shelf", shelf, party_touched)
    return host


def spares(referee):
    return sorted(spare.hero.health for spare in referee.campaign.spares)


def test_one_paused_fight_simply_has_the_latest_copy():
    referee = old_device([(20, 12)], party_touched=99)
    assert (referee["Brann"].health, spares(referee)) == (12, [])
    assert "one of each" not in referee.text


def test_the_copy_played_last_is_kept_and_that_is_said_once():
    referee = old_device([(20, 12), (40, 25), (30, 7)])
    assert "Fray kept Brann as in “Shrine”." in referee.text
    referee = referee.reloaded()
    assert "one of each" not in referee.text
    assert (referee.resume("Crypt").health("Brann"), spares(referee)) == (25, [7, 12])
    referee.party().tap("Compare Brann from “Crypt”", "Use this copy")
    assert (referee.resume("Bridge").health("Brann"), spares(referee)) == (12, [7, 25])


@pytest.mark.parametrize(("party_touched", "kept", "spare"), [(10, 12, 3), (99, 3, 12)])
def test_a_change_on_the_party_screen_is_one_of_the_copies(party_touched, kept, spare):
    referee = old_device([(20, 12)], 3, party_touched)
    assert (referee["Brann"].health, spares(referee)) == (kept, [spare])


def test_a_deleted_hero_stays_deleted_and_its_copy_is_kept():
    referee = old_device([(20, 12)], deleted=True)
    assert (referee.resume("Crypt").tile("Brann"), spares(referee)) == (None, [12])


def test_a_backup_of_such_a_device_restores_the_same_way_however_often():
    host = FakeHost()
    stored = old_host([(20, 12), (40, 25)]).storage.data
    saves = {key.removeprefix("fray:/:"): json.loads(text) for key, text in stored.items()}
    head = {"format": "fray", "version": 1, "kind": "backup", "preferences": {}, "unread": []}
    text = json.dumps(head | {"saves": saves})
    for _ in range(2):
        backups.restore(open_workspace(host.storage), backups.read(text.encode()))
    referee = Referee(host=host)
    assert [(hero.name, hero.health) for hero in referee.campaign.party] == [
        ("Brann", 25),
        ("Edda", 19),
    ]
    assert spares(referee) == [12]
