"""A special's question for the referee: the page's own sentence, and what Fray could do."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from fray.engine.game import Game
from fray.engine.powers.model import Choice, Question
from fray.engine.powers.wording import describe, describe_resistance
from fray.engine.words import capital
from fray.ui.runtime import Command
from fray.ui.widgets import kit


def in_words(choice: Choice, game: Game) -> str:
    running = [power for power in choice.powers if power.has_effect]
    parts = [
        *map(describe_resistance, choice.resistances),
        *(describe(power, game.powers.vocabulary) for power in running[:1]),
    ]
    nothing = "Only remind me" if choice.powers else "It does not apply"
    return capital(", ".join(parts)) or nothing


def keys(question: Question, game: Game, answer: Callable[[int], Command]) -> Node:
    """Draw the sentence and a key for each choice. `answer` gives the command for a choice."""
    choices = [
        kit.button(in_words(choice, game), answer(n), once=True)
        for n, choice in enumerate(question.choices)
    ]
    return [h.blockquote(tabindex=0)[question.text], h.div(".answers")[choices]]
