"""English words that stand in no rule: spellings, numbers, titles and jobs."""

from kinscope.ask.language import table
from kinscope.model.records import Sex

_KIN = (
    "father|mother|parent|son|daughter|child|kid|uncle|aunt|niece|nephew|brother|sister|sibling|dad|mum|mom"
)

_MONTH, _NO_MONTH = "(0?[1-9]|1[0-2])", r"(1[3-9]|2\d|3[01])"
"""In figures, 3/4/1850 is not read: Britain and America would differ."""

RESPELLINGS = (
    (r"&", " and "),
    (r"(?:^|(?<=\s))#(?=\s*of\b)", "number "),
    (r"\bcan'?t\b|\bcannot\b", "can not"),
    (r"\b(is|was|are|were|do|does|did|has|have|had|could|would)n'?t\b", r"\1 not"),
    (r"\bwho'?s(?= (?:birthday|bday|anniversary|wedding anniversary)\b)", "whose"),
    (r"\b(who|what|when|where|how|there|that)'s\b|\b(who|what|when|where|how|there)s\b", r"\1\2 is"),
    (r"\b(he|she|it)'s\b", r"\1 is"),
    (r"\b(who|when|where|how)'d\b", r"\1 did"),
    (r"\b(who|what|we|they)'re\b", r"\1 are"),
    (r"\bi'd\b", "i would"),
    (r"\bi'm\b", "i am"),
    (r"\b(i|we)'ve\b", r"\1 have"),
    (r"\blet's\b", "let us"),
    (r"(?<=\d0)'s\b", "s"),
    (r"(?<=[\w.)\"])'s\b|(?<=s)'(?!\w)", " 's "),
    (r"\b(\d+)\s?[x×]\s?(?=\W*(?:great|gr?t?|removed)\b|great)", r"\1 times "),
    (r"\b(g{2,6})(?=[ -]*grand)", r"\1 "),
    (rf"\b(great)?(great)?(grand|great|step|half)(?=(?:{_KIN})(?:s|ren)?\b)", r"\1 \2 \3 "),
    (r"\bd\.o\.([bd])\b", r"do\1"),
    (r"\bu\.([sk])\.(a\b)?", r"U\1\2 "),
    (r"\bb\.c\.(e\b)?", "bc "),
    (rf"\b(\d{{4}})-{_MONTH}-(\d\d)\b", r"\3 mm \2 \1"),
    (rf"\b{_NO_MONTH}[/.-]{_MONTH}[/.-](\d{{4}})\b", r"\1 mm \2 \3"),
    (rf"\b{_MONTH}[/.-]{_NO_MONTH}[/.-](\d{{4}})\b", r"\2 mm \1 \3"),
    (r"\bc\.?(?=\d{4})", "circa "),
    (r"\b(\d{2})(\d{2})\s?[-–]\s?(\d{2})\b(?![-/.]\d)", r"\1\2 to \1\3"),
    (r"(?<=\d{4})\s?[-–]\s?(?=\d{4})", " to "),
    (r"(?<=\d)\+", " or more"),
    (r"\bw/o\b", "without"),
)

SMALL_WORDS = frozenset(
    """a an the of in on at to from by for with and or is was are were be been am did does do has have
    had i me my our we you he she it his her him they them their who whom whose what which when where
    why how that this these those there here any all not no as 's born died married buried many than
    before after between""".split()
)
NEVER_GUESSED = frozenset(
    """not no nor neither never none nobody except excluding but without outside abroad elsewhere
    overseas other another only unless apart besides instead rather either both same different near
    least fewest neither why because if illegitimate""".split()
)

_NUMBERS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty""".split()
_TENS = "thirty forty fifty sixty seventy eighty ninety hundred".split()
NUMBERS = {word: number for number, word in enumerate(_NUMBERS, 1)} | {
    word: number * 10 for number, word in enumerate(_TENS, 3)
}
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth""".split()
ORDINALS = {word: number for number, word in enumerate(_ORDINALS, 1)}

TITLES: dict[str, Sex | None] = {
    **dict.fromkeys(
        """mr sir lord king prince duke earl count baron marquis marquess viscount emperor tsar czar
        kaiser archduke dauphin elector""".split(),
        Sex.MALE,
    ),
    **dict.fromkeys(
        """mrs miss ms lady dame queen princess duchess countess baroness empress tsarina czarina
        archduchess""".split(),
        Sex.FEMALE,
    ),
    **dict.fromkeys(
        """dr doctor rev reverend president senator ambassador mayor governor captain capt colonel col
        general lieutenant lt sergeant professor prof saint""".split()
    ),
}
GIVEN_NAMES_TOO = frozenset(("earl", "duke"))
CONSORTS = table("queen: king, roi; princess: prince; duchess: duke, duc; empress: emperor; tsarina: tsar")
ROYAL_PARENTS = table("prince: king, queen, roi; princess: king, queen, roi")
SAME_IN_NAMES = table(
    """junior: jr, jnr; jr: junior, jnr; jnr: jr, junior; czar: tsar; tsar: czar; czarina: tsarina;
    saint: st; scots: scotland; kaiser: emperor; king: roi; queen: reine; duke: duc;
    duchess: duchesse; princess: princesse"""
)

_ONE_NAME = """mary marie maria; henry henri heinrich; anne ann anna; philip philippe felipe;
    charles carlos karl carl; francis francois franz; john jean johann juan; william wilhelm guillaume;
    peter pierre; louis ludwig; margaret marguerite; elizabeth elisabeth; catherine katharina;
    frederick friedrich; joan jeanne"""
FOREIGN_FORMS = {name: forms.split() for forms in _ONE_NAME.split(";") for name in forms.split()}

JOBS = table(
    """of: de, d, du, des; king: roi, konig, rey, koning; queen: reine, konigin, reina; duke: duc,
    herzog; duchess: duchesse, herzogin; count: comte, graf; countess: comtesse, grafin; princess:
    princesse; prince; emperor: empereur, kaiser; empress: imperatrice; tsar: czar; czar: tsar; earl;
    baron; lord; knight; monarch: king, queen, emperor, empress, tsar, roi, reine; pope; bishop:
    eveque, archbishop; president of the united states: us president; american president: us
    president, president of the united states; us president: president of the united states;
    us: usa, u s; usa: us, u s; emperor of germany: german emperor, kaiser;
    president; senator; mayor; ambassador; governor; congressman: congresswoman, us representative;
    politician: politics, senator, congressman, mayor, president; teacher: schoolteacher,
    schoolmaster, schoolmistress; schoolteacher: teacher, schoolmaster, schoolmistress; doctor:
    physician, surgeon, pediatrician, paediatrician, neurosurgeon, md, m d, dr;
    physician: doctor, md, m d; colonel: col; captain: capt; general: gen; lieutenant: lt, lieut;
    sergeant: sgt; reverend: rev; professor: prof; abbess: abbesse; abbot: abbe;
    nurse; midwife; dentist;
    lawyer: attorney, solicitor, barrister; attorney: lawyer; solicitor; judge; actor: actress;
    actress; farmer: yeoman, husbandman; labourer: laborer, lab; laborer: labourer; miner: coalminer,
    collier; coal miner: coalminer, collier; sailor: mariner, seaman, deckhand; fisherman; soldier;
    servant; maid: housemaid; priest; vicar;
    minister; clergyman: priest, vicar, rector, curate, minister, pastor, preacher, bishop;
    preacher; nun; monk; carpenter: joiner; blacksmith; smith: blacksmith; baker; butcher; cook;
    tailor; weaver; shoemaker: cordwainer; miller; mason: stonemason; merchant; shopkeeper; grocer;
    clerk; banker; engineer; pilot; policeman; artist; painter; writer: author; author: writer;
    journalist; architect; accountant; scientist; astronaut; pirate; musician: cellist, organist,
    pianist, violinist, fiddler, accordionist, bandmaster, singer, composer; mining: miner, mine;
    mine: miner, mining, coalminer, collier; farm: farmer, farming; farming: farmer, farm; teaching:
    teacher, schoolteacher, schoolmaster, schoolmistress; baking: baker; bakery: baker; fishing:
    fisherman; nursing: nurse; politics: politician, senator, congressman, mayor, president"""
)
CAUSES = table(
    """tuberculosis: tb, consumption, phthisis, tuberculose; tb: tuberculosis, consumption, phthisis;
    consumption: tuberculosis, tb, phthisis; flu: influenza, grippe; influenza: flu, grippe; smallpox:
    variole; cancer: carcinoma; plane crash: air crash, airplane crash, aircraft; car crash: car
    accident; plague: peste; pneumonia; heart attack; stroke; old age; cholera; typhoid; suicide;
    battle; shot: gunshot; stillborn: stillbirth;
    slain: killed; killed: killed, slain, assassinated, murdered; childbirth:
    childbed, puerperal, couches; accident: accidental, crash; assassinated: assassination, assassine,
    assassinat; murdered: murder, assassinated, assassination, assassine, assassinat; drowned:
    drowning, noye, noyade; executed: execution, beheaded, guillotined, guillotine, hanged, decapite;
    poisoned: poison, poisoning; hanged: hanging, hung; prison;
    beheaded: beheading, decapite, guillotine; guillotined: guillotine"""
)


def workers(word: str) -> list[str]:
    """Those who work at a quarry or a mill."""
    endings = ("man", "woman", "worker", "hand", "keeper", "master", "r" if word.endswith("e") else "er")
    return [word + ending for ending in endings]


def singulars(word: str) -> list[str]:
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("men", "man"), ("ves", "fe"))
    return [word.removesuffix(plural) + one for plural, one in endings if word.endswith(plural)]
