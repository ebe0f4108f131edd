"""The words by which a sentence that no template reads may still bear on a special.

They only ever raise a question or a reminder, so a word too many costs the referee a tap, and
never runs a wrong fate.
"""

from fray.reading.text.forms import Form

GOES_ON = Form("but/this/that/such/otherwise/unless/except/only | even so | [(!. ANY)*8] however")
"""At its start, it carries on from the sentence before, whatever that was about."""

OUTCOME = Form("""
    ^ (if/after/once/those/any*/fail*/success* | on an?) | FIGURE | saves?/saving/victims?/days?
    | rounds?/turns/hours?/damage/dies?/effects?/luck*/never/only/immune/affect*/unaffect*/until
    | permanent* | must/consecutive*/successive* | in a row
""")
"""It tells how the attack in the sentence before turns out."""

REFERS_BACK = Form("""
    so/as long as | do/does/doing so | this >./,/;/when/if/only/while
    | ^ (only | this/the bonus/ability/attack/effect/power/immunity/resistance/protection/trick
         | this does/applies/stops/ends/works/fails/can/will/only)
""")
"""It means a special that it does not name, which can only be a creature's one special."""

NARROWS_AN_ATTACK = Form("""
    DICE | saves?/saving/rounds?/damag*/half/harmless/recharg*/temporar* | at will | natural NUMBER
    | (per | times/once/twice/points? an?) day/hour/turn/combat/fight/battle/encounter
    | immune !(to !this*/it*/th*) | affected/unaffected !(by !this*/it*/th*) | wears? off
    | rolls? to hit | attack/to-hit roll | at a time | if it/they/both hits?
    | bigger/larger/smaller than a | single/one foe/target/victim/opponent/creature/person
""")
"""It could change even an attack that the block has spelled out."""

HARM = Form("""
    FIGURE | harm*/unharm*/hurt*/unhurt*/damag*/wound*/injur*/affect*/unaffect*/effects?/immun*
    | resist*/vulnerab*/suscept*/impervious/proof/ignor*/half/halve*/double*/normal/normally/full
    | saves?/saving/heal*/usual/always/regain*/recover*/return*/steal*/loses?/loss/lost/reduc*
    | repair*/restor*/slow*/stop*/prevent*/kill*/slay*/slain/destroy*/crack*/shatter*/melt*/cuts?
    | burns/burned/burnt/dead/dies?/death/permanent*/fears?/weak*/victims?/hits?/strikes?/struck
    | inflict*/caus*/works?/fails?/pass/passes/too/also/only/not/never/no/cannot/unless/except
    | until/when/after
""")
"""With one of these, a word such as "fire" is about a rule and is more than scenery."""

COULD_BE_A_RULE = Form("""
    DICE | NUMBER (% | -in-) | saves?/saving/chance/rounds?/turns/hours?/minutes?/weeks?/days?
    | points?/hp/damag*/once/twice/thrice/until/morning/dawn/sunrise/permanent*/half | to [-] hit
    | !<attack/attacks anyone/anybody/everyone/whoever/those
    | victims?/foes?/opponents?/targets?/enemy/enemies/attackers?/bites?/biting/bitten/fangs?/nips?
    | sting*/stung/touch*/scratch*/struck/hits?/wound*/inject*/spines?/causes?/causing/inflict*
    | deliver*/induc*/suffer*/harm*/hurt*/affect*/unaffect*/effects?/immune/cured?/kills?/killed
    | dies?/death/pain*/agon*/swell*/itch*/sick*/ill/nause*/unconscious*/helpless*/limbs?/spits?
    | spitting/spray*/squirt*/shoots?/licks?/blind*/dizz*/hallucinat*/stagger*/unable/weak*/mild*
    | scorch*/burns?/flesh/eaten | to eat | its/their look/eyes? *s
""")
"""It could tell what a special does, so Fray supplies no numbers or fate of its own beside it."""

AMOUNT = Form("""
    NUMBER (% | -in-) | (_ | !<WORD !<NUMBER) SIGN~FIGURE | chance/rounds?/damag*/hp/half/saves?
    | hit points? | to [-] hit
""")
"""The same, for what a creature is and not what it does to others."""

SHIFTS = Form("""
    ^ (while/during | if you/not/so) | WORD >'?' | <: these/this | NUMBER1 (hd | hit dice) | led by
    | leaders?/chief*/queens?/kings?/shamans?/young/larva*/elders?/rides?/summon*/conjur*/servants?
    | minions?/pets?/accompan*/rises?/variet*/variant*/breeds?/subspecies/becom*
    | in/assumes?/takes? WORD*3 form/state/shape | turns?/chang*/transform* to/into
""")
"""After it, "it" or "they" may be another creature, or what follows may hold only sometimes."""

PRONOUN = Form("one=it/its | many=they/their | person=he/his/she/her")
CONDITION = Form("if/when/while/unless/except/but/however/may/some/during/until")
A_VICTIM = Form("victims?/bites?/bitten/fangs/stings?/stung | its/their touch")
A_SAVE = Form("must save | saves? vs/versus/or | an?/successful/no (save | saving throw)")
A_BLOW = Form("natural NUMBER | attack/to-hit rolls? | ROLL [WORD] damage")
AN_ATTACK = Form("""
    (ROLL | RANGE) [hit] [points? | hp] [of] [WORD] damage/dmg
    | (for/deal*/inflict*/does/do/doing/causes?/causing) [an] [additional/extra] ROLL
      !([WORD] rounds?/turns?/minutes?/hours?/days?/weeks?/months?/years?/gp)
    | (bites?/claws?/tail/sting*/horns?/tusks?/kicks?/tentacles?) '(' ROLL
    | also attacks?/strikes?/lash*/bites?/stings?/gores?/kicks?/tramples?/spits?/hurls?/throws?
""")
A_DEFENCE = Form("""
    immun*/impervious/invulnerable/regenerat* | half/double/no damage
    | (unaffected/unharmed | not affected/harmed) by
    | only [be] hit/harmed/hurt/damaged/wounded/struck | hit/harmed/hurt/damaged/wounded only
""")

_ITS_SPECIAL = "its/their [deadly/potent/terrible/dreadful/fiery] WORD [glands?/sacs?]"
SCENERY = Form(f"""
    *s of (ROLL | RANGE) | (ROLL | RANGE) young/eggs/cubs/pups/whelps/hatchlings
    | NUMBER % chance [that/of] a/the/its/their lair/nest/den
    | was/were once | those who died/drowned/perished | half~- | and a half
    | fights? to the death | kills? for sport/food/pleasure | feeds? on [WORD] flesh
    | for days/weeks without food/water/eating | only [the] males/females have wings/manes/antlers
    | NUMBER [-/to NUMBER] [-] (WORD [.] [-] long/tall/high/wide/across/old | pounds/lbs/tons?)
    | (long/short/sharp/curved/yellow/white/black/pale/grey/green/huge/thin | COUNT)
      fangs/spines/limbs/stingers?/flesh
    | round body/bodies/heads?/eyes?/shells?/ears?
    | natural/sworn/ancient/bitter enemy/enemies/foes?
    | (ambush*/stalks?/chases?/pursues? | drop*/leap*/pounc* on/upon) [its/their]
      foes/enemies/victims/opponents
    | known/famous/famed/notorious/feared/dreaded/prized/hunted/valued for {_ITS_SPECIAL}
    | (pays? [well | NUMBER gp] for | buys?/prizes?/covets?) {_ITS_SPECIAL}
    | {_ITS_SPECIAL} (is/are worth/prized/valued | fetch* | sells? for) [NUMBER gp]
""")
"""Words that look like a rule's, but only tell of a creature's looks, its fame or its price."""

OF_MEETING = Form("""
    (NUMBER in NUMBER | NUMBER % | an? [WORD]) chance [per/each/a round/turn]
      of/that [WORD] disturb*/surpris*/meet*/encounter*/notic*/find*/wak*/attract*
    | ROLL [(!of/to/per/for/in/on WORD)*3] [will] emerge/appear/arrive/come/lurk/live/nest/wait
    | emerg*/appear*/arriv*/awake*/wakes? [(!'.,;' ANY)*8]
      after/in/within (ROLL | COUNT) rounds?/turns?
    | surpris* [WORD*3] ['('] [on [a] [roll of]] (RANGE | NUMBER) on/in [a] (DICE | NUMBER)
    | (total/maximum | number) of [NUMBER +] ROLL | roll ROLL for/to | time of [the] day
    | the first/second/next round [of combat] | without harming/hurting [WORD*2 until]
    | rounds?/turns/minutes?/hours? of effort/work/search*/digging
    | causes? the/an?/it/them [WORD*3] to attack/emerge/appear/wake/come
""")
"""How many there are and when they come, which says nothing of what their specials do."""

OF_THE_PLACE = Form("""
    [the water/air/dust in/on | in/on/under/behind] an?/the/this/each [WORD]
    room/chamber/doors?/floor/walls?/ceiling/chests?/fountain/pool/pit/trap/stairs/altar/lid/lever
""")
"""At its start, a sentence turns from the creature to the room that it is in."""

OF_THE_CREATURE = Form(
    f"^ its?/they/their/he/his/she/her | creatures?/beasts?/monsters? | {A_VICTIM.source}"
)

HABITS = Form("""
    [the/these] WORD [*ly/often]
    lives?/dwells?/lairs?/nests?/roosts?/hunts?/feeds?/eats?/sleeps?/rests?/basks?/hides?/travels?
""")
OF_HABITS = Form("(by | at | all | during/in the) day/dawn/morning/sunrise")
"""These are scenery too, in a sentence that starts by telling of its `HABITS`."""
