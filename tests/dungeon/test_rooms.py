"""Going from room to room, traps, and what a fight leaves in its room."""

import pytest

from campaign.table import Referee
from dungeon.delving import Delver
from fake_storage import FakeStorage
from fight.sitting import read
from fray.campaign import encounters
from fray.fight import edits, lifecycle
from fray.fight.spoils import Spoils
from fray.fight.state import Fight
from fray.storage import documents, migrations, revisions
from storage.test_frozen_evening import frozen
from storage.test_two_devices import file_of, restoring
from ui.desktop import FakeHost

GUARDS = "3 Orcs: HD 1; HP 5; AC 6[13]; Atk spear (1d6); CL/XP 1/15"
CHIEF = "Chief (Ftr2): HP 9; +1 long sword, chain; CL/XP 2/30"


def with_room(foes, purse=0):
    referee = Delver.at_the_door()
    rich = [(f._replace(earnings=f.earnings._replace(coins=purse)), n) for f, n in read("sw", foes)]
    room, dice = encounters.Room("Den", rich, "It reeks."), referee.workspace.dice
    referee.workspace.change_campaign("sw", lambda now: encounters.add(now, [room], dice))
    return referee.party()


def with_pit(game="sw"):
    referee = Delver.at_the_door(game).visit(f"encounters/{game}").tap("Open Crypt", "Add a trap")
    return referee.fill(name="Pit").tap("Save").party()


def foes(referee):
    return [(f.label, f.health) for f in referee.app.fight.combatants if f.side == "foes"]


def totals(referee):
    earnings = [hero.earnings for hero in referee.campaign.party]
    return sum(each.xp for each in earnings), sum(each.coins for each in earnings)


def test_the_next_room_is_one_tap_and_any_room_two():
    referee = Delver.at_the_door().tap("Go to Crypt")
    assert ("The Crypt." in referee.text, referee.can("Go to Shrine")) == (True, True)
    assert "The Bridge." in referee.tap("Another room", "Bridge").text
    assert "The Bridge." in referee.tap("Start Bridge", "Menu").text
    assert referee.party().can("Go to Shrine")


def test_a_room_tells_what_has_happened_there_and_nothing_else():
    referee = Delver.at_the_door().win("Crypt").party().tap("What happened here")
    referee.fill(text="The idol is broken.").tap("Add it", "Go to Shrine").harm("Pip", 3)
    referee.visit("encounters/sw").tap("Open Crypt", "What happened here")
    told = [words in referee.text for words in ("A fight with Ogre", "idol is broken", "3 damage")]
    assert told == [True, True, False]


def test_a_trap_is_sprung_on_two_heroes_in_three_taps_and_the_dice():
    referee = with_pit().tap("Go to Crypt").tap("Brann,", "Pip,", "Spring Pit", "4", "2", "20")
    assert (referee.health("Brann"), referee.health("Pip")) == (30, 8)
    assert "Pit (sprung)" in referee.reloaded().text
    assert "Pit" not in referee.recap(secrets=False)


@pytest.mark.parametrize("game", ["sw", "aff"])
def test_a_trap_is_at_hand_only_in_its_room_and_in_that_rooms_fight(game):
    referee = with_pit(game)
    assert not referee.tap("Go to Crypt", "Go to Shrine", "Brann,").can("Spring")
    referee.start("Crypt").tap("Brann,", "Spring Pit", {"sw": "1", "aff": "12"}[game], "4")
    assert referee.health("Brann") == 26


def test_a_trap_stays_when_its_room_is_edited_and_goes_with_it_in_a_link():
    referee = with_pit().visit("encounters/sw").tap("Open Crypt", "Ogre", "Hidden")
    other = Referee().follow(referee.tap("Share").value("link")).tap("Add to my")
    for each in (referee, other):
        assert [trap.name for trap in each.campaign.encounters[0].traps] == ["Pit"]


def test_a_party_that_flees_finds_the_foes_as_it_left_them_and_has_their_xp_once():
    referee = with_room(GUARDS, purse=300).start("Den").harm("Orc 1", 5).harm("Orc 2", 2)
    referee.tap("Menu", "The party flees", "Award 15 XP").party()
    assert "Orc (hurt), Orc" in referee.text
    assert foes(referee.tap("Fight on Den")) == [("Orc 2", 3), ("Orc 3", 5)]
    referee.harm("Orc 2", 5).harm("Orc 3", 5).end().tap("Award")
    assert totals(referee)[1] == 900
    assert "2 Orcs × 15 + treasure 9" in referee.text
    assert "None left" in referee.party().text


def test_undoing_the_flight_puts_the_room_back_and_the_paused_fight_is_carried_on():
    referee = with_room(GUARDS).start("Den").harm("Orc 1", 5)
    fight = referee.app.fight_id
    referee.tap("Menu", "The party flees", "Undo").party().tap("Carry on Den")
    assert (referee.app.fight_id, referee.campaign.visits[-1].left) == (fight, ())


def test_a_foe_that_is_counted_as_beaten_leaves_the_room_and_cannot_be_counted_twice():
    referee = with_room(GUARDS).start("Den").harm("Orc 1", 5).end().tap("Count Orc 2")
    first = referee.app.fragment[2:]
    assert foes(referee.party().tap("Fight on Den")) == [("Orc 3", 5)]
    referee.harm("Orc 3", 5).end().visit(first).tap("Count Orc 3")
    assert referee.alerts == ["Orc 3 has been dealt with since."]


def test_a_room_that_is_run_again_brings_no_purse_or_magic_again():
    referee = with_room(CHIEF, purse=5000)
    for _ in range(2):
        referee.start("Den").harm("Chief", 9).end().tap("Award")
    assert totals(referee)[1] == 5000
    assert sum(item.magic for item in referee.campaign.encounters[-1].treasure.items) == 1


def test_a_foe_that_is_added_to_a_cleared_room_waits_there_alone():
    referee = Delver.at_the_door().win("Crypt").visit("encounters/sw")
    referee.tap("Open Crypt", "Ogre", "Remove Ogre", "Add foes", "Paste").fill(text=CHIEF)
    assert foes(referee.tap("Read", "Add to the", "Fight on")) == [("Chief", 9)]


def test_a_fight_that_ends_on_another_device_leaves_its_foes_in_the_room_here():
    referee = with_room(GUARDS).start("Den")
    other = (
        Referee().follow(referee.tap("Share", "Encounter").value("link")).tap("Add to my fights")
    )
    other.harm("Orc 1", 5).tap("Menu", "The party flees", "Share", "Encounter")
    referee.follow(other.value("link")).tap("Update my fight").party().tap("Fight on Den")
    assert foes(referee) == [("Orc 2", 5), ("Orc 3", 5)]


def test_traps_and_checks_are_preparation_and_what_happens_in_a_room_is_play():
    before = Delver.at_the_door().campaign
    referee = with_pit().tap("Clock", "Wandering checks").fill(chance=3).tap("Save")
    prepared, played = referee.campaign, referee.tap("Go to Crypt", "Pip,", "Spring Pit").campaign
    assert [f for f in revisions.PLAY if getattr(before, f) != getattr(prepared, f)] == []
    assert revisions.entries(prepared) == revisions.entries(played)


def from_version_1(*taps):
    """On the page of a room that version 1 had started, with 200 gp, 3 gems and an orc's 3 gp."""
    orc = {"id": "f1", "name": "Orc", "sheet": {}, "health": 5, "max_health": 5}
    gems = {"id": 1, "row": {"name": "gem", "kind": "goods", "price": 50}, "quantity": 3}
    room = {"id": "den", "name": "Den", "foes": [orc | {"earnings": {"gold": 3}}]}
    room |= {"treasure": {"gold": 200, "items": [gems]}}
    old = {"game_key": "sw", "rules": {}, "encounters": [room], "played": ["den"]}
    data = migrations.to_version_2({"kind": "shelf", "state": old})["state"]
    referee = Delver.at_the_door(party="Pip (Thf3): HP 12")
    new = documents.read_state(data, type(referee.campaign))
    referee.change(encounters=new.encounters, visits=new.visits, played=new.played)
    return referee.visit("encounters/sw/den").tap(*taps)


def test_a_room_that_version_1_played_pays_no_more():
    referee = from_version_1()
    assert "in its summary: 200 gp, gem × 3." in referee.text
    assert totals(referee.tap("Run again").harm("Orc", 5).end().tap("Award")) == (15, 0)


def test_a_room_whose_version_1_fight_never_paid_is_restocked_whole_and_once():
    referee = from_version_1("It never paid")
    assert not referee.can("It never paid")
    referee.tap("Start Den").harm("Orc", 5).end().tap("Award")
    assert totals(referee) == (15 + 200 + 150 + 3, 20300)


def test_a_room_whose_version_1_fight_is_paused_carries_it_on():
    referee = Referee("sw", FakeHost(FakeStorage(frozen("referee"))))
    assert referee.start("2. Shrine").health("Bandit 4") == 1


def test_nobody_is_counted_as_beaten_while_a_later_fight_in_the_room_is_paused():
    referee = with_room(GUARDS).start("Den").harm("Orc 1", 5).end()
    first = referee.app.fragment[2:]
    referee.party().tap("Fight on Den").visit(first).tap("Count Orc 2")
    assert referee.alerts == ["A later fight in this room is paused. End it or delete it first."]


def test_a_foe_that_is_added_while_the_rooms_fight_is_paused_is_still_to_be_met():
    referee = with_room(GUARDS).start("Den")
    fight = referee.app.fragment[2:]
    referee.visit("encounters/sw").tap("Open Den", "Add foes", "Paste").fill(
        text="Orc" + GUARDS[6:]
    )
    referee.tap("Read", "Add to the").visit(fight).tap("Menu", "The foes flee").end()
    assert foes(referee.start("Den")) == [("Orc 4", 5)]


def test_a_merge_keeps_a_rooms_new_text_and_what_play_has_left_there():
    laptop = with_room(GUARDS)
    phone = restoring(Referee(seed=7), file_of(laptop))
    laptop.visit("encounters/sw").tap("Open Den", "Name, note").fill(notes="Wet.").tap("Save")
    phone.start("Den").harm("Orc 1", 5).tap("Menu", "The party flees")
    for device, file in ((laptop, file_of(phone)), (phone, file_of(laptop))):
        restoring(device, file).start("Den")
        assert (device.app.fight.notes, foes(device)) == ("Wet.", [("Orc 2", 5), ("Orc 3", 5)])


def test_a_room_with_a_long_text_can_be_renamed():
    referee, text = Delver.at_the_door(), "The wall is wet. " * 500 + "The end."
    rooms = (room._replace(note=text) for room in referee.campaign.encounters)
    referee.change(encounters=tuple(rooms)).party().tap("Go to Crypt", "Edit room", "Name, note")
    room = referee.fill(name="Vault").tap("Save").campaign.encounters[0]
    assert (room.name, room.note) == ("Vault", text)


def test_the_loot_of_each_fight_in_a_room_is_logged_with_that_fight():
    referee = with_room(GUARDS).start("Den").harm("Orc 1", 5).end().party().turns(1)
    recap = referee.tap("Fight on Den").harm("Orc 2", 5).end().recap()
    assert ["spear" in line for line in recap.splitlines()] == [
        False,
        False,
        True,
        False,
        False,
        True,
    ]


def test_the_xp_of_an_unguarded_treasure_is_in_the_log():
    referee = Delver.at_the_door(party="Pip (Thf3): HP 12").tap("Go to Crypt", "Treasure", "Award")
    assert "XP: Pip 200." in referee.recap(secrets=False)


def test_after_a_flight_the_hidden_still_hide_unnamed_and_the_charmed_are_gone():
    referee = with_room(f"{GUARDS}\n{CHIEF}").start("Den").tap("Chief,", "More", "Hide")
    referee.tap("Orc 1,", "More", "Change sides", "Menu", "The party flees").party()
    assert "Orc × 2, Chief (hidden)" in referee.text
    assert "Chief" not in referee.recap(secrets=False)


def test_a_deleted_fight_stays_deleted_once_its_room_has_been_fought_again():
    referee = Referee.prepared().start("Crypt").harm("Ogre", 2).visit("").tap("Delete Crypt")
    referee.visit("data").tap("Put back Crypt").visit("").tap("Delete Crypt")
    later = referee.workspace.now() + 60
    referee.workspace.now = lambda: later
    referee.win("Crypt").tap("Award").visit("data").tap("Put back Crypt")
    assert referee.alerts == [
        "Its room has been fought in since, so the same foes would pay twice."
    ]
    assert [hero.earnings.xp for hero in referee.campaign.party] == [168, 160]


@pytest.mark.parametrize("is_deleted", [False, True])
@pytest.mark.parametrize("first", ["restock", "award"])
def test_a_restocked_room_and_its_version_1_fight_pay_the_treasure_once(first, is_deleted):
    referee = from_version_1()
    copied = Spoils(referee.campaign.visits[0].set_aside)
    fight = Fight("sw", referee.campaign.rules, "Den", spoils=copied)
    old = referee.workspace.add_fight(
        encounters.with_party(referee.campaign, fight, referee.workspace.dice)
    )
    referee.visit(f"fight/{old}").end().tap(*["Award"] * (first == "award"))
    referee.workspace.set_binned(old, is_deleted)
    before = referee.campaign
    assert referee.visit("encounters/sw/den").tap("It never paid").campaign != before
    referee.workspace.undo(referee.app.history)
    assert referee.campaign.encounters == before.encounters
    referee.visit("encounters/sw/den").tap("It never paid").workspace.set_binned(old, False)
    assert not referee.visit(f"fight/{old}").can("Award 350 XP")
    referee.start("Den").harm("Orc", 5).end().tap("Award")
    assert totals(referee) == (15 + 200 + 150 + 3, 20300)


@pytest.mark.parametrize("name", ["1. Crypt", "The old tomb"])
def test_a_frozen_room_that_has_paid_gets_no_coins_back_whatever_it_is_called_now(name):
    referee = Delver("sw", FakeHost(FakeStorage(frozen("referee"))))
    crypt, *others = referee.campaign.encounters
    assert referee.campaign.visits[0].set_aside.coins == 20000
    referee.change(encounters=(crypt._replace(name=name), *others))
    referee.visit(f"encounters/sw/{crypt.id}").tap("It never paid")
    assert (referee.campaign.encounters[0].treasure.coins, referee.can("It never")) == (0, False)


@pytest.mark.parametrize("paused", [False, True])
def test_a_foe_added_to_a_played_room_takes_no_number_from_a_hidden_one(paused):
    referee = with_room(GUARDS).visit("encounters/sw").tap("Open Den")
    referee.app.act(edits.set_presence(["f1"], "hidden"), "the hiding")
    referee.start("Den")
    if not paused:
        referee.end()
    referee.visit("encounters/sw").tap("Open Den")
    referee.app.act(lifecycle.join(read("sw", GUARDS.replace("3 Orcs", "2 Orcs"))), "two more")
    if paused:
        referee.start("Den").end()
    assert [label for label, _ in foes(referee.start("Den"))] == [f"Orc {n}" for n in "31245"]
