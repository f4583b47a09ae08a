"""Whether a condition holds of one person, with what the file does record of the matter."""

from collections.abc import Callable, Iterator, Sequence

from kinscope.ask import conditions
from kinscope.ask.answering import lives
from kinscope.ask.choosing import Choosing
from kinscope.ask.conditions.recorded import citing_a_census, military_jobs
from kinscope.ask.conditions.wedded import marriage_test
from kinscope.ask.facts import MOVES, Happening, Wanted, happenings, has_hidden_partner, is_assumed, label_of
from kinscope.ask.kin import hides_such_kin, kin_of, plain
from kinscope.ask.loose_events import is_only_a_voyage, is_short_of_service
from kinscope.ask.marriages import Marriage, held, marriage_of
from kinscope.ask.meaning import Amount, Condition, Kin
from kinscope.ask.periods import YEARS, days_of
from kinscope.ask.selection import Selection
from kinscope.ask.vocabulary import is_a_blank
from kinscope.privacy import View
from kinscope.query.events.ages import age_on
from kinscope.query.events.vitals import life_of, may_be_living
from kinscope.query.kinship.couples import is_later
from kinscope.wording.answers import groups, labels
from kinscope.wording.answers import lives as life_words
from kinscope.wording.answers.composing import joined, people_text, say, without_repeats
from kinscope.wording.catalogue import _
from kinscope.wording.sentences import Sentence

Judged = tuple[bool | None, Sentence]
"""None where the file leaves it open."""

_YEARS_TO_A_BAPTISM = 1


def judged(asking: Choosing, person: int, condition: Condition) -> Judged:
    return _JUDGES.get(condition.test, _by_list)(asking, person, condition)


def _told(asking: Choosing, person: int, *events: str) -> Sentence:
    return joined(lives.told(asking, person, Condition(event=one)) for one in events)


def _fits(asking: Choosing, person: int, condition: Condition) -> bool | None:
    """Whether a list would have them. It also leaves out those who lack the data."""
    some, notes = Selection(asking, [person]), list(asking.answer.notes)
    conditions.narrow(asking, some, condition)
    asking.answer.notes = notes
    return None if some.noted[1] or (some.people and person in some.doubtful) else bool(some.people)


def _by_list(asking: Choosing, person: int, condition: Condition) -> Judged:
    view, fits = asking.view, _fits(asking, person, condition)
    if condition.missing == "siblings" and not view.links.child_in[person]:
        return None, say(groups.NO_KIN, term=conditions.kin_noun(Kin(up=1), 2), name=person)
    kin = plain(condition.kin[0]) if condition.kin else Kin(down=1)
    if not fits and condition.test in ("kin among", "twin parent") and hides_such_kin(view, person, kin):
        return None, say(life_words.HIDDEN)
    if condition.missing == "spouses" and has_hidden_partner(view, person):
        return None, say(life_words.HIDDEN)
    if condition.test == "noted":
        return (fits if happenings(view, person, condition.event) else None), _told(
            asking, person, condition.event
        )
    asking.note(_(labels.MAY_BE_UNRECORDED) if fits and condition.missing in conditions.KIN_LACKED else "")
    if fits is None:
        return None, []
    return fits, say(groups.FITS if fits else groups.DOES_NOT_FIT, view.sex(person), name=person)


def _living(asking: Choosing, person: int, condition: Condition) -> Judged:
    view, is_dead = asking.view, condition.test == "dead"
    if view.has_died(person) or life_of(view, person).died:
        return is_dead, _told(asking, person, "death")
    if may_be_living(view, person):
        return None, say(life_words.MAY_BE_LIVING, view.sex(person), name=person)
    return is_dead, say(life_words.LONG_AGO, view.sex(person), name=person)


def _alive_then(asking: Choosing, person: int, condition: Condition) -> Judged:
    fits = _fits(asking, person, condition)
    return (fits if life_of(asking.view, person).years else None), _told(asking, person, "birth", "death")


def _job(asking: Choosing, person: int, condition: Condition) -> Judged:
    fits = _fits(asking, person, condition)
    kinds = [one for one in ("occupation", "title") if happenings(asking.view, person, one)]
    if not fits and "title" not in kinds and lives.names_with_a_title(asking.view, person):
        asking.has_two_senses = True
        return None, _told(asking, person, *kinds, "title")
    return (fits if kinds else None), _told(asking, person, *kinds or ["occupation"])


def _cause(asking: Choosing, person: int, condition: Condition) -> Judged:
    fits = _fits(asking, person, condition)
    return (fits if conditions.cause_of(asking.view, person) else None), lives.cause_told(asking, person)


def _war_death(asking: Choosing, person: int, condition: Condition) -> Judged:
    view, fits = asking.view, _fits(asking, person, condition)
    deaths, then = lives.with_stand_ins(view, person, "death"), asking.wanted(Condition(when=condition.when))
    is_ruled_out = condition.when and deaths and all(then.judge(view, one) is False for one in deaths)
    return fits or (False if is_ruled_out else None), lives.cause_told(asking, person)


def _number_of_kin(asking: Choosing, person: int, condition: Condition) -> Judged:
    fits, line = _fits(asking, person, condition), "twins" if condition.test == "twin" else "spouses"
    kin = plain(condition.kin[0]) if condition.kin else Kin(line)
    people = kin_of(asking.view, person, kin)[0]
    is_told_apart = kin.line == "twins" or (kin.sex and kin.down) or kin.older is not None
    is_settled = fits and not (condition.amount and condition.amount.bounds[1] is not None)
    if is_told_apart and not is_settled and hides_such_kin(asking.view, person, kin):
        return None, say(life_words.HIDDEN)
    if kin.line == "twins" and not people and _may_share_a_birth(asking.view, person):
        fits = None
    term = conditions.kin_noun(kin, len(people))
    if not people:
        return fits, say(groups.NO_KIN, term=term, name=person)
    return fits, groups.kin_count(len(people), person, term, people_text(people))


def _may_share_a_birth(view: View, person: int) -> bool:
    births = [life_of(view, one).born for one in (person, *view.links.siblings(person))]
    own = births[0]
    return any(not (own and other and (is_later(own, other) or is_later(other, own))) for other in births[1:])


def _widowed(asking: Choosing, person: int, condition: Condition) -> Judged:
    view, fits = asking.view, _fits(asking, person, condition)
    if has_hidden_partner(view, person):
        return fits or None, say(life_words.HIDDEN)
    couples = [person, *(one for one, _ in view.links.spouses(person))]
    is_dated = len(couples) == 1 or all(
        life_of(view, one).died or may_be_living(view, one) for one in couples
    )
    return fits or (False if is_dated else None), _marriages_told(asking, person, ())


def _married(asking: Choosing, person: int, condition: Condition) -> Judged:
    view, verdicts = asking.view, marriage_test(asking, condition)(person)
    if condition.when is None and not may_be_living(view, person):  # history is told in the present tense too
        asking.has_two_senses = True
    told = _marriages_told(asking, person, list(verdicts))
    if True in verdicts.values():
        return True, told
    return (None if None in verdicts.values() or has_hidden_partner(view, person) else False), told


def _marriages_told(asking: Choosing, person: int, weddings: Sequence[Happening]) -> Sentence:
    """Each with its end. All of theirs, if none is given."""
    view = asking.view

    def told(marriage: Marriage) -> Iterator[Sentence]:
        yield lives.sentences(asking, person, marriage.events)
        for one in () if marriage.parting else marriage.dead:
            yield lives.sentences(asking, one, happenings(view, one, "death")[:1])

    marriages = [marriage_of(view, person, one) for one in weddings or happenings(view, person, "marriage")]
    said = [sentence for one in marriages for sentence in told(one)]
    hidden = say(life_words.HIDDEN) if not weddings and has_hidden_partner(view, person) else []
    return joined([*without_repeats(said), hidden]) or _told(asking, person, "marriage")


def _event(asking: Choosing, person: int, condition: Condition) -> Judged:
    if not (condition.age or condition.direction or condition.second_event or condition.second_place):
        return _whether_it_happened(asking, person, condition)
    fits, age = _fits(asking, person, condition), condition.age
    is_settled = fits or (age and _rules_out(asking.view, person, condition.event, age))
    if condition.direction:
        placed = [one for one in happenings(asking.view, person, "") if one.fact.place]
        return (fits or None), lives.sentences(asking, person, placed)
    return (fits if is_settled else None), _told(asking, person, condition.event)


def _rules_out(view: View, person: int, event: str, age: Amount) -> bool:
    """Whether the dates show that they were of another age at each such event."""
    life, (least, most) = life_of(view, person), age.bounds
    dates = [life.died] if event == "death" else [one.fact.date for one in happenings(view, person, event)]
    ages = [age_on(life, date) if date else None for date in dates]
    return bool(ages) and all(
        one
        and ((one.most is not None and one.most < least) or (most is not None and (one.least or 0) > most))
        for one in ages
    )


def _whether_it_happened(asking: Choosing, person: int, condition: Condition) -> Judged:
    view, event = asking.view, condition.event
    event = "move" if event in MOVES and not condition.place else event  # a file gives one end of a voyage
    asking.read(label_of(event))
    wanted = asking.wanted(condition)
    found, own = lives.with_stand_ins(view, person, event), happenings(view, person, event)
    verdicts = [
        wanted.judge(view, one) if one in own else _by_stand_in(view, one, own, wanted) for one in found
    ]
    if fitting := [one for one, verdict in zip(found, verdicts, strict=True) if verdict]:
        is_disputed = event in ("birth", "death") and False in verdicts[: len(own)]
        if is_disputed or all(_is_loose(view, person, one, wanted) for one in fitting):
            asking.has_two_senses, fitting = True, found if is_disputed else fitting
        if event == "marriage":
            fitting = [one for wedding in fitting for one in marriage_of(view, person, wedding).events]
        return True, lives.sentences(asking, person, fitting)
    if wanted.partners and any(
        view.hidden(one) for one, _ in view.links.spouses(person) if one in wanted.partners
    ):
        return None, say(life_words.HIDDEN)
    if event == "military" and person in military_jobs(view):
        asking.has_two_senses = True
        return None, _told(asking, person, "occupation")
    if event == "marriage" and wanted.period.keys() == YEARS and not wanted.place:
        time = days_of(wanted.period)  # "was she married in 1960" need not ask for the wedding
        meant = (one for one in own if wanted.partners is None or one.partner in wanted.partners)
        asking.has_two_senses |= any(
            held(view, person, one, time, is_a_period=True) is not False for one in meant
        )
    if event == "divorce" and wanted.period.keys() == YEARS:  # they may have been divorced by then
        asking.has_two_senses |= any(is_later(days_of(wanted.period), one.fact.date) for one in own)
    is_open = None in verdicts or _may_be_unrecorded(view, person, event, found, wanted)
    return (None if is_open else False), _told(asking, person, "residence" if event == "presence" else event)


def _is_loose(view: View, person: int, one: Happening, wanted: Wanted) -> bool:
    return (
        is_assumed(one)
        or is_short_of_service(one.fact, wanted.branch)
        or is_only_a_voyage(view, person, one.fact)
    )


def _may_be_unrecorded(
    view: View, person: int, event: str, found: Sequence[Happening], wanted: Wanted
) -> bool:
    if event == "census":
        return person in citing_a_census(view, wanted.period)
    if event in ("presence", "residence") and wanted.period:
        return not any(one.fact.place and Wanted(period=wanted.period).judge(view, one) for one in found)
    if event in ("marriage", "divorce"):
        is_blank = not found and any(is_a_blank(view, one) for one, _ in view.links.spouses(person))
        return is_blank or has_hidden_partner(view, person)
    return not found and event in ("birth", "death", "burial", "baptism")


def _by_stand_in(view: View, one: Happening, own: Sequence[Happening], wanted: Wanted) -> bool | None:
    """A baptism or a burial gives a missing year. The day and the place may well be others."""
    if wanted.place:
        return False if own and all(wanted.judge(view, other) is False for other in own) else None
    if any(other.fact.date for other in own):
        return False
    year, last = one.fact.date.year if one.fact.date else None, wanted.period.get("toYear")
    if year is not None and last is not None and 0 < year - last <= _YEARS_TO_A_BAPTISM:
        return None
    if wanted.period.keys() <= YEARS:
        return wanted.judge(view, one)
    years = {key: value for key, value in wanted.period.items() if key in YEARS}
    return False if Wanted(period=years).judge(view, one) is False else None


_JUDGES: dict[str, Callable[[Choosing, int, Condition], Judged]] = {
    **dict.fromkeys(("living", "dead"), _living),
    **dict.fromkeys(("kin", "marriages", "twin"), _number_of_kin),
    **dict.fromkeys(("alive", "age now"), _alive_then),
    "job": _job,
    "cause": _cause,
    "war death": _war_death,
    "widowed": _widowed,
    "wedded": _married,
    "event": _event,
}
