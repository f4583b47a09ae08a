"""Whom "I", "he" and "their" mean."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kinscope.ask.asking import Asking, UnanswerableError
from kinscope.ask.meaning import People
from kinscope.model.records import Sex
from kinscope.wording.answers import labels
from kinscope.wording.answers.composing import say
from kinscope.wording.catalogue import _
from kinscope.wording.sentences import as_text


def besides(who: People, people: Iterable[int] | None) -> People:
    """In "was Tom older than him" and "is Tom his son", the pronoun does not mean Tom."""
    return replace(who, other_than=frozenset(people or ())) if who.role == "selected" else who


def in_role(asking: Asking, who: People) -> Sequence[int]:
    view, subject, selected = asking.view, asking.subject, asking.screen.selected
    if who.role == "home":
        return [asking.screen.home]
    fits = who.role == "same" or (who.pronoun and can_be_the_subject(asking, who.pronoun))
    if subject is not None and fits and who.other_than.isdisjoint(subject):
        return subject
    if who.role == "same":
        raise UnanswerableError
    for one in asking.named:
        if view.sex(one) is who.pronoun and one not in who.other_than:
            return [one]
    if selected is None:
        raise UnanswerableError(_(labels.NOBODY_SELECTED))
    if {who.pronoun, view.sex(selected)} == {Sex.MALE, Sex.FEMALE}:
        if asking.named or not (subject is None or asking.subject_is_me):
            raise UnanswerableError  # someone else in the question is meant
        asking.note(as_text(view, say(labels.MEANS_THE_SELECTED, name=selected)))
    return [selected]


def can_be_the_subject(asking: Asking, pronoun: Sex) -> bool:
    """Spanish "su" tells no sex, so it fits either."""
    others = set() if pronoun is Sex.UNKNOWN else {Sex.MALE, Sex.FEMALE} - {pronoun}
    return not asking.subject_is_me and not any(
        asking.view.sex(one) in others for one in asking.subject or ()
    )
