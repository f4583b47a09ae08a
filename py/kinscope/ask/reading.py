"""From the text of a question to its meaning."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from kinscope.ask import vocabulary
from kinscope.ask.grammar import Grammar, Parser, Reading
from kinscope.ask.language import Language, Token, has_rules, understood
from kinscope.ask.meaning import Question
from kinscope.ask.slots import UNKNOWN, Slots
from kinscope.privacy import View
from kinscope.wording.answers import examples

_MOST_WORDS = 40
_SHORTEST_CORRECTED = 5
_SURNAME_PREFIXES = tuple("o mc mac fitz de del della di da du le la van von st".split())


def read(view: View, text: str) -> Question | None:
    """None unless every word has its part in the meaning."""
    attempts = [
        (language, tokens)
        for language in understood()
        if 0
        < len(tokens := language.tokens(text if has_rules() else examples.in_english(text)))
        <= _MOST_WORDS
    ]
    if len(attempts) > 1 and _is_surely_not_english(*attempts[0], english=attempts[1][0]):
        del attempts[1]
    found = (how(view, *attempt) for how in (_read_exactly, _read_by_guessing) for attempt in attempts)
    return next(filter(None, found), None)


def _is_surely_not_english(language: Language, tokens: list[Token], english: Language) -> bool:
    """English would take a word such as "nicht" for part of a name, or for a word to look for in notes."""
    weighty = (language.negatives | language.never_guessed) - english.grammar.words
    return any(token.word in weighty for token in tokens)


def _read_exactly(view: View, language: Language, whole: list[Token]) -> Question | None:
    tokens = _without_asides(language, whole)
    found = _reading(view, language, tokens, guessing=False)
    if not found and whole != tokens:  # as in "in the family Bible"
        found = _reading(view, language, whole, guessing=False)
    return _question(found) if found else None


def _read_by_guessing(view: View, language: Language, whole: list[Token]) -> Question | None:
    tokens = _without_asides(language, whole)
    if noted := _words_in_notes(view, language, tokens):
        return noted
    corrected = [_corrected(view, language, token) for token in tokens]
    found = _reading(view, language, tokens, guessing=True)
    if _is_poor(found) and corrected != tokens:
        found = _reading(view, language, _without_asides(language, corrected), guessing=True) or found
    if _is_poor(found) and (respaced := _respaced(view, corrected)) != corrected:
        found = _reading(view, language, _without_asides(language, respaced), guessing=True) or found
    return _question(found) if found else None


def _is_poor(reading: Reading | None) -> bool:
    """There is none, or it has words that the tree lacks."""
    return not reading or reading.cost >= UNKNOWN // 2


def _question(reading: Reading) -> Question:
    first = next((name for name in reading.fields if name in ("who", "other")), "")
    return Question(**reading.fields, starts_with_other=first == "other")


def is_negative(text: str) -> bool:
    return any(token.word in one.negatives for one in understood() for token in one.tokens(text))


def _reading(view: View, language: Language, tokens: Sequence[Token], *, guessing: bool) -> Reading | None:
    slots = Slots(view, language, tokens, guessing=guessing)
    return Parser(language.grammar, [token.word for token in tokens], slots).whole("question")


def _without_asides(language: Language, tokens: Sequence[Token]) -> list[Token]:
    parser = Parser(language.grammar, [token.word for token in tokens], lambda slot, at: ())
    kept, at = [], 0
    while at < len(tokens):
        end = max((end for end, _, _ in parser.rule("aside", at)), default=at)
        kept += [] if end > at else [tokens[at]]
        at = max(end, at + 1)
    return kept


def _respaced(view: View, tokens: Sequence[Token]) -> list[Token]:
    """With De Luca for DeLuca, or the reverse, if the file has that."""
    found: list[Token] = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        word = token.word
        halves = ((prefix, word[len(prefix) :]) for prefix in _SURNAME_PREFIXES if word.startswith(prefix))
        if before and before.word in _SURNAME_PREFIXES and view.people_named([[before.word + word]]):
            found[-1] = Token(before.word + word, before.typed + token.typed)
        elif two := next(
            (two for two in halves if two[1][2:] and view.people_named([one] for one in two)), None
        ):
            found += (Token(half, half) for half in two)
        else:
            found.append(token)
    return found


def _corrected(view: View, language: Language, token: Token) -> Token:
    """Only slips that cannot make another word's meaning: "burned" never becomes "buried"."""
    word = token.word
    if len(word) < _SHORTEST_CORRECTED or word in language.grammar.words or word in language.never_guessed:
        return token
    meant = _by_slip(language.grammar).get(word, ())
    if len(meant) != 1 or view.people_named([[word]]) or vocabulary.places(view).has(word):
        return token
    return Token(min(meant), token.typed)


@cache
def _by_slip(grammar: Grammar) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for word in grammar.words:
        for slip in _slips(word) if len(word) >= _SHORTEST_CORRECTED else ():
            found.setdefault(slip, set()).add(word)
    return found


def _slips(word: str) -> Iterator[str]:
    """Within the word: two letters swapped, one dropped or doubled, or one vowel for another."""
    for at in range(1, len(word)):
        start, letter, rest = word[:at], word[at], word[at + 1 :]
        yield start + letter * 2 + rest
        if rest:
            yield from (start + rest, start + rest[0] + letter + rest[1:])
        if rest and re.match("[aeiou]", letter) and len(word) > _SHORTEST_CORRECTED:
            yield from (start + vowel + rest for vowel in "aeiou")


def _words_in_notes(view: View, language: Language, tokens: Sequence[Token]) -> Question | None:
    """A few words that are no question, and that a note has."""
    words, text = [token.word for token in tokens], " ".join(token.typed for token in tokens)
    is_plain = 0 < len(words) <= 3 and language.small_words.isdisjoint(words[::2])
    is_plain = (
        is_plain and language.never_guessed.isdisjoint(words) and not language.grammar.words.issuperset(words)
    )
    return Question("mentions", words=text) if is_plain and vocabulary.is_in_a_note(view, text) else None
