"""Italian for people: names, pronouns, kin terms and whole groups. A masculine plural takes in both sexes."""

RULES = """
be = e | era | sono | erano | fu | furono
have = ha | hanno | aveva | avevano | ebbe | ebbero
been = stato | stata | stati | state
aux = [si] <be> [<been>] | <have> | si | venne | vennero
has = <have> [avuto]
i_am = (mi sono | sono [<been>] | ho) <who:implied>
the = [il | lo | la | i | gli | le | un | uno | una]
of = di | del | dello | della | dei | degli | delle
to = a | al | allo | alla | ai | agli | alle
in = in | nel | nello | nella | nei | negli | nelle
from = da | dal | dallo | dalla | dai | dagli | dalle
all = [tutti | tutte | tutta]

parent = (padre | papa | babbo) {sex=male} | (madre | mamma) {sex=female} | genitore | genitori
grandparent =
    [bis {greats=1} | tris {greats=2}] (nonno {sex=male} | (nonna | nonne) {sex=female} | nonni) {greats=1}
    (trisavolo {sex=male} | trisavola {sex=female} | trisavoli) {greats=3}
child = (figlio | figli maschi) {sex=male} | (figlia | figlie [femmine]) {sex=female} | figli [e figlie]
sibling =
    (fratello | fratelli maschi) {sex=male} | (sorella | sorelle) {sex=female}
    fratelli [(e | o) [le] sorelle]
uncle = zio {sex=male} | (zia | zie) {sex=female} | zii [e zie]
nephew = nipote | nipoti
spouse = (marito | mariti) {sex=male} | (moglie | mogli) {sex=female} | coniuge | coniugi | consorte
cousin = cugino {sex=male} | (cugina | cugine) {sex=female} | cugini
ancestor = antenato | antenati | avo | avi | ascendenti | ascendenza | (antenata | antenate) {sex=female}
descendant = discendente | discendenti | discendenza
side =
    (paterno | paterna | paterni | paterne | da parte di padre) {side=male}
    (materno | materna | materni | materne | da parte di madre) {side=female}
link =
    (biologico | biologica | biologici) {link=birth} | (affidatario | affidataria | affidatari) {link=foster}
    (adottivo | adottiva | adottivi | adottive) {link=adoptive}
upward =
    (<parent> | <grandparent>) {up=1} | [pro {greats=1}] <uncle> {up=2 down=1}
    (<cousin> [di <degree:ORDINAL> grado] | (primi {degree=1} | secondi {degree=2}) <cousin>) {line=cousins}
    <ancestor> [diretti] {line=ancestors}
direct = diretto {sex=male} | (diretta | dirette) {sex=female} | diretti
kin =
    <upward> [<side>] | <child> {down=1}
    [(pro | bis) {greats=1}] (<grandchild> (<direct> | di nonno) | <siblings_child> di zio)
    (<parent> {up=1} | <child> {down=1} | <sibling> {up=1 down=1}) <link>
    <sibling> [(maggiore | maggiori) {older=yes} | (minore | minori) {older=no}] {up=1 down=1}
    (fratellastro {sex=male} | (sorellastra | sorellastre) {sex=female} | fratellastri) {up=1 down=1 half=yes}
    (patrigno {sex=male} | matrigna {sex=female}) {up=1 link=step}
    (figliastro {sex=male} | figliastra {sex=female} | figliastri) {down=1 link=step}
    (suocero {sex=male} | suocera {sex=female} | suoceri) {up=1 in_law=yes}
    (cognato {sex=male} | (cognata | cognate) {sex=female} | cognati) {up=1 down=1 in_law=yes}
    ((genero | generi) {sex=male} | (nuora | nuore) {sex=female}) {down=1 in_law=yes}
    [ex {former=yes}] (<spouse> {line=spouses} | (partner | compagno {sex=male} | compagna {sex=female})
        + {line=partners})
    <descendant> [diretti] {line=descendants} | (parenti stretti | familiari) {line=family}
    famiglia {line=family ~4}
    (consanguinei | parenti {~4}) {line=relatives}
    (padrino {sex=male} | madrina {sex=female} | padrini) {line=godparents} | (gemello | gemella) {line=twins}
    linea ((paterna | maschile) {line=fathers} | (materna | femminile) {line=mothers})
grandchild = <nephew> {down=1 greats=1}
siblings_child = <nephew> {up=1 down=2}
kins =
    <kin:kin> [e <the> <kin:kin> {~1}] | <nephew> <kin:grandchildren> <kin:nephews>
    (pro | bis) <nephew> <kin:great_grandchildren> <kin:great_nephews>
grandchildren = {down=1 greats=1}
nephews = {up=1 down=2}
great_grandchildren = {down=1 greats=2}
great_nephews = {up=1 down=2 greats=1}
children = {down=1}
spouses = {line=spouses}
former = {line=spouses former=yes}

older = piu (vecchio | vecchia | vecchi | anziano | anziana | anziani | grande)
most =
    <older> {rank=oldest} | piu (giovane | giovani | piccolo | piccola) {rank=youngest}
    piu (antico | antica | antichi) {rank=first} | piu (recente | recenti) {rank=last}
    piu (lontano | lontana | lontani | remoto) {rank=furthest}
    piu (longevo | longeva | longevi) {rank=longest}
first = primo | prima | primi | prime
last = ultimo | ultima | ultimi | ultime
ranking = [<top:NUMBER>] (<most> | <first> {rank=first} | <last> {rank=last}) | <nth:ORDINAL> {rank=first ~1}
ranked_after = <most> | (maggiore {rank=oldest} | minore {rank=youngest}) {~1}
adjective =
    <living> {test=living} | (defunto | defunti | <dead>) {test=dead ~2} | <nationality> {event=birth}
adjectives = <conditions:adjective>* [noto | nota | noti | conosciuto | conosciuti]
relative = [<ranking> {~1} | <top:NUMBER> {rank=all ~1}] <kins> <adjectives> [<ranked_after> {~1}]

me = (io | me | la persona (di riferimento | principale)) {role=home}
him = (lui {pronoun=male} | lei {pronoun=female} | questa persona) {role=selected}
my =
    <the> ((mio | mia | miei | mie | nostro | nostra | nostri | nostre) {role=home}
        + | (suo | sua | suoi | sue) {role=selected pronoun=unknown} | loro {role=same})
implied = {role=home}
born_year = (nato | nata) <when:near_year> {event=birth}
died_year = (morto | morta) <when:near_year> {event=death}
near_year = (nel | verso il {bound=around}) <year:YEAR>
from_year = <when:just_year> {event=birth}
to_year = <when:just_year> {event=death}
life_year = <when:just_year> {test=dated}
just_year = <year:YEAR>
told_apart =
    <conditions:born_year> [[e] <conditions:died_year>] | <conditions:died_year>
    <conditions:from_year> al <conditions:to_year> | <conditions:life_year> {~2}
named = [il | lo | la] <name:NAME> [<told_apart> {~1}]
one =
    <named> | <me> | <him> | <of:my> <relative> [<name:NAME> {~1}]
    <the> <relative> <of> (<of:one> | <of:both> {~1})
    <the> <of:implied> <kin:addressed> <name:NAME> {~3}
addressed = (zio {sex=male} | zia {sex=female}) {up=2 down=1} | <grandparent> {up=1}
both = <pair:one> e [di] <pair:one>

anyone = persona | persone | individui | coloro | quelli | qualcuno | membri della famiglia
male = (uomo | uomini | maschio | maschi) {test=sex sex=male}
female = (donna | donne | femmina | femmine) {test=sex sex=female}
sort_of_person =
    <male> | <female> | immigrati {event=immigration} | (emigrati | emigranti) {event=emigration}
    (gemello | gemelli) {test=twin} | (centenario | centenari) <age:hundred> {event=death}
    (reduci | veterani) {event=military} | <job> {~1}
    (vedova | vedove) {test=widowed sex=female} | (vedovo | vedovi) {test=widowed sex=male}
    ((celibe | celibi) {sex=male} | (nubile | nubili) {sex=female}) {test=lacks missing=spouses}
    abitanti <of> <place> {event=presence} | nativi <of> <place> {event=birth}
hundred = {least=100}
surnamed = [famiglia] <words:SURNAME> {test=surname ~2}
job = <job:JOB> [o <second_job:JOB>] {test=job}
crowd =
    (<anyone> | <conditions:sort_of_person> | (bambini {younger_than=18} | neonati {younger_than=1}) {~4})
        + <adjectives>
    <of:implied> <kin:our_kin> <adjectives> {~2}
our_kin = <ancestor> [<side>] {line=ancestors}
head =
    <all> <one> | <all> <the> <relative> <of> <of:people> {~3}
    <all> <the> [<ranking>] <crowd> [<most>] | <all> (i | gli | la) <conditions:surnamed>
    <the> <ranking> <of> (<one> | <crowd>) {~1} | <all> la [mia | nostra] famiglia | tutti
people = <head> [<limits>] [in ordine di nascita {rank=in_order}]
counted = <head> | <conditions:surnamed>
some = <people> | <both> {~1}
"""
