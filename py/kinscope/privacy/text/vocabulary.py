"""The words of the tree's names, and which of them a word in a text may stand for."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import chain, filterfalse

from kinscope.model.pet_forms import pet_forms
from kinscope.model.sounds import sounds
from kinscope.model.tree import Tree
from kinscope.pacing import Work, batches, once
from kinscope.privacy.text.inflection import base_forms, declined_from, name_sounds, pet_opening, word_sounds
from kinscope.privacy.text.known import Names
from kinscope.privacy.text.tokens import Word

_SHORTEST_INSIDE_ADDRESS = 5
_CACHED_WORDS = 1 << 15
_LOOKS_PER_SEARCH = 20
"""A search by halves costs about as much as running through so many."""


class Match(IntEnum):
    NONE = 0
    LOOSE = 1
    """A pet form, another spelling or a changed ending."""
    EXACT = 2


class Vocabulary:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self.bearers = lru_cache(_CACHED_WORDS)(self._find_bearers)
        self.meanings = lru_cache(_CACHED_WORDS)(self._find_meanings)
        self.uninflected = lru_cache(_CACHED_WORDS)(self._find_uninflected)
        self.spellings = lru_cache(_CACHED_WORDS)(self._find_spellings)
        self._shortened = lru_cache(_CACHED_WORDS)(self._find_shortened)

    def __contains__(self, word: object) -> bool:
        """Whether it is in anyone's name."""
        return word in self._indexed or word in self._submitters_words

    @cached_property
    def _indexed(self) -> Mapping[str, Sequence[int]]:
        return self._tree.name_index().bearers

    @cached_property
    def submitters(self) -> list[Names]:
        return [Names([name]) for name in self._tree.submitters()]

    @cached_property
    def _submitters_words(self) -> set[str]:
        return {word for one in self.submitters for word in one.words}

    def _find_bearers(self, word: str) -> list[int]:
        """In order."""
        return sorted(self._indexed.get(word, ()))

    def bearers_among(self, people: set[int], word: str) -> set[int]:
        bearers = self.bearers(word)
        if len(bearers) <= _LOOKS_PER_SEARCH * len(people):
            return people.intersection(bearers)
        return {one for one in people if bearers[bisect_right(bearers, one) - 1] == one}

    # Far from anyone hidden, a word is read closely

    def _find_meanings(self, word: str) -> frozenset[str]:
        """Itself, or else what it is without its ending; and its pet forms."""
        return self._among(({word} if word in self else base_forms(word)) | pet_forms(word))

    def _find_uninflected(self, word: str) -> frozenset[str]:
        """Even if it is a name as it stands: Smirnova is a woman, and also "of Smirnov"."""
        return self.meanings(word) | self._among(base_forms(word))

    def _among(self, words: Iterable[str]) -> frozenset[str]:
        return frozenset(filter(self.__contains__, words))

    # Near them, loosely

    def likenesses(self, word: Word) -> frozenset[str]:
        """All the names that `match` could take it for, unless it is in an address."""
        if word.is_capital or word.in_address:
            return self.spellings(word.text) | self._shortened(word.text)
        return self._among({word.text, *(pet_forms(word.text) if word.among_small_letters else ())})

    def match(self, word: Word, names: Names) -> Match:
        """With one of the given names."""
        if word.text in names.given:
            return Match.EXACT
        if word.in_address and any(_is_inside(name, word.text) for name in names.given):
            return Match.LOOSE
        if not (word.is_capital or word.in_address):
            return Match(word.among_small_letters and not names.called.isdisjoint(pet_forms(word.text)))
        is_pet_form = not names.called.isdisjoint(self._shortened(word.text))
        return Match(is_pet_form or not names.given.isdisjoint(self.spellings(word.text)))

    def _find_spellings(self, word: str) -> frozenset[str]:
        """Itself, and the names that sound like it with or without an ending."""
        by_sound = self._by_sound()
        return self._among({word}).union(*(by_sound.get(sound, ()) for sound in word_sounds(word)))

    @once
    def _by_sound(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for batch in batches(self._tree.name_index().vocabulary, Work.PRIVACY):
            for sound, name in name_sounds(batch):
                found[sound].append(name)
            for name in filterfalse(str.isascii, batch):  # Sasha, for Александр
                for sound in sounds(pets) if (pets := pet_forms(name)) else ():
                    found[sound].append(name)
        return found

    def _find_shortened(self, word: str) -> frozenset[str]:
        """The names of which it may be a pet form."""
        listed = self._among(chain.from_iterable(map(pet_forms, (word, *declined_from(word)))))
        if not (opening := pet_opening(word)):
            return listed
        names = self._tree.name_index().vocabulary
        return listed.union(names[bisect_left(names, opening) : bisect_left(names, f"{opening}\uffff")])


def _is_inside(name: str, word: str) -> bool:
    if len(name) >= _SHORTEST_INSIDE_ADDRESS:
        return name in word
    return len(name) == _SHORTEST_INSIDE_ADDRESS - 1 and word.startswith(name)
