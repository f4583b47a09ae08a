"""A place's text as comparable words. The build and the reader both name things by `key_of`."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher, get_close_matches

from kinscope.model.words import fold_each, words
from kinscope.pacing import Work

Words = tuple[str, ...]

COUNTY = "county"

_SAME = {
    **dict.fromkeys(("saint", "sankt", "sint", "sainte", "ste"), "st"),
    **dict.fromkeys(("cnty", "cty", "comte"), COUNTY),
    **dict.fromkeys(("cem", "cemetary"), "cemetery"),
    "mount": "mt",
    "fort": "ft",
    "upon": "on",
    "gt": "great",
    "twp": "township",
}
_HEDGES = frozenset(
    "of near nr prob probably poss possibly perhaps maybe likely from at about abt outside bei pres".split()
)
_NOWHERE = frozenset(
    ("", "unknown", "unk", "none", "private", "europe", "northamerica", "atsea", "sea", "home")
)

COUNTY_WORDS = frozenset(
    f"""{COUNTY} co parish district dist kreis kr landkreis regierungsbezirk bezirk amt powiat okres
    gemeente kommun kommune municipality borough province provincia provincie departement
    arrondissement""".split()
)
REGION_WORDS = frozenset(
    """state territory terr colony province prov region canton kanton lan fylke oblast voivodeship
    wojewodztwo kraj land kingdom duchy""".split()
)
LINKS = frozenset("of de di del della du des d van von the and et y und".split())
MODIFIERS = LINKS | frozenset(
    """new nova nieuw neu old port ft mt lake st san santa la le el los las on en sur am an im in little
    great grand north south east west n s e w upper lower prince king queen long""".split()
)
"""A name that follows one of these is only the end of another name: New London is not London."""

NAMED_AFTER_ITS_TOWN = frozenset(
    """castle cstl abbey priory palace cathedral minster friary monastery manor city town village parish
    borough chateau abbaye cathedrale schloss burg kloster dom slott slot stadt ville commune socken
    forsamling sogn harbor harbour station sta area""".split()
)
_NAMED_AFTER_ANYTHING = frozenset(
    """cemetery graveyard churchyard church ch chapel chap hospital hosp house hse hall farm
    plantation street road rd avenue ave lane ward township precinct memorial park school college university
    cimetiere eglise hopital rue friedhof kirche kerk hotel home tower""".split()
)
BUILDINGS = NAMED_AFTER_ITS_TOWN | _NAMED_AFTER_ANYTHING

_PARTS = re.compile(r"[,;()\[\]/|，、]| - ")
_CO = re.compile(r"(?<=[\w.]) +Co\b|(?<=\w{3}) C\.? *$")  # "Cook Co" is a county, and "Denver CO" is not
_UNSOUNDED = re.compile(r"\B[aeiouy]|s\b")
_DOUBLED = re.compile(r"(\w)\1+")
_ALIKE = 0.83


def parts_of(text: str) -> list[str]:
    return _PARTS.split(text)


def name_words(name: str) -> Words:
    return tuple([_SAME.get(word, word) for word in words(name)])


def part_words(part: str) -> Words:
    """Without numbers and such words as "near". Empty if the part names nothing."""
    found = [word for word in name_words(_CO.sub(" county", part) if " C" in part else part) if word[0] > "9"]
    while found and found[0] in _HEDGES:
        del found[0]
    return () if "".join(found) in _NOWHERE else tuple(found)


def key_of(name: str) -> str:
    """The same for "St. Louis" and "Saint-Louis", and for "De Kalb" and "DeKalb"."""
    return "".join(name_words(name))


def keys_of(names: Sequence[str]) -> list[str]:
    """The key of each; much quicker than one by one."""
    return [
        "".join([_SAME.get(word, word) for word in name.split()]) for name in fold_each(names, Work.PLACES)
    ]


def without(kinds: frozenset[str], name: Words) -> Words:
    """The name proper: "Cork" from "County of Cork", if `kinds` has "county"."""
    start, end = 0, len(name)
    while end > 1 and name[end - 1] in kinds:
        end -= 1
    while start < end - 1 and (name[start] in kinds or (start and name[start] in LINKS)):
        start += 1
    return name[start:end]


def is_building(part: Words) -> bool:
    return any(word in BUILDINGS and word not in ("city", "town", "village") for word in part)


def closest(written: str, keys: Sequence[str]) -> str:
    """Which of a few keys was misspelt or cut short, as in "Pensylvania" and "Northampto"; or nothing."""
    if len(written) < 4:
        return ""
    longer = [key for key in keys if key.startswith(written)]
    if longer:
        return longer[0] if len(longer) == 1 else ""
    alike = [key for key in keys if abs(len(key) - len(written)) <= 2 and key[:2] == written[:2]]
    return next(iter(get_close_matches(written, alike, 1, _ALIKE)), "") if alike else ""


def _skeletons(lines: str) -> str:
    return _UNSOUNDED.sub("", _DOUBLED.sub(r"\1", lines))


class Misspellings:
    """Finds, among very many, the keys that differ from a word by a vowel, a doubled letter or a last s."""

    def __init__(self, keys: Iterable[str]) -> None:
        listed = list(keys)
        self._keys: dict[str, list[str]] = {}
        for key, skeleton in zip(listed, _skeletons("\n".join(listed)).split("\n"), strict=False):
            self._keys.setdefault(skeleton, []).append(key)

    def meant_by(self, written: str) -> list[str]:
        if len(written) < 6:
            return []
        near = self._keys.get(_skeletons(written), ())
        return [key for key in near if SequenceMatcher(None, written, key).ratio() >= _ALIKE]
