"""English questions about a life, and about ages."""

RULES = """
when =
    when [exactly] | [in | on] <what> (year | date | day | month | century | decade) [exactly]
    when and where | where and when
where_word =
    where [exactly] | whereabouts
    [in | at] <what> (place | town | city | village | country | county | state | parish | church | cemetery)
    where abouts
event =
    <verb> [<nth_time>] | <happened> | first <marry> {event=marriage nth=1}
    <marry> first {event=marriage nth=1}
    (remarry | remarried) {event=marriage nth=2} | <moving> {~1} | (leave | left) {event=emigration}
    (killed | assassinated | murdered | executed | beheaded | guillotined) {event=death ~1}
lives = <live> [<when:time>] {event=residence}
origin = [originally] (from | (come | came) from | originate [from]) {event=birth}
dated_noun =
    [<nth:ORDINAL>] <event_noun> [date | dates | year | day]
    (date | dates | year | day) of [<nth:ORDINAL>] <event_noun>
    ([next] birthday | birthdate | birthdays | dob | born) {event=birth}
    (dod | died | deathdate) {event=death}
    [wedding] anniversary {event=marriage} | married {event=marriage}
    (baptised | baptized | christened) {event=baptism}
    <event_noun> (date and place | place and date | details | information | info)
    (date and place | place and date) of <event_noun>
placed_noun =
    <event_noun> (place | places | location | site)
    (place | places | location | country | town | city) of <event_noun>
    (birthplace | birthplaces | hometown | home town) {event=birth} | (deathplace) {event=death}
    (grave | tomb | gravesite | [final] resting place | cemetery | buried) {event=burial}
    (home | homes | address | addresses) {event=residence}
    last [known] (address | residence | home) {event=residence nth=-1}
job_noun =
    occupation | occupations | job | jobs | profession | professions | trade | trades | career | work
    employment | line of work
valued_noun =
    <job_noun> {event=occupation} | (title | titles | rank) {event=title}
    (religion | faith | denomination) {event=religion}
    (education | schooling) {event=education} | nationality {event=nationality} | height {event=height}
    physical description {event=description}
name_noun =
    [full | real | whole] (name | names) {ask=name}
    (maiden | birth) (name | surname) {ask=name detail=maiden}
    married (name | names | surname) {ask=name detail=married}
    (nickname | nicknames | nick name) {ask=name detail=nickname}
    middle (name | names) {ask=name detail=middle} | <surname> {ask=name detail=surname}
    <given_name> {ask=name detail=given}
    ((other | alternative | alternate) names | original name) {ask=name} | (aliases | alias) {ask=name}
attribute =
    <fact:dated_noun> {ask=fact} | <fact:placed_noun> {ask=fact detail=place} | <fact:valued_noun> {ask=fact}
    <name_noun> | (cause of death | death cause) {ask=cause} | (sex | gender) {ask=sex}
    (age at death | death age | <lifespan>) <fact:dying> {ask=age} | [current] age {ask=age}
    age at <fact:dated_noun> {ask=age ~1}
    (dates | birth and death [dates | years] | dates of birth and death | details | profile | information
        + | info | page | record) {ask=about}
    (timeline | life story | story | life events | events | life | biography | bio | history) {ask=timeline}
    (notes | note | stories) {ask=notes} | <sources> {ask=sources} | <pictures> {ask=show view=pictures}
dying = {event=death}
owner = <who:my> | <who:some> ('s | {~2}) | <who:my_elder> {~5}
worked =
    (do | did) [for (a living | work | a job) | as a (job | profession)] {event=occupation}
    (work | worked) [as] {event=occupation}
weekday = day of [the] week | weekday
life =
    [on] <what> <weekday> [<aux>] <who:some> [<be>] <fact:event> [on] {ask=weekday}
    [on] <what> <weekday> (<be> | <do>) <owner> <fact:one_day> [[fall] on] {ask=weekday}
    <when> [<aux>] <who:some> [<be>] <fact:event> [on | in] {ask=fact}
    <where_word> [<aux>] <who:some> [<be>] <fact:event> [in | at | to | from] {ask=fact detail=place}
    (<when> [<aux>] <who:some> [<be>] <fact:event> and <where_word>
        + | <where_word> [<aux>] <who:some> [<be>] <fact:event> and <when>) {ask=fact}
    <where_word> <where> <aux> <who:some> [<be>] <fact:event> {ask=fact detail=place}
    <where_word> [<aux>] <who:some> [<be>] (<fact:lives> [in] | <fact:origin>) {ask=fact detail=place}
    <when> [<aux>] <who:some> [<be>] (born and [when] [<do> <they>] <die> | live | lived | alive) {ask=about}
    <where_word> [<aux>] <who:some> born and (where <do> <they> <die> | <die>) {ask=about}
    (<what_is> | <when> <be>) <owner> <attribute>
    (<what_is> | <when> <be>) [the] <attribute> (of | for) <who:some>
    <attribute> <who:some> {~3}
    <where_word> (<be> | <do>) (<owner> (<fact:dated_noun> | <fact:placed_noun>)
        + | the (<fact:dated_noun> | <fact:placed_noun>) of <who:some>) [held | take place]
        + {ask=fact detail=place}
    <when> <do> (<owner> <fact:dated_noun> | the <fact:dated_noun> of <who:some>) (take place | happen)
        + {ask=fact}
    <what> [(kind | sort | type) of] (<fact:valued_noun> {ask=fact} | <name_noun>) <aux> <who:some>
        + [have | hold | do | use | follow | in | go by]
    <do> <who:people> have [a | an | any] (<fact:valued_noun> {ask=fact} | <name_noun>
        + | (notes | note) {ask=notes} | <sources> {ask=sources})
    what [<do>] <who:some> <fact:worked> {ask=fact}
    where [<do>] <who:some> <fact:worked> {ask=fact detail=place}
    how <do> <who:some> <fact:earned> {ask=fact}
    (how [<do>] <who:some> <die> | what [<do>] <who:some> <die> (of | from) | what killed <who:some>
        + | why <do> <who:some> <die>) {ask=cause}
    (what caused <owner> death | [<what_is>] [the] cause of <owner> death | how <be> <who:some> killed)
        + {ask=cause}
    what [else] <be> <who:people> [also] known as {ask=name}
    ([more] about | [<show>] (information | info | details | everything | facts | more) (about | on | for)
        + | describe | summarise | summarize) <who:some> {ask=about}
    (what (do (we | you | i) know | <be> [known] | can you tell me | <do> (the | my | this) <tree> say) about
        + | what do (we | i) have on) <who:some> {ask=about}
    (what | all [that] | everything [that]) ((we | you | i) (know | have) | <be> known | there is [to know])
        + (about | on) <who:some> {ask=about}
    what (happened (to | in the life of) <who:one> | happened in <owner> life
        + | <be> the (main | key) events (in | of) <owner> life) {ask=timeline}
    what <do> the notes say about <who:people> {ask=notes}
    [<show> | <be> there | <what> <be>] [any | the] (notes | stories) (about | on) <who:people> {ask=notes}
    <what> notes (<be> there | <do> (we | i) have) (about | on | for) <who:people> {ask=notes}
    <what> (cemetery | graveyard | churchyard) <be> <who:some> [buried] [in | at] <fact:buried>
        + {ask=fact detail=place}
    (who | whom) <aux> <who:some> <fact:married> and (when | where) [and (when | where)] {ask=fact}
    <who:some> [<be>] <fact:event> (<when> | <where_word> {detail=place}) {ask=fact}
    <where_word> [<aux>] <who:some> <fact:went_to> {ask=fact detail=place ~-1}
    [<what_is>] [the] (date | year | place {detail=place} | location {detail=place}) of <owner>
        + <fact:dated_noun> {ask=fact}
    [<what_is>] [the] places [where] <who:some> <fact:lives> [in] {ask=fact detail=place}
    [<show>] a timeline (of | for) <who:one> {ask=timeline}
    [<show>] [a | the] (summary | overview | story | timeline) of <owner> life {ask=timeline}
    what <do> <who:some> do in the (war | army | military) <fact:service_of> {ask=fact}
    <what> (regiment | unit) <aux> <who:some> [serve] (in | with) <fact:service_of>
        + {ask=fact detail=description}
    <what> (ship | boat) <do> <who:some> (come | sail | travel | arrive | emigrate) [over | out] (on | in)
        + <fact:voyage> {ask=fact detail=description}
    [<show> <the>] <who:selected> (timeline {ask=timeline} | notes {ask=notes})
    ([got | <be> there] anything (on | about) | what <have> (we | i | you) [got] on) <who:some> {ask=about}
    [<what_is>] the [name of the] (place | town | city | village | country | church | cemetery)
        + [where | in which] <who:some> [<be>] <fact:event> [in | at] {ask=fact detail=place}
    [<what_is>] the (year | date | day) [when | that] <who:some> [<be>] <fact:event> [in | on] {ask=fact}
    <where_word> <aux> <who:some> <fact:dwelt> {ask=fact detail=place}
    (what <be> <who:some> employed as | <do> <who:some> work) <fact:working> {ask=fact}
    what <be> <owner> (name | <surname>) (before (she | he | i) [<be>] <marry> | before marriage | at birth)
        + {ask=name detail=maiden}
    how do (you | i) spell <owner> <name_noun>
    <where_word> (<be> <who:some> [living] | <do> <who:some> live) (in | on | at [the time of]) the
        + <fact:a_census> {ask=fact detail=place ~-3}
    <where_word> <be> <who:one> <fact:placed_then> {ask=fact detail=place ~3}
    <what> <fact:censuses> (<be> <who:one> [listed] | <do> <who:one> appear) (in | on) {ask=fact}
    <what_is> <owner> <fact:valued_then> {ask=fact} | what <do> <who:one> <fact:worked_then> {ask=fact ~1}
    <be> <who:some> buried or cremated <fact:buried> {ask=fact}
earned = (earn | make) (a | <their>) living {event=occupation}
how_old = [exactly] how old [exactly] | [at] <what> age
at_event =
    (when | at the time) <same_one> [<be>] <fact:event>
    (at | on) [the time of] [<same_ones>] <fact:dated_noun>
    when <other:people> [<be>] <fact:event> {~1} | at the [time of the] <fact:dated_noun> of <other:people>
    (at | on) [the time of] (<other:one> 's | <other:my>) <fact:dated_noun> {~1}
    when (<they> | i) (had | gave birth to) <other:people> <fact:birth> | <when:time>
    (in | on | at [the time of]) the <fact:a_census>
a_census = ([<when:period>] census | census of <when:period>) {event=census}
censuses = (census | censuses) [records] {event=census}
valued_then = <valued_noun> <when:time>
worked_then = do for (a living | work) <when:time> {event=occupation}
birth = {event=birth}
one_day = birth {event=birth} | death {event=death} | (wedding | marriage) {event=marriage}
ages =
    <how_old> [<be>] <who:some> [<be>] [<at_event>] {ask=age}
    [<what_is>] (<owner> age | [the] age of <who:some>) <at_event> {ask=age}
    <how_old> <do> <who:some> (<fact:event> | (live to [be] | reach) <fact:dying>) [at] {ask=age}
    <how_old> (would | will) <who:some> (be | have been) [today | now | <when:time> {~1}]
        + {ask=age detail=would}
    <how_old> <be> <who:some> now {ask=age}
    how (long | many years) [<do>] <who:some> (live | lived) [for] <fact:dying> {ask=age}
    how (long | many years) (<aux> <who:some> [been] married [to <other:people>] [for]
        + | <be> <owner> marriage [to <other:people>] | <do> <owner> marriage [to <other:people>] last)
        + {ask=marriage_length}
buried = {event=burial}
married = <marry> {event=marriage}
went_to =
    (<emigrate> | <immigrate> | <migrate>) to {event=relocation direction=to}
    (settle | end up) {event=relocation direction=to}
service_of = {event=military}
voyage = {event=move}
selected = {role=selected}
dwelt = spend <their> life {event=residence}
placed_then = [living] <when:time> {event=presence}
working = {event=occupation}
"""
