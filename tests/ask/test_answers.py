"""Questions and their answers, which are model-labelled.

Each line of `questions.tsv` is a question on the sample family, then what is expected: words of the answer,
`!` and words that it lacks, `=` and how many people it lists, `@` and the tool behind it, `choose` or
`refuse`.
"""

import csv
import json
from functools import cache
from pathlib import Path

import pytest

from ask.questioning import opened_tree, reply
from kinscope.ask.answering import answer
from kinscope.hosts.cli import main
from kinscope.wording.answers import examples
from kinscope.wording.catalogue import ENGLISH, _, speaking
from place_support import built
from privacy.test_no_leaks import family_tree
from support import SAMPLE, Visit, gedcom, pedigree, shared
from wording.test_pseudo_language import Pseudo

LINES = Path(__file__).with_name("questions.tsv").read_text("utf-8").splitlines()
TABLE = [line.split("\t") for line in LINES if not line.startswith("#")]
STATUSES = {"choose": "choose", "refuse": "not_understood"}
BY_THE_REST_OF_THE_FILE = """who is still married; am I married; was I widowed; who was widowed;
    who was a twin; who was born in England; who was born in Europe; who emigrated to America;
    who died in the war; who died in infancy; who was in the 1940 census; who has no parents; my maiden name;
    who was adopted; who had a child who was born in 1990; my wife's maiden name; who is under 50;
    how many weddings were there; what year had the most births; who were my stepchildren""".split(";")
"""Their answers draw on other people's places, names or dates."""


@cache
def tree(path=SAMPLE):
    return opened_tree(path)


def status_of(question):
    return answer(tree().assistant_view, tree().screen, question).status


@pytest.mark.parametrize("line", TABLE, ids=lambda line: line[0])
def test_the_sample(line):
    question, *expected = line
    found = reply(tree(), question)
    assert found["status"] == STATUSES.get(expected[0], "answered")
    for one in expected if found["status"] == "answered" else ():
        if one[0] == "=":
            assert found["people"] == int(one[1:])
        elif one[0] == "@":
            assert found["tool"] == one[1:]
        else:
            assert (one.removeprefix("!") in found["answer"]) is (one[0] != "!"), found["answer"]


def test_the_public_questions():
    with shared("answers/questions.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for row in rows:
        found = reply(tree(shared(f"corpus/{row['file']}")), row["question"])
        kind, _, value = row["expect"].partition("=")
        assert found["status"] == STATUSES.get(kind, "answered"), row
        assert kind != "says" or value.lower() in found["answer"].lower(), row
        assert kind != "total" or found["result"]["total"] == int(value), row
        assert kind != "tool" or found["tool"] == value, row


@pytest.mark.parametrize("word", ["not", "except", "xyzzy"])
def test_no_word_is_passed_over(word):
    questions = [question.split() for question, first, *_ in TABLE[::2] if first not in STATUSES]
    spoilt = [
        " ".join([*words[: (at := n % len(words))], word, *words[at:]]) for n, words in enumerate(questions)
    ]
    assert [question for question in spoilt if status_of(question) == "answered"] == []


@pytest.mark.parametrize("language", [ENGLISH, Pseudo()], ids=["English", "one with no rules"])
def test_every_question_that_is_offered_is_answered(language):
    fields = {"name": "Per Gustaf Åkerlind", "place": "St Just in Penwith", "year": 1900, "word": "saffron"}
    with speaking(language):
        questions = [_(one, **fields) for one in examples.EVERY_QUESTION]
        assert [question for question in questions if status_of(question) != "answered"] == []


def test_an_answer_has_its_source_its_reading_and_what_is_not_recorded():
    assert reply(tree(), "when was my father born")["sources"] == [
        "The Penhallow family Bible, Front flyleaf"
    ]
    assert reply(tree(), "women born in Sweden before 1850")["readAs"] == [
        "Female",
        "Birth",
        "In Sweden",
        "1849 or earlier",
    ]
    opened = opened_tree(pedigree("Al+Bea>Cy", Al="1 BIRT|2 PLAC Deal|1 DEAT Y", Bea="1 CHR|2 DATE 1800"))
    assert (
        reply(opened, "when was Al born")["answer"] == "Al was born in Deal. The file does not record when."
    )
    assert reply(opened, "when was Bea born")["answer"] == "Bea was baptised in 1800."
    assert reply(opened, "was Bea born in Deal")["answer"].startswith("The file does not say.")
    assert reply(opened, "who was born in Deal")["notes"] == [
        "Not checked: 2 people with unknown birth place."
    ]


def test_a_whole_name_is_not_plainly_best_when_a_longer_one_is_better_known():
    known = "|1 BIRT|2 DATE 1917|1 DEAT|2 DATE 1963|1 OCCU President"
    plain, longer = "@I1@ INDI|1 NAME John /Hill/|1 DEAT Y", "@I2@ INDI|1 NAME John Fitz /Hill/"
    assert reply(opened_tree(gedcom(plain, longer + known)), "when did John Hill die")["status"] == "choose"
    found = reply(opened_tree(gedcom(plain + known, f"{longer}|1 DEAT Y")), "when did John Hill die")
    assert found["input"] == {"id": "I1"}


def test_what_is_not_understood_comes_with_the_nearest_questions():
    assert reply(tree(), "who was not born in Falun")["suggestions"][0] == "Who was born in Falun?"
    assert "Which notes mention cornet?" in reply(tree(), "who played the cornet")["suggestions"]


def test_what_is_hidden_changes_no_answer():
    one, other = (opened_tree(family_tree(secret), share_living=False) for secret in ("Zqx", "Wug"))
    general = [question for question, *_ in TABLE if question.islower() or " my " in question]
    named = [f"when was {name} born" for name in ("Zqxgiven", "Wuggiven")] + ["who lived in Zqxtown"]
    for question in (*general[::2], *named, *BY_THE_REST_OF_THE_FILE):
        assert reply(one, question) == reply(other, question), question


def test_the_file_is_not_blamed_for_what_is_hidden():
    opened = opened_tree(pedigree("Alf+Bea", Bea="1 BIRT|2 DATE 1960"), share_living=False)
    assert reply(opened, "did Alf marry")["answer"].startswith("That is not shown")


def test_nobody_takes_the_place_of_someone_hidden():
    opened = opened_tree(SAMPLE, share_living=False)
    assert "someone who is hidden" in reply(opened, "when was my youngest daughter born")["answer"]
    assert reply(opened, "who is still alive")["answer"] == "Nobody who is on show fits that."
    assert "Digory Penhallow" in reply(opened, "my earliest ancestor")["answer"]
    assert reply(opened, "when was Erin born")["status"] != "answered"


def test_the_command_hides_the_living_unless_told_and_always_succeeds(capsys):
    def run(*arguments):
        assert main(["ask", str(SAMPLE), *arguments], built()) == 0
        return capsys.readouterr().out

    assert json.loads(run("When was Erin Lindahl born?", "--json"))["status"] == "not_understood"
    assert "Erin Lindahl was born" in run("When was Erin Lindahl born?", "--include-living")
    assert "Václav Dvořáček is Emil Dvořáček's father." in run("my father", "--home", "I2")
    assert "(1862 – 1931, " in run("When did Digory die?")


def test_the_page_asks_as_the_user_and_shows_the_view():
    visit = Visit(SAMPLE)
    assert visit.request("ask_question", question="who was born in Falun", chosen=[])["peopleTotal"] == 7
    assert (visit.screen["tab"], visit.screen["listing"]["byAssistant"]) == ("people", False)
    assert visit.screen["sharing"]["autoHiding"] == "unneeded"
    assert visit.tool("get_listed_people")["withheldCriteria"] == ["place"]
    for question, tab in {
        "what year had the most deaths": "events",
        "map where my ancestors were born": "map",
        "deaths in 1918": "events",
        "how is Erin related to me": "relationship",
        "where did my ancestors live": "map",
        "any duplicates": "checks",
        "what should I research": "research",
        "show Emil's descendants": "chart",
        "when was Emil born": "person",
    }.items():
        visit.request("ask_question", question=question, chosen=[])
        assert visit.screen["tab"] == tab, question


def test_the_user_picks_among_namesakes():
    visit = Visit(SAMPLE)
    offered = visit.request("ask_question", question="when did Digory die", chosen=[])["people"]
    for person in offered:
        found = visit.request("ask_question", question="when did Digory die", chosen=[person["id"]])
        assert found["sentence"][0]["id"] == person["id"]
    assert len(offered) == 2


def test_the_box_offers_places_sources_notes_and_questions():
    visit = Visit(SAMPLE)
    assert visit.request("suggest_more", query="falu")["places"] == ["Falun"]
    assert visit.request("suggest_more", query="recipe")["sources"][0]["title"] == "The bakery recipe book"
    assert visit.request("suggest_more", query="saffron")["peopleNoted"] == 4
    assert (
        visit.request("suggest_more", query="when was sig")["questions"][0] == "When was Signe Åkerlind born?"
    )
    assert visit.request("suggest_more", query="who died in Dul")["questions"][0] == "Who died in Duluth?"
