"""What a rulebook's own words say of its language and its date."""

import datetime
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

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
_IN_FORCE = re.compile(
    r"(?i)(?:\beffective(?: date)?|\bin (?:effect|force)|en vigueur|date d['’]effet)"
    r"(?: as of| from| on| since| à (?:partir|compter) du| depuis le| le| au)? ?:? "
    r"([0-9]{1,4}[/.-][0-9]{1,2}[/.-][0-9]{1,4}|\w{1,10}\.? \w{1,10}\.?,? [0-9]{4})"
)


def language_of(text: str) -> str | None:
    """The language, where one clearly leads."""
    words = Counter(re.findall(r"\w+", text[:_SAMPLE].lower()))
    scores = Counter({lang: sum(words[word] for word in common.split()) for lang, common in _COMMON_WORDS.items()})
    (lang, most), (_, second) = scores.most_common(2)
    return lang if most > 2 * second else None


def effective_date(lines: Iterable[str]) -> datetime.date | None:
    """The day from which the lines say that the rules hold, if they name exactly one and it can be read one way."""
    days = set()
    for written in {written for line in lines for written in _IN_FORCE.findall(line)}:
        with suppress(JudgeError):
            days.add(parse_day(written))
    days.discard(None)
    return days.pop() if len(days) == 1 else None
