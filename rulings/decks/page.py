"""What the deck page's script needs to give the verdict that the desk would."""

from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from rulings.cards import card_list, names
from rulings.checks import verdicts
from rulings.decks import counts, lengths, listing, matching, neighbours, ruling, seat, spellings, team
from rulings.decks.seat import Seat
from rulings.rules.rulebook import Rulebook

_CATALOGS = {
    "counts": counts.say,
    "listing": listing.say,
    "matching": matching.say,
    "seat": seat.say,
    "team": team.say,
    "verdicts": verdicts.say,
}
_LIMITS = {
    "slipLengths": names.SLIP_LENGTHS,
    "suggestedNames": card_list.SUGGESTED_NAMES,
    "line": spellings.LINE_LIMIT,
    "shown": spellings.SHOWN_LIMIT,
    "linesShown": counts.LINES_SHOWN,
    "largestTeam": team.LARGEST_TEAM,
    "teams": team.MOST_TEAMS,
    "unknownLines": lengths.MOST_UNKNOWN_LINES,
    "unknownText": lengths.MOST_UNKNOWN_TEXT,
    "lines": lengths.MOST_LINES,
    "cuts": lengths.MOST_CUTS,
    "findings": ruling.MOST_FINDINGS,
    "rankedLines": neighbours.RANKED_LINES,
    "rankedSection": neighbours.RANKED_SECTION,
    "describedWords": matching.DESCRIBED_WORDS,
    "shortened": matching.SHORTENED,
    "mostCopies": listing.MOST_COPIES,
    "listedLines": listing.LISTED_LINES,
    "listedWords": listing.LISTED_WORDS,
}


def deck_data(book: Rulebook) -> dict[str, Any]:
    """JSON data for `JudgeDeck.open(data)`, once every `static/deck-*.js` is loaded in name order.

    Its `check(text)` gives `{verdict, counts, findings, open_points, lines}`, named as in `CheckedDeck`: a finding is
    `{rule, status, message, line, standing}`, and a line `{line, raw, count, section, name, cards, suggestions,
    doubtful}`, with each card as `{number, name}`. `data["titles"]` names the keys of `counts`.
    """
    place = Seat(book)
    data = {
        "game": book.game,
        "lang": book.lang,
        "titles": place.terms.titles,
        "limits": _LIMITS,
        "edges": spellings.EDGES,
        "entities": sorted(spellings.entities().items()),
        "smallWords": names.SMALL_WORDS,
        "spellings": {**spellings.SPELLINGS, "words": {name: sorted(keys) for name, keys in spellings.WORDS.items()}},
        "headings": sorted(place.reader.headings.sections.items()),
        "messages": {name: catalog.wordings(book.lang) for name, catalog in _CATALOGS.items()},
        **_cards(place.matcher),
        "terms": _terms(place, book),
        "points": [_point(place, choice.point) for choice in place.terms.deck.choices() if book.holds(choice.point)],
        "upcoming": [_terms(place, later) for later in book.upcoming],
    }
    plain: dict[str, Any] = to_builtins(data)
    return plain


def _cards(matcher: matching.Matcher) -> dict[str, Any]:
    known = matcher.cards
    places = {card: place for place, card in enumerate(known)}
    texts: dict[str, int] = {}

    def row(card: card_list.Card) -> dict[str, Any]:
        """Only what differs from the script's defaults. A text is only ever compared, so a number stands for it."""
        name, kin = matcher.name_of(card), matcher.kin_of(card)
        stated = {
            "shared": name != names.name_key(card.name) and name,
            "kin": kin != name and kin,
            "type": matcher.type_of(card),
            "typeGuessed": not card.type,
            "series": card.series,
            "factions": card.factions,
            "cores": [named[0].name if (named := known.named(core)) else core for core in card.cores],
            "base": card.evolves_from and [card.evolves_from, known.shared_name(card.evolves_from)],
            "text": (text := known.text_of(card)) is not None and texts.setdefault(text, len(texts) + 1),
            "original": (original := known.original(card)) is not card and original.number,
        }
        return {"number": card.number, "name": card.name, **{key: value for key, value in stated.items() if value}}

    return {
        "cards": list(map(row, known)),
        "names": [(name, [places[card] for card in named]) for name, named in known.spelt],
        "hasList": matcher.has_list,
        "prefixes": sorted(matcher.prefixes),
        "prefixAliases": sorted(known.prefix_aliases.items()),
        "prefixTypes": sorted((prefix, matcher.type_key(name)) for prefix, name in known.prefix_types.items()),
        "types": sorted(matcher.types.items()),
    }


def _terms(place: Seat, book: Rulebook) -> dict[str, Any]:
    found = place.terms_of(book)
    rules = [book.entry(number) for number in found.deck.cited() if book.holds(number)]

    def worded(count: counts.Count) -> counts.Count:
        words = {key: each if isinstance(each, str) else book.say(each) for key, each in count.words.items()}
        return replace(count, words=dict(words))

    def step(found: verdicts.Step) -> dict[str, Any]:
        return {"status": found.status, "rule": found.rule, "message": book.say(found.message), "line": None}

    return {
        "version": book.version.name,
        "day": str(book.version.first_day),
        "deck": found.deck,
        "declared": found.declared,
        "sideApart": found.side_apart,
        "factionsApart": found.factions_apart,
        "homes": list(found.homes.items()),
        "sections": list(found.deck.sections),
        "fullDeck": found.full_deck,
        "hasFactions": found.has_factions,
        "forbidden": sorted(found.forbidden),
        "exempt": found.limits.exempt,
        "cardCounts": list(map(worded, found.limits.counts)),
        "counts": list(map(worded, found.counts)),
        "doubts": list(map(step, found.doubts)),
        # Left for the script to word, since the site says it otherwise.
        "unchecked": ruling.unchecked(found).message[1:],
        "enforced": found.enforced,
        "rules": {rule.number: {"standing": rule.standing, "rewordedBy": rule.reworded_by} for rule in rules},
        "switchedOff": book.house.switched_off,
    }


def _point(place: Seat, name: str) -> dict[str, Any]:
    book = place.book
    entry, reading = book.entry(name), book.reading(name)
    others = [other for other in entry.readings if other != reading]
    return {
        "name": name,
        "reading": entry.reading_name(reading or "", book.lang),
        "chosen": name in book.house.readings,
        "rule": next(filter(book.holds, entry.rules), None),
        "others": [
            {"name": entry.reading_name(other, book.lang), "terms": _terms(place, book.with_reading(name, other))}
            for other in others
        ],
    }
