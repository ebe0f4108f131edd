"""AFF on a player's pocket sheet."""

from functools import partial

from fray.dice.modifiers import Mods, Sum, total
from fray.dice.rolls import AppDice
from fray.engine.choices import Check
from fray.engine.words import capital, signed
from fray.games.aff import career
from fray.games.aff.model import Combatant, Scene
from fray.games.aff.powers import casting
from fray.games.aff.rules import derived, gear, wounds
from fray.games.aff.rules.profiles import CombatProfile, combat_profile
from fray.ui import wording
from fray.ui.pocket.views import Line, PocketViews, Rolled
from fray.ui.wording import dotted

_DOUBLES = {2: ", a fumble", 12: ", a critical"}


def _die(mods: Mods) -> str:
    return f"die {signed(total(mods))}" if total(mods) else ""


def attacks(scene: Scene, hero: Combatant) -> list[Line]:
    """List a pocket sheet line for each weapon that the hero could take up."""
    weapons = [item for item in hero.gear if item.row.kind == "weapon" and gear.usable(item)]
    ways = [hero.wielding(item) for item in weapons] or [hero]
    return [_line(combat_profile(way, scene.rules, 1, melee=False)) for way in ways]


def _line(profile: CombatProfile) -> Line:
    name, roll = capital(gear.name(profile.weapon)), partial(_attack, profile)
    numbers = dotted(f"combat 2d6{signed(total(profile.mods))}", _die(profile.blow.mods))
    return Line(name, numbers, wording.terms(profile.mods), roll, ("Damage", profile.blow.track))


def _attack(profile: CombatProfile, dice: AppDice) -> Rolled:
    combat = Sum("combat roll", profile.mods, "2d6", *dice.throw("2d6"))
    die = Sum("damage die", profile.blow.mods, "1d6", *dice.throw("1d6"))
    amount, _ = wounds.damage(profile.blow, die.roll, 0)
    result = f"Total {combat.total}{_DOUBLES.get(combat.roll, '')}: {amount} damage if it wins"
    return Rolled(result, [wording.line(combat, {}), wording.line(die, {})])


def defences(scene: Scene, hero: Combatant) -> list[Line]:
    """List the pocket sheet's armour and casting lines. One die serves armour and shield."""
    covers = wounds.covers(hero, scene.rules, 1)
    roll = partial(_armour, covers, scene.rules.low_die_gives_zero)
    lines = [Line(capital(c.name), _die(c.mods), track=("Stops", c.track)) for c in covers]
    armour = [lines[0]._replace(roll=roll), *lines[1:]] if lines else [Line("No armour", "")]
    styles = [style for style in casting.styles(hero.stats) if style != casting.PRIEST]
    return [*armour, *(_casting(hero, style) for style in styles)]


def _casting(hero: Combatant, style: str) -> Line:
    """Make the line for an unhindered casting test. The player takes the cost off by hand."""
    needs = casting.unhindered(hero, style) + hero.modifiers("casting", 1)
    parts = wording.terms(needs)
    return Line(f"Casting: {style}", f"2d6 at most {total(needs)}", parts, partial(_cast, needs))


def _cast(needs: Mods, dice: AppDice) -> Rolled:
    test = Sum("casting test", (), "2d6", *dice.throw("2d6"))
    outcome = "passes" if derived.passes(test.roll, total(needs)) else "fails"
    mishap = ", with a mishap" if test.roll == casting.MISHAP else ""
    working = [wording.line(test, {}), wording.line(Sum("needs at most", needs), {})]
    return Rolled(f"{test.roll} {outcome}{mishap}", working)


def _armour(covers: tuple[wounds.Cover, ...], low_gives_zero: bool, dice: AppDice) -> Rolled:
    die, _ = dice.throw("1d6")
    stopped = wounds.stopped(covers, die, low_gives_zero)
    working = [f"Armour die: {die}", *(f"{-mod.value} {mod.label}" for mod in stopped)]
    return Rolled(f"Armour stops {-total(stopped)}", working)


def checks(hero: Combatant) -> dict[str, Check]:
    return {f"{each.name} {each.number}": each.check for each in career.attempts(hero)}


_LABELS = {"magic": "Magic points", "magic_rating": "MAGIC", "skill": "SKILL", "luck": "LUCK"}

VIEWS = PocketViews(attacks, defences, checks, stat_labels=_LABELS, stat_words={})
