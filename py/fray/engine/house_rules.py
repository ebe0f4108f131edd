"""What a house rule is made of, and how a game finds its own.

A game subclasses `HouseRule` with the hooks that its base rules call. A house rule is then one
module that sets `RULE`, which is `listed` in the game's `house_rules` package.
"""

from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from typing import Any, Generic, Protocol, TypeVar

from fray.dice.rolls import Ask
from fray.engine.blows import Reaction
from fray.engine.choices import Amendment
from fray.engine.events import Event, Wording
from fray.engine.rulebook import Section, Setting
from fray.engine.scene import AnyScene
from fray.engine.steps import Step
from fray.errors import FrayError

Resolver = Callable[[AnyScene, Step], None]


class Keyed(Protocol):
    @property
    def key(self) -> str: ...


Move = TypeVar("Move", bound=Keyed)


class HouseRule(Generic[Move]):
    """The parts that a rule has in any game. All but `switch` and `text` are optional."""

    switch: str
    """The name of its module. Stored rules call it that, so it never changes."""
    text: Section
    settings: tuple[Setting, ...] = ()
    moves: tuple[Move, ...] = ()

    def steps(self) -> Mapping[str, Resolver]:
        """Map each kind of step that this rule adds to the function that resolves it."""
        return {}

    def wordings(self) -> Mapping[str, Wording]:
        """Map each kind of event that this rule logs to its wording."""
        return {}

    def statuses(self) -> Mapping[str, str]:
        """Map each status that this rule lets the referee give to a description of it."""
        return {}

    def reactions(self, scene: AnyScene, blow: Step, wound: Event) -> list[Reaction]:
        """List the reactions that this rule allows to a blow that is about to deal `wound`."""
        return []

    def amendment(self, scene: AnyScene, ask: Ask) -> Amendment | None:
        """Say what Fix can change about one of this rule's rolls, besides the number."""
        return None

    def end_of_round(self, scene: AnyScene) -> None:
        """Act, or add steps, before the round's timed effects run out."""


Rule = TypeVar("Rule", bound=HouseRule[Any])


class HouseRules(Generic[Rule]):
    """One game's house rules. They are imported on first use, as they build on the base rules.

    A rule is on if the stored rules list it in `also_on`, so one that a fight never knew is off.
    The first few rules have a field of their own there instead, which is on by default.
    """

    def __init__(self, every_rule: Callable[[], tuple[Rule, ...]]) -> None:
        self._every_rule = every_rule
        self.on = lru_cache(maxsize=512)(self._on)

    @cached_property
    def all(self) -> tuple[Rule, ...]:
        return self._every_rule()

    @property
    def switches(self) -> list[str]:
        return [rule.switch for rule in self.all if rule.switch]

    def _on(self, rules: Any, hook: Callable[..., object] | None = None) -> tuple[Rule, ...]:
        """List the rules that are on, in the game's order: all, or those that fill in a `hook`."""
        return tuple(
            rule
            for rule in self.all
            if not rule.switch or self.is_on(rules, rule.switch)
            if not hook or getattr(type(rule), hook.__name__) is not hook
        )

    def is_on(self, rules: Any, switch: str) -> bool:
        return bool(getattr(rules, switch) if switch in rules._fields else switch in rules.also_on)

    def switched(self, rules: Any, switch: str, on: bool) -> Any:
        """Return the rules with one house rule switched on or off."""
        if switch in rules._fields:
            return rules._replace(**{switch: on})
        others = {name for name in rules.also_on if name != switch}
        return rules._replace(also_on=tuple(sorted({*others, switch} if on else others)))

    def all_switched(self, rules: Any, on: bool) -> Any:
        for switch in self.switches:
            rules = self.switched(rules, switch, on)
        return rules

    def steps(self, base: Mapping[str, Resolver]) -> dict[str, Resolver]:
        """Merge the base game's table of steps with those of all the house rules."""
        return {**base, **{kind: how for rule in self.all for kind, how in rule.steps().items()}}

    def reactions(self, scene: AnyScene, blow: Step, wound: Event) -> list[Reaction]:
        """List the reactions to a blow, from every rule that is on."""
        rules = self.on(scene.rules, HouseRule.reactions)
        return [each for rule in rules for each in rule.reactions(scene, blow, wound)]

    def amendment(self, scene: AnyScene, ask: Ask) -> Amendment | None:
        return next(filter(None, (rule.amendment(scene, ask) for rule in self.all)), None)

    @cached_property
    def by_move(self) -> dict[str, Rule]:
        """The rule that each move belongs to, by the move's key."""
        return {move.key: rule for rule in self.all for move in rule.moves}

    def why_off(self, rules: Any, move_key: str) -> str:
        """Give the reason if a move's house rule is switched off, or else ""."""
        rule = self.by_move.get(move_key)
        if rule is None or self.is_on(rules, rule.switch):
            return ""
        return f"The {rule.text.title.lower()} house rule is switched off."


def find_move(moves: Mapping[str, Move], key: str) -> Move:
    """Look up a move by its key, and raise FrayError if no rule has it."""
    if key not in moves:
        raise FrayError(f"There is no move called “{key[:40]}”.")
    return moves[key]
