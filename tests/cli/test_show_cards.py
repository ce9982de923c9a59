import pytest

AMENDMENT = """
format = 1
extends = "naruto"
name = "Club de Lyon"

[[version]]
name = "lyon"
effective = 2009-03-01
banned = ["NI-001"]

[[ruling]]
id = "late"
title = "Second word"
text = "It may not attack."
cards = ["NI-001"]
date = 2009-10-01

[[ruling]]
id = "early"
title = "First word"
text = "It may attack."
cards = ["NI-001"]
date = 2009-01-15
"""


@pytest.fixture
def show(judge):
    return lambda *arguments: " ".join(judge("show", *arguments, "--lang", "en").out.split())


@pytest.fixture
def amendment(tmp_path):
    (tmp_path / "lyon").mkdir()
    (tmp_path / "lyon/pack.toml").write_text(AMENDMENT, encoding="utf-8")
    return tmp_path / "lyon"


def test_a_card_has_its_values_and_says_that_they_are_unconfirmed(judge, show):
    (card,) = judge("show", "NI-023", "--json").json["entries"]
    assert (card["values"]["combat"], card["values"]["symbols"]) == (6, "fire")
    assert "combat" in card["unconfirmed"] and "NI-011" in card["printings"]
    assert "Combat/Support: 6/3" in show("NI-023").partition("Unconfirmed")[2]
    assert "text is not known" in show("NI-023")


def test_namesakes_are_listed_with_what_tells_them_apart(show):
    shown = show("kakshi")
    assert "Kakashi Hatake · Ninja · unconfirmed values NI-011 series 1 · Entrance cost 4" in shown
    assert "NI-023 series 1 · Entrance cost 5" in shown
    assert "Shikamaru Nara · Ninja · unconfirmed values NI-138 limited to 1" in show("Shikamaru")


def test_a_ban_and_rulings_say_whose_they_are_and_since_when(show, amendment):
    shown = show("NI-001", "--pack", amendment)
    assert "Banned (9.1), since 2009-03-01: Club de Lyon." in shown
    order = [shown.index(words) for words in ("It may attack.", "2009-01-15", "It may not attack.", "2009-10-01")]
    assert order == sorted(order)
    assert "Neither limited nor banned" in show("NI-001", "--pack", amendment, "--as-of", "2009-02-01")


def test_an_events_limit_is_told_from_the_publishers(show, tmp_path):
    (tmp_path / "judge.toml").write_text(
        'format = 1\nname = "Cup"\ngame = "naruto"\n[limited]\nNI-138 = 2\n', encoding="utf-8"
    )
    assert "Limited to 2 copies at this event (9.1): Cup. Elsewhere: Limited to 1 copy" in show(
        "NI-138", "--event", tmp_path
    )


def test_a_games_name_gives_its_contents(judge, show):
    assert "erratum-1" in show("naruto") and "Bakugan" not in show("naruto")
    assert judge("show", "naruto", "--json").json == judge("show", "--game", "naruto", "--json").json


def test_a_gap_says_who_decides_and_how_to_record_it(judge, show):
    entries = judge("show", "naruto", "--json").json["entries"]
    gap = next(entry for entry in entries if entry["kind"] == "gap" and entry["references"])
    shown = show(gap["id"])
    assert "[the sources do not answer]" in shown and f"Nearest rules: {gap['references'][0]}" in shown
    assert shown.count("judge event note") == 1 and f"--rule {gap['rule']}" in shown


@pytest.mark.parametrize(
    ("version", "said"),
    [
        ('banned = ["T-1"]', {"T-1_p1": "Banned", "T-2": "Ask the head judge: T-1", "T-3": "Neither"}),
        ('banned_pairs = [["T-1", "T-3"]]', {"T-3": "banned together", "T-1_p1": "banned together"}),
        ('rotated = ["Old"]', {"T-3": "is retired, since 2020-01-01", "T-1": "Neither"}),
    ],
)
def test_a_card_is_never_called_free_where_the_deck_desk_would_object(show, tmp_path, version, said):
    pack = f'format = 1\ngame = "toy"\n[[version]]\nname = "one"\neffective = 2020-01-01\n{version}\n'
    (tmp_path / "pack.toml").write_text(pack + '[[rule]]\nnumber = "1"\ntext = "Play."\n', encoding="utf-8")
    cards = "id,name,set\nT-1,Archer,New\nT-1_p1,Archer,New\nT-2,Archer,New\nT-3,Scout,Old\n"
    (tmp_path / "cards.csv").write_text(cards, encoding="utf-8")
    for number, words in said.items():
        assert words in show(number, "--pack", tmp_path)


def test_namesakes_stand_under_their_name_one_line_each(judge):
    shown = judge("show", "Kakashi Hatake").out
    assert (shown.count("Kakashi Hatake"), shown.count("unconfirmed")) == (1, 1)
    assert sum(line.startswith("    NI-") and "Combat/Support" in line for line in shown.splitlines()) == 8


def test_a_number_that_may_be_thousands_or_decimals_is_pointed_out(judge, tmp_path):
    cards = tmp_path / "cards.csv"
    cards.write_text("Number;Name;Power\nZZ-1;Zorglub;1,500\n", encoding="utf-8")
    for name in ("ZZ-1", "naruto"):
        assert "“1,500” (ZZ-1, column power)" in " ".join(
            judge("show", name, "--game", "naruto", "--cards", cards).out.split()
        )
