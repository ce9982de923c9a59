import errno
import getpass
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from rulings.events.notebook import read_notes
from rulings.events.notes import add_note
from rulings.library.opening import open_rulebook
from rulings.rules.wording import notices_of, text_of, title_of
from rulings.text.errors import JudgeError


def standing(folder):
    book = open_rulebook(event=folder, lang="en")
    return {entry.number: text_of(book, entry) for entry in book.of_kind("note")}


def test_a_note_is_a_local_entry_on_its_rule_and_card(event, judge):
    folder = event()
    judge("event", "note", "Yes.", "--event", folder, "--rule", "naruto/5.2.5", "--card", "ni 1", "--author", "Léa")
    book = open_rulebook(event=folder, lang="en")
    note = book.entry("note-1")
    assert (note.standing, note.rules, note.cards, note.private) == ("local", ("5.2.5",), ("NI-001",), False)
    assert title_of(book, note).startswith("Note 1 by Léa, 20")


def test_a_notes_text_stays_text(event, judge):
    folder, typed = event(), '# <b>*x*</b> [[9.1]] {9.2:size} "a\\b" &amp;'
    judge("event", "note", typed, "--event", folder)
    assert standing(folder) == {"note-1": typed}


def test_the_record_keeps_what_was_replaced_or_withdrawn(event, judge):
    folder = event()
    judge("event", "note", "Yes.", "--event", folder, "--rule", "5.2.5", "--private")
    judge("event", "note", "No.", "--event", folder, "--replaces", "note-1")
    replacement = open_rulebook(event=folder).entry("note-2")
    assert (standing(folder), replacement.rules, replacement.private) == ({"note-2": "No."}, ("5.2.5",), True)
    judge("event", "note", "--event", folder, "--withdraws", "2")
    assert standing(folder) == {}
    record = judge("event", "notes", "--event", folder, "--json").json["notes"]
    assert [(note["text"], note["overruled_by"]) for note in record] == [("Yes.", 2), ("No.", 3), ("", None)]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([" "], "empty"),
        (["x" * 10_001], "at most"),
        (["x", "--rule", "5.2.55"], "“5.2.5”"),
        (["x", "--card", "NI-9999"], "NI-9999"),
        (["x", "--replaces", "7"], "no note 7"),
        (["x", "--replaces", "1"], "already overruled by note 2"),
        (["x", "--replaces", "2", "--withdraws", "2"], "only one"),
    ],
)
def test_a_bad_note_is_refused_and_not_recorded(event, judge, arguments, said):
    folder = event()
    add_note(folder, [], "Yes.", author="A")
    add_note(folder, [], "No.", author="A", replaces=1)
    run = judge("event", "note", *arguments, "--event", folder)
    assert (run.code, said in run.err, list(read_notes(folder).records)) == (2, True, [1, 2])


def test_judges_who_write_at_once_each_get_their_own_number(event):
    folder = event()
    with ThreadPoolExecutor(8) as judges:
        numbers = list(judges.map(lambda n: add_note(folder, [], f"ruling {n}", author="A")[0], range(40)))
    assert sorted(numbers) == list(range(1, 41))
    assert standing(folder) == {f"note-{number}": f"ruling {n}" for n, number in enumerate(numbers)}


@pytest.mark.parametrize("moment", ["fsync", "replace", "rename"])
def test_a_kill_in_mid_write_harms_no_note(event, moment):
    folder = event()
    add_note(folder, [], "Before.", author="A")
    dying = (
        f"import os, sys, pathlib; from rulings.events.notes import add_note; os.{moment} = lambda *a: os._exit(9); "
        "add_note(pathlib.Path(sys.argv[1]), [], 'Cut short.', author='A')"
    )
    assert subprocess.run([sys.executable, "-c", dying, folder], check=False).returncode == 9
    add_note(folder, [], "After.", author="A")
    assert (standing(folder), read_notes(folder).damaged) == ({"note-1": "Before.", "note-2": "After."}, {})


def test_a_full_disk_is_an_error_and_leaves_nothing(event, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    folder = event()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(JudgeError, match="notes: the disk is full"):
        add_note(folder, [], "Yes.", author="A")
    assert list((folder / "notes").iterdir()) == []


def test_a_note_cut_at_any_byte_is_reported_as_damaged(event):
    folder = event()
    add_note(folder, [], "Yes.", author="A", private=True)
    file = folder / "notes/0001/note.toml"
    whole = file.read_bytes().rstrip()
    for length in range(len(whole)):
        file.write_bytes(whole[:length])
        assert list(read_notes(folder).damaged) == [1]


def test_a_lost_note_is_reported_with_every_answer_until_it_is_recorded_again(event, judge):
    folder = event()
    add_note(folder, [], "One.", author="A")
    add_note(folder, [], "Two.", author="A")
    (folder / "notes/0001/note.toml").unlink()
    assert "note 1 of this event cannot be read" in notices_of(open_rulebook(event=folder, lang="en"))[1]
    run = judge("event", "notes", "--event", folder)
    assert (run.code, "Two." in run.out, "note 1 cannot be read" in run.err) == (2, True, True)
    judge("event", "note", "One again.", "--event", folder, "--replaces", "1")
    assert open_rulebook(event=folder).house.damaged_notes == ()


@pytest.mark.parametrize("left", [0, 40, -5])
def test_a_damaged_note_that_is_recorded_again_is_private(event, judge, left):
    folder = event()
    add_note(folder, [], "Table 4 was warned.", author="A", private=True)
    file = folder / "notes/0001/note.toml"
    file.write_bytes(file.read_bytes()[:left])
    run = judge("event", "note", "Table 4 was warned.", "--event", folder, "--replaces", "1", "--json")
    assert run.json["private"] and "may have been private" in run.err


def emptied(note):
    (note / "note.toml").write_bytes(b"")


def cut_and_unmarked(note):
    shutil.rmtree(note.parent / "overruled")
    (note / "note.toml").write_bytes((note / "note.toml").read_bytes()[:-4])


@pytest.mark.parametrize("harm", [emptied, cut_and_unmarked, shutil.rmtree])
def test_a_ruling_stays_overturned_when_the_note_that_overturned_it_is_lost(event, harm):
    folder = event()
    add_note(folder, [], "Yes.", author="A")
    add_note(folder, [], "No.", author="A", replaces=1)
    harm(folder / "notes/0002")
    assert (standing(folder), read_notes(folder).still_damaged()) == ({}, (2,))
    add_note(folder, [], "No.", author="A", replaces=2)
    assert (standing(folder), read_notes(folder).still_damaged()) == ({"note-3": "No."}, ())


def test_a_stray_folder_is_no_note(event):
    folder = event()
    add_note(folder, [], "One.", author="A")
    (folder / "notes/2026/photos").mkdir(parents=True)
    assert add_note(folder, [], "Two.", author="A")[0] == 2
    assert read_notes(folder).damaged == {}


def test_many_missing_notes_make_a_short_warning(event, judge):
    folder = event()
    add_note(folder, [], "One.", author="A")
    shutil.copytree(folder / "notes/0001", folder / "notes/2026")
    assert len(" ".join(notices_of(open_rulebook(event=folder)))) < 300
    assert judge("event", "notes", "--event", folder).err.count("\n") == 11


def test_a_login_name_is_kept_for_the_judges_and_never_shown_as_an_author(event, judge, monkeypatch):
    folder = event()
    monkeypatch.delenv("JUDGE_AUTHOR", raising=False)
    monkeypatch.setattr(getpass, "getuser", lambda: "cdupont")
    judge("event", "note", "Yes.", "--event", folder)
    # As the first release stored it.
    add_note(folder, [], "No.", author="cdupont")
    assert "cdupont" not in judge("show", "note-1", "note-2", "--event", folder).out
    monkeypatch.setattr(getpass, "getuser", lambda: "another")
    assert "cdupont" not in judge("show", "note-1", "--event", folder).out
    assert "cdupont" in judge("event", "notes", "--event", folder).out


def test_only_a_note_that_the_first_format_cannot_hold_bears_the_second(event):
    folder = event()
    notes = [add_note(folder, [], "x", **{"author": "A", **more}) for more in ({}, {"player": "Ana"}, {"table": "4"})]
    assert [note.format for _, note in notes] == [1, 2, 2]
