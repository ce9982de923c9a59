"""All that a game's code imports from the engine."""

from rulings.cards.card_list import CardList
from rulings.cards.names import loose_key, name_key
from rulings.checks.definition import Count, MissingField, Name, Rules, Situation, check
from rulings.checks.figures import Exchange, Figure, Illustrations, Move, Pen, Phase, Plan, Turn
from rulings.checks.verdicts import Result, Step, Steps, breach, doubt, note
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, Message
from rulings.text.spelling import fold, unknown

__all__ = [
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
    "breach",
    "check",
    "doubt",
    "fold",
    "loose_key",
    "name_key",
    "note",
    "unknown",
]
