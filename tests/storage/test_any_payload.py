"""Any payload is refused cleanly, or loads into something that plays, saves and draws."""

import json
from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random

import pytest

from fight.sitting import GAMES, Sitting, open_workspace
from fight.whims import Whims
from fray.errors import FrayError
from fray.fight import edits, lifecycle, play
from fray.fight.state import Fight
from fray.sharing import links
from fray.storage.codec import STORED_NAMES
from fray.ui import wording
from storage import backups
from storage.payloads import KINDS, LETTERS, contents, seal
from ui.desktop import User

MARKUP = "<img src=x>"
NUMBERS = (0, 1, -1, 2, 7, 99, 9999, 10**7, -(10**7))
TEXTS = ("", " ", MARKUP, "f5", "f13", "heroes", "foes", "both", "1d6", "100d1000", "x" * 9000)
WORDS = (
    *("melee", "missiles", "surprise", "cast", "rise", "trip", "backstab", "sunder-shield"),
    *("attack", "floor", "prone", "burning", "shield", "armour", "goods", "lost", "hidden", "fled"),
    *("routine-3", "throw", "rapid", "fighter", "thief", "two-weapon", "missile", "sw", "aff"),
)
MISFITS = (None, True, 0.5, 10**30, [], {}, [[]], "\ud83d")


def spelt_out(value):
    """Plain data with the defaults left in, so that every field is open to change."""
    if not isinstance(value, tuple):
        return value
    if hasattr(value, "_fields") and type(value).__name__ not in {"HeroCard", "Figure"}:
        return {STORED_NAMES.get(name, name): spelt_out(v) for name, v in value._asdict().items()}
    return [spelt_out(part) for part in value]


@cache
def genuine(game, kind):
    table = Sitting(game, health=20).play_rounds()
    for combatant in table.fight.combatants[5:11]:
        table.do(edits.remove([combatant.id]))
    table.do(edits.afflict([f.id for f in table.fight.combatants], "poisoned", 0, "attack", 1))
    sent = contents(table, kind)
    text = json.dumps(spelt_out(sent))
    assert links.read(seal(LETTERS[kind], text)) == sent
    return text


def places(data, path=""):
    """Each (path without indices, container, key)."""
    for key in data if isinstance(data, dict) else range(len(data)):
        here = f"{path}/{key}" if isinstance(data, dict) else f"{path}/"
        yield here, data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key], here)


def mutated(text, random):
    data = json.loads(text)
    found = list(places(data))
    crowding = Counter(path for path, _, _ in found)
    weights = [1 / crowding[path] for path, _, _ in found]
    for _, parent, key in random.choices(found, weights, k=random.choice((1, 2, 4))):
        parent[key] = random.choice(MISFITS if random.random() < 0.05 else like(parent[key]))
    return json.dumps(data)


def like(value):
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, list):
        return [value[1:], value[::-1], value * 2, [*value, "f5"], [*value, [MARKUP, 1]]]
    if isinstance(value, dict):
        return [dict(list(value.items())[:-2]), dict(list(value.items())[:4])]
    return TEXTS + WORDS if isinstance(value, str) else NUMBERS


def play_with(loaded, random):
    """Play an encounter, or a hero against the sample's foes. Return whether it got anywhere."""
    workspace = open_workspace()
    if isinstance(loaded, Fight):
        fight_id = workspace.add_fight(loaded)
    else:
        foes = lifecycle.sample(loaded.game_key, workspace.dice).combatants[-2:]
        fight_id = workspace.add_fight(
            Fight(loaded.game_key, loaded.rules, combatants=foes, serial=13)
        )
        with suppress(FrayError):
            workspace.act(fight_id, lifecycle.join([(loaded.hero, 1)], from_party=True), "joining")
    whims, start = Whims(random), workspace.fight(fight_id)
    for turn in range(6):
        with suppress(FrayError):
            fight = workspace.fight(fight_id).state
            workspace.act(fight_id, whims.action(fight) if turn % 2 else play.play(), "that")
    record = workspace.fight(fight_id)
    for event in record.events():
        wording.sentence(event, record.state.game)
        wording.arithmetic(event)
    assert (
        backups.read(backups.export(workspace).encode()).saves[f"fight:{fight_id}"].record == record
    )
    return len(record.log) > len(start.log)


def look_at(fragment, kind):
    user = User(fragment=f"#{fragment}")
    taps = {
        "player": ["Keep Anya's sheet", "Keep Brann's sheet"],
        "hero": ["Keep on this device"],
        "encounter": ["Add to my fights", "Share"],
    }
    for name in taps[kind]:
        assert MARKUP not in user.host.html
        if any(control.name == name for control in user.controls()):
            user.tap(name)
    assert MARKUP not in user.host.html
    assert not user.reloaded().app.workspace.unread()


def attempt(game, kind, seed):
    """Say whether the payload with this seed was "refused", only "shown", or "played" too."""
    random = Random(f"{game} {kind} {seed}")
    fragment = seal(LETTERS[kind], mutated(genuine(game, kind), random))
    try:
        loaded = links.read(fragment)
    except FrayError:
        return "refused"
    played = kind != "player" and play_with(loaded, random)
    look_at(fragment, kind)
    return "played" if played else "shown"


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("game", GAMES)
def test_a_payload_is_refused_or_is_safe_to_use(game, kind, capsys):
    outcomes = Counter()
    for seed in range(50):
        outcomes[attempt(game, kind, seed)] += 1
        assert capsys.readouterr().err == "", f"seed {seed}"
    assert 0 < outcomes["refused"] < 40
    assert outcomes["shown" if kind == "player" else "played"] > 10
