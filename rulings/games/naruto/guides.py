"""The turn, a chain and the at-a-glance tables, for the site. Every outcome in them comes from a check."""

from msgspec import to_builtins

from rulings.checks.kit import Catalog, Exchange, Figure, Illustrations, Move, Pen, Phase, Plan, Turn
from rulings.games.naruto.chains import Plays
from rulings.games.naruto.resolution import Play


def _turn(pen: Pen) -> list[Figure]:
    names = {"4.3": pen.words("attack-step"), "7": pen.words("combat-step"), "4.1": pen.words("return-step")}
    phases = [
        Phase("1", ["1.1"]),
        Phase("2", ["2.2", "2.3", "2.4", "2.5"], in_order=False),
        Phase("3"),
        Phase("4", ["4.3", "4.4", "5", "7", "4.1"], names=names),
        Phase("8", ["8.1", "8.2", "8.4"]),
    ]
    return [Turn(phases)]


def _chain(pen: Pen) -> list[Figure]:
    first, second, third = (f"Technique {letter}" for letter in "ABC")
    plays = [
        Play(player="active", technique=first, user="Naruto"),
        Play(player="inactive", technique=second, user="Zabuza", target="Naruto", effect="remove"),
        Play(player="active", technique=third, user="Sakura", target=second, effect="return"),
        Play(player="inactive", passes=True),
        Play(player="active", passes=True),
    ]
    return [_drawn(pen, Plays(plays=plays))]


def _drawn(pen: Pen, said: Plays) -> Exchange:
    outcomes = iter(pen.decided("chain", plays=to_builtins(said.plays))["resolved"])
    moves: list[Move] = []
    chain: list[str] = []

    def resolve() -> None:
        while chain:
            chain.pop()
            ended = next(outcomes)
            action = pen.words(ended["outcome"], technique=ended["technique"])
            moves.append(Move(action=action, detail=pen.words(f"to-{ended['zone']}"), waiting=tuple(chain)))

    passed = None
    for play in said.plays:
        chain += [play.technique] if play.technique else []
        aims = {"user": play.user, play.effect or "target": play.target}
        move = Move(
            player=pen.words(play.player),
            second_player=play.player == "inactive",
            action=play.technique or pen.words("passes"),
            detail=" ".join(pen.words(f"aim-{key}", name=name) for key, name in aims.items() if name),
            waiting=tuple(chain),
        )
        moves.append(move)
        if play.passes and passed not in (None, play.player):
            resolve()
        passed = play.player if play.passes and chain else None
    resolve()
    return Exchange(pen.words("chain-caption"), moves)


def _combat(pen: Pen) -> list[Figure]:
    force, wide = pen.book.param("7.2", "outstanding_force"), pen.book.param("7.3.2", "outstanding_gap")
    forces = {pen.words("below", n=force): force - 1, pen.words("or-more", n=force): force}
    unopposed = [[words, str(pen.decided("combat", attack=[n])["gains"])] for words, n in forces.items() if n >= 0]
    gaps = [(pen.words("tie"), 0), (pen.words("from-to", n=wide - 1), 1)][:wide]
    opposed = []
    for words, gap in [*gaps, (pen.words("or-more", n=wide), wide)]:
        result = pen.decided("combat", attack=[1 + gap, 0], defence=[1, 0])
        teams = (result["defence_injuries"], result["attack_injuries"])
        opposed.append([words, *(_injuries(pen, *injuries) for injuries in teams)])
    cites = [*["7.3.3", "7.3.1"][:wide], "7.3.2"]
    return [
        pen.table("unopposed", unopposed, cites=["7.2"] * len(unopposed)),
        pen.table("opposed", opposed, cites=cites),
    ]


def _injuries(pen: Pen, front: int, back: int) -> str:
    return pen.words("front-and-back" if back else "front" if front else "unhurt", front=front, back=back)


def _targets(pen: Pen) -> list[Figure]:
    teams = {"A": ["Naruto", "Sakura"], "B": ["Kakashi"]}
    wordings: dict[str, dict[str, object]] = {
        "all-ninjas": {"noun": "ninja", "number": "all"},
        "all-teams": {"noun": "team", "number": "all"},
        "team-a": {"noun": "team", "number": 1, "chosen": ["A"]},
    }
    rows = [
        [
            pen.words(wording),
            *(
                ", ".join(pen.decided("target", teams=teams, untargetable=[protected], **aim)["affected"])
                for protected in ("Sakura", "B")
            ),
        ]
        for wording, aim in wordings.items()
    ]
    return [pen.table("targets", rows, cites=["6.3", "6.4", "6.5"])]


def _game_end(pen: Pen) -> list[Figure]:
    needed = pen.book.param("8.1", "gains_to_win")
    states = {"has-gains": (needed, 1), "has-both": (needed, 0), "has-no-deck": (0, 0), "has-neither": (0, 1)}
    scores = {pen.words(name, n=needed): {"gains": gains, "deck": deck} for name, (gains, deck) in states.items()}
    rows = []
    for words, active in scores.items():
        winners = (pen.decided("game-end", active=active, inactive=other)["winner"] for other in scores.values())
        rows.append([words, *(pen.words(f"won-by-{winner or 'nobody'}") for winner in winners)])
    return [pen.table("game-end", rows, *scores)]


ILLUSTRATIONS = Illustrations(
    say=Catalog(__file__),
    guides=(
        Plan("turn", _turn, ["2.1", "4.1"], on_sheet=True),
        Plan("combat", _combat, ["7.1", "7.2", "7.3.1", "7.3.2", "7.3.3"], on_sheet=True),
        Plan("chain", _chain, ["5.2.3", "5.2.4", "5.3.1", "5.3.2", "5.3.5"]),
        Plan("targets", _targets, ["6.2", "6.3", "6.4", "6.5"]),
        Plan("game-end", _game_end, ["8.1", "8.2", "8.3"], on_sheet=True),
    ),
    exchanges={"chain": _drawn},
    sheet=(
        *("2.2.1", "2.3.1", "2.5.1", "3.1", "4.2", "4.3", "4.4.1", "5.2.2", "5.2.3", "5.2.5", "5.2.6", "5.3.1"),
        *("5.3.3", "5.3.4", "6.3", "6.5", "7.1", "7.4", "8.4", "9.2", "9.3"),
    ),
)
