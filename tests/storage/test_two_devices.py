"""A laptop and a phone, kept together by backups and by fights' links."""

import pytest

from campaign.table import OGRE, Referee
from fight.sitting import one
from fray.campaign import campaigns, holdings
from fray.campaign.campaigns import Encounter
from fray.engine.goods import PURSE, Move
from fray.fight import edits, lifecycle
from fray.sharing import links
from fray.storage.revisions import LOOTED, TREASURE
from fray.storage.workspace import campaign_list
from storage import backups


def file_of(device):
    return backups.export(device.workspace).encode()


def checking(device, file):
    return device.visit("data").choose_file(file).wait(30)


def restoring(device, file, *taps):
    return checking(device, file).tap(*(taps or ["Merge"])).wait(9)


@pytest.fixture
def laptop():
    return Referee.prepared()


@pytest.fixture
def phone(laptop):
    return restoring(Referee(seed=7), file_of(laptop))


def add_room(device, name):
    room = Encounter(name.lower(), name, (one("sw", OGRE["sw"], id="f1"),))
    return device.change(encounters=(*device.campaign.encounters, room))


def rooms(device):
    return [room.name for room in device.campaign.encounters]


def standing(device):
    return [
        (h.name, h.health, h.earnings.xp, h.earnings.coins // 100) for h in device.campaign.party
    ]


def titles(device):
    return sorted(s.record.state.title for s in device.workspace.fights().values() if not s.binned)


def others(device):
    found = campaign_list.listed(device.workspace).items()
    return [saved.record.state for name, saved in found if name.count(":") == 2]


def win(device, room, wound):
    return device.start(room).harm("Brann", wound).harm("Ogre", 9).end().tap("Award")


AFTER_ONE_ROOM = [("Brann", 25, 168, 100), ("Edda", 19, 160, 100)]
"""120 for the ogre and 200 for its gold, halved, with 5% more for Brann's Strength."""


def test_play_on_one_and_preparation_on_the_other_combine_by_themselves(laptop, phone):
    win(phone, "Crypt", 5)
    add_room(laptop, "Vault")
    files = file_of(laptop), file_of(phone)
    said = checking(laptop, files[1]).text
    assert "Brann has 25 hp (not 30 hp), 168 XP (not 0 XP) and 100 gp (not 0 gp)." in said
    assert "Both have changed" not in said
    assert "S&WAdds 1 room: Vault." in checking(phone, files[0]).text
    for device in (laptop, phone):
        device = device.tap("Merge").wait(9).reloaded()  # noqa: PLW2901
        assert (standing(device), titles(device), others(device)) == (AFTER_ONE_ROOM, ["Crypt"], [])
        assert rooms(device) == ["Crypt", "Shrine", "Bridge", "Vault"]
        assert device.campaign.encounters[0].treasure.coins == 0


def test_looting_a_room_is_not_noted_as_stocking_it(laptop):
    def changes():
        found = dict(laptop.workspace.saved_campaign("shelf:sw").revision.entries)
        return [found.get((kind, laptop.campaign.encounters[0].id)) for kind in (TREASURE, LOOTED)]

    stocked, never_looted = changes()
    win(laptop, "Crypt", 5)
    still_stocked, looted = changes()
    assert (still_stocked, never_looted) == (stocked, None)
    assert looted > stocked


def test_a_rule_taken_up_on_each_device_ends_up_on_both(laptop, phone):
    laptop.visit("rules/sw").tap("Cleave")
    phone.visit("rules/sw").tap("Fumbles")
    restoring(laptop, file_of(phone))
    assert {rule.name for rule in laptop.campaign.rules.own_rules} == {"Cleave", "Fumbles"}
    assert not others(laptop)


def test_a_backup_from_mid_fight_brings_nothing_new(laptop):
    file = file_of(laptop.start("Crypt").harm("Brann", 5))
    laptop.harm("Ogre", 9).end().tap("Award")
    assert "Nothing new" in checking(laptop, file).text
    assert standing(laptop.tap("Merge").wait(9)) == AFTER_ONE_ROOM
    assert [saved.record.state.ended for saved in laptop.workspace.fights().values()] == [True]


@pytest.mark.parametrize("spare", [0, 3_000, 8_000, 15_000, 60_000])
def test_replace_on_a_nearly_full_device_happens_whole_or_not_at_all(laptop, spare):
    file = file_of(laptop.start("Crypt").harm("Brann", 5))
    laptop.harm("Ogre", 9).end().tap("Award")
    storage = laptop.host.storage
    storage.quota = storage.size + spare
    again = restoring(laptop, file, "Replace").reloaded()
    storage.mend()
    if others(again):
        again.resume("Crypt").harm("Ogre", 9).end().tap("Award")
    else:
        assert (spare < 60_000, "Nothing was restored" in laptop.alerts[0]) == (True, True)
    assert standing(again) == AFTER_ONE_ROOM


def test_deletions_count_and_an_edit_outlives_one(laptop, phone):
    old = file_of(laptop)
    laptop.party().tap("More for Edda", "Delete").change(encounters=laptop.campaign.encounters[2:])
    assert "Nothing new" in checking(laptop, old).text
    shrine = phone.campaign.encounters[1]._replace(note="Now flooded.")
    phone.change(encounters=campaigns.put(phone.campaign.encounters, shrine))
    said = checking(phone, file_of(laptop)).text
    assert ("Removes Edda." in said, "Removes 1 room: Crypt." in said) == (True, True)
    assert sorted(rooms(phone.tap("Merge").wait(9))) == ["Bridge", "Shrine"]
    assert [hero.name for hero in phone.campaign.party] == ["Brann"]


def test_a_hero_made_on_one_device_joins_the_party_played_on_the_other(laptop, phone):
    win(phone, "Crypt", 5)
    laptop.party().tap("Add a hero").fill(name="Zed").tap("Add to the party")
    restoring(laptop, file_of(phone))
    restoring(phone, file_of(laptop))
    for device in (laptop, phone):
        assert (standing(device)[:2], standing(device)[2][0]) == (AFTER_ONE_ROOM, "Zed")


@pytest.mark.parametrize(
    ("side", "health", "fight"), [("This", 25, "Crypt"), ("The", 21, "Shrine")]
)
def test_where_both_played_the_referee_picks_and_the_other_is_kept_apart(
    laptop, phone, side, health, fight
):
    win(laptop, "Crypt", 5)
    file = file_of(win(add_room(phone, "Vault"), "Shrine", 9))
    assert "have each changed the S&W party" in checking(laptop, file).text
    laptop.tap(f"{side} ", "Merge").wait(9)
    restoring(laptop, file)
    assert "Both have changed" not in checking(phone, file_of(laptop)).text
    for device in (laptop.reloaded(), phone.tap("Merge").wait(9)):
        assert (len(device.campaign.party), device["Brann"].health) == (2, health)
        looted = [room.name for room in device.campaign.encounters[:3] if not room.treasure.coins]
        assert (looted, rooms(device)[-1]) == ([fight], "Vault")
        assert [other.party[0].health for other in others(device)] == [46 - health]
        listed = device.visit("history").text
        assert [name for name in ("Crypt", "Shrine") if name in listed] == [fight]


def test_a_fight_that_was_only_begun_stays_with_the_play_that_lost_a_clash(laptop, phone):
    win(laptop, "Crypt", 5)
    restoring(laptop, file_of(phone.start("Shrine").harm("Brann", 9)), "This ", "Merge")
    listed = laptop.visit("history").text
    assert ("Crypt" in listed, "Shrine" in listed) == (True, False)


def test_replace_leaves_the_other_game_alone(laptop, phone):
    phone.visit("").tap("New AFF fight", "Add foes", "Goblin", "Add")
    before = titles(phone)
    assert titles(restoring(phone, file_of(add_room(laptop, "Vault")), "Replace")) == before != []


def test_old_fights_that_were_cleared_come_back_only_if_asked_for(laptop):
    file = file_of(win(laptop, "Crypt", 5))
    laptop.workspace.destroy(f"fight:{laptop.app.fight_id}")
    assert titles(restoring(laptop, file)) == []
    assert titles(restoring(laptop, file, "Bring back 1 finished fight", "Merge")) == ["Crypt"]
    assert standing(laptop) == AFTER_ONE_ROOM


# Links.


def link_of(device):
    link = device.tap("Share", "Encounter").value("link")
    device.tap("Close")
    return link


@pytest.mark.parametrize("has_the_campaign", [True, False])
@pytest.mark.parametrize("finished_there", [True, False])
def test_a_fight_comes_back_as_the_same_fight(laptop, phone, has_the_campaign, finished_there):
    phone = phone if has_the_campaign else Referee(seed=7)
    sent = link_of(laptop.start("Crypt").harm("Brann", 2))
    phone.follow(sent).tap("Add to my fights").harm("Brann", 3).harm("Ogre", 9)
    back = link_of(phone.end().tap("Award") if finished_there else phone)
    assert "Brann (25 of 30)" in laptop.follow(back).text
    laptop.tap("Update my fight")
    if not finished_there:
        laptop.end().tap("Award")
    assert (standing(laptop), titles(laptop)) == (AFTER_ONE_ROOM, ["Crypt"])
    assert laptop.campaign.encounters[0].treasure.coins == 0
    for link in (sent, back):
        assert "You already have this fight" in laptop.follow(link).text


def test_on_the_phone_a_hireling_has_a_share_and_sleep_ends_with_the_fight(laptop):
    hob = one("sw", OGRE["sw"], id="hob", name="Hob", side="heroes")
    laptop.change(
        party=(*laptop.campaign.party, hob._replace(earnings=hob.earnings._replace(share=0.5)))
    )
    laptop.start("Crypt").app.act(edits.afflict(["edda"], "asleep"), "that")
    phone = Referee(seed=7).follow(link_of(laptop)).tap("Add to my fights")
    phone.app.act(edits.harm(["f1"], 9), "that")
    phone.end().tap("Award")
    assert (phone["Hob"].earnings.coins, phone["Edda"].effects) == (40 * 100, ())


def test_a_change_here_to_a_hero_who_was_untouched_there_stays(laptop):
    phone = Referee(seed=7).follow(link_of(laptop.start("Crypt"))).tap("Add to my fights")
    laptop.party().harm("Edda", 4).follow(link_of(phone.harm("Brann", 3))).tap("Update my fight")
    assert (laptop.health("Brann"), laptop.health("Edda")) == (27, 15)


@pytest.mark.parametrize(("answer", "health"), [("Replace mine", 27), ("Keep mine", 23)])
def test_a_fight_played_on_both_asks_and_keeps_the_other(laptop, answer, health):
    phone = Referee(seed=7).follow(link_of(laptop.start("Crypt"))).tap("Add to my fights")
    laptop.harm("Brann", 7).follow(link_of(phone.harm("Brann", 3))).tap("Update my fight", answer)
    assert (laptop.health("Brann"), laptop.visit("history").text.count("Crypt")) == (health, 1)
    assert [other.party[0].health for other in others(laptop)] == ([23] if health == 27 else [])


def test_a_link_that_is_undone_can_be_taken_again(laptop):
    phone = Referee(seed=7).follow(link_of(laptop.start("Crypt"))).tap("Add to my fights")
    back = link_of(phone.harm("Brann", 3))
    assert laptop.follow(back).tap("Update my fight", "Undo").health("Brann") == 30
    assert laptop.follow(back).tap("Update my fight").health("Brann") == 27


def test_a_link_that_is_undone_does_not_come_back_with_a_backup(laptop, phone):
    laptop.follow(link_of(win(phone, "Crypt", 5))).tap("Add to my fights")
    file = file_of(laptop)
    laptop.workspace.undo("shelf:sw")
    assert (titles(restoring(laptop, file)), laptop["Brann"].earnings.xp) == ([], 0)


def test_fights_that_each_device_has_only_set_up_are_both_kept(laptop, phone):
    for device, foe in ((laptop, "Goblin"), (phone, "Orc")):
        device.visit("").tap("New S&W fight")
        device.app.act(lifecycle.join([(one("sw", OGRE["sw"], name=foe), 1)]), "that")
    restoring(phone, file_of(restoring(laptop, file_of(phone))))
    assert titles(laptop) == titles(phone) == ["Goblin", "Orc"]


def test_a_charmed_hero_and_hireling_are_paid_there_and_come_home_as_heroes(laptop):
    hob = one("sw", OGRE["sw"], id="hob", name="Hob", side="heroes")
    hob = hob._replace(earnings=hob.earnings._replace(share=0.5))
    laptop.change(party=(*laptop.campaign.party, hob)).start("Crypt")
    for who in map(laptop.app.fight.combatant, ("edda", "hob")):
        laptop.app.act(edits.overrule(who._replace(side="foes", own_side="heroes")), "that")
    phone = Referee(seed=7).follow(link_of(laptop)).tap("Add to my fights")
    phone.harm("Edda", 2).harm("Ogre", 9).end().tap("Award")
    laptop.follow(link_of(phone)).tap("Update my fight")
    assert standing(laptop) == [("Brann", 30, 134, 80), ("Edda", 17, 128, 80), ("Hob", 9, 64, 40)]
    assert {hero.side for hero in laptop.campaign.party} == {"heroes"}


def test_gold_that_was_pooled_there_is_in_the_common_purse_here(laptop, phone):
    win(phone, "Crypt", 5).workspace.change_campaign(
        "sw", lambda now: holdings.moved(now, Move("brann", PURSE, 3000))
    )
    laptop.follow(link_of(phone)).tap("Add to my fights")
    assert (laptop["Brann"].earnings.coins, laptop.campaign.purse.coins) == (7000, 3000)


def test_another_tables_fight_never_replaces_a_hero(laptop):
    stranger = Referee.prepared().visit("").start("Crypt").start("Shrine").harm("Brann", 9)
    assert "Your own Brann will be in it" in laptop.follow(link_of(stranger)).text
    assert laptop.tap("Add to my fights").health("Brann") == laptop["Brann"].health == 30
    assert [spare.hero.health for spare in laptop.campaign.spares] == [21]


def test_a_sword_that_was_worn_there_comes_back_worn_when_both_have_played(laptop):
    phone = Referee(seed=7).follow(link_of(laptop.start("Crypt"))).tap("Add to my fights")
    brann = phone["Brann"]
    phone.app.act(edits.overrule(brann.with_item(brann.gear[0]._replace(wear=1))), "that")
    laptop.party().harm("Edda", 4).follow(link_of(phone)).tap("Update my fight")
    assert (laptop["Brann"].gear[0].wear, laptop["Edda"].health) == (1, 15)


def test_a_link_has_its_room_as_it_was_before_it_was_looted(laptop):
    link = links.read(link_of(win(laptop, "Crypt", 5)).partition("#")[2])
    assert (link.room.treasure.coins, link.fight.spoils.loot.coins) == (200 * 100, 0)


def begun_apart(laptop, party=True):
    """A device on which the same rooms, and perhaps the same party, were typed in afresh."""
    heroes, prepared = (
        tuple(each._replace(id=f"{each.id}2") for each in group)
        for group in (laptop.campaign.party if party else (), laptop.campaign.encounters)
    )
    foe = one("sw", OGRE["sw"], id="ogre")
    return Referee(seed=9).change(party=heroes, encounters=prepared, foes=(foe,))


@pytest.mark.parametrize(("side", "health"), [("This", 25), ("The", 30)])
def test_two_first_campaigns_with_a_party_each_are_not_mixed(laptop, side, health):
    file = file_of(begun_apart(laptop))
    own = file_of(win(laptop, "Crypt", 5))
    restoring(laptop, file, f"{side} ", "Merge")
    restoring(laptop, file)
    assert (rooms(laptop), laptop["Brann"].health) == (["Crypt", "Shrine", "Bridge"], health)
    assert [(len(c.encounters), c.party[0].health) for c in others(laptop)] == [(3, 55 - health)]
    assert (titles(laptop), [foe.name for foe in laptop.campaign.foes]) == (["Crypt"], ["Ogre"])
    assert ("Both have changed" in checking(add_room(laptop, "Vault"), own).text) == (side == "The")


def test_rooms_prepared_on_a_device_with_no_party_join_the_campaign(laptop):
    restoring(laptop, file_of(begun_apart(laptop, party=False)))
    assert (len(rooms(laptop)), len(laptop.campaign.party), others(laptop)) == (6, 2, [])


@pytest.mark.parametrize(
    ("name", "has_rooms", "heroes"), [("Zed", False, 3), ("Zed", True, 2), ("Brann", False, 2)]
)
def test_a_hero_made_apart_joins_unless_he_has_rooms_or_a_namesake(laptop, name, has_rooms, heroes):
    other = Referee(seed=9).change(party=(laptop["Brann"]._replace(id="new", name=name),))
    restoring(laptop, file_of(add_room(other, "Vault") if has_rooms else other))
    assert (len(laptop.campaign.party), len(others(laptop))) == (heroes, 3 - heroes)
