import csv

import pytest

from rulings.decks.desk import Desk
from rulings.decks.formats import read_submissions
from rulings.decks.settling import Settled
from rulings.decks.submissions import Note, Row, Submission, Typed
from rulings.library.opening import open_rulebook
from rulings.rules.event_rules import HouseRules
from rulings.text.errors import JudgeError

SIDE = "Side board\n3 TA-020, 3 TA-021, 3 TA-022, 3 TA-023, 2 TA-024\n"


def table(path):
    with path.open(encoding="utf-8") as rows:
        return list(csv.DictReader(rows, delimiter="\t"))


def test_every_outside_case_gets_its_verdict(shared, naruto, bakugan):
    desk = Desk([bakugan, naruto], [shared / "bakugan/cards.csv"])
    for case in table(shared / "decks/expected.tsv"):
        decks = [desk.check(each) for each in read_submissions([shared / "decks" / case["file"]])]
        assert ",".join(deck.verdict for deck in decks) == case["verdict"], case
        for section in ("main", "side"):
            assert ",".join(str(deck.counts[section]) for deck in decks) == case[section], case
        assert set(filter(None, case["rules"].split(","))) <= {f.rule for deck in decks for f in deck.findings}, case


def test_every_programs_file_gives_its_totals(shared, naruto, bakugan):
    desk = Desk([bakugan, naruto])
    for case in table(shared / "formats/SOURCES.tsv"):
        (deck,) = map(desk.check, read_submissions([shared / "formats" / case["file"]]))
        assert (deck.counts["main"], deck.counts["side"]) == (int(case["main"]), int(case["side"])), case


@pytest.mark.parametrize(
    ("lines", "verdict", "rules"),
    [
        (["2 NI-138"], "illegal", ["9.1"]),
        (["1 Caged Bird", "1 M-150"], "illegal", ["9.1"]),
        (["1 NI-138", "1 Shikamaru Nara"], "review", ["9.1"]),
        (["1 Shikamaru Nara"], "legal", []),
        (["4 Shikamaru Nara"], "illegal", ["9.3"]),
        (["2 NI-138 Ebisu"], "review", ["9.1", None]),
        (["4 NI-071 Ebisu"], "illegal", ["9.3"]),
        (["3 Kunai", "1 PR-001 Kunai"], "illegal", ["9.3"]),
        (["2 PR-001 Méthode du Hakke"], "review", ["9.1", None]),
        (["2 NI-049", "2 NI-142"], "review", ["9.3"]),
        (["3 Hiashi Hyûga", "3 Hizashi Hyûga"], "legal", []),
    ],
)
def test_a_deck_is_illegal_only_whatever_its_doubtful_lines_are(check, cited, naruto_list, lines, verdict, rules):
    deck = check(naruto_list(*lines))
    assert (deck.verdict, cited(deck, verdict)) == (verdict, rules)


@pytest.mark.parametrize(
    ("size", "last", "verdict"),
    [
        (40, "Bonne chance", "legal"),
        (40, "Konoha Rush", "review"),
        (40, "1 Carte inconnue", "illegal"),
        (38, "Bonne chance", "illegal"),
        (38, "deux Kunai", "legal"),
        (38, "deux Inconnues", "review"),
        (40, "Mes cartes en plus\n3 Kunai", "review"),
        (40, "1000000 Kunai", "illegal"),
    ],
)
def test_the_size_is_broken_only_if_no_reading_of_a_line_mends_it(check, naruto_list, size, last, verdict):
    assert check(naruto_list(size=size) + last).verdict == verdict


def test_a_deck_named_after_a_card_is_not_condemned(check, naruto_list):
    assert check("Gaara\n\n" + naruto_list()).verdict == "review"


def test_two_lists_in_one_file_need_a_look(check, naruto_list):
    assert check(f"Player: Ana\n{naruto_list()}Player: Bob\n{naruto_list()}").verdict == "review"


def test_an_open_point_is_named_only_where_it_matters(check, naruto, naruto_list):
    both = naruto_list("1 TE-006") + SIDE + "1 TE-006"
    assert (check(both).verdict, check(both).open_points) == ("illegal", ("side-board-count",))
    assert check(both, naruto.with_reading("side-board-count", "apart")).verdict == "legal"
    assert check(naruto_list() + SIDE + "1 TE-006").open_points == ()


def test_no_card_is_limited_before_the_limited_list(check, naruto_list):
    assert check(naruto_list("2 NI-138"), open_rulebook("naruto", as_of="erratum-1")).verdict == "legal"


@pytest.mark.parametrize(
    ("as_of", "switched_off", "rule"), [(None, (), "9.1"), (None, ("9.1",), None), ("original", (), None)]
)
def test_an_events_ban_is_local(check, naruto_list, as_of, switched_off, rule):
    house = HouseRules(name="Club", limits={"TE-001": 0}, switched_off=switched_off)
    deck = check(naruto_list("1 TE-001"), open_rulebook("naruto", lang="en", as_of=as_of).changed(house=house))
    (finding,) = deck.findings
    assert (finding.status, finding.rule, finding.standing) == ("illegal", rule, "local")


def test_the_head_judge_settles_a_line(check, naruto_list):
    typed = naruto_list("2 Shikamaru Nara")
    assert check(typed, settled={1: Settled("NI-071")}).verdict == "legal"
    assert check(typed, settled={1: Settled("NI-138")}).verdict == "illegal"
    assert check(naruto_list() + "Konoha Rush", settled={15: Settled("")}).verdict == "legal"
    assert check(naruto_list(), settled={99: Settled("NI-071")}).verdict == "review"
    with pytest.raises(JudgeError, match="NI-999"):
        check(typed, settled={1: Settled("NI-999")})


def test_a_row_without_a_section_returns_to_the_deck(naruto):
    rows = (
        Row(1, 2, "138", "Shikamaru Nara", "Sideboard"),
        Row(2, 3, "", "TE-001 Kunai"),
        Row(3, 1, "", "Haku", "Vault"),
    )
    deck = Desk([naruto]).check(Submission("a.csv", "a", rows))
    assert [(line.section, line.card and line.card.number) for line in deck.lines] == [
        ("side", "NI-138"),
        ("main", "TE-001"),
        ("main", None),
    ]
    assert any(finding.status == "review" and "Vault" in finding.message for finding in deck.findings)


def test_a_doubt_about_the_file_leaves_the_size_in_doubt(naruto, naruto_list):
    doubt = Note(naruto.cards.why_not("x"), doubt=True)
    for size in (39, 40):
        sent = Submission("a.csv", "a", (Typed(1, naruto_list(size=size)),), notes=(doubt,))
        assert Desk([naruto]).check(sent).verdict == "review"


def test_prose_is_no_deck_list(check):
    assert check("Hello,\nmy list will follow tomorrow.").verdict == "unreadable"


def test_each_list_and_each_card_file_goes_to_its_game(
    check, naruto, bakugan, bakugan_cards, naruto_list, bakugan_list
):
    desk = Desk([bakugan, naruto], [bakugan_cards])
    assert [(deck.game, deck.verdict) for deck in (check(naruto_list(), desk), check(bakugan_list(), desk))] == [
        ("naruto", "legal"),
        ("bakugan", "legal"),
    ]
    assert check(naruto_list("1 Green Breeze"), desk).verdict == "review"


def test_a_card_file_adds_promos(check, naruto, bakugan, naruto_list, tmp_path):
    (tmp_path / "promos.tsv").write_text("number\tname\nPR-001\tMéthode du Hakke\n", encoding="utf-8")
    desk = Desk([bakugan, naruto], [tmp_path / "promos.tsv"])
    assert check(naruto_list("2 PR-001"), desk).verdict == "legal"
    assert check(naruto_list("3 PR-001", "1 TE-006"), desk).verdict == "illegal"
