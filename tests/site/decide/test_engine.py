"""Getting the engine. The registries are stood in for by small programs; only `engine` holds the real one."""

import os
import shutil
import sys

import pytest

import rulings
from rulings.site.decide import fetching
from rulings.site.decide.engine import ARCHIVES, Engine, keep

ENGINE = Engine(b"// a stand-in\n", b"Its licences.\n")
SMALL = ("--game", "naruto", "--lang", "en")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for npm is a shell script")


@pytest.fixture(autouse=True)
def clients(tmp_path, monkeypatch):
    """A cache with no engine, and a PATH with no npm until one is put there."""
    monkeypatch.setenv("JUDGE_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("JUDGE_NO_ENGINE")
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))

    def install(name, script):
        (folder / name).write_text(f"#!/bin/sh\nPATH={os.defpath}\n{script}\n", encoding="utf-8")
        (folder / name).chmod(0o755)
        return str(folder / name)

    return install


@pytest.fixture
def no_pages(monkeypatch):
    """Drawing a game's pages takes most of a build, and has no bearing on where the engine comes from."""
    monkeypatch.setattr("rulings.site.pages.GameSite.pages", lambda _site: ())
    monkeypatch.setattr("rulings.site.rendering.data_scripts", lambda _site: {})


def copy_in(folder):
    for name, content in ENGINE.files().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def test_without_npm_the_site_is_whole_and_one_line_says_how_to_add_the_engine(judge, tmp_path):
    run = judge("site", tmp_path / "out", *SMALL, "--json")
    assert (run.code, run.json["engine"]) == (0, False)
    assert all(words in " ".join(run.err.split()) for words in ("npm is not installed", "--engine DIR"))
    page = (tmp_path / "out/en/naruto/decide.html").read_text(encoding="utf-8")
    assert 'href="guides.html#combat"' in page
    assert not (tmp_path / "out/engine").exists()
    assert "decide.html#" not in (tmp_path / "out/en/naruto/rules-7.html").read_text(encoding="utf-8")


@posix_only
@pytest.mark.parametrize("npm", ["exit 1", "exec sleep 600"])
@pytest.mark.usefixtures("no_pages")
def test_a_registry_that_refuses_or_never_answers_does_not_stop_the_build(judge, tmp_path, clients, monkeypatch, npm):
    clients("npm", npm)
    monkeypatch.setattr(fetching, "_ANSWER_SECONDS", 1)
    monkeypatch.setattr(fetching, "_START_SECONDS", 0)
    run = judge("site", tmp_path / "out", *SMALL, "--json")
    assert (run.code, run.json["engine"]) == (0, False)
    assert "npm could not fetch" in run.err
    assert "Fetching" not in run.err


@posix_only
@pytest.mark.usefixtures("no_pages")
def test_an_archive_that_is_not_the_pinned_one_is_never_used(judge, tmp_path, clients, monkeypatch):
    client = clients("npm", "; ".join(f"echo other > {archive.file}" for archive in ARCHIVES))
    monkeypatch.setattr(fetching, "_pip", lambda: [client])
    run = judge("site", tmp_path / "out", *SMALL, "--json")
    assert (run.code, run.json["engine"]) == (0, False)
    assert "Fetching" in run.err
    assert "SHA-256" in run.err


@posix_only
@pytest.mark.usefixtures("no_pages")
def test_no_client_is_run_unless_the_engine_is_wanted_and_lacking(judge, tmp_path, clients, pack):
    clients("npm", f"touch '{tmp_path}/ran'; exit 1")
    book = rulings.open_rulebook("naruto", lang="en")
    assert not rulings.build_site(book, tmp_path / "out", lang="en").engine
    assert judge("site", tmp_path / "out", *SMALL, "--no-engine").err == ""
    assert judge("site", tmp_path / "no checks", "--pack", pack()).err == ""
    keep(ENGINE)
    assert judge("site", tmp_path / "out", *SMALL, "--json").json["engine"]
    assert not (tmp_path / "ran").exists()


def test_the_function_fails_where_it_was_asked_for_an_engine_that_cannot_be_had(tmp_path):
    with pytest.raises(rulings.JudgeError, match="npm is not installed"):
        rulings.build_site(rulings.open_rulebook("naruto"), tmp_path / "out", engine=True)


@pytest.mark.parametrize("inside", ["", "engine"])
@pytest.mark.usefixtures("no_pages")
def test_a_site_or_its_engine_folder_serves_as_a_copy(judge, tmp_path, inside):
    out = tmp_path / "out"
    assert judge("site", out, *SMALL, "--engine", copy_in(tmp_path / "other") / inside).code == 0
    assert (out / "engine" / ENGINE.name).read_bytes() == ENGINE.script
    assert (out / "engine/LICENSES.txt").read_bytes() == ENGINE.licences
    assert judge("site", out, *SMALL, "--no-engine").code == 0
    assert not (out / "engine").exists()


@pytest.mark.parametrize(("fault", "words"), [("damaged", "damaged"), ("empty", "No engine"), ("absent", "No engine")])
def test_a_folder_without_a_sound_copy_is_refused(judge, tmp_path, fault, words):
    copy = copy_in(tmp_path / "copy")
    (copy / "engine" / ENGINE.name).write_bytes(ENGINE.script[:5])
    if fault != "damaged":
        shutil.rmtree(copy if fault == "absent" else copy / "engine")
    run = judge("site", tmp_path / "out", *SMALL, "--engine", copy)
    assert (run.code, words in run.err) == (2, True)
    assert not (tmp_path / "out").exists()
