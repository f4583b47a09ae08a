"""French for people: names, pronouns, kin terms and whole groups."""

RULES = """
be = est | etait | sont | etaient | fut | furent | suis | sommes
have = a | ont | avait | avaient | eut | eurent | ai | avons | avais
they = il | elle | ils | elles | je | nous
aux = [se | me] (<be> | <have>) [<they>] [ete] | se | me
has = <have> [<they>] [eu]
the = [le | la | les | un | une | des]
de = de [le | la] | du | des
all = [tous | toutes | toute]

great = (arriere | arrieres) {greats=1}
grand = <great>* (grand | grands | grande | grandes) {greats=1}
little = <great>* (petit | petits | petite | petites) {greats=1}
parent =
    (pere | peres | papa) {sex=male} | (mere | meres | maman) {sex=female} | parent | parents | pere et mere
child = fils {sex=male} | (fille | filles) {sex=female} | enfant | enfants | fils et filles
sibling =
    (frere | freres) {sex=male} | (soeur | soeurs) {sex=female} | fratrie
    (frere | freres) (et | ou) [<the> | de | mes | ses] (soeur | soeurs)
uncle = (oncle | oncles) {sex=male} | (tante | tantes) {sex=female} | oncles et tantes
nephew = (neveu | neveux) {sex=male} | (niece | nieces) {sex=female} | neveux et nieces
spouse =
    (mari | maris) {sex=male} | (femme | femmes | epouse | epouses) {sex=female} | epoux | conjoint
    conjoints
cousin = cousin | cousins | (cousine | cousines) {sex=female} | cousins et cousines
degree = (germain | germains | germaine | germaines) {degree=1}
    (issu | issus | issue | issues) de (germain | germains) {degree=2}
ancestor = ancetre | ancetres | aieux | ascendant | ascendants | ascendance
descendant = descendant | descendants | descendance | (descendante | descendantes) {sex=female}
paternal = paternel | paternels | paternelle | paternelles
maternal = maternel | maternels | maternelle | maternelles
side = [du cote] (<paternal> {side=male} | <maternal> {side=female})
link =
    (biologique | biologiques) {link=birth} | (de accueil | nourricier | nourriciers) {link=foster}
    (adoptif | adoptifs | adoptive | adoptives) {link=adoptive}
upward =
    [<grand>] (<parent> {up=1} | <uncle> {up=2 down=1}) | <cousin> [<degree>] {line=cousins}
    <ancestor> [directs] {line=ancestors} | demi <sibling> {up=1 down=1 half=yes}
    demi freres et demi soeurs {up=1 down=1 half=yes}
    (trisaieul {sex=male} | trisaieule {sex=female} | trisaieuls) {up=1 greats=3}
    (bisaieul {sex=male} | bisaieule {sex=female} | bisaieuls) {up=1 greats=2}
fine = beau | beaux | belle | belles
kin =
    <upward> [<side>] | [<little>] (<child> {down=1} | <nephew> {up=1 down=2})
    (<parent> {up=1} | <child> {down=1} | <sibling> {up=1 down=1}) <link>
    [(grand | grands | grande | grandes) {older=yes} | (petit | petits | petite
        + | petites) {older=no}] <sibling> {up=1 down=1}
    <fine> <sibling> {up=1 down=1 in_law=yes} | beaux parents {up=1 in_law=yes}
    ((gendre | gendres) {sex=male} | (bru | brus) {sex=female}) {down=1 in_law=yes}
    [ex {former=yes}] (<spouse> {line=spouses} | (partenaire | partenaires | compagnon {sex=male}
        + | (compagne | compagnes) {sex=female}) {line=partners})
    <descendant> [directs] {line=descendants} | (famille proche | proches) {line=family}
    famille {line=family ~4}
    (parrain {sex=male} | marraine {sex=female} | parrain et [la] marraine) {line=godparents}
    (jumeau | jumelle | frere jumeau {sex=male} | soeur jumelle {sex=female}) {line=twins}
    lignee ((paternelle | agnatique) {line=fathers} | (maternelle | matrilineaire) {line=mothers})
kins =
    <kin:kin> [et [le | la | les] <kin:kin> {~1}]
    (beau pere <kin:step_father> <kin:father_in_law> | belle mere <kin:step_mother> <kin:mother_in_law>)
    <fine> (fils <kin:step_son> <kin:son_in_law> | (fille | filles) <kin:step_daughter> <kin:daughter_in_law>)
step_father = {up=1 sex=male link=step}
step_mother = {up=1 sex=female link=step}
step_son = {down=1 sex=male link=step}
step_daughter = {down=1 sex=female link=step}
father_in_law = {up=1 sex=male in_law=yes}
mother_in_law = {up=1 sex=female in_law=yes}
son_in_law = {down=1 sex=male in_law=yes}
daughter_in_law = {down=1 sex=female in_law=yes}
children = {down=1}
spouses = {line=spouses}
former = {line=spouses former=yes}

most =
    plus (age | agee | ages | agees | vieux | vieil | vieille | vieilles) {rank=oldest}
    plus (jeune | jeunes) {rank=youngest} | plus (ancien | anciens | ancienne | anciennes) {rank=first}
    plus (recent | recente | recents) {rank=last}
    plus (lointain | lointains | lointaine | eloigne | eloignee | eloignes) {rank=furthest}
first = premier | premiere | premiers | premieres
last = dernier | derniere | derniers | dernieres
eldest = (aine | ainee) {rank=oldest} | (benjamin | benjamine) {rank=youngest}
ranking = [<top:NUMBER>] (<most> | <first> {rank=first} | <last> {rank=last}) | <nth:ORDINAL> {rank=first ~1}
ranked_after = <the> <most> | <eldest>
adjective =
    <living> {test=living} | <dead> {test=dead ~2} | <nationality> {event=birth}
    (celibataire | celibataires) {test=lacks missing=spouses}
adjectives = <conditions:adjective>* [connu | connue | connus | connues]
relative = [<ranking> {~1} | <top:NUMBER> {rank=all ~1}] <kins> <adjectives> [<ranked_after> {~1}]

me = (je | moi | la personne (de reference | principale)) {role=home}
him = ((il | lui) {pronoun=male} | elle {pronoun=female} | cette personne) {role=selected}
pronoun = je {role=home} | (il {pronoun=male} | elle {pronoun=female}) {role=selected}
my =
    (mon | ma | mes | notre | nos) {role=home} | (son | sa | ses) {role=selected pronoun=unknown}
    (leur | leurs) {role=same}
implied = {role=home}
born_year = (ne | nee) <when:near_year> {event=birth}
died_year = (mort | morte | decede | decedee) <when:near_year> {event=death}
near_year = (en | vers {bound=around}) <year:YEAR>
from_year = <when:just_year> {event=birth}
to_year = <when:just_year> {event=death}
life_year = <when:just_year> {test=dated}
just_year = <year:YEAR>
told_apart =
    <conditions:born_year> [[et] <conditions:died_year>] | <conditions:died_year>
    <conditions:from_year> a <conditions:to_year> | <conditions:life_year> {~2}
named = [le | la] <name:NAME> [<told_apart> {~1}]
one =
    <named> | <me> | <him> | <of:my> <relative> [<name:NAME> {~1}]
    <the> <relative> <de> (<of:one> | <of:both> {~1})
    <of:implied> <kin:addressed> <name:NAME> {~3}
addressed = (oncle {sex=male} | tante {sex=female}) {up=2 down=1}
both = <pair:one> et [de] <pair:one>

anyone =
    personne | personnes | gens | individu | individus | ceux | monde | membres de (la | ma) famille
    quelque un
male = (homme | hommes | garcon | garcons) {test=sex sex=male}
female = (femme | femmes | filles) {test=sex sex=female}
sort_of_person =
    <male> | <female> | (immigre | immigres | immigrants) {event=immigration}
    (emigres | emigrants) {event=emigration} | (jumeau | jumeaux) {test=twin}
    (centenaire | centenaires) <age:hundred> {event=death} | anciens combattants {event=military}
    (veuve | veuves) {test=widowed sex=female} | (veuf | veufs) {test=widowed sex=male}
    (celibataire | celibataires) {test=lacks missing=spouses} | <job> {~1}
    habitants <de> <place> {event=presence} | natifs <de> <place> {event=birth}
hundred = {least=100}
surnamed = [famille] <words:SURNAME> {test=surname ~2}
job = <job:JOB> [ou <second_job:JOB>] {test=job}
crowd =
    (<anyone> | <conditions:sort_of_person> | (enfants {younger_than=18} | bebes {younger_than=1}) {~4})
        + <adjectives>
    <of:implied> <kin:our_kin> <adjectives> {~2}
our_kin = <ancestor> [<side>] {line=ancestors}
head =
    <all> <one> | <all> <the> <relative> <de> <of:people> {~3}
    <all> <the> [<ranking>] <crowd> [<ranked_after>] | <all> (les | des | la) <conditions:surnamed>
    <the> (<ranking> | <eldest>) <de> (<one> | <crowd>) {~1} | <all> (la | ma | notre) famille
people = <head> [<limits>] [par ordre de naissance {rank=in_order}]
counted = <head> | <conditions:surnamed>
some = <people> | <both> {~1}
"""
