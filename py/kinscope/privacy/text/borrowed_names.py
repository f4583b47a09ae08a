"""Names that tell who someone is by naming another, such as "Infant son of Jane Doe" or "Mrs John Doe"."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from kinscope.model.records import Name
from kinscope.model.words import words
from kinscope.privacy.text import cues
from kinscope.privacy.text.reading import Reading
from kinscope.privacy.text.tokens import Word

HINTS = cues.KIN.keys() | cues.MARRIED_TITLES
"""Such a name, or a title like it, has one of these words."""

_WORD = re.compile(r"[\w'\u2019]+")
_PARTS = re.compile(r"[()\[\]]")
_BLANK = "…"


def has_hint(name: Name) -> bool:
    """A surname such as Child says nothing."""
    text = f"{name.full} {name.nickname}"
    return any(map(_is_hint, text.split())) and (
        len(words(text)) > 2 or HINTS.isdisjoint(words(name.surname))
    )


@lru_cache(1 << 14)
def _is_hint(written: str) -> bool:
    return not HINTS.isdisjoint(words(written))


def is_married_title(name: Name) -> bool:
    return cues.KIN.keys().isdisjoint(words(f"{name.full} {name.nickname}"))


def own_part(name: Name) -> Name:
    """What is surely the bearer's: the surname, and the Mary of "Mary wife of John"."""
    if not has_hint(name):
        return name
    given = " ".join(takewhile(lambda word: word not in HINTS, words(name.full)))
    return Name(f"{given} {name.surname}", given, name.surname)


def without_borrowed(name: Name, is_relatives: Callable[[Word], bool]) -> Name:
    secret = set[str]()
    for part in _PARTS.split(f"{name.full}({name.nickname}"):
        reading = Reading(part, ())
        hints = [
            at for at, word in enumerate(reading.texts) if word in HINTS and word not in words(name.surname)
        ]
        # In "Mary wife of John", what comes first is her own.
        start = hints[0] if hints and reading.text_at(hints[0] + 1) in cues.OF else 0
        for word in reading.words[start:] if hints or not HINTS.isdisjoint(words(name.surname)) else ():
            if word.text not in cues.NOT_NAMES and is_relatives(word):
                secret.add(word.text)

    def blank(written: re.Match[str]) -> str:
        return written[0] if secret.isdisjoint(Reading(written[0], ()).texts) else _BLANK

    parts = ("full", "given", "surname", "nickname")
    full, given, surname, nickname = (_WORD.sub(blank, getattr(name, part)) for part in parts)
    return replace(name, full=full, given=given, surname=surname, nickname=nickname)
