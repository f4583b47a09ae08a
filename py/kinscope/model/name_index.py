"""The one index of names and titles. It covers everyone; a privacy view decides who may be found."""

from array import array
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from itertools import chain

from kinscope.model.words import fold_each
from kinscope.pacing import Work, paced


class NameIndex:
    def __init__(self, batches: Iterable[Sequence[str]], restricted: frozenset[int]) -> None:
        """Each person's text is one line. `restricted` people may have a private name or title in theirs."""
        written: defaultdict[str, list[int]] = defaultdict(list)
        self.word_counts: list[int] = []
        for batch in batches:
            lines = "\n".join(batch).replace("/", " ").replace("_", " ").split("\n")
            spellings = list(map(set, map(str.split, lines)))
            for person, own in enumerate(spellings, len(self.word_counts)):
                for spelling in own:
                    written[spelling].append(person)
            self.word_counts += map(len, spellings)
        self.bearers = _by_folded_word(written)
        self.vocabulary = sorted(self.bearers)
        self.restricted = restricted

    def bearing_any(self, words: Iterable[str]) -> set[int]:
        return set().union(*(self.bearers.get(word, ()) for word in words))

    def bearing_one_of_each(self, choices: Iterable[Collection[str]]) -> set[int]:
        """The rarest choice goes first, so that a common name's bearers are never gathered."""
        each = ([self.bearers.get(word, ()) for word in words] for words in choices)
        rarest, *others = sorted(each, key=lambda lists: sum(map(len, lists))) or [[]]
        found = set[int]().union(*rarest)
        for lists in others:
            found = found.intersection(chain.from_iterable(lists)) if found else found
        return found


def _by_folded_word(written: dict[str, list[int]]) -> Mapping[str, Sequence[int]]:
    """Names repeat, so each spelling is folded once, not once for each bearer."""
    bearers: defaultdict[str, array[int]] = defaultdict(partial(array, "I"))
    for folded, people in zip(
        paced(fold_each(list(written), Work.NAMES), Work.NAMES), written.values(), strict=True
    ):
        for word in folded.split():
            bearers[word].fromlist(people)
    return dict(bearers)
