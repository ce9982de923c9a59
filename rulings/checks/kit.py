"""All that a game's code imports from the engine."""

from rulings.cards.card_list import Card, CardList
from rulings.cards.names import loose_key, name_key
from rulings.checks.card_values import Printed, as_listed, find_card, number_on, of_another_type, printed_as, resting_on
from rulings.checks.definition import SELDOM, Count, MissingField, Name, Rules, Situation, check
from rulings.checks.figures import Exchange, Figure, Illustrations, Move, Pen, Phase, Plan, Turn
from rulings.checks.steps import Result, Step, Steps, assume, breach, doubt, in_doubt, note, recall, suppose
from rulings.checks.sums import TERM, terms_of
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, Message
from rulings.text.spelling import fold, unknown, within

__all__ = [
    "SELDOM",
    "TERM",
    "Card",
    "CardList",
    "Catalog",
    "Count",
    "Exchange",
    "Figure",
    "Illustrations",
    "JudgeError",
    "Message",
    "MissingField",
    "Move",
    "Name",
    "Pen",
    "Phase",
    "Plan",
    "Printed",
    "Result",
    "Rules",
    "Situation",
    "Step",
    "Steps",
    "Turn",
    "as_listed",
    "assume",
    "breach",
    "check",
    "doubt",
    "find_card",
    "fold",
    "in_doubt",
    "loose_key",
    "name_key",
    "note",
    "number_on",
    "of_another_type",
    "printed_as",
    "recall",
    "resting_on",
    "suppose",
    "terms_of",
    "unknown",
    "within",
]
