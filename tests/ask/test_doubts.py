"""An answer sets apart whatever the file only leaves room for."""

import pytest

from ask.questioning import opened_tree, reply
from support import gedcom, pedigree


def answers(*families, **lives):
    opened = opened_tree(pedigree(*families, **lives))
    return lambda question: reply(opened, question)["answer"]


@pytest.mark.parametrize(
    ("date", "when", "verdict"),
    [
        ("BEF 1828", "in 1828", "Al was born before 1828"),
        ("AFT 1828", "in 1828", "Al was born after 1828"),
        ("BEF 1828", "before 1828", "Yes"),
        ("AFT 1828", "after 1828", "Yes"),
        ("BEF 1828", "before 1810", "Al was born before 1828"),
        ("BEF 1828", "after 1828", "No"),
        ("AFT 1828", "before 1850", "Al was born after 1828"),
        ("BET 1821 AND 1831", "before 1825", "The file does not say"),
        ("BET 1821 AND 1829", "in the 1820s", "Yes"),
        ("ABT 1828", "in 1828", "Yes"),
        ("ABT 1828", "in 1829", "The file does not say"),
        ("ABT 1828", "in 1840", "No"),
    ],
)
def test_a_vague_date_settles_only_what_it_can(date, when, verdict):
    ask = answers("Al+Bea", Al=f"1 BIRT|2 DATE {date}")
    assert ask(f"was Al born {when}").startswith(verdict)
    assert ask(f"who was born {when}").startswith("1 person fits") is (verdict == "Yes")


def test_those_who_only_may_fit_are_counted_apart():
    ask = answers("Al+Bea", Al="1 BIRT|2 DATE 1828|1 DEAT|2 DATE 1830", Bea="1 BIRT|2 DATE BEF 1828")
    assert ask("who was born in 1828") == "1 person fits: Al (1828). 1 more may fit: Bea (before 1828)."
    assert ask("births in 1828") == "1 event: Birth of Al (1828). 1 more may fit: Birth of Bea (before 1828)."
    assert ask("who was born in 1827") == "None certainly fits, but 1 may: Bea (before 1828)."
    assert ask("was anyone born in 1827").startswith("The file does not say.")
    assert ask("who was the first person born in 1828") == "Born first: Al (1828)."


def test_a_residence_holds_all_through_its_years():
    ask = answers("Al+Bea", Al="1 BIRT|2 DATE 1800|1 RESI|2 DATE FROM 1820 TO 1840|2 PLAC Deal")
    assert ask("who lived in Deal in 1830") == "1 person fits: Al."


def test_a_place_that_only_shares_a_word_is_shown_and_not_counted():
    places = {"Al": "Odense, Denmark", "Bea": "Denmark Hill", "Cy": "Selby, Yorkshire, England"}
    ask = answers("Al+Bea>Cy", **{one: f"1 BIRT|2 DATE 1800|2 PLAC {place}" for one, place in places.items()})
    assert ask("who was born in Denmark") == (
        "1 person fits: Al (1800; Odense). 1 more may fit: Bea (1800; Denmark Hill)."
    )
    assert ask("who was born in York").startswith("None certainly fits, but 1 may: Cy")
    assert ask("who was born in Yorkshire") == "1 person fits: Cy (1800; Selby)."


def test_a_place_with_no_country_is_said_to_be_unchecked():
    places = {"Al": "Perth, Scotland", "Bea": "Stirling Castle", "Cy": "Lausanne"}
    lives = {one: f"1 BIRT|2 DATE 1800|2 PLAC {place}" for one, place in places.items()}
    opened = opened_tree(pedigree("Al+Bea>Cy", **lives))
    assert reply(opened, "who was born in Scotland")["notes"] == [
        "There may be more: 1 person has a place whose country is not clear (Stirling Castle)."
    ]
    assert reply(opened, "was Bea born in Scotland")["answer"].startswith("The file does not say.")
    assert reply(opened, "was Cy born in Scotland")["answer"].startswith("No")


def test_a_burial_or_a_baptism_does_not_say_where_someone_died_or_was_born():
    ask = answers("Al+Bea", Al="1 CHR|2 DATE 1800|2 PLAC Deal|1 BURI|2 DATE 1860|2 PLAC Deal")
    for question in ("did Al die in Deal", "was Al born in Deal"):
        assert ask(question).startswith("The file does not say.")
    assert ask("did Al die in 1860").startswith("Yes.")


def test_who_is_living():
    moved = "1 BIRT|2 DATE 1980|2 PLAC Deal|1 RESI|2 DATE 2010|2 PLAC Dover"
    ask = answers(
        "Al+Bea>Cy",
        Al="1 BIRT|2 DATE 1950|2 PLAC Dover|1 DEAT|2 DATE 2020",
        Bea="1 BIRT|2 DATE 1950|1 DEAT|2 DATE AFT 2000",
        Cy=moved,
    )
    assert ask("who is still living") == "1 person fits: Cy."
    assert ask("is Bea alive").startswith("No")
    assert ask("who lives in Dover") == "1 person fits: Cy (Dover)."
    assert ask("who lives in Deal") == "None certainly fits, but 1 may: Cy (Dover)."
    assert ask("did Al live in Dover").startswith("Yes.")


def test_twins_need_only_a_month():
    ask = answers("Al+Bea>Cy,Di,Ed", **dict.fromkeys(("Cy", "Di"), "1 BIRT|2 DATE JAN 1585"))
    assert ask("who were the twins") == "2 people fit: Cy and Di."


def test_an_engagement_is_no_marriage():
    opened = opened_tree(
        gedcom(
            "@A@ INDI|1 NAME Ann|1 SEX F|1 DEAT Y",
            *(f"@{name}@ INDI|1 NAME {name}|1 SEX M|1 DEAT Y" for name in ("Bo", "Cy")),
            "@F1@ FAM|1 HUSB @Bo@|1 WIFE @A@|1 ENGA|2 DATE 1480",
            "@F2@ FAM|1 HUSB @Cy@|1 WIFE @A@|1 ENGA|2 DATE 1490|1 MARR",
        )
    )
    assert reply(opened, "who were Ann's husbands")["answer"] == "Cy is Ann's husband."
    assert "partner" in reply(opened, "how is Bo related to Ann")["answer"]


def test_a_surname_is_not_taken_for_a_job():
    opened = opened_tree(
        gedcom(
            "@A@ INDI|1 NAME Al /Baker/|1 DEAT|2 DATE 1850",
            "@B@ INDI|1 NAME Bo /Smith/|1 OCCU Baker|1 DEAT|2 DATE 1860",
            "@C@ INDI|1 NAME Cy /de Hanover/|1 DEAT|2 DATE 1900",
            "@D@ INDI|1 NAME Di /Hanover/|1 DEAT|2 DATE 1880",
            "@E@ INDI|1 NAME Ed|1 TITL King of Hanover|1 DEAT|2 DATE 1870",
        )
    )
    expected = {
        "list the Bakers": "Al",
        "list the bakers": "Bo",
        "list the smiths": "Bo",
        "who was the last Hanover to die": "Cy",
    }
    for question, name in expected.items():
        assert f": {name} " in reply(opened, question)["answer"], question
    assert reply(opened, "who was the first king")["status"] == "not_understood"


def test_a_second_husband_needs_dates():
    records = (
        "@A@ INDI|1 NAME Ann|1 SEX F|1 DEAT Y",
        "@Bo@ INDI|1 NAME Bo|1 DEAT Y",
        "@Cy@ INDI|1 NAME Cy|1 DEAT Y",
    )
    families = ("@F1@ FAM|1 HUSB @Bo@|1 WIFE @A@", "@F2@ FAM|1 HUSB @Cy@|1 WIFE @A@|1 MARR|2 DATE 1853")
    assert reply(opened_tree(gedcom(*records, *families)), "Ann's second husband")["answer"] == (
        "The file's dates do not settle that. Spouses or partners: Bo and Cy (married 1853)."
    )


@pytest.mark.parametrize(
    "name", ["(Hiram) Ulysses /Grant/", "Hiram Ulysses /Grant/|1 OCCU General|1 TITL Sir"]
)
def test_someone_known_by_a_middle_name_is_offered(name):
    people = (
        f"@A@ INDI|1 NAME {name}|1 DEAT Y|1 BURI|2 DATE 1885",
        "@B@ INDI|1 NAME Ulysses /Grant/|1 DEAT Y",
    )
    assert reply(opened_tree(gedcom(*people)), "where is Ulysses Grant buried")["status"] == "choose"


def test_a_word_in_the_wrong_field_is_pointed_out():
    opened = opened_tree(
        gedcom(
            "@A@ INDI|1 NAME Princess Ann|1 DEAT|2 PLAC k. at Battle of Hastings",
            "@B@ INDI|1 NAME Bo|1 OCCU Boston Mayor|1 DEAT Y|2 CAUS fell in battle",
            "@C@ INDI|1 NAME Cy|1 BIRT|2 DATE in the year of the flood|1 DEAT Y|2 CAUS died imprisoned",
        )
    )
    expected = {
        "who are the princesses": "but “princess” appears in the records of Princess Ann.",
        "who was the mayor of Boston": "1 person fits: Bo (Boston Mayor).",
        "who died in battle": "Bo (fell in battle). 1 more may fit: Princess Ann",
        "who was killed at the Battle of Hastings": "None certainly fits, but 1 may: Princess Ann",
        "who died in prison": "None certainly fits, but 1 may: Cy (died imprisoned).",
        "who has no birth date": "1 more may fit: Cy.",
    }
    for question, words in expected.items():
        assert words in reply(opened, question)["answer"], question


def test_near_a_place_and_long_after_a_date_leave_it_open():
    opened = opened_tree(pedigree("Al+Bea", Al="1 DEAT Y|2 DATE AFT 1910|2 PLAC Colombe, Near Paris, France"))
    assert reply(opened, "who died in Paris")["answer"].startswith("None certainly fits")
    assert reply(opened, "who died in France")["answer"].startswith("1 person fits")
    assert (
        "Left out: 1 person for whom the file leaves it open." in reply(opened, "who died in 1918")["notes"]
    )


def test_an_order_is_given_though_the_gap_is_unknown():
    ask = answers("Al+Bea", Al="1 BIRT|2 DATE BEF 1845", Bea="1 BIRT|2 DATE 12 APR 1845")
    assert ask("was Al born before Bea").startswith("Yes. Born first: Al.")


def test_bare_years_may_not_settle_who_lived_longest():
    ask = answers(
        "Al+Bea>Cy",
        Al="1 BIRT|2 DATE 1773|1 DEAT|2 DATE 1850",
        Bea="1 BIRT|2 DATE 5 SEP 1638|1 DEAT|2 DATE 1 SEP 1715",
        Cy="1 BIRT|2 DATE 1800|1 DEAT|2 DATE 1875",
    )
    assert ask("who lived the longest").endswith("1 more may fit: Bea (aged 76; 1638 – 1715).")


def test_someone_who_had_died_by_then_was_born_by_then():
    opened = opened_tree(pedigree("Al+Bea", Al="1 DEAT|2 DATE 1550", Bea="1 BIRT|2 DATE 1540"))
    notes = reply(opened, "who was born before 1600")["notes"]
    assert "1 more person has no birth date, but had died by then." in notes


def test_a_region_is_found_under_the_name_that_the_file_gives_it():
    ask = answers("Al+Bea", Al="1 DEAT|2 PLAC Nantes, Loire-Atlantique, Bretagne, France")
    assert ask("who died in Brittany") == "1 person fits: Al (Nantes)."


def test_an_undated_forebear_is_earlier_still():
    ask = answers("Al+Bea>Cy", "Di+>Al", Cy="1 BIRT|2 DATE 1750")
    assert ask("who was born first") == (
        "The earliest who has a date: Cy (1750). Their line goes further back, with no birth dates, to Di."
    )


def test_a_place_that_the_file_puts_elsewhere_or_in_two_countries_only_may_fit():
    places = {"Al": "Abergavenny, Monmouthshire, England", "Bea": "Cork, Ireland or Wales"}
    ask = answers("Al+Bea", **{one: f"1 BIRT|2 DATE 1800|2 PLAC {place}" for one, place in places.items()})
    assert ask("who was born in Wales").startswith("None certainly fits, but 2 may")
    assert ask("who was born in England") == "1 person fits: Al (1800; Abergavenny)."


def test_a_name_that_is_all_in_the_given_names_is_offered_too():
    names = ("Rhys /ap Owain/", "Rhys ap Owain //")
    opened = opened_tree(gedcom(*(f"@I{at}@ INDI|1 NAME {name}|1 DEAT Y" for at, name in enumerate(names))))
    assert reply(opened, "when did Rhys ap Owain die")["people"] == 2


def born_in(**places):
    return answers(
        "+".join(list(places)[:2]) + ">" + ",".join(list(places)[2:]),
        **{name: f"1 BIRT|2 DATE 1800|2 PLAC {place}" for name, place in places.items()},
    )


def test_a_bare_town_may_be_where_the_file_puts_it_elsewhere():
    ask = born_in(Al="Colne, Lancashire", Bea="Colne", Cy="Copenhagen", Di="Glenties, Ireland")
    assert (
        ask("who was born in England")
        == "1 person fits: Al (1800; Colne). 1 more may fit: Bea (1800; Colne)."
    )
    assert ask("who was born in Ireland") == "1 person fits: Di (1800; Glenties)."
    assert ask("who was born in Denmark") == "None certainly fits, but 1 may: Cy (1800; Copenhagen)."
    assert ask("was Bea born in Ireland").startswith("No,")
    assert ask("women born in England after 1900").startswith("Nobody")


def test_a_state_code_that_two_countries_use():
    assert born_in(Al="Yelm, WA", Bea="Ohio")("who was born in the USA").startswith("2 people fit")
    ask = born_in(Al="Kalgoorlie, WA", Bea="Ohio", Cy="Hobart, Tasmania")
    for country, sure in (("Australia", "Cy (1800; Hobart)"), ("the USA", "Bea (1800; Ohio)")):
        assert ask(f"who was born in {country}") == (
            f"1 person fits: {sure}. 1 more may fit: Al (1800; Kalgoorlie, WA)."
        )


def test_towns_of_one_name_are_told_apart():
    ask = born_in(Al="London, Ontario", Bea="London, England")
    assert "Al (1800; London, Ontario)" in ask("who was born in London")
    assert born_in(Al="Revere, Suffolk County, MA", Bea="Ohio")("born in Suffolk").startswith("1 person fits")


def test_a_town_may_be_called_after_a_country():
    ask = born_in(Al="Norway, Benton, Iowa", Bea="Biri, Norway")
    assert ask("who was born in Norway").startswith("1 person fits: Bea")


def test_a_town_is_counted_once_however_fully_it_is_written():
    ask = born_in(
        Al="Hazard", Bea="Hazard, KY", Cy="Hazard, Perry, Kentucky", Di="Lodi, Ohio", Ed="Lodi, Texas"
    )
    assert ask("the most common birthplace").startswith("The most common is Hazard (3). Next: Lodi, Ohio (1)")


def test_an_open_date_does_not_settle_who_died_first():
    ask = answers("Al+Bea", Al="1 DEAT|2 DATE AFT 1558", Bea="1 DEAT|2 DATE 1570")
    assert ask("who died first").endswith("1 more may fit: Bea (1570).")


@pytest.mark.parametrize(
    ("place", "asked", "verdict"),
    [
        ("Brooklyn, NY", "New York City", "Yes"),
        ("Brooklyn, Connecticut", "New York City", "No"),
        ("Kingston, Jamaica", "the West Indies", "Yes"),
        ("Sao Miguel, Azores", "Portugal", "Yes"),
        ("Madeira, Ohio", "Portugal", "No"),
        ("Småland", "Sweden", "Yes"),
        ("Portree, Isle of Skye", "Scotland", "Yes"),
        ("Durban, South Africa", "Transvaal", "No"),
        ("Leicester House", "Leicester", "The file does not say"),
        ("Munich, Germany", "Bavaria", "The file does not say"),
        ("Hamburg, Germany", "Bavaria", "No"),
        ("Germany", "Bavaria", "The file does not say"),
        ("Karlsruhe", "Baden", "The file does not say"),
        ("Písek, Bohemia, Austria", "Bohemia", "Yes"),
        ("Avella, Washington Co., Pennsylvania", "Washington", "The file does not say"),
        ("Minsk, Russia", "the Russian Empire", "The file does not say"),
        ("Washington, DC, USA", "Washington", "Yes"),
        ("Worcester, Massachusetts", "New England", "Yes"),
    ],
)
def test_whether_a_place_is_in_another(place, asked, verdict):
    assert born_in(Al=place, Bea=asked.removeprefix("the "))(f"was Al born in {asked}").startswith(verdict)


def test_generations_are_counted_along_the_longest_line():
    ask = answers("Al+Bea>Cy,Di", "+Di>Flo", "Cy+Flo>Gus")
    assert "go back 3 generations. The furthest back: Al and Bea." in ask("how far back can you trace Gus")


def test_a_continent_is_its_countries():
    ask = born_in(Al="Cork, Ireland", Bea="Omsk, Russia", Cy="Ohio", Di="Europe")
    assert ask("who was born in Europe") == (
        "2 people fit: Al (1800; Cork) and Di (1800). 1 more may fit: Bea (1800; Omsk, Russia)."
    )
    assert ask("who was born in North America").startswith("1 person fits: Cy")


def test_an_emigration_may_name_either_end():
    irish = "1 BIRT|2 DATE 1800|2 PLAC Cork, Ireland|1 EMIG|2 DATE 1830"
    ask = answers(
        "Al+Bea>Cy",
        Al=f"{irish}|2 PLAC Canada|1 DEAT|2 PLAC Toronto, Canada",
        Bea=f"{irish}|2 PLAC Canada",
        Cy=f"{irish}|2 PLAC Liverpool, England|1 DEAT|2 PLAC Ohio",
    )
    assert (
        ask("who emigrated to Canada")
        == "1 person fits: Al (1830; Canada). 1 more may fit: Bea (1830; Canada)."
    )
    assert ask("who emigrated to England").startswith("Nobody")
    assert "Al" not in ask("who emigrated from Canada")
    assert ask("did Cy immigrate").startswith("Yes.")


@pytest.mark.parametrize(
    ("when", "verdict"),
    [
        ("on 1 January 1830", "The file does not say"),
        ("in 1829", "The file"),
        ("in 1830", "Yes"),
        ("in 1840", "No"),
    ],
)
def test_a_baptism_does_not_give_the_day_of_birth(when, verdict):
    assert answers("Al+Bea", Al="1 CHR|2 DATE 3 JAN 1830")(f"was Al born {when}").startswith(verdict)


def test_service_may_be_a_job_or_a_cause_of_death():
    died = "1 DEAT|2 DATE 1916"
    ask = answers("Al+Bea>Cy", Al=f"1 OCCU Soldier|{died}", Bea=died, Cy=f"{died}|2 CAUS Killed in action")
    assert ask("who died in the First World War") == "1 person fits: Cy (1916). 1 more may fit: Al (1916)."
    assert ask("did Bea die in the First World War").startswith("The file does not say.")
    assert ask("did Bea die in the Second World War").startswith("No,")
    assert ask("were there any soldiers") == "Yes. 1 person fits: Al (Soldier)."


def test_a_relatives_job_is_not_ones_own():
    ask = answers("Al+Bea>Cy", Al="1 OCCU Coal miner", Bea="1 OCCU Miner's wife", Cy="1 OCCU Son of a miner")
    assert ask("who were miners").startswith("1 person fits: Al (Coal miner).")
    assert ask("who was a miner").startswith("1 person fits: Al (Coal miner).")


def test_a_residence_that_cites_a_census_is_one():
    home = "1 BIRT|2 DATE 1880|1 RESI|2 DATE 1910|2 PLAC Ohio|2 SOUR @S{}@".format
    opened = opened_tree(
        gedcom(
            f"@I1@ INDI|1 NAME Al|{home(1)}",
            f"@I2@ INDI|1 NAME Bea|{home(2)}",
            "@S1@ SOUR|1 TITL 1910 United States Federal Census",
            "@S2@ SOUR|1 TITL City directory",
        )
    )
    assert reply(opened, "who was in the 1910 census")["answer"] == "1 person fits: Al (1910)."
    assert reply(opened, "how old was Al in the 1910 census")["answer"].startswith("Al was aged 29–30.")


def test_half_relatives_are_marked():
    ask = answers("Al+Bea>Cy,Di", "Al+Flo>Gus", "Cy+Ida>Ken", "+Di>Liv", "Gus+>Max")
    assert ask("Ken's cousins").endswith(": Liv and Max (half first cousin).")


def test_an_age_shows_each_birth_with_the_one_it_goes_by_first():
    ask = answers("Al+Bea", Al="1 BIRT|2 DATE 1806|1 BIRT|2 DATE 11 OCT 1805|1 DEAT|2 DATE 31 DEC 1899")
    assert ask("how old was Al when he died").startswith(
        "Al died aged 93. Al was born in 1806. Al was born on 11 October 1805."
    )


def test_a_word_that_is_no_name_is_sought_in_notes():
    ask = answers("Al+Bea", Al="1 DEAT Y|1 NOTE Convict, transported in 1820")
    assert (
        ask("were there any convicts") == "Nobody certainly fits, but “convict” appears in the records of Al."
    )


def test_a_french_month_has_its_gregorian_year():
    assert answers("Al+Bea", Al="1 DEAT|2 DATE @#DFRENCH R@ PLUV 1")("when did Al die").endswith("(1793).")
