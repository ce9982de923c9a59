"""A head judge's week, through the command line alone."""

import csv

AMENDMENT = """format = 1
extends = "naruto"

[[version]]
name = "list-2009"
effective = 2009-02-07
limited = { "NI-001" = 1 }
"""


def test_from_mondays_amendment_to_saturdays_overturned_ruling(judge, naruto_list, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = tmp_path / "saturday"

    def problems(*options):
        decks = judge("deck", "--event", "saturday", "--json", *options).json["decks"]
        assert len(decks) == 60
        return {deck["player"]: deck["verdict"] for deck in decks if deck["verdict"] != "legal"}

    def export_form(rows):
        with (folder / "lists/form.csv").open("w", newline="", encoding="utf-8-sig") as file:
            csv.writer(file, delimiter=";").writerows([("Horodateur", "Joueur", "Liste"), *rows])

    def published():
        assert judge("site", "site", "--event", "saturday").code == 0
        return "".join(page.read_text(encoding="utf-8") for page in (tmp_path / "site").rglob("*.html"))

    # Monday: the new limited list is announced, and the event set up.
    (tmp_path / "list-2009").mkdir()
    (tmp_path / "list-2009/pack.toml").write_text(AMENDMENT, encoding="utf-8")
    assert "9.1" in judge("changes", "--pack", "list-2009", "--from", "faq-2008").out
    assert judge("event", "init", "saturday", "--game", "naruto", "--pack", "list-2009").code == 0
    with (folder / "judge.toml").open("a", encoding="utf-8") as settings:
        settings.write('name = "Winter Cup"\ndate = 2009-02-07\ndeadline = 2009-02-06 20:00\n')
    (folder / "policy.md").write_text("# Lateness\nTen minutes late loses the game.\n", encoding="utf-8")
    monday = judge("deck", "-", "--event", "saturday", "--as-of", "2009-02-02", input=naruto_list("2 NI-001"))
    assert monday.code == 0 and "Announced" in monday.out

    # Thursday: sixty players, fifty-nine lists.
    players = [f"Élève {number}" for number in range(1, 61)]
    (folder / "players.csv").write_bytes("\r\n".join(["Joueur;Club", *(f"{p};A" for p in players)]).encode("cp1252"))
    rows = [
        ("2009-02-03 10:00", "ELEVE 1", naruto_list("2 NI-001")),
        *(("2009-02-04 10:00", player, naruto_list()) for player in players[2:59]),
    ]
    export_form(rows)
    (folder / "lists/eleve 2.txt").write_text(naruto_list("1 NI-001", "2 le blond"), encoding="utf-8")
    assert problems("--as-of", "2009-02-05") == {"Élève 2": "review", "Élève 60": "review"}
    assert problems() == {"Élève 1": "illegal", "Élève 2": "review", "Élève 60": "review"}

    # Friday: one list is corrected, and one line settled.
    export_form([*rows, ("2009-02-06 18:00", "Élève 1", naruto_list("1 NI-001", "1 NI-071"))])
    assert judge("event", "settle", "eleve 2", "2", "NI-071", "--event", "saturday").code == 0
    assert problems() == {"Élève 60": "review"}
    friday = judge("deck", "--event", "saturday", "--report", "saturday/report.html")
    assert friday.code == 3 and "Winter Cup" in friday.out and "adds 1 × NI-071" in " ".join(friday.out.split())
    assert (folder / "report.html").read_text(encoding="utf-8").count("<article") == 60

    # Saturday: a ruling is made, then overturned.
    judge("event", "note", "Dice decide a disputed chain.", "--event", "saturday", "--rule", "5.2.5")
    assert "Dice decide" in judge("show", "5.2.5", "--event", "saturday").out
    judge("event", "note", "Replay a disputed chain.", "--event", "saturday", "--replaces", "1")
    judge("event", "note", "Watch table twelve.", "--event", "saturday", "--private")
    hits = judge("ask", "disputed chain", "--event", "saturday", "--json").json["hits"]
    assert "note-2" in [hit["rule"] for hit in hits] and "Dice decide" not in str(hits)
    assert judge("ask", "ten minutes late", "--event", "saturday", "--json").json["hits"][0]["rule"] == "policy-1"
    site = published()
    assert "Replay a disputed chain." in site and "Ten minutes late" in site
    assert not any(secret in site for secret in ("Dice decide", "table twelve", "Élève"))
    assert judge("deck", "--event", "saturday", "--report", "site/fr/report.html").code == 2
    assert "Dice decide" in judge("event", "notes", "--event", "saturday").out
