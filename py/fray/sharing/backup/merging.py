"""Making one campaign of two copies of it, with nothing doubled, revived or paid twice.

Preparation is merged entry by entry: each room, foe, table row and sheet. Play is taken whole from
one copy: the party, its goods, what has been looted and the fights. Whichever copy has seen the
other's change wins. Where neither has, the referee picks a side, and the other is kept apart.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from fray.campaign.campaigns import Campaign, Encounter
from fray.storage import accounts, revisions
from fray.storage.documents import Saved
from fray.storage.history import Record
from fray.storage.revisions import (
    BINNED,
    HERO,
    LABELS,
    LISTS,
    LOOTED,
    NO_CHANGE,
    ORDER,
    PLAY,
    RULES,
    RULES_LISTS,
    SETTINGS,
    TREASURE,
    Change,
    Key,
    Revision,
)

PLAYED: Key = ("play", "")
"""Among the clashes, this stands for the party and the fights."""


class Copy(NamedTuple):
    """A campaign as one device or backup has it, with its fights by name."""

    saved: Saved
    fights: dict[str, Saved]

    @property
    def campaign(self) -> Campaign:
        state: Campaign = self.saved.record.state
        return state

    def has_seen(self, change: Change) -> bool:
        return self.saved.revision.has_seen(change)

    def was_known_to(self, other: "Copy", fight: Saved) -> bool:
        """Say whether another copy has had one of this copy's fights, as it is now.

        A fight that is older than revisions counts as part of the campaign's first change.
        """
        first = next(iter(self.saved.revision.seen), NO_CHANGE)[0], 1
        played = fight.revision.played if fight.revision.seen else first
        arrived = dict(fight.revision.entries).get(revisions.arrival(played), played)
        return other.has_seen(played) or other.has_seen(arrived)


class Merged(NamedTuple):
    """`clashes` are the entries that both copies changed. `apart` is the copy that lost those.

    `cleared` are finished fights in theirs that have been deleted for good in ours.
    """

    result: Copy
    clashes: tuple[Key, ...]
    apart: Copy | None
    cleared: dict[str, Saved]


def same_fight(one: Saved, other: Saved) -> bool:
    return bool(one.record.state == other.record.state)


def merge(ours: Copy, theirs: Copy, take_theirs: bool = False) -> Merged:
    """Merge two copies. Where they clash ours wins, unless told to `take_theirs`."""
    return _Merge(ours, theirs, take_theirs).merged()


class _Merge:
    def __init__(self, ours: Copy, theirs: Copy, take_theirs: bool) -> None:
        self.ours, self.theirs = ours, theirs
        self.picked = theirs if take_theirs else ours
        self.clashes: list[Key] = []
        self._changes = {id(each): dict(each.saved.revision.entries) for each in (ours, theirs)}
        self.changes: dict[Key, Change] = {}
        self.player = self._later(PLAYED, self._same_play())
        """The copy whose play is taken."""

    def merged(self) -> Merged:
        ours, theirs, player = self.ours, self.theirs, self.player
        campaign = rebuilt(player.campaign._replace(party=self._party()), self._preparation())
        fights, cleared = self._fights()
        named = self._later(LABELS, same=True) if ours.saved.touched else theirs
        self.changes[LABELS] = self._change(named, LABELS)
        revision = Revision(
            revisions.all_seen(*(c.saved.revision.seen for c in (player, self._other(player)))),
            player.saved.revision.played,
            tuple(pair for pair in self.changes.items() if pair[1] != NO_CHANGE),
            max(ours.saved.revision.number, theirs.saved.revision.number),
        )
        binned = named.saved.binned and not self._outlives_deletion(self._other(named))
        saved = named.saved._replace(record=Record(campaign), revision=revision, binned=binned)
        apart = self._other(self.picked) if self.clashes else None
        return Merged(Copy(saved, fights), tuple(self.clashes), apart, cleared)

    def _outlives_deletion(self, copy: Copy) -> bool:
        """Say whether a copy has had play or rooms that the one in the bin knows nothing of."""
        rooms = (change for key, change in copy.saved.revision.entries if key[0] == "encounters")
        seen = all(map(self._other(copy).has_seen, (copy.saved.revision.played, *rooms)))
        return not (copy.saved.binned or seen)

    def _other(self, copy: Copy) -> Copy:
        return self.theirs if copy is self.ours else self.ours

    def _change(self, copy: Copy, key: Key) -> Change:
        if key == PLAYED:
            return copy.saved.revision.played
        return self._changes[id(copy)].get(key, NO_CHANGE)

    def _later(self, key: Key, same: bool) -> Copy:
        """Give the copy whose change came after the other's or, unless they agree, note a clash."""
        our_change, their_change = self._change(self.ours, key), self._change(self.theirs, key)
        we_know, they_know = self.ours.has_seen(their_change), self.theirs.has_seen(our_change)
        if we_know != they_know:
            return self.ours if we_know else self.theirs
        if same or our_change == their_change:
            return self.ours if our_change >= their_change else self.theirs
        self.clashes.append(key)
        return self.picked

    # Play.

    def _same_play(self) -> bool:
        ours, theirs = self.ours, self.theirs
        return all(getattr(ours.campaign, f) == getattr(theirs.campaign, f) for f in PLAY) and all(
            same_fight(fight, theirs.fights[name])
            for name, fight in ours.fights.items()
            if name in theirs.fights
        )

    def _party(self) -> tuple[Any, ...]:
        """Give the party that was played, with any hero who was only made on the other side."""
        player, other = self.player, self._other(self.player)
        made_there = [
            hero
            for hero in other.campaign.party
            if PLAYED not in self.clashes and hero.id not in player.campaign.members
            if not player.has_seen(self._change(other, (HERO, hero.id)))
        ]
        for copy, heroes in ((player, player.campaign.party), (other, made_there)):
            for hero in heroes:
                self.changes[HERO, hero.id] = self._change(copy, (HERO, hero.id))
        return (*player.campaign.party, *made_there)

    def _fights(self) -> tuple[dict[str, Saved], dict[str, Saved]]:
        ours, theirs = self.ours, self.theirs
        fights, cleared = {}, {}
        for name, fight in (theirs.fights | ours.fights).items():
            holder = ours if name in ours.fights else theirs
            deleted = holder.was_known_to(self._other(holder), fight)
            if name in ours.fights and name in theirs.fights:
                fights[name] = self._fight_in_both(name, fight, theirs.fights[name])
            elif not self._is_counted(name, fight, holder):
                continue
            elif deleted and holder is ours:
                fights[name] = fight if is_settled(fight) else fight._replace(binned=True)
            elif deleted and is_settled(fight) and not fight.binned:
                cleared[name] = fight
            elif not deleted and (holder is self.player or PLAYED not in self.clashes):
                fights[name] = fight
        return fights, cleared

    def _is_counted(self, name: str, fight: Saved, holder: Copy) -> bool:
        """Say whether the play that is taken has had just what a fight has moved and awarded."""
        lists = accounts.of(self.player.campaign), accounts.of(holder.campaign)
        counted = accounts.counted(name.removeprefix("fight:"), *lists)
        return holder is self.player or counted in (None, accounts.mark(fight.record.state))

    def _fight_in_both(self, name: str, ours: Saved, theirs: Saved) -> Saved:
        if not same_fight(ours, theirs):
            played, other = (ours, theirs) if self.player is self.ours else (theirs, ours)
            campaign, fight_id = self.player.campaign, name.removeprefix("fight:")
            stale = [
                accounts.is_overtaken(campaign, fight_id, f.record.state) for f in (played, other)
            ]
            return other if stale == [True, False] else played
        binned_there = dict(theirs.revision.entries).get(BINNED, NO_CHANGE)
        known = self.ours.has_seen(binned_there) and ours.revision.has_seen(theirs.revision.played)
        if known:
            return ours
        seen = revisions.all_seen(ours.revision.seen, theirs.revision.seen)
        later = ours if self.ours.has_seen(binned_there) else theirs
        return later._replace(revision=later.revision._replace(seen=seen))

    # Preparation.

    def _preparation(self) -> dict[Key, Any]:
        order = (ORDER, "")
        first = self._later(order, same=True)
        if self._change(self.ours, order) == self._change(self.theirs, order):
            behind = all(map(self.theirs.has_seen, self._changes[id(self.ours)].values()))
            first = self.theirs if behind else self.ours
        self.changes[order] = self._change(first, order)
        found = {id(c): revisions.entries(c.campaign) for c in (first, self._other(first))}
        ours, theirs = found[id(self.ours)], found[id(self.theirs)]
        merged = {}
        for key in dict.fromkeys(key for entries in found.values() for key in entries):
            if source := self._source(key, ours, theirs):
                merged[key] = found[id(source)][key]
                self.changes[key] = self._change(source, key)
                if key[0] == TREASURE and key in found[id(self.player)]:
                    self.changes[LOOTED, key[1]] = self._change(source, (LOOTED, key[1]))
                elif key[0] == TREASURE:
                    merged[key] = self._as_play_left(merged[key])
        return merged

    def _as_play_left(self, room: Encounter) -> Encounter:
        """Give a room that is new to the play that is taken, without the other play's looting."""
        left = {each.id: each.treasure for each in self.player.campaign.linked.rooms}
        return room.left_with(left.get(room.id, room.as_stocked))

    def _source(self, key: Key, ours: dict[Key, Any], theirs: dict[Key, Any]) -> Copy | None:
        """Give the copy that an entry is taken from, or None if it has been deleted."""
        if key not in ours or key not in theirs:
            holder = self.ours if key in ours else self.theirs
            changes = (self._change(holder, each) for each in _together(key))
            return None if all(map(self._other(holder).has_seen, changes)) else holder
        same = ours[key] == theirs[key]
        if key[0] == TREASURE and self._was_looted(key, ours[key], theirs[key]):
            restocked = self._change(self._other(self.player), key)
            as_before = ours[key].as_stocked == theirs[key].as_stocked
            if not (same or as_before or self.player.has_seen(restocked)):
                self.clashes.append(key)
            return self.player
        return self._later(key, same)

    def _was_looted(self, key: Key, ours: Encounter, theirs: Encounter) -> bool:
        """Say whether two copies of a room's treasure differ by play, and not only by stocking."""
        lootings = {self._change(copy, (LOOTED, key[1])) for copy in (self.ours, self.theirs)}
        return len(lootings) > 1 or ours.as_stocked == theirs.as_stocked


def _together(key: Key) -> Iterator[Key]:
    """Yield the keys that are kept or deleted together with this one, itself included.

    A room is deleted or kept with its treasure, so a change to either keeps both.
    """
    kinds = ("encounters", TREASURE, LOOTED)
    return ((kind, key[1]) for kind in (kinds if key[0] in kinds else key[:1]))


def is_settled(fight: Saved) -> bool:
    """Say whether a fight has ended and its award has been made."""
    return bool(fight.record.state.ended and fight.record.state.spoils.awards)


def rebuilt(played: Campaign, entries: dict[Key, Any]) -> Campaign:
    """Give a campaign with these entries as all of its preparation."""
    lists: dict[str, list[Any]] = {kind: [] for kind in (*LISTS, *RULES_LISTS)}
    for (kind, entry_id), entry in entries.items():
        if kind == "encounters":
            lists[kind].append(entry.with_treasure_of(entries[TREASURE, entry_id]))
        elif kind in lists:
            lists[kind].append(entry)
    rules = entries[RULES, ""]._replace(**{kind: tuple(lists.pop(kind)) for kind in RULES_LISTS})
    fields: dict[str, Any] = {kind: tuple(found) for kind, found in lists.items()}
    fields |= {field: entries[field, ""] for field in SETTINGS}
    return played._replace(rules=rules, **fields)
