import json
from pathlib import Path
from typing import NamedTuple

import pytest
from click.testing import CliRunner
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

OUTSIDE_FILES = Path(__file__).resolve().parents[2] / "shared"


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(scope="session", autouse=True)
def private_cache_and_english(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUDGE_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("LC_ALL", "C.UTF-8")
        for variable in ("LANGUAGE", "JUDGE_GAME"):
            patch.delenv(variable, raising=False)
        patch.setenv("JUDGE_NO_ENGINE", "1")
        patch.setenv("COLUMNS", "100")
        yield


@pytest.fixture(scope="session")
def shared():
    """The folder of source texts and real deck files, which are not the project's to ship."""
    if not OUTSIDE_FILES.is_dir():
        pytest.skip(f"the outside test files are not in {OUTSIDE_FILES}")
    return OUTSIDE_FILES


@pytest.fixture(scope="session")
def judge():
    """Run the command in this process: `judge("show", "5.2.5", "--json").json`."""
    from judge_cli.main import judge as command

    def run(*arguments, input=None):
        result = CliRunner().invoke(command, [str(word) for word in arguments], input=input, catch_exceptions=False)
        return Run(result.exit_code, result.stdout, result.stderr)

    return run


@pytest.fixture(scope="session")
def naruto_list():
    """A legal Naruto list of 40 cards, whose first lines are those given: `naruto_list("2 NI-001")`."""
    fillers = [f"TE-{number:03}" for number in range(10, 20)] + [f"TA-{number:03}" for number in range(10, 20)]

    def typed(*lines, size=40):
        left = size - sum(int(line.split()[0]) for line in lines if line[0].isdigit())
        counts = [3] * (left // 3) + [left % 3]
        return "\n".join([*lines, *(f"{n} {card}" for n, card in zip(counts, fillers, strict=False) if n)]) + "\n"

    return typed


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if not {"browser", "firefox"}.isdisjoint(item.fixturenames):
            item.add_marker("browser")
