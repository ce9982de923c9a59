import pytest

from rulings.files.disk import decode, read_text, write_whole
from rulings.text.errors import JudgeError

TEXT = "3 Méthode du Hakke\n1 L’œil\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_usual_encoding_and_line_end_gives_the_same_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding), "list") == TEXT


def test_lines_pasted_from_two_encodings_are_each_read_rightly():
    assert decode("é\n".encode() + "è\n".encode("cp1252"), "list") == "é\nè\n"


def test_a_binary_file_is_refused():
    with pytest.raises(JudgeError, match="not a text file"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "list")


def test_a_missing_file_is_given_its_nearest_neighbour(tmp_path):
    (tmp_path / "ana.txt").touch()
    with pytest.raises(JudgeError, match=r"Did you mean “ana\.txt”"):
        read_text(tmp_path / "anna.txt", 100)


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "list").write_bytes(b"x" * 101)
    with pytest.raises(JudgeError, match="limit"):
        read_text(tmp_path / "list", 100)


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "file").write_bytes(b"old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(JudgeError, match="disk is full"):
        write_whole(tmp_path / "file", b"new")
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("file", b"old")]
