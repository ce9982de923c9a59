"""`judge changes`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Unpack

import click
import msgspec

from judge_cli import completion, options, terminal, usage
from judge_cli.terminal import Piece
from rulings.api.changes import Change, Comparison, history, word_diff
from rulings.api.games import open_rulebooks
from rulings.api.words import Catalog, pick

say = Catalog(__file__)

_FIELDS = {"rule": "changes", "heading": "headings", "term": "terms", "limit": "limits"}
_OTHER_FIELD = "remarks"
_MARKS = {"same": ("", ""), "removed": ("[-", "-]"), "added": ("{+", "+}")}
_KINDS = ("added", "removed", "changed", "renumbered")


@click.command("changes", cls=usage.Command)
@click.option("--from", "start", metavar="VERSION|DATE", shell_complete=completion.versions)
@click.option("--to", "end", metavar="VERSION|DATE", shell_complete=completion.versions)
@options.selection
@options.as_json
def command(start: str | None, end: str | None, as_json: bool, **selection: Unpack[options.Selection]) -> None:
    lang = terminal.language()
    compared = history(open_rulebooks(**selection), start, end)
    found = compared.comparisons
    if as_json:
        terminal.echo_json(_as_json(found))
    elif not found:
        key = "none-yet" if compared.has_versions else "one-version"
        terminal.echo(terminal.paragraph(say(key, games=compared.games).text(lang)))
    else:
        sections = ["\n".join(_lines(comparison, lang)) for comparison in found]
        marked = any(change.kind == "changed" for comparison in found for change in comparison.changes)
        legend = [terminal.paragraph(say("legend").text(lang), "quiet")] if marked else []
        terminal.page("\n\n".join(sections + legend))


def _as_json(found: Sequence[Comparison]) -> dict[str, list[dict[str, object]]]:
    fields: dict[str, list[dict[str, object]]] = {field: [] for field in (*_FIELDS.values(), _OTHER_FIELD, "compared")}
    for each in found:
        versions = {"from": each.start.name, "to": each.end.name, "effective": each.end.effective}
        fields["compared"].append({"game": each.game, **versions, "announced": each.announced, "undated": each.undated})
        for change in each.changes:
            record = {"id": f"{change.game}/{change.rule}", **msgspec.structs.asdict(change)}
            fields[_FIELDS.get(change.entry_kind, _OTHER_FIELD)].append(record | {"announced": each.announced})
    return fields


def _lines(comparison: Comparison, lang: str) -> Iterator[str]:
    start, end = comparison.start, comparison.end
    head = say("span", game=comparison.name, start=start.name, end=end.name)
    yield terminal.paragraph(head.text(lang), "strong")
    if end.title:
        yield terminal.paragraph(pick(end.title, lang))
    if comparison.announced:
        yield terminal.paragraph(say("announced", day=end.first_day).text(lang), "warning")
    elif end.first_day:
        yield terminal.paragraph(say("since" if end.effective else "after", day=end.effective or end.after).text(lang))
    if undated := comparison.undated:
        yield terminal.paragraph(say("undated", versions=undated, count=len(undated)).text(lang), "warning")
    counts: Counter[str] = Counter(change.kind for change in comparison.changes if change.entry_kind == "rule")
    totals = [say(f"count-{kind}", count=counts[kind]) for kind in _KINDS if counts[kind]]
    yield terminal.paragraph(say("totals" if totals else "no-rule", totals=totals).text(lang))
    for is_brief, group in groupby(comparison.changes, _is_brief):
        if is_brief:
            yield ""
        for change in group:
            if not is_brief:
                yield ""
            yield from _change_lines(change, lang)


def _is_brief(change: Change) -> bool:
    return change.kind == "renumbered" or change.references_only or change.entry_kind == "limit"


def _change_lines(change: Change, lang: str) -> Iterator[str]:
    if change.entry_kind == "limit":
        card = f"{change.rule} {change.title}".strip()
        key = f"limit-{change.kind}" if card or change.new else "limit-lifted"
        yield terminal.paragraph(say(key, card=card, old=change.old, new=change.new).text(lang))
        return
    is_rule = change.entry_kind == "rule"
    notes = [say(change.kind) if is_rule else say(f"entry-{change.kind}", entry=say(change.entry_kind))]
    if change.was not in (None, change.rule):
        notes.append(say("was", number=change.was))
    if change.references_only and change.kind == "changed":
        notes.append(say("references-only"))
    title = _marked(change.old_title, change.title) if change.kind == "changed" else [(change.title, "")]
    label = say("label", notes=notes).text(lang)
    yield terminal.paragraph([(change.rule, "number"), (" " * bool(change.title), ""), *title, (f" {label}", "strong")])
    if not _is_brief(change) and (change.new or change.old) not in ("", change.title):
        whole = [(change.new or change.old, change.kind)]
        yield terminal.paragraph(_marked(change.old, change.new) if change.kind == "changed" else whole, indent=4)


def _marked(old: str, new: str) -> list[Piece]:
    pieces: list[Piece] = []
    for run in word_diff(old, new):
        opening, closing = _MARKS[run.kind]
        words = run.text.lstrip()
        style = "" if run.kind == "same" else run.kind
        pieces += [(run.text.removesuffix(words), ""), (opening + words + closing, style)]
    return pieces
