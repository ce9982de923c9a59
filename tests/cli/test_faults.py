"""Whole processes, in a world that goes wrong."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

QUESTION = ("ask", "--game", "naruto", "--json", "combien d'enchaînements par combat")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals or devices")


def start(*arguments, cache=None, before="", env=(), **streams):
    environment = {**os.environ, **dict(env), **({"JUDGE_CACHE": str(cache)} if cache else {})}
    program = f"{before}\nfrom judge_cli.main import main\nmain()"
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    return subprocess.Popen([sys.executable, "-c", program, *map(str, arguments)], env=environment, **streams)


def assert_answers(process):
    out, err = process.communicate()
    assert (process.returncode, err) == (0, b"")
    assert json.loads(out)["hits"][0]["rule"] == "5.2.5"


def test_eight_first_runs_at_once_all_answer(tmp_path):
    for process in [start(*QUESTION, cache=tmp_path) for _ in range(8)]:
        assert_answers(process)
    assert sorted(file.name.split("-")[0] for file in tmp_path.iterdir()) == ["commands", "index", "pack"]


@pytest.mark.parametrize(
    "damage", [lambda content: content[: len(content) // 2], lambda content: content.replace(b"5.2.5", b"5.2.4")]
)
def test_a_damaged_cache_is_rebuilt(judge, tmp_path, monkeypatch, damage):
    monkeypatch.setenv("JUDGE_CACHE", str(tmp_path))
    right = judge(*QUESTION).json
    for file in tmp_path.iterdir():
        file.write_bytes(damage(file.read_bytes()))
    assert judge(*QUESTION).json == right


def test_a_cache_of_another_release_is_not_read(judge, tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_CACHE", str(tmp_path))
    for release in ("earlier", "later", "later"):
        monkeypatch.setattr("rulings.files.cache._code_version", lambda release=release: release)
        assert judge("show", "5.2.5", "--game", "naruto").code == 0
    assert len(list(tmp_path.iterdir())) == 2


def test_a_cache_that_cannot_be_written_only_costs_time(tmp_path):
    (tmp_path / "file").touch()
    assert_answers(start(*QUESTION, cache=tmp_path / "file" / "cache"))


def test_a_kill_while_the_index_is_written_costs_nothing(tmp_path):
    kill = "import os, pathlib\npathlib.Path.replace = lambda *_: os._exit(9)"
    start("show", "5.2.5", "--game", "naruto", cache=tmp_path).communicate()
    killed = start(*QUESTION, cache=tmp_path, before=kill)
    killed.communicate()
    assert killed.returncode == 9
    assert_answers(start(*QUESTION, cache=tmp_path))


@posix_only
def test_a_closed_pipe_is_silent():
    process = start("show", "--json")
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 141)
    process.stderr.close()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_to_a_full_disk_is_one_line():
    with Path("/dev/full").open("wb") as full:
        process = start("show", "5.2.5", stdout=full)
    assert (process.communicate()[1], process.returncode) == (
        b"judge: the disk is full. Free some space and try again.\n",
        2,
    )


@posix_only
def test_ctrl_c_is_silent_and_is_not_taken_for_a_verdict():
    interrupt = (
        "import os, signal, rulings.files.cache\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"rulings.files.cache.fetch = lambda *_: os.kill(os.getpid(), {int(signal.SIGINT)})"
    )
    process = start("check", "combat", "attack=5", before=interrupt)
    assert (process.communicate(), process.returncode) == ((b"", b""), 130)


@pytest.mark.parametrize(("encoding", "word"), [("ascii", "enchainements"), ("cp1252", "enchaînements")])
def test_a_terminal_without_unicode_gets_readable_text_and_exact_json(encoding, word):
    terminal = {"PYTHONIOENCODING": encoding}
    text = start("show", "naruto/5.2.5", "--lang", "fr", env=terminal).communicate()[0].decode(encoding)
    assert word in text and "?" not in text
    shown = start("show", "naruto/5.2.5", "--lang", "fr", "--json", env=terminal).communicate()[0]
    assert "enchaînements" in json.loads(shown.decode("ascii"))["entries"][0]["title"]


def test_paths_may_hold_spaces_and_accents(judge, tmp_path, monkeypatch):
    folder = tmp_path / "Tournoi d'été [1]"
    monkeypatch.setenv("JUDGE_CACHE", str(folder / "mémoire cache"))
    assert judge("event", "init", folder / "samedi", "--game", "naruto").code == 0
    (folder / "samedi" / "lists" / "Zoé Lefèvre.txt").write_text("3 NI-001\n", encoding="utf-8")
    run = judge("deck", "--event", folder / "samedi", "--report", folder / "résumé 1.html", "--json")
    assert (run.code, run.json["decks"][0]["player"]) == (1, "Zoé Lefèvre")
    assert judge("site", folder / "site à publier", "--event", folder / "samedi").code == 0


@posix_only
@pytest.mark.parametrize("closed", [0, 1, 2])
def test_a_stream_that_was_closed_at_the_start_does_not_change_the_verdict(closed):
    process = start("check", "combat", "attack=5", preexec_fn=lambda: os.close(closed))
    _, err = process.communicate()
    assert (process.returncode, err) == (0, b"")
