"""One tile. It is drawn from display values and cached, so a tap redraws only what changed."""

from functools import lru_cache
from typing import Any, Literal, NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from fray import games
from fray.engine.combatant import IDLE, AnyCombatant, Effect
from fray.engine.powers.wording import dangers
from fray.ui import wording
from fray.ui.game_views import game_views
from fray.ui.runtime import Command
from fray.ui.widgets import kit

MOST_TRAITS = 2

_ACTIONS = {"rise": "getting up", "cast": "casting", "wait": "holding"}


class Name(NamedTuple):
    """A tile shows the `short` name unless it is wide. The number is never cut off."""

    full: str
    short: str
    number: int

    @property
    def label(self) -> str:
        return f"{self.full} {self.number}" if self.number else self.full


class Marks(NamedTuple):
    """What a tile shows that is not the combatant's own. `change` is from the last results."""

    name: Name
    targets: tuple[Name, ...]
    attacking: str
    """The targets' names in full."""
    change: int
    picked: bool
    rolling: bool
    targeted: bool
    acted: bool
    wide: bool
    """Whether the screen has room for its key numbers."""


class Flag(NamedTuple):
    """A word about a combatant. A `plan` gives way to the others if room is short."""

    word: str
    kind: Literal["helpless", "status", "trait", "plan"] = "status"
    short: str = ""


def distinct_effects(combatant: AnyCombatant) -> list[Effect]:
    """List a combatant's effects, counting once a preset that is several modifiers."""
    return list({(e.name, e.source): e for e in reversed(combatant.effects)}.values())[::-1]


def _short(name: str, game_key: str) -> str:
    if name.lower().startswith("potion of "):
        return "potion"
    return game_views(game_key).tile_words.get(name, name.removeprefix("on the "))


def _effect_flag(effect: Effect, game_key: str, now: int) -> Flag:
    word = wording.effect_word(effect, games.game(game_key))
    if effect.name not in IDLE:
        return Flag(word, short=_short(word, game_key))
    return Flag(word, "helpless", f"{word} {wording.rounds_left(effect, now) or ''}".strip())


def gear_flags(combatant: AnyCombatant, game_key: str) -> list[Flag]:
    flags = []
    for item in combatant.gear:
        full, state = games.game(game_key).item_strength(item), ""
        if item.wear:
            state = "destroyed" if item.wear >= full else f"{full - item.wear}/{full}"
        elif item.state in {"dropped", "lost"}:
            state = item.state
        if state:
            noun = item.row.name.rpartition(" ")[2]
            flags.append(Flag(f"{item.row.name} {state}", short=f"{noun} {state}"))
    return flags


def _has_spells_to_watch(combatant: AnyCombatant) -> bool:
    """Say whether it has spells left for the referee to cast. A player remembers a hero's."""
    spells, spent = combatant.spells, combatant.spent
    return not combatant.hero and any(spells.count(name) > spent.count(name) for name in spells)


@lru_cache(maxsize=600)
def _flags(combatant: AnyCombatant, game_key: str, rules: Any, now: int) -> tuple[Flag, ...]:
    if not combatant.up:
        fled = combatant.presence == "fled"
        return (Flag("fled" if fled else games.game(game_key).condition(combatant, rules)),)
    instead, power = _ACTIONS.get(combatant.plan.action), combatant.plan.declared_power
    plans = [instead] if instead else game_views(game_key).declared(combatant, rules)
    ally = combatant.side == "heroes" and not combatant.hero
    return (
        *([Flag("hidden")] if combatant.presence == "hidden" else []),
        *dict.fromkeys(_effect_flag(e, game_key, now) for e in distinct_effects(combatant)),
        *(
            [Flag(power[0], short=_short(power[0], game_key))]
            if power
            else (Flag(word, "plan") for word in plans)
        ),
        *(
            Flag(word, "trait", word.removeprefix("needs ").removeprefix("level "))
            for word in dangers(combatant.powers, combatant.resistances)
        ),
        *([Flag("spells", "trait")] if _has_spells_to_watch(combatant) else []),
        *gear_flags(combatant, game_key),
        *([Flag("ally", "plan")] if ally else []),
        *([Flag("back rank", "plan", "back")] if combatant.back_rank else []),
    )


@lru_cache(maxsize=600)
def tile(
    combatant: AnyCombatant, game_key: str, rules: Any, now: int, marks: Marks, command: Command
) -> Markup:
    flags = _flags(combatant, game_key, rules, now)
    unit = games.game(game_key).health
    said = [
        combatant.label,
        f"{wording.number(combatant.health)} of {combatant.max_health} {unit}",
        f"attacking {marks.attacking}" if marks.attacking else "",
        *(f"special: {flag.word}" if flag.kind == "trait" else flag.word for flag in flags),
        "has acted" if marks.acted else "",
    ]
    classes = {
        "ally": combatant.side == "heroes" and not combatant.hero,
        "down": not combatant.up,
        "in-trouble": combatant.up and combatant.health * 4 <= combatant.max_health,
        "out-of-sight": combatant.presence == "hidden",
        "rolling": marks.rolling,
        "targeted": marks.targeted,
        "acted": marks.acted,
    }
    button = h.button(
        id=f"tile-{combatant.id}",
        type="button",
        class_=" ".join(["tile", *(name for name, on in classes.items() if on)]),
        data_do=command,
        aria_pressed=str(marks.picked).lower(),
        aria_label=", ".join(filter(None, said)),
    )
    parts = (
        name_and_number(marks.name),
        _health(combatant.health, combatant.max_health),
        _change(combatant, marks.change),
        _aim(() if combatant.helpless or combatant.plan.declared_power else marks.targets),
        _words(flags),
        kit.stats(game_views(game_key).key_numbers(combatant, rules)) if marks.wide else Markup(),
    )
    return kit.drawn(button[kit.joined(parts)])


@lru_cache(maxsize=600)
def name_and_number(name: Name) -> Markup:
    same = name.full == name.short
    words = (
        h.span[name.full] if same else [h.span(".full")[name.full], h.span(".short")[name.short]]
    )
    return kit.drawn(h.span(".name")[words, [" ", h.b[name.number]] if name.number else None])


@lru_cache(maxsize=256)
def _health(now: int, full: int) -> Markup:
    figures = h.span(".health")[h.b[wording.number(now)], f"/{full}"]
    return kit.drawn([figures, kit.meter(now, full)])


def _change(combatant: AnyCombatant, change: int) -> Markup:
    """Draw the health just gained or lost. A new id for each wound restarts the animation."""
    if not change:
        return Markup()
    own_id = f"change-{combatant.id}-{combatant.health}"
    return kit.drawn(h.em(id=own_id, class_=change > 0 and "gain")[wording.signed(change)])


@lru_cache(maxsize=256)
def _aim(targets: tuple[Name, ...]) -> Markup:
    others = h.b[f"+{len(targets) - 1}"] if len(targets) > 1 else None
    return kit.drawn(
        h.span(".aim")[["→", name_and_number(targets[0]), others] if targets else None]
    )


@lru_cache(maxsize=256)
def _words(flags: tuple[Flag, ...]) -> Markup:
    def words(*kinds: str) -> list[Node]:
        return [h.span(class_=f.kind)[f.short or f.word] for f in flags if f.kind in kinds]

    plans, traits = words("plan"), words("trait")[-MOST_TRAITS:]
    inside = [words("helpless", "status"), traits, h.span(".lesser")[plans] if plans else None]
    minor = all(flag.kind == "plan" for flag in flags)
    return kit.drawn(h.span(class_=["flags", minor and "minor"])[inside])
