"""Several campaigns of one game: what they share, and what never passes between them."""

import pytest

from campaign.table import OGRE, Referee
from fight.sitting import one
from fray.campaign import campaigns
from fray.engine.combatant import Item
from fray.engine.goods import SHOP, Hoard, Move
from fray.sharing import backup, links, player
from fray.storage.history import LIBRARY_CHANGED
from fray.storage.workspace import campaign_list
from storage import backups
from storage.test_two_devices import checking, file_of
from storage.test_two_devices import link_of as fight_link

FIRST = "My S&W campaign"


@pytest.fixture
def referee():
    return Referee.prepared()


def new(referee, title, start="sw"):
    referee.visit("campaigns").tap("New campaign").fill(name=title, start=start)
    return referee.tap("Make it")


def use(referee, title):
    return referee.visit("").tap("Campaigns", f"Use {title}")


def copy(referee):
    referee.visit("campaigns").tap(f"More for {FIRST}", "Copy")
    return f"{FIRST}, a copy"


def add_foe(referee, name, line=OGRE["sw"]):
    foe = one("sw", line, id=name.lower(), name=name)
    return referee.change(foes=(*referee.campaign.foes, foe))


def foes(referee):
    return [foe.name for foe in referee.campaign.foes]


def titles(referee):
    found = campaign_list.listed(referee.workspace).items()
    return sorted(campaign_list.title(s) for name, s in found if ":sw" in name and not s.binned)


def alone(referee):
    return backup.exported(referee.workspace, referee.workspace.current("sw")).text


def delete(referee, title=FIRST):
    return referee.visit("campaigns").tap(f"More for {title}", "Delete")


def link_of(referee):
    return referee.value("link")


def player_link(referee):
    return link_of(referee.party().tap("Share with the players"))


def restored(device, text, button="Merge"):
    return device.visit("data").choose_file(text.encode()).wait(30).tap(button).wait(9)


def test_each_has_its_own_party_rooms_rules_and_fights(referee):
    referee.start("Crypt").harm("Brann", 4)
    new(referee, "Tuesday")
    assert (referee.campaign.party, referee.campaign.encounters) == ((), ())
    assert "Tuesday" in referee.text
    assert "Crypt" not in referee.visit("").text
    assert use(referee, FIRST).reloaded().health("Brann") == 26


def test_a_new_one_can_take_the_rules_of_another(referee):
    rules = referee.campaign.rules._replace(rows=(_long_sword(referee, "1d10"),))
    referee.change(rules=rules)
    assert new(referee, "Tuesday", "shelf:sw").campaign.rules == rules
    assert new(referee, "One-off").campaign.rules.rows == ()


def test_the_library_is_one_and_is_stored_once(referee):
    add_foe(referee, "Grendel")
    add_foe(new(referee, "Tuesday"), "Humbaba")
    assert foes(referee) == foes(use(referee, FIRST).reloaded()) == ["Grendel", "Humbaba"]
    referee.workspace.local_store.flush()
    holding = [key for key, text in referee.host.storage.data.items() if "Humbaba" in text]
    assert [key.split(":", 2)[2] for key in holding] == ["field:shelf:sw:foes"]


def test_undo_takes_back_a_library_step_only_while_it_still_fits(referee):
    add_foe(new(referee, "Tuesday"), "Grendel")
    assert foes(referee.party().tap("Undo")) == []
    assert foes(referee.tap("Redo")) == ["Grendel"]
    add_foe(use(referee, FIRST), "Humbaba")
    assert use(referee, "Tuesday").tap("Undo").alerts == [LIBRARY_CHANGED]
    assert foes(referee) == ["Grendel", "Humbaba"]


def _long_sword(referee, damage):
    game = referee.campaign.game
    return game.rows(game.rules)["long sword"]._replace(damage=damage)


def test_a_library_foe_follows_the_weapon_table_of_whoever_is_looking(referee):
    def damage():
        return referee.campaign.foes[0].gear[0].row.damage

    foe = one("sw", OGRE["sw"], id="guard", gear=(Item(1, _long_sword(referee, "1d8")),))
    new(referee.change(foes=(foe,)), "Tuesday")
    rules = referee.campaign.rules._replace(rows=(_long_sword(referee, "1d10"),))
    referee.workspace.change_campaign("sw", lambda now: campaigns.with_rules(now, rules))
    assert damage() == "1d10"
    use(referee, FIRST)
    assert damage() == "1d8"
    referee = use(referee, "Tuesday").reloaded()
    assert damage() == "1d10"


def test_a_weapon_with_numbers_of_its_own_keeps_them_whatever_another_campaign_adds(referee):
    sword = Item(1, _long_sword(referee, "1d10"))
    guard = one("sw", OGRE["sw"], id="guard", gear=(sword,))
    new(referee.change(foes=(guard,), gear=(sword,)), "Tuesday")
    rules = referee.campaign.rules._replace(rows=(sword.row,))
    referee.workspace.change_campaign("sw", lambda now: campaigns.with_rules(now, rules))
    use(add_foe(referee, "Grendel"), FIRST)
    assert (referee.campaign.foes[0], referee.campaign.gear) == (guard, (sword,))


@pytest.mark.parametrize("then", ["undo", "add another"])
def test_deleting_a_foe_that_lost_a_clash_leaves_the_one_that_won(referee, then):
    phone = restored(Referee(seed=5), backups.export(add_foe(referee, "Grendel").workspace))
    for device, notes in ((referee, "won"), (phone, "lost")):
        device.change(foes=(device.campaign.foes[0]._replace(notes=notes),))
    use(restored(referee, backups.export(phone.workspace)), "As it was").change(foes=())
    if then == "undo":
        assert referee.party().tap("Undo").campaign.foes[0].notes == "lost"
    else:
        add_foe(referee, "Humbaba")
    assert use(referee, FIRST).campaign.foes[-1].notes == "won"


def test_replace_leaves_a_campaign_that_the_backup_lacks_its_library(referee):
    old = backups.export(referee.workspace)
    add_foe(new(referee, "Tuesday"), "Grendel")
    assert foes(use(restored(referee, old, "Replace"), "Tuesday")) == ["Grendel"]
    assert titles(referee) == [FIRST, "Tuesday"]


def test_the_library_outlives_the_first_campaign(referee):
    new(add_foe(referee, "Grendel"), "Tuesday")
    referee.visit("campaigns").tap(f"More for {FIRST}", "Delete")
    referee.tap(f"Delete {FIRST} for good", "Delete for good")
    referee = referee.reloaded()
    assert FIRST not in referee.text
    assert foes(referee) == ["Grendel"]
    assert not any("Brann" in text for text in referee.host.storage.data.values())


@pytest.mark.parametrize("way", ["Merge", "Replace"])
def test_a_first_campaign_that_is_gone_for_good_comes_back_from_its_backup(referee, way):
    text = alone(add_foe(referee, "Grendel").win("Crypt").tap("Award").start("Shrine"))
    delete(new(referee, "Tuesday")).tap(f"Delete {FIRST} for good", "Delete for good")
    add_foe(referee.change(foes=()), "Humbaba")
    use(restored(referee, text, way), FIRST).resume("Shrine")
    assert (referee["Edda"].earnings.xp, foes(referee)) == (160, ["Humbaba"])
    assert titles(restored(referee, text)) == [FIRST, "Tuesday"]


def test_one_backed_up_alone_brings_the_library_to_a_new_device_only(referee):
    new(add_foe(referee, "Grendel"), "Tuesday").change(purse=Hoard(5))
    text = backup.exported(referee.workspace, referee.workspace.current("sw")).text
    assert "Brann" not in text
    phone = restored(Referee(seed=5), text)
    assert (phone.campaign.purse.coins, foes(phone)) == (5, ["Grendel"])
    assert foes(new(phone, "One-off")) == ["Grendel"]
    backups.restore(referee.change(foes=()).workspace, backups.read(text.encode()))
    assert foes(referee) == []


def test_one_backed_up_alone_brings_what_is_new_in_the_library(referee):
    phone = restored(Referee(seed=5), backups.export(new(referee, "Tuesday").workspace))
    text = alone(add_foe(referee, "Grendel"))
    assert "Adds 1 library foe: Grendel." in checking(phone, text.encode()).text
    assert foes(use(restored(phone, text), FIRST)) == ["Grendel"]


def test_replacing_one_with_its_own_backup_changes_nothing(referee):
    text = alone(new(add_foe(referee, "Grendel"), "Tuesday"))
    assert "Merge or ReplaceNothing new" in checking(referee, text.encode()).text
    assert titles(restored(referee, text, "Replace")) == [FIRST, "Tuesday"]


def test_the_preview_says_what_becomes_of_a_whole_campaign(referee):
    phone = restored(Referee(seed=5), backups.export(referee.workspace))

    def merged():
        said = checking(referee, file_of(phone)).text
        referee.tap("Merge").wait(9)
        return said

    phone.party().tap("Who is here tonight?", "Edda", "Done")
    assert "S&WChanges the party's records" in merged()
    new(phone, "Tuesday")
    assert "S&W, TuesdayAdds the campaign." in merged()
    phone.visit("campaigns").tap("More for Tuesday", "Rename").fill(name="Friday").tap("Save")
    assert "S&W, FridayRenames the campaign, which was Tuesday." in merged()
    delete(phone)
    assert "S&WDeletes the campaign." in merged()
    assert titles(referee) == ["Friday"]
    assert referee.campaign.party == ()


def test_a_campaign_that_is_played_on_outlives_its_deletion_elsewhere(referee):
    phone = delete(restored(Referee(seed=5), backups.export(referee.workspace)))
    referee.party().harm("Brann", 3)
    for device, other in ((referee, phone), (phone, referee)):
        restored(device, backups.export(other.workspace))
        assert not device.workspace.outline("shelf:sw").binned
        assert device["Brann"].health == 27


def test_going_back_to_a_deleted_campaigns_fight_does_not_put_it_in_use(referee):
    fight = referee.start("Crypt").app.fragment[2:]
    assert "campaign is deleted" in delete(referee).visit(fight).alerts[0]
    assert referee.campaign.party == ()


def test_a_deleted_campaign_with_only_house_rules_can_be_put_back():
    referee = Referee()
    new(referee.change(rules=referee.campaign.rules._replace(tripping=False)), "Tuesday")
    delete(referee).visit("campaigns").tap(f"Put back {FIRST}")
    assert not use(referee, FIRST).campaign.rules.tripping


def test_a_campaign_with_a_party_takes_the_place_of_a_deleted_one(referee):
    other = copy(referee)
    new(referee, "One-off")
    assert other in delete(use(referee, FIRST)).party().text


def test_copies_have_names_that_tell_them_apart(referee):
    copy(referee)
    copy(referee)
    assert titles(referee) == [FIRST, f"{FIRST}, a copy", f"{FIRST}, copy 2"]


def test_the_bin_lists_every_fight_that_emptying_it_would_delete(referee):
    referee.start("Crypt").visit("").tap("Delete Crypt")
    use(referee, copy(referee)).start("Shrine").visit("").tap("Delete Shrine").visit("data")
    assert (referee.can("Put back Crypt"), referee.can("Put back Shrine")) == (True, True)


def test_a_fight_on_screen_pays_its_own_party_after_another_tab_has_switched(referee):
    new(referee.win("Crypt").reloaded(), "Tuesday")
    referee.app.turn_changed()
    assert referee.tap("Award")["Edda"].earnings.xp == 160


def test_libraries_that_grow_on_two_devices_in_two_campaigns_combine(referee):
    new(referee, "Tuesday")
    phone = restored(Referee(seed=5), backups.export(referee.workspace))
    add_foe(referee, "Grendel")
    add_foe(use(phone, FIRST), "Humbaba")
    restored(referee, backups.export(phone.workspace))
    assert sorted(foes(referee)) == ["Grendel", "Humbaba"]
    assert len(campaign_list.listed(referee.workspace)) == 3  # With AFF's.


def test_a_spell_keeps_its_name_while_another_campaign_has_it_prepared(referee):
    spell = referee.campaign.game.powers.book(referee.campaign.rules)["sleep"]._replace(name="Doze")
    referee.change(rules=referee.campaign.rules._replace(powers=(spell,)))
    new(referee.alter("Edda", spells=("Doze",)), "Tuesday")
    referee.visit("library/sw").tap("Your table's powers", "Delete Doze")
    assert referee.alerts == [f"Doze is prepared by Edda in {FIRST}, so its name must stay."]
    assert referee.campaign.rules.powers == (spell,)


def test_a_link_from_a_copy_of_the_campaign_leaves_the_sheet_alone(referee):
    phone = Referee(seed=5).follow(player_link(referee)).tap("Keep Brann's sheet")
    other = copy(referee)
    use(referee, other).harm("Brann", 7)
    phone.follow(player_link(referee))
    assert other in phone.text
    assert [sheet.hero.health for sheet in phone.campaign.kept] == [30]
    assert phone.tap("Keep Brann's sheet").health("Brann") == 23
    assert phone.visit("").tap("BrannSwords").health("Brann") == 30
    assert phone.harm("Brann", 1).visit("").tap(f"Brann{other}").health("Brann") == 23
    assert [sheet.hero.health for sheet in phone.campaign.kept] == [23, 29]


@pytest.mark.parametrize("fighting", [False, True])
def test_a_request_goes_to_its_own_campaign_and_not_to_a_namesake(referee, fighting):
    referee.alter("Brann", earnings=referee["Brann"].earnings._replace(coins=1000))
    [sheet] = Referee(seed=5).follow(player_link(referee)).tap("Keep Brann's sheet").campaign.kept
    spent = player.traded(sheet, [Move("brann", SHOP, 300)], referee.campaign.game)
    other = copy(referee)
    use(referee, other)
    if fighting:
        referee.start("Crypt")
    referee.follow("#" + links.write(player.to_send(spent, "sw")))
    assert f"This is for {FIRST}." in referee.text
    assert (f"Your next link from {FIRST} gives" in referee.tap("Accept").text) == fighting
    assert use(referee, FIRST)["Brann"].earnings.coins == 700
    assert use(referee, other)["Brann"].earnings.coins == 1000


def test_a_fight_goes_to_its_own_campaign_on_a_device_that_lacks_it(referee):
    phone = restored(Referee(seed=5), backups.export(referee.workspace))
    other = copy(referee)
    use(referee, other).start("Crypt").harm("Brann", 7).tap("Share", "Encounter")
    assert f"{other}, which will be a new campaign" in phone.follow(link_of(referee)).text
    phone.tap("Add to my fights")
    assert (phone.health("Brann"), other in phone.party().text) == (23, True)
    assert use(phone, FIRST).health("Brann") == 30


def test_the_first_campaigns_fight_stays_out_of_another_that_came_alone(referee):
    other = copy(referee)
    phone = restored(Referee(seed=5), alone(use(referee, other).change(purse=Hoard(777))))
    link = fight_link(use(referee, FIRST).start("Crypt").harm("Brann", 7))
    assert phone.follow(link).tap("Add to my fights").health("Brann") == 23
    assert (use(phone, other).health("Brann"), phone.campaign.purse.coins) == (30, 777)


def test_a_fight_of_a_first_campaign_that_is_gone_for_good_starts_it_again(referee):
    link = fight_link(add_foe(referee, "Grendel").start("Crypt").harm("Brann", 7))
    delete(new(referee, "Tuesday")).tap(f"Delete {FIRST} for good", "Delete for good")
    assert referee.follow(link).tap("Add to my fights").health("Brann") == 23
    assert (titles(referee), use(referee, "Tuesday").campaign.party) == ([FIRST, "Tuesday"], ())


def test_a_player_keeps_her_sheet_in_any_campaign_of_her_own(referee):
    phone = Referee(seed=5).follow(player_link(referee)).tap("Keep Brann's sheet")
    assert new(phone, "Mine").visit("").tap("BrannSwords").health("Brann") == 30


def test_who_is_here_tonight_is_one_list_of_switches(referee):
    referee.party().tap("Who is here tonight?", "Edda", "Done").start("Crypt")
    assert (referee.tile("Edda"), referee.health("Brann")) == (None, 30)
