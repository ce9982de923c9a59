import ast
import re
import tomllib
from pathlib import Path

import pytest

from rulings.text.language import Catalog, locale_language

ROOT = Path(__file__).parents[2]
CATALOGS = sorted(file for package in ("rulings", "judge_cli") for file in (ROOT / package).rglob("messages/*.toml"))


def read(catalog):
    return tomllib.loads(catalog.read_text(encoding="utf-8"))


def placeholders(wording):
    return set(re.findall(r"\{(\w+)\}", wording))


def test_every_message_is_in_both_languages_with_the_same_placeholders():
    faulty = [
        f"{catalog.name}: {key}"
        for catalog in CATALOGS
        for key, text in read(catalog).items()
        if text.keys() != {"fr", "en"} or placeholders(text["fr"]) != placeholders(text["en"])
    ]
    assert CATALOGS
    assert faulty == []


def test_every_message_that_the_code_names_exists_and_is_given_its_values():
    faulty, calls = [], 0
    for module in (file for package in ("rulings", "judge_cli") for file in (ROOT / package).rglob("*.py")):
        source = module.read_text(encoding="utf-8")
        if not (declared := re.search(r'(?m)^say = Catalog\(__file__(?:, "(.+)")?\)', source)):
            continue
        messages = read(module.parent / "messages" / f"{declared[1] or module.stem}.toml")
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
    (tmp_path / "messages").mkdir()
    wordings = '[n]\nen = "{n} {n|card|cards}"\nfr = "{n} {n|carte|cartes}"'
    (tmp_path / "messages" / "module.toml").write_text(wordings, encoding="utf-8")
    message = Catalog(str(tmp_path / "module.py"))("n", n=count)
    assert (message.text("en"), message.text("fr")) == (english, french)


@pytest.mark.parametrize(("setting", "lang"), [("fr_CA.UTF-8", "fr"), ("de_DE", "en"), ("C", "en")])
def test_the_language_follows_the_locale(monkeypatch, setting, lang):
    monkeypatch.setenv("LC_ALL", setting)
    assert locale_language() == lang
