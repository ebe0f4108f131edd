"""AFF between fights: spending XP, at a price that the table looks up in its own book."""

from htpy import Node

from fray.engine.words import capital
from fray.errors import require
from fray.games.aff import career
from fray.games.aff.data.tables import SKILLS
from fray.games.aff.model import Combatant
from fray.games.aff.powers.casting import STYLES, full_magic_points
from fray.ui import places
from fray.ui.places import Place
from fray.ui.runtime import App, opens
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Form, Values

_OTHER = "another"


def advance(place: Place, hero: Combatant) -> Node:
    if hero.dead or not (hero.hero and hero.earnings.xp):
        return None
    return kit.menu_item("Spend XP", f"{hero.earnings.xp:,} to spend", opens(spend, place, hero.id))


def raised(hero: Combatant, name: str) -> Combatant:
    """Raise a score or a special skill by 1. What a score has lost stays as much as it was."""
    was = hero.stats
    if name == "STAMINA":
        return hero._replace(health=hero.health + (hero.health > 0), max_health=hero.max_health + 1)
    if name == "SKILL":
        stats = was._replace(skill=was.skill + 1, max_skill=was.max_skill + 1)
    elif name == "LUCK":
        stats = was._replace(luck=was.luck + 1, max_luck=was.max_luck + 1)
    elif name == "MAGIC":
        stats = was._replace(magic_rating=was.magic_rating + 1)
    else:
        skills = dict(was.skills) | {name: was.special(name) + 1}
        stats = was._replace(skills=tuple(skills.items()))
    stats.validate()
    is_usual = was.max_magic == full_magic_points(was)
    more = full_magic_points(stats) - was.max_magic if is_usual else 0
    stats = stats._replace(magic=was.magic + more, max_magic=was.max_magic + more)
    return hero._replace(stats=stats)


@forms.dialog
def spend(app: App, place: Place, who: str) -> Form:
    hero = places.get(app, place, who)
    scores, xp = career.advances(hero), hero.earnings.xp
    scores |= {name: 0 for name in (*SKILLS, *STYLES) if name not in scores}

    def save(values: Values) -> None:
        typed, left = values.get("name") or values["raise"], xp - values["cost"]
        name = next((each for each in scores if each.lower() == typed.lower()), capital(typed))
        is_fit = len(name) < 40 and "," not in name
        require(is_fit, "A special skill has a short name, with no comma.")
        after = raised(hero, name)._replace(earnings=hero.earnings._replace(xp=left))
        places.put(app, place, f"{hero.label}'s {name}", after)
        app.done()
        app.say(f"{hero.label} has {name} {career.advances(after)[name]}, and {left:,} XP left.")

    options = {name: f"{name}, {now} to {now + 1}" for name, now in scores.items()}
    what = forms.select("raise", "Raise", "SKILL", options | {_OTHER: "Another special skill"})
    named = [forms.name_field("", "Its name")] if app.layer.draft.get("raise") == _OTHER else []
    cost = forms.number("cost", "XP it costs", None, 0, xp)
    cost = cost.hinting(f"From your book. {hero.name} has {xp:,}")
    return Form(f"Spend {hero.label}'s XP", [what._replace(live=True), *named, cost], save, "Spend")
