import io
import zipfile
from datetime import datetime

import openpyxl
import pytest
from odf import opendocument, table, text

from rulings.files.tables import read_sheets, read_table, whole_number
from rulings.text.errors import JudgeError
from rulings.text.timestamps import read_timestamps

COLUMNS = {"number": ("number", "numéro"), "name": ("name", "nom")}
CARDS = [{"number": "NI-006", "name": "Chôji, le gourmand"}, {"number": "TE-001", "name": "Kunai"}]


@pytest.fixture
def read(tmp_path):
    def read(content, required=("name",)):
        path = tmp_path / "table"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(path, COLUMNS, required)

    return read


def xlsx(cells):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for place, value in cells.items():
        book.active[place] = value
    book.save(stream)
    return stream.getvalue()


def ods(*rows):
    """Each row is how often it is repeated, then its cells as (text, how often)."""
    book, sheet, stream = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Cartes"), io.BytesIO()
    for repeated, *cells in rows:
        row = table.TableRow(numberrowsrepeated=repeated)
        for words, times in cells:
            cell = table.TableCell(numbercolumnsrepeated=times, **({"valuetype": "string"} if words else {}))
            if words:
                cell.addElement(text.P(text=words))
            row.addElement(cell)
        sheet.addElement(row)
    book.spreadsheet.addElement(sheet)
    book.write(stream)
    return stream.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "content",
    [
        'number,name\nNI-006,"Chôji, le gourmand"\nTE-001,Kunai',
        "NOM ; Numero :\r\nChôji, le gourmand ; NI-006\r\n;\r\nKunai;TE-001\r\n",
        "Cartes, promos, etc.\n\n\tNuméro\tNom (français)\n\tNI-006\tChôji, le gourmand\n\tTE-001\tKunai\n",
        "sep=!\nnumber!name\nNI-006!Chôji, le gourmand\nnumber!name\nTE-001!Kunai",
        "Nom\n| number | name |\n| NI-006 | Chôji, le gourmand |\n| TE-001 | Kunai |",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(read, content, encoding):
    assert [record.values for record in read(content.encode(encoding))] == CARDS


def test_commas_in_a_single_column_belong_to_the_names(read):
    assert [record.values["name"] for record in read("Nom\nUn, Joueur\nDeux, Joueur\n")] == [
        "Un, Joueur",
        "Deux, Joueur",
    ]


def test_lines_are_those_of_the_file(read):
    assert [record.line for record in read('Titre\n\nnumber,name\n1,"two\nlines"\n\n2,b')] == [4, 7]


def test_a_stray_quote_swallows_no_row(read):
    assert [record.values["number"] for record in read('number,name\n1,"a\n2,b\n3,c')] == ["1", "2", "3"]


def test_a_missing_header_is_named(read):
    with pytest.raises(JudgeError, match="number / numéro"):
        read("name\nKunai", required=("name", "number"))


def test_a_workbook_gives_text_and_its_own_row_numbers():
    content = xlsx({"B3": 3.0, "C3": " Kunai ", "B5": datetime(2008, 3, 1, 9, 10)})
    assert read_sheets(content, "book", {})[0].rows == [(3, ("3", "Kunai")), (5, ("2008-03-01 09:10:00",))]


def test_the_empty_range_that_ends_an_ods_sheet_costs_nothing(read):
    content = ods((1, ("Nom", 1), ("", 16383)), (2, ("Kunai", 1)), (1_048_000, ("", 16384)))
    assert [(record.line, record.values["name"]) for record in read(content)] == [(2, "Kunai"), (3, "Kunai")]


@pytest.mark.parametrize(
    "make", [lambda: xlsx({"A1": "Nom", "XFD1048576": "x"}), lambda: ods((1_000_000, ("x", 16384)))]
)
def test_a_small_workbook_that_would_fill_the_memory_is_refused(read, make):
    with pytest.raises(JudgeError, match="past the limit"):
        read(make())


def test_a_text_repeated_past_the_limit_is_refused(read):
    with pytest.raises(JudgeError, match="50 MB"):
        read(ods((100_000, ("x" * 1000, 1))))


@pytest.mark.parametrize(
    ("xml", "cause"), [('<!DOCTYPE a [<!ENTITY b "c">]><a/>', "entities"), ("<a", "damaged"), ("<a/>", "damaged")]
)
def test_a_false_workbook_is_refused(read, xml, cause):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("xl/workbook.xml", xml)
    with pytest.raises(JudgeError, match=cause):
        read(stream.getvalue())


def test_only_whole_numbers_are_whole():
    cells = ("3", "3.0", "3,00", "03", "1.5", "1,000", "-1", "", "²")
    assert [whole_number(cell) for cell in cells] == [3, 3, 3, 3, None, None, None, None, None]


@pytest.mark.parametrize(
    "cell",
    [
        "2008-03-25 21:10",
        "2008-03-25T21:10:00.000+01:00",
        "25/03/2008 21:10:00",
        "25.03.08 21h10",
        "3/25/2008 9:10 PM",
        "2008/03/25 9:10:00 p.m. GMT+1",
        "mardi 25 mars 2008 à 21 h 10",
        "March 25th, 2008 9:10pm",
        "25-Mar-08 21:10",
        "39532,88194444",
    ],
)
def test_a_time_reads_the_same_in_every_spelling(cell):
    assert read_timestamps([cell]) == {cell: (datetime(2008, 3, 25, 21, 10), None)}


def test_day_and_month_stay_in_doubt_until_the_column_or_the_language_settles_them():
    march, january, cell = datetime(2008, 3, 1), datetime(2008, 1, 3), "01/03/2008"
    assert read_timestamps([cell])[cell] == (march, january)
    assert read_timestamps([cell, "25/03/2008"])[cell] == (march, None)
    assert read_timestamps([cell, "01/25/2008"])[cell] == (january, None)
    assert read_timestamps([cell], day_first=True)[cell] == (march, None)


def test_what_is_no_date_is_left_out():
    assert read_timestamps(["", "hier", "31/02/2008", "12", "25/03/2008 29:00"]) == {}
