"""Text reduced to comparable words, for search and for spotting names."""

import re
import unicodedata
from collections.abc import Sequence

from kinscope.pacing import Work, batches

_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f'\u2019\u02bc]+")
_PLAIN_LETTERS = {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "\u0131": "i"}
_STROKED = re.compile(f"[{''.join(_PLAIN_LETTERS)}]")
_IDEOGRAPH_OR_HANGUL_SYLLABLE = re.compile(
    "[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff\u1100-\u115f][\u1160-\u11ff]*"
)
_SEPARATORS = re.compile("[\0-\t\v-\x1f!-/:-@[-`{-\xbf\u2000-\u206f\u3000-\u3003\u3008-\u3011]")

HONORIFICS = frozenset("mr mrs miss ms dr rev sir lady lord capt col gen lt sgt prof mme".split())


def fold(text: str) -> str:
    """Lower case with no accents, and spaces for punctuation. Line breaks stay, so lines fold in bulk."""
    text = text.casefold()
    if text.isascii():
        text = text.replace("'", "")
    else:
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
        text = _STROKED.sub(lambda letter: _PLAIN_LETTERS[letter[0]], text)
        text = _IDEOGRAPH_OR_HANGUL_SYLLABLE.sub(r" \g<0> ", text)  # names in these have no spaces
    return _SEPARATORS.sub(" ", text)


def words(text: str) -> list[str]:
    return fold(text).split()


def fold_each(texts: Sequence[str], work: Work) -> list[str]:
    """Each text's `words` with one space between them; much quicker than folding them one by one."""
    folded: list[str] = []
    for batch in batches(texts, work):
        lines = fold("\n".join([text.replace("\n", " ") for text in batch])).split("\n")
        folded += map(" ".join, map(str.split, lines))
    return folded
