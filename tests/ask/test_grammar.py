"""The rules themselves: how they are read, and that whatever they can say has an answer or a refusal."""

import random
from dataclasses import fields

import pytest

from ask.questioning import opened_tree, reply
from kinscope.ask.answering import ANSWERS
from kinscope.ask.conditions import TESTS
from kinscope.ask.english import LANGUAGE
from kinscope.ask.grammar import Choice, Grammar, Parser, Sets, Use
from kinscope.ask.meaning import STRUCTURES, Question
from kinscope.ask.slots import SLOTS
from support import SAMPLE

RULES = LANGUAGE.grammar.rules
NAMES = ["Sarah", "Emil", "Thomas Penhallow", "Erin", "Leo", "Digory", "Steven"]
FILLERS = {
    "NAME": NAMES,
    "TITLED_NAME": ["Mrs Ebba"],
    "PLACE": ["Cornwall", "Duluth", "Japan"],
    "NUMBER": ["0", "2", "90"],
    "ORDINAL": ["first", "2nd", "19th"],
    "YEAR": ["1850", "1918"],
    "DECADE": ["1870s"],
    "HUNDREDS": ["1800s"],
    "DAY": ["13", "31st"],
    "MONTH": ["2"],
    "SURNAMES": ["Penhallows"],
    "GIVEN_NAMES": ["Thomases"],
    "MANNER": ["drowned"],
    "SOURCE": ["family bible", "extracts"],
    **dict.fromkeys(("SURNAME", "ANY_NAME"), ("Ashby",)),
    **dict.fromkeys(("JOB", "ONE_JOB", "ANY_JOB"), ("baker", "pirate")),
    **dict.fromkeys(("CAUSE", "ANY_CAUSE"), ("influenza", "boredom")),
    **dict.fromkeys(("TEXT", "NOTED"), ("saffron", "Park Hill")),
}


def whole(rules, text):
    found = Parser(Grammar(rules), text.split(), lambda slot, at: ()).whole("top")
    return found and found.fields


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a", {"greats": (1,)}),
        ("a and a and a", {"greats": (1, 1, 1)}),
        ("b", {"line": "the cheaper"}),
        ("c", {"up": 1}),
        ("c c", {"up": 1}),
        ("c d", None),  # two values for one field
        ("a and", None),
        ("a b", None),
    ],
)
def test_a_reading_takes_in_every_word(text, expected):
    rules = """
top =
    <many> | b {line=dearer ~1}
    b
        + {line=the_cheaper} | c {up=1} [c {up=1} | d {up=2}]
many = a {greats=1} | <many> and a {greats=1}
"""
    assert whole(rules, text) == expected


def pieces(choice):
    for piece in (piece for way in choice.ways for piece in way):
        yield from pieces(piece) if isinstance(piece, Choice) else [piece]


def test_every_rule_is_used_and_sets_only_fields_that_its_structure_has():
    seen, waiting = set(), [("question", Question), ("aside", Question)]
    while waiting:
        name, structure = one = waiting.pop()
        if one in seen:
            continue
        seen.add(one)
        known = {field.name for field in fields(structure)}
        for piece in pieces(RULES[name]):
            if isinstance(piece, Sets):
                given = dict(piece.fields)
                assert given.keys() <= known, name
                assert given.get("ask", "list") in ANSWERS, name
                assert given.get("test", "event") in TESTS, name
            elif isinstance(piece, Use):
                assert not piece.into or piece.into in known, (name, piece)
                if piece.name not in SLOTS:
                    waiting.append((piece.name, STRUCTURES[piece.into] if piece.into else structure))
    assert {name for name, _ in seen} == RULES.keys()


def said(piece, chance, depth=0):
    if isinstance(piece, str):
        return [piece]
    if isinstance(piece, Sets):
        return []
    if isinstance(piece, Use):
        if piece.name in SLOTS:
            return [chance.choice(FILLERS[piece.name])]
        if piece.repeats and chance.random() < 0.8:
            return []
        if piece.name in ("one", "people") and chance.random() < depth / 10:
            return [chance.choice(NAMES)]
        return said(RULES[piece.name], chance, depth + 1)
    way = [] if [] in piece.ways and chance.random() < 0.6 else chance.choice(piece.ways)
    return [word for one in way for word in said(one, chance, depth)]


def invented(count, seed=1):
    chance = random.Random(seed)
    forms = [way for way in RULES["form"].ways for _ in RULES[way[0].name].ways]
    return [" ".join(said(chance.choice(forms)[0], chance)) for _ in range(count)]


@pytest.mark.parametrize("share_living", [False, True])
def test_whatever_the_rules_can_say_is_dealt_with(share_living):
    opened = opened_tree(SAMPLE, share_living=share_living)
    statuses = [reply(opened, question)["status"] for question in invented(50, seed=share_living)]
    assert statuses.count("answered") > len(statuses) / 2
