"""What version 1 wrote must always open. The files in fixtures/v1 are never made again."""

import hashlib
import json
from pathlib import Path

import pytest

from fake_storage import FakeStorage
from fight.sitting import GAMES, open_workspace
from fray.engine.combatant import Effect
from fray.fight import lifecycle, play
from fray.fight.corrections import fix
from fray.sharing import links
from fray.sharing.sheet_words import SHEET_WORDS
from fray.storage import history
from fray.storage.link_words import WORDS
from storage import backups

V1 = Path(__file__).parent.parent / "fixtures" / "v1"

IDS = {"aff": "hqja4twf", "sw": "23m98f2y"}
HEALTH = {
    "aff": [37, 31, 40, 40, 19, 32, 24, 37, 40, 40, 40, 40, 37],
    "sw": [27, 40, 29, 30, 5, 28, 40, 40, 40, 40, 40, 40, 33],
}
ROUND = {"aff": 6, "sw": 4}
LINES = {"aff": 62, "sw": 60}
ENTERED = {"aff": [9, 4], "sw": [19]}
"""The rolls in hand. Those that had landed were made under other rules, and are not replayed."""
ASKING = {"aff": ("Cass", "combat roll"), "sw": ("Brann", "damage")}
OLDEST = {"aff": (5, 45, 40), "sw": (3, 53, 39)}
"""The round, the length of the log and the ogre's health, with everything undone."""


def frozen(name):
    return json.loads((V1 / f"{name}.json").read_text(encoding="utf-8"))


def from_storage(name):
    return open_workspace(FakeStorage(frozen(name)))


def from_backup(_):
    workspace = open_workspace()
    assert backups.restore(workspace, backups.read((V1 / "backup.json").read_bytes())) == 0
    return workspace


either_source = pytest.mark.parametrize("source", [from_storage, from_backup])
both_games = pytest.mark.parametrize("game", GAMES)


@either_source
@both_games
def test_a_fight_opens_in_mid_round(source, game):
    record = source(f"{game}-fight").fight(IDS[game])
    fight, ask = record.state, play.prompt(record.state).ask
    assert (fight.clock.round, [f.health for f in fight.combatants]) == (ROUND[game], HEALTH[game])
    assert fight.combatant("f11").effects == (Effect("cursed", "attack", -1, ROUND[game] + 1),)
    assert fight.combatant("f12").presence == "hidden"
    assert [roll.total for roll in fix.rolls(fight)] == ENTERED[game]
    assert (fight.combatant(ask.who).name, ask.purpose) == ASKING[game]
    assert (len(record.log), record.events()[0].round) == (LINES[game], 1)
    assert all(map(history.readable, record.log))


@either_source
@both_games
def test_a_fight_undoes_redoes_and_plays_on(source, game):
    workspace, fight_id = source(f"{game}-fight"), IDS[game]
    for _ in range(7):
        workspace.undo(workspace.history_of(fight_id))
    oldest = workspace.fight(fight_id)
    ogre = oldest.state.combatant("f13")
    assert (oldest.state.clock.round, len(oldest.log), ogre.health) == OLDEST[game]
    for _ in range(8):
        workspace.redo(workspace.history_of(fight_id))
    roll = fix.rolls(workspace.fight(fight_id).state)[0]
    workspace.act(fight_id, fix.correct(roll.ask.key, 5), "a correction")
    assert workspace.fight(fight_id).state.combatant("f13").health == HEALTH[game][-1]
    for _ in range(30):
        workspace.act(fight_id, play.enter(), "a roll")
    assert workspace.fight(fight_id).state.clock.round > ROUND[game]


@either_source
def test_a_shelf_and_preferences_open(source):
    workspace = source("shelf")
    campaign = workspace.campaign("aff").state
    [anya], [goblin], [kept] = campaign.party, campaign.foes, campaign.kept
    assert (anya.id, anya.health, anya.notes) == ("anya2345", 9, "Owes Zoë 5 gp")
    assert (anya.gear[0].wear, anya.gear[0].row.track) == (1, (2, 3, 3, 3, 3, 4, 5))
    assert (goblin.stats.skill, campaign.gear[0].material) == (5, "bronze")
    assert (campaign.rules.reach, campaign.rules.rows[0].name) == (False, "falchion")
    assert (kept.hero, kept.rules, kept.snapshot) == (anya, campaign.rules, None)
    assert workspace.preferences[:2] == (False, "https://example.org/fray/")
    workspace.undo("shelf:aff")
    assert workspace.campaign("aff").state.foes == ()
    fight_id = workspace.add_fight(
        lifecycle.new_fight("aff", rules=campaign.rules, dice=workspace.dice)
    )
    workspace.act(fight_id, lifecycle.join([(anya, 1)], from_party=True), "the party")
    workspace.act(fight_id, lifecycle.join([(goblin, 2)]), "goblins")
    workspace.act(fight_id, play.play(), "a roll")
    assert workspace.fight(fight_id).state.begun


@both_games
def test_a_player_link_opens(game):
    seen = links.read(frozen("links")[f"{game} player"]).fight
    assert (seen.round, [hero.health for hero in seen.heroes]) == (ROUND[game], HEALTH[game][:4])
    assert (len(seen.foes), seen.foes[0]) == (8, ("Goblin 1", "badly hurt", ()))
    assert seen.lines[0] == "Ogre is hurt."


@pytest.mark.parametrize(
    ("game", "name", "weapon"), [("aff", "Anya", "sword"), ("sw", "Brann", "long sword")]
)
def test_a_hero_link_opens(game, name, weapon):
    game_key, hero, *_ = links.read(frozen("links")[f"{game} hero"])
    assert (game_key, hero.name, hero.health) == (game, name, HEALTH[game][0])
    assert (hero.gear[0].row.name, len(hero.gear)) == (weapon, 3)


@both_games
def test_an_encounter_link_opens_and_plays_on(game):
    fight, workspace = links.read(frozen("links")[f"{game} encounter"]), open_workspace()
    assert [combatant.health for combatant in fight.combatants] == HEALTH[game]
    fight_id = workspace.add_fight(fight)
    for _ in range(30):
        workspace.act(fight_id, play.enter(), "a roll")
    assert workspace.fight(fight_id).state.clock.round > ROUND[game]


def test_the_words_that_links_are_packed_with_have_not_changed():
    digest = "f9c8321850f69e42627b0b4dd0f681cf57cf29b62d4a427d7c2c6af7a8fcfcd8"
    assert hashlib.sha256(WORDS).hexdigest() == digest
    digest = "eb1455ccb280218201b49b2ec1155f6fc2680a0fa07535b065cfa517b0d71007"
    assert hashlib.sha256(SHEET_WORDS).hexdigest() == digest
