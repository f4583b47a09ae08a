"""The small table: countries, regions, the counties that people write, and the best-known towns."""

import json
from typing import NamedTuple

from kinscope.places.areas import Area, Precision, Town
from kinscope.places.spelling import closest

TABLE_FILES = "assets/regions-*.json"
"""Matches the one table in a built site."""


class Continent(NamedTuple):
    countries: list[str]
    partly: list[str]
    """Such as Russia, for Europe."""


class Regions:
    def __init__(self, table: bytes | str) -> None:
        data = json.loads(table)
        self.folder: str = data["folder"]
        """Where the towns and the base map are, from the site's root. It ends in a slash."""
        self.with_towns = frozenset(data["withTowns"].split())
        self.areas: dict[str, Area] = {}
        for id, name, level, parent, latitude, longitude, reach, covers, once_held in data["areas"]:
            self.areas[id] = Area(
                id,
                name,
                Precision(level),
                self.areas.get(parent),
                latitude,
                longitude,
                reach,
                tuple(covers.split()),
                tuple(once_held.split()),
            )
        self._listed = list(self.areas.values())
        self._names: dict[str, list[int]] = data["names"]  # ~n: only once a wider area is known
        self._seats: dict[str, list[int]] = data["seats"]
        self._spelled_out: dict[str, list[str]] = data["spelledOut"]  # by their first two letters
        self.cities = frozenset(self._listed[n] for n in data["cities"])
        """The areas that are little more than their chief town, as Berlin and London are."""
        self.long_counties = frozenset(data["longCounties"])
        """The keys of the American counties whose names have several words."""
        self.continents = {
            key: Continent(countries.split(), partly.split())
            for keys, countries, partly in data["continents"]
            for key in keys.split()
        }
        """Only a filter takes one. In a place's text, it adds nothing."""
        self._towns = [Town(*row) for row in data["towns"]]
        self._town_names: dict[str, list[int]] = data["townNames"]  # ~n: not the town's main name

    def towns_file(self, country: str) -> str:
        """The path, from the site's root, of what `Gazetteer.add` takes for this country."""
        return f"{self.folder}{country}.json"

    def named(self, key: str, *, alone: bool) -> list[Area]:
        """The likeliest first. `alone` leaves out names that mean little without their country."""
        found = self._names.get(key)
        return [self._listed[n if n >= 0 else ~n] for n in found if n >= 0 or not alone] if found else []

    def is_seat(self, key: str, area: Area) -> bool:
        """Whether this name of the area is also that of its chief town, as Madrid and Oxford are."""
        return any(self._listed[n] is area for n in self._seats.get(key, ()))

    def towns(self, key: str) -> list[tuple[Town, bool]]:
        """Each with whether that is its main name. The likeliest first."""
        found = self._town_names.get(key)
        return [(self._towns[n if n >= 0 else ~n], n >= 0) for n in found] if found else []

    def mended(self, key: str) -> str:
        """The name of an area that was misspelt or cut short, or nothing."""
        if key in self._names or key in self._town_names:
            return ""
        return closest(key, self._spelled_out.get(key[:2], ()))
