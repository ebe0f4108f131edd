"""A Special field and the riders of attacks, cut up and weighed against the description."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import filterfalse, groupby, pairwise
from pathlib import Path

from fray.engine.powers.model import Choice, Question
from fray.engine.reading import MAX_NOTES
from fray.games.sw.powers.vocabulary import VOCABULARY
from fray.games.sw.reading.grammar import OPENS_A_LIST
from fray.games.sw.reading.specials import building
from fray.games.sw.reading.specials.creature import attack_called
from fray.reading.line.exact import read_exact
from fray.reading.pages.headings import is_field
from fray.reading.specials import describing, signs
from fray.reading.specials.describing import Around, Claim, Creature, Phrasebook, Sentence, subjects
from fray.reading.specials.listing import Meaning, reminder
from fray.reading.specials.templates import MAX_LENGTH, UNKNOWN, Facts, Table, merged, tokens
from fray.reading.text import phrases
from fray.reading.text.forms import MAX_PHRASE, Form

TABLE = Table(Path(__file__).with_name("phrases.txt"))

_SPECIALS = Form("; | !<vs/ft . (_ | $)")
_DEFENCES = Form("defence :")
_COMMAS = Form(",")
_GOES_ON = Form("""
    and/or/but/then/which/except/unless/until/if/when/while/excepting/excluding/saves?/saving
    | only if/when/in/at/once/on | with the exception | apart/aside from | other than | no sav*
    | SIGNED [to] sav* !([...] vs/versus/against)
""")
_CONDITION = Form("if/when/while/unless/in/at/after/on (!, ANY)+")
_IMMUNE = Form("immun* to/:")
_UNDEAD_AND_MORE = Form("undead ':(' more=... [')']")
_EITHER = Form("run=... or fire/cold/acid/lightning | spit or run=... | run=(... %) '(' ... ')'")
"""A special of which Fray can run one part, while a reminder has the whole."""

_ITS_OWN = Form("poison/paralysis/disease/charm/fear")
"""After a list of what it resists, one of these may be the next special, and not more of that."""

_CLOSED = Form("_ and/or/& _")
_MOST_CLAIMS = 60
_MOST_REMINDERS = 6


def read(text: str, creature: Creature) -> list[Facts]:
    """Give the facts of each special in some words: one, or one for each thing that it resists."""
    if len(text) > MAX_LENGTH or '"' in text:
        return []
    spelled = tokens(text)
    ways = dict.fromkeys((spelled, creature.as_it(spelled)))
    matches = filter(None, (TABLE.read(TABLE.marked(way, creature.attacks)) for way in ways))
    found = next((each for each in matches if not _is_the_victims(each.facts)), None)
    if found is None:
        return []
    facts = dict(found.facts)
    if "attack" in facts:
        attack = attack_called(creature, facts.pop("attack"))
        if attack is None or facts.setdefault("how", "hit") != "hit":
            return []
        facts |= {"attack": attack} if attack else {}
    if "tag" not in facts:
        return [facts]
    needs_magic, is_immune = {"trait": "needs", "arms": "magic"}, facts.get("degree") == "immune"
    return [
        needs_magic if is_immune and tag == "mundane weapons" else facts | {"tag": tag}
        for tag in facts["tag"].split(",")
    ]


def _is_the_victims(facts: Facts) -> bool:
    """Say whether a trait is told of those it attacks, as in `Its victims are undead`."""
    return facts.get("subject") == "victim" and building.is_trait(facts)


def _book(creature: Creature) -> Phrasebook:
    reads, builds = partial(read, creature=creature), partial(building.build, creature=creature)
    return Phrasebook(creature, TABLE, reads, builds, building.is_trait, ({"strength": "weak"},))


def cut(text: str, creature: Creature, ridden: str) -> Iterator[Claim | Meaning]:
    """Cut a Special field into specials. Neighbours that no template knows share a reminder.

    `ridden` is all that is printed with its attacks.
    """
    if label := _DEFENCES.match(text):
        yield from map(_as_a_defence, cut(label.rest.strip(), creature, ridden))
        return
    for part in phrases.split(text, _SPECIALS):
        pairs = [
            (piece, _after_a_list(last, piece, creature, ridden) or _read_piece(piece, creature))
            for last, piece in pairwise(["", *_pieces(part, creature, ridden)])
        ]
        for is_read, group in groupby(pairs, lambda pair: bool(pair[1])):
            texts, found = zip(*group, strict=True)
            if is_read:
                yield from (each for some in found for each in some)
            elif not phrases.is_nothing(", ".join(texts)):
                yield reminder(", ".join(texts))


def _as_a_defence(found: Claim | Meaning) -> Claim | Meaning:
    """Make a reminder of a defence that reads as an attack, since `poison` may mean immune."""
    facts = found.facts if isinstance(found, Claim) else {}
    protects = building.is_trait(facts) and facts.get("trait") != "attack"
    is_an_attack = facts and not protects and facts.get("how") != "spores"
    return reminder(f"{found.text} (a defence)") if is_an_attack else found


def _after_a_list(last: str, piece: str, creature: Creature, ridden: str) -> list[Claim | Meaning]:
    """Ask about the end of `immune to fire and cold, paralysis`, which it may have or resist."""
    is_doubtful = _ITS_OWN.fullmatch(piece) and _IMMUNE.search(last)
    if not is_doubtful or piece.lower() in ridden:
        return []
    ways = (facts for way in (piece, f"immune to {piece}") for facts in read(way, creature))
    built = filter(None, (building.build(facts, creature) for facts in ways))
    choices = [Choice.of(each.specials) for each in (*built, reminder(piece))]
    return [Meaning(piece, (Question(piece.capitalize(), f"{last}, {piece}", tuple(choices)),))]


def _pieces(text: str, creature: Creature, ridden: str) -> list[str]:
    """Cut at commas, but for those in `immune to fire, cold and poison` and `poison, +4 save`."""
    if len(text) > MAX_PHRASE:
        return [text]
    pieces: list[str] = []
    for piece in phrases.split(text, _COMMAS):
        last, spelled = pieces[-1][-MAX_LENGTH:] if pieces else "", tokens(piece)
        tags = TABLE.value("tag+", spelled) if OPENS_A_LIST.search(last) else None
        is_over = "half" in last.lower() or _CLOSED.search(last) or piece.lower() in ridden
        is_listed = tags and tags[0] != UNKNOWN and not (is_over and _ITS_OWN.fullmatch(piece))
        is_more = TABLE.read(spelled, "after") and not _runs(piece, creature)
        if last and (is_listed or is_more or _GOES_ON.match(piece) or _CONDITION.fullmatch(last)):
            pieces[-1] += f", {piece}"
        else:
            pieces.append(piece)
    return pieces


def _runs(text: str, creature: Creature) -> bool:
    return any(building.build(facts, creature) for facts in read(text, creature))


def _read_piece(text: str, creature: Creature) -> list[Claim | Meaning]:
    """Read one special, or several joined by "and". Of "gas or fire", the first is run."""
    if exact := read_exact(text, VOCABULARY):
        return [Meaning(text, (exact,))]
    whole = read(text, creature)
    known = [Claim(text, each) for each in whole if each.get("tag") != UNKNOWN]
    either = _EITHER.fullmatch(text)
    either = None if either and _runs(text, creature) else either
    if whole and len(known) == len(whole) and not either:
        return [*known]
    parts = phrases.split(text[: MAX_LENGTH + 1], phrases.AND)
    is_listed = OPENS_A_LIST.search(text) and any(TABLE.value("tag", tokens(p)) for p in parts)
    if len(parts) > 1 and not is_listed and all(_runs(part, creature) for part in parts):
        return [each for part in parts for each in _read_piece(part, creature)]
    if found := _UNDEAD_AND_MORE.fullmatch(text):
        more = _read_piece(found["more"], creature) or [reminder(text)]
        return [Claim("undead", {"trait": "undead"}), *more]
    if either:
        known = [Claim(text, facts) for facts in read(either["run"], creature)]
    return [*known, reminder(text)] if known else []


def _riders(riders: Sequence[tuple[str, str]], creature: Creature) -> Iterator[Claim | Meaning]:
    """Read what is printed with each attack, given as the attack's name and the rider's text."""
    for attack, text in riders:
        carriers = {name for name, other in riders if other == text}
        rides = {"how": "gaze" if attack == "gaze" else "hit"}
        if attack != "gaze" and not carriers >= set(creature.attacks):
            word = attack.rpartition(" ")[2]
            is_its_own = all(word not in other for other in creature.attacks if other != attack)
            rides["attack"] = word if is_its_own else attack
        offences = filterfalse(building.is_trait, read(text, creature))
        facts = next((merged(each, rides) for each in offences), None)
        yield Claim(f"{attack}: {text}", facts) if facts else reminder(f"{attack}: {text}")


def _together(named: Sequence[Claim], riders: Sequence[Claim]) -> list[Claim]:
    """Make one claim of those that speak of the same special.

    `bite (1d6 + poison)` says which attack it comes with, and `poison (+2 save)` has the numbers.
    """
    claims: list[Claim] = []
    for claim in named:
        same = next((old for old in claims if _joined(old, claim)), None)
        claims = [(_joined(old, claim) or old) if old is same else old for old in claims]
        claims += [] if same else [claim]
    ridden, carried = list[Claim](), list[Claim]()
    for rider in riders:
        same = next((old for old in claims if _joined(old, rider)), None)
        ridden.append((same and _joined(same, rider)) or rider)
        carried += [same] if same else []
    return [*(claim for claim in claims if claim not in carried), *ridden]


def _joined(one: Claim, other: Claim) -> Claim | None:
    ours, theirs = subjects(one.facts), subjects(other.facts)
    is_alike = ours and theirs and (ours <= theirs or theirs <= ours)
    is_delivered_alike = one.facts.get("how", "hit") == other.facts.get("how", "hit")
    facts = merged(one.facts, other.facts) if is_alike and is_delivered_alike else None
    return Claim(one.text, facts) if facts else None


def _stated(said: Sequence[Sentence], claims: Sequence[Claim], creature: Creature) -> list[Claim]:
    """Find what only the description has: a trait stated outright, or a special under a title."""
    found: list[Claim] = []
    for sentence in said:
        for facts in sentence.facts:
            is_new = not any(subjects(facts) & subjects(old.facts) for old in (*claims, *found))
            meaning = building.build(facts, creature) if is_new else None
            is_outright = building.is_trait(facts) and sentence.text.count(" ") > 1
            if meaning and facts.get("tag") != UNKNOWN and (is_outright or is_field(sentence.text)):
                found.append(Claim(sentence.text.rstrip("."), facts))
    return found


def _not_run(said: Sequence[Sentence], claims: Sequence[Claim], book: Phrasebook) -> list[str]:
    """Find the sentences with a defence, a save, an attack or a titled rule that is not run."""
    ways = {each.facts.get("how", "hit") for each in claims if not building.is_trait(each.facts)}

    def is_run(sentence: Sentence) -> bool:
        told = {facts["how"] for facts in sentence.facts if "how" in facts}
        return sentence.is_read and bool(ways) and told <= ways

    rules = [
        each.text
        for each in said
        if (signs.A_DEFENCE.search(each.text) and not each.is_read)
        or (signs.A_SAVE.search(each.text) and not is_run(each))
        or (is_field(each.text) and signs.A_BLOW.search(each.text) and not each.is_read)
    ]
    own = describing.about_it(said, claims, book)
    attacks = [each.text for each in own if signs.AN_ATTACK.search(each.text) and not is_run(each)]
    return [*dict.fromkeys(rules[:_MOST_REMINDERS] + attacks[:_MOST_REMINDERS])]


def _may_qualify(text: str, claim: Claim, ridden: Sequence[Claim], book: Phrasebook) -> bool:
    """Say whether a reminder starts with a special's word, or has a word for a lone rider."""
    start = " ".join(text.split()[:2])
    return describing.speaks_of(text if claim in ridden else start, claim, book)


def _is_repeated(meaning: Meaning, riders: Sequence[tuple[str, str]], texts: Sequence[str]) -> bool:
    """Say whether a meaning only reminds of a rider whose words a Special field has too."""
    rider = next((text for attack, text in riders if meaning.text == f"{attack}: {text}"), "")
    return bool(rider) and not meaning.runs and any(rider.lower() in t.lower() for t in texts)


def meanings(
    texts: Sequence[str],
    riders: Sequence[tuple[str, str]],
    about: str,
    around: Around,
    creature: Creature,
) -> list[Meaning]:
    """Read Special fields and riders in the light of the prose `about` a creature or around it."""
    on_blows = " ".join(text.lower() for _, text in riders)
    in_fields = [each for text in texts for each in cut(text, creature, on_blows)]
    on_attacks = [*_riders(riders, creature)]
    named, ridden = ([e for e in some if isinstance(e, Claim)] for some in (in_fields, on_attacks))
    rest = [each for each in (*in_fields, *on_attacks) if isinstance(each, Meaning)]
    rest += [reminder(claim.text) for claim in named[_MOST_CLAIMS:]]
    claims = _together(named[:_MOST_CLAIMS], ridden)
    book = _book(creature)
    said = [*describing.sentences(about, book)]
    claims += _stated(said, claims, creature)[:_MOST_CLAIMS]
    rest = [each for each in rest if not _is_repeated(each, riders, texts)]
    unread = [each.text for each in rest if not each.runs]
    unread = [text for text in unread if any(_may_qualify(text, c, ridden, book) for c in claims)]
    nearby = [text for text in around.nearby if text not in about[:MAX_NOTES]]
    weighed = [*describing.weighed(claims, said, Around(nearby, [*unread, *around.notes]), book)]
    asked = describing.asked_about(weighed)
    found = [each for each in weighed if not _is_repeated(each, riders, texts)]
    found += [each for each in rest if each.runs or each.text not in asked]
    shown = " ".join([asked, *(each.text for each in found if not each.runs)])
    found += [reminder(t) for t in _not_run(said, claims, book) if t.rstrip(".") not in shown]
    order = " ".join([*texts, *(text for _, text in riders), about]).lower()
    return sorted(found, key=lambda each: order.find(each.text.lower()) % (len(order) + 1))
