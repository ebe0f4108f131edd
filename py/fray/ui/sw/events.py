"""S&W's events in words."""

from fray.core.events import Event
from fray.sw.combatant import both_ways
from fray.ui.wording import SIDE_NAMES, number

_INITIATIVE = {
    "heroes": "the heroes go first",
    "foes": "the foes go first",
    "both": "a tie, so both sides act at once",
    "again": "a tie, so roll again",
}


def _blow(event: Event) -> str:
    (who, whom), (roll, armour) = event.names, event.sums[:2]
    natural = f" (a natural {roll.roll})" if roll.roll in (1, 20) else ""
    against = f"{number(roll.total)}{natural} against AC {number_pair(armour.total)}"
    if event.result == "miss":
        tried = "" if event.kind == "attack" else f" with a {event.kind}"
        return f"{who} misses {whom}{tried}: {against}."
    verb = {"attack": "hits", "trip": "strikes to trip", "backstab": "backstabs"}[event.kind]
    deadly = " It is 5 over: a deadly strike may apply." if "deadly strike" in event.tags else ""
    return f"{who} {verb} {whom} for {event.amount}: {against}.{deadly}"


def number_pair(ascending: int) -> str:
    return both_ways(ascending).replace("-", "−")


def _gear_save(event: Event) -> str:
    item, (cause, kind) = f"{event.names[0]}'s {event.thing}", event.tags
    safe = {
        "immune": "it is immune",
        "never saves": "it never has to save",
        "cannot fail": "it could fail only on a natural 1" if event.left == 2 else "it cannot fail",
    }
    if event.result in safe:
        return f"{item} needs no save ({cause}): {safe[event.result]}."
    result = {
        "held": "holds",
        "damaged": f"is damaged, −1 to {'damage' if kind == 'weapon' else 'AC'}",
        "destroyed": "is destroyed",
    }[event.result]
    return f"{item} {result} ({cause}): {number(event.sums[0].total)}, needing {event.amount}."


def sentence(event: Event) -> str | None:
    who, passed = event.names[0], event.result == "passed"
    match event.kind:
        case "attack" | "trip" | "backstab":
            return _blow(event)
        case "save":
            against = f" against {event.thing}" if event.thing else ""
            fallen = (
                " Prone, and off-guard this round."
                if event.thing == "the trip" and not passed
                else ""
            )
            verb = "saves" if passed else "fails to save"
            return f"{who} {verb}{against}: {number(event.sums[0].total)}, needing {event.amount}.{fallen}"
        case "gear save":
            return _gear_save(event)
        case "morale":
            verb = "stands firm" if passed else "fails morale"
            return f"{who} {verb}: {number(event.sums[0].total)} against {event.amount}."
        case "initiative":
            heroes, foes = event.sums
            return f"Initiative {heroes.roll} to {foes.roll}: {_INITIATIVE[event.result]}."
        case "surprise":
            state = "are surprised" if event.result == "surprised" else "are not surprised"
            return f"{SIDE_NAMES[event.who]} {state}: {event.sums[0].roll}, surprised on {event.amount} or less."
    return None


def outcome(event: Event) -> str | None:
    who, whom = event.names
    match event.kind:
        case "attack" | "trip" | "backstab":
            verb = "backstabs" if event.kind == "backstab" else "hits"
            return f"{who} {verb} {whom}." if event.result == "hit" else ""
        case "save":
            return (
                f"{who} is tripped."
                if event.thing == "the trip" and event.result == "failed"
                else ""
            )
        case "gear save":
            worn = event.result in {"damaged", "destroyed"}
            return f"{who}'s {event.thing} is {event.result}." if worn else ""
        case "morale" | "initiative" | "surprise":
            return ""
    return None
