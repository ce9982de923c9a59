"""Where the games that come with the program lie. Opening one needs none of its code, nor the checks'."""

from pathlib import Path

from rulings.rules.pack import MANIFEST, Pack

SHIPPED = Path(__file__).parent


def shipped_games() -> list[str]:
    return sorted(folder.name for folder in SHIPPED.iterdir() if (folder / MANIFEST).is_file())


def is_shipped(pack: Pack) -> bool:
    return Path(pack.folder).parent == SHIPPED
