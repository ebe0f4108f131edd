"""Phrases with no label that describe the stats: `Str 16`, `size large`, `skilled with mace`."""

from typing import Any, get_args

from fray.games.sw.data.classes import MAX_LEVEL
from fray.games.sw.model import DrainedLevel, Race, Stance, Stats
from fray.reading.items import is_plain
from fray.reading.line.details import Allowed, read_detail, write_details
from fray.reading.remarks import Remarks
from fray.reading.text import phrases
from fray.reading.text.forms import MAX_PHRASE, Form
from fray.reading.text.plurals import singular
from fray.reading.text.quoting import literal, quote

_SIZES = ("small", "medium", "large", "huge")
_FIELDS: Allowed = {
    "level": range(1, MAX_LEVEL + 1),
    "size": _SIZES,
    "giant_kin": None,
    "roll_hp": None,
    "stance": get_args(Stance),
    "parrying": None,
    "race": get_args(Race),
}
ATTRIBUTES = "str/strength/dex/dexterity/con/constitution/int/intelligence/wis/wisdom/cha/charisma"
ATTRIBUTE = Form(f"""
    name={ATTRIBUTES}/chr [.] [: | _ '-='] score=NUMBER3
    more=([(_ | '/') SIGN~NUMBER1 | _ 0] ['([' ([SIGN] NUMBER1 | remark=BARE+) ')]'] ['/'])
""")
"""A score, with the modifier or the remark that a sheet puts after it."""

_ATTRIBUTES = {
    name[:3]: name
    for name in ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
}
_RACE = Form("[half [-]] elf/elven/elvish | halfelf/halfling/dwarf/dwarven/dwarvish/human")
_RACES: dict[str, Race] = {"halfl": "halfling", "half": "half-elf", "dwar": "dwarf", "el": "elf"}
_DRAINED = Form("level=NUMBER4 xp=NUMBER [name=NAME]")
_BEHIND = Form("name=NAME _ xp=([-] NUMBER) [missed=NUMBER2]")
_TRAINING = Form("name=... _ xp=NUMBER")
_GIANT_KIN = Form("""
    *giant/*giantess >($ | ',(' | chief*/king/queen/jarl) | troll/ogre/ogress/orc/goblin/kobold
""")


def is_giant_kin(name: str) -> bool:
    """Say whether a name is a giant's: `Hill Giant` and `Giant, Hill` are, `Rat, Giant` is not."""
    kind, _, variety = name.partition(",")
    found = _GIANT_KIN.search(variety)
    is_of_the_kin = found and not found.text.lower().startswith("giant")
    return bool(is_of_the_kin or _GIANT_KIN.search(singular(kind)))


def race_in(text: str) -> Race:
    """Find the race that a description such as `Male Dwarven Ftr6` names, or else "human"."""
    word = found.text.lower() if (found := _RACE.search(text)) else ""
    return next((race for start, race in _RACES.items() if word.startswith(start)), "human")


def read_trait(stats: Stats, phrase: str, remarks: Remarks) -> Stats | None:
    """Apply a trait phrase to the stats, or return None if the phrase is not a trait."""
    if len(phrase) > MAX_PHRASE:
        return None
    if not ATTRIBUTE.sub("", phrase).strip():
        return _with_attributes(stats, phrase, remarks)
    name, inside = phrases.bracketed(phrase)
    listed = phrases.split(inside)
    match name.lower():
        case "skilled with":
            return stats._replace(skilled=tuple(map(literal, listed)))
        case "allowed":
            return stats._replace(allowed=tuple(map(literal, listed)))
        case "drained":
            lost = [
                DrainedLevel(
                    each.number("level"), each.number("xp"), each["name"] or stats.character_class
                )
                for each in filter(None, map(_DRAINED.fullmatch, listed))
            ]
            return stats.with_drained(lost) if 0 < len(lost) == len(listed) else None
        case "behind":
            return _with_classes_behind(stats, listed)
        case "training":
            found = [each for entry in listed if (each := _TRAINING.fullmatch(entry))]
            training = tuple((literal(each["name"]), each.number("xp")) for each in found)
            return stats._replace(training=training) if len(found) == len(listed) else None
    if (score := ATTRIBUTE.match(phrase)) and (score["more"] or phrase[score.end] == " "):
        remarks.note(phrase)
        return _with_attributes(stats, phrase, remarks)
    if _RACE.fullmatch(phrase):
        return stats._replace(race=race_in(phrase))
    phrase = f"size {phrase}" if phrase.lower() in _SIZES else phrase
    return read_detail(stats, phrase.lower().replace("giant-kin", "giant kin"), _FIELDS)


def _with_classes_behind(stats: Stats, listed: list[str]) -> Stats | None:
    """Read `thief 9000 3` as a class with 9,000 XP less than the first, that missed 3 levels."""
    others = {other.name: other for other in stats.other_classes}
    for found in map(_BEHIND.fullmatch, listed):
        if not (found and found["name"] in others):
            return None
        xp, missed = found.number("xp"), min(found.number("missed"), MAX_LEVEL - 1)
        others[found["name"]] = others[found["name"]]._replace(xp_behind=xp, levels_missed=missed)
    return stats._replace(other_classes=tuple(others.values())) if listed else None


def _with_attributes(stats: Stats, phrase: str, remarks: Remarks) -> Stats:
    for found in ATTRIBUTE.finditer(phrase):
        name, score, remark = found["name"], found["score"], found["remark"]
        field = _ATTRIBUTES[name[:3].lower().replace("chr", "cha")]
        if remark:
            remarks.note(f"{name} ({remark})")
        changes: dict[str, Any] = {field: remarks.within(field.capitalize(), int(score), 1, 30)}
        stats = stats._replace(**changes)
    return stats


def write_attributes(stats: Stats) -> str:
    return ", ".join(
        f"{short.capitalize()} {getattr(stats, field)}"
        for short, field in _ATTRIBUTES.items()
        if getattr(stats, field) != getattr(Stats(), field)
    )


def write_traits(stats: Stats, usual: Stats) -> list[str]:
    traits = write_details(stats, usual, _FIELDS)
    if stats.skilled is not None:
        traits.append(f"skilled with ({', '.join(map(_word, stats.skilled))})")
    lists = {
        "allowed": [*map(_word, stats.allowed)],
        "drained": [
            f"{lost} {xp}" + (f" {name}" if name != stats.character_class else "")
            for lost, xp, name in stats.drained_levels
        ],
        "behind": [
            f"{other.name} {other.xp_behind} {other.levels_missed or ''}".strip()
            for other in stats.other_classes
            if other.xp_behind or other.levels_missed
        ],
        "training": [f"{_word(weapon)} {xp}" for weapon, xp in stats.training],
    }
    return traits + [f"{name} ({', '.join(listed)})" for name, listed in lists.items() if listed]


def _word(text: str) -> str:
    return text if is_plain(text) else quote(text)
