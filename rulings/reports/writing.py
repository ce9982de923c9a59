"""Writing a report."""

from pathlib import Path

from rulings.decks.piles import Pile
from rulings.files.disk import file_error, write_whole
from rulings.reports.destination import refuse_bad_destination


def write_report(path: Path, pile: Pile) -> None:
    """Write the report that the extension of `path` asks for, whole or not at all."""
    refuse_bad_destination(path, (Path(deck.source) for deck in pile.decks))
    if path.suffix.lower() == ".csv":
        from rulings.reports.spreadsheet import spreadsheet

        content = spreadsheet(pile.decks, pile.lang, pile.notices)
    else:
        from rulings.reports.page import page

        content = page(pile)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error(error, path.parent) from None
    write_whole(path, content)
