"""A person in one line, wherever the page links to them."""

from dataclasses import dataclass, replace

from kinscope.model.kinds import EventKind
from kinscope.model.records import Hidden, Sex
from kinscope.privacy import View
from kinscope.query.events.vitals import life_of
from kinscope.wording.dates import life_years_text
from kinscope.wording.people import name_of
from kinscope.wording.privacy import with_gaps


@dataclass(frozen=True, slots=True)
class Summary:
    id: str
    name: str
    years: str
    sex: Sex
    detail: str
    """Their title, or else where they were born: what tells namesakes apart."""
    hidden: Hidden | None


def summary(view: View, index: int) -> Summary:
    life = life_of(view, index)
    titles = (row.value for row in view.outline(index, (EventKind.TITLE,)) if row.value)
    name, detail = with_gaps(name_of(view, index)), with_gaps(next(titles, life.birth_place))
    years = life_years_text(life.born, life.died)
    return Summary(view.id(index), name, years, view.sex(index), detail, view.hidden(index))


def with_occupation(view: View, index: int) -> Summary:
    """For a choice among namesakes, one of whom may be known for their work."""
    line, jobs = summary(view, index), view.outline(index, (EventKind.OCCUPATION,))
    job = with_gaps(next((row.value for row in jobs if row.value), ""))
    return replace(line, detail="; ".join(filter(None, (job, line.detail))))
