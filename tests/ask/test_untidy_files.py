"""What amateurs and their programs put in the wrong place, twice, or only to fill a gap."""

import re
from datetime import timedelta

import pytest

from ask.questioning import opened_tree, reply
from support import TODAY, gedcom, pedigree


def answers(*families, **lives):
    opened = opened_tree(pedigree(*families, **lives))
    return lambda question: reply(opened, question)["answer"]


def test_two_dates_for_one_wedding_are_one_marriage():
    opened = opened_tree(
        gedcom(
            "@I1@ INDI|1 NAME Al|1 DEAT Y|1 FAMS @F1@",
            "@I2@ INDI|1 NAME Bea|1 DEAT Y|1 FAMS @F1@",
            "@F1@ FAM|1 HUSB @I1@|1 WIFE @I2@|1 MARR|2 DATE 1865|1 MARR|2 DATE 1866",
        )
    )
    assert reply(opened, "how many times did Al marry")["answer"].startswith("Al has 1 marriage")
    assert reply(opened, "when was Al's second marriage")["answer"].startswith("The file records no such")
    assert reply(opened, "how many weddings were there")["answer"].startswith("1 event")


def test_a_second_birth_may_fit():
    ask = answers("Al+Bea", Al="1 BIRT|2 DATE 1830|2 PLAC Ohio|1 BIRT|2 DATE 1831|2 PLAC Kentucky")
    assert ask("who was born in Kentucky").startswith("None certainly fits, but 1 may: Al")
    assert ask("who was born in 1830") == "1 person fits: Al (1830)."
    assert ask("was Al born in 1831") == "Al was born in 1830 in Ohio. Al was born in 1831 in Kentucky."


def test_a_voyage_is_no_migration():
    trip = "1 EVEN|2 TYPE {}|2 DATE {}|2 PLAC {}".format
    ask = answers(
        "Al+Bea",
        Al=f"1 BIRT|2 DATE 1800|2 PLAC Sweden|1 IMMI|2 DATE 1821|{trip('Departure', 1850, 'Ohio')}",
        Bea=f"1 BIRT|2 DATE 1800|2 PLAC Ohio|{trip('Arrival', 1855, 'Hawaii')}",
    )
    assert ask("when did Al emigrate") == "Immigration of Al: 1821."
    assert ask("who emigrated from Sweden") == "1 person fits: Al (1821)."
    assert (
        ask("who were immigrants") == "1 person fits: Al (1821). 1 more may fit: Bea (Arrival: 1855; Hawaii)."
    )


def test_a_draft_card_is_no_service_and_the_navy_no_army():
    served = "1 DEAT Y|1 _MILT {}".format
    ask = answers("Al+Bea>Cy", Al=served("Draft registration"), Bea=served("US Navy"), Cy=served("Infantry"))
    assert ask("who served in the military").startswith(
        "2 people fit: Bea (US Navy) and Cy (Infantry). 1 more"
    )
    assert ask("who was in the army").startswith("1 person fits: Cy (Infantry). 2 more")
    assert ask("was Bea in the army") == "Military service of Bea: US Navy."


@pytest.mark.parametrize(
    "burial",
    [
        "|2 PLAC Mt. Hope Cem., Dayton",
        " Mount Hope Cemetery|2 PLAC Dayton",
        "|2 PLAC Dayton|2 ADDR Mount Hope Cemetery",
        "|2 PLAC Dayton|2 NOTE Mount Hope Cemetery",
    ],
)
def test_a_cemetery_is_found_wherever_the_burial_has_it(burial):
    ask = answers("Al+Bea", Al=f"1 DEAT Y|1 BURI{burial}", Bea="1 DEAT Y|1 BURI|2 PLAC Mount Hope Cemetery")
    assert ask("is Al buried in Mount Hope Cemetery").startswith("Yes.")
    assert ask("who is buried in Mount Hope Cemetery").startswith("2 people fit")


@pytest.mark.parametrize(
    ("name", "part", "expected"),
    [
        ("Edith /Hale/", "maiden name", "no such name"),
        ("Edith (Olson) /Hale/", "maiden name", ": Olson."),
        ("Edith (Edie) /Lane/", "nickname", ": Edie."),
        ('Edith "Edie" May /Lane/', "middle name", ": May."),
        ("Dr. Edith /Lane/", "middle name", "no such name"),
    ],
)
def test_a_name_is_taken_apart(name, part, expected):
    opened = opened_tree(
        gedcom(
            "@I1@ INDI|1 NAME Al /Hale/|1 DEAT Y|1 FAMS @F1@",
            f"@I2@ INDI|1 NAME {name}|1 SEX F|1 DEAT Y|1 FAMS @F1@",
            "@F1@ FAM|1 HUSB @I1@|1 WIFE @I2@",
        )
    )
    assert expected in reply(opened, f"what was Edith's {part}")["answer"]


def test_someone_who_only_fills_a_gap_is_no_spouse_or_parent():
    ask = answers("Al+Bea", "Unknown+Bea>Cy", "Unknown+>Di", Unknown="")
    assert ask("how many times did Bea marry").startswith("Bea has 1 spouse")
    assert "Di" in ask("who has no parents")
    assert "Cy" not in ask("who has no parents")


def test_a_death_described_by_its_cause():
    ask = answers("Al+Bea", Al="1 DEAT Killed in action|2 DATE 1917", Bea="1 DEAT Pneumonia")
    assert ask("how did Bea die") == "Death of Bea: Pneumonia."
    assert ask("who died of pneumonia") == "1 person fits: Bea (Pneumonia)."
    assert ask("who died in the war").startswith("1 person fits: Al")


def test_a_stated_age_stands_in_for_dates():
    ask = answers(
        "Al+Bea>Cy,Di",
        Al="1 DEAT|2 AGE 101y",
        Bea="1 BIRT|2 DATE 1800|1 DEAT|2 DATE 1880|2 AGE 3",
        Cy="1 DEAT|2 AGE 3m 2d",
        Di="1 DEAT|2 DATE stillborn",
    )
    assert ask("who lived the longest") == "The longest life: Al (aged 101)."
    assert ask("how old was Al when he died").startswith("Al died aged 101.")
    assert ask("who died in infancy") == "2 people fit: Cy (aged under 1) and Di (aged under 1)."


def test_twins_may_be_born_either_side_of_midnight():
    born = "1 DEAT Y|1 BIRT|2 DATE {}".format
    ask = answers(
        "Al+Bea>Cy,Di,Ed,Flo", Cy=born("1 FEB 1852"), Di=born("2 FEB 1852"), Ed=born(1847), Flo=born(1847)
    )
    assert ask("was Cy a twin").startswith("Yes.")
    assert ask("was Ed a twin").startswith("The file does not say.")


@pytest.mark.parametrize(
    ("place", "asked"), [("Posen, Prussia", "Germany"), ("Belfast, Ireland", "Northern Ireland")]
)
def test_a_border_may_have_moved(place, asked):
    ask = answers("Al+Bea", Al=f"1 DEAT Y|1 BIRT|2 PLAC {place}")
    assert ask(f"was Al born in {asked}").startswith("The file does not say.")


def test_a_couples_children_are_those_that_they_share():
    ask = answers("Al+Bea>Cy,Di", "Al+Flo>Gus", "Cy+Ida>Ken")
    assert ask("how many children did Al and his wives have").startswith("3 people fit")
    assert (
        ask("how many children did Cy's parents have")
        == "2 people fit: Cy and Di. 1 more may fit: Gus (child of Al)."
    )
    assert ask("do Cy and Di have children").startswith("Yes.")
    assert not ask("do all of Al's children have children").startswith("Yes")
    assert not ask("did Al and Ida get married").startswith("Yes")


def test_the_kings_of_a_country_need_not_be_born_there():
    ask = answers("Al+Bea", Al="1 DEAT Y|1 TITL King of Scotland|1 BIRT|2 PLAC France")
    assert ask("list the Scottish kings") == "1 person fits: Al (King of Scotland)."
    assert ask("list the French kings").startswith("No occupation or title")


def test_new_york_is_not_york():
    ask = answers("Al+Bea", Al="1 DEAT Y|1 BIRT|2 PLAC New York City", Bea="1 DEAT Y|1 BIRT|2 PLAC York")
    assert ask("who was born in York").startswith("1 person fits: Bea")


def test_a_ship_is_asked_for_only_where_the_voyage_is_described():
    ask = answers("Al+Bea", Al="1 DEAT Y|1 IMMI|2 DATE 1850", Bea="1 DEAT Y|1 IMMI On the Sibajak")
    assert "Sibajak" in ask("what ship did Bea come on")
    assert "has not answered" in ask("what ship did Al come on")


def test_an_undated_marriage_may_make_a_stepchild():
    ask = answers("Al+Bea>Cy", "Ed+Bea", Cy="1 BIRT|2 DATE 1850")
    assert "Cy" in ask("who were Ed's stepchildren")
    assert "Ed" in ask("who was Cy's stepfather")


def test_a_middle_name_does_not_pick_a_spouse():
    opened = opened_tree(
        gedcom(
            "@I1@ INDI|1 NAME Carl Philip /Hale/|1 DEAT Y|1 FAMS @F1@",
            "@I2@ INDI|1 NAME Bea|1 DEAT Y|1 FAMS @F1@",
            "@I3@ INDI|1 NAME Philip /Hale/|1 DEAT Y",
            "@I4@ INDI|1 NAME Wm. /Hale/|1 DEAT Y",
            "@I5@ INDI|1 NAME William /Hale/|1 DEAT Y|1 RELI Roman Catholic",
            "@F1@ FAM|1 HUSB @I1@|1 WIFE @I2@",
        )
    )
    assert reply(opened, "did Bea marry Philip")["answer"].startswith("No,")
    assert reply(opened, "who is named William")["answer"].endswith("1 more may fit: Wm. Hale.")
    assert reply(opened, "list the Catholics")["answer"] == "1 person fits: William Hale."


def test_a_plural_is_the_name_that_more_people_have():
    names = ["John /Hale/"] * 4 + ["Ann /Johns/", "Adam /Hale/", "Bea /Adams/", "Cy /Adams/", "Di /Adam/"]
    opened = opened_tree(gedcom(*(f"@I{n}@ INDI|1 NAME {name}|1 DEAT Y" for n, name in enumerate(names))))
    assert reply(opened, "how many Johns")["people"] == 4
    assert reply(opened, "how many Adams are there")["people"] == 2
    assert reply(opened, "which Adams died")["people"] == 2


def test_a_title_does_not_settle_a_middle_name():
    opened = opened_tree(
        gedcom(
            "@I1@ INDI|1 NAME Mary Alexandra /Hale/|1 SEX F|1 TITL Queen|1 DEAT Y",
            "@I2@ INDI|1 NAME Alexandra /Lane/|1 SEX F|1 DEAT Y",
        )
    )
    assert reply(opened, "when was Queen Alexandra born")["status"] == "choose"
    assert reply(opened, "how many queens")["answer"] == "1 person fits: Mary Alexandra Hale (Queen)."


def test_next_week_begins_on_its_monday():
    monday = TODAY + timedelta(7 - TODAY.weekday())
    born = {name: monday + timedelta(days) for name, days in (("Al", -1), ("Bea", 0), ("Cy", 6), ("Di", 7))}
    lives = {name: f"1 BIRT|2 DATE {day:%d %b} 1904".upper() for name, day in born.items()}
    found = answers("Al+Bea>Cy,Di", **lives)("whose birthday is next week")
    assert [name for name in born if f"{name} (" in found] == ["Bea", "Cy"]


def test_a_stepchild_is_not_counted_as_a_child():
    data = pedigree("Al+Bea>Cy,Di", "Ed+Flo>Gus,Ida").replace(b"1 CHIL @Di@", b"1 CHIL @Di@\n2 _FREL Step")
    found = reply(opened_tree(data), "who had the most children")["answer"]
    assert found == "The most: Bea (2 children), Ed (2 children) and Flo (2 children)."
    assert reply(opened_tree(data), "who had one child")["answer"] == "1 person fits: Al (1 child)."


def test_a_baptism_is_not_quite_a_birth_date():
    ask = answers("Al+Bea", Al="1 CHR|2 DATE 1800")
    assert ask("who has no birth date") == "1 person fits: Bea. 1 more may fit: Al (Christening: 1800)."


def test_a_place_may_name_a_region_and_be_read_as_another():
    ask = answers("Al+Bea", Al="1 DEAT Y|1 BIRT|2 PLAC Gomeric-Normandy-Nord, France")
    assert ask("who was born in Normandy").startswith("None certainly fits, but 1 may: Al")


def test_a_single_parent_never_married():
    assert answers("Al+Bea>Cy", "Cy+>Di")("who never married") == "2 people fit: Cy and Di."


def test_one_relative_is_picked_before_theirs_are_counted_or_ranked():
    ask = answers("Gus+Ida>Al", "Ken+Liv>Bea", "Al+Bea>Cy")
    for question in ("who was Cy's grandfather's second wife", "how many children did Cy's grandmother have"):
        assert "Which do you mean?" in ask(question)
    assert ask("who were Cy's grandmothers' children").startswith("2 people fit")


def test_a_word_that_is_no_town_is_not_placed_by_another_record():
    died = "1 DEAT|2 PLAC {}".format
    ask = answers(
        "Al+Bea>Cy,Di",
        Al=died("Killed, Scotland"),
        Bea=died("killed"),
        Cy=died("Foo, Castle"),
        Di=died("Bar, Castle, Scotland"),
    )
    assert "may fit" not in ask("who died in Scotland")


def test_a_nickname_may_hold_a_kin_word():
    ask = answers("Al+Bea>Cy", Cy="1 NAME Cyra /Hale/|2 NICK Big Mama|1 BIRT|2 DATE 1850")
    assert ask("who was Big Mama").startswith("Cy was born in 1850.")


def test_only_those_who_were_born_by_then_outlive_someone():
    lived = "1 BIRT|2 DATE {}|1 DEAT|2 DATE {}".format
    ask = answers("Al+Bea>Cy", Al=lived(1750, 1800), Bea=lived(1750, 1810), Cy=lived(1805, 1880))
    assert ask("who outlived Al") == "1 person fits: Bea (1810)."


def test_a_year_or_a_word_in_a_death_is_not_taken_for_more():
    ask = answers("Al+Bea", Al="1 DEAT|2 AGE 1850", Bea="1 DEAT At home after the war|2 DATE 1900")
    assert ask("who lived the longest").startswith("Nobody")
    assert ask("who died in the war").startswith("Nobody")


def test_an_age_at_a_couples_wedding_is_at_theirs():
    data = pedigree("Al+Bea>Cy", "Al+Flo", Cy="1 BIRT|2 DATE 1800")
    for wife, year in ((b"Bea", b"1805"), (b"Flo", b"1820")):
        data = data.replace(b"1 WIFE @%s@" % wife, b"1 WIFE @%s@\n1 MARR\n2 DATE %s" % (wife, year))
    assert "1820" not in reply(opened_tree(data), "how old was Cy when his parents married")["answer"]


def test_a_title_may_be_in_the_name():
    opened = opened_tree(gedcom("@I1@ INDI|1 NAME Henry /Tudor/|2 NSFX King of England|1 DEAT Y"))
    for question in ("what title did Henry have", "was Henry a king"):
        assert reply(opened, question)["answer"].startswith("The names of Henry Tudor King of England")


def test_a_bare_town_is_the_best_known_of_its_namesakes():
    died = "1 DEAT|2 PLAC {}".format
    ask = answers(
        "Al+Bea>Cy", Al=died("Liverpool, England"), Bea=died("Liverpool, Nova Scotia"), Cy=died("Liverpool")
    )
    assert "Cy" in ask("who died in England")
    assert "Cy" not in ask("who died in Nova Scotia")


def test_a_child_born_before_a_parent_is_found_by_the_checks():
    ask = answers("Al+Bea>Cy", Al="1 BIRT|2 DATE 1850", Cy="1 BIRT|2 DATE 1840")
    assert ask("is anyone born before their parents").endswith("but his child Cy was born in 1840.")
    assert ask("was anyone buried before they died") == "The checks found nothing of that kind."


def test_everyone_is_not_offered_as_a_choice_of_one_person():
    opened = opened_tree(pedigree("Al+Bea>Cy"))
    assert reply(opened, "was anyone born before their wife")["status"] == "not_understood"


def test_earl_is_also_a_given_name():
    ask = answers("Earl+Mildred>Cy", Earl="1 BIRT|2 DATE 1850")
    assert ask("when was Earl born") == "Earl was born in 1850."
    assert "Cy" in ask("children of Earl and Mildred")


def test_the_next_birthday_may_be_months_away():
    day = TODAY + timedelta(days=100)
    later = TODAY + timedelta(days=200)
    ask = answers("Al+Bea", Al=f"1 BIRT|2 DATE {later:%d %b} 1850", Bea=f"1 BIRT|2 DATE {day:%d %b} 1850")
    assert ask("whose birthday is next").startswith("1 person fits: Bea")
    assert ask("whose birthday is coming up").startswith("Nobody")


def test_bare_years_may_put_an_age_on_either_side_of_a_limit():
    life = "1 BIRT|2 DATE {}|1 DEAT|2 DATE {}".format
    ask = answers("Al+Bea>Cy,Di", Al=life(1800, 1900), Cy=life(1848, 1849), Di=life("ABT 1850", "BEF 1854"))
    assert ask("who died as a baby") == "None certainly fits, but 1 may: Cy (aged 0–1)."
    assert ask("who lived to 100") == "None certainly fits, but 1 may: Al (aged 99–100)."
    assert ask("who died young") == "2 people fit: Cy (aged c. 1) and Di (aged probably at most 4)."


def test_a_gap_in_age_is_to_the_nearest_year():
    ask = answers("Al+Bea", Al="1 BIRT|2 DATE 2 FEB 1827", Bea="1 BIRT|2 DATE 21 JAN 1831")
    assert ask("who was older, Al or Bea").startswith("Al was born before Bea, by 4 years.")


def test_a_man_and_a_woman_who_are_no_couple_have_no_children_together():
    ask = answers("Al+Bea>Cy", "Ed+Flo", Al="1 SEX M", Bea="1 SEX F", Ed="1 SEX M")
    assert (
        ask("how many children did Ed and Bea have") == "None certainly fits, but 1 may: Cy (child of Bea)."
    )


def test_a_place_of_work_finds_the_job_named_after_it():
    ask = answers("Al+Bea", Al="1 OCCU Slate quarryman")
    assert ask("who worked in a quarry") == "1 person fits: Al (Slate quarryman)."


@pytest.mark.parametrize(("tag", "is_said"), [("BIRT", False), ("CHR", True)])
def test_a_count_of_birthplaces_says_when_it_has_baptisms(tag, is_said):
    opened = opened_tree(pedigree("Al+Bea", Al=f"1 {tag}|2 PLAC Leeds"))
    notes = reply(opened, "what is the most common birthplace")["notes"]
    assert ("Where a birth has no place, that of the baptism is counted." in notes) is is_said


def test_a_relative_with_no_sex_may_fit_unless_their_place_in_a_family_tells():
    ask = answers("Al+Bea>Cy,Di,Ed", "Ed+Flo")
    assert ask("Cy's sisters") == "None certainly fits, but 1 may: Di."
    assert ask("who is Flo's father in law") == "Al is Flo's father-in-law."


def test_someone_with_no_husband_may_have_a_wife():
    ask = answers("Al+Bea", Al="1 SEX F", Bea="1 SEX F")
    assert ask("who is Al's husband").endswith("Spouses or partners: Bea.")


@pytest.mark.parametrize("lines", ["1 DEAT Y|1 HEAL Died of cholera", "1 DEAT|2 PLAC Died of cholera"])
def test_a_cause_of_death_in_another_field_is_not_denied(lines):
    told = answers("Al+Bea", Al=lines)("how did Al die")
    assert "cholera" in told
    assert "no cause" not in told


def test_an_illness_is_no_cause_of_death():
    told = answers("Al+Bea", Al="1 DEAT Y|1 HEAL Had cholera")("how did Al die")
    assert "cholera" not in told
    assert "no cause" in told


def test_the_end_of_a_place_is_not_suggested_as_another():
    opened = opened_tree(pedigree("Al+Bea", Al="1 BIRT|2 PLAC Newark, New Jersey"))
    suggested = reply(opened, "who was not born in New Jersey")["suggestions"]
    assert "Who was born in New Jersey?" in suggested
    assert "Who was born in Jersey?" not in suggested


def dated(**events):
    return "|".join(f"1 {tag}|2 DATE {year}|2 PLAC {place}" for tag, (year, place) in events.items())


@pytest.mark.parametrize("question", ["who lived in Sweden in 1850", "who was alive in 1850 in Sweden"])
def test_someone_last_recorded_in_a_place_may_still_have_lived_there(question):
    born, died = (1820, "Sweden"), (1890, "Sweden")
    ask = answers(
        "Al+Bea>Cy,Di,Ed",
        Al=dated(BIRT=born, DEAT=died),
        Bea=dated(BIRT=(1820, "Norway"), DEAT=died),
        Cy=dated(BIRT=born, RESI=(1845, "Norway"), DEAT=died),
        Di=dated(BIRT=born, DEAT=(1840, "Sweden")),
        Ed=dated(BIRT=born, EMIG=(1841, "Sweden"), DEAT=(1890, "Ohio")),
    )
    assert ask(question) == "None certainly fits, but 1 may: Al (Birth: 1820)."


def test_a_birth_and_a_death_can_date_a_move():
    ask = answers(
        "Al+Bea",
        Al=dated(BIRT=(1855, "Scotland"), DEAT=(1920, "Canada")),
        Bea=dated(BIRT=(1820, "Scotland"), DEAT=(1880, "Canada")),
    )
    for move in ("left Scotland", "moved to Canada"):
        assert ask(f"who {move} after 1850").startswith("1 person fits: Al ")
        assert ask(f"who {move} before 1900").startswith("1 person fits: Bea ")


def test_a_young_man_who_died_in_a_wars_years_may_have_fallen():
    life = f"1 SEX M|{dated(BIRT=(1891, 'Gore'), DEAT=(1915, 'Gallipoli'))}"
    ask = answers("Al+Bea>Cy", Al=life, Cy=f"{life}|2 CAUS Measles")
    assert ask("who died in the first world war") == "None certainly fits, but 1 may: Al (1915)."


def test_the_kin_of_a_title_that_nobody_holds_are_not_answered():
    assert reply(opened_tree(pedigree("Al+Bea")), "the Queen's grandchildren")["status"] == "not_understood"


def test_a_second_set_of_birth_parents_is_not_passed_over_in_silence():
    opened = opened_tree(pedigree("Al+Bea>Cy", "Dan+Eve>Cy", "Cy+Fay>Gus"))
    for question in ("Gus's ancestors", "Gus's grandparents", "Dan's descendants"):
        assert "second father or mother by birth for: Cy" in " ".join(reply(opened, question)["notes"])
    assert not reply(opened, "Fay's descendants")["notes"]
    assert reply(opened, "is Dan Gus's ancestor")["answer"].startswith("The file does not say")
    assert reply(opened, "is Gus descended from Eve")["answer"].startswith("The file does not say")
    assert reply(opened, "is Al Gus's grandfather")["answer"].startswith("Yes")
    assert reply(opened, "is Dan Fay's ancestor")["answer"].startswith("No")


def test_those_who_are_not_connected():
    opened = opened_tree(pedigree("Al+Bea>Cy", "Dan+Eve", "Fay"))
    assert reply(opened, "who is not connected")["answer"] == "3 people fit: Dan, Eve and Fay."
    assert reply(opened, "who has no relatives")["answer"] == "1 person fits: Fay."
    assert reply(opened, "who is not connected to Dan")["status"] == "not_understood"


def test_a_move_from_one_place_to_another():
    life = "1 BIRT|2 PLAC {}|1 RESI|2 PLAC {}|1 DEAT|2 PLAC {}".format
    ask = answers(
        "Al+Bea>Cy",
        Al=life("Ireland", "Ohio", "Ohio"),
        Bea=life("Ohio", "Ireland", "Ireland"),
        Cy=life("Wales", "Ireland", "Ohio"),
    )
    assert ask("who moved from Ireland to Ohio").startswith(
        "1 person fits: Al (Residence: Ohio). 1 more may fit: Cy"
    )
    assert ask("did Al move to Ohio from Ireland").startswith("Yes")
    assert not ask("did Bea move from Ireland to Ohio").startswith("Yes")


@pytest.mark.parametrize(
    ("facts", "ending"),
    [
        ("1 BIRT|2 DATE 14 MAR 1962|1 DEAT Y", "Day of the week: Wednesday."),
        ("1 BIRT|2 DATE 23 APR 1616", "Day of the week: Saturday; Tuesday (Julian)."),
        ("1 BIRT|2 DATE @#DJULIAN@ 23 APR 1616", "Day of the week: Tuesday."),
        ("1 BIRT|2 DATE ABT 14 MAR 1862", "about 14 March 1862."),
        ("1 BIRT|2 DATE MAR 1862", "in March 1862."),
        ("1 CHR|2 DATE 14 MAR 1862", "14 March 1862."),
    ],
)
def test_a_day_of_the_week_needs_the_very_day(facts, ending):
    assert answers("Al+Bea", Al=facts)("what day of the week was Al born").endswith(ending)


def named(*names):
    return opened_tree(
        gedcom(*(f"@I{at}@ INDI|1 NAME {name}|1 DEAT|2 DATE {1900 + at}" for at, name in enumerate(names)))
    )


def test_a_surname_with_a_prefix_is_found_however_it_is_spaced():
    opened = named("Al /De Luca/", "Bea /DeLuca/")
    assert "1900" in reply(opened, "when did Al DeLuca die")["answer"]
    assert "1901" in reply(opened, "when did Bea De Luca die")["answer"]


@pytest.mark.parametrize(("one", "other"), [("Schäfer", "Schaefer"), ("McLeod", "MacLeod")])
def test_a_count_of_a_surname_names_its_other_spelling(one, other):
    opened = named(f"Al /{one}/", f"Bea /{other}/")
    assert f"Left out: {other}." in reply(opened, f"how many {one}s are there")["notes"]
    assert f"Left out: {one}." in reply(opened, f"how many {other}s are there")["notes"]


def test_a_baker_is_not_a_baker_by_name():
    opened = named("Al /Baker/", "Bea /Hill/")
    assert reply(opened, "who was a baker")["answer"].startswith("Nobody certainly fits, but “baker” appears")
    assert reply(opened, "who was a Baker")["answer"] == "1 person fits: Al Baker."


def test_the_home_person_is_meant_by_the_one_word_that_is_their_whole_name():
    assert "1900" in reply(named("Ivar", "Ivar /Olsson/"), "when did Ivar die")["answer"]
    assert reply(named("Ivar /Olsson/", "Ivar"), "when did Ivar die")["status"] == "choose"


def test_a_census_that_is_cited_for_a_birth_may_list_them():
    opened = opened_tree(
        gedcom(
            "@I1@ INDI|1 NAME Al|1 BIRT|2 DATE 1870|2 SOUR @S1@|1 DEAT Y",
            "@S1@ SOUR|1 TITL 1880 United States Federal Census",
        )
    )
    assert reply(opened, "who is in the 1880 census")["answer"] == "None certainly fits, but 1 may: Al."
    assert reply(opened, "was Al in the 1880 census")["answer"].startswith("The file does not say")
    assert reply(opened, "who is in the 1900 census")["people"] == 0


def test_a_choice_of_two_places_is_surely_in_neither():
    ask = answers("Al+Bea", Al="1 BIRT|2 PLAC Bordeaux/Berlin", Bea="1 BIRT|2 PLAC Frankfurt/Main, Germany")
    assert re.match("1 person fits: Bea .* 1 more may fit: Al", ask("who was born in Germany"))


def test_someone_who_landed_in_another_town_only_may_have_emigrated_to_this_one():
    ask = answers("Al+Bea", Al="1 IMMI|2 PLAC New York, NY, USA|1 DEAT|2 PLAC Boston, MA, USA")
    assert ask("who emigrated to Boston").startswith("None certainly fits, but 1 may: Al")
    assert ask("who emigrated to America").startswith("1 person fits: Al")


def test_an_aunt_by_marriage_is_offered():
    opened = opened_tree(pedigree("Dan+Eve>Me", "Al+Bea>Dan,Cy", "Cy+Peggy"))
    opened.screen.home = opened.assistant_view.find("Me")
    found = reply(opened, "when was Aunty Peggy born")
    assert (found["status"], found["people"]) == ("choose", 1)


def test_a_town_whose_county_the_file_gives_elsewhere_may_be_in_it():
    born = "1 DEAT Y|1 BIRT|2 PLAC {}".format
    places = ("Cardiff, Glamorgan, Wales", "Cardiff, Wales", "Wales", "Leeds, England")
    opened = opened_tree(
        pedigree("Al+Bea>Cy,Di", **dict(zip(("Al", "Bea", "Cy", "Di"), map(born, places), strict=True)))
    )
    found = reply(opened, "who was born in Glamorgan")
    assert re.match(r"1 person fits: Al .* 1 more may fit: Bea \(", found["answer"])
    assert "Left out: 1 person for whom the file leaves it open." in found["notes"]
    assert reply(opened, "was Bea born in Glamorgan")["answer"].startswith("The file does not say")
    assert reply(opened, "was Di born in Glamorgan")["answer"].startswith("No")


def test_a_town_in_a_country_whose_name_has_an_everyday_word():
    ask = answers("Al+Bea", Al="1 BIRT|2 PLAC Wellington, NZ", Bea="1 BIRT|2 PLAC Wellington, Shropshire")
    assert ask("who was born in Wellington, New Zealand").startswith("1 person fits: Al")


def test_an_aunts_husband_is_not_denied_to_be_an_uncle():
    ask = answers("Dan+Eve>Fay", "Al+Bea>Dan,Cy", "Gus+Cy")
    assert ask("is Gus Fay's uncle").startswith("Gus is Fay's aunt's husband")
    assert ask("is Al Fay's uncle").startswith("No")


def test_a_name_without_junior_means_the_better_known_father():
    def opened(senior, junior):
        people = (
            f"@I1@ INDI|1 NAME Al /Hill/|1 DEAT Y{senior}",
            f"@I2@ INDI|1 NAME Al /Hill/|1 TITL Jr.|1 DEAT Y{junior}",
        )
        return opened_tree(gedcom(*people))

    life = "|1 BIRT|2 DATE 1800|1 OCCU Miller|1 RESI|2 PLAC Deal"
    assert "1800" in reply(opened(life, ""), "when was Al Hill born")["answer"]
    assert reply(opened("", life), "when was Al Hill born")["status"] == "choose"


def test_the_living_are_not_counted_as_lacking_a_place_of_death():
    lives = {"Al": "1 DEAT|2 PLAC Deal", "Bea": "1 BIRT|2 DATE 1800", "Cy": "1 BIRT|2 DATE 2000"}
    notes = reply(opened_tree(pedigree("Al+Bea>Cy", **lives)), "who died in Deal")["notes"]
    assert notes == ["Not checked: 1 person with unknown death place."]


def test_a_french_republican_day_is_given_in_our_calendar_too():
    ask = answers("Al+Bea", Al="1 DEAT|2 DATE @#DFRENCH R@ 2 PLUV 1|2 PLAC Château, Versailles, France")
    assert "(French Republican) (21 January 1793) in Château" in ask("when did Al die")
    assert ask("who died in France").endswith("(21 January 1793); Versailles).")


def test_a_divorce_puts_an_undated_marriage_in_order():
    opened = opened_tree(
        gedcom(
            "@I1@ INDI|1 NAME Bea|1 SEX F|1 DEAT Y|1 FAMS @F1@|1 FAMS @F2@",
            "@I2@ INDI|1 NAME Al|1 SEX M|1 DEAT Y",
            "@I3@ INDI|1 NAME Cy|1 SEX M|1 DEAT Y",
            "@F1@ FAM|1 HUSB @I2@|1 WIFE @I1@|1 MARR|2 DATE 1842",
            "@F2@ FAM|1 HUSB @I3@|1 WIFE @I1@|1 DIV|2 DATE 1840",
        )
    )
    assert reply(opened, "who was Bea's second husband")["answer"].startswith("That is Al")


def test_a_wife_called_unknown_is_not_denied():
    ask = answers("Al+Unknown>Cy", Unknown="")
    assert ask("who was Al's wife") == "The file has only a record with no name or facts: Unknown."
    assert ask("did Al have a wife").startswith("The file does not say")


def test_a_trade_is_neither_a_misspelt_surname_nor_missed_for_a_word():
    opened = opened_tree(gedcom("@I1@ INDI|1 NAME Al /Taylor/|1 DEAT Y|1 OCCU Cotton weaver"))
    for question in ("which tailors' wives were born in Poland", "who worked in the cotton mills"):
        assert reply(opened, question)["status"] == "not_understood"
    assert reply(opened, "when did Al Tailor die")["status"] == "answered"
