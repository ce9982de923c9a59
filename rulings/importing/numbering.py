"""Which lines open a rule. Contents, lists, page headers and wrapped references start with a number too."""

import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from rulings.importing.lines import Line, ends_sentence, is_title

NUMBER = (
    r"(?:[0-9]{1,6}|[A-Z]{1,3}[0-9]{0,3}(?=\.[0-9]))"
    r"(?:[.-][0-9]{1,6}(?![0-9])|\.[a-z](?![^\W\d])|(?<=[0-9])\.[A-Z](?=\.? [A-Z]|\.[0-9])"
    r"|(?<=[0-9])[a-z]{1,2}(?![^\W\dA-Z])){0,9}+"
)
_OPENING = re.compile(
    r"(?P<word>§ ?|CR |(?i:rule|règle|regle|article|art\.|section|chapter|chapitre|part|partie) )?"
    rf"[\[(]?(?P<number>{NUMBER})"
    r"(?:(?P<mark>\.?[)\]:]|\.| [-–—:])?(?: [-–—:])?(?: |$)|(?P<tight>[.):])?(?=[^\W\d_a-z]|[“«(]))"
)
_DATE = re.compile(r"[0-9]{2}[.-][01][0-9][.-](?:19|20)[0-9]{2}|(?:19|20)[0-9]{2}-[0-9]{2}(?:-[0-9]{2}|[0-9]{2})")
_PARTS = re.compile(r"[0-9]+|[a-z]+|[A-Z]+")
_LEADER = re.compile(r"(?:[._·] ?){4} ?[0-9]{1,4}$|… ?[0-9]{1,4}$")
_CITING = re.compile(r"(?i)(?:\b(?:rules?|règles?|sections?|articles?|see|voir|and|or|et|ou|in|to|of|à)|[,§(])$")
_AFTER_EVERY_NUMBER = 10**7

Key = tuple[int, ...]


class Opening(Struct, frozen=True, gc=False):
    """A line that starts with a number."""

    index: int
    number: str
    key: Key
    text: str
    is_sure: bool
    """Whether it is set apart as a rule's first line is, and so is no part of the sentence above."""
    is_cited: bool
    is_article: bool
    """Whether a word such as "Article" says that it is a rule."""
    is_marked: bool
    """Whether it is more than a whole number before some words, as `12.` is."""


def find_openings(lines: Sequence[Line]) -> list[Opening]:
    found: list[Opening] = []
    for index, line in enumerate(lines):
        if (match := _OPENING.match(line.text)) is None or is_contents_line(line) or _DATE.fullmatch(match["number"]):
            continue
        number, text = match["number"], line.text[match.end() :]
        # A table may print the number again in the text's own cell.
        text = text.removeprefix(f"{number}. ").removeprefix(f"{number} " if "." in number else "")
        key = number_key(number)
        is_bare = number.isdigit() and not (match["mark"] or match["tight"] or match["word"])
        if is_bare and not (line.text[len(number) :].startswith(" ") and (line.is_whole or is_title(text))):
            continue
        if len(key) > 1 and not re.search("[.-]", number) and not match["mark"] and not text[:1].isupper():
            continue
        above = lines[index - 1]
        apart = not index or line.after_blank or line.is_whole or above.is_whole or ends_sentence(above.text)
        if not apart and not is_citing(above.text) and not is_bare:
            apart = _is_under_its_title(key, found[-1], index) if found else ends_sentence(text)
        stands_alone = line.after_blank and not is_bare and len(number) > 2 and not is_citing(above.text)
        is_sure = apart and (line.is_whole or not text[:1].islower()) and (bool(text) or len(key) > 1 or stands_alone)
        is_cited = not apart and is_citing(above.text)
        if not (match["word"] and text[:1].islower()):
            is_article = (match["word"] or "").lower().startswith(("art", "r", "§"))
            found.append(Opening(index, number, key, text, is_sure, is_cited, is_article, not is_bare))
    return found


def _is_under_its_title(key: Key, last: Opening, index: int) -> bool:
    return last.index == index - 1 and is_under(key, last.key) and is_title(last.text)


def is_citing(text: str) -> bool:
    """Whether a number after this text would be a reference."""
    return bool(_CITING.search(text[-12:]))


def starts_with_number(text: str) -> bool:
    return bool(_OPENING.match(text))


def is_contents_line(line: Line) -> bool:
    return bool(_LEADER.search(line.text[-24:]))


def number_key(number: str) -> Key:
    def value(part: str) -> int:
        letters = sum((ord(letter) - ord("a") + 1) * 26**place for place, letter in enumerate(part.lower()[::-1]))
        return int(part) if part.isdigit() else letters + _AFTER_EVERY_NUMBER * part.isupper()

    return tuple(map(value, _PARTS.findall(number)))


def rule_openings(openings: Sequence[Opening], lines: Sequence[Line]) -> list[Opening]:
    """Those that open a rule or a heading, in the order of the text. A number may come twice."""
    openings = _outside_lists(_with_chapters_first(openings))
    is_flat = all(len(opening.key) == 1 for opening in openings)
    in_order = {opening.index for opening in _heaviest_rising(openings, lines)}
    first = min(in_order, default=0)
    taken = {opening.key for opening in openings if opening.index in in_order}
    final = max(in_order, default=0)
    chosen: list[Opening] = []
    for opening, following in pairwise([*openings, None]):
        assert opening is not None
        last = chosen[-1].key if chosen else ()
        leads = following is not None and is_under(following.key, opening.key)
        if opening.index not in in_order:
            # A misprinted number must not cost a rule.
            fits = opening.is_sure and len(opening.key) > 1 and opening.key[-1] >= 0 and bool(opening.text)
            fits = fits and (
                not is_title(opening.text) or (opening.index > first and (leads or opening.key not in taken))
            )
        elif opening.is_cited:
            fits = bool(opening.text) and not opening.text[0].islower() and follows(last, opening.key)
        elif opening.is_sure and (len(opening.key) > 1 or (is_flat and opening.key[0] < 1900)):
            fits = True
        else:
            fits = leads or _goes_on(
                opening, chosen[-1] if chosen else None, following, is_final=opening.index == final
            )
        if fits:
            chosen.append(opening)
    return chosen


def _goes_on(opening: Opening, last: Opening | None, following: Opening | None, *, is_final: bool) -> bool:
    """Whether a number that is in order, but might be a list's or a sentence's, is one of the book's own."""
    key, is_numbered = opening.key, len(opening.key) > 1 or opening.is_marked
    if follows(last.key if last else (), key) or (is_numbered and following and follows(key, following.key)):
        return True
    # The numbers may jump, as from 056 to 100, but a year or an address after the rules is none of them.
    width = len(last.number.partition(".")[0]) if last else 0
    is_alike = len(opening.number) == width > 2 or (width > 2 and key[0] < 1900 and key[0] > 99)
    if opening.is_sure:
        return opening.is_marked and key > (last.key if last else ()) and (not is_final or is_alike)
    is_sentence = opening.text[:1].isupper() and opening.is_marked and not is_final
    return last is not None and is_sentence and (is_alike or 1 < len(key) <= len(last.key) + 1)


def passed_over(openings: Sequence[Opening], chosen: Sequence[Opening]) -> list[Opening]:
    """Those that look like a rule's first line, are no step of a list, and bear a number that no rule has."""
    taken = {each.number for each in chosen}
    likely = (each for each in _outside_lists(openings) if each.is_sure and each.is_marked and each.text)
    return [each for each in likely if each.number not in taken]


def chapter_key(key: Key) -> Key:
    """The key of chapter 7, for rule 702 of a book that numbers its sections in hundreds."""
    return (key[0] // 100 * 100 - 1, -1)


def _with_chapters_first(openings: Sequence[Opening]) -> Sequence[Opening]:
    """In a book that numbers its sections in hundreds, chapter 7 sorts just before section 700."""
    firsts = [opening.key[0] for opening in openings if len(opening.key) > 1]
    if 2 * sum(100 <= first < _AFTER_EVERY_NUMBER for first in firsts) <= len(firsts):
        return openings
    rekeyed = list(openings)
    for position, (opening, following) in enumerate(pairwise(openings)):
        first = opening.key[0]
        # A chapter may have no section yet.
        ends_the_last = position > 0 and first > 1 and (rekeyed[position - 1].key[0] + 1) // 100 == first - 1
        is_due = following.key[0] // 100 == first > 0 or (ends_the_last and opening.is_sure and opening.is_marked)
        if len(opening.key) == 1 and is_due and is_title(opening.text):
            rekeyed[position] = replace(opening, key=chapter_key((first * 100,)))
    return rekeyed


def _outside_lists(openings: Sequence[Opening]) -> list[Opening]:
    """Without the steps 1, 2, 3… that a rule lists."""
    kept: list[Opening] = []
    step = 0
    for opening, following in pairwise([*openings, None]):
        assert opening is not None
        leads = following is not None and is_under(following.key, opening.key)
        inside_rule = bool(kept) and (len(kept[-1].key) > 1 or (kept[-1].is_article and not opening.is_article))
        if inside_rule and opening.key in ((1,), (step + 1,)) and not leads:
            step = opening.key[0]
        else:
            if opening.is_sure:
                step = 0
            kept.append(opening)
    return kept


def _heaviest_rising(openings: Sequence[Opening], lines: Sequence[Line]) -> list[Opening]:
    """The likeliest run of rising numbers. Of two equals the later wins, for the contents come first."""
    ranks = {key: rank for rank, key in enumerate(sorted({opening.key for opening in openings}), 1)}
    # A Fenwick tree: the best (weight, position) among the runs that end at or below each rank.
    best = [(0, -1)] * (len(ranks) + 1)

    def best_up_to(rank: int) -> tuple[int, int]:
        found = (0, -1)
        while rank:
            found = max(found, best[rank])
            rank &= rank - 1
        return found

    earlier = []
    for position, opening in enumerate(openings):
        rank = ranks[opening.key]
        weight, before = best_up_to(rank - 1)
        earlier.append(before)
        line = lines[opening.index]
        is_titled = is_title(opening.text) and not opening.is_cited
        weight += 1 + 4 * (opening.is_sure or is_titled) + 2 * (not opening.is_cited) + (not line.indent)
        while rank < len(best):
            best[rank] = max(best[rank], (weight, position))
            rank += rank & -rank
    run = []
    position = best_up_to(len(ranks))[1]
    while position >= 0:
        run.append(openings[position])
        position = earlier[position]
    return run[::-1]


def is_under(key: Key, parent: Key) -> bool:
    return (len(key) > len(parent) and key[: len(parent)] == parent) or chapter_key(key) == parent


def follows(last: Key, key: Key) -> bool:
    """Whether `key` is the next number, at any depth. Lettering may skip l and o, which look like digits."""
    shared = next((at for at, (old, new) in enumerate(zip(last, key, strict=False)) if old != new), len(last))
    if shared >= len(key):
        return False
    steps = (1, 2) if key[shared] in (13, 16) else (1,)
    is_next = key[shared] - last[shared] in steps if shared < len(last) else key[shared] <= 1
    return (is_next and all(part <= 1 for part in key[shared + 1 :])) or chapter_key(key) == last
