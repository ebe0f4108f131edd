"""AFF specials, from the sentences that gamebooks and bestiaries put after the numbers."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from fray.engine.effects import Damage, Drain, Kill, Modify, PowerEffect, Regenerate, Status
from fray.engine.powers.model import (
    Always,
    Besides,
    Chance,
    Daily,
    Every,
    OnHit,
    Power,
    Resistance,
    RoundEnd,
    Save,
    User,
)
from fray.engine.powers.wording import describe_resistance
from fray.games.aff.powers.vocabulary import VOCABULARY
from fray.reading.line.exact import Special, is_sound, read_exact
from fray.reading.specials import describing
from fray.reading.specials.describing import Around, Claim, Creature, Phrasebook, Sentence
from fray.reading.specials.listing import Meaning, reminder
from fray.reading.specials.templates import LIMITS, MAX_LENGTH, Facts, Table, tokens
from fray.reading.text import phrases
from fray.reading.text.forms import Form
from fray.reading.text.quoting import literal

TABLE = Table(Path(__file__).with_name("phrases.txt"))

_MOST_PASSAGES = 200
_CARRIES_ON = Form(
    "on an? | if (you roll* | the roll/result/number | it is | [you are] lucky/unlucky) | roll _"
)
_REASON = Form("""
    ^ (because (!, ANY)+ , | (!FIGURE !. ANY)+? [and] so >you/reduce/deduct)
    | [,] _ because (!FIGURE ANY)+ $
""")
"""Why a rule holds, as in `Sand gets in your eyes, so`. That is shown, and changes nothing."""

_TALENT = Form("talent name=... ['(' by=(SIGN~NUMBER1) [to/on [the]] roll=WORD [WORD] ')']")
_ROLLS = {roll: roll for roll in ("damage", "armour", "attack")}
_ROLLS |= {"armor": "armour", "combat": "attack"}


def read(text: str, creature: Creature) -> list[Facts]:
    """Give the facts of the one special in some words, or nothing if any word is left over."""
    if len(text) > MAX_LENGTH or '"' in text:
        return []
    reason = _REASON.search(text)
    has_reason = reason and not LIMITS.search(reason.text)
    spelled = tokens(reason.before or reason.rest if reason and has_reason else text)
    found = TABLE.read(spelled) or TABLE.read(creature.as_it(spelled))
    return [found.facts | ({"note": text} if has_reason else {})] if found else []


def is_trait(facts: Facts) -> bool:
    """Say whether some facts are about what a creature is, and not about what it does to others."""
    hinders = "hindrance" in facts and "how" not in facts
    return hinders or bool({"arms", "most", "heal"} & facts.keys())


def build(given: Facts) -> Meaning | None:
    """Make the special that some facts describe, or give None if any of them is left over."""
    facts = {name: value for name, value in given.items() if name not in ("subject", "rolls")}
    assumed = ("Test of Luck after a wound, or death",) if facts.pop("usual", "") else ()
    facts |= {"luck": "yes"} if assumed else {}
    specials: tuple[Special, ...]
    if "arms" in facts:
        specials = tuple(Resistance("needs", arms) for arms in facts.pop("arms").split(","))
    elif "most" in facts:
        specials = (Resistance("caps", "edged", int(facts.pop("most"))),)
    else:
        power = _power(facts)
        specials = (power._replace(note=facts.pop("note", "")),) if power else ()
    is_whole = specials and not facts and is_sound(VOCABULARY, *specials)
    return Meaning("", specials, assumed) if is_whole else None


def _power(facts: Facts) -> Power | None:
    """Take out of the facts each one that goes into a power."""
    how, each_round = facts.pop("how", ""), facts.pop("each_round", "")
    every = (Every(int(facts.pop("every"))),) if "every" in facts else ()
    if "score" in facts and not (facts.pop("score") and ({"during", "time"} & facts.keys())):
        return None
    facts.pop("during", "")
    if "heal" in facts and (each_round or every) and not how:
        healing = Regenerate(facts.pop("heal"))
        return Power("Regeneration", RoundEnd(), User(), effects=(healing,), conditions=every)
    if "hindrance" in facts and not (how or every):
        hindrance = Modify("attacked", f"-{facts.pop('hindrance').lstrip('-')}")
        hard = Power("Hard to fight", Always(), User(), effects=(hindrance,))
        return None if "+" in hindrance.by else hard
    if how == "breath" and "damage" in facts and (each_round or every or "uses" in facts):
        power: Power | None = Power("Breath", Besides(), effects=(Damage(facts.pop("damage")),))
    else:
        power = _after_a_hit(facts) if how == "hit" and not (each_round or every) else None
    luck = facts.pop("luck", "")
    chance = (Chance(int(facts.pop("chance")), 6),) if "chance" in facts else ()
    uses = (Daily(int(facts.pop("uses"))),) if "uses" in facts else ()
    gates = (Save(half=luck == "half"),) if luck else ()
    return power and power._replace(gates=gates, conditions=(*every, *chance, *uses))


def _after_a_hit(facts: Facts) -> Power | None:
    """Build the power that follows a hit from some facts, or return None if they give none.

    A gamebook's wound is 2, so "4 instead of the usual 2" is 2 more.
    """
    is_poison, fate = facts.pop("poison", ""), facts.pop("fate", "")
    name, hits = "Poison" if is_poison else "Wound", int(facts.pop("hits", 0))
    effect: PowerEffect
    if fate == "held":
        name, effect = "Paralysis", Status("held", facts.pop("time", ""))
    elif fate == "petrified":
        name, effect = "Petrification", Status("petrified")
    elif fate:
        effect = Kill()
    elif "skill" in facts:
        name, effect = "Drain", Drain("skill", facts.pop("skill"), facts.pop("time", ""))
    elif "penalty" in facts or "hindrance" in facts:
        by = facts.pop("penalty", "") or f"-{facts.pop('hindrance')}"
        effect = Modify("attack", by, facts.pop("time", ""))
    elif "total" in facts and "replaces" in facts:
        effect = Damage(str(int(facts.pop("total")) - int(facts.pop("replaces"))))
    elif "damage" in facts:
        effect = Damage(facts.pop("damage"))
    else:
        return None
    trigger = OnHit(nth=hits if hits > 1 else 0)
    return Power(name, trigger, effects=(effect,), counts_as="poison" if is_poison else "")


def _talent(text: str) -> Power | None:
    """Read a talent's name and any standing modifier as a power, or return None."""
    found = _TALENT.fullmatch(text)
    roll = _ROLLS.get(found["roll"].lower(), "") if found else ""
    if found is None or (found["roll"] and not roll):
        return None
    modifiers = (Modify(roll, str(int(found["by"]))),) if roll else ()
    talent = Power(literal(found["name"]), Always(), User(), effects=modifiers)
    return talent if is_sound(VOCABULARY, talent) else None


def read_one(text: str, creature: Creature) -> Claim | Meaning | None:
    """Read a passage as one special that Fray can run, if it is one."""
    if special := read_exact(text, VOCABULARY) or _talent(text):
        return Meaning(text, (special,))
    found = (Claim(text, facts) for facts in read(text, creature) if build(facts))
    return next(found, None)


def _passages(text: str) -> list[str]:
    """Cut text into sentences, each with those after it that only say how its roll turns out."""
    passages: list[str] = []
    for sentence in phrases.sentences(text):
        if passages and _CARRIES_ON.match(sentence):
            passages[-1] += f" {sentence}"
        else:
            passages.append(sentence)
    return passages


def _in_passage(passage: str, creature: Creature) -> list[Claim | Meaning]:
    if whole := read_one(passage, creature):
        return [whole]
    pieces = [read_one(piece, creature) for piece in phrases.split(passage)[:_MOST_PASSAGES]]
    return list(filter(None, pieces)) if all(pieces) and len(pieces) < _MOST_PASSAGES else []


def meanings(
    texts: Sequence[str], about: str, creature: Creature, in_room: bool = False
) -> list[Meaning]:
    """Read Special fields and the prose about a creature.

    Prose that speaks of fighting and cannot be run is a reminder, unless it is a room's own text.
    """
    parts = [(part, True) for text in texts for part in phrases.split(text, phrases.SEMICOLONS)]
    parts += [(paragraph, False) for paragraph in about.splitlines()[:_MOST_PASSAGES]]
    found: list[Claim | Meaning] = []
    said: list[Sentence] = []
    for part, is_field in parts:
        paragraph = []
        for n, passage in enumerate(_passages(part)):
            own = _in_passage(passage, creature) if n < _MOST_PASSAGES else []
            paragraph.append(Sentence(passage, [e.facts for e in own if isinstance(e, Claim)]))
            is_shown = is_field or (phrases.is_about_fighting(passage) and not in_room)
            is_shown = is_shown and not phrases.is_nothing(passage)
            found += own or ([reminder(passage)] if is_shown else [])
        said += describing.in_context(paragraph, creature)
    claims = [each for each in found if isinstance(each, Claim)][:_MOST_PASSAGES]
    book = Phrasebook(creature, TABLE, lambda text: read(text, creature), build, is_trait)
    weighed = [*describing.weighed(claims, said[:_MOST_PASSAGES], Around(), book)]
    asked, by_claim = describing.asked_about(weighed), iter(weighed)
    return [
        next(by_claim, reminder(each.text)) if isinstance(each, Claim) else each
        for each in found
        if isinstance(each, Claim) or each.runs or each.text not in asked
    ]


def wordings(special: Special) -> Iterator[str]:
    """Yield ways that a book might word a special, for Fray's line to use if one reads back."""
    if isinstance(special, Resistance):
        yield describe_resistance(special)
    elif isinstance(special, Power):
        yield special.note
        for modifier in special.does(Modify)[:1]:
            yield f"{modifier.by} to those who fight it"
            yield f"talent {special.name} (+{modifier.by} {modifier.applies})"
        yield f"talent {special.name}"
        for healing in special.does(Regenerate)[:1]:
            yield f"regenerates {healing.amount} STAMINA each round"
