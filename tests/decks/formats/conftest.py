import io
import mimetypes
import re
import zipfile
from email.message import EmailMessage
from html import escape
from itertools import groupby

import openpyxl
import pytest

from rulings.decks.desk import Desk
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


class Write:
    """Files as their programs write them. A row is a text, or a tuple of cells; `~~` marks struck text."""

    @staticmethod
    def mail(
        text=None, html=None, files=None, subject="Ma liste", encoding="8bit", sender="Zoé Martin <z@example.org>"
    ):
        mail = EmailMessage()
        mail["From"], mail["Subject"], mail["Date"] = sender, subject, "Thu, 05 Feb 2009 19:42:10 +0100"
        if text is not None:
            mail.set_content(text, cte=encoding)
        if html is not None:
            (mail.set_content if text is None else mail.add_alternative)(html, subtype="html", cte=encoding)
        for name, content in (files or {}).items():
            main, _, sub = (mimetypes.guess_type(name)[0] or "application/octet-stream").partition("/")
            mail.add_attachment(content, maintype=main, subtype=sub, filename=name)
        return mail.as_bytes()

    @staticmethod
    def html(rows, footer=""):
        def marked(text):
            return re.sub("~~(.*?)~~", r"<s>\1</s>", escape(text))

        body = ""
        for is_table, group in groupby(rows, key=lambda row: isinstance(row, tuple)):
            if is_table:
                cells = ("".join(f"<td>{marked(cell)}</td>" for cell in row) for row in group)
                body += "<table>\n" + "".join(f"<tr>{row}</tr>\n" for row in cells) + "</table>"
            else:
                body += "".join(f"<div>{marked(row) or '<br>'}</div>\n" for row in group)
        return f"<html><body>{body}<footer>{escape(footer)}</footer></body></html>"

    @staticmethod
    def docx(rows, footer=""):
        import docx

        def fill(paragraph, text):
            for rank, piece in enumerate(text.split("~~")):
                paragraph.add_run(piece).font.strike = bool(rank % 2)

        document, stream = docx.Document(), io.BytesIO()
        document.sections[0].footer.paragraphs[0].text = footer
        for is_table, group in groupby(rows, key=lambda row: isinstance(row, tuple)):
            group = list(group)
            table = is_table and document.add_table(0, max(map(len, group)))
            for row in group:
                for cell, text in zip(table.add_row().cells, row, strict=False) if table else ():
                    fill(cell.paragraphs[0], text)
                if not table:
                    fill(document.add_paragraph(), row)
        document.save(stream)
        return stream.getvalue()

    @staticmethod
    def odt(rows, footer=""):
        from odf import office, opendocument, style, table, text

        document, stream = opendocument.OpenDocumentText(), io.BytesIO()
        struck = style.Style(name="T1", family="text")
        struck.addElement(style.TextProperties(textlinethroughstyle="solid"))
        document.automaticstyles.addElement(struck)

        def paragraph(words):
            made = text.P()
            for rank, piece in enumerate(words.split("~~")):
                made.addElement(text.Span(text=piece, **({"stylename": struck} if rank % 2 else {})))
            return made

        def holding(parent, children):
            for child in children:
                parent.addElement(child)
            return parent

        for is_table, group in groupby(rows, key=lambda row: isinstance(row, tuple)):
            if is_table:
                cells = ([holding(table.TableCell(), [paragraph(cell)]) for cell in row] for row in group)
                document.text.addElement(holding(table.Table(), [holding(table.TableRow(), row) for row in cells]))
            else:
                holding(document.text, map(paragraph, group))
        document.text.addElement(holding(text.P(), [holding(office.Annotation(), [paragraph(footer)])]))
        document.write(stream)
        return stream.getvalue()

    @staticmethod
    def rtf(rows, footer=""):
        def marked(text):
            text = "".join(letter if letter.isascii() else f"\\u{ord(letter)}?" for letter in text)
            return re.sub("~~(.*?)~~", r"{\\strike \1}", text)

        def line(row):
            if isinstance(row, str):
                return f"\\pard {marked(row)}\\par\n"
            return "\\trowd\\pard\\intbl " + "".join(f"{marked(cell)}\\cell " for cell in row) + "\\row\n"

        fonts = "{\\fonttbl{\\f0 Arial;}}"
        return f"{{\\rtf1\\ansi{fonts}{{\\footer {marked(footer)}}}{''.join(map(line, rows))}}}".encode()

    @staticmethod
    def pdf(rows, footer="", **options):
        from reportlab.pdfgen.canvas import Canvas

        stream = io.BytesIO()
        page = Canvas(stream, invariant=True, **options)
        width = 520 / max(len(row) if isinstance(row, tuple) else 1 for row in rows)
        for start in range(0, len(rows), 45):
            page.setFontSize(8)
            for rank, row in enumerate(rows[start : start + 45]):
                for column, cell in enumerate(row if isinstance(row, tuple) else [row]):
                    x, y, text = 40 + width * column, 800 - 16 * rank, cell.replace("~~", "")
                    page.drawString(x, y, text)
                    if "~~" in cell:
                        page.line(x, y + 2.5, x + page.stringWidth(text), y + 2.5)
            page.drawString(40, 30, footer)
            page.showPage()
        page.save()
        return stream.getvalue()


@pytest.fixture(scope="session")
def write():
    return Write


@pytest.fixture(scope="session")
def judged(naruto, read):
    """The decks in a file of this content."""
    desk = Desk([naruto])
    return lambda content: [desk.check(sent) for sent in read(content)]


@pytest.fixture(scope="session")
def deal(naruto):
    """A legal deck, as counts and cards: 18 Ninjas and 22 others, with no limited card and no name twice."""
    cards = [card for card in naruto.cards if len(naruto.cards.named(card.name)) == 1 and not card.may_be]
    limited = {limit.card for limit in naruto.limits.values()}
    cards = [card for card in cards if card.number not in limited and len(card.name) < 28]

    def deal(chance):
        ninjas = chance.sample([card for card in cards if card.number.startswith("NI")], 8)
        others = chance.sample([card for card in cards if card.number.startswith("T")], 10)
        return list(zip([3, 3, 3, 2, 2, 2, 2, 1, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1], ninjas + others, strict=True))

    return deal
