"""Being married at a time is not marrying at that time."""

import pytest

from ask.questioning import opened_tree, reply
from support import gedcom

DEATH = "1 DEAT|2 DATE 1 JUN {}".format
TREE = gedcom(
    "@Al@ INDI|1 NAME Al|1 SEX M|1 BIRT|2 DATE 1950|1 FAMS @F1@|1 FAMS @F2@",
    "@Bea@ INDI|1 NAME Bea|1 SEX F|1 BIRT|2 DATE 1952|1 FAMS @F1@",
    "@Di@ INDI|1 NAME Di|1 SEX F|1 BIRT|2 DATE 1955|1 FAMS @F2@",
    "@Cy@ INDI|1 NAME Cy|1 SEX M|1 BIRT|2 DATE 2 MAR 1972|1 FAMC @F1@",
    "@Flo@ INDI|1 NAME Flo|1 SEX F|1 BIRT|2 DATE 2 MAR 1975|1 FAMC @F1@",
    f"@Gus@ INDI|1 NAME Gus|1 SEX M|1 BIRT|2 DATE 1850|{DEATH(1900)}|1 FAMS @F3@",
    f"@Ida@ INDI|1 NAME Ida|1 SEX F|1 BIRT|2 DATE 1850|{DEATH(1920)}|1 FAMS @F3@",
    f"@Ken@ INDI|1 NAME Ken|1 SEX M|1 BIRT|2 DATE 1850|{DEATH(1900)}|1 FAMS @F4@",
    "@Liv@ INDI|1 NAME Liv|1 SEX F|1 DEAT Y|1 FAMS @F4@",
    "@F1@ FAM|1 HUSB @Al@|1 WIFE @Bea@|1 CHIL @Cy@|1 CHIL @Flo@|1 MARR|2 DATE 5 MAY 1973|1 DIV|2 DATE 1988",
    "@F2@ FAM|1 HUSB @Al@|1 WIFE @Di@|1 MARR|2 DATE 1991",
    "@F3@ FAM|1 HUSB @Gus@|1 WIFE @Ida@|1 MARR|2 DATE 1875",
    "@F4@ FAM|1 HUSB @Ken@|1 WIFE @Liv@",
)


@pytest.mark.parametrize(
    ("question", "start"),
    [
        ("were Al and Bea married when Flo was born", "Yes."),
        ("were Al and Bea married when Cy was born", "No,"),
        ("is Al married to Bea", "No,"),
        ("is Al married to Di", "Yes."),
        ("are Al and Bea still married", "No,"),
        ("is Bea married", "No,"),
        ("is Gus married", "Gus married Ida in 1875."),
        ("was Al still married to Bea in 1980", "Yes."),
        ("was Al married to Bea in 1980", "Al married Bea on 5 May 1973."),
        ("was Al married in 1989", "No,"),
        ("did Al marry Bea", "Yes. Al married Bea on 5 May 1973. Divorce of Al and Bea: 1988."),
        ("who was Al married to in 1980", "1 person fits: Bea"),
        ("who was Al married to in 1991", "1 person fits: Di"),
        ("who was Al married to in 1989", "Nobody"),
        ("who was Ida married to in 1910", "Nobody"),
        ("who was Ken married to in 1890", "None certainly fits, but 1 may: Liv"),
        ("who is Al's current wife", "1 person fits: Di"),
        ("who is still married", "2 people fit: Al and Di."),
        ("who married most recently", "The latest: Al (1991) and Di (1991)."),
        ("who was the oldest groom", "The oldest: Al (Marriage: aged 40–41)."),
        ("was Gus married when he died", "Yes."),
        ("were Al and Bea divorced in 1995", "Divorce of Al and Bea: 1988."),
        ("did Ken marry", "A couple, with no wedding recorded: Ken and Liv."),
        ("was Ida a widow", "Yes."),
        ("was Gus widowed", "No,"),
        ("was Liv a widow", "The file does not say."),
        ("did Ken marry at 25", "The file does not say."),
        ("did Gus marry at 40", "No,"),
    ],
)
def test_the_answer(question, start):
    assert reply(opened_tree(TREE), question)["answer"].startswith(start)
