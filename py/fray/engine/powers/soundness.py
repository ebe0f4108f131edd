"""Which parts go together, so that a power which would not run as it reads cannot be made.

The form offers what `inputs` lists, and `problem` refuses anything else, from whatever source.
"""

from collections.abc import Iterator, Mapping

from fray.dice import formula
from fray.engine import effects
from fray.engine.effects import Again, Damage, Maximum, Modify, Twice
from fray.engine.effects.damage import wounds_target
from fray.engine.effects.parts import Input, Part, Vocabulary, inputs_of, labelled
from fray.engine.powers.model import Always, Case, OnHit, Only, Power, Reminder, Save, User
from fray.engine.powers.occasions import CONDITIONS, TRIGGERS, rule_triggers
from fray.engine.powers.reach import GATES, TARGETS
from fray.errors import FrayError, require

_AIMED = {"one", "several", "missiles", "user"}
_LIMITS = {"daily", "chance", "every", "while", "only", "test"}

_TAKES: Mapping[str, set[str]] = {
    "spell": _AIMED | _LIMITS,
    "action": _AIMED | _LIMITS | {"kind"},
    "potion": _AIMED | {"chance", "only"},
    "hit": {"one"} | _LIMITS,
    "struck": {"one"} | _LIMITS,
    "reaction": {"one"} | _LIMITS,
    "free": _AIMED | _LIMITS,
    "round end": {"one", "several", "user"} | _LIMITS,
    "always": {"user", "while"},
    "reminder": {"one"},
    "natural": {"one", "user"} | _LIMITS,
    "fells": {"one", "several", "user"} | _LIMITS,
    "dying": {"one", "several", "user"} | _LIMITS,
    "fight end": {"user", "daily", "chance", "while", "test"},
    "manoeuvre": {"one"} | _LIMITS,
}
"""For each trigger, the tags of the targets and the conditions that it can have."""

_OTHER_PARTY = {
    "hit": "victim",
    "struck": "attacker",
    "reaction": "attacker",
    "natural": "foe",
    "manoeuvre": "foe",
}


def _can_do(power: Power, effect: str) -> bool:
    """Say whether an effect with this tag can work with the power's trigger and targets."""
    trigger, on_itself = power.trigger.tag, isinstance(power.targets, User)
    if trigger in ("always", "reminder"):
        return (trigger, effect) == ("always", "modify")
    picks_targets = power.targets.tag not in ("user", "kind")
    return {
        "soften": trigger == "reaction",
        "turn aside": trigger == "reaction" or (trigger == "dying" and on_itself),
        "spare": trigger == "dying" and on_itself,
        "maximum": trigger in ("hit", "natural"),
        "twice": trigger in ("hit", "natural"),
        "again": trigger in ("hit", "natural", "fells"),
        "regenerate": trigger == "round end" and on_itself,
        "latch": not on_itself,
        "revive": trigger in ("spell", "action", "potion") and picks_targets,
    }.get(effect, True)


def tailored(power: Power, words: Vocabulary) -> Vocabulary:
    """Narrow a game's vocabulary to what goes with this power's trigger and targets."""
    other = "" if isinstance(power.targets, User) else _OTHER_PARTY.get(power.trigger.tag, "target")
    words = words._replace(other_party=other, standing=isinstance(power.trigger, Always))
    offered = {
        label: _on_the_likelier(effect, words)
        for label, effect in effects.starters(words).items()
        if effect.tag in words.supports and _can_do(power, effect.tag)
    }
    return words._replace(offered=offered)


def _on_the_likelier(effect: Part, words: Vocabulary) -> Part:
    """Aim a helpful effect at the power's user by default, if the power follows a blow."""
    after_a_blow = words.other_party in _OTHER_PARTY.values()
    gift = "on" in effect._fields and effect.tag != "end" and effect.helps(words)
    return effect._replace(on="user") if after_a_blow and gift else effect


def inputs(power: Power, words: Vocabulary) -> list[Input]:
    """List the form inputs for a power's fields but its name. `words` must be `tailored` to it."""

    def among(parts: Mapping[str, Part], tags: set[str] | frozenset[str]) -> dict[str, Part]:
        return {label: part for label, part in parts.items() if part.tag in tags & words.supports}

    takes, when = _TAKES[power.trigger.tag], "When" if words.in_a_rule else "What it is"
    triggers = among(rule_triggers(words) if words.in_a_rule else TRIGGERS, words.supports)
    targets = among(TARGETS, takes)
    if words.in_a_rule:
        targets = _as_in_a_rule(targets, _OTHER_PARTY.get(power.trigger.tag, ""))
    active = not isinstance(power.trigger, Always | Reminder)
    gates = among(GATES, {"save", "to hit"} if words.other_party else {"save"})
    natures = labelled(words.natures, "Nothing special")
    cases = {"Case": Case(effects=(Damage("1d6"),))}
    found = [
        Input("trigger", when, "part", triggers),
        Input("targets", "On" if words.in_a_rule else "Targets", "part", targets),
        Input("effects", "effect", "parts", words.offered, optional=True),
        Input("gates", "save or roll", "parts", gates if active else {}, optional=True),
        Input("conditions", "condition", "parts", among(CONDITIONS, takes), optional=True),
    ]
    counts_as = Input("counts_as", "Counts as", "name", natures, optional=True, rare=True)
    if words.in_a_rule:
        return [*found, counts_as]
    if active:
        found += [Input("cases", "case", "parts", cases, optional=True, rare=True), counts_as]
    if active and words.has_magic_resistance:
        found += [Input("magic", "Magic resistance can stop it", "tick", optional=True, rare=True)]
    hint = "Whatever Fray cannot run itself"
    return [*found, Input("note", "Reminder", "text", hint=hint, optional=True)]


def _as_in_a_rule(targets: Mapping[str, Part], other_party: str) -> dict[str, Part]:
    """Label the targets as a rule's form does, with whoever the rule is for first."""
    labels = {"user": "Itself", "one": f"Its {other_party}" if other_party else "One"}
    ordered = sorted(targets.items(), key=lambda item: item[1].tag != "user")
    return {labels.get(part.tag, label): part for label, part in ordered}


def problem(power: Power, vocabulary: Vocabulary) -> str:
    """Say why a power would not run as it reads in the game with this vocabulary, or return ""."""
    try:
        power.validate()
        words = tailored(power, vocabulary)
        check_fields(power, inputs(power, words), words)
    except FrayError as error:
        return str(error)
    return next(_clashes(power), "")


def check_fields(part: Part, fields: list[Input], words: Vocabulary) -> None:
    """Refuse a value that its input does not offer, and any value in a field with no input."""
    listed = {field.field for field in fields}
    for name, default in part._field_defaults.items():
        unused = f"“{name.replace('_', ' ').capitalize()}” would do nothing here."
        require(name in listed or getattr(part, name) == default, unused)
    for field in fields:
        value = getattr(part, field.field)
        if value or not field.optional:
            _check_value(field, value, words)


def _check_value(field: Input, value: Part, words: Vocabulary) -> None:
    label, (low, high) = field.label, field.limits
    if field.kind in ("part", "parts"):
        parts = value if field.kind == "parts" else (value,)
        require(parts, f"Add at least one {label}.")
        for part in parts:
            offered = part.tag in (option.tag for option in field.options.values())
            require(offered, f"“{part.tag.capitalize()}” would do nothing here.")
            check_fields(part, inputs_of(part, words), words)
    elif field.kind == "amount":
        require(formula.extremes(value)[1] > 0, f"{label}: {value} never comes to more than 0.")
    elif field.kind == "change":
        require(any(formula.extremes(value)), f"{label}: {value} would change nothing.")
        plain = value.lstrip("+-").isdecimal()
        require(plain or not words.standing, "A talent adds a plain number, such as 1 or -2.")
    elif field.kind in ("number", "decimal"):
        require(low <= value <= high, f"{label}: enter {low} to {high}.")
    elif field.kind == "choice":
        require(value in field.options, f"{label}: this game has no “{value}” here.")
    elif field.kind in ("name", "text"):
        require(value.strip(), f"{label}: fill it in.")


def _clashes(power: Power) -> Iterator[str]:
    """Yield a message for each conflict between parts of a power that are sound by themselves."""
    only = power.part(Only)
    if power.cases and (power.effects or power.gates):
        yield "A power with cases has its effects and rolls inside them."
    if not power.has_effect and (power.gates or only):
        yield "Add an effect, for the roll or the limit to apply to."
    if only == Only():
        yield "Say which targets it takes."
    if any(case.only == Only() for case in power.cases[:-1]):
        yield "A case for anyone must come last, or those after it are never reached."
    if len({part.tag for part in power.conditions}) < len(power.conditions):
        yield "A power has at most one condition of each kind."
    for branch in power.cases or (power,):
        yield from _gate_clashes(branch)
    given = [(each.applies, each.name, each.on) for each in power.effects if type(each) is Modify]
    if len(set(given)) < len(given):
        yield "Two modifiers to the same roll would replace each other. Make them one."
    if any(each.applies == "images" and formula.fixed(each.by) < 1 for each in power.does(Modify)):
        yield "There must be at least one image."
    if any(formula.amount(each.most).dice.sides for each in power.does(Again)):
        yield "The most attacks in a round is a number, and not a roll."
    if changes_the_dice(power) and not _is_known_beforehand(power):
        yield "A change to the damage dice cannot wait for a save, a chance or a count."


def changes_the_dice(power: Power) -> bool:
    return any(isinstance(effect, Maximum | Twice) for effect in power.effects)


def _is_known_beforehand(power: Power) -> bool:
    """Say whether the attack roll alone decides if a power goes off."""
    trigger = power.trigger
    later = isinstance(trigger, OnHit) and (trigger.nth or trigger.under_half)
    limited = {each.tag for each in power.conditions} - {"every", "while"}
    return not (later or limited or power.gates or power.counts_as)


def _gate_clashes(branch: Power | Case) -> Iterator[str]:
    if len({gate.tag for gate in branch.gates}) < len(branch.gates):
        yield "A power has at most one roll of each kind."
    wounds = any(map(wounds_target, branch.effects))
    for gate in branch.gates:
        if isinstance(gate, Save) and (gate.half or gate.lesser) and not wounds:
            yield "There is no damage for a pass to lessen."
