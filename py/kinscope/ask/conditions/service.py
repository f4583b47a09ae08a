"""Those who served in the forces, which files record as an event, a job or a cause of death."""

from typing import TYPE_CHECKING

from kinscope.ask import vocabulary
from kinscope.ask.conditions.events import by_event
from kinscope.ask.conditions.recorded import first_rows, military_jobs
from kinscope.ask.facts import label_of
from kinscope.ask.meaning import Condition
from kinscope.ask.selection import Selection
from kinscope.query.listing.groups import text_groups
from kinscope.wording.answers import labels

if TYPE_CHECKING:
    from kinscope.ask.choosing import Choosing

_IN_WAR = (
    "in action",
    "kia",
    "wounds",
    "battle",
    "war",
    "ww1",
    "ww2",
    "wwi",
    "wwii",
    "shot down",
    "air raid",
)


def by_war_death(asking: "Choosing", some: Selection, condition: Condition) -> None:
    """Not everyone who died in a war's years died in the war."""
    view = asking.view
    by_event(asking, some, Condition(event="death", when=condition.when))
    then = len(some.people)
    asking.read(label_of("military"))
    causes, in_war = text_groups(view, "cause_of_death").by_person, vocabulary.causes(view).with_any(_IN_WAR)
    served, jobs = first_rows([asking.find_events({"type": "military"})]), military_jobs(view)

    def is_sure(person: int) -> bool:
        return person in served or any(cause in in_war for cause in causes[person])

    some.keep(lambda one: is_sure(one) or one in jobs)
    some.doubtful.update(one for one in some.people if not is_sure(one))
    asking.note(labels.died_in_those_years(then - len(some.people)) if then > len(some.people) else "")
    asking.is_unsure |= then > len(some.people)
