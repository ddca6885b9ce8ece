"""How articles write figures, rows and labels. Every repeat is bounded, to keep time linear."""

import re

DICE = r"(?:1?[Dd](?:100|66)|(?:10|[1-9])?[Dd](?:20|12|10|[23468]))(?![0-9A-Za-z])"
DICE_SUM = rf"{DICE}(?: ?\+ ?\d{{1,2}}(?![\dDd\"]))?"
NUMBER = r"\d{1,4}(?:\.\d{1,2})?"
GOLD = r"(?i:gold crowns?|gold pieces|gold|crowns?|gcs?)\b"
AMOUNT = rf"(?<!\d,)(?:\d{{1,2}},\d{{3}}|\d{{1,5}})(?: ?[+x×] ?(?:{DICE}|\d{{1,3}})){{0,2}}"
PRICE = rf"(?P<price>{AMOUNT}|{DICE}(?: ?[x×] ?\d{{1,3}})?) ?{GOLD}"
PRICE_HEADING = r"(?i:(?:cost|price)(?: \(?gcs?\)?)?|gcs?)"
LEADER = r"(?:\. ?){3,200}|_{3,200}"
"""The dots between an item and its price."""
HIRE_FEE = rf"\d{{1,4}} ?{GOLD} to hire(?:[,;]? ?\+ ?\d{{1,4}}[A-Za-z ]{{0,15}}upkeep(?: cost)?)?"

CHARACTERISTICS = ("M", "WS", "BS", "S", "T", "W", "I", "A", "Ld")
_COLUMN = r"(?:M|WS|BS|S|T|W|I|A|L[dD]|Ws|Bs)"
PROFILE_HEADER = rf"(?<![\w'])(?:{_COLUMN} ){{5,11}}{_COLUMN}(?![\w'])"
STAT = rf"(?:{DICE_SUM}|\d{{1,2}}(?:[/+]\d{{1,2}}|\(\d{{1,2}}\)|\+)?|-|\*|[Ss]pecial)[\"*]{{0,2}}"
STAT_RUN = rf"(?<!\S)(?:{STAT} ){{5,12}}{STAT}(?!\S)"

DICE_HEADER = (
    rf"(?:(?i:(?:die|dice) )?(?i:roll|score)(?: \(?{DICE}\)?)?|{DICE}(?: (?i:roll|score))?)"
)
RESULT_WORD = r"(?i:results?|effects?|events?|outcomes?|encounters?|spells?|injury)"
ROLL = (
    r"(?P<low>\d{1,3})(?:(?: ?- ?| to | or |, ?)(?P<high>\d{1,3})(?!\d)"
    r"|(?P<up>\+| or (?:more|higher|above|better))|(?P<down> or (?:less|lower|under|below)))?"
)

STRENGTH = (
    r"(?i:(?:as )?user(?:'s)?(?: strength)?|(?-i:S(?= ?[+-])))(?: ?(?P<bonus>[+-] ?\d))?(?!\d)"
    rf"|S?(?P<fixed>10|\d)(?![\dDd\"/.+])|(?P<rolled>{DICE})"
)
RANGE = (
    rf"(?P<close>(?i:close combat|melee|hand[ -]to[ -]hand))|(?:\d{{1,2}}-)?(?P<inches>{NUMBER})"
)

SCENARIO_LABELS = (
    "objectives?|deployment|set-? ?up|scenery|terrain|game length|victory(?: points| conditions)?|"
    "warbands|starting the game|ending the game"
)
ASIDE_LABELS = "examples?|notes?|warning|source|optional rule"
FIELD_LABELS = (
    "cost|price|hire fee|range|strength|save modifier|save|special rules?|special|rules|type|"
    "availability|rarity|rating|may be hired|equipment|weapons(?:/| and )armou?r|weapons|"
    f"skills|profile|experience|wyrdstone|difficulty|{SCENARIO_LABELS}|{ASIDE_LABELS}"
)
"""Labels that describe the thing above them."""

FIELD = re.compile(rf"(?i)(?P<label>{FIELD_LABELS})(?: ?: ?(?P<value>.*)|$)")
LIST_ITEM = re.compile(r"(?:[•*·▪●◦-] |•|\(?\d{1,3}[.)] )")

SMALL_WORD = re.compile("an?|and|a[st]|after|but|by|for|from|in|into|o[fnr]|only|the|to|vs|with")


def is_title(text: str, most_words: int = 8) -> bool:
    """Return whether words are capitalised as a heading's are."""
    words = re.findall(r"[^\W\d_][\w']*", text)
    if not 0 < len(words) <= most_words or not words[0][0].isupper() or len(text) > 80:
        return False
    ends_well = words[-1][0].isupper() or text.endswith(")")
    return ends_well and all(
        word[0].isupper() or word == "optional" or SMALL_WORD.fullmatch(word) for word in words
    )


def next_rolls(roll: re.Match[str]) -> tuple[int, ...]:
    """Return where the row after this one starts; a D66 goes from 16 to 21."""
    last = int(roll["high"] or roll["low"])
    return (last + 1, last + 5) if last > 10 and last % 10 == 6 else (last + 1,)
