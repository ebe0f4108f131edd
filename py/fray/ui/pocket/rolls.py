"""A sheet's attacks, defences and saves, which the app rolls for a player without dice."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from fray.engine.combatant import AnyCombatant
from fray.engine.scene import Scene
from fray.fight.state import named
from fray.ui import places, wording
from fray.ui.pocket import moves
from fray.ui.pocket.views import Line, Rolled, pocket_views
from fray.ui.runtime import App, Command, do
from fray.ui.widgets import kit

NUMBER = "roll"
"""Where the page's draft has the number of the roll that is showing."""


def _lines(app: App, hero: AnyCombatant) -> dict[str, list[Line]]:
    views = pocket_views(app.game.key)
    scene = moves.sparring(hero, app.game, places.rules(app, "kept", hero.id))
    return {
        "Attacks": views.attacks(scene, scene["attacker"]),
        "Defence": views.defences(scene, scene["attacker"]),
    }


def sections(app: App, hero: AnyCombatant) -> Node:
    attacks, defences = (
        kit.listing(_entry(line, do(roll, hero.id, group, n)) for n, line in enumerate(lines))
        for group, lines in _lines(app, hero).items()
    )
    checks = [
        kit.button(label, do(check, hero.id, label), name=f"Roll: {label}", once=True)
        for label in pocket_views(app.game.key).checks(hero)
    ]
    return [
        kit.section("Attacks", attacks),
        kit.section("Defence and rolls", defences, kit.chips("Saves and tests", checks)),
    ]


def _entry(line: Line, command: Command) -> Node:
    key = kit.button("Roll", command, name=f"Roll: {line.name}", once=True) if line.roll else None
    detail = [line.numbers and kit.stats(line.numbers), line.detail]
    return kit.entry(line.name, detail, key, below=_track(*line.track) if line.track else None)


@lru_cache(maxsize=32)
def _track(heading: str, cells: tuple[int, ...]) -> Markup:
    faces = [*map(str, range(1, len(cells))), f"{len(cells)}+"]
    return kit.drawn(
        h.table(".die-track")[
            h.tr[h.th(scope="row")["Die"], [h.th(scope="col")[face] for face in faces]],
            h.tr[h.th(scope="row")[heading], [h.td[cell] for cell in cells]],
        ]
    )


def result(app: App, close: Node) -> Node:
    """Draw the latest roll, numbered so that two alike are seen to be two."""
    number = app.layer.draft.get(NUMBER)
    if not (number and isinstance(rolled := app.layer.data, Rolled)):
        return None
    return h.section(".pad.rolled", aria_label="Roll")[
        h.div(".prompt")[h.p[h.small[f"Roll {number}"], h.strong[rolled.result]], close],
        kit.bullets("facts", map(kit.arithmetic, rolled.working)),
    ]


def _show(app: App, rolled: Rolled) -> None:
    number = app.unfinished["rolls"] = app.unfinished.get("rolls", 0) + 1
    app.done()
    app.layer.data, app.layer.draft[NUMBER] = rolled, str(number)
    app.host.announce(rolled.result)


def roll(app: App, who: str, group: str, place: int) -> None:
    line = _lines(app, places.get(app, "kept", who))[group][place]
    if line.roll:
        _show(app, line.roll(app.workspace.dice))


def check(app: App, who: str, label: str) -> None:
    """Roll one of the sheet's checks and show the result. A test of Luck spends a point."""
    hero, game = places.get(app, "kept", who), app.game
    scene = Scene([hero], places.rules(app, "kept", who), dice=app.workspace.dice)
    game.powers.check(scene, hero, pocket_views(game.key).checks(hero)[label], "")
    if scene[who] != hero:
        places.put(app, "kept", "the roll", scene[who])
    event = named(scene.events, scene, scene)[0]
    _show(app, Rolled(wording.sentence(event, game), wording.arithmetic(event)))
