import pytest


@pytest.fixture
def pile(tmp_path, naruto_list):
    typed = {
        "legal": naruto_list(),
        "review": naruto_list("1 NI-001", "1 the blond one"),
        "illegal": naruto_list("2 NI-138"),
        "unreadable": "",
    }
    for verdict, text in typed.items():
        (tmp_path / f"{verdict}.txt").write_text(text, encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize(("count", "status"), [(1, 0), (2, 3), (3, 1), (4, 2)])
def test_the_worst_verdict_gives_the_exit_status(judge, pile, count, status):
    verdicts = ["legal", "review", "illegal", "unreadable"][:count]
    run = judge("deck", *(pile / f"{verdict}.txt" for verdict in verdicts), "--json")
    assert (run.code, [deck["verdict"] for deck in run.json["decks"]]) == (status, verdicts)


def test_many_decks_give_a_line_each_problems_first_then_totals_and_details(judge, pile):
    lines = judge("deck", pile).out.splitlines()
    assert [line.split()[0] for line in lines[:4]] == ["UNREADABLE", "ILLEGAL", "REVIEW", "LEGAL"]
    assert lines[5] == "4 in all: 1 unreadable, 1 illegal, 1 to review, 1 legal."
    assert any("line 2:" in line and "the blond one" in line for line in lines[6:])


def test_a_list_on_standard_input_is_checked(judge, naruto_list):
    run = judge("deck", input=naruto_list("2 NI-138"))
    assert run.code == 1 and run.out.startswith("ILLEGAL") and "9.1" in run.out


def test_a_missing_file_is_one_line(judge, pile):
    run = judge("deck", pile / "legall.txt")
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert run.err.count("legall.txt") == 1 and "“legal.txt”" in run.err
    assert judge("deck", pile / "legall.txt", "--json").json["decks"][0]["verdict"] == "unreadable"


def test_the_same_player_twice_is_pointed_out(judge, tmp_path, naruto_list):
    (tmp_path / "a.txt").write_text(naruto_list("Joueur: Hélène"), encoding="utf-8")
    (tmp_path / "helene.txt").write_text(naruto_list(), encoding="utf-8")
    run = judge("deck", tmp_path)
    assert (run.code, run.out.count("The same player twice")) == (0, 2)


def test_control_characters_never_reach_the_terminal(judge, pile, naruto_list):
    (pile / "x.txt").write_text(naruto_list("Player: A\x1b]0;x\x07", "1 NI-001", "1 \x9b2Jz"), encoding="utf-8")
    assert not {"\x1b", "\x07", "\x9b"} & set(judge("deck", pile).out + judge("deck", pile, "--json").out)


def test_the_rules_that_were_used_are_named(judge, pile):
    assert "Rules as of version original" in judge("deck", pile / "illegal.txt", "--as-of", "original").out


def test_sixty_lists_fit_two_screens_with_every_name_and_card_whole(judge, tmp_path, naruto_list):
    names = [f"Marie-Charlotte de la Tour du Pin {number:02}" for number in range(60)]
    for number, name in enumerate(names):
        faults = ["2 TA-005", f"1 blond {number}", "1 le petit roux"] if number % 6 == 0 else []
        (tmp_path / f"{name}.txt").write_text(naruto_list(*faults), encoding="utf-8")
    out = judge("deck", tmp_path).out
    assert out.count("\n") <= 62 and all(name in out for name in names) and "…" not in out
    assert "Le désastre du Démon Renard à 9 queues" in " ".join(out.split())
    assert "--details" in out and judge("deck", tmp_path, "--details").out.count("“le petit roux”") == 10


def test_sixty_lists_that_each_have_their_own_problem_fit_two_screens(judge, tmp_path, naruto_list):
    names = [f"Marie-Charlotte de la Tour {number:02}" for number in range(60)]
    for number, name in enumerate(names):
        typed = naruto_list(f"2 the unknown card {'z' * (number + 1)}", size=40 - number % 2 * (1 + number % 7))
        (tmp_path / f"{name}.txt").write_text(typed, encoding="utf-8")
    shown = judge("deck", tmp_path).out
    assert len(shown.splitlines()) <= 60
    assert all(name in shown for name in names)
    assert "[rule 9.2]" in shown
