"""The words and forms of German questions. `ask/grammar.py` says how rules are written."""

import re

from kinscope.ask.grammar import Grammar
from kinscope.ask.language import Language
from kinscope.languages.de.questions import conditions, lists, lives, people, times, tree, words

_WITH_RULES = (lists, lives, tree, people, conditions, times)


def _with_umlauts_undone(rules: str) -> str:
    return re.sub(r"\w*[äöü]\w*", lambda word: f"({' | '.join(words.spellings(word[0]))})", rules)


LANGUAGE = Language(
    grammar=Grammar(*(_with_umlauts_undone(module.RULES) for module in _WITH_RULES)),
    respellings=words.RESPELLINGS,
    small_words=words.SMALL_WORDS,
    particles=frozenset(("von", "der", "die", "de", "of", "zu")),
    negatives=frozenset("nicht ausser ausserhalb ausgenommen weder".split()),
    never_guessed=words.NEVER_GUESSED,
    numbers=words.NUMBERS,
    ordinals=words.ORDINALS,
    ordinal_digits=r"(\d{1,2})te[mnrs]?",
    decade_digits=r"(\d{2,3}0)ern?",
    titles=words.TITLES,
    consorts=words.CONSORTS,
    seniors=frozenset(("sen", "sr", "senior")),
    same_in_names=words.SAME_IN_NAMES,
    foreign_forms=words.FOREIGN_FORMS,
    jobs=words.JOBS,
    womens_jobs=words.WOMENS_JOBS,
    causes=words.CAUSES,
    manners=words.MANNERS,
    singulars=words.singulars,
    capitalises_nouns=True,
)
