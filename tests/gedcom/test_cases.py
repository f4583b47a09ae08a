"""Each file in tests/cases, with the result that a reader must give. The results are model-labelled."""

import json
from datetime import date

import pytest

from kinscope.gedcom import FamilyFile, read_tree
from kinscope.model.links import Link
from kinscope.model.records import Sex
from kinscope.privacy import Policy
from kinscope.wording.dates import year_text
from kinscope.wording.people import name_of
from support import CASES, Visit, refused, view_of


class Case:
    def __init__(self, name, people, families=0):
        self.tree = read_tree((CASES / f"{name}.ged").read_bytes())
        self.links = self.tree.links
        assert (len(self.links.child_in), len(self.links.children)) == (people, families)
        self.people = [self.tree.person(index) for index in range(people)]
        self.first = self.people[0]
        self.names = [person.names[0].full if person.names else None for person in self.people]
        self.births = [(birth := person.fact("birth")) and birth.date for person in self.people]
        self.codes = [finding.code for finding in self.tree.findings()]

    def parents(self, given):
        child = next(index for index, name in enumerate(self.names) if name.startswith(given))
        return {self.names[tie.person].split()[0]: tie.link for tie in self.links.parent_ties(child)}


def day(*parts):
    return (date(*parts).toordinal(),) * 2


def span(first, last=None):
    return date(first, 1, 1).toordinal(), date(last or first, 12, 31).toordinal()


def bounds(when):
    return when.earliest, when.latest


def notes(person):
    return [note.text for note in person.notes]


@pytest.mark.parametrize(
    ("file", "encoding", "name", "born", "place", "codes"),
    [
        (
            "enc-ansi-cp1251",
            "Windows-1251",
            "Пелагея Фоминична Журавлёва",
            day(1871, 2, 2),
            "Верхние Липки, Тульская губерния",
            [],
        ),
        (
            "enc-cp1252-declared-utf8",
            "Windows-1252",
            "Noémie Cœurdacier",
            span(1833),
            "Châteauneuf-d’Été",
            ["encoding_differs"],
        ),
        ("enc-ansel-cr", "ANSEL", "Božena Łódzka", span(1850), "Groß Mühlau", []),
    ],
)
def test_encodings(file, encoding, name, born, place, codes):
    case = Case(file, 1)
    assert (case.tree.encoding, case.names, case.codes) == (encoding, [name], codes)
    assert (bounds(case.births[0]), case.first.fact("birth").place) == (born, place)


def test_conc_parts_an_accent_from_its_letter():
    assert notes(Case("enc-ansel-cr", 1).first) == ["She ran a café by the bridge."]


def test_utf16():
    case = Case("enc-utf16le-bom", 2)
    parts = [(person.names[0].given, person.names[0].surname) for person in case.people]
    assert parts == [("花子", "上𠮷田"), ("מרים", "אבני")]
    assert case.names[0].startswith("上𠮷田")
    assert (bounds(case.births[0]), case.first.fact("birth").place) == (span(1880), "上村")


def test_conc_splits_character():
    case = Case("conc-splits-character", 1)
    assert case.names == ["Zdenka Vrbová"]
    assert notes(case.first) == [
        "Her father was a miller in Dolní Lhota and later in 京都 for a year.\n\n  Indented line."
    ]


def test_raw_newlines():
    case = Case("raw-newlines-in-note", 2)
    assert (bounds(case.births[0]), case.first.fact("birth").place) == (day(1870, 5, 6), "Saltcombe")
    assert notes(case.first)[0].split("\n") == [
        "First paragraph.",
        "",
        "Second paragraph has no level or tag at all.",
        "1911 census lists her as a weaver.",
        "3 sons went to sea.",
    ]


def test_whitespace():
    case = Case("whitespace-and-line-ends", 1, 1)
    assert (case.names, case.first.sex, bounds(case.births[0])) == (
        ["Ansgar Pellworth"],
        Sex.MALE,
        day(1822, 6, 9),
    )
    assert case.links.partners == [(0,)]
    assert [note.split() for note in notes(case.first)] == [["one", "two", "three", "four", "five"]]
    assert case.codes == []


def test_no_header_and_early_trailer():
    case = Case("no-head-early-trailer", 2, 1)
    assert case.names == ["Jörg Ahlbäck", "Maj Ahlbäck"]
    assert case.parents("Maj") == {"Jörg": Link.BIRTH}
    assert case.codes == ["no_header", "early_trailer"]


def test_truncated():
    case = Case("truncated", 2)
    assert (bounds(case.births[0]), case.births[1], case.people[1].fact("birth").value) == (
        span(1790),
        None,
        "",
    )
    assert case.codes[0] == "cut_short"


def test_long_tags():
    case = Case("long-tag-names", 2, 1)
    assert (bounds(case.births[0]), case.first.fact("birth").place) == (day(1840, 3, 1), "Eastwick")
    assert case.parents("Lettie") == {"Amos": Link.BIRTH}


def test_web_page():
    with refused("web page, not a GEDCOM file"):
        Case("not-a-gedcom", 0)


def test_duplicate_ids():
    case = Case("duplicate-xrefs", 3, 1)
    assert [bounds(born) for born in case.births[:2]] == [span(1810), span(1755)]
    assert case.parents("Wilf") == {"Hester": Link.BIRTH}
    assert not case.links.partner_in[1]
    assert [found.excerpt for found in case.tree.findings()] == ["0 @I1@ INDI", "0 @X1@ FAM"]


def test_dangling_and_empty():
    case = Case("dangling-and-empty-values", 2, 2)
    assert (case.parents("Maud"), case.parents("Kit")) == ({}, {"Maud": Link.BIRTH})
    assert (case.links.children[0], case.people[1].sex, case.births[1]) == ((1,), Sex.UNKNOWN, None)
    dangling = {
        found.line: found.excerpt[-3:-1] for found in case.tree.findings() if "dangling" in found.code
    }
    assert dangling == {10: "F9", 13: "N9", 15: "S9", 16: "M9", 27: "I9", 28: "F2"}
    assert not case.tree.with_citations(False)


def test_adoption_foster_step():
    case = Case("adoption-foster-step", 10, 3)
    birth, adoptive = Link.BIRTH, Link.ADOPTIVE
    assert case.parents("Fay") == {"Alban": birth, "Berta": birth, "Conrad": adoptive, "Delia": adoptive}
    assert case.parents("Gil") == {"Conrad": Link.FOSTER, "Delia": Link.FOSTER}
    assert case.parents("Hal") == {"Berta": birth, "Emlyn": Link.STEP}
    assert case.parents("Ivy") == {"Berta": birth, "Emlyn": adoptive}
    assert case.parents("Jon") == {"Berta": Link.STEP, "Emlyn": birth}


def test_same_sex_couples():
    case = Case("same-sex-couples", 5, 2)
    view = view_of(CASES / "same-sex-couples.ged")
    assert case.parents("Teo").keys() == {"Rhea", "Sunniva"}
    assert case.people[case.names.index("Teo Calloway")].sex is Sex.OTHER
    assert [view.parent_sex(parent, 0) for parent in case.links.partners[0]] == [Sex.FEMALE] * 2
    assert [case.names[partner] for partner in case.links.partners[1]] == ["Ulric Finch", "Viggo Amsel"]
    assert bounds(case.tree.family(1).fact("marriage").date) == day(2007, 7, 7)


def ancestors(links, person):
    found, waiting = {person}, [person]
    while waiting:
        new = set(links.birth_parents(waiting.pop())) - found
        found |= new
        waiting += new
    return found - {person}


def test_loops():
    case = Case("own-ancestor-loop", 3, 3)
    assert (ancestors(case.links, 0), ancestors(case.links, 2)) == ({1}, set())
    assert [(found.code, found.people) for found in case.tree.findings()] == [
        ("loop", (0, 1)),
        ("loop", (2,)),
    ]


def test_pedigree_collapse():
    case = Case("pedigree-collapse", 99, 49)
    assert len(ancestors(case.links, case.names.index("Rowan Ashgrove"))) == 98
    assert case.codes == []


def test_several_names():
    case = Case("several-names", 5)
    assert case.names == [
        "Clara Wendling",
        "Dora Pike",
        "Edmund Garrow",
        "Frans van der Meulen Jr.",
        "Kertész Ilona",
    ]
    assert case.people[3].names[0].surname == "van der Meulen"
    view = view_of(CASES / "several-names.ged")
    queries = ["ostrow", "lindqvist", "red ned", "kertesz"]
    assert [view.people_named([word] for word in query.split()) for query in queries] == [{0}, {1}, {2}, {4}]


def test_nameless():
    case = Case("nameless-people", 6, 1)
    assert case.names == [None, None, "Yarrow", "Petra Yarrow", "Sigrun", None]
    assert [case.people[index].names[0].surname for index in (2, 4)] == ["Yarrow", ""]
    assert set(case.links.birth_parents(2)) == set(case.links.birth_parents(3)) == {0, 1}


def test_informal_dates():
    births = Case("dates-informal", 16).births
    exact = {
        1: day(1850, 6, 3),
        2: day(1799, 2, 14),
        4: day(1850, 3, 4),
        5: day(1857, 11, 27),
        6: day(1873, 6, 24),
    }
    exact |= {8: day(1812, 10, 9), 9: day(1790, 8, 5), 11: span(1850, 1860), 12: span(1801, 1804)}
    exact |= dict.fromkeys((13, 15, 16), (None, None))
    assert {number: bounds(births[number - 1]) for number in exact} == exact
    assert [year_text(births[index]) for index in (2, 6, 9, 13)] == ["c. 1850", "1850", "bef. 1850", "1850"]
    assert [births[index].text for index in (6, 13)] == ["03/04/1850", "31 FEB 1850"]
    assert all(births[index].earliest < births[index].latest for index in (6, 13))


def test_calendars():
    births = Case("dates-calendars", 11).births
    exact = {1: day(1732, 2, 22), 3: day(1732, 2, 22), 4: day(1839, 9, 9), 5: day(1880, 3, 27)}
    exact |= {6: day(1799, 11, 9), 7: day(1797, 12, 22), 11: (None, None)}
    assert {number: bounds(births[number - 1]) for number in exact} == exact
    assert date.fromordinal(births[1].sort_day).year == 1732
    assert births[8].sort_day < births[9].sort_day < births[7].sort_day < 0


def test_privacy_flags():
    view = view_of(CASES / "privacy-flags.ged", Policy.PUBLIC)
    assert [name_of(view, person).split()[0] for person in view.visible_people()] == ["Alma", "Gus", "Hana"]
    visit = Visit(CASES / "privacy-flags.ged")
    told = json.dumps([visit.tool("inspect_indi", id=view.id(person)) for person in view.visible_people()])
    assert "Alma" in told
    assert not any(word in told for word in ("Hushwick", "Veilby", "Stillman", "Youngblood", "Smuggler"))


def test_at_signs_and_html():
    person = Case("at-signs-and-html", 1).first
    assert notes(person) == [
        "Write to nell@example.org or ink@example.org.",
        "@home all winter",
        "Ran the ferry & the inn.\n\nRetired early.",
        "Trade: cooper\nParish: Eastwick",
        "Plain ending.",
        "Aged < 40; witness <<Private>> Inkpen",
    ]
    assert person.fact("birth").date.text == "@1850"
    assert (person.fact("military").value, bounds(person.fact("military").date)) == (
        "Harbour militia",
        span(1870),
    )


def test_media_paths():
    file = FamilyFile((CASES / "media-paths.ged").read_bytes())
    media, matcher = (
        file.tree.person(0).media,
        file.matcher(["otto 1901.jpg", "media/wedding.png", "otto.jpg"]),
    )
    assert [matcher.find(item.path) for item in media] == ["otto 1901.jpg", "media/wedding.png", None, None]
    assert [item.title for item in media] == ["", "Wedding", "", "Lost picture"]


def test_gedcom_7():
    case = Case("gedcom7-basics", 2, 1)
    assert (case.names, case.codes, case.parents("Zoë")) == (["Zoë Müllner", "Иван Шилов"], [], {})
    assert bounds(case.births[0]) == day(1732, 2, 22)
    assert ("date_as_written", "11 February 1731/2") in case.first.fact("birth").details
    assert notes(case.first) == ["@start is unescaped; a@@b is not.\n\nLast line."]
    family = case.tree.family(0)
    assert (family.unnamed_partners, len(family.unnamed_children)) == (("A travelling printer",), 1)
    assert case.births[1].earliest < case.births[1].latest < 0
    assert [fact.happened for fact in case.people[1].facts if fact.kind == "marriage"] == [False]
