"""The fields that mean the same in every game: allegiance, earnings and notes."""

import re

from fray.engine.coins import MAX_COPPERS, coppers, gp
from fray.engine.combatant import MAX_NAME, SIDES, AnyCombatant
from fray.engine.reading import enlisted
from fray.reading.line.details import Allowed, read_detail, write_details, write_word
from fray.reading.pages.labels import ASIDE, NOTES, SPECIAL, SPELLS, Grammar, labels
from fray.reading.remarks import Remarks, shown
from fray.reading.text.forms import Form, Found
from fray.reading.text.lines import tidy
from fray.reading.text.numbers import summed
from fray.reading.text.phrases import SEMICOLONS, is_nothing, split
from fray.reading.text.quoting import literal, quote

FREE_TEXT_LABELS = {
    SPECIAL: """
        specials? [ability/abilities/attacks?/qualities/defences?/defenses?/rules?]
        | abilities/powers >':|'
    """,
    SPELLS: """
        ([prepared/memorised/memorized/known/typical/cleric/clerical/druid/druidic/mu
          | magic [-] user] spells [prepared/memorised/memorized/known]
         | spell-like ability/abilities | cantrips) ['(' (NUMBER | '/')+ ')'] >':|'
        | ^ spells $
    """,
    NOTES: "notes?",
    ASIDE: """
        alignment | treasure type | number/no. encountered/appearing | intelligence~>(: !FIGURE)
        | (habitat/terrain/treasure/reaction/type/description/languages/frequency/diet/source
           | organisation/organization/player/age/sex/gender/deity | social/hoard class
           | number/no./# (encountered/appearing | enc [.])) >':|'
        | ^ >CAPITALISED (
            (frequency/rarity/senses | climate ['/' terrain]) !(_ LOWER)
            | activity cycle | lair probability/chance
            | terrain/diet/organisation/organization >CAPITALISED
            | size/treasure >([:] LETTER !(_ LOWER)) | "LOOT/INTELLIGENCE" >(!CAPITALS WORD)
        )
        | magic resistance >([:] (standard/normal/none/nil | 0 [%]) [.] ($ | ',;'))
    """,
}
MAX_XP = 999_999_999

STANDING = Form("""
    hidden=hidden | known as alias=... | spent '(' spent=... ')' | half=half [-] share
    | share [:] share=((10 | NUMBER1) [~.~NUMBER]) | back rank | [not] hero | side [:] heroes/foes
""")
_ALLEGIANCE: Allowed = {"hero": None, "side": SIDES, "back_rank": None}
_COINS_TO_A_GP = {"g": 1, "s": 10, "c": 100}
_AMOUNT = "amount=(NUMBER [~.~NUMBER])"
_COIN = "coin=(gps?/sps?/cps? | gold/silver/copper [pieces?/coins?])"
_SUM = Form(f"{_AMOUNT} {_COIN} | ({_COIN} | purse/money) [:] {_AMOUNT}")
_PURSE = "purse/money/coins/gold/wealth/cash"
_MONEY = Form(f"""
    ([{_PURSE} [:]] sums=({_AMOUNT} {_COIN})*5 | sums=({_SUM.source})) [more=('(' WORD+ ')')]
    | {_PURSE} : sums=({_AMOUNT} {_COIN})*5 more=WORD*4
""")
_POWERS = re.compile(r"; ((?:Special|Spells): .*)")


def read_standing(combatant: AnyCombatant, phrase: str, remarks: Remarks) -> AnyCombatant | None:
    """Apply `not hero`, `back rank`, `7 gp` or `half share`, or give None for any other phrase."""
    earnings = combatant.earnings
    if found := _MONEY.fullmatch(summed(phrase)):
        amount = sum(map(_in_gp, _SUM.finditer(found["sums"])))
        if found["more"]:
            remarks.note(phrase)
            remarks.warn(f"Counted {shown(phrase)} as money in hand.")
        coins = min(MAX_COPPERS, earnings.coins + coppers(amount))
        return combatant._replace(earnings=earnings._replace(coins=coins))
    found = STANDING.fullmatch(phrase)
    if found and found["hidden"]:
        return combatant._replace(presence="hidden")
    if found and found["alias"]:
        alias = literal(found["alias"])
        return combatant._replace(alias=alias) if len(alias) <= MAX_NAME else None
    if found and found["spent"]:
        return combatant._replace(spent=tuple(map(literal, split(found["spent"]))))
    if found and (found["half"] or found["share"]):
        share = float(found["share"].replace(",", "") or 0.5)
        share = int(share) if share.is_integer() else share
        return combatant._replace(earnings=earnings._replace(share=share))
    changed = read_detail(combatant, phrase, _ALLEGIANCE)
    if changed and changed.hero != combatant.hero:
        return enlisted(changed, hero=changed.hero)
    return changed


def _in_gp(found: Found) -> float:
    metal = (found["coin"] or "g")[0].lower()
    return float(found["amount"].replace(",", "")) / _COINS_TO_A_GP[metal]


def is_money(phrase: str) -> bool:
    return _MONEY.fullmatch(summed(phrase)) is not None


def powers_at_a_glance(line: str) -> list[str]:
    """List the specials and spells in a starter's line, without their details in brackets."""
    found = _POWERS.search(line.partition("; Notes: ")[0])
    listed = re.sub(r' \([^()]*\)|"', "", found[1] if found else "")
    return split(listed.removeprefix("Special: "), SEMICOLONS)


def write_standing(combatant: AnyCombatant, *, looks_heroic: bool) -> list[str]:
    share = f"{combatant.earnings.share:.9f}".rstrip("0").removesuffix(".")
    return [
        *write_details(combatant, enlisted(combatant, hero=looks_heroic), {"hero": None}),
        *write_details(combatant, enlisted(combatant, hero=combatant.hero), {"side": None}),
        *(["back rank"] if combatant.back_rank else []),
        *([f"known as {quote(combatant.alias)}"] if combatant.alias else []),
        *([f"spent ({', '.join(map(write_word, combatant.spent))})"] if combatant.spent else []),
        *([] if share == "1" else [f"share {share}"]),
    ]


def write_purse(combatant: AnyCombatant) -> list[str]:
    coins = combatant.earnings.coins
    return [gp(coins).replace(",", "")] if coins else []


def write_text(text: str, grammar: Grammar) -> str:
    """Write free text, in quotes if any of it could be read as something else."""
    risky = re.search(r'["\\|\t\n\r\v\f\u2028\u2029]|^[;,:=.]|[;,:(]$', text) or is_nothing(text)
    labelled = any(labels(text, grammar)) or len(labels(f"Notes: {text}", grammar)) > 1
    return quote(text) if risky or labelled or tidy(text) != text else text


def write_notes(combatant: AnyCombatant, grammar: Grammar) -> str:
    return f"Notes: {write_text(combatant.notes, grammar)}" if combatant.notes else ""
