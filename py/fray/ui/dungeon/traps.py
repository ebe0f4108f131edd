"""A room's traps: making them with the form for powers, and springing them."""

from htpy import Node

from fray.campaign import campaigns, encounters
from fray.campaign.campaigns import Encounter
from fray.campaign.dungeon import rooms
from fray.engine.effects import Damage
from fray.engine.effects.table import lands_on_user
from fray.engine.powers.model import Action, Power, Save, Several
from fray.engine.powers.wording import describe
from fray.errors import FormError, require
from fray.fight import power_actions
from fray.ui import places
from fray.ui.runtime import App, do
from fray.ui.widgets import kit


def _at_hand(app: App) -> tuple[Power, ...]:
    """List the traps of the room that the fight or the party is in."""
    if not app.fight_id:
        room = rooms.with_id(app.campaign, app.campaign.here)
        return room.traps if room else ()
    room = rooms.with_id(app.campaign, app.fight.room) if app.fight.room else None
    return room.traps if room else app.fight.traps


def chips(app: App, who: tuple[str, ...]) -> list[Node]:
    return [
        kit.button(f"Spring {trap.name}", do(spring, trap.name, who), "wound", once=True)
        for trap in _at_hand(app)
    ]


def _named(traps: tuple[Power, ...], name: str) -> Power:
    return places.still_here((trap for trap in traps if trap.name == name), "trap")


def spring(app: App, name: str, who: tuple[str, ...]) -> None:
    trap, dice = _named(_at_hand(app), name), app.workspace.dice
    if app.fight_id:
        app.act(power_actions.apply_to(trap, who, is_trap=True), name)
    else:
        from fray.campaign.dungeon import attempts  # A fight starts without it.

        app.change_campaign(lambda now: attempts.trap_sprung(now, trap, who, dice), name)
    app.done()


def section(app: App, room: Encounter) -> Node:
    entries = []
    for trap in room.traps:
        name = trap.name
        keys = kit.edit_keys(name, do(edit, room.id, name), do(delete, room.id, name))
        entries.append(kit.entry(name, describe(trap, app.game.powers.vocabulary), keys))
    adding = kit.buttons(kit.button("Add a trap", do(edit, room.id, "")))
    return kit.section("Traps", kit.listing(entries), adding)


def edit(app: App, room_id: str, name: str) -> None:
    """Open the form for a room's trap or, with no `name`, for a new one."""
    from fray.ui.dialogs.powers import form

    nature = "traps" if "traps" in app.game.powers.vocabulary.natures else ""
    pit = Power("", Action(), Several(), (Save(),), (Damage("1d6"),), counts_as=nature)
    was = _named(encounters.find(app.campaign, room_id).traps, name) if name else None
    editing = form.Editing(was or pit, None, not was, lambda now: _store(app, room_id, was, now))
    app.open(form.power, editing)


def delete(app: App, room_id: str, name: str) -> None:
    _store(app, room_id, _named(encounters.find(app.campaign, room_id).traps, name), None)


def _store(app: App, room_id: str, was: Power | None, now: Power | None) -> None:
    from fray.ui.dialogs.powers import storing

    room = encounters.find(app.campaign, room_id)
    if now:
        require(now.trigger == Action(), "A trap is sprung by hand, so it has to be an action.")
        require(not any(map(lands_on_user, now.every_effect)), "A trap has no user to act on.")
        if any(trap.name == now.name and trap != was for trap in room.traps):
            raise FormError({"name": f"This room already has a {now.name}."})
    changed = room._replace(traps=storing.swapped(room.traps, was, now))

    prepared = campaigns.put(app.campaign.encounters, changed)
    label = f"the change to {now.name}" if now else "deleting a trap"
    app.change_campaign(lambda campaign: campaign._replace(encounters=prepared), label)
