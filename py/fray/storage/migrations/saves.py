"""Version 1 kept each fight apart from its campaign, with a history of its own.

The other migrations convert plain JSON. This one comes after them and works on today's types,
since it has to ask the rules what a fight's steps did to the party.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise, takewhile
from operator import eq
from typing import TYPE_CHECKING, Any

from fray.campaign import party
from fray.campaign.campaigns import Campaign
from fray.errors import FrayError
from fray.fight.corrections import recording
from fray.fight.state import Fight, Outcome
from fray.storage import documents, envelope, history, migrations, patch, revisions
from fray.storage.codec import encode
from fray.storage.documents import Saved
from fray.storage.envelope import Document
from fray.storage.history import Position, Record, Step, dumps
from fray.storage.migrations import first_release, hero_copies
from fray.storage.revisions import Revision

if TYPE_CHECKING:
    from fray.storage.workspace.index import Entry

FIRST_RELEASE = 0
"""The `version` given to a fight from before the party shared its heroes with its fights."""

_OUTSIDE = "elsewhere"
"""The `entry` of a step that stood for a change made in another document."""


def finished(saved: Saved, stored: Document, paged: int) -> Saved:
    """Finish converting one document, the first `paged` lines of whose log were kept apart."""
    record = saved.record
    saved = saved._replace(version=stored["version"], packed="")
    if isinstance(record.state, Campaign):
        return saved
    record = record._replace(log=(*map(_log_line, record.log[:paged]), *record.log[paged:]))
    if not stored.get("shared"):
        record, saved = _with_results_landed(record), saved._replace(version=FIRST_RELEASE)
    campaign = "" if record.state.sample else documents.campaign_name(record.state.game_key)
    return saved._replace(record=record, campaign=campaign)


def _log_line(line: str) -> str:
    with suppress(FrayError):
        return dumps(first_release.event(envelope.load_json(line)))
    return line


def _with_results_landed(record: Record[Fight]) -> Record[Fight]:
    """Apply the results of the rolls in hand, in a fight and in its undo and redo steps.

    The first release showed those results without applying them.
    """

    def landed(one: Record[Fight]) -> Position:
        return Position(None, history.played(one, Outcome(*recording.landed(one.state))))

    sides: dict[str, Any] = {}
    for side in ("undo", "redo"):
        states = [(landed(then), step) for then, step in _along(record, getattr(record, side))]
        sides[side] = _steps_along([(landed(record), Step("")), *states])
    return (landed(record).fight or record)._replace(**sides)


def _along(record: Record[Any], steps: tuple[str, ...]) -> Iterator[tuple[Record[Any], Step]]:
    """Follow a document's own steps, as far as they are sound."""
    with suppress(FrayError, AttributeError, LookupError, TypeError):
        for step in map(history.read_step, reversed(steps)):
            data = patch.apply(encode(record.state), step.patch)
            state = documents.read_state(data, type(record.state))
            record = Record(state, record.log[: step.keep] + step.tail, step.latest)
            yield record, step


def _steps_along(path: Sequence[tuple[Position, Step]]) -> tuple[str, ...]:
    """Make the steps that lead along some positions. Each comes with the step that led to it."""
    made = []
    for (start, _), (end, step) in pairwise(path):
        was, now = (position.fight.log if position.fight else () for position in (start, end))
        keep = sum(takewhile(bool, map(eq, was, now)))  # The lines that both logs begin with.
        made.append(history.write_step(history.step_between(start, end, step._replace(keep=keep))))
    return tuple(reversed(made))


def still_in_play(entries: Sequence["Entry"]) -> list["Entry"]:
    """Pick the fights that a campaign has to take in: the paused, and the last two to finish."""
    kept = [entry for entry in entries if not (entry.binned or entry.archived)]
    return [e for e in kept if not e.ended] + [e for e in kept if e.ended][:2]


def with_its_journal(saved: Saved, name: str, read: Callable[[str], str | None]) -> Saved:
    """Finish a tap that had written its fight and not its campaign, from the party noted for it."""
    with suppress(FrayError, LookupError, TypeError):
        note = envelope.load_json(read("journal") or "")
        fight, campaign = (documents.fingerprint(read(n) or "") for n in (note["fight_name"], name))
        if fight != note["fight_was"] and campaign == note["campaign_was"]:
            note = migrations.to_version_2({"kind": "journal", "state": note})["state"]
            data = {"game_key": note["game_key"], "rules": {}, "party": note["party"]}
            noted = documents.read_state(data, Campaign)
            if noted.game_key == saved.record.state.game_key:
                return saved._replace(record=Record(saved.record.state._replace(party=noted.party)))
    return saved


def with_its_fights(saved: Saved, fights: Mapping[str, Saved]) -> Saved:
    """Give a campaign one copy of each hero, one history with its fights, and a first revision.

    The revision comes from the contents, so a device and its backup agree that they are the same.
    """
    paused = {n: f for n, f in sorted(fights.items()) if not (f.record.state.ended or f.binned)}
    apart = [(f.record.state, f.touched) for f in paused.values() if f.version == FIRST_RELEASE]
    campaign = hero_copies.settle(saved.record.state, saved.touched, apart)
    contents = dumps([encode(campaign), [(name, fight.touched) for name, fight in paused.items()]])
    first = documents.fingerprint(contents), 1
    blank = revisions.entries(Campaign(campaign.game_key, campaign.game.rules))
    keys = [key for key, entry in revisions.entries(campaign).items() if blank.get(key) != entry]
    keys += [(revisions.HERO, hero.id) for hero in campaign.party]
    return saved._replace(
        record=Record(campaign, (), 0, *_one_history(campaign, saved, fights)),
        revision=Revision().after(first, bool(campaign.party or paused), keys),
        version=envelope.VERSION,
    )


def _one_history(
    campaign: Campaign, saved: Saved, fights: Mapping[str, Saved]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Join the documents' steps, the latest document's last. Redo is that document's alone."""
    everything = {"": saved} | {name.removeprefix("fight:"): f for name, f in fights.items()}
    order = sorted(everything.items(), key=lambda pair: (-pair[1].touched, not pair[0]))
    records = [(key, one.record) for key, one in order if not one.binned and any(one.record[3:])]
    undo: tuple[str, ...] = ()
    then = campaign
    for fight_id, record in records:
        if len(undo) < history.DEPTH and (path := _path(then, fight_id, record, record.undo)):
            undo, then = _steps_along(path) + undo, path[-1][0].campaign or then
    redo = next((_path(campaign, key, record, record.redo) for key, record in records), [])
    return undo, _steps_along(redo)


def _path(
    campaign: Campaign, fight_id: str, record: Record[Any], steps: tuple[str, ...]
) -> list[tuple[Position, Step]]:
    """Follow one document's steps with the campaign, for as long as the two agree on the party."""
    path = [(Position(campaign, record if fight_id else None), Step(""))]
    with suppress(FrayError):
        for then, step in _along(record, steps):
            was, record = record.state, then
            if step.entry == _OUTSIDE:
                continue
            if not fight_id:
                if was.party != campaign.party and was.party != then.state.party:
                    break
                fields = zip(campaign, was, then.state, strict=True)
                campaign = Campaign._make(new if new != old else now for now, old, new in fields)
            elif party.caught_up(was, campaign).combatants == was.combatants:
                campaign = party.follow(campaign, was, then.state)
            else:
                break
            here = Step(step.label, fight_id, bool(fight_id), step.entry)
            path.append((Position(campaign, then if fight_id else None), here))
    return path
