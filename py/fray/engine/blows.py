"""The moment between rolling a blow's damage and applying it, in which someone may react.

A blow that no reaction can wait for lands in the step that rolled it, and costs no tap. Otherwise
it is held on the agenda behind a pause, where a reaction can `change` it or `cancel` it.

A pause need not stop the pad. Reactions that can be taken `late` are left on offer instead, and
taking one plays the round again with that decision at the pause.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from fray.dice.modifiers import Mod
from fray.dice.rolls import Ask
from fray.engine.events import Brief, Event, Wording
from fray.engine.scene import AnyScene
from fray.engine.steps import Blow, Step

REACT = PURPOSE = "reaction"
"""The kind of the step in which a blow waits, and the purpose of its pause."""


class Reaction(NamedTuple):
    """A `step` that someone may take in answer to a blow.

    The blow `waits` for one that would come too late afterwards. Any other is left on offer once
    the blow has landed, and its step then has no `blow`. One that is `unasked` is taken with
    no pause, before those that are offered or after them. One that has a `late` label stays on
    offer under it, if the blow can land without the referee's word.
    """

    step: Step
    label: str
    waits: bool = True
    unasked: Literal["", "first", "last"] = ""
    late: str = ""


Reactions = Callable[[AnyScene, Step, Event], list[Reaction]]
"""Lists the reactions to the blow of a step, given the wound that it is about to deal."""

Lander = Callable[[AnyScene, Step, Event], None]
"""Logs a wound and applies it, with all that follows from it."""


def strike(
    scene: AnyScene, step: Step, wound: Event, lander: Lander, reactions: Reactions, weapon: bool
) -> bool:
    """Land a rolled blow on `step.whom` and return True, or hold it for a reaction.

    The game resolves a held step of this kind with `resolver`.
    """
    identity = step.blow.id if step.blow else f"{scene.clock.round} {step.key} {step.whom}"
    step = step._replace(blow=Blow(identity, weapon))
    found = reactions(scene, step, wound)
    for reaction in found:
        slot = f"{step.key} {step.whom} {step.of}"
        pause = Step(REACT, step.who, step.whom, slot, blow=step.blow, called=step.called)
        if _waits(scene, pause, reaction):
            scene.follow_with(pause, step._replace(blow=Blow(identity, weapon, wound)))
            return False
    _land(scene, step, wound, lander, found)
    return True


def _waits(scene: AnyScene, pause: Step, reaction: Reaction) -> bool:
    """Say whether a blow waits for a reaction, as it does for one taken before a correction."""
    return reaction.waits or scene.decisions.get(asking(pause).key) == reaction.step.key


def _land(scene: AnyScene, step: Step, wound: Event, lander: Lander, left: list[Reaction]) -> None:
    lander(scene, step, wound)
    for reaction in left:
        if not (reaction.waits or scene[reaction.step.who].dead):
            scene.offer(reaction.step._replace(blow=None), reaction.label)


def resolver(lander: Lander, reactions: Reactions) -> Callable[[AnyScene, Step], None]:
    """Make the function that lands a held blow, for a game's table of steps."""

    def resolve(scene: AnyScene, step: Step) -> None:
        if step.blow and step.blow.wound:
            left = _untaken(scene, step, reactions)
            landing = step._replace(blow=Blow(step.blow.id, step.blow.weapon))
            _land(scene, landing, step.blow.wound, lander, left)

    return resolve


def held(scene: AnyScene, step: Step) -> tuple[int, Blow, Event] | None:
    """Find the held blow that a step belongs to, with its place on the agenda and its wound."""
    for place, later in enumerate(scene.steps):
        if step.blow and later.blow and later.blow.wound and later.blow.id == step.blow.id:
            return place, later.blow, later.blow.wound
    return None


def _untaken(scene: AnyScene, landing: Step, reactions: Reactions) -> list[Reaction]:
    blow = landing.blow
    if not (blow and blow.wound):
        return []
    found = reactions(scene, landing, blow.wound)
    return [reaction for reaction in found if reaction.step.key not in blow.answered]


def _waiting(scene: AnyScene, pause: Step, reactions: Reactions) -> list[Reaction]:
    found = held(scene, pause)
    left = _untaken(scene, scene.steps[found[0]], reactions) if found else []
    return [reaction for reaction in left if _waits(scene, pause, reaction)]


def on_offer(scene: AnyScene, pause: Step, reactions: Reactions) -> list[Reaction]:
    """List the reactions that a waiting blow needs the referee to take or leave."""
    return [reaction for reaction in _waiting(scene, pause, reactions) if not reaction.unasked]


def asking(pause: Step, wound: int = 0) -> Ask:
    """Make the pad's question for a waiting blow. The decision is kept under its key."""
    return Ask(pause.whom, PURPOSE, "", f"{pause.slot} {pause.number}", pause.who, str(wound))


def wait(reactions: Reactions, scene: AnyScene, step: Step) -> None:
    """Take the next reaction. The referee's decision is the key of a reaction's step, or none."""
    found, waiting = held(scene, step), _waiting(scene, step, reactions)
    if not (found and waiting):
        return
    place, blow, wound = found
    first, offered, last = ([r for r in waiting if r.unasked == at] for at in ("first", "", "last"))
    taken, declined = first, []
    if offered and not first:
        ask = asking(step, wound.amount)
        fells = wound.amount >= scene[step.whom].health  # That changes whom the others attack.
        stops = fells or step.called or not all(each.late for each in offered)
        if stops or ask.key in scene.decisions:
            scene.dice.roll(ask)
        taken = [each for each in offered if each.step.key == scene.decisions.get(ask.key)]
        declined = [] if taken else offered
        _leave_on_offer(scene, step, [] if stops else declined, taken)
    for reaction in (taken or last)[:1]:
        answered = (*blow.answered, *(each.step.key for each in (*declined, reaction)))
        scene.steps[place] = scene.steps[place]._replace(blow=blow._replace(answered=answered))
        answer = reaction.step._replace(blow=step.blow, called=step.called)
        scene.follow_with(answer, step._replace(number=step.number + 1))


def _leave_on_offer(
    scene: AnyScene, pause: Step, left: list[Reaction], taken: list[Reaction]
) -> None:
    """Offer reactions late, and withdraw earlier offers of one whose cost has now been paid.

    An offer's `slot` is the decision, and its `tags` are the keys of the pause and of its ask.
    """
    paid = [(step.who, step.power) for step, *_ in taken if step.power and step.power.has_a_cost]
    scene.offers = tuple(
        old for old in scene.offers if old.kind != REACT or (old.whom, old.power) not in paid
    )
    for each in left:
        offer = Step(REACT, pause.who, pause.whom, each.step.key, power=each.step.power)
        scene.offer(offer._replace(tags=(pause.key, asking(pause).key)), each.late)


def change(scene: AnyScene, step: Step, by: Mod) -> bool:
    """Add to the wound of the held blow that a step answers. False if there is none."""
    found = held(scene, step)
    if found:
        place, blow, wound = found
        by = by._replace(value=max(by.value, -wound.amount))
        sums = (*wound.sums[:-1], *(s._replace(mods=(*s.mods, by)) for s in wound.sums[-1:]))
        changed = wound._replace(amount=wound.amount + by.value, sums=sums)
        scene.steps[place] = scene.steps[place]._replace(blow=blow._replace(wound=changed))
    return bool(found)


def cancel(scene: AnyScene, step: Step, cause: str) -> None:
    """Take the held blow that a step answers off the agenda, with whatever rides on it."""
    if found := held(scene, step):
        place, blow, wound = found
        struck = scene.steps[place]
        scene.steps[place:] = [
            later for later in scene.steps[place:] if not later.blow or later.blow.id != blow.id
        ]
        event = Event("turned aside", struck.who, struck.whom, sums=wound.sums, cause=cause)
        scene.tell(event._replace(value=wound.amount))


def _turned_aside(event: Event) -> str:
    return "{}'s blow at {} is turned aside".format(*event.names)


WORDINGS = {
    "taken late": Wording(lambda e: f"{e.names[0]} answers {e.names[1]}'s blow with {e.thing}."),
    "turned aside": Wording(
        lambda e: f"{_turned_aside(e)} ({e.cause}). It would have dealt {e.value}.",
        lambda e: f"{_turned_aside(e)}.",
        lambda e: Brief(f"{_turned_aside(e)} ({e.cause})", "no harm"),
    ),
}
