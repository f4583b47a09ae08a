"""Whether 03/04/1850 is in March or in April, going by the file's other dates."""

import re
from collections import Counter
from dataclasses import replace
from enum import StrEnum, auto

from kinscope.gedcom.dates import date_doubt, date_of, parse_date
from kinscope.gedcom.dates.calendars import GREGORIAN
from kinscope.gedcom.dates.points import Doubt
from kinscope.gedcom.dates.spelling import DAY_AND_MONTH_IN_NUMBERS
from kinscope.gedcom.scan.index import Index
from kinscope.model.dates import Date
from kinscope.pacing import Work, batches, once

_IN_NUMBERS = re.compile(DAY_AND_MONTH_IN_NUMBERS)
_DATE_LINE = re.compile(r"\n2 DATE (.*?\d[-./ ]++\d\d?[-./ ]++\d{4}.*)")
_MONTHS, _DAYS = range(1, 13), range(13, 32)
_FEWEST_PROOFS = 2
_PROOFS_FOR_EACH_SLIP = 20


class DayOrder(StrEnum):
    """Each is also the code of its finding."""

    DAY_FIRST = auto()
    MONTH_FIRST = auto()


class DateReader:
    """The other dates are looked at only once one is met that needs them."""

    def __init__(self, index: Index) -> None:
        self._index = index

    def of(self, value: str) -> Date | None:
        """From the value of a DATE line."""
        date = date_of(value)
        if date is None or date.form.is_standard or (settled := self._settled(date.text)) == date.text:
            return date
        read = parse_date(settled)
        return replace(read, text=date.text, form=read.form._replace(read_as=settled))

    def finding(self, text: str) -> str | None:
        if not date_doubt(text):
            return None
        settled = self._settled(text)
        if date_doubt(settled):
            return "doubtful_date"
        return self._order() if settled != text else None

    def _settled(self, text: str) -> str:
        is_open = date_doubt(text) is Doubt.AMBIGUOUS and _IN_NUMBERS.search(text)
        return _IN_NUMBERS.sub(self._with_month_named, text) if is_open and self._order() else text

    def _with_month_named(self, found: re.Match[str]) -> str:
        day, month = int(found[1]), int(found[2])
        if day not in _MONTHS or month not in _MONTHS:
            return found[0]
        if self._order() is DayOrder.MONTH_FIRST:
            day, month = month, day
        return f"{day} {GREGORIAN.months[month - 1]} {found[3]}"

    @once
    def _order(self) -> DayOrder | None:
        texts: set[str] = set()
        for records in (self._index.people, self._index.families):
            for batch in batches(records.texts, Work.FACTS):
                texts.update(_DATE_LINE.findall("\n".join(batch)))
        proofs = Counter[DayOrder]()
        for first, second, _ in set(_IN_NUMBERS.findall("\n".join(texts))):
            proofs[DayOrder.DAY_FIRST] += int(first) in _DAYS and int(second) in _MONTHS
            proofs[DayOrder.MONTH_FIRST] += int(first) in _MONTHS and int(second) in _DAYS
        rarer, usual = sorted(DayOrder, key=proofs.__getitem__)
        return usual if proofs[usual] >= max(_FEWEST_PROOFS, proofs[rarer] * _PROOFS_FOR_EACH_SLIP) else None
