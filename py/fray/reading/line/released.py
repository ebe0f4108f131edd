"""Powers as Fray's first release had them, in one flat record, and what each becomes.

Lines in that release's notation still read, and format version 2 converts stored ones with
`typed`. A power does what its summary then promised, or else becomes a reminder in those words.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from fray.dice import formula
from fray.engine import effects
from fray.engine.effects import PowerEffect
from fray.engine.effects.parts import Vocabulary
from fray.engine.powers import model, soundness
from fray.engine.powers.model import Case, Only, Power
from fray.engine.powers.occasions import ITS_USER, TRIGGERS, Condition, Trigger
from fray.engine.powers.reach import Gate, Targets
from fray.errors import FrayError
from fray.reading.line.details import Allowed, read_detail
from fray.reading.text import phrases
from fray.reading.text.quoting import literal


class Modifier(NamedTuple):
    applies: str
    by: str


class Flat(NamedTuple):
    """The released record, under its own field names."""

    name: str
    trigger: str = "action"
    note: str = ""
    attack: str = ""
    natural: int = 0
    nth_hit: int = 0
    in_one_round: bool = False
    under_half: bool = False
    every: int = 0
    chance: int = 0
    chance_die: int = 100
    when: str = ""
    uses: int = 0
    once_each: bool = False
    targets: str = "one"
    friendly: bool = False
    most: str = ""
    hit_dice_in_all: str = ""
    times: str = ""
    only: str = ""
    max_hit_dice: float = 0
    max_health: int = 0
    cases: tuple["Flat", ...] = ()
    test: str = ""
    attack_bonus: int | None = None
    save: str = ""
    save_modifier: int = 0
    lone_save_modifier: int = 0
    against: str = ""
    magic: bool = False
    damage: str = ""
    damage_type: str = ""
    damage_if_saved: str = ""
    armour_counts: bool = False
    heal: str = ""
    stopped_by: tuple[str, ...] = ()
    kills: bool = False
    revives: bool = False
    status: str = ""
    status_table: tuple[tuple[int, str], ...] = ()
    status_on_user: str = ""
    modifiers: tuple[Modifier, ...] = ()
    stacks: bool = False
    rounds: str = ""
    next_round: bool = False
    drops: int = 0
    ends: tuple[str, ...] = ()
    dispels: bool = False
    changes: tuple[Modifier, ...] = ()
    corrodes: str = ""
    latches: str = ""
    style: str = ""
    cost: int = 0


# The notation: `"Sting" (hit, save negates, against poison, kills)`.

_TRIGGERS = {trigger.tag: trigger for trigger in TRIGGERS.values() if trigger.tag != "reaction"}
_LISTS = {"modifier": "modifiers", "change": "changes", "on": "status_table", "ends": "ends"}
_LISTS |= {"stopped by": "stopped_by"}
_WORD = r'"[^"]*"|[^\s"]+'
_LISTED = re.compile(rf"({'|'.join(_LISTS)}) ({_WORD})(?: ({_WORD}))?")
_CHOICES = {
    "targets": ("one", "any", "self", "kind"),
    "save": ("", "negates", "half"),
    "corrodes": ("", "metal", "anything"),
}
_FIELDS: Allowed = {
    name: _CHOICES.get(name)
    for name in sorted(Flat._fields, key=len, reverse=True)  # `damage type` before `damage`.
    if name not in ("name", "trigger", "cases", "attack_bonus", *_LISTS.values())
}


def read(name: str, details: list[str]) -> Flat | None:
    """Read a power in the first release's notation, or return None if the details do not fit it."""
    if not details or details[0] not in _TRIGGERS:
        return None
    flat: Flat | None = Flat(literal(name), details[0])
    for detail in details[1:]:
        flat = flat and (read_detail(flat, detail, _FIELDS) or _with_part(flat, detail))
    return flat


def _with_part(flat: Flat, detail: str) -> Flat | None:
    if found := re.fullmatch(r"rolls to hit ([-+]\d{1,2})", detail):
        return flat._replace(attack_bonus=int(found[1]))
    if found := _LISTED.fullmatch(detail):
        field, first = _LISTS[found[1]], literal(found[2])
        is_pair, is_row = field not in ("ends", "stopped_by"), field == "status_table"
        if is_pair != bool(found[3]) or (is_row and not re.fullmatch(r"\d{1,2}", first)):
            return None
        part = (int(first) if is_row else first, literal(found[3])) if is_pair else first
        grown: dict[str, Any] = {field: (*getattr(flat, field), part)}
        return flat._replace(**grown)
    name, inside = phrases.bracketed(detail)
    case = read(name, phrases.split(inside)) if detail.count("(") == 1 else None
    return case and flat._replace(cases=(*flat.cases, case))


# What it becomes.


def typed(flat: Flat, words: Vocabulary) -> Power:
    """Convert a flat power to a `Power` that does what its summary said, or else only quotes it."""
    try:
        power = as_it_stands(flat, words)
        if _is_all_kept(flat, power) and not soundness.problem(power, words):
            return power
    except FrayError:
        pass
    named = Power(flat.name, model.Reminder(), note=_summary(flat, words))
    if flat.trigger in ("spell", "action", "potion"):  # It can still be used, and so spent.
        daily = (model.Daily(flat.uses),) if flat.uses and flat.trigger != "potion" else ()
        usable = named._replace(trigger=_trigger(flat), conditions=daily)
        return named if soundness.problem(usable, words) else usable
    return named


def _is_all_kept(flat: Flat, power: Power) -> bool:
    """Say whether the converted power keeps the duration and hit conditions of the flat one."""
    about_a_hit = flat.natural or flat.under_half
    timed = [getattr(effect, "rounds", "") for effect in power.every_effect]
    untimed = flat.rounds not in ("", "1", *timed) and (flat.latches or flat.heal or flat.changes)
    return not (untimed or (about_a_hit and flat.trigger != "hit"))


def as_it_stands(flat: Flat, words: Vocabulary) -> Power:
    """Convert a flat power to a `Power` part by part, whether or not the parts go together."""
    if flat.trigger == "reminder":
        return Power(flat.name, model.Reminder(), note=flat.note)
    cases = tuple(_case(flat, case, words) for case in flat.cases)
    gates, does = ((), ()) if cases else (_gates(flat), tuple(_effects(flat, words)))
    if flat.status_on_user and not cases:
        more = effects.Status(flat.status_on_user, flat.rounds)
        cases = Case(Only(ITS_USER), (*does, more), gates), Case(Only(), does, gates)
        gates, does = (), ()
    flat = flat._replace(in_one_round=flat.in_one_round and words.strikes_twice)
    power = Power(flat.name, _trigger(flat), _targets(flat), gates, does, _conditions(flat), cases)
    if flat.trigger == "always":
        return power._replace(note=flat.note)
    against = flat.against or next((case.against for case in flat.cases), "")
    magic = flat.magic and words.has_magic_resistance
    return _aimed(power._replace(counts_as=against, magic=magic, note=flat.note), flat, words)


def _trigger(flat: Flat) -> Trigger:
    nth = flat.nth_hit if flat.nth_hit > 1 else 0
    together = bool(nth and flat.in_one_round)
    with_fields: dict[str, Trigger] = {
        "spell": model.Spell(flat.cost, flat.style),
        "hit": model.OnHit(flat.attack, flat.natural, nth, together, flat.under_half),
        "free": model.Besides(flat.once_each),
    }
    return with_fields.get(flat.trigger) or _TRIGGERS[flat.trigger]


def _targets(flat: Flat) -> Targets:
    if flat.trigger in ("hit", "struck"):
        return model.One()
    drunk = flat.trigger == "potion" and flat.targets == "one"
    if flat.targets == "self" or flat.trigger == "always" or drunk:
        return model.User()
    if flat.times:
        return model.Missiles(flat.times)
    if flat.targets == "any" or flat.hit_dice_in_all or (flat.targets == "kind" and flat.most):
        return model.Several(flat.most, flat.hit_dice_in_all)
    return model.Kind() if flat.targets == "kind" else model.One()


def _aimed(power: Power, flat: Flat, words: Vocabulary) -> Power:
    """Put each effect on whom the summary implied: what goes off by itself helps its user."""
    helpful = all(effect.helps(words) for effect in power.every_effect)
    if flat.trigger == "round end" and (helpful or flat.targets == "self"):
        own = (
            effects.Regenerate(e.amount, flat.stopped_by) if isinstance(e, effects.Heal) else e
            for e in power.effects
        )
        return power._replace(targets=model.User(), effects=tuple(own))

    def placed(effect: Any) -> Any:
        if isinstance(effect, effects.Ongoing):
            return effect._replace(each_round=placed(effect.each_round))
        gift = effect.helps(words) and not isinstance(effect, effects.End)
        for_user = "on" in effect._fields and (gift or flat.targets == "self")
        return effect._replace(on="user") if for_user else effect

    if flat.trigger in ("hit", "struck", "round end"):
        return power._replace(effects=tuple(map(placed, power.effects)))
    if flat.friendly and not helpful and isinstance(power.targets, model.One | model.Several):
        return power._replace(targets=power.targets._replace(meant_for="friends"))
    return power


def _only(flat: Flat) -> Only:
    return Only(flat.only, flat.max_hit_dice, flat.max_health)


def _conditions(flat: Flat) -> tuple[Condition, ...]:
    found: dict[Condition, object] = {
        model.Every(flat.every): flat.every,
        model.Chance(min(flat.chance, flat.chance_die), flat.chance_die): flat.chance,
        model.While(flat.when): flat.when,
        model.Daily(flat.uses): flat.uses,
        _only(flat): _only(flat) != Only(),
    }
    return tuple(condition for condition, has in found.items() if has)


def _gates(flat: Flat) -> tuple[Gate, ...]:
    lesser = flat.damage and flat.damage_if_saved
    half = flat.save == "half" and not lesser
    found: dict[Gate, object] = {
        model.Turning(): flat.test,
        model.ToHit(flat.attack_bonus or 0): flat.attack_bonus is not None,
        model.Save(flat.save_modifier, half, lesser, flat.lone_save_modifier): flat.save,
    }
    return tuple(gate for gate, has in found.items() if has)


def _case(whole: Flat, case: Flat, words: Vocabulary) -> Case:
    does = tuple(_effects(case._replace(trigger=whole.trigger), words))
    return Case(_only(case), does, _gates(case), case.most, 100 * case.chance // case.chance_die)


def _effects(flat: Flat, words: Vocabulary) -> Iterator[PowerEffect]:
    """Yield a flat power's effects in the order in which the first release applied them.

    A number of rounds with nothing else to time repeats the damage or the healing.
    """
    timed = flat.status or flat.status_table or flat.modifiers or flat.changes or flat.latches
    repeats = flat.rounds not in ("", "1") and not timed and flat.trigger != "round end"
    if flat.damage:
        armour = flat.armour_counts and words.has_armour_rolls
        damage = effects.Damage(flat.damage, flat.damage_type, armour)
        yield effects.Ongoing(damage, flat.rounds) if repeats else damage
    yield from map(effects.End, flat.ends)
    yield from [effects.Dispel()] * flat.dispels
    yield from [effects.Revive()] * flat.revives
    if flat.heal:
        heal = effects.Heal(flat.heal)
        yield effects.Ongoing(heal, flat.rounds) if repeats else heal
    yield from [effects.Kill()] * flat.kills
    yield from _lasting(flat, words)
    yield from [effects.Disarm(flat.drops)] * bool(flat.drops)
    if flat.corrodes:
        yield effects.Corrode("metal" if flat.corrodes == "metal" else "anything")
    yield from [effects.Latch(flat.latches)] * bool(flat.latches)


def _lasting(flat: Flat, words: Vocabulary) -> Iterator[PowerEffect]:
    rounds = flat.rounds
    if flat.status_table:
        rows = {min(12, n): (effects.Status(name, rounds),) for n, name in flat.status_table}
        padded = sorted(({12: ()} | rows).items())
        yield effects.Table("2d6", tuple(effects.Outcome(n, row) for n, row in padded))
    elif (flat.trigger, flat.status) == ("always", "invisible"):
        yield effects.Modify("attacked", "-4", rounds)
    elif flat.status:
        yield effects.Status(flat.status, rounds)
    for applies, by in flat.modifiers:
        yield effects.Modify(applies, by, rounds, flat.next_round, flat.stacks, flat.status)
    for score, by in flat.changes:
        if by.startswith("-"):
            yield effects.Drain(score, by[1:].translate(str.maketrans("+-", "-+")), rounds)
        elif score in words.rolls and (rounds or score == "strength"):
            yield effects.Modify(score, by, rounds)
        else:
            is_capped = score not in words.open_scores
            in_full = score == "level" or (formula.fixed(by) >= 99 and is_capped)
            yield effects.Restore(score, "" if in_full else by.lstrip("+"))


def _summary(flat: Flat, words: Vocabulary) -> str:
    """Write the summary that the first release showed for a flat power."""
    attack = f"{flat.attack} " if flat.attack else ""
    hit = f"every {flat.nth_hit} {attack}hits" if flat.nth_hit else f"on a {attack}hit"
    each = "once on each foe" if flat.once_each else "each round"
    triggers = {"hit": hit, "struck": "when struck", "free": each, "round end": "each round"}
    odds = f"{flat.chance}%" if flat.chance_die == 100 else f"{flat.chance} in {flat.chance_die}"
    occasion = {
        triggers.get(flat.trigger, "always" * (flat.trigger == "always")): not flat.every,
        f"every {flat.every} rounds": flat.every,
        f"on a natural {flat.natural} or more": flat.natural,
        "if it leaves its victim under half": flat.under_half,
        odds: flat.chance,
        f"if {flat.when}": flat.when,
        f"{flat.uses} a day": flat.uses,
        f"only on {_only(flat).words(words)}": _only(flat) != Only(),
        "with a roll to hit": flat.attack_bonus is not None,
    }
    cases = "; ".join(_summary(case._replace(trigger="action"), words) for case in flat.cases)
    line = ": ".join(filter(None, (_those_that_hold(occasion), cases or _outcome(flat, words))))
    return ". ".join(filter(None, (line[:1].upper() + line[1:], flat.note.rstrip("."))))


def _outcome(flat: Flat, words: Vocabulary) -> str:
    names = {**words.scores, **words.rolls}
    numbers = (
        f"{'' if by.startswith(('-', '+')) else '+'}{by} {names.get(applies, applies)}"
        for applies, by in (*flat.modifiers, *flat.changes)
    )
    does = _those_that_hold(
        {
            f"{flat.damage} {flat.damage_type or 'damage'}": flat.damage,
            f"heals {flat.heal}": flat.heal,
            "die": flat.kills,
            "returns to life": flat.revives,
            " or ".join(name for _, name in flat.status_table) or flat.status: True,
            **dict.fromkeys(numbers, True),
            f"ends {', '.join(flat.ends)}": flat.ends,
            "ends a spell": flat.dispels,
            f"corrodes {flat.corrodes}": flat.corrodes,
            f"latches on for {flat.latches} a round": flat.latches,
            f"{flat.drops}% drop their weapon": flat.drops,
        }
    )
    does += f" for {flat.rounds} rounds" if flat.rounds else ""
    modifier = f" at {flat.save_modifier:+}" if flat.save_modifier else ""
    save = f"{words.save}{modifier}{flat.against and f' against {flat.against}'}"
    return {"half": f"{does}, {save} for half", "negates": f"{save} or {does}"}.get(flat.save, does)


def _those_that_hold(phrases: dict[str, Any]) -> str:
    return ", ".join(text for text, holds in phrases.items() if text and holds)
