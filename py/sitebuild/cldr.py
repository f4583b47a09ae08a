"""A language's dates, numbers, lists and country names, from the Unicode CLDR that Babel carries."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pycountry
from babel import Locale
from babel.dates import tokenize_pattern

from kinscope.model.words import fold
from kinscope.wording.conventions import Conventions
from sitebuild.project import NODE_MODULES
from sitebuild.shell import run_script

_FULL_NAME = 4
_SHORT_NAME = 3
_LETTERS = [
    "ch",
    *filter(str.islower, map(chr, (*range(0x61, 0x7B), *range(0xDF, 0x17F), *range(0x430, 0x450), 0x451))),
]
"""Those of Latin and Russian. Czech and Slovak file "ch" as one."""


def conventions_of(locale: Locale) -> Conventions:
    def months(use: str, width: str) -> list[str]:
        return [locale.months[use][width][number] for number in range(1, 13)]

    skeletons, symbols = locale.datetime_skeletons, locale.number_symbols["latn"]
    return Conventions(
        months=months("format", "wide"),
        months_alone=months("stand-alone", "wide"),
        short_months=months("format", "abbreviated"),
        weekdays=[locale.days["stand-alone"]["wide"][number] for number in range(7)],
        day_month_year=_with_fields(locale.date_formats["long"].pattern),
        month_year=_with_fields(skeletons["yMMMM"].pattern),
        day_month=_with_fields(skeletons["MMMMd"].pattern),
        short_day_month_year=_with_fields(skeletons["yMMMd"].pattern),
        short_month_year=_with_fields(skeletons["yMMM"].pattern),
        thousands=symbols["group"],
        decimal_point=symbols["decimal"],
        list_end=locale.list_patterns["standard"]["end"].format("{some}", "{last}"),
        countries={code: name for code, name in locale.territories.items() if code.isalpha()},
        alphabet=_alphabet(locale),
    )


def _alphabet(locale: Locale) -> dict[str, str]:
    """Babel has no collation, and Node's `Intl` has."""
    plain = {letter: fold(letter) for letter in _LETTERS}
    with TemporaryDirectory() as scratch:
        report = Path(scratch, "report.json")
        run_script("alphabet.js", {"language": locale.language, "plain": plain, "report": report})
        return dict(json.loads(report.read_text("utf-8")))


def map_countries(locale: Locale) -> dict[str, str]:
    """By the names that the base map has for them."""
    shapes = json.loads((NODE_MODULES / "world-atlas/countries-110m.json").read_bytes())["objects"][
        "countries"
    ]
    codes = {country.numeric: country.alpha_2 for country in pycountry.countries}
    return {
        shape["properties"]["name"]: locale.territories[codes[shape["id"]]]
        for shape in shapes["geometries"]
        if shape.get("id") in codes
    }


def _with_fields(pattern: str) -> str:
    return "".join(
        part if isinstance(part, str) else f"{{{_field(*part)}}}" for _, part in tokenize_pattern(pattern)
    )


def _field(letter: str, width: int) -> str:
    if letter in "ML" and width < _FULL_NAME:
        return "short" if width == _SHORT_NAME else "number"
    return {"d": "day", "y": "year", "M": "month", "L": "alone"}[letter]
