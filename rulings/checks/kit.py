"""All that a game's code imports from the engine."""

from rulings.cards.card_list import CardList
from rulings.cards.names import loose_key, name_key
from rulings.checks.definition import SELDOM, Count, MissingField, Name, Rules, Situation, check
from rulings.checks.figures import Exchange, Figure, Illustrations, Move, Pen, Phase, Plan, Turn
from rulings.checks.steps import Result, Step, Steps, assume, breach, doubt, note, suppose
from rulings.checks.sums import TERM, terms_of
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, Message
from rulings.text.spelling import fold, unknown

__all__ = [
    "SELDOM",
    "TERM",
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
    "Result",
    "Rules",
    "Situation",
    "Step",
    "Steps",
    "Turn",
    "assume",
    "breach",
    "check",
    "doubt",
    "fold",
    "loose_key",
    "name_key",
    "note",
    "suppose",
    "terms_of",
    "unknown",
]
