"""What must stay private, stay overturned, or stay on the disk."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from rulings.api.events import add_note, keep_in_faq
from rulings.library.opening import open_rulebooks

needs_links = pytest.mark.skipif(os.name == "nt", reason="links need a privilege")


@pytest.fixture
def folder(event):
    folder = event()
    (folder / "players.csv").write_text("Player,Nickname\nGaspard Petit,Renard42\n", encoding="utf-8")
    return folder


@pytest.fixture
def run(judge, folder):
    return lambda *arguments: judge(*arguments, "--event", folder)


@pytest.fixture
def note(run):
    return lambda *arguments: run("event", "note", *arguments, "--author", "Camille")


@pytest.fixture
def unmarked(folder, note):
    """Note 3 replaced note 1 under the first release, which left no mark, and is now empty."""
    note("Dice decide.", "--rule", "5.2.5")
    note("Sleeves are opaque.", "--rule", "9.2")
    note("The active player starts.", "--replaces", 1)
    shutil.rmtree(folder / "notes" / "overruled")
    (folder / "notes" / "0003" / "note.toml").write_bytes(b"")


@pytest.mark.usefixtures("unmarked")
def test_a_note_that_a_lost_one_may_have_overturned_is_in_doubt_until_the_judge_says(run, note):
    said = note("The active player starts.", "--rule", "5.2.5", "--replaces", 3).err
    assert "may have overturned note 1" in said
    assert "note 2" not in said
    assert "may have been overturned" in " ".join(run("show", "5.2.5").out.split())
    assert "Dice" not in run("event", "faq").out
    note("--withdraws", 1)
    assert "overturned" not in run("show", "5.2.5").out


def test_any_new_note_marks_what_the_first_release_overturned(folder, run, note):
    note("Dice decide.", "--rule", "5.2.5")
    note("The active player starts.", "--replaces", 1)
    shutil.rmtree(folder / "notes" / "overruled")
    note("Sleeves are opaque.")
    (folder / "notes" / "0002" / "note.toml").write_bytes(b"")
    assert "Dice" not in run("show", "5.2.5").out


@pytest.mark.parametrize(
    ("text", "warned"), [("PETIT Gaspard may replay.", True), ("renard42 may.", True), ("Un petit deck.", False)]
)
def test_a_public_note_that_names_a_player_says_that_it_will_be_published(note, text, warned):
    assert ("will be published" in note(text).err) == warned


@pytest.mark.parametrize("typed", ["Gaspar Petit", "gasp"])
def test_a_slip_in_a_name_does_not_hide_a_first_offence(note, typed):
    note("Slow play.", "--player", "Gaspard Petit")
    assert "Slow play." in note("Again.", "--player", typed).out


def test_the_contents_hold_no_note_on_a_player(run, note):
    note("Slow play.", "--player", "Gaspard Petit")
    assert "Gaspard" not in run("show").out + run("show", "--json").out
    assert "Gaspard" in run("show", "note-1").out


def test_one_kind_of_report_never_replaces_the_other(tmp_path, run, note):
    note("Dice decide.")
    notes, decks = tmp_path / "notes.csv", tmp_path / "decks.csv"
    run("event", "notes", "--csv", notes)
    run("deck", "--report", decks)
    before = notes.read_bytes(), decks.read_bytes()
    assert (run("deck", "--report", notes).code, run("event", "notes", "--csv", decks).code) == (2, 2)
    assert (notes.read_bytes(), decks.read_bytes()) == before


def test_a_register_that_began_as_a_report_is_not_replaced(tmp_path, folder, run):
    run("deck", "--report", tmp_path / "report.csv")
    shutil.copy(tmp_path / "report.csv", folder / "players.csv")
    assert "read as players" in run("deck", "--report", folder / "lists" / ".." / "players.csv").err


@needs_links
def test_a_faq_or_a_report_that_is_a_link_stays_one(tmp_path, run, note):
    note("Dice decide.")
    for name, command in (("faq.md", ("event", "faq")), ("report.csv", ("deck", "--report"))):
        target, link = tmp_path / f"shared-{name}", tmp_path / name
        target.touch()
        link.symlink_to(target)
        run(*command, link)
        assert link.is_symlink()
        assert target.stat().st_size


def test_answers_are_not_added_where_they_would_be_hidden(tmp_path, folder, run, note):
    note("Dice decide.")
    faq = tmp_path / "faq.md"
    faq.write_text("## How?\n\n```\nSo.\n", encoding="utf-8")
    assert "code block" in run("event", "faq", faq).err
    assert run("event", "faq", folder / "policy.md").code == 2


def test_events_that_add_to_one_faq_at_once_lose_no_answer(tmp_path):
    events = [tmp_path / f"event-{number}" for number in range(6)]
    for each in events:
        each.mkdir()
        (each / "judge.toml").write_text('format = 1\ngame = "naruto"\n', encoding="utf-8")
        add_note(each, f"Ruled at {each.name}.", author="Camille")
    books, faq = open_rulebooks("naruto", lang="en"), tmp_path / "faq.md"
    with ThreadPoolExecutor(len(events)) as pool:
        list(pool.map(lambda each: keep_in_faq(books, each, faq), events))
    assert faq.read_text(encoding="utf-8").count("## ") == len(events)


def test_another_judges_login_in_the_first_format_is_no_signature(folder, run, note):
    note("Dice decide.")
    file = folder / "notes" / "0001" / "note.toml"
    file.write_text(file.read_text(encoding="utf-8").replace("Camille", "jdupont"), encoding="utf-8")
    run("event", "note", "Sleeves are opaque.", "--author", "lulu")
    assert "jdupont" not in run("show", "note-1").out
    assert "jdupont" in run("event", "notes").out
    assert "lulu" in run("show", "note-2").out
