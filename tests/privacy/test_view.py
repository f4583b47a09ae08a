import pytest

from kinscope.model.withheld import Withheld
from kinscope.privacy import Policy
from kinscope.query.listing.phrases import people_with_text
from kinscope.wording.people import name_of
from kinscope.wording.privacy import WITHHELD, with_gaps
from support import Visit, gedcom, view_of


def with_living_daughter(lines, name="Jane Mary /Doe/"):
    data = gedcom(
        f"@I1@ INDI|1 NAME John /Doe/|1 DEAT Y|{lines}",
        f"@JANE@ INDI|1 NAME {name}|1 BIRT|2 DATE 1990",
        "@F1@ FAM|1 HUSB @I1@|1 CHIL @JANE@",
    )
    return view_of(data, Policy.PUBLIC)


@pytest.mark.parametrize(
    "text",
    [
        "Left it all to Jane Doe.",
        "JANE MARY DOE",
        "Doe, Jane",
        "Jane M. Doe's letter",
        "Jané Doe",
        "mary_doe.jpg",
    ],
)
def test_text_that_names_a_hidden_person_is_withheld(text):
    view = with_living_daughter(f"1 NOTE {text}|1 EVEN {text}|1 SOUR {text}|1 OBJE|2 FILE {text}")
    person = view.person(0)
    texts = [person.notes[0].text, person.fact("event").value, person.citations[0].source.title]
    assert list(map(with_gaps, texts)) == [WITHHELD] * 3
    assert person.media == ()
    assert with_gaps(view.person_facts(("event",))[0].value) == WITHHELD


@pytest.mark.parametrize("text", ["John Doe was a miller.", "He went home to Doe Lane.", "Doe"])
def test_other_text_is_kept(text):
    assert with_living_daughter(f"1 NOTE {text}").person(0).notes[0].text == text


def test_a_name_in_a_script_without_spaces_is_found():
    assert (
        with_gaps(with_living_daughter("1 NOTE 娘は山田花子です", "/山田/ 花子").person(0).notes[0].text)
        == WITHHELD
    )


def test_a_persons_own_name_is_withheld_when_a_hidden_child_shares_it():
    view = with_living_daughter("1 NOTE His son John Doe lives in Leeds.", "John /Doe/")
    assert with_gaps(view.person(0).notes[0].text) == WITHHELD


def test_a_hidden_person_is_known_only_by_an_opaque_id():
    view = with_living_daughter("1 SEX M")
    assert [view.find("JANE"), view.find("jane")] == [None, None]
    assert "JANE" not in view.id(1).upper()
    assert view.find(view.id(1)) == 1


def test_a_private_name_is_neither_shown_nor_found():
    view = with_living_daughter("1 NAME Jack /Smuggler/|2 RESN confidential")
    assert [name.full for name in view.person(0).names] == ["John Doe"]
    assert (view.people_named([["smuggler"]]), view.people_named([["john"]])) == (set(), {0})


def test_a_private_family_and_a_private_adoption_leave_no_link():
    data = gedcom(
        "@A@ INDI|1 DEAT Y",
        "@B@ INDI|1 DEAT Y",
        "@C@ INDI|1 DEAT Y|1 ADOP|2 FAMC @F2@|2 RESN confidential",
        "@F1@ FAM|1 HUSB @A@|1 WIFE @B@|1 MARR|2 DATE 1900|1 RESN confidential",
        "@F2@ FAM|1 HUSB @A@|1 CHIL @C@",
    )
    shared, own = view_of(data, Policy.WITH_LIVING), view_of(data)
    assert (list(shared.links.spouses(0)), shared.links.child_ties(0), shared.family(0).facts) == ([], [], ())
    assert (len(list(own.links.spouses(0))), len(own.links.child_ties(0))) == (1, 1)


def test_a_hidden_partner_hides_the_couples_events():
    data = gedcom("@A@ INDI|1 DEAT Y", "@B@ INDI", "@F@ FAM|1 HUSB @A@|1 WIFE @B@|1 MARR|2 DATE 1999")
    view = view_of(data, Policy.PUBLIC)
    assert (view.family(0).facts, view.family_facts()) == ((), [])
    assert view_of(data, Policy.WITH_LIVING).family(0).fact("marriage").date.text == "1999"


def test_only_visible_associates_are_kept():
    view = with_living_daughter("1 ASSO @JANE@|2 RELA Godchild|1 ASSO @I1@|2 RELA Namesake")
    assert [(one.person, one.own_role) for one in view.person(0).associates] == [(0, "Namesake")]


@pytest.mark.parametrize(
    ("name", "text", "withheld"),
    [
        ("Anne of Denmark", "King of Denmark", False),
        ("Anne of Denmark", "Godfather to Anne of Denmark", True),
        ("Louis II of the Belgians", "Earl of March II, of the Marches", False),
        ("Louis II of the Belgians", "Louis II of the Belgians", True),
        ("Jane A. /Doe/", "He was a Doe by birth", False),
        ("Dr. Jane /Doe/", "Known as Dr Doe", False),
        ("Van /Doe/", "Van Doe", True),
        ("Jane Mary Doe", "Jane Doe", True),
    ],
)
def test_only_the_telling_words_of_a_name_count(name, text, withheld):
    assert with_living_daughter(f"1 TITL {text}", name).person(0).titles == ([] if withheld else [text])


def test_a_married_name_counts_near_and_far_though_the_file_lacks_it():
    note = "1 DEAT Y|1 NOTE Copied by Jane Roe of Leeds."
    data = gedcom(
        f"@I1@ INDI|1 NAME John /Doe/|{note}",
        f"@I2@ INDI|1 NAME Far /Off/|{note}",
        "@I3@ INDI|1 NAME Jane /Doe/",
        "@I4@ INDI|1 NAME Tom /Roe/",
        "@F1@ FAM|1 HUSB @I1@|1 CHIL @I3@",
        "@F2@ FAM|1 HUSB @I4@|1 WIFE @I3@",
    )
    view = view_of(data, Policy.PUBLIC)
    assert [isinstance(view.person(one).notes[0].text, Withheld) for one in (0, 1)] == [True, True]


@pytest.mark.parametrize(
    ("lines", "shown"),
    [
        ("1 NAME Infant son of Jane /Doe/", "Infant son of … Doe"),
        ("1 NAME Ann (Jane Doe's mum) /Lee/", "Ann (… Doe's mum) Lee"),
        ("1 NAME Mrs. Jane /Doe/", "Mrs. … Doe"),
        ("1 NAME Ann /Lee/|1 TITL Guardian of Jane Doe", "Ann Lee"),
    ],
)
def test_a_hidden_name_inside_a_name_or_title_is_neither_shown_nor_found(lines, shown):
    data = gedcom(
        f"@I1@ INDI|{lines}|1 DEAT Y", "@I2@ INDI|1 NAME Jane /Doe/", "@F@ FAM|1 HUSB @I2@|1 WIFE @I1@"
    )
    view = view_of(data, Policy.PUBLIC)
    assert name_of(view, 0) == view.person(0).names[0].full == view.preferred_names()[0].full == shown
    assert "Jane" not in repr(view.person(0))
    assert view.people_named([["jane"]]) == set()
    assert view_of(data, Policy.WITH_LIVING).people_named([["jane"]]) == {0, 1}


def test_a_namesake_keeps_their_own_name():
    assert with_living_daughter("1 SEX M", "John /Doe/").names(0)[0].full == "John Doe"


@pytest.mark.parametrize("holder", ["@I2@ INDI", "@I2@ INDI|0 @F@ FAM|1 WIFE @I2@"])
def test_a_note_or_picture_that_is_also_a_hidden_persons_is_withheld(holder):
    shared = "1 NOTE @N1@|1 OBJE @M1@|1 OBJE|2 FILE wedding.jpg"
    data = gedcom(
        f"@I1@ INDI|1 DEAT Y|{shared}|1 NOTE @N2@|1 OBJE|2 FILE own.jpg",
        f"{holder}|{shared}",
        "@N1@ NOTE Both have epilepsy.",
        "@N2@ NOTE A miller.",
        "@M1@ OBJE|1 FILE garden.jpg",
    )
    view = view_of(data, Policy.PUBLIC)
    assert [with_gaps(note.text) for note in view.person(0).notes] == [WITHHELD, "A miller."]
    assert [item.path for item in view.person(0).media] == ["own.jpg"]
    assert (people_with_text(view, "epilepsy"), people_with_text(view, "miller")) == (set(), {0})
    assert len(view_of(data, Policy.WITH_LIVING).person(0).media) == 3


@pytest.mark.parametrize(
    ("path", "kept"),
    [
        (r"C:\Users\Jane Doe\Pictures\mill.jpg", True),
        ("photos/JaneDoe2020.jpg", False),
        ("https://example.org/Jane%20Doe/mill.jpg", False),
    ],
)
def test_a_picture_is_judged_by_the_part_of_its_path_that_can_be_passed_on(path, kept):
    assert bool(with_living_daughter(f"1 OBJE|2 FILE {path}").person(0).media) == kept


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("Jane Doe Family Tree.ged", WITHHELD),
        ("JaneDoe2026.ged", WITHHELD),
        ("Jane's tree.ged", WITHHELD),
        ("Doe.ged", "Doe.ged"),
    ],
)
def test_a_file_name_that_names_a_hidden_person_is_withheld(name, given):
    visit = Visit()
    visit.open(gedcom("@I1@ INDI|1 NAME Jane /Doe/", "@I2@ INDI|1 NAME Al /Doe/|1 DEAT Y"), name=name)
    assert visit.tool("get_tree_overview")["file"] == given


def test_counting_the_sourced_gives_no_hidden_person_an_id():
    data = gedcom("@I1@ INDI|1 NAME A /X/", "@I2@ INDI|1 NAME B /X/|1 SOUR Clinic|2 RESN privacy")
    view = view_of(data, Policy.PUBLIC)
    assert not view.cited_people()
    assert view.find("hidden-1") is None
