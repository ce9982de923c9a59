"""The list of checks, and each check's own help."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from judge_cli import terminal
from rulings.api.check import CheckHelp, CheckSummary, FieldHelp
from rulings.api.words import Catalog

say = Catalog(__file__)


def print_checks(checks: Sequence[CheckSummary], as_json: bool) -> None:
    if as_json:
        terminal.echo_json({"checks": checks})
        return
    lines = []
    for game, group in groupby(checks, lambda check: check.game_name):
        of_game = list(group)
        column = max(len(check.shown_as) for check in of_game) + 2
        lines.append(terminal.styled(game, "strong"))
        lines += [terminal.paragraph(c.about, indent=2, lead=[(c.shown_as.ljust(column), "number")]) for c in of_game]
        lines.append("")
    terminal.page("\n".join([*lines, terminal.paragraph(say("more" if checks else "none").text(terminal.language()))]))


def print_help(check: CheckHelp) -> None:
    lang = check.lang
    lines = [
        terminal.styled(f"judge check {check.name}", "strong"),
        terminal.paragraph(check.about, indent=2),
        terminal.paragraph(say("rules", game=check.game_name, rules=check.rules).text(lang), "quiet", indent=2),
        "",
        terminal.styled(say("fields").text(lang), "strong"),
        *_field_lines(check.fields, 2, lang),
    ]
    if lang != "en":
        lines += ["", terminal.paragraph(say("synonyms", name=check.english_name).text(lang), indent=2)]
    if check.plays:
        lines += ["", terminal.paragraph(say("plays", field=check.plays).text(lang), indent=2)]
    lines += ["", terminal.styled(say("examples").text(lang), "strong")]
    for says, command in check.examples:
        lines.append(terminal.paragraph(says, "quiet", indent=2, lead=[("# ", "quiet")]))
        lines.append("  " + terminal.styled(command, "code"))
    terminal.page("\n".join(lines))


def _field_lines(fields: Sequence[FieldHelp], indent: int, lang: str) -> Iterator[str]:
    column = max((len(field.name) for field in fields), default=0) + 2
    for field in fields:
        pieces = [(field.about, "")]
        if field.other_names:
            pieces.insert(0, (f"[{', '.join(field.other_names)}] ", "code"))
        if takes := [each for each in (not field.required and say("optional"), field.takes) if each]:
            pieces.append((" " + say("takes", takes=takes).text(lang), "quiet"))
        yield terminal.paragraph(pieces, indent=indent, lead=[(field.name.ljust(column), "number")])
        yield from _field_lines(field.fields, indent + 2, lang)
