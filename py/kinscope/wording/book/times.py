"""Dates and ages within a sentence, never more exact than the file has them."""

from dataclasses import replace

from kinscope.model.date_forms import Qualifier
from kinscope.model.dates import Date, calendar_day
from kinscope.model.records import Sex
from kinscope.model.words import words
from kinscope.privacy.living import LONGEST_LIFE
from kinscope.query.events.ages import age_on
from kinscope.query.events.vitals import Life
from kinscope.wording.book.grammar import number_text
from kinscope.wording.book.phrases import kept
from kinscope.wording.catalogue import _, about, deferred, ngettext
from kinscope.wording.dates import date_text, on_or_in

_PLAIN = (Qualifier.NONE, Qualifier.INTERPRETED, Qualifier.EITHER)
_GUESSES = {
    Qualifier.ESTIMATED: deferred("about {date} (an estimate)"),
    Qualifier.CALCULATED: deferred("about {date} (by calculation)"),
}
_FILLERS = frozenset(("unknown", "unk", "deceased", "dead", "y", "yes", "not", "known", "date", "n", "a"))
# Translators: in years. `{age:a|b|c}` chooses among your plural forms.
_AGED = deferred("aged {age}")
# Translators: {time} is such as "three days" or "two months".
_AGED_A_WHILE = deferred("aged {time}")
_AGED_EITHER = deferred("aged {least} or {most}")
_AGED_ABOUT = deferred("aged about {age}")
_DAYS_IN_A_LONG_MONTH = 31


def when_text(date: Date | None) -> str:
    """Such as "on 3 May 1851", "in 1851" or "before 1850"."""
    if date is None or (date.sort_day is None and _FILLERS.issuperset(words(date.text))):
        return ""
    date = _standardised(date)
    form = date.form
    if date.sort_day is None or not (form.is_standard or (form.qualifier in _PLAIN and not date.approximate)):
        return _("at a date given as “{date}”", date=kept(date_text(date)))
    if form.qualifier in _GUESSES:
        bare = replace(date, form=form._replace(qualifier=Qualifier.NONE))
        return _(_GUESSES[form.qualifier], date=date_text(bare))
    if form.qualifier not in _PLAIN:
        return date_text(date)
    return on_or_in(date.points[0], date_text(date)) if date.points else date_text(date)


def full_date_text(date: Date | None) -> str:
    """By itself, as in a table."""
    return kept(date_text(_standardised(date))) if date else ""


def _standardised(date: Date) -> Date:
    """Such as "Abt. 1850" and "12 March 1850", whose parts leave out nothing that was written."""
    form, points = date.form, date.points
    if form.is_standard or date.sort_day is None or not points or not all(point.year for point in points):
        return date
    if form.qualifier in _PLAIN:
        is_whole = len(points) == 1 and points[0].month and (not points[0].day or exact_day(date))
    elif form.qualifier is Qualifier.ABOUT or form.qualifier in _GUESSES:
        is_whole = date.earliest is not None and date.latest is not None
    else:
        is_whole = not date.approximate
    return replace(date, form=form._replace(is_standard=True, points=points)) if is_whole else date


def exact_day(date: Date | None) -> int | None:
    return date.only_day if date and not date.approximate else None


def exact_age(life: Life, date: Date | None) -> int | None:
    age = age_on(life, date) if date else None
    if age is None or age.approximate or age.least != age.most or (age.most or 0) > LONGEST_LIFE:
        return None
    return age.most


def age_at_death_text(life: Life, sex: Sex) -> str:
    """Such as "aged 81", "aged about 40" or "in infancy"."""
    age, span = age_on(life, life.died) if life.died else None, life.span
    if age is None or span is None or age.most is None or age.most > LONGEST_LIFE:
        return ""
    if age.approximate or life.died_from or age.most - (age.least or 0) > 1:
        return about(sex, _AGED_ABOUT, age=span.years) if span.years > 1 else ""
    born, died = exact_day(life.born), exact_day(life.died)
    if age.most == 0 and born is not None and died is not None:
        return about(sex, _AGED_A_WHILE, time=_days_or_months(born, died)) if died > born else ""
    if not age.least:
        return _("in infancy")
    if age.least == age.most:
        return about(sex, _AGED, age=age.most)
    return about(sex, _AGED_EITHER, least=age.least, most=age.most)


def _days_or_months(born: int, died: int) -> str:
    if (days := died - born) < _DAYS_IN_A_LONG_MONTH:
        return ngettext("{number} day", "{number} days", days, number=number_text(days))
    first, last = calendar_day(born), calendar_day(died)
    months = 12 * (last[0] - first[0]) + last[1] - first[1] - (last[2] < first[2])
    return ngettext("{number} month", "{number} months", months, number=number_text(months))
