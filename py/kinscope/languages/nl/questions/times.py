"""Dutch for dates, periods and amounts."""

RULES = """
month =
    januari {month=1} | (februari | feb) {month=2} | (maart | mrt) {month=3} | (april | apr) {month=4}
    mei {month=5} | juni {month=6} | juli {month=7} | (augustus | aug) {month=8}
    (september | sep | sept) {month=9} | (oktober | okt) {month=10} | (november | nov) {month=11}
    (december | dec) {month=12} | mm <month:MONTH>
day_of_year =
    <day:DAY> <month> | eerste kerstdag {month=12 day=25} | oudejaarsdag {month=12 day=31}
    nieuwjaarsdag {month=1 day=1}
date = (<day_of_year> | [de maand] <month>) [<year:YEAR>]
part = ([het] begin {part=early} | [het] midden {part=mid} | [het] (eind | einde) {part=late}) [van]
period =
    [het jaar] (<year:YEAR> | <year:NUMBER> voor christus {bce=yes})
    [<part>] [de] (jaren (<decade:DECADE> | <hundreds:HUNDREDS>) | <century:ORDINAL> eeuw)
    <war> | de franse revolutie {year=1789 last_year=1799}
war =
    [de] ((eerste | 1e) wereldoorlog | wo1 | wo (1 | i)) {year=1914 last_year=1918}
    [de] ((tweede | 2e) wereldoorlog | wo2 | wo (2 | ii)) {year=1939 last_year=1945}
vital_noun = geboorte {event=birth} | (dood | overlijden) {event=death}
moment = <definite> <vital_noun> van <whose:people> | (<whose:my> | <whose:owning> ['s]) <vital_noun>
up_to = voor {bound=before} | (tot | uiterlijk [in]) {bound=until}
onwards = na {bound=after} | (sinds | vanaf) {bound=since}
ending = <up_to> <period>
this = deze | dit
next = volgende | komende | eerstvolgende
coming =
    (vandaag | op deze dag) {relative=today} | morgen {relative=tomorrow} | gisteren {relative=yesterday}
    [in] deze maand {relative=this_month} | <next> maand {relative=next_month}
    deze week {next_days=7} | <next> week {relative=next_week} | binnenkort {next_days=30}
    [in] de <next> <next_days:NUMBER> dagen
time =
    [in | op | tijdens] (<period> | <date>) | (<up_to> | <onwards>) (<period> | <moment>)
    (rond | omstreeks | ca | circa | ongeveer [in]) <period> {bound=around}
    [in] <period> of (eerder {bound=until} | later {bound=since})
    tussen <period> en <end:period> | [van | in de jaren] <period> tot <end:period>
    <onwards> <period> [en | maar] <end:ending>
    <coming> | dit jaar {relative=this_year} | vorig jaar {relative=last_year}
    <years_ago:NUMBER> jaar geleden | in de (afgelopen | laatste) <years_ago:NUMBER> jaar {bound=since}
    toen <whose:people> ((geboren <was> | <was> geboren) {event=birth} | (stierf | overleed) {event=death})
    (in hetzelfde jaar als | voor {bound=before} | na {bound=after}) <whose:one> {event=same ~1}

amount =
    [precies | slechts] <exactly:NUMBER> | (precies | slechts | maar) een {exactly=1}
    meer dan (<over:NUMBER> | een {over=1}) | minder dan <under:NUMBER>
    <at_least> (<least:NUMBER> | een {least=1}) | (hoogstens | maximaal) (<most:NUMBER> | een {most=1})
    <least:NUMBER> of meer | <most:NUMBER> of minder | tussen [de] <least:NUMBER> en <most:NUMBER>
    meerdere {least=2}
at_least = minstens | minimaal | ten minste | tenminste
times = <amount> (keer | keren | maal) | vaker dan een keer {over=1} | (meermaals | vaker) {least=2}
age =
    op (de leeftijd van <exactly:NUMBER> [jaar] | <exactly:NUMBER> jarige leeftijd
        + | <their> <exactly:ORDINAL>)
    (ouder dan | boven de) <over:NUMBER> [jaar] | (jonger dan | onder de) <under:NUMBER> [jaar]
    voor <their> <under:ORDINAL> [verjaardag | jaar]
    (als (baby | zuigeling) | in <their> eerste levensjaar) {under=1}
    (als kind | op jonge leeftijd | jong | minderjarig) {under=18}
reached =
    [<at_least>] <least:NUMBER> [jaar] [oud] [of ouder]
    (meer | ouder | langer) dan <over:NUMBER> [jaar] [oud]
    (minder dan | geen) <under:NUMBER> [jaar] [oud] | precies <exactly:NUMBER> [jaar] [oud]
"""
