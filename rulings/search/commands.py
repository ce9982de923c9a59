"""The checks that decide each rule. They are kept in the cache: asking the game itself imports all its code."""

import msgspec

from rulings.files import cache
from rulings.rules.rulebook import Rulebook

Commands = dict[str, dict[str, str]]
"""By rule, the command that runs each of its checks."""


def commands_of(book: Rulebook) -> Commands:
    content = [[pack.digest for pack in book.packs], [version.name for version in book.in_force], book.lang]
    key = cache.digest([msgspec.json.encode(content)])
    if cached := cache.fetch("commands", key):
        return msgspec.msgpack.decode(cached, type=Commands)
    from rulings.checks.examples import command_for
    from rulings.games.shipped import checks_in, enforcement

    checks = checks_in(book)
    commands = {
        number: {name: command_for(book, book.entries.get(number), name, checks.get(name)) for name in names}
        for number, names in enforcement(book).items()
    }
    cache.store("commands", key, msgspec.msgpack.encode(commands))
    return commands
