"""Polish and Czech questions, which share their forms. The right values are model-labelled."""

from dataclasses import fields, is_dataclass
from importlib import import_module
from pathlib import Path

import pytest

from ask.questioning import opened_tree, reply
from ask.test_grammar import pieces
from kinscope.ask.grammar import Use
from kinscope.ask.meaning import Named
from kinscope.ask.reading import read
from kinscope.ask.slots import SLOTS
from kinscope.wording.answers import examples
from kinscope.wording.catalogue import _, of_sex
from support import SAMPLE, gedcom, spoken

CODES = ("pl", "cs")
TWINS = [
    line.split("\t")
    for line in Path(__file__).with_name("questions_pl_cs.tsv").read_text("utf-8").splitlines()
]
IN_ENGLISH = {"Szwecja": "Sweden", "Švédsko": "Sweden"}
NAMESAKES = gedcom(
    "@I1@ INDI|1 NAME Jan /Novák/|1 SEX M|1 BIRT|2 DATE 1801|2 PLAC Praha",
    "@I2@ INDI|1 NAME Jana /Nováková/|1 SEX F|1 BIRT|2 DATE 1802|2 PLAC Hradec Králové",
    "@I3@ INDI|1 NAME Stanisław /Kowalski/|1 SEX M|1 BIRT|2 DATE 1803|2 PLAC Kraków",
    "@I4@ INDI|1 NAME Stanisława /Kowalska/|1 SEX F|1 BIRT|2 DATE 1804|2 PLAC Nowy Sącz",
)


@pytest.fixture(scope="module")
def view():
    return opened_tree(SAMPLE).screen_view


def gist(part):
    """A meaning, less the words that were typed for it."""
    if isinstance(part, Named):
        return part.people
    if is_dataclass(part):
        found = {field.name: gist(getattr(part, field.name)) for field in fields(part) if field.compare}
        return found | ({"job": found["job"][1:]} if "job" in found else {})
    return tuple(map(gist, part)) if isinstance(part, tuple) else IN_ENGLISH.get(part, part)


def misread(view, code, pairs):
    meant = [gist(read(view, english)) for english, _own in pairs]
    assert None not in meant
    with spoken(code):
        return [
            own for (_english, own), one in zip(pairs, meant, strict=True) if gist(read(view, own)) != one
        ]


@pytest.mark.parametrize("code", CODES)
def test_a_question_is_read_as_its_english_twin(view, code):
    assert misread(view, code, [(english, own[CODES.index(code)]) for english, *own in TWINS]) == []


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("name", [("Emil Dvořáček", "unknown"), ("Signe Åkerlind", "female")])
def test_every_offered_question_is_read_as_in_english(view, code, name):
    offered = [*examples.ABOUT_A_PERSON]
    if name[1] == "unknown":
        offered += [
            *examples.ABOUT_A_PLACE,
            *examples.ABOUT_A_YEAR,
            examples.ABOUT_A_WORD,
            *examples.ABOUT_THE_TREE,
        ]
    with spoken(code):
        values = {"name": of_sex(*name), "place": "Duluth", "year": 1918, "word": "copper"}
        pairs = [(question.format_map(values), _(question, **values)) for question in offered]
    assert misread(view, code, pairs) == []


@pytest.mark.parametrize("code", CODES)
def test_the_language_gives_every_rule_that_is_used(code):
    rules = import_module(f"kinscope.languages.{code}.questions").LANGUAGE.grammar.rules
    used = {piece.name for rule in rules.values() for piece in pieces(rule) if isinstance(piece, Use)}
    assert used - SLOTS.keys() == rules.keys() - {"question", "aside"}


@pytest.mark.parametrize(
    ("code", "question", "name"),
    [
        ("cs", "Kdy se narodila Jana?", "Jana Nováková"),
        ("cs", "datum narození Jana", "Jan Novák"),
        ("cs", "datum narození Jany Novákové", "Jana Nováková"),
        ("cs", "Janovo datum narození", "Jan Novák"),
        ("cs", "Janino datum narození", "Jana Nováková"),
        ("cs", "Kdo se narodil v Praze?", "Jan Novák"),
        ("cs", "kdo se narodil v hradci kralove", "Jana Nováková"),
        ("pl", "Kiedy urodziła się Stanisława?", "Stanisława Kowalska"),
        ("pl", "data urodzenia Stanisława", "Stanisław Kowalski"),
        ("pl", "data urodzenia Stanisławy Kowalskiej", "Stanisława Kowalska"),
        ("pl", "Kto urodził się w Krakowie?", "Stanisław Kowalski"),
        ("pl", "kto urodzil sie w nowym saczu", "Stanisława Kowalska"),
    ],
)
def test_an_ending_tells_whom_or_where(code, question, name):
    with spoken(code):
        answer = reply(opened_tree(NAMESAKES), question)["answer"]
    everyone = ("Jan Novák", "Jana Nováková", "Stanisław Kowalski", "Stanisława Kowalska")
    assert [one for one in everyone if one in answer] == [name]


@pytest.mark.parametrize(
    ("code", "question"),
    [
        ("pl", "Kto nie urodził się w Duluth?"),
        ("pl", "Kto nie wyemigrował?"),
        ("pl", "Kto nie był górnikiem?"),
        ("pl", "Kto zmarł poza Szwecją?"),
        ("pl", "dzieci Emila oprócz Alice"),
        ("cs", "Kdo se nenarodil v Duluthu?"),
        ("cs", "Kdo neemigroval?"),
        ("cs", "Kdo nebyl horníkem?"),
        ("cs", "Kdo nežil v roce 1900?"),
        ("cs", "děti Emila kromě Alice"),
    ],
)
def test_a_negation_is_never_dropped(view, code, question):
    with spoken(code):
        assert read(view, question) is None


@pytest.mark.parametrize(
    ("question", "name"),
    [("Kdy se narodila Božena Dvořáčková?", "Božena Dvořáček"), ("otec Libuše Kučerové", "František Kučera")],
)
def test_a_woman_is_found_where_the_file_has_her_surname_without_its_ending(question, name):
    with spoken("cs"):
        assert reply(opened_tree(SAMPLE), question)["answer"].startswith(name)
