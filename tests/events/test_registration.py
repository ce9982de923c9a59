import csv

import pytest


@pytest.fixture
def desk(judge):
    """The event's decks, by player."""
    return lambda folder: {deck["player"]: deck for deck in judge("deck", "--event", folder, "--json").json["decks"]}


def send(folder, name, typed):
    (folder / "lists" / name).write_text(typed, encoding="utf-8")


def send_form(folder, *rows):
    with (folder / "lists/form.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("Timestamp", "Player", "Deck list"), *rows])


def said(deck):
    return " ".join(finding["message"] for finding in deck["findings"])


def test_a_player_without_a_list_and_a_list_without_a_player_are_for_review(event, desk, naruto_list):
    folder = event()
    (folder / "players.csv").write_bytes("Nom;Prénom;Club\r\nROY;Hélène;A\r\nMorel;Bastien;B\r\n".encode("cp1252"))
    send(folder, "roy_helene.txt", naruto_list())
    send(folder, "x.txt", naruto_list("Joueur: Bastian Morel"))
    decks = desk(folder)
    verdicts = {player: deck["verdict"] for player, deck in decks.items()}
    assert verdicts == {"Hélène ROY": "legal", "Bastien Morel": "review", "Bastian Morel": "review"}
    assert "Is this Bastien Morel" in said(decks["Bastian Morel"])


def test_before_any_list_comes_in_every_player_is_missing(event, desk):
    folder = event()
    (folder / "players.csv").write_text("Player\nAna\n", encoding="utf-8")
    assert [(player, deck["verdict"]) for player, deck in desk(folder).items()] == [("Ana", "review")]


def test_a_name_registered_twice_is_for_review(event, desk, naruto_list):
    folder = event()
    (folder / "players.csv").write_text("Player\nLéa\nlea\n", encoding="utf-8")
    send(folder, "lea.txt", naruto_list())
    assert "lines 2, 3" in said(desk(folder)["Léa"])


@pytest.mark.parametrize(
    ("faulty", "corrected", "verdict"),
    [
        ("2009-02-05 10:00", "2009-02-06 19:59", "legal"),
        ("2009-02-06 19:59", "2009-02-05 10:00", "illegal"),
        ("2009-02-05 10:00", "2009-02-06 20:01", "review"),
        ("2009-02-05 10:00", "2009-02-05 10:00", "review"),
        ("2009-02-05", "2009-02-05 10:00", "review"),
        ("2009-02-05", "2009-02-06", "review"),
        ("2009-02-05 10:00", "", "review"),
        ("01/02/2009 10:00", "02/01/2009 10:00", "review"),
    ],
)
def test_the_last_list_before_the_deadline_counts_or_else_the_judge_chooses(
    event, desk, naruto_list, faulty, corrected, verdict
):
    folder = event("deadline = 2009-02-06 20:00")
    send_form(folder, (faulty, "Ana", naruto_list("2 NI-138")), (corrected, "ANA", naruto_list("1 NI-138", "1 NI-001")))
    [deck] = desk(folder).values()
    assert deck["verdict"] == verdict
    assert "1 × NI-001 Naruto Uzumaki" in said(deck) and "1 × NI-138 Shikamaru Nara" in said(deck)


def test_a_late_list_waits_for_the_judge(event, desk, judge, naruto_list):
    folder = event("deadline = 2009-02-06 20:00")
    send_form(folder, ("2009-02-07 08:00", "Ana", naruto_list()))
    assert desk(folder)["Ana"]["verdict"] == "review"
    assert judge("event", "choose", "ana", "--event", folder).code == 0
    assert desk(folder)["Ana"]["verdict"] == "legal"


def test_the_same_list_sent_twice_needs_no_choice(event, desk, naruto_list):
    folder = event()
    send(folder, "ana.txt", naruto_list())
    send(folder, "ana (2).txt", naruto_list())
    assert [(player, deck["verdict"]) for player, deck in desk(folder).items()] == [("ana", "legal")]


def test_the_judges_choice_holds_until_another_list_comes(event, desk, judge, naruto_list):
    folder = event()
    send(folder, "a.txt", naruto_list("Player: Ana", "2 NI-138"))
    send(folder, "b.txt", naruto_list("Player: Ana"))
    assert "2 for " in judge("event", "choose", "Ana", "--event", folder).err
    judge("event", "choose", "Ana", "1", "--event", folder)
    assert desk(folder)["Ana"]["verdict"] == "illegal"
    judge("event", "choose", "Ana", "b.txt", "--event", folder)
    assert desk(folder)["Ana"]["verdict"] == "legal"
    send(folder, "c.txt", naruto_list("Player: Ana", "1 NI-001"))
    deck = desk(folder)["Ana"]
    assert deck["verdict"] == "review" and "lapsed" in said(deck)


def test_a_settled_line_holds_for_that_players_list_until_it_changes(event, desk, judge, naruto_list):
    folder, typed = event(), naruto_list("2 the blond one")
    send(folder, "ana.txt", typed)
    send(folder, "bob.txt", typed)
    assert judge("event", "settle", "ana", "1", "NI-071", "--event", folder).code == 0
    assert {player: deck["verdict"] for player, deck in desk(folder).items()} == {"ana": "legal", "bob": "review"}
    assert (folder / "lists/ana.txt").read_text(encoding="utf-8") == typed
    assert judge("deck", folder / "lists/ana.txt", "--event", folder).code == 0
    judge("event", "settle", "ana", "1", "NI-138", "--event", folder)
    assert desk(folder)["ana"]["verdict"] == "illegal"
    send(folder, "ana.txt", naruto_list("3 the blond one"))
    deck = desk(folder)["ana"]
    assert deck["verdict"] == "review" and "lapsed" in said(deck)


def test_a_settled_line_follows_its_list_down_a_table(event, desk, judge, naruto_list):
    folder, ana = event(), ("2009-02-05 10:00", "Ana", naruto_list("1 NI-001", "2 the blond one"))
    send_form(folder, ana)
    [line] = [finding["line"] for finding in desk(folder)["Ana"]["findings"] if finding["status"] == "review"]
    judge("event", "settle", "Ana", line, "NI-071", "--event", folder)
    send_form(folder, ("2009-02-05 11:00", "Bob", naruto_list()), ana)
    assert desk(folder)["Ana"]["verdict"] == "legal"


def test_a_line_may_be_settled_as_no_card(event, desk, judge, naruto_list):
    folder = event()
    send(folder, "ana.txt", naruto_list() + "see you on Saturday\n")
    judge("event", "settle", "ana", "15", "--no-card", "--event", folder)
    assert desk(folder)["ana"]["verdict"] == "legal"


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["anna", "1", "NI-071"], "“ana”"),
        (["ana", "2", "NI-071"], "doubtful lines are: 1"),
        (["ana", "1", "NI-9999"], "NI-9999"),
        (["ana", "1"], "--no-card"),
    ],
)
def test_a_bad_decision_is_refused_and_not_recorded(event, judge, naruto_list, arguments, expected):
    folder = event()
    send(folder, "ana.txt", naruto_list("2 the blond one"))
    run = judge("event", "settle", *arguments, "--event", folder)
    assert (run.code, expected in run.err, (folder / "decisions").exists()) == (2, True, False)


def test_a_damaged_decision_is_reported(event, judge, naruto_list):
    folder = event()
    send(folder, "ana.txt", naruto_list("2 the blond one"))
    judge("event", "settle", "ana", "1", "NI-071", "--event", folder)
    (folder / "decisions/0001/decision.toml").write_text("format = 1\n", encoding="utf-8")
    run = judge("deck", "--event", folder)
    assert run.code == 3 and "decision 1 cannot be read" in run.out


def test_a_list_in_a_registered_players_folder_is_theirs(event, desk, naruto_list):
    folder = event()
    (folder / "players.csv").write_text("Player\nAna\nBob\n", encoding="utf-8")
    for player in ("ana", "bob"):
        (folder / "lists" / player).mkdir()
        send(folder, f"{player}/deck.txt", naruto_list())
    assert {player: deck["verdict"] for player, deck in desk(folder).items()} == {"Ana": "legal", "Bob": "legal"}
