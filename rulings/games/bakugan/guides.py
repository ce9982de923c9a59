"""The turn, a batch and the at-a-glance tables, for the site. Every outcome in them comes from a check."""

from msgspec import to_builtins

from rulings.checks.kit import Catalog, Exchange, Figure, Illustrations, Move, Pen, Phase, Plan, Turn
from rulings.games.bakugan.batch import Play, Plays

_MOMENTS = (
    *("draw", "energize", "after-selection", "roll", "power", "victor"),
    *("damage", "after-flip", "after-damage", "retracting", "play", "charge"),
)


def _turn(pen: Pen) -> list[Figure]:
    phases = [
        Phase("5.2", ["5.3", "5.4"]),
        Phase("5.5", ["5.6", "5.7"]),
        Phase("5.8", ["5.9", "5.10", "5.11", "5.13"]),
        Phase("5.14", ["5.15", "5.16", "5.17"]),
    ]
    return [Turn(phases)]


def _timing(pen: Pen) -> list[Figure]:
    verdicts = {moment: pen.verdict("step", step=moment, action="card").verdict for moment in _MOMENTS}
    rows = [[pen.words(f"at-{moment}"), pen.words(f"play-{verdict}")] for moment, verdict in verdicts.items()]
    return [pen.table("timing", rows, cites=[pen.rule("step", step=moment, action="card") for moment in _MOMENTS])]


def _batch(pen: Pen) -> list[Figure]:
    starting_passes, other_passes = Play(player="starting", passes=True), Play(player="other", passes=True)
    plays = (
        Play(player="starting", card=pen.words("card", letter="A")),
        starting_passes,
        Play(player="other", card=pen.words("card", letter="B")),
        *(other_passes, starting_passes, starting_passes, other_passes),
    )
    return [_drawn(pen, Plays(plays=plays))]


def _drawn(pen: Pen, said: Plays) -> Exchange:
    moves: list[Move] = []
    before = pen.decided("batch", plays=[])
    for count, play in enumerate(said.plays, 1):
        after = pen.decided("batch", plays=to_builtins(said.plays[:count]))
        resolved = after["resolved"][len(before["resolved"]) :]
        priority = pen.words(f"priority-{after['priority']}")
        move = Move(
            player=pen.words(play.player),
            second_player=play.player == "other",
            action=play.card or play.kind or pen.words("passes"),
            detail=pen.words("negates", card=play.negates) if play.negates else priority if play.card else "",
            waiting=(before if resolved else after)["waiting"],
        )
        moves.append(move)
        moves += [
            Move(action=pen.words("resolves", card=c), detail=priority, waiting=after["waiting"]) for c in resolved
        ]
        before = after
    return Exchange(pen.words("batch-caption"), moves)


def _victor(pen: Pen) -> list[Figure]:
    cases: dict[str, dict[str, object]] = {
        "more-power": {"starting": [600], "other": [500]},
        "opens-alone": {"other": [100]},
        "tie-costs": {"starting": [500], "other": [500], "starting_flips": [2], "other_flips": [4]},
    }
    rows = [
        [pen.words(name), pen.words(f"victor-{pen.decided('victor', **case)['victor']}")]
        for name, case in cases.items()
    ]
    return [pen.table("victor", rows, cites=["5.10.1", "5.10.1", "5.9.2.1"])]


def _damage(pen: Pen) -> list[Figure]:
    cases: dict[str, dict[str, object]] = {
        "alone": {},
        "doubled": {"double": True},
        "with-team": {"team": [3, 2]},
        "with-negative": {"team": [3, -2]},
        "team-doubled": {"team": [3, 2], "double": True},
        "mate-doubled": {"team": [3, 2], "team_strikes": True},
    }
    rows = [[pen.words(name), str(pen.decided("damage", rating=[4], **c)["damage"])] for name, c in cases.items()]
    return [pen.table("damage", rows, cites=["5.11.1", "7.3.1.1", "5.12.2", "5.12.2.1", "5.12.2.3", "5.12.2.3"])]


def _game_end(pen: Pen) -> list[Figure]:
    cases: dict[str, dict[str, object]] = {
        "last-card": {"deck": 3, "damage": 3},
        "past-last-card": {"deck": 3, "damage": 4},
        "empty-draw": {"deck": 0, "event": "draw"},
        "empty-tie": {"deck": 0, "event": "tie-break", "opponent_deck": 1},
        "both-empty-tie": {"deck": 0, "event": "tie-break", "opponent_deck": 0},
    }
    rows = [[pen.words(name), pen.words(pen.decided("game-over", **case)["game"])] for name, case in cases.items()]
    return [pen.table("game-end", rows, cites=[pen.rule("game-over", **case) for case in cases.values()])]


ILLUSTRATIONS = Illustrations(
    say=Catalog(__file__),
    guides=(
        Plan("turn", _turn, ["5.1.1", "5.2.1", "5.5.1", "5.8.1", "5.14.1"], on_sheet=True),
        Plan(
            "timing",
            _timing,
            ["5.2.1", "5.6.2", "5.9.1", "5.10.3", "5.11.2", "5.11.2.1", "5.11.3", "5.15.1"],
            on_sheet=True,
        ),
        Plan("batch", _batch, ["4.4.3", "4.4.3.1", "1.14.2.1", "1.14.4"]),
        Plan("victor", _victor, ["5.10.1", "5.9.2", "5.9.2.1"]),
        Plan("damage", _damage, ["5.12.2", "5.12.2.1", "5.12.2.3", "7.3.1.1"]),
        Plan("game-end", _game_end, ["1.5.1", "1.17.2", "5.9.2.1.1", "5.9.2.1.1.1"], on_sheet=True),
    ),
    exchanges={"batch": _drawn},
    sheet=(
        *("1.1.2", "1.2.1", "1.3.1", "1.3.2", "1.14.1", "1.14.2.1", "1.14.4", "4.3.2", "4.4.3.1", "5.7.1.2"),
        *("5.7.1.3", "5.7.1.4", "5.9.2.1", "5.10.1", "5.12.1", "5.12.2", "7.3.1.1", "7.3.3.1", "7.8.1.3"),
    ),
)
