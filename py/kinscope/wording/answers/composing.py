"""Puts answers together from whole messages, keeping people as people."""

from collections.abc import Callable, Iterable, Sequence

from kinscope.model.records import Citation
from kinscope.wording.catalogue import conventions, deferred, ngettext, template
from kinscope.wording.inflection import left_open
from kinscope.wording.privacy import with_gaps
from kinscope.wording.reading import source_title
from kinscope.wording.sentences import Field, Sentence, compose

MOST_LISTED = 20
_EXCERPT = 80
OPEN = left_open("name", "other", "people", "term", "items", "year", "place")
"""For `ngettext`, to leave these fields for `compose`."""


def say(message: str, sex: str = "", /, **fields: Field) -> Sentence:
    """A `deferred` message, which a translation may make agree with its subject's sex."""
    return compose(template(message), sex, **fields)


def joined(sentences: Iterable[Sentence], between: str = " ") -> Sentence:
    return [piece for sentence in filter(None, sentences) for piece in (between, *sentence)][1:]


def without_repeats(sentences: Sequence[Sentence]) -> list[Sentence]:
    return [one for at, one in enumerate(sentences) if one not in sentences[:at]]


def series(items: Sequence[Sentence], total: int = 0) -> Sentence:
    """Such as "a, b and c", or "a, b and 3 others"."""
    if total > len(items):
        items = [*items, [ngettext("{count} other", "{count} others", total - len(items))]]
    if len(items) < 2:
        return joined(items)
    return compose(conventions().list_end, some=joined(items[:-1], ", "), last=items[-1])


def with_detail(subject: Field, detail: str) -> Sentence:
    message = template(deferred("{name} ({detail})")) if detail else "{name}"
    return compose(message, name=subject, detail=detail)


def people_text(people: Sequence[int], detail: Callable[[int], str] = lambda person: "") -> Sentence:
    named = people if len(people) <= MOST_LISTED else people[: MOST_LISTED // 2]
    return series([with_detail(person, detail(person)) for person in named], len(people))


def _excerpt(text: str) -> str:
    return text if len(text) <= _EXCERPT else f"{text[:_EXCERPT].rsplit(' ', 1)[0]}…"


def citation_text(citation: Citation) -> str:
    """Empty if it is no evidence. A source with no title is told from others by what it does have."""
    if not citation.is_evidence:
        return ""
    source = citation.source
    known_by = "" if source.title else source.author or source.publication or source.text
    parts = (source_title(source), _excerpt(known_by), citation.page or _excerpt(citation.text))
    return ", ".join(filter(None, (" ".join(with_gaps(part).split()) for part in parts)))
