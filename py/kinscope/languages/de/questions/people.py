"""German for people: names, pronouns, kin terms and whole groups."""

RULES = """
be = ist | war | sind | waren | bin
was = <be> | wurde | wurden | wird | werden
have = hat | hatte | haben | hatten | habe | bekam | bekamen
aux = <was> | hat | hatte | haben | hatten | habe
definite = der | die | das | den | dem | des
a = ein | eine | einer | einen | einem | eines
the = [<definite> | <a>]
all = [alle | allen | aller | all | jede | jeder | sämtliche]
of = von | vom
mine = mein | meine | meiner | meinen | meinem | meines | unser | unsere | unserer | unseren | unserem
    unseres
his = sein | seine | seiner | seinen | seinem | seines
her = ihr | ihre | ihrer | ihren | ihrem | ihres
their = <mine> | <his> | <her>
same_one = er {pronoun=male} | sie {pronoun=female}
same_ones = <his> {pronoun=male} | <her> {pronoun=female}

great = (ur | gross) {greats=1} | <greats:NUMBER> fach ur
parent =
    (vater | vaters | väter | papa | papas) {sex=male} | (mutter | mütter | mama | mamas) {sex=female}
    eltern | elternteil | vater und mutter | mutter und vater
grandparent = (opa | opas) {sex=male greats=1} | (oma | omas) {sex=female greats=1}
child =
    (sohn | sohnes | sohns | söhne | söhnen) {sex=male} | (tochter | töchter | töchtern) {sex=female}
    kind | kindes | kinder | kindern | söhne und töchter
grandchild =
    enkel | enkeln | enkelkind | enkelkinder | enkelkindern | (enkels | enkelsohn | enkelsöhne) {sex=male}
    (enkelin | enkelinnen | enkeltochter | enkeltöchter) {sex=female}
sibling =
    (bruder | bruders | brüder | brüdern) {sex=male} | (schwester | schwestern) {sex=female}
    geschwister | geschwistern | brüder (und | oder) schwestern
uncle = (onkel | onkels) {sex=male} | (tante | tanten) {sex=female} | onkel und tanten | tanten und onkel
nephew = (neffe | neffen) {sex=male} | (nichte | nichten) {sex=female} | neffen und nichten
    nichten und neffen
spouse =
    (ehemann | ehemanns | ehemannes | ehemänner | gatte | gatten | gemahl) {sex=male}
    (ehefrau | ehefrauen | gattin | gemahlin) {sex=female} | ehepartner | ehegatte | ehegatten
    ((mann | mannes | männer) {sex=male} | (frau | frauen) {sex=female}) {~1}
cousin =
    (cousin | vetter | vettern) {sex=male} | (cousine | cousinen | kusine | kusinen) {sex=female}
    cousins | cousins und cousinen | cousinen und cousins
cousins = <cousin> [<degree:ORDINAL> grades] {line=cousins}
ancestor = vorfahr | vorfahre | vorfahren | ahn | ahne | ahnen | (vorfahrin | ahnin) {sex=female}
descendant = nachkomme | nachkommen | nachfahre | nachfahren
direct = [direkte | direkten | direkter]
paternal = väterliche | väterlichen | männliche | männlichen | männlicher
maternal = mütterliche | mütterlichen | weibliche | weiblichen | weiblicher
on_side =
    (väterlicherseits | (auf | von) [der] (väterlicher | väterlichen) seite) {side=male}
    (mütterlicherseits | (auf | von) [der] (mütterlicher | mütterlichen) seite) {side=female}
link =
    (leibliche | leiblichen | leiblicher | biologische | biologischen | biologischer) {link=birth}
    (adoptiv | adoptierte | adoptierten) {link=adoptive} | pflege {link=foster} | stief {link=step}
upward =
    <great>* (<parent> | <grandparent>) {up=1} | <great>* <uncle> {up=2 down=1} | <cousins>
    <direct> <ancestor> {line=ancestors} | halb <sibling> {up=1 down=1 half=yes}
relatives = verwandte | verwandten | verwandter | angehörige | angehörigen
kin =
    <upward> [<on_side>] | <child> {down=1} | <great>* <grandchild> {down=1 greats=1}
    <great>* <nephew> {up=1 down=2}
    (<uncle> {up=3 down=2} | <nephew> {up=2 down=3}) (zweiten | 2te) grades
    <link> (<parent> {up=1} | <child> {down=1} | <sibling> {up=1 down=1})
    [(ältere | älteren | älterer) {older=yes} | (jüngere | jüngeren | jüngerer) {older=no}] <sibling>
        + {up=1 down=1}
    schwieger (<parent> {up=1} | <child> {down=1}) {in_law=yes}
    ((schwager | schwagers | schwäger) {sex=male} | (schwägerin | schwägerinnen) {sex=female})
        + {up=1 down=1 in_law=yes}
    [(ex | frühere | früheren | früherer) {former=yes}] (<spouse> {line=spouses}
        + | (partner | (partnerin | partnerinnen) {sex=female}) {line=partners})
    [(männliche | männlichen) {sex=male} | (weibliche | weiblichen) {sex=female}] <direct> <descendant>
        + {line=descendants}
    ((männliche | männlichen) {sex=male} | (weibliche | weiblichen) {sex=female}) <ancestor> {line=ancestors}
    (engste | engsten | nächste | nächsten) (familie | <relatives>) {line=family} | familie {line=family ~4}
    (blutsverwandte | blutsverwandten | <relatives> {~4}) {line=relatives}
    (paten | taufpaten | (pate | taufpate) {sex=male} | (patin | taufpatin) {sex=female}) {line=godparents}
    (zwilling | zwillings <sibling>) {line=twins}
    <direct> ((<paternal> linie | stammlinie | vaterlinie) {line=fathers}
        + | (<maternal> linie | mutterlinie) {line=mothers})
    y dna (linie | träger | <relatives>) {line=yDna} | (mtdna | mt dna) (linie | träger | <relatives>)
        + {line=mtDna}
    x [dna] <ancestor> {line=xAncestors}
    <descendant> in [der] (<paternal> {line=sons} | <maternal> {line=daughters}) linie
kins = <kin:kin> [und [<their>] <kin:kin> {~1}]
spouses = {line=spouses}
former = {line=spouses former=yes}

oldest = älteste | ältester | ältesten | ältestes
youngest = jüngste | jüngster | jüngsten | jüngstes
first = erste | erster | ersten | erstes | früheste | frühester | frühesten
last = letzte | letzter | letzten | letztes
rank =
    <oldest> {rank=oldest} | <youngest> {rank=youngest} | <last> {rank=last}
    (<first> | erstgeborene | erstgeborener) {rank=first}
    (langlebigste | langlebigsten) {rank=longest}
    (entfernteste | entferntester | entferntesten) {rank=furthest}
ranking = [<top:NUMBER>] <rank> [bekannte | bekannter | bekannten] | <nth:ORDINAL> {rank=first ~1}
adjective =
    (männliche | männlichen) {test=sex sex=male ~1} | (weibliche | weiblichen) {test=sex sex=female ~1}
    [noch] (lebende | lebenden) {test=living} | (verstorbene | verstorbenen | tote | toten) {test=dead}
    (unverheiratete | unverheirateten | ledige | ledigen) {test=lacks missing=spouses}
    (kinderlose | kinderlosen) {test=lacks missing=children} | <nationality> {event=birth}
    (verheiratete | verheirateten) {event=marriage} | (geschiedene | geschiedenen) {event=divorce}
adjectives = [bekannte | bekannten] <conditions:adjective>*
relative = [<ranking> {~1} | <top:NUMBER> {rank=all ~1}] <adjectives> <kins>

me = (ich | mich | mir | [<definite>] ausgangsperson) {role=home}
him =
    ((er | ihn | ihm) {pronoun=male} | (sie | ihr) {pronoun=female} | (diese | dieser) person
        + | <definite> (ausgewählte | ausgewählten) person) {role=selected}
my = <mine> {role=home} | (<his> {pronoun=male} | <her> {pronoun=female}) {role=selected}
implied = {role=home}
pet_kin = <great>* <grandparent> {up=1} | papa {up=1 sex=male} | mama {up=1 sex=female}
addressed = <great>* (onkel {sex=male} | tante {sex=female}) {up=2 down=1} | <great> <great>* <parent> {up=1}
just_year = <year:YEAR>
near_year = [(um | ca | etwa) {bound=around}] <year:YEAR>
born_year = (geb | geboren | jahrgang) <when:near_year> {event=birth}
died_year = (gest | gestorben) <when:near_year> {event=death}
from_year = <when:just_year> {event=birth}
to_year = <when:just_year> {event=death}
life_year = <when:just_year> {test=dated}
of_place = aus <place> {~3}
surnamed = <words:SURNAME> {test=surname}
told_apart =
    <conditions:born_year> [<conditions:died_year>] | <conditions:died_year> | <conditions:of_place>
    <conditions:from_year> bis <conditions:to_year> {~2} | <conditions:life_year> {~5}
    (geb | geborene) <conditions:surnamed>
named = <name:NAME> [<told_apart> {~1}] | <definite> <conditions:job> <name:NAME> {~1}
one =
    <named> | <me> | <him> | <of:my> <relative> [<name:NAME>]
    <of:owning> ('s | {~2}) <relative> [<name:NAME> {~1}] | <of:couple> 's <relative>
    <of:implied> (<kin:pet_kin> [<name:NAME>] | <kin:addressed> <name:NAME> {~1}) {~2}
owning = <name:NAME> | <of:implied> <kin:pet_kin> {~2}
simple = <name:NAME> | <me> | <him>
couple = <pair:simple> und <pair:simple>
both = <pair:one> und <pair:one>
genitive =
    <of:my> <relative> [<name:NAME>] | (des | der) <relative> <whose_kin> | <name:NAME> {~4}
    (des | der) (<conditions:one_job> {single=yes} | <conditions:job> {~1}) {~2}
whose_kin = <of> (<of:people> | <of:both> {~-1}) | <of:genitive>
of_whom = (<of> | für) <who:some> | <who:genitive>

anyone =
    person | personen | leute | menschen | mensch | alle | jemand | familienmitglieder | familienmitglied
    (<relatives> | familie) {~1}
male = (mann | männer | männern | jungen) {test=sex sex=male}
female = (frau | frauen | mädchen) {test=sex sex=female}
sort_of_person =
    <male> | <female> | einwanderer {event=immigration} | auswanderer {event=emigration}
    (zwilling | zwillinge) {test=twin} | (hundertjährige | hundertjährigen) <age:hundred> {event=death}
    (veteranen | soldaten) {event=military} | junggesellen {test=lacks missing=spouses sex=male}
    (witwe | witwen) {test=widowed sex=female} | witwer {test=widowed sex=male}
    <job> {~1} | <words:SURNAMES> {test=surname ~2} | <words:GIVEN_NAMES> {test=given ~3}
    familie <words:SURNAME> {test=surname ~1} | (einwohner | bewohner) von <place> {event=presence}
hundred = {least=100}
job = <job:JOB> [oder <second_job:JOB>] {test=job}
one_job = <job:ONE_JOB> {test=job}
orphaned = {test=lacks missing=parents}
our_ancestors = {line=ancestors}
our_kin = (<direct> <ancestor> {line=ancestors} | <great> <great>* <parent> {up=1}) [<on_side>]
crowd =
    <adjectives> (<anyone> | <conditions:sort_of_person>)
    <adjectives> ((kinder | kind) {younger_than=18} | babys {younger_than=1}) {~4}
    <adjectives> <of:implied> <kin:our_kin> {~2} | <mine> [<ranking>] <adjectives> (familie | <relatives>)
    [<mine>] (spitzenahnen | (tote | toten) punkte) <of:implied> <kin:our_ancestors> <conditions:orphaned>
    mitglieder der <conditions:sort_of_person>
paternal_kin = <upward> {side=male}
maternal_kin = <upward> {side=female}
head =
    <all> <one> | <all> <the> <relative> <whose_kin> | <all> <the> [<ranking>] <crowd>
    <all> <the> (<kin:paternal_kin> von <of:simple> väterlicherseits
        + | <kin:maternal_kin> von <of:simple> mütterlicherseits)
people = <head> [<limits>] [<in_order>]
in_order = ([sortiert] nach (alter | geburt | geburts (datum | jahr)) | dem alter nach) {rank=in_order}
some = <people> | <both> {~1}
everyone = {~0}
"""
