"""The four places where a combatant can be, so that one form and one gear dialog serve them all."""

from collections.abc import Iterable
from typing import Any, Literal, TypeVar

from fray.campaign import campaigns, holdings
from fray.campaign.campaigns import Campaign
from fray.campaign.dungeon import journal
from fray.engine.combatant import AnyCombatant
from fray.engine.goods import REFEREE
from fray.errors import FrayError
from fray.fight import edits, lifecycle
from fray.fight.state import new_id
from fray.ui.runtime import App, Command, do

T = TypeVar("T")
Place = Literal["fight", "party", "foes", "kept"]
NAMES: dict[Place, str] = {"fight": "the fight", "party": "the party", "foes": "the library"}


def still_here(found: Iterable[T], noun: str) -> T:
    """Give the first of what was `found`. Undo or another tab may have taken it away."""
    for first in found:
        return first
    raise FrayError(f"That {noun} is no longer here.")


def everyone(app: App, place: Place) -> tuple[AnyCombatant, ...]:
    if place == "fight":
        return app.fight.combatants
    if place == "kept":
        return tuple(kept.hero for kept in app.campaign.kept)
    return app.campaign.party if place == "party" else app.campaign.foes


def get(app: App, place: Place, who: str) -> AnyCombatant:
    return still_here((one for one in everyone(app, place) if one.id == who), "combatant")


def rules(app: App, place: Place, who: str = "") -> Any:
    if place == "fight":
        return app.fight.rules
    own = [kept.rules for kept in app.campaign.kept if place == "kept" and kept.hero.id == who]
    return own[0] if own else app.campaign.rules


def put(
    app: App,
    place: Place,
    label: str,
    *combatants: AnyCombatant,
    logged: bool = True,
    by: str = REFEREE,
) -> None:
    """Store changed combatants, as one step. A fight's log says so, if it is to be `logged`.

    Whatever the party has gained or lost is logged as a move from or to the holder `by`.
    """
    if place == "fight":
        app.act(lifecycle.together(*(edits.overrule(each, logged) for each in combatants)), label)
    else:
        were = {combatant.id: combatant for combatant in reversed(everyone(app, place))}
        edited = tuple(
            app.game.after_edit(were.get(each.id), each, rules(app, place, each.id))
            for each in combatants
        )
        for combatant in edited:
            combatant.validate()
        app.change_campaign(lambda now: _stored(now, place, edited, by), label)


def _stored(now: Campaign, place: Place, combatants: tuple[AnyCombatant, ...], by: str) -> Campaign:
    if place == "party":
        return journal.with_edits(now, holdings.edited(now, *combatants, by=by))
    if place == "foes":
        return now._replace(foes=campaigns.put(now.foes, *combatants))
    from fray.sharing import player  # A referee's device never needs it.

    for hero in combatants:
        sheet = next(each for each in now.kept if each.hero.id == hero.id)
        now = campaigns.with_kept(now, player.edited(sheet, hero, now.game, by))
    return now


def add(app: App, place: Place, groups: list[tuple[AnyCombatant, int]]) -> None:
    """Bring in new combatants. The library keeps one of each kind."""
    label = f"adding {groups[0][0].name}" if len(groups) == 1 else "adding several"
    dice = app.workspace.dice
    if place == "fight":
        app.act(lifecycle.join(groups), label)
    elif place == "party":
        enlist(app, label, *(as_hireling(f) for f, count in groups for _ in range(count)))
    else:
        put(app, place, label, *(campaigns.as_template(f, new_id(dice)) for f, _ in groups))
    app.host.ask_to_persist()


def as_hireling(combatant: AnyCombatant) -> AnyCombatant:
    """Put a follower on the heroes' side with a half share, unless it has another share."""
    if combatant.hero or combatant.earnings.share != 1:
        return combatant
    return combatant._replace(side="heroes", earnings=combatant.earnings._replace(share=0.5))


def enlist(app: App, label: str, *newcomers: AnyCombatant) -> None:
    dice = app.workspace.dice
    members = (
        app.game.enter(each, dice)._replace(id=new_id(dice)).belonging_to("heroes")
        for each in newcomers
    )
    put(app, "party", label, *members)
    app.host.ask_to_persist()


def delete(app: App, place: Place, who: str) -> Command:
    """Delete a combatant from the campaign, and return the command that puts it back."""
    combatant = get(app, place, who)
    entry = getattr(app.campaign, place)[everyone(app, place).index(combatant)]
    return take_out(app, place, entry, combatant.name)


def take_out(app: App, field: str, entry: Any, name: str) -> Command:
    """Delete an entry from one of the campaign's lists, and return the command that puts it back.

    That is not Undo, which would take back whatever has been done since.
    """
    place = getattr(app.campaign, field).index(entry)

    def without(now: Campaign) -> Campaign:
        entries = getattr(now, field)
        return now._replace(**{field: entries[:place] + entries[place + 1 :]})

    app.change_campaign(without, f"deleting {name}")
    app.unfinished["deleted"] = entry
    return do(put_back, app.game.key, field, place, name)


def put_back(app: App, game_key: str, field: str, place: int, name: str) -> None:
    entry = app.unfinished["deleted"]

    def restored(now: Campaign) -> Campaign:
        entries = getattr(now, field)
        if entry in entries:
            return now
        lists: dict[str, Any] = {field: (*entries[:place], entry, *entries[place:])}
        return now._replace(**lists)

    app.workspace.change_campaign(game_key, restored, f"putting back {name}")
