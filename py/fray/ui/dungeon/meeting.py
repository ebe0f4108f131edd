"""The wandering monsters that the party has met, and the keys to fight, talk or avoid them."""

from typing import Any

import htpy as h
from htpy import Node

from fray.campaign.dungeon import meetings
from fray.campaign.dungeon.state import MAX_MODIFIER
from fray.engine.words import signed
from fray.ui.dialogs.party import starting
from fray.ui.runtime import App, do
from fray.ui.widgets import forms, kit

_XP = "peaceful xp"


def card(app: App) -> Node:
    meeting = app.campaign.meeting
    if meeting is None:
        return None
    now, xp, ticked = meeting.modifier, meetings.worth(app.campaign), forms.is_on(app, _XP)
    less, more = (do(modify, n) if abs(n) <= MAX_MODIFIER else None for n in (now - 1, now + 1))
    fight = kit.button("Fight", do(begin), "" if meeting.talking else "primary", once=True)
    if meeting.talking:
        keys = [fight, kit.button("Part in peace", do(end, ticked), "primary", once=True)]
    else:
        keys = [fight, kit.button("Talk", do(talk), once=True)]
        keys.append(kit.button("Avoid", do(end, False), once=True))
    nudge = kit.nudge("the reaction's modifier", signed(now), less, more)
    state = "They are talking." if meeting.talking else meetings.SURPRISE[meeting.surprised]
    return h.section(".card.meeting", aria_label="Meeting")[
        h.p(role="status")[h.strong[f"{meetings.who(meeting)}."], " ", state],
        h.div(".buttons.in-a-row")[keys],
        forms.switch(app, f"Give their {xp:,} XP", _XP) if meeting.talking and xp else None,
        kit.setting(meetings.in_words(meeting.reaction, now), nudge),
        kit.hint(meeting.text),
    ]


def _change(app: App, label: str, **fields: Any) -> None:
    changed = meetings.current(app.campaign)._replace(**fields)
    app.change_campaign(lambda now: now._replace(meeting=changed), label)


def modify(app: App, modifier: int) -> None:
    _change(app, "the reaction's modifier", modifier=modifier)


def talk(app: App) -> None:
    _change(app, "the talk", talking=True)


def end(app: App, with_xp: bool) -> None:
    app.change_campaign(lambda now: meetings.ended(now, with_xp), "the end of the meeting")
    app.done()


def begin(app: App) -> None:
    fight = meetings.fight(app.campaign, app.workspace.dice)
    starting.begin(app, fight, lambda now: now._replace(meeting=None))
