"""English questions about groups, places, events and the whole tree."""

RULES = """
grouping =
    <surname> {by=surname} | (<given_name> | name | names) {by=given_name} | <job_noun> {by=occupation}
    (birthplace | birthplaces | birth (place | places) | (place | places) of birth) {by=birth_place}
    (death (place | places) | (place | places) of death) {by=death_place}
    (cause | causes) of death {by=cause_of_death}
    ((country | countries) of (birth | origin) | birth (country | countries)) {by=country}
    (birth decade | decade of birth) {by=decade}
commonest = most (common | popular | frequent | used | frequently used) | commonest | top | main | common
among = (among | amongst | of | for | in) <who:people>
sexed =
    (male | males | men | boy | boys | man) ['s] <conditions:males>
    (female | females | women | girl | girls | woman) ['s] <conditions:females>
most_people = [the] most [of] (<who:people> | [us] <who:everyone>)
average = average | mean | typical
figures =
    <what_is> [the] [top] [<top:NUMBER>] <commonest> [<top:NUMBER>] [<who:sexed>] <grouping> [<among>]
        + {ask=commonest}
    <what> <grouping> (<be> [the] <commonest> | (appears | appear | occurs | occur | comes up | <be> used)
        + [the] most [often | frequently]) [<among>] {ask=commonest}
    [<list_of> | <what> <be>] [all] [the] [different] <grouping> [<among> {~2}] {ask=groups ~1}
    <what> [(kind | kinds | sort | sorts) of] <grouping> (<be> [there] | appear | occur
        + | <do> (i | we) have {~-1}) [<among>] {ask=groups}
    <how_many> [different | distinct | unique] <grouping> [<be> [there]] [<among>] {ask=groups}
    (where | [in] <what> (place | (town | city | village) {detail=towns})) <aux> <most_people>
        + (born [in] {by=birth_place} | <die> [in] {by=death_place} | [come] from {by=birth_place})
        + {ask=commonest}
    [in | from] <what> (countries <aux> <who:people> | (countries | country) <aux> <most_people>)
        + (born [in] | [come] from | come | originate [from]) {ask=groups by=country ~-1}
    what <do> <most_people> (<die> (of | from) {by=cause_of_death} | do [for a living] {by=occupation})
        + {ask=commonest}
    [in] <what> decade (<have> | saw) the most births {ask=commonest by=decade}
    [in] <what> decade <be> <most_people> born [in] {ask=commonest by=decade}
    [<show>] (births | people) (by | per) (decade {by=decade} | country {by=country}) {ask=groups}
    <what_is> [the] (<average> (<lifespan> | age (at | of) death | life expectancy | age | length of life)
        + | life expectancy) [<among>] {ask=average}
    (how long <do> <who:people> live | <how_old> <do> <who:people> <die>
        + | how old <be> <who:people> when they died) on average {ask=average}
    (on average how long <do> <who:people> | how long on average <do> <who:people>
        + | how long <do> <who:people> (usually | typically)) live {ask=average}
    [<list_of> | <what> <be>] [all] [the] [<commonest>] <places> [<where>] {ask=places}
    (<what> | <how_many>) [different] <places> [<where>] [<be> [there | mentioned | represented] [<where>]
        + | appear | <aux> <who:people> (<live> [in] | (connected | associated) (to | with)) [<when:time>]]
        + {ask=places}
    where <do> most of <who:people> <live> {ask=places}
    where <where> <do> <who:people> <live> [<when:time>] {ask=places}
    <what> (place | town {detail=towns} | city {detail=towns} | country)
        + (<have> the most (events | people) | appears [the] most [often] | <be> [the] <commonest>)
        + {ask=places}
    [<what_is> | <what> (couple | marriage) | who] [<have>] [the]
        + (longest marriage | [<be> | been] married [for] [the] longest | lasted [the] longest)
        + {ask=couples by=length}
    (<what> (couple | family | marriage) (<have> | produced) the most (children | kids)
        + | [<what_is> | <what> <be>] [the] (largest | biggest) family) {ask=couples by=children ~-1}
    <how_many> [people] [<be>] born [in] (each | every | per) (decade {by=decade} | country {by=country})
        + {ask=groups}
    <what> (place | (town | city) {detail=towns}) (<have> | saw) the most
        + (births {by=birth_place} | deaths {by=death_place}) {ask=commonest}
    <what> country <have> the most births {ask=commonest by=country}
    <where_word> <aux> <who:line_of> [originally] (come from | from | originate [from])
        + {ask=groups by=birth_place ~-3}
    where <do> we (come from | originate [from]) <who:forebears> {ask=groups by=birth_place}
    <what_is> [the] <commonest> (place | location | town {detail=towns} | city {detail=towns}
        + | country {by=country}) {ask=places}
    [in] <what> <unit> (<have> | saw | <be> there) [the] most <fact:counted> {ask=busiest}
    [in] <what> decade (<have> | saw | <be> there) [the] most <fact:counted> {ask=busiest by=decade ~1}
    [in] <what> <unit> <aux> [the] most people <fact:counted_verb> [in] {ask=busiest}
    <what_is> [the] <commonest> (<fact:counted> <unit> | <unit> (of | for) <fact:counted>) {ask=busiest}
unit = year {by=year} | month {by=month} | century {by=century}
counted =
    (birth | births | birthdays) {event=birth} | (death | deaths) {event=death}
    (marriage | marriages | wedding | weddings) {event=marriage}
counted_verb = born {event=birth} | <die> {event=death} | <marry> {event=marriage}
places = places | locations | countries {by=country} | (towns | cities | villages) {detail=towns}
event_kind = <event_noun> [records | events] | events | event | [wedding] anniversaries {event=marriage ~1}
took_place = took place | take place | happened | happen | occurred | occur | <be> [there] | <be> held
setting = <where> [<when:time>] | <when:time> [<where>]
events =
    <event_kind> [[that] <took_place>] [<setting>] | <when:period> <event_kind> [<where>]
    <place> <event_kind> {~3}
    (unsourced | uncited) <any_facts> [<be> there] {unsourced=yes}
    <any_facts> (<have> no | with no | without [a | any] | lack [a] | <be> missing [a]
        + | <do> not have [a | any]) <sources> {unsourced=yes}
    <any_facts> <be> unsourced {unsourced=yes}
any_facts = <event_kind> | facts
anything = <setting>
anniversaries =
    [upcoming | coming] (anniversaries | anniversary | birthdays and anniversaries) [<be> [there]]
        + <when:each_year> {event=anniversary}
    (upcoming | coming | next) (anniversaries | birthdays and anniversaries) <when:soon> {event=anniversary}
    (upcoming | coming) wedding anniversaries <when:soon> {event=marriage}
    <when:coming> {event=anniversary ~2}
wedding_day = [a | their] [wedding] anniversary [<be> [it]] <when:each_year> {event=marriage}
first_event = <event_kind> [date] [<setting>]
happenings =
    ((what [else] | [<list_of>] everything that) (happened | took place | occurred | was happening)
        + | <do> anything happen) <fact:anything> {ask=events}
    what happened to <who:people> <fact:anything> {ask=events}
    [<list_of> | <what> [<be>] | <be> there] [all | any] [the] (<fact:events> {~1} | <fact:anniversaries>)
        + {ask=events}
    <how_many> <fact:events> {ask=events}
    (whose | who <have>) <fact:wedding_day> {ask=events}
    (<what_is> | (<when> | who | whose) <be>) [the] ((earliest | first | oldest) {detail=first}
        + | (latest | last | most recent) {detail=last}) (<fact:first_event>
        + | (date | record) <fact:everyone>) {ask=events}
    [<show>] <fact:bare_place> {ask=events ~5}
    [<list_of> | <what> | <how_many>] <fact:couples_event> {ask=events}
    [<list_of> | <how_many>] <who:one_surname> <fact:events> {ask=events ~-2}
    what <be> unsourced <fact:unsourced> {ask=events}
    (what went on | [<show>] [a | the] timeline) (<fact:anything> | (for | of) <fact:some_years>) {ask=events}
bare_place = <place>
this_tree = (the | my | this | our) (<tree> | family)
whole_tree =
    (how (big | large) <be> | [<what_is>] [the] size of) <this_tree> {ask=overview}
    (about | describe | summarise | summarize) <this_tree> {ask=overview ~-2}
    [<show>] <the> (overview | summary) [of <this_tree>] {ask=overview}
    <how_many> families [<be> [there]] {ask=overview}
    how far back <do> <this_tree> go {ask=span}
    <what> (years | period | time period | dates) <do> <this_tree> (cover | span) {ask=span}
    how far back (can (i | we) trace <owner> (family | ancestors | ancestry | line)
        + | <do> <owner> (ancestry | line | ancestors) go) {ask=generations detail=up}
    how far back can (you | i | we) trace <who:people> {ask=generations detail=up}
couples_event = [the] couples [who | that] [<be> | <have>] <couples_verb> [<setting>]
one_surname = <conditions:surnamed>
unsourced = {unsourced=yes}
some_years = <when:period>
line_of = <of:one> ['s] (family | people | side [of the family]) <kin:our_ancestors>
forebears = <of:implied> <kin:our_ancestors>
"""
