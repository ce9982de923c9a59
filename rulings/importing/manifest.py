"""An imported pack's `pack.toml`. Lines are only ever added to it, so that what people wrote there stays."""

import datetime
import re
from collections.abc import Sequence

from rulings.files.toml import TomlFile
from rulings.importing.edition import toml_string
from rulings.rules.entries import Version, number_order
from rulings.rules.pack import FORMAT
from rulings.text.language import Catalog

say = Catalog(__file__)


def new_manifest(game: str, name: str, lang: str) -> str:
    return (
        f'format = {FORMAT}\ngame = "{game}"\nname = {toml_string(name)}\nlanguages = ["{lang}"]\n{_no_checks(lang)}\n'
    )


def with_edition(manifest: TomlFile, listed: Sequence[Version], edition: Version, file_name: str, lang: str) -> str:
    """The manifest's text with the edition's version in its place among those `listed`, and its source."""
    lines = manifest.text.rstrip("\n").split("\n")
    position = next((at for at, version in enumerate(listed) if version.name == edition.name), None)
    dated = [f"effective = {edition.effective}"] if edition.effective else []
    if position is None:
        table = ["[[version]]", f"name = {toml_string(edition.name)}", *dated]
        table.append(f"source = {toml_string(edition.source or '')}")
        if later := next((version for version in listed if _precedes(edition, version)), None):
            at = later.line - 1
            while at and lines[at - 1].lstrip().startswith("#"):
                at -= 1
            lines[at:at] = [*table, ""]
        else:
            lines += ["", *table]
    elif not listed[position].first_day:
        at = manifest.line("version", position, "name")
        lines[at:at] = dated
    if all(source.get("id") != edition.source for source in manifest.data.get("source", [])):
        title = say("source", version=edition.name).text(lang)
        lines += ["", "[[source]]", f"id = {toml_string(edition.source or '')}", f"title = {toml_string(title)}"]
        lines.append(f"note = {toml_string(say('note', file=file_name).text(lang))}")
    if "no_checks" not in manifest.data:
        lines.insert(manifest.line("format"), _no_checks(lang))
    return "\n".join(lines) + "\n"


def _no_checks(lang: str) -> str:
    return f"no_checks = {toml_string(say('no-checks').text(lang))}"


def _precedes(edition: Version, other: Version) -> bool:
    """By their dates, or else by their names if these differ only in numbers, as v1.9 and v1.10 do."""
    days: list[datetime.date] = [day for day in (edition.first_day, other.first_day) if day]
    if len(set(days)) == 2:
        return days[0] < days[1]
    shapes = {re.sub("[0-9][0-9.]*", "0", version.name.lower()) for version in (edition, other)}
    return len(shapes) == 1 and number_order(edition.name.lower()) < number_order(other.name.lower())
