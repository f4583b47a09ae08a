"""Nothing is affirmed or denied that someone hidden could overturn."""

import pytest

from ask.questioning import opened_tree, reply
from support import pedigree

LIVING = "1 BIRT|2 DATE 1960"
TREE = pedigree(
    "Al+Bea>Cy,Di",
    "Al+Flo",
    Al="1 BIRT|2 DATE 1920|1 DEAT|2 DATE 1999",
    Bea="1 BIRT|2 DATE 1920|1 DEAT|2 DATE 1999",
    Cy="1 SEX M|1 BIRT|2 DATE 1950|2 PLAC Leeds|1 DEAT|2 DATE 1990",
    Di=LIVING,
    Flo=LIVING,
).replace(b"1 WIFE @Bea@", b"1 WIFE @Bea@\n1 MARR\n2 DATE 1945")


@pytest.mark.parametrize(
    "question",
    [
        "did Al have a daughter",
        "did Al have one son",
        "did Al have at least one daughter",
        "did any of Al's children emigrate",
        "did Cy have a twin",
        "was Al unmarried",
        "who was born after Al married",
    ],
)
def test_the_answer_says_that_someone_is_hidden(question):
    found = reply(opened_tree(TREE, share_living=False), question)["answer"]
    assert "someone who is hidden" in found
    assert not found.startswith(("Yes", "No,"))


def test_a_hidden_spouse_may_have_ended_a_marriage():
    assert (
        reply(opened_tree(TREE, share_living=False), "was Bea still married in 1970")["answer"][:3] != "Yes"
    )


def test_what_no_hidden_person_could_overturn_is_answered():
    opened = opened_tree(TREE, share_living=False)
    for question in (
        "did Al have a son",
        "were any of Al's children born in Leeds",
        "did Al have 2 children",
    ):
        assert reply(opened, question)["answer"].startswith("Yes."), question
