"""Ways to narrow some people by what a question says of them."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from kinscope.ask.conditions import common, events, family, lacks, service, wedded, words
from kinscope.ask.conditions.common import (
    is_taken_as_living,
    kin_counts,
    kin_noun,
    leans_on_subject,
    read_kin,
)
from kinscope.ask.conditions.lacks import KIN_LACKED
from kinscope.ask.conditions.words import cause_of
from kinscope.ask.meaning import Condition
from kinscope.ask.selection import Selection
from kinscope.wording.answers import labels
from kinscope.wording.catalogue import _

if TYPE_CHECKING:
    from kinscope.ask.choosing import Choosing

__all__ = [
    "KIN_LACKED",
    "TESTS",
    "cause_of",
    "is_taken_as_living",
    "kin_counts",
    "kin_noun",
    "leans_on_subject",
    "narrow",
    "read_kin",
]


def narrow(asking: "Choosing", some: Selection, condition: Condition) -> None:
    if condition.test in labels.TESTS:
        asking.read(_(labels.TESTS[condition.test]))
    if condition.sex:
        asking.read(_(labels.SEXES[condition.sex]))
        some.where(sex=condition.sex.value)
    TESTS[condition.test](asking, some, condition)


Test = Callable[["Choosing", Selection, Condition], None]

TESTS: dict[str, Test] = {
    "event": events.by_event,
    "age now": events.by_age_now,
    "dated": events.by_year,
    "alive": events.by_years_alive,
    "living": common.by_living,
    "dwelling": events.by_dwelling,
    "dead": common.by_living,
    "sex": lambda asking, some, condition: None,
    "job": words.by_job,
    "throne": words.by_throne,
    "surname": words.by_name_part("surname"),
    "given": words.by_name_part("given_name"),
    "named": words.by_name,
    "cause": words.by_cause,
    "text": words.by_text,
    "noted": events.by_note_on_event,
    "unsourced": events.by_lack_of_source,
    "war death": service.by_war_death,
    "wedded": wedded.by_marriage_held,
    "lacks": lacks.by_lack,
    "died lacking": lacks.by_lack,
    "kin": family.by_number_of_kin,
    "marriages": family.by_number_of_kin,
    "twin": family.by_number_of_kin,
    "adopted": family.by_adoption,
    "twin parent": family.by_twin_children,
    "outlived": family.by_outliving,
    "widowed": family.by_widowhood,
    "citing": words.by_source,
    "alone": family.by_separation,
    "apart": family.by_separation,
    "among": family.by_group,
    "kin among": family.by_relative,
    "pictured": lambda asking, some, condition: some.keep(asking.view.portraits),
    "sourced": lambda asking, some, condition: some.keep(asking.view.cited_people().__contains__),
}
