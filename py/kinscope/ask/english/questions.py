"""What any English question may begin with, and the kinds that there are."""

RULES = """
tree = [whole | entire] (tree | family tree | file | gedcom [file] | database | data)
aside =
    please | pls | thanks | thank you | kindly | actually | altogether | in total | in all | overall | ever
    recorded | on record | (in | within | across | on) (the | my | this | our) <tree>
    in (the | my | this | our) [whole] family
    according to (the | my | this) (<tree> | records) | do (you | we | i) know [of]
    (does | can) (anyone | anybody) (know | tell me) | if any | anyway | at all
    originally | in [family] history | in (my | our) family history | as far as (we | you | i) know
    on earth | the heck | by trade | by profession | by occupation | very
opening =
    (show [me] | chart | draw) {~5}
    (hi | hello | hey | ok | okay | so | and | now) [kinscope]
    (can | could | would | will) you | (can | could | may) i | i (want | would like | need | wish) to
    let (me | us)
    (tell me | know | explain | help me [to] | find out | say | ask | check | remind me | work out)
    i (wonder | was wondering | am wondering) | any idea
    i am (trying to | curious [to] | wondering) | [just] (wondering | curious) | quick question | help me [to]
    (i | we) (need | want) to (learn | discover)
question = <opening>* <form> [exactly | again | then | for me {~6}]
show =
    (show | give | find | get | bring) [me | us] [up] | list | name | display | see | view | open | draw
    search [for]
    look (for | up | at) | i (want | need | would like) | identify | pull up | print
    [i am] (looking | searching) for | need | want | trace | tell me | show [me] only | only | just
list_of = [<show>] [[a | the] (list | names) of]
what = what | which
what_is = <what> <be> | <show> | {~0}
form =
    <listing> | <counting> | <yes_or_no> | <life> | <ages> | <relating> | <comparing> | <figures>
    <happenings>
    <evidence> | <checking> | <showing> | <whole_tree>
"""
