import io
import zipfile

import openpyxl
import pytest

from rulings.decks.formats import read_submissions
from rulings.decks.submissions import Row


@pytest.fixture(scope="session")
def read():
    """The submissions in a file of this content."""

    def read(content):
        return list(read_submissions(["-"], io.BytesIO(content.encode() if isinstance(content, str) else content)))

    return read


@pytest.fixture(scope="session")
def shown():
    """A submission's parts in short: `2|NI-031|Rock Lee` for a row, its text for the rest, then `@section`."""

    def show(part):
        words = f"{part.count}|{part.number}|{part.name}" if isinstance(part, Row) else part.text
        return f"{words}@{part.section}" if part.section else words

    return lambda submission: [show(part) for part in submission.parts]


@pytest.fixture(scope="session")
def workbook():
    def workbook(hidden=(), **sheets):
        book, stream = openpyxl.Workbook(), io.BytesIO()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            sheet.sheet_state = "hidden" if name in hidden else "visible"
            for row in rows:
                sheet.append(row)
        book.save(stream)
        return stream.getvalue()

    return workbook


@pytest.fixture(scope="session")
def zipped():
    def zipped(members, compression=zipfile.ZIP_DEFLATED):
        stream = io.BytesIO()
        with zipfile.ZipFile(stream, "w", compression) as archive:
            for name, content in members.items():
                archive.writestr(zipfile.ZipInfo(name), content, compression)
        return stream.getvalue()

    return zipped
