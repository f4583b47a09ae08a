"""English words for relatives. Neutral where sex is unknown."""

import re

from kinscope.model.links import Link
from kinscope.model.records import Sex
from kinscope.query.kinship.terms import ByMarriage, Chain, Distant, Kin, Partner, Repeated, Term

_PARENT_PREFIXES = {Link.BIRTH: "", Link.ADOPTIVE: "adoptive ", Link.FOSTER: "foster ", Link.STEP: "step"}
_CHILD_PREFIXES = _PARENT_PREFIXES | {Link.ADOPTIVE: "adopted "}

_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"),
    *("eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth"),
    *("eighteenth", "nineteenth", "twentieth"),
)
_TIMES = ("once", "twice", *(f"{word} times" for word in ("three", "four", "five", "six", "seven", "eight")))
_MULTIPLES = {2: "double", 3: "triple", 4: "quadruple"}
_BLOOD_TERMS = {  # generations up, generations down: male, female, then the neutral word or words
    (1, 0): ("father", "mother", "parent"),
    (0, 1): ("son", "daughter", "child"),
    (1, 1): ("brother", "sister", "sibling"),
    (2, 1): ("uncle", "aunt", "aunt", "uncle"),
    (1, 2): ("nephew", "niece", "niece", "nephew"),
}
_NOUN = re.compile(
    r"(father|mother|parent|son|daughter|child|brother|sister|sibling|uncle|aunt|nephew|niece|cousin"
    r"|husband|wife|spouse|partner)\b(?!'s)"
)
_PLURALS = {"child": "children", "wife": "wives"}


def words(term: Term, *, as_label: bool = False, count: int = 1) -> str:
    phrase = _phrase(term)
    if count != 1:
        phrase = _NOUN.sub(lambda noun: _PLURALS.get(noun[0], f"{noun[0]}s"), phrase).replace(" or ", " and ")
    return phrase.capitalize() if as_label else phrase


def _phrase(term: Term) -> str:
    match term:
        case Kin():
            return f"possible {_kin(term)}" if term.doubted else _kin(term)
        case Partner(known=False):
            return "past or present partner"
        case Partner(sex, married, parted):
            return _former(_by_sex(sex, "husband", "wife", "spouse")[0] if married else "partner", parted)
        case ByMarriage(like, in_law, parted):
            return _former(f"{_kin(like)}-in-law" if in_law else f"step{_kin(like)}", parted)
        case Chain(terms):
            return "'s ".join(map(_phrase, terms))
        case Repeated(kin, ways) if ways in _MULTIPLES and min(kin.up, kin.down) >= 2:
            return f"{_MULTIPLES[ways]} {_kin(kin)}"
        case Repeated(kin, ways):
            return f"{_kin(kin)} {_times(ways)} over"
        case Distant():
            return "distant connection"


def _kin(kin: Kin) -> str:
    up, down = kin.up, kin.down
    if up == down == 0:
        return "same person"
    nearer, apart = min(up, down), abs(up - down)
    if nearer >= 2:
        removed = f" {_times(apart)} removed" if apart else ""
        kind = "half " if kin.half else "adoptive " if kin.link is Link.ADOPTIVE else ""
        return f"{kind}{_ordinal(nearer - 1)} cousin{removed}"
    if kin.half:
        prefix = "half " if apart > 1 else "half-"
    else:
        prefix = (_PARENT_PREFIXES if up else _CHILD_PREFIXES).get(kin.link, "non-biological ")
    nouns = _by_sex(kin.sex, *_BLOOD_TERMS[min(up, nearer + 1), min(down, nearer + 1)])
    return " or ".join(f"{prefix}{_grand(apart - 1)}{noun}" for noun in nouns)


def _by_sex(sex: Sex, male: str, female: str, *neutral: str) -> tuple[str, ...]:
    return {Sex.MALE: (male,), Sex.FEMALE: (female,)}.get(sex, neutral)


def _former(noun: str, parted: bool) -> str:
    return f"former {noun}" if parted else noun


def _times(number: int) -> str:
    return _TIMES[number - 1] if number <= len(_TIMES) else f"{number:,} times"


def _grand(generations: int) -> str:
    if generations < 1:
        return ""
    return (
        f"{_ordinal(generations - 1)} great-grand"
        if generations > 3
        else "great-" * (generations - 1) + "grand"
    )


def _ordinal(number: int) -> str:
    if number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    suffix = "th" if number // 10 % 10 == 1 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"
