"""Specials that wait for the referee to say what their description means.

One that comes with a blow is asked about when that first hits. The pad asks about any other
before the round, since the answer may say when it goes off.
"""

from collections.abc import Iterable

from fray.dice.rolls import Ask
from fray.engine.combatant import AnyCombatant
from fray.engine.powers.model import Question
from fray.engine.scene import AnyScene
from fray.engine.steps import Step

ASK = "question"
"""The kind of the step that waits for an answer, and the purpose of its pause."""


def answered(combatant: AnyCombatant, question: Question, choice: int) -> AnyCombatant:
    """Put one of a question's choices in its place, if the combatant has that question."""
    if question not in combatant.questions:
        return combatant
    chosen = question.choices[choice]
    return combatant._replace(
        questions=tuple(each for each in combatant.questions if each != question),
        powers=tuple(dict.fromkeys((*combatant.powers, *chosen.powers))),
        resistances=tuple(dict.fromkeys((*combatant.resistances, *chosen.resistances))),
    )


def due(combatants: Iterable[AnyCombatant]) -> tuple[AnyCombatant, Question] | None:
    """Find a question that must be answered before the round goes on, and whose it is."""
    present = (one for one in combatants if one.questions and one.up and one.presence == "here")
    waiting = ((one, each) for one in present for each in one.questions if not each.on_hit)
    return next(waiting, None)


def raised_by(attacker: AnyCombatant, attack: str) -> Question | None:
    """Find the first question that a hit with the attack of this name raises."""
    for question in attacker.questions:
        if any(hit.attack.lower() in attack.lower() for hit in question.on_hit):
            return question
    return None


def ask(scene: AnyScene, step: Step, question: Question) -> bool:
    """Wait for the referee, and give the answer to all who have the question. Say if one came."""
    slot = f"{step.slot} {step.number} {len(scene[step.who].questions)}"
    pause = Ask(step.who, ASK, "", slot, step.whom, question.name)
    scene.dice.roll(pause)
    choice = scene.decisions.get(pause.key, "")
    if choice not in map(str, range(len(question.choices))):
        return False
    for one in list(scene.combatants.values()):
        scene.put(answered(one, question, int(choice)))
    return True
