"""The options that the commands of `judge event` share."""

from pathlib import Path

import click

from judge_cli import options
from rulings.api.words import Catalog, JudgeError

say = Catalog(__file__, "event")


def _named(ctx: click.Context, _option: click.Parameter, typed: str | None) -> str:
    import getpass

    try:
        return (typed or "").strip() or getpass.getuser()
    except (OSError, KeyError, ImportError):
        if ctx.resilient_parsing:
            return ""
        raise JudgeError(say("no-author")) from None


def _here_unless_named(ctx: click.Context, option: click.Parameter, named: Path | None) -> Path | None:
    folder = named or options.event_here()
    if folder is None and not ctx.resilient_parsing:
        raise click.MissingParameter(ctx=ctx, param=option)
    return folder


event = click.option("--event", type=options.FOLDER, metavar="DIR", callback=_here_unless_named)
author = click.option("--author", metavar="NAME", envvar="JUDGE_AUTHOR", callback=_named)
