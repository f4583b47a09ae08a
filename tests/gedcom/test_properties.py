"""How a tree is saved does not change it, and no input breaks the reader."""

import os
import re
import unicodedata
from collections import Counter
from contextlib import suppress
from unittest.mock import patch

import pytest
from ansel.encodings.gedcom import Codec
from hypothesis import example, given, settings
from hypothesis import strategies as st

from kinscope.gedcom import read_tree
from kinscope.gedcom.repair import lines
from kinscope.model.tree import UnreadableFileError
from support import CASES, SAMPLE, gedcom

EXAMPLES = int(os.environ.get("KINSCOPE_FUZZ_EXAMPLES", "100"))
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=EXAMPLES)


def content(data):
    """Everything that was read, by id, so that the order of records plays no part."""
    tree = read_tree(data)
    links, id = tree.links, tree.person_id
    return {
        id(person): (
            tree.person(person),
            tree.flags(person),
            {(id(tie.person), tie.link) for tie in links.parent_ties(person)},
            {
                (tree.family(family), tuple(map(id, links.children[family])))
                for family in links.partner_in[person]
            },
        )
        for person in range(len(links.child_in))
    }


NAMES = st.sampled_from(["José /Muñoz/", "Jürgen /Müller/", "René /Lefèvre/", "Bjørn /Sæther/", "Ann /Lee/"])
NOTES = st.lists(st.sampled_from("the café stood by Zoë's 2 mills in 1850".split()), min_size=1).map(" ".join)


@st.composite
def records(draw):
    people = [f"@I{number}@ INDI|1 NAME {draw(NAMES)}|1 NOTE André: {draw(NOTES)}" for number in range(4)]
    people[2] += draw(st.sampled_from(["", "|1 FAMC @F1@|2 PEDI adopted", "|1 RESN privacy"]))
    return [*people, "@F1@ FAM|1 HUSB @I0@|1 WIFE @I1@|1 CHIL @I2@|1 CHIL @I3@|1 MARR|2 PLAC Besançon"]


@seeded
@given(
    records(),
    st.randoms(use_true_random=False),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac-roman", "ansel"]),
    st.sampled_from([b"\n", b"\r\n", b"\r", b"\n\r"]),
    st.integers(1, 30),
)
def test_encoding_line_ends_conc_and_order_change_nothing(records, random, codec, line_end, width):
    header = {"cp1252": "ANSI", "mac-roman": "MACINTOSH", "ansel": "ANSEL"}.get(codec, "UNICODE")
    text = gedcom(*random.sample(records, len(records))).decode().replace("UTF-8", header)
    is_wide = "16" in codec
    if codec == "ansel":
        data = Codec().encode(unicodedata.normalize("NFD", text))[0]
    else:
        data = text.encode("latin-1" if is_wide else codec)

    def cut(note):
        return b"\n2 CONC ".join(note[0][at : at + width] for at in range(0, len(note[0]), width))

    data = re.sub(rb"(?<=1 NOTE ).*", cut, data).replace(b"\n", line_end)
    with patch.object(lines, "CHUNK_BYTES", width * 9):
        assert content(data.decode("latin-1").encode(codec) if is_wide else data) == content(gedcom(*records))


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [
        ("\n", "\r\n"),
        ("\n", "\r\r\n"),
        ("\n", "  \n"),
        ("\n", "\0\n"),
        (" ", "\N{NO-BREAK SPACE}"),
        (r"(?m)^\d", lambda level: "\t" * int(level[0]) + level[0]),
        (r"(?m)^(\d) ", r"\1   "),
        (r"(?m)^(\d (?:@\S+@ )?)(\w+)", lambda line: line[1] + line[2].lower()),
        (r"(?m)^(\d (?:@\S+@ )?)(\w+)", lambda line: line[1] + line[2].title()),
        (r"(?m)^(\d (?:FAM[CS]|HUSB|WIFE|CHIL|SOUR|NOTE) )(@\w+@)", lambda line: line[1] + line[2].lower()),
        (r"(?m)^(\d (?:NAME|DATE|PLAC|SEX|FAM[CS]|CHIL) )(.*)", r"\1 \2  "),
        ("(?s).+", lambda text: unicodedata.normalize("NFD", text[0])),
    ],
)
def test_the_sample_saved_another_way(pattern, replacement):
    text = SAMPLE.read_text(encoding="utf-8")
    assert content(re.sub(pattern, replacement, text).encode()) == content(text.encode())


def check_citers(tree):
    found, parsed = Counter(), Counter()
    for id, holders in tree.citers().by_source.items():
        found.update((id, side, owner) for side, owners in enumerate(holders) for owner in owners)
    for side, (read, owners) in enumerate(
        [(tree.person, tree.links.child_in), (tree.family, tree.links.children)]
    ):
        for owner, record in enumerate(map(read, range(len(owners)))):
            ids = [{one.source.id for one in part.citations} - {""} for part in (record, *record.facts)]
            parsed.update((id, side, owner) for some in ids for id in some)
            outlined = [some for some, fact in zip(ids[1:], record.facts, strict=True) if fact.happened]
            assert [
                set(some) - {""} for some in tree.cited_in_outline(owner, of_family=bool(side))
            ] == outlined
    assert found == parsed


def check_is_consistent(data):
    """The bulk scans agree with the record parser, links are whole, and findings point into the file."""
    tree = read_tree(data)
    links = tree.links
    check_citers(tree)
    for person in range(len(links.child_in)):
        read = tree.person(person)
        assert comparable(tree.outline(person)) == outline_of(read)
        assert tree.names(person) == read.names
        assert (person in tree.with_citations(False)) == read.has_citation
        assert all(person in links.children[family] for family in links.child_in[person])
        assert all(person in links.partners[family] for family in links.partner_in[person])
    for family in range(len(links.children)):
        assert comparable(row for row in tree.family_facts() if row.owner == family) == outline_of(
            tree.family(family)
        )
    most_lines = data.count(b"\n") + data.count(b"\r") + 1
    assert all(1 <= (found.line or 1) <= most_lines for found in tree.findings())


def comparable(rows):
    return [(*row[1:-2], row.asserted) for row in rows]


def outline_of(record):
    return [
        (
            fact.kind,
            " ".join(fact.value.split()),
            fact.date,
            fact.place,
            fact.sourced,
            fact.private,
            fact.asserted,
        )
        for fact in record.facts
        if fact.happened
    ]


TAGS = "BIRT DIV NO OCCU NAME DATE PLAC SOUR PAGE NOTE CONT CONC RESN _PRIV _X _UID FAMC FAMS CHIL ADOP date"
VALUES = [
    "",
    " ",
    " Y",
    " N",
    " 1850",
    " a, ,b",
    " privacy",
    " @S1@",
    " @F1@",
    " @I1@",
    " @X@",
    " [[a]] b",
    " <p>é",
]
LINES = st.builds("{} {}{}".format, st.integers(1, 3), st.sampled_from(TAGS.split()), st.sampled_from(VALUES))
BODIES = st.lists(LINES | st.sampled_from(["", "loose text"]), max_size=12).map("|".join)


@seeded
@given(BODIES, BODIES)
@example("1 BIRT|2 SOUR @S1@|2 SOUR @X@", "1 NO")
def test_outlines_agree_with_the_parser(person, family):
    check_is_consistent(gedcom(f"@I1@ INDI|{person}", f"@F1@ FAM|{family}", "@S1@ SOUR"))


SEEDS = [path.read_bytes() for path in sorted(CASES.glob("*.ged")) if path.stat().st_size < 3000]
PIECES = st.binary(max_size=3) | st.sampled_from(
    [b"\n", b"\n0 ", b"@", b"\n1 CONC ", b"\n0 CONT", b"[[", b"\n0 @"]
)


@seeded
@given(
    st.sampled_from(SEEDS), st.lists(st.tuples(st.integers(0, 3000), st.integers(0, 9), PIECES), max_size=6)
)
def test_a_damaged_file_is_read_or_refused(data, edits):
    for place, length, piece in edits:
        start = place % (len(data) + 1)
        data = data[:start] + piece + data[start + length :]
    with suppress(UnreadableFileError):
        check_is_consistent(data)
