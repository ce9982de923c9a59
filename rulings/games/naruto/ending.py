"""The end phase: who wins, and the hand limit."""

from collections.abc import Generator, Mapping

from rulings.checks.kit import Catalog, Count, Rules, Situation, Step, Steps, assume, breach, check, note, suppose
from rulings.games.naruto.names import OPPONENT, Player, term

say = Catalog(__file__)


class Score(Situation, frozen=True):
    gains: Count
    deck: Count


class Scores(Situation, frozen=True):
    active: Score
    inactive: Score


class Hand(Situation, frozen=True):
    hand: Count
    player: Player = "active"
    discarded: Count | None = None


@check("game-end", Scores, say, enforces=["8.1", "8.2", "8.3"], open_points=["empty-deck"])
def game_end(game: Scores, book: Rules) -> Steps:
    scores: dict[Player, Score] = {"active": game.active, "inactive": game.inactive}
    at_once = book.reading("empty-deck") == "at-once"
    yield note("8.3", say("decks-first" if at_once else "gains-first"))
    for judge in (_by_decks, _by_gains) if at_once else (_by_gains, _by_decks):
        if winner := (yield from judge(scores, book)):
            return {"winner": winner}
    return {"winner": None}


@check("hand-limit", Hand, say, enforces=["8.4"])
def hand_limit(held: Hand, book: Rules) -> Steps:
    limit = book.param("8.4", "max_hand")
    due = max(held.hand - limit, 0) if held.player == "active" else 0
    key = "discards" if due else "within-limit" if held.player == "active" else "not-active"
    ruling = say(key, hand=held.hand, limit=limit, due=due)
    if held.discarded in (None, due):
        yield note("8.4", ruling)
        yield assume("8.4", say("if-discards" if due else "if-keeps-all", due=due), "discarded", rare=not due)
        if held.discarded:
            yield assume("8.4", say("if-active"), "player")
    else:
        yield breach("8.4", say("wrong-discard", ruling=ruling, discarded=held.discarded))
        if not held.discarded:
            yield suppose("8.4", say("if-active"), "player")
    return {"discard": due}


def _by_gains(scores: Mapping[Player, Score], book: Rules) -> Generator[Step, None, Player | None]:
    needed = book.param("8.1", "gains_to_win")
    match [player for player, score in scores.items() if score.gains >= needed]:
        case []:
            yield note("8.1", say("nobody-has-gains", needed=needed))
            return None
        case [player]:
            yield note("8.1", say("has-gains", who=term(player), gains=scores[player].gains, needed=needed))
            return player
    yield note("8.1", say("both-have-gains", needed=needed))
    return "active"


def _by_decks(scores: Mapping[Player, Score], book: Rules) -> Generator[Step, None, Player | None]:
    match [player for player, score in scores.items() if score.deck == 0]:
        case []:
            yield note("8.2", say("no-empty-deck"))
            return None
        case [player]:
            yield note("8.2", say("empty-deck", who=term(player)))
            return OPPONENT[player]
    yield note("8.2", say("both-empty"))
    return "inactive"
