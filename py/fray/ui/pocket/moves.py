"""The stances and manoeuvres that one hero can use, and what each would add."""

from contextlib import suppress
from functools import cache
from typing import Any

import htpy as h
from htpy import Node

from fray import games
from fray.engine.choices import INSTEAD, WEAPON, Choice
from fray.engine.combatant import AnyCombatant
from fray.engine.game import Game
from fray.engine.scene import AnyScene
from fray.engine.words import capital
from fray.errors import FrayError
from fray.fight.duel import face_off
from fray.ui import wording
from fray.ui.game_forms import game_forms
from fray.ui.game_views import game_views
from fray.ui.runtime import App
from fray.ui.widgets import forms, kit, prose


@cache
def _partner(game_key: str) -> AnyCombatant:
    return next(games.game(game_key).statblocks().read(game_forms(game_key).partner)).combatant


def sparring(hero: AnyCombatant, game: Game, rules: Any) -> AnyScene:
    """Set up a scene with the hero, healed and in front, as "attacker" against a "defender"."""
    standing = hero._replace(health=hero.max_health, back_rank=False)
    return face_off(game, standing, _partner(game.key), rules)


def _open_choices(game: Game, scene: AnyScene) -> list[Choice]:
    """List what the hero can do besides a plain attack.

    A move that lacks only its opening, as a backstab does, or a weapon that the hero carries, is
    given it.
    """
    hero, found = scene["attacker"], dict[str, Choice]()
    ways = [hero]
    for action in game.actions:
        with suppress(FrayError):
            ways.append(game.assume(hero, action))
    for way in ways:
        for choice in game.choices(scene.supposing(way), way, 0):
            plain = choice.group in (INSTEAD, WEAPON) or choice.key == "attack"
            if not (plain or choice.refusal):
                found.setdefault(choice.key, choice)
    return [choice for choice in found.values() if choice.tip or choice.key in game.actions]


def _working(game: Game, scene: AnyScene, hero: AnyCombatant, choice: Choice) -> Node:
    """Draw the start of a choice's house rule, if it has one, and this hero's arithmetic."""
    numbers, rules, then = game_views(game.key).numbers, scene.rules, choice.combatant
    rule = game.house_rules.by_move.get(choice.key)
    sums = game.preview(scene.supposing(then), then, 0)
    facts = [wording.line(of, {}) for of in sums if of.who != "defender"]
    facts += [numbers(then, rules)] if numbers(then, rules) != numbers(hero, rules) else []
    against = f"Against a plain foe: {game_forms(game.key).partner.partition(': ')[2]}."
    start = [h.p[each.text] for each in rule.text.passages[:2] if not each.mark] if rule else None
    return [start, kit.bullets("facts", facts), kit.hint(against)]


def section(app: App, hero: AnyCombatant, game: Game, rules: Any) -> Node:
    """Draw the hero's stances and manoeuvres, which open to their arithmetic, and house rules."""
    scene, entries = sparring(hero, game, rules), []
    for choice in _open_choices(game, scene):
        opened = app.layer.draft.get("move") == choice.key
        command = forms.toggle(app, "move", choice.key)
        inside = _working(game, scene, hero, choice) if opened else None
        entries.append(kit.expander(capital(choice.label), choice.tip, opened, command, inside))
    in_full = [prose.section(app, r.text, r.text.title) for r in game.house_rules.on(rules)]
    moves = kit.section("Stances and manoeuvres", kit.listing(entries))
    return [moves, kit.section("The table's house rules", in_full)]
