"""The pack that an import goes into. Nothing is written unless the pack, as it would then be, can be used."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from rulings.cards.card_list import Card
from rulings.files.disk import decode, read_bytes, too_large
from rulings.files.locking import locked
from rulings.files.toml import TomlFile
from rulings.importing.manifest import new_manifest
from rulings.importing.saving import is_vacant, save
from rulings.importing.writing import is_untouched, slug
from rulings.packs.compiling import GAME_NAME, compile_pack
from rulings.packs.loading import PACK_LIMIT, compiled, read_folder
from rulings.packs.soundness import unsound
from rulings.rules.entries import Version
from rulings.rules.pack import MANIFEST, UNFINISHED, Pack
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.spelling import fold, printable

say = Catalog(__file__, "importer")

# Windows keeps these for its devices, and a pack's `messages` folders are not read.
RESERVED = re.compile(r"(?i)(?:con|prn|aux|nul|com\d|lpt\d) *(?:\..*)?|messages")


@contextmanager
def destination(folder: Path, game: str | None, *, force: bool) -> Iterator["Destination"]:
    """Other imports into the folder wait until this one is done."""
    if folder.exists() and not (folder / MANIFEST).exists() and not folder.is_dir():
        raise JudgeError(say("not-a-pack"), folder)
    with locked(folder):
        yield Destination(folder, game, force=force)


class Destination:
    def __init__(self, folder: Path, game: str | None, *, force: bool) -> None:
        self.folder, self._force = folder, force
        is_pack = (folder / MANIFEST).exists()
        if not is_pack and not is_vacant(folder):
            raise JudgeError(say("not-a-pack"), folder)
        self.contents = read_folder(folder) if is_pack else {}
        pack = self.pack
        self._name = printable((pack.game if pack else folder.absolute().name) if game is None else game.strip())
        self.game = fold(self._name) if GAME_NAME.fullmatch(fold(self._name)) else slug(self._name)
        if not self.game or RESERVED.fullmatch(self.game):
            raise JudgeError(say("game-name", name=self._name))
        if pack and (pack.is_amendment or pack.game != self.game):
            raise JudgeError(say("amendment" if pack.is_amendment else "other-game", game=pack.game), folder)
        self.versions: Sequence[Version] = pack.versions if pack and "version" in self.manifest().data else ()
        """Those that the manifest lists."""

    @cached_property
    def pack(self) -> Pack | None:
        """As it is before the import."""
        return compiled(self.folder, self.contents) if self.contents else None

    def manifest(self, lang: str | None = None) -> TomlFile:
        path = self.folder / MANIFEST
        return TomlFile(path, self.text(MANIFEST) if self.contents else new_manifest(self.game, self._name, lang))

    def text(self, name: str) -> str:
        return decode(self.contents[name], self.folder / name)

    def version(self, name: str) -> Version | None:
        return next((each for each in self.versions if fold(each.name) == fold(name)), None)

    def require_unedited(self, name: str, what: str) -> None:
        if name in self.contents and not self._force and not is_untouched(self.text(name)):
            raise JudgeError(say("edited", version=what), self.folder / name)

    def with_files(self, files: Mapping[str, bytes], cards: Sequence[Card] | None = None) -> Pack:
        """The pack as these files would leave it, sound or not. `cards` are those of card lists not yet in place."""
        finished = {f"{name.rpartition('/')[0]}/{UNFINISHED}" for name in files}
        contents = {name: content for name, content in (self.contents | dict(files)).items() if name not in finished}
        if sum(map(len, contents.values())) > PACK_LIMIT:
            raise too_large(PACK_LIMIT, self.folder)
        # A long book is not held twice. The cache gives it back, should it be needed again.
        vars(self).pop("pack", None)
        try:
            return compiled(self.folder, contents) if cards is None else compile_pack(self.folder, contents, "", cards)
        except JudgeError as fault:
            raise _would_break(fault) from None

    def files(self, name: str, content: bytes, manifest: str) -> dict[str, bytes]:
        """One file, and the manifest if it changes."""
        if self.contents and manifest.strip() == self.text(MANIFEST).strip():
            return {name: content}
        line_end = "\r\n" if b"\r\n" in self.contents.get(MANIFEST, b"") else "\n"
        return {name: content, MANIFEST: manifest.replace("\n", line_end).encode()}

    def put(self, name: str, content: bytes, manifest: str, cards: Sequence[Card] | None = None) -> Pack:
        files = self.files(name, content, manifest)
        pack = self.with_files(files, cards)
        if not pack.sound:
            raise _would_break(next(unsound([pack])))
        path = self.folder / MANIFEST
        if (read_bytes(path, PACK_LIMIT) if path.exists() else None) != self.contents.get(MANIFEST):
            raise JudgeError(say("changed-meanwhile"), path)
        save(self.folder, name, content, files.get(MANIFEST), [version.name for version in self.versions])
        return pack


def _would_break(fault: JudgeError) -> JudgeError:
    return JudgeError(say("would-break", fault=fault.message), fault.file, fault.line)
