"""Answers where the file has only part of what is asked about."""

from ask.questioning import opened_tree, reply
from support import gedcom, pedigree


def test_a_baptism_or_a_burial_that_stands_in_is_named():
    opened = opened_tree(
        pedigree(
            "Al+Bea",
            Al="1 BIRT|2 DATE 1801|2 PLAC Deal|1 DEAT|2 DATE 1860",
            Bea="1 BAPM|2 DATE 1800|2 PLAC Deal|1 BURI|2 DATE 1860",
        )
    )
    assert reply(opened, "who was born in Deal")["answer"].endswith(
        "Al (1801). 1 more may fit: Bea (Baptism: 1800)."
    )
    assert reply(opened, "who died in 1860")["answer"].endswith("Al (1860) and Bea (Burial: 1860).")
    assert reply(opened, "who was born first")["answer"] == "Born first: Bea (Baptism: 1800)."


def test_someone_who_died_before_any_known_birth_is_the_earliest():
    lives = {"Bea": "1 DEAT|2 DATE 1790", "Cy": "1 BIRT|2 DATE 1750|1 DEAT Y"}
    opened = opened_tree(pedigree("Al+Bea>Cy", Al="1 DEAT|2 DATE 1749", **lives))
    assert (
        reply(opened, "who is the earliest person")["answer"]
        == "The earliest who has a date: Al (d. 1749). The earliest date of birth: Cy (1750)."
    )
    assert reply(opened, "how far back does the tree go")["answer"].endswith("from 1749 to 1790.")
    opened = opened_tree(pedigree("Al+Bea>Cy", Al="1 DEAT|2 DATE AFT 1740", **lives))
    assert reply(opened, "who is the earliest person")["answer"].startswith("The earliest who has a date: Cy")


def test_the_childless_are_not_said_to_lack_dates():
    assert reply(opened_tree(pedigree("Al+Bea>Cy")), "who had the most children")["notes"] == []


def test_untitled_sources_are_told_apart_and_empty_ones_are_no_evidence():
    opened = opened_tree(
        gedcom(
            "@I1@ INDI|1 NAME Al|1 SOUR @S1@|1 SOUR @S2@|1 SOUR @S3@",
            "@I2@ INDI|1 NAME Bea|1 SOUR @S3@",
            "@S1@ SOUR|1 TEXT Parish chest,|2 CONT box 2",
            "@S2@ SOUR|1 AUTH Cy Hill",
            "@S3@ SOUR|1 TITL",
        )
    )
    assert reply(opened, "sources for Al")["answer"] == (
        "Sources for Al: Untitled source, Parish chest, box 2; Untitled source, Cy Hill."
    )
    assert reply(opened, "sources for Bea")["answer"] == "The file cites no source for Bea."
    assert reply(opened, "who has no sources")["answer"] == "1 person fits: Bea."


def test_the_sources_on_show_are_not_said_to_be_all_that_the_file_has():
    sources = ("@S1@ SOUR|1 TITL Tithes", "@S2@ SOUR|1 TITL Uncited")
    found = reply(opened_tree(gedcom("@I1@ INDI|1 NAME Al|1 SOUR @S1@", *sources)), "list all sources")
    assert found["answer"] == "Sources in the file: 2. Sources that can be shown: 1. Tithes (Cited 1 time)"
    assert found["notes"] == ["A source is listed only if something that is not private cites it."]
    assert (
        reply(opened_tree(gedcom("@I1@ INDI|1 NAME Al", *sources)), "list sources")["answer"]
        == "Sources in the file: 2. Sources that can be shown: 0."
    )


def test_a_stepmother_who_was_later_divorced_is_named_as_a_former_wife():
    wives = {"Ada": (1790, 1795), "Bea": (1798, 1802), "Flo": (1805, 1810)}
    opened = opened_tree(
        gedcom(
            "@Al@ INDI|1 NAME Al|1 SEX M|1 FAMS @FAda@|1 FAMS @FBea@|1 FAMS @FFlo@",
            "@Cy@ INDI|1 NAME Cy|1 SEX M|1 BIRT|2 DATE 1800|1 FAMC @FBea@",
            *(f"@{name}@ INDI|1 NAME {name}|1 SEX F|1 FAMS @F{name}@" for name in wives),
            *(
                f"@F{name}@ FAM|1 HUSB @Al@|1 WIFE @{name}@|1 MARR|2 DATE {wed}|1 DIV|2 DATE {parted}"
                + "|1 CHIL @Cy@" * (name == "Bea")
                for name, (wed, parted) in wives.items()
            ),
        )
    )
    assert reply(opened, "who was Cy's stepmother")["answer"] == "Flo is Cy's father's former wife."
    assert reply(opened, "Flo's stepchildren")["answer"] == "Cy is Flo's former husband's son."


def test_an_address_says_where():
    opened = opened_tree(
        pedigree("Al+Bea", Al="1 DEAT|2 DATE 1860|1 RESI|2 ADDR|3 ADR1 1 Oak Street|3 CITY Deal")
    )
    assert reply(opened, "where did Al live")["answer"] == "Residence of Al: 1 Oak Street, Deal."


def test_problems_with_the_dates_are_only_those():
    lives = {"Al": "1 BIRT|2 DATE 1860|1 DEAT|2 DATE 1850", "Cy": "1 BIRT|2 DATE 31 FEB 1800|1 DEAT Y"}
    opened = opened_tree(pedigree("Al+Bea", "Cy+Di", "Ed+", **lives))
    assert reply(opened, "any problems with the dates")["answer"].startswith("The checks have 2 findings")


def test_a_choice_shows_each_one_s_work():
    opened = opened_tree(gedcom("@I1@ INDI|1 NAME Al|1 OCCU Miller|1 DEAT Y", "@I2@ INDI|1 NAME Al|1 DEAT Y"))
    assert reply(opened, "when did Al die")["answer"].endswith("Al (Miller, I1); Al (I2)")


def test_a_name_of_no_stated_kind_may_be_the_nickname():
    opened = opened_tree(gedcom("@I1@ INDI|1 NAME John /Doe/|1 NAME Jack //|1 DEAT Y"))
    assert reply(opened, "what is my nickname")["answer"] == "The names of John Doe: John Doe and Jack."


def test_washington_is_also_the_capital():
    opened = opened_tree(pedigree("Al+Bea", Al="1 DEAT|2 PLAC Washington D.C."))
    assert reply(opened, "who died in Washington")["answer"].startswith("1 person fits")
