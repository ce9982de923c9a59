import errno
import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

SECOND_CHAPTER = '[[rule]]\nnumber = "2.1"\ntext = "Draw a card."\n'


@pytest.fixture
def out(built, pack, tmp_path):
    return built(tmp_path / "out", "--pack", pack(SECOND_CHAPTER))


def test_the_same_input_gives_the_same_bytes_anywhere(site, files, tmp_path):
    environment = os.environ | {"PYTHONHASHSEED": "7", "JUDGE_CACHE": str(tmp_path / "cache"), "LC_ALL": "fr_FR"}
    subprocess.run([sys.executable, "-m", "judge_cli", "site", tmp_path / "out"], env=environment, check=True)
    assert files(tmp_path / "out") == files(site)
    checkout = os.fsencode(Path(__file__).parents[2])
    assert not any(checkout in content for content in files(site).values())


def test_a_rebuild_removes_its_stale_pages_and_no_other_file(built, pack, out):
    for name in ("CNAME", "en/skirmish/mine.html"):
        (out / name).write_text("mine", encoding="utf-8")
    assert (out / "en/skirmish/rules-2.html").exists()
    built(out, "--pack", pack(), "--lang", "fr")
    assert [path.name for path in (out / "en/skirmish").iterdir()] == ["mine.html"]
    assert (out / "CNAME").read_text(encoding="utf-8") == "mine"


def test_a_rebuild_mends_damaged_pages_and_rewrites_no_other(built, pack, files, out):
    before, untouched = files(out), (out / "index.html").stat()
    (out / "en/skirmish/rules-1.html").write_bytes(b"")
    (out / "sw.js").unlink()
    assert files(built(out, "--pack", pack(SECOND_CHAPTER))) == before
    assert (out / "index.html").stat().st_mtime_ns == untouched.st_mtime_ns


def test_a_folder_that_it_did_not_make_is_refused(judge, pack, files, tmp_path):
    folder = pack()
    before = files(tmp_path)
    for target, why in ((tmp_path, "not empty"), (folder / "pack.toml", "this is a file")):
        run = judge("site", target, "--pack", folder)
        assert run.code == 2 and why in run.err
    assert files(tmp_path) == before


def test_someone_elses_file_is_never_overwritten(judge, pack, files, out):
    (out / "sitemap.xml").write_text("mine", encoding="utf-8")
    before = files(out)
    run = judge("site", out, "--pack", pack(), "--base-url", "https://example.org")
    assert run.code == 2 and "sitemap.xml" in run.err
    assert files(out) == before


@pytest.mark.parametrize("manifest", ["{", json.dumps({"files": ["../precious"]})])
def test_a_damaged_manifest_removes_nothing(judge, pack, out, manifest):
    (out.parent / "precious").touch()
    (out / ".judge-site").write_text(manifest, encoding="utf-8")
    run = judge("site", out, "--pack", pack())
    assert run.code == 2 and "damaged" in run.err
    assert (out.parent / "precious").exists()


@pytest.mark.parametrize("call", ["write_bytes", "replace"])
@pytest.mark.parametrize(("fault", "code"), [(OSError(errno.ENOSPC, "full"), 2), (KeyboardInterrupt(), 130)])
def test_a_full_disk_or_ctrl_c_leaves_the_old_site_whole(judge, pack, files, out, monkeypatch, call, fault, code):
    before, real, calls = files(out), getattr(Path, call), []

    def failing(path, argument):
        calls.extend([path] if out in path.parents else [])
        if len(calls) == 9 and calls[-1] is path:
            raise fault
        return real(path, argument)

    monkeypatch.setattr(Path, call, failing)
    assert judge("site", out, "--pack", pack(SECOND_CHAPTER.replace("2.1", "3.1"))).code == code
    assert files(out) == before


@pytest.mark.parametrize("call", ["write_bytes", "replace"])
def test_the_build_after_a_killed_one_gives_a_clean_site(built, pack, files, tmp_path, call):
    killed = f"""
import itertools, os, pathlib
from judge_cli.main import main
real, calls = pathlib.Path.{call}, itertools.count()
pathlib.Path.{call} = lambda *arguments: os._exit(9) if next(calls) == 25 else real(*arguments)
main()
"""
    command = [sys.executable, "-c", killed, "site", tmp_path / "out", "--pack", pack(SECOND_CHAPTER), "--lang", "fr"]
    assert subprocess.run(command).returncode == 9
    assert files(built(tmp_path / "out", "--pack", pack())) == files(built(tmp_path / "fresh", "--pack", pack()))


def test_templates_and_styles_can_be_replaced_or_extended(built, pack, tmp_path):
    mine = tmp_path / "mine"
    (mine / "static").mkdir(parents=True)
    (mine / "static/club.css").write_text(":root { --accent: navy; }", encoding="utf-8")
    (mine / "game.html").write_text(
        '{% extends "default/game.html" %}{% block content %}Hi from {{ book.name }}{{ super() }}{% endblock %}',
        encoding="utf-8",
    )
    out = built(tmp_path / "out", "--pack", pack(), "--templates", mine)
    first = (out / "en/skirmish/index.html").read_text(encoding="utf-8")
    assert "Hi from Skirmish" in first and "Contents" in first and "static/club.css" in first


@pytest.mark.parametrize("fault", ["{% if %}", "{{ nothing }}", "{{ 1 / 0 }}", '{% include "gone" %}', '{{ t("?") }}'])
def test_a_broken_template_is_named_with_its_line_and_changes_nothing(judge, pack, files, out, tmp_path, fault):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/sources.html").write_text(f"\n{fault}", encoding="utf-8")
    before = files(out)
    run = judge("site", out, "--pack", pack(), "--templates", tmp_path / "mine")
    assert run.code == 2 and "sources.html" in run.err and "2" in run.err.partition("sources.html")[2][:12]
    assert files(out) == before


def test_a_base_url_adds_a_sitemap_and_canonical_links(built, pack, out):
    assert not (out / "sitemap.xml").exists()
    built(out, "--pack", pack(), "--base-url", "https://example.org/our rules")
    address = "https://example.org/our%20rules/en/skirmish/rules-1.html"
    assert f"<loc>{address}</loc>" in (out / "sitemap.xml").read_text(encoding="utf-8")
    assert f'rel="canonical" href="{address}"' in (out / "en/skirmish/rules-1.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "options", [("--base-url", "example.org"), ("--templates", "no-such-folder"), ("--cards", "gone.csv")]
)
def test_a_bad_option_is_refused_before_anything_is_written(judge, pack, tmp_path, options):
    run = judge("site", tmp_path / "out", "--pack", pack(), *options)
    assert run.code == 2 and options[1] in run.err
    assert not (tmp_path / "out").exists()


def test_serve_previews_on_loopback(pack, tmp_path):
    command = [sys.executable, "-m", "judge_cli", "site", tmp_path / "out", "--pack", pack(), "--serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = next(
                word for line in server.stdout for word in line.split() if word.startswith("http://127.0.0.1:")
            )
            with build_opener(ProxyHandler({})).open(address) as response:
                assert b"Skirmish" in response.read()
        finally:
            server.terminate()
