"""Where a place lies when its text does not say, going by the rest of the file and by well-known towns."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from kinscope.ask.vocabulary import place_texts
from kinscope.pacing import Work, once, paced
from kinscope.places import Area, Reader
from kinscope.places.spelling import Words
from kinscope.privacy import View
from kinscope.query.matching import country_of, list_reader, places_meant


def is_open(reader: Reader, text: str) -> bool:
    return len(_areas(reader, text)) != 1 or bool(_across_a_border(reader, text))


def _areas(reader: Reader, text: str) -> list[Area]:
    """Those that it may name. "Kalgoorlie, WA" has two."""
    readings = reader.readings(text)
    area, rest = readings[0]
    if area is None or any(reader.known_town(part, area) for part in rest):
        return [area] if area else []
    return [area, *(one for one, _ in readings if one and one.parent and one.country != area.country)]


def _across_a_border(reader: Reader, text: str) -> list[Area]:
    """Of another country, where the border has moved: "Posen, Prussia", or "Belfast, Ireland"."""
    area, rest = reader.readings(text)[0]
    if area is None:
        return []
    towns = (town for part in rest if (town := reader.known_town(part, area)))
    last = reader.readings(text.rpartition(",")[2])[0].area
    others = [reader.regions.areas[town.region] for town in towns] + ([last] if last and last.reach else [])
    return [one for one in others if one.country != area.country]


def fuller_forms(view: View, text: str) -> Sequence[str]:
    """Of a text that `is_open`, each place that it may stand for. Empty if nothing tells."""
    reader = list_reader(view)
    parts = reader.parts(text)
    if areas := _areas(reader, text):
        likely = [area for area in areas if area.country in _countries(view)]
        return [_in_full(area) for area in (*likely, *_across_a_border(reader, text))]
    if parts and (written := _written_in_full(view).get(parts[-1])):
        return written
    levels = reader.hierarchy(text) if country_of(view, text) else ()
    known = [area for level in levels if (area := reader.regions.areas.get(level.key))]
    return [f"{text}, {_in_full(known[-1])}"] if known else []


def _in_full(area: Area) -> str:
    return ", ".join(one.name for one in reversed(area.line))


def likely_in(view: View, texts: Collection[str], place: str) -> set[str]:
    forms = {text: fuller_forms(view, text) for text in paced(list(texts), Work.PLACES)}
    meant = places_meant(view, {form for some in forms.values() for form in some}, place)
    return {text for text, some in forms.items() if not meant.isdisjoint(some)}


def may_be_elsewhere(view: View, text: str, place: str) -> bool:
    """Of a text that is read as there. "WA" need not be Washington, in a file with places in Australia."""
    forms = fuller_forms(view, text) if _areas(list_reader(view), text)[1:] else ()
    return bool(forms) and len(places_meant(view, forms, place)) < len(forms)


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
