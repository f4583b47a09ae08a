"""Those who were married at some time, whenever the wedding was."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from kinscope.ask.asking import UnanswerableError
from kinscope.ask.conditions.common import MOST_COUNTED
from kinscope.ask.facts import Happening, happenings
from kinscope.ask.marriages import held
from kinscope.ask.meaning import Condition
from kinscope.ask.periods import days_of
from kinscope.ask.selection import Selection
from kinscope.model.dates import Date
from kinscope.pacing import Work, paced
from kinscope.wording.answers import labels
from kinscope.wording.catalogue import _

if TYPE_CHECKING:
    from kinscope.ask.choosing import Choosing


def marriage_test(asking: "Choosing", condition: Condition) -> Callable[[int], dict[Happening, bool | None]]:
    """For a person: each of their weddings that is asked about, and whether its marriage held then."""
    view, when = asking.view, condition.when
    is_now = when is None or when.relative == "today"
    asking.read(_(labels.STILL_MARRIED if is_now else labels.MARRIED_THEN))
    wanted = asking.wanted(replace(condition, when=None if is_now else when))
    if wanted.limit:
        raise UnanswerableError
    moment = Date("", view.today, view.today) if is_now else asking.moment and asking.moment[1]
    time = moment or days_of(wanted.period)
    return lambda person: {
        one: held(view, person, one, time, is_a_period=not moment)
        for one in happenings(view, person, "marriage")
        if wanted.partners is None or one.partner in wanted.partners
    }


def by_marriage_held(asking: "Choosing", some: Selection, condition: Condition) -> None:
    if (
        condition.partner
        and condition.partner.role == "owner"
        and not (some.kin and some.kin.line == "spouses")
    ):
        raise UnanswerableError
    if len(some.people) > MOST_COUNTED:
        raise UnanswerableError(_(labels.TOO_MANY))
    asking.owners = some.anchors
    test = marriage_test(asking, condition)
    verdicts = {one: set(test(one).values()) - {False} for one in paced(some.people, Work.LISTING, 20)}
    some.keep(verdicts.__getitem__)
    some.doubtful.update(one for one in some.people if True not in verdicts[one])
