import datetime

import pytest

from rulings.library.opening import open_rulebook
from rulings.rules.related_entries import bearings
from rulings.rules.wording import date_of, notices_of, source_of, text_of

AMENDMENT = """
format = 1
extends = "naruto"
version = [
    { name = "spring", effective = 2009-01-15 },
    { name = "autumn", effective = 2009-10-01, banned = ["TE-002"] },
]
erratum = [
    { id = "fix-b", since = "autumn", cards = ["NI-001"], text = "Draw two." },
    { id = "fix-a", since = "spring", cards = ["NI-001"], text = "Draw one." },
]
"""


@pytest.fixture
def book(event, tmp_path):
    (tmp_path / "am").mkdir()
    (tmp_path / "am/pack.toml").write_text(AMENDMENT, encoding="utf-8")
    return open_rulebook(event=event('name = "Cup"\namendments = "../am"\nlimited = { "NI-138" = 2 }'), lang="en")


def test_local_limits_come_before_the_rule_that_they_overrule_each_under_its_source(book):
    text = text_of(book, book.entry("9.1"))
    places = [
        text.index(words) for words in ("Cup", "NI-138", "autumn", "TE-002", "other cards only", "one copy", "NI-163")
    ]
    assert places == sorted(places)
    assert source_of(book, book.entry("9.1")).startswith("Cup; autumn; Erratum")


def test_an_amendments_errata_bear_their_own_dates_and_sources_in_order(book):
    errata = [entry for entry in bearings(book)["NI-001"] if entry.number.startswith("fix")]
    assert [(source_of(book, each), date_of(book, each)) for each in errata] == [
        ("spring", datetime.date(2009, 1, 15)),
        ("autumn", datetime.date(2009, 10, 1)),
    ]


@pytest.mark.parametrize(
    ("day", "about", "named"),
    [
        ("2008-01-01", ["5.2.5"], ["erratum-1"]),
        ("2008-01-01", ["NI-138", "5.2.5"], ["erratum-1", "erratum-2"]),
        ("2008-01-01", ["7.1", "NI-001"], []),
        ("2009-01-01", ["5.2.5"], []),
        (None, ["5.2.5"], []),
    ],
)
def test_an_undated_erratum_is_named_only_where_it_could_change_the_answer(day, about, named):
    notices = notices_of(open_rulebook("naruto", as_of=day, lang="en"), about)
    doubt = "".join(notice for notice in notices if "unknown" in notice)
    assert [name for name in ("erratum-1", "erratum-2") if name in doubt] == named


def test_no_example_or_answer_of_the_game_contradicts_the_event(event, judge):
    folder = event('limited = { "NI-138" = 2 }\nrules."9.2" = { size = 50 }')
    assert "Two copies of NI-138" in judge("show", "naruto/9.1").out
    assert "Two copies of NI-138" not in judge("show", "9.1", "--event", folder).out
    book = open_rulebook(event=folder, lang="en")
    on_it = [entry for entry in book.of_kind("faq") if "9.1" in entry.rules and "NI-138" in text_of(book, entry)]
    assert on_it and all("A local limit applies to NI-138" in entry.caution["en"] for entry in on_it)
    assert book.entry("9.2").examples == ()


def test_the_limited_list_names_the_cards_that_its_one_copy_does_not_cover(judge, event):
    shown = judge("show", "9.1", "--event", event('limited = { "NI-138" = 2 }\nfreed = ["TE-006"]')).out
    shown = " ".join(shown.split())
    assert "not for NI-138. A limited card is allowed in one copy only" in shown
    assert "Shikamaru" not in shown.partition("one copy only")[2]


@pytest.fixture
def lenient(tmp_path):
    (tmp_path / "pack.toml").write_text(
        'format = 1\nextends = "naruto"\nname = "Lyon club"\n[[version]]\nname = "club"\neffective = 2009-01-15\n'
        'limited = { "NI-138" = 2 }\nfreed = ["TE-006"]\n',
        encoding="utf-8",
    )
    return tmp_path


def test_a_card_says_which_amendment_freed_it(judge, lenient):
    assert "since 2009-01-15: Lyon club" in judge("show", "TE-006", "--pack", lenient).out


def test_no_example_of_the_game_contradicts_an_amendment(judge, lenient):
    assert "Two copies of NI-138" not in judge("show", "9.1", "--pack", lenient).out
