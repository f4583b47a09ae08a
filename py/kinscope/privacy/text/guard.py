"""Gives each kind of text back without what the judge withholds, and lists what was left out."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache, partial

from kinscope.model.records import Name
from kinscope.model.tree import Tree
from kinscope.model.withheld import Withheld
from kinscope.pacing import Work, paced
from kinscope.privacy.text import borrowed_names, contacts
from kinscope.privacy.text.judge import Judge, Verdict
from kinscope.privacy.text.judge import People as People
from kinscope.privacy.text.known import Hiding
from kinscope.privacy.text.omissions import Omission, Reason
from kinscope.privacy.text.sentences import sentences, windows
from kinscope.privacy.text.setting import carried_on

_LONGEST_REPEATED = 60
_PLAIN_ID = re.compile(r"[A-Za-z]{0,3}[\d_~-]*|[\dA-Fa-f-]{8,}")
_PLACE_PARTS = re.compile(r"[^,]+,? *")


class Guard:
    def __init__(self, tree: Tree, hiding: Hiding, let_through: Collection[str] | None = None) -> None:
        """With `let_through`, the keys of omissions to keep after all, it also lists its omissions."""
        self._tree, self._hiding, self._let_through = tree, hiding, let_through
        self.omissions: dict[str, Omission] = {}
        self._judge = Judge(tree, hiding)
        self.hides_home_of = self._judge.hides_home_of
        self.may_tell = lru_cache(1 << 12)(self._may_tell)
        self.is_common_place = lru_cache(1 << 16)(self._is_common_place)
        self._first_of = lru_cache(256)(partial(min, key=lambda one: (bool(hiding.hidden(one)), one)))

    def text(self, text: str, holders: People) -> str:
        if not text:
            return text
        units = list(sentences(text))
        verdicts = [self._judge.verdict(unit, holders) for unit in paced(units, Work.PRIVACY, 20)]
        if not any(verdicts):
            return text
        reasons = self._reasons(units, carried_on(units, verdicts, self._tree.sex), holders)
        return _withheld(_with_gaps(units, reasons), reasons) if any(reasons) else text

    def is_common(self, text: str) -> bool:
        """A value such as an occupation, which tells of nobody whoever holds it."""
        return not text or (len(text) < _LONGEST_REPEATED and self._judge.is_harmless(text, False))

    def _is_common_place(self, text: str) -> bool:
        return not text or (len(text) < _LONGEST_REPEATED and self._judge.is_harmless(text, True))

    def place(self, text: str, holders: People) -> str:
        """The town stays when the house goes."""
        if self.is_common_place(text) or not self._judge.verdict(text, holders, is_place=True):
            return text
        parts = _PLACE_PARTS.findall(text)
        verdicts = (
            self._judge.verdict(part, holders, is_place=True) for part in paced(parts, Work.PRIVACY, 20)
        )
        reasons = self._reasons(parts, verdicts, holders)
        kept = ", ".join(part.strip(", ") for part, reason in zip(parts, reasons, strict=True) if not reason)
        if any(reasons) and not self._judge.verdict(kept, holders, is_place=True):
            return _withheld([kept or None], reasons)
        return self.whole(text, holders, is_place=True)

    def whole(self, text: str, holders: People, *, is_place: bool = False) -> str:
        """For a text that makes no sense in part, such as a title."""
        is_common = self.is_common_place if is_place else self.is_common
        verdict = None if is_common(text) else self._judge.verdict(text, holders, is_place=is_place)
        return self.leave_out(text, holders, verdict.reason) if verdict else text

    def leave_out(self, text: str, holders: People, reason: Reason) -> str:
        if text and self._goes(text, holders, reason):
            return Withheld(tells_of_someone=reason is not Reason.CONTACT)
        return text

    def _may_tell(self, text: str) -> bool:
        """Whether anything in it could point to anyone in the tree."""
        pieces = (window for sentence in sentences(text) for window in windows(sentence))
        return any(self._judge.has_clear_signs(self._judge.read(piece)) for piece in pieces)

    def speaks_of_kin(self, text: str) -> bool:
        return any(self._judge.read(window).generations for window in windows(text))

    @staticmethod
    def is_number_of_kind(kind: str, value: str) -> bool:
        """For a program's own kind of fact, such as "Passport"."""
        return bool(kind) and contacts.has_identity_number(f"{kind} {value}")

    def name(self, name: Name, person: int) -> Name:
        """Without the given names of a hidden relative by whom it tells who its bearer is."""
        if not self.is_common(name.kind):
            name = replace(name, kind=self.whole(name.kind, frozenset((person,))))
        if not borrowed_names.has_hint(name):
            return name
        relatives = self._judge.circle(frozenset((person,))).hidden
        if borrowed_names.is_married_title(name):
            relatives = [one for one, _ in self._tree.links.spouses(person) if one in relatives]
        known, match = list(map(self._judge.people.known, relatives)), self._judge.vocabulary.match
        return borrowed_names.without_borrowed(name, lambda word: any(match(word, one) for one in known))

    def allows_id(self, id: str, person: int) -> bool:
        return bool(_PLAIN_ID.fullmatch(id)) or not self._judge.verdict(f"/{id}", frozenset((person,)))

    def allows_loose(self, text: str, *, despite_namesakes: bool = False) -> bool:
        """For words that belong to no record, such as a file's name or a filter."""
        return all(
            self._judge.allows_loose(one, despite_namesakes=despite_namesakes) for one in windows(text)
        )

    def _reasons(
        self, units: list[str], verdicts: Iterable[Verdict | None], holders: People
    ) -> list[Reason | None]:
        """Why each goes, unless the owner lets it through."""
        return [
            verdict.reason if verdict and self._goes(unit, holders, verdict.reason) else None
            for unit, verdict in zip(paced(units, Work.PRIVACY, 20), verdicts, strict=True)
        ]

    def _goes(self, text: str, holders: People, reason: Reason) -> bool:
        if self._let_through is None:
            return True
        omission = Omission(self._first_of(holders), text.strip(), reason)
        self.omissions.setdefault(omission.key, omission)
        return omission.key not in self._let_through


def _with_gaps(units: list[str], reasons: list[Reason | None]) -> list[str | None]:
    """Neighbours that go leave one gap."""
    pieces: list[str | None] = []
    for unit, reason in zip(units, reasons, strict=True):
        if not reason:
            pieces.append(unit)
            continue
        if pieces[-2:-1] == [None] and not (pieces[-1] or "").strip(", \n"):
            del pieces[-2:]
        pieces += (None, unit[len(unit.rstrip()) :])
    return pieces


def _withheld(pieces: list[str | None], reasons: list[Reason | None]) -> Withheld:
    tells_of_someone = not {None, Reason.CONTACT}.issuperset(reasons)
    return Withheld(pieces if any(pieces) else (None,), tells_of_someone=tells_of_someone)
