"""English for what happened to people, and what is true of them."""

RULES = """
place = [the] [(town | city | village | county | state | parish | country) of] <place:PLACE>
nationality =
    irish {place=Ireland} | english {place=England} | (scottish | scots) {place=Scotland}
    welsh {place=Wales}
    british {place=United_Kingdom} | cornish {place=Cornwall} | american {place=United_States}
    french {place=France}
    german {place=Germany} | swedish {place=Sweden} | norwegian {place=Norway} | danish {place=Denmark}
    finnish {place=Finland} | dutch {place=Netherlands} | italian {place=Italy} | spanish {place=Spain}
    polish {place=Poland} | russian {place=Russia} | czech {place=Czechia} | austrian {place=Austria}
    canadian {place=Canada} | australian {place=Australia} | mexican {place=Mexico} | greek {place=Greece}
    swiss {place=Switzerland} | portuguese {place=Portugal} | belgian {place=Belgium}
    hungarian {place=Hungary}

marry = marry | married | marries | wed | wedded | (get | got | gets) married | (tie | tied) the knot
die = die | died | dies | (pass | passed) [away | on]
emigrate = emigrate | emigrated
immigrate = immigrate | immigrated
migrate =
    move | moved | migrate | migrated | relocate | relocated | (come | came) [over | out] | go | went
    sail | sailed | travel | travelled | traveled
verb =
    born {event=birth} | <die> {event=death} | <marry> {event=marriage}
    (buried | interred | laid to rest | entombed) {event=burial} | cremated {event=cremation}
    [get | got] (baptised | baptized | christened) {event=baptism} | confirmed {event=confirmation}
    ([get | got] divorced | divorce) {event=divorce} | [get | got] engaged {event=engagement}
    <emigrate> {event=emigration} | <immigrate> {event=immigration} | (migrate | migrated) {event=move}
    (arrive | arrived) {event=immigration}
    ([(become | became) a] (naturalised | naturalized) [citizen | citizens]
        + | (become | became) [a | an] [us | american] (citizen | citizens))
        + {event=naturalisation}
    (graduate | graduated) {event=graduation} | (retire | retired) {event=retirement}
    ordained {event=ordination}
    ((serve | served | enlist | enlisted) [in the <forces>] | in the <forces>
        + | (fight | fought) [in (the | a) war]
        + | (join | joined) (up | the <forces>)) {event=military}
    (educated | study | studied | (go | went) to (school | university | college)) {event=education}
    (leave | left | make | made | write | wrote) a will {event=will} | adopted {event=adoption ~1}
forces = army {words=army} | military | armed forces | forces | war | wars
event_noun =
    (birth | births) {event=birth} | (death | deaths) {event=death}
    (marriage | marriages | wedding | weddings) {event=marriage}
    (burial | burials | interment | graves) {event=burial}
    (baptism | baptisms | christening | christenings) {event=baptism} | (divorce | divorces) {event=divorce}
    (emigration | emigrations) {event=emigration}
    (immigration | immigrations | arrival | arrivals) {event=immigration}
    (naturalisation | naturalization | naturalisations | naturalizations) {event=naturalisation}
    (census | censuses) {event=census} | (military [service] | war service) {event=military}
    probate {event=probate}
    (engagement | engagements) {event=engagement} | (graduation | graduations) {event=graduation}
    retirement {event=retirement} | (cremation | cremations) {event=cremation}
    (funeral | funerals) {event=funeral}
    (residence | residences) {event=residence} | wills {event=will}
    (annulment | annulments) {event=annulment}
    confirmation {event=confirmation} | ordination {event=ordination} | adoption {event=adoption}

where = (in | at) <place> | on the <place> {~1}
nth_time = [for] the (<nth:ORDINAL> | last {nth=-1}) time
circumstance = <where> | <when:time> | <age:age>
circumstances = <circumstance> [<circumstance> [<circumstance>]]
to_whom = [to | with | from] <partner:people>
couples_verb =
    <marry> {event=marriage} | ([get | got] divorced | divorce) {event=divorce}
    [get | got] engaged {event=engagement}
to_place = (to | into | for) <place> {direction=to}
from_place = (from | out of) <place> {direction=from}
moving = (<emigrate> | <immigrate>) {event=move} | <migrate> {event=relocation}
live = live | lived | lives | living | reside | resided | resides | residing | resident
dwells =
    [still | now | currently] (live | lives | reside | resides | (is | are) [still | now | currently] living)
        + <where> [now | today] {test=dwelling}
second_verb = <die> {second_event=death} | buried {second_event=burial} | married {second_event=marriage}
    (baptised | baptized | christened) {second_event=baptism}
happened =
    <verb> (in | at) <place> or [in] [the] <second_place:PLACE> [<when:time>]
    <once_only> (in | at) <place> and [in] [the] <second_place:PLACE> [<when:time>]
    <verb> <circumstances> | <vital> <place> [<when:time>] {~4}
    <couples_verb> <to_whom> [<circumstances>] | <couples_verb> <circumstances> to <partner:people>
    <moving> (<to_place> | <from_place>) [<when:time>] | <moving> <when:time> (<to_place> | <from_place>)
    <moving> from <second_place:PLACE> <to_place> [<when:time>]
    <moving> <to_place> from <second_place:PLACE> [<when:time>]
    ((arrive | arrived | landed) {event=move} | (settle | settled | ended up | end up) {event=relocation})
        + (in | at) <place> [<when:time>] {direction=to ~-1}
    (leave | left) <place> [<when:time>] {event=relocation direction=from}
    [ever] <live> (<where> [<when:time>] | <when:time> <where>) {event=presence}
    (graduate | graduated) from <place> {event=graduation}
    [appear | appears | appeared | listed | counted] (in | on) (the | a) [<when:period>] census
        + [of <when:period>] [<where>] {event=census}
    (get | got) <to_place> {event=relocation}
    (b {event=birth} | d {event=death}) <when:period> {~2}
birthday = (birthday | birthdays | bday) {event=birth}
cause = [a | an | the] <job:CAUSE> {test=cause}
lack =
    [known] (parents | parent | ancestors) {missing=parents}
    [known] (father {missing=father} | mother {missing=mother})
    (birth [date | dates | year | record | information] | birthdate | birthdates
        + | (date | dates | year) of birth | dob) {missing=birth}
    (death [date | dates | year | record | information] | (date | dates | year) of death) {missing=death}
    (birthplace | birthplaces | birth (place | places) | (place | places) of birth) {missing=birth_place}
    (death (place | places) | (place | places) of death) {missing=death_place}
    (source | sources | citation | citations | source citations | evidence) {missing=sources}
    (children | kids | child | descendants | issue | offspring) {missing=children}
    (spouse | spouses | partner) {missing=spouses} | (siblings | brothers or sisters) {missing=siblings}
    (surname | last name) {missing=surname}
    (occupation | job) {missing=occupation}
lacking =
    (<have> no | with no | without [a | an | any] | [<be>] (missing | lacking) [a | an | any | their]
        + | (lack | lacks) [a | an | any] | <do> not have [a | an | any] | never had [any]
        + | (with | <have>) [a | an] (missing | unknown)) <lack> [listed | known | entered | given]
    whose <lack> <be> (unknown | missing | not (known | recorded | given))
    (never <marry> | <do> not [ever] marry | [<be>] never married
        + | [<be> | stayed | remained] (unmarried | single)) {missing=spouses}
    [<be>] childless {missing=children} | [<be>] unsourced {missing=sources}
    do (we | i) not know the <lack> of
called = named | called | known as | nicknamed | with the name | <have> the name | by the name [of]
surname = surname | surnames | (last | family) (name | names) | (lastname | lastnames)
given_name = (first | given | christian) (name | names) | forename | forenames | (firstname | firstnames)
mention =
    mention | mentions | mentioning | mentioned | contain | contains | containing
    (say | says | talk | talks) about
text = [the (word | words | phrase) | a | an | the] <words:TEXT>
said =
    [<be> | <have> [been] | <do>] <happened>
    [<be>] <verb> and [<be>] <second_verb> <circumstances>
    lived and <second_verb> <where> {event=presence}
    [<be>] [originally] (from | (come | came | comes | hail | hailed) from) <place> {event=birth ~-1}
    [<be>] <where> [<when:time>] {event=presence ~2}
    <dwells> {~-1}
    [<be>] (connected (to | with) | associated with | linked to) <place> {event=presence ~1}
    (<have> | with) [a | their] <birthday> <when:each_year>
    <have> the next <birthday> <when:next_one>
    whose <birthday> (<be> | falls | fall) <when:each_year>
    <be> (next to have a | the next to have a) <birthday> <when:next_one>
    (<have> | with) [a] <when:just_month> <birthday>
    (share | shares | shared) ([a] <birthday> with <when:same_day> | <when:same_day> ['s] <birthday>)
    (<have> the same <birthday> | [<be>] born on the same day {event=birth}) as <when:same_day>
    [<be>] alive (<when:time> <where> | <where> <when:time>) {event=presence ~-1}
    [<be> | <do>] [still] (alive | living | lived | live | around) <when:time> {test=alive}
    [<be> | <do>] (lived | live | lives | survived | survive | made it)
        + ((to | until | into) [be] <age:reached> | [for] <age:lasted>) {event=death}
    (reached | reach | turned) <age:reached> {event=death}
    [<be>] <age:age> (when they died | at death) {event=death}
    [<be> | <do> | <have>] (<marry> | been married) <amount:times> {test=marriages}
    [<be> | <do>] (remarried | remarry | <marry> again) <amount:twice> {test=marriages}
    (<have> | with | <do> have) <amount:amount> (<kin:kin> {test=kin} | marriages {test=marriages})
    [<do>] (<die> (of | from | in | by | during) | [<be>] killed (in | by)) <cause> {~2}
    [<be> | <do>] <job:MANNER> [<where>] {test=cause}
    <lacking> {test=lacks}
    [<be>] (<called> <name:NAME> {test=named} | <called> <words:SURNAMES> {test=surname ~3})
    (with | <have> | <be> | share | shares | bear | bore) [the | a]
        + (<surname> [of] <words:ANY_NAME> {test=surname} | <given_name> [of] <words:ANY_NAME> {test=given})
    [whose] (<surname> [<be>] <words:ANY_NAME> {test=surname}
        + | <given_name> [<be>] <words:ANY_NAME> {test=given})
    [<be> | <do>] (work | worked | works | working | employed | served | serve | reigned | ruled) (as | in)
        + <the> (<job> | <job:ANY_JOB> {test=job})
    (with | <have> | held | holds) the (title | occupation | job) [of] <job>
    whose (occupation | job | title) <be> <the> <job>
    (with | <have>) [a] (note | notes) (<mention> | about | that <mention>) <text> {test=text}
    (whose (note | notes | record | records) <mention> | mentioning) <text> {test=text}
    [<be> | <do>] (descended | descend | descends) from <among:descent> {test=among}
    (share | shares | shared | <have>) <when:my_day> <birthday>
    [<be>] (buried | interred) (in | at) [the] <words:NOTED> {test=noted event=burial}
    [<do>] ((go | went) to | attend | attended | (study | studied) at) <words:SCHOOL>
        + {test=noted event=education}
    [<be> | <do>] (work | worked | served | sailed | fought) (in | at | on | for) [the] <words:NOTED>
        + {test=text ~3}
    [<do>] (share | shares | carry | carries | inherited | <have>) <among:dna_of> {test=among}
    (could | can) take <among:dna_test> {test=among}
    [<do>] <die> (of | from | in (a | an)) <job:ANY_CAUSE> {test=cause}
    [<do>] (<die> (of | from | in | by) | [<be>] killed (in | by)) <cause> (<when:time> | <where>) {~2}
    [<do> | <be>] (<die> | killed | fell) in (<when:war> | (the | a) war) {test=war_death ~-2}
    (<have> | with) [a | any] (connection | connections | link | links | ties) (to | with) <place>
        + {event=presence}
    [<do> | <be>] (serve | served | enlisted) in the <service> {test=noted event=military}
    [<be>] in the <service> {test=noted event=military}
    <die> (without [any] (children | issue) | childless) {test=died_lacking missing=children}
    <die> (unmarried | single | without marrying) {test=died_lacking missing=spouses}
    [<be>] [an] only (child | children) {test=lacks missing=siblings}
    [<be> | <do>] [appear | appears | listed | mentioned | named | cited] in <source> {test=citing ~3}
    (cite | cites | citing) <source> {test=citing}
    (need | needs) [a] (source | sources | citations) {test=lacks missing=sources}
    ([<do>] (go | went) into | <be> in) <job> {~2}
    (came | come | arrived | immigrated) (through | via) <place> {event=immigration}
    [<have>] been to <place> {event=presence}
    (would have been | could have been) (alive | living | around) <when:time> {test=alive}
    [<be> | <do>] (work | worked | working) (on | at) <the> <job>
    [<be> | <do>] (work | worked | working | employed) (in | on | at | for | down) <the> <job:WORKPLACE>
        + {test=job ~-1}
    (<have> no | with no | without [a | any] | (lack | lacks) [a]) <sources> for (their | his | her | the)
        + <event_noun> [date] {test=unsourced}
    [<be>] born on (<when:my_day> | <when:same_day> 's) <birthday>
    (whose | (<have> | with) (a | an)) <kin:kin> <among:anyone_who> {test=kin_among ~1}
    (<have> | <do> have) [a | an | any | <amount:amount>] <kin:kin> ((who | that) <among:anyone_who>
        + | <among:anyone_thus>) {test=kin_among ~-1}
    with (a | an) <kin:kin> (who | that) <among:anyone_who> {test=kin_among ~-1}
    ([<be>] missing | lack | lacks) (a | one) parent <kin:parents> <amount:under_two> {test=kin ~-1}
    (is | are) [now] <age:age> [now | today] {test=age_now}
    (outlived | survived) <when:after_death> {test=outlived}
    [<be>] ((<unconnected> | not (connected | linked | attached | joined)) [(to | with | from) <the_rest>]
        + | (cut off | separate) from <the_rest>) {test=apart}
    ([<be>] not (connected | linked | attached | related) to (anyone | anybody) [else]
        + | (<have> no | with no | without [any]) (relatives | family | family links | links | connections))
        + {test=alone}
    <be> still married [to <partner:people>] [now | today] {test=wedded}
unconnected = unconnected | disconnected | unlinked | unattached
the_rest = (the | my) (main <tree> | <tree> | rest [of (the | my) (<tree> | family)]) | the others
anyone_thus = <conditions:participle>
participle = (born {event=birth} | buried {event=burial} | baptised {event=baptism}) <circumstances>
parents = {up=1}
after_death = <whose:simple> {event=death bound=after}
under_two = {under=2}
same_day = <whose:people> {event=birthday}
twice = {least=2}
descendants = {line=descendants}
descent = (<of:people> | <of:both>) <kin:descendants>
state = [<be> | <have> [been] | <do>] [ever] <plain_verb> | <standing>
standing =
    [<be>] [still] (alive | living) [today | now] {test=living} | [<be>] (dead | deceased) {test=dead}
    [<be>] adopted {test=adopted}
    (<have> | with | <do> have) [any | a] <kin:kin> <amount:some_amount> {test=kin ~1}
    (<have> | with) [a | any] (photo | photos | picture | pictures | photograph | photographs | portrait)
        + {test=pictured}
    (<have> | with) [a | any] (source | sources | citations) {test=sourced}
    (<have> | with) [a | an | any] (title | titles) {event=title}
    (<have> | gave birth to) twins {test=twin_parent}
    [<be>] (widowed | a widow {sex=female} | a widower {sex=male}) {test=widowed}
    <have> [a | their] marriage annulled {event=annulment}
some_amount = {least=1}
plain_verb = <verb> {~1}
is_a = [a | an] (<sort_of_person> | <nationality> {event=birth ~1}) | [the] <job>
being = (<be> | became | become | <have> been) [ever] <is_a>
joiner = and | and who | (who | that) {~2} | but | and also | and then | and later | then | {~2}
predicate =
    <conditions:said> <more>* [<last>] | <conditions:being> <more>* [<last>]
    <conditions:state> [<also_who> <predicate>]
    lived [from] <conditions:from_year> (to | until) <conditions:to_year> {~-2}
    [<be>] (alive | living) from <conditions:alive_in> (to | until) <conditions:alive_in> {~-2}
alive_in = <when:just_year> {test=alive}
more = <joiner> (<conditions:said> | <conditions:being>)
last = (and | who | that | and who) <conditions:state>
also_who = who | that
limits =
    (who | that | which) <predicate> {~1} | <conditions:co_parented> {~4}
    (<conditions:said> | <conditions:being>) <more>* [<last>] {~1}
    <conditions:standing> [<also_who> <predicate>] {~1} | <conditions:past_state> {~2}
past_state = (buried {event=burial} | cremated {event=cremation} | divorced {event=divorce})
co_parented = (by | with) <among:child_of> {test=among}
my_day = <whose:my> {event=birthday}
once_only = born {event=birth} | <die> {event=death} | buried {event=burial}
vital = born {event=birth} | died {event=death} | buried {event=burial} | married {event=marriage ~2}
dna = (y dna | ydna | y chromosome) {line=yDna} | (mtdna | mt dna | mitochondrial [dna]) {line=mtDna}
dna_of = <of:one> ['s] <kin:dna> | <of:my> <kin:dna> | [the] [same] <kin:dna> (as | with | of) <of:one>
dna_test = [a | an] <kin:dna> test for <of:one>
child_of = <of:one> <kin:children>
service = navy {words=navy} | air force {words=air_force} | raf {words=RAF} | marines {words=marines}
"""
