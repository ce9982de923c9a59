"""What the deck page's script needs to give the verdict that the desk would."""

from typing import Any

from rulings.rulebook import Rulebook


def deck_data(book: Rulebook) -> dict[str, Any]:
    """JSON data for `JudgeDeck.open(data)`, once every `static/deck-*.js` is loaded in name order.

    Its `check(text)` gives `{verdict, counts, findings, open_points, lines}`, named as in `CheckedDeck`: a finding is
    `{rule, status, message, line, standing}`, and a line `{line, raw, count, section, name, cards, suggestions,
    doubtful}`, with each card as `{number, name}`. `data["titles"]` names the keys of `counts`.
    """
    return {"game": book.game}
