"""Starting a fight, bringing combatants into it, changing its rules and ending it."""

from collections.abc import Collection, Iterable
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
    """Make the sample fight, with some house rules' moves already declared.

    It has four heroes against eight goblins and an ogre.
    """
    game = games.game(game_key)
    fight = new_fight(game_key, game.sample, dice=dice)
    ids = {combatant.label: combatant.id for combatant in fight.combatants}
    for who, whom, key in game.sample_choices:
        for action in (edits.target(ids[who], ids[whom]), edits.choose(ids[who], key)):
            fight = action(fight, dice).fight
    return fight._replace(name=f"{game.short} sample", sample=True)


def sample_room(game_key: str, name: str, dice: AppDice) -> Fight:
    game = games.game(game_key)
    [room] = [room for room in game.sample_rooms if room.name == name]
    party, foes = (groups(game.statblocks().read(text)) for text in (room.party, room.foes))
    party = [(member._replace(side="heroes"), count) for member, count in party]
    fight = join(party + foes)(new_fight(game_key, dice=dice), dice).fight
    hidden = [combatant.id for combatant in fight.combatants if combatant.label in room.hidden]
    fight = edits.set_presence(hidden, "hidden")(fight, dice).fight
    title = f"The {name}"
    spoils = Spoils(Hoard(coppers(room.gold), xp_due=coppers(room.gold)))
    return fight._replace(name=title, sample=True, notes=room.note, spoils=spoils)


def join(newcomers: Iterable[tuple[AnyCombatant, int]], from_party: bool = False) -> Action:
    """Add so many of each combatant. Numbers are never reused."""
    wanted = list(newcomers)

    def action(fight: Fight, dice: AppDice) -> Outcome:
        require(not fight.ended, "The fight has ended.")
        require(all(count >= 1 for _, count in wanted), "Add at least one.")
        size = len(fight.combatants) + sum(count for _, count in wanted)
        require(size <= MAX_COMBATANTS, TOO_MANY)
        scene, numbers, serial = fight.scene(), dict(fight.numbers), fight.serial
        names = [template.name for template, _ in wanted]
        for template, count in wanted:
            template.validate()
            validate_gear(fight.game, [template])
            group = not from_party and (count > 1 or names.count(template.name) > 1)
            for _ in range(count):
                serial = _next_serial(scene, serial)
                own_id = new_id(dice) if template.hero and not from_party else f"f{serial}"
                own_id = template.id if from_party else own_id
                require(own_id not in scene.combatants, f"{template.name} is already in the fight.")
                place = numbers[template.name] = numbers.get(template.name, 0) + 1
                alone = not group and all(
                    f.name != template.name for f in scene.combatants.values()
                )
                combatant = fight.game.enter(template, dice)
                if from_party:
                    combatant = between_fights.in_fight(combatant, combatant, fight)
                else:
                    combatant = fight.game.after_edit(None, combatant, fight.rules)
                if hurt := max(0, combatant.max_health - combatant.health):
                    combatant = combatant.tallied(OLD_WOUNDS, hurt)
                scene.put(combatant._replace(id=own_id, number=0 if alone else place))
                if fight.begun:
                    scene.tell(Event("presence", own_id, result="joined"))
        if not fight.begun:
            _spread_again(scene, fight.picked)
            edits.number_hidden_last(fight, scene)
        members = [template for template, _ in wanted if from_party]
        origins = tuple({hero.id: hero for hero in (*fight.origins, *members)}.values())
        grown, events = recording.by_hand(fight, scene)
        return Outcome(
            grown._replace(serial=serial, numbers=tuple(numbers.items()), origins=origins), events
        )

    return action


def _next_serial(scene: AnyScene, serial: int) -> int:
    """Find the next serial number whose id is not in use.

    A fight from a link may hold ids that its own count has not come to.
    """
    while f"f{serial + 1}" in scene.combatants:
        serial += 1
    return serial + 1


def _spread_again(scene: AnyScene, picked: Collection[str]) -> None:
    """Before the first roll, suggested attacks are shared out afresh as each group arrives."""
    for combatant in scene.combatants.values():
        plain = all(aim.move == "attack" for aim in combatant.plan.aims)
        if plain and combatant.presence == "here" and combatant.id not in picked:
            scene.put(combatant.planning(aims=()))


def set_rules(rules: Any) -> Action:
    """Change this fight's rules. A corrected table row applies to every such item in it."""

    def action(fight: Fight, _: AppDice) -> Outcome:
        require(not fight.ended, "The fight has ended, so its rules stay as they were.")
        rows = upkeep.corrections_so_far(fight.game, fight.rules, rules)
        combatants = upkeep.refit(fight.combatants, rows)
        spoils = fight.spoils._replace(loot=upkeep.refitted_hoard(fight.spoils.loot, rows))
        changed = fight._replace(rules=rules, combatants=combatants, spoils=spoils)
        if changed == fight:
            return Outcome(fight)
        fight, events = settled(changed, changed.scene())
        return Outcome(recording.restarted(fight), events)

    return action


def rename(name: str) -> Action:
    def action(fight: Fight, _: AppDice) -> Outcome:
        require(len(name) <= MAX_NAME, f"A name has at most {MAX_NAME} characters.")
        return Outcome(fight._replace(name=name))

    return action


def describe(name: str, notes: str, about_treasure: str) -> Action:
    """Give the fight its name, the referee's note and what its treasure has that is only text."""

    def action(fight: Fight, dice: AppDice) -> Outcome:
        named = rename(name)(fight, dice).fight
        spoils = fight.spoils._replace(loot=fight.spoils.loot._replace(text=about_treasure))
        return Outcome(named._replace(notes=notes, spoils=spoils))

    return action


def together(*actions: Action) -> Action:
    """Combine several changes by hand into one action, which is one step for Undo."""

    def action(fight: Fight, dice: AppDice) -> Outcome:
        events: tuple[Event, ...] = ()
        for each in actions:
            outcome = each(fight, dice)
            fight, events = outcome.fight, events + outcome.events
        return Outcome(fight, events)

    return action


def end() -> Action:
    """End the fight. What the beaten foes carry becomes loot."""

    def action(fight: Fight, dice: AppDice) -> Outcome:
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

    return action
