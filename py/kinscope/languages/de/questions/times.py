"""German for dates, periods and amounts."""

RULES = """
month =
    (januar | jänner) {month=1} | (februar | feb) {month=2} | märz {month=3} | (april | apr) {month=4}
    mai {month=5} | juni {month=6} | juli {month=7} | (august | aug) {month=8}
    (september | sep | sept) {month=9} | (oktober | okt) {month=10} | (november | nov) {month=11}
    (dezember | dez) {month=12} | mm <month:MONTH>
day_of_year =
    <day:DAY> <month> | heiligabend {month=12 day=24} | silvester {month=12 day=31} | neujahr {month=1 day=1}
date = (<day_of_year> | [monat] <month>) [<year:YEAR>]
part =
    (anfang | frühen) {part=early} | mitte {part=mid} | (ende | späten) {part=late}
period =
    [[dem] (jahr | jahre)] (<year:YEAR> | <year:NUMBER> vor christus {bce=yes})
    [<part>] [<definite>] (<decade:DECADE> [jahre | jahren]
        + | <century:ORDINAL> (jahrhundert | jahrhunderts | jh))
    [<definite>] (<war> | französischen revolution {year=1789 last_year=1799})
war =
    (ersten | 1te) (weltkrieg | weltkriegs | weltkrieges) {year=1914 last_year=1918}
    (zweiten | 2te) (weltkrieg | weltkriegs | weltkrieges) {year=1939 last_year=1945}
    dreissigjährigen (krieg | kriegs | krieges) {year=1618 last_year=1648}
vital_noun = geburt {event=birth} | (tod | tode) {event=death}
moment =
    <definite> <vital_noun> (von <whose:people> | <whose:genitive>)
    (<whose:my> | <whose:owning> ['s]) <vital_noun>
up_to = vor {bound=before} | (bis [zum] | spätestens) {bound=until}
onwards = nach {bound=after} | (seit | ab | frühestens) {bound=since}
ending = <up_to> <period>
this = diese | diesen | diesem | dieser | dieses
next = nächste | nächsten | nächster | kommende | kommenden
coming =
    (heute | an diesem tag) {relative=today} | morgen {relative=tomorrow} | gestern {relative=yesterday}
    [in] <this> monat {relative=this_month} | [im] <next> monat {relative=next_month}
    [in] <this> woche {next_days=7} | <next> woche {relative=next_week} | (bald | demnächst) {next_days=30}
    in den <next> <next_days:NUMBER> tagen
time =
    [in | im | am | an | während] (<period> | <date>) | (<up_to> | <onwards>) (<period> | <moment>)
    (um [das jahr] | etwa | ca | circa | gegen) <period> {bound=around}
    <period> oder (früher {bound=until} | später {bound=since})
    zwischen <period> und <end:period> | [von | in den jahren] <period> bis <end:period>
    <onwards> <period> [und | aber] <end:ending>
    <coming> | [in] <this> jahr {relative=this_year} | [im] <last> jahr {relative=last_year}
    vor <years_ago:NUMBER> jahren | in den letzten <years_ago:NUMBER> jahren {bound=since}
    als <whose:people> (geboren (wurde | wurden) {event=birth} | starb {event=death})
    (im (selben | gleichen) jahr wie | vor {bound=before} | nach {bound=after}) <whose:one> {event=same ~1}

amount =
    [genau | nur] <exactly:NUMBER> | (genau | nur) <a> {exactly=1}
    (mehr als | über) (<over:NUMBER> | <a> {over=1}) | (weniger als | unter) <under:NUMBER>
    mindestens (<least:NUMBER> | <a> {least=1}) | (höchstens | bis zu) (<most:NUMBER> | <a> {most=1})
    <least:NUMBER> oder mehr | <most:NUMBER> oder weniger | zwischen <least:NUMBER> und <most:NUMBER>
    mehrere {least=2}
times =
    <amount> mal | (nur | genau) einmal {exactly=1} | (mehr als | öfter als) einmal {over=1}
    (mehrmals | mehrfach) {least=2}
years = [jahre | jahren]
span =
    <exactly:NUMBER> <years> | (über | mehr als) <over:NUMBER> <years>
    (unter | weniger als) <under:NUMBER> <years> | mindestens <least:NUMBER> <years>
    höchstens <most:NUMBER> <years> | <least:NUMBER> <years> oder (mehr | älter) <years>
    zwischen <least:NUMBER> und <most:NUMBER> <years>
age =
    (mit | im alter von) <span> | älter als <over:NUMBER> <years> | jünger als <under:NUMBER> <years>
    unter <under:NUMBER> <years> | über <over:NUMBER> <years>
    vor (dem | <their>) <under:ORDINAL> geburtstag
    (als (säugling | säuglinge | baby | babys) | im säuglingsalter | im ersten lebensjahr) {under=1}
    (als (kind | kinder) | im kindesalter | in der kindheit | jung | minderjährig) {under=18}
reached =
    [mindestens] <least:NUMBER> <years> [alt] [oder älter]
    (über | mehr als | älter als | länger als) <over:NUMBER> <years> [alt]
    (weniger als | keine) <under:NUMBER> <years> [alt] | genau <exactly:NUMBER> <years> [alt]
"""
