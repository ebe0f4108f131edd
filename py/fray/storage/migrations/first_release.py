"""The shapes that version 1 began with, and had already stopped writing before version 2."""

from contextlib import suppress
from typing import Any

from fray.storage.envelope import Document
from fray.storage.migrations.walking import Changes, Table, replaced

_HELPLESS = ("asleep", "held", "stunned")

_MOVED = {
    "damage": {"thing": "cause"},
    "effect": {"result": "applies", "amount": "value", "left": "rounds"},
    "gear save": {"amount": "needs"},
    "morale": {"amount": "needs"},
    "repair": {"amount": "wear"},
    "save": {"amount": "needs", "thing": "cause"},
    "sunder": {"amount": "wear"},
}
"""By kind of event, the fields that held something which now has a field of its own."""

_STOPPED = {
    "defensive": "is on the defensive and deals nothing",
    "ambushed": "is ambushed and cannot wound",
    "wall": "is held off by the spear wall",
}


def event(data: Any) -> Any:
    """Convert a log line so that each field has one meaning. Today's lines are unchanged."""
    with suppress(AttributeError, LookupError, TypeError, ValueError):
        kind = data["kind"]
        new = {_MOVED.get(kind, {}).get(name, name): value for name, value in data.items()}
        if kind == "save" and data.get("thing") == "the trip":
            new["kind"] = "trip save"
        elif kind == "surprise" and "amount" in new:
            new["needs"] = new.pop("amount") + 1
        elif kind == "fumble" and "result" in new:
            new["row"] = int(new.pop("result"))
        elif kind == "fend" and "result" in new:
            new["cause"] = _STOPPED.get(reason := new.pop("result"), reason)
        elif kind == "gear save" and "cause" not in new:
            new["cause"], *new["tags"] = new["tags"]
            if new["result"] == "cannot fail" and new.get("left") == 2:
                new["result"] = "fails only on a 1"
        elif kind == "repair" and "result" in new:
            periods, [period] = new.pop("left", 0), new.pop("tags")
            new["cost"] = float(new.pop("result"))
            new["time"] = f"{periods} {period}{'s' * (periods != 1)}" if periods else ""
        return new
    return data


def _plan(data: Document, _: Table) -> Document:
    """Move a plan's `shield_first` field into its habits, and drop its `ally`.

    `ally` was a fumbler's victim, which Fix now decides.
    """
    new = replaced(data, ("ally", "shield_first"))
    habits = new.get("habits", [])
    if data.get("shield_first") is True and type(habits) is list:
        new["habits"] = [*habits, "shield-first"]
    return new


def undo_step(step: Document) -> Document:
    """Set `entry` on an undo step for a fight's change to the party, once told by label alone."""
    outside = step["label"] == "a fight's outcome"
    return step | {"label": "elsewhere", "entry": "elsewhere"} if outside else step


def _fight(state: Document, _: Table) -> Document:
    """Give up the record of a round that the first rules played, since it cannot be replayed.

    What stays is the rolls in hand, a check that was waiting for dice, and changes by hand that a
    correction had yet to come to again.
    """
    tape = state.get("tape")
    if "errand" not in state and (tape is None or "digest" in tape):
        return state
    new, tape = replaced(state, ("tape", "errand")), tape or {}
    clock, fighters = dict(state.get("clock", {})), state.get("fighters", [])
    if "able" in clock:
        asleep = {f["id"] for f in fighters for e in f.get("effects", ()) if e["name"] in _HELPLESS}
        new["clock"] = clock = clock | {"able": [who for who in clock["able"] if who not in asleep]}
    running = tape.get("clock", {}).get("round", 1) == clock.get("round", 1)
    used = set(tape.get("used", ()))
    rolls = [roll for roll in tape.get("rolls", ()) if running and _key(roll) not in used]
    calls: list[Document] = []

    def call(errand: Document) -> list[Document]:
        slot = f"call {len(calls) + 1}"
        rolls.extend([[*ask[:3], slot, *ask[4:]], *rest] for ask, *rest in errand.get("rolls", ()))
        calls.append({"kind": "check", "slot": slot, "called": True, "check": errand["called"]})
        return calls[-1:]

    def edit(aside: Document) -> Document:
        kept = {name: aside[name] for name in ("before", "result") if name in aside}
        events = [told for told in aside.get("events", ()) if told["kind"] != "condition"]
        called = call(aside["errand"]) if "errand" in aside else []
        return kept | {"at": {"clock": aside["at"]}, "events": events, "calls": called}

    record = {"clock": clock, "fighters": fighters, "digest": "00000000", "rolls": rolls}
    if state.get("errand"):
        new["agenda"] = record["agenda"] = {"steps": call(state["errand"])}
    if "goal" in tape or "pending" in tape:
        edits = [edit(aside) for aside in tape.get("pending", ())]
        record["correction"] = {"goal": {"clock": tape.get("goal", clock)}, "edits": edits}
    new["calls"] = len(calls)
    return new | {"tape": record} if rolls or calls or "correction" in record else new


def _key(roll: Any) -> str:
    who, purpose, _, slot, *_ = roll[0]
    return f"{who}/{purpose}/{slot}"


ROUNDS: Changes = {"fight": _fight}
RECORDS: Changes = {"plan": _plan, "event": lambda data, _: event(data)}
