import os
import shutil
import subprocess
import sys
from pathlib import Path

import rulings


def test_what_was_cached_is_not_used_once_a_check_is_edited(tmp_path):
    shutil.copytree(Path(rulings.__file__).parent, tmp_path / "rulings", ignore=shutil.ignore_patterns("__pycache__"))

    def run(call):
        program = f"from rulings.files import cache\nprint(cache.{call})"
        return subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, check=True).stdout

    run("store('index', 'key', b'kept')")
    assert b"kept" in run("fetch('index', 'key')")
    os.utime(tmp_path / "rulings" / "games" / "naruto" / "combat.py", (1, 1))
    assert run("fetch('index', 'key')").strip() == b"None"
