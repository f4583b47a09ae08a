"""Portuguese for people: names, pronouns, kin terms and whole groups."""

RULES = """
be = e | era | foi | sao | eram | foram | esta | estava | estao | estavam | esteve | estiveram
have = tem | teve | tiveram | tinha | tinham | possui
we_have = tenho | temos
there_is = ha | houve | havia | existe | existem | aparece | aparecem | constam | tem {~1}
def = o | a | os | as
a = um | uma | algum | alguma | alguns | algumas
the = [<def> | um | uma]
of = de | do | da | dos | das
in = em | no | na | nos | nas
to = a | ao | aos | as | para
all = [todos | todas | toda | cada]

great = <greats:ORDINAL>
parent = pai {sex=male} | papai {sex=male} | (mae | maes | mamae) {sex=female} | pais | progenitores
    [o] pai e [a] mae | [a] mae e [o] pai
grandparent = avo [<marked>] | avos [<marked>]
marked = (masculino | masculinos) {sex=male} | (feminina | femininas) {sex=female}
forebear =
    <grandparent> {greats=1} | (bisavo | bisavos) [<marked>] {greats=1 greats=1}
    (trisavo | trisavos) [<marked>] {greats=1 greats=1 greats=1}
    (tetravo | tetravos) [<marked>] {greats=1 greats=1 greats=1 greats=1}
child = (filho {sex=male} | (filha | filhas) {sex=female} | filhos) | filhos e filhas
grandchild =
    (neto {sex=male} | (neta | netas) {sex=female} | netos) {greats=1}
    (bisneto {sex=male} | (bisneta | bisnetas) {sex=female} | bisnetos) {greats=1 greats=1}
    (trineto {sex=male} | (trineta | trinetas) {sex=female} | trinetos) {greats=1 greats=1 greats=1}
sibling = irmao {sex=male} | (irma | irmas) {sex=female} | irmaos | irmaos (e | ou) irmas
uncle = (tio {sex=male} | (tia | tias) {sex=female} | tios) | tios e tias
nephew = (sobrinho {sex=male} | (sobrinha | sobrinhas) {sex=female} | sobrinhos) | sobrinhos e sobrinhas
spouse =
    (esposo | marido | maridos | esposos) {sex=male} | (esposa | esposas | mulher) {sex=female} | conjuge
    conjuges
cousin = (primo {sex=male} | (prima | primas) {sex=female} | primos)
degree =
    [irmao | irma | irmaos | irmas | (direito | direita | direitos | direitas)] | <degree:ORDINAL>
    (de | em) <degree:ORDINAL> grau
ancestor =
    antepassado | antepassados | (antepassada | antepassadas) {sex=female} | ancestral | ancestrais
    ascendentes | ascendencia
descendant = descendente | descendentes | descendencia
side =
    (paterno | paterna | paternos | paternas) {side=male}
    (materno | materna | maternos | maternas) {side=female}
    (por | <of> | pelo | pela) (parte | lado | linha) ((paterno | paterna | paternos | paternas) {side=male} |
        + (materno | materna | maternos | maternas) {side=female} | <of> [meu] (pai {side=male} | mae
        + {side=female}))
link =
    (biologico | biologica | biologicos | biologicas) {link=birth}
    (adotivo | adotiva | adotivos | adotivas | adotado | adotada | adotados | adotadas) {link=adoptive}
    de criacao {link=foster}
upward =
    (<parent> | <forebear> | <great> <grandparent>) {up=1} | <uncle> [<forebear>] {up=2 down=1}
    <cousin> <degree> {line=cousins} | <ancestor> [direto | direta | diretos | diretas] {line=ancestors}
    (meio | meia | meios | meias) <sibling> {up=1 down=1 half=yes}
    <degree:ORDINAL> <cousin> {line=cousins}
kin = <unsexed_kin> [(homem | homens) {sex=male} | mulheres {sex=female}]
unsexed_kin =
    <upward> [<side>] | (<child> | <grandchild>) {down=1} | <nephew> [<grandchild>] {up=1 down=2}
    (<parent> {up=1} | <child> {down=1} | <sibling> {up=1 down=1}) <link>
    <sibling> [mais (velho | velha | velhos | velhas) {older=yes} | mais (novo | nova | novos | novas)
        + {older=no} | de pai e mae {half=no}] {up=1 down=1}
    ((sogro {sex=male} | (sogra | sogras) {sex=female} | sogros) {up=1} | (cunhado {sex=male} | (cunhada |
        + cunhadas) {sex=female} | cunhados) {up=1 down=1} | ((genro | genros) {sex=male} | (nora | noras)
        + {sex=female}) {down=1}) {in_law=yes}
    ((padrasto {sex=male} | madrasta {sex=female}) {up=1} | (enteado {sex=male} | (enteada | enteadas)
        + {sex=female} | enteados) {down=1}) {link=step}
    [ex {former=yes}] (<spouse> {line=spouses} | (companheiro {sex=male} | (companheira | companheiras)
        + {sex=female} | companheiros) {line=partners})
    <descendant> [direto | direta | diretos | diretas] {line=descendants}
    (familia | familiares | parentes) [mais] (proximo | proxima | proximos | proximas | direto | direta |
        + diretos | diretas) {line=family}
    familia {line=family ~4} | (parentes | familiares) (de sangue | {~4}) {line=relatives}
    (padrinhos | padrinho {sex=male} | madrinha {sex=female}) {line=godparents}
    [<sibling>] (gemeo | gemea | gemeos | gemeas) {line=twins}
    linha [direta] (paterna {line=fathers} | materna {line=mothers})
    <descendant> por (linha | via) (masculina {line=sons} | feminina {line=daughters})
either_sex = (filho {down=1} | neto {greats=1 down=1} | irmao {up=1 down=1} | primo {line=cousins}) {~-1}
kins = <kin:kin> [e [<def>] <kin:kin> {~1}]

rank =
    (primeiro | primeira | primeiros | primeiras) {rank=first}
    (ultimo | ultima | ultimos | ultimas) {rank=last}
by_age =
    mais (velho | velha | velhos | velhas) {rank=oldest}
    (mais (novo | nova | novos | novas) | mais jovem | cacula) {rank=youngest}
rank_after =
    <by_age> | mais (antigo | antiga | antigos | antigas) {rank=first} | mais (recente | recentes) {rank=last}
    mais (longevo | longeva | longevos | longevas) {rank=longest}
    mais (distante | distantes | remoto | remota | remotos | remotas) {rank=furthest}
ranking = [<top:NUMBER>] <rank> | <nth:ORDINAL> {rank=first ~1}
adjective =
    (vivo | viva | vivos | vivas | com vida) {test=living}
    (morto | morta | mortos | mortas | falecido | falecida | falecidos | falecidas) {test=dead}
    <nationality> {event=birth}
    (solteiro | solteira | solteiros | solteiras) {test=lacks missing=spouses}
    (casado | casada | casados | casadas) {event=marriage}
    (divorciado | divorciada | divorciados | divorciadas) {event=divorce}
    (adotado | adotada | adotados | adotadas | adoptado | adoptada | adoptados | adoptadas) {test=adopted ~1}
    (imigrantes | emigrantes) {event=move}
adjectives = [conhecido | conhecida | conhecidos | conhecidas] <conditions:adjective>*
relative =
    [<ranking> {~1} | <top:NUMBER> {rank=all ~1}] <kins> <adjectives>
    [<top:NUMBER>] <kins> <adjectives> <rank_after> [conhecido | conhecida | conhecidos | conhecidas] {~1}
    <ranking> <kin:either_sex> {~1}

me = (eu | mim | comigo) {role=home}
him = (ele {pronoun=male ~2} | ela {pronoun=female} | esta pessoa) {role=selected}
my =
    [<def>] (meu | meus | minha | minhas | nosso | nossa | nossos | nossas) {role=home}
    [<def>] (seu | seus | sua | suas) {role=selected pronoun=unknown}
implied = {role=home}
selected = {role=selected}
born_year = (nascido | nascida | n) [<in>] <when:near_year> {event=birth}
died_year = (morto | morta | falecido | falecida) [<in>] <when:near_year> {event=death}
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
    <the> <relative> <of:whose>
whose = (dele {pronoun=male} | dela {pronoun=female}) {role=selected}
simple = <name:NAME> | <me> | <him>
both = <pair:one> e <pair:one>

anyone =
    pessoas | pessoa | gente | individuos | todos | alguem
    (familiares | familiar | parentes | parente | familia | membros da familia) {~1}
male = (homem | homens) {test=sex sex=male}
female = (mulher | mulheres) {test=sex sex=female}
sort_of_person =
    <male> | <female> | (imigrante | imigrantes) {event=immigration}
    (emigrante | emigrantes) {event=emigration}
    (gemeos) {test=twin} | centenarios <age:hundred> {event=death} | (veteranos | militares) {event=military}
    viuvas {test=widowed sex=female} | viuvos {test=widowed} | solteiros {test=lacks missing=spouses}
    solteiras {test=lacks missing=spouses sex=female}
    <job> {~1} | familia <words:SURNAME> {test=surname ~1} | <words:SURNAMES> {test=surname ~2}
    habitantes <of> <place> {event=presence} | naturais <of> <place> {event=birth}
hundred = {least=100}
surnamed = <words:SURNAME> {test=surname ~2}
job = <job:JOB> [ou <second_job:JOB>] {test=job}
our_ancestors = {line=ancestors}
our_kin = (<ancestor> [direto | direta | diretos | diretas] {line=ancestors} | <forebear> {up=1}) [<side>]
crowd =
    (<anyone> | <conditions:sort_of_person> | criancas {younger_than=18 ~4}) <adjectives>
    <of:implied> <kin:our_kin> <adjectives> {~2}
    (meus | minha | nosso | nossa | nossos | nossas) (familia | familiares | parentes) <adjectives>
head =
    <all> <one> | <all> <the> <relative> <of> <of:people> {~3}
    <all> <the> [<ranking>] <crowd>
    <the> [<top:NUMBER>] <crowd> <rank_after> [conhecido | conhecida | conhecidos | conhecidas]
    <all> os <conditions:surnamed> | <def> <rank_after> [<of> <one>] {~1}
people = <head> [<limits>] [<in_order>]
in_order = (por | <in>) (ordem de (nascimento | idade) | idade | data de nascimento) {rank=in_order}
some = <people> | <both> {~1}
subject = <who:some> | <who:selected> {~6}
everyone = {~0}
"""
