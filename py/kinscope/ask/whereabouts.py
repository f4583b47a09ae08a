"""Where a place lies when its text does not say, going by the rest of the file and by well-known towns."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence, Set
from itertools import filterfalse
from typing import NamedTuple

from kinscope.ask.vocabulary import Texts, place_texts
from kinscope.pacing import Work, keeping_last, once, paced
from kinscope.places import Area, Precision, Reader
from kinscope.places.areas import Town
from kinscope.places.spelling import BUILDINGS, MODIFIERS, Words
from kinscope.privacy import View
from kinscope.query.matching import KEPT_TESTS, country_of, list_reader, places_meant, spaced

_NO_TOWNS = BUILDINGS | frozenset(
    "killed died slain murdered drowned executed in battle young infant".split()
)


def is_open(reader: Reader, text: str) -> bool:
    return len(_areas(reader, text)) != 1 or bool(_other_areas(reader, text))


def _areas(reader: Reader, text: str) -> list[Area]:
    """Those that it may name. "Kalgoorlie, WA" has two."""
    readings = reader.readings(text)
    area, rest = readings[0]
    if area is None or any(reader.known_town(part, area) for part in rest):
        return [area] if area else []
    return [area, *(one for one, _ in readings if one and one.parent and one.country != area.country)]


def _other_areas(reader: Reader, text: str) -> list[Area]:
    """Those that it does not come to: for "Munich, Germany", "Belfast, Ireland" or "Posen, Prussia"."""
    area = reader.readings(text)[0].area
    if area is None:
        return []
    last = reader.readings(text.rpartition(",")[2])[0].area
    regions = [reader.regions.areas[town.region] for town in _towns(reader, text)]
    return [
        one
        for one in (*regions, *([last] if last and (last.reach or not last.parent) else ()))
        if one not in area.line
    ]


def _towns(reader: Reader, text: str) -> list[Town]:
    area, rest = reader.readings(text)[0]
    return [town for part in rest if (town := reader.known_town(part, area))]


def fuller_forms(view: View, text: str) -> Sequence[str]:
    """Of a text that `is_open`, each place that it may stand for. Empty if nothing tells."""
    reader = list_reader(view)
    parts = reader.parts(text)
    if areas := _areas(reader, text):
        likely = [area for area in areas if area.country in _countries(view)]
        return [_in_full(area) for area in (*likely, *_other_areas(reader, text))]
    towns = [part for part in parts if not _NO_TOWNS.issuperset(part)]
    if towns and (written := _written_in_full(view).get(towns[-1])):
        best_known = reader.known_town(towns[-1], None)  # Liverpool is the English one, if the file has it
        lands = {form: reader.readings(form)[0].area for form in written}
        return [
            form for form, area in lands.items() if best_known and area and area.holds(best_known)
        ] or written
    levels = reader.hierarchy(text) if country_of(view, text) else ()
    known = [area for level in levels if (area := reader.regions.areas.get(level.key))]
    return [f"{text}, {_in_full(known[-1])}"] if known else []


def _in_full(area: Area) -> str:
    return ", ".join(one.name for one in reversed(area.line))


def likely_in(view: View, texts: Collection[str], place: str) -> set[str]:
    forms = {text: fuller_forms(view, text) for text in paced(list(texts), Work.PLACES)}
    meant = places_meant(view, {form for some in forms.values() for form in some}, place)
    reader = list_reader(view)
    area, inner = reader.readings(place)[0]
    former = (
        area if area and area.reach and not inner and area.level is not Precision.COUNTY else None
    )  # Baden
    return {
        text
        for text, some in forms.items()
        if not meant.isdisjoint(some) or (some and former and any(map(former.holds, _towns(reader, text))))
    }


def may_be_elsewhere(view: View, text: str, place: str) -> bool:
    """Of a text that is read as there. "WA" need not be Washington, in a file with places in Australia."""
    areas = _areas(list_reader(view), text)
    forms = [_in_full(one) for one in areas if one.country in _countries(view)] if areas[1:] else []
    return bool(forms) and len(places_meant(view, forms, place)) < len(forms)


@keeping_last(KEPT_TESTS)
def naming(view: View, place: str) -> Set[str]:
    """The texts that have the area's name and are in its country, though they are read as elsewhere."""
    reader, sought = list_reader(view), spaced(place)
    wanted = reader.readings(place)[0].area

    def names_it(text: str) -> bool:
        area, before = reader.readings(text)[0].area, spaced(text).partition(sought)[0].split()[-1:]
        return bool(area and wanted and area.country == wanted.country and MODIFIERS.isdisjoint(before))

    texts = _whole_places(view).with_any([place]) if wanted and wanted.parent else []
    return set(filter(names_it, paced(list(set(texts) - places_meant(view, texts, place)), Work.PLACES)))


@once
def _whole_places(view: View) -> Texts:
    return Texts(place_texts(view))


class Wider(NamedTuple):
    """The texts that name a land which holds an area, and not the area: "Cardiff, Wales" for Glamorgan."""

    likely: Set[str]
    """The file has that town in the area elsewhere."""
    unclear: Set[str]


@keeping_last(KEPT_TESTS)
def in_a_wider_land(view: View, place: str) -> Wider:
    reader = list_reader(view)
    wanted, town = reader.readings(place)[0]
    lands = wanted.line[:-1] if wanted and not town else ()
    if not lands:
        return Wider(frozenset(), frozenset())
    written = _written_in_full(view)
    texts = {text for land in lands for text in _by_area(view).get(land, ())}
    texts -= places_meant(view, texts, place)
    forms = {
        text: [form for part in reader.readings(text)[0].rest[-1:] for form in written[part]]
        for text in paced(list(texts), Work.PLACES)
    }
    meant = places_meant(view, {form for some in forms.values() for form in some}, place)
    likely = {text for text, some in forms.items() if not meant.isdisjoint(some)}

    def is_placed(text: str) -> bool:
        areas = (reader.readings(form)[0].area for form in forms[text])
        return bool(_towns(reader, text)) or any(area not in lands for area in areas)

    return Wider(likely, set(filterfalse(is_placed, texts - likely)))


@once
def _by_area(view: View) -> Mapping[Area | None, list[str]]:
    reader, found = list_reader(view), defaultdict(list)
    for text in paced(place_texts(view), Work.PLACES):
        found[reader.readings(text)[0].area].append(text)
    return found


def is_too_vague(reader: Reader, text: str, place: str) -> bool:
    """As "Germany", or a village in it, is for Bavaria."""
    own, wanted = (reader.readings(one)[0].area for one in (text, place))
    return bool(own and wanted and own in wanted.line[:-1] and not _towns(reader, text))


def may_lie_in(view: View, text: str, place: str) -> bool:
    """Of a text that is not even likely to. "Dunfermline" may lie in Scotland, but "Lausanne" does not."""
    reader = list_reader(view)
    if _areas(reader, text):
        return False
    outer = {one for area, _ in reader.readings(place)[:1] if area for one in area.line}
    forms = fuller_forms(view, text)
    return not forms or any(reader.readings(form)[0].area in outer for form in forms)


@once
def _countries(view: View) -> frozenset[str]:
    """Those that some place of the tree is plainly in."""
    reader = list_reader(view)
    each = (_areas(reader, text) for text in paced(place_texts(view), Work.PLACES))
    return frozenset(areas[0].country for areas in each if len(areas) == 1)


@once
def _written_in_full(view: View) -> dict[Words, list[str]]:
    reader, found = list_reader(view), defaultdict(list)
    for text in paced(place_texts(view), Work.PLACES):
        area, rest = reader.readings(text)[0]
        for part in rest if area else ():
            found[part].append(text)
    return found
