"""The site's templates and static files, with those that a user lays over them."""

import re
import traceback
from functools import cache, partial
from pathlib import Path
from typing import Any

from jinja2 import BytecodeCache, Environment, FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.bccache import Bucket

from rulings.files.disk import MB, read_bytes, read_text
from rulings.site.addresses import anchor
from rulings.site.memo import Memo
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, pick

say = Catalog(__file__)

_WORDS = (Catalog(__file__, "pages"), Catalog(__file__, "interface"))
_SCRIPT_WORDS = Catalog(__file__, "scripts")
_NOT_PROSE = re.compile(
    r"(<(?:script|style|title|textarea|option|svg)\b.*?</(?:script|style|title|textarea|option|svg)>)", re.S
)
_MARKS = (" ?", " !", " :", " ;", " »", "« ")
_SPACED_MARK = re.compile("|".join(map(re.escape, _MARKS)))


class _Compiled(BytecodeCache):
    """Jinja2 itself drops what was compiled from another text."""

    def __init__(self, memo: Memo) -> None:
        self._memo = memo

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._memo.recall(bucket.key) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._memo.keep(bucket.key, bucket.bytecode_to_string())


class Templates:
    def __init__(self, files: dict[str, Path], memo: Memo) -> None:
        """`files` holds each template by its name."""
        self._files = files
        self._environment = Environment(
            loader=FunctionLoader(self._load),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
            optimized=False,
            bytecode_cache=_Compiled(memo),
        )
        self._environment.globals |= {"t_in": _word, "anchor": anchor}
        # For users' templates, from when each text had to ask for French spacing.
        self._environment.filters["line"] = str

    def render(self, name: str, lang: str, /, **context: Any) -> bytes:
        """A template also has `t(key, …)` for the interface's words, and `pick(text)` for a pack's."""
        words = {"t": partial(_word, lang), "pick": partial(pick, lang=lang), "script_words": _SCRIPT_WORDS.wordings}
        try:
            text = self._environment.get_template(name).render(lang=lang, **words, **context)
        except TemplateSyntaxError as fault:
            raise JudgeError(
                say("broken", reason=str(fault.message).rstrip(".")), fault.filename, fault.lineno
            ) from None
        except JudgeError:
            raise
        except Exception as fault:
            # A template is a program, and can fail in any way that one can.
            paths = set(map(str, self._files.values()))
            frames = [frame for frame in traceback.extract_tb(fault.__traceback__) if frame.filename in paths]
            if not frames:
                raise
            message = say("missing" if isinstance(fault, TemplateNotFound) else "broken", reason=fault)
            raise JudgeError(message, frames[-1].filename, frames[-1].lineno) from None
        return (_with_marks_attached(text) if name.endswith(".html") else text).encode(errors="replace")

    def texts(self) -> list[bytes]:
        return [read_bytes(path, MB) for name, path in self._files.items() if name.endswith(".html")]

    def _load(self, name: str) -> tuple[str, str, None] | None:
        path = self._files.get(name)
        return (read_text(path, MB), str(path), None) if path else None


def _with_marks_attached(html: str) -> str:
    """French sets a space inside some marks, and a line must not break there."""
    pieces = _NOT_PROSE.split(html)
    pieces[::2] = map(_attach, pieces[::2])
    return "".join(pieces)


def _attach(html: str) -> str:
    searched, in_tag = 0, False

    def attached(mark: re.Match[str]) -> str:
        nonlocal searched, in_tag
        opened, closed = (html.rfind(bracket, searched, mark.start()) for bracket in "<>")
        searched, in_tag = mark.end(), in_tag if opened == closed else opened > closed
        return mark[0] if in_tag else f'<span class="nb">{mark[0]}</span>'

    return _SPACED_MARK.sub(attached, html) if any(mark in html for mark in _MARKS) else html


def _word(lang: str, key: str, /, **values: object) -> str:
    return _worded(lang, key, values) if values else _plain_word(lang, key)


@cache
def _plain_word(lang: str, key: str) -> str:
    return _worded(lang, key, {})


def _worded(lang: str, key: str, values: dict[str, object]) -> str:
    catalog = next((catalog for catalog in _WORDS if key in catalog), _WORDS[0])
    return catalog(key, **values).text(lang)
