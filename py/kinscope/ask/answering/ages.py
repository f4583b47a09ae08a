"""Ages, and the time between two events."""

from kinscope.ask.answering import lives
from kinscope.ask.asking import UnanswerableError, call
from kinscope.ask.choosing import Choosing
from kinscope.ask.conditions import is_taken_as_living
from kinscope.ask.doubts import comes_first
from kinscope.ask.facts import OF_COUPLES, Happening, label_of
from kinscope.ask.marriages import marriage_of
from kinscope.ask.meaning import Condition, People, Question
from kinscope.ask.periods import days_of
from kinscope.ask.pronouns import can_be_the_subject
from kinscope.ask.selection import Selection
from kinscope.ask.stated_ages import age_at_death, stated_age
from kinscope.model.dates import DAYS_PER_YEAR, Date, years_between
from kinscope.model.kinds import SEPARATIONS, EventKind
from kinscope.model.links import Link, Links
from kinscope.model.records import Sex
from kinscope.pacing import Work, once, paced
from kinscope.privacy import View
from kinscope.query.events.ages import age_on
from kinscope.query.events.vitals import death_days, life_of, may_be_living
from kinscope.query.kinship.couples import is_later
from kinscope.query.kinship.terms import child_term
from kinscope.wording.answers import groups, labels
from kinscope.wording.answers import lives as words
from kinscope.wording.answers.composing import joined, people_text, say, with_detail
from kinscope.wording.catalogue import _
from kinscope.wording.kin import term_text
from kinscope.wording.lives import age_text
from kinscope.wording.sentences import Sentence

_AFTER_LIFE = ("death", "burial", "cremation", "funeral", "probate")


def age(asking: Choosing, question: Question) -> Sentence:
    view, some, fact = asking.view, asking.subjects(question.who), question.fact
    asking.read(_(labels.TOPICS["age"]))
    today = Date("", view.today, view.today)
    if (when := question.when) and when.whose:
        if when.bound or not (when.fact or when.event in ("birth", "death")):
            raise UnanswerableError
        return age(
            asking, Question("age", question.who, when.whose, when.fact or Condition(event=when.event))
        )
    if question.when and question.when.relative != "today":
        period = asking.period(question.when)
        if period.get("toYear") != period.get("fromYear"):
            raise UnanswerableError
        date = days_of(period)
        return lives.each(
            asking, some, lambda one: _aged(asking, one, date, would=question.detail == "would")
        )
    if fact is None:
        if _swallows_the_occasion(question.who):
            raise UnanswerableError
        if question.detail == "would":
            return lives.each(asking, some, lambda one: _aged(asking, one, today, would=True))
        return lives.each(asking, some, lambda one: _now(asking, one, today))
    return _at_events(asking, some, question, fact)


def _at_events(asking: Choosing, some: Selection, question: Question, fact: Condition) -> Sentence:
    view = asking.view
    if fact.age or fact.second_event:
        raise UnanswerableError
    asking.read(label_of(fact.event))
    wanted = asking.wanted(fact)
    is_someone_else = question.pronoun and not can_be_the_subject(asking, question.pronoun)
    whose = People(role="selected") if is_someone_else else question.other
    others = asking.present(whose) if whose else None
    if others:
        asking.read(others.label)
        if len(others.people) > lives.MOST_TOLD:
            raise UnanswerableError(_(labels.TOO_MANY))
        one, *rest = others.people
        if (
            fact.event in OF_COUPLES
            and len(rest) == 1
            and any(other in rest for other, _ in view.links.spouses(one))
        ):
            others, wanted = (
                Selection(asking, [one]),
                wanted._replace(partners=rest),
            )  # their wedding to each other

    def at_event(person: int, owner: int) -> Sentence:
        if view.hidden(owner):
            return say(words.HIDDEN)
        found = lives.fitting(asking, owner, fact, wanted)
        dated = [one for one in found if one.fact.date]
        if owner == person and fact.event == "death" and found and stated_age(view, person):
            return _at_death(asking, person, found[0])
        if not dated:
            return joined(
                [say(words.NO_AGE, view.sex(person), name=person), lives.told(asking, owner, fact, wanted)]
            )
        if owner == person and fact.event == "death":
            return _at_death(asking, person, dated[0])
        once = dated[:1] if fact.event in ("birth", "death") else dated
        is_own_end = owner == person and fact.event in _AFTER_LIFE
        return joined(
            joined(
                [
                    _aged(asking, person, one.fact.date, in_life=is_own_end),
                    lives.sentences(asking, owner, [one]),
                ]
            )
            for one in once
        )

    return lives.each(
        asking,
        some,
        lambda person: joined(at_event(person, owner) for owner in (others.people if others else [person])),
    )


def _swallows_the_occasion(who: People) -> bool:
    """In "how old was Albert in Leeds", Leeds does not say which Albert."""
    events = (one.event for one in who.conditions if one.test == "event")
    return bool(who.name or who.role or who.of) and any(one not in ("birth", "death") for one in events)


def _aged(
    asking: Choosing, person: int, date: Date | None, *, would: bool = False, in_life: bool = False
) -> Sentence:
    life, sex = life_of(asking.view, person), asking.view.sex(person)
    if is_later(life.born, date):
        return say(words.NOT_YET_BORN, sex, name=person)
    if is_later(date, life.died) and not (would or in_life):
        return joined(
            [say(words.DEAD_BY_THEN, sex, name=person), lives.told(asking, person, Condition(event="death"))]
        )
    found = age_text(age_on(life, date)) if date else ""
    return say(
        words.NO_AGE if not found else words.AGE_WOULD_BE if would else words.AGE_THEN,
        sex,
        name=person,
        age=found,
    )


def _at_death(asking: Choosing, person: int, death: Happening | None) -> Sentence:
    view = asking.view
    life = life_of(view, person)
    found = age_text(age_on(life, life.died)) if life.died else ""
    found = age_at_death(view, person) if stated_age(view, person) else found
    vitals = [*_births(view, person), *([death] if death else [])]
    return joined(
        [
            say(words.AGE_AT_DEATH if found else words.NO_AGE, view.sex(person), name=person, age=found),
            lives.sentences(asking, person, vitals),
        ]
    )


def _births(view: View, person: int) -> list[Happening]:
    """Each date that the file gives, since they may disagree."""
    found = lives.with_stand_ins(view, person, "birth")
    return [one for one in found if one.fact.date and one.fact.kind is EventKind.BIRTH] or found[:2]


def _now(asking: Choosing, person: int, today: Date) -> Sentence:
    view = asking.view
    if not is_taken_as_living(view, person):
        return _at_death(asking, person, next(iter(lives.with_stand_ins(view, person, "death")), None))
    found = age_text(age_on(life_of(view, person), today))
    return joined(
        [
            say(words.AGE_NOW if found else words.NO_AGE, view.sex(person), name=person, age=found),
            lives.told(asking, person, Condition(event="birth")),
        ]
    )


def _span_text(start: Date | None, end: Date | None) -> str:
    least, most = years_between(start, end) if start and end else (None, None)
    return "" if least is None or most is None or most < 0 else words.years_text(max(least, 0), most)


def _gap_text(start: Date | None, end: Date | None) -> str:
    """Unlike an age, 3 years and 11 months is a gap of 4."""
    days = [date.only_day for date in (start, end) if date and date.only_day]
    if len(days) == 2 and (gap := (days[1] - days[0]) / DAYS_PER_YEAR) >= 1:
        return words.years_text(round(gap), round(gap))
    return _span_text(start, end)


def compare(asking: Choosing, question: Question) -> Sentence:
    view, both, detail = asking.view, asking.two(question), question.detail
    for person in both:
        asking.read([person])
    asking.read(_(labels.RANKS["longest"]) if detail == "lifespan" else label_of(detail))
    asking.show_person(both[0])
    if any(map(view.hidden, both)):
        return say(words.HIDDEN)
    one, other = (life_of(view, person) for person in both)
    if detail == "lifespan":
        shown = joined(_now(asking, person, Date("", view.today, view.today)) for person in both)
        if not (one.span and other.span) or one.span.years == other.span.years:
            return joined([say(words.CANNOT_COMPARE), shown])
        first = int(one.span.days > other.span.days)
        gap = abs(one.span.years - other.span.years)
        years = words.years_text(gap, gap)
    else:
        shown = joined(lives.told(asking, person, Condition(event=detail)) for person in both)
        dates = [life.born if detail == "birth" else life.died for life in (one, other)]
        first = int(comes_first(dates[1], dates[0]))
        years = _gap_text(dates[first], dates[1 - first])
        if not comes_first(dates[first], dates[1 - first]):
            return joined([say(words.CANNOT_COMPARE), shown])
    verdict = (
        say(groups.YES if first == (question.expects == "second") else groups.NO) if question.expects else []
    )
    name = both[first]
    if years:
        order = say(words.FIRST[detail], view.sex(name), name=name, other=both[1 - first], years=years)
    else:
        order = say(groups.RANKED[f"first {detail}"], people=name)
    return joined([verdict, order, shown])


def marriage_length(asking: Choosing, question: Question) -> Sentence:
    view, some = asking.view, asking.subjects(asking.with_spouse(question.who, question.other))
    asking.read(_(labels.TOPICS["marriage_length"]))
    wanted = asking.wanted(Condition(partner=question.other))
    if len(some.people) == 2 and not question.other:
        some, wanted = Selection(asking, some.people[:1]), wanted._replace(partners=some.people[1:])

    def length(person: int, partner: int, wedding: Happening) -> Sentence:
        marriage = marriage_of(view, person, wedding)
        how = "parting" if marriage.parting else "death" if marriage.dead else "today"
        ends = marriage.ends or [Date("", view.today, view.today)]
        end = None if None in ends else min(ends, key=lambda date: (date and date.sort_day) or 0)
        years = _span_text(wedding.fact.date, end)
        sentence = say(
            words.MARRIED_UNTIL[how] if years else words.NO_LENGTH, name=person, other=partner, years=years
        )
        return joined([sentence, lives.sentences(asking, person, marriage.events)])

    def tell(person: int) -> Sentence:
        weddings = lives.fitting(asking, person, Condition(event="marriage"), wanted)
        lengths = joined(length(person, one.partner, one) for one in weddings if one.partner is not None)
        return lengths or lives.told(asking, person, Condition(event="marriage"), wanted)

    return lives.each(asking, some, tell)


def leading_couples(asking: Choosing, question: Question) -> Sentence:
    view, by_length = asking.view, question.by == "length"
    asking.read(
        _(labels.TOPICS["marriage_length"])
        if by_length
        else term_text(child_term(Sex.UNKNOWN), as_label=True, count=2)
    )
    asking.read(_(labels.RANKS["most"]))
    couples = _leading_couples(view, by_length)[: lives.MOST_TOLD]
    asking.called("find_people", sort="children", descending=True)
    if not couples:
        return say(groups.NOBODY)
    asking.answer.show = call("focus_indi", id=view.id(view.links.partners[couples[0][0]][0]))
    if by_length:
        asking.called("find_events", type="marriage")
        asking.note(_(labels.ONLY_WHAT_IS_RECORDED))

    def detail(measure: int) -> str:
        years = int(measure / DAYS_PER_YEAR)
        return (
            words.years_text(years, years)
            if by_length
            else groups.kin_detail(measure, term_text(child_term(Sex.UNKNOWN), count=measure))
        )

    named = (
        with_detail(people_text(view.links.partners[family]), detail(measure)) for family, measure in couples
    )
    return say(groups.LONGEST_MARRIAGE if by_length else groups.RANKED["most"], people=joined(named, "; "))


@once
def _leading_couples(view: View, by_length: bool) -> list[tuple[int, int]]:
    """Families, with their days of marriage or their number of children. All who tie."""
    links = view.links
    if by_length:
        measures = _days_married(view)
    else:
        families = paced(range(view.family_count), Work.COUNTING, 5000)
        measures = {one: _children_of_both(links, one) for one in families if len(links.partners[one]) == 2}
    most = max(measures.values(), default=0)
    return [(family, most) for family, measure in measures.items() if measure == most > 0]


def _children_of_both(links: Links, family: int) -> int:
    def is_theirs(child: int) -> bool:
        return all(
            links.link(child, family, one) in (Link.BIRTH, Link.ADOPTIVE) for one in links.partners[family]
        )

    return sum(child not in links.not_by_birth or is_theirs(child) for child in links.children[family])


def _days_married(view: View) -> dict[int, int]:
    """Only of marriages whose end has a date."""
    deaths, partners = death_days(view), view.links.partners
    partings = {row.owner: row.date.sort_day if row.date else None for row in view.family_facts(SEPARATIONS)}
    found = {}
    for row in paced(view.family_facts((EventKind.MARRIAGE,)), Work.COUNTING):
        start = row.date.sort_day if row.date else None
        if start is not None and len(partners[row.owner]) == 2:
            ends = [deaths[one] for one in partners[row.owner] if deaths[one] or not may_be_living(view, one)]
            ends = [partings[row.owner]] if row.owner in partings else ends
            if ends and None not in ends:
                found[row.owner] = min(filter(None, ends)) - start
    return found
