"""S&W between fights, as shared code sees it: careers, goods and exploring."""

from fray.engine.careers import Career, Worth
from fray.engine.choices import Check
from fray.engine.exploring import MINUTES_A_DAY, Attempt, Exploring
from fray.games.sw.data import experience
from fray.games.sw.data.tables import WARES, Row
from fray.games.sw.model import Combatant
from fray.games.sw.rules import career, feats, levels
from fray.games.sw.rules.career import REST_DAYS
from fray.games.sw.rules.round import surprised_on

HIGH_SCORE, BONUS_PERCENT = 13, 5


def worth(foe: Combatant) -> Worth:
    """Return a foe's printed XP or, failing that, an estimate from its challenge level."""
    if foe.stats.xp:
        return Worth(foe.stats.xp)
    if experience.is_challenge(level := foe.stats.challenge):
        return Worth(experience.for_challenge(level), estimated=True)
    from fray.games.sw import challenge  # Most foes have their XP printed.

    return Worth(experience.for_challenge(challenge.estimate(foe)), estimated=True)


def bonus(hero: Combatant) -> int:
    """Work out a hero's percentage bonus to XP.

    It is 5% each for high prime attributes, Wisdom and Charisma. One score can count twice.

    A character with two or three classes has no bonus.
    """
    stats = hero.stats
    if len(stats.classes) != 1:
        return 0
    primes = experience.ADVANCEMENT[stats.character_class].primes
    scores = min(getattr(stats, prime) for prime in primes), stats.wisdom, stats.charisma
    return BONUS_PERCENT * sum(score >= HIGH_SCORE for score in scores)


def next_level(hero: Combatant) -> int | None:
    to_go = career.xp_to_go(hero)
    return hero.earnings.xp + min(to_go.values()) if to_go and not hero.dead else None


def goods(name: str, price: float) -> Row:
    """Make a row for goods, which have no material until given one, and so never save."""
    return Row(name, "goods", price=price, material="")


CAREER = Career(
    passing=frozenset(
        {"bleeding", "burning", "off-guard", "prone", "reloading"}
        | {"latched on", "smothered", "swallowed"}
    ),
    goods=goods,
    supplies=("potion of healing", "arrow", "bolt", "ration", "flask of oil"),
    wares=WARES,
    fight_stats=("unskilled",),
    worth=worth,
    bonus=bonus,
    next_level=next_level,
    xp_by_class=levels.xp_by_class,
    set_xp_by_class=levels.with_xp,
    advances=lambda hero: {f"level as {name}": n for name, n in hero.stats.classes.items()},
)


def attempts(hero: Combatant) -> list[Attempt]:
    found = []
    for name, chance in feats.chances(hero).items():
        check, feat = Check(feats.KIND, (hero.id,), skill=name), feats.FEATS[name]
        found.append(Attempt(name, feats.in_words(name, chance), check, feat.takes_a_turn))
    return found


EXPLORING = Exploring(
    rounds_a_minute=1,
    turns_between_checks=1,
    rest_minutes={rest: days * MINUTES_A_DAY for rest, days in REST_DAYS.items()},
    darkness="in darkness",
    attempts=attempts,
    surprised_on=surprised_on,
)
