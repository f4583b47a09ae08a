"""English for dates, periods and amounts."""

RULES = """
month =
    (january | jan) {month=1} | (february | feb) {month=2} | (march | mar) {month=3} | (april | apr) {month=4}
    may {month=5} | (june | jun) {month=6} | (july | jul) {month=7} | (august | aug) {month=8}
    (september | sep | sept) {month=9} | (october | oct) {month=10} | (november | nov) {month=11}
    (december | dec) {month=12}
    mm <month:MONTH>
day = <day:DAY>
day_of_year =
    [the] <day> [of] <month> | <month> [the] <day>
    christmas [day] {month=12 day=25} | christmas eve {month=12 day=24} | boxing day {month=12 day=26}
    new (year 's | years) (day {month=1 day=1} | eve {month=12 day=31}) | halloween {month=10 day=31}
    (valentine 's | valentines) day {month=2 day=14} | [a] leap day {month=2 day=29}
date = (<day_of_year> | [the month of] <month>) [[of | in] <year:YEAR>]
part = early {part=early} | (mid | middle of the) {part=mid} | late {part=late}
period =
    [the] [year] <year:YEAR> [ad] | [the year] (<year:NUMBER> | <year:YEAR>) (bc | bce) {bce=yes}
    [the] [<part>] (<decade:DECADE> | <hundreds:HUNDREDS> | <century:ORDINAL> century)
    the [<part>] <recent_decade>
    [the] [<part>] twenty first century {century=21}
    <war> | [the] french revolution {year=1789 last_year=1799}
    [the] victorian (era | times | period | age) {year=1837 last_year=1901}
recent_decade =
    (thirties | 30s) {decade=1930} | (forties | 40s) {decade=1940} | (fifties | 50s) {decade=1950}
    (sixties | 60s) {decade=1960} | (seventies | 70s) {decade=1970} | (eighties | 80s) {decade=1980}
    (nineties | 90s) {decade=1990}
war =
    [the] (first world war | world war (one | 1 | i) | ww1 | wwi | great war) {year=1914 last_year=1918}
    [the] (second world war | world war (two | 2 | ii) | ww2 | wwii) {year=1939 last_year=1945}
    [the] american civil war {year=1861 last_year=1865}
moment =
    <whose:people> ([<be>] born {event=birth} | (died | passed away) {event=death})
    <whose:people> ['s] (birth {event=birth} | death {event=death})
    <whose:people> [<be> | had] <fact:event> {~1} | <whose:people> 's <fact:dated_noun> {~1}
    <whose:people> [<be> | had] <fact:happened> {~-1}
    the (birth {event=birth} | death {event=death}) of <whose:people>
up_to =
    (before | prior to | earlier than | pre) {bound=before}
    (by | until | till | up to | (in | on) or before | no later than) {bound=until}
onwards =
    (after | later than | post) {bound=after} | (since | (in | on) or after | no earlier than) {bound=since}
ending = <up_to> <period>
coming =
    (today | on this day | on this date | on today 's date) {relative=today} | tomorrow {relative=tomorrow}
    yesterday {relative=yesterday} | [in] this month {relative=this_month} | next month {relative=next_month}
    this week {next_days=7} | [coming up] next week {relative=next_week}
    (soon | coming up [soon] | upcoming) {next_days=30} | [coming up] next <next_one>
    [coming up] (in | within | over) the (next | coming) (<next_days:NUMBER> days | week {next_days=7}
        + | (two weeks | fortnight) {next_days=14} | month {next_days=30})
    coming up (this month {relative=rest_of_month} | this week {next_days=7})
next_one = {next_days=30 relative=next}
each_year = [in | during | on] <date> | <coming>
time =
    [in | during | on] (<period> | <date>) | (<up_to> | <onwards>) (<period> | <moment>)
    [in] (around | about | circa | c | abt) <period> {bound=around}
    <period> (or (earlier | before) {bound=until} | (or (later | after) | onwards | onward) {bound=since})
    in <period> (or (earlier | before) {bound=until} | or (later | after) {bound=since})
    from <period> (onwards | onward | on) {bound=since}
    between [the years] <period> (and | to) <end:period>
    [from | in | during] [the years] <period> (to | until | till | through) <end:period>
    <onwards> <period> [and | but] <end:ending>
    before christ {year=1 bce=yes bound=until ~-9}
    <coming> | this year {relative=this_year} | last year {relative=last_year}
    [a] <years_ago:NUMBER> years ago
    (when | [in] the [same] year [that]) <moment>
    ([in] the same year as | before {bound=before} | after {bound=after}) <whose:one> {event=same ~1}
    (in | within | during | over) the (last | past) (<years_ago:NUMBER> years | decade {years_ago=10})
        + {bound=since}
    [in] this century {century=21} | [in the] last century {century=20}

amount =
    [exactly] <exactly:NUMBER> | (more than | over | above | greater than) [a] <over:NUMBER>
    (fewer than | less than | under | below) <under:NUMBER> | at least <least:NUMBER>
    (at most | up to) <most:NUMBER>
    <least:NUMBER> or more | <most:NUMBER> or (fewer | less) | between <least:NUMBER> and <most:NUMBER>
    (only | just) <exactly:NUMBER> | (multiple | several) {least=2}
times =
    once {exactly=1} | twice {exactly=2} | thrice {exactly=3} | <amount> times
    more than (once {over=1} | twice {over=2}) | (at least twice | twice or more) {least=2}
    only once {exactly=1}
years_old = [years [old | of age]]
the_age = [[the] age [of] | aged | a]
age =
    (at | aged | age) <the_age> <exactly:NUMBER> <years_old> | <exactly:NUMBER> years old
    [at | aged] [the age of | age] <least:NUMBER> <years_old> (or | and) (more | older | over | above)
        + <years_old>
    [at | aged] [the age of | age] <most:NUMBER> <years_old> (or | and) (less | younger | under)
    [aged | at] (over | past | after | beyond | above | older than | more than) <the_age> <over:NUMBER>
        + <years_old>
    [aged | at] (under | before | below | younger than | less than)
        + [reaching | turning | they were | they turned] <the_age> <under:NUMBER> <years_old>
    [aged] at least <the_age> <least:NUMBER> <years_old>
    [aged] between [the ages of] <least:NUMBER> and <most:NUMBER> <years_old>
    (in infancy | as [a | an] (infant | infants | baby | babies) | before their first birthday) {under=1}
    (in childhood | as [a] (child | children) | young | before adulthood) {under=18}
    (as [a] (teenager | teenagers) | in their teens) {least=13 most=19}
    in their ((twenties | 20s) {least=20 most=29} | (thirties | 30s) {least=30 most=39}
        + | (forties | 40s) {least=40 most=49} | (fifties | 50s) {least=50 most=59}
        + | (sixties | 60s) {least=60 most=69} | (seventies | 70s) {least=70 most=79}
        + | (eighties | 80s) {least=80 most=89} | (nineties | 90s) {least=90 most=99})
reached =
    <the_age> <least:NUMBER> <years_old> [or (more | older | over)]
    at least <the_age> <least:NUMBER> <years_old>
    (over | more than | older than) <the_age> <over:NUMBER> <years_old>
    their (nineties | 90s) {least=90} | their (eighties | 80s) {least=80}
lasted =
    (past | beyond | over | more than | longer than) <the_age> <over:NUMBER> <years_old>
    (less than | fewer than | under) <under:NUMBER> years | at least <least:NUMBER> years
    <least:NUMBER> (years or (more | longer) | or more years)
"""
