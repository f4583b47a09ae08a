"""What a filter means by a place. It needs only the small table, and locates no town."""

from collections.abc import Callable
from itertools import pairwise

from kinscope.model.words import words
from kinscope.places.areas import Area, Precision
from kinscope.places.reading import Reader
from kinscope.places.spelling import COUNTY, COUNTY_WORDS, Words, is_building, key_of, without

_GUESSES = frozenset("probably prob possibly poss perhaps maybe or".split())
_DC = ((), ("d", "c"), ("dc",))
_COUNTY_ENDINGS = ((), (COUNTY,), ("co",))
_MAKE_ANOTHER = frozenset("new nova nieuw neu port fort mount lake san santa saint st".split())
"""New York is not York, though East Boston is Boston."""
_NAMED_ELSEWHERE = frozenset("house hse palace street st road rd avenue ave lane square terrace".split())
"""Leicester House is in London."""
_BOROUGHS = frozenset("manhattan brooklyn bronx thebronx queens statenisland".split())
_NEAR = frozenset("near nr off outside to towards bei pres nabij cerca vicino".split())


def place_test(reader: Reader, query: str) -> Callable[[str], bool]:
    """A test of places' texts. "Virginia" finds "VA", and neither West Virginia nor Virginia City, Nevada.

    What is not the name of a country, region or county must stand in the text as whole words.
    """
    if continent := reader.regions.continents.get(key_of(query)):
        return _continent_test(reader, query, [*continent.countries, *continent.partly])
    if key_of(query) in ("newyorkcity", "nyc"):
        return lambda text: _is_in_new_york_city(reader, text)
    asked = words(query)
    parts = reader.parts(query)
    is_one_name = len(parts) == 1 and len(parts[0]) == len(asked)
    town = reader.known_town(parts[0], None) if is_one_name else None
    meanings = [(area, rest) for area, rest in reader.readings(query) if area]
    whole_areas = [area for area, rest in meanings if not rest or rest == parts]

    def is_written(text: str) -> bool:
        if _has(tuple(words(text)), tuple(asked)):
            return True
        if not is_one_name:
            return False
        area, rest = reader.readings(text)[0]  # "Saint Louis" for "St Louis", and "München" for "Munich"
        return _names(rest, parts[0]) or bool(
            town and any(reader.known_town(one, area) == town for one in rest)
        )

    def is_in_area(text: str) -> bool:
        area, rest = reader.readings(text)[0]
        if _is_put_in(reader, text, whole_areas):
            return True
        if not area or any(area in wanted.line for wanted in whole_areas):
            return _names(rest, parts[0]) if len(parts) == 1 else is_written(text)
        # Elsewhere, only a namesake counts: Kent, Ohio.
        return len(parts) == 1 and any(without(COUNTY_WORDS, part) == parts[0] for part in rest)

    def is_within_area(text: str) -> bool:
        area, rest = reader.readings(text)[0]
        return is_written(text) or any(
            area and _lies_in(area, wanted) and all(_names(rest, name) for name in inner)
            for wanted, inner in meanings
        )

    if not asked:
        return lambda _: False
    return is_in_area if whole_areas else is_within_area if meanings else is_written


def sure_place_test(reader: Reader, query: str) -> Callable[[str], bool]:
    """Of what `place_test` finds: Denmark Hill may not be in Denmark, nor Selby, Yorkshire in York."""
    if continent := reader.regions.continents.get(key_of(query)):
        return _continent_test(reader, query, continent.countries)
    parts, areas = reader.parts(query), _areas_named(reader, query)
    is_county_town = len(parts) == 1 and any(
        area and rest == parts and area not in reader.regions.cities for area, rest in reader.readings(query)
    )

    is_a_county = any(area.level is Precision.COUNTY for area in areas[:1])
    names = {(*parts[0], *ending) for ending in (_COUNTY_ENDINGS if is_a_county else _DC)} if parts else set()

    def is_a_namesake(text: str) -> bool:
        """Of a country or a state: "Norway, Iowa"."""
        own, area = reader.parts(text), reader.readings(text)[0].area
        if area is None or any(one.reach for one in areas) or not set(own).isdisjoint(_DC):
            return False
        return parts[0] in (own[:-1] if area.country == "US" else own[:-1][:1])

    def is_in_area(text: str) -> bool:
        """Not where the file's own last word is another country: "Monmouthshire, England"."""
        outers = [area for area, _ in reader.readings(text.rpartition(",")[2]) if area]
        agrees = not outers or any(
            _lies_in(outer, one) or _lies_in(one, outer) for outer in outers for one in areas
        )
        is_named = not names.isdisjoint(reader.parts(text)) and not is_a_namesake(text)
        return is_named or (agrees and _is_put_in(reader, text, areas))

    first_word, last_word = words(query)[:1], words(query)[-1:]

    def names_the_town(text: str) -> bool:
        return _names(reader.readings(text)[0].rest, parts[0]) or parts[0] in reader.parts(text)

    def is_sure(text: str) -> bool:
        own = words(text)
        before = [one for one, other in pairwise(own) if [other] == first_word]
        after = [other for one, other in pairwise(own) if [one] == last_word]
        is_another = not (_MAKE_ANOTHER.isdisjoint(before) and _NAMED_ELSEWHERE.isdisjoint(after))
        is_another = is_another and parts[0] not in reader.parts(text) and not is_building(parts[0])
        is_only_near = is_another or not _NEAR.isdisjoint(before)
        outer = text.rpartition(",")[2]
        is_a_guess = "?" in outer or not _GUESSES.isdisjoint(words(outer)[:-1])  # OR is also Oregon
        return not (is_only_near or is_a_guess) and (
            is_in_area(text) if areas else not is_county_town or names_the_town(text)
        )

    def is_sure_either_way(text: str) -> bool:
        """The text "Bordeaux/Berlin" offers two places, where "Frankfurt/Main, Germany" is one."""
        is_a_choice = areas and "/" in text and "," not in text and "/" not in query
        return all(map(is_sure, text.split("/"))) if is_a_choice else is_sure(text)

    return is_sure_either_way


def _is_in_new_york_city(reader: Reader, text: str) -> bool:
    area, parts = reader.readings(text)[0].area, list(map("".join, reader.parts(text)))
    is_named = any(one.startswith(("newyorkcity", "nyc")) for one in parts) or parts.count("newyork") > 1
    return is_named or (not _BOROUGHS.isdisjoint(parts) and (area is None or area.id == "US.NY"))


def _continent_test(reader: Reader, query: str, countries: list[str]) -> Callable[[str], bool]:
    def is_there(text: str) -> bool:
        area = reader.readings(text)[0].area
        return area.country in countries if area else key_of(text.rpartition(",")[2]) == key_of(query)

    return is_there


def is_continent(reader: Reader, query: str) -> bool:
    return key_of(query) in reader.regions.continents


def is_area_query(reader: Reader, query: str) -> bool:
    """A continent, a country, a region, a county, or a city that is one."""
    return is_continent(reader, query) or any(
        area and (not rest or area in reader.regions.cities) for area, rest in reader.readings(query)
    )


def _areas_named(reader: Reader, query: str) -> list[Area]:
    """Those that it names with no town."""
    return [area for area, rest in reader.readings(query) if area and not rest]


def _is_put_in(reader: Reader, text: str, areas: list[Area]) -> bool:
    """By today's map, or by the file's own word: Nantes was in Bretagne."""
    area = reader.readings(text)[0].area
    if area is None:
        return False
    for one in areas:
        if _lies_in(area, one):
            return True
        if one.parent and one.country == area.country != "US":
            names = map("".join, reader.parts(text)[1:])
            if any(one in reader.regions.named(name, alone=False) for name in names):
                return True
    return False


def _lies_in(area: Area, wanted: Area) -> bool:
    return wanted in area.line or (not wanted.reach and any(outer.id in wanted.covers for outer in area.line))


def _names(parts: tuple[Words, ...], name: Words) -> bool:
    return any(_has(part, name) for part in parts)


def _has(text: Words, run: Words) -> bool:
    return f" {' '.join(run)} " in f" {' '.join(text)} "
