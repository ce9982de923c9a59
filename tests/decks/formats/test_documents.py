"""Lists in documents, pages and PDFs, and what a workbook's cells do not show."""

import csv
import io
import os
import random
import zipfile
import zlib
from itertools import zip_longest

import msgspec
import openpyxl
import pytest
from odf import opendocument, table, text
from openpyxl.comments import Comment
from openpyxl.styles import Font

ROUNDS = int(os.environ.get("DECK_FUZZ_ROUNDS", "40"))
KINDS = ["html", "docx", "odt", "rtf", "pdf"]
SIDE = [("3", f"TA-0{number}", "") for number in range(30, 35)]
HEADER = ("Qté", "N°", "Nom")


@pytest.fixture(scope="module")
def rows(deal):
    return [(str(count), card.number, card.name) for count, card in deal(random.Random(1))]


def typed(rows):
    return [" ".join(row).strip() for row in rows]


def beside(left, right, empty):
    return list(zip_longest(left, right, fillvalue=empty))


LAYOUTS = {
    "lines": lambda rows: [*typed(rows), "Side board", *typed(SIDE)],
    "a table without a header": lambda rows: [*(row[::-1] for row in rows), "Side", *SIDE],
    "sections in a table": lambda rows: [HEADER, ("Deck", "", ""), *rows, ("Total", "", "40"), ("", "", "Side"), *SIDE],
    "two tables": lambda rows: ["Deck", HEADER, *rows, "", "Side board", HEADER, *SIDE],
    "two columns": lambda rows: [("Side board", "Deck"), *beside(typed(SIDE), typed(rows), "")],
    "two tables side by side": lambda rows: [
        ("Deck", "", "Side", ""),
        HEADER[:2] * 2,
        *(left[:2] + right[:2] for left, right in beside(rows, SIDE, ("", ""))),
    ],
    "two pages": lambda rows: [
        HEADER,
        *(("1", *row[1:]) for row in rows for _ in range(int(row[0]))),
        "Side",
        *(("1", *row[1:]) for row in SIDE * 3),
    ],
}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_document_is_read_however_it_is_laid_out(judged, write, rows, kind, layout):
    (deck,) = judged(getattr(write, kind)(["Feuille de deck", "Joueur : Zoé", *LAYOUTS[layout](rows)], "Club de Lyon"))
    assert (deck.player, deck.verdict, deck.counts) == ("Zoé", "legal", {"main": 40, "side": 15})


@pytest.mark.parametrize("kind", KINDS)
def test_what_is_struck_out_is_not_counted_and_is_named(judged, write, rows, kind):
    for struck in ([*typed(rows), "~~2 TE-001~~"], [HEADER, ("~~2~~", "~~TE-001~~", ""), *rows]):
        (deck,) = judged(getattr(write, kind)(struck))
        assert (deck.verdict, deck.counts["main"]) == ("review", 40)
        assert any("TE-001” is struck out" in finding.message for finding in deck.findings)


@pytest.mark.parametrize("alignment", ["TOP", "MIDDLE", "BOTTOM"])
def test_a_pdfs_table_may_wrap_its_names_and_centre_its_titles(judged, rows, alignment):
    from reportlab.platypus import SimpleDocTemplate, Table

    cells = [HEADER, *((count, number, name.replace(" ", "\n", 1)) for count, number, name in rows)]
    style, stream = [("VALIGN", (0, 0), (-1, -1), alignment), ("ALIGN", (0, 0), (-1, 0), "CENTER")], io.BytesIO()
    SimpleDocTemplate(stream).build([Table(cells, colWidths=[120, 120, 220], style=style, repeatRows=1)])
    assert [(deck.verdict, deck.counts["main"]) for deck in judged(stream.getvalue())] == [("legal", 40)]


@pytest.mark.parametrize("kind", ["docx", "pdf"])
@pytest.mark.parametrize("footer", ["1", "- 2 -", "Club de Lyon 1/2"])
def test_a_pages_number_is_no_count(judged, write, rows, kind, footer):
    assert judged(getattr(write, kind)(typed(rows), footer))[0].verdict == "legal"


def test_a_full_page_opens_no_side_board(judged, write, rows):
    (deck,) = judged(write.pdf([*[""] * 27, *typed(rows), "2 TE-001"], "Club de Lyon"))
    assert (deck.verdict, deck.counts["main"]) == ("illegal", 42)


def test_a_name_cut_between_two_lines_is_one_card(judged):
    (deck,) = judged("2 NI-223 Tsunade et\nShizune\n3 Absorption du\nchakra")
    assert [(line.count, line.card.number) for line in deck.lines] == [(2, "NI-223"), (3, "TE-095")]


def test_a_tracked_change_in_a_docx_is_seen(judged, zipped):
    changes = "<w:del><w:r><w:delText>2</w:delText></w:r></w:del><w:ins><w:r><w:t>3</w:t></w:r></w:ins>"
    xml = f"<w:document><w:body><w:p>{changes}<w:r><w:t> Kunai</w:t></w:r></w:p></w:body></w:document>"
    (deck,) = judged(zipped({"word/document.xml": xml}))
    assert [(line.count, line.name) for line in deck.lines] == [(3, "Kunai")]
    assert any("struck out" in finding.message for finding in deck.findings)


def test_a_section_may_be_merged_down_a_pages_table(judged, rows):
    def merged(title, rows):
        return f"<tr><td rowspan={len(rows)}>{title}" + "<tr>".join(f"<td>{row[0]}<td>{row[1]}" for row in rows)

    (deck,) = judged(f"<table><tr><th>Section<th>Qté<th>Carte{merged('Side', SIDE)}{merged('Deck', rows)}</table>")
    assert (deck.verdict, deck.counts) == ("legal", {"main": 40, "side": 15})


@pytest.mark.parametrize(
    ("change", "verdict"),
    [
        (lambda sheet: sheet.append(["#N/A", "#N/A"]), "review"),
        (lambda sheet: sheet.append(["=1+2", "=Z1"]), "review"),
        (lambda sheet: sheet.append(["=SUM(A2:A19)", "Total"]), "legal"),
        (lambda sheet: setattr(sheet["C3"], "comment", Comment("ou Kunai", "Zoé")), "review"),
        (lambda sheet: setattr(sheet["C3"], "comment", Comment("holo", "Zoé")), "legal"),
        (lambda sheet: setattr(sheet["C3"], "font", Font(strike=True)), "review"),
    ],
)
def test_what_a_cell_hides_is_seen(judged, rows, change, verdict):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in [HEADER, *rows]:
        book.active.append(row)
    change(book.active)
    book.save(stream)
    assert [deck.verdict for deck in judged(stream.getvalue())] == [verdict]


def test_so_is_what_a_cell_of_an_ods_hides(judged, rows):
    def cell(words="", **attributes):
        made = table.TableCell(valuetype="string", **attributes)
        made.addElement(text.P(text=words))
        return made

    def verdicts(*more):
        book, sheet, stream = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Deck"), io.BytesIO()
        for cells in [[cell("Qté"), cell("Carte"), cell("Section")], *([*map(cell, row[:2])] for row in rows), *more]:
            sheet.addElement(row := table.TableRow())
            for each in cells:
                row.addElement(each)
        book.spreadsheet.addElement(sheet)
        book.write(stream)
        return [(deck.verdict, deck.counts["side"]) for deck in judged(stream.getvalue())]

    side = [[cell(row[0]), cell(row[1]), table.CoveredTableCell()] for row in SIDE]
    side[0][2] = cell("Side", numberrowsspanned=5)
    assert verdicts(*side) == [("legal", 15)]
    assert verdicts([table.TableCell(formula="of:=1+2")]) == [("review", 0)]


def pdf_of(stream, filters="/FlateDecode"):
    page = "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R>>"
    objects = ["<</Type/Catalog/Pages 2 0 R>>", "<</Type/Pages/Kids[3 0 R]/Count 1>>", page]
    objects.append(f"<</Length {len(stream)}/Filter {filters}>>\nstream\n{stream.decode('latin-1')}\nendstream")
    body = "".join(f"{rank} 0 obj\n{each}\nendobj\n" for rank, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF".encode("latin-1")


def nested_mail(write, depth):
    return write.mail("hi", files={"a.bin": nested_mail(write, depth - 1)}) if depth else b"3 Kunai"


PAST_A_LIMIT = {
    "a PDF without text": (lambda write, zipped: pdf_of(zlib.compress(b"0 0 m")), "scan"),
    "a PDF with a password": (lambda write, zipped: write.pdf(["3 Kunai"], encrypt="x"), "password"),
    "a long PDF": (lambda write, zipped: write.pdf(["3 Kunai"] * 45 * 31), "30 pages"),
    "a PDF that draws without end": (lambda write, zipped: pdf_of(zlib.compress(b"0 0 m " * 10**6)), "1 MB"),
    "a PDF packed twice": (
        lambda write, zipped: pdf_of(zlib.compress(zlib.compress(bytes(6 * 10**7), 1)), "[/FlateDecode/FlateDecode]"),
        "50 MB",
    ),
    "a deep page": (lambda write, zipped: "<html>" + "<div>" * 1000, "nests"),
    "a page of unended tags": (lambda write, zipped: "<html>" + "<a " * 10**5, "damaged"),
    "a deep RTF": (lambda write, zipped: "{\\rtf1" + "{" * 1000, "nests"),
    "a long RTF": (lambda write, zipped: "{\\rtf1 " + "a\\par " * 40_000 + "}", "paragraphs"),
    "a deep docx": (lambda write, zipped: zipped({"word/document.xml": "<p>" * 1000}), "nests"),
    "a large docx": (lambda write, zipped: zipped({"word/document.xml": " " * 11 * 2**20}), "10 MB"),
    "a docx with entities": (
        lambda write, zipped: zipped({"word/document.xml": '<!DOCTYPE a [<!ENTITY a "b">]><a/>'}),
        "damaged",
    ),
    "a mail of many parts": (lambda write, zipped: write.mail("hi", files={f"{n}": b"" for n in range(101)}), "parts"),
    "mails in mails": (lambda write, zipped: nested_mail(write, 6), "too deep"),
    "deep JSON": (lambda write, zipped: '{"cards":' * 10**4, "JSON"),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_a_file_that_cannot_be_read_is_one_unreadable_list(judged, write, zipped, naruto_list, case):
    make, cause = PAST_A_LIMIT[case]
    refused, other = judged(zipped({"a": make(write, zipped), "b": naruto_list()}))
    assert (refused.verdict, other.verdict) == ("unreadable", "legal")
    assert cause in refused.findings[0].message


def damaged(content, chance):
    content = bytearray(content)
    for _ in range(chance.choice([1, 1, 3, 10])):
        start = chance.randrange(len(content))
        other = chance.randrange(len(content))
        noise = chance.choice([b"", chance.randbytes(2), content[other : other + 40], b"9" * 30, b"-1", b"\n"])
        content[start : start + chance.choice([0, 1, 20])] = noise
    return bytes(content)


@pytest.mark.parametrize("kind", [*KINDS, "xlsx", "mail", "chat", "json", "ydke"])
def test_no_damage_raises(judged, write, zipped, workbook, rows, kind):
    blocks, lines = ["Joueur : Zoé", HEADER, *rows, "~~2 Kunai~~"], "\n".join(typed(rows))
    whole = {
        "html": lambda: write.html(blocks).encode(),
        "pdf": lambda: write.pdf(blocks, pageCompression=0),
        "xlsx": lambda: workbook(Deck=[HEADER, *rows, ["=1+1"]]),
        "mail": lambda: write.mail(lines, write.html(blocks), {"é.txt": lines.encode()}, encoding="quoted-printable"),
        "chat": lambda: f"05/02/2009 19:02 - Ana: {lines}\nBo — Hier à 21:14\n{lines}".encode(),
        "ydke": lambda: b"ydke://" + b"o6lXBaOpVwWjqVcF" * 14 + b"!o6lXBQ==!o6lXBQ==!\n",
        "json": lambda: b'[{"name": "A", "cards": {"TE-001": 3}}, {"main": [{"name": "Kunai", "count": 2}]}]',
    }.get(kind, lambda: getattr(write, kind)(blocks))()
    chance = random.Random(kind)
    parts = {}
    if whole.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(whole))
        parts = {name: archive.read(name) for name in archive.namelist() if archive.getinfo(name).file_size < 50_000}
    for _ in range(ROUNDS):
        name = parts and chance.choice([name for name in parts if parts[name]])
        decks = judged(zipped(parts | {name: damaged(parts[name], chance)}) if parts else damaged(whole, chance))
        assert decks and msgspec.json.encode(decks)


def test_the_outside_lists_get_their_verdicts(judged, shared):
    with (shared / "lists/expected.tsv").open(encoding="utf-8") as table:
        for case in csv.DictReader(table, delimiter="\t"):
            decks = judged((shared / "lists" / case["file"]).read_bytes())
            for deck, verdicts in zip(decks, case["verdict"].split(";"), strict=True):
                assert deck.verdict in verdicts.split("|"), case
            assert case["main"] in ("", ";".join(str(deck.counts["main"]) for deck in decks)), case
            assert case["player"] in ("", ";".join(deck.player for deck in decks)), case
