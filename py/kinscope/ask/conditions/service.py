"""Those who served in the forces, which files record as an event, a job or a cause of death."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from kinscope.ask import vocabulary
from kinscope.ask.conditions.events import by_event
from kinscope.ask.conditions.recorded import first_rows, military_jobs, only_doubtfully_in
from kinscope.ask.conditions.words import described_as
from kinscope.ask.doubts import Certainty
from kinscope.ask.facts import label_of
from kinscope.ask.meaning import Condition
from kinscope.ask.periods import WARS
from kinscope.ask.selection import Selection
from kinscope.model.records import Sex
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.events import vitals
from kinscope.query.listing.groups import ages_at_death, text_groups
from kinscope.query.listing.phrases import people_with_text
from kinscope.wording.answers import labels

if TYPE_CHECKING:
    from kinscope.ask.choosing import Choosing

_IN_WAR = "in action, kia, of wounds, battle, in the war, ww1, ww2, wwi, wwii, shot down, air raid".split(
    ", "
)
_IN_NOTES = ("killed in action", "died of wounds", "missing in action")
_FIGHTING_AGES = range(17, 46)
_WAR_YEARS = {year for first, last in WARS for year in range(first, last + 1)}


def by_war_death(asking: "Choosing", some: Selection, condition: Condition) -> None:
    """Not everyone who died in a war's years died in the war."""
    view = asking.view
    by_event(asking, some, Condition(event="death", when=condition.when))
    then = len(some.people)
    asking.read(label_of("military"))
    search, deaths = asking.find_events({"type": "military"}), vitals.deaths(view)
    unsure = only_doubtfully_in([search], Certainty(view, None, {}))
    served, killed = first_rows([search]).keys() - unsure, _killed_in_war(view)
    possible = unsure.union(military_jobs(view), *(people_with_text(view, phrase) for phrase in _IN_NOTES))
    if condition.when is None:
        rows = search.table.rows
        last_years = {
            rows[at].owner: date.year for at in search.numbers if (date := rows[at].date) and date.year
        }
        years = (
            (one, row.date.year) for one in served if (row := deaths[one]) and row.date and row.date.year
        )
        served, possible = (
            set(),
            {one for one, year in years if year in _WAR_YEARS or year - last_years.get(one, 0) <= 2},
        )
    else:
        possible.update(_men_of_fighting_age(view, some.people))
    some.keep((served | killed | possible).__contains__)
    some.doubtful |= possible - served - killed
    if condition.when and then > len(some.people):
        asking.note(labels.died_in_those_years(then - len(some.people)))
    asking.is_unsure |= then > len(some.people)


def _men_of_fighting_age(view: View, people: Sequence[int]) -> Iterator[int]:
    """Without those who are known to have died of something else."""
    ages, causes = ages_at_death(view), text_groups(view, "cause_of_death").by_person
    young = (one for one in paced(people, Work.LISTING) if ages[one] in _FIGHTING_AGES)
    return (one for one in young if view.sex(one) is Sex.MALE and not causes[one])


@once
def _killed_in_war(view: View) -> set[int]:
    causes, in_war = (
        text_groups(view, "cause_of_death").by_person,
        set(vocabulary.causes(view).with_any(_IN_WAR)),
    )
    found = {one for one, own in enumerate(paced(causes, Work.LISTING, 5000)) if not in_war.isdisjoint(own)}
    return found | described_as(view, _IN_WAR)[0]
