import datetime
import re

import pytest

from rulings.events.settings import read_event
from rulings.library.opening import open_rulebook, open_rulebooks
from rulings.rules.wording import notices_of, text_of
from rulings.text.errors import JudgeError


def test_the_events_date_limits_and_readings_apply(event):
    folder = event(
        'date = 2008-01-05\nbanned = ["te 1"]\nlimited = { "NI-031" = 1 }\nfreed = "TE-006"\n'
        '[readings]\nside-board-count = "Apart"'
    )
    book = open_rulebook(event=folder, lang="en")
    assert (book.game, book.version.name, book.reading("side-board-count")) == ("naruto", "erratum-2", "apart")
    assert (book.limits["TE-001"].copies, book.limits["NI-031"].copies, "TE-006" in book.limits) == (0, 1, False)
    assert "Coupe d'été" in notices_of(book)[0]


def test_as_of_overrides_the_events_date_and_keeps_its_choices_valid(event):
    folder = event('date = 2009-02-07\nrules."9.1" = "off"\nreadings.side-board-count = "apart"')
    assert open_rulebook(event=folder, as_of="original").version.name == "original"


@pytest.mark.parametrize(
    "typed",
    [
        'rules."9.4" = "adopt"\nrules."9.2" = { size = 30 }\nrules."9.5" = "off"',
        "[rules]\n9.4 = true\n9.2 = { size = 30 }\n9.5 = false",
        '[rules]\n"9.4" = "Adopter"\n"9.5" = "désactiver"\n[rules."9.2"]\nsize = 30',
    ],
)
def test_rules_are_adopted_changed_and_switched_off(event, typed):
    book = open_rulebook(event=event(typed), lang="en")
    assert book.entry("9.4").standing == "local"
    assert text_of(book, book.entry("9.2")) == "A deck has exactly 30 cards."
    assert book.house.switched_off == ("9.5",)
    assert "not enforced" in book.entry("9.5").caution["en"]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("2009-02-06 20:00", (20, 0, 0)),
        ("2009-02-06T20:00:00 # Friday", (20, 0, 0)),
        ('"6 février 2009 20h30"', (20, 30, 0)),
        ("2009-02-06", (23, 59, 59)),
    ],
)
def test_a_deadline_is_read_as_people_type_it(event, typed, expected):
    assert read_event(event(f"deadline = {typed}")).deadline == datetime.datetime(2009, 2, 6, *expected)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_notepad_is_read(tmp_path, encoding):
    typed = 'format = 1\r\ngame\xa0= "Naruto"\r\nname = "Été"\r\ndate = 25/03/2009\r\n'
    (tmp_path / "Judge.toml.txt").write_bytes(typed.encode(encoding))
    book = open_rulebook(event=tmp_path)
    assert (book.house.name, book.day) == ("Été", datetime.date(2009, 3, 25))


@pytest.mark.parametrize(
    ("typed", "line", "said"),
    [
        ('baned = ["TE-001"]', 3, "“banned”"),
        ('banned = [\n"TE-001",\n"TE-9999",\n]', 5, "TE-9999"),
        ('banned = ["TE-001"]\n[limited]\n"te-1" = 1', 5, "two different limits"),
        ('[readings]\nsideboard-count = "apart"', 4, "“side-board-count”"),
        ('[readings]\nside-board-count = "appart"', 4, "“apart”"),
        ('[readings]\nbanned = ["TE-001"]', 4, "above [readings]"),
        ('[rules]\n"9.44" = "off"', 4, "“9.4”"),
        ('rules."9.4" = "of"', 3, "“off”"),
        ('rules."9.2" = { sise = 30 }', 3, "“size”"),
        ('rules."9.2" = { size = -1 }', 3, "whole number"),
        ("date = 07/02/2009", 3, "2009-02-07 or 2009-07-02"),
        ("date = 2009-02-30", 3, "not a date"),
        ("date = 1999-01-01", 3, "2007-05-09"),
        ('amendments = ["list"]', 3, "“lists”"),
    ],
)
def test_a_slip_is_an_error_with_its_line_and_the_nearest_value(event, judge, typed, line, said):
    run = judge("show", "9.1", "--event", event(typed))
    assert run.code == 2
    assert f"judge.toml, line {line}:" in run.err and said in run.err


def test_an_unknown_game_another_game_and_a_newer_format_are_refused(event, tmp_path):
    with pytest.raises(JudgeError, match=r"line 2: .*“naruto”"):
        open_rulebook(event=event(game="narutto"))
    with pytest.raises(JudgeError, match="not for bakugan"):
        open_rulebook("bakugan", event=event())
    (tmp_path / "judge.toml").write_text("format = 2\nrounds = 5", encoding="utf-8")
    with pytest.raises(JudgeError, match="line 1: format 2 is newer"):
        open_rulebook(event=tmp_path)


def test_an_event_may_play_a_packs_game_with_its_own_cards(event, judge, tmp_path):
    pack = tmp_path / "skirmish"
    pack.mkdir()
    rule = '[[rule]]\nnumber = "1"\ntext = "Play."'
    (pack / "pack.toml").write_text(f'format = 1\ngame = "skirmish"\n{rule}', encoding="utf-8")
    folder = event('packs = \'..\\skirmish\'\ncards = "cards.csv"\nbanned = ["eclair"]', game="skirmish")
    (folder / "cards.csv").write_bytes("Numéro;Nom\r\nSK-001;Éclair\r\n".encode("cp1252"))
    assert list(open_rulebook(event=folder).limits) == ["SK-001"]
    assert judge("event", "init", tmp_path / "next", "--pack", pack).code == 0
    assert open_rulebook(event=tmp_path / "next").game == "skirmish"


@pytest.mark.parametrize("options", [["--game", "naruto"], ["--game", "bakugan", "--lang", "fr"], []])
def test_a_new_events_file_changes_no_rule_and_is_never_overwritten(judge, tmp_path, options):
    assert judge("event", "init", tmp_path, *options).code == 0
    for book in open_rulebooks(event=tmp_path):
        usual = open_rulebook(book.game)
        assert (book.entries, book.limits, book.house.readings) == (usual.entries, usual.limits, {})
    (tmp_path / "judge.toml").write_text("mine", encoding="utf-8")
    assert judge("event", "init", tmp_path, *options).code == 2
    assert (tmp_path / "judge.toml").read_text(encoding="utf-8") == "mine"


def test_each_setting_of_a_new_events_file_works_once_uncommented(judge, tmp_path):
    judge("event", "init", tmp_path, "--game", "naruto")
    (tmp_path / "cards.csv").write_text("number,name\nPR-001,Promo\n", encoding="utf-8")
    written = (tmp_path / "judge.toml").read_text(encoding="utf-8")
    settings = re.findall(r"(?m)^# (.*)", written)
    assert {'rules."9.4" = "off"', 'readings.next-chain = "non-starter"'} <= set(settings)
    for setting in settings:
        (tmp_path / "judge.toml").write_text(written.replace(f"# {setting}\n", f"{setting}\n"), encoding="utf-8")
        assert open_rulebook(event=tmp_path).game == "naruto"


def test_bans_need_a_game(tmp_path):
    (tmp_path / "judge.toml").write_text('format = 1\nbanned = ["TE-001"]', encoding="utf-8")
    with pytest.raises(JudgeError, match=r"line 2: .*needs the event's game"):
        open_rulebooks(event=tmp_path)
