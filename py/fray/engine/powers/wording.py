"""What a power does, in words. Each part words itself, and this puts them in a sentence."""

from collections.abc import Mapping
from typing import Any

from fray.dice.formula import amount
from fray.engine import effects
from fray.engine.effects.parts import Part, Vocabulary, inputs_of
from fray.engine.effects.table import in_words
from fray.engine.powers import occasions as when
from fray.engine.powers.model import ANY_GAME, Case, Power, Question, Resistance, StatusRule
from fray.engine.powers.occasions import Every, Only
from fray.engine.powers.reach import Missiles, One, Save, ToHit, Turning, User
from fray.engine.powers.soundness import tailored
from fray.engine.words import signed


def describe(power: Power, vocabulary: Vocabulary, whose: str = "") -> str:
    """Describe a power in one line, such as `on a hit: save against poison or die`.

    A rule says `whose` it is, straight after its trigger.
    """
    words = tailored(power, vocabulary)
    does = "; ".join(_cases(power, words)) if power.cases else _outcome(power, power, words)
    if isinstance(power.targets, Missiles) and power.targets.number != "1":
        does = f"{power.targets.number} missiles of {does}"
    harms = {effect.tag for effect in power.every_effect if not effect.helps(words)}
    if words.in_a_rule and isinstance(power.targets, User) and harms - {"maximum", "twice"}:
        does = f"{does}, on itself"
    line = ": ".join(filter(None, (_occasion(power, words, whose), does)))
    return ". ".join(filter(None, (line, power.note.rstrip("."))))


def _occasion(power: Power, words: Vocabulary, whose: str) -> str:
    """Say when a power goes off and, where the referee does not pick the targets, on whom."""
    trigger: Part = power.trigger
    moment = trigger.words(words) if hasattr(trigger, "words") else ""
    if trigger == when.Besides() and power.part(Every):
        moment = "besides attacks"
    conditions = [each.words(words) for each in power.conditions if not isinstance(each, Only)]
    return ", ".join(filter(None, (moment, whose, *conditions, _unpicked_targets(power, words))))


def _unpicked_targets(power: Power, words: Vocabulary) -> str:
    if isinstance(power.targets, User):
        helpful = all(effect.helps(words) for effect in power.every_effect)
        if helpful or words.in_a_rule or power.trigger == when.Always():
            return ""
        return "on its drinker" if power.trigger == when.Potion() else "on itself"
    if not isinstance(power.trigger, when.RoundEnd | when.Fells | when.Dying):
        return ""
    side = "friend" if power.is_friendly(words) else "foe"
    return f"on a {side}" if isinstance(power.targets, One) else f"on every {side}"


def _cases(power: Power, words: Vocabulary) -> list[str]:
    """Describe each of a power's cases with whom it takes, or just once if all do the same."""
    outcomes = [
        _outcome(power, case, words) + (f" ({case.chance}%)" if case.chance else "")
        for case in power.cases
    ]
    if len(set(outcomes)) == 1:
        return outcomes[:1]
    sorts = (case.only.words(words) or "others" for case in power.cases)
    return [f"{whom}: {does}" for whom, does in zip(sorts, outcomes, strict=True)]


def _outcome(power: Power, branch: Power | Case, words: Vocabulary) -> str:
    does = in_words(branch.effects, words)
    gate = next((gate for gate in branch.gates if isinstance(gate, Save)), None)
    if gate is None:
        return does
    against = f" against {power.counts_as}" if power.counts_as else ""
    modifier = f" at {signed(gate.modifier)}" if gate.modifier else ""
    save = f"{words.save}{modifier}{against}"
    if gate.half:
        others = any(not isinstance(each, effects.Damage) for each in branch.effects)
        return f"{does}, {save} for half{' the damage and no more' if others else ''}"
    if power.trigger.tag == "reaction":  # It would read as a roll by the one who reacts.
        save = f"the attacker must {save}"
    return f"{save} or {does}{f', but {gate.lesser} on a pass' if gate.lesser else ''}"


def _limits(power: Power, words: Vocabulary) -> list[str]:
    """List sentences on whom a power can take, how many, and what it needs first."""
    several, only = power.several, power.part(Only) or Only()
    sorts = [(case.most, case.only.words(words)) for case in power.cases]
    bands = [f"{most} ({whom or 'others'})" for most, whom in sorts if most]
    unsaid = len(_cases(power, words)) == 1 and not bands and all(whom for _, whom in sorts)
    takes = (
        several.most and f"at most {several.most}",
        several.hit_dice and f"{several.hit_dice} HD in all",
        " or ".join([whom for _, whom in sorts] if unsaid else bands),
        "" if power.part(Turning) else only.trait and f"{only.trait} only",
        only._replace(trait="").words(words),
    )
    reach = ", ".join(filter(None, takes))
    lone = [gate.lone for gate in power.every_gate if isinstance(gate, Save) and gate.lone]
    to_hit = [gate.bonus for gate in power.every_gate if isinstance(gate, ToHit)]
    return [
        *([f"Targets: {reach}"] if reach else []),
        *(f"A lone target saves at {signed(by)}" for by in lone[:1]),
        *(f"It needs a roll to hit{f', at {signed(by)}' if by else ''}" for by in to_hit[:1]),
    ]


def explain(
    power: Power, words: Vocabulary, statuses: Mapping[str, StatusRule], whose: str = ""
) -> str:
    """Describe a power in full for someone choosing it, with its statuses' rules and its limits."""
    given = dict.fromkeys(effect.name for effect in power.does(effects.Status))
    texts = (statuses[name].text.rstrip(".") for name in given if name in statuses)
    does, note = describe(power._replace(note=""), words, whose), power.note.rstrip(".")
    return ". ".join(filter(None, (does, *texts, *_limits(power, words), note)))


def worked_out(power: Power, level: int, full_health: int) -> Power:
    """Put a user's numbers in place of L and HP in a power's formulas, such as 5d6 for Ld6."""

    def plain(part: Part) -> Any:
        changed: dict[str, Any] = {}
        for field in inputs_of(part, ANY_GAME):
            value = getattr(part, field.field)
            if value and field.kind in ("amount", "change"):
                changed[field.field] = str(amount(value, level, full_health))
            elif field.kind in ("part", "parts"):
                changed[field.field] = each(value) if field.kind == "parts" else plain(value)
        return part._replace(**changed)

    def each(parts: tuple[Part, ...]) -> tuple[Any, ...]:
        return tuple(map(plain, parts))

    return power._replace(
        targets=plain(power.targets),
        gates=each(power.gates),
        effects=each(power.effects),
        cases=each(power.cases),
    )


def describe_resistance(resistance: Resistance) -> str:
    kind, against, figure = resistance
    return {
        "immune": f"immune to {against}",
        "halves": f"half damage from {against}",
        "halves unsaved": f"half damage from {against} that allows no save",
        "caps": f"at most {figure} from {against}",
        "saves": f"{signed(figure)} to save against {against}",
        "needs": f"needs {'silver or magic' if against == 'silver' else against} weapons",
        "magic resistance": f"magic resistance {figure}%",
        "is": against,
    }[kind]


def dangers(powers: tuple[Power, ...], resistances: tuple[Resistance, ...]) -> list[str]:
    """List a word or two for each special that the referee must keep in mind."""
    needs = [f"needs {found.against}" for found in resistances if found.kind == "needs"]
    named = [p.name.lower() for p in powers if p.trigger not in (when.Always(), when.Reminder())]
    return list(dict.fromkeys((*named, *needs[:1])))


def kind_of(special: Power | Resistance | Question) -> str:
    """Classify a special in a word, as `fray read --json` prints it."""
    if isinstance(special, Question):
        return "question"
    if isinstance(special, Resistance):
        kinds = {"needs": "needs-weapon", "magic resistance": "magic-resistance"}
        if special.kind == "is" and " " not in special.against:
            return special.against
        return kinds.get(special.kind, "immune" if special.kind == "immune" else "resistant")
    given = [effect.name for effect in special.does(effects.Status)]
    kinds_held = {
        "reminder": not special.has_effect,
        "breath": "breath" in special.name.lower(),
        "regenerate": special.does(effects.Regenerate),
        "petrify": "petrified" in given,
        "paralysis": special.counts_as == "paralysis" or "held" in given,
        "poison": special.counts_as == "poison" and "diseased" not in given,
        "drain": special.does(effects.Drain),
        "corrode": special.does(effects.Corrode),
        "latch": special.does(effects.Latch),
        "charm": "charmed" in given,
        "damage": any(each.tag in ("damage", "ongoing") for each in special.every_effect),
        "modifier": special.does(effects.Modify),
    }
    return next((kind for kind, holds in kinds_held.items() if holds), "status")
