"""Any monsters against any casters, with a referee who does anything at all."""

from contextlib import suppress
from random import Random

import pytest

from fight.sitting import Sitting
from fight.whims import Whims
from fray import games
from fray.errors import FrayError
from fray.fight import play
from fray.fight.corrections import replay
from fray.ui import wording

CASTERS = {
    "sw": "Edda (Clr7): HP 40; mace, plate, potion of healing\nMira (MU9): HP 40; staff\n"
    "Brann (Ftr8): HP 60; +1 long sword, chain, potion of heroism",
    "aff": "Wren: SKILL 7 STAMINA 24 LUCK 9; MAGIC 5, Wizardry 2; sword, potion of fortune\n"
    "Sorrel: SKILL 7 STAMINA 24 LUCK 9; MAGIC 4, Sorcery 2; staff",
}


def play_at_random(game, seed):
    """Check a fight after each of many actions, and return how many powers were used in it."""
    random = Random(seed)
    specials = [line for line in games.game(game).bestiary()[1] if "Special" in line]
    foes = "\n".join(random.sample(specials, 3))
    table = Sitting(game, f"{CASTERS[game]}\n{foes}", real=seed % 2 == 1, seed=seed)
    whims, positions = Whims(random, powers=14), set()
    for _ in range(70):
        with suppress(FrayError):
            table.do(play.enter() if random.random() < 0.3 else whims.action(table.fight))
        if table.fight.ended:  # Nearly everything would be refused from here on.
            table.undo()
        fight = table.fight
        positions.add(table.position)
        play.prompt(fight)
        if (record := fight.round_record) and record.used and not record.correction:
            assert replay.gives_the_same(fight, record)
    assert len(positions) >= 10
    assert table.stored() == table.record
    assert {wording.UNREADABLE, wording.NEWER}.isdisjoint(table.said)
    return len(table.events("power"))


@pytest.mark.parametrize("game", games.KEYS)
def test_nothing_breaks_and_the_round_replays(game):
    assert sum(play_at_random(game, seed) for seed in (1, 2, 3, 4, 11, 31, 65, 118, 124)) >= 7
