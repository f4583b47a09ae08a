"""Whom a question's words for people come to."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from kinscope.ask import conditions, ranking
from kinscope.ask.asking import AmbiguousError, Asking, NobodyError, UnanswerableError, call
from kinscope.ask.attaching import attached, fits_the_name
from kinscope.ask.facts import Wanted
from kinscope.ask.kin import (
    blank_spouses,
    hides_such_kin,
    is_only_in_a_sense,
    is_usually_one,
    kin_of,
    noun_says_all,
    plain,
)
from kinscope.ask.language import spoken
from kinscope.ask.marriages import present_spouse
from kinscope.ask.meaning import Condition, Kin, Named, People, Question, When
from kinscope.ask.moments import period_meant
from kinscope.ask.names import best_fits, best_known_first, goes_by, is_sole_name
from kinscope.ask.periods import finer_days
from kinscope.ask.pronouns import besides, in_role
from kinscope.ask.relatives import MOST_ANCHORS, relatives_of
from kinscope.ask.selection import Selection
from kinscope.model.dates import calendar_day
from kinscope.pacing import Work, paced
from kinscope.wording.answers import groups, labels
from kinscope.wording.answers.composing import joined, people_text, say, with_detail
from kinscope.wording.answers.lives import SPOUSES
from kinscope.wording.catalogue import _
from kinscope.wording.dates import day_and_month
from kinscope.wording.namesakes import which_one
from kinscope.wording.sentences import Sentence

_MOST_NAMESAKES = 5
_MOST_LOOKED_AT = 20
_BY_WORDS = ("job", "cause")
"""They go last, since they also name those who fit all else and have the word elsewhere."""


def as_group(who: People) -> People:
    """Everyone who has the name, where it would mean one of them."""
    return replace(who, name=None, conditions=(Condition("named", name=who.name), *who.conditions))


class Choosing(Asking):
    def select(self, who: People) -> Selection:
        if who.name and who.name.people and who.rank and not who.of:  # as in "which Capet lived the longest"
            who = as_group(who)
        who = attached(self, who)
        notes = list(self.answer.notes)
        some = self._start(who)
        self.passed_over_hidden |= self._passes_over_hidden(who, some)
        some.label = some.label or ([] if some.is_everyone else people_text(some.people))
        if who.name is None or who.of:
            for condition in sorted(who.conditions, key=lambda one: one.test in _BY_WORDS):
                conditions.narrow(self, some, condition)
        if who.ends_in_a_clause and who.conditions and not some.people and fits_the_name(self, who):
            raise UnanswerableError  # it was probably meant to say which of that name
        if who.name and who.of:
            self._keep_named(some, who.name)
            self.answer.notes = notes  # they are about the other relatives
        if who.single or who.rank not in ("", *ranking.WHOLE_LISTS):
            some.keep_the_sure()
        if who.single and some.people[1:]:  # the children of two grandmothers are not one list
            some.become([self.picked(self._likeliest(some))])
        if who.rank:
            ranking.rank(self, some, who)
        return some

    def _passes_over_hidden(self, who: People, some: Selection) -> bool:
        """A plain list of relatives has the hidden too, but they cannot be told apart."""
        kin = some.kin
        if kin is None:
            return False
        by_sex = kin.sex and kin.down  # a parent's and a spouse's is told by their place in the family
        is_narrowed = who.conditions or by_sex or kin.older is not None or kin.line == "twins"
        return bool(is_narrowed) and any(
            hides_such_kin(self.view, one, kin) for one in some.anchors[:_MOST_LOOKED_AT]
        )

    def subjects(self, who: People) -> Selection:
        """Those whom the question is about, who must exist."""
        some = self.present(replace(who, single=True) if who.is_singular and not who.rank else who)
        if self.subject is None:
            self.subject, self.subject_is_me = some.people, who.role == "home"
        if some.label or some.is_everyone:
            self.answer.reading.insert(0, some.label or [_(labels.EVERYONE)])
        return some

    def present(self, who: People) -> Selection:
        some = self.select(who)
        some.keep_the_sure()
        if not some.people and some.if_nobody == [_(labels.NO_SUCH_JOB)]:
            raise UnanswerableError(_(labels.NO_SUCH_JOB))  # "the Queen" may be there under her name
        if not some.people:
            self.answer.reading[:0] = filter(None, [some.label])
            raise NobodyError(self.nobody(some))
        if len(likeliest := self._likeliest(some)) < len(some.people):
            some.become(likeliest)
        return some

    def _likeliest(self, some: Selection) -> Sequence[int]:
        """Whom a word in the singular means: the present wife, and the father rather than the stepfather."""
        kin, people = some.kin, some.people
        if not (kin and kin.is_singular and people[1:] and len(some.anchors) == 1) or some.is_narrowed:
            return people
        if kin.line == "spouses":
            return [one for one in people if one == present_spouse(self.view, some.anchors[0])] or people
        is_a_parent = (kin.up, kin.down) == (1, 0)
        step = [
            one for one in people if is_a_parent and is_only_in_a_sense(self.view, some.anchors[0], one, kin)
        ]
        return [one for one in people if one not in step] or people

    def nobody(self, some: Selection) -> Sentence:
        self.found_nobody = True
        if some.if_nobody:
            return some.if_nobody
        if some.kin and noun_says_all(some.kin) and not some.is_narrowed and not self.is_unsure:
            if blanks := blank_spouses(self.view, some.anchors[0], some.kin):
                self.is_unsure = True
                return say(groups.ONLY_A_BLANK, people=people_text(blanks))
            term = conditions.kin_noun(some.kin, 1 if is_usually_one(some.kin) else 2)
            none = say(groups.NO_KIN, term=term, name=people_text(some.anchors))
            return joined([none, self._other_spouses(some.anchors, some.kin)])
        return say(
            groups.NOBODY_ON_SHOW if self.view.hides_living and self.view.hides_anyone() else groups.NOBODY
        )

    def _other_spouses(self, people: Sequence[int], kin: Kin) -> Sentence:
        """Someone with no husband may have a wife."""
        if not (kin.line == "spouses" and kin.sex and len(people) == 1):
            return []
        others = kin_of(self.view, people[0], replace(kin, sex=None))[0]
        return say(SPOUSES, people=people_text(others)) if others else []

    def one(self, who: People) -> int:
        """The user picks, if the words fit several."""
        some = self.present(who)
        if some.is_everyone:
            raise UnanswerableError
        return self.picked(some.people)

    def two(self, question: Question) -> tuple[int, int]:
        """Its `who` and its `other`. They are chosen as they were said, since a pronoun points back."""
        if question.other is None:  # as in "were my parents related"
            if len(both := self.present(question.who).people) != 2:
                raise UnanswerableError
            return both[0], both[1]
        said = [question.who, question.other]
        first, second = reversed(said) if question.starts_with_other else said
        one = self.one(first)
        self.subject, self.subject_is_me = [one], first.role == "home"
        other = self.one(besides(second, [one]))
        return (other, one) if question.starts_with_other else (one, other)

    def picked(self, people: Sequence[int], name: Named | None = None) -> int:
        if len(people) == 1:
            return people[0]
        picked = next((one for one in self.chosen if one in people), None)
        if picked is None:
            raise AmbiguousError(
                people, call("search_indi", query=" ".join(name.words)) if name and name.words else None
            )
        self.chosen.remove(picked)
        return picked

    def _start(self, who: People) -> Selection:
        if who.of:
            kins = [plain(kin) for kin in who.kin]
            is_of_one = any(kin.is_singular for kin in who.of.kin) and (who.rank or kins[0].down)
            return relatives_of(
                self, replace(who.of, single=True) if is_of_one and not who.of.rank else who.of, kins
            )
        if who.pair:
            return self._both(who.pair)
        if who.name:
            some = Selection(self, [person := self._named(who.name, who.conditions)])
            some.label = with_detail(person, which_one(self.view, person) if len(who.name.people) > 1 else "")
            return some
        return Selection(self, in_role(self, who)) if who.role else Selection(self)

    def _both(self, pair: Sequence[People]) -> Selection:
        """In "my siblings and their children", the second half leans on the first."""
        one, other = self._as_couple(pair)
        first, outer = self.present(one).people, (self.subject, self.subject_is_me)
        if other.of and one.role != "home":
            self.subject, self.subject_is_me = first, False
        second = self.present(besides(other, first)).people
        self.subject, self.subject_is_me = outer
        some = Selection(self, list(dict.fromkeys((*first, *second))))
        some.halves = first, second
        return some

    def with_spouse(self, who: People, spouse: People | None) -> People:
        """In "when did Charles marry Diana Spencer", only her husband can be meant."""
        return self._as_couple((who, spouse))[0] if spouse else who

    def _as_couple(self, pair: Sequence[People]) -> Sequence[People]:
        """Of all whom "Thomas and Signe" could mean, those who married each other."""
        one, other = (half.name for half in pair)
        if not (one and other) or any(half.of or half.conditions for half in pair):
            return pair
        couples = [
            (person, spouse)
            for person in paced(list(one.people), Work.LISTING)
            for spouse, _ in self.view.links.spouses(person)
            if spouse in other.people and self._go_by((one, person), (other, spouse))
        ]
        sides = zip((one, other), zip(*couples, strict=True), strict=True)
        return (
            [People(name=replace(name, people=frozenset(side))) for name, side in sides] if couples else pair
        )

    def _go_by(self, *names: tuple[Named, int]) -> bool:
        return all(goes_by(self.view, name, person, spoken().particles) for name, person in names)

    def _named(self, name: Named, told_apart: Sequence[Condition]) -> int:
        some = Selection(self, sorted(name.people))
        for condition in told_apart:
            conditions.narrow(self, some, condition)
        if not some.people:
            raise UnanswerableError(_(labels.NO_SUCH_NAME))
        if name.inexact:
            self.note(_(labels.CLOSEST_NAME))
        picked = next((one for one in self.chosen if one in some.people and len(some.people) > 1), None)
        best = [picked] if picked is not None else best_fits(self.view, name, some.people, spoken().particles)
        if picked is not None:
            self.chosen.remove(picked)
        elif [one for one in best[:_MOST_LOOKED_AT] if is_sole_name(self.view, name, one)] == [
            self.screen.home
        ]:
            best = [self.screen.home]  # such as a king whom the tree starts from
        if name.doubtful and picked is None and not set(best).intersection(self.chosen):
            offered = [*best, *best_known_first(self.view, [one for one in some.people if one not in best])]
            raise AmbiguousError(offered, call("search_indi", query=" ".join(name.words)))
        person = self.picked(self._nearest_first(best), name)
        if picked is None and len(some.people) <= _MOST_NAMESAKES + 1:
            others = (one for one in some.people if one != person)
            self.answer.namesakes = list(dict.fromkeys((*self.answer.namesakes, *others)))
        self.named.append(person)
        return person

    def _nearest_first(self, people: list[int]) -> list[int]:
        """The home person's close family, and then the rest as they were."""
        home = self.screen.home
        near = {home, *kin_of(self.view, home, Kin("family"))[0]} if people[1:] else set()
        return sorted(people, key=near.__contains__, reverse=True)

    def _keep_named(self, some: Selection, name: Named) -> None:
        if not name.people:
            raise UnanswerableError(_(labels.NO_SUCH_NAME))
        some.keep(name.people.__contains__)
        if some.people:
            person = self.picked(best_fits(self.view, name, some.people, spoken().particles))
        elif (
            some.kin and some.kin.up > 1 and some.kin.down
        ):  # an aunt may be an uncle's wife, or a great-aunt
            person = self._named(replace(name, doubtful=True), ())
        else:
            raise UnanswerableError(_(labels.NO_SUCH_RELATIVE))
        some.become([person])
        some.label, some.kin = people_text(some.people), None

    def period(self, when: When | None, event: str = "") -> dict[str, int]:
        return period_meant(self, when, event)

    def wanted(self, fact: Condition) -> Wanted:
        """What a fact must be besides its kind."""
        if fact.second_place is not None:
            raise UnanswerableError
        if fact.place == "":
            raise UnanswerableError(_(labels.NO_SUCH_PLACE))
        if fact.place:
            self.read(say(labels.DIRECTIONS.get(fact.direction, labels.IN_PLACE), place=fact.place))
        partners: Collection[int] | None = None
        if fact.partner and fact.partner.role == "owner":
            partners = self.owners
        elif fact.partner:
            partners = self._partners(fact.partner)
        period = self.period(fact.when, fact.event)
        days = finer_days(fact.when, self.view.today) if fact.when else None
        if days and days.earliest and "nextDays" in period:
            _year, month, day = calendar_day(days.earliest - 1)
            self.read(_(labels.BOUNDS["after"], date=day_and_month(day, month)))
        limit = self.moment if self.moment and self.moment[0] else None
        return Wanted(
            fact.place, period, partners, limit, fact.words if fact.event == "military" else "", days
        )

    def as_spouse(self, who: People, of: Sequence[int]) -> People:
        """A spouse's name need not be the only one in the tree, so long as it is the only one of theirs."""
        spouses = {spouse for one in of[:MOST_ANCHORS] for spouse, _ in self.view.links.spouses(one)}
        if not (name := who.name) or who.of or who.conditions:
            return who
        theirs = frozenset(one for one in name.people & spouses if self._go_by((name, one)))
        return replace(who, name=replace(name, people=theirs)) if theirs else who

    def _partners(self, who: People) -> set[int]:
        if self.subject is None and conditions.leans_on_subject(who):
            raise UnanswerableError
        some = self.present(besides(self.as_spouse(who, self.subject or ()), self.subject))
        if some.is_everyone:  # as in "married a relative"
            raise UnanswerableError
        self.read(say(labels.WITH_PARTNER, name=some.label) if some.label else _(labels.OF_THE_PARTNER))
        return set(some.people)
