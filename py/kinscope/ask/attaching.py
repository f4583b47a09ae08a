"""Whom a condition is about, where the words alone allow two."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from kinscope.ask import conditions
from kinscope.ask.asking import UnanswerableError
from kinscope.ask.kin import LINEAL
from kinscope.ask.meaning import Amount, Condition, Kin, People, When
from kinscope.ask.selection import Selection
from kinscope.wording.answers import labels
from kinscope.wording.catalogue import _

if TYPE_CHECKING:
    from kinscope.ask.choosing import Choosing

_AT_BIRTH = ("birth", "baptism")


def attached(asking: "Choosing", who: People) -> People:
    """In "the father of Sarah, born in 1901" and "the parents of people born in Ohio", it is the latter."""
    of = who.of
    if len({one.words for one in who.conditions if one.test == "surname"}) > 1:  # a name that nobody has
        raise UnanswerableError(_(labels.NO_SUCH_NAME))
    if who.younger_than:
        return _as_children(who)
    if not (of and who.conditions):
        return who
    inner = replace(who, of=replace(of, conditions=of.conditions + who.conditions), conditions=())
    if replace(of, conditions=()) == People() and all(one.test == "sex" for one in of.conditions):
        return inner if who.ends_in_a_clause else who
    first = who.conditions[0]
    is_a_birth_year = who.conditions == (
        Condition(event="birth", when=When(first.when.year if first.when else 0)),
    )
    is_theirs = (who.ends_in_a_clause and all(map(_is_a_parent, who.kin))) or (
        is_a_birth_year and all(map(_is_lineal, who.kin))
    )
    return inner if is_theirs and fits_the_name(asking, who) else who


def fits_the_name(asking: "Choosing", who: People) -> bool:
    """Whether what is said of someone's kin is true of that someone."""
    if not (who.of and who.of.name and not who.of.of):
        return False
    trial = type(asking)(asking.view, asking.screen, asking.chosen)
    some = Selection(trial, sorted(who.of.name.people))
    for condition in who.of.conditions + who.conditions:
        conditions.narrow(trial, some, condition)
    return bool(some.people)


def _is_a_parent(kin: Kin) -> bool:
    return (kin.line, kin.up, kin.down, kin.greats) == ("blood", 1, 0, ())


def _is_lineal(kin: Kin) -> bool:
    return kin.line in LINEAL or (kin.line == "blood" and 0 in (kin.up, kin.down))


def _as_children(who: People) -> People:
    """Everyone is born a child, but the children who died in 1918 were children then."""
    if who.ranked_event == "death":
        who = replace(who, conditions=(*who.conditions, Condition(event="death")))
    if not who.conditions and who.rank not in ("last", "youngest"):
        raise UnanswerableError
    age = Amount(under=who.younger_than)
    said: Sequence[Condition] = [
        Condition(event="death") if one.test == "dead" else one for one in who.conditions
    ]
    aged = (
        replace(one, age=age) if one.test == "event" and not (one.age or one.event in _AT_BIRTH) else one
        for one in said
    )
    died = [Condition(event="death", age=age) for one in said if one.test in ("cause", "war death")]
    if any(one.test in ("alive", "living", "dwelling") for one in said):
        raise UnanswerableError
    return replace(who, conditions=(*aged, *died), younger_than=None)
