"""Dates as they are read: in full, as a year, and as the years of a life."""

from kinscope.model.date_forms import Calendar, Point, Qualifier
from kinscope.model.dates import Date, calendar_day
from kinscope.wording.catalogue import _, conventions, deferred, is_english, own_grammar, pgettext
from kinscope.wording.inflection import Agrees, Inflected, in_form

# fmt: off
_MONTHS = {
    Calendar.HEBREW: [
        deferred("Tishri"), deferred("Heshvan"), deferred("Kislev"), deferred("Tevet"), deferred("Shevat"),
        deferred("Adar"), deferred("Adar II"), deferred("Nisan"), deferred("Iyar"), deferred("Sivan"),
        deferred("Tammuz"), deferred("Av"), deferred("Elul"),
    ],
    Calendar.FRENCH: [
        deferred("Vendémiaire"), deferred("Brumaire"), deferred("Frimaire"), deferred("Nivôse"),
        deferred("Pluviôse"), deferred("Ventôse"), deferred("Germinal"), deferred("Floréal"),
        deferred("Prairial"), deferred("Messidor"), deferred("Thermidor"), deferred("Fructidor"),
        deferred("Jours complémentaires"),
    ],
}
# fmt: on
_CALENDARS = {
    Calendar.JULIAN: deferred("{date} (Julian)"),
    Calendar.HEBREW: deferred("{date} (Hebrew)"),
    Calendar.FRENCH: deferred("{date} (French Republican)"),
}
_QUALIFIERS = {
    # Translators: in these, {date} and {end} have a day, a month or only a year. See docs/languages.md.
    Qualifier.ABOUT: deferred("about {date}"),
    Qualifier.ESTIMATED: deferred("estimated {date}"),
    Qualifier.CALCULATED: deferred("calculated {date}"),
    Qualifier.BEFORE: deferred("before {date}"),
    Qualifier.AFTER: deferred("after {date}"),
    Qualifier.FROM: deferred("from {date}"),
    Qualifier.UNTIL: deferred("until {date}"),
    Qualifier.FROM_UNTIL: deferred("from {date} to {end}"),
    Qualifier.BETWEEN: deferred("between {date} and {end}"),
}


def date_text(date: Date | None) -> str:
    """Such as "24 May 1819" or "about 1750". Text that is not standard stays as written."""
    if date is None or not date.form.is_standard:
        return date.text if date else ""
    form = date.form
    if form.qualifier is Qualifier.PHRASE:
        return form.phrase
    points = [_point_text(point) for point in date.points]
    qualified = _QUALIFIERS.get(form.qualifier)
    words = _(qualified, date=points[0], end=points[-1]) if qualified else points[0]
    if form.phrase:
        words = f"{words} ({form.phrase})"
    return words if is_english() or words is points[0] else Inflected(words, Agrees.NOTHING)


def on_or_in(point: Point, text: str) -> str:
    """For a date with no word of its own, such as "before"."""
    if not (is_english() or isinstance(text, Inflected)):
        text = Inflected(text, _precision(point))
    # Translators: a month and year, or only a year: `{date:|a|b}` chooses by which.
    return _("in {date}", date=text) if not point.day else _("on {date}", date=text)


def quoted_date(date: Date | None) -> str:
    """For someone who will look for it in their file. GEDCOM's words are English, so others get theirs."""
    return written_date(date) if is_english() else date_text(date)


def written_date(date: Date | None) -> str:
    """As the file has it."""
    return with_gregorian_year(date.text, date) if date else ""


def with_gregorian_year(text: str, date: Date | None) -> str:
    """After the text of a French or Hebrew date."""
    return _("{date} ({year})", date=text, year=year_text(date)) if _has_other_years(date) else text


def with_gregorian_day(text: str, date: Date | None) -> str:
    """Or only the year, if the date is no single day."""
    if date is None or not _has_other_years(date) or date.only_day is None:
        return with_gregorian_year(text, date)
    year, month, day = calendar_day(date.only_day)
    whole = _laid_out(conventions().day_month_year, day, month, year_number(year))
    return _("{date} ({year})", date=text, year=whole)


def _has_other_years(date: Date | None) -> bool:
    return date is not None and not {Calendar.FRENCH, Calendar.HEBREW}.isdisjoint(date.form.calendars)


def _point_text(point: Point) -> str:
    if is_english():
        return _point_in_form(point, "")
    return Inflected(_point_in_form(point, ""), _precision(point), lambda form: _point_in_form(point, form))


def _precision(point: Point) -> Agrees:
    return Agrees.WITH_A_DAY if point.day else Agrees.WITH_A_MONTH if point.month else Agrees.YEAR_ALONE


def _point_in_form(point: Point, form: str) -> str:
    year = point.year
    if point.calendar is Calendar.FRENCH:
        year = pgettext("French Republican", "year {year}", year=int(year))
    elif len(year) > len("85"):  # "05" may be short for 1905, so it keeps its zero
        year = str(int(year))
    if point.dual_year:
        year = f"{year}/{point.dual_year}"
    text = year
    if point.month:
        pattern = conventions().day_month_year if point.day else conventions().month_year
        text = _laid_out(pattern, point.day, point.month, year, _month_in_form(point, form))
    if point.is_bce:
        text = _("{year} BCE", year=text)
    return in_calendar(text.strip(), point.calendar)


def in_calendar(text: str, calendar: Calendar) -> str:
    return _(_CALENDARS[calendar], date=text) if calendar in _CALENDARS else text


def _month_in_form(point: Point, form: str) -> str:
    """Empty where the language's pattern for the date knows best."""
    index = (point.month or 1) - 1
    if point.calendar in _MONTHS:
        return in_form(_(_MONTHS[point.calendar][index]), "gen" if point.day else form)
    if months := (own_grammar("MONTHS") or {}).get(f"{form} with day" if point.day else form):
        return str(months[index])
    return conventions().months[index] if form == "gen" else ""


def _laid_out(pattern: str, day: int | None, month: int, year: object, name: str = "") -> str:
    own = conventions()
    return pattern.format(
        day=(day == 1 and own_grammar("FIRST_DAY")) or day,
        month=name or own.months[month - 1],
        alone=name or own.months_alone[month - 1],
        short=name or own.short_months[month - 1],
        number=f"{month:02}" if ".{number}" in pattern else month,
        year=year,
    )


def month_name(month: int) -> str:
    return conventions().months_alone[month - 1]


def weekday_name(day: int) -> str:
    return conventions().weekdays[(day - 1) % 7]  # day 1 was a Monday


def day_and_month(day: int, month: int) -> str:
    return _laid_out(conventions().day_month, day, month, "")


def month_and_year(month: int, year: int) -> str:
    return _laid_out(conventions().month_year, None, month, year)


def short_date(day: int | None, month: int, year: str) -> str:
    own = conventions()
    return _laid_out(own.short_day_month_year if day else own.short_month_year, day, month, year)


def year_text(date: Date | None) -> str:
    """For cards: "1850", "c. 1850", "bef. 1850", "aft. 1850", "1850/60", "44 BCE" or nothing."""
    if date is None:
        return ""
    first, last = date.years()
    if first is None:
        return "" if last is None else _("bef. {year}", year=year_number(last))
    if last is None:
        return _("aft. {year}", year=year_number(first))
    return _("c. {year}", year=_years(first, last)) if date.approximate else _years(first, last)


def life_years_text(born: Date | None, died: Date | None) -> str:
    """Such as "1819 to 1901" with a dash, or "b. c. 1750"; empty with no dates."""
    if born and died:
        return f"{year_text(born)} \N{EN DASH} {year_text(died)}"
    if born:
        # Translators: "born", as short as can be, as are "d.", "c.", "bef." and "aft.". They stand on cards.
        return _("b. {year}", year=year_text(born))
    return _("d. {year}", year=year_text(died)) if died else ""


def year_number(year: int) -> str:
    text = str(year) if year > 0 else _("{year} BCE", year=1 - year)
    return text if is_english() else Inflected(text, Agrees.YEAR_ALONE)


def _years(first: int, last: int) -> str:
    if first == last:
        return year_number(first)
    if last <= 0:
        return f"{1 - first}/{year_number(last)}"
    if first >= 1000 and first // 100 == last // 100:
        return f"{first}/{last % 100:02}"
    return f"{year_number(first)}/{last}"
