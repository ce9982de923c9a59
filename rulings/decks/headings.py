"""Headings and totals, and the section that each opens. `deck-3-lines.js` holds its twin."""

from functools import lru_cache

from rulings.cards.names import name_key, number_parts, words_of
from rulings.decks.checked import MAIN, SIDE
from rulings.decks.matching import REMEMBERED, Matcher
from rulings.decks.readings import COMPANION, GROUP, MAYBE, Reading
from rulings.decks.spellings import PATTERNS, WORDS
from rulings.decks.splits import Splitter
from rulings.rules.deck_rules import DeckRules


class Headings:
    def __init__(self, splitter: Splitter, deck: DeckRules) -> None:
        self.splitter = splitter
        self.sections = _sections(deck, splitter.matcher)
        self.read = lru_cache(REMEMBERED)(self._read)

    def _read(self, text: str) -> Reading | None:
        # "NI (20)" is a heading, and "NI 999" a card that is not known.
        if number_parts(self.splitter.take_number(text)[0])[0] in self.splitter.matcher.prefixes:
            return None
        words = list(words_of(PATTERNS["enumerator"].sub("", text)))
        if "".join(words) not in self.sections and PATTERNS["maybe"].match(" ".join(words)):
            return Reading("heading", text, section=MAYBE) if self._names_no_card(words) else None
        words = [word.strip("x") if word.strip("x").isdigit() else word for word in words]
        totals = [word for word in words if word.isascii() and word.isdigit()]
        if any(len(total) > 3 for total in totals):
            return None
        total = int(totals[0]) if totals else None
        rest = [word for word in words if word not in totals and word not in WORDS["fillers"]]
        titles = [word for word in rest if word not in WORDS["totals"]]
        if _ends_in_an_initial(titles) and "(s)" not in text.lower():
            return None
        section = self.sections.get("".join(titles).removesuffix("s"))
        if section is None:
            section = self._joint(titles)
        if len(titles) < len(rest):
            return Reading("total", text, total) if not titles or section is not None else None
        if not titles and WORDS["cards"].intersection(words):
            return Reading("total", text, total)
        return None if section is None else Reading("heading", text, total, section)

    def _names_no_card(self, words: list[str]) -> bool:
        return next(self.splitter.matcher.cards.names_among(tuple(words)), None) is None

    def _joint(self, words: list[str]) -> str | None:
        """The section of a heading made of several, such as "Missions & Clients" or "Side board / Réserve"."""
        sections: set[str] = set()
        pending = ""
        for word in (word for word in words if word != "et"):
            pending += word
            if (section := self.sections.get(pending.removesuffix("s"))) is not None:
                sections.add(section)
                pending = ""
            elif pending in WORDS["endings"] and sections:
                pending = ""
        return sections.pop() if len(sections) == 1 and not pending else None


def _sections(deck: DeckRules, matcher: Matcher) -> dict[str, str]:
    """The section that each heading opens, by its key."""
    types = map(name_key, {card.type for card in matcher.cards})
    factions = map(name_key, {faction for card in matcher.cards for faction in card.factions})
    groups = [*WORDS["groups"], *WORDS["exported"], *matcher.types, *types, *factions, *matcher.cards.prefix_types]
    headings = dict.fromkeys(groups, GROUP)
    headings |= dict.fromkeys(WORDS["main"], MAIN) | dict.fromkeys(WORDS["side"], SIDE)
    headings |= dict.fromkeys(WORDS["maybe"], MAYBE) | dict.fromkeys(WORDS["companion"], COMPANION)
    for key, section in deck.sections.items():
        titles = [section.title] if isinstance(section.title, str) else section.title.values()
        of_type = [word for word, kind in matcher.types.items() if kind == matcher.type_key(section.type)]
        headings |= dict.fromkeys(map(name_key, [key, section.type, *titles, *section.headings, *of_type]), key)
    return {key.removesuffix("s"): section for key, section in headings.items() if key}


def _ends_in_an_initial(words: list[str]) -> bool:
    """In "3 Hero: E", the letter is a card's name, and does not spell "Heroes"."""
    return len(words) > 1 and len(words[-1]) == 1 and len(words[-2]) > 1
