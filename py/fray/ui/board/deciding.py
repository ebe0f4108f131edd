"""The pad's question about a special whose description Fray could not read."""

from collections.abc import Callable
from functools import partial

import htpy as h
from htpy import Node

from fray.campaign.campaigns import Campaign
from fray.engine.combatant import AnyCombatant
from fray.engine.powers import questions
from fray.engine.powers.model import Question
from fray.errors import FrayError
from fray.fight import play
from fray.ui import places
from fray.ui.runtime import App, do
from fray.ui.widgets.questions import keys


def pad(app: App, owner: AnyCombatant, question: Question, shown: str) -> tuple[str, str, Node]:
    """Return the pad's title, its detail and its keys."""
    answers = keys(question, app.game, lambda choice: do(decide, shown, question.name, choice))
    title = f"{owner.name}'s {question.name.lower()}: what does it do?"
    return title, "Fray keeps your answer.", h.div(".question.on-pad")[answers]


def decide(app: App, shown: str, name: str, choice: int) -> None:
    """Answer the pad's question, for this fight and for the campaign's copies of that foe."""
    fight, label = app.fight, "the answer"
    waiting = play.prompt(fight)
    asked = play.open_question(fight, waiting)
    if asked is None or (asked[1].name, play.ask_id(fight, waiting.ask)) != (name, shown):
        raise FrayError(play.MOVED_ON)
    question = asked[1]
    answered = partial(questions.answered, question=question, choice=choice)
    if waiting.question:
        app.act(play.decide(choice), label)
    else:
        owners = (answered(one) for one in fight.combatants if question in one.questions)
        places.put(app, "fight", label, *owners, logged=False)
    if _with_each_foe(app.campaign, answered) != app.campaign:
        app.change_campaign(lambda now: _with_each_foe(now, answered), label)


def _with_each_foe(campaign: Campaign, change: Callable[[AnyCombatant], AnyCombatant]) -> Campaign:
    """Make one change to every foe in the library, the encounters and the wandering tables."""
    return campaign._replace(
        foes=tuple(map(change, campaign.foes)),
        wandering=tuple(table.changed(change) for table in campaign.wandering),
        encounters=tuple(
            room._replace(foes=tuple(map(change, room.foes))) for room in campaign.encounters
        ),
    )
