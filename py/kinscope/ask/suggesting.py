"""Questions that can be answered, with this tree's own names and places, near to what has been typed."""

from collections.abc import Iterator, Sequence

from kinscope.ask import vocabulary
from kinscope.ask.language import Language, Token, spoken, understood
from kinscope.ask.meaning import Named
from kinscope.ask.names import best_fits
from kinscope.ask.slots import Slots
from kinscope.model.words import words
from kinscope.privacy import View
from kinscope.query.events.vitals import life_of
from kinscope.query.search.names import search
from kinscope.session.screen import Screen
from kinscope.wording.answers import examples
from kinscope.wording.catalogue import _

_OFFERED = 4
_MOST_WORDS = 40
_STEM = 4


def nearest_questions(view: View, screen: Screen, text: str, *, only_near: bool = False) -> list[str]:
    """With `only_near`, each has every word that was typed; the last may be unfinished."""
    language = spoken()
    tokens = language.tokens(text)[:_MOST_WORDS]
    typed = [token.word for token in tokens]
    scored = []
    for order, question in enumerate(dict.fromkeys(_questions(view, screen, language, tokens))):
        own = [token.word for token in language.tokens(question)]
        if only_near:
            *whole, last = typed or [""]
            if set(whole) <= set(own) and any(word.startswith(last) for word in own):
                scored.append((-(own[: len(whole)] == whole), order, question))
        else:
            stems = {word[:_STEM] for word in own}
            score = sum(_weight(language, word) for word in set(typed) if word[:_STEM] in stems)
            scored.append((-score, order, question))
    return [question for _, _, question in sorted(scored)[:_OFFERED]]


def _weight(language: Language, word: str) -> int:
    """A name or a place says most about what is wanted, and a word such as "the" least."""
    return (
        6
        if word not in language.grammar.words
        else 1
        if len(word) <= 3 and word in language.small_words
        else 3
    )


def _questions(view: View, screen: Screen, language: Language, tokens: Sequence[Token]) -> Iterator[str]:
    slots, starts = Slots(view, language, tokens, guessing=False), range(len(tokens))
    people = _people(view, language, slots, tokens)
    places = _places(slots, starts)
    if tokens and not places and tokens[-1].word not in language.grammar.words:
        places = [(1, place) for place in vocabulary.places(view).starting_with(tokens[-1].word)[:2]]
    years = [year for at in starts for _, year, _ in slots("YEAR", at)]
    for person in people:
        yield from examples.about_a_person(view, person)
    for _length, place in sorted(places, key=lambda found: -found[0])[:2]:
        yield from (_(one, place=place) for one in examples.ABOUT_A_PLACE)
    for year in years[:1]:
        yield from (_(one, year=year) for one in examples.ABOUT_A_YEAR)
    for token in tokens if not (people or places) else ():
        if token.word not in language.grammar.words and vocabulary.is_in_a_note(view, token.word):
            yield _(examples.ABOUT_A_WORD, word=token.typed)
    yield from map(_, examples.ABOUT_THE_TREE)
    usual = screen.focused if screen.selected is None else screen.selected
    if not people:
        yield from examples.about_a_person(view, usual)
        if not places and (place := life_of(view, usual).birth_place.partition(",")[0].strip()):
            yield from (_(one, place=place) for one in examples.ABOUT_A_PLACE)


def _places(slots: Slots, starts: range) -> list[tuple[int, str]]:
    """Each with its length in words. "New Jersey" is not also Jersey, though rules use "new"."""
    longest: dict[int, tuple[int, str]] = {}
    plain = []
    for at in starts:
        for end, place, cost in slots("PLACE", at):
            longest.setdefault(end, (end - at, place))
            plain += [] if cost else [end]
    return [longest[end] for end in dict.fromkeys(plain)]


def _people(view: View, language: Language, slots: Slots, tokens: Sequence[Token]) -> list[int]:
    """Whom the longest name in it means, or else whom its unfinished last words may."""
    names: list[tuple[int, int, Named]] = [
        (end - at, end, name)
        for at in range(len(tokens))
        for end, name, cost in slots("NAME", at)
        if not cost
    ]
    tail: list[str] = []
    for token in reversed(tokens):
        if token.word in language.grammar.words:
            break
        tail.insert(0, token.word)
    length, _end, name = max(names, key=lambda found: found[0], default=(0, 0, Named()))
    if len(tail) > length and (
        found := [one for one in search(view, " ".join(tail))[:3] if _starts(view, one, tail)]
    ):
        return found
    return best_fits(view, name, name.people, language.particles)[:2] if length else []


def _starts(view: View, person: int, typed: Sequence[str]) -> bool:
    own = [word for name in view.names(person) for word in words(name.full)]
    return all(any(word.startswith(part) for word in own) for part in typed)


def looks_like_a_question(view: View, text: str) -> bool:
    """Some word of it is one that rules use, and is in nobody's name."""
    return any(
        (one.word in language.grammar.words or one.word in language.never_guessed)
        and not view.people_named([[one.word]])
        for language in understood()
        for one in language.tokens(text)
    )
