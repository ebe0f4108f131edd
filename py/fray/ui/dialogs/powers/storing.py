"""Where a power is stored: on some combatants, or in the rules for the whole table."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from fray.campaign.campaigns import Campaign
from fray.engine.combatant import AnyCombatant
from fray.engine.powers import available
from fray.engine.powers.model import Potion, Power
from fray.engine.words import a
from fray.errors import FormError, require
from fray.fight import edits, lifecycle
from fray.storage.workspace import campaign_list
from fray.ui import places
from fray.ui.names import listed
from fray.ui.places import Place
from fray.ui.runtime import App

MAX_KEPT = 200

Special = TypeVar("Special")


class Owners(NamedTuple):
    """One combatant, or all of a numbered group."""

    place: Place
    who: tuple[str, ...]


def swapped(
    specials: tuple[Special, ...], was: Special | None, now: Special | None
) -> tuple[Special, ...]:
    """Replace the special `was` with `now`. No `was` adds one, and no `now` removes one."""
    found = [now if each == was else each for each in specials]
    return tuple(each for each in dict.fromkeys((*found, now)) if each is not None)


def change(
    app: App, owners: Owners, label: str, changed: Callable[[AnyCombatant], AnyCombatant]
) -> None:
    everyone = (changed(places.get(app, owners.place, who)) for who in owners.who)
    places.put(app, owners.place, label, *everyone)


def give(app: App, owners: Owners, was: Power | None, now: Power) -> None:
    """Give a power to its owners, replacing `was` or any version of it that one of them has."""
    first = places.get(app, owners.place, owners.who[0])
    _require_a_free_name(first.powers, was, now)

    def given(owner: AnyCombatant) -> AnyCombatant:
        namesakes = (power for power in owner.powers if power.name == (was or now).name)
        old = was if was in owner.powers else next(namesakes, None)
        return _renamed(owner, old, now)._replace(powers=swapped(owner.powers, old, now))

    change(app, owners, f"the change to {now.name}", given)


def _require_a_free_name(powers: tuple[Power, ...], was: Power | None, now: Power) -> None:
    name = now.name.lower()
    if (not was or was.name.lower() != name) and name in (power.name.lower() for power in powers):
        raise FormError({"name": f"There is already {a(now.name)}. Edit that, or rename this."})


def _renamed(user: AnyCombatant, was: Power | None, now: Power | None) -> AnyCombatant:
    """Rename a power wherever its user has it prepared, spent or declared."""
    if not (was and now):
        return user

    def following(name: str) -> str:
        return now.name if name.lower() == was.name.lower() else name

    spells, spent = (tuple(map(following, names)) for names in (user.spells, user.spent))
    return user._replace(spells=spells, spent=spent).planning(power=following(user.plan.power))


def kept(app: App) -> dict[str, Power]:
    """Return the table's own powers by lower-case name. A fight's version of one wins."""
    found = (*app.campaign.rules.powers, *(app.fight.rules.powers if app.fight_id else ()))
    return {power.name.lower(): power for power in found}


def keep(app: App, was: Power | None, now: Power | None) -> None:
    """Add, change or delete one of the table's powers, for new fights and the one on screen."""
    others = tuple(kept(app).values())
    if now:
        _require_a_free_name(others, was, now)
        require(was or len(others) < MAX_KEPT, f"A table keeps at most {MAX_KEPT} powers.")
    if was and (not now or now.name.lower() != was.name.lower()):
        users = campaign_list.casters_elsewhere(app.workspace, app.game.key, was.name)
        require(not users, f"{was.name} is prepared by {listed(users)}, so its name must stay.")
    label = f"the change to {now.name}" if now else "deleting a power"

    rules_before = app.campaign.rules._replace(powers=others)

    def in_rules(rules: Any) -> Any:
        old = (power for power in rules.powers if was and power.name.lower() == was.name.lower())
        return rules._replace(powers=swapped(rules.powers, next(old, None), now))

    def bottled(owner: AnyCombatant) -> AnyCombatant:
        """Update items that hold the changed potion. If it is deleted, they keep the old one."""
        potion = now if now and now.trigger == Potion() else was
        for item in owner.gear if was else ():
            if available.potion_in(app.game.powers, item, rules_before) == was:
                owner = owner.with_item(item._replace(power=potion))
        return owner

    def following(casters: tuple[AnyCombatant, ...]) -> tuple[AnyCombatant, ...]:
        """Update each caster's potions and spell names, but not its own power of the old name."""
        return tuple(
            each if was and was.name in (p.name for p in each.powers) else _renamed(each, was, now)
            for each in map(bottled, casters)
        )

    def in_campaign(campaign: Campaign) -> Campaign:
        rooms = tuple(room._replace(foes=following(room.foes)) for room in campaign.encounters)
        party, foes = following(campaign.party), following(campaign.foes)
        rules = in_rules(campaign.rules)
        return campaign._replace(rules=rules, party=party, foes=foes, encounters=rooms)

    if app.fight_id and not app.fight.ended:
        fight = app.fight
        casters = [each for each in following(fight.combatants) if each not in fight.combatants]
        renaming = (edits.overrule(each, logged=False) for each in casters)
        app.act(lifecycle.together(*renaming, lifecycle.set_rules(in_rules(fight.rules))), label)
    app.change_campaign(in_campaign, label)
