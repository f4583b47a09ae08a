"""A person's names. Files put nicknames, titles and maiden names among the given names."""

import re
from collections.abc import Callable

from kinscope.ask.answering import figures
from kinscope.ask.answering.lists import listed
from kinscope.ask.answering.lives import MOST_TOLD, each
from kinscope.ask.choosing import Choosing
from kinscope.ask.facts import has_hidden_partner
from kinscope.ask.meaning import Question
from kinscope.model.kinds import NameKind
from kinscope.model.records import Sex
from kinscope.model.words import HONORIFICS, fold, words
from kinscope.privacy import View
from kinscope.query.checks.likeness import NOT_NAMES
from kinscope.query.search.spellings import NUMERALS
from kinscope.wording.answers import labels, lives
from kinscope.wording.answers.composing import say
from kinscope.wording.catalogue import _
from kinscope.wording.sentences import Sentence

_ASIDE = re.compile(r'["“]([^"”]*)["”]|\(([^()]*)\)')


def names(asking: Choosing, question: Question) -> Sentence:
    view, some, detail = asking.view, asking.subjects(question.who), question.detail
    if len(some.people) > MOST_TOLD and detail in ("surname", "given"):
        return figures.tallied(asking, some, "surname" if detail == "surname" else "given name")
    if not detail and (question.who.of or len(some.people) > MOST_TOLD):
        return listed(asking, some)
    asking.read(_(labels.TOPICS["name"]))

    def parts(person: int, kind: str) -> list[str]:
        return list(filter(None, dict.fromkeys(_PARTS[kind](view, person))))

    def tell(person: int) -> Sentence:
        found, sex = parts(person, detail), view.sex(person)
        if not found and detail == "maiden" and has_hidden_partner(view, person):
            return say(lives.HIDDEN)
        if not found and len(view.names(person)) > 1:  # a file seldom says which kind of name each is
            return say(lives.NAMES[""], sex, name=person, items=lives.texts(parts(person, "")))
        return say(
            lives.NAMES[detail] if found else lives.NO_SUCH_NAME, sex, name=person, items=lives.texts(found)
        )

    sentence = each(asking, some, tell)
    asking.called("inspect_indi", id=view.id(some.people[0]))
    return sentence


def _surnames(view: View, people: list[int]) -> set[str]:
    return {fold(name.surname) for one in people for name in view.names(one)[:1]}


def _is_her_husbands(view: View, person: int, surname: str) -> bool:
    links = view.links
    husbands = _surnames(view, [one for one, _ in links.spouses(person)])
    parents = _surnames(view, [tie.person for tie in links.parent_ties(person)])
    may_be = fold(surname) in husbands or has_hidden_partner(view, person)
    return view.sex(person) is not Sex.MALE and may_be and fold(surname) not in parents


def _at_birth(view: View, person: int) -> list[str]:
    own = view.names(person)
    found = [name.surname for name in own if name.kind in (NameKind.BIRTH, NameKind.MAIDEN)]
    for name in (one for one in own if one.kind != NameKind.MARRIED):
        is_married = _is_her_husbands(view, person, name.surname)
        found += re.findall(r"\((?:n[eé]e )?([^()]*)\)$", name.given) if is_married else [name.surname]
    return [surname for surname in found if not NOT_NAMES.issuperset(words(surname))][:1]


def _nicknames(view: View, person: int) -> list[str]:
    own, maiden = view.names(person), _at_birth(view, person)
    quoted = [part for name in own for part, _ in _ASIDE.findall(name.full)]
    bracketed = [part for name in own for _, part in _ASIDE.findall(name.given) if part.istitle()]
    return [
        *(name.nickname for name in own),
        *quoted,
        *(part for part in bracketed if part not in maiden and not NOT_NAMES.issuperset(words(part))),
        *(name.full for name in own if name.kind == NameKind.NICKNAME),
    ]


def _given(view: View, person: int) -> list[str]:
    written = (word for name in view.names(person)[:1] for word in _ASIDE.sub("", name.given).split())
    return [
        word
        for word in written
        if word.rstrip(".").lower() not in HONORIFICS and word.lower() not in NUMERALS
    ]


_PARTS: dict[str, Callable[[View, int], list[str]]] = {
    "": lambda view, one: [
        *(name.full for name in view.names(one)),
        *(name.nickname for name in view.names(one)),
    ],
    "maiden": _at_birth,
    "married": lambda view, one: [name.full for name in view.names(one) if name.kind == NameKind.MARRIED],
    "nickname": _nicknames,
    "middle": lambda view, one: [" ".join(_given(view, one)[1:])],
    "surname": lambda view, one: [name.surname for name in view.names(one)],
    "given": lambda view, one: [" ".join(_given(view, one))],
}
