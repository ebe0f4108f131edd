"""The clock on the Party screen: its line and keys, the lights, and the dialog that sets it."""

from collections.abc import Callable, Iterable

import htpy as h
from htpy import Node

from fray.campaign.campaigns import Campaign
from fray.campaign.dungeon import clock, journal, lights, turns
from fray.campaign.dungeon.state import MAX_TURNS, GameTime
from fray.engine.combatant import IDLE, AnyCombatant
from fray.engine.exploring import MINUTES_A_DAY, TORCH_TURNS
from fray.engine.words import count
from fray.errors import require
from fray.ui import places
from fray.ui.board import keypad
from fray.ui.dungeon import attempts
from fray.ui.runtime import App, Panel, do, opens, swaps
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Field, Form, Values

A_WHILE = 10
_SEVERAL = {"3 turns": 3, "An hour": 6, "4 hours": 24, "8 hours": 48}


def _finish(app: App, change: Callable[[Campaign], Campaign], label: str) -> None:
    app.change_campaign(change, label)
    app.done()


def bar(app: App) -> Node:
    """Draw the clock. Until its first use there are only its keys."""
    campaign = app.campaign
    return h.section(".clock", aria_label="Clock")[
        h.div(".buttons.in-a-row")[
            kit.button("Next turn", do(pass_turns, 1), "primary" if campaign.time else ""),
            kit.button("Light", opens(light)),
            kit.button("Clock", opens(settings)),
            kit.button("Dice", opens(attempts.roller)),
        ],
        _line(campaign, campaign.time) if campaign.time else None,
    ]


def _line(campaign: Campaign, time: GameTime) -> Node:
    turn, every = clock.rounds_a_turn(campaign), clock.turns_between_checks(campaign)
    left = max((each.left for each in time.lights if not each.paused), default=0)
    low = time.dark or 0 < left <= clock.WARNING_TURNS * turn
    lit = f"Light {clock.span(campaign, left)}" if left else "Dark" if time.dark else ""
    ending, to_check = clock.ends_next(campaign), max(1, every - time.unchecked)
    check = "Check next turn" if to_check == 1 else f"Check in {to_check} turns"
    now, *hour = clock.now_in_words(campaign)
    parts: list[Node] = [
        h.strong[now],
        hour and h.span[hour],
        lit and h.span(class_="warned" if low else None)[lit],
        ending and h.span[f"{ending.name} ends in {clock.span(campaign, ending.left)}"],
        h.span["Check due" if time.checks_due else check] if every else None,
    ]
    return h.p(".clock-line")[[[part, " "] for part in parts if part]]


def offers(app: App) -> Node:
    """Offer a check that is due and, in the dark, a light that is out or the penalty."""
    campaign, keys = app.campaign, list[Node]()
    due = campaign.time and campaign.time.checks_due and not campaign.meeting
    if due and not campaign.wandering_checks.real_dice:
        keys.append(kit.button("Make the wandering check", do(check, None), once=True))
    if campaign.time and campaign.time.dark:
        keys += [
            kit.button(f"Light again: {out.name}", do(switch, place, False), once=True)
            for place, out in enumerate(campaign.time.lights)
        ]
        if lights.unpenalised(campaign):
            keys.append(kit.button("Give the penalty for darkness", do(penalise), once=True))
        keys.append(kit.button("They can see", do(can_see), once=True))
    return kit.chips("Offers", keys) if keys else None


def pad(app: App) -> Node:
    """Ask for the referee's own die, if a check is waiting for it."""
    time, checks = app.campaign.time, app.campaign.wandering_checks
    if not (time and time.checks_due and checks.real_dice) or app.campaign.meeting:
        return None
    skip = kit.button("Skip", do(skip_check), "plain", key="k", once=True)
    head = kit.prompt("Wandering check, 1d6", f"Something comes on {checks.chance} in 6.", skip)
    keys = keypad.for_dice("1d6", app.digits, lambda roll: do(check, roll), do(check, None))
    return h.section("#pad.pad", aria_label="Pad")[head, keys]


def pass_turns(app: App, how_many: int) -> None:
    label = "the turn" if how_many == 1 else "the turns"
    _finish(app, lambda now: turns.next_turns(now, how_many, app.workspace.dice), label)


def check(app: App, roll: int | None) -> None:
    dice = app.workspace.dice
    rolled = dice.throw("1d6")[0] if roll is None else roll
    _finish(app, lambda now: turns.checked(now, rolled, dice), "the wandering check")


def skip_check(app: App) -> None:
    app.change_campaign(lambda now: clock.changed(now, checks_due=0), "skipping the check")


def penalise(app: App) -> None:
    app.change_campaign(lambda now: lights.penalised(now, app.workspace.dice), "the penalty")


def warn_of_darkness(app: App) -> None:
    """Offer the penalty for darkness in a notice, where the Party screen's offers are not shown."""
    if lights.unpenalised(app.campaign):
        app.say("The party is in darkness.", do(penalise), "Give the penalty")


def can_see(app: App) -> None:
    app.change_campaign(clock.out_of_the_dark, "the end of the darkness")


# Waiting for effects to wear off.


def _effects(heroes: Iterable[AnyCombatant], only_idle: bool = False) -> Node:
    """List the heroes' timed effects, each with the key that waits for its end."""
    entries = []
    for hero in heroes:
        for name, rounds in clock.timed_effects(hero).items():
            if name in IDLE or not only_idle:
                title, command = f"{hero.name}: {name}", do(wait, rounds)
                key = kit.button("Wait it out", command, name=f"Wait it out: {title}", once=True)
                entries.append(kit.entry(title, f"{count(rounds, 'round')} left", key))
    return kit.listing(entries)


def wearing_off(app: App) -> Node:
    listed = _effects(clock.living(app.campaign))
    a_while = kit.buttons(kit.button(f"Wait {A_WHILE} rounds", do(wait, A_WHILE)))
    return listed and kit.section("Wearing off", listed, a_while)


def for_the_helpless(app: App) -> Node:
    """List only those who would go into the next fight unable to act."""
    return _effects(app.campaign.active, only_idle=True)


def wait(app: App, rounds: int) -> None:
    before = app.campaign
    require(any(map(clock.timed_effects, before.party)), "Nothing is wearing off.")
    app.change_campaign(lambda now: turns.waited(now, rounds, app.workspace.dice), "the wait")
    said = [n.text for n in journal.latest(app.campaign) if n.text and n not in before.journal]
    waits = [] if before.time else [f"The party waits {count(rounds, 'round')}."]
    app.say(" ".join([*waits, *said]))


# Lights.


def light(app: App) -> Panel:
    campaign, running = app.campaign, []
    for place, (name, left, out) in enumerate(lights.burning(campaign)):
        verb = "Light again" if out else "Put out"
        key = kit.button(verb, do(switch, place, False), name=f"{verb}: {name}")
        leave = kit.icon_button("bin", f"Leave behind: {name}", do(switch, place, True))
        detail = f"{clock.span(campaign, left)} left{', out' if out else ''}"
        running.append(kit.entry(name, detail, key, leave))
    packs = [
        kit.menu_item(source.name, _fuel(source), do(light_from_pack, place))
        for place, source in enumerate(lights.sources(campaign))
    ]
    other = kit.menu_item("Another light", "A spell, or one that nobody counts", swaps(other_light))
    sources = kit.part("Light one", kit.listing([*packs, other]))
    return Panel("Light", [kit.listing(running), sources])


def _fuel(source: lights.Source) -> str:
    fuel = source.fuel and f"{source.fuel[1].row.name} × {source.fuel[1].quantity}"
    return f"Burns for {source.turns} turns · {fuel or 'not counted'}"


def light_from_pack(app: App, place: int) -> None:
    source = places.still_here(lights.sources(app.campaign)[place:], "light")
    _finish(app, lambda now: lights.lit(now, source), "the light")


def switch(app: App, place: int, discard: bool) -> None:
    _finish(app, lambda now: lights.switched(now, place, discard), "the change of light")


def _countdown_fields(name: str) -> list[Field]:
    return [forms.name_field(name), forms.stepper("turns", "Turns", TORCH_TURNS, 1, MAX_TURNS)]


@forms.dialog
def other_light(app: App) -> Form:
    def save(values: Values) -> None:
        source = lights.Source(values["name"], values["turns"], None)
        _finish(app, lambda now: lights.lit(now, source), "the light")

    return Form("Another light", _countdown_fields("A torch"), save, "Light it")


# The clock's dialog.


def settings(app: App) -> Panel:
    campaign = app.campaign
    every, chance = clock.turns_between_checks(campaign), campaign.wandering_checks.chance
    several = [kit.button(label, do(pass_turns, n), once=True) for label, n in _SEVERAL.items()]
    timers = []
    for place, (name, left, _) in enumerate(campaign.time.timers if campaign.time else ()):
        delete = kit.icon_button("bin", f"Delete {name}", do(delete_timer, place))
        timers.append(kit.entry(name, f"{clock.span(campaign, left)} left", delete))
    often = f"{chance} in 6, every {count(every, 'turn').removeprefix('1 ')}" if every else "Never"
    items = [
        kit.menu_item("Add a timer", "The players never see it", swaps(timer)),
        kit.menu_item("Set the time", journal.time_of_day(campaign), swaps(set_time)),
        kit.menu_item("Wandering checks", often, swaps(wandering_checks)),
    ]
    if campaign.time:
        items.append(
            kit.menu_item("Put the clock away", "With its lights and timers", do(put_away))
        )
    stops = kit.hint("It stops at the first thing that happens.")
    passing = kit.part("Pass the time", kit.key_grid(several), stops)
    return Panel("Clock", [passing, kit.listing(timers), kit.listing(items)])


@forms.dialog
def timer(app: App) -> Form:
    def save(values: Values) -> None:
        _finish(app, lambda now: clock.with_timer(now, **values), "the timer")

    return Form("Add a timer", _countdown_fields(""), save, "Start it")


def delete_timer(app: App, place: int) -> None:
    timers = (app.campaign.time or GameTime()).timers
    others = timers[:place] + timers[place + 1 :]
    app.change_campaign(lambda now: clock.changed(now, timers=others), "deleting a timer")


@forms.dialog
def set_time(app: App) -> Form:
    def save(values: Values) -> None:
        _finish(app, lambda now: clock.set_to(now, **values), "setting the time")

    time = app.campaign.time or GameTime()
    passed = time.rounds // app.game.exploring().rounds_a_minute + (time.started_at or 0)
    day, minutes = divmod(passed, MINUTES_A_DAY)
    fields = [
        forms.number("day", "Day", day + 1, 1, 5000),
        forms.number("hour", "Hour", minutes // 60, 0, 23),
        forms.number("minute", "Minute", minutes % 60, 0, 59),
    ]
    return Form("Set the time", fields, save, below=kit.hint("Nothing burns down or wears off."))


@forms.dialog
def wandering_checks(app: App) -> Form:
    campaign, checks = app.campaign, app.campaign.wandering_checks

    def save(values: Values) -> None:
        def saved(now: Campaign) -> Campaign:
            now = clock.changed(now, checks_due=0) if now.time and not values["every"] else now
            return now._replace(wandering_checks=forms.fill(checks, values))

        _finish(app, saved, "the change to wandering checks")

    tables = {table.id: table.name or "Wandering monsters" for table in campaign.wandering}
    chosen = checks.table if checks.table in tables else next(iter(tables), "")
    every = clock.turns_between_checks(campaign)
    fields = [
        forms.stepper("chance", "Chance in 6", checks.chance, 1, 6),
        forms.stepper("every", "Turns between checks", every, 0, MAX_TURNS).hinting("0 is never"),
        *([forms.select("table", "Table", chosen, tables)] if tables else []),
        forms.tick("real_dice", "I roll the die myself", checks.real_dice),
    ]
    return Form("Wandering checks", fields, save)


def put_away(app: App) -> None:
    label = "putting the clock away"
    _finish(app, lambda now: clock.out_of_the_dark(now)._replace(time=None), label)
