"""English questions about two people."""

RULES = """
related = related | connected | linked | kin
pair = <who:people> (and | with | to | down to | up to) <other:people>
relationship =
    relationship | relation | connection | link | kinship | relationships | path | line | line of descent
    lineage
relating =
    how <do> <other:people> fit in [to <this_tree>] <who:implied> {ask=relationship}
    how [closely | exactly] [<be>] <other:people> [<be>] <related> (to | with) <who:people> {ask=relationship}
    how [closely | exactly] [<be>] <pair> [<be>] <related> [to each other] {ask=relationship}
    how <do> (<other:people> (relate | connect) to <who:people> | <pair> (relate | connect))
        + {ask=relationship}
    how <be> <other:people> <related> <who:implied> {ask=relationship ~1}
    how <be> <who:one> <related> to each other {ask=relationship}
    (were | are) <who:one> <related> [to each other] [by blood]
        + {ask=relationship expects=related detail=blood ~2}
    (<be> | <if>) (<other:people> [<be>] [blood {detail=blood}] <related> [by blood {detail=blood}]
        + (to | with) <who:people> | <pair> [<be>] [blood {detail=blood}] <related>) [by blood {detail=blood}]
        + {ask=relationship expects=related}
    <be> <pair> blood (relatives | relations) {ask=relationship expects=related detail=blood}
    <what_is> [the] <relationship> ([between | of | from] <pair>) {ask=relationship}
    <what_is> <other:my> <relationship> (to | with) <who:people> {ask=relationship}
    <what_is> <other:one> ['s] <relationship> (to | with) <who:people> {ask=relationship}
    (what [<relationship>] | who) <be> <other:people> to <who:people> {ask=relationship}
    what [<relationship>] am <other:me> to <who:people> {ask=relationship detail=as_asked ~-1}
    (<pair> <relationship> | <who:simple> <other:simple> <relationship> {~2}
        + | <other:people> <related> to <who:people>) {ask=relationship}
    how <do> <other:people> (descend from <who:people>) {ask=relationship}
    how <be> <other:people> descended from <who:people> {ask=relationship}
    <how_many> generations [<be> there | <be>] ((between | separate | from) <pair>
        + | separate <who:people> from <other:people>) {ask=relationship detail=generations}
    [who <be> | <what_is>] [the] <nearest> (common | shared) <ancestor> (of | between | for) <pair>
        + {ask=common_ancestors}
    [who <be> | <what_is>] <pair> ['s] <nearest> (common | shared) <ancestor> {ask=common_ancestors}
    [<what> [common] <ancestor>] <do> <pair> (share | have) [a | an | any] [common] [<ancestor>] [in common]
        + {ask=common_ancestors ~1}
    trace <owner> (line | ancestry | descent | lineage) [back] to <other:people> {ask=relationship}
    <be> there (a | any) <relationship> between <pair> {ask=relationship expects=related}
    (how close <be> | <what> (kind | sort | type | degree) of (<cousin> | relatives | relations) <be>) <pair>
        + {ask=relationship}
    <other:people> <be> what [<relationship>] to <who:people> {ask=relationship}
    <who:simple> and <other:simple> {ask=relationship ~4}
nearest = [nearest | closest | most recent | last]
contest =
    (<be> (older | elder | born first | born earlier) {detail=birth}
        + | <be> (younger | born later | born last) {detail=birth})
    (died (first | earlier | last | later) {detail=death} | lived (longer | longest) {detail=lifespan})
comparing =
    (who | which) <contest> <who:people> or <other:people> {ask=compare}
    <be> <who:people> (older {expects=first} | younger {expects=second}) than <other:people>
        + {ask=compare detail=birth}
    <be> <who:people> born (before {expects=first} | after {expects=second}) <other:one>
        + {ask=compare detail=birth}
    <do> <who:people> ((outlive | survive | die after) {expects=second} | die before {expects=first})
        + <other:one> {ask=compare detail=death}
    <do> <who:people> live longer than <other:people> {ask=compare detail=lifespan expects=second}
    <what_is> [the] (age (gap | difference) | difference in age) (between | of) (<pair> | <who:people>)
        + {ask=compare detail=birth}
    how (much | many years) (older | younger) (<be> <who:people> than <other:people>
        + | than <other:people> <be> <who:people>) {ask=compare detail=birth}
"""
