import pytest

from rulings.cards.card_files import read_cards
from rulings.cards.card_list import Card, CardList
from rulings.library.opening import open_rulebook
from rulings.rules.card_entries import card_entries
from rulings.rules.event_rules import HouseRules
from rulings.rules.wording import text_of
from rulings.text.errors import JudgeError


@pytest.fixture(scope="module")
def book():
    return open_rulebook("naruto", lang="en")


def numbers(cards):
    return [card.number for card in cards]


@pytest.mark.parametrize("typed", ["NI-008", "ni 8", "[NI-08]", "ni008", "N-008", "ＮＩ－００８"])
def test_a_number_is_found_however_it_is_written(book, typed):
    assert book.cards.one(typed).name == "Iruka"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("NI-030", "NI-093"),
        ("NI-033", "NI-231"),
        ("NI-056", "NI-104"),
        ("NI-038", "NI-195"),
        ("NI-082", "NI-191"),
        ("NI-099", "NI-244"),
        ("TE-131", "TE-171"),
        ("TE-084", "TE-141"),
        ("TE-045", "TE-174"),
    ],
)
def test_two_spellings_are_one_name(book, one, other):
    assert other in numbers(book.cards.named(book.cards.one(one).name))


@pytest.mark.parametrize(
    ("one", "other"),
    [("NI-126", "NI-141"), ("CL-009", "CL-018"), ("NI-058", "NI-179"), ("NI-013", "NI-129"), ("TE-010", "TE-212")],
)
def test_two_real_names_stay_apart(book, one, other):
    assert other not in numbers(book.cards.named(book.cards.one(one).name))


@pytest.mark.parametrize("typed", ["Hizshi Hyuga", "Hokage le 6e", "Kuji", "Naruto"])
def test_a_slip_without_one_clear_match_is_no_card(book, typed):
    assert book.cards.slip(typed) == ()


def test_suggestions_come_from_slips_and_from_parts_of_a_name(book):
    assert set(numbers(book.cards.suggest("Hizshi Hyuga"))) >= {"NI-126", "NI-141"}
    assert numbers(book.cards.suggest("hakke")) == ["TE-006", "TE-144"]
    assert book.cards.suggest("zzzzzzzzzz") == []


def test_a_name_that_several_cards_bear_asks_for_a_number(book):
    assert book.cards.one("Hokage le 3ème") is None
    assert "NI-013, NI-044, NI-163" in book.cards.why_not("Hokage le 3ème").text("en")


def test_the_shipped_list_has_the_numbers_and_names_of_its_source(book, shared):
    rows = (shared / "naruto/cards-fr.tsv").read_text(encoding="utf-8").splitlines()[1:]
    assert [f"{card.number}\t{card.name}\t{card.series}" for card in book.cards] == rows


def test_a_later_row_completes_a_card_and_keeps_its_spellings(book):
    cards = CardList([*book.cards, Card("ni 33", "Neji Hûyga"), Card("J-003", "Sample English Name")])
    assert len(cards) == 714
    assert cards.one("NI-033") in cards.named("Neji Hyûga")
    assert numbers(cards.named("Sample English Name")) == ["TE-003", "TE-110"]


def test_a_new_card_takes_the_type_of_its_prefix_or_of_its_namesakes(book):
    new = [Card("NI-900", "Sample"), Card("PR-001", "Kunai"), Card("PR-002", "Other sample")]
    assert list(map(CardList([*book.cards, *new]).type_of, new)) == ["Ninja", "Technique", ""]


def test_a_card_file_may_have_a_title_and_french_headers(tmp_path):
    path = tmp_path / "promos.csv"
    path.write_bytes("Mes promos\r\n\r\nNuméro;Nom;Série;Faction\r\nPR-1;Été;6;Haos/Pyrus\r\n".encode("cp1252"))
    values = {"numéro": "PR-1", "nom": "Été", "série": 6, "faction": "Haos/Pyrus"}
    assert read_cards(path) == [Card("PR-1", "Été", "6", factions=("Haos", "Pyrus"), values=values)]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("number,name\nA-1,One\nA-01,Two\n", "already the number of “One”, on line 2"),
        ("number,name\nA-1,\n", "has no name"),
        ("number,name\n", "holds no card"),
    ],
)
def test_a_faulty_card_file_is_refused(tmp_path, content, said):
    (tmp_path / "cards.csv").write_text(content, encoding="utf-8")
    with pytest.raises(JudgeError, match=said):
        read_cards(tmp_path / "cards.csv")


def test_a_limited_card_comes_first_and_cites_its_rule(book):
    limited, namesake, *_ = card_entries(book, "shikamaru nara")
    assert (limited.number, limited.rules, limited.sources) == (
        "NI-138",
        ("9.1",),
        ("checklist", "card-values", "erratum-2"),
    )
    assert "Limited to 1 copy" in text_of(book, limited)
    assert namesake.rules == ()
    assert "only NI-138" in text_of(book, namesake)


def test_only_an_exact_name_or_number_gives_an_entry(book):
    assert numbers(card_entries(book, "caged bird")) == ["TA-150"]
    assert card_entries(book, "oiseau en cag") == []


def test_an_events_ban_is_shown_as_local(book):
    at_event = book.changed(house=HouseRules(name="Club", limits={"TE-001": 0}))
    (entry,) = card_entries(at_event, "TE-001")
    assert entry.standing == "local"
    assert "Banned at this event" in text_of(at_event, entry)
