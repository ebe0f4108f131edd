"""Takes a round one step further, in any game. The pad, Fix and the forecast all go through it."""

from fray.engine.game import Game
from fray.engine.scene import AnyScene
from fray.engine.steps import Step


def next_step(scene: AnyScene, game: Game) -> Step:
    """Give the step that comes next, without changing the scene."""
    return scene.steps[0] if scene.steps else game.next_turn(scene.copy())


def take_step(scene: AnyScene, game: Game) -> Step:
    """Resolve the next step, and return it.

    Raises RollNeeded if it wants a roll that the scene's dice do not have. The scene is then half
    changed, and must be thrown away.
    """
    if scene.offers and not scene.steps:
        scene.offers = tuple(offer for offer in scene.offers if offer.until >= scene.clock.round)
    step = scene.steps.pop(0) if scene.steps else game.next_turn(scene)
    scene.chained = step.chained
    if scene.still_has(step.who) and scene.still_has(step.whom):
        game.steps[step.kind](scene, step)
    scene.queue_follow_ups()
    if not scene.steps:
        scene.chain = 0
    someone_fell = scene.report_falls(game.condition)
    if not (scene.steps or step.called):
        game.after_turn(scene)
    if someone_fell or not scene.steps:
        game.tidy(scene)
    return step


def take_turn(scene: AnyScene, game: Game) -> None:
    """Take steps to the end of a phase, or of one combatant's action."""
    take_step(scene, game)
    while scene.steps:
        take_step(scene, game)
