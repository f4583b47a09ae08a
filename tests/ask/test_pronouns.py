"""A pronoun means the selected person unless it points back to someone."""

import pytest

from ask.questioning import opened_tree, reply
from support import pedigree


def life(sex, born, died):
    return f"1 SEX {sex}|1 BIRT|2 DATE 3 MAY {born}|1 DEAT|2 DATE 9 JUN {died}"


@pytest.fixture(scope="module")
def ask():
    """Al is selected, and Gus is the home person."""
    opened = opened_tree(
        pedigree(
            "Ike+Jo>Al",
            "Al+Bea>Cy,Di",
            "Cy+Flo>Gus",
            Ike=life("M", 1770, 1840),
            Al=life("M", 1800, 1870),
            Bea=life("F", 1802, 1872),
            Cy=life("M", 1830, 1900),
            Flo=life("F", 1833, 1910),
            Gus=life("M", 1860, 1930),
        )
    )
    opened.screen.selected, opened.screen.home = map(opened.assistant_view.find, ("Al", "Gus"))

    def answer(question):
        found = reply(opened, question)
        assert found["status"] == "answered"
        return found["answer"]

    return answer


@pytest.mark.parametrize(
    ("question", "named"),
    [
        ("how is he related to Cy", "how is Al related to Cy"),
        ("how is Cy related to him", "how is Cy related to Al"),
        ("what is his relationship to Cy", "how is Al related to Cy"),
        ("how is his father related to Cy", "how is Ike related to Cy"),
        ("how is his wife related to Cy", "how is Bea related to Cy"),
        ("how is he related to Cy's wife", "how is Al related to Flo"),
        ("was Cy older than him", "was Cy older than Al"),
        ("did Cy outlive him", "did Cy outlive Al"),
        ("is Cy his son", "is Cy Al's son"),
        ("is Cy descended from him", "is Cy descended from Al"),
        ("are Cy and he cousins", "are Cy and Al cousins"),
        ("when were Cy and he born", "when were Cy and Al born"),
        ("was Cy born in the same year as him", "was Cy born in the same year as Al"),
        ("am I older than his father", "am I older than Ike"),
        ("how am I related to his father", "how am I related to Ike"),
        ("how is Cy related to his wife", "how is Cy related to Flo"),
        ("did Cy's wife outlive him", "did Flo outlive Cy"),
        ("was Cy older than his wife", "was Cy older than Flo"),
    ],
)
def test_a_pronoun_is_answered_as_the_name_that_it_stands_for(ask, question, named):
    assert ask(question) == ask(named)


def test_a_pronoun_of_the_other_sex_says_who_is_selected():
    opened = opened_tree(pedigree("Al+Bea", Al=life("M", 1800, 1870)))
    opened.screen.selected = opened.assistant_view.find("Al")
    said = "“He” and “she” mean the selected person: Al."
    assert said in reply(opened, "who was born the year she died")["notes"]
    assert said not in reply(opened, "who was born the year he died")["notes"]
