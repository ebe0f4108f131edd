"""Weighing a block's specials against its description, so that none runs against its text.

A sentence about a special is either read whole, and then gives it its facts, or it is not, and
then the special becomes a question for the referee.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from fray.engine.powers.model import Choice, Question
from fray.engine.reading import MAX_NOTES
from fray.reading.pages.prose import name_words
from fray.reading.specials import signs
from fray.reading.specials.listing import Meaning, reminder
from fray.reading.specials.templates import LIMITS, UNKNOWN, Facts, Table, Topics, merged, tokens
from fray.reading.text import phrases
from fray.reading.text.forms import Form
from fray.reading.text.plurals import plural, singular
from fray.reading.text.quoting import quote, reveal

MAX_QUOTE = 700
_SUBJECTS = ("poison", "fate", "effect", "trait", "tag", "heal", "arms", "most", "hindrance")
"""The facts that say which special is meant, besides `how` it comes if not by a hit."""

_SPELL_IT_OUT = {"save", "damage", "time", "points", "hits", "skill", "total", "luck"}
_NOT_GUESSED = ("subject", "how", "attack", "blow", "feet", "chance", "pointer")

_WARDS_OFF = Form("immun*/resistant/impervious to [(!'.;' !(, and ANY (WORD | FIGURE)) ANY)+]")
_NEXT_CLAUSE = Form("; | [,] _ and >can/are/is/have/has/takes?/regenerates? | , and")
_ELSEWHERE = Form("turn/go to NUMBER")


class Creature(NamedTuple):
    """The name and the attack names of the creature whose specials are being read."""

    name: str = ""
    attacks: Sequence[str] = ()

    def as_it(self, spelled: str) -> str:
        """Put "it" and "its" for the creature in some tokens, whatever they call it."""
        return _calling(self.name).sub(lambda found: "its " if found["own"] else "it ", spelled)

    def without_name(self, text: str) -> str:
        """Put "it" for a name of several words, so that a Poison Toad's is no word for poison."""
        names = "|".join(map(re.escape, (plural(self.name), self.name)))
        return re.sub(rf"(?i)\b(?:{names})\b", "it", text) if " " in self.name else text

    def is_named_in(self, text: str) -> bool:
        return bool(name_words(text) & name_words(self.name))

    def is_left_by(self, text: str) -> bool:
        """Say whether a sentence turns to another creature, or to another form of this one."""
        shifts = (found.text for found in signs.SHIFTS.finditer(text))
        return not all(map(self.is_named_in, shifts))


@lru_cache(maxsize=16)
def _calling(name: str) -> re.Pattern[str]:
    words = re.findall("[a-z]+", name.lower())
    head = singular(["it", *re.findall("[a-z]+", re.split(r",|\(| of ", name.lower())[0])][-1])
    before = rf"(?:(?:the|an?|this|these|each) )?(?:(?:{'|'.join(words or [head])}) )*"
    named = rf"{before}(?:{head}|{plural(head)})"
    unnamed = "(?:the|this|these) (?:creature|monster|beast)s?"
    return re.compile(rf"(?<![a-z@])(?:{named}|{unnamed})(?P<own>'s)? ")


class Claim(NamedTuple):
    """A special as a block names it, with the facts in those words."""

    text: str
    facts: Facts


class Phrasebook(NamedTuple):
    """What a game brings to the reading of one creature's specials.

    `read` gives the facts of each special in some words, or nothing if any word is left over.
    `build` makes one special from its facts, or gives None if they do not all go into it.
    `is_trait` tells what a creature is from what it does to others.
    """

    creature: Creature
    table: Table
    read: Callable[[str], list[Facts]]
    build: Callable[[Facts], Meaning | None]
    is_trait: Callable[[Facts], bool]
    milder: tuple[Facts, ...] = ()
    """Facts that make a gentler special, to be offered where Fray has no better guess."""


class Sentence(NamedTuple):
    """A sentence or clause, with its `facts` if it was read whole."""

    text: str
    facts: list[Facts]
    starts_paragraph: bool = False
    is_sure: bool = True
    """False where it may be about another creature, or hold only in another form."""

    @property
    def is_read(self) -> bool:
        """Whether every word is accounted for, which a list with a strange entry is not."""
        return bool(self.facts) and not any(UNKNOWN in each.values() for each in self.facts)


def subjects(facts: Facts) -> set[tuple[str, str]]:
    """Return the facts that say which special some words are about."""
    return {(name, facts[name]) for name in (*_SUBJECTS, "how") if name in facts} - {("how", "hit")}


class Around(NamedTuple):
    """Text that is not surely a creature's description. It raises questions, and settles none.

    `nearby` is sentences that may be about it. Its `notes` count only against Fray's usual numbers,
    since Fray's own line keeps a description there after its questions have been answered.
    """

    nearby: Sequence[str] = ()
    notes: Sequence[str] = ()


def sentences(prose: str, book: Phrasebook) -> Iterator[Sentence]:
    """Read a description. A sentence that lists what a creature is comes clause by clause."""
    for paragraph in reveal(prose[:MAX_NOTES]).splitlines():
        wholes = (Sentence(each, book.read(each)) for each in phrases.sentences(paragraph))
        for whole in in_context(wholes, book.creature):
            parts = [] if whole.facts else _clauses(whole.text, book)
            first, *rest = [part._replace(is_sure=whole.is_sure) for part in parts] or [whole]
            yield from (first._replace(starts_paragraph=whole.starts_paragraph), *rest)


def in_context(paragraph: Iterable[Sentence], creature: Creature) -> Iterator[Sentence]:
    """Mark a paragraph's first sentence, and any that follows a turn to something else."""
    has_shifted, called = False, ""
    for n, each in enumerate(paragraph):
        # After "It hunts lizards", "They" may be the lizards.
        pronoun = found.name if (found := signs.PRONOUN.match(each.text)) else ""
        called = called or pronoun
        has_shifted = has_shifted or pronoun not in ("", called)
        is_sure = not has_shifted or creature.is_named_in(each.text)
        yield each._replace(starts_paragraph=n == 0, is_sure=is_sure)
        has_shifted = not is_sure or (not each.facts and creature.is_left_by(each.text))


def _clauses(text: str, book: Phrasebook) -> list[Sentence]:
    """Cut up a sentence such as "They regenerate 1 hp a round, and can climb", if it is one."""
    clauses = [] if signs.CONDITION.search(text) else phrases.split(text, _NEXT_CLAUSE)
    if len(clauses) < 2 or not book.creature.as_it(tokens(text)).startswith(("it ", "they ")):
        return []
    parts = [Sentence(clause, book.read(clause)) for clause in clauses]
    found = [facts for part in parts for facts in part.facts]
    return parts if found and all(map(book.is_trait, found)) else []


def weighed(
    claims: Sequence[Claim], said: Sequence[Sentence], around: Around, book: Phrasebook
) -> Iterator[Meaning]:
    """Yield each claim as a special, a question or a reminder, given all that is `said`."""
    said = [*about_it(said, claims, book)]
    named = [[claim for claim in claims if speaks_of(each.text, claim, book)] for each in said]
    for claim in claims:
        facts, quoted, is_doubtful = _told(claim, said, named, len(claims) == 1, book)
        meaning = book.build(facts)
        if meaning and not is_doubtful:
            told, is_usual = claim._replace(facts=facts), bool(meaning.assumed)
            others = (*around.nearby, *(around.notes if is_usual else ()))
            quoted = [text for text in others if _may_differ(text, told, is_usual, book)]
            is_doubtful = bool(quoted) or (is_usual and "pointer" in facts)
        if meaning and not is_doubtful:
            yield meaning._replace(text=claim.text)
        elif quoted:
            yield _question(claim, facts, quoted, book)
        else:
            yield reminder(claim.text)


def about_it(
    said: Sequence[Sentence], claims: Sequence[Claim], book: Phrasebook
) -> Iterator[Sentence]:
    """Leave out a paragraph about a door or a trap, until it comes back to the creature."""
    is_elsewhere = False
    for each in said:
        if each.starts_paragraph:
            is_elsewhere = bool(signs.OF_THE_PLACE.match(each.text))
        is_elsewhere = is_elsewhere and not (
            book.creature.is_named_in(each.text)
            or signs.OF_THE_CREATURE.search(each.text)
            or any(speaks_of(each.text, claim, book) for claim in claims)
        )
        if not is_elsewhere:
            yield each


def _may_differ(text: str, claim: Claim, is_usual: bool, book: Phrasebook) -> bool:
    """Say whether text that may be about a creature says more of a special than is known."""
    is_rule = is_usual and _could_be_a_rule(text, book.is_trait(claim.facts))
    is_rule = is_rule and bool(signs.A_VICTIM.search(text) or book.creature.is_named_in(text))
    if text.rstrip(".") == claim.text or not (is_rule or speaks_of(text, claim, book)):
        return False
    if _is_harmless(text, claim.facts, book):
        return False
    told = map(_without_subject, book.read(text))
    return not any(each.items() <= claim.facts.items() for each in told)


def _told(
    claim: Claim,
    said: Sequence[Sentence],
    named: Sequence[Sequence[Claim]],
    is_alone: bool,
    book: Phrasebook,
) -> tuple[Facts, list[str], bool]:
    """Gather a claim's facts and the sentences about it, and say whether any leaves it in doubt.

    A sentence is about it if it has a word for it. One that has no word for any of the claims,
    which `named` lists for each, may go on from the last or narrow it. Where Fray would have to
    supply a fate or a number, any sentence that could be a rule counts.
    """
    own, is_trait = book.build(claim.facts), book.is_trait(claim.facts)
    is_bare = not own or bool(own.assumed) or not (is_trait or _SPELL_IT_OUT & claim.facts.keys())
    strays = [signs.REFERS_BACK] * is_alone + [signs.NARROWS_AN_ATTACK] * (not is_trait)
    facts, quoted, is_doubtful, is_about_it = claim.facts, list[str](), False, False
    for sentence, claims in zip(said, named, strict=True):
        text, is_named = sentence.text, claim in claims
        goes_on = is_about_it and not sentence.starts_paragraph and _follows(sentence, is_trait)
        is_stray = not claims and (goes_on or any(sign.search(text) for sign in strays))
        is_open = is_bare and not (claims and (is_trait or sentence.is_read))
        is_about_it = is_named or is_stray or (is_open and _could_be_a_rule(text, is_trait))
        is_its_source = text.rstrip(".") in claim.text
        if is_its_source and not sentence.is_sure:
            quoted, is_doubtful = [*quoted, text], True
        if is_its_source or not is_about_it:
            continue
        if told := [each for each in sentence.facts if _is_about(each, facts, is_named, book)]:
            is_sure = is_named or is_alone or bool(quoted)
            more = merged(facts, *map(_without_subject, told)) if is_sure else None
            more = more if sentence.is_sure or more == facts else None
            facts, is_doubtful = more or facts, is_doubtful or not more
            quoted.append(text)
        elif _is_harmless(text, facts, book):
            continue
        elif not sentence.is_read or _clashes(sentence, facts, book):
            quoted, is_doubtful = [*quoted, text], True
    start = next((n for n, text in enumerate(quoted) if speaks_of(text, claim, book)), 0)
    return facts, [*quoted[start:], *quoted[:start]], is_doubtful


def speaks_of(text: str, claim: Claim, book: Phrasebook) -> bool:
    """Say whether some text has a word for a special. To be immune to poison is not to have it."""
    text = text if book.is_trait(claim.facts) else _WARDS_OFF.sub("", text)
    is_hinted = _has_word(book.table.hints, text, claim.facts) and signs.HARM.search(text)
    return bool(is_hinted) or _has_word(book.table.topics, text, claim.facts)


def _has_word(topics: Topics, text: str, facts: Facts) -> bool:
    keys = {*subjects(facts), ("type", facts.get("type", ""))}
    own = (topics.get(each) or topics.get((each[0], "*")) for each in keys)
    return any(topic.search(text) for topic in own if topic)


def _clashes(sentence: Sentence, facts: Facts, book: Phrasebook) -> bool:
    """Say whether it needs certain weapons, and yet a sentence gives others some effect on it."""
    is_other = "arms" in facts and not any("arms" in each for each in sentence.facts)
    return is_other and _has_word(book.table.topics, sentence.text, facts)


def _could_be_a_rule(text: str, is_trait: bool) -> bool:
    """Say whether a sentence could give a special its numbers. Only an attack has victims."""
    if is_trait:
        return bool(signs.AMOUNT.search(text))
    return bool(signs.COULD_BE_A_RULE.search(_WARDS_OFF.sub("", signs.OF_MEETING.sub("", text))))


def _is_harmless(text: str, facts: Facts, book: Phrasebook) -> bool:
    """Say whether a sentence has a rule's words only in its scenery or in the creature's name.

    Scenery is known by its form, so a sentence in any other form still raises a question.
    """
    gist = signs.SCENERY.sub("", book.creature.without_name(text))
    gist = signs.OF_HABITS.sub("", gist) if signs.HABITS.match(gist) else gist
    rules = (signs.COULD_BE_A_RULE, signs.HARM, signs.NARROWS_AN_ATTACK, signs.REFERS_BACK, LIMITS)
    if gist == text or signs.GOES_ON.match(gist) or any(sign.search(gist) for sign in rules):
        return False
    return not _has_word(book.table.topics, gist, facts)


def _follows(sentence: Sentence, is_trait: bool) -> bool:
    """Say whether a sentence goes on about the special of the one before."""
    text = sentence.text
    goes_on = signs.GOES_ON.match(text) or (not is_trait and signs.OUTCOME.search(text))
    return bool(goes_on) and not _ELSEWHERE.search(text)


def _is_about(told: Facts, facts: Facts, is_named: bool, book: Phrasebook) -> bool:
    """Say whether facts from a sentence are more about a special, and not about another."""
    if book.is_trait(told) or book.is_trait(facts):
        return bool(subjects(told) & subjects(facts))
    is_outcome = "save" in told or not ({"how", "attack", "effect"} & told.keys())
    return bool(subjects(told) & subjects(facts)) or is_named or is_outcome


def _without_subject(facts: Facts) -> Facts:
    return {name: value for name, value in facts.items() if name != "subject"}


def _question(claim: Claim, facts: Facts, quoted: Sequence[str], book: Phrasebook) -> Meaning:
    """Offer Fray's best guess at the sentences, the block's own reading, and a reminder."""
    guess = facts
    for text in [each for each in quoted if speaks_of(each, claim, book)] or quoted:
        for found in book.table.gleaned(tokens(text)):
            unsure = _NOT_GUESSED if "save" in found else (*_NOT_GUESSED, "bonus")
            more = merged(guess, {name: found[name] for name in found if name not in unsure})
            is_own = book.is_trait(found) == book.is_trait(facts) and not (
                subjects(found) - subjects(guess) - {("fate", found.get("fate"))}
            )
            guess = more if more and is_own and book.build(more) else guess
    milder = filter(None, (merged(facts, each) for each in book.milder))
    built = filter(None, map(book.build, (guess, claim.facts, *milder)))
    choices = [*dict.fromkeys(Choice.of(meaning.specials) for meaning in built)][:2]
    if not choices:
        return reminder(claim.text)
    text = " ".join(dict.fromkeys(quoted))
    text = text[:MAX_QUOTE] + "…" * (len(text) > MAX_QUOTE)
    shown = Choice.of(reminder(quote(f"{reveal(claim.text)}: {text}")).specials)
    name = (*choices[-1].powers, *shown.powers)[0].name
    return Meaning(claim.text, (Question(name, text, (*choices, shown)),))


def asked_about(meanings: Iterable[Meaning]) -> str:
    """Return all the text that some questions quote, which needs no reminder of its own."""
    specials = (special for meaning in meanings for special in meaning.specials)
    return " ".join(special.text for special in specials if isinstance(special, Question))
