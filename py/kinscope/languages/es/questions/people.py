"""Spanish for people: names, pronouns, kin terms and whole groups."""

RULES = """
be = es | era | fue | son | eran | fueron | esta | estaba | estan | estaban | estuvo | estuvieron | ha sido
have = tiene | tienen | tuvo | tuvieron | tenia | tenian | (ha | han) tenido
we_have = tengo | tenemos
there_is = hay | hubo | habia | existe | existen | aparece | aparecen | figuran | constan
def = el | la | los | las
a = un | una | algun | alguna | algunos | algunas
the = [<def> | un | una]
of = de | del
in = en
to = a | al
all = [todos | todas | toda | cada]

great = <greats:ORDINAL>
parent = padre {sex=male} | papa {sex=male} | (madre | madres | mama) {sex=female} | padres | progenitores
    [el] padre y [la] madre | [la] madre y [el] padre
grandparent = abuelo {sex=male} | (abuela | abuelas | abuelita) {sex=female} | abuelos | abuelos y abuelas
forebear =
    <grandparent> {greats=1}
    (bisabuelo {sex=male} | (bisabuela | bisabuelas) {sex=female} | bisabuelos) {greats=1 greats=1}
    (tatarabuelo {sex=male} | (tatarabuela | tatarabuelas) {sex=female} | tatarabuelos)
        + {greats=1 greats=1 greats=1}
    (trastatarabuelo {sex=male} | trastatarabuela {sex=female} | trastatarabuelos)
        + {greats=1 greats=1 greats=1 greats=1}
child = (hijo {sex=male} | (hija | hijas) {sex=female} | hijos) | hijos y hijas
grandchild =
    (nieto {sex=male} | (nieta | nietas) {sex=female} | nietos) {greats=1}
    (bisnieto {sex=male} | (bisnieta | bisnietas) {sex=female} | bisnietos) {greats=1 greats=1}
    (tataranieto {sex=male} | (tataranieta | tataranietas) {sex=female} | tataranietos)
        + {greats=1 greats=1 greats=1}
sibling = (hermano {sex=male} | (hermana | hermanas) {sex=female} | hermanos) | hermanos (y | o) hermanas
uncle = (tio {sex=male} | (tia | tias) {sex=female} | tios) | tios y tias
nephew = (sobrino {sex=male} | (sobrina | sobrinas) {sex=female} | sobrinos) | sobrinos y sobrinas
spouse =
    (esposo | marido | maridos | esposos) {sex=male} | (esposa | esposas | mujer) {sex=female} | conyuge
    conyuges
cousin = (primo {sex=male} | (prima | primas) {sex=female} | primos)
degree =
    [(hermano | hermana | hermanos | hermanas) | carnal | carnales] | <degree:ORDINAL>
    (de | en) <degree:ORDINAL> grado
ancestor =
    antepasado | antepasados | (antepasada | antepasadas) {sex=female} | ancestro | ancestros | ascendientes
    ascendencia
descendant = descendiente | descendientes | descendencia
side =
    (paterno | paterna | paternos | paternas) {side=male}
    (materno | materna | maternos | maternas) {side=female}
    (por | <of> | por el) (parte | lado | linea) ((paterno | paterna | paternos | paternas) {side=male} |
        + (materno | materna | maternos | maternas) {side=female} | <of> [mi] (padre {side=male} | madre
        + {side=female}))
link =
    (biologico | biologica | biologicos | biologicas) {link=birth}
    (adoptivo | adoptiva | adoptivos | adoptivas | adoptado | adoptada | adoptados | adoptadas)
        + {link=adoptive}
    de acogida {link=foster}
upward =
    (<parent> | <forebear> | <great> <grandparent>) {up=1} | <uncle> [<forebear>] {up=2 down=1}
    <cousin> <degree> {line=cousins} | <ancestor> [directo | directa | directos | directas] {line=ancestors}
    (medio | media | medios | medias) <sibling> {up=1 down=1 half=yes}
    <uncle> (segundo | segunda | segundos | segundas) {up=3 down=2}
    <nephew> (segundo | segunda | segundos | segundas) {up=2 down=3}
kin = <unsexed_kin> [(varon | varones) {sex=male} | mujeres {sex=female}]
unsexed_kin =
    <upward> [<side>] | (<child> | <grandchild>) {down=1} | <nephew> [<grandchild>] {up=1 down=2}
    (<parent> {up=1} | <child> {down=1} | <sibling> {up=1 down=1}) <link>
    <sibling> [(mayor | mayores) {older=yes} | (menor | menores) {older=no} | de padre y madre {half=no}]
        + {up=1 down=1}
    ((suegro {sex=male} | (suegra | suegras) {sex=female} | suegros) {up=1} | (cunado {sex=male} | (cunada |
        + cunadas) {sex=female} | cunados) {up=1 down=1} | ((yerno | yernos) {sex=male} | (nuera | nueras)
        + {sex=female}) {down=1}) {in_law=yes}
    ((padrastro {sex=male} | madrastra {sex=female}) {up=1} | (hijastro {sex=male} | (hijastra | hijastras)
        + {sex=female} | hijastros) {down=1} | (hermanastro {sex=male} | (hermanastra | hermanastras)
        + {sex=female} | hermanastros) {up=1 down=1}) {link=step}
    [ex {former=yes}] (<spouse> {line=spouses} | (pareja | parejas) {line=partners})
    <descendant> [directo | directa | directos | directas] {line=descendants}
    (familia | familiares | parientes) [mas] (cercano | cercana | cercanos | cercanas | directo | directa |
        + directos | directas) {line=family}
    familia {line=family ~4} | (parientes | familiares) (de sangre | {~4}) {line=relatives}
    (padrinos | padrino {sex=male} | madrina {sex=female}) {line=godparents}
    [<sibling>] (gemelo | gemela | gemelos | gemelas | mellizo | melliza | mellizos | mellizas) {line=twins}
    linea [directa] (paterna {line=fathers} | materna {line=mothers})
    <descendant> por (linea | via) (masculina {line=sons} | femenina {line=daughters})
either_sex = (hijo {down=1} | nieto {greats=1 down=1} | hermano {up=1 down=1} | primo {line=cousins}) {~-1}
kins = <kin:kin> [y [<def>] <kin:kin> {~1}]

rank =
    (primero | primera | primeros | primeras) {rank=first} | primer {rank=first}
    (ultimo | ultima | ultimos | ultimas) {rank=last}
by_age =
    (mayor | mayores | mas (viejo | vieja | viejos | viejas) | mas (anciano | anciana | ancianos | ancianas))
        + {rank=oldest}
    (menor | menores | mas joven | mas jovenes | mas (pequeno | pequena | pequenos | pequenas))
        + {rank=youngest}
rank_after =
    <by_age> | mas (antiguo | antigua | antiguos | antiguas) {rank=first}
    mas (reciente | recientes) {rank=last} | mas (longevo | longeva | longevos | longevas) {rank=longest}
    mas (lejano | lejana | lejanos | lejanas | remoto | remota | remotos | remotas) {rank=furthest}
ranking = [<top:NUMBER>] <rank> | <nth:ORDINAL> {rank=first ~1}
adjective =
    (vivo | viva | vivos | vivas | con vida) {test=living}
    (muerto | muerta | muertos | muertas | fallecido | fallecida | fallecidos | fallecidas) {test=dead}
    <nationality> {event=birth}
    (soltero | soltera | solteros | solteras) {test=lacks missing=spouses}
    (casado | casada | casados | casadas) {event=marriage}
    (divorciado | divorciada | divorciados | divorciadas) {event=divorce}
    (adoptado | adoptada | adoptados | adoptadas) {test=adopted ~1} | (inmigrantes | emigrantes) {event=move}
adjectives = [conocido | conocida | conocidos | conocidas] <conditions:adjective>*
relative =
    [<ranking> {~1} | <top:NUMBER> {rank=all ~1}] <kins> <adjectives>
    [<top:NUMBER>] <kins> <adjectives> <rank_after> [conocido | conocida | conocidos | conocidas] {~1}
    <ranking> <kin:either_sex> {~1}

me = (yo | mi | conmigo) {role=home}
him = (el {pronoun=male ~2} | ella {pronoun=female} | esta persona) {role=selected}
my =
    [<def>] (mi | mis | nuestro | nuestra | nuestros | nuestras) {role=home}
    [<def>] (su | sus) {role=selected pronoun=unknown}
implied = {role=home}
selected = {role=selected}
born_year = (nacido | nacida | n) [<in>] <when:near_year> {event=birth}
died_year = (muerto | muerta | fallecido | fallecida) [<in>] <when:near_year> {event=death}
from_year = <when:just_year> {event=birth}
to_year = <when:just_year> {event=death}
just_year = <year:YEAR>
near_year = [<around> {bound=around}] <year:YEAR>
life_year = <when:just_year> {test=dated}
of_place = <of> <place> {~3}
told_apart =
    <conditions:born_year> [<conditions:died_year>] | <conditions:died_year>
    <conditions:from_year> a <conditions:to_year> | <conditions:life_year> {~2} | <conditions:of_place>
named = [<def> {~1}] <name:NAME> [<told_apart> {~1}]
addressed = <forebear> {up=1} | <uncle> {up=2 down=1}
one =
    <named> | <me> | <him> | <of:my> <relative> [<name:NAME>]
    <the> <relative> <of> (<of:one> | <of:both> {~-1})
    <of:implied> [<def>] <kin:addressed> <name:NAME> {~3}
simple = <name:NAME> | <me> | <him>
both = <pair:one> y <pair:one>

anyone =
    personas | persona | gente | individuos | todos | alguien
    (familiares | familiar | parientes | pariente | familia | miembros de la familia) {~1}
male = (hombre | hombres | varones) {test=sex sex=male}
female = (mujer | mujeres) {test=sex sex=female}
sort_of_person =
    <male> | <female> | (inmigrante | inmigrantes) {event=immigration}
    (emigrante | emigrantes) {event=emigration}
    (gemelos | mellizos) {test=twin} | centenarios <age:hundred> {event=death}
    (veteranos | militares) {event=military}
    viudas {test=widowed sex=female} | viudos {test=widowed} | solteros {test=lacks missing=spouses}
    solteras {test=lacks missing=spouses sex=female}
    <job> {~1} | familia <words:SURNAME> {test=surname ~1} | <words:SURNAMES> {test=surname ~2}
    habitantes <of> <place> {event=presence} | naturales <of> <place> {event=birth}
hundred = {least=100}
surnamed = <words:SURNAME> {test=surname ~2}
job = <job:JOB> [o <second_job:JOB>] {test=job}
our_ancestors = {line=ancestors}
our_kin = (<ancestor> [directo | directa | directos | directas] {line=ancestors} | <forebear> {up=1}) [<side>]
crowd =
    (<anyone> | <conditions:sort_of_person> | ninos {younger_than=18 ~4}) <adjectives>
    <of:implied> <kin:our_kin> <adjectives> {~2}
    (mi | mis | nuestro | nuestra | nuestros | nuestras) (familia | familiares | parientes) <adjectives>
head =
    <all> <one> | <all> <the> <relative> <of> <of:people> {~3}
    <all> <the> [<ranking>] <crowd>
    <the> [<top:NUMBER>] <crowd> <rank_after> [conocido | conocida | conocidos | conocidas]
    <all> los <conditions:surnamed> | <def> <rank_after> [<of> <one>] {~1}
people = <head> [<limits>] [<in_order>]
in_order = (por | <in>) (orden de (nacimiento | edad) | edad | fecha de nacimiento) {rank=in_order}
some = <people> | <both> {~1}
subject = <who:some> | <who:selected> {~6}
everyone = {~0}
"""
