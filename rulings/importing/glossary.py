"""A rulebook's glossary."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from rulings.importing.draft import Term, Unused
from rulings.importing.lines import Line, ends_sentence, is_title
from rulings.importing.numbering import Opening
from rulings.importing.prose import Prose, is_set_apart

_NUMBERED = r"(?i)(?:(?:appendix|annexe) \w{1,3} ?[.:–—-] |[0-9]{1,3}\.? |[a-h][.)] )?"
GLOSSARY = re.compile(
    _NUMBERED + r"(?:(?:\w+ )?glossary(?: of(?: \w+)? terms)?|(?:key|game) terms|terminology|"
    r"glossaire(?: des termes)?|lexique|glossar|glosario|d[ée]finitions) ?:?"
)
_CHANGES = (
    r"(?:previous |latest )?(?:updates? (?:summary|notes|log|history)|(?:summary|list) of (?:changes|updates|revisions)"
    r"|(?:change|revision|version|release|patch) ?(?:log|notes|history|summary)|what['’]s new|changes|revisions|updates"
    r"|(?:changes|updates|new) (?:in|since|from) .{1,30}[^.]|nouveautés|mises à jour|notes de (?:version|mise à jour)"
    r"|(?:(?:historique|résumé|liste|journal) des )?(?:modifications|changements|révisions)|historique des versions)"
)
CHANGE_NOTES = re.compile(rf"{_NUMBERED}(?-i:(?![a-z])){_CHANGES}(?: ?[:(–—-].{{0,40}}(?<![a-z]\.))?")
BACK_MATTER = re.compile(
    r"(?i)(?:(?:previous )?update summary|(?:revision|version) history|summary of changes"
    r"|cr[ée]dits|index|acknowledge?ments|remerciements|legal(?: notices?)?|mentions légales|change ?log"
    r"|(?:table of )?contents|table des matières|sommaire) ?:?"
)
_DEFINITION = re.compile(r"(?:[-•*] )?([^:.]{1,60}?)(?: ?: | [-–=] | ?— ?)(.+)")
_STOPPED = re.compile(r"((?:[\w'’-]+ ){0,2}[\w'’-]+)\. ([A-Z].+)")
_APPENDIX = re.compile(r"(?:Appendix|APPENDIX|Annexe|ANNEXE) \w{1,3}\b.{0,60}|[b-h]\) (?:[A-Z]\w+ ?){2,6}")
_MOST_NAME_WORDS = 4
_LONGEST_NAME = 100


def glossary_span(lines: Sequence[Line], openings: Sequence[Opening]) -> range:
    """From the glossary's title to the credits, the next rule or the end. The contents name it too, but earlier."""
    first_rule = next((each.index for each in openings if each.text and not is_title(each.text)), len(lines))
    rules = {each.index for each in openings if each.is_sure and len(each.key) > 1 and each.text}
    start = None
    for index in range(first_rule, len(lines)):
        text = lines[index].text
        if start is None:
            is_apart = lines[index].after_blank or ends_sentence(lines[index - 1].text)
            start = index if is_apart and not text.islower() and GLOSSARY.fullmatch(text) else None
        elif index in rules or (text[0].isupper() and BACK_MATTER.fullmatch(text)) or _APPENDIX.fullmatch(text):
            if index > start + 2:
                return range(start, index)
            start = None
    return range(0) if start is None else range(start, len(lines))


def read_glossary(lines: Sequence[Line], prose: Prose) -> tuple[list[Term], list[Unused]]:
    """The terms of a glossary that gives each on a line of its own, or before a colon or a dash."""
    aside = {index for index in range(len(lines)) if _is_aside(lines, index, prose)}
    unused = [Unused(lines[index].at, "aside", lines[index].text) for index in aside]
    lines = [line for index, line in enumerate(lines) if index not in aside]
    names, inline = _layout(lines, prose)
    entries: list[tuple[Line, str, list[Line]]] = []
    for index, line in enumerate(lines):
        if index in inline:
            entries.append((line, inline[index][0].strip("*_"), [replace(line, text=inline[index][1])]))
        elif index in names:
            entries.append((line, line.text.strip("*_ :"), []))
        elif entries:
            entries[-1][2].append(replace(line, text=line.text.removeprefix(": ")))
        else:
            unused.append(Unused(line.at, "aside", line.text))
    unused += [Unused(line.at, "empty", line.text) for line, _, body in entries if not body]
    return [Term(name, prose.paragraphs(body)) for _, name, body in entries if body], unused


def _layout(lines: Sequence[Line], prose: Prose) -> tuple[set[int], dict[int, tuple[str, str]]]:
    """The lines that are a term, and those that define one. Beside the commonest form, only clear cases count."""
    clear = {index for index in range(len(lines)) if _is_clearly_a_name(lines, index)}
    names = clear | {index for index in range(len(lines)) if _is_name(lines, index, prose)}
    marked = {index for index, line in enumerate(lines) if line.is_marked and len(line.text) <= _LONGEST_NAME}
    names = marked | {index for index in clear if index - 1 not in marked} if 2 * len(marked) > len(names) else names
    inline = {index: found for index in range(len(lines)) if (found := _definition(lines, index))}
    if not inline and not names:
        stopped = ((index, _STOPPED.match(line.text)) for index, line in enumerate(lines) if line.after_blank)
        inline = {index: (found[1], found[2]) for index, found in stopped if found}
    if len(inline) <= len(names):
        return names, {}
    return clear, {at: each for at, each in inline.items() if lines[at].text[0] in "-•*" or not is_set_apart(lines[at])}


def _is_clearly_a_name(lines: Sequence[Line], index: int) -> bool:
    """A few words that are a paragraph's whole first line, between two sentences."""
    line = lines[index]
    is_short = line.text.count(" ") < _MOST_NAME_WORDS and bool(re.fullmatch(r"[^\W\d][\w'’ -]*", line.text))
    is_between = index + 1 < len(lines) and (not index or lines[index - 1].text.rstrip('”")')[-1:] == ".")
    return is_short and line.after_blank and is_between and ends_sentence(lines[index + 1].text)


def _definition(lines: Sequence[Line], index: int) -> tuple[str, str] | None:
    """The term and the text of a line that holds both."""
    line = lines[index]
    if not (_starts_sentence(lines, index) or line.lead or line.text.startswith(("- ", "• "))):
        return None
    if line.lead and (text := line.text.partition(line.lead)[2].lstrip(" .:–—-")):
        return line.text[: len(line.text) - len(text)].strip(" .:–—*+-"), text
    found = _DEFINITION.match(line.text)
    return (found[1], found[2]) if found and is_title(found[1].capitalize()) else None


def _is_aside(lines: Sequence[Line], index: int, prose: Prose) -> bool:
    line, following = lines[index], lines[min(index + 1, len(lines) - 1)].text
    is_initial = (
        len(line.text) == 1
        and following.upper().startswith(line.text)
        and is_title(following.partition(":")[0].capitalize())
    )
    is_header = bool(line.lead) and following.startswith(("--", ":-"))
    return is_initial or is_header or prose.is_furniture(line) or (line.after_blank and prose.is_advertisement(line))


def _starts_sentence(lines: Sequence[Line], index: int) -> bool:
    line = lines[index]
    # A page may end in the middle of a sentence.
    starts_paragraph = line.after_blank and not (line.text[0].islower() and not is_title(line.text.capitalize()))
    return not index or starts_paragraph or line.is_whole or ends_sentence(lines[index - 1].text)


def _is_name(lines: Sequence[Line], index: int, prose: Prose) -> bool:
    line, following = lines[index], lines[index + 1] if index + 1 < len(lines) else None
    if not _starts_sentence(lines, index) or is_set_apart(line):
        return False
    if line.after_blank and following and not following.after_blank and not following.text[0].islower():
        return len(line.text) <= _LONGEST_NAME and not ends_sentence(line.text.rstrip(":!"))
    return prose.is_title(line.text[0].upper() + line.text[1:], line, following)
