"""The options that the commands of `judge event` share."""

from pathlib import Path

import click

from judge_cli import options


def _here_unless_named(ctx: click.Context, option: click.Parameter, named: Path | None) -> Path | None:
    folder = named or options.event_here()
    if folder is None and not ctx.resilient_parsing:
        raise click.MissingParameter(ctx=ctx, param=option)
    return folder


event = click.option("--event", type=options.FOLDER, metavar="DIR", callback=_here_unless_named)
author = click.option("--author", metavar="NAME", envvar="JUDGE_AUTHOR", default="")
player = click.option("--player", metavar="NAME")
table = click.option("--table", metavar="N")
round = click.option("--round", metavar="N")
