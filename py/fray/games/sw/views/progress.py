"""S&W between fights: unskilled use and levels."""

from htpy import Node

from fray.engine.words import a, count, signed
from fray.fight.state import Fight
from fray.games.sw.data.classes import CLASSES, MAX_CLASSES
from fray.games.sw.house_rules import unskilled
from fray.games.sw.model import Combatant
from fray.games.sw.powers import draining
from fray.games.sw.rules import career, levels
from fray.ui import places
from fray.ui.places import Place
from fray.ui.runtime import App, do, opens
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Field, Form, Values


def _learners(fight: Fight) -> list[Combatant]:
    heroes = (each for each in fight.combatants if each.belongs_to == "heroes" and each.hero)
    return [hero for hero in heroes if hero.stats.unskilled]


def practice_lines(fight: Fight) -> list[str]:
    return [f"Unskilled attacks by {hero.label}: {_counts(hero)}." for hero in _learners(fight)]


def practice(app: App) -> Node:
    """Draw each hero's unskilled attacks, which the referee may reward with XP in another class."""
    place: Place = "fight" if app.fight.sample else "party"
    now = {hero.id: hero for hero in places.everyone(app, place)}
    entries, ready = [], []
    for learner in _learners(app.fight):
        hero, key = now.get(learner.id, learner), None
        if hero.id in now and len(hero.stats.classes) < MAX_CLASSES:
            record = opens(train, place, hero.id, tuple(dict(learner.stats.unskilled)))
            key = kit.row_key("Record XP", record, f"for {learner.label}")
        entries.append(kit.entry(learner.label, f"{_counts(learner)}. {_training(hero)}", key))
        ready += [_first_levels(place, hero)] if hero.id in now else []
    return kit.section("Unskilled weapons", kit.listing([*entries, *ready]))


def _counts(hero: Combatant) -> str:
    return ", ".join(f"{count(n, 'attack')} with the {name}" for name, n in hero.stats.unskilled)


def _training(hero: Combatant) -> str:
    return " ".join(f"{xp:,} XP toward {a(name)} level." for name, xp in hero.stats.training)


def advance(place: Place, hero: Combatant) -> Node:
    if not hero.stats.character_class:
        return None
    drained = f"Give back {count(len(hero.stats.drained), 'level')} lost to a drain"
    restoring = kit.menu_item("Restore", drained, do(restore, place, hero.id))
    other = kit.menu_item("XP toward another class", _training(hero), opens(train, place, hero.id))
    return [
        restoring if hero.stats.drained else None,
        None if hero.dead else _next_levels(place, hero),
        _first_levels(place, hero),
        other if len(hero.stats.classes) < MAX_CLASSES else None,
    ]


def _next_levels(place: Place, hero: Combatant) -> Node:
    """Offer a level in each class, starting with the one that is nearest to it."""
    if not hero.stats.other_classes:
        detail = f"To level {hero.stats.level + 1}"
        return kit.menu_item("Level up", detail, opens(level_up, place, hero.id))
    items = []
    for name, lacks in sorted(career.xp_to_go(hero).items(), key=lambda pair: pair[1]):
        state = f"{lacks:,} XP to go" if lacks > 0 else "has the XP"
        detail = f"To level {hero.stats.level_in(name) + 1}: {state}"
        command = opens(level_up, place, hero.id, name)
        items.append(kit.menu_item(f"Level up as {name}", detail, command))
    return items


def _first_levels(place: Place, hero: Combatant) -> Node:
    items = []
    for name, xp in unskilled.in_training(hero).items():
        has = f"{hero.label} has {xp:,} of {unskilled.cost_of_first_level(name):,} XP in training"
        command = do(take_up, place, hero.id, name)
        items.append(kit.menu_item(f"Take a first level as {name}", has, command))
    return items


def take_up(app: App, place: Place, who: str, character_class: str) -> None:
    hero = unskilled.with_first_level(places.get(app, place, who), character_class)
    places.put(app, place, f"{hero.label}'s new class", hero)
    now = f"{hero.label} is now {levels.title(hero.stats)}."
    app.say(f"{now} {levels.note_on_mix(hero.stats)}".strip())


def restore(app: App, place: Place, who: str) -> None:
    """Restore a hero's drained levels, as when someone outside the party casts Restoration."""
    was, rules = places.get(app, place, who), places.rules(app, place, who)
    hero = draining.restored(app.game.powers, was, rules)
    places.put(app, place, f"restoring {hero.label}", hero)
    app.done()
    rank = levels.title(hero.stats) if hero.stats.other_classes else f"level {hero.stats.level}"
    app.say(f"{hero.label} is back at {rank}.")


@forms.dialog
def train(app: App, place: Place, who: str, weapons: tuple[str, ...] = ()) -> Form:
    hero, used = places.get(app, place, who), [unskilled.teachers(name) for name in weapons]

    def save(values: Values) -> None:
        trained = unskilled.trained(hero, values["class"], values["xp"])
        places.put(app, place, f"{hero.label}'s XP", trained)
        app.close()

    others = (name for name in CLASSES if name not in hero.stats.classes)
    classes = [name for name in others if not used or any(name in each for each in used)]
    toward = forms.select("class", "Toward a level as", classes[0], classes)
    fields = [toward, forms.number("xp", "XP", None, -99_999, 99_999)]
    about = kit.hint(_training(hero) or "The referee decides how much the practice is worth.")
    return Form(f"XP for {hero.label}", fields, save, "Record", about)


def _level_fields(app: App, hero: Combatant, character_class: str) -> list[Field]:
    gain = career.hit_points_gained(hero, character_class)
    if gain.dice and not app.layer.data:
        app.layer.data = [app.workspace.dice.throw(f"d{die}")[0] for die in gain.dice]
    field = forms.stepper("gained", "Hit points gained", gain.total(app.layer.data), 0, 99)
    if gain.dice:
        return [field.hinting(_rolled(gain, app.layer.data))]
    if career.brings_hit_points(hero.stats, character_class):
        return [field.hinting("At this level, the class gains a fixed number.")]
    back = " These are what the drain took." if gain.plus else ""
    return [field.hinting(f"A hit die comes when every class has gained a level.{back}")]


def _rolled(gain: career.HitPoints, rolls: list[int]) -> str:
    dice = " and ".join(f"{roll} on a d{die}" for roll, die in zip(rolls, gain.dice, strict=False))
    average = f", an average of {sum(rolls) // len(rolls)}" if len(rolls) > 1 else ""
    constitution = f", {signed(gain.plus)} for Constitution" if gain.plus else ""
    return f"Fray rolled {dice}{average}{constitution}. Change it for real dice."


@forms.dialog
def level_up(app: App, place: Place, who: str, character_class: str = "") -> Form:
    hero = places.get(app, place, who)
    name = character_class or hero.stats.character_class

    def save(values: Values) -> None:
        raised = career.level_up(hero, values["gained"], name)
        places.put(app, place, f"{hero.label}'s new level", raised)
        app.close()

    title = f"{hero.label}, {character_class or 'level'} {hero.stats.level_in(name) + 1}"
    return Form(title, _level_fields(app, hero, name), save, "Level up")
