"""S&W specials and spells. The tables of wordings are loaded when a block first needs them."""

from collections.abc import Sequence

from fray.engine.powers.model import Choice, Question, Resistance
from fray.engine.reading import MAX_NOTES
from fray.games.sw.model import Combatant, Rules
from fray.games.sw.powers.power_rules import POWERS
from fray.games.sw.powers.turning import turned_as
from fray.games.sw.reading.equipment import PRINTED_RULES
from fray.games.sw.reading.grammar import GRAMMAR
from fray.games.sw.reading.specials.creature import (
    creature_of,
    kind_by_name,
    may_be_undead,
    undeath,
)
from fray.reading.line.specials import write_specials
from fray.reading.pages.block import Block
from fray.reading.pages.headings import is_field
from fray.reading.pages.labels import ASIDE, BESIDE, NOTES
from fray.reading.remarks import Remarks, shown
from fray.reading.specials.describing import MAX_QUOTE, Around
from fray.reading.specials.listing import Meaning, specials_of, with_specials
from fray.reading.specials.spells import read_spells
from fray.reading.text import phrases
from fray.reading.text.forms import Form
from fray.reading.text.quoting import literal, reveal
from fray.reading.text.tokens import unclosed

_SOURCE = Form("'(' [see] CAPITALISED [BARE+] _ NUMBER3 ')'")
_NOT_A_BLOW = Form("gaze*/spit*/shriek*/wail*/spore*")
_TURNS = Form("turn*/cleric*").search
_DENIED = Form("not/non [-] [an?/true/*ly] kind=undead/demon*")
_CASTS = Form("""
    ([can] casts? [spells] | spells | spell-like ability/abilities) [as (!':(' ANY)+ >':(']
    [(':(')+] spells=... [')'] [.]
""")


def read_specials(
    combatant: Combatant,
    texts: Sequence[str],
    riders: Sequence[tuple[str, str]],
    about: str,
    block: Block,
    remarks: Remarks,
) -> Combatant:
    """Give it the specials in its Special fields, riders and name, as its description has them."""
    meanings: list[Meaning] = []
    if texts or riders or about:
        from fray.games.sw.reading.specials import fields

        around = _around(combatant, block)
        meanings = fields.meanings(texts, riders, about, around, creature_of(combatant))
    for each in [each for each in meanings if not each.runs]:
        if _SOURCE.fullmatch(each.text) or (combatant.spells and _is_pointer(each.text)):
            remarks.note(each.text)
            meanings.remove(each)
    return with_specials(combatant, _with_its_kind(combatant, meanings, about, remarks), remarks)


def _around(combatant: Combatant, block: Block) -> Around:
    """Gather the rest of the page that may bear on its specials, such as a `Combat:` field."""
    titled = [text for key, text in block.fields if key in ("", BESIDE, ASIDE) and is_field(text)]
    notes = [literal(text) for key, text in block.fields if key == NOTES]
    blows = (item.row for item in combatant.gear if item.row.damage not in ("", "0"))
    notes += [f"Attack: {row.name} ({row.damage})" for row in blows if _NOT_A_BLOW.search(row.name)]
    return Around(_sentences([*titled, block.nearby]), _sentences(notes))


def _sentences(texts: Sequence[str]) -> list[str]:
    lines = reveal("\n".join(texts)[: 2 * MAX_NOTES]).splitlines()
    return [sentence for line in lines for sentence in phrases.sentences(line)]


def _with_its_kind(
    combatant: Combatant, meanings: list[Meaning], about: str, remarks: Remarks
) -> list[Meaning]:
    """Settle whether it is undead or a demon. Its name is a hint, and the text overrules that."""
    kind, by_name = _kind_in_question(combatant), kind_by_name(combatant.name)
    said = " ".join([*(meaning.text for meaning in meanings), about * (kind == "demon")]).lower()
    if kind and any(each["kind"].startswith(kind) for each in _DENIED.finditer(said)):
        return [meaning for meaning in meanings if meaning.text.lower() != f"not {kind}"]
    stated, denied, doubted, implied = undeath(about[:MAX_NOTES], creature_of(combatant))
    if by_name == "demon":
        demon = Meaning("demon", (Resistance("is", "demon"),))
        is_sure = not doubted or any(each.specials == demon.specials for each in meanings)
        meanings = [*meanings, demon if is_sure else _whether(demon, doubted)]
    undead = Meaning("undead", (Resistance("is", "undead"),))
    others = [meaning for meaning in meanings if meaning.specials != undead.specials]
    is_stated = bool(stated) or len(others) < len(meanings)
    specials = [special for each in meanings for special in each.specials]
    is_settled = Resistance("immune", "turning") in specials or turned_as(specials)
    doubted = [each for each in doubted if (not is_settled if _TURNS(each) else not is_stated)]
    if denied and not is_stated:
        return meanings
    if asked := [*denied, *doubted] if is_stated or by_name == "undead" else implied:
        return [*others, _whether(undead, asked)]
    if is_stated or by_name == "undead":
        return meanings if len(others) < len(meanings) else [*meanings, undead]
    if kind == "undead":
        remarks.warn("Not taken as undead. If it can be turned, add “Special: undead”.")
    return meanings


def _whether(kind: Meaning, sentences: Sequence[str]) -> Meaning:
    choices = Choice.of(kind.specials), Choice()
    asked = Question(kind.text.capitalize(), " ".join(sentences)[:MAX_QUOTE], choices)
    return kind._replace(specials=(asked,))


def _kind_in_question(combatant: Combatant) -> str:
    """Return the kind, such as "undead", that a name states or, for a monster, hints at."""
    is_hinted = not combatant.stats.character_class and may_be_undead(combatant.name)
    return "undead" if is_hinted else kind_by_name(combatant.name)


def _is_pointer(text: str) -> bool:
    """Say whether a special only points to a list of spells, as `spells (2/2)` does."""
    return text.lower().rstrip(" (0123456789/)") == "spells" and "(" in text


def without_spells(special: str, rules: Rules) -> tuple[str, list[str]]:
    """Split a Special field such as `undead, spells (sleep)` into the rest and its spell lists."""
    if listed := _spells_in(special, rules):
        return "", [listed]
    pieces = {piece: _spells_in(piece, rules) for piece in phrases.split(special) if "(" in piece}
    for piece in filter(pieces.get, pieces):
        special = special.replace(piece, ";")
    return special, list(filter(None, pieces.values()))


def _spells_in(special: str, rules: Rules) -> str:
    """Return the list in `casts sleep and web`, or "" unless it is all spells that Fray knows."""
    found = _CASTS.fullmatch(special)
    if found is None:
        return ""
    book, remarks = POWERS.book(rules), Remarks()
    listed = found["spells"] + ")" * unclosed(found["spells"])
    names = read_spells([listed], book, remarks)
    is_known = names and not remarks.warnings and all(name.lower() in book for name in names)
    return listed if is_known else ""


def is_special(text: str, combatant: Combatant) -> bool:
    """Say whether a phrase with no label is a special that Fray can run."""
    from fray.games.sw.reading.specials import fields

    meanings = fields.meanings([text], (), "", Around(), creature_of(combatant))
    return any(each.runs for each in meanings)


def with_spells(
    combatant: Combatant, prepared: list[str], in_book: list[str], rules: Rules, remarks: Remarks
) -> Combatant:
    """Give it the spells that it has `prepared` or, if it has none, those `in_book`."""
    if in_book and prepared:
        remarks.note(f"Spell book: {', '.join(in_book)}")
    elif in_book:
        remarks.warn("No spells are prepared: took each in its book as ready to cast.")
    if not (texts := prepared or in_book):
        return combatant
    book = POWERS.book(rules)
    spells = read_spells(texts, book, remarks)
    for name in spells:
        if name.lower() not in book and not any('"' in text for text in texts):
            remarks.warn(f"{shown(name)} is not in the spell lists: casting it only uses it up.")
    return combatant._replace(spells=spells)


def write_field(combatant: Combatant) -> str:
    """Write a combatant's Special field, or "" if it needs none."""
    specials: list[str] = []
    if specials_of(combatant):
        from fray.games.sw.reading.specials import fields, writing

        creature = creature_of(combatant)

        def read(text: str) -> list[Meaning]:
            is_taken = text.lower().startswith(("not ", "(")) or _is_pointer(text)
            is_taken = is_taken or bool(without_spells(text, PRINTED_RULES)[1])
            return [] if is_taken else fields.meanings([text], (), "", Around(), creature)

        specials = write_specials(combatant, writing.wordings, read, GRAMMAR)
    kind = _kind_in_question(combatant)
    if kind and Resistance("is", kind) not in combatant.resistances:
        specials.append(f"not {kind}")
    return f"Special: {'; '.join(specials)}" if specials else ""
