"""From the files that players send to `Submission`s. A format is told by its content, never by its extension.

`sources` finds the files, `contents` tells what each is, and one module reads each family of formats.
"""

from rulings.decks.formats.contents import LIST_LIMIT
from rulings.decks.formats.sources import count_files, read_submissions

__all__ = ["LIST_LIMIT", "count_files", "read_submissions"]
