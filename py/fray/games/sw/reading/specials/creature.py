"""What a creature's name and attacks say about its specials."""

from typing import NamedTuple

from fray.games.sw.model import Combatant
from fray.reading.pages.headings import words_of
from fray.reading.specials.describing import Creature
from fray.reading.specials.templates import tokens
from fray.reading.text import phrases
from fray.reading.text.forms import Form
from fray.reading.text.plurals import singular

_UNDEAD = "undead/skeleton/zombie/ghoul/ghast/wight/wraith/mummy/spectre/specter/lich"
_RANKS = """(
    guard/guardian/warrior/archer/soldier/knight/champion/captain/chief/chieftain/leader/king/queen
    | prince/princess/lord/lady/count/countess/priest/priestess/mage/wizard/sorcerer/spawn/thrall
    | cleric/fighter/necromancer/servant/minion/sentinel/horde/pack
)"""
"""A Ghoul King is a ghoul, where a Ghoul Worm need not be."""

_NOT_ITSELF = """(
    ~"'" | [-] hunters?/slayers?/killers?/smiters?/breakers?/eaters?/raisers?/masters?/makers?
    | [-] banes?/keys?/crews?
)"""
_KINDS = Form(f"""
    undead=((_ | !<-) undead/skeleton/skeletal/zombie !{_NOT_ITSELF}
            | {_UNDEAD}/vampire/banshee/ghost [([-] {_RANKS})+] $)
    | demon=(demon [prince/lord] $)
""")
_HINT_OF_UNDEATH = Form(f"""
    {_UNDEAD.replace("/", "s?/")}/liches/mummies/vampires?/banshees?/ghosts?
    !{_NOT_ITSELF} !([-] bats?)
""")
_UNDEAD_LAST = Form(f", [WORD] {_UNDEAD} [{_RANKS}] $")
_AFTER_ITS_KIND = Form("',(' | _ of _ | _ [#] NUMBER $")
"""As in `Ansgar, Wraith`. `Bat, Vampire` and `Crab, Ghost` are alive."""

_BODY = {
    "bite": "fang jaw teeth mouth",
    "claw": "talon scratch nail",
    "sting": "stinger tail barb",
    "tentacle": "tendril",
    "fist": "arm paw",
}
"""What attacks are made with, and other words for each."""

_UNDEAD_DENIED = Form("""
    (not/non/nor/neither/never/*n't | rather than | mistaken for) [,] [-]
    [((an?/the/of/true/form/kind/type/considered/*ly | at all | in fact/truth) [,])+] undead
""")
_UNDEAD_STATED = Form("""
    (^ it/they/he/she is/are [an?/the] | this/these)
    [(type/kind/form/sort/species/race of
      | !of/by/to/for/with/and/or/like/than/not?/never/thought/called WORD [,])*3]
    undead !hunter*/slayer*/or
""")
_UNDEATH_IMPLIED = Form("undead it | it/they is/are [(!of WORD)*3] undead")
_UNDEATH_IN_DOUBT = Form("""
    constructs?/golems?/automat*/clockwork/plants?/fung*/alive/resembl*/moss/vines?/machines?
    | illusions?/crustaceans?/disguised?/elementals?/mou?ld/fey/faerie/so-called/nicknam*/misnam*
    | are/is/to [an?] living | despite the/its/their name | clerics? [WORD] no
    | (or/possibly/perhaps | may/might be) undead | named/called for/after/so | in name only
    | mundane/ordinary animals?/beasts? | living creatures?/beings? >that/who/./, | may or may not
    | not/*n't/cannot/never [(!. ANY)*6] turned/turning | impossible/harder/difficult to turn
    | turned [WORD*3] (as/like/using | at/with [a] SIGN)
""")


def creature_of(combatant: Combatant) -> Creature:
    weapons = [item.row.name for item in combatant.gear if item.row.kind == "weapon"]
    return Creature(combatant.name, weapons)


def is_a(creature: Creature, kind: str) -> bool:
    """Say whether a word of its name ends in a kind, as `Emberhound` does in "hound"."""
    return any(word.endswith(kind) for word in words_of(creature.name))


def attack_called(creature: Creature, word: str) -> str | None:
    """Find the word of its attacks that this one stands for, or "" if it could be any of them."""
    noun = singular(word)
    alike = next((f"{a} {b}".split() for a, b in _BODY.items() if noun in {a, *b.split()}), [])
    named = {part for attack in creature.attacks for part in map(singular, attack.lower().split())}
    if found := next((each for each in (noun, *alike) if each in named), None):
        return found
    return "" if alike and named <= {"attack"} else None


class Undeath(NamedTuple):
    """The sentences which say that it is undead, that it is not, or that it may not be."""

    stated: list[str]
    denied: list[str]
    doubted: list[str]
    implied: list[str]
    """These speak of it as undead in passing, as "Undead ogres hate the light" does."""


def undeath(prose: str, creature: Creature) -> Undeath:
    found = Undeath([], [], [], [])
    for line in prose.splitlines():
        is_own = True
        for sentence in phrases.sentences(line):
            is_own = is_own or creature.is_named_in(sentence)
            is_mentioned = is_own and "undead" in sentence.lower()
            said = creature.as_it(tokens(sentence)) if is_mentioned else ""
            if _UNDEAD_DENIED.search(sentence) and "may or may not" not in sentence:
                found.denied.append(sentence)
            elif _UNDEAD_STATED.search(said):
                found.stated.append(sentence)
            elif _UNDEATH_IN_DOUBT.search(sentence):
                found.doubted.append(sentence)
            elif _UNDEATH_IMPLIED.search(said):
                found.implied.append(sentence)
            is_own = is_own and not creature.is_left_by(sentence)
    return found


def kind_by_name(name: str) -> str:
    """Give "undead" for `Barrow Wight of the Moor` or `Old Skeleton Guards`. Or "demon".

    It is what the name calls the creature that counts: a `Vampire Bat` is a bat, and a `Priest of
    the Lich` a priest. Either half of `Ansgar the Wraith` may say.
    """
    if _UNDEAD_LAST.search(name.lower()):
        return "undead"
    head = found.before if (found := _AFTER_ITS_KIND.search(name)) else name
    halves = map(singular, head.lower().split(" the "))
    return next((kind.name for kind in map(_KINDS.search, halves) if kind), "")


def may_be_undead(name: str) -> bool:
    """Say whether a name only hints at undeath, as `Ghost Hound` or `King of the Ghouls` does."""
    hinted = _HINT_OF_UNDEATH.search(name.partition(",")[0].lower())
    return bool(hinted) and not kind_by_name(name)
