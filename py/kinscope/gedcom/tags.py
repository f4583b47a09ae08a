"""What GEDCOM's tags mean, in the standard and in vendors' dialects."""

import re

from kinscope.gedcom.event_tags import DETAIL_OF_TAG, KIND_OF_TAG
from kinscope.model.kinds import NameKind
from kinscope.model.records import Quality

NOTE_TAGS = ("NOTE", "SNOTE")
TEXT_TAGS = (*NOTE_TAGS, "TEXT")
ASSOCIATION_TAGS = ("ASSO", "_ASSO", "ALIA", "_SHAR", "_WITN")
ADDRESS_PARTS = ("ADR1", "ADR2", "ADR3", "CITY", "STAE", "POST", "CTRY")
HOME_TAGS = ("_ROOT", "_HME", "_HOME", "_PROBAND")
CROP_TAGS = ("CROP", "_CROP", "_AREA", "_POSITION", "_PRIM_CUTOUT", "_PARENTPHOTO")
CUT_OUT_TAG = "_CUTOUT"
TASK_TAGS = ("_TODO", "_TASK", "_TO_DO", "TODO", "_RNOT")
"""The last is for Family Historian's research notes."""
TASK_TYPE = r"TYPE ++(?i:to[ _-]?do(?: list| item)?|(?:research )?tasks?) *+(?=\n|\Z)"
"""Programs that have no tasks leave their users to make a kind of fact for them."""

PLACE_RECORDS = ("_PLAC", "_PLAC_DEFN", "_LOC")
"""Of TNG, RootsMagic and Family Historian; of Legacy; of the GEDCOM-L programs and GEDKeeper."""
QUALITIES = {str(number): quality for number, quality in enumerate(Quality)}

CALLED_TAGS = ("_USED", "_RUFNAME", "_RUFNAM", "_CALL")
"""The given name that someone went by."""
PATRONYM_TAGS = ("_PATR", "_PATRONYM", "_PATN")
OTHER_NAME_KINDS: dict[str, str] = {
    **dict.fromkeys(("_MARNM", "_MARN", "_MAR"), NameKind.MARRIED),
    "_BIRN": NameKind.BIRTH,
    "_FORMERNAME": NameKind.FORMER,
    **dict.fromkeys(("_FKAN", "_FRKA"), NameKind.EARLIER),
    "_ADPN": NameKind.ADOPTED,
    "_CENN": NameKind.CENSUS,
    "_CURN": NameKind.CURRENT,
    "_FARN": NameKind.FARM,
    "_MIDN": NameKind.MIDDLE,
    "_SHON": NameKind.SHORT,
    "_SLDN": NameKind.SOLDIER,
    **dict.fromkeys(("_RNAME", "_RELN"), NameKind.RELIGIOUS),
    **dict.fromkeys(("_AKA", "_AKAN", "ALIA", "_OTHN", "_GERN", "_INDG", "_INDN", "_LNCH"), NameKind.AKA),
    **dict.fromkeys(("TRAN", "ROMN", "FONE", "_HEB", "_HEBN", "_HNM"), ""),
}

EVERYDAY_NAME_KINDS = {"NICK": NameKind.NICKNAME, **dict.fromkeys(CALLED_TAGS, NameKind.EVERYDAY)}

_PARTS_OF_A_RECORD = {
    *"NAME FAMC FAMS HUSB WIFE CHIL SOUR OBJE".split(),
    *EVERYDAY_NAME_KINDS,
    *NOTE_TAGS,
    *ASSOCIATION_TAGS,
}
_BOOKKEEPING = """
    SEX RESN SUBM ANCI DESI CHAN CREA RIN RFN AFN REFN UID EXID CONT _UPD _CRE _CREA _CREAT _CHAN _SOSA
    _SOSADABOVILLE _DABOVILLE _PHOTO _FLGS _FLAG _LIVING _PRIV _PRIVATE _PRIVACY _CONFIDENTIAL _CONF_FLAG _TAG
    _TAG2 _TAG3 _TAG4 _TAG5 _TAG6 _TAG7 _TAG8 _TAG9 _MTTAG _COLOR _PREF _PRIMARY _PPEXCLUDE _FREL _MREL _FIL
    _CLS _UST _SIGN _EVENT_DEFN _FSLINK _WLNK _STAR _LABL _BKM _WT_USER _WT_OBJE_SORT _OID _NEW _SCBK _PROOF
    LVG LVNG _LVG _LVNG _ALIV _ALIVE _NLIV _HID SIGN _ETI _FNF _MNF _SEC _ULS _FNA _CURRENT _PRIM _PRMN _RINS
    _SEQ _EVN _SDATE _PGVU _BOLD _ITALIC _UNDERLINE _NOPARTNER _REFERENCE _STE _GRP _GROUP
"""
_NOT_FACTS = frozenset(
    {*_PARTS_OF_A_RECORD, *OTHER_NAME_KINDS, *_BOOKKEEPING.split(), *HOME_TAGS, *TASK_TAGS}
)

_STRUCTURE_TAGS = """
    HEAD TRLR INDI FAM REPO SUBN GEDC VERS FORM CHAR LANG DATE TIME PLAC MAP LATI LONG GIVN SURN NPFX
    NSFX SPFX PEDI STAT PAGE DATA TEXT QUAY AUTH PUBL ABBR FILE MEDI MIME CONC PHRASE ROLE RELA SDATE
    SCHMA TAG NO CORP COPR DEST CALN CROP TOP LEFT HEIGHT WIDTH BLOB ANCE DESC FAMF ORDI LEGA TID HOBB
"""
KNOWN_TAGS = frozenset({*KIND_OF_TAG, *DETAIL_OF_TAG, *_NOT_FACTS, *ADDRESS_PARTS, *_STRUCTURE_TAGS.split()})

# Patterns for the rest of a line after its level, shared by the record parser and the bulk scans.
_FLAG_IS_SET = r"\b(?![ \t]*+(?i:n|no|0|false|none|public)[ \t]*+(?:\n|$))"
PRIVATE_MARK = (
    r"(?:RESN .*?(?i:confidential|privacy|private)"
    rf"|__?(?:PRIV|PRIVATE|PRIVACY|CONFIDENTIAL|CONF_FLAG|HID){_FLAG_IS_SET})"
)
LIVING_MARK = rf"(?:__?LIVING|_ALIVE?|_?LVN?G){_FLAG_IS_SET}"
NOT_LIVING_MARK = rf"(?:_NLIV{_FLAG_IS_SET}|_(?:LIVING|ALIVE?) ++(?i:n|no|false)[ \t]*+(?:\n|$))"
# Under a fact. Family Historian's flags stand a level deeper, under _FLGS.
PREFERRED_MARK = rf"\n(?:2 _(?:PRIM|PRIMARY|PREF|PREFERRED)|[23] __PREFERRED){_FLAG_IS_SET}"
REJECTED_MARK = (
    rf"\n(?:2 _PROOF ++(?i:disproven?|disproved|proven false|false|rejected)\b|[23] __REJECTED{_FLAG_IS_SET})"
)
LIVING_EVENT, NOT_LIVING_EVENT = "living", "deceased"
"""An EVEN with one of these as its TYPE, and nothing else, is a mark. With a date or place it is a fact."""
COPY_MARK = "\n1 SOUR KINSCOPE"
NAME_ONLY_MARK = "\n1 __NAME_ONLY Y"
PLACEHOLDER_MARK = "\n1 __PLACEHOLDER Y"
ANYTHING_PRIVATE = re.compile(rf"\n\d+ {PRIVATE_MARK}")

_VENDOR_NOISE = r"_(?!MILTID)\w*(?:ID|HASH)|_(?:_|INQU|COLOR)\w+|_\w+ +@[^#@][^@\n]*"
NOT_A_FACT = rf"(?:{'|'.join(sorted(_NOT_FACTS))}|{_VENDOR_NOISE})(?:\b(?![^ \n])|@)"
"""Every other line directly under a person or a family is a fact, so that a vendor's facts are shown too."""
_NOT_A_FACT = re.compile(NOT_A_FACT)

_ATTRIBUTES = frozenset("CAST DSCR EDUC FACT IDNO NATI OCCU PROP RELI RESI TITL _ATTR CITN _DSCR".split())


def event_mark(*kinds: str) -> str:
    """A pattern like those of the other marks, which takes in the line below."""
    return rf"EVEN *+\n++2 TYPE ++(?i:{'|'.join(kinds)}) *+(?=\n++1 |\n*+\Z)"


def is_event_mark(tag: str, kind: str) -> bool:
    """For a line that has only this TYPE."""
    return tag == "EVEN" and kind.strip().lower() in (LIVING_EVENT, NOT_LIVING_EVENT)


def is_fact(tag: str, value: str = "") -> bool:
    return tag not in _NOT_FACTS and not _NOT_A_FACT.match(f"{tag} {value}")


def can_be_private(tag: str, level: int) -> bool:
    """A flag under anything else, such as a date, protects the nearest line above that can."""
    if level > 1:
        return tag in (*NOTE_TAGS, *ASSOCIATION_TAGS, "SOUR", "OBJE", "FILE")
    return level == 0 or tag in _PARTS_OF_A_RECORD or tag in (*OTHER_NAME_KINDS, *TASK_TAGS) or is_fact(tag)


def did_not_happen(tag: str, value: str) -> bool:
    """An attribute may have such a value in earnest: `NATI NO` is Norwegian."""
    return tag == "NO" or (value.upper() in ("N", "NO") and tag not in _ATTRIBUTES)


def is_assertion(value: str) -> bool:
    """A value that says only that the event happened."""
    return value.upper() in ("Y", "YES")
