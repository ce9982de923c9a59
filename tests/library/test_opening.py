import datetime

import pytest

from rulings.library.opening import open_rulebooks
from rulings.rules.entries import Version
from rulings.rules.wording import notices_of
from rulings.text.errors import JudgeError


@pytest.fixture
def pack(tmp_path):
    def make(name, manifest):
        (tmp_path / name).mkdir()
        (tmp_path / name / "pack.toml").write_text(f"format = 1\n{manifest}\n", encoding="utf-8")
        return tmp_path / name

    return make


@pytest.fixture
def announced(pack):
    return pack("list", 'extends = "naruto"\n[[version]]\nname = "later"\neffective = 2999-01-01\nfreed = ["TE-006"]')


def test_a_date_before_one_game_leaves_the_others_and_says_so(pack):
    packs = [
        pack(name, f'game = "{name}"\n[[version]]\nname = "1"\neffective = {year}-01-01')
        for name, year in (("old", 2001), ("new", 2020))
    ]
    (book,) = open_rulebooks(packs=packs, as_of="2010-01-01")
    assert book.game == "old"
    assert "new is left out: its first known rules date from 2020-01-01." in notices_of(book)
    with pytest.raises(JudgeError, match="2001-01-01"):
        open_rulebooks(packs=packs, as_of="2000-01-01")


def test_a_date_before_every_dated_shipped_game_is_refused():
    with pytest.raises(JudgeError, match="2007-05-09"):
        open_rulebooks(as_of="2007-05-08")


def test_a_version_may_follow_the_last_day_of_the_calendar():
    assert Version(name="x", after=datetime.date.max).first_day == datetime.date.max


def test_a_pack_may_be_named_by_its_manifest(announced):
    assert open_rulebooks(packs=[announced / "pack.toml"])[0].announced[0].name == "later"


def test_changes_from_the_version_in_force_are_those_announced(judge, announced):
    run = judge("changes", "--pack", announced, "--from", "faq-2008")
    assert "Announced" in run.out
    assert "[-- TE-006 Méthode du Hakke: 1 copy-]" in run.out


def test_changes_stop_at_the_version_asked_for(judge):
    assert [each["to"] for each in judge("changes", "--as-of", "erratum-1", "--json").json["compared"]] == ["erratum-1"]


def test_a_breach_that_an_announced_list_lifts_is_named_though_another_stays(judge, announced, naruto_list):
    run = judge("deck", "-", "--pack", announced, "--json", input=naruto_list("2 TE-006", "2 NI-138"))
    notes = [each["message"] for each in run.json["decks"][0]["findings"] if each["status"] == "note"]
    assert any("would no longer count: TE-006" in note for note in notes)


def test_a_pack_without_checks_offers_none_under_a_shipped_name(judge, pack, monkeypatch):
    folder = pack("own", 'game = "bakugan"\nno_checks = "None."')
    assert "no check of situations" in judge("check", "batch", "--pack", folder).err
    monkeypatch.setenv("_JUDGE_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_CWORD", "4")
    for options, offered in ((f"--pack {folder.as_posix()}", False), ("--game bakugan", True)):
        monkeypatch.setenv("COMP_WORDS", f"judge check {options} bat")
        assert ("batch" in judge().out) is offered
