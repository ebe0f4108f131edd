"""What restoring a backup would do to a campaign, in a referee's words."""

from collections.abc import Iterator, Sequence
from typing import Any

from fray.campaign.campaigns import Campaign
from fray.campaign.dungeon import rooms
from fray.engine.coins import gp
from fray.engine.combatant import AnyCombatant
from fray.engine.words import all_of, capital, count, number
from fray.sharing.backup.merging import PLAYED, Copy, Merged, same_fight
from fray.storage import revisions
from fray.storage.documents import Saved
from fray.storage.revisions import RULES, SETTINGS, TREASURE, Key
from fray.storage.workspace import campaign_list

MOST_NAMED = 4

_NOUNS = {
    "encounters": "room",
    "wandering": "wandering table",
    "foes": "library foe",
    "gear": "library item",
    "kept": "player's sheet",
    "rows": "table row",
    "powers": "power",
}


def title(saved: Saved) -> str:
    """Name a campaign with its game, as in "S&W" or "S&W, Tuesdays"."""
    return ", ".join(filter(None, (saved.record.state.game.short, saved.title)))


def some(names: Sequence[str]) -> str:
    """List a few names, and count the rest."""
    others = len(names) - MOST_NAMED
    return all_of([*names[:MOST_NAMED], f"{others} more"] if others > 0 else names)


def lines(ours: Copy, merged: Merged) -> list[str]:
    was, now = ours.campaign, merged.result.campaign
    found = [*_party(was, now), *_preparation(was, now), *_fights(ours, merged.result)]
    if not found and any(getattr(was, field) != getattr(now, field) for field in revisions.PLAY):
        found.append("changes the party's records, such as who is here tonight.")
    found[:0] = _labels(ours.saved, merged.result.saved)
    if merged.apart:
        whose = "this device's" if merged.apart is ours else "the backup's"
        found.append(f"keeps {whose} copy whole, as a campaign of its own.")
    return list(map(capital, found))


def _labels(was: Saved, now: Saved) -> Iterator[str]:
    if now.title and not (was.title or was.revision.seen):
        yield f"adds the campaign{', among the deleted ones' if now.binned else ''}."
    elif was.binned != now.binned:
        yield "deletes the campaign." if now.binned else "puts the campaign back."
    elif was.title != now.title:
        yield f"renames the campaign, which was {campaign_list.title(was)}."


def clashes(ours: Copy, theirs: Copy, merged: Merged) -> list[str]:
    """Name what both copies have changed."""
    entries = revisions.entries(theirs.campaign) | revisions.entries(ours.campaign)
    game, of = ours.campaign.game.short, ours.saved.title and f" of {ours.saved.title}"

    def name(key: Key) -> str:
        if key[0] in (RULES, *SETTINGS):
            return f"the {game} house rules{of}"
        return f"the {game} party{of}" if key == PLAYED else _name(key, entries, ours.campaign)

    return list(dict.fromkeys(map(name, merged.clashes)))


def _party(was: Campaign, now: Campaign) -> Iterator[str]:
    for verb, one, other in (("adds", now, was), ("removes", was, now)):
        if names := [hero.name for hero in one.party if hero.id not in other.members]:
            yield f"{verb} {some(names)}."
    for hero in now.party:
        if (old := was.members.get(hero.id)) and old != hero:
            yield f"{hero.name} {_hero(old, hero, now)}."
    if was.purse != now.purse:
        coins = f", from {gp(was.purse.coins)} to {gp(now.purse.coins)}"
        yield f"the common purse changes{coins if was.purse.coins != now.purse.coins else ''}."


def _hero(was: AnyCombatant, now: AnyCombatant, campaign: Campaign) -> str:
    def scores(one: AnyCombatant) -> tuple[str, ...]:
        xp, coins, _ = one.earnings
        return f"{number(one.health)} {campaign.game.health}", f"{xp:,} XP", gp(coins)

    if was.dead != now.dead:
        return "is dead" if now.dead else "is alive"
    pairs = zip(scores(was), scores(now), strict=True)
    found = [f"{new} (not {old})" for old, new in pairs if old != new]
    found += ["other gear"] if was.gear != now.gear else []
    return f"has {some(found)}" if found else "is changed"


def _preparation(was: Campaign, now: Campaign) -> Iterator[str]:
    old, new = revisions.entries(was), revisions.entries(now)
    if any(old[kind, ""] != new[kind, ""] for kind in (RULES, *SETTINGS)):
        yield "changes the house rules."
    found = {
        "adds": [key for key in new if key not in old],
        "changes": [key for key in new if old.get(key, new[key]) != new[key]],
        "removes": [key for key in old if key not in new],
    }
    for verb, keys in found.items():
        for kind, noun in _NOUNS.items():
            if names := [_name(key, old | new, now) for key in keys if key[0] == kind]:
                yield f"{verb} {count(len(names), noun)}: {some(names)}."
    if names := [_name(key, new, now) for key in found["changes"] if key[0] == TREASURE]:
        yield f"changes the treasure in {some(names)}."


def _name(key: Key, entries: dict[Key, Any], campaign: Campaign) -> str:
    kind = "encounters" if key[0] == TREASURE else key[0]
    entry = entries[kind, key[1]]
    if kind == "encounters":
        return rooms.title(campaign, entry)
    if kind == "gear":
        return campaign.game.item_name(entry)
    return str(entry.hero.name if kind == "kept" else entry.name)


def _fights(ours: Copy, result: Copy) -> Iterator[str]:
    found: dict[str, list[str]] = {}
    for name, saved in (ours.fights | result.fights).items():
        if change := _fight(ours.fights.get(name), result.fights.get(name)):
            found.setdefault(change, []).append(saved.record.state.title)
    for change, titles in found.items():
        verb, _, kind = change.partition(":")
        yield f"{verb} {count(len(titles), f'{kind}fight')}: {some(titles)}."


def _fight(was: Saved | None, now: Saved | None) -> str:
    """Give a verb for what becomes of a fight and, after a colon, what kind of fight it is."""
    if now is None:
        return "moves out:"
    if was is None:
        return "" if now.binned else "adds:finished " if now.record.state.ended else "adds:paused "
    if was.binned != now.binned:
        return "deletes:" if now.binned else "puts back:"
    if was.record.state.ended != now.record.state.ended:
        return "finishes:" if now.record.state.ended else "reopens:"
    return "" if same_fight(was, now) else "changes:"
