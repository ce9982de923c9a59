"""One legal deck, as LibreOffice saved it."""

from pathlib import Path

import pytest

SAVED = Path(__file__).parent / "libreoffice"
RIGHT = {
    "columns": ("legal", 0),
    "form": ("legal", 0),
    "page-numbers": ("legal", 0),
    "side-board-page": ("legal", 15),
    "struck": ("review", 0),
    "text-box": ("legal", 0),
    "struck-row": ("review", 0),
    "wrapped-cells": ("legal", 0),
    "tracked": ("review", 0),
}


@pytest.mark.parametrize("name", sorted(path.name for path in SAVED.glob("[a-z]*")))
def test_the_deck_is_read_whole(judged, name):
    (deck,) = judged((SAVED / name).read_bytes())
    # A workbook's struck row is counted.
    assert deck.counts["main"] == (43 if name.startswith("struck-row") else 40)
    assert (deck.verdict, deck.counts["side"]) == RIGHT[Path(name).stem]
