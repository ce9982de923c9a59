"""Proof that a pack's texts, checks and worked examples agree."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec
from msgspec import Struct

from rulings.checks.definition import DECK
from rulings.checks.verdicts import Verdict
from rulings.files.disk import StrPath
from rulings.files.toml_lines import error_near
from rulings.games.shipped import checks_in, enforcement
from rulings.library.decided import decided_rules
from rulings.library.examples import run_example
from rulings.library.opening import gather, open_rulebooks
from rulings.packs.soundness import unsound
from rulings.rules.entries import PARAMETER, Entry, Example
from rulings.rules.history import timeline
from rulings.rules.pack import Pack
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError
from rulings.text.language import ANY_LANGUAGE, Catalog, Message, Text, locale_language
from rulings.text.spelling import unknown

say = Catalog(__file__)


class Fault(Struct, frozen=True):
    file: str | None
    line: int | None
    message: str


class Coverage(Struct, frozen=True):
    total: int
    checked: int
    examples: int
    decided: int = 0
    """Of the rules checked, those by which an input was seen to change a verdict or a result."""


class Verification(Struct, frozen=True):
    faults: tuple[Fault, ...]
    rules: Coverage
    games: dict[str, Coverage]


def verify(
    game: str | None = None, *, event: StrPath | None = None, packs: Iterable[StrPath] = (), lang: str | None = None
) -> Verification:
    """Run every worked example of a game and its amendments, and list every fault in their entries."""
    lang = lang or locale_language()
    errors: list[JudgeError] = []
    games: dict[str, Coverage] = {}
    if event is not None:
        gathered = [list(book.packs) for book in open_rulebooks(game, event=event, packs=packs)]
    else:
        gathered = gather(game, [Path(folder) for folder in packs])
    for found in gathered:
        book = Rulebook(found, timeline(found), lang)
        errors += [*unsound(found), *_example_faults(book), *_check_faults(book), *_amendment_faults(book)]
        errors += [fault for pack in found for fault in (*_entry_faults(book, pack), *_twins_faults(book, pack))]
        rules, enforced = book.of_kind("rule"), enforcement(book)
        checked = [rule for rule in rules if rule.number in enforced and not rule.reworded_by]
        examples = [example for pack in found for entry in pack.entries for example in entry.examples if example.check]
        games[book.game] = Coverage(
            len(rules), len(checked), len(examples), len(decided_rules(book, [rule.number for rule in checked]))
        )
    faults = dict.fromkeys(Fault(error.file, error.line, error.message.text(lang)) for error in errors)
    total = Coverage(
        total=sum(each.total for each in games.values()),
        checked=sum(each.checked for each in games.values()),
        examples=sum(each.examples for each in games.values()),
        decided=sum(each.decided for each in games.values()),
    )
    return Verification(tuple(sorted(faults, key=_place)), total, games)


def _place(fault: Fault) -> tuple[bool, str, int]:
    """A check that misses its rule comes last: the cause is in the pack."""
    file = fault.file or ""
    return file.endswith(".py"), file, fault.line or 0


def _entry_faults(book: Rulebook, pack: Pack) -> Iterator[JudgeError]:
    topics = [topic for each in book.packs for topic in each.topics]
    yield from _version_faults(book, pack)
    for entry in pack.entries:
        if not entry.sources and entry.kind != "heading":
            yield _at(entry, say("no-source", number=entry.number))
        for source in (source for source in entry.sources if source not in book.sources):
            yield error_near(unknown(say("unknown-source"), source, book.sources), entry.file, entry.line, source)
        if entry.topic and entry.topic not in topics:
            yield error_near(unknown(say("unknown-topic"), entry.topic, topics), entry.file, entry.line, entry.topic)
        for card in entry.cards:
            if len(book.cards) and not book.cards.one(card) and not _is_outside_the_list(card, book):
                yield error_near(book.cards.why_not(card), entry.file, entry.line, card)
        for lang in _missing_languages(entry, pack.languages):
            yield _at(entry, say("missing-language", number=entry.number, lang=lang))
        if not pack.is_amendment:
            yield from _unstated_parameters(entry)


def _version_faults(book: Rulebook, pack: Pack) -> Iterator[JudgeError]:
    for version in pack.versions:
        if version.source and version.source not in book.sources:
            message = unknown(say("unknown-source"), version.source, book.sources)
            yield error_near(message, version.file, version.line, version.source)


def _twins_faults(book: Rulebook, pack: Pack) -> Iterator[JudgeError]:
    checks = [*checks_in(book), *([DECK] if book.deck else [])]
    for twins in pack.twins:
        for lang in pack.languages:
            if any(_lacks(text, lang, may_be_shared=len(pack.languages) == 1) for text in twins.texts()):
                yield JudgeError(say("missing-language", number=twins.id, lang=lang), twins.file, twins.line)
        if twins.check and twins.check not in checks:
            yield error_near(unknown(say("unknown-check"), twins.check, checks), twins.file, twins.line, twins.check)


def _unstated_parameters(entry: Entry) -> Iterator[JudgeError]:
    for words in entry.text.values():
        values = (found for found in PARAMETER.finditer(words) if found["one"] is None)
        stated = {found["name"] for found in values if found["rule"] in (None, entry.number)}
        for name in entry.params:
            if name not in stated:
                yield error_near(say("unused-parameter", number=entry.number, name=name), entry.file, entry.line, name)


def _amendment_faults(book: Rulebook) -> Iterator[JudgeError]:
    """What an amendment says and would not do."""
    for amendment in book.packs[1:]:
        for version in amendment.versions:
            earlier = book.versions[: book.versions.index(version)]
            for card, copies in version.limits.items():
                if copies is None and not any(card in each.limits for each in earlier):
                    yield error_near(say("nothing-to-free", card=card), version.file, version.line, "freed")
            amended = book.at(version).entries
            for patch in (each for each in amendment.entries if each.since == version.name and each.number in amended):
                if patch.text and not amended[patch.number].reworded_by:
                    yield from (_at(patch, fault) for fault in _numbers_left_out(amended[patch.number]))


def _numbers_left_out(rule: Entry) -> Iterator[Message]:
    for name, value in rule.params.items():
        stated = re.compile(rf"[{{:]{re.escape(name)}\}}|(?<![0-9]){value}(?![0-9])")
        if not all(map(stated.search, rule.text.values())):
            yield say("number-left-out", number=rule.number, name=name, value=value)


def _lacks(text: Text, lang: str, *, may_be_shared: bool) -> bool:
    return bool(text) and lang not in text and not (may_be_shared and ANY_LANGUAGE in text)


def _missing_languages(entry: Entry, languages: tuple[str, ...]) -> list[str]:
    def lacks(text: Text, lang: str) -> bool:
        # A title such as "DoubleStrike" is the same in every language.
        return _lacks(text, lang, may_be_shared=len(languages) == 1 or text is not entry.text)

    texts = [*entry.texts(), entry.unchecked, *(example.says for example in entry.examples)]
    return [lang for lang in languages if any(lacks(text, lang) for text in texts)]


def _check_faults(book: Rulebook) -> Iterator[JudgeError]:
    written = {entry.number: entry for entry in book.pack.entries}
    for check in checks_in(book).values():
        for number in (*check.enforces, *check.open_points):
            if number not in written or written[number].kind == "heading":
                code = check.decide.__code__
                yield JudgeError(
                    say("no-such-rule", check=check.name, number=number), code.co_filename, code.co_firstlineno
                )
    enforced = enforcement(book)
    for rule in (entry for entry in written.values() if entry.kind == "rule"):
        if rule.number in enforced and rule.unchecked:
            yield _at(rule, say("checked-after-all", number=rule.number, checks=enforced[rule.number]))
        elif rule.number not in enforced and not (rule.unchecked or book.pack.no_checks):
            yield _at(rule, say("no-check", number=rule.number))


def _example_faults(book: Rulebook) -> Iterator[JudgeError]:
    # A game's examples are true of the game itself, and an amendment's of the version that brings them.
    unamended = Rulebook([book.pack], book.pack.versions, book.lang)
    versions = {version.name: version for version in book.versions}
    exercised: set[str | None] = set()
    for pack, entry in ((each, entry) for each in book.packs for entry in each.entries):
        for example in (example for example in entry.examples if example.check):
            try:
                verdict = run_example(book.at(versions[entry.since or ""]) if pack.is_amendment else unamended, example)
            except JudgeError as error:
                yield JudgeError(say("example-fails", reason=error.message), entry.file, example.line)
                continue
            exercised |= {finding.rule for finding in verdict.findings}
            for message in _disagreements(example, verdict):
                yield JudgeError(say("example-fails", reason=message), entry.file, example.line)
    # An imported book is its publisher's text, and has no examples of ours.
    for number in () if book.pack.no_checks else enforcement(unamended):
        if number not in exercised and unamended.holds(number):
            yield _at(unamended.entry(number), say("no-example", number=number))


def _disagreements(example: Example, verdict: Verdict) -> Iterator[Message]:
    if example.verdict is None:
        yield say("no-verdict")
        return
    result = msgspec.json.decode(msgspec.json.encode(verdict.result))
    compared: dict[str, tuple[object, object]] = {"verdict": (example.verdict, verdict.verdict)}
    compared |= {field: (expected, result.get(field)) for field, expected in example.result.items()}
    for field, (expected, found) in compared.items():
        # TOML has no null, so an example writes false for it.
        if expected != found and not (expected is False and found is None and field in result):
            yield say("differs", field=field, expected=repr(expected), found=repr(found))
    if example.open_points is not None and sorted(example.open_points) != sorted(verdict.open_points):
        yield say("differs", field="open_points", expected=repr(example.open_points), found=repr(verdict.open_points))


def _at(entry: Entry, message: Message) -> JudgeError:
    return JudgeError(message, entry.file, entry.line)


def _is_outside_the_list(card: str, book: Rulebook) -> bool:
    """A ruling may name a promo that the card list lacks. A number, a shared name or a slip is still a fault."""
    return not (any(map(str.isdigit, card)) or book.cards.named(card) or book.cards.slip(card))
