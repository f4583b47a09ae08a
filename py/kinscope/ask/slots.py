"""The words of a question that no rule can list: numbers, and the open tree's names, places and jobs."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, islice, product
from typing import Any

from kinscope.ask import inflection, vocabulary
from kinscope.ask.language import Language, Token
from kinscope.ask.meaning import Named
from kinscope.ask.names import Names
from kinscope.privacy import View
from kinscope.query.search.spellings import NUMERALS

Found = Iterator[tuple[int, Any, int]]
"""Each end, value and cost."""

_LONGEST = 9
_LONGEST_DECLINED = 4
_RULE_WORD = 3
"""The cost of taking a word that rules use, such as May or King, for part of a name."""
UNKNOWN = 20
"""The cost of words that the tree lacks. They are read only to say so."""
_NOT_DECLINED = 6
"""The cost of a name that should have an ending, and has none."""
_RATHER_A_SURNAME = 4
"""The cost of taking "the Smiths" for a trade, or "a Hanover" for part of a title."""
_FAR_COMMONER = 3
_MOST_PHRASES = 200
_LAST_YEAR = 2200


class Slots:
    def __init__(self, view: View, language: Language, tokens: Sequence[Token], *, guessing: bool) -> None:
        """While `guessing`, a name may be misspelt, or not in the tree at all."""
        self._view, self._language, self._tokens, self._guessing = view, language, tokens, guessing
        self._words = [token.word for token in tokens]
        self._names = Names(view, language)
        self._found: dict[tuple[str, int], list[tuple[int, Any, int]]] = {}

    def __call__(self, slot: str, at: int) -> list[tuple[int, Any, int]]:
        if (slot, at) not in self._found:
            self._found[slot, at] = list(SLOTS[slot](self, at)) if at < len(self._words) else []
        return self._found[slot, at]

    def _spans(self, at: int, longest: int = _LONGEST) -> Iterator[tuple[int, list[str]]]:
        small = self._language.small_words
        if self._words[at] not in small:
            for end in range(at + 1, min(at + longest, len(self._words)) + 1):
                if self._words[end - 1] not in small:
                    yield end, self._words[at:end]

    def _cost(self, words: Iterable[str]) -> int:
        language = self._language
        free = (language.particles, language.titles, language.ordinals, language.jobs)
        return sum(
            _RULE_WORD
            for word in words
            if word in language.grammar.words
            and not any(word in some for some in free)
            and not any(one in language.titles or one in language.jobs for one in language.singulars(word))
        )

    def _unknown(self, at: int, longest: int = 4) -> Iterator[int]:
        language = self._language
        for end, word in enumerate(self._words[at : at + longest] if self._guessing else (), at + 1):
            is_taken = word in language.grammar.words and not (end > at + 1 and word in NUMERALS)
            if is_taken or word in language.never_guessed or not word[0].isalpha():
                return
            yield end

    def _typed(self, at: int, end: int) -> str:
        return " ".join(token.typed for token in self._tokens[at:end]).replace(" 's", "'s")

    def name(self, at: int) -> Found:
        language, words, loosest = self._language, self._words, 3 if self._guessing else 1
        looks_like_an_id = re.search(r"\d", words[at]) and not words[at].isdecimal()
        person = self._view.find(self._tokens[at].typed) if looks_like_an_id else None
        if person is not None and not self._view.hidden(person):
            yield at + 1, Named(frozenset((person,))), 0
        if words[at] in language.small_words or words[at].isdecimal():
            return
        if words[at] in language.titles and language.particles.intersection(words[at + 1 : at + 2]):
            return  # "King of Denmark" is a title
        for end in range(at + 1, min(at + _LONGEST, len(words)) + 1):
            last = words[end - 1]
            is_small = last in language.small_words and last not in NUMERALS
            if not is_small and not (end == at + 1 and self._is_only_a_title(last)):
                found = self._names_spelt(words[at:end], end, loosest)
                yield from self._unless_given(at, found) if self._names.is_borne(last) else found
            if not self._names.could_be_in_a_name(last, loosest):
                break
        ends = self._unknown(at + 1 if words[at] in language.titles else at)
        yield from ((end, Named(words=tuple(words[at:end])), UNKNOWN) for end in ends)

    def _is_only_a_title(self, word: str) -> bool:
        language = self._language
        is_given = word in language.given_names_too and vocabulary.bearers(self._view, "given_name", word)
        return word in language.titles and not is_given

    def titled_name(self, at: int) -> Found:
        return (found for found in self("NAME", at) if found[1].titled)

    def _names_spelt(self, words: list[str], end: int, loosest: int) -> Found:
        """The last word may be a possessive that lacks its apostrophe."""
        *before, last = words
        owners = [] if self._names.is_borne(last) else self._language.singulars(last)[:1]
        if not before:  # "kings" and "sons" are no names
            language = self._language
            owners = [
                one for one in owners if one not in language.titles and one not in language.grammar.words
            ]
        for word, extra in ((last, 0), *((owner, _RULE_WORD) for owner in owners)):
            if found := self._names.matching([*before, word], 1 if extra else loosest):
                named, looseness = found
                cost = self._cost(one for one in words if len(one) > 1) + self._names.oddness(named)
                cost = min(cost, 1) if cost and self._names.is_all_of_a_name(named) else cost
                yield end, named, cost + extra + max(looseness - 1, 0) * 2

    def inflected_name(self, at: int) -> Found:
        """In any case but the nominative, so "děti Jana" are Jan's, and not Jana's."""
        base_forms = self._language.base_forms or (lambda word: ())
        for end, words in self._spans(at, _LONGEST_DECLINED):
            bases = [base_forms(token.typed) for token in self._tokens[at:end]]
            yield from self._declined(words, bases, end)
        extra = _NOT_DECLINED if base_forms(self._tokens[at].typed) else 0
        yield from ((end, named, cost + extra) for end, named, cost in self("NAME", at))

    def possessive_name(self, at: int) -> Found:
        if owners := self._language.owners:
            yield from self._declined(self._words[at : at + 1], [owners(self._words[at])], at + 1)

    def _declined(self, words: list[str], bases: list[Sequence[str]], end: int) -> Found:
        if found := inflection.name_meant(self._view, self._names, words, bases):
            named, cost = found
            yield end, named, cost + self._cost(words) + self._names.oddness(named)

    def place(self, at: int) -> Found:
        for end, words in self._spans(at):
            cost = self._cost(words)
            if words[-1].isdecimal() or self._language.never_guessed.intersection(words):
                continue
            place = self._place(at, end)
            if place and (cost < _RULE_WORD * len(words) or vocabulary.is_area(self._view, place)):
                yield end, place, cost + _RULE_WORD * (" ".join(words) in self._language.causes)
        yield from ((end, "", UNKNOWN) for end in self._unknown(at))

    def _place(self, at: int, end: int) -> str:
        """Its parts may stand apart in the file: "Boston Massachusetts" has a county between them."""
        if whole := self._place_called(at, end):
            return whole
        for cut in range(end - 1, at, -1):
            if not self._language.small_words.intersection(self._words[cut - 1 : cut + 1]):
                outer = self._place_called(cut, end)
                cost = self._cost(self._words[cut:end])
                is_plain = not cost or (
                    cost < _RULE_WORD * (end - cut) and vocabulary.is_area(self._view, outer)
                )
                if outer and is_plain and (inner := self._place(at, cut)):
                    return f"{inner}, {outer}"
        return ""

    def _place_called(self, at: int, end: int) -> str:
        typed, base_forms = self._typed(at, end), self._language.base_forms
        if base_forms and not vocabulary.places(self._view).has(typed) and end - at <= _LONGEST_DECLINED:
            return inflection.place_meant(self._view, self._words[at:end], base_forms, typed)
        return vocabulary.place_called(self._view, typed)

    def _phrases(self, words: list[str], same: Mapping[str, Sequence[str]]) -> list[str]:
        """Each way to put the words: in the singular, and with others that mean the same."""
        singulars = ([word, *self._language.plain_forms(word)] for word in words)
        phrases = []
        for plain in islice(product(*singulars), _MOST_PHRASES):
            phrases += [" ".join(plain), *same.get(" ".join(plain), ())]
            others = ([word, *same.get(word, ())] for word in plain)
            phrases += map(" ".join, islice(product(*others), _MOST_PHRASES))
        return list(dict.fromkeys(phrases))

    def job(self, at: int) -> Found:
        language = self._language
        for end, words in self._spans(at, 6):
            firsts = (words[0], *language.job_for_anyone(words[0]))
            each = (self._phrases([first, *words[1:]], language.jobs) for first in firsts)
            phrases = list(dict.fromkeys(chain.from_iterable(each)))
            if len(words) > 2 and words[1] in language.particles:  # the mayor of Boston, or Boston Mayor
                phrases += self._phrases([*words[2:], words[0]], language.jobs)
            cost = self._cost(words)
            if cost == _RULE_WORD * len(words) or words[0] in language.never_guessed:
                continue
            held = vocabulary.jobs(self._view).holding(phrases)
            is_known = any(phrase in language.jobs for phrase in phrases)
            if held or is_known or self._is_a_throne(at, end):
                is_title, has_capital = self._is_a_title(at), self._has_a_capital(at)
                is_a_trade = (held and is_known) or self._is_one_of_a_trade(at, end)
                is_plain = (bool(held) or not has_capital) if is_title else is_a_trade and not has_capital
                cost += _RATHER_A_SURNAME * (not is_plain and self._is_a_surname(at, end))
                yield end, (self._typed(at, end), *held), cost + (not held)

    def workplace(self, at: int) -> Found:
        word, language = self._words[at], self._language
        if word in language.grammar.words or word in language.never_guessed:
            return
        places = self._phrases([word], language.jobs)
        jobs = [job for place in (word, *language.singulars(word)) for job in language.workers(place)]
        if vocabulary.jobs(self._view).holding(jobs):
            yield at + 1, (self._typed(at, at + 1), *vocabulary.jobs(self._view).holding(places + jobs)), 0

    def _is_a_title(self, at: int) -> bool:
        language, word = self._language, self._words[at]
        return any(one in language.titles for one in (word, *language.singulars(word)))

    def _is_one_of_a_trade(self, at: int, end: int) -> bool:
        """As in "a baker", even where the tree has only Bakers."""
        language = self._language
        return (
            end == at + 1
            and self._words[at] in language.jobs
            and language.articles.issuperset(self._words[at - 1 : at] or [""])
        )

    def _has_a_capital(self, at: int) -> bool:
        return at > 0 and self._tokens[at].typed.istitle() and not self._language.capitalises_nouns

    def _is_a_surname(self, at: int, end: int) -> bool:
        return any(
            found[0] == end for slot in ("SURNAME", "SURNAMES", "GIVEN_NAMES") for found in self(slot, at)
        )

    def one_job(self, at: int) -> Found:
        """Not in the plural."""
        singulars, jobs = self._language.singulars, self._language.jobs
        for end, job, cost in self("JOB", at):
            ones = {one for word in self._words[at:end] for one in singulars(word)}
            if not any(one in jobs or any(one in phrase.split() for phrase in job[1:]) for one in ones):
                yield end, job, cost

    def _is_a_throne(self, at: int, end: int) -> bool:
        rest = self._words[at + 1 : end]
        if not (self._is_a_title(at) and rest[1:] and rest[0] in self._language.particles):
            return False
        return vocabulary.is_area(self._view, " ".join(rest[1:]))

    def any_job(self, at: int) -> Found:
        """Not "cotton mills" in a tree with a cotton weaver, which would be answered with nobody."""
        for end in self._unknown(at, 2):
            forms = (form for word in self._words[at:end] for form in (word, *self._language.singulars(word)))
            if not vocabulary.jobs(self._view).holding(forms):
                yield end, ("",), UNKNOWN // 2

    def cause(self, at: int) -> Found:
        causes = self._language.causes
        for end, words in self._spans(at, 4):
            phrases = self._phrases(words, causes)
            if self._cost(words) or self._language.never_guessed.intersection(words):
                continue
            if any(phrase in causes for phrase in phrases) or vocabulary.causes(self._view).holding(phrases):
                yield end, (self._typed(at, end), *phrases), 0

    def any_cause(self, at: int) -> Found:
        for end in self._unknown(at, 3):
            yield end, ("", " ".join(self._words[at:end])), UNKNOWN // 2

    def manner(self, at: int) -> Found:
        if (word := self._words[at]) in self._language.manners:
            yield at + 1, (word, word, *self._language.causes[word]), 0

    def _group(self, at: int, criterion: str, forms: Callable[[str], Sequence[str]]) -> Found:
        for end, (*before, last) in self._spans(at, 3):
            for word in forms(last):
                if all(map(self._names.is_borne, " ".join((*before, word)).split())):
                    phrase = " ".join((*before, word))
                    if vocabulary.groups_called(self._view, criterion, phrase):
                        yield end, phrase, self._cost((*before, last))

    def surname(self, at: int) -> Found:
        return self._unless_given(at, self._group(at, "surname", lambda word: [word]))

    def surnames(self, at: int) -> Found:
        """The Hanks may be the Hank family, or the Hanks family if that is the larger."""

        def forms(word: str) -> Sequence[str]:
            plain, size = self._language.plain_forms(word), partial(vocabulary.bearers, self._view, "surname")
            is_its_own = plain and self._names.is_borne(word) and size(word) >= max(*map(size, plain), 1)
            return [word] if is_its_own and self._language.singulars(word) else plain

        return self._unless_given(at, self._group(at, "surname", forms))

    def given_names(self, at: int) -> Found:
        for end, name, cost in self._group(at, "given_name", self._language.plain_forms):
            yield end, name, cost + _RATHER_A_SURNAME * (not self._is_rather_given(at))

    def _unless_given(self, at: int, found: Found) -> Found:
        for end, value, cost in found:
            yield end, value, cost + _RATHER_A_SURNAME * (end == at + 1 and self._is_rather_given(at))

    def _is_rather_given(self, at: int) -> bool:
        """The Johns are those called John, but the Adams are a family if it is at all as large."""
        word, view = self._words[at], self._view
        singulars = [one for one in self._language.singulars(word) if self._names.is_borne(one)]
        if not singulars:
            return False
        given = sum(vocabulary.bearers(view, "given_name", one) for one in singulars)
        return given > _FAR_COMMONER * sum(
            vocabulary.bearers(view, "surname", one) for one in (word, *singulars)
        )

    def any_name(self, at: int) -> Found:
        for end, words in self._spans(at, 3):
            if self._language.never_guessed.isdisjoint(words) and self._language.small_words.isdisjoint(
                words
            ):
                is_known = all(map(self._names.is_borne, " ".join(words).split()))
                if is_known or (len(words) == 1 and not self._cost(words)):
                    yield end, " ".join(words), self._cost(words)

    def text(self, at: int) -> Found:
        """Words that a note has; or else a word or two that could be part of no other question."""
        for end, words in self._spans(at, 6):
            is_plain = (
                len(words) <= 2 and not self._cost(words) and self._language.never_guessed.isdisjoint(words)
            )
            if is_plain or vocabulary.is_in_a_note(self._view, " ".join(words)):
                yield end, self._typed(at, end), len(words)

    def noted(self, at: int) -> Found:
        """A place, such as a cemetery, that only a note names."""
        never_guessed, view = self._language.never_guessed, self._view
        return self._written(
            at,
            lambda words: never_guessed.isdisjoint(words) and vocabulary.is_in_a_note(view, " ".join(words)),
        )

    def school(self, at: int) -> Found:
        """Where the file has it in the description of someone's education, and as no place."""
        return self._written(at, lambda words: vocabulary.schools(self._view).has(" ".join(words)))

    def _written(self, at: int, is_in_the_file: Callable[[list[str]], bool]) -> Found:
        for end, words in self._spans(at, 5) if self._guessing else ():
            if self._cost(words) < _RULE_WORD * len(words) and is_in_the_file(words):
                yield end, self._typed(at, end), UNKNOWN // 4

    def source(self, at: int) -> Found:
        for end, words in self._spans(at):
            if self._cost(words) < _RULE_WORD * len(words) and vocabulary.sources_called(
                self._view, " ".join(words)
            ):
                yield end, self._typed(at, end), 0

    def number(self, at: int) -> Found:
        if (number := self._language.number_in(self._words[at])) is not None and number < 1000:
            yield at + 1, number, 0

    def ordinal(self, at: int) -> Found:
        if number := self._language.number_in(self._words[at], ordinal=True):
            yield at + 1, number, 0

    def day(self, at: int) -> Found:
        yield from (found for found in (*self.number(at), *self.ordinal(at)) if 1 <= found[1] <= 31)

    def month(self, at: int) -> Found:
        yield from (found for found in self.number(at) if 1 <= found[1] <= 12)

    def year(self, at: int) -> Found:
        if re.fullmatch(r"[1-9][0-9]{2,3}", word := self._words[at]) and 120 < int(word) <= _LAST_YEAR:
            yield at + 1, int(word), 0

    def decade(self, at: int) -> Found:
        if (digits := re.fullmatch(self._language.decade_digits, self._words[at])) and int(digits[1]) % 100:
            yield at + 1, int(digits[1]), 0

    def hundreds(self, at: int) -> Found:
        if (digits := re.fullmatch(self._language.decade_digits, self._words[at])) and not int(
            digits[1]
        ) % 100:
            yield at + 1, int(digits[1]), 0


SLOTS: dict[str, Callable[[Slots, int], Found]] = {
    slot.__name__.upper(): slot
    for slot in (
        *(Slots.name, Slots.surname, Slots.surnames, Slots.given_names, Slots.any_name, Slots.place),
        *(
            Slots.job,
            Slots.one_job,
            Slots.any_job,
            Slots.workplace,
            Slots.cause,
            Slots.any_cause,
            Slots.manner,
            Slots.text,
            Slots.noted,
            Slots.school,
            Slots.source,
        ),
        *(Slots.titled_name, Slots.inflected_name, Slots.possessive_name),
        *(Slots.number, Slots.ordinal, Slots.day, Slots.month, Slots.year, Slots.decade, Slots.hundreds),
    )
}
