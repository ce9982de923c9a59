import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import rulings
from rulings.files import cache


def test_what_was_cached_is_not_used_once_a_check_is_edited(tmp_path):
    shutil.copytree(Path(rulings.__file__).parent, tmp_path / "rulings", ignore=shutil.ignore_patterns("__pycache__"))

    def run(call):
        program = f"from rulings.files import cache\nprint(cache.{call})"
        return subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, check=True).stdout

    run("store('index', 'key', b'kept')")
    assert b"kept" in run("fetch('index', 'key')")
    os.utime(tmp_path / "rulings" / "games" / "naruto" / "combat.py", (1, 1))
    assert run("fetch('index', 'key')").strip() == b"None"


def aged(folder, pattern, days):
    for file in folder.glob(pattern):
        os.utime(file, (time.time() - days * 86400,) * 2)


def test_past_its_bound_the_cache_drops_what_was_used_least_lately(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_CACHE", str(tmp_path))
    monkeypatch.setattr(cache, "_MOST_BYTES", 2500)
    cache.store("used", "key", bytes(1000))
    cache.store("idle", "key", bytes(1000))
    aged(tmp_path, "used*", 3)
    aged(tmp_path, "idle*", 2)
    assert cache.fetch("used", "key")
    cache.store("new", "key", bytes(1000))
    assert sorted(file.name.partition("-")[0] for file in tmp_path.iterdir()) == ["new", "used"]


def test_what_is_stale_is_dropped(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_CACHE", str(tmp_path))
    cache.store("recent", "key", b"1")
    cache.store("forgotten", "key", b"1")
    (tmp_path / "earlier-release.cache").write_bytes(b"1")
    aged(tmp_path, "*", 2)
    aged(tmp_path, "forgotten*", 61)
    cache.store("new", "key", b"1")
    assert sorted(file.name.partition("-")[0] for file in tmp_path.iterdir()) == ["new", "recent"]
