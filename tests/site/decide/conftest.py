import json
import os
from urllib.parse import quote

import pytest

from rulings.site.decide.engine import FOLDER, engine_in
from rulings.site.decide.fetching import fetch
from rulings.text.errors import JudgeError


@pytest.fixture(scope="session")
def engine(request, tmp_path_factory):
    """A folder that holds the real engine. It is fetched once, and kept with pytest's cache."""
    cache = getattr(request.config, "cache", None)
    kept = cache.mkdir("judge") if cache else tmp_path_factory.mktemp("engine")
    try:
        found = engine_in(kept)
    except JudgeError:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("JUDGE_CACHE", str(kept))
            try:
                found = fetch(lambda _: None)
            except JudgeError as error:
                (pytest.fail if os.environ.get("JUDGE_REQUIRE_BROWSER") == "1" else pytest.skip)(str(error))
    copy = tmp_path_factory.mktemp("copy")
    (copy / FOLDER).mkdir()
    for name, content in found.files().items():
        (copy / name).write_bytes(content)
    return copy


@pytest.fixture(scope="session")
def deciding_site(built, engine, tmp_path_factory):
    return built(tmp_path_factory.mktemp("decide") / "règles du jeu", "--engine", engine)


@pytest.fixture(scope="session")
def fragment():
    return lambda check, situation: f"#check={check}&situation={quote(json.dumps(situation))}"
