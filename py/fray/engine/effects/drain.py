"""Taking points from a score, such as a level or SKILL, and giving them back."""

from typing import TYPE_CHECKING, NamedTuple

from fray.engine.effects.parts import Input, On, Vocabulary, lasting, whom
from fray.engine.words import capital

if TYPE_CHECKING:
    from fray.engine.powers.landing import Landing

LEVEL = "level"


def _score(words: Vocabulary, label: str) -> Input:
    return Input("score", label, "choice", {k: capital(v) for k, v in words.scores.items()})


class Drain(NamedTuple):
    """An effect that takes points from a score.

    Only the game's `timed_scores` can be drained for some `rounds`. The rest go for good.
    """

    score: str
    amount: str = "1"
    rounds: str = ""
    on: On = "target"
    tag: str = "drain"

    def inputs(self, words: Vocabulary) -> list[Input]:
        time = Input("rounds", "For rounds", "amount", hint="Empty is for good", optional=True)
        return [
            _score(words, "Drains"),
            Input("amount", "By", "amount"),
            *([time] if self.score in words.timed_scores else []),
            *whom(words),
        ]

    def words(self, words: Vocabulary) -> str:
        amount = f"({self.amount})" if "+" in self.amount or "-" in self.amount else self.amount
        return f"−{amount} {words.scores.get(self.score, self.score)}{lasting(self.rounds)}"

    def helps(self, words: Vocabulary) -> bool:
        return False

    def land(self, at: "Landing") -> None:
        until = at.last_round(self.rounds, self.score)
        if lost := max(0, at.roll(self.score, self.amount).total):
            at.rules.drain(at.scene, at.whom, self.score, lost, until)


class Restore(NamedTuple):
    """Points put back on a score, as far as the game allows. With no `amount`, all that can be."""

    score: str
    amount: str = ""
    on: On = "target"
    tag: str = "restore"

    def inputs(self, words: Vocabulary) -> list[Input]:
        amount = Input("amount", "By", "amount")
        if self.score not in words.open_scores:
            amount = amount._replace(hint="Empty is in full", optional=True)
        return [_score(words, "Restores"), amount, *whom(words)]

    def words(self, words: Vocabulary) -> str:
        score = words.scores.get(self.score, self.score)
        if self.score == LEVEL:
            return f"gives back {f'up to {self.amount} ' if self.amount else ''}drained levels"
        return f"+{self.amount} {score}" if self.amount else f"restores {score}"

    def helps(self, words: Vocabulary) -> bool:
        return True

    def land(self, at: "Landing") -> None:
        by = max(0, at.roll(self.score, self.amount).total) if self.amount else 99
        at.rules.restore(at.scene, at.whom, self.score, by)
