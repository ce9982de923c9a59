"""The help, and what is wrong with a command line, in the user's language.

A command's help is the message that bears its name, such as `event-note`. An option's is `event-note--rule`, or
`--rule` where all commands mean the same by it.
"""

import re
from collections.abc import Sequence

import click

from rulings.api.language import LANGUAGES, Catalog, Message, locale_language

say = Catalog(__file__)
helps = Catalog(__file__, "help")

_LANGUAGE = "judge.usage-lang"


def note_language(ctx: click.Context, words: Sequence[str]) -> None:
    """Find --lang ahead of click, which stops at a fault or at --help before it gets there."""
    spelt = " ".join(word.replace("=", " ", 1) for word in words if " " not in word).lower()
    if asked := next((lang for lang in LANGUAGES if f" --lang {lang} " in f" {spelt} "), None):
        ctx.meta[_LANGUAGE] = asked


def language(ctx: click.Context) -> str:
    return ctx.meta.get(_LANGUAGE) or locale_language()


class Command(click.Command):
    allow_extra_args = True

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            extra = super().parse_args(ctx, args)
        except click.UsageError as error:
            error.ctx = error.ctx or ctx
            raise
        if extra and not ctx.resilient_parsing:
            raise _TooMany(" ".join(extra), ctx)
        return extra

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        _write_help(ctx, formatter)


class Group(click.Group):
    command_class = Command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.list_commands(ctx) and not ctx.resilient_parsing and not args[0].startswith("-"):
            from rulings.api.words import JudgeError, unknown

            raise JudgeError(unknown(say("unknown-command"), args[0], self.list_commands(ctx)))
        return super().resolve_command(ctx, args)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        _write_help(ctx, formatter)
        with formatter.section(say("commands").text(language(ctx))):
            keys = {name: f"{_key(ctx)}-{name}".removeprefix("judge-") for name in self.list_commands(ctx)}
            formatter.write_dl([(name, _help(ctx, key).partition("\n")[0]) for name, key in keys.items()])


class _TooMany(click.UsageError):
    """Its message is the words that are left over."""


def _key(ctx: click.Context) -> str:
    return f"{_key(ctx.parent)}-{ctx.info_name}".removeprefix("judge-") if ctx.parent else "judge"


def _help(ctx: click.Context, key: str) -> str:
    return helps(key).text(language(ctx))


def _write_help(ctx: click.Context, formatter: click.HelpFormatter) -> None:
    lang, key = language(ctx), _key(ctx)
    pieces = " ".join(ctx.command.collect_usage_pieces(ctx))
    formatter.write_usage(ctx.command_path, _placeholders(pieces, lang), say("usage").text(lang))
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(_help(ctx, key))
    with formatter.section(say("examples").text(lang)):
        for line in _help(ctx, f"{key}-examples").splitlines():
            formatter.write(f"{' ' * formatter.current_indent}{line}\n")
    rows = []
    for option in ctx.command.get_params(ctx):
        if isinstance(option, click.Option) and (record := option.get_help_record(ctx)):
            flag = max(option.opts, key=len)
            rows.append((_placeholders(record[0], lang), _help(ctx, key + flag if key + flag in helps else flag)))
    with formatter.section(say("options").text(lang)):
        formatter.write_dl(rows)


def _placeholders(text: str, lang: str) -> str:
    """`FILE` is `FICHIER`."""
    return re.sub(r"\b[A-Z]{2,}\b", lambda word: helps(word[0]).text(lang) if word[0] in helps else word[0], text)


def fault(error: click.UsageError, lang: str) -> Message:
    """Click's complaint in our words, which can be translated."""
    ctx = error.ctx
    return say("fault", fault=_fault(error, lang), command=ctx.command_path if ctx else "judge")


def _fault(error: click.UsageError, lang: str) -> Message:
    if isinstance(error, _TooMany):
        return say("too-many", words=error.message)
    if isinstance(error, click.NoSuchOption):
        nearest = sorted(error.possibilities or ())
        return say("near-option" if nearest else "no-option", option=error.option_name, nearest=nearest)
    if isinstance(error, click.BadOptionUsage):
        options = error.ctx.command.get_params(error.ctx) if error.ctx else []
        is_flag = any(error.option_name in each.opts and getattr(each, "is_flag", False) for each in options)
        return say("takes-none" if is_flag else "takes-one", option=error.option_name)
    if isinstance(error, click.BadParameter) and error.param:
        return _bad_value(error, error.param, lang)
    return say("incomplete")


def _bad_value(error: click.BadParameter, param: click.Parameter, lang: str) -> Message:
    is_option, kind = isinstance(param, click.Option), param.type
    name = max(param.opts, key=len) if is_option else _placeholders(param.human_readable_name, lang)
    if isinstance(error, click.MissingParameter):
        return say("missing", name=name)
    if isinstance(kind, click.Choice):
        return say("choice", name=name, choices=list(kind.choices))
    if isinstance(kind, click.IntRange) and kind.min is not None:
        return say("from" if kind.max is None else "between", name=name, least=kind.min, most=kind.max)
    return say("bad-value" if isinstance(kind, click.types.StringParamType | click.Path) else "number", name=name)
