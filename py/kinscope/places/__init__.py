"""From a place as written to where it is. This knows nothing of trees or privacy, and fetches nothing.

    regions = Regions(table)                   # the site's one file that matches TABLE_FILES
    reader = Reader(regions)                   # remembers what it has read: one for each tree

With that alone:

    reader.key("Boston, Mass.")                # "US.MA/boston", as for "Boston, Suffolk, MA, USA"
    reader.hierarchy("Boston, Mass.")          # a Level(key, name) for the country, the state and the town
    place_test(reader, "Virginia")("Bath, VA") # True

To locate:

    gazetteer = Gazetteer(regions)
    for country in reader.countries_needed(texts):
        gazetteer.add(read(regions.towns_file(country)))
    for text, location in locate(texts, reader, gazetteer): ...
    extract(texts, reader, gazetteer)          # one file in place of the countries', for a published site

The texts given to `locate` are evidence for each other, and a `Reader` names a level as it first saw it.
So keep hidden people's places out of both, for any result that must not depend on them.
"""

from kinscope.places.areas import Area, Precision, km_between
from kinscope.places.gazetteer import Gazetteer
from kinscope.places.locating import Location, extract, locate
from kinscope.places.matching import is_area_query, is_continent, place_test, sure_place_test
from kinscope.places.reading import Level, Reader
from kinscope.places.regions import TABLE_FILES, Regions

__all__ = [
    "TABLE_FILES",
    "Area",
    "Gazetteer",
    "Level",
    "Location",
    "Precision",
    "Reader",
    "Regions",
    "extract",
    "is_area_query",
    "is_continent",
    "km_between",
    "locate",
    "place_test",
    "sure_place_test",
]
