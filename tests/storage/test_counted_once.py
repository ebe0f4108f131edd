"""Links and backups that come late, twice or apart, and must neither pay twice nor lose goods."""

import pytest

from campaign.table import OGRE, Referee
from fight.sitting import one
from fray.campaign import holdings
from fray.campaign.campaigns import Encounter
from fray.engine import goods
from fray.engine.goods import FLOOR, SHOP, Hoard, Move
from fray.fight import edits
from fray.storage import accounts
from storage import backups
from storage.test_two_devices import (
    AFTER_ONE_ROOM,
    file_of,
    link_of,
    others,
    restoring,
    standing,
    titles,
    win,
)
from ui.test_wandering import empty_the_caches


@pytest.fixture
def laptop():
    return Referee.prepared()


@pytest.fixture
def phone(laptop):
    return restoring(Referee(seed=7), file_of(laptop))


def taking(device, link):
    """Take a link, which must ask no question."""
    device.follow(link).tap("Update my" if device.can("Update my fight") else "Add to my fights")
    assert not device.can("Replace mine")
    return device


def stock(device, room, treasure):
    form = device.visit("encounters/sw").tap(f"Open {room}", "Name, note")
    return form.fill(treasure=treasure).tap("Save")


def gold_in_rooms(device):
    return [room.treasure.coins // 100 for room in device.campaign.encounters]


def test_a_fight_that_came_with_anothers_heroes_does_not_pay_again_when_it_arrives(laptop, phone):
    first = link_of(win(phone, "Crypt", 5))
    laptop.follow(link_of(phone.start("Shrine"))).tap("Add to my fights").party().harm("Edda", 1)
    laptop.follow(first).tap("Add to my fights")
    assert standing(laptop) == [("Brann", 25, 168, 100), ("Edda", 18, 160, 100)]


def test_a_fight_that_was_cleared_away_does_not_pay_again_when_its_link_is_reopened(laptop, phone):
    link = link_of(win(phone, "Crypt", 5))
    laptop.follow(link).tap("Add to my fights").party().harm("Edda", 1)
    laptop.workspace.destroy(*(entry.name for entry in laptop.workspace.entries()))
    laptop.follow(link).tap("Add to my fights")
    assert standing(laptop) == [("Brann", 25, 168, 100), ("Edda", 18, 160, 100)]


def test_a_fight_that_was_counted_part_way_is_refused_until_a_backup_settles_it(laptop, phone):
    phone.start("Crypt").harm("Ogre", 9).end()
    crypt = phone.app.fight_id
    laptop.follow(link_of(phone.start("Shrine"))).tap("Add to my fights").party().harm("Edda", 1)
    laptop.follow(link_of(phone.visit(f"fight/{crypt}").tap("Award")))
    assert "Back up the other device, and merge that file here." in laptop.text
    assert not laptop.can("Add to my fights")


def test_a_hero_who_was_deleted_there_goes_and_so_his_gold_is_not_doubled(laptop, phone):
    restoring(phone, file_of(win(laptop, "Crypt", 5)))
    phone.workspace.change_campaign("sw", lambda c: holdings.moved(c, Move("brann", "edda", 10000)))
    phone.change(party=phone.campaign.party[1:])
    assert "It removes Brann" in laptop.follow(link_of(phone.start("Shrine"))).text
    assert standing(laptop.tap("Add to my fights")) == [("Edda", 19, 160, 200)]


def test_a_room_that_only_the_losing_side_looted_comes_with_its_treasure(laptop, phone):
    vault = Encounter("vault", "Vault", (one("sw", OGRE["sw"], id="f1"),), treasure=Hoard(5000))
    win(phone.change(encounters=(*phone.campaign.encounters, vault)), "Vault", 1)
    backups.restore(win(laptop, "Crypt", 5).workspace, backups.read(file_of(phone)))
    assert (standing(laptop), laptop.campaign.encounters[-1]) == (AFTER_ONE_ROOM, vault)
    backups.restore(phone.workspace, backups.read(file_of(laptop)))
    assert phone.campaign == laptop.campaign
    assert titles(phone) == titles(laptop) == ["Crypt", "Vault"]


def test_typing_a_rooms_treasure_is_preparation(laptop, phone):
    restoring(stock(laptop, "Shrine", "700 gp"), file_of(win(phone, "Crypt", 5)))
    assert (standing(laptop), gold_in_rooms(laptop)) == (AFTER_ONE_ROOM, [0, 700, 200])
    assert not others(laptop)


def test_a_room_that_was_stocked_again_here_is_not_emptied_by_the_next_link(laptop, phone):
    stock(taking(laptop, link_of(win(phone, "Crypt", 5))), "Crypt", "500 gp")
    assert gold_in_rooms(taking(laptop, link_of(win(phone, "Shrine", 1)))) == [500, 0, 200]


def test_treasure_added_to_a_room_while_its_fight_is_away_stays_there(laptop):
    phone = taking(Referee(seed=7), link_of(laptop.start("Crypt")))
    back = link_of(phone.harm("Brann", 5).harm("Ogre", 9).end().tap("Award"))
    taking(stock(laptop, "Crypt", "700 gp"), back)
    assert (standing(laptop), gold_in_rooms(laptop)) == (AFTER_ONE_ROOM, [500, 200, 200])


@pytest.mark.parametrize("answer", ["Keep mine", "Replace mine"])
def test_what_was_shot_and_given_there_counts_although_gold_was_spent_here(answer):
    party = "Brann (Ftr4): HP 30; long bow, 20 arrows, 50 gp\nEdda (Clr4): HP 19; mace"
    laptop = Referee.prepared(party=party)
    phone = taking(Referee(seed=7), link_of(laptop.start("Crypt")))
    bow, arrows = phone["Brann"].gear
    shot = Move("brann", FLOOR, item=arrows._replace(quantity=6), why=goods.SHOT)
    phone.app.act(edits.move(shot, Move("brann", "edda", item=bow)), "that")
    laptop.workspace.change_campaign("sw", lambda c: holdings.moved(c, Move("brann", SHOP, 1500)))
    laptop.follow(link_of(phone)).tap("Update my fight", answer)
    held = [[(i.row.name, goods.how_many(i)) for i in hero.gear] for hero in laptop.campaign.party]
    assert held == [[("arrow", 14)], [("mace", 1), ("long bow", 1)]]
    assert laptop["Brann"].earnings.coins == 3500


def test_a_link_too_old_for_the_accounts_does_not_pay_again(laptop, phone, monkeypatch):
    monkeypatch.setattr(accounts, "MOST_KEPT", 2)
    links = [link_of(win(phone, room, 1)) for room in ("Crypt", "Shrine", "Bridge")]
    for link in reversed(links):
        assert standing(taking(laptop, link)) == [("Brann", 27, 504, 300), ("Edda", 19, 480, 300)]


def test_a_room_that_was_won_there_is_played_here_though_its_link_never_came(laptop, phone):
    taking(laptop, link_of(win(win(phone, "Crypt", 1), "Shrine", 1)))
    assert laptop.campaign.visits == phone.campaign.visits
    assert laptop.visit("encounters/sw").can("Run again Crypt")


def test_fights_played_there_and_awarded_here_keep_both_in_step_and_pay_once(laptop, phone):
    crypt = laptop.start("Crypt").app.fight_id
    taking(phone, link_of(laptop)).harm("Brann", 5).harm("Ogre", 9).end()
    taking(laptop, link_of(phone)).tap("Award")
    assert standing(taking(phone, link_of(laptop.start("Shrine")))) == AFTER_ONE_ROOM
    assert phone.visit(f"fight/{crypt}").tap("Award").alerts == [accounts.OVERTAKEN]
    assert standing(phone) == AFTER_ONE_ROOM


def test_an_idle_laptop_takes_all_of_a_phone_that_has_been_opened_many_times(laptop, phone):
    win(phone, "Crypt", 5)
    for start in range(8):
        phone = phone.reloaded(start + 20).party().harm("Edda", 1)
    taking(laptop, link_of(win(phone, "Shrine", 1)))
    assert standing(laptop) == [("Brann", 24, 336, 200), ("Edda", 11, 320, 200)]


def test_a_room_looted_on_both_is_refused_with_advice(laptop, phone):
    win(laptop, "Crypt", 5).follow(link_of(win(phone, "Crypt", 1)))
    assert "Back up the other device" in laptop.text
    assert (laptop.can("Add to my fights"), standing(laptop)) == (False, AFTER_ONE_ROOM)


def test_a_price_that_was_read_and_the_same_price_typed_are_one_to_the_accounts():
    """The reader gives 100.0 and the form 100, and the codec's cache keeps whichever came first."""
    empty_the_caches()
    laptop = Referee.prepared(hoard="ruby (100 gp)")
    phone = restoring(Referee(seed=7), file_of(laptop))
    phone.start("Crypt").harm("Brann", 5).harm("Ogre", 9).end().tap("Sell the ruby")
    summary = phone.app.fragment[2:]
    taking(laptop, link_of(phone))
    paid = link_of(phone.visit(summary).tap("Award"))

    empty_the_caches()
    elsewhere = Referee.prepared(hoard="ruby (40 gp)").win("Crypt")
    elsewhere.tap("Give the ruby").fill(price=100).tap("Save")
    laptop = laptop.reloaded().change(purse=Hoard(coins=700)).follow(paid)
    laptop.tap("Update my fight", "Replace mine")
    # The ogre's 120 XP and the ruby's 100 are halved, with 5% more for Brann's Strength.
    assert standing(laptop) == [("Brann", 25, 115, 50), ("Edda", 19, 110, 50)]
