"""Losing and regaining STAMINA."""

from fray.games.aff.model import Scene
from fray.games.aff.rules import derived
from fray.games.aff.rules.hooks import HOUSE_RULES, HouseRule


def harm(scene: Scene, combatant_id: str, amount: int) -> None:
    """Take STAMINA, or give it if `amount` is negative."""
    scene.harm(combatant_id, amount)
    if amount > 0 and derived.dies(scene[combatant_id], scene.rules):
        scene.set_dead(combatant_id, True)
    for rule in HOUSE_RULES.on(scene.rules, HouseRule.after_harm):
        rule.after_harm(scene, combatant_id, amount)
