"""What powers have done, in the words of the log."""

from fray.engine import blows
from fray.engine.events import Brief, Event, Wording, without_dice
from fray.engine.words import a, capital, number


def _used(event: Event) -> str:
    (who, whom), potion = event.names, a(event.thing.lower())
    if event.result == "given":
        return f"{who} gives {whom} {potion} to drink."
    if event.result == "potion":
        return f"{who} drinks {potion}."
    if event.thing == "Prepare a spell":
        return f"{who} prepares a spell."
    verb = "casts" if event.result == "spell" else "uses"
    return f"{who} {verb} {event.thing}{f' on {whom}' if whom else ''}."


def _chance(event: Event) -> str:
    outcome = "comes up" if event.result == "passed" else "does not come up"
    name = event.thing.lower() if event.thing[1:].islower() else event.thing
    owner = f"{event.names[0]}'s {name}" if event.names[0] else capital(event.thing)
    return f"{owner} {outcome}: {event.sums[0].roll}, needing {event.needs} or less."


def _magic_resistance(event: Event) -> str:
    verb = "shrugs off" if event.result == "passed" else "does not resist"
    dice = f"{event.sums[0].roll} against magic resistance {event.needs}"
    return f"{event.names[0]} {verb} {event.thing}: {dice}."


def _latch(event: Event) -> str:
    return "{} latches on to {}.".format(*event.names)


def _grip(event: Event) -> str:
    verb = "drops" if event.sums[0].roll <= event.needs else "keeps hold of"
    dice = f"{event.sums[0].roll}, against a {event.needs}% chance"
    return f"{event.names[0]} {verb} the {event.thing}: {dice}."


def _broken(event: Event) -> str:
    return f"{event.names[0]}'s {event.thing} is destroyed."


def _score(event: Event) -> str:
    who = event.names[0]
    return f"{who}'s {event.thing} is now {number(event.left)}, from {number(event.was)}."


def _chance_in_brief(event: Event) -> Brief | None:
    failed = Brief(without_dice(_chance(event)), counts_as="special, not triggered")
    return None if event.result == "passed" else failed


def _unaffected_in_brief(event: Event) -> Brief:
    """Make the brief for an unaffected target, dropping a reason that starts with "it".

    Such a reason would not do for several targets at once.
    """
    why = "" if event.cause.startswith("it ") else f": {event.cause}"
    return Brief(f"{event.names[0]} is unaffected{why}")


def _rule(event: Event) -> str:
    if event.cause:
        return f"{event.thing}, for {event.names[0]}: {event.cause}."
    return f"{event.thing} applies to {event.names[0]}."


def _chain_stopped(event: Event) -> str:
    return (
        f"House rules have set each other off {event.value} times in a row, which is the limit. "
        f"Fray stops them there, before {event.thing}."
    )


WORDINGS = {
    **blows.WORDINGS,
    "power": Wording(
        lambda e: f"{_used(e)} {e.cause}".strip(), _used, lambda e: Brief(_used(e)[:-1])
    ),
    "power refused": Wording(lambda e: f"{e.names[0]} does not use {e.thing}. {e.cause}"),
    "chance": Wording(_chance, brief=_chance_in_brief),
    "number affected": Wording(
        lambda e: f"{e.thing} affects {e.value}, on a roll of {e.sums[0].total}.",
        brief=lambda e: Brief(f"{e.thing} affects {e.value}"),
    ),
    "unaffected": Wording(
        lambda e: f"{capital(e.thing)} does nothing to {e.names[0]}: {e.cause}.",
        brief=_unaffected_in_brief,
    ),
    "magic resistance": Wording(_magic_resistance),
    "killed": Wording(
        lambda e: f"{e.names[0]} is killed outright ({e.cause}).",
        brief=lambda e: Brief(f"{e.names[0]} is killed outright", mark="status"),
    ),
    "table": Wording(
        lambda e: f"{e.thing} on {e.names[0]}, with a roll of {e.sums[0].total}: {e.cause}.",
        brief=lambda e: Brief(f"{e.thing}, for {e.names[0]}: {e.cause}"),
    ),
    "broken": Wording(
        lambda e: f"{_broken(e)[:-1]} ({e.cause}).",
        _broken,
        lambda e: Brief(_broken(e)[:-1], mark="broken"),
    ),
    "rule": Wording(_rule),
    "spared": Wording(
        lambda e: f"{e.names[0]} survives a wound of {e.value}, at {number(e.left)} ({e.thing}).",
        lambda e: f"{e.names[0]} cheats death.",
    ),
    "chain stopped": Wording(_chain_stopped),
    "called off": Wording(lambda e: f"{capital(e.thing)} is called off for {e.names[0]}."),
    "grip": Wording(_grip),
    "latch": Wording(_latch, _latch, lambda e: Brief(_latch(e)[:-1], late=True)),
    "score": Wording(_score),
}
