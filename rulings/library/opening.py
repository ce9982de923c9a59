"""Opening the games: the shipped packs, those given by folder, their amendments and an event."""

import datetime
from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from rulings.cards.card_list import Card, CardList
from rulings.files.disk import StrPath
from rulings.files.toml_lines import error_near
from rulings.games.folders import SHIPPED, is_shipped, shipped_games
from rulings.packs.loading import load_pack, load_shipped
from rulings.rules.history import timeline, versions_on
from rulings.rules.limits import card_number, with_card_numbers
from rulings.rules.pack import MANIFEST, Pack, cards_of
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, locale_language
from rulings.text.spelling import fold, unknown

say = Catalog(__file__)


AsOf = str | datetime.date | None


def open_rulebook(
    game: str | None = None,
    *,
    lang: str | None = None,
    as_of: AsOf = None,
    event: StrPath | None = None,
    packs: Iterable[StrPath] = (),
    cards: Iterable[StrPath] = (),
) -> Rulebook:
    """One game's rules. `game` may be left out where the event or the packs name only one."""
    return only(open_rulebooks(game, lang=lang, as_of=as_of, event=event, packs=packs, cards=cards))


def open_rulebooks(
    game: str | None = None,
    *,
    lang: str | None = None,
    as_of: AsOf = None,
    event: StrPath | None = None,
    packs: Iterable[StrPath] = (),
    cards: Iterable[StrPath] = (),
) -> list[Rulebook]:
    """The rules of `game`; without it, of the event's game, or of the games of `packs`, or of all shipped games.

    `as_of` is a date or a version's name. It defaults to the event's date, or else today. The card lists
    in `cards` add to those of the games that they fit.
    """
    lang = lang or locale_language()
    folders = [Path(folder) for folder in packs]
    if event is not None:
        books = _at_event(Path(event), game, folders, lang, as_of)
    else:
        books = _dated([_sound(found) for found in gather(game, folders)], lang, as_of)
    if files := [Path(file) for file in cards]:
        from rulings.decks.card_lists import cards_by_game

        more = cards_by_game(books, files)
        return [book.with_cards(more[book.game]) for book in books]
    return books


def _at_event(folder: Path, game: str | None, packs: list[Path], lang: str, as_of: AsOf) -> list[Rulebook]:
    from rulings.cards.card_files import read_cards
    from rulings.events.choices import at_event
    from rulings.events.settings import read_event

    event = read_event(folder)
    stated = event.settings.game
    cards = [card for file in event.card_files for card in read_cards(file)]
    try:
        games = [_sound(found) for found in gather(stated.strip() if stated else game, [*event.packs, *packs], cards)]
    except JudgeError as error:
        raise error if error.file or not stated else event.error(error.message, "game") from None
    if game and stated and fold(game) != games[0][0].game:
        raise event.error(say("other-game", ours=games[0][0].game, asked=game), "game")
    for pack in _given(event.packs):
        if stated and pack.game != games[0][0].game:
            message = say("other-games-pack", folder=pack.folder, theirs=pack.game, ours=games[0][0].game)
            raise event.error(message, "amendments" if event.settings.amendments else "packs")
    try:
        books = _dated(games, lang, as_of or event.date)
    except JudgeError as error:
        raise error if error.file or as_of else event.error(error.message, "date") from None
    return at_event(event, books, cards)


def only(books: Sequence[Rulebook]) -> Rulebook:
    if len(books) > 1:
        raise JudgeError(say("which-game", games=[book.game for book in books]))
    return books[0]


def gather(game: str | None, folders: Iterable[Path], more_cards: Sequence[Card] = ()) -> list[list[Pack]]:
    """For each game asked for, its own pack and then its amendments. A given pack replaces a shipped one."""
    given = _given(folders)
    own: dict[str, Pack] = {}
    for pack in (pack for pack in given if not pack.is_amendment):
        if pack.game in own:
            raise JudgeError(say("game-twice", game=pack.game, other=own[pack.game].folder), pack.folder)
        own[pack.game] = pack
    known = sorted({*shipped_games(), *own})
    for pack in given:
        if pack.game not in known:
            message = unknown(say("unknown-game"), pack.game, known)
            raise error_near(message, str(Path(pack.folder, MANIFEST)), 1, "extends")
    if game is not None and fold(game) not in known:
        raise JudgeError(unknown(say("unknown-game"), game, known))
    names = [fold(game)] if game else sorted({pack.game for pack in given}) or known
    return [
        _with_amendments(
            own.get(name) or load_shipped(SHIPPED / name),
            [pack for pack in given if pack.is_amendment and pack.game == name],
            more_cards,
        )
        for name in names
    ]


def _given(paths: Iterable[Path]) -> list[Pack]:
    """Each pack once, named by its folder or by its `pack.toml`."""
    folders = [path.parent if path.name.lower() == MANIFEST and path.is_file() else path for path in paths]
    return [load_pack(folder) for folder in {folder.resolve(): folder for folder in folders}.values()]


def _with_amendments(pack: Pack, amendments: list[Pack], more_cards: Sequence[Card]) -> list[Pack]:
    if not amendments:
        return [pack]
    from rulings.packs.faq import with_faq

    cards = cards_of([pack, *amendments], more_cards)
    return [pack, *(with_faq(_with_card_numbers(each, cards), [pack, *amendments], cards) for each in amendments)]


def _with_card_numbers(amendment: Pack, cards: CardList) -> Pack:
    entries = (
        replace(entry, cards=tuple(card_number(typed, cards, entry.file, entry.line) for typed in entry.cards))
        for entry in amendment.entries
    )
    versions = (with_card_numbers(version, cards) for version in amendment.versions)
    return replace(amendment, versions=tuple(versions), entries=tuple(entries))


def _sound(packs: list[Pack]) -> list[Pack]:
    if len(packs) > 1 or not (packs[0].sound or is_shipped(packs[0])):
        from rulings.packs.soundness import unsound

        if fault := next(unsound(packs), None):
            raise fault
    return packs


def _dated(games: list[list[Pack]], lang: str, as_of: AsOf) -> list[Rulebook]:
    if isinstance(as_of, str):
        versions = [(packs, version) for packs in games for version in timeline(packs)]
        if named := [(packs, version) for packs, version in versions if fold(version.name) == fold(as_of.strip())]:
            return [Rulebook(packs, [version], lang).at(version) for packs, version in named]
        from rulings.text.dates import parse_day

        day = parse_day(as_of)
        if day is None:
            names = dict.fromkeys(version.name for _, version in versions)
            raise JudgeError(unknown(say("unknown-version"), as_of, names))
        as_of = day
    elif isinstance(as_of, datetime.datetime):
        as_of = as_of.date()
    return _begun(games, lang, as_of) if as_of else [_on_day(packs, lang, None) for packs in games]


def _begun(games: list[list[Pack]], lang: str, day: datetime.date) -> list[Rulebook]:
    """The games that had rules on that day. Each names those that had none yet."""
    firsts = [(packs, packs[0].versions[0].first_day) for packs in games]
    later = [(packs[0].name, first) for packs, first in firsts if first and day < first]
    begun = [(packs, first) for packs, first in firsts if not first or first <= day]
    # A shipped game that bears no date is no reason to accept a day that the dated ones refuse.
    if later and not any(first or not is_shipped(packs[0]) for packs, first in begun):
        name, first = min(later, key=lambda pair: pair[1])
        raise JudgeError(say("too-early", day=day, game=name, first=first))
    remarks = [say("left-out", game=name, first=first) for name, first in later]
    return [_on_day(packs, lang, day).changed(remarks=remarks) for packs, _ in begun]


def _on_day(packs: list[Pack], lang: str, day: datetime.date | None) -> Rulebook:
    versions = timeline(packs)
    today = datetime.date.today()
    in_force = versions_on(versions, day or today) or versions[:1]
    # Seen from a past date, the game's own later versions are history, not announcements.
    history = versions_on(packs[0].versions, today)
    announced = [version for version in versions if version not in in_force and version not in history]
    return Rulebook(packs, in_force, lang, announced=announced, day=day)
