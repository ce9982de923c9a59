"""Card lists, ban lists and official answers, imported beside a rulebook."""

import json

import pytest

from rulings.library.opening import open_rulebook
from rulings.rules.wording import text_of, title_of

RULES = "1. Decks\n\n1.1 A deck has 6 cards.\n"
CARDS = "id,name,category\nTY-001,Archer,Troop\nTY-002,Scout,Troop\nTY-003,Old King,Leader\n"
LFLIST = """#[2026.05][2025.01]
!2026.05 TCG
#Forbidden
10000001 0 --Archer
99999999 0 --Scout
10000003 3 --Wyrm

!2025.01 TCG
10000003 1 --Wyrm
"""


@pytest.fixture
def put(judge, tmp_path):
    def run(name, text, *options):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return judge("import", tmp_path / name, "--into", tmp_path / "toy", *options)

    return run


@pytest.fixture
def book(tmp_path):
    return lambda: open_rulebook(packs=[tmp_path / "toy"], lang="en")


def limits(book):
    return {card: limit.copies for card, limit in book().limits.items()}


def test_a_card_list_names_the_column_that_gave_the_type_and_lists_add_up(put, book):
    assert "“category” for the type" in " ".join(put("cards.csv", CARDS).out.split())
    assert put("promos.json", '[{"id": "PR-001", "name": "Crown"}]', "--json").json["total"] == 4
    assert put("règles.txt", "1.1 Chaque joueur pioche une carte dans le deck.").code == 0
    assert (book().game, book().pack.languages, book().cards.one("Crown").number) == ("toy", ("fr",), "PR-001")


@pytest.mark.parametrize(
    "text",
    [
        "Ban list\nEffective March 1, 2024\n\nBanned\n- Archer\n\nSemi-limited cards:\n- TY-002 Scout\n",
        "Interdites : Archer\nLimitées à 2 exemplaires :\nScout (TY-002)\n",
        "## Forbidden\n1. TY-001\n## Limited (2 copies)\n1. Scout\n## Unbanned\nOld King\n",
        "Archer: banned\nScout - limited to 2\n",
        "Carte;Statut\nArcher;Interdite\nScout;2\nOld King;Autorisée\n",
        '[{"name": "Archer", "status": "Forbidden"}, {"name": "Scout", "status": "Semi-Limited"}]',
    ],
)
def test_a_ban_list_is_read_as_people_write_it(put, book, text):
    put("cards.csv", CARDS)
    assert put("bans.txt", text, "--json").json["kind"] == "bans"
    assert limits(book) == {"TY-001": 0, "TY-002": 2}


def test_a_new_ban_list_takes_the_place_of_the_last(put, book, judge, tmp_path):
    put("cards.csv", CARDS)
    put("bans.txt", "Banned\nArcher\nBanned together\nScout + Old King", "--effective", "2024-01-01")
    assert "banned together" in text_of(book(), book().entry("faq-ban-list"))
    put("bans.txt", "Banned\nScout", "--effective", "2025-01-01")
    assert (limits(book), book().restrictions) == ({"TY-002": 0}, [])
    changed = judge("changes", "--pack", tmp_path / "toy", "--json").json["limits"]
    assert [(each["rule"], each["kind"]) for each in changed] == [
        ("TY-001", "removed"),
        ("TY-002", "added"),
        ("", "removed"),
    ]


def test_an_lflist_gives_its_latest_list_and_bans_a_card_that_is_known_under_another_number(put, book):
    put("cards.csv", "id,name\n10000001,Archer\n10000002,Scout\n10000003,Wyrm\n")
    done = put("0TCG.lflist.conf", LFLIST, "--json").json
    assert (done["version"], done["unknown_cards"], done["other_lists"]) == (
        "2026.05 TCG",
        ["99999999"],
        ["2025.01 TCG"],
    )
    assert limits(book) == {"10000001": 0, "10000002": 0, "99999999": 0}
    assert put("0TCG.lflist.conf", LFLIST, "--version", "2025.01 TCG", "--json").json["limited"] == 1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Banned\nArchr", "line 2"),
        ("Banned\nArcher\nLimited\nTY-001", "another limit on line 2"),
        ("Restricted\nArcher", "Limited to 1"),
        ("card,status\nArcher,watched", "“watched” is no limit"),
        ("Banned pairs\nArcher", "Archer + Scout"),
        ("!Goat\n$whitelist\n10000001 3", "another kind of list"),
    ],
)
def test_a_ban_list_that_cannot_be_taken_at_its_word_is_refused(put, book, text, said):
    put("cards.csv", CARDS)
    run = put("bans.txt", text)
    assert (run.code, said in " ".join(run.err.split()), limits(book)) == (2, True, {})


ASKED, ANSWERED = "Can it attack twice?", "No, it cannot."


@pytest.mark.parametrize(
    "text",
    [
        f"# Set 1\n\n## TY-001 — Archer\n\n**Q:** {ASKED}\n\n**A:** {ANSWERED}\n\nDate: 2024-03-01\n",
        f"## March 1, 2024\n### Archer\nQ1. {ASKED}\nA1. {ANSWERED}\n",
        f"Last updated: March 1, 2024\n\nArcher\nQ : Can it attack\ntwice?\nR : {ANSWERED}\n",
        f"## Archer\n- Q: {ASKED} A: {ANSWERED} (2024-03-01)\n",
        f"## Archer (2024-03-01)\n### {ASKED}\n{ANSWERED}\n",
        f'Card No.,Question,Answer,Date\nTY-001,{ASKED},"{ANSWERED}",2024-03-01\n',
        f"| Carte | Q | R | Date |\n|---|---|---|---|\n| Archer | {ASKED} | {ANSWERED} | 1 mars 2024 |\n",
        json.dumps(
            [{"card_id": "archer", "question": ASKED, "answer": f"<b>{ANSWERED}</b>", "date_update": "2024-03-01"}]
        ),
    ],
)
def test_an_official_answer_becomes_a_dated_ruling_on_its_card(put, book, judge, tmp_path, text):
    put("rules.txt", RULES)
    put("cards.csv", CARDS)
    assert put("faq.md", text).code == 0
    (ruling,) = book().of_kind("ruling")
    found = title_of(book(), ruling), text_of(book(), ruling), ruling.cards, str(ruling.date)
    assert found == (ASKED, ANSWERED, ("TY-001",), "2024-03-01")
    assert judge("verify", "--pack", tmp_path / "toy").code == 0


def test_rulings_that_name_no_card_go_to_the_one_that_is_given(put, book):
    put("cards.csv", CARDS)
    put("rulings.json", json.dumps({"data": [{"published_at": "2015-06-22", "comment": "It may."}]}), "--card", "Scout")
    assert [(each.cards, str(each.date)) for each in book().of_kind("ruling")] == [(("TY-002",), "2015-06-22")]


def test_what_cannot_be_placed_or_dated_is_said(put):
    put("cards.csv", CARDS)
    done = put("faq.csv", "card,question,answer,date\nGhost,May I?,Yes.,01/02/2024\nScout,And then?,,\n", "--json").json
    assert (done["answers"], done["unknown_cards"], done["unread_dates"]) == (1, ["Ghost"], ["01/02/2024"])
    assert [each["text"] for each in done["unused"]] == ["And then?"]


def test_an_answer_keeps_its_id_when_the_file_grows(put, book):
    put("faq.md", "Q: May I?\nA: Yes.\n")
    (first,) = book().of_kind("ruling")
    put("faq.md", "Q: Must I?\nA: No.\n\nQ: May I?\nA: Yes, once.\n")
    assert text_of(book(), book().entry(first.number)) == "Yes, once."


@pytest.mark.parametrize(
    "text",
    [
        "Name\nBanned\n\n1.1 A card has a name.\n1.2 Some cards are banned.\n",
        RULES + "1.2 A deck has a Leader.\n\nQ: May I pass?\nA: Yes.\n",
        "id,name,text\n1.1,Draw,Draw five cards\n",
    ],
)
def test_a_rulebook_is_not_taken_for_another_kind_of_file(put, text):
    assert put("rules.txt", text, "--json").json["kind"] == "rules"
