"""A referee on two devices and two players, with links and backups lost, repeated and late."""

from collections import Counter
from contextlib import suppress
from itertools import takewhile
from random import Random

import pytest

from campaign.table import OGRE
from fight.sitting import LoadedDice, one, open_workspace
from fray.campaign import awards, encounters, holdings
from fray.campaign.campaigns import Encounter
from fray.engine.combatant import Item
from fray.engine.goods import PURSE, ROOM, Hoard, Move
from fray.errors import FrayError
from fray.fight import edits, lifecycle, loot
from fray.sharing import fight_links, links
from fray.storage import accounts
from sharing.people import GAME, Player, Referee, assert_all_agree, last_exchange, wealth
from storage import backups

TREASURE = Hoard(20_000, (Item(1, GAME.rows(GAME.rules)["mace"]),), xp_due=20_000)
OGRES_GOODS = wealth(one("sw", OGRE["sw"])).keys() - {"coins"}
STARTING_XP = Referee().campaign.members["orla"].earnings.xp


class Device(Referee):
    """One of the referee's two. Its storage can fail, and a reload then loses what was unsaved."""

    def __init__(self, seed, worth, file=None):
        """Each fight is `worth` another power of 3, so that Orla's XP tells which have paid."""
        super().__init__()
        self.worth = worth
        self.lost_changes = False
        """A link made from changes that are then lost makes later links look older."""
        self.random = Random(seed)
        self.storage = self.workspace.local_store._storage
        if file:
            self.storage.data.clear()
        self.reload()
        if file:
            self.merge(file)
        else:
            self.add_room()
        self.workspace.store({"shelf:sw": self.workspace.get("shelf:sw").without_steps()})

    def reload(self):
        self.lost_changes |= bool(self.workspace.unsaved)
        self.storage.mend()
        self.workspace = open_workspace(self.storage, dice=LoadedDice(self.random.random()))

    @property
    def fights(self):
        found = self.workspace.fights().items()
        return {key: saved.record.state for key, saved in found if saved.campaign == "shelf:sw"}

    def add_room(self):
        room = Encounter(f"r{self.random.randrange(10**6)}", "", (one("sw", OGRE["sw"], id="f1"),))
        rooms = (*self.campaign.encounters, room._replace(treasure=TREASURE))
        self.change(lambda now: now._replace(encounters=rooms))

    def play_on(self):
        """Take the latest fight one stage further, or start one."""
        workspace, campaign = self.workspace, self.campaign
        going = [(key, f) for key, f in sorted(self.fights.items()) if not f.spoils.awards]
        if not going:
            foes = encounters.without_party(campaign, self.random.choice(campaign.encounters))
            return workspace.add_fight(encounters.with_party(campaign, foes, workspace.dice))
        key, fight = self.random.choice(going)
        if fight.ended:
            worth = self.worth.setdefault(key, 3 ** len(self.worth))
            paying = awards.award(campaign, [(campaign.members["orla"], 1)])
            action = lifecycle.together(awards.correct(worth, ()), paying)
        elif fight.combatant("f1").up:
            action = lifecycle.together(edits.harm(["orla"], 1), edits.harm(["f1"], 9))
        else:
            action = lifecycle.end()
        return workspace.act(key, action, "that")

    def undo(self):
        if self.workspace.steps("shelf:sw")[0]:
            self.workspace.undo("shelf:sw")

    def redo(self):
        self.workspace.redo("shelf:sw")

    def tidy(self):
        """Delete a fight in a room, put it back or delete it for good."""
        if in_rooms := sorted(key for key, fight in self.fights.items() if fight.room):
            key = self.random.choice(in_rooms)
            binned = self.workspace.saved_fight(key).binned
            if self.fights[key].spoils.awards or (binned and self.random.random() < 0.5):
                self.workspace.destroy(f"fight:{key}")
            else:
                self.workspace.set_binned(key, not binned)

    def loot(self):
        """Take back an award, or pool a room's mace, from its fight or from the Party screen."""
        room = self.random.choice(self.campaign.encounters)
        maces = [item for item in room.treasure.items if item.row.name == "mace"]
        taking = [Move(ROOM + room.id, PURSE, item=mace) for mace in maces]
        ended = sorted(key for key, f in self.fights.items() if f.ended and f.room == room.id)
        if not ended:
            self.change(lambda now: holdings.moved(now, *taking))
        elif self.random.random() < 0.5:
            self.workspace.act(ended[0], loot.moving(*taking), "that")
        else:
            self.workspace.act(ended[0], awards.take_back(), "that")

    def file(self):
        return backups.export(self.workspace).encode()

    def merge(self, file, way="merge"):
        backups.restore(self.workspace, backups.read(file), way)

    def fight_link(self):
        fights = sorted(self.fights)
        return fights and links.write(fight_links.sent(self.workspace, self.random.choice(fights)))

    def assert_counted_once(self, players, start):
        """All that there is was there at the start, in a room, or in a request carried out."""
        campaign, expected = self.campaign, Counter(start)
        not_here = {room.id: room.treasure for room in campaign.linked.rooms}
        for _ in {*not_here, *(room.id for room in campaign.encounters)}:
            expected.update(wealth(TREASURE))
        for each in players:
            answers = campaign.answers_to(each.id)
            for request_id in {*answers.accepted, *answers.done}:
                expected.update(each.meant.get(request_id, {}))
        found = wealth(*holdings.holders(campaign).values())
        rooms = {room.id for room in campaign.encounters}
        found.update(wealth(*(left for room, left in not_here.items() if room not in rooms)))
        found.update(wealth(*(f.spoils.loot for f in self.fights.values() if not f.room)))
        assert {k: n for k, n in found.items() if n and k not in OGRES_GOODS} == +expected
        xp = campaign.members["orla"].earnings.xp - STARTING_XP
        paid = {key: xp // worth % 3 for key, worth in self.worth.items()}
        assert xp == sum(worth for key, worth in self.worth.items() if paid[key])
        for key, fight in self.fights.items():
            overtaken = accounts.is_overtaken(campaign, key, fight)
            assert overtaken or paid.get(key, 0) == bool(fight.spoils.awards)


def one_of_the_latest(random, sent):
    return random.choice(sent[-2:] if random.random() < 0.7 else sent)


@pytest.mark.parametrize("seed", range(40))
def test_after_a_last_exchange_all_agree_and_everything_is_counted_once(seed):
    random, laptop = Random(seed), Device(seed, {})
    phone = Device(-seed - 1, laptop.worth, laptop.file())
    start = wealth(*laptop.campaign.party, laptop.campaign.purse)
    to_players, files, fights, done = [laptop.player_link()], [laptop.file()], [], Counter()
    players = [Player(who, to_players[0]) for who in ("orla", "mira")]
    to_referee, device = [players[0].send()], laptop

    def has_got_somewhere():
        return done[0] >= 5 and done[4] + done[6] >= 1 and laptop.worth

    for _ in takewhile(lambda turn: turn < 90 or not has_got_somewhere(), range(300)):
        device = device if random.random() < 0.75 else random.choice((laptop, phone))
        player, before = random.choice(players), device.campaign
        kind = random.choices(range(16), (10, 1, 1, 2, 3, 4, 5, 2, 2, 2, 2, 1, 1, 1, 1, 2))[0]
        with suppress(FrayError):
            match kind:
                case 0:
                    device.play_on()
                case 1:
                    device.add_room()
                case 2:
                    device.undo()
                case 3:
                    files.append(device.file())
                case 4:
                    way = random.choice(("merge", "merge", "merge theirs", "replace"))
                    device.merge(one_of_the_latest(random, files), way)
                case 5:
                    fights += filter(None, [device.fight_link()])
                    device = phone if device is laptop else laptop
                case 6 if fights:
                    link = links.read(one_of_the_latest(random, fights))
                    fight_links.take(device.workspace, link, random.random() < 0.7)
                case 7:
                    player.play(random)
                    to_referee.append(player.send())
                case 8:
                    device.answer(one_of_the_latest(random, to_referee), lambda: "accepted")
                case 9:
                    to_players.append(device.player_link())
                    player.open(one_of_the_latest(random, to_players))
                case 10:
                    device.play(random)
                case 11:
                    device.storage.fail(random.randint(1, 4), random.choice((1, 3, None)))
                case 12:
                    device.reload()
                case 13:
                    device.redo()
                case 14:
                    device.tidy()
                case 15:
                    device.loot()
        done[kind] += kind != 5 and device.campaign != before
        for each in (laptop, phone):
            each.assert_counted_once(players, start)
    for each in (laptop, phone):
        each.reload()
    laptop.merge(phone.file(), random.choice(("merge", "merge theirs")))
    number = laptop.workspace.outline("shelf:sw").revision.number
    for each in (each for each in players if each.sheet.as_of[0] > number):
        assert laptop.lost_changes or phone.lost_changes
        each.open(laptop.hero_link(each.id), anyway=True)
    last_exchange(laptop, players)
    phone.merge(laptop.file())
    assert phone.campaign == laptop.campaign
    binned = {key for key, saved in laptop.workspace.fights().items() if saved.binned}
    unpaid = {key for key, fight in laptop.fights.items() if not fight.spoils.awards}
    assert phone.fights.keys() >= unpaid - binned
    assert_all_agree(phone, players)
    phone.assert_counted_once(players, start)
    assert has_got_somewhere(), done
