"""The text of a docx or an odt. Their XML is walked whole: libraries leave out text boxes and tracked changes."""

import re
from zipfile import ZipFile

from rulings.files.documents import MARKUP_LIMIT, TAG_LIMIT, Document, Flow, small_number, too_much_markup
from rulings.files.page_lines import is_page_field, without_page_number
from rulings.files.xml_trees import Element, is_struck_style, read_part
from rulings.files.zips import read_member

_WORD_PART = re.compile(r"word/(styles|header|document|footer|footnotes|endnotes|comments)[0-9]*\.xml")
_WORD_ORDER = ("styles", "header", "document", "footer", "footnotes", "endnotes", "comments")
_PAGE_FIELDS = ("page-number", "page-count")
_OFF = ("0", "false", "off", "none")


def is_document(archive: ZipFile, name: str) -> bool:
    names = archive.namelist()
    if "mimetype" in names:
        return b"opendocument.text" in read_member(archive, archive.getinfo("mimetype"), name)
    return any(part.startswith("word/document") for part in names)


def read_document(archive: ZipFile, name: str) -> Document:
    names, flow = archive.namelist(), Flow(name)
    parts = _parts(names)
    members = [archive.getinfo(part) for _, part in parts]
    if sum(member.file_size for member in members) > MARKUP_LIMIT:
        raise too_much_markup(name)
    if sum(read_member(archive, member, name).count(b"<") for member in members) > TAG_LIMIT:
        raise too_much_markup(name)
    reader = _Writer(flow) if "mimetype" in names else _Word(flow)
    for kind, part in parts:
        reader.read(kind, read_part(archive, part, name))
    return flow.finish()


def _parts(names: list[str]) -> list[tuple[str, str]]:
    """The kind and the name of each part that has text or styles, in the order in which they are read."""
    if "mimetype" in names:
        return [(part, part) for part in ("styles.xml", "content.xml") if part in names]
    found = [(match[1], name) for name in names if (match := _WORD_PART.fullmatch(name))]
    return sorted(found, key=lambda part: _WORD_ORDER.index(part[0]))


class _Word:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.struck_styles: set[str | None] = set()
        self.in_page_number = False

    def read(self, kind: str, root: Element) -> None:
        self.in_page_number = False
        if kind == "styles":
            for style in root.every("style"):
                if self._is_struck(style) or style.value("basedOn") in self.struck_styles:
                    self.struck_styles.add(style.attributes.get("styleId", ""))
        elif kind == "document" or (kind == "header" and any(map(str.isalpha, root.text()))):
            self._walk(root, False)
        else:
            for paragraph in root.every("p"):
                text = "".join(each.text() for each in paragraph.every("t"))
                self.flow.remark(without_page_number(text) if kind in ("header", "footer") else text, anew=True)

    def _is_struck(self, element: Element) -> bool:
        if element.value("rPr", "rStyle") in self.struck_styles or element.value("pPr", "pStyle") in self.struck_styles:
            return True
        # Hidden text is no surer than text that is struck out.
        return any(element.value("rPr", mark) not in (None, *_OFF) for mark in ("strike", "dstrike", "vanish"))

    def _write(self, element: Element, struck: bool) -> None:
        flow, tag = self.flow, element.tag
        if tag == "instrText":
            self.in_page_number |= is_page_field(element.text())
        elif tag == "fldChar" and element.attributes.get("fldCharType") == "end":
            self.in_page_number = False
        elif tag in ("t", "delText") and not self.in_page_number:
            flow.write(element.text(), struck)
        elif tag in ("tab", "noBreakHyphen"):
            flow.write("\t" if tag == "tab" else "-", struck)
        elif tag in ("br", "cr", "txbxContent"):
            flow.end_line(even_empty=False)
        elif tag in ("blip", "imagedata"):
            flow.document.has_picture = True

    def _walk(self, element: Element, struck: bool) -> None:
        flow, tag = self.flow, element.tag
        if tag == "fldSimple" and is_page_field(element.attributes.get("instr", "")):
            return
        self._write(element, struck)
        if tag == "p" and element.value("pPr", "pageBreakBefore") not in (None, *_OFF):
            flow.end_line()
        _open(flow, {"tbl": "table", "tr": "row", "tc": "cell"}.get(tag))
        if tag == "tc":
            continues = element.value("tcPr", "vMerge") in ("", "continue")
            flow.merge_cell(small_number(element.value("tcPr", "gridSpan")), continues)
        struck = struck or tag == "del" or (tag in ("r", "p") and self._is_struck(element))
        for child in element.content:
            # A fallback says again what stands beside it, and so does the place that text was moved from.
            if not isinstance(child, str) and child.tag not in ("pPr", "rPr", "Fallback", "moveFrom"):
                self._walk(child, struck)
        if tag == "p":
            self.in_page_number = False
            flow.end_line()
        elif tag == "tbl":
            flow.close_table()


class _Writer:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.struck_styles: set[str | None] = set()
        self.page_styles: set[str] = set()

    def read(self, kind: str, root: Element) -> None:
        for style in root.every("style"):
            if any(each.attributes.get("break-before") == "page" for each in style.every("paragraph-properties")):
                self.page_styles.add(style.attributes.get("name", ""))
            if is_struck_style(style) or style.attributes.get("parent-style-name") in self.struck_styles:
                self.struck_styles.add(style.attributes.get("name", ""))
        for footer in root.every("footer"):
            for paragraph in footer.every("p"):
                self.flow.remark(without_page_number(paragraph.text()), anew=True)
        for body in root.every("body" if kind == "content.xml" else "header"):
            self._walk(body, False, False)

    def _remark(self, element: Element) -> None:
        for paragraph in element.every("p"):
            self.flow.remark(paragraph.text(), anew=True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        flow = self.flow
        if tag in ("s", "tab"):
            flow.write("\t" if tag == "tab" else " ")
        elif tag in ("line-break", "text-box"):
            flow.end_line(even_empty=False)
        elif attributes.get("style-name") in self.page_styles:
            flow.end_line()
        flow.document.has_picture |= tag == "image"
        _open(flow, {"table": "table", "table-row": "row"}.get(tag))
        if tag in ("table-cell", "covered-table-cell"):
            for _ in range(small_number(attributes.get("number-columns-repeated"))):
                flow.open_cell(height=small_number(attributes.get("number-rows-spanned")))

    def _walk(self, element: Element, struck: bool, in_text: bool) -> None:
        flow, tag, attributes = self.flow, element.tag, element.attributes
        if tag in _PAGE_FIELDS:
            return
        if tag in ("annotation", "note", "deletion"):
            self._remark(element)
            return
        self._start(tag, attributes)
        struck = struck or attributes.get("style-name") in self.struck_styles
        in_text = tag in ("p", "h") or (in_text and tag != "frame")
        for child in element.content:
            if not isinstance(child, str):
                self._walk(child, struck, in_text)
            elif in_text:
                flow.write(child.replace("\n", " ").replace("\t", " "), struck)
        if tag in ("p", "h"):
            flow.end_line()
        elif tag == "table":
            flow.close_table()


def _open(flow: Flow, what: str | None) -> None:
    if what == "table":
        flow.open_table()
    elif what == "row":
        flow.open_row()
    elif what == "cell":
        flow.open_cell()
