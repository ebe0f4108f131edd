"""A roll on a table of outcomes, each with effects of its own."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, NamedTuple

from fray.dice.expression import parse
from fray.engine.effects.blow import Again, Maximum, Soften, Spare, TurnAside, Twice
from fray.engine.effects.damage import Damage, Kill, Latch, Ongoing
from fray.engine.effects.drain import Drain, Restore
from fray.engine.effects.heal import Heal, Regenerate, Revive
from fray.engine.effects.items import Break, Corrode, Disarm
from fray.engine.effects.parts import Input, Part, Vocabulary, lasting
from fray.engine.effects.status import Dispel, End, Modify, Remind, Status
from fray.errors import require

if TYPE_CHECKING:
    from fray.engine.powers.landing import Landing

SingleEffect = (
    Damage | Heal | Regenerate | Status | Modify | Drain | Restore | End | Dispel | Kill | Revive
    | Corrode | Break | Disarm | Ongoing | Latch | Soften | TurnAside | Spare | Maximum | Twice
    | Again | Remind
)  # fmt: skip
"""Any effect but a table."""

_FOR_ITS_USER = (Soften, TurnAside, Spare, Again, Remind)


class Outcome(NamedTuple):
    """A row of a table: what happens on a roll above the row before's, and `up_to` this."""

    up_to: int
    effects: tuple[SingleEffect, ...] = ()
    tag: str = "outcome"

    def inputs(self, words: Vocabulary) -> list[Input]:
        barred = (Table, Maximum, Twice)
        kinds = {label: kind for label, kind in words.offered.items() if type(kind) not in barred}
        return [
            Input("up_to", "On a roll of up to", "number", limits=(1, 999)),
            Input("effects", "effect", "parts", kinds, optional=True),
        ]


class Table(NamedTuple):
    """An effect that rolls the `dice` for each target, and applies the row that comes up."""

    dice: str
    rows: tuple[Outcome, ...]
    tag: str = "table"

    def validate(self) -> None:
        dice, tops = parse(self.dice), [row.up_to for row in self.rows]
        require(dice.sides and dice.highest <= 999, "Give the table some dice, such as 1d6.")
        rising = all(low < high for low, high in pairwise((dice.lowest - 1, *tops)))
        require(
            rising and tops[-1:] == [dice.highest],
            f"The table's rows must rise from {dice.lowest}, and the last end at {dice.highest}.",
        )
        require(any(row.effects for row in self.rows), "Give a row of the table an effect.")

    def inputs(self, words: Vocabulary) -> list[Input]:
        return [
            Input("dice", "Dice", "text", hint="Such as 1d6"),
            Input("rows", "row", "parts", {"Row": Outcome(6)}),
        ]

    def words(self, words: Vocabulary) -> str:
        rows, low = [], parse(self.dice).lowest
        for up_to, effects, _ in self.rows:
            span = f"{low}–{up_to}" if low < up_to else up_to
            rows.append(f"{span}: {in_words(effects, words) or 'nothing'}")
            low = up_to + 1
        return f"roll {self.dice} ({'; '.join(rows)})"

    def helps(self, words: Vocabulary) -> bool:
        return all(effect.helps(words) for row in self.rows for effect in row.effects)

    def row(self, rolled: int) -> Outcome:
        return next(row for row in self.rows if rolled <= row.up_to)

    def land(self, at: "Landing") -> None:
        rolled = at.roll("table", self.dice)
        effects = self.row(rolled.total).effects
        outcome = in_words(effects, at.rules.vocabulary) or "nothing"
        at.tell("table", sums=(rolled,), thing=at.power.name, cause=outcome)
        at.go_on_to(tuple(effect for effect in effects if not isinstance(effect, Remind)))


def lands_on_user(effect: Part) -> bool:
    """Say whether an effect lands on the power's user, by its `on` or else by its kind."""
    return getattr(effect, "on", "") == "user" or isinstance(effect, _FOR_ITS_USER)


def singles(effects: Iterable[Part]) -> Iterator[SingleEffect]:
    """Yield each effect, replacing a table with the effects of all its rows."""
    for effect in effects:
        if isinstance(effect, Table):
            yield from (each for row in effect.rows for each in row.effects)
        else:
            yield effect


def in_words(effects: Iterable[Part], words: Vocabulary) -> str:
    """Describe some effects in a list, saying whom they land on wherever that could be mistaken."""

    def whom(effect: Part) -> str:
        if not words.other_party or isinstance(effect, Table | Soften | TurnAside | Again | Remind):
            return ""
        if lands_on_user(effect):
            return f" (on {words.user})"
        surprising = effect.helps(words) and words.other_party != "target"
        return f" (on its {words.other_party})" if surprising else ""

    runs = groupby(effects, whom)
    return ", ".join(", ".join(_phrases(list(run), words)) + on for on, run in runs)


def _phrases(effects: list[Part], words: Vocabulary) -> Iterator[str]:
    """Yield the words for each effect, giving a duration that modifiers share only once.

    An endless modifier or status says "until removed" if a timed effect follows it.
    """
    for effect, following in zip(effects, [*effects[1:], None], strict=True):
        text, time = effect.words(words), lasting(getattr(following, "rounds", ""))
        if isinstance(effect, Modify) and isinstance(following, Modify) and time:
            shared = text.endswith(time) and following.words(words).endswith(time)
            text = text.removesuffix(time) if shared else text
        is_endless = isinstance(effect, Modify | Status) and not effect.rounds
        yield f"{text} until removed" if is_endless and time else text
