"""Whether one sentence may be shown, given who holds it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from kinscope.model.dates import year_of
from kinscope.model.tree import Tree
from kinscope.pacing import once
from kinscope.privacy.living import LONGEST_LIFE
from kinscope.privacy.text import contacts, cues
from kinscope.privacy.text.far import FullNames
from kinscope.privacy.text.known import Hiding, KnownPeople
from kinscope.privacy.text.near import Circle
from kinscope.privacy.text.omissions import Reason
from kinscope.privacy.text.reach import within_reach
from kinscope.privacy.text.reading import Reading
from kinscope.privacy.text.sentences import windows
from kinscope.privacy.text.vocabulary import Vocabulary

RECENT_DEATH_YEARS = 30
_MANY_HOLDERS = 30
"""So many are near nearly everyone, and share no home."""

People = frozenset[int]
"""Those who hold a text."""


class Verdict(NamedTuple):
    reason: Reason
    people: Sequence[int] = ()
    """Whom it tells of, where that is known."""
    is_carried: bool = False
    """From the sentence before."""


class Judge:
    def __init__(self, tree: Tree, hiding: Hiding) -> None:
        self._tree, self._hiding = tree, hiding
        self.people, self.vocabulary = KnownPeople(tree, hiding.hidden), Vocabulary(tree)
        self._full_names = FullNames(tree.links, self.people, self.vocabulary)
        self.circle = lru_cache(256)(self._find_circle)
        self.read = lru_cache(1 << 12)(lambda window: Reading(window, self.vocabulary))
        self._wherever = lru_cache(1 << 12)(self._judge_for_anyone)
        self._is_harmless_far_off = lru_cache(1 << 16)(self._has_only_near_signs)
        self.is_harmless = lru_cache(1 << 16)(self._is_harmless)

    def verdict(self, sentence: str, holders: People, *, is_place: bool = False) -> Verdict | None:
        """None if it stays."""
        found, may_be_near = None, self._may_be_near(holders)
        for window in windows(sentence):
            stays = self.is_harmless(window, is_place) if may_be_near else self._is_harmless_far_off(window)
            if not stays and (verdict := self._judge(window, holders, is_place)):
                found = verdict
                if verdict.reason is not Reason.CONTACT:
                    break
        return found

    def allows_loose(self, window: str, *, despite_namesakes: bool) -> bool:
        reading = self.read(window)
        return not (
            contacts.reaches_someone(window)
            or self._full_names.are_in(reading, despite_namesakes=despite_namesakes)
            or any(self._full_names.only_hidden_bear(reading.texts[at]) for at in reading.names)
        )

    def _judge(self, window: str, holders: People, is_place: bool) -> Verdict | None:
        reading = self.read(window)
        is_telling = self.has_clear_signs if len(holders) > _MANY_HOLDERS else self._has_signs
        if (
            self._may_be_near(holders)
            and is_telling(reading, is_place=is_place)
            and (people := self.circle(holders).told_of(reading, is_place=is_place))
        ):
            return Verdict(Reason.SOMEONE_HIDDEN, people)
        reason, is_personal = self._wherever(window)
        if (
            reason is not Reason.SOMEONE_HIDDEN
            and reading.lists_survivors
            and self._may_have_survivors(holders)
        ):
            return Verdict(Reason.SURVIVORS, self.circle(holders).hidden)
        if is_personal and not reason and self.hides_home_of(holders):
            return Verdict(Reason.CONTACT)
        return Verdict(reason) if reason else None

    # Whoever holds it

    def _judge_for_anyone(self, window: str) -> tuple[Reason | None, bool]:
        """Why it goes whoever holds it, and whether it has a street address or an identity number."""
        reading = self.read(window)
        is_personal = reading.has_street_address or contacts.has_identity_number(window)
        if self._full_names.are_in(reading):
            return Reason.SOMEONE_HIDDEN, is_personal
        return Reason.CONTACT if contacts.reaches_someone(window) else None, is_personal

    def _is_harmless(self, window: str, is_place: bool) -> bool:
        """Places, occupations and titles repeat, so most are looked at once."""
        return self._is_harmless_far_off(window) and not self._has_signs(self.read(window), is_place=is_place)

    def _has_only_near_signs(self, window: str) -> bool:
        return not (self.read(window).lists_survivors or any(self._wherever(window)))

    def _has_signs(self, reading: Reading, *, is_place: bool) -> bool:
        """Whether it could point to anyone in the tree, without asking who is near."""
        words, likenesses = reading.words, self.vocabulary.likenesses
        return _points_to_someone(reading, lambda at: words[at].in_address or likenesses(words[at]), is_place)

    def has_clear_signs(self, reading: Reading, *, is_place: bool = False) -> bool:
        """Leaving aside words that only sound like a name."""
        return _points_to_someone(reading, lambda at: self.vocabulary.meanings(reading.texts[at]), is_place)

    # Who holds it

    def _may_be_near(self, holders: People) -> bool:
        """Only saves work."""
        return self._hiding.all_hidden is None or not self._near_any_secret().isdisjoint(holders)

    @once
    def _near_any_secret(self) -> People:
        people = self.people.may_have_private_names.union(self._hiding.all_hidden or ())
        return frozenset(within_reach(self._tree.links, people))

    def _find_circle(self, holders: People) -> Circle:
        return Circle(within_reach(self._tree.links, holders), self.people, self.vocabulary, self._full_names)

    def hides_home_of(self, holders: People) -> bool:
        """Whether their street addresses and identity numbers go, since they may still be in use."""
        links, hidden = self._tree.links, self._hiding.hidden
        return any(
            self._died_lately(one) or any(hidden(partner) for partner, _ in links.spouses(one))
            for one in (holders if len(holders) <= _MANY_HOLDERS else ())
        )

    def _may_have_survivors(self, holders: People) -> bool:
        """Those who outlived someone lately dead are alive, whether or not the tree has them."""
        long_ago = year_of(self._hiding.today) - LONGEST_LIFE
        return any(map(self._died_lately, holders)) or (
            any(self.people.known(one).death_year > long_ago for one in holders)
            and bool(self.circle(holders).hidden)
        )

    def _died_lately(self, person: int) -> bool:
        """An undated death counts, unless the birth rules it out or the whole family is long gone."""
        if not self._hiding.hides_living:
            return False
        known, since = self.people.known(person), year_of(self._hiding.today) - RECENT_DEATH_YEARS
        latest = min([known.death_year, *(born + LONGEST_LIFE for born in known.birth_years)])
        return latest >= since and (latest < inf or bool(self.circle(frozenset((person,))).hidden))


def _points_to_someone(reading: Reading, is_name: Callable[[int], object], is_place: bool) -> bool:
    """`is_name` is slow, so it is asked last."""
    if reading.unspaced:
        return True
    names, words = reading.names, reading.words
    if not is_place:
        return bool(reading.generations or any(map(is_name, names)) or reading.days or reading.years_of_birth)
    return any(
        is_name(at)
        for at in names
        if reading.generations
        or words[at].is_possessive
        or reading.text_at(at + 1) in cues.JUNIOR
        or (at + 1 in names and words[at + 1].gap.isspace() and is_name(at + 1))
    )
