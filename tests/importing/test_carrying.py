"""What people add to a pack outlives the next edition, and imports take turns."""

import errno
import subprocess
import sys
import types
from concurrent.futures import ThreadPoolExecutor

import pytest

from rulings.files import locking
from rulings.importing.importer import import_rulebook
from rulings.library.opening import open_rulebook
from rulings.rules.wording import text_of
from rulings.text.errors import JudgeError

SIZE, COPIES = "A deck has exactly six cards.", "A deck may hold up to 4 copies of one card."
DECK = '\n[deck]\nsize = { rule = "1.1", exactly = "size" }\ncopies = { rule = "1.2", at_most = 4 }\n'


@pytest.fixture
def put(tmp_path):
    def run(version, *rules, **options):
        file = tmp_path / f"{version}.txt"
        file.write_text("1. Decks\n" + "".join(f"1.{n} {rule}\n" for n, rule in enumerate(rules, 1)), encoding="utf-8")
        return import_rulebook(file, tmp_path / "toy", game="toy", version=version, lang="en", **options)

    return run


@pytest.fixture
def ruled(put, judge, tmp_path):
    """A first edition with a parameter and deck rules. Gives a list's verdict and the rules that it cites."""
    pack = tmp_path / "toy"
    put("1", SIZE, COPIES)
    edition, manifest = pack / "editions/1/rules.toml", pack / "pack.toml"
    edited = edition.read_text(encoding="utf-8").replace(
        'six cards."', '{size} cards."\nparams.size = 6\nasks = ["how big"]'
    )
    edition.write_text(edited, encoding="utf-8")
    manifest.write_text(manifest.read_text(encoding="utf-8") + DECK, encoding="utf-8")
    (pack / "cards.csv").write_text("name\nArcher\nScout\n", encoding="utf-8")

    def check(text, *options):
        (tmp_path / "list.txt").write_text(text, encoding="utf-8")
        (deck,) = judge("deck", tmp_path / "list.txt", "--pack", pack, "--json", *options).json["decks"]
        return deck["verdict"], sorted({each["rule"] for each in deck["findings"]})

    return check


def test_deck_rules_follow_their_rules_through_two_renumberings(put, ruled, tmp_path):
    put("2", "Each player brings a die.", SIZE, COPIES)
    done = put("3", COPIES, "Each player brings a die.", "Sleeves are opaque.", SIZE)
    assert [(each.was, each.rule, each.fate) for each in done.carried] == [
        ("1.2", "1.4", "kept"),
        ("1.3", "1.1", "kept"),
    ]
    assert ruled("4 Archer\n2 Scout") == ("legal", [])
    assert ruled("5 Archer") == ("illegal", ["1.1", "1.4"])
    assert ruled("5 Archer", "--as-of", "2") == ("illegal", ["1.2", "1.3"])
    assert list(open_rulebook(packs=[tmp_path / "toy"]).entry("1.4").asks.values()) == [("how big",)]


def test_a_parameter_takes_the_new_editions_number(put, ruled, tmp_path):
    put("2", SIZE.replace("six", "eight"), COPIES)
    book = open_rulebook(packs=[tmp_path / "toy"])
    assert text_of(book, book.entry("1.1")) == "A deck has exactly 8 cards."
    assert [ruled("4 Archer\n4 Scout", "--as-of", version)[0] for version in "12"] == ["illegal", "legal"]


@pytest.mark.parametrize(
    ("rules", "doubted"),
    [
        (("A deck has from 6 to 8 cards.", COPIES), "1.1"),
        ((SIZE, COPIES.replace("4", "3")), "1.2"),
        ((SIZE.replace("exactly", "at least"), COPIES), "1.1"),
    ],
)
def test_a_number_that_cannot_follow_sends_decks_to_review_until_someone_looks(put, ruled, tmp_path, rules, doubted):
    put("2", *rules)
    put("3", *rules)
    assert ruled("4 Archer\n2 Scout") == ("review", [doubted])
    edition = tmp_path / "toy/editions/3/rules.toml"
    edited = edition.read_text(encoding="utf-8").replace("reworded_by =", "check_holds = true\nreworded_by =")
    edition.write_text(edited, encoding="utf-8")
    put("4", *rules)
    assert ruled("4 Archer\n2 Scout") == ("legal", [])


@pytest.mark.parametrize(("number", "verdict"), [("1.3", ("illegal", ["1.3"])), ("", ("legal", []))])
def test_a_deck_rule_that_is_not_found_again_sends_decks_to_review(put, ruled, tmp_path, number, verdict):
    put("2", SIZE, COPIES, "Sleeves are opaque.")
    put("3", SIZE, "Sleeves are opaque.", "Five sharing their name: too many!")
    assert ruled("6 Archer") == ("review", [None])
    edition = tmp_path / "toy/editions/3/rules.toml"
    edition.write_text(edition.read_text(encoding="utf-8").replace('"?"', f'"{number}"'), encoding="utf-8")
    assert ruled("6 Archer") == verdict


def test_replacing_an_edition_by_force_keeps_its_parameters(put, ruled):
    put("1", SIZE, COPIES, "Sleeves are opaque.", force=True)
    assert ruled("4 Archer\n1 Scout") == ("illegal", ["1.1"])


def test_imports_at_once_all_end_up_in_the_pack(put, tmp_path):
    versions = [str(number) for number in range(1, 9)]
    with ThreadPoolExecutor(len(versions)) as pool:
        list(pool.map(lambda version: put(version, SIZE), versions))
    assert [each.name for each in open_rulebook(packs=[tmp_path / "toy"]).versions] == versions
    assert sorted(path.name for path in (tmp_path / "toy").iterdir()) == ["editions", "pack.toml"]


def test_an_import_gives_up_on_one_that_never_ends_but_not_on_one_that_was_killed(put, tmp_path, monkeypatch):
    monkeypatch.setattr(locking, "_PATIENCE", 0.1)
    holding = "import sys, pathlib; from rulings.files.locking import locked\n"
    holding += "with locked(pathlib.Path(sys.argv[1])): print(flush=True); input()"
    command = [sys.executable, "-c", holding, tmp_path / "toy"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        with pytest.raises(JudgeError, match="another import"):
            put("1", SIZE)
        other.kill()
    assert put("1", SIZE).rules == 1


def test_on_windows_the_lock_is_waited_for_too(tmp_path, monkeypatch):
    answers = [OSError(errno.EACCES, "locked"), None]

    def lock(handle, mode, length):
        if error := answers.pop(0):
            raise error

    monkeypatch.setitem(sys.modules, "msvcrt", types.SimpleNamespace(locking=lock, LK_NBLCK=2))
    monkeypatch.setattr(locking, "sys", types.SimpleNamespace(platform="win32"))
    with locking.locked(tmp_path):
        assert answers == []
    assert list(tmp_path.iterdir()) == []
