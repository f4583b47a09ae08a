"""What a language must give for questions to be read in it. `english` is the model."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import NamedTuple

from kinscope.ask.grammar import Grammar
from kinscope.model.records import Sex
from kinscope.model.words import fold
from kinscope.wording.catalogue import is_english, own_module

_TOKEN = re.compile(r"'s\b|[^\W_]+(?:'[^\W_]+)*|[<>=≠≤≥+~%]")
"""Signs that would change the meaning are kept, so that they are not passed over."""


class Token(NamedTuple):
    word: str
    """Folded."""
    typed: str


@dataclass(frozen=True)
class Language:
    grammar: Grammar
    """With a rule `question`, and a rule `aside` for words that may stand anywhere and change nothing."""
    respellings: Sequence[tuple[str, str]]
    """Patterns and their replacements, which undo contractions and take compounds apart."""
    small_words: frozenset[str]
    """They neither begin nor end a name, a place or a job."""
    particles: frozenset[str]
    """Within a name they may be left out, as in "Catherine of Aragon"."""
    negatives: frozenset[str]
    """When a question with one of these is not read, the user is told why."""
    never_guessed: frozenset[str]
    """Words that no rule takes and that matter, such as "not", so they are never taken for a misspelling."""
    numbers: Mapping[str, int]
    ordinals: Mapping[str, int]
    ordinal_digits: str
    decade_digits: str
    """Patterns whose first group is the number."""
    titles: Mapping[str, Sex | None]
    consorts: Mapping[str, Sequence[str]]
    """For a title that a wife takes, her husband's."""
    seniors: frozenset[str]
    same_in_names: Mapping[str, Sequence[str]]
    foreign_forms: Mapping[str, Sequence[str]]
    """For a given name, its forms in other languages."""
    jobs: Mapping[str, Sequence[str]]
    """Well-known jobs, each with other words that a file may have for it."""
    causes: Mapping[str, Sequence[str]]
    manners: frozenset[str]
    """The causes of death that are verbs, such as "drowned"."""
    singulars: Callable[[str], Sequence[str]]
    """What a word may be the plural or the possessive of."""
    royal_parents: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For a title that a child has by birth, the parents'."""
    articles: frozenset[str] = frozenset()
    """The indefinite ones."""
    given_names_too: frozenset[str] = frozenset()
    """The titles that children are also christened with."""
    base_forms: Callable[[str], Sequence[str]] | None = None
    """Where names and places decline: the folded nominatives that a word, as typed, may be a case of."""
    owners: Callable[[str], Sequence[str]] | None = None
    """The names that a possessive adjective, such as "Janova", may be made from."""
    surname_forms: Callable[[str], Sequence[str]] = field(default=lambda surname: ())
    """For a folded surname, the form that the other sex bears, as "Orlova" is to "Orlov"."""
    workers: Callable[[str], Sequence[str]] = field(default=lambda workplace: ())
    """For a place of work, the jobs that may be named after it."""
    womens_jobs: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Words that only a woman is called by, such as "Lehrerin", each with the word for a man or anyone."""
    capitalises_nouns: bool = False

    def plain_forms(self, word: str) -> list[str]:
        return [*self.singulars(word), *(self.base_forms(word) if self.base_forms else ())]

    def job_for_anyone(self, word: str) -> Sequence[str]:
        """Nothing unless the folded word is surely a woman's: Italian "maestri" may be anyone."""
        forms = {word, *self.plain_forms(word)}
        found = [other for form in sorted(forms) for other in self.womens_jobs.get(form, ())]
        return found if forms.isdisjoint(found) else ()

    def number_in(self, word: str, *, ordinal: bool = False) -> int | None:
        if ordinal:
            digits = re.fullmatch(self.ordinal_digits, word)
            return int(digits[1]) if digits else self.ordinals.get(word)
        return int(word) if re.fullmatch(r"[0-9]{1,4}", word) else self.numbers.get(word)

    def tokens(self, text: str) -> list[Token]:
        text = re.sub("[\u2018\u2019\u02bc`\u00b4]", "'", text)
        for pattern, replacement in self.respellings:
            text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
        found = (
            Token(one.lower() if one[0] == "'" else " ".join(fold(one).split()) or one, one)
            for one in _TOKEN.findall(text)
        )
        return list(found)


def table(text: str) -> dict[str, list[str]]:
    """From "word: other, another; next"."""
    entries = (entry.partition(":") for entry in text.split(";"))
    return {
        key.strip(): [one.strip() for one in others.split(",") if one.strip()] for key, _, others in entries
    }


def has_rules() -> bool:
    return is_english() or own_module("questions") is not None


def understood() -> list[Language]:
    """The page's own language if it has rules, and then English."""
    modules = (own_module("questions"), import_module(f"{__package__}.english"))
    return [module.LANGUAGE for module in modules if module]


def spoken() -> Language:
    return understood()[0]
