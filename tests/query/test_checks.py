import random

import pytest

from kinscope.model.dates import day_number
from kinscope.query.checks import RULES, Kind, check
from kinscope.query.checks.likeness import ENOUGH_POINTS, POINTS, Likeness
from kinscope.wording.checks import finding_sentence, group_title, what_is_tested
from kinscope.wording.checks.messages import CLUES
from kinscope.wording.sentences import as_text
from support import CASES, ROOT, SAMPLE, gedcom, pedigree, view_of

PROBLEMS = (Kind.ERRORS, Kind.WARNINGS, Kind.DUPLICATES)


def facts(**dates):
    return "|".join(f"1 {tag}|2 DATE {date}" for tag, date in dates.items())


def alone(lines):
    return gedcom(f"@Al@ INDI|1 NAME Al|{lines}")


def family(al="", bea="", cy="", wedding="", pedi=""):
    return gedcom(
        f"@Al@ INDI|1 NAME Al|1 SEX M|1 FAMS @F@|{al}",
        f"@Bea@ INDI|1 NAME Bea|1 SEX F|1 FAMS @F@|{bea}",
        f"@Cy@ INDI|1 NAME Cy|1 FAMC @F@|{pedi}|{cy}",
        f"@F@ FAM|1 HUSB @Al@|1 WIFE @Bea@|1 CHIL @Cy@|{wedding}",
    )


def born(date):
    return facts(BIRT=date)


def died(date):
    return facts(DEAT=date)


def wed(date):
    return facts(MARR=date)


def siblings(one, other):
    return pedigree("Al+Bea>Cy,Di", Cy=born(one), Di=born(other))


def namesakes(one, other, names=("John /Smith/", "John /Smith/")):
    return gedcom(f"@A@ INDI|1 NAME {names[0]}|{one}", f"@B@ INDI|1 NAME {names[1]}|{other}")


def messages(data, kinds=tuple(Kind)):
    view = view_of(data)
    return {
        rule.code: [as_text(view, finding_sentence(view, rule, found)) for found in findings]
        for rule, findings in check(view)
        if rule.kind in kinds
    }


SOURCED = "1 SOUR Parish register"
# fmt: off
EXAMPLES = {
    "death_before_birth": (alone(facts(BIRT="1941", BURI="2 MAY 1906")),
                           "Al was born in 1941 but was buried on 2 MAY 1906."),
    "born_before_parent": (family(al=born("AFT 1850"), cy=facts(CHR="MAY 1849")),
                           "Al was born AFT 1850, but his child Cy was christened in MAY 1849."),
    "born_after_mother_died": (family(bea=died("1 MAY 1850"), cy=born("3 MAY 1850")),
                               "Bea died on 1 MAY 1850, but her child Cy was born on 3 MAY 1850."),
    "born_after_father_died": (family(al=died("BEF 1850"), cy=born("1852")),
                               "Al died BEF 1850, but his child Cy was born in 1852."),
    "marriage_before_birth": (family(al=born("1850"), wedding=wed("1849")),
                              "Al was born in 1850 but married Bea in 1849."),
    "marriage_after_death": (family(bea=died("1850"), wedding=wed("ABT 1870")),
                             "Bea died in 1850 but married Al ABT 1870."),
    "burial_before_death": (alone(facts(DEAT="1850", CREM="1849")),
                            "Al died in 1850 but was cremated in 1849."),
    "baptism_before_birth": (alone(facts(BIRT="1850", BAPM="1849")),
                             "Al was born in 1850 but was baptised in 1849."),
    "divorce_before_marriage": (family(wedding=facts(MARR="1850", DIV="1840")),
                                "Al and Bea married in 1850 but divorced in 1840."),
    "own_ancestor": (pedigree("Al+>Cy", "Cy+>Al"), "Al and Cy are each other's ancestors."),
    "own_partner": (pedigree("Al+Al>Cy"), "Al is entered as their own partner."),
    "long_life": (alone(facts(BIRT="1700", DEAT="1820")),
                  "Al was born in 1700 and died in 1820, aged 119 or 120."),
    "future_date": (alone(died("2099")), "Al died in 2099, which is in the future."),
    "young_mother": (family(bea=born("1850"), cy=born("BEF 1860")),
                     "Bea was born in 1850, and so was under 11 when her child Cy was born BEF 1860."),
    "young_father": (family(al=born("1850"), cy=born("1863")),
                     "Al was born in 1850, and so was 12 or 13 when his child Cy was born in 1863."),
    "old_mother": (family(bea=born("BEF 1800"), cy=born("1860")),
                   "Bea was born BEF 1800, and so was at least 59 when her child Cy was born in 1860."),
    "old_father": (family(al=born("1800"), cy=born("1890")),
                   "Al was born in 1800, and so was 89 or 90 when his child Cy was born in 1890."),
    "close_siblings": (siblings("MAY 1850", "JAN 1850"),
                       "Di was born in JAN 1850 and Cy was born in MAY 1850, to the same mother."),
    "distant_siblings": (
        siblings("1850", "1880"),
        "Cy was born in 1850 and Di was born in 1880, 29 or 30 years later, to the same mother.",
    ),
    "early_marriage": (family(al=born("1 MAY 1850"), wedding=wed("2 MAY 1855")),
                       "Al was born on 1 MAY 1850, and so was 5 on marrying Bea on 2 MAY 1855."),
    "late_marriage": (family(al=born("1750"), wedding=wed("1850")),
                      "Al was born in 1750, and so was 99 or 100 on marrying Bea in 1850."),
    "partner_age_gap": (family(al=born("1860"), bea=born("1800")),
                        "Bea was born in 1800 and her partner Al was born in 1860, 59 or 60 years later."),
    "partners_never_met": (family(al=died("1800"), bea=born("1801")),
                           "Al died in 1800, but his partner Bea was born in 1801."),
    "divorce_after_death": (family(al=died("1850"), wedding=facts(DIV="1851")),
                            "Al died in 1850 but divorced Bea in 1851."),
    "baptism_after_death": (alone(facts(BIRT="1800", DEAT="1850", BAPM="1990")),
                            "Al died in 1850 but was baptised in 1990."),
    "event_before_birth": (alone(facts(BIRT="1850", RESI="1860", CENS="1841")),
                           "Al was born in 1850 but was in a census in 1841."),
    "event_after_death": (alone(facts(DEAT="1850", EMIG="1860", CENS="1841")),
                          "Al died in 1850 but emigrated in 1860."),
    "late_burial": (alone(facts(DEAT="1 MAY 1850", BURI="4 MAY 1860")),
                    "Al died on 1 MAY 1850 but was buried on 4 MAY 1860."),
    "rival_parents": (pedigree("Al+Bea>Cy", "Ed+Bea>Cy"), "Cy has more than one birth father: Al and Ed."),
    "close_partners": (pedigree("Al+Bea>Cy,Di", "Cy+Di"), "Cy and Di are partners, and also siblings."),
    "swapped_partners": (gedcom("@A@ INDI|1 NAME Ann|1 SEX F", "@B@ INDI|1 NAME Bob|1 SEX M",
                                "@F@ FAM|1 HUSB @A@|1 WIFE @B@"),
                         "Ann is female but entered as the husband of Bob, who is male."),
    "many_children": (pedigree("+Bea>" + ",".join(f"C{n}" for n in range(23))),
                      "Bea is the mother of 23 children."),
    "separate_branch": (pedigree("Al+Bea>1,2,3,4,5", "Cy+Di>E,F,G,H"),
                        "Nothing links the family of Cy, Di, E, F and 2 others to the main tree."),
    "disconnected": (pedigree("Al+Bea", "Cy+"), "Cy is not linked to anyone."),
    "duplicate_person": (pedigree("Al+Bea>Kate,Cate", Kate=born("1850"), Cate=born("ABT 1850")),
                         "Kate and Cate may be the same person: they match in name, birth year and parents."),
    "duplicate_family": (pedigree("Al+Bea>Cy", "Al+Bea>Di"),
                         "Al and Bea are a couple in 2 separate families."),
    "end_of_line": (pedigree("Al+>Cy"), "Al has no known parents."),
    "one_parent": (pedigree("Al+>Cy"), "Cy has only one known parent, Al."),
    "no_birth_date": (alone(born("(in the spring)")), "Al has no birth date."),
    "no_death_date": (alone(born("1800")), "Al has no death date."),
    "no_marriage_date": (family(wedding="1 MARR Y"), "The marriage of Al and Bea has no date."),
    "no_name": (gedcom("@A@ INDI"), "Unnamed person has no name in the file."),
    "no_sex": (alone(""), "Al has no recorded sex."),
    "no_sources": (family(al=SOURCED, bea=SOURCED), "Cy has no sources."),
    "unsourced_fact": (alone(f"{born('1800')}|2 SOUR Bible|{died('1850')}"),
                       "No source shows that Al died in 1850."),
}
# fmt: on


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.code)
def test_each_rule_finds_its_example_and_raises_no_other_alarm(rule):
    data, message = EXAMPLES[rule.code]
    assert messages(data, {rule.kind, *PROBLEMS}).get(rule.code) == [message]
    assert set(messages(data, PROBLEMS)) <= {rule.code}


INNOCENT = {
    "born and died in one year": alone(facts(BIRT="5 MAY 1850", DEAT="1850")),
    "an approximate date has slack": alone(facts(BIRT="ABT 1855", DEAT="1850")),
    "before allows the year itself": alone(facts(BIRT="JUN 1850", DEAT="BEF 1850")),
    "one of two birth dates fits": alone(f"{born('1900')}|{born('1800')}|{died('1850')}"),
    "a baptism can be late": family(bea=died("1850"), cy=facts(CHR="1855")),
    "a parent baptised as an adult": family(al=facts(BAPM="1860"), cy=born("1855")),
    "a burial can be late": alone(facts(BIRT="1452", BURI="2015")),
    "a reburial": alone(facts(DEAT="22 AUG 1485", BURI="26 MAR 2015")),
    "a reburial known by its year": alone(facts(DEAT="988", BURI="1001")),
    "a posthumous child": family(al=died("1 JAN 1850"), cy=born("1 OCT 1850")),
    "an adopted child": family(al=born("1860"), bea=died("1890"), cy=born("1855"), pedi="2 PEDI adopted"),
    "twins born either side of midnight": siblings("31 DEC 1850", "1 JAN 1851"),
    "siblings known only by year": siblings("1850", "1850"),
    "a father's children by two mothers": pedigree(
        "Al+Bea>Cy", "Al+Di>Ed", Cy=born("JAN 1850"), Ed=born("APR 1850")
    ),
    "a same-sex couple": CASES / "same-sex-couples.ged",
    "the sample": SAMPLE,
}


@pytest.mark.parametrize("data", INNOCENT.values(), ids=INNOCENT)
def test_what_can_be_true_raises_no_alarm(data):
    assert set(messages(data, PROBLEMS)) <= {"separate_branch"}


def test_an_error_is_reported_exactly_when_no_reading_of_the_dates_fits():
    chance = random.Random(6)
    forms = {"{}": (0, 0), "BEF {}": (-999, 0), "AFT {}": (0, 999), "ABT {}": (-10, 10)}
    records, impossible = [], set()
    for number in range(400):
        (birth, birth_year), (death, death_year) = (
            (chance.choice(list(forms)), chance.randrange(1800, 1840, 3)) for _ in range(2)
        )
        records.append(
            f"@I{number}@ INDI|{facts(BIRT=birth.format(birth_year), DEAT=death.format(death_year))}"
        )
        if day_number(death_year + forms[death][1], 12, 31) < day_number(birth_year + forms[birth][0]):
            impossible.add(number)
    worst = check(view_of(gedcom(*records)))[0]
    assert worst.rule.code == "death_before_birth"
    assert {found.people[0] for found in worst.findings} == impossible


DAY = born("3 MAY 1850")


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (namesakes(DAY, DAY), True),
        (namesakes(DAY, DAY, ("Johann /Müller/", "Johan Georg /Mueller/")), True),
        (namesakes(DAY, DAY, ("Johann Peter /Müller/", "Johann Georg /Müller/")), False),
        (namesakes(DAY, DAY, ("Stillborn /Smith/", "Stillborn /Smith/")), False),
        (namesakes(f"{DAY}|1 SEX M", f"{DAY}|1 SEX F"), False),
        (namesakes(f"{DAY}|{died('1900')}", f"{DAY}|{died('1920')}"), False),
        (namesakes(born("1850"), born("1850")), False),
        (namesakes(f"{DAY}|2 PLAC Leeds, England", f"{born('ABT 1850')}|2 PLAC Leeds"), True),
        (namesakes(f"{DAY}|2 PLAC St Peter, Leeds, England", f"{born('1850')}|2 PLAC Leeds"), True),
        (namesakes(f"{DAY}|2 PLAC Leeds, England", f"{born('1850')}|2 PLAC England"), False),
        (namesakes(f"{DAY}|2 PLAC Leeds, England", f"{born('1850')}|2 PLAC York, England"), False),
        (
            pedigree("Al+Bea>Kate,Cate", Kate=facts(BIRT="JAN 1850", DEAT="FEB 1850"), Cate=born("DEC 1850")),
            False,
        ),
    ],
)
def test_duplicates_need_evidence_and_no_conflict(data, expected):
    assert ("duplicate_person" in messages(data)) is expected


def test_thousands_of_namesakes_are_not_compared_in_all_pairs(monkeypatch):
    def smith(number, place):
        life = f"{born('1850')}|2 PLAC Town {place}|{died('1900')}|2 PLAC Town {place}"
        return f"@I{number}@ INDI|1 NAME John /Smith/|{life}"

    compared, match = [], Likeness.match
    monkeypatch.setattr(Likeness, "match", lambda self, *pair: compared.append(pair) or match(self, *pair))
    view = view_of(gedcom(*(smith(number, number) for number in range(2000)), smith(2000, 777)))
    (group,) = (group for group in check(view) if group.rule.kind is Kind.DUPLICATES)
    assert [found.people for found in group.findings] == [(777, 2000)]
    assert len(compared) < 10 * view.size


def test_the_manual_lists_every_rule_with_its_limits():
    manual = (ROOT / "docs" / "checks.md").read_text(encoding="utf-8").splitlines()
    assert [line for line in manual if line.startswith("| `")] == [
        f"| `{rule.code}` | {group_title(rule)} | {what_is_tested(rule)} |" for rule in RULES
    ]
    for clue, points in POINTS.items():
        assert f"| Same {CLUES[clue]} | {points} |" in manual
    assert any(f"at least {ENOUGH_POINTS} points" in line for line in manual)
