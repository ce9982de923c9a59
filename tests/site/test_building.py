import errno
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from rulings.site.templates import Templates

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


def editions(out):
    pages = (path for path in out.rglob("*.html") if ".judge-site-" not in str(path))
    return {found for page in pages for found in re.findall(rb'data-edition="(\w+)"', page.read_bytes())}


@pytest.mark.parametrize(("call", "nth"), [("write_bytes", 9), *(("replace", nth) for nth in (1, 3, 6, 8))])
@pytest.mark.parametrize(("fault", "code"), [(OSError(errno.ENOSPC, "full"), 2), (KeyboardInterrupt(), 130)])
def test_a_full_disk_or_ctrl_c_leaves_the_old_site_whole(judge, pack, files, out, monkeypatch, call, nth, fault, code):
    before, real, calls = files(out), getattr(Path, call), []

    def failing(path, argument):
        calls.extend([path] if out in path.parents else [])
        if len(calls) == nth and out in path.parents:
            raise fault
        return real(path, argument)

    monkeypatch.setattr(Path, call, failing)
    assert judge("site", out, "--pack", pack(SECOND_CHAPTER.replace("2.1", "3.1"))).code == code
    assert files(out) == before


@pytest.mark.parametrize(("call", "nth"), [("write_bytes", 9), *(("replace", nth) for nth in (2, 4, 5, 7))])
def test_a_killed_build_mixes_no_pages_and_the_next_one_loses_nothing(built, pack, files, out, tmp_path, call, nth):
    (out / "en/mine.txt").write_bytes(b"mine")
    killed = f"""
import itertools, os, pathlib
from judge_cli.main import main
real, calls = pathlib.Path.{call}, itertools.count()
def dying(path, argument):
    is_last = ".judge-site-" in f"{{path}}{{argument}}" and next(calls) == {nth}
    return os._exit(9) if is_last else real(path, argument)
pathlib.Path.{call} = dying
main()
"""
    assert subprocess.run([sys.executable, "-c", killed, "site", out, "--pack", pack()]).returncode == 9
    assert len(editions(out)) <= 1
    fresh = files(built(tmp_path / "fresh", "--pack", pack()))
    assert files(built(out, "--pack", pack())) == fresh | {"en/mine.txt": b"mine"}


def test_what_a_file_manager_leaves_is_neither_an_obstacle_nor_published(built, pack, tmp_path):
    for file in ("out/.DS_Store", "out/desktop.ini", "mine/static/Thumbs.db"):
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).touch()
    out = built(tmp_path / "out", "--pack", pack(), "--templates", tmp_path / "mine")
    assert (out / ".DS_Store").exists() and not (out / "static/Thumbs.db").exists()


def test_no_page_passes_through_a_private_folder_whose_permissions_windows_would_keep(
    built, pack, tmp_path, monkeypatch
):
    modes, mkdir = [], os.mkdir

    def recording(path, mode=0o777):
        modes.extend([mode] if Path(path).is_relative_to(tmp_path / "out") else [])
        mkdir(path, mode)

    monkeypatch.setattr(os, "mkdir", recording)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "absent"))
    built(tmp_path / "out", "--pack", pack())
    assert set(modes) == {0o777}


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


def test_serve_previews_on_loopback_and_follows_the_files_through_a_slip(pack, tmp_path):
    def waited_for(words):
        return next(line for line in server.stdout if words in line)

    def page():
        with build_opener(ProxyHandler({})).open(f"{address}en/skirmish/rules-1.html") as response:
            return response.read()

    command = [sys.executable, "-m", "judge_cli", "site", pack() / "out", "--pack", pack(), "--serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8") as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", waited_for("http://"))[0]
            pack("[[rule]")
            waited_for("pack.toml")
            assert b"three squads" in page()
            pack('[[rule]]\nnumber = "1.2"\ntext = "An ambush comes first."')
            waited_for("pages (")
            assert b"An ambush comes first." in page()
        finally:
            server.terminate()


def test_a_template_written_for_the_first_release_still_has_book_and_site(built, pack, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/sources.html").write_text(
        """{% extends "base.html" %}{% from "outline.html" import outline with context %}{% block main %}
{% set rule = book.entry("1.1") %}{{ book.title(rule) | line }}|{{ site.addresses.href(rule.number) }}|
{{- site.prose.html(book.markdown(rule)) }}|{{ site.fingerprint == fingerprint(books[0]) }}|{{ site.menu[0] }}
{{ outline(none, 1) }}{% endblock %}""",
        encoding="utf-8",
    )
    out = built(tmp_path / "out", "--pack", pack(), "--templates", tmp_path / "mine")
    html = (out / "en/skirmish/sources.html").read_text(encoding="utf-8")
    assert "Attacking|rules-1.html#1.1|<p>You may attack with up to three squads.</p>|True|rules" in html


def test_a_build_after_an_edit_draws_only_what_changed_and_gives_the_bytes_of_a_first_one(
    built, pack, files, out, tmp_path, monkeypatch
):
    drawn, render = [], Templates.render
    monkeypatch.setattr(
        Templates, "render", lambda *given, **named: drawn.append(named.get("page")) or render(*given, **named)
    )
    edited = pack(SECOND_CHAPTER.replace("a card", "two cards"))
    built(out, "--pack", edited)
    assert {page.name for page in drawn if page} == {"rules-2", "sheet"}
    monkeypatch.setenv("JUDGE_CACHE", str(tmp_path / "empty"))
    assert files(out) == files(built(tmp_path / "fresh", "--pack", edited))
