"""Those whose records have a word somewhere else than where it was sought."""

from collections.abc import Sequence

from kinscope.ask.language import spoken
from kinscope.ask.selection import Selection
from kinscope.model.words import words
from kinscope.privacy import View
from kinscope.query.listing.groups import text_groups
from kinscope.query.listing.phrases import people_with_text

_MOST_SOUGHT = 4
_LONGEST_ABBREVIATION = 2
"""MD is also Maryland."""


def also_mentioned(
    view: View,
    some: Selection,
    among: Sequence[int] | None,
    phrases: Sequence[str],
    *,
    as_a_surname: bool = False,
) -> None:
    """People type a title into a name, a cause of death into a place, and anything into a note."""
    for phrase in [one for one in phrases if len(one.replace(" ", "")) > _LONGEST_ABBREVIATION][
        :_MOST_SOUGHT
    ]:
        own = [word for word in words(phrase) if word not in spoken().small_words]
        named = view.people_named([word] for word in own) if own else set()
        surnames = text_groups(view, "surname")
        label = surnames.label(phrase)
        if not as_a_surname:
            named = {one for one in named if label not in surnames.by_person[one]}
        found = named | people_with_text(view, phrase)
        if noted := (found if among is None else found.intersection(among)).difference(some.people):
            some.noted = phrase, sorted(noted)
            return
