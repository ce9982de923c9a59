"""The list of checks, and each check's own help."""

from collections.abc import Iterator, Sequence

from msgspec.inspect import StructType

from judge_cli import terminal
from rulings.checks import Check, checks_in
from rulings.examples import command_of, sample_examples
from rulings.language import Catalog, pick
from rulings.notation import describe_field, inner_record, plays_field, record_of, synonyms
from rulings.rulebook import Rulebook

say = Catalog(__file__)


def list_checks(books: Sequence[Rulebook], as_json: bool) -> None:
    if as_json:
        checks = [
            {"game": book.game, "name": name, "about": book.say(check.about()), "rules": check.enforces}
            for book in books
            for name, check in checks_in(book).items()
        ]
        terminal.echo_json({"checks": checks})
        return
    lines = []
    for book in books:
        checks_by_name = checks_in(book)
        column = max(map(len, checks_by_name)) + 2
        lines.append(terminal.styled(book.name, "strong"))
        for name, check in checks_by_name.items():
            lines.append(terminal.paragraph(book.say(check.about()), indent=2, lead=[(name.ljust(column), "number")]))
        lines.append("")
    terminal.page("\n".join([*lines, terminal.paragraph(say("more" if books else "none").text(terminal.language()))]))


def describe_check(book: Rulebook, check: Check) -> str:
    lines = [
        terminal.styled(f"judge check {check.name}", "strong"),
        terminal.paragraph(book.say(check.about()), indent=2),
        terminal.paragraph(book.say(say("rules", game=book.name, rules=check.enforces)), "quiet", indent=2),
        "",
        terminal.styled(book.say(say("fields")), "strong"),
        *_field_lines(book, check, record_of(check), 2),
    ]
    if synonyms(check, book.lang):
        lines += ["", terminal.paragraph(book.say(say("synonyms")), indent=2)]
    if plays := plays_field(check):
        lines += ["", terminal.paragraph(book.say(say("plays", field=plays.encode_name)), indent=2)]
    lines += ["", terminal.styled(book.say(say("examples")), "strong")]
    for example in sample_examples(book, check.name):
        lines.append(terminal.paragraph(pick(example.says, book.lang), "quiet", indent=2, lead=[("# ", "quiet")]))
        lines.append("  " + terminal.styled(command_of(example) or "", "code"))
    return "\n".join(lines)


def _field_lines(book: Rulebook, check: Check, record: StructType, indent: int) -> Iterator[str]:
    column = max(len(field.encode_name) for field in record.fields) + 2
    other_names = synonyms(check, book.lang)
    for field in record.fields:
        inner = inner_record(field.type)
        about = book.say(check.about_field(field.encode_name))
        takes = [] if field.required else [say("optional")]
        takes += [] if inner else [describe_field(check, field, book.lang)]
        pieces = [(about, "")]
        if names := other_names.get(field.encode_name):
            pieces.insert(0, (f"[{', '.join(names)}] ", "code"))
        if takes:
            pieces.append((" " + book.say(say("takes", takes=takes)), "quiet"))
        yield terminal.paragraph(pieces, indent=indent, lead=[(field.encode_name.ljust(column), "number")])
        if inner:
            yield from _field_lines(book, check, inner, indent + 2)
