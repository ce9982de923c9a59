import ast
import re
import tomllib
from functools import cache
from pathlib import Path

import pytest

from rulings.text.language import Catalog, locale_language

ROOT = Path(__file__).parents[2]
CATALOGS = sorted(file for package in ("rulings", "judge_cli") for file in (ROOT / package).rglob("messages.toml"))


@cache
def read(catalog):
    return tomllib.loads(catalog.read_text(encoding="utf-8"))


def placeholders(wording):
    return set(re.findall(r"\{(\w+)\}", wording))


def test_every_message_is_in_both_languages_with_the_same_placeholders():
    faulty = [
        f"{catalog.parent.name}: {name}.{key}"
        for catalog in CATALOGS
        for name, messages in read(catalog).items()
        for key, text in messages.items()
        if text.keys() != {"fr", "en"} or placeholders(text["fr"]) != placeholders(text["en"])
    ]
    assert CATALOGS
    assert faulty == []


@pytest.mark.parametrize("catalog", CATALOGS, ids=lambda catalog: catalog.parent.name)
def test_a_modules_messages_read_alone_are_those_of_the_whole_file(catalog):
    for name, messages in read(catalog).items():
        assert Catalog(str(catalog), name).wordings("fr") == {key: text["fr"] for key, text in messages.items()}


def test_every_message_that_the_code_names_exists_and_is_given_its_values():
    faulty, calls = [], 0
    for module in (file for package in ("rulings", "judge_cli") for file in (ROOT / package).rglob("*.py")):
        source = module.read_text(encoding="utf-8")
        if not (declared := re.search(r'(?m)^say = Catalog\(__file__(?:, "(.+)")?\)', source)):
            continue
        messages = read(module.with_name("messages.toml"))[declared[1] or module.stem]
        for call in ast.walk(ast.parse(source)):
            match call:
                case ast.Call(func=ast.Name(id="say"), args=[ast.Constant(value=key)], keywords=keywords):
                    calls += 1
                    given = {keyword.arg for keyword in keywords}
                    needed = set(re.findall(r"\{(\w+)[|}]", " ".join(messages.get(key, {}).values())))
                    if key not in messages or not (None in given or needed <= given):
                        faulty.append(f"{module.name}:{call.lineno} {key}")
    assert calls > 100
    assert faulty == []


@pytest.mark.parametrize(
    ("count", "english", "french"), [(0, "0 cards", "0 carte"), (1, "1 card", "1 carte"), (2, "2 cards", "2 cartes")]
)
def test_plurals_follow_each_language(tmp_path, count, english, french):
    wordings = '[module.n]\nen = "{n} {n|card|cards}"\nfr = "{n} {n|carte|cartes}"'
    (tmp_path / "messages.toml").write_text(wordings, encoding="utf-8")
    message = Catalog(str(tmp_path / "module.py"))("n", n=count)
    assert (message.text("en"), message.text("fr")) == (english, french)


@pytest.mark.parametrize(("setting", "lang"), [("fr_CA.UTF-8", "fr"), ("de_DE", "en"), ("C", "en")])
def test_the_language_follows_the_locale(monkeypatch, setting, lang):
    monkeypatch.setenv("LC_ALL", setting)
    assert locale_language() == lang
