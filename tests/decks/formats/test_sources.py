import random
import subprocess
import sys
import zipfile

import pytest

from rulings.decks.formats import LIST_LIMIT, count_files, read_submissions
from rulings.text.language import LANGUAGES

LIST = b"2 Rock Lee\n1 Kunai\n"


def test_a_folder_is_read_in_order_without_its_litter_and_each_file_once(tmp_path):
    for name in ("j10.txt", "J2.txt", "late/é a.dek", ".DS_Store", "Thumbs.db", "__MACOSX/._a", "~$book.xlsx"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(LIST)
    paths = [tmp_path, tmp_path / "J2.txt", tmp_path / "late"]
    assert [(each.stem, each.problem) for each in read_submissions(paths)] == [
        ("J2", None),
        ("j10", None),
        ("é a", None),
    ]
    assert count_files(paths) == 3


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_a_link_that_loops_or_dangles_stops_nothing(tmp_path):
    (tmp_path / "a").symlink_to(tmp_path)
    (tmp_path / "b").symlink_to(tmp_path / "gone")
    (tmp_path / "c").write_bytes(LIST)
    assert [(each.stem, bool(each.problem)) for each in read_submissions([tmp_path])] == [("b", True), ("c", False)]


def test_a_missing_file_and_an_empty_folder_are_unreadable(tmp_path):
    missing, empty = read_submissions([tmp_path / "gone.txt", tmp_path])
    assert "no such file" in str(missing.problem)
    assert "no list" in str(empty.problem)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b'<!doctype html><meta name="generator" content="judge deck"><p>3 Kunai', "report"),
        (b"%PDF-1.4\n", "PDF"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (b"{\\rtf1 2 Kunai", "cut short"),
        (b"\xd0\xcf\x11\xe0", ".xls"),
        (bytes(range(256)), "neither text"),
        (b"PK\x03\x04 cut", "damaged"),
        pytest.param(LIST * (LIST_LIMIT // len(LIST) + 1), "1 MB", id="long text"),
        pytest.param(b"Qty,Name\n" + b"1,Kunai\n" * (LIST_LIMIT // 8), "1 MB", id="long table"),
    ],
)
def test_what_is_no_list_is_one_unreadable_entry_that_says_why(read, content, cause):
    (submission,) = read(content)
    assert cause in str(submission.problem)


def test_a_form_may_be_larger_than_a_list(read):
    cell = "2 Rock Lee\n" * 100
    assert len(read("Joueur,Liste\n" + "".join(f'J{number},"{cell}"\n' for number in range(1000)))) == 1000


def test_a_zip_is_read_like_a_folder(read, zipped, workbook):
    members = {
        "lists/b.txt": LIST,
        "lists/a.docx": zipped({"word/document.xml": "<a/>"}),
        "lists/c.xlsx": workbook(Liste=[[2, "Rock Lee"]]),
        "lists/d.zip": zipped({"e.txt": LIST}),
        "lists/": "",
        "__MACOSX/lists/._b.txt": b"\0",
    }
    found = [(each.source, bool(each.problem)) for each in read(zipped(members))]
    names = ("a.docx", "b.txt", "c.xlsx", "d.zip/e.txt")
    assert found == [(f"-/lists/{name}", name == "a.docx") for name in names]


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"])
def test_names_in_a_zip_keep_their_accents(read, zipped, encoding):
    name = "Zoé".encode(encoding)
    stand_in = "Z" * len(name)
    assert read(zipped({stand_in: LIST}).replace(stand_in.encode(), name))[0].stem == "Zoé"


def test_a_damaged_or_encrypted_member_spoils_no_other(read, zipped):
    content = bytearray(zipped({"a": LIST, "b": b"1 Tenten", "c": LIST}, zipfile.ZIP_STORED).replace(b"Ten", b"Six"))
    content[content.index(b"PK\x01\x02") + 8] |= 1
    encrypted, damaged, whole = read(bytes(content))
    assert "password" in str(encrypted.problem)
    assert "damaged" in str(damaged.problem)
    assert whole.parts


def test_zips_within_a_zip_share_its_limit(read, zipped):
    assert "50 MB" in str(read(zipped({"a": bytes(51 * LIST_LIMIT)}))[0].problem)
    inner = zipped({"a": bytes(30 * LIST_LIMIT)})
    assert "50 MB" in str(read(zipped({"1.zip": inner, "2.zip": inner}))[1].problem)


def test_a_typed_list_imports_no_reader_of_other_formats():
    script = (
        "import sys; from rulings.decks.formats import read_submissions; before = set(sys.modules);"
        "assert next(read_submissions(['-'], sys.stdin.buffer)).parts;"
        "print(set(sys.modules) - before or '', {'python_calamine', 'csv', 'pyexpat'} & before or '')"
    )
    assert (
        subprocess.run([sys.executable, "-c", script], input=LIST, capture_output=True, check=True).stdout.split() == []
    )


def test_mangled_files_give_lists_or_problems_and_never_a_crash(read, zipped, workbook):
    deck = "2 NI-031 Rock Lee\n" * 6
    texts = [
        "Titre\nJoueur;Date;Qté;Numéro;Nom;Side\nA;01/03/2008;2;NI-031;Rock Lee;\n;;1;TE-001;Kunai;oui\nTotal;;3",
        f'Horodateur,Nom,Liste,Side\n01/03/2008 9:10,A,"{deck}",1 Kunai\n,B,"{deck}",',
        "Deck;;;Side\nQté;Nom;;Qté;Nom\n2;Rock Lee;;1;Kunai",
        "2\tNI-031\tRock Lee\n1\tTE-001\tKunai",
        '<deck><section name="Main"><card qty="2">Kunai</card></section></deck>',
    ]
    samples = [text.encode() for text in texts]
    samples += [zipped({"a.csv": samples[0]}), workbook(A=[["Qté", "Nom"], [2, "Rock Lee"]])]
    chance = random.Random(1)
    for _ in range(3000):
        content = bytearray(chance.choice(samples))
        for _ in range(chance.randint(1, 5)):
            at, other = chance.randrange(len(content) + 1), chance.choice(samples)
            start = chance.randrange(len(other))
            pieces = [b"", b'"', b"\n", b";", chance.randbytes(1), other[start : start + 12]]
            content[at : at + chance.choice([0, 1, 1, 8])] = chance.choice(pieces)
        submissions = read(bytes(content))
        assert submissions, content
        for each in submissions:
            assert bool(each.parts) != bool(each.problem), content
            messages = [each.problem] if each.problem else [note.message for note in each.notes]
            assert all(message.text(lang) for message in messages for lang in LANGUAGES)
