"""Bringing a backup in: working out what that would change, and then changing it.

Each campaign goes in as one commit, with every fight that is unfinished or has yet to pay. Fights
that are only history follow one at a time, the latest first, for as long as there is room.
"""

from contextlib import suppress
from typing import Literal, NamedTuple

from fray import games
from fray.campaign import campaigns
from fray.campaign.campaigns import Campaign
from fray.errors import FrayError
from fray.sharing.backup import merging, writing
from fray.sharing.backup.merging import Copy, Merged, is_settled, same_fight
from fray.sharing.backup.reading import Backup, Job
from fray.storage import documents, history, library, revisions
from fray.storage.documents import Saved
from fray.storage.history import Position, Record, dumps
from fray.storage.local_store import StorageError
from fray.storage.workspace import Workspace, campaign_list, listing
from fray.storage.workspace.saves import Changes

Way = Literal["merge", "merge theirs", "replace"]
"""Merging takes this device's side of a clash, and "merge theirs" the backup's."""

ROOM_TO_PLAY = 100_000
"""Finished fights leave this much free, which is enough for the next one."""
_ARCHIVE_LABELS = 400
NO_ROOM = "Nothing was restored, since this device has too little room. Keep the file."


class Plan(NamedTuple):
    """A backup beside this device: for each campaign's name, our copy and theirs."""

    backup: Backup
    copies: dict[str, tuple[Copy, Copy]]
    samples: dict[str, Saved]
    """The backup's sample fights that are new here, or further on."""
    room: int
    """How many more characters storage will take, counted no further than the backup's size."""
    shared: frozenset[str]
    """The names of the first campaigns whose library serves one that the backup lacks."""

    def outcomes(self, way: Way) -> dict[str, Merged]:
        found = {}
        for name, (ours, theirs) in self.copies.items():
            if campaign_list.is_gone(name, ours.saved) and not theirs.saved.binned:
                found[name] = _brought_back(ours, theirs)
            elif way == "replace":
                found[name] = _replaced(ours, theirs, name in self.shared)
            elif _are_two_tables(ours, theirs):
                found[name] = _one_of(ours, theirs, way == "merge theirs")
            else:
                found[name] = merging.merge(ours, theirs, way == "merge theirs")
        return found


def planning(workspace: Workspace, backup: Backup) -> Job[Plan]:
    """Open whatever the backup has to be compared with. Nothing is changed."""
    workspace.catch_up()
    entries, ours = workspace.entries(), {}
    for done, entry in enumerate(entries):
        if saved := workspace.get(entry.name):
            ours[entry.name] = saved
        yield done / len(entries)
    copies = {}
    for name in filter(documents.game_of, backup.saves):
        theirs, first = backup.saves[name], documents.first_of(name)
        if first not in backup.saves:
            theirs = writing.with_new_entries_only(theirs, workspace.stored_campaign(first))
        here = _copy(name, workspace.stored_campaign(name), ours)
        copies[name] = here, _copy(name, theirs, backup.saves)
    shared = frozenset(documents.first_of(n) for n in workspace.campaign_names() if n not in copies)
    samples: dict[str, Saved] = {}
    for name, saved in backup.saves.items():
        if not (saved.campaign or documents.game_of(name)):
            samples |= _sample(workspace, name, saved)
    wanted = min(2 * backup.size + ROOM_TO_PLAY, 2 * listing.QUOTA)
    room = workspace.local_store.room(wanted)
    return Plan(backup, copies, samples, room + listing.reclaimable(workspace), shared)


def _copy(name: str, saved: Saved, saves: dict[str, Saved]) -> Copy:
    return Copy(saved, {key: fight for key, fight in saves.items() if fight.campaign == name})


def _sample(workspace: Workspace, name: str, theirs: Saved) -> dict[str, Saved]:
    """Take a sample that is new or further on. One that both have played goes in the bin."""
    ours = workspace.get(name)
    if ours is None:
        return {name: theirs} if workspace.is_free(name) else {}
    change = theirs.revision.played
    if same_fight(ours, theirs) or (theirs.revision.seen and ours.revision.has_seen(change)):
        return {}
    if theirs.revision.has_seen(ours.revision.played) and theirs.touched >= ours.touched:
        return {name: theirs}
    other = f"fight:{documents.fingerprint(dumps([name, change, theirs.touched]))}"
    return {other: theirs._replace(binned=True)} if workspace.is_free(other) else {}


def _replaced(ours: Copy, theirs: Copy, shared: bool) -> Merged:
    """Replace our copy of a campaign with the backup's.

    Ours is kept apart, unless the backup has all that is in it. A library that is `shared` with a
    campaign which the backup lacks keeps its newer entries.
    """
    loses = merging.merge(ours, theirs, take_theirs=True)
    if shared:
        theirs = _with_entries_of(theirs, theirs.campaign, loses.result)
    behind = loses.result.campaign == theirs.campaign and not loses.clashes
    behind &= all(
        name in theirs.fights and same_fight(fight, theirs.fights[name])
        for name, fight in loses.result.fights.items()
    )
    revision = theirs.saved.revision._replace(number=loses.result.saved.revision.number)
    result = theirs._replace(saved=theirs.saved._replace(revision=revision))
    return Merged(result, (), None if behind else ours, {})


def _are_two_tables(ours: Copy, theirs: Copy) -> bool:
    """Say whether two campaigns were begun apart, and each has a party and rooms, or a namesake."""
    here, there = ({*c.campaign.members, *dict(c.saved.revision.seen)} for c in (ours, theirs))
    names, others = ({hero.name.lower() for hero in c.campaign.party} for c in (ours, theirs))
    whole = all(c.campaign.party and c.campaign.encounters for c in (ours, theirs))
    return here.isdisjoint(there) and bool(whole or names & others)


def _one_of(ours: Copy, theirs: Copy, take_theirs: bool) -> Merged:
    """Go on with one of two tables' campaigns and keep the other apart, merging the libraries."""
    picked, other = (theirs, ours) if take_theirs else (ours, theirs)
    merged = merging.merge(ours, theirs, take_theirs).result
    return Merged(_with_entries_of(picked, picked.campaign, merged), (merging.PLAYED,), other, {})


def _brought_back(ours: Copy, theirs: Copy) -> Merged:
    """Restore the whole of a first campaign that was deleted for good, merging the libraries."""
    merged = merging.merge(ours, theirs).result
    bare = library.holding(theirs.campaign, {})
    return Merged(_with_entries_of(theirs, bare, merged), (), None, {})


def _with_entries_of(copy: Copy, campaign: Campaign, merged: Copy) -> Copy:
    """Give a copy that holds `campaign`, with what that lacks of a `merged` copy's library."""
    whole, saved = library.with_those_of(campaign, merged.campaign), copy.saved
    added = revisions.entries(whole).keys() - revisions.entries(campaign).keys()
    dates = dict(saved.revision.entries)
    dates.update(pair for pair in merged.saved.revision.entries if pair[0] in added)
    number = merged.saved.revision.number
    revision = saved.revision._replace(entries=tuple(dates.items()), number=number)
    saved = saved._replace(record=saved.record._replace(state=whole), revision=revision)
    return copy._replace(saved=saved)


def _set_apart(
    workspace: Workspace, copy: Copy, beside: Copy, where: str, is_first: bool
) -> dict[str, Saved]:
    """Give the documents that keep a copy whole, as a campaign of its own.

    It has its unfinished fights, and whichever others are not the same `beside` it. It is named
    after its revision, so that keeping the same copy apart again adds nothing.
    """
    mark = documents.fingerprint(dumps([copy.saved.revision.seen, copy.saved.touched]))
    name = documents.campaign_name(copy.campaign.game_key, mark)
    fights = {
        key: fight
        for key, fight in copy.fights.items()
        if not (fight.binned or fight.record.state.ended)
        or not (key in beside.fights and same_fight(fight, beside.fights[key]))
    }
    saved = campaign_list.beside(copy.saved, beside.campaign) if is_first else copy.saved
    title = campaign_list.as_it_was(copy.saved, where)
    return campaign_list.copied(saved, fights, name, title) if workspace.is_free(name) else {}


class Restoring(NamedTuple):
    """What is to be stored: `together` as one commit, and then each fight of the `history`."""

    together: dict[str, Saved | None]
    history: dict[str, Saved]
    moving: dict[str, str]
    """Those of the history that are here already and take no more room, with their names here."""

    @property
    def size(self) -> int:
        return sum(_size(name, saved) for name, saved in self.together.items() if saved)

    def left_out(self, room: int) -> dict[str, Saved]:
        """Give the finished fights that would not fit, if so much room is left for them."""
        room -= ROOM_TO_PLAY
        new = {name: saved for name, saved in self.history.items() if name not in self.moving}
        return {name: one for name, one in new.items() if (room := room - _size(name, one)) < 0}


def _size(name: str, saved: Saved) -> int:
    if saved.packed:
        return _ARCHIVE_LABELS + len(saved.packed)
    return len(name) + len(documents.write(documents.kind_of(name), saved))


def changes(workspace: Workspace, plan: Plan, way: Way, with_cleared: bool = False) -> Restoring:
    """Work out what to store. `with_cleared` brings back finished fights that were deleted here."""
    together: dict[str, Saved | None] = {}
    fights = {n: s.without_steps() if s.packed else s for n, s in plan.samples.items()}
    outcomes = plan.outcomes(way)
    for name, (result, _, apart, cleared) in outcomes.items():
        ours, theirs = plan.copies[name]
        history.validate(Position(ours.campaign), Position(result.campaign))
        together |= {key: None for key in ours.fights if key not in result.fights}
        together |= dict.fromkeys(_set_apart_there(plan, ours, theirs))
        for key, fight in (result.fights | (cleared if with_cleared else {})).items():
            if key not in together and _is_to_store(workspace, key, fight):
                fights[key] = fight.without_steps()
        if apart:
            where = "on this device" if apart is ours else "in a backup"
            fights |= _set_apart(workspace, apart, result, where, name == documents.first_of(name))
        saved = _with_its_history(result, ours, theirs)
        if _differs(saved, ours.saved):
            together[name] = saved
    leaving = [name for name, saved in together.items() if saved is None]
    owners = {saved.campaign for saved in fights.values()}
    old_names = {campaign_list.name_in_a_copy(o, name): name for o in owners for name in leaving}
    later, moving = {}, dict[str, str]()
    for name, saved in sorted(fights.items(), key=lambda pair: -pair[1].touched):
        old_name = old_names.get(name, name)
        here = workspace.get(old_name)
        if _is_history(name, saved) and (here is None or same_fight(here, saved)):
            later[name] = saved
            together.pop(old_name, None)
            moving |= {name: old_name} if here else {}
        else:
            together[name] = saved
    return Restoring(together, later, moving)


def _set_apart_there(plan: Plan, ours: Copy, theirs: Copy) -> list[str]:
    """List our finished fights that the backup has moved to a campaign which it keeps apart."""
    return [
        name
        for name, fight in ours.fights.items()
        if name not in theirs.fights and is_settled(fight)
        if any(campaign_list.name_in_a_copy(c, name) in plan.backup.saves for c in plan.copies)
    ]


def _is_history(name: str, saved: Saved) -> bool:
    if documents.game_of(name):
        return False
    return is_settled(saved) if saved.campaign else bool(saved.record.state.ended)


def _is_to_store(workspace: Workspace, name: str, fight: Saved) -> bool:
    """Say whether a fight from a backup is new or changed here, and may be stored.

    A save that will not open is never written over, and no fight changes campaign.
    """
    here = workspace.get(name)
    if here is None:
        return workspace.is_free(name)
    same_labels = (here.binned, here.revision) == (fight.binned, fight.revision)
    return here.campaign == fight.campaign and not (same_labels and same_fight(here, fight))


def _with_its_history(result: Copy, ours: Copy, theirs: Copy) -> Saved:
    """Undo goes on from where one copy had it, if the result is just that copy."""

    def is_just(copy: Copy) -> bool:
        return copy.campaign == result.campaign and all(
            name in copy.fights and same_fight(fight, copy.fights[name])
            for name, fight in result.fights.items()
            if not is_settled(fight) or name in copy.fights
        )

    record = next((c.saved.record for c in (ours, theirs) if is_just(c)), Record(result.campaign))
    touched = max(ours.saved.touched, theirs.saved.touched)
    return result.saved._replace(record=record, touched=touched)


def _differs(one: Saved, other: Saved) -> bool:
    def gist(saved: Saved) -> object:
        seen, _, entries, number = saved.revision
        return saved.record, saved.title, saved.binned, set(seen), set(entries), number

    return gist(one) != gist(other)


def carrying_out(
    workspace: Workspace, plan: Plan, way: Way, with_cleared: bool = False
) -> Job[int]:
    """Restore a backup, and return how many finished fights found no room.

    If the campaigns do not fit, it raises FrayError and nothing is changed.
    """
    workspace.require_turn()
    for name, (ours, _) in plan.copies.items():
        if workspace.stored_campaign(name).record != ours.saved.record:
            raise FrayError("Something has changed since the backup was checked. Choose it again.")
    was_empty = not (workspace.entries() or workspace.campaign_names())
    todo = changes(workspace, plan, way, with_cleared)
    yield 0
    if todo.together:
        _store_together(workspace, todo.together)
    if way != "merge":
        workspace.become_a_new_writer()
    for name, (ours, _) in plan.copies.items():
        workspace.note_spares(ours.campaign, workspace.saved_campaign(name).record.state)
        if documents.first_of(name) not in plan.copies:
            campaign_list.share_library(workspace, name)
    _restore_the_rest(workspace, plan.backup, way == "replace", was_empty)
    yield 0
    room = workspace.local_store.room(plan.room) + listing.reclaimable(workspace)
    left_out = todo.left_out(room)
    for done, (name, saved) in enumerate(todo.history.items()):
        yield done / len(todo.history)
        try:
            if name not in left_out:
                workspace.store_or_refuse({todo.moving.get(name, name): None} | {name: saved})
        except StorageError:
            left_out[name] = saved
    workspace.local_store.flush()
    return len(left_out)


def _store_together(workspace: Workspace, together: Changes) -> None:
    bare = {name: saved and saved.without_steps() for name, saved in together.items()}
    for attempt in (together, bare):
        with suppress(StorageError):
            workspace.store_or_refuse(attempt)
            return workspace.local_store.flush()
    raise FrayError(NO_ROOM)


def _restore_the_rest(workspace: Workspace, backup: Backup, replace: bool, was_empty: bool) -> None:
    """Restore the settings, and the saves that would not open, if those find room."""
    known = {workspace.unread_text(unread.name) for unread in workspace.unread()}
    with suppress(StorageError):
        for text in sorted(set(backup.unread) - known):
            workspace.local_store.put(f"damaged:restored:{documents.fingerprint(text)}", text)
    ours, theirs = workspace.preferences, backup.preferences
    workspace.prefer(
        show_odds=theirs.show_odds and (replace or ours.show_odds),
        public_address=("" if replace else ours.public_address) or theirs.public_address,
        last_backup=workspace.now() // listing.DAY if was_empty else ours.last_backup,
    )
    for key in games.KEYS:
        named = (*theirs.campaigns, documents.campaign_name(key), *backup.saves)
        if shown_there := [n for n in named if documents.game_of(n) == key and n in backup.saves]:
            shown = workspace.saved_campaign(workspace.current(key))
            is_empty = library.holding(shown.record.state, {}) == campaigns.empty(key)
            if replace or shown.binned or is_empty:
                workspace.make_current(shown_there[0])
            campaign_list.leave_if_deleted(workspace, key)
