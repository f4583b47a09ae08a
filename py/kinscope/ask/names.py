"""Whom a name in a question means. Unlike a search, it must say when several people fit equally well."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from kinscope.ask.language import Language
from kinscope.ask.meaning import Named
from kinscope.model.records import Sex
from kinscope.model.words import HONORIFICS, words
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.events.vitals import life_of
from kinscope.query.search import spellings
from kinscope.query.search.names import wives_named

Choices = tuple[frozenset[str], ...]

_MOST_COMPARED = 150
"""Of more people than this, none is plainly the best."""
_SUFFIXES = frozenset(("jr", "jnr", "junior"))
_SENIORS = frozenset(("sr", "snr", "senior"))
_IN_BRACKETS = re.compile(r"\([^()]*\)")
_FAR_BETTER_KNOWN = 1.5
_FIRST_STYLED_PRINCE = 1714
"""Before then, a king's younger children went by other titles."""
_INITIALS = 3
_FEW = 10
_LOOSEST = 3
_JUNIORS = frozenset((word,) for word in (*_SUFFIXES, "ii", "iii", "iv"))
_SURE_OF_A_SLIP = 6
"""Letters."""
_SLIP_OF_THE_FILE = 8
"""A word so long is corrected even if someone in the file is spelt so, as "Aquitane"."""


class Names:
    """For one question, since it remembers each word."""

    def __init__(self, view: View, language: Language) -> None:
        self._view, self._language = view, language
        self._spelt = cache(self._spellings)
        self.is_borne = cache(lambda word: bool(view.people_named([[word]])))

    def could_be_in_a_name(self, word: str, looseness: int) -> bool:
        language = self._language
        if word in language.particles or word in language.titles or word in language.seniors:
            return True
        others = language.surname_forms(word) if looseness else ()
        return len(word) == 1 or any(map(self.is_borne, (*self._spelt(word, looseness), *others)))

    def _spellings(self, word: str, looseness: int) -> frozenset[str]:
        """0: as written. 1: also its pet forms. 2: also what sounds like it. 3: also with a slip."""
        view, language = self._view, self._language
        if looseness == 0:
            number = language.number_in(word, ordinal=True) or (word.isdecimal() and int(word))
            found = {word, *language.same_in_names.get(word, ())}
            found.update(spellings.equivalents(str(number)) if number else ())
            return frozenset(found | spellings.completions(view, word) if _is_initial(word) else found)
        closer = self._spelt(word, looseness - 1)
        if word in language.grammar.words or word in language.never_guessed:
            return closer
        if looseness == 1:
            return closer.union(spellings.equivalents(word))
        if looseness == 2:
            return closer.union(spellings.sound_alikes(view, word), language.foreign_forms.get(word, ()))
        is_its_own = self.is_borne(word) and len(word) < _SLIP_OF_THE_FILE
        return closer if is_its_own else closer | spellings.corrections(view, word)

    def matching(self, asked: Sequence[str], loosest: int) -> tuple[Named, int] | None:
        """With how loosely it had to be taken."""
        language, view = self._language, self._view
        titles = [word for word in asked[:2] if word in language.titles and word != asked[-1]]
        left_out = {*titles, *language.particles, *language.seniors}
        own = [part for word in asked if word not in left_out for part in word.split()]
        if not own or (all(len(word) == 1 for word in own if word.isascii()) and "".join(own).isascii()):
            return None
        if len(own) == 1 and any(one in language.jobs for one in (own[0], *language.singulars(own[0]))):
            loosest = min(loosest, 1)  # tailors are no misspelt Taylors
        senior = not language.seniors.isdisjoint(asked)
        doubtful: tuple[Named, int] | None = None
        for looseness in range(loosest + 1):
            choices = tuple(self._spelt(word, looseness) for word in own)
            people = self._bearers(own, choices)
            if looseness == 1 and not (people or titles) and (other := self._with_other_surname_form(own)):
                return other, looseness
            titled, is_sure = self._with_titles(people, titles) if titles and people else (people, True)
            if titles and titled and len(own) == 1:
                titled, is_sure = self._with_namesakes(people, titled, titles, choices, is_sure=is_sure)
            is_sure = is_sure or len(own) > 1
            if looseness == _LOOSEST:  # Erin is one slip from Erik
                plain = own[:-1] if own[1:] and self._lacks_a_vowel(own[-1], titled) else own
                is_sure = is_sure and all(
                    self.is_borne(word) or len(word) >= _SURE_OF_A_SLIP for word in plain
                )
            named = Named(
                frozenset(titled), choices, tuple(own), bool(titles), not is_sure, senior, looseness > 1
            )
            if titled and is_sure:
                return named, looseness
            doubtful = doubtful or ((named, looseness) if titled else None)
        if doubtful and loosest == _LOOSEST:
            return doubtful
        if loosest and len(own) == 1 and own[0] not in language.grammar.words:
            people = set(_by_initials(view).get(own[0], ())) if len(own[0]) == _INITIALS else set()
            return (Named(frozenset(people), words=tuple(own)), 1) if people else None
        return None

    def _with_other_surname_form(self, own: Sequence[str]) -> Named | None:
        """Abroad, Věra Nováková is recorded as Novák. The given name tells the sex, so it must be exact."""
        surnames = frozenset(self._language.surname_forms(own[-1]))
        choices = (*(self._spelt(word, 0) for word in own[:-1]), surnames)
        people = self._view.people_named(choices) if surnames and own[1:] else ()
        return Named(frozenset(people), choices, tuple(own), inexact=True) if people else None

    def _lacks_a_vowel(self, word: str, people: set[int]) -> bool:
        """Whether it is their name, a long one, with a vowel left out, as Bolyn is Boleyn."""
        fuller = {word[:at] + vowel + word[at:] for at in range(1, len(word)) for vowel in "aeiou"}
        return len(word) + 1 >= _SURE_OF_A_SLIP and people <= self._view.people_named([fuller])

    def is_all_of_a_name(self, named: Named) -> bool:
        """Such as "Big Mama", whose words then belong to no rule."""
        people = named.people if len(named.words) > 1 and len(named.people) <= _FEW else ()
        names = (name for one in people for name in self._view.names(one))
        texts = (text for name in names for text in (name.full, name.nickname, *name.full.split('"')[1::2]))
        return any(tuple(words(text)) == named.words for text in texts)

    def oddness(self, named: Named) -> int:
        """A cost for words in an unusual order, which may be the end of one name and the start of another."""
        if len(named.choices) == 1 and len(named.people) > 1 and not named.titled:
            given = (
                words(name.given) for one in sorted(named.people)[:_FEW] for name in self._view.names(one)
            )
            return 4 * all(named.choices[0].isdisjoint(own[:1]) for own in given)  # a surname by itself
        if len(named.choices) < 2 or len(named.people) > _FEW:
            return 0
        return 2 * all(_distance(self._view, named, one, self._language.particles) for one in named.people)

    def _bearers(self, own: Sequence[str], choices: Sequence[frozenset[str]]) -> set[int]:
        people = self._view.people_named(choices)
        given = [set(choice) for choice in choices[:-1]]
        wives = wives_named(self._view, given, own[-1])
        if not (people or wives) and len(own) > 2:  # with the surnames of two husbands
            return set.intersection(*(wives_named(self._view, given[:-1], surname) for surname in own[-2:]))
        return people | wives

    def _with_titles(self, people: set[int], titles: Sequence[str]) -> tuple[set[int], bool]:
        """With whether the file bears the title out. If it does not, that only rules out the other sex."""
        view, language = self._view, self._language
        if titled := people & view.people_named(self._spelt(title, 0) for title in titles):
            return titled, True
        sexes = {language.titles[title] for title in titles} - {None}
        fitting = {one for one in people if not sexes or view.sex(one) in (*sexes, Sex.UNKNOWN)}
        if len(fitting) > _MOST_COMPARED or HONORIFICS.issuperset(titles):
            return fitting, True
        consorts = view.people_named([language.consorts.get(titles[-1], ())])
        borne_out = {
            one
            for one in fitting
            if self._works_as(one, titles) or any(spouse in consorts for spouse, _ in view.links.spouses(one))
        }
        return borne_out or fitting, bool(borne_out)

    def _with_namesakes(
        self, people: set[int], titled: set[int], titles: Sequence[str], choices: Choices, *, is_sure: bool
    ) -> tuple[set[int], bool]:
        """Queen Alexandra is not a queen with that middle name, and a king's son is a prince."""
        view, language = self._view, self._language
        if len(people) > _MOST_COMPARED * _FEW:
            return titled, is_sure
        named, sex = Named(choices=choices), language.titles[titles[-1]]
        called = {one for one in people if goes_by(view, named, one, language.particles)}
        called = {one for one in called if sex is None or view.sex(one) in (sex, Sex.UNKNOWN)}
        if titled.isdisjoint(called):
            consorts = view.people_named([language.consorts.get(titles[-1], ())])
            wives = {one for one in called if any(other in consorts for other, _ in view.links.spouses(one))}
            return titled | (wives or called), False
        monarchs = view.people_named([language.royal_parents.get(titles[-1], ())])
        years = ((one, life_of(view, one).years) for one in called - monarchs)
        called = {one for one, life in years if life and life.recorded[0] >= _FIRST_STYLED_PRINCE}
        return titled | {
            one for one in called if monarchs.intersection(view.links.birth_parents(one))
        }, is_sure

    def _works_as(self, person: int, titles: Sequence[str]) -> bool:
        held = [words(row.value) for row in self._view.outline(person)]
        return any(all(not self._spelt(title, 0).isdisjoint(value) for title in titles) for value in held)


def _is_initial(word: str) -> bool:
    return len(word) == 1 and word.isascii() and word.isalpha() and word not in "ivx"


@once
def _by_initials(view: View) -> dict[str, list[int]]:
    found = defaultdict(list)
    for person, name in enumerate(paced(view.preferred_names(), Work.NAMES, 5000)):
        if name and len(parts := name.full.split()) == _INITIALS:
            found["".join(part[0] for part in parts).lower()].append(person)
    return found


def best_fits(view: View, named: Named, people: Iterable[int], particles: frozenset[str]) -> list[int]:
    """Those whom the name fits best, the best known first. Just one, if one plainly fits better."""
    candidates = sorted(people)
    if len(candidates) == 1 or len(candidates) > _MOST_COMPARED:
        return candidates
    if named.senior:
        marked = [one for one in candidates if _SENIORS.intersection(_all_words(view, one))]
        candidates = marked or [one for one in candidates if not _has_suffix(view, one)] or candidates
    renown: Callable[[int], int] = cache(lambda person: _renown(view, person))
    if named.choices:
        distances = {
            person: (
                _distance(view, named, person, particles),
                _is_out_of_place(view, named, person),
                _only_in_titles(view, named, person),
            )
            for person in candidates
        }
        nearest = min(distances.values())
        # Woodrow Wilson was christened Thomas.
        least = _FAR_BETTER_KNOWN * max(renown(one) for one in candidates if distances[one] == nearest)
        candidates = [
            one
            for one in candidates
            if distances[one] == nearest or (renown(one) > least and _may_go_by_middle_name(view, named, one))
        ]
    candidates.sort(key=renown, reverse=True)
    whole = [one for one in candidates if named.choices and _is_whole(view, named, one, particles)]
    # "John Kennedy" is all of a distant uncle's name, yet may well mean John Fitzgerald Kennedy.
    if len(whole) == 1 and (len(named.words) > 2 or renown(whole[0]) >= renown(candidates[0])):
        return whole
    is_plain = (len(named.words) > 1 or not named.choices) and not _has_suffix(view, candidates[0])
    if is_plain and [one for one in candidates if not _is_a_junior(view, one)] == candidates[:1]:
        return candidates[:1]
    return candidates


def is_sole_name(view: View, named: Named, person: int) -> bool:
    """One word, and all of what they are called."""
    return len(named.words) == 1 and any(
        tuple(words(one.full)) == named.words for one in view.names(person)[:1]
    )


def best_known_first(view: View, people: list[int]) -> list[int]:
    return people if len(people) > _MOST_COMPARED else sorted(people, key=lambda one: -_renown(view, one))


def _all_words(view: View, person: int) -> list[str]:
    return words(" ".join(f"{name.full} {name.nickname}" for name in view.names(person)))


def _names_gone_by(view: View, person: int, particles: frozenset[str]) -> Iterator[str]:
    for name in view.names(person):
        given = (word for word in words(name.given or name.full) if word not in particles | HONORIFICS)
        yield next(given, "")
        yield from words(_IN_BRACKETS.sub("", name.given))[:1] if name.given.startswith("(") else ()
        yield from words(name.nickname)
        yield from words(" ".join(name.full.replace("(", '"').replace(")", '"').split('"')[1::2]))


def _distance(view: View, named: Named, person: int, particles: frozenset[str]) -> int:
    """0 if the first word is what they were called; 1 if it is elsewhere in a name; 2 if in a title."""
    first = named.choices[0]
    if not first.isdisjoint(_names_gone_by(view, person, particles)):
        return 0
    is_surname = len(named.choices) == 1 and any(
        first & set(words(one.surname)) for one in view.names(person)
    )
    return 0 if is_surname else 2 if first.isdisjoint(_all_words(view, person)) else 1


def goes_by(view: View, named: Named, person: int, particles: frozenset[str]) -> bool:
    """Not if it is only a middle name of theirs."""
    return len(named.choices) != 1 or _distance(view, named, person, particles) != 1


def _may_go_by_middle_name(view: View, named: Named, person: int) -> bool:
    first, *_, last = named.choices if len(named.choices) > 1 else (frozenset(), frozenset())
    return any(
        not first.isdisjoint(words(name.given)) and last.issuperset(words(name.surname) or [""])
        for name in view.names(person)
    )


def _has_suffix(view: View, person: int) -> bool:
    """Such as Jr or III."""
    ends = (words(name.full)[-1] for name in view.names(person) if name.surname and words(name.full))
    return any(end in _SUFFIXES or end in spellings.NUMERALS for end in ends)


def _is_a_junior(view: View, person: int) -> bool:
    """Some programs keep "Jr." or "III" as a title."""
    titles = [words(title) for title in view.person(person).titles]
    ends = (words(name.full)[-1:] for name in view.names(person) if name.surname)
    return any(one in _JUNIORS for one in map(tuple, (*titles, *ends)))


def _only_in_titles(view: View, named: Named, person: int) -> int:
    own, titles = _all_words(view, person), words(" ".join(view.person(person).titles))
    return sum(choice.isdisjoint(own) and not choice.isdisjoint(titles) for choice in named.choices)


def _is_out_of_place(view: View, named: Named, person: int) -> bool:
    """The last word is only a middle name, or a regnal number does not follow the word before it."""
    if len(named.choices) < 2:
        return False
    *_, before, last = named.choices
    for name in view.names(person):
        if not last.isdisjoint(words(name.surname)):
            return False
        if not last.isdisjoint(spellings.NUMERALS):
            return not any(one in before and other in last for one, other in pairwise(words(name.full)))
    given = (word for name in view.names(person) if name.surname for word in words(name.given))
    return not last.isdisjoint(given)


def _is_whole(view: View, named: Named, person: int, particles: frozenset[str]) -> bool:
    """The words are all of a name. After a title, they need only be all of the given names."""
    if len(named.choices) < 2 and not named.titled:
        return False
    asked = frozenset[str]().union(*named.choices) | particles
    for name in view.names(person):
        for text in (name.full, _IN_BRACKETS.sub("", name.full), *[name.given] * named.titled):
            own = [word for word in words(text) if word not in particles]
            regnal = spellings.NUMERALS.intersection(words(name.given)) - asked  # Mary I Tudor is Mary Tudor
            own = [word for word in own if word not in regnal]
            if len(own) == len(named.choices) and asked.issuperset(own):
                return True
    return False


def _renown(view: View, person: int) -> int:
    """How much the file has about them."""
    record = view.person(person)
    return len(record.facts) + len(record.notes) + len(view.links.child_ties(person))
