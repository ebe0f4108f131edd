"""Orders for several combatants at once: a shared target, a rank, a name for the players."""

from collections.abc import Iterable

from fray.engine import targets
from fray.engine.ammunition import HARMLESS, RUN_OUT
from fray.engine.choices import AMMUNITION, WEAPON, Choice
from fray.engine.combatant import HELPLESS, SURRENDERED, AnyCombatant, Effect, Side
from fray.engine.events import Event
from fray.engine.game import Game
from fray.engine.scene import AnyScene
from fray.fight import edits, lifecycle
from fray.fight.state import Action, Fight


def target(who: Iterable[str], whom: str) -> Action:
    """Turn them all on one foe, as one step."""
    return lifecycle.together(*(edits.target(one, whom) for one in who))


@edits.edit
def set_rank(scene: AnyScene, _: Game, who: Iterable[str], back: bool) -> None:
    """Put some combatants in the back rank or the front.

    Whoever steps back leaves the melee, so their targets and attackers are suggested afresh.
    """
    for one in who:
        targets.put_in_its_rank(scene, scene[one]._replace(back_rank=back))


@edits.edit
def set_alias(scene: AnyScene, _: Game, who: Iterable[str], alias: str) -> None:
    for one in who:
        scene.put(scene[one]._replace(alias=alias.strip()))


def better_weapon(scene: AnyScene, game: Game, combatant: AnyCombatant) -> Choice | None:
    """Find another weapon or kind of ammunition, for one whose own is spent or cannot hurt."""
    fighting = combatant.up and combatant.action == "fight"
    why = game.why_useless(scene, combatant) if fighting else ""
    others = {
        game.why_useless(scene, choice.combatant): choice
        for choice in reversed(game.choices(scene, combatant, 0) if why else ())
        if choice.group in (WEAPON, AMMUNITION) and not (choice.chosen or choice.refusal)
    }
    return others.get("") or (others.get(HARMLESS) if why == RUN_OUT else None)


@edits.edit
def surrender(scene: AnyScene, _: Game, who: Iterable[str]) -> None:
    """Make some combatants surrender. They take no action, are no targets and count as beaten."""
    for combatant_id in who:
        yielded = scene[combatant_id].without("fleeing").with_effect(Effect(SURRENDERED))
        scene.put(yielded.aiming(()))
        scene.tell(Event("condition", combatant_id, result=SURRENDERED))


def in_the_field(fight: Fight, side: Side) -> tuple[str, ...]:
    """List the members of a side who could flee or surrender with it.

    The party carries off its helpless. Among foes, they and the hidden stay as they are.
    """
    return tuple(
        one.id
        for one in fight.combatants
        if one.up and one.side == one.belongs_to == side
        if side == "heroes" or (one.presence == "here" and not any(map(one.has, HELPLESS)))
    )


def allies(fight: Fight) -> list[AnyCombatant]:
    """List those on the heroes' side who are no player's own hero, and are in the fight.

    They are hirelings, those on part of a share and, once players roll, whoever the app rolls for.
    """
    side = [c for c in fight.combatants if c.side == "heroes" and c.up and c.presence == "here"]
    players_roll = any(one.real_dice for one in side)
    return [
        one
        for one in side
        if not one.hero or one.earnings.share < 1 or (players_roll and not one.real_dice)
    ]
