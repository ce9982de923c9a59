import errno
import subprocess
import sys
from pathlib import Path

import pytest

from rulings.importing import saving
from rulings.importing.importer import import_rulebook
from rulings.library.opening import open_rulebook
from rulings.rules import wording
from rulings.text.errors import JudgeError

FIRST = "1. Turns\n\n1.1 Each player draws a card. See rule 1.2.\n\n1.2 The player with the most points wins.\n"
SECOND = FIRST.replace("a card", "two cards")

KILLED_AT_A_RENAME = """
import os, pathlib, sys
from rulings.importing.importer import import_rulebook

rename = pathlib.Path.replace
pathlib.Path.replace = lambda old, new: os._exit(9) if new.name == sys.argv[3] else rename(old, new)
import_rulebook(sys.argv[1], sys.argv[2], game="duel", version="2")
"""


@pytest.fixture
def pack(tmp_path):
    return tmp_path / "jeux d'été" / "duel"


@pytest.fixture
def put(judge, tmp_path, pack):
    def run(text, version, *options, game="duel", encoding="utf-8"):
        (tmp_path / "rules.txt").write_bytes(text.encode(encoding))
        return judge("import", tmp_path / "rules.txt", "--into", pack, "--game", game, "--version", version, *options)

    return run


def files(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def text_of(pack, number, **options):
    book = open_rulebook(packs=[pack], **options)
    return wording.text_of(book, book.entry(number))


def test_it_says_what_it_read_and_what_it_left(put):
    run = put("Duel, the rules\n\n" + FIRST, "1")
    assert run.code == 0
    assert "Read 2 rules, 1 heading" in run.out
    assert "line 1, before the rules: Duel, the rules" in run.out


@pytest.mark.parametrize("game", ["duel", "naruto", "bakugan"])
def test_an_imported_pack_passes_verify_under_any_name(put, judge, pack, game):
    put(FIRST, "1", game=game)
    found = judge("verify", "--pack", pack, "--json").json
    assert (found["faults"], found["rules"]["total"], found["rules"]["checked"]) == ([], 2, 0)


def test_marks_of_markdown_and_parameters_stay_text(put, pack):
    words = r'Pay {T} or {cost}: a */* unit with [[1.9]], <b>, "a" \ & `b` _c_.'
    put(f"1.1 {words}", "1")
    assert text_of(pack, "1.1") == words


def test_only_references_to_real_rules_are_linked(put, pack):
    put("1. Turns\n1.1 See rules 1.2 and 1.9, and section 1.\n1.2 Deal 1 damage, or 1.1 times as much.", "1")
    book = open_rulebook(packs=[pack])
    assert (book.entry("1.1").references(), book.entry("1.2").references()) == (["1.2", "1"], [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_any_encoding_and_line_end_is_read_and_the_language_detected(put, pack, encoding, line_end):
    words = "Le joueur pioche à l’étape de début."
    run = put(f"1.1 {words}{line_end}1.2 Chaque joueur peut passer.", "1", "--json", encoding=encoding)
    assert (run.json["rules"], run.json["lang"], text_of(pack, "1.1")) == (2, "fr", words)


def test_each_edition_is_kept_whole(put, pack):
    put(FIRST, "1")
    put("1.1 Nobody draws.", "2")
    assert list(open_rulebook(packs=[pack]).entries) == ["1.1"]
    assert text_of(pack, "1.1", as_of="1") == "Each player draws a card. See rule 1.2."


def test_editions_take_their_place_by_date_or_else_by_number(put):
    put(FIRST, "v1.10")
    put(FIRST, "v1.9")
    put(FIRST, "winter", "--effective", "2024-12-01")
    assert put(FIRST, "spring", "--effective", "1 March 2024", "--json").json["versions"] == [
        "v1.9",
        "v1.10",
        "spring",
        "winter",
    ]


def test_an_undated_edition_does_not_hold_before_the_one_that_it_follows(put, pack):
    put(FIRST, "first", "--effective", "2020-01-01")
    put(SECOND, "second", "--effective", "2024-01-01")
    put("1.1 Nobody draws.", "latest")
    assert "a card" in text_of(pack, "1.1", as_of="2022-01-01")


def test_importing_again_changes_nothing(put, pack):
    put(FIRST, "one")
    before = files(pack)
    assert (put(FIRST, "ONE").code, files(pack)) == (0, before)


def test_a_date_can_be_given_later_but_not_changed(put):
    put(FIRST, "1")
    assert put(FIRST, "1", "--effective", "2024-03-01", "--json").json["effective"] == "2024-03-01"
    assert "already holds from 2024-03-01" in put(FIRST, "1", "--effective", "2024-04-01").err


def test_an_edited_edition_is_replaced_only_by_force(put, pack):
    put(FIRST, "1")
    file = pack / "editions" / "1" / "rules.toml"
    file.write_bytes(file.read_bytes().replace(b"a card", b"one card"))
    before = files(pack)
    refused = put(SECOND, "1")
    assert (refused.code, "--force" in refused.err, files(pack)) == (2, True, before)
    assert put(SECOND, "1", "--force").code == 0
    assert "two cards" in text_of(pack, "1.1")


def test_a_change_of_line_ends_is_no_edit(put, pack):
    put(FIRST, "1")
    file = pack / "editions" / "1" / "rules.toml"
    file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert put(SECOND, "1").code == 0


def test_what_people_wrote_in_the_pack_stays(put, pack):
    put(SECOND, "2")
    manifest = pack / "pack.toml"
    edited = manifest.read_text(encoding="utf-8").replace("[[version]]", "# Proofread\n[[version]]")
    manifest.write_text(f'about = "Ours" # keep\n{edited}', encoding="utf-8")
    (pack / "words.toml").write_text('[vocabulary]\ndraws = ["takes"]', encoding="utf-8")
    assert put(FIRST, "1", "--json").json["versions"] == ["1", "2"]
    assert 'about = "Ours" # keep' in manifest.read_text(encoding="utf-8")
    assert '# Proofread\n[[version]]\nname = "2"' in manifest.read_text(encoding="utf-8")
    assert open_rulebook(packs=[pack]).pack.vocabulary == {"draws": ("takes",)}


def test_an_edition_that_would_break_a_hand_written_entry_is_refused(put, pack):
    put(FIRST, "1")
    (pack / "notes.toml").write_text('[[rule]]\nnumber = "1.3"\ntext = "Ours."', encoding="utf-8")
    before = files(pack)
    run = put(FIRST + "1.3 Theirs.", "2")
    assert (run.code, "duplicate id: 1.3" in run.err, files(pack)) == (2, True, before)


@pytest.mark.parametrize(
    ("text", "options", "said"),
    [
        ("", {}, "no numbered rule"),
        ("Just a story.", {}, "no numbered rule"),
        ("%PDF-1.4", {}, "PDF"),
        ("<html>\n1.1 Draw.", {}, "plain text"),
        ("1.1 Le joueur pioche une carte dans le deck.", {}, "--lang"),
        (FIRST, {"game": "other"}, "holds the game duel"),
    ],
)
def test_a_refused_import_leaves_the_pack_as_it_was(put, pack, text, options, said):
    put(FIRST, "1")
    before = files(pack)
    run = put(text, "2", **options)
    assert (run.code, said in run.err, files(pack)) == (2, True, before)


@pytest.mark.parametrize(
    "version", ["", "..", "../up", "a/b", "a\\b", "c:", "v1.", "CON", "nul.1", "messages", "x" * 99]
)
def test_a_version_must_be_a_folders_name_on_every_system(put, pack, version):
    run = put(FIRST, version)
    assert (run.code, "cannot name a version" in run.err, pack.exists()) == (2, True, False)


def test_a_folder_with_other_files_is_refused(put, pack):
    pack.mkdir(parents=True)
    (pack / "letter.txt").touch()
    assert "neither a pack nor an empty folder" in put(FIRST, "1").err
    assert [path.name for path in pack.iterdir()] == ["letter.txt"]


def test_a_rulebook_past_the_limit_is_refused(put):
    assert "20 MB" in put("x" * (20 * 2**20 + 1), "1").err


@pytest.mark.parametrize("has_pack", [False, True])
@pytest.mark.parametrize("failing", ["rules.toml", "pack.toml"])
def test_a_full_disk_leaves_everything_as_it_was(put, tmp_path, pack, monkeypatch, has_pack, failing):
    if has_pack:
        put(FIRST, "1")
    (tmp_path / "rules.txt").write_text(SECOND, encoding="utf-8")
    before, write = files(tmp_path), saving.write_whole

    def write_until_full(path, content):
        if path.name == failing:
            raise OSError(errno.ENOSPC, "full")
        write(path, content)

    monkeypatch.setattr(saving, "write_whole", write_until_full)
    with pytest.raises(JudgeError, match="full"):
        import_rulebook(tmp_path / "rules.txt", pack, game="duel", version="2")
    assert files(tmp_path) == before


@pytest.mark.parametrize(("has_pack", "moment"), [(True, "rules.toml"), (True, "pack.toml"), (False, "pack.toml")])
def test_a_killed_import_leaves_the_old_rules_and_can_be_run_again(put, tmp_path, pack, has_pack, moment):
    if has_pack:
        put(FIRST, "1")
    (tmp_path / "rules.txt").write_text(SECOND, encoding="utf-8")
    command = [sys.executable, "-c", KILLED_AT_A_RENAME, tmp_path / "rules.txt", pack, moment]
    assert subprocess.run(command, cwd=Path(__file__).parents[2], check=False).returncode == 9
    assert "a card" in text_of(pack, "1.1") if has_pack else not (pack / "pack.toml").exists()
    assert put(SECOND, "2").code == 0
    assert "two cards" in text_of(pack, "1.1")
