"""A sheet follows the link that is further on in the campaign, whatever the clocks say."""

import pytest

from fight.sitting import open_workspace
from fray.campaign import encounters, holdings
from fray.fight import edits
from fray.fight.state import Fight
from fray.sharing import fight_links
from sharing.people import GAME, Player, Referee
from storage import backups

A_YEAR_SLOW = 1_770_000_000


def wound(referee, health):
    hurt = referee.campaign.members["orla"]._replace(health=health)
    referee.change(lambda now: holdings.edited(now, hurt))
    return referee.player_link()


def restore(referee, text, way):
    backups.restore(referee.workspace, backups.read(text.encode()), way)


def second_device(first):
    device = Referee(A_YEAR_SLOW)
    device.workspace = open_workspace()
    restore(device, backups.export(first.workspace), "merge")
    return device


def test_a_device_with_a_slow_clock_updates_a_sheet_and_a_late_link_does_not():
    laptop = Referee()
    orla, late = Player("orla", laptop.player_link()), wound(laptop, 15)
    orla.open(wound(second_device(laptop), 9))
    orla.open(late)
    assert orla.sheet.hero.health == 9


@pytest.mark.parametrize("how", ["undo", "replace"])
def test_a_link_made_after_going_back_is_still_the_newer(how):
    referee = Referee()
    saved = backups.export(referee.workspace)
    orla = Player("orla", wound(referee, 15))
    if how == "undo":
        referee.undo()
    else:
        restore(referee, saved, "replace")
    orla.open(referee.player_link())
    assert orla.sheet.hero.health == 21


def test_a_fight_that_returns_by_link_brings_its_place_in_the_order():
    laptop = Referee()
    fight = encounters.with_party(laptop.campaign, Fight("sw", GAME.rules), laptop.workspace.dice)
    fight_id = laptop.workspace.add_fight(fight)
    phone = second_device(laptop)
    for _ in range(5):
        phone.workspace.act(fight_id, edits.harm(["orla"], 1), "a wound")
    orla = Player("orla", phone.player_link())
    fight_links.take(laptop.workspace, fight_links.sent(phone.workspace, fight_id), True)
    orla.open(wound(laptop, 3))
    assert orla.sheet.hero.health == 3
