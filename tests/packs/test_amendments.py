"""Amendments as a head judge types them."""

import pytest

from rulings.library.opening import open_rulebook
from rulings.rules.wording import markdown_of, text_of

HEAD = 'format = 1\nextends = "naruto"\n\n[[version]]\nname = "list-2009"\neffective = 2009-01-15\n'
SIZE = '[[rule]]\nnumber = "9.2"\n'
REWORDED = SIZE + 'text = "A deck has exactly {size} cards, all in sleeves."\n'


@pytest.fixture
def amendment(tmp_path):
    def write(body, head=HEAD, name="club", encoding="utf-8"):
        (tmp_path / name).mkdir(exist_ok=True)
        (tmp_path / name / "pack.toml").write_text(head + body, encoding=encoding)
        return tmp_path / name

    return write


@pytest.fixture
def deck(judge):
    def check(typed, *options):
        return judge("deck", "-", "--game", "naruto", "--json", *options, input=typed).json["decks"][0]

    return check


def own_faults(judge, pack):
    faults = judge("verify", "--pack", pack, "--json").json["faults"]
    return [(fault["line"], fault["message"]) for fault in faults if str(pack) in fault["file"]]


def test_a_new_list_holds_from_its_date_and_is_announced_before(amendment, deck, naruto_list):
    pack = amendment('limited = { "ni 1" = 1 }')
    before = deck(naruto_list("2 NI-001"), "--pack", pack, "--as-of", "2009-01-14")
    assert before["verdict"] == "legal"
    assert any("2009-01-15" in finding["message"] for finding in before["findings"])
    assert deck(naruto_list("2 NI-001"), "--pack", pack, "--as-of", "2009-01-15")["verdict"] == "illegal"
    assert deck(naruto_list("2 NI-001"), "--pack", pack)["verdict"] == "illegal"


def test_an_announcement_that_changes_nothing_for_a_deck_is_not_mentioned(amendment, deck, naruto_list):
    checked = deck(naruto_list(), "--pack", amendment('banned = ["NI-001"]'), "--as-of", "2009-01-14")
    assert "2009-01-15" not in str(checked["findings"])


def test_cards_are_banned_and_freed(amendment, deck, naruto_list):
    pack = amendment('banned = ["TE-001"]\nfreed = ["TE-006"]')
    assert deck(naruto_list("1 TE-001"), "--pack", pack)["verdict"] == "illegal"
    assert deck(naruto_list("3 TE-006"), "--pack", pack)["verdict"] == "legal"


@pytest.mark.parametrize(
    "change",
    [
        "params.size = 42",
        'text = "A deck has exactly 42 cards."',
        'text.fr = "Un deck compte exactement 42 cartes."',
        'params.size = 42\ntext = "A deck has exactly 42 cards."',
    ],
)
def test_a_new_number_changes_the_check_and_the_text_in_both_languages(amendment, deck, judge, naruto_list, change):
    pack = amendment(SIZE + change)
    assert deck(naruto_list(size=42), "--pack", pack)["verdict"] == "legal"
    assert deck(naruto_list(size=40), "--pack", pack)["verdict"] == "illegal"
    book = open_rulebook("naruto", lang="fr", packs=[pack])
    assert text_of(book, book.entry("9.2")) == "Un deck compte exactement 42 cartes."
    assert own_faults(judge, pack) == []


@pytest.mark.parametrize("size", [39, 40])
def test_a_reworded_rule_leaves_its_check_to_the_judge_and_says_why(amendment, deck, naruto_list, size):
    checked = deck(naruto_list(size=size), "--pack", amendment(REWORDED))
    assert checked["verdict"] == "review"
    assert any("check_holds" in finding["message"] and finding["rule"] == "9.2" for finding in checked["findings"])


def test_a_reworded_rule_is_checked_again_once_the_amendment_says_so(amendment, deck, judge, naruto_list):
    pack = amendment(REWORDED + "check_holds = true")
    assert deck(naruto_list(), "--pack", pack)["verdict"] == "legal"
    assert deck(naruto_list(size=39), "--pack", pack)["verdict"] == "illegal"
    assert own_faults(judge, pack) == []


def test_a_repealed_deck_rule_no_longer_makes_a_deck_illegal(amendment, deck, naruto_list):
    assert deck(naruto_list("4 NI-001"), "--pack", amendment('repealed = ["9.3"]'))["verdict"] == "legal"


def test_verify_finds_a_text_and_a_check_that_disagree(amendment, judge):
    pack = amendment(SIZE + 'text = "Bring 50 cards, in sleeves."\ncheck_holds = true')
    [(line, message)] = own_faults(judge, pack)
    assert line == 7 and "size = 40" in message


def test_verify_finds_a_freed_card_that_was_never_limited(amendment, judge):
    [(line, message)] = own_faults(judge, amendment('freed = ["TE-007"]'))
    assert line == 7 and "TE-007" in message


def test_new_rules_card_errata_and_answers_are_local_and_listed_as_changes(amendment, judge):
    pack = amendment(
        '[[rule]]\nnumber = "9.6"\ntitle = "Pochettes"\ntext = "Les pochettes doivent être opaques."\n'
        '[[erratum]]\nid = "naruto-errata"\ncards = ["ni-1"]\nwas = "2 blessures"\nnow = "1 blessure"\n'
        '[[faq]]\nid = "proxies"\ntitle = "Des proxies ?"\ntext = "Non."\n',
        encoding="cp1252",
    )
    book = open_rulebook("naruto", packs=[pack])
    assert text_of(book, book.entry("9.6")) == "Les pochettes doivent être opaques."
    assert book.entry("naruto-errata").cards == ("NI-001",)
    assert {book.entry(number).standing for number in ("9.6", "naruto-errata", "proxies")} == {"local"}
    assert not open_rulebook("naruto", packs=[pack], as_of="2009-01-14").holds("9.6")
    changes = judge("changes", "--pack", pack, "--from", "faq-2008", "--json").json["changes"]
    assert ("9.6", "added") in [(change["rule"], change["kind"]) for change in changes]
    assert own_faults(judge, pack) == []


def test_amendments_apply_by_date_whatever_the_order_they_are_given_in(amendment):
    first = amendment('banned = ["TE-001"]')
    second = amendment('freed = ["TE-001"]', head=HEAD.replace("2009", "2010"), name="later")
    assert "TE-001" in open_rulebook("naruto", packs=[second, first], as_of="2009-06-01").limits
    assert "TE-001" not in open_rulebook("naruto", packs=[second, first]).limits


@pytest.mark.parametrize(
    ("typed", "line", "said"),
    [
        (HEAD + 'baned = ["TE-001"]', 7, "“banned”"),
        (HEAD + 'banned = ["TE-9999"]', 7, "TE-9999"),
        (HEAD + 'banned = ["TE-001"]\nfreed = ["te 1"]', 7, "two different limits"),
        (HEAD + '[[erratum]]\nid = "e"\ntext = "x"\ncards = ["NI-9999"]', 10, "NI-9999"),
        (HEAD + SIZE + "params.sise = 50", 9, "“size”"),
        (HEAD + '[[rule]]\nnumber = "9.22"\nparams.size = 50', 8, "“9.2”"),
        (HEAD + "[[rule]]\nnumber = 9.2", 8, 'number = "9.2"'),
        (HEAD.replace("[[version]]", "[version]"), 4, "[[version]]"),
        (HEAD.replace("2009-01-15", "15/01/2009"), 6, "year-month-day"),
        (HEAD.replace("effective = 2009-01-15", ""), 4, "effective"),
        (HEAD.replace("naruto", "narutto"), 2, "“naruto”"),
        (HEAD.replace("format = 1", "format = 2"), 1, "newer"),
    ],
)
def test_a_slip_is_an_error_with_its_line(amendment, judge, typed, line, said):
    run = judge("show", "9.1", "--pack", amendment("", head=typed))
    assert run.code == 2
    assert f"pack.toml, line {line}:" in run.err and said in run.err


NINJAS = '[[rule]]\nnumber = "2.2.1"\n'


@pytest.mark.parametrize(("count", "english", "french"), [(0, "Ninjas", "Ninja"), (2, "Ninjas", "Ninjas")])
def test_a_noun_agrees_with_an_amended_number(amendment, count, english, french):
    pack = amendment(NINJAS + f"params.ninjas_per_turn = {count}")
    for lang, words in (("en", f"{count} {english} a turn"), ("fr", f"{count} {french} par tour")):
        book = open_rulebook("naruto", lang=lang, packs=[pack])
        assert words in text_of(book, book.entry("2.2.1"))


@pytest.mark.parametrize("copied", ["2 Ninja ", "2 Ninjas "])
def test_a_rule_copied_with_another_number_is_not_reworded_whether_or_not_its_noun_agrees(amendment, copied):
    shipped = open_rulebook("naruto", lang="en")
    text = markdown_of(shipped, shipped.entry("2.2.1")).replace("1 Ninja ", copied)
    book = open_rulebook("naruto", lang="en", packs=[amendment(NINJAS + f'text = """{text}"""')])
    rule = book.entry("2.2.1")
    assert (rule.params["ninjas_per_turn"], rule.reworded_by) == (2, None)
    assert "2 Ninjas a turn" in text_of(book, rule)


def test_a_plural_of_an_unknown_parameter_is_refused(amendment, judge):
    run = judge("show", "9.2", "--pack", amendment(SIZE + 'text = "{size} {sise|card|cards}."'))
    assert (run.code, "sise" in run.err) == (2, True)


def test_an_amendment_gives_a_term_other_names(amendment, judge):
    term = open_rulebook("naruto").of_kind("term")[0].number
    pack = amendment(f'[[term]]\nid = "{term}"\nalso.en = ["thingummy"]')
    assert judge("show", "thingummy", "--pack", pack, "--json").json["entries"][0]["rule"] == term


def test_verify_names_a_parameter_that_is_spelt_with_a_bracket(amendment, judge):
    pack = amendment('[[rule]]\nnumber = "9.6"\ntext = "Bring sleeves."\nparams."spare (" = 5')
    assert any("spare (" in message for _, message in own_faults(judge, pack))


def test_no_break_spaces_around_keys_make_no_difference(amendment):
    folder = amendment('limited\xa0=\u202f{ "NI-001" = 1 }\n')
    assert open_rulebook(packs=[folder]).limits["NI-001"].copies == 1


def test_a_version_without_a_name_is_refused_at_its_line(judge, amendment):
    run = judge("show", "9.1", "--pack", amendment("", head=HEAD.replace("list-2009", "")))
    assert (run.code, "line 5" in run.err) == (2, True)
