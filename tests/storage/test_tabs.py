"""Two tabs on one storage: the one whose turn it is not, and two with no Web Locks."""

from copy import copy

import pytest

from campaign.table import Referee
from fight.sitting import ANYA, Sitting, one
from fray.errors import FrayError
from fray.fight import lifecycle
from storage import backups
from ui.desktop import FakeHost


def two_tabs(*args, **options):
    first = Sitting("aff", *args, **options)
    second = copy(first).reload()
    assert second.record == first.record
    return first, second


def add_hero(tab, name):
    hero = one("aff", ANYA["aff"], id=name.lower(), name=name)
    tab.workspace.change_campaign(
        "aff", lambda now: now._replace(party=(*now.party, hero)), "a hero"
    )


def test_each_follows_the_other_through_pages_and_undo():
    first, second = two_tabs(health=2000)
    first.play_rounds(5)
    assert second.workspace.catch_up()
    assert second.record == first.record
    assert not second.workspace.catch_up()
    second.undo(3).play_rounds(4)
    first.workspace.catch_up()
    assert first.record == second.record


def test_a_stale_tab_catches_up_and_refuses_instead_of_overwriting():
    first, second = two_tabs()
    first.harm("Ogre", 3)
    with pytest.raises(FrayError, match="another tab"):
        second.harm("Ogre", 1)
    assert second.stored() == first.record
    assert second.harm("Ogre", 1)["Ogre"].health == 6


def test_a_stale_tab_does_not_bring_back_a_fight_deleted_for_good():
    first, second = two_tabs()
    first.workspace.destroy(first.name)
    with pytest.raises(FrayError, match="another tab"):
        second.harm("Ogre", 1)
    assert list(first.storage.data) == ["fray:/:latest"]


def test_unsaved_work_never_overwrites_another_tabs_and_is_in_a_backup():
    first, second = two_tabs()
    second.storage.fail(times=None)
    add_hero(second, "Bea")
    second.storage.mend()
    add_hero(first, "Cat")
    add_hero(second, "Dot")
    assert "Another tab" in str(second.workspace.unsaved["shelf:aff"])
    backups.restore(first.workspace, backups.read(backups.export(second.workspace).encode()))
    assert sorted(first.reload().party) == ["Bea", "Cat", "Dot"]


def test_a_tab_whose_turn_it_is_not_writes_nothing_until_it_is_used():
    first = Referee.prepared().start("Crypt")
    host = FakeHost(first.host.storage)
    host.features.add("another tab")
    host.take_turn = host.features.clear
    before, second = dict(host.storage.data), Referee(host=host)
    assert "in use in another tab" in second.harm("Brann", 1).alerts[0]
    assert second.wait().party().host.storage.data == before
    first.harm("Brann", 5)
    second.tap("Use Fray here").app.turn_changed()
    assert second.harm("Brann", 1).reloaded().health("Brann") == 24


def test_a_stale_tab_keeps_the_other_tabs_preferences():
    first, second = two_tabs()
    first.workspace.prefer(public_address="https://example.org/")
    second.workspace.prefer(show_odds=False)
    assert first.reload().workspace.preferences[:2] == (False, "https://example.org/")


def test_making_room_never_writes_a_stale_copy_of_another_fight():
    first, second = two_tabs(health=2000)
    second.play_rounds()
    first.workspace.catch_up()
    second.play_rounds()
    first.storage.quota = first.storage.size
    first.workspace.catch_up()
    first.workspace.add_fight(lifecycle.sample("aff", first.dice))
    assert second.stored()[:3] == second.position


def test_a_stale_tab_does_not_overwrite_a_hero_that_another_has_changed():
    first = Referee.prepared().start("Crypt")
    first.reloaded().party().harm("Brann", 5)
    assert "another tab" in first.harm("Brann", 1).alerts[0]
    assert first.health("Brann") == first["Brann"].health == 25


def test_putting_a_foe_back_leaves_what_another_tab_did_since():
    first = Referee.prepared().start("Crypt").tap("Ogre,", "More", "Save to the library")
    first.visit("library/sw").fill(search="ogre").tap("Ogre", "Delete")
    first.reloaded().party().tap("Add a hero").fill(name="Zed").tap("Add to the party")
    first.app.storage_changed("fray:/:latest")
    campaign = first.tap("Put it back").reloaded().campaign
    assert (campaign.foes[0].name, campaign.party[-1].name) == ("Ogre", "Zed")


@pytest.mark.parametrize("nth", range(1, 9))
@pytest.mark.parametrize("taps", [("Brann,", "5 damage"), ("Award",)], ids=["wound", "award"])
def test_a_tab_that_dies_between_any_two_writes_leaves_the_party_and_the_fight_agreeing(taps, nth):
    referee = Referee.prepared().start("Crypt")
    if "Award" in taps:
        referee.end()
    *leading, last = taps
    referee.tap(*leading).host.storage.fail(nth, times=None)
    referee.tap(last).host.storage.mend()
    again = referee.reloaded()
    wounds = sum(event.amount for event in again.app.record.events() if event.kind == "damage")
    awarded = sum(award.coins for award in again.app.fight.spoils.awards)
    assert again["Brann"].health == again.app.fight.combatants[0].health == 30 - wounds
    assert sum(hero.earnings.coins for hero in again.campaign.party) == awarded
    assert bool(wounds or awarded) or nth < 8
