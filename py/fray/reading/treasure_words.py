"""The words and forms that `treasure` reads with."""

from fray.reading.goods import familiar
from fray.reading.items import key
from fray.reading.text.forms import Form
from fray.reading.text.numbers import IN_WORDS, UNDER_100

# Sums of coins.

METAL = "gold/silver/copper/electrum/platinum"
SHORT_COIN = "(cps?/sps?/eps?/gps?/pps? | c/s/e/g/p~.~ps?) [~.]"
_COIN = f"""coin=({SHORT_COIN} | {METAL} [
    pieces?/coins?/marks?/bits?/ducats?/florins?/shillings?/nobles?/sovereigns?/pennies/pence
])"""
_AMOUNT = f"amount=(NUMBER [~.~NUMBER2] | {IN_WORDS})"
_PRICE = f"{_AMOUNT} {_COIN}"

SUM = Form(f"{_PRICE} | NUMBER >([')'] $)")
COINS = Form(f"""
    [another | a further | a total of] {_AMOUNT} [{_COIN}]
    [(worth of | in) [WORD] coins?/coinage/{METAL} | coins | in all | total]
    | [WORD*3] purse/pouch/sack/bag/chest/coffer/box/strongbox/pile/heap/hoard (of | '(') {_PRICE}
      [')']
""")

# Things and their prices.

_EACH_OR_ALL = """(
    each=(each/apiece | ea [.])
    | all=(in all | [in] total | altogether | [all] together | the pair/set/lot)
)"""
EACH_OR_ALL = Form(_EACH_OR_ALL)
_WORTH = "([[that/which] is/are] (worth | valued at | value [:] | of value | @))"
_EARLY = f"[{_EACH_OR_ALL} | all=(a total of)]"
_LATE = f"[value] [['/'] ['('] {_EACH_OR_ALL} [')']] [value]"
_OWNER = "an?/the/his/her/its/their"

PRICED = Form(f"""
    name=... [,] '([' {_EARLY} [{_WORTH}] {_PRICE} {_LATE} ')]'
    | name=... [,] {_WORTH} all=(a total of) {_PRICE}
    | name=... [,] {_EARLY} {_WORTH} [about/some] {_AMOUNT} [{_COIN}] {_LATE}
    | name=... [: | _ '-–—='] _ {_PRICE} {_LATE}
    | {_PRICE} (worth of | in) !{_OWNER} name=...
    | [an? | count=(NUMBER | {IN_WORDS}) [TIMES] _] {_AMOUNT} [-] coin=cp/sp/ep/gp/pp _
      !(!*ring/carving/painting *ing) name=...
    | name=WORD _ !NUMBER1 amount=NUMBER
""")
"""The ways to give a price: `comb (75 gp value)`, `gems worth a total of 90 gp`, `ruby worth 50
gp`, `ruby: 50 gp`, `90 gp in gems`, `three 50 gp gems` and `ruby 100`."""

_BONUS = "bonus=('-+−'~NUMBER1)"
ARTICLE = Form(f"^ {_OWNER}/some/another _")
MAGIC = Form(f"(^ | _) ({_BONUS} | '(' {_BONUS} ')') (_ | $) | ^ enchanted _")

# Sentences and phrases.

_HOLDS = "holds?/holding/contains?/containing/carry/carries/carrying/wears?/wearing"
_VERB = f"""(
    {_HOLDS} | is/are/was/were/has/have/lies?/lying/sits?/rests?/hangs?/hides?/conceals?/keeps?
    | guards?/finds?/found/reveals?/yields?/includes?/comprises? | consists? of
)"""
_PREPOSITION = "in/on/under/inside/within/beneath/behind/among/amongst/around/atop/beside/at"
_PUT = "hidden/buried/scattered/sewn/stashed/tucked/wrapped/locked/kept/stuffed/concealed"

SENTENCE_END = Form("'.!' _ >CAPITALISED | !<ea/p '.!' (_ | $)")
COMMA = Form(f"; | (!<NUMBER , | , !(~FIGURE)) !([{_EACH_OR_ALL}] {_WORTH})")
RUN_ON_SUM = Form("sum=(NUMBER cp/sp/ep/gp/pp) _ >FIGURE")
AND = Form(f"""
    !(<hundred/thousand and {UNDER_100}) (^ | _)
    (and/&/plus | along with | as well as | + !(NUMBER1 ($ | _ | ,) !({SHORT_COIN}))) _
""")
STARTS_A_THING = Form(f"[SIGN] FIGURE | an?/the/some/another _ | {IN_WORDS}")
ENDS_A_THING = Form(f"((FIGURE | {IN_WORDS}) {_COIN} | ')' | {_EACH_OR_ALL} | SIGN~NUMBER1) $")
LEADS_IN = Form(f"(({_VERB} | with) [also] [:] | : | ^ (also | '-*•')) _")
HOLDS = Form(f"""
    ({_HOLDS} [also] | : | ^ (also | '-*•') | ^ {_PREPOSITION}/{_PUT}/there [...] is/are/lies?) $
""")
"""Words that lead in to a thing, where others such as `the door is` may lead in to anything."""

PLACE = Form(f"""
    _ [is/are/lies?] ({_PUT} {_PREPOSITION}/into/about/across | {_PREPOSITION} >{_OWNER}/it/them)
""")
NOTHING = Form("none/nil/nothing | no treasure | n '/' a | DASH")
_IF_SEARCHED = "[(!, ANY)*8] search*/examin*/inspect*/opened/opens/tested/lifted/moved"
UNCERTAIN = Form(f"""
    if !({_IF_SEARCHED}) | will/would/may/might !([also] (finds?/reveal/discover | be found))
    | unless/chance/not/no/never/fake/false/illusion*/illusory/worthless/appears?/seems?/costs?
    | fees?/tolls?/demands?/asks?/pays?/paid/offers?/reward*/bounty/bribe*/ransom*/owes?/sells?
    | buys?/payment/promis*
    | lost/wants?/donat*/wager* | in return/exchange | looks? like | stolen from | FIGURE %
    | each/every [(WORD | FIGURE)*3] {_VERB} !worth/valued
""")
"""A sentence with one of these may not mean that its coins are there for the taking."""

_SO_MANY = f"({_OWNER} | NUMBER | {IN_WORDS})"
_IN_A_NAME = f"""(
    !({_VERB} | {_PREPOSITION}/{_OWNER}/with/for/to/from/but/each/worth/valued/whose/which/that)
    WORD | ~-~WORD
)"""
_ENCHANTED = """(
    potions?/scrolls?/wands? of !an?/the/some WORD [<protection from/against !an?/the WORD]
    | [healing] potions? !(~- | of/bottles?/vials?/shop)
    | rings?/rods?/staff/scepter/sceptre/amulets?/medallions?/scarabs?/cloak/boots/bag/helm
      of (CAPITALISED | protection/invisibility/healing/holding/striking/regeneration)
) [(CAPITALISED | ~-~WORD)*3] [SIGN~NUMBER1]"""
SIGNS = Form(f"{SHORT_COIN} | {METAL} | SIGN~NUMBER1 | {_ENCHANTED}")
IN_PROSE = Form(f"""
    thing=((^ | {_SO_MANY}) {_IN_A_NAME}*6 (
        '([' {_EARLY} [{_WORTH}] {_PRICE} {_LATE} ')]'
        | [,] {_EARLY} {_WORTH} [about/some] {_PRICE} {_LATE}
    ))
    | thing=([{_SO_MANY}] {_ENCHANTED})
    | >((count={_SO_MANY} | (^ | {_HOLDS}) !{_SO_MANY}) [magic/magical]
        gear=(SIGN~NUMBER1 WORD*2 [[of] <of [the] {_IN_A_NAME}*2? !(!and {_IN_A_NAME})]
              | {_IN_A_NAME}*4 SIGN~NUMBER1)) ANY
    | (worth/value*/price*/fetch*/at/for/about/to/x/× | SIGN) [WORD*2?] {_PRICE}
    | {_PRICE} (each/apiece/per/worth | a day/week/night/month/year)
    | coins=({_PRICE}) !(!{_VERB} !{_PREPOSITION}/and/{_PUT}/*ing/total !'.,;)' <{METAL} WORD)
""")
"""What a sentence may have anywhere in it. The forms with no name pass over prices and rolls."""

NOT_A_NAME = Form(f"""
    {_VERB} | {_PUT} | cps?/sps?/eps?/gps?/pps?/coins?/worth/each/per/or/see/roll/type
    | they/it/he/she/you | and/of/with/for/to/at/about/over/from $ | '?:"' | QUOTE
    | ^ !holy {_PREPOSITION}/and/but/of/with/for/to/from/as/which/that/when/*ly !(~-)
    | ^ {METAL} [pieces?] $ | ^ !WORD ANY
    | (_ | !<'-+') !ORDINAL FIGURE !("'" | [-] feet/foot/ft/charges?/doses?/spells?)
""")

# Gear.

JEWELLERY = ("ring", "chain", "plate")
"""Armour by the table, but `silver chain` and `ring` are what a treasure means by them."""

TITLED = Form(f"!ring gear=NAME of !([WORD] {METAL}/jade/ivory/crystal/amber $) NAME")
"""Gear with a name of its own. A `dagger of solid gold` is only a valuable."""

_OTHER_NAMES = {
    "sword": "long sword",
    "longsword": "sword",
    "broadsword": "long sword",
    "greatsword": "two-handed sword",
    "quarterstaff": "staff",
    "staff": "quarterstaff",
    "shield": "small shield",
    "vialofholywater": "holy water",
}


def spellings(name: str) -> list[str]:
    """List the keys that a table may have a name under, the likeliest first."""
    own = key(name.removeprefix("suit of "))
    bare = own.removesuffix("armour").removesuffix("mail")
    return [own, bare, key(familiar(name)), key(_OTHER_NAMES.get(own, own))]
