"""Sentences in which people stay people, so that the page can link them."""

from collections.abc import Sequence

from kinscope.model.words import fold
from kinscope.privacy import View
from kinscope.wording.catalogue import _, after, choice, conventions, is_english, leading_to, ngettext, parsed
from kinscope.wording.direction import isolated
from kinscope.wording.inflection import Agrees, agreement_with, chosen, in_form
from kinscope.wording.namesakes import telling_name
from kinscope.wording.people import name_of

Sentence = list[str | int]
"""Pieces of text, and people."""

MOST_NAMED = 5


Field = str | int | Sentence
"""A number is a person."""


class _Agreeing(str):
    """Words that wait for a person's sex. Until they are `settled`, they are those for an unknown one."""

    person: int
    choices: str


def fill(translated: str, sex: str = "", /, **fields: str | Sequence[int]) -> Sentence:
    """Like `compose`, where a field is a text or some people."""
    pieces = {name: value if isinstance(value, str) else _people(value) for name, value in fields.items()}
    return compose(translated, sex, **pieces)


def compose(translated: str, sex: str = "", /, **fields: Field) -> Sentence:
    """Like `str.format` on a translated message. `sex` is that of its subject."""
    sentence: Sentence = []
    pending = ""  # chosen words, which may yet change to suit the next field
    for literal, field, how in parsed(translated):
        last = pending or (sentence[-1] if sentence and not is_english() else None)
        text, pending = pending + (after(last, literal) if isinstance(last, str) else literal), ""
        value = fields.get(field, "") if field in ("", "sex", "form") else fields[field]
        pieces = value if isinstance(value, list) else [value]
        if "|" in how and (people := [piece for piece in pieces if isinstance(piece, int)]):
            pieces = [_agreeing(how, people)]
        elif (words := choice(field, how, {field: pieces[0] if pieces else "", "sex": sex})) is not None:
            pending = text + words
            continue
        elif pieces and isinstance(pieces[0], str):
            pieces = [_as_field(piece, how) if isinstance(piece, str) else piece for piece in pieces]
            text = leading_to(text, str(pieces[0]))
        sentence += [piece for piece in (text, *pieces) if piece != "" or isinstance(piece, _Agreeing)]
    return [*sentence, pending] if pending else sentence


def _as_field(text: str, form: str) -> str:
    return isolated(in_form(text, form))


def _agreeing(choices: str, people: Sequence[int]) -> str:
    if len(people) > 1:
        return chosen(choices, Agrees.SEVERAL)
    words = _Agreeing(chosen(choices, Agrees.UNKNOWN))
    words.person, words.choices = people[0], choices
    return words


def settled(view: View, sentence: Sentence) -> Sentence:
    """With its words made to fit the people in it, ready to be shown."""
    if is_english():
        return sentence
    pieces: Sentence = []
    for piece in sentence:
        last = pieces[-1] if pieces else None
        if isinstance(piece, int):
            if isinstance(last, str):
                pieces[-1] = leading_to(last, name_of(view, piece))
            pieces.append(piece)
            continue
        text = (
            chosen(piece.choices, agreement_with(view.sex(piece.person)))
            if isinstance(piece, _Agreeing)
            else piece
        )
        if isinstance(last, str):
            pieces[-1] = last + text
        elif text:
            pieces.append(text)
    return pieces


def listed(items: Sequence[str | int]) -> Sentence:
    """Such as "a, b and c"."""
    joined: Sentence = [piece for item in items[:-1] for piece in (", ", item)][1:]
    return compose(conventions().list_end, some=joined, last=items[-1]) if joined else [*items]


def _people(people: Sequence[int]) -> Sentence:
    named: Sentence = list(people[:MOST_NAMED])
    if len(people) > MOST_NAMED:
        named[-1] = ngettext("{count} other", "{count} others", len(people) - MOST_NAMED + 1)
    return listed(named) or [_("A couple")]


def as_text(view: View, sentence: Sentence, *, telling: bool = False) -> str:
    """It tells apart its people who have one name; if `telling`, from their namesakes in the tree too."""
    people = {piece for piece in sentence if isinstance(piece, int)}
    has_namesakes = len({fold(name_of(view, person)) for person in people}) < len(people)
    name = telling_name if telling or has_namesakes else name_of
    return "".join(
        piece if isinstance(piece, str) else isolated(name(view, piece)) for piece in settled(view, sentence)
    )
