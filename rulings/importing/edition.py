"""An edition's file: a rulebook as TOML, with its references linked."""

import json
import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence

from rulings.files.cache import digest
from rulings.importing.carrying import Additions
from rulings.importing.draft import Draft
from rulings.importing.numbering import NUMBER
from rulings.importing.writing import sealed, slug, toml_pair, toml_string, toml_title
from rulings.text.markup import REFERENCE, escape

_CITED = re.compile(rf"(?<![\w.\\/+$€-]){NUMBER}(?![\w%/]|[.,][0-9])")
_NAMED = re.compile(r"(?i)(?:\b(?:rules?|r[èe]gles?|sections?|articles?|chapters?|chapitres?)|§) ?$")
_POINTED_AT = re.compile(r"(?i)(?:\b(?:see|see also|voir|cf\.?|under|per|in|selon|en) |\()$")
_LISTED = re.compile(r",? (?:and|or|et|ou|to|à|through) |, |[–—]")
_UNMISTAKABLE = re.compile(r"[0-9]{3}\.|[A-Z]|\w+[.-]\w+[.-]|[0-9]+\.[0-9]+[a-z]")


def edition_file(draft: Draft, lang: str, source: str, added: Additions) -> bytes:
    return sealed("\n".join(_tables(draft, lang, source, added)), lang)


def _tables(draft: Draft, lang: str, source: str, added: Additions) -> Iterator[str]:
    for name, table in added.tables.items():
        yield "\n".join([f"\n[{name}]", *(toml_pair(key, value) for key, value in table.items())])
    yield f'\n[defaults]\nsource = {toml_string(source)}\nstanding = "official"'
    numbers = {section.number for section in draft.sections}
    for section in draft.sections:
        yield f'\n[[{"heading" if section.is_heading else "rule"}]]\nnumber = "{section.number}"'
        if section.parent and not re.fullmatch(r"\.\w+|[a-z]+", section.number.removeprefix(section.parent)):
            yield f'under = "{section.parent}"'
        if section.title:
            yield f"title.{lang} = {toml_title(section.title)}"
        keys = dict(added.keys.get(section.number, ()))
        if section.paragraphs:
            yield f"text.{lang} = {toml_string(keys.pop('text', '') or _markdown(section.paragraphs, numbers))}"
        yield from (toml_pair(key, value) for key, value in keys.items())
    uses: Counter[str] = Counter()
    for term in draft.terms:
        name = f"term-{slug(term.name) or digest([term.name.encode()])[:8]}"
        uses[name] += 1
        text = _markdown(term.paragraphs, numbers)
        suffix = f"_{uses[name]}" if uses[name] > 1 else ""
        yield f'\n[[term]]\nid = "{name}{suffix}"'
        yield f"title.{lang} = {toml_title(term.name)}\ntext.{lang} = {toml_string(text)}"
        if rules := list(dict.fromkeys(REFERENCE.findall(text))):
            yield f"rules = {json.dumps(rules)}"


def _markdown(paragraphs: Sequence[str], numbers: Container[str]) -> str:
    text = escape("\n\n".join(paragraphs))
    last_end: int | None = None

    def link(found: re.Match[str]) -> str:
        """A number such as 3 or 1.5 is a reference only where the words before it say so."""
        nonlocal last_end
        number, before = found[0], text[max(found.start() - 12, 0) : found.start()]
        in_list = last_end is not None and _LISTED.fullmatch(text, last_end, found.start())
        if number.isdigit():
            is_cited = _NAMED.search(before) or (in_list and len(number) > 2)
        else:
            is_cited = in_list or _UNMISTAKABLE.match(number) or _NAMED.search(before) or _POINTED_AT.search(before)
        last_end = found.end() if is_cited else None
        return f"[[{number}]]" if is_cited and number in numbers else number

    return _CITED.sub(link, text)
