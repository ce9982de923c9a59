"""`judge import`."""

from rulings.importing.draft import Unused
from rulings.importing.importer import Imported, import_rulebook

__all__ = ["Imported", "Unused", "import_rulebook"]
