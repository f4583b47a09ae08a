"""What a question asks, in no language. A language's rules fill these fields by name."""

from dataclasses import dataclass, field

from kinscope.model.links import Link
from kinscope.model.records import Sex


@dataclass(frozen=True, slots=True)
class Named:
    """Those whom a name may mean. It is empty for a name that nobody on show has."""

    people: frozenset[int] = frozenset()
    choices: tuple[frozenset[str], ...] = ()
    """For each word that is no title, the words of a name that may stand for it."""
    words: tuple[str, ...] = ()
    """Those words, as they were asked."""
    titled: bool = False
    doubtful: bool = False
    """They lack the title given, or a short word had to be corrected, so the user must say."""
    senior: bool = False
    inexact: bool = False


@dataclass(frozen=True, slots=True)
class When:
    year: int | None = None
    decade: int | None = None
    hundreds: int | None = None
    """1800 for the years 1800 to 1899."""
    century: int | None = None
    last_year: int | None = None
    part: str = ""
    """Of a decade or century: early, mid or late."""
    bce: bool = False
    bound: str = ""
    """before, after, until, since or around."""
    end: "When | None" = None
    month: int | None = None
    day: int | None = None
    relative: str = ""
    """Such as today, next_week, rest_of_month or last_year: see `periods`."""
    next_days: int | None = None
    years_ago: int | None = None
    event: str = ""
    """With `whose`, the year of someone's event."""
    whose: "People | None" = None
    fact: "Condition | None" = None
    """In place of `event`, for one of theirs that is no birth or death."""


@dataclass(frozen=True, slots=True)
class Kin:
    line: str = "blood"
    """Or one of the other `kin.WALKS`."""
    up: int = 0
    down: int = 0
    greats: tuple[int, ...] = ()
    """Generations added by words such as "great"."""
    degree: int | None = None
    removed: int = 0
    sex: Sex | None = None
    side: Sex | None = None
    """Through the father, or through the mother."""
    link: Link | None = None
    half: bool | None = None
    in_law: bool = False
    former: bool = False
    older: bool | None = None
    is_singular: bool = field(default=False, compare=False)
    """False also where the language's rules do not tell."""


@dataclass(frozen=True, slots=True)
class Amount:
    exactly: int | None = None
    least: int | None = None
    most: int | None = None
    over: int | None = None
    under: int | None = None

    @property
    def bounds(self) -> tuple[int, int | None]:
        lows = (self.exactly, self.least, None if self.over is None else self.over + 1)
        highs = (self.exactly, self.most, None if self.under is None else self.under - 1)
        return (
            max((one for one in lows if one is not None), default=0),
            min((one for one in highs if one is not None), default=None),
        )

    def holds(self, number: int) -> bool:
        least, most = self.bounds
        return number >= least and (most is None or number <= most)


@dataclass(frozen=True, slots=True)
class Condition:
    """Something that is true of some people."""

    test: str = "event"
    """Or one of the other `conditions.TESTS`."""
    event: str = ""
    """As `find_events` names it; or `move`, for any migration; or nothing, for any event."""
    second_event: str = ""
    place: str | None = None
    """Empty for a place that the tree does not know."""
    second_place: str | None = None
    direction: str = ""
    """Of a move: to or from the place."""
    when: When | None = None
    age: Amount | None = None
    amount: Amount | None = None
    nth: int | None = None
    """Counted from 1, or from -1 for the last."""
    partner: "People | None" = None
    among: "People | None" = None
    kin: tuple[Kin, ...] = ()
    name: Named | None = None
    job: tuple[str, ...] = ()
    """As it was asked, and then the phrases that stand for it."""
    second_job: tuple[str, ...] = ()
    words: str = ""
    sex: Sex | None = None
    missing: str = ""
    unsourced: bool = False


@dataclass(frozen=True, slots=True)
class People:
    """Everyone, unless there is a role, a name, or someone whose kin are meant."""

    role: str = ""
    """home; selected; or same, for the question's own subject."""
    pronoun: Sex | None = None
    """Of "he" or "her", which mean the question's subject if they can, and else the selected person."""
    other_than: frozenset[int] = frozenset()
    """Whom the pronoun cannot point back to."""
    name: Named | None = None
    of: "People | None" = None
    kin: tuple[Kin, ...] = ()
    pair: "tuple[People, ...]" = ()
    conditions: tuple[Condition, ...] = ()
    single: bool = False
    """As in "the queen's father", where the user must say which queen."""
    rank: str = ""
    """One of `ranking.RANKS`."""
    ranked_event: str = ""
    ranked_kin: tuple[Kin, ...] = ()
    nth: int | None = None
    top: int | None = None
    younger_than: int | None = None
    """For words such as "babies": at the time of whatever is said of them."""
    is_singular: bool = field(default=False, compare=False)
    """As in "the queen". A list may name them all, but a fact is asked of one."""
    ends_in_a_clause: bool = field(default=False, compare=False)
    """The conditions follow `of`, so they may be meant of that."""


@dataclass(frozen=True, slots=True)
class Question:
    ask: str
    """One of `answering.ANSWERS`."""
    who: People = People()
    other: People | None = None
    fact: Condition | None = None
    conditions: tuple[Condition, ...] = ()
    detail: str = ""
    expects: str = ""
    pronoun: Sex | None = None
    when: When | None = None
    place: str | None = None
    by: str = ""
    top: int | None = None
    view: str = ""
    chart: str = ""
    generations: int | None = None
    words: str = ""
    starts_with_other: bool = field(default=False, compare=False)
    """Whether `other` was said before `who`."""


STRUCTURES: dict[str, type] = {
    **dict.fromkeys(("who", "other", "of", "pair", "partner", "among", "whose"), People),
    **dict.fromkeys(("conditions", "fact"), Condition),
    **dict.fromkeys(("kin", "ranked_kin"), Kin),
    **dict.fromkeys(("when", "end"), When),
    **dict.fromkeys(("age", "amount"), Amount),
}
"""The fields that hold one of these, which a rule fills with the fields of another rule."""
LISTS = frozenset(("conditions", "kin", "ranked_kin", "pair", "greats"))
"""Any other field that is given two values spoils the reading, so no word is ever overwritten."""
CHOICES: dict[str, type] = {"sex": Sex, "side": Sex, "pronoun": Sex, "link": Link}
