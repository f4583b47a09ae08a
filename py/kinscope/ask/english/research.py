"""English questions about sources, errors and gaps."""

RULES = """
sources =
    source | sources | citation | citations | evidence | proof | references | documents | documentation
    records
fact_of =
    <owner> <fact:dated_noun> | <owner> <fact:placed_noun> | <owner> <fact:valued_noun>
    [the] <fact:dated_noun> of <who:some>
backing =
    [<be> [there] | <do> (we | i) have | exist | <be> (cited | used | given | attached)]
        + (for | of | on | about | to | behind)
    support | supports | prove | proves | show | shows | mention | mentions | document | confirm | confirms
    back up | cite
evidence =
    (<what_is> | <what> | <be> there | <do> (we | i) have | <how_many>) [the | a | any] <sources> <backing>
        + (<fact_of> | <who:some> {~1}) {ask=sources}
    <what> <sources> <do> <who:people> have {ask=sources ~1}
    <how_many> <sources> <do> <who:people> have {ask=sources ~1}
    how do (we | i | you) know ([about] <fact_of> | [<when> | where | that] <who:some> [<be>]
        + <fact:plain_verb>) {ask=sources}
    <do> <fact_of> have [a | any] <sources> {ask=sources}
    (<be> <fact_of> (sourced | documented | cited) | where <do> <fact_of> come from | <fact_of> <sources>)
        + {ask=sources}
    [<list_of> | <what> [<be>] | <how_many> | <be> there] [all | any] [the | my] <source_list>
        + [<be> [there | used | cited] | <do> (we | i) (have | use) | <have> (i | we) (used | cited)
        + | <do> (the | my | this) <tree> (use | cite | have)] {ask=source_list}
    <do> (the | my | this) <tree> (use | cite | have | contain | list) [any] <source_list> {ask=source_list}
    (<what_is> [the] most (cited | used) (source | sources) | <what> (source | sources) <be> (cited | used)
        + [the] most [often]) {ask=source_list detail=most}
    what (<do> <source> (show | say | prove | record | support | tell us)
        + | (comes | <be> cited) from <source>) {ask=source}
    <what> (facts | events) (cite | use | come from | <be> from) <source> {ask=source}
    [<show>] <source> {ask=source ~6}
    ([<show> | <what> | <be> there | <do>] [any | all | the] (notes | note) [that] (<mention> | about | with)
        + | search [the] notes for | <be> there any mention of | [any] mentions of | who <mention>
        + | anything about {~9}) <words:TEXT> {ask=mentions ~3}
    (<be> | where <be>) <words:TEXT> mentioned [anywhere | in the notes] {ask=mentions ~3}
    <what> (source | sources) <have> the most citations {ask=source_list detail=most}
    (<what_is> | <what> | <be> there) [the | any] <sources> [<be> there | <do> (we | i) have] that <who:some>
        + [<be>] <fact:event> {ask=sources}
    (where <be> <source> (kept | held) | who (wrote | <have>) <source> | about <source>) {ask=source ~2}
    where <do> (we | i | you) get <fact_of> [from] {ask=sources}
    where <do> the (information | info | data) (about | on | for) (<fact_of> | <who:people>) come from
        + {ask=sources}
    (how (many times | often) <be> <source> (cited | used) | what <be> <source> (a source | used | cited) for)
        + {ask=source}
source_list = sources | source | citations
source = [the] [source] <words:SOURCE>
faults =
    (error | errors | mistake | mistakes | problem | problems | issues | inconsistencies | contradictions)
    (data | date {by=dates}) (errors | problems)
    (impossible | wrong | suspicious | odd | conflicting | inconsistent | bad)
        + (<checked> | entries | ages {by=dates}) | anything wrong
    dates that do not (make sense | add up) {by=dates}
    warnings {detail=warnings}
    [possible | likely | potential] (duplicates | duplicate (people | records | entries | individuals
        + | persons)) {detail=duplicates}
checked = dates {by=dates} | facts | records | data
concerning =
    (about | of | for | with | in | on | concerning) (<who:people>
        + | <owner> (record | data | details | dates {by=dates}))
before_birth = before (they <be> born | being born | their [own] birth)
impossible =
    (<die> | dying) <before_birth> {words=death_before_birth}
    (<have> | with) a death [date] before (a | their) birth [date] {words=death_before_birth}
    <marry> <before_birth> {words=marriage_before_birth}
    (baptised | baptized | christened) <before_birth> {words=baptism_before_birth}
    <marry> after (they died | their [own] death) {words=marriage_after_death}
    buried before (they died | their [own] death) {words=burial_before_death}
    (born before | older than) (a | [one of] their [own]) (parent | parents) [<be> born]
        + {words=born_before_parent}
    born after their mother (died | 's death) {words=born_after_mother_died}
research = research | work on | look (for | into | up) | investigate | focus on
checking =
    [<list_of> | <what> [<be>] | <be> there | <how_many> | [check [(the | my | this) <tree>]] for
        + | <do> ((the | my | this) <tree> | i | we) (have | contain)] [all | any] [the] <faults>
        + [<be> [there] | <do> (i | we | (the | my | this) <tree>) have] [<concerning>] {ask=check}
    (check | validate | verify) (the | my | this) <tree> {ask=check}
    (the | my | this) <tree> for <faults> {ask=check}
    (what (<be> | looks | seems) wrong | [<be> [there]] (anything | something) wrong
        + | <do> anything (look | seem) (wrong | odd | suspicious))
        + [<concerning> | with (the | my | this) <tree>] {ask=check}
    (what <be> | <be> [there] (anything | something)) (wrong | odd | amiss) (with | in | about)
        + [any of] (the | my | our) <checked> {ask=check}
    [<be> there | <show> | check for | <what>] [any] <faults> [<be> there] (with | in) [the | my | our]
        + <checked> {ask=check}
    <do> <who:people> have [any] <faults> {ask=check} | check <who:people> for <faults> {ask=check}
    <be> (anyone | anybody) (duplicated | (entered | listed) twice) {ask=check detail=duplicates}
    (what | who | where) (should | could | can | do) (i | we) [need to] <research> [next | first]
        + [<concerning>] {ask=research}
    [<show> | <what> <be> | where <be> | <be> there] [the | my | any] [research] gaps [<concerning>]
        + {ask=research}
    (what [information | data] <be> missing | what (to research | next) [next])
        + [<concerning> | from (the | my | this) <tree>] {ask=research}
    how (sound | reliable | solid | well (sourced | documented)) <be>
        + (<this_tree> | <owner> (line | ancestry | pedigree | tree)) {ask=research}
    <what> <checked> (<be> | look | looks | seem | seems) (wrong | odd | suspicious | impossible) {ask=check}
    ([<list_of> | <be> there] [any] <anyone> [who | that] | who | <aux> (anyone | anybody) [as]) [<be>]
        + <impossible> {ask=check ~-4}
    who (might | may | could) be [a] (duplicate | duplicates | duplicated) {ask=check detail=duplicates}
    what needs (fixing | correcting | to be fixed) {ask=check}
    what (<be> left | remains | do i [still] (need | have)) to (research | find [out] | do) {ask=research}
    [<list_of> | <what> <be>] [some | any] research (ideas | suggestions | leads | plan | tasks)
        + [<concerning>] {ask=research}
    (run [the | a] (checks | check) {ask=check} | <be> (anyone | anybody) [in here | in there] twice
        + {ask=check detail=duplicates})
"""
