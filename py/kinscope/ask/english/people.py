"""English for people: names, pronouns, kin terms and whole groups."""

RULES = """
be = is | was | are | were | am
do = did | does | do
have = have | has | had | (have | has | is) got
aux = <be> | <do> | has | have | had
they = he | she | they
their = his | her | their | my
same_one = he {pronoun=male} | she {pronoun=female} | they
same_ones = his {pronoun=male} | her {pronoun=female} | their
the = [the | a | an]
all = [all [of] | every | each | any [of] | each of | both [of]]

great =
    (great | gt | gr | g) {greats=1} | grand {greats=1} | gg {greats=2} | ggg {greats=3} | gggg {greats=4}
    (<greats:ORDINAL> | <greats:NUMBER> times) (great | gt | g)
one_only = {is_singular=yes}
parent =
    ((father | dad | daddy | papa) <one_only> | fathers | dads) {sex=male} | parent | parents | folks
    ((mother | mum | mom | mummy | mommy | mama | mam) <one_only> | mothers | mums | moms) {sex=female}
    (mother and father | father and mother | mum and dad | mom and dad)
grandparent =
    ((grandpa | grandad | granddad | gramps | grampa | nonno | opa) <one_only> | grandpas | grandads)
        + {sex=male greats=1}
    ((grandma | granny | gran | nan | nana | nanna | nonna | oma) <one_only> | grandmas | grannies | nans
        + | grans) {sex=female greats=1}
child =
    (son <one_only> | sons | boys) {sex=male} | (daughter <one_only> | daughters | girls) {sex=female}
    child | children | childrens | kid | kids | offspring | issue | babies | sons and daughters
sibling =
    (brother <one_only> | brothers) {sex=male} | (sister <one_only> | sisters) {sex=female}
    sibling | siblings | brothers (and | or) sisters | sisters (and | or) brothers | brother or sister
uncle =
    (uncle <one_only> | uncles) {sex=male}
    ((aunt | auntie | aunty) <one_only> | aunts | aunties) {sex=female}
    aunts (and | or) uncles | uncles (and | or) aunts
nephew =
    (nephew | nephews) {sex=male} | (niece | nieces) {sex=female}
    nieces (and | or) nephews | nephews (and | or) nieces
spouse =
    ((husband | hubby) {sex=male} | (wife | wifes | missus) {sex=female} | spouse) <one_only>
    husbands {sex=male} | wives {sex=female} | spouses
    husband or wife
cousin = cousin | cousins
removed = (once {removed=1} | twice {removed=2} | <removed:NUMBER> times) removed
ancestor = ancestor | ancestors | forebear | forebears | forefathers | ancestry
descendant = descendant | descendants | descendent | descendents | progeny
side = (paternal {side=male} | maternal {side=female})
on_side =
    (on | from) [<their> | the] (<side> | (father | fathers | dad | dads) ['s] {side=male}
        + | (mother | mothers | mum | mums | mom | moms) ['s] {side=female}) (side | line) [of the family]
fathers_side =
    (on | from) [<their> | the] (paternal | (father | fathers | dad | dads) ['s]) side [of the family]
mothers_side =
    (on | from) [<their> | the] (maternal | (mother | mothers | mum | mums | mom | moms) ['s]) side
        + [of the family]
paternal_kin = <upward> {side=male}
maternal_kin = <upward> {side=female}
link =
    (birth | biological | natural | real) {link=birth} | (adopted | adoptive) {link=adoptive}
    foster {link=foster} | step {link=step}
in_law = in (law | laws) {in_law=yes}
upward =
    <great>* (<parent> | <grandparent>) {up=1} | <great>* <uncle> {up=2 down=1}
    [<degree:ORDINAL>] <cousin> [<removed>] {line=cousins} | [direct] <ancestor> {line=ancestors}
    half <sibling> {up=1 down=1 half=yes}
    <greats:NUMBER> (great | gt | g) grand (father {sex=male} | mother {sex=female}) {greats=1 up=1 ~-2}
kin =
    [male {sex=male} | female {sex=female}] <unsexed_kin>
unsexed_kin =
    [<side>] <upward> | <upward> <on_side> | <great>* <child> {down=1} | <great>* <nephew> {up=1 down=2}
    <link> (<parent> {up=1} | <child> {down=1} | <sibling> {up=1 down=1})
    [full {half=no}] [(older | elder | big) {older=yes} | (younger | little) {older=no}] <sibling>
        + {up=1 down=1}
    (<parent> {up=1} | <child> {down=1} | <sibling> {up=1 down=1}) <in_law>
    [(ex | former) {former=yes}] (<spouse> {line=spouses} | (partner | partners) {line=partners})
    [direct] <descendant> {line=descendants}
    (immediate | close | closest) (family [members] | relatives | relations) {line=family}
    family [members] {line=family ~4} | (blood | {~4}) (relatives | relations | relative) {line=relatives}
    (godparent | godparents | godfather {sex=male} | godmother {sex=female}) {line=godparents}
    twin [<sibling>] {line=twins}
    [direct] (paternal | male | father 's) (line | lineage) [ancestors] {line=fathers}
    [direct] (maternal | female | mother 's) (line | lineage) [ancestors] {line=mothers}
    (y dna | ydna) (line | relatives | carriers | matches) {line=yDna}
    (mtdna | mt dna | mitochondrial [dna]) (line | relatives | carriers | matches) {line=mtDna}
    x [dna | chromosome] ancestors {line=xAncestors}
    [direct] (male | paternal) line <descendant> {line=sons}
    [direct] (female | maternal) line <descendant> {line=daughters}
kins =
    <kin:kin> [and <kin:kin> {~1}]
    (in laws | inlaws) <kin:up_in_law> <kin:level_in_law> <kin:down_in_law>
up_in_law = {up=1 in_law=yes}
level_in_law = {up=1 down=1 in_law=yes}
down_in_law = {down=1 in_law=yes}

rank =
    (oldest | eldest) {rank=oldest} | youngest {rank=youngest}
    (earliest | first | earliest born | first born | firstborn) {rank=first}
    (latest | last | most recent | last born | newest | most recently born | final) {rank=last}
    longest (lived | living) {rank=longest} | shortest lived {rank=shortest}
    (most distant | furthest [back] | farthest [back] | most remote | remotest) {rank=furthest}
ranking =
    [top] [<top:NUMBER>] <rank> [known] | <rank> <top:NUMBER>
    <nth:ORDINAL> (<rank> | [born] {rank=first ~1})
adjective =
    (male {test=sex sex=male} | female {test=sex sex=female}) {~1}
    living {test=living} | (dead | deceased) {test=dead} | <nationality> [born] {event=birth}
    (unmarried | single) {test=lacks missing=spouses} | childless {test=lacks missing=children}
    married {event=marriage} | divorced {event=divorce} | adopted {test=adopted ~1}
    (immigrant | emigrant) {event=move}
    <unconnected> {test=apart}
    unsourced {test=lacks missing=sources} | (current | present) <partner:same> {test=wedded}
    <words:SURNAME> {test=surname ~3}
adjectives = [known] <conditions:adjective>*
relative =
    [<ranking> {~1} | <top:NUMBER> {rank=all ~1}] <adjectives> <kins>
    first <kin:great_grandchild> {rank=first ~-1}
great_grandchild = great grand <child> {greats=1 greats=1 down=1}

me = (i | me | myself | mine | ours | [the] (home | root) person) {role=home}
him =
    ((he | him) {pronoun=male} | (she | her) {pronoun=female} | this [person | man | woman | individual]
        + | [the] selected person) {role=selected}
my = (my | our) {role=home} | (his {pronoun=male} | her {pronoun=female}) {role=selected} | their {role=same}
implied = {role=home}
pet_kin =
    <great>* <grandparent> {up=1} | (dad | daddy) {up=1 sex=male} | (mum | mom | mummy) {up=1 sex=female}
my_elder = <of:implied> <kin:pet_kins>
pet_kins = dads {up=1 sex=male} | (mums | moms) {up=1 sex=female}
born_year = (born | b) (in | {~-2}) <when:near_year> {event=birth}
died_year = (died | d) [in] <when:near_year> {event=death}
from_year = <when:just_year> {event=birth}
to_year = <when:just_year> {event=death}
just_year = <year:YEAR>
near_year = [(about | abt | circa | c | around) {bound=around}] <year:YEAR>
life_year = <when:just_year> {test=dated}
of_place = of <place> {~3}
told_apart =
    [the one] <conditions:born_year> [<conditions:died_year>] | <conditions:died_year>
    <conditions:from_year> to <conditions:to_year> | <conditions:life_year> {~2}
    the <conditions:job> | <conditions:of_place> | nee <conditions:surname_word>
surname_word = <words:SURNAME> {test=surname}
named =
    <name:NAME> [<told_apart> {~1}] | the <conditions:job> <name:NAME> {~1} | the <name:TITLED_NAME> {~2}
    (father | fr | mother | brother | sister) <name:NAME> {~11}
one =
    <named> | <me> | <him> | (they | them) {role=same}
    <of:my> <relative> [<name:NAME>]
    <of:one> ('s | {~2}) <relative> [<name:NAME> {~1}]
    <of:couple> 's <relative>
    <of:implied> (<kin:pet_kin> [<name:NAME>] | <kin:addressed> <name:NAME> {~1}) {~2}
    <of:holder> 's <relative> {~2} | <of:my_elder> <relative> {~5}
    (<of:my> | <of:one> 's) ((firstborn | first born) {rank=first} | (eldest | oldest) {rank=oldest}
        + | youngest {rank=youngest}) <kin:children> {~3}
simple = <name:NAME> | <me> | <him>
couple = <pair:simple> and <pair:simple>
both = <pair:one> and <pair:one>

anyone =
    people | person | persons | individual | individuals | everyone | everybody | anyone | anybody | someone
    somebody
    (family members | family member | members | relatives | relative | relations | family) {~1} | those | ones
    one {~1}
male = (man | men | males | male | boys | boy | gentlemen) {test=sex sex=male}
female = (woman | women | females | female | girls | girl | ladies) {test=sex sex=female}
sort_of_person =
    <male> | <female> | (immigrant | immigrants) {event=immigration}
    (emigrant | emigrants) {event=emigration}
    migrants {event=move} | (twin | twins) {test=twin}
    (centenarian | centenarians) <age:hundred> {event=death}
    (veterans | veteran) {event=military} | (adoptees | adoptions) {test=adopted}
    (bachelors | bachelor) {test=lacks missing=spouses sex=male}
    (spinsters | spinster) {test=lacks missing=spouses sex=female}
    <job> {~1} | <words:SURNAMES> {test=surname ~2} | <words:GIVEN_NAMES> {test=given ~3}
    <words:SURNAME> (family [members] | clan | people) {test=surname ~1}
    (soldier | soldiers | servicemen) {event=military ~1} | <job:JOB> and <second_job:JOB> {test=job ~3}
    (nonagenarian | nonagenarians) <age:nineties> {event=death} | infant deaths <age:infant> {event=death}
    <faith> {test=noted event=religion ~1}
    first (lady | ladies) {test=throne words=first_lady ~-3}
    widows {test=widowed sex=female} | widowers {test=widowed sex=male}
    (residents | inhabitants) of <place> {event=presence} | natives of <place> {event=birth}
throne =
    <nationality> ((king | kings) {words=king} | (queen | queens) {words=queen} | monarchs {words=monarch}
        + | (emperor | emperors) {words=emperor} | (tsar | tsars | czars) {words=tsar}) {test=throne}
faith =
    (catholic | catholics) {words=Catholic} | (methodist | methodists) {words=Methodist}
    (baptist | baptists) {words=Baptist} | (quaker | quakers) {words=Quaker} | (jewish | jews) {words=Jewish}
    (lutheran | lutherans) {words=Lutheran} | (presbyterian | presbyterians) {words=Presbyterian}
hundred = {least=100}
surnamed = <words:SURNAME> {test=surname ~2}
job = <job:JOB> [or [a | an] <second_job:JOB>] {test=job}
orphaned = {test=lacks missing=parents}
our_ancestors = {line=ancestors}
our_kin =
    [<side>] ([direct] <ancestor> {line=ancestors} | [<degree:ORDINAL>] cousins {line=cousins}
        + | <great> <great>* <parent> {up=1}) [<on_side>]
crowd =
    <adjectives> (<anyone> | <conditions:sort_of_person> | <conditions:surnamed>
        + (<conditions:male> | <conditions:female>))
    <adjectives> ((children | child) {younger_than=18} | (babies | baby | infants) {younger_than=1}) {~4}
    <conditions:throne> {~-2}
    <adjectives> <of:implied> <kin:our_kin> {~2}
    (my | our) [<ranking>] <adjectives> (family [members] | relatives | relative | relations)
    [my | our] (brick (walls | wall) | dead ends | end of line ancestors) <of:implied> <kin:our_ancestors>
        + <conditions:orphaned>
    members of the <conditions:sort_of_person>
head =
    <all> <one> | <all> <the> <relative> of (<of:people> | <of:both> {~-1})
    <all> <the> [<ranking>] <crowd> | <the> <ranking> of (<one> | the <crowd>) {~1}
    <the> <ranking> <adjectives> <conditions:surnamed>
    <all> <the> (<kin:paternal_kin> of <of:simple> <fathers_side>
        + | <kin:maternal_kin> of <of:simple> <mothers_side>)
    the <conditions:one_job> {is_singular=yes}
    (a | an) <conditions:surnamed> | [all] the <conditions:surnamed> {~6}
    <all> [<the>] [<ranking>] <adjectives> (relatives | relative | relations) of (mine | ours)
people =
    <all> <the> <relative> of <of:last_named> <limits> {ends_in_a_clause=yes} | <head> [<limits>] [<in_order>]
last_named = <named> | [all] <the> (<anyone> | <conditions:male> | <conditions:female>)
in_order =
    (in (order of birth | birth order | age order | order of age) | (oldest | eldest) first
        + | [sorted] by (age | birth [date | year] | date of birth)
        + | with [their] (birth dates | dates of birth | birthdays | birth years)) {rank=in_order}
    in order {rank=as_they_came}
some = <people> | <both> {~1}
everyone = {~0}
holder = the (<conditions:one_job> {single=yes} | <conditions:job> {~1})
one_job = <job:ONE_JOB> {test=job}
nineties = {least=90 most=99}
infant = {under=1}
addressed =
    <great>* (uncle {sex=male} | (aunt | auntie | aunty) {sex=female}) {up=2 down=1}
    <great> <great>* <parent> {up=1} | cousin {line=cousins}
"""
