"""English for showing a chart, the map or another view."""

RULES = """
pictures =
    photo | photos | picture | pictures | photograph | photographs | images | portrait | portraits | album
diagram = chart | tree | diagram | view
chart =
    fan [<diagram>] {chart=fan} | hourglass [<diagram>] {chart=hourglass}
    pedigree [<diagram>] {chart=ancestors}
    (ancestor | ancestors | ancestry | ancestral) <diagram> {chart=ancestors}
    <descendant> <diagram> {chart=descendants}
    (relatives | family) (chart | diagram) {chart=relatives} | [family] tree {chart=hourglass} | chart
charted =
    <ancestor> {detail=ancestors} | <descendant> {detail=descendants}
    (relatives | family) {detail=relatives}
depth =
    [with | for | to | over | going back | back] <generations:NUMBER> (generations | generation) [back | deep]
as_chart = (as | in | on) <the> <chart>
draw = <show> | make | create | plot | generate | chart | switch to | go to | take me to | put
whose_line = <owner> <charted> | [the] <charted> of <who:people>
showing =
    [<draw>] <the> [<depth>] <chart> [(of | for) (<who:people> {~1} | <whose_line>)] [<depth>] {ask=chart}
    [<draw>] <owner> [<depth>] <chart> [<depth>] {ask=chart}
    [<draw>] (<whose_line> | <who:people> {~1}) <as_chart> [<depth>] {ask=chart}
    (draw | chart | plot) <whose_line> [<depth>] {ask=chart}
    (show | display) [me] <whose_line> [<depth>] {ask=chart}
    [<draw>] <depth> of <whose_line> [<as_chart>] {ask=chart}
    (go to | take me to | jump to | (focus | centre | center) [the <diagram>] on) <who:people> {ask=chart}
    [<draw>] <the> map [(of | for) (<mapped> | <place>)] {ask=show view=map}
    (map | [<draw>] <the> map of) (<mapped> | where <who:people> <live>) {ask=show view=map}
    ((map | [<draw>] <the> map of) <birthplaces> | [<draw>] <birthplaces> on <the> map)
        + {ask=birthplace_map}
    [<draw>] (<mapped> | <place> {~1} | where <who:people> <live>) on <the> map {ask=show view=map}
    ([<draw>] <owner> map | where <be> <place> {~2}) {ask=show view=map}
    [<draw> | <be> there | <do> (we | i) have] [all | any | a] [the] <pictures> [of <who:people>]
        + {ask=show view=pictures}
    what <do> <who:people> look like {ask=show view=pictures}
    [<draw>] [the | some] [<tree>] (statistics | stats) {ask=show view=statistics}
birthplaces =
    where <who:people> (<be> born | (came | come) from)
    [all] [the] (births | birthplaces | birth places | places of birth)
mapped = <who:people> {~1} | <whose_line> | <owner> (life | journey | travels | places | movements)
"""
