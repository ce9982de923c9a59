"""Writing a report."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from rulings.decks.piles import Pile
from rulings.files.disk import file_error, write_whole
from rulings.reports.destination import refuse_bad_destination

if TYPE_CHECKING:
    from rulings.events.notebook import Recorded

# Excel takes UTF-8 only after a byte-order mark.
_FOR_EXCEL = "utf-8-sig"


def write_report(path: Path, pile: Pile) -> None:
    """Write the report that the extension of `path` asks for, whole or not at all."""
    refuse_bad_destination(path)
    if path.suffix.lower() == ".csv":
        from rulings.reports.spreadsheet import spreadsheet

        _write(path, spreadsheet(pile.decks, pile.lang, pile.notices).encode(_FOR_EXCEL))
    else:
        from rulings.reports.page import page

        _write(path, page(pile))


def write_notes(path: Path, notes: "Iterable[Recorded]", lang: str) -> None:
    from rulings.reports.spreadsheet import notes_sheet

    refuse_bad_destination(path, of_notes=True)
    _write(path, notes_sheet(notes, lang).encode(_FOR_EXCEL))


def _write(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error(error, path.parent) from None
    write_whole(Path(os.path.realpath(path)) if path.is_symlink() else path, content)
