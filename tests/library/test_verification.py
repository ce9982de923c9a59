import shutil

import pytest

from rulings.games.shipped import SHIPPED

MANIFEST = 'format = 1\ngame = "duel"\nlanguages = ["en", "fr"]\n[[source]]\nid = "book"\n'
RULE = """[[rule]]
number = "1.1"
text.en = "A deck has {size} cards."
text.fr = "Un deck compte {size} cartes."
params.size = 2
source = "book"
unchecked = "It is seen at the table."
"""
CHECKED = RULE.replace('unchecked = "It is seen at the table."\n', "")
EXAMPLE = (
    '[[rule.example]]\nsays = "Two cards"\ncheck = "deck"\ntyped = "1 Spark\\n1 Ash\\n1 Ember"\nverdict = "illegal"\n'
)
DECK = '[deck]\nsize = { rule = "1.1", exactly = "size" }\n'


@pytest.fixture
def verified(judge, tmp_path):
    def run(rules, *options):
        (tmp_path / "pack.toml").write_text(MANIFEST, encoding="utf-8")
        (tmp_path / "rules.toml").write_text(rules, encoding="utf-8")
        return judge("verify", "--pack", tmp_path, *options)

    return run


@pytest.mark.parametrize(("rules", "checked"), [(RULE, 0), (CHECKED + EXAMPLE + DECK, 1)])
def test_a_sound_pack_passes_and_its_rules_are_counted(verified, rules, checked):
    run = verified(rules, "--json")
    assert (run.code, run.json["faults"]) == (0, [])
    assert (run.json["rules"]["total"], run.json["rules"]["checked"]) == (1, checked)


@pytest.mark.parametrize(
    ("rules", "line", "said"),
    [
        (RULE.replace("cartes.", "cartes ([[1.9]])."), 4, "broken reference"),
        (RULE + RULE, 8, "duplicate id"),
        (RULE.replace('source = "book"\n', ""), 1, "missing source"),
        (RULE.replace('"book"', '"bok"'), 6, "unknown source"),
        (RULE.replace("text.fr", "# text.fr"), 1, "missing language"),
        (CHECKED, 1, "neither a check nor a reason"),
        (CHECKED + DECK, 1, "no example exercises it"),
        (RULE + EXAMPLE + DECK, 1, "gives a reason to have no check"),
        (RULE + DECK.replace("1.1", "1.9"), 9, "unknown rule"),
        (RULE.replace("cartes.", "cartes sur {total}."), 4, "unknown parameter"),
        (RULE + "params.spare = 1", 8, "unused parameter"),
        (CHECKED + EXAMPLE.replace("illegal", "legal") + DECK, 7, "verdict should be 'legal'"),
    ],
)
def test_each_fault_fails_with_its_file_and_line(verified, tmp_path, rules, line, said):
    run = verified(rules, "--json")
    (fault,) = (fault for fault in run.json["faults"] if said in fault["message"])
    assert (run.code, fault["file"], fault["line"]) == (1, str(tmp_path / "rules.toml"), line)
    assert f"rules.toml:{line}: " in verified(rules, "--lang", "fr").out


def test_all_faults_are_listed_at_once(verified):
    assert len(verified(CHECKED.replace('source = "book"', 'see = "1.9"'), "--json").json["faults"]) == 3


def test_a_check_that_cites_no_real_rule_fails(judge, tmp_path):
    pack = shutil.copytree(SHIPPED / "naruto", tmp_path / "naruto")
    for file in pack.rglob("*.toml"):
        file.write_bytes(file.read_bytes().replace(b'"5.2.5"', b'"5.2.55"').replace(b"[5.2.5]", b"[5.2.55]"))
    faults = judge("verify", "--pack", pack, "--json").json["faults"]
    assert any("cites 5.2.5, which is no rule" in fault["message"] for fault in faults)


def test_an_amendments_faults_are_found(judge, tmp_path):
    version = 'format = 1\nextends = "naruto"\n[[version]]\nname = "club"\neffective = 2009-01-15\n'
    (tmp_path / "pack.toml").write_text(version + '[[faq]]\nid = "ours"\ntext = "See [[5.2.99]]."', encoding="utf-8")
    faults = judge("verify", "--pack", tmp_path, "--json").json["faults"]
    assert [fault["line"] for fault in faults if fault["file"] == str(tmp_path / "pack.toml")] == [8]


TWINS = """[[twins]]
id = "sizes"
question = { en = "How many?", fr = "Combien ?" }
case = [
  { rule = "1.1", when = { en = "Two", fr = "Deux" }, then = { en = "Legal.", fr = "Légal." } },
  { rule = "1.1", when = { en = "Three", fr = "Trois" }, then = { en = "Illegal.", fr = "Illégal." } },
]
"""


@pytest.mark.parametrize(
    ("twins", "said"),
    [(TWINS, ""), (TWINS.replace(', fr = "Trois"', ""), "missing language"), (TWINS + 'check = "sizes"', "“sizes”")],
)
def test_twins_need_each_language_and_a_check_that_exists(verified, twins, said):
    faults = [fault["message"] for fault in verified(RULE + twins, "--json").json["faults"]]
    assert [said in fault for fault in faults] == [True] * bool(said)
