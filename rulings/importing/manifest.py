"""An imported pack's `pack.toml`. Lines are only ever added to it, so that what people wrote there stays."""

import datetime
import re
from collections.abc import Sequence
from pathlib import Path

from rulings.files.toml import TomlFile
from rulings.importing.writing import toml_string
from rulings.rules.entries import Version, number_order
from rulings.rules.pack import FORMAT
from rulings.text.language import Catalog, Message
from rulings.text.spelling import printable

say = Catalog(__file__)


def new_manifest(game: str, name: str, lang: str | None) -> str:
    """Without `lang`, the pack takes the language of the texts that come later."""
    spoken = f'languages = ["{lang}"]\n{_no_checks(lang)}\n' if lang else ""
    return f'format = {FORMAT}\ngame = "{game}"\nname = {toml_string(name)}\n{spoken}'


def with_version(manifest: TomlFile, listed: Sequence[Version], edition: Version, lang: str) -> TomlFile:
    """With the version in its place among those `listed`."""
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
    if "no_checks" not in manifest.data:
        lines.insert(manifest.line("format"), _no_checks(lang))
    return TomlFile(manifest.path, "\n".join(lines) + "\n")


def with_source(manifest: TomlFile, name: str, title: Message, file: Path, lang: str) -> TomlFile:
    if any(source.get("id") == name for source in manifest.data.get("source", [])):
        return manifest
    keys = {"id": name, "title": title.text(lang), "note": say("note", file=printable(file.name)).text(lang)}
    table = "".join(f"{key} = {toml_string(value)}\n" for key, value in keys.items())
    return TomlFile(manifest.path, f"{manifest.text.rstrip()}\n\n[[source]]\n{table}")


def _no_checks(lang: str) -> str:
    return f"no_checks = {toml_string(say('no-checks').text(lang))}"


def _precedes(edition: Version, other: Version) -> bool:
    """By their dates, or else by their names if these differ only in numbers, as v1.9 and v1.10 do."""
    days: list[datetime.date] = [day for day in (edition.first_day, other.first_day) if day]
    if len(set(days)) == 2:
        return days[0] < days[1]
    shapes = {re.sub("[0-9][0-9.]*", "0", version.name.lower()) for version in (edition, other)}
    return len(shapes) == 1 and number_order(edition.name.lower()) < number_order(other.name.lower())
