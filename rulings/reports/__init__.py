"""Reports on checked decks: CSV for a spreadsheet, or one HTML file for paper and phones."""

from collections.abc import Sequence
from pathlib import Path

from rulings.decks.checked import CheckedDeck
from rulings.decks.desk import Desk
from rulings.files import file_error, write_whole
from rulings.reports.destination import refuse_bad_destination, without_reports

__all__ = ["refuse_bad_destination", "without_reports", "write_report"]


def write_report(path: Path, decks: Sequence[CheckedDeck], desk: Desk, notices: Sequence[str] = ()) -> None:
    """Write the report that the extension of `path` asks for, whole or not at all."""
    refuse_bad_destination(path, (Path(deck.source) for deck in decks))
    if path.suffix.lower() == ".csv":
        from rulings.reports.spreadsheet import spreadsheet

        content = spreadsheet(decks, desk.books[0].lang, notices)
    else:
        from rulings.reports.page import page

        content = page(decks, desk, notices)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error(error, path.parent) from None
    write_whole(path, content)
