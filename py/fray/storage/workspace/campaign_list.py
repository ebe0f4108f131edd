"""Making, naming, copying and deleting whole campaigns."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from fray import games
from fray.campaign import campaigns
from fray.campaign.campaigns import Campaign
from fray.campaign.sheets import Origin
from fray.engine.combatant import MAX_NAME
from fray.errors import require
from fray.fight.state import new_id
from fray.storage import documents, library
from fray.storage.documents import Saved
from fray.storage.history import Record
from fray.storage.revisions import LABELS
from fray.storage.workspace.actions import Workspace


def title(saved: Saved) -> str:
    return saved.title or f"My {saved.record.state.game.short} campaign"


def listed(workspace: Workspace) -> dict[str, Saved]:
    """Give every campaign that will open, by name, without its library."""
    current = [workspace.current(key) for key in games.KEYS]
    found = {name: workspace.outline(name) for name in (*workspace.campaign_names(), *current)}
    unread = {each.name for each in workspace.unread()}
    return {
        name: saved
        for name, saved in found.items()
        if name in current or not (name in unread or _is_only_a_library(name, saved))
    }


def _is_only_a_library(name: str, saved: Saved) -> bool:
    """Say whether this is a game's first campaign, with nothing in it but what they all share."""
    campaign: Campaign = saved.record.state
    unused = not saved.title and library.holding(campaign, {}) == campaigns.empty(campaign.game_key)
    return name == documents.first_of(name) and unused and (saved.binned or not saved.record.undo)


def is_gone(name: str, saved: Saved) -> bool:
    """Say whether this is a first campaign that has been deleted for good, but for the library."""
    return saved.binned and _is_only_a_library(name, saved)


def origin(workspace: Workspace, name: str) -> Origin:
    """Give what a link says of the campaign that it comes from."""
    return Origin("" if name == documents.first_of(name) else name, workspace.outline(name).title)


def named_by(found: Origin, game_key: str) -> str:
    """Give the name of the campaign that a link comes from."""
    name = found.name or documents.campaign_name(game_key)
    require(documents.game_of(name) == game_key, "This link's campaign is damaged.")
    return name


def require_in_play(workspace: Workspace, name: str) -> None:
    saved = workspace.outline(name)
    refusal = f"This link is for {title(saved)}, which is deleted. Campaigns can put it back."
    require(not saved.binned or _is_only_a_library(name, saved), refusal)


def casters_elsewhere(workspace: Workspace, game_key: str, spell: str) -> list[str]:
    """Name those who have a spell prepared, in the game's campaigns that are not in use."""
    return [
        f"{caster.name} in {title(saved)}"
        for saved in _others(workspace, game_key).values()
        for group in (saved.record.state.party, *(r.foes for r in saved.record.state.encounters))
        for caster in group
        if spell.lower() in map(str.lower, caster.spells)
    ]


def _others(workspace: Workspace, game_key: str) -> dict[str, Saved]:
    """Give a game's campaigns that are neither in use nor in the bin."""
    found = {n: saved for n, saved in listed(workspace).items() if documents.game_of(n) == game_key}
    return {n: s for n, s in found.items() if not s.binned and n != workspace.current(game_key)}


def _free_name(workspace: Workspace, game_key: str) -> str:
    while not workspace.is_free(name := documents.campaign_name(game_key, new_id(workspace.dice))):
        pass
    return name


def make(workspace: Workspace, game_key: str, called: str, rules: Any) -> str:
    """Make a campaign with no party and no rooms, and return its name."""
    workspace.require_turn()
    name = _free_name(workspace, game_key)
    campaign = library.holding(Campaign(game_key, rules), {})
    saved = workspace.changed(name, Record(campaign), workspace.next_change(), played=False)
    workspace.store({name: saved._replace(title=called)})
    return name


def _relabel(workspace: Workspace, name: str, **labels: Any) -> None:
    workspace.require_turn()
    saved = workspace.stored_campaign(name)
    revision = saved.revision.after(workspace.next_change(), False, [LABELS])
    workspace.store({name: saved._replace(revision=revision, **labels)})


def rename(workspace: Workspace, name: str, called: str) -> None:
    _relabel(workspace, name, title=called)


def set_binned(workspace: Workspace, name: str, binned: bool) -> None:
    _relabel(workspace, name, binned=binned)
    leave_if_deleted(workspace, documents.game_of(name))


def leave_if_deleted(workspace: Workspace, game_key: str) -> None:
    """Switch to another campaign, or a new one, if a game's current campaign is in the bin."""
    if workspace.outline(workspace.current(game_key)).binned:
        others = _others(workspace, game_key).items()
        ranks = {name: (bool(saved.record.state.party), saved.touched) for name, saved in others}
        latest = max(ranks, key=ranks.__getitem__, default="")
        workspace.make_current(latest or _free_name(workspace, game_key))


def copied(saved: Saved, fights: Mapping[str, Saved], name: str, called: str) -> dict[str, Saved]:
    """Give the documents for a copy of a campaign and of some fights, all under new names."""
    found = {name: saved.without_steps()._replace(title=called[:MAX_NAME], binned=False)}
    for key, fight in fights.items():
        found[name_in_a_copy(name, key)] = fight.without_steps()._replace(campaign=name)
    return found


def name_in_a_copy(campaign_name: str, fight_name: str) -> str:
    """Give the name that a fight takes in a copy of its campaign, the same on every device."""
    return f"fight:{documents.fingerprint(campaign_name + fight_name)}"


def beside(saved: Saved, first: Campaign) -> Saved:
    """Give a campaign's document without the entries that it can have from its game's first."""
    own = library.apart_from(saved.record.state, first)
    return saved._replace(record=saved.record._replace(state=own))


def share_library(workspace: Workspace, name: str) -> None:
    """Move a campaign's own entries into the library, unless that has others of the same name."""
    first = documents.first_of(name)
    own, holder = (workspace.stored_campaign(each).record for each in (name, first))
    shared = library.with_those_of(holder.state, own.state)
    records = {
        first: holder._replace(state=shared),
        name: own._replace(state=library.apart_from(own.state, shared)),
    }
    if records != {first: holder, name: own}:
        change = workspace.next_change()
        workspace.store({n: workspace.changed(n, r, change, False) for n, r in records.items()})


def as_it_was(saved: Saved, where: str) -> str:
    """Give the title for a copy of a campaign that is kept because it lost a clash."""
    return _described(saved.title, f"as it was {where}") if saved.title else f"As it was {where}"


def _described(called: str, words: str) -> str:
    return f"{called[: MAX_NAME - len(words) - 2]}, {words}"


def copy(workspace: Workspace, name: str, called: str = "", also: str = "") -> None:
    """Copy a campaign with its paused fights and `also` one more, or refuse for want of room."""
    workspace.require_turn()
    first = workspace.stored_campaign(documents.first_of(name)).record.state
    saved = beside(workspace.stored_campaign(name), first)
    new = _free_name(workspace, documents.game_of(name))
    names = [e.name for e in workspace.entries() if e.name == also or not (e.ended or e.binned)]
    fights = {n: fight for n in names if (fight := workspace.get(n)) and fight.campaign == name}
    taken = set(map(title, listed(workspace).values()))
    titles = (_described(title(saved), f"copy {n}" if n > 1 else "a copy") for n in count(1))
    called = called or next(each for each in titles if each not in taken)
    workspace.store_or_refuse(copied(saved, fights, new, called))


def destroy(workspace: Workspace, name: str) -> None:
    """Delete a campaign and all of its fights for good. The library stays."""
    fights = [e.name for e in workspace.entries() if workspace.campaign_of(e) == name]
    campaign: Campaign = workspace.stored_campaign(name).record.state
    shared = library.entries(campaign) if name == documents.first_of(name) else {}
    workspace.destroy(*fights, *(() if shared else (name,)))
    if shared:
        bare = library.with_those_of(campaigns.empty(campaign.game_key), campaign)
        emptied = workspace.changed(name, Record(bare), workspace.next_change(), played=True)
        workspace.store({name: emptied._replace(title="")})
        workspace.local_store.flush()
