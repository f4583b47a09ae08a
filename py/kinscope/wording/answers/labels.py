"""How a question was read, and why one was not answered."""

from kinscope.wording.catalogue import _, deferred, ngettext
from kinscope.wording.dates import day_and_month, month_name, year_number

NOT_UNDERSTOOD = deferred("Kinscope could not read all of that question, so it has not answered it.")
NEGATIVE = deferred(
    "Kinscope does not answer questions that leave something out, such as with “not” or “except”."
)
NO_SUCH_NAME = deferred("Nobody by that name was found.")
NO_SUCH_RELATIVE = deferred("None of those relatives has that name. Try the name by itself.")
NO_SUCH_PLACE = deferred("No place by that name was found in this tree.")
NOBODY_SELECTED = deferred("Nobody is selected. Choose a person first, or give a name.")
MEANS_THE_SELECTED = deferred("“He” and “she” mean the selected person: {name}.")
TOO_MANY = deferred("That fits too many people. Ask about one of them, or about a smaller group.")
NO_DATE_TO_GO_BY = deferred("The file lacks the date that this question goes by.")
CLOSEST_NAME = deferred("Nobody has exactly that name, so the closest was taken.")
HIDDEN_NOT_COUNTED = deferred("Living and private people are hidden, so nothing about them was searched.")
PRIVATE_NOT_COUNTED = deferred("Private people and details are hidden, so they were not searched.")
ONLY_WHAT_IS_RECORDED = deferred("People for whom the file lacks these details are left out.")
NOTES_NOT_READ = deferred("Only recorded events were searched. A note may say more.")
ANY_EVENT_COUNTS = deferred("Any event recorded there counts, since few files record where people lived.")
MOVES = {  # by the direction, and whether it is a migration
    ("from", True): deferred(
        "These emigrated from there, or were born there and have an emigration or immigration."
    ),
    ("to", True): deferred(
        "These have an emigration or immigration and some event there, and were not born there."
    ),
    ("to", False): deferred("These were born elsewhere, and immigrated, lived or died there."),
    ("from", False): deferred("These were born or lived there, and emigrated or died elsewhere."),
}
NO_SUCH_JOB = deferred("No occupation or title in the file has those words. A note may say more.")
ONLY_CAUSES = deferred("Only recorded causes of death were searched. A note may say more.")
MAY_BE_UNRECORDED = deferred("The file may lack a spouse or a relative whom they had.")
GENERAL_SOURCES = deferred("The sources given here are cited for the person as a whole.")
BY_BIRTH_ONLY = deferred("Only ties by birth are counted here, not those by adoption.")
RIVAL_PARENTS = deferred(
    "The file gives a second father or mother by birth for: {people}. Only the first is followed."
)
WITHOUT_SPOUSES = deferred("Their spouses are not counted.")
EMPTY_SOURCES = deferred("A source that says nothing does not count.")
PLACES_APART = deferred("Each place is counted by itself, so a building is counted apart from its town.")
BAPTISMS_COUNTED = deferred("Where a birth has no place, that of the baptism is counted.")
TODAYS_CALENDAR = deferred("That is by today's calendar. Some countries kept the Julian one until the 1920s.")
UNLIKELY_DATES = deferred("That is so unlikely that a date in the file may be wrong.")

KIN_OF = deferred("{term} of {name}")
IN_PLACE = deferred("In {place}")
DIRECTIONS = {"to": deferred("Moved to {place}"), "from": deferred("Moved from {place}")}
WITH_PARTNER = deferred("With {name}")
OF_THE_PARTNER = deferred("(of the partner)")
IN_ORDER = deferred("Oldest first")
OF_A_RELATIVE = deferred("About a relative")
BOUNDS = {"before": deferred("Before {date}"), "after": deferred("After {date}")}
SIDES = {"male": deferred("On the father's side"), "female": deferred("On the mother's side")}
SEXES = {"male": deferred("Male"), "female": deferred("Female")}
AGES = {True: deferred("Older"), False: deferred("Younger")}
STILL_MARRIED = deferred("Still married")
MARRIED_THEN = deferred("Married at that time")
FULL_SIBLINGS = deferred("With the same two parents")
EVERYONE = deferred("Everyone")
ANY_EVENT = deferred("Any event")
MOVE = deferred("Emigration or immigration")
RELOCATION = deferred("Moving")
ANNIVERSARIES = deferred("Birthdays and anniversaries")
TESTS = {
    "alive": deferred("Alive then"),
    "living": deferred("May be living"),
    "dead": deferred("Has died"),
    "twin": deferred("Born on the same day as a sibling"),
    "twin parent": deferred("Had twins"),
    "widowed": deferred("Outlived a spouse"),
    "adopted": deferred("Adopted"),
    "pictured": deferred("Has a picture"),
    "sourced": deferred("Has a source"),
    "alone": deferred("No relative in this tree"),
    "apart": deferred("Not joined to the largest part of the tree"),
}
VALUES = {
    "job": deferred("Occupation or title: {value}"),
    "surname": deferred("Surname: {value}"),
    "given_name": deferred("First name: {value}"),
    "named": deferred("Name: {value}"),
    "cause": deferred("Cause of death: {value}"),
    "text": deferred("Mentions: {value}"),
    "source": deferred("Source: {value}"),
    "age": deferred("Age: {value}"),
}
MISSING = {
    "parents": deferred("No known parent"),
    "father": deferred("No known father"),
    "mother": deferred("No known mother"),
    "birth": deferred("No birth date"),
    "death": deferred("No death date"),
    "birth_place": deferred("No birthplace"),
    "death_place": deferred("No place of death"),
    "sources": deferred("No source"),
    "children": deferred("No child in this tree"),
    "spouses": deferred("No spouse in this tree"),
    "siblings": deferred("No sibling in this tree"),
    "surname": deferred("No surname"),
    "occupation": deferred("No occupation"),
}
RANKS = {
    "first": deferred("Earliest"),
    "last": deferred("Latest"),
    "longest": deferred("Longest life"),
    "shortest": deferred("Shortest life"),
    "most": deferred("The most"),
    "furthest": deferred("The most generations back"),
    "oldest": deferred("Oldest"),
    "youngest": deferred("Youngest"),
}
VIEWS = {"map": deferred("Map"), "pictures": deferred("Pictures"), "statistics": deferred("Statistics")}
TOPICS = {
    "age": deferred("Age"),
    "name": deferred("Names"),
    "sex": deferred("Sex"),
    "weekday": deferred("Day of the week"),
    "notes": deferred("Notes"),
    "sources": deferred("Sources"),
    "timeline": deferred("Timeline"),
    "relationship": deferred("Relationship"),
    "common_ancestors": deferred("Common ancestors"),
    "marriage_length": deferred("Length of marriage"),
    "generations": deferred("Generations"),
    "average": deferred("Average lifespan"),
    "places": deferred("Places"),
    "check": deferred("Checks"),
    "research": deferred("What to research"),
    "overview": deferred("The whole tree"),
}


def line_noun(line: str, count: int) -> str:
    """Kin for whom `wording/kin` has no term."""
    return {
        "ancestors": ngettext("ancestor", "ancestors", count),
        "descendants": ngettext("descendant", "descendants", count),
        "family": ngettext("close relative", "close relatives", count),
        "relatives": ngettext("blood relative", "blood relatives", count),
        "godparents": ngettext("godparent", "godparents", count),
        "twins": ngettext("twin", "twins", count),
        "fathers": ngettext("ancestor in the male line", "ancestors in the male line", count),
        "mothers": ngettext("ancestor in the female line", "ancestors in the female line", count),
        "co parents": ngettext(
            "partner with whom they had a child", "partners with whom they had children", count
        ),
        "sons": ngettext("descendant in the male line", "descendants in the male line", count),
        "daughters": ngettext("descendant in the female line", "descendants in the female line", count),
        "yDna": ngettext("Y-DNA relative", "Y-DNA relatives", count),
        "mtDna": ngettext("mtDNA relative", "mtDNA relatives", count),
        "xAncestors": ngettext("X-DNA ancestor", "X-DNA ancestors", count),
    }[line]


def range_text(least: int | None, most: int | None) -> str:
    if most is None:
        return _("{least} or more", least=least)
    if least == most:
        return str(most)
    return _("{least} to {most}", least=least, most=most) if least else _("{most} or less", most=most)


def years_label(first: int | None, last: int | None) -> str:
    """Negative for BCE."""
    start, end = (year_number(year + 1 if year < 0 else year) if year else "" for year in (first, last))
    if start and end:
        return start if first == last else _("{first} to {last}", first=start, last=end)
    return _("{year} or later", year=start) if start else _("{year} or earlier", year=end) if end else ""


def day_label(month: int | None, day: int | None, next_days: int | None) -> str:
    if next_days is not None:
        return ngettext("In the next {count} day", "In the next {count} days", next_days)
    if not month:
        return str(day or "")
    return day_and_month(day, month) if day else month_name(month)


def place_in_order(nth: int) -> str:
    return _("Number {number} in that order", number=nth) if nth > 0 else _("The last")


def not_judged(count: int) -> str:
    return ngettext(
        "Left out: {count} relative whose sex or age is unknown or hidden.",
        "Left out: {count} relatives whose sex or age is unknown or hidden.",
        count,
    )


def only_possible(count: int) -> str:
    return ngettext(
        "Left out: {count} person for whom the file leaves it open.",
        "Left out: {count} people for whom the file leaves it open.",
        count,
    )


def in_no_country(count: int, places: str) -> str:
    return ngettext(
        "There may be more: {count} person has a place whose country is not clear ({places}).",
        "There may be more: {count} people have a place whose country is not clear, such as {places}.",
        count,
        places=places,
    )


def dead_by_then(count: int) -> str:
    return ngettext(
        "{count} more person has no birth date, but had died by then.",
        "{count} more people have no birth date, but had died by then.",
        count,
    )


def job_words(phrases: str) -> str:
    return _("Only occupations and titles with these words were counted: {words}.", words=phrases)


def under_other_names(count: int) -> str:
    return ngettext(
        "Left out: {count} person who has it only as a middle, married or other name.",
        "Left out: {count} people who have it only as a middle, married or other name.",
        count,
    )


def not_ranked(count: int) -> str:
    return ngettext(
        "Not compared: {count} person whose dates are unknown or hidden.",
        "Not compared: {count} people whose dates are unknown or hidden.",
        count,
    )


def choose_text(count: int) -> str:
    return ngettext(
        "That name may fit {count} person. Do you mean them?",
        "That name fits {count} people. Which do you mean?",
        count,
    )


def married(date: str) -> str:
    return _("married {date}", date=date)


def left_out(who: str) -> str:
    return _("Left out: {who}.", who=who)


def more_events(count: int) -> str:
    return ngettext("There is {count} more.", "There are {count} more.", count)


def more_notes(count: int) -> str:
    return ngettext("Their page has {count} more note.", "Their page has {count} more notes.", count)


def died_in_those_years(count: int) -> str:
    return ngettext(
        "{count} more person died in those years, with no military service recorded.",
        "{count} more people died in those years, with no military service recorded.",
        count,
    )


def about_a_source(author: str, kept: str) -> tuple[str, str]:
    return _("Author: {author}.", author=author) if author else "", _(
        "Kept at: {place}.", place=kept
    ) if kept else ""
