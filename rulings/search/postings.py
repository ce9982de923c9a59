"""The Whoosh index of terms and their weights. No other module imports Whoosh."""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

with warnings.catch_warnings():
    # Whoosh 2.7.4 is unmaintained, and recent Pythons warn as they compile it.
    warnings.filterwarnings("ignore", category=SyntaxWarning, module=r".*whoosh")
    warnings.filterwarnings("ignore", "invalid escape sequence", DeprecationWarning, module=r".*whoosh")
    from whoosh import fields, formats, query, scoring
    from whoosh.codec.whoosh3 import W3Codec
    from whoosh.filedb.filestore import RamStorage
    from whoosh.filedb.structfile import BufferFile
    from whoosh.index import FileIndex
    from whoosh.writing import SegmentWriter

_FIELD = "terms"
_NEVER_SPILL_MB = 1 << 20


class _WeightedTerms(fields.FieldType):  # type: ignore[misc]
    """A field whose value is already analysed: each term with its weight."""

    def __init__(self) -> None:
        super().__init__(formats.Existence(), analyzer=None)

    def index(self, value: Mapping[str, int], **_options: Any) -> Iterator[tuple[bytes, int, float, bytes]]:
        return ((term.encode(), 1, float(weight), b"") for term, weight in value.items())


class _Memory(RamStorage):  # type: ignore[misc]
    def temp_storage(self, name: str | None = None) -> "_Memory":
        # Whoosh's own is one fixed folder on disk, which runs at the same time would share.
        return _Memory()

    def open_file(self, name: str, **options: Any) -> BufferFile:
        # Whoosh's own copies the whole file.
        return BufferFile(self.files[name], name=name, **options)


def write_postings(documents: Iterable[Mapping[str, int]]) -> dict[str, bytes]:
    """Index the documents in memory, and give the index's files."""
    storage = _Memory()
    index = FileIndex.create(storage, fields.Schema(**{_FIELD: _WeightedTerms()}))
    writer = SegmentWriter(index, limitmb=_NEVER_SPILL_MB, codec=W3Codec(compression=0), compound=False)
    for weights in documents:
        writer.add_document(**{_FIELD: weights})
    writer.commit()
    return dict(storage.files)


class Postings:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        storage = _Memory()
        storage.files = dict(files)
        self._searcher = FileIndex(storage).searcher(weighting=scoring.Frequency())

    def holders(self, term: str) -> int:
        return int(self._searcher.doc_frequency(_FIELD, term))

    def scores(self, boosts: Mapping[str, int]) -> dict[int, int]:
        """The sum of each term's weight times its boost, by document."""
        terms = [query.Term(_FIELD, term, boost=boost) for term, boost in boosts.items()]
        results = self._searcher.search(query.Or(terms), limit=None)
        return {document: round(score) for document, score in results.items()}

    def holds(self, document: int, term: str) -> bool:
        if not self.holders(term):
            return False
        matcher = self._searcher.postings(_FIELD, term)
        if matcher.id() < document:
            matcher.skip_to(document)
        return bool(matcher.is_active() and matcher.id() == document)
