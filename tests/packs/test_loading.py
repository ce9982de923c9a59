import os
import sys

import pytest

from rulings.library.opening import open_rulebook
from rulings.packs.loading import load_pack
from rulings.text.errors import JudgeError

MANIFEST = 'format = 1\ngame = "duel"\nlanguages = ["fr"]\n'
RULE = '[[rule]]\nnumber = "1.1"\ntext = "Piochez à l’étape de début."\n'
VERSIONS = '[[version]]\nname = "one"\n[[version]]\nname = "two"\n'


@pytest.fixture
def write(tmp_path):
    def files(manifest=MANIFEST, encoding="utf-8", **others):
        for name, text in {"pack": manifest, **others}.items():
            path = tmp_path / f"{name}.toml"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode(encoding))
        return tmp_path

    return files


def refusal(folder):
    with pytest.raises(JudgeError) as raised:
        open_rulebook(packs=[folder])
    return raised.value


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_files_saved_by_notepad_read_alike(write, encoding):
    (entry,) = load_pack(write(encoding=encoding, rules=RULE.replace("\n", "\r\n"))).entries
    assert (entry.text, entry.line) == ({"*": "Piochez à l’étape de début."}, 1)


@pytest.mark.parametrize(
    ("rules", "line", "said"),
    [
        (RULE + 'titel = "Pioche"', 4, "title"),
        (RULE + 'standing = "oficial"', 4, "official"),
        (RULE + "params.size = -1", 4, "size"),
        (RULE + 'since = "tree"', 4, "unknown version"),
        (RULE + "title = “Pioche”", 4, "quot"),
        (RULE + RULE.replace("1.1", "1/2"), 4, "cannot be a number"),
        (RULE + '[[rule]]\ntext = "Sans numéro."', 4, "number"),
        (RULE + RULE, 4, "duplicate id"),
        (RULE + 'see = ["1.7"]', 4, "broken reference"),
        ("[[rules]]", 1, "rule"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(write, rules, line, said):
    folder = write(rules=rules)
    error = refusal(folder)
    assert (error.file, error.line) == (str(folder / "rules.toml"), line)
    assert said in error.message.text("en")
    assert error.text("fr") != error.text("en")


@pytest.mark.parametrize(
    ("manifest", "line", "said"),
    [
        ("from_the_future = true\nformat = 2", 2, "format"),
        ('game = "duel"', 1, "format"),
        (MANIFEST + 'langauges = ["en"]', 4, "languages"),
        (MANIFEST.replace("duel", "../duel"), 2, "cannot name a game"),
        (MANIFEST.replace("fr", "French"), 3, "language code"),
        (MANIFEST + VERSIONS.replace("two", "One"), 7, "two versions"),
        ('format = 1\nextends = "naruto"\n[[version]]\nname = "club"', 3, "needs the date"),
        ('format = 1\nextends = "narotu"\n[[version]]\nname = "club"\neffective = 2009-01-01', 2, "naruto"),
    ],
)
def test_a_fault_of_the_manifest_is_named_with_its_line(write, manifest, line, said):
    error = refusal(write(manifest))
    assert (error.line, said in error.message.text("en")) == (line, True)


def test_a_folder_without_a_manifest_is_no_pack(tmp_path):
    assert "not a pack" in str(refusal(tmp_path))


def test_an_edit_is_seen_though_the_pack_was_cached(write):
    load_pack(write(rules=RULE))
    assert load_pack(write(rules=RULE.replace("1.1", "1.2"))).entries[0].number == "1.2"


def test_a_damaged_cache_is_rebuilt(write, tmp_path_factory, monkeypatch):
    cache = tmp_path_factory.mktemp("damaged")
    monkeypatch.setenv("JUDGE_CACHE", str(cache))
    first = load_pack(folder := write(rules=RULE))
    (file,) = cache.iterdir()
    file.write_bytes(file.read_bytes()[:-9])
    assert load_pack(folder) == first


def test_loading_runs_no_code_of_the_pack(write):
    folder = write(rules=RULE)
    (folder / "__init__.py").write_text("raise SystemExit", encoding="utf-8")
    assert open_rulebook(packs=[folder]).holds("1.1")


def test_an_edition_holds_until_the_next(write):
    folder = write(MANIFEST + VERSIONS, **{"editions/one/a": RULE, "editions/two/a": RULE.replace("1.1", "1.2")})
    assert [list(open_rulebook(packs=[folder], as_of=name).entries) for name in ("one", "two")] == [["1.1"], ["1.2"]]


def test_an_edition_of_an_unknown_version_is_refused(write):
    assert "unknown version" in str(refusal(write(MANIFEST + VERSIONS, **{"editions/three/a": RULE})))


def test_a_pack_past_the_limit_is_refused(write):
    folder = write()
    with (folder / "huge.toml").open("wb") as file:
        file.truncate(51 * 2**20)
    assert "50 MB" in str(refusal(folder))


def test_a_number_too_large_for_the_cache_does_not_keep_a_pack_from_loading(write):
    example = f'[[rule.example]]\nsays = "Beaucoup"\ngiven.cards = {10**30}\n'
    [rule] = load_pack(write(rules=RULE + example)).entries
    assert rule.examples[0].given == {"cards": 10**30}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow only Unicode names")
def test_a_pack_loads_from_a_folder_whose_name_is_not_unicode(tmp_path):
    folder = tmp_path / os.fsdecode(b"caf\xe9")
    folder.mkdir()
    (folder / "pack.toml").write_text(MANIFEST + RULE, encoding="utf-8")
    assert load_pack(folder).game == "duel"


def test_a_manifest_with_a_capital_is_read_where_the_system_ignores_case(write, monkeypatch):
    folder = write(Pack=MANIFEST + RULE)
    monkeypatch.setattr(os, "walk", lambda top: [(top, [], ["Pack.toml"])])
    assert [rule.number for rule in load_pack(folder).entries] == ["1.1"]
