"""The words and forms of English questions. `ask/grammar.py` says how rules are written."""

from kinscope.ask.english import (
    conditions,
    figures,
    lists,
    lives,
    pairs,
    people,
    questions,
    research,
    showing,
    times,
    words,
)
from kinscope.ask.grammar import Grammar
from kinscope.ask.language import Language

_WITH_RULES = (questions, lists, lives, pairs, figures, research, showing, people, conditions, times)

LANGUAGE = Language(
    grammar=Grammar(*(module.RULES for module in _WITH_RULES)),
    respellings=words.RESPELLINGS,
    small_words=words.SMALL_WORDS,
    particles=frozenset(("of", "the", "de", "von")),
    articles=frozenset(("a", "an")),
    negatives=frozenset("not except excluding outside neither nor".split()),
    never_guessed=words.NEVER_GUESSED,
    numbers=words.NUMBERS,
    ordinals=words.ORDINALS,
    ordinal_digits=r"(\d{1,2})(?:st|nd|rd|th)",
    decade_digits=r"(\d{2,3}0)s",
    titles=words.TITLES,
    given_names_too=words.GIVEN_NAMES_TOO,
    consorts=words.CONSORTS,
    royal_parents=words.ROYAL_PARENTS,
    seniors=frozenset(("sr", "snr", "senior")),
    same_in_names=words.SAME_IN_NAMES,
    foreign_forms=words.FOREIGN_FORMS,
    jobs=words.JOBS,
    causes=words.CAUSES,
    manners=frozenset(cause for cause in words.CAUSES if cause.endswith("ed"))
    | {"shot", "slain", "stillborn"},
    workers=words.workers,
    singulars=words.singulars,
)
