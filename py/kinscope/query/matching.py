"""What a filter means by a phrase, a source and a place. Every list and every tool goes by these rules."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import cache

from kinscope.model.words import fold, fold_each, words
from kinscope.pacing import Work, keeping_last, once, paced
from kinscope.places import Reader, place_test
from kinscope.privacy import View
from kinscope.query.places.site_files import regions

_WITHOUT_SPACES = re.compile("[\u0e00-\u109f\u1780-\u17ff\u3041-\u30ff][\u3099\u309a]?")
"""Thai, Lao, Tibetan, Burmese, Khmer and kana. Folding has already set Chinese and Korean apart."""
_PLACES_AT_A_TIME = 200
KEPT_TESTS = 4


def spaced(text: str) -> str:
    """With a space on both sides of each word, so that one such text is `in` another only as whole words.

    Where a script has no spaces, any letter may start or end a word.
    """
    return _padded(fold(text))


def spaced_each(texts: Sequence[str]) -> list[str]:
    return list(map(_padded, paced(fold_each(texts, Work.SEARCHING), Work.SEARCHING)))


def _padded(folded: str) -> str:
    apart = folded if folded.isascii() else _WITHOUT_SPACES.sub(r" \g<0> ", folded)
    return f" {' '.join(apart.split())} "


def with_phrase(texts: Collection[str], phrase: str) -> set[str]:
    sought, listed = spaced(phrase), list(texts) if words(phrase) else []
    return {text for text, one in zip(listed, spaced_each(listed), strict=True) if sought in one}


def sources_meant(view: View, asked: str) -> set[str]:
    """The keys of the source with this id, or else of those with these words in their title."""
    citing = view.citing()
    if (key := citing.find(asked)) is not None:
        return {key}
    titles = with_phrase({source.title for source in citing.sources().values()}, asked)
    return {key for key, source in citing.sources().items() if source.title in titles}


def people_citing(view: View, sources: Collection[str]) -> set[int]:
    """A couple's citation counts for both."""
    people, families = view.citing().citers_of(sources)
    return set(people).union(*map(view.links.partners.__getitem__, families))


@once
def list_reader(view: View) -> Reader:
    """Not the map's, which would name a place as someone first typed it."""
    return Reader(regions())


def country_of(view: View, place: str) -> str:
    """Empty unless the place names one, or a region in one, or a well-known town with no namesake abroad."""
    reader = list_reader(view)
    area, rest = reader.readings(place)[0]
    towns = (town for part in rest for town, _ in reader.regions.towns("".join(part)))
    if not area and len({town.region[:2] for town in towns}) > 1:
        return ""
    return next(
        (level.name for level in reader.hierarchy(place)[:1] if level.key in reader.regions.areas), ""
    )


def places_meant(view: View, texts: Collection[str], asked: str) -> set[str]:
    """Parts between commas may also be found apart: "Leeds, Kent" finds "Leeds, Maidstone, Kent"."""
    parts = [part for part in asked.split(",") if words(part)]
    found = _places_named(view, texts, asked)
    if len(parts) > 1:
        for part in parts:
            texts = _places_named(view, texts, part)
        found.update(texts)
    return found


def _places_named(view: View, texts: Collection[str], name: str) -> set[str]:
    """A part that is the very name counts, whatever today's map says: "Braemar, Aberdeenshire, England"."""
    test, sought = _place_test(view, name), spaced(name)
    found = set(filter(test, paced(list(texts), Work.PLACES, _PLACES_AT_A_TIME)))
    known = _spaced_places(view)
    rest = [text for text in texts if text not in found] if words(name) else []
    new = [text for text in rest if text not in known]
    known.update(zip(new, spaced_each(new), strict=True))
    written = {text for text in rest if sought in known[text]}
    if _WITHOUT_SPACES.search(name):
        return found | written
    return found | {text for text in written if sought in map(spaced, text.split(","))}


@keeping_last(KEPT_TESTS)
def _place_test(view: View, name: str) -> Callable[[str], bool]:
    """It keeps its verdicts, since one question may ask of several kinds of event."""
    return cache(place_test(list_reader(view), name))


@once
def _spaced_places(view: View) -> dict[str, str]:
    """Filled as they are met, since every search goes through the same places."""
    return {}
