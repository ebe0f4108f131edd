"""Starting a fight, bringing combatants into it, changing its rules and ending it."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import count
from typing import Any

from fray import games
from fray.dice.rolls import AppDice
from fray.engine import upkeep
from fray.engine.coins import coppers
from fray.engine.combatant import MAX_NAME, AnyCombatant
from fray.engine.effects.heal import OLD_WOUNDS
from fray.engine.events import Event
from fray.engine.goods import Hoard
from fray.engine.reading import Reading
from fray.engine.scene import AnyScene
from fray.errors import require
from fray.fight import between_fights, edits, loot
from fray.fight.corrections import recording, replay
from fray.fight.spoils import Spoils
from fray.fight.state import (
    MAX_COMBATANTS,
    TOO_MANY,
    Action,
    Fight,
    Outcome,
    new_id,
    settled,
    validate_gear,
)


def new_fight(game_key: str, text: str = "", *, rules: Any = None, dice: AppDice) -> Fight:
    """Start a fight between the combatants in `text`, which is read as stat blocks."""
    game = games.game(game_key)
    fight = Fight(game_key, rules or game.rules)
    if not text:
        return fight
    readings = game.statblocks().read(text, fight.rules)
    return join(groups(readings))(fight, dice).fight


def groups(readings: Iterable[Reading]) -> list[tuple[AnyCombatant, int]]:
    """Convert readings to the (combatant, number) pairs that `join` takes."""
    return [members for reading in readings for members in reading.members()]


def sample(game_key: str, dice: AppDice) -> Fight:
    """Make the sample fight, with some house rules' moves already declared."""
    game = games.game(game_key)
    fight = new_fight(game_key, game.sample, dice=dice)
    ids = {combatant.label: combatant.id for combatant in fight.combatants}
    for who, whom, key in game.sample_choices:
        declared = together(edits.target(ids[who], ids[whom]), edits.choose(ids[who], key))
        fight = declared(fight, dice).fight
    return fight._replace(name=f"{game.short} sample", sample=True)


def sample_room(game_key: str, name: str, dice: AppDice) -> Fight:
    game = games.game(game_key)
    [room] = [room for room in game.sample_rooms if room.name == name]
    party, foes = (groups(game.statblocks().read(text)) for text in (room.party, room.foes))
    party = [(member._replace(side="heroes"), many) for member, many in party]
    fight = join(party + foes)(new_fight(game_key, dice=dice), dice).fight
    hidden = [combatant.id for combatant in fight.combatants if combatant.label in room.hidden]
    fight = edits.set_presence(hidden, "hidden")(fight, dice).fight
    spoils = Spoils(Hoard(coppers(room.gold), xp_due=coppers(room.gold)))
    return fight._replace(name=f"The {name}", sample=True, notes=room.note, spoils=spoils)


@edits.action
def join(
    fight: Fight,
    dice: AppDice,
    newcomers: Collection[tuple[AnyCombatant, int]],
    from_party: bool = False,
) -> Outcome:
    """Add so many of each combatant. Numbers are never reused."""
    require(not fight.ended, "The fight has ended.")
    require(all(many >= 1 for _, many in newcomers), "Add at least one.")
    require(len(fight.combatants) + sum(many for _, many in newcomers) <= MAX_COMBATANTS, TOO_MANY)
    each = [template for template, many in newcomers for _ in range(many)]
    scene, numbers, serial = fight.scene(), dict(fight.numbers), fight.serial
    for template, _ in newcomers:
        template.validate()
        validate_gear(fight.game, [template])
    joining = Counter(template.name for template in each if not from_party)
    for template in each:
        # A fight from a link may hold ids that its own count has not come to.
        serial = next(n for n in count(serial + 1) if f"f{n}" not in scene.combatants)
        own_id = template.id if from_party else new_id(dice) if template.hero else f"f{serial}"
        require(own_id not in scene.combatants, f"{template.name} is already in the fight.")
        place = numbers[template.name] = numbers.get(template.name, 0) + 1
        namesakes = (one for one in scene.combatants.values() if one.name == template.name)
        number = place if joining[template.name] > 1 or any(namesakes) else 0
        scene.put(_entering(template, fight, dice, from_party)._replace(id=own_id, number=number))
        if fight.begun:
            scene.tell(Event("presence", own_id, result="joined"))
    if not fight.begun:
        _spread_again(scene, fight.picked)
        edits.number_hidden_last(fight, scene)
    origins = {hero.id: hero for hero in (*fight.origins, *(each if from_party else ()))}
    grown, events = recording.by_hand(fight, scene)
    grown = grown._replace(serial=serial, numbers=tuple(numbers.items()))
    return Outcome(grown._replace(origins=tuple(origins.values())), events)


def _entering(one: AnyCombatant, fight: Fight, dice: AppDice, from_party: bool) -> AnyCombatant:
    one = fight.game.enter(one, dice)
    if from_party:
        one = between_fights.in_fight(one, one, fight)
    else:
        one = fight.game.after_edit(None, one, fight.rules)
    hurt = one.max_health - one.health
    return one.tallied(OLD_WOUNDS, hurt) if hurt > 0 else one


def _spread_again(scene: AnyScene, picked: Collection[str]) -> None:
    """Before the first roll, suggested attacks are shared out afresh as each group arrives."""
    for combatant in scene.combatants.values():
        plain = all(aim.move == "attack" for aim in combatant.plan.aims)
        if plain and combatant.presence == "here" and combatant.id not in picked:
            scene.put(combatant.planning(aims=()))


@edits.action
def set_rules(fight: Fight, _: AppDice, rules: Any) -> Outcome:
    """Change this fight's rules. A corrected table row applies to every such item in it."""
    require(not fight.ended, "The fight has ended, so its rules stay as they were.")
    rows = upkeep.corrections_so_far(fight.game, fight.rules, rules)
    combatants = upkeep.refit(fight.combatants, rows)
    spoils = fight.spoils._replace(loot=upkeep.refitted_hoard(fight.spoils.loot, rows))
    changed = fight._replace(rules=rules, combatants=combatants, spoils=spoils)
    if changed == fight:
        return Outcome(fight)
    fight, events = settled(changed, changed.scene())
    return Outcome(recording.restarted(fight), events)


@edits.action
def rename(fight: Fight, _: AppDice, name: str) -> Outcome:
    require(len(name) <= MAX_NAME, f"A name has at most {MAX_NAME} characters.")
    return Outcome(fight._replace(name=name))


@edits.action
def describe(fight: Fight, dice: AppDice, name: str, notes: str, about_treasure: str) -> Outcome:
    """Give the fight its name, the referee's note and what its treasure has that is only text."""
    named = rename(name)(fight, dice).fight
    spoils = fight.spoils._replace(loot=fight.spoils.loot._replace(text=about_treasure))
    return Outcome(named._replace(notes=notes, spoils=spoils))


@edits.action
def together(fight: Fight, dice: AppDice, *actions: Action) -> Outcome:
    """Combine several changes by hand into one action, which is one step for Undo."""
    events: tuple[Event, ...] = ()
    for each in actions:
        outcome = each(fight, dice)
        fight, events = outcome.fight, events + outcome.events
    return Outcome(fight, events)


@edits.action
def end(fight: Fight, dice: AppDice) -> Outcome:
    """End the fight. What the beaten foes carry becomes loot."""
    require(not fight.ended, "The fight has already ended.")
    fight, events = replay.cut_short(fight, dice)
    fight, moved, *_ = loot.gathered(fight, dice)
    combatants = (  # A foe whom the party has charmed stays so, and can be kept on.
        each
        if (each.belongs_to, each.side) == ("foes", "heroes")
        else between_fights.recovered(each, fight)
        for each in fight.combatants
    )
    ended = fight._replace(combatants=tuple(combatants), ended=True, closing="")
    return Outcome(ended, (*events, *moved, Event("end", round=fight.last_round)))
