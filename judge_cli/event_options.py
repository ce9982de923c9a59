"""The options that the commands of `judge event` share."""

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


event = click.option("--event", type=options.FOLDER, metavar="DIR", required=True, help="The event's folder.")
author = click.option(
    "--author",
    metavar="NAME",
    envvar="JUDGE_AUTHOR",
    callback=_named,
    help="Who decides. Default: $JUDGE_AUTHOR, or your login name.",
)
