"""What a rulebook's own words say of its language and its date."""

import datetime
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from rulings.importing.draft import Unused
from rulings.text.dates import parse_day
from rulings.text.errors import JudgeError

_COMMON_WORDS = {
    "en": "the of and is to that with may each if their are player",
    "fr": "le les des est une et du dans pour peut pas qui sont joueur chaque",
    "de": "der die das und ist ein eine nicht mit wird spieler",
    "es": "el los las una y por puede jugador cada",
    "it": "il gli di che è della può giocatore ogni",
    "pt": "os uma não do da pode jogador em",
}
_SAMPLE = 50_000
DAY = r"[0-9]{1,4}[/.-][0-9]{1,2}[/.-][0-9]{1,4}|\w{1,10}\.? (?:of )?\w{1,10}\.?,? [0-9]{4}"
_WEEKDAY = r"(?:(?:[a-z]+day|[a-z]{3,6}di|dimanche),? )?"
_DAY = rf"(?: as of| from| on| since| à (?:partir|compter) du| depuis le| le| au| du)? ?[:–—-]? {_WEEKDAY}({DAY})"
_IN_FORCE = re.compile(rf"(?i)(?:\beffective(?: date)?|\bin (?:effect|force)|en vigueur|date d['’]effet){_DAY}")
_UPDATED = re.compile(rf"(?i)\b(?:updated?|revised|revision|modified|mise?s? à jour|révisée?s?|révision){_DAY}")
_PUBLISHED = re.compile(
    rf"(?i)(?:\b(?:published|released?|issued|publiée?|date|as of){_DAY}|\bv[\w. ]{{1,14}}[(,–—-] ?({DAY}))"
)


def language_of(text: str) -> str | None:
    """The language, where one clearly leads."""
    words = Counter(re.findall(r"\w+", text[:_SAMPLE].lower()))
    scores = Counter({lang: sum(words[word] for word in common.split()) for lang, common in _COMMON_WORDS.items()})
    (lang, most), (_, second) = scores.most_common(2)
    return lang if most > 2 * second else None


def effective_date(unused: Sequence[Unused]) -> datetime.date | None:
    """The day from which the rules are said to hold, or else of their update or release, if there is no doubt of it."""
    # A date may stand on the line below its label.
    front = [" ".join(each.text for each in unused if each.reason == "front")]
    rest = [each.text for each in unused if each.reason not in ("front", "notes")]
    for pattern, lines in (
        (_IN_FORCE, front),
        (_IN_FORCE, rest),
        (_UPDATED, front),
        (_UPDATED, rest),
        (_PUBLISHED, front),
    ):
        if written := {found[found.lastindex or 0] for line in lines for found in pattern.finditer(line)}:
            days = set(map(day_of, written)) - {None}
            return days.pop() if len(days) == 1 else None
    return None


def day_of(written: str) -> datetime.date | None:
    """The day, if it can be read one way only."""
    with suppress(JudgeError):
        return parse_day(written.replace(" of ", " "))
    return None
