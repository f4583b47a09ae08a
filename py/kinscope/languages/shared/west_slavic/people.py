"""People, and what is true of them. `people` stands in the nominative, and `whom` in any other case."""

RULES = """
great = pra {greats=1} | <greats:NUMBER> <times_word> pra
upward =
    <parent> {up=1} | <great>* <grandparent> {up=1 greats=1} | <great>* <uncle> {up=2 down=1}
    <cousins> {line=cousins} | <ancestor> {line=ancestors}
close = <parent> {up=1} | <child> {down=1} | <sibling> {up=1 down=1}
kin =
    <upward> [<on_side>] | <child> {down=1} | <great>* <grandchild> {down=1 greats=1}
    <great>* <nephew> {up=1 down=2} | [<elder>] <sibling> {up=1 down=1} | <link> <close> | <close> <link>
    (<half> <sibling> | <sibling> <half>) {up=1 down=1} | <by_marriage> | <other_kin>
    [<ex> {former=yes}] (<spouse> {line=spouses} | <partner> {line=partners})
    <descendant> ({line=descendants} | <male_line> {line=sons} | <female_line> {line=daughters})
    <ancestor> (<male_line> {line=fathers} | <female_line> {line=mothers})
kins = <kin:kin> [<and> <kin:kin> {~1}]
spouses = {line=spouses}
former = {line=spouses former=yes}
descendants = {line=descendants}
ranking = [<top:NUMBER>] <rank> [<known>] | <nth:ORDINAL> (<rank> | {rank=first ~1})
relative = [<ranking> {~1}] <conditions:adjective>* <kins>

implied = {role=home}
born_year = <born> [<in>] <when:just_year> {event=birth}
died_year = <die> [<in>] <when:just_year> {event=death}
from_year = <when:just_year> {event=birth}
to_year = <when:just_year> {event=death}
just_year = <year:YEAR> [<year_word>]
life_year = <when:just_year> {test=dated}
told_apart =
    <conditions:born_year> [<conditions:died_year>] | <conditions:died_year>
    <conditions:from_year> <to> <conditions:to_year> | <conditions:life_year> {~2}
    <nee> <conditions:surnamed>
named = <name:NAME> [<told_apart> {~1}]
inflected = (<name:INFLECTED_NAME> | <person_word> <name:NAME>) [<told_apart> {~1}]
addressed = <great>* <grandparent> {up=1 greats=1} | <great>* <uncle> {up=2 down=1} | <cousins> {line=cousins}
unnamed =
    <me> {role=home} | <him> {role=selected} | <of:my> <relative> [<name:NAME> | <name:INFLECTED_NAME> {~1}]
    <relative> (<of:whom> | <of:couple> {~-1}) | <own_kin>
    <of:implied> (<kin:addressed> <name:NAME> {~3} | <kin:addressed> {~5})
couple = <pair:inflected> <and> <pair:inflected>
both = <pair:one> <and> <pair:one>
one = <named> | <unnamed>

surnamed = <words:SURNAME> {test=surname}
job = <job:JOB> [<or> <second_job:JOB>] {test=job}
sort_of_person =
    <sexed> | <kind_of_person> | <job> {~1} | <words:SURNAMES> {test=surname ~2}
    <family> (<words:SURNAMES> | <words:SURNAME>) {test=surname ~1}
males = {test=sex sex=male}
females = {test=sex sex=female}
sexed = <men> <males> | <women> <females>
hundred = {least=100}
our_kin =
    (<ancestor> {line=ancestors} | <great>* <grandparent> {up=1 greats=1}) [<on_side>]
crowd =
    <conditions:adjective>* (<anyone> | <conditions:sort_of_person> | <infants> {younger_than=18 ~4})
    <conditions:adjective>* <of:implied> <kin:our_kin> {~2} | [<our>] <family> {~1}
head = [<all>] (<one> | [<ranking>] <crowd>)
limits = [<which_one>] <predicate> {~1}
people = <head> [<limits>]
whom = <inflected> | [<all>] (<unnamed> | [<ranking>] <crowd>) [<limits>]
some = <people> | <both> {~1}
owners = <whom> | <couple> {~1}

place = [<place_word>] <place:PLACE> | <country>
where = <in> <place>
circumstance = <where> | <when:time> | <age:age>
circumstances = <circumstance> [<circumstance> [<circumstance>]]
verb =
    <born> {event=birth} | <die> {event=death} | <marry> {event=marriage} | <buried> {event=burial}
    <baptised> {event=baptism} | <divorce> {event=divorce} | <emigrate> {event=emigration} | <other_verb>
couples_verb = <marry> {event=marriage} | <divorce> {event=divorce}
to_whom = [<with>] <partner:whom>
way = (<to> | <onto>) <place> {direction=to} | <from> <place> {direction=from}
moving = <emigrate> {event=move} | <migrate> {event=relocation}
stay = (<where> [<when:time>] | <when:time> <where>) {event=presence}
happened =
    <verb> <circumstances> | <verb> <where> <or> [<in>] <second_place:PLACE> [<when:time>]
    <couples_verb> <to_whom> [<circumstances>] | <moving> (<way> [<when:time>] | <when:time> <way>)
    <live> <stay>
some_amount = {least=1}
descent = (<of:whom> | <of:couple>) <kin:descendants>
said =
    [<be>] <happened> | <come> <from> <place> {event=birth} | <from> <place> {event=birth ~2}
    <have> (<birthday> <when:time> | <when:time> <birthday>) {event=birth}
    [<be>] <alive> <when:time> {test=alive} | (<reach> <age:reached> | <alive> <age:lasted>) {event=death}
    [<be>] <marry> <amount:times> {test=marriages} | <have> <amount:amount> <kin:kin> {test=kin}
    <die> <of_cause> (<job:CAUSE> {~2} | <job:ANY_CAUSE>) {test=cause} | [<be>] <job:MANNER> {test=cause}
    <lacking> {test=lacks} | <called> (<name:NAME> {test=named} | <words:SURNAME> {test=surname ~3})
    <bearing> (<surname> <words:ANY_NAME> {test=surname} | <given_name> <words:ANY_NAME> {test=given})
    <work> <as> (<job> | <job:ANY_JOB> {test=job}) | <descend> <among:descent> {test=among}
    <die> <in> <when:war> {test=war_death ~-2}
    <die> (<childless> {missing=children} | <single> {missing=spouses}) {test=died_lacking}
    <be> (<sexed> | <kind_of_person> | <job> | <widowed> {test=widowed})
lacking = (<have_not> | <without>) [<known>] <lack> | [<be>] <single> {missing=spouses}
    [<be>] <childless> {missing=children}
lack =
    <parents_only> {missing=parents} | <father_only> {missing=father} | <mother_only> {missing=mother}
    <date_word> (<birth> {missing=birth} | <death> {missing=death})
    <site_word> (<birth> {missing=birth_place} | <death> {missing=death_place})
    <sources> {missing=sources} | <infants> {missing=children} | <siblings_only> {missing=siblings}
    <surname> {missing=surname} | <job_noun> {missing=occupation}
state =
    [<be>] <verb> {~1} | [<still>] <lives_now> {test=living} | <is_dead> {test=dead}
    [<be>] <adopted> {test=adopted} | <have> <kin:kin> <amount:some_amount> {test=kin ~1}
    <have> (<pictures> {test=pictured} | <sources> {test=sourced} | <twins> {test=twin_parent})
predicate = <conditions:said> <more>* [<and> <conditions:state>] | <conditions:state>
more = [<and>] <conditions:said>

day_of_year = <day:DAY> <month>
date = (<day_of_year> | <month>) [[<year_word>] <just_year>]
period =
    [<year_word>] <just_year> | [<years>] (<decade:DECADE> | <hundreds:HUNDREDS>) | <war>
    [<part>] (<century:ORDINAL> | <century:NUMBER>) <century_word>
moment = (<birth> {event=birth} | <death> {event=death}) <whose:whom>
up_to = <before> {bound=before} | <to> {bound=until}
onwards = <after> {bound=after} | <since> {bound=since}
ending = <up_to> <period>
time =
    [<in> | <during>] (<period> | <date>) | (<up_to> | <onwards>) (<period> | <moment>) | <coming>
    <around> <period> {bound=around} | <between> [<years>] <period> <and> <end:period>
    [<in> <years> | <since>] <period> <to> <end:period> | <onwards> <period> <and> <end:ending>
amount =
    <exactly:NUMBER> | <over> <over:NUMBER> | <under> <under:NUMBER> | <at_least> <least:NUMBER>
    <at_most> <most:NUMBER> | <least:NUMBER> <or_more>
times = <amount> <times_word> | <once_or_twice> | <over> <once> {over=1}
age =
    <at_age> <amount> [<years>] | <in> <exactly:NUMBER> <years>
    <in_infancy> {under=1} | <in_childhood> {under=18}
reached = (<least:NUMBER> | <at_least> <least:NUMBER> | <over> <over:NUMBER>) [<years>]
lasted = (<over> <over:NUMBER> | <under> <under:NUMBER> | <at_least> <least:NUMBER>) <years>
"""
