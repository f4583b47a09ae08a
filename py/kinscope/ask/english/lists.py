"""English for who, how many, and yes or no."""

RULES = """
listing =
    (<list_of> | who <be> | where are {~3} | <what> <be> [the (names | name) of]) <who:people> {ask=list ~1}
    [<list_of>] <who:in_short> {ask=list ~8}
    who (<who:people> <be> | <be> <who:both>) {ask=list ~2} | [<list_of>] <who:and_theirs> {ask=list ~2}
    what <be> <who:people> (called | named) {ask=list}
    who [all | else] <who:anyone_who> {ask=list}
    <what> [of] <who:those_who> {ask=list} | <what> <who:one_named_who> {ask=list ~-1}
    who (of | among | amongst) <who:those_who> {ask=list}
    <what> <who:having> {ask=list}
    (who | whom | to whom) <aux> <who:wed> {ask=list} | who <who:wed> {ask=list ~2}
    who <who:wedded> {ask=list ~-1}
    [<list_of>] <who:bare_predicate> {ask=list ~3}
    (who [among | amongst | of] | <what> [of] | <the>) <who:champion> {ask=list}
    who (<be> <who:people> (descended | descend) from | <do> <who:people> descend from) {ask=ancestors}
    (whose | who 's) <who:birthday_of> {ask=list} | whose marriage <be> annulled <fact:annulled> {ask=events}
    [<list_of> | <be> there | <what> <be>] [any | all] [the] <who:birthdays> {ask=list}
    <what> <who:birthdays> {ask=list}
    (<what> | who) <who:had_kin> {ask=list}
    <what> <who:people> (<be> [there | listed] | <do> (i | we) have | appear) {ask=list ~2}
    <who:people> <be> (who | whom) {ask=list} | <who:wed> (who | whom) {ask=list}
    (whose <who:reverse> | who <be> <who:reverse_of> | <who:reverse_whom>) {ask=list}
    who <who:parented> {ask=list} | who <be> <who:adopters> {ask=list}
    who <do> <who:x_givers> {ask=list}
    [<list_of> | who <be> on] <who:side_of> {ask=list}
    [<list_of>] <who:every_birthday> {ask=list}
    (who | whom) <do> <who:co_parent> {ask=list}
    who <be> at the top of <this_tree> <who:earliest> {ask=list}
    (<be> it (anyone | anybody | someone) ['s] | <when> <be> the) <who:birthday_of> {ask=list}
and_theirs = <pair:one> and <pair:their_kin>
their_kin = <of:my> <relative>
in_short = <kins> <of:named>
anyone_who = <predicate>
bare_predicate = <predicate>
one_named_who = <conditions:bearing> <predicate>
those_who = <head> [<limits>] <predicate>
having =
    <relative> <aux> <of:some> (have | had | got) [together] [<limits>] | <relative> <be> born to <of:some>
    <kin:born_children> <do> <of:one> (give birth to | bear)
    <kin:paternal_kin> <aux> <of:one> (have | had | got) <fathers_side>
    <kin:maternal_kin> <aux> <of:one> (have | had | got) <mothers_side>
had_kin = <be> born to <of:some> <kin:children> [<conditions:birth_setting> {~-2}]
birth_setting = <setting> {event=birth}
children = {down=1}
born_children = <child> {down=1 link=birth}
spouses = {line=spouses}
former = {line=spouses former=yes}
wed =
    <of:people> ([<be>] <marry> [to] <kin:spouses> | (divorce | divorced) [from] <kin:former>)
        + [first {rank=first} | last {rank=last} | second {rank=first nth=2} | <conditions:wedding_time>]
    <of:people> married to <kin:spouses> <conditions:wed_then> {~-2}
wed_then = <when:meanwhile> <partner:same> {test=wedded}
meanwhile = (in | during) <period> | (when | at the time (of | that) | at) <moment>
wedded_now = [still | currently] married [to <partner:people> | to each other] [now | today] {test=wedded}
wedded_then =
    [still | already] married [to <partner:people>] (when | at the time (of | that) | at) <when:moment>
        + {test=wedded}
    (still | already) married [to <partner:people>] <when:meanwhile> {test=wedded}
wedding_time = <circumstances> <partner:same> {event=marriage}
same = {role=owner}
wedded = [<be>] <marry> [to] (<of:named> | <of:simple>) <kin:spouses>
birthday_when =
    <birthday> [<be> [it] | falls | fall] <when:each_year> | (upcoming | coming) <birthday> <when:soon>
    next <birthday> <when:next_one>
    <when:just_month> <birthday> | today 's <birthday> <when:today>
just_month = <month>
today = {relative=today}
soon = {next_days=30}
birthday_of = <conditions:birthday_when>
birthdays = <conditions:birthday_when>
superlative =
    (lived | live | survived) [for] [the] [<nth:ORDINAL>] longest [life] {rank=longest}
    <have> the longest <lifespan> {rank=longest}
    (lived to | reached | died at) the (greatest | oldest | highest) age {rank=longest}
    (lived to be | died) [the] oldest {rank=longest} | died [the] youngest {rank=shortest}
    (lived [the] shortest [life | time] | <have> the shortest <lifespan> | died at the youngest age)
        + {rank=shortest}
    (<have> | with) [the] (most | (largest | greatest | highest) number of)
        + (<ranked_kin:kin> | marriages <ranked_kin:spouses>) {rank=most}
    (<have> | with) the (largest | biggest) family <ranked_kin:children> {rank=most}
    [<be>] <marry> [the] most [times | often] <ranked_kin:spouses> {rank=most}
    [<be>] <ranked_verb> [the] ((first | earliest) {rank=first} | (last | latest | most recently) {rank=last})
    [<be>] <marry> [at] [the] (youngest {rank=youngest} | oldest {rank=oldest}) [age] {ranked_event=marriage}
    (<have> | with) the (earliest {rank=first} | (latest | most recent) {rank=last})
        + (birth [date | year] | date of birth) {ranked_event=birth}
    got to be the oldest {rank=longest}
ranked_verb = born {ranked_event=birth} | <die> {ranked_event=death} | <marry> {ranked_event=marriage}
    <emigrate> {ranked_event=emigration} | <immigrate> {ranked_event=immigration}
lifespan = life | lives | lifespan | lifespans | life span | lifetime
champion =
    [<head> [<limits>] [who | that]] <superlative>
    <superlative> (among | amongst | out of | of) <head> [<limits>] {~1}
    [<be>] <of:my> <ranking> <kin:our_kin> (to [be | have] | who | that) (<conditions:happened>
        + | <conditions:plain_verb>)
    [<be> the] <ranking> [<crowd> | <conditions:surnamed> | of <one>] (to [be | have] | who | that)
        + (<conditions:happened> | <conditions:plain_verb> | <ranked_verb> {~-1})
    [<be> the] (first {rank=first} | last {rank=last}) <crowd> born {~3}
    [<be> the] <ranking> <conditions:happened> {~3} | <conditions:happened> first {rank=first ~1}
    [<be> the] (oldest {rank=longest} | youngest {rank=shortest}) [<crowd>]
        + (at death | when (they | he | she) died)
    [<be> the] (youngest {rank=youngest} | oldest {rank=oldest})
        + (bride <conditions:females> | groom <conditions:males>) {ranked_event=marriage}
    [<be> the] (longest {rank=longest} | shortest {rank=shortest}) <lifespan>
    [<be> the] (most <ranked_kin:kin> | (largest | biggest) family <ranked_kin:children>) {rank=most}
    [<be> the] <ranking> {~1} | <head> <be> the <ranking> {~2}
    <be> the (longest | (oldest | greatest | highest) age) [that] (anyone | anybody) (lived [to] | reached)
        + {rank=longest}
    [<be> the] (oldest {rank=oldest} | youngest {rank=youngest}) [<crowd>] (when <they> <marry> | at marriage)
        + {ranked_event=marriage}
females = {test=sex sex=female}
males = {test=sex sex=male}
how_many =
    how many | what number of | <show> [a | the] (count | number) of
    [<what> <be>] [the] [total] (number | count) of | count
counting =
    <how_many> [of] (<who:people> | <who:those_who> {~-1} | <who:having> {~-1} | <who:there_who>) <and_who>
        + {ask=count}
    <how_many> <who:anyone_who> {ask=count ~2}
    <how_many> (times <aux> <who:wed> | marriages <aux> <who:wed_noun>) {ask=marriages}
    how often <aux> <who:wed> {ask=marriages}
    <how_many> ((men | males) and [how many] (women | females) | women and [how many] men)
        + [<be> there | <be>] {ask=sexes}
    <how_many> generations [<be> there | <be> | (<do> | has) (the | my | this) <tree>
        + (have | cover | span | go back) | back <do> (the | my | this) <tree> go] {ask=generations}
    <how_many> generations [back | of ancestors] (<do> <who:people> (have | go back)
        + | can (i | we) trace [back] <who:implied> | <do> <who:people> ['s] (line | tree | ancestry) go
        + [back]) {ask=generations detail=up}
    <how_many> generations of descendants <do> <who:people> have {ask=generations detail=down}
    <who:had_many> {ask=count}
    how (common | popular) <be> the (name | <surname> | <given_name>) <who:bearers> {ask=count}
    (how (big | large) <be> | <how_many> children <be> [there] in) <who:family_size> {ask=count}
there_who =
    <head> [<limits>] (<be> [there | listed | included | known] | exist | <do> (i | we) have
        + | <do> (the | my | this) <tree> (have | contain | hold | include)) [<limits>] {~1}
wed_noun = <of:people> have <kin:spouses>
if = if | whether
yes_or_no =
    (<aux> | <if>) <who:some> <predicate> {ask=whether ~1}
    ((is | are | am) <who:some> <conditions:wedded_now> | <be> <who:some> <conditions:wedded_then>)
        + {ask=whether ~-3}
    <aux> (all | both | each | every) [of] <who:people> <predicate> {ask=whether ~-3}
    (is | are | am) <who:one> <conditions:aged_now> {ask=whether}
    did <who:some> <conditions:lived_there> {ask=whether ~-2}
    <be> <who:some> <conditions:is_a> {ask=whether ~1}
    <be> <who:people> <conditions:one_of> {ask=whether}
    <if> <who:people> <be> <conditions:one_of> {ask=whether}
    <do> <who:has_kin> <and_who> {ask=any}
    <have> <who:has_got> {ask=any}
    (<be> there | <do> (i | we) have | <have> (i | we) | <do> (the | my | this) <tree>
        + (have | contain | include)) <who:people> {ask=any ~1}
    <aux> <who:any_who> {ask=any} | did <who:any_lived_there> {ask=any ~-3}
    any <who:people> {ask=any} | <who:any_such> {ask=any ~2}
    <be> (<who:people> [a | an] (male | female) or (male | female)
        + | <who:people> a (man or [a] woman | boy or [a] girl)) {ask=sex}
    <be> <who:both> <fact:each_other> {ask=whether_kin}
    <be> <who:one> <fact:cousins> {ask=whether_kin ~3}
    <be> there (a | an | any) <who:bearers> {ask=any ~2}
aged_now = <age:age> {test=age_now}
lived_there = [ever] (live | reside) <where> {event=presence}
each_other =
    <kin:kin> | married [to each other] <kin:spouses> {~-2} | twins <kin:twins> {~-4}
    (brother and sister | sister and brother) <kin:siblings>
cousins = <kin:any_cousins>
any_cousins = [<degree:ORDINAL>] cousins {line=cousins}
twins = {line=twins}
siblings = {up=1 down=1}
one_of = [one of] <among:kin_group> {test=among}
kin_group =
    <of:my> <relative> | <of:one> ['s] <relative> | <the> <relative> (of | to) (<of:people> | <of:both>)
has_kin = <of:some> have [any | a | an] <relative> [together] [<limits> {~-2}] {~-1}
has_got = <of:some> [got | had] [any | a | an] <relative>
any_who = (anyone | anybody | someone | any [of] <head>) [<limits>] [been] (<predicate> | <conditions:is_a>)
any_such = (anyone | anybody) <conditions:is_a>
any_lived_there = (anyone | anybody | someone | any [of] <head>) <conditions:lived_there>
and_who = [and (what <be> their names | who <be> they | their names)]
reverse = <kin:opposite> <be> <of:one>
reverse_of = <of:one> [the | a] <kin:opposite> of
reverse_whom = <of:one> <be> [the | a] <kin:opposite> of (who | whom)
opposite =
    (son | daughter | child) {up=1} | (father | mother | parent) {down=1}
    (wife | husband | spouse | widow) {line=spouses}
    (brother | sister) {up=1 down=1} | grand (son | daughter | child) {up=2}
parented = <kin:parenting> <of:one>
parenting =
    gave birth to {up=1 sex=female link=birth} | fathered {up=1 sex=male link=birth}
    adopted {up=1 link=adoptive}
adopters = <of:one> <kin:adopting> by
adopting = adopted {up=1 link=adoptive}
x_givers = <of:one> (get | inherit) <their> x (chromosome | chromosomes | dna) from <kin:x_line>
x_line = {line=xAncestors}
had_many = <of:some> (had | has | have) how many <relative>
bearers = <conditions:bearing>
bearing = <name:NAME> {test=named}
all_birthdays = <birthday> <when:soon>
every_birthday = <conditions:all_birthdays>
side_of = <of:my> <kin:sided> | <of:one> 's <kin:sided>
sided =
    ((father | fathers | dad | dads) ['s] {side=male} | (mother | mothers | mum | mums | mom) ['s]
        + {side=female} | <side>) side [of the family] {line=ancestors}
annulled = {event=annulment}
family_size = <of:one> ['s] family <kin:children>
co_parent = <of:one> have (children | kids | a child) with <kin:co_parents>
co_parents = {line=co_parents}
earliest = {rank=first}
"""
