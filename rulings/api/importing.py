"""`judge import`."""

from rulings.importing.answers import ImportedAnswers
from rulings.importing.ban_lists import ImportedBans
from rulings.importing.card_lists import ImportedCards
from rulings.importing.draft import Unused
from rulings.importing.importer import FileKind, import_file, import_rulebook
from rulings.importing.rulebooks import Imported

__all__ = [
    "FileKind",
    "Imported",
    "ImportedAnswers",
    "ImportedBans",
    "ImportedCards",
    "Unused",
    "import_file",
    "import_rulebook",
]
