"""Folded words spelt by their sound, in Latin letters."""

import re
from collections.abc import Iterable

_CYRILLIC = "а a б b в v г g ґ g д d е e є e ж zh з z и i і i к k л l м m н n о o п p р r с s т t у u ф f"
_CYRILLIC += " х kh ц ts ч ch ш sh щ shch ы i э e ю iu я ia ј j љ lj њ nj ћ c ђ dj џ dz"
_GREEK = "α a β v γ g δ d ε e ζ z η i θ th ι i κ k λ l μ m ν n ξ x ο o π p ρ r σ s τ t υ u φ f χ ch ψ ps ω o"
_LETTERS = f"{_CYRILLIC} {_GREEK}".split()
_IN_LATIN = str.maketrans(dict(zip(_LETTERS[::2], _LETTERS[1::2], strict=True)) | {"ь": "", "ъ": ""})

# Applied in order. Vowels are kept, unlike in Soundex, under which Mary would find Moore.
_SAME_SOUNDS = (
    (r"\bmc", "mac"),
    (r"t?sch|tch|cz|sz|sh|ch(?![rl])", "S"),
    (r"c(?=[eiy])|t?z|ts", "s"),
    (r"ch|kh|[cq]", "k"),
    (r"x", "ks"),
    (r"(?<=\w)ow(?=er)", "au"),
    (r"ph|[vw]", "f"),
    (r"th|dt", "t"),
    (r"mps", "ms"),
    (r"y|j\b", "i"),
    (r"ei", "ai"),
    (r"ie\b", "i"),
    (r"(?<=[aou])e|(?<=[aeiou])h(?![aeiou])|(?<=\w\w\w)e\b", ""),
    (r"(\w)(?=\1)", ""),
)

_HEBREW = "בf גg דd זs טt כk ךk לl מm םm נn ןn סs פf ףf צs ץs קk רr שs תt חk א ה י ע".split()
_CONSONANTS = str.maketrans(
    {pair[0]: pair[1:] for pair in _HEBREW} | dict.fromkeys("aeiouhj", "") | {"b": "f", "p": "f"}
)
_FEWEST_CONSONANTS = 3


def consonants(sound: str) -> set[str]:
    """Of one of `sounds`, or of a Hebrew word, which has no vowels: Rivka and רבקה have the same."""
    letters = sound.translate(_CONSONANTS)
    readings = (letters.replace("ו", vav).replace("S", ch) for vav in ("", "f") for ch in "sk")
    return {one for one in readings if len(one) >= _FEWEST_CONSONANTS and one.isascii()}


def sounds(words: Iterable[str]) -> list[str]:
    """One spelling for Smyth and Smith, Catharina and Katarina, Müller and Mueller."""
    text = "\n".join(words).translate(_IN_LATIN)
    for spelling, sound in _SAME_SOUNDS:
        text = re.sub(spelling, sound, text)
    return text.split("\n")
