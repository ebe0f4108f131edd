"""AFF's events in words."""

from fray.core.events import Event

_FUMBLES = {
    "4": "takes double from a hit this round",
    "5": "falls, is at −4 and cannot get up for two rounds",
    "6": "drops the {thing}, and needs two rounds to get it back",
    "7": "is off balance, at −2 next round",
    "8": "falls, and is at −4 until back up",
    "9": "loses the {thing} for the rest of the fight",
    "10": "gets no armour roll against a hit this round",
}
_STOPPED = {
    "no target": "fended off",
    "defensive": "fighting defensively, no wound",
    "ambushed": "ambushed, no wound",
    "wall": "held off by the spear wall",
}


def _clash(event: Event) -> str:
    (who, whom), (won, lost) = event.names, event.sums[:2]
    if won.label.endswith("dodge"):
        verb = "dodges"
    else:
        verb = "shoots" if won.label.endswith("shot") else "beats"
    how = " with a critical" if "critical" in event.tags else ""
    how = how or (" on a fumble" if lost.roll == 2 else "")
    return f"{who} {won.total} {verb} {whom} {lost.total}{how}"


def _loss(name: str, amount: int) -> str:
    return f"{name} loses {amount} STAMINA" if amount else f"{name} loses no STAMINA"


def _sundered(event: Event) -> str:
    item = f"{event.names[1]}'s {event.thing}"
    return {
        "failed": f"the Strength test fails, and {item} is untouched",
        "held": f"{item} holds",
        "damaged": f"{item} loses {event.amount}, and is at {event.left} of {event.full}",
        "destroyed": f"{item} is destroyed",
    }[event.result]


def _fumble(event: Event) -> str:
    who, whom = event.names
    if not event.whom:
        return f"{who} fumbles and {_FUMBLES[event.result].format(thing=event.thing)}."
    what = "and is hit by the blow" if event.whom == event.who else "into an ally"
    return f"{who} fumbles {what}: {_loss(whom, event.amount)}."


def sentence(event: Event) -> str | None:
    who, whom = event.names
    match event.kind:
        case "wound":
            skill = " and 1 SKILL" if "critical" in event.tags else ""
            skill = skill if event.amount else skill.replace(" and", ", but")
            pushed = ", and is pushed back" if "pushed" in event.tags else ""
            return f"{_clash(event)}: {_loss(whom, event.amount)}{skill}{pushed}."
        case "fend":
            dodged = event.sums[0].label.endswith("dodge")
            return f"{_clash(event)}." if dodged else f"{_clash(event)}: {_STOPPED[event.result]}."
        case "tie":
            one, two = event.sums
            if one.roll == 2:
                return f"{who} and {whom} both fumble: neither hits."
            return f"{who} and {whom} tie at {one.total}: nothing happens."
        case "trip":
            result = "is tripped" if event.result == "tripped" else "stays up"
            return f"{_clash(event)}: {whom} {result}, {event.sums[2].total} against {event.sums[3].total}."
        case "sunder":
            return f"{_clash(event)}: {_sundered(event)}."
        case "free hit":
            return f"{who} has a free hit: {_loss(whom, event.amount)}."
        case "fumble":
            return _fumble(event)
        case "test":
            verb = "passes" if event.result == "passed" else "fails"
            return f"{who} {verb} a test of {event.thing}: {event.sums[0].roll} against {event.sums[1].total}."
        case "luck":
            luck = "lucky" if event.result == "passed" else "unlucky"
            return f"{who} is {luck}: {event.sums[0].roll} against {event.sums[1].total}. LUCK is now {event.left}."
    return None


def outcome(event: Event) -> str | None:
    who, whom = event.names
    match event.kind:
        case "wound" | "free hit":
            return f"{who} wounds {whom}." if event.amount else f"{whom} shrugs off {who}'s blow."
        case "trip":
            return f"{who} {'trips' if event.result == 'tripped' else 'fails to trip'} {whom}."
        case "sunder":
            verb = {"damaged": "damages", "destroyed": "destroys"}.get(
                event.result, "fails to sunder"
            )
            return f"{who} {verb} {whom}'s {event.thing}."
        case "fumble":
            return f"{who} fumbles."
        case "luck":
            return f"{who} is {'lucky' if event.result == 'passed' else 'unlucky'}."
        case "fend" | "tie" | "test":
            return ""
    return None
