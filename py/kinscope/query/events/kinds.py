"""Which kind of event some words mean, whether a user typed them or a program gave them to its own kind."""

from collections.abc import Mapping
from functools import lru_cache

from kinscope.model.kinds import EventKind, Kinds
from kinscope.model.records import Source
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.matching import spaced

ANNIVERSARY = "anniversary"
"""Asks for the kinds that a family marks each year."""
ANNIVERSARIES: Kinds = (EventKind.BIRTH, EventKind.MARRIAGE, EventKind.DEATH)

_OTHER_NAMES = {
    EventKind.IMMIGRATION: "arrival, immigrated, einwanderung, immigratie, inmigración, "
    "imigração, invandring",
    EventKind.EMIGRATION: "departure, emigrated, auswanderung, emigratie, emigración, emigração, utvandring",
    EventKind.NATURALISATION: "naturalization, naturalized, naturalised, einbürgerung, "
    "naturalisatie, naturalización",
    EventKind.MILITARY: "military service, war service, army, navy, enlisted, enlistment, militaire, "
    "militär, militärdienst, militar, wehrdienst",
    EventKind.CENSUS: "recensement, volkszählung, volkstelling, censo, folketelling, folketælling",
    EventKind.RESIDENCE: "domicile, wohnort, woonplaats, residencia",
    EventKind.MARRIAGE: "wedding",
    EventKind.MARRIAGE_LICENCE: "marriage license",
    EventKind.MARRIAGE_BANNS: "banns",
    EventKind.BURIAL: "interment",
    EventKind.CAUSE_OF_DEATH: "death cause, cause of death (facts pg)",
}
_NAMED = {spaced(kind): kind for kind in EventKind} | {
    spaced(name): kind for kind, names in _OTHER_NAMES.items() for name in names.split(",")
}
_BROAD = (
    EventKind.IMMIGRATION,
    EventKind.EMIGRATION,
    EventKind.NATURALISATION,
    EventKind.MILITARY,
    EventKind.CENSUS,
)
"""A "Military draft" is military, whereas the "Death of a son" is not one's death."""
_WITHIN = {EventKind.CHRISTENING: EventKind.BAPTISM}


def kind_named(name: str) -> EventKind | None:
    key = spaced(name)
    return _NAMED.get(key) or _NAMED.get(key.removesuffix("s ") + " ")


@lru_cache(1024)
def kind_meant(kind: EventKind, own_kind: str) -> EventKind:
    """What a program's own kind comes to, such as "Arrival" to an immigration."""
    if not own_kind:
        return kind
    named = (_NAMED.get(f" {word} ") for word in spaced(own_kind).split())
    return kind_named(own_kind) or next((one for one in named if one in _BROAD), None) or kind


def is_of_type(kind: EventKind, own_kind: str, asked: str) -> bool:
    meant = kind_meant(kind, own_kind)
    if asked == ANNIVERSARY:
        return kind in ANNIVERSARIES
    if wanted := kind_named(asked):
        return wanted in (kind, meant, _WITHIN.get(meant))
    return bool(own_kind) and spaced(asked) in spaced(own_kind)


@lru_cache(1024)
def is_a_census(title: str) -> bool:
    """Of a source. Ancestry writes a census as a residence that cites one."""
    return any(_NAMED.get(f" {word} ") is EventKind.CENSUS for word in spaced(title).split())


@once
def censuses(view: View) -> Mapping[str, Source]:
    """The sources on show that are one, by key."""
    sources = paced(list(view.citing().sources().items()), Work.SOURCES)
    return {key: source for key, source in sources if is_a_census(source.title)}


def type_name(kind: EventKind, own_kind: str) -> str:
    """As a filter takes it."""
    return own_kind or kind.replace("_", " ")
