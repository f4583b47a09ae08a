"""Dutch for people: names, pronouns, kin terms and whole groups.

"Neef" and "nicht" by themselves mean both a cousin and a sibling's child, so both are looked for.
"""

RULES = """
be = is | was | zijn | waren | ben
was = <be> | werd | werden | wordt | worden
have = heeft | had | hebben | hadden | heb | kreeg | kregen
aux = <was> | heeft | had | hebben | hadden | heb
definite = de | het
the = [<definite> | een]
all = [alle | al | elke | iedere]
mine = mijn | ons | onze
their = <mine> | zijn | haar | hun
same_one = hij {pronoun=male} | (zij | ze) {pronoun=female}
same_ones = zijn {pronoun=male} | haar {pronoun=female} | hun

above = [[bet {greats=1}] over {greats=1}] groot {greats=1}
below = [[achter {greats=1}] achter {greats=1}] klein {greats=1}
parent =
    (vader | vaders | papa) {sex=male} | (moeder | moeders | mama) {sex=female} | ouders | ouder
    vader en moeder | moeder en vader
grandparent = (opa | opas) {sex=male greats=1} | (oma | omas) {sex=female greats=1} | opa en oma {greats=1}
child =
    (zoon | zoons | zonen) {sex=male} | (dochter | dochters) {sex=female} | kind | kinderen
    (zoons | zonen) en dochters
sibling =
    (broer | broers) {sex=male} | (zus | zussen | zuster | zusters) {sex=female}
    broers (en | of) (zussen | zusters) | broer (en | of) zus
uncle = (oom | ooms) {sex=male} | (tante | tantes) {sex=female} | ooms en tantes | tantes en ooms
great_uncle = (oudoom | oudooms) {sex=male} | (oudtante | oudtantes) {sex=female} | oudooms en oudtantes
spouse =
    echtgenoot {sex=male} | (echtgenote | echtgenotes) {sex=female} | echtgenoten | huwelijkspartner
    ((man | mannen) {sex=male} | (vrouw | vrouwen) {sex=female}) {~1}
male_cousin = neef | neven | neefje | neefjes
female_cousin = nicht | nichten | nichtje | nichtjes
either_cousin = <male_cousin> en <female_cousin> | <female_cousin> en <male_cousin>
cousin = <male_cousin> {sex=male} | <female_cousin> {sex=female} | <either_cousin>
second_cousin =
    (achterneef | achterneven) {sex=male} | (achternicht | achternichten) {sex=female}
    achterneven en (nichten | achternichten)
ancestor = voorouder | voorouders | voorvaderen | voorvader {sex=male} | voormoeder {sex=female}
descendant = nakomeling | nakomelingen | afstammeling | afstammelingen | nazaat | nazaten | nageslacht
direct = [directe | rechtstreekse]
paternal = mannelijke | vaderlijke
maternal = vrouwelijke | moederlijke
fathers_side = (van | aan) (vaderskant | vaderszijde | vaders kant)
mothers_side = (van | aan) (moederskant | moederszijde | moeders kant)
on_side = <fathers_side> {side=male} | <mothers_side> {side=female}
link =
    (biologische | biologisch) {link=birth} | (adoptie | geadopteerde) {link=adoptive} | pleeg {link=foster}
    stief {link=step}
upward =
    ([<above>] <parent> | <grandparent>) {up=1} | (<uncle> | <great_uncle> {greats=1}) {up=2 down=1}
    (volle <cousin> | <second_cousin> {degree=2}) {line=cousins} | <direct> <ancestor> {line=ancestors}
    half (<sibling> | broers en half zussen) {up=1 down=1 half=yes}
relatives = verwanten | verwant | familieleden | familielid
kin =
    <upward> [<on_side>] | [<below>] <child> {down=1} | (oomzeggers | tantezeggers) {up=1 down=2}
    <link> (<parent> {up=1} | <child> {down=1} | <sibling> {up=1 down=1})
    [oudere {older=yes} | jongere {older=no}] <sibling> {up=1 down=1}
    (schoon (<parent> {up=1} | <child> {down=1} | <sibling> {up=1 down=1})
        + | (zwager | zwagers) {up=1 down=1 sex=male}) {in_law=yes}
    [(ex | vroegere | voormalige) {former=yes}] (<spouse> {line=spouses}
        + | (partner | partners) {line=partners})
    [mannelijke {sex=male} | vrouwelijke {sex=female}] <direct> <descendant> {line=descendants}
    (mannelijke {sex=male} | vrouwelijke {sex=female}) <ancestor> {line=ancestors}
    (naaste (familie | <relatives>) | gezin) {line=family} | familie {line=family ~4}
    (bloedverwanten | <relatives> {~4}) {line=relatives}
    (peetouders | doopouders | peetoom {sex=male} | (peettante | meter) {sex=female}) {line=godparents}
    tweeling [<sibling>] {line=twins}
    <direct> ((<paternal> lijn | stamreeks) {line=fathers} | (<maternal> lijn | moederlijn) {line=mothers})
    y dna (lijn | dragers | <relatives>) {line=yDna}
    (mtdna | mt dna) (lijn | dragers | <relatives>) {line=mtDna} | x [dna] <ancestor> {line=xAncestors}
    <descendant> in [de] (<paternal> {line=sons} | <maternal> {line=daughters}) lijn
kins =
    <kin:kin> [en [<their>] <kin:kin> {~1}] | <either_cousin> <kin:cousins> <kin:siblings_children>
    <male_cousin> <kin:male_cousins> <kin:nephews> | <female_cousin> <kin:female_cousins> <kin:nieces>
cousins = {line=cousins}
male_cousins = {line=cousins sex=male}
female_cousins = {line=cousins sex=female}
siblings_children = {up=1 down=2}
nephews = {up=1 down=2 sex=male}
nieces = {up=1 down=2 sex=female}
spouses = {line=spouses}
former = {line=spouses former=yes}

first = eerste | vroegste
rank =
    oudste {rank=oldest} | jongste {rank=youngest} | laatste {rank=last}
    (<first> | eerstgeboren) {rank=first} | langstlevende {rank=longest} | verste {rank=furthest}
ranking = [<top:NUMBER>] <rank> [bekende] | <nth:ORDINAL> {rank=first ~1}
adjective =
    mannelijke {test=sex sex=male ~1} | vrouwelijke {test=sex sex=female ~1} | [nog] levende {test=living}
    (overleden | dode) {test=dead ~1} | (ongehuwde | ongetrouwde) {test=lacks missing=spouses}
    kinderloze {test=lacks missing=children} | <nationality> {event=birth}
    (gehuwde | getrouwde) {event=marriage} | gescheiden {event=divorce ~1}
adjectives = [bekende] <conditions:adjective>*
relative = [<ranking> {~1} | <top:NUMBER> {rank=all ~1}] <adjectives> <kins>

me = (ik | mij | me | mezelf | [de] (startpersoon | hoofdpersoon)) {role=home}
him =
    ((hij | hem) {pronoun=male} | (zij | ze | haar) {pronoun=female} | deze persoon
        + | de geselecteerde persoon) {role=selected}
my = <mine> {role=home} | (zijn {pronoun=male} | haar {pronoun=female}) {role=selected ~1} | hun {role=same}
implied = {role=home}
pet_kin = <grandparent> {up=1} | papa {up=1 sex=male} | mama {up=1 sex=female}
addressed = (oom {sex=male} | tante {sex=female}) {up=2 down=1} | <above> <parent> {up=1}
just_year = <year:YEAR>
near_year = [in | (rond | ca | omstreeks) {bound=around}] <year:YEAR>
born_year = (geb | geboren) <when:near_year> {event=birth}
died_year = (overl | overleden) <when:near_year> {event=death}
from_year = <when:just_year> {event=birth}
to_year = <when:just_year> {event=death}
life_year = <when:just_year> {test=dated}
of_place = uit <place> {~3}
told_apart =
    <conditions:born_year> [<conditions:died_year>] | <conditions:died_year> | <conditions:of_place>
    <conditions:from_year> tot <conditions:to_year> | <conditions:life_year> {~2}
named = <name:NAME> [<told_apart> {~2}] | de <conditions:job> <name:NAME> {~1}
one =
    <named> | <me> | <him> | <of:my> <relative> [<name:NAME>]
    <of:owning> ('s | {~2}) <relative> [<name:NAME> {~1}] | <of:couple> 's <relative>
    <of:implied> (<kin:pet_kin> [<name:NAME>] | <kin:addressed> <name:NAME> {~1}) {~2}
owning =
    <name:NAME> | <of:implied> <kin:pet_kin> {~2} | (<of:my> | <of:just_named> ('s | {~2})) <kin:parents_own>
just_named = <name:NAME>
parents_own = (vaders {sex=male} | moeders {sex=female}) {up=1}
simple = <name:NAME> | <me> | <him>
couple = <pair:simple> en <pair:simple>
both = <pair:one> en <pair:one>
holder = de (<conditions:one_job> {single=yes} | <conditions:job> {~1})
whose_kin = van (<of:people> | <of:both> {~-1} | <of:holder> {~-1})
of_whom = (van | voor) <who:some>

anyone = persoon | personen | mensen | iedereen | iemand | (<relatives> | familie) {~1}
male = (man | mannen | jongens) {test=sex sex=male}
female = (vrouw | vrouwen | meisjes) {test=sex sex=female}
sort_of_person =
    <male> | <female> | (immigrant | immigranten) {event=immigration}
    (emigrant | emigranten) {event=emigration} | (tweeling | tweelingen) {test=twin}
    honderdjarigen <age:hundred> {event=death} | (veteranen | soldaten | militairen) {event=military}
    vrijgezellen {test=lacks missing=spouses} | (weduwe | weduwen) {test=widowed sex=female}
    (weduwnaar | weduwnaars) {test=widowed sex=male}
    <job> {~1} | <words:SURNAMES> {test=surname ~2} | <words:GIVEN_NAMES> {test=given ~3}
    familie <words:SURNAME> {test=surname ~1} | (inwoners | bewoners) van <place> {event=presence}
hundred = {least=100}
job = <job:JOB> [of <second_job:JOB>] {test=job}
one_job = <job:ONE_JOB> {test=job}
our_kin = (<direct> <ancestor> {line=ancestors} | <above> <parent> {up=1}) [<on_side>]
crowd =
    <adjectives> (<anyone> | <conditions:sort_of_person>)
    <adjectives> (kinderen | kind) {younger_than=18 ~4}
    <adjectives> <of:implied> <kin:our_kin> {~2} | <mine> [<ranking>] <adjectives> (familie | <relatives>)
    leden van de <conditions:sort_of_person>
paternal_kin = <upward> {side=male}
maternal_kin = <upward> {side=female}
head =
    <all> <one> | <all> <the> <relative> <whose_kin> | <all> <the> [<ranking>] <crowd>
    <all> <the> (<kin:paternal_kin> van <of:simple> <fathers_side>
        + | <kin:maternal_kin> van <of:simple> <mothers_side>)
people = <head> [<limits>] [<in_order>]
in_order = [gesorteerd] op [volgorde van] (leeftijd | geboorte [datum | jaar]) {rank=in_order}
some = <people> | <both> {~1}
everyone = {~0}
"""
