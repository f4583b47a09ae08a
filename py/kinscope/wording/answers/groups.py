"""Answers that list, count or rank."""

from collections.abc import Sequence

from kinscope.wording.answers.composing import MOST_LISTED, OPEN, say, series, with_detail
from kinscope.wording.catalogue import _, deferred, digits, ngettext
from kinscope.wording.sentences import Field, Sentence, compose
from kinscope.wording.sources import cited_text

YES = deferred("Yes.")
NO = deferred("No, not according to the file.")
NOT_KNOWN = deferred("The file does not say.")
NOBODY = deferred("Nobody in this tree is recorded as fitting that.")
NOBODY_ON_SHOW = deferred("Nobody who is on show fits that.")
ONLY_A_BLANK = deferred("The file has only a record with no name or facts: {people}.")
NO_KIN = deferred("The file records no {term} of {name}.")
IS_KIN = deferred("{other} is {name}'s {term}.")
FITS = deferred("That fits {name}.")
DOES_NOT_FIT = deferred("Nothing recorded of {name} fits that.")
RANKED = {
    "longest": deferred("The longest life: {people}."),
    "shortest": deferred("The shortest life: {people}."),
    "first": deferred("The earliest: {people}."),
    "last": deferred("The latest: {people}."),
    "first birth": deferred("Born first: {people}."),
    "last birth": deferred("Born last: {people}."),
    "first death": deferred("Died first: {people}."),
    "last death": deferred("Died last: {people}."),
    "most": deferred("The most: {people}."),
    "furthest": deferred("The furthest back: {people}."),
    "oldest": deferred("The oldest: {people}."),
    "youngest": deferred("The youngest: {people}."),
}
IN_THAT_PLACE = deferred("That is {people}.")
EARLIEST_DATED = deferred("The earliest who has a date: {people}.")
EARLIEST_BIRTH = deferred("The earliest date of birth: {people}.")
UNDATED_FOREBEARS = deferred("Their line goes further back, with no birth dates, to {people}.")
ALSO_MENTIONED = deferred("“{word}” also appears elsewhere in the records of {people}.")
ONLY_MENTIONED = deferred("Nobody certainly fits, but “{word}” appears in the records of {people}.")
LONGEST_MARRIAGE = deferred("The longest marriage that has ended: {people}.")
NO_EVENTS = deferred("The file records no such event.")
EVENT_OF = deferred("{event} of {people}")
NO_PLACES = deferred("The file records no place for them.")
NO_SOURCES = deferred("The file has no sources.")
NO_FAULTS = deferred("The checks found nothing of that kind.")
NO_GAPS = deferred("No gap was found to research.")
SHOWN = deferred("It is now on show.")
CHART_SHOWN = deferred("The chart now shows {name}.")
PICTURES_SHOWN = deferred("The album now shows any pictures of {name}.")
PLACE_SHOWN = deferred("The map now shows {place}.")
NEAREST_GAPS = deferred("These are the nearest gaps in the line of {name}.")
NOT_BY_BLOOD = deferred("Yes, but not by blood.")


def kin_count(count: int, name: Field, term: str, people: Sentence) -> Sentence:
    message = ngettext(
        "{name} has {count} {term} in this tree: {people}.",
        "{name} has {count} {term} in this tree: {people}.",
        count,
        **OPEN,
    )
    return compose(message, name=name, term=term, people=people)


def matching(count: int, people: Sentence) -> Sentence:
    message = ngettext("{count} person fits: {people}.", "{count} people fit: {people}.", count, **OPEN)
    return compose(message, people=people)


def with_possible(certain: Sentence, count: int, people: Sentence) -> Sentence:
    """People or events for which the file leaves it open, after any that certainly fit."""
    if certain:
        message = ngettext(
            "{count} more may fit: {people}.", "{count} more may fit: {people}.", count, **OPEN
        )
        return [*certain, " ", *compose(message, people=people)]
    message = ngettext(
        "None certainly fits, but {count} may: {people}.",
        "None certainly fits, but {count} may: {people}.",
        count,
        **OPEN,
    )
    return compose(message, people=people)


def alive(sure: int, people: Sentence) -> Sentence:
    certain = ngettext(
        "{count} person was alive then by the recorded dates: {people}.",
        "{count} people were alive then by the recorded dates: {people}.",
        sure,
        **OPEN,
    )
    return compose(certain, people=people)


def tree_size(people: int, families: int) -> str:
    return _(
        "This tree has {people} and {families}.",
        people=ngettext("{count} person", "{count} people", people),
        families=ngettext("{count} family", "{count} families", families),
    )


def sexes_text(male: int, female: int, others: int) -> str:
    return _(
        "Male: {male:,}. Female: {female:,}. Other or unknown: {others:,}.",
        male=male,
        female=female,
        others=others,
    )


def span_text(first: str, last: str) -> str:
    return _("Its births and deaths run from {first} to {last}.", first=first, last=last)


def generations_text(count: int, name: int, upwards: bool) -> Sentence:
    if upwards:
        message = ngettext(
            "The ancestors of {name} go back {count} generation.",
            "The ancestors of {name} go back {count} generations.",
            count,
            **OPEN,
        )
    else:
        message = ngettext(
            "{name} has {count} generation of descendants.",
            "{name} has {count} generations of descendants.",
            count,
            **OPEN,
        )
    return compose(message, name=name)


def longest_line(count: int) -> str:
    return ngettext(
        "The longest line of descent has {count} generation.",
        "The longest line of descent has {count} generations.",
        count,
    )


def generations_detail(count: int) -> str:
    return ngettext("{count} generation back", "{count} generations back", count)


def aged(age: str) -> str:
    return _("aged {age}", age=age)


def aged_between(age: str, years: str) -> str:
    return _("aged {age}; {years}", age=age, years=years)


def kin_detail(count: int, term: str) -> str:
    # Translators: such as "5 children".
    return _("{count:,} {term}", count=count, term=term)


def _counted(items: Sequence[tuple[str, int]], total: int = 0) -> Sentence:
    return series([with_detail(label, digits(count)) for label, count in items], total)


def commonest(first: Sequence[tuple[str, int]], following: Sequence[tuple[str, int]]) -> Sentence:
    message = ngettext("The most common is {items}.", "The most common are {items}.", len(first), **OPEN)
    sentence = compose(message, items=_counted(first[:MOST_LISTED], len(first)))
    return [*sentence, " ", *say(_NEXT, items=_counted(following))] if following else sentence


def most_counted(items: Sequence[tuple[str, int]], top: int | None) -> Sentence:
    """The items are in order of their counts. All that tie are named."""
    first = sum(count >= items[: top or 1][-1][1] for _label, count in items)
    return commonest(items[:first], [] if top else items[first : 1 + _RUNNERS_UP])


_RUNNERS_UP = 4
_NEXT = deferred("Next: {items}.")


def different(total: int, items: Sequence[tuple[str, int]]) -> Sentence:
    message = ngettext(
        "There is {count}: {items}.", "There are {count} different ones: {items}.", total, **OPEN
    )
    return compose(message, items=_counted(items[:MOST_LISTED], total))


def places_text(total: int, items: Sequence[tuple[str, int]]) -> Sentence:
    message = ngettext(
        "{count} place, with its number of events: {items}.",
        "{count} places, with their numbers of events: {items}.",
        total,
        **OPEN,
    )
    return compose(message, items=_counted(items, total))


def sources_text(total: int, items: Sequence[tuple[str, int]]) -> Sentence:
    message = ngettext(
        "The file has {count} source, with how often it is cited: {items}.",
        "The file has {count} sources, with how often each is cited: {items}.",
        total,
        **OPEN,
    )
    return compose(message, items=_counted(items, total))


def sources_on_show(in_file: int, shown: int, items: Sequence[tuple[str, int]]) -> Sentence:
    """Where privacy keeps some back."""
    counted = series([with_detail(title, cited_text(count)) for title, count in items], shown)
    total = _("Sources in the file: {count:,}.", count=in_file)
    label = f"{total} {_('Sources that can be shown: {count:,}.', count=shown)}"
    return [label, " ", *counted] if items else [label]


def average_text(years: float, count: int) -> str:
    return ngettext(
        "The average lifespan is {years} years, from {count} person with both dates.",
        "The average lifespan is {years} years, from {count} people with both dates.",
        count,
        years=years,
    )


def events_text(total: int, items: Sequence[Sentence]) -> Sentence:
    message = ngettext("{count} event: {items}.", "{count} events: {items}.", total, **OPEN)
    return compose(message, items=series(items, total))


def faults_text(errors: int, warnings: int) -> str:
    return _(
        "The checks found {errors} and {warnings}.",
        errors=ngettext("{count} error", "{count} errors", errors),
        warnings=ngettext("{count} warning", "{count} warnings", warnings),
    )


def findings_text(count: int) -> str:
    return ngettext(
        "The checks have {count} finding of that kind.",
        "The checks have {count} findings of that kind.",
        count,
    )


def countries_text(total: int, items: Sequence[tuple[str, int]]) -> Sentence:
    message = ngettext(
        "{count} country, with its number of events: {items}.",
        "{count} countries, with their numbers of events: {items}.",
        total,
        **OPEN,
    )
    return compose(message, items=_counted(items, total))


def sources_fitting(total: int, items: Sequence[tuple[str, int]]) -> Sentence:
    message = ngettext(
        "{count} source has that title: {items}.",
        "{count} sources have those words in their titles: {items}.",
        total,
        **OPEN,
    )
    return compose(message, items=_counted(items, total))


def supports_text(count: int, title: str, items: Sequence[Sentence]) -> Sentence:
    if not items:
        return [_("Nothing cites {title}.", title=title)]
    message = ngettext(
        "{name} is cited {count} time, for {items}.",
        "{name} is cited {count} times, first for {items}.",
        count,
        **OPEN,
    )
    return compose(message, name=title, items=series(items))
