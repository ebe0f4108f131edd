"""A tap and a forecast beside those of a released build, and how a round's work grows."""

import io
import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from cProfile import Profile
from pathlib import Path
from random import Random
from statistics import median, quantiles

from benchmarks.harness import Bench, Figure, open_fray
from benchmarks.latency import PLAY
from fray import games
from fray.cli.server import SiteServer
from fray.dice.rolls import AppDice
from fray.fight import edits, lifecycle, play
from tools import NODE_MODULES, ROOT
from tools.driver import Referee
from tools.serving import CachingHandler, serving

RELEASE = "358b3ad"
FIGHTS, TAPS_IN_EACH = 12, 25
MOST_OF_A_TAP, LEAST_FORECAST_GAIN, MOST_CALLS_GROWTH = 0.5, 3, 4.5

FIGHTS_A_SECOND = """
from random import Random
from time import perf_counter
from fray.dice.rolls import AppDice
from fray.fight import lifecycle
from fray.fight.forecast import Forecast

forecast, start = Forecast(lifecycle.sample("sw", AppDice(Random(1))), {seed}), perf_counter()
while (elapsed := perf_counter() - start) < 1:
    forecast.run(1)
result = forecast.played / elapsed
"""


def measure(bench: Bench) -> Iterator[Figure]:
    growth = _calls_in_a_round(38) / _calls_in_a_round(10)
    yield Figure.at_most(
        "Calls in an S&W round, 494 combatants over 130", growth, MOST_CALLS_GROWTH
    )
    archive = subprocess.run(
        ["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=False
    )
    if archive.returncode:
        yield Figure("Beside the released build", f"needs commit {RELEASE}")
        return
    site = SiteServer(_built(archive.stdout, bench.scratch / "released"), handler=CachingHandler)
    taps: tuple[list[float], list[float]] = [], []
    rates: tuple[list[float], list[float]] = [], []
    with serving(site), bench.page() as old, bench.app() as new:
        open_fray(old, site.url)
        # Taking turns means that a busy spell on the machine slows both alike.
        for seed in range(FIGHTS):
            for page, times, rate in zip((old, new), taps, rates, strict=True):
                times.extend(_times(Referee(page), "Sample crypt, with spells"))
                rate.append(Referee(page).python(FIGHTS_A_SECOND.format(seed=seed)))
    then, now = (quantiles(times, n=20, method="inclusive")[-1] for times in taps)
    yield Figure("Tap to paint, p95, the crypt", f"{now:.0f} ms, and {then:.0f} in {RELEASE}")
    yield Figure.at_most("  as a share", now / then, MOST_OF_A_TAP)
    then, now = map(median, rates)
    yield Figure("S&W forecast, fights a second", f"{now:.0f}, and {then:.0f} in {RELEASE}")
    gain = median(new / old for old, new in zip(*rates, strict=True))
    target = f"at least {LEAST_FORECAST_GAIN}"
    yield Figure("  as a multiple", f"{gain:.2f}", target, gain >= LEAST_FORECAST_GAIN)


def _calls_in_a_round(scale: int) -> int:
    """Count the function calls in a round, with the sample's combatants so many times over."""
    dice, game = AppDice(Random(1)), games.game("sw")
    groups = lifecycle.groups(game.statblocks().read(game.sample))
    joining = [(one, count * scale) for one, count in groups]
    fight = lifecycle.join(joining)(lifecycle.new_fight("sw", dice=dice), dice).fight
    fight = edits.use_dice([one.id for one in fight.combatants], False)(fight, dice).fight
    with Profile() as profile:
        play.play()(fight, dice)
    return sum(entry.callcount for entry in profile.getstats())


def _built(archive: bytes, folder: Path) -> Path:
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    (folder / "node_modules").symlink_to(NODE_MODULES)
    subprocess.run(
        [sys.executable, "-m", "tools.build", "dist"],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": "py"},
        capture_output=True,
        check=True,
    )
    return folder / "dist"


def _times(referee: Referee, sample: str) -> list[float]:
    referee.tap(sample)
    times: list[float] = referee.page.evaluate(PLAY, [TAPS_IN_EACH, True])
    referee.tap("Home")
    return times
