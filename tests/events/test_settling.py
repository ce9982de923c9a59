import re
from email.message import EmailMessage

import pytest

from rulings.decks.formats import read_submissions
from rulings.events.decisions import digest, read_decisions, readings_of


@pytest.fixture
def folder(event):
    folder = event()
    (folder / "players.csv").write_text("Player,Nickname\nAna Roy,Fox\nAnatole Blum,\n", encoding="utf-8")
    return folder


@pytest.fixture
def settle(judge, folder):
    return lambda *arguments, typed=None: judge("event", "settle", *arguments, "--event", folder, input=typed)


@pytest.fixture
def ana(judge, folder):
    return lambda: judge("deck", "--event", folder, "--player", "roy", "--json").json["decks"][0]


def send(folder, typed, name="ana roy.txt"):
    (folder / "lists" / name).write_text(typed, encoding="utf-8")


@pytest.mark.parametrize(("typed", "code"), [("ana", 0), ("ROY", 0), ("fo", 0), ("an", 2), ("oy", 2)])
def test_a_part_of_a_name_will_do_if_it_fits_one_player(folder, settle, naruto_list, typed, code):
    send(folder, naruto_list("2 the blond one"))
    assert settle(typed, 1, "NI-071").code == code


def test_a_card_and_its_count_are_settled_together_or_in_turn(folder, settle, ana, naruto_list):
    send(folder, naruto_list("1 the blond one", size=39))
    settle("ana", 1, "NI-071")
    assert ana()["verdict"] == "illegal"
    assert "2 × NI-071" in settle("ana", 1, "--count", 2).out
    assert (ana()["verdict"], ana()["counts"]["main"]) == ("legal", 40)
    assert [each.format for each in read_decisions(folder).records.values()] == [1, 2]


def test_a_range_is_struck_with_one_finding_and_can_be_restored(folder, settle, ana, naruto_list):
    send(folder, naruto_list() + "3 NI-001\n\n2 NI-138, 1 NI-002\nthe blond one\n")
    assert settle("ana", "15-18", "--no-card").code == 0
    assert (ana()["verdict"], [each["line"] for each in ana()["findings"]]) == ("legal", [15])
    settle("ana", "15", "--as-read")
    assert ana()["counts"]["main"] == 43


@pytest.mark.parametrize("typed", ["2 TA-021 Soins -> Bingo Book", "~~2 TA-021 Soins~~", "Edit : un NI-001 en plus ?"])
def test_a_line_that_says_more_than_its_card_may_stand_as_read(folder, settle, ana, naruto_list, typed):
    send(folder, naruto_list(typed))
    assert ana()["verdict"] == "review"
    settle("ana", 1, "--as-read")
    assert (ana()["verdict"], ana()["counts"]["main"]) == ("legal", 40)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["1-99", "--no-card"], "from line 1 to line 14"),
        (["1-3", "NI-071"], "for one line"),
        (["3-1", "--no-card"], "not a line"),
        (["1", "--count", "5000"], "0 to 999"),
        (["1", "NI-071", "--no-card"], "or else"),
        (["--count", "2"], "then the line"),
    ],
)
def test_a_slip_records_nothing(folder, settle, naruto_list, arguments, said):
    send(folder, naruto_list("2 the blond one"))
    run = settle("ana", *arguments)
    assert (run.code, said in run.err, (folder / "decisions").exists()) == (2, True, False)


def test_the_walk_offers_likely_cards_and_asks_again_after_a_slip(folder, settle, ana, naruto_list):
    send(folder, naruto_list("2 Shikamaru Nara", "1 the blond one", size=39) + "3 see you there\n")
    offered = settle(typed="q\n").out
    [rank] = [line.split()[0] for line in offered.splitlines() if line.split()[1:2] == ["NI-071"]]
    run = settle(typed=f"99\n{rank}\n2 NI-001\n-\n")
    assert "rank 99" in run.err and "No line and no choice" in run.out
    assert (ana()["verdict"], ana()["counts"]["main"]) == ("legal", 40)


def test_the_walk_starts_with_which_list_counts_and_keeps_what_was_answered(folder, settle, ana, naruto_list):
    send(folder, naruto_list("2 NI-138"))
    send(folder, naruto_list("1 the blond one", "1 the other"), "ana roy (2).txt")
    [rank] = re.findall(r"(\d) for \S+ana roy \(2\)", " ".join(settle(typed="").out.split()).replace("Coupe d", ""))
    assert "1 doubt is left" in settle(typed=f"{rank}\n\nNI-001\n").out
    assert [each["line"] for each in ana()["findings"] if each["status"] == "review"] == [1]


def mail(folder, typed, date):
    send(folder, f"From: Ana Roy <ana@example.org>\nDate: {date}\nSubject: liste\n\n{typed}", "courrier.eml")


@pytest.mark.parametrize(
    ("settings", "date", "verdict"),
    [
        ('timezone = "Europe/Paris"', "Fri, 06 Feb 2009 19:30:00 +0000", "review"),
        ('timezone = "paris"', "Fri, 06 Feb 2009 20:30:00 +0200", "legal"),
        ('timezone = "UTC-5"', "Fri, 06 Feb 2009 23:30:00 +0100", "legal"),
        ("", "Fri, 06 Feb 2009 20:30:00 +0200", "review"),
        ("", "last night", "review"),
    ],
)
def test_a_mail_is_timed_by_the_events_clock(event, folder, ana, naruto_list, settings, date, verdict):
    event(f"deadline = 2009-02-06 20:00\n{settings}")
    mail(folder, naruto_list(), date)
    assert ana()["verdict"] == verdict


@pytest.mark.parametrize(
    ("time", "verdict"),
    [
        ("16.07.2009 19.00", "legal"),
        ("16.07.2009 21.00", "review"),
        ("2009-07-16T18:30Z", "review"),
        ("hier", "review"),
    ],
)
def test_a_forms_time_is_in_time_only_if_it_is_known_to_be(event, folder, ana, naruto_list, time, verdict):
    event('deadline = 2009-07-16 20:00\ntimezone = "Europe/Paris"')
    send(folder, f'Timestamp,Player,Deck list\n{time},Ana Roy,"{naruto_list()}"', "form.csv")
    assert ana()["verdict"] == verdict


def test_an_unknown_zone_is_named_with_the_nearest(event, judge):
    assert '"America/Montreal"' in judge("deck", "--event", event('timezone = "Amerique/Montréal"')).err


def test_a_decision_stored_on_a_mail_that_was_read_as_plain_text_still_applies(folder, ana, naruto_list):
    mail(folder, naruto_list("2 the blond one"), "Fri, 06 Feb 2009 19:30:00 +0000")
    [sent] = read_submissions([folder / "lists"])
    (folder / "decisions/0001").mkdir(parents=True)
    (folder / "decisions/0001/decision.toml").write_text(
        'format = 1\ntime = 2009-02-06 21:00:00+01:00\nauthor = "A"\nplayer = "courrier"\nsource = "courrier.eml"\n'
        f'line = 5\nfirst_line = 1\ncard = "NI-071"\ndigest = "{digest(readings_of(sent)[-1])}"\n',
        encoding="utf-8",
    )
    assert ana()["verdict"] == "legal"


def test_in_an_events_folder_deck_checks_the_event_unless_a_list_is_piped(folder, judge, naruto_list, monkeypatch):
    monkeypatch.chdir(folder)
    assert [deck["player"] for deck in judge("deck", "--json").json["decks"]] == ["Ana Roy", "Anatole Blum"]
    assert [deck["verdict"] for deck in judge("deck", "--json", input=naruto_list()).json["decks"]] == ["legal"]


def test_a_dismissed_comment_counts_again_once_it_is_rewritten(folder, settle, ana, naruto_list):
    def attach(comment):
        message = EmailMessage()
        message["From"] = "Ana Roy <ana@example.org>"
        message.set_content(comment)
        message.add_attachment(naruto_list(), filename="deck.txt")
        (folder / "lists/mail.eml").write_bytes(bytes(message))

    attach("J'ai hésité avec NI-001, tant pis.")
    assert ana()["verdict"] == "review"
    settle(typed="=\n")
    assert ana()["verdict"] == "legal"
    attach("Finalement je remplace TE-010 par NI-001.")
    assert ana()["verdict"] == "review"


@pytest.fixture
def swapper(folder, naruto_list):
    """A full list that opens with two TA-021, and ends with a request on line 16."""

    def write(request):
        typed = naruto_list("2 TA-021 Soins").splitlines()
        send(folder, "\n".join([*typed, *[""] * (15 - len(typed)), request]))

    return write


@pytest.mark.parametrize(
    "request_",
    ["Edit : je remplace Soins par L'oiseau en cage", "Finalement je mets L'oiseau en cage à la place de Soins"],
)
def test_the_walk_offers_first_the_swap_that_a_line_asks_for(folder, swapper, settle, ana, request_):
    swapper(request_)
    assert "3  Replace 2 × TA-021 Soins with TA-150 L'oiseau en cage" in settle(typed="3\n").out
    assert (ana()["verdict"], ana()["counts"]["main"]) == ("illegal", 40)
    assert [each.format for each in read_decisions(folder).records.values()] == [2]


@pytest.mark.parametrize(
    ("typed", "verdict", "size"),
    [
        ("3 x1", "legal", 40),
        ("1>2 x1", "legal", 40),
        ("soins -> TA-150", "illegal", 40),
        ("+2", "illegal", 41),
        ("1>", "illegal", 38),
    ],
)
def test_a_change_can_be_spelt_out_in_the_walk(swapper, settle, ana, typed, verdict, size):
    swapper("Edit : je remplace Soins par L'oiseau en cage")
    settle(typed=f"{typed}\n")
    assert (ana()["verdict"], ana()["counts"]["main"]) == (verdict, size)


def test_the_changes_of_a_line_add_up_and_one_made_again_replaces_itself(swapper, settle, ana):
    swapper("Edit : je remplace Soins par L'oiseau en cage")
    settle("ana", 16, "TA-150", "--instead-of", "Soins")
    settle("ana", 16, "TA-150", "--instead-of", "TA-021", "--count", 1)
    assert (ana()["verdict"], ana()["counts"]["main"]) == ("legal", 40)
    settle("ana", 16, "TA-144", "--add")
    assert ana()["counts"]["main"] == 41
    settle("ana", 16, "--as-read")
    assert ana()["counts"]["main"] == 40


@pytest.mark.parametrize(
    "change",
    [
        ["TA-150", "--instead-of", "TA-144"],
        ["TA-150", "--instead-of", "Soins", "--count", 3],
        ["Zorglub", "--instead-of", "Soins"],
        ["TA-150", "--add", "--remove"],
        ["--add"],
    ],
)
def test_a_change_that_the_list_does_not_allow_is_not_recorded(folder, swapper, settle, change):
    swapper("Edit : je remplace Soins par L'oiseau en cage")
    assert settle("ana", 16, *change).code == 2
    assert not read_decisions(folder).records


def test_a_choice_is_not_signed_with_a_login_name(judge, folder, ana, naruto_list, monkeypatch):
    monkeypatch.setenv("LOGNAME", "jdupont")
    monkeypatch.delenv("JUDGE_AUTHOR", raising=False)
    send(folder, naruto_list())
    send(folder, naruto_list("2 TA-021"), "ana roy (2).txt")
    assert judge("event", "choose", "roy", 1, "--event", folder).code == 0
    assert "The head judge chose this list" in str(ana())
    assert "jdupont" not in str(ana())
