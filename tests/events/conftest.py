import pytest


@pytest.fixture
def event(tmp_path):
    """Make an event's folder: `event('banned = ["TE-001"]')`."""

    def make(settings="", game="naruto"):
        folder = tmp_path / "Coupe d'été"
        (folder / "lists").mkdir(parents=True, exist_ok=True)
        (folder / "judge.toml").write_text(f'format = 1\ngame = "{game}"\n{settings}\n', encoding="utf-8")
        return folder

    return make
