"""Whether a card with a tag word gets its bonus."""

from typing import Literal

from rulings.checks.kit import Catalog, Count, MissingField, Rules, Situation, Steps, check, note

say = Catalog(__file__)

_RULES = {"turbo": "7.4.1.1", "flow": "7.4.2.1", "fury": "7.4.3.1", "sacrifice": "7.4.4.1", "domination": "7.4.5.1"}


class Tagged(Situation, frozen=True):
    word: Literal["turbo", "flow", "fury", "sacrifice", "domination"]
    own: Count
    opponent: tuple[Count, ...] = ()


@check("tag-word", Tagged, say, enforces=tuple(_RULES.values()))
def a_tag_word_gives_its_bonus_on_a_condition(given: Tagged, book: Rules) -> Steps:
    match given.word:
        case "fury":
            bonus = given.own == 0
        case "flow" | "sacrifice":
            bonus = given.own > 0
        case _ if not given.opponent:
            raise MissingField("opponent", say("needs-opponent", word=given.word.title()))
        case _:
            bonus = given.own > max(given.opponent)
    outcome = say("bonus" if bonus else "no-bonus")
    yield note(_RULES[given.word], say(given.word, own=given.own, opponent=given.opponent, outcome=outcome))
    return {"bonus": bonus}
