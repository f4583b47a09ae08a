"""The small table that `kinscope.places.Regions` reads."""

import gettext
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import groupby
from pathlib import Path

from kinscope.places.areas import Area, Precision, Town
from kinscope.places.spelling import COUNTY_WORDS, key_of, name_words, without
from sitebuild.places.geonames import Listed, World, area_keys, middle
from sitebuild.places.towns import counties_of, town_names

_LANGUAGES = "en de fr es it pt nl sv da nb fi pl cs sk hu ro hr sl ca ru uk".split()
# Whose regions are understood without their country, the likeliest first. Jamaica has a Manchester too.
_WELL_KNOWN = "US GB IE CA AU DE FR NL BE CH AT IT ES SE NO DK PL CZ FI".split()
_TRANSLATED = {*_WELL_KNOWN, *"PT HU SK RO HR SI UA RU BR MX ZA NZ".split()}
_CODES_ALONE, _CODES_AFTER_COUNTRY = ("US", "CA", "AU"), ("BR", "CH", "IT")
_COUNTIES_IN_TABLE = ("FR", "IT", "ES", "BE")
_ENGLISH_SPEAKING = ("US", "CA", "AU", "NZ", "ZA")
_CONTINENTS = {  # by GeoNames' code, with CLDR's
    "AF": ("002", ""),
    "AS": ("142", "CY RU TR"),
    "EU": ("150", "CY RU TR"),
    "NA": ("003", ""),
    "OC": ("009", ""),
    "SA": ("005", ""),
}
_SCANDINAVIA = "scandinavia scandinavie skandinavien escandinavia skandynawia skandinavie скандинавия"
_WEST_INDIES = "AG AI AW BB BL BQ BS CU CW DM DO GD GP HT JM KN KY LC MF MQ MS PR SX TC TT VC VG VI"
_CITY_KM = 18
_SMALLEST_SEAT = {"GB": 3.0, "IE": 4.7, "US": 9.0, "CA": 9.0, "AU": 9.0}  # New York, USA is the state


def table(world: World) -> dict[str, object]:
    areas = _Areas(world)
    areas.add_own(Path(__file__).with_name("areas.txt").read_text("utf-8"))
    towns = _best_known(world)
    areas.add_translations({one.key for one in towns})
    listed = list(areas.by_id.values())
    position = {area: n for n, area in enumerate(listed)}
    american = [without(COUNTY_WORDS, name_words(county.name)) for county in counties_of(world, "US")]
    seats = areas.seats()
    return {
        "areas": [_row(area) for area in listed],
        "names": {
            key: [
                position[area] if named[area] else ~position[area]
                for area in sorted(named, key=areas.rank(key))
            ]
            for key, named in sorted(areas.names.items())
        },
        "seats": {key: [position[area] for area in seated] for key, seated in seats.items()},
        "cities": sorted(
            {position[area] for seated in seats.values() for area in seated if areas.is_city(area)}
        ),
        "spelledOut": {
            start: list(keys) for start, keys in groupby(areas.spelled_out(), lambda key: key[:2])
        },
        "continents": _continents(world),
        "longCounties": sorted({"".join(name) for name in american if len(name) > 1}),
        "towns": [one.town for one in towns],
        "townNames": {
            key: sorted(found, key=lambda n: -towns[n].town.size if n >= 0 else 1.2 - towns[~n].town.size)
            for key, found in sorted(town_names(towns).items())
        },
    }


def _continents(world: World) -> list[list[str]]:
    """Each one's names, its countries, and those that lie only partly in it."""
    from babel import Locale  # only there once the environment is set up

    found = [
        [_SCANDINAVIA, "DK NO SE", "FI IS"],
        ["westindies caribbean antilles karibik", _WEST_INDIES, "BZ GY"],
    ]
    for code, (number, partly) in _CONTINENTS.items():
        names = {key_of(Locale(language).territories[number]) for language in _LANGUAGES}
        within = {id for id, country in world.countries.items() if country["continentcode"] == code}
        found.append([" ".join(sorted(names)), " ".join(sorted(within.difference(partly.split()))), partly])
    return found


def _row(area: Area) -> list[object]:
    covers = "" if area.covers == (area.id,) else " ".join(area.covers)
    where = [area.latitude, area.longitude, area.reach]
    return [
        area.id,
        area.name,
        area.level,
        area.parent.id if area.parent else "",
        *where,
        covers,
        " ".join(area.once_held),
    ]


def _best_known(world: World) -> list[Listed]:
    """Enough to tell which country a bare name is in. The largest in Europe keep their foreign names."""
    found = []
    for code, country in world.countries.items():
        in_europe = country["continentcode"] == "EU"
        smallest = 4.7 if in_europe and code != "RU" else 4.9 if code in _ENGLISH_SPEAKING else 5.7
        for one in world.towns[code]:
            is_capital = one.town.name == country["capital"] and one.town.size >= 5
            if one.town.size >= smallest or is_capital:
                is_famous = in_europe and one.town.size >= smallest + 0.7
                found.append(
                    one._replace(other_keys=[key for key in one.other_keys if is_famous and key.isascii()])
                )
    return found


class _Areas:
    def __init__(self, world: World) -> None:
        self._world = world
        self.by_id: dict[str, Area] = {}
        self.names: defaultdict[str, dict[Area, bool]] = defaultdict(dict)  # True if it counts alone
        self._own: set[tuple[str, Area]] = set()
        self._counties: dict[str, Area] = {}  # by ISO code, where GeoNames has the same
        self._towns_in: defaultdict[str, list[Town]] = defaultdict(list)
        for code, country in world.countries.items():
            centre = middle([one.town for one in world.towns[code]])
            self._add(Area(code, country["name"].strip(), Precision.COUNTRY, None, *centre[:2]))
            for one in world.towns[code]:
                self._towns_in[one.town.region].append(one.town)
        for id, name in sorted(world.regions.items()):
            self._add(Area(id, name, Precision.REGION, self.by_id[id[:2]], *middle(self._towns_in[id])[:2]))
        for country_code in _COUNTIES_IN_TABLE:
            for code, name, region, latitude, longitude, reach in world.counties[country_code]:
                parent, covers = self.by_id[region], (country_code,)
                self._add(
                    Area(
                        f"{region}.{code}", name, Precision.COUNTY, parent, latitude, longitude, reach, covers
                    )
                )
                if country_code in ("FR", "IT"):
                    self._counties[f"{country_code}-{code}"] = self.by_id[f"{region}.{code}"]

    def _add(self, area: Area) -> None:
        self.by_id[area.id] = area
        self._name(area, [area.name])

    def _name(self, area: Area, names: Iterable[str]) -> None:
        alone = not area.parent or area.country in _WELL_KNOWN
        for key in area_keys(names) if area.parent else map(key_of, names):
            self._key(area, key, alone=alone and len(key) > 3)

    def _key(self, area: Area, key: str, *, alone: bool) -> None:
        self.names[key][area] = alone or self.names[key].get(area, False)

    def add_translations(self, town_keys: set[str]) -> None:
        import pycountry  # only there once the environment is set up
        from babel import Locale

        for language in _LANGUAGES:
            for code, name in Locale(language).territories.items():
                if code in self.by_id and key_of(name) not in town_keys:  # Tunis is Tunisia in Croatian
                    self._name(self.by_id[code], [name])
        catalogues = [
            gettext.translation("iso3166-2", pycountry.LOCALES_DIR, [language], fallback=True)
            for language in _LANGUAGES
        ]
        for part in sorted(pycountry.subdivisions, key=lambda part: part.code):
            country, _, code = part.code.partition("-")
            written = [part.name, *(catalogue.gettext(part.name) for catalogue in catalogues)]
            names = [name for both in written for name in re.split(r" \[|\]| / ", both) if name]
            county = self._counties.get(part.code)
            area = county or self._same_area(country, names, is_inner=bool(part.parent_code))
            if county:
                county.name = names[0]
            if area:
                self._name(area, names if country in _TRANSLATED else [part.name])
                if country in _CODES_ALONE + _CODES_AFTER_COUNTRY and code.isalpha():
                    self._key(area, code.lower(), alone=country in _CODES_ALONE)

    def _same_area(self, country: str, names: list[str], *, is_inner: bool) -> Area | None:
        """GeoNames and ISO number regions differently, so they are matched by name."""
        for key in area_keys(names):
            found = [area for area in self.names.get(key, ()) if area.parent and area.country == country]
            if country in _COUNTIES_IN_TABLE:
                found = [area for area in found if (area.level is Precision.COUNTY) == is_inner]
            if found:
                return found[0]
        return None

    def add_own(self, text: str) -> None:
        heading: list[str] = []
        for line in text.splitlines():
            if line.startswith("["):
                heading = line.strip("[]").split()
            elif line and not line.startswith("#"):
                subject, sign, rest = re.split(r" ([|>=]) ", line)
                if sign == ">":
                    self.by_id[subject].once_held = tuple(rest.split())
                elif sign == "=":
                    self.by_id[subject].covers = tuple(rest.split())
                else:
                    names = rest.split(", ")
                    area = self._new_area(heading, subject, names[0]) if heading else self._existing(subject)
                    for name in names:
                        self._key(area, key_of(name), alone=not name.startswith("~"))
                        self._own.add((key_of(name), area))

    def _existing(self, subject: str) -> Area:
        country, _, name = subject.partition("/")
        return (
            next(area for area in self.by_id.values() if (area.country, area.name) == (country, name))
            if name
            else self.by_id[subject]
        )

    def _new_area(self, heading: list[str], circle: str, name: str) -> Area:
        level, parent, *covers = heading
        latitude, longitude, reach = map(float, circle.split())
        id = f"{parent}.{key_of(name)}"
        area = Area(
            id,
            name.lstrip("~"),
            Precision(level),
            self.by_id[parent],
            latitude,
            longitude,
            reach,
            tuple(covers),
        )
        self.by_id[id] = area
        return area

    def rank(self, key: str) -> Callable[[Area], tuple[int, ...]]:
        """Georgia is first the state, and Luxembourg the country. A region comes before its province."""

        def order(area: Area) -> tuple[int, ...]:
            is_state = area.country == "US" and area.parent is not None
            is_translated = (
                (key, area) not in self._own and key not in area_keys([area.name]) and len(key) > 3
            )
            known = _WELL_KNOWN.index(area.country) if area.country in _WELL_KNOWN else len(_WELL_KNOWN)
            return (
                is_translated and is_state,
                not is_state,
                area.parent is not None,
                is_translated,
                known,
                len(area.line),
            )

        return order

    def seats(self) -> dict[str, list[Area]]:
        large = defaultdict(list)
        for code, towns in self._world.towns.items():
            for one in towns:
                if one.town.size >= _SMALLEST_SEAT.get(code, 4.3):
                    for key in (one.key, *(one.other_keys if one.town.size >= 5 else ())):
                        large[key].append(one.town)
        seated = {
            key: [area for area in named if area.parent and any(area.holds(town) for town in large[key])]
            for key, named in sorted(self.names.items())
            if key in large and not key.endswith("shire")
        }
        return {key: areas for key, areas in seated.items() if areas}

    def spelled_out(self) -> list[str]:
        """The names that are worth recognising when misspelt or cut short."""
        keys = {key for key, area in self._own if area.country == "GB" and key.endswith("shire")}
        for area in self.by_id.values():
            if area.country in ("US", "GB", "IE", "CA", "AU") or area.id in _WELL_KNOWN:
                keys.add(key_of(area.name))
        return sorted(keys)

    def is_city(self, area: Area) -> bool:
        towns = self._towns_in[area.id]
        if area.reach:
            return area.name in ("London", "Paris")
        return towns[0].size >= 5.5 and middle(towns).reach <= _CITY_KM
