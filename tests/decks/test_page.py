"""One table of cases, through the desk and through the deck page's script."""

import io
import json
import os
import random
import shutil
import subprocess
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

import site_templates
from rulings.cards.card_files import read_cards
from rulings.decks.desk import Desk
from rulings.decks.formats import read_submissions
from rulings.decks.page import deck_data
from rulings.decks.seat import say
from rulings.files.disk import decode
from rulings.library.opening import open_rulebook
from rulings.rules.event_rules import HouseRules

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="node is not on PATH, so the script cannot be run")

HERE = Path(__file__).parent
ODD_LINES = (HERE / "odd-lines.txt").read_text(encoding="utf-8").splitlines()
SCRIPTS = sorted(map(str, Path(site_templates.__file__).parent.glob("static/deck-*.js")))
NOISE = [*"0123456789 xX×-–.,;:()[]#*/&'’\"?!%é\t\u00a0\u200b３²œİß😀", "SB: ", "NI-", "[b]", " // ", "\n", "\n\n"]
ROUNDS = int(os.environ.get("DECK_FUZZ_ROUNDS", "80"))

AMENDMENT = """
format = 1
extends = "naruto"

[[version]]
name = "reworded"
effective = 2009-01-15

[[version]]
name = "to-come"
effective = 2999-01-15
banned = ["TE-010"]
limited = { "TE-001" = 1 }
freed = ["TE-006"]

[[rule]]
number = "9.5"
since = "reworded"
text = "At most {max_ninjas} Ninjas of any kind."
"""


def mutated(text, chance):
    lines = text.split("\n")
    for _ in range(chance.choice([1, 1, 1, 2, 4])):
        place = chance.randrange(len(lines))
        line, cut = lines[place], chance.randint(0, len(lines[place]))
        lines[place : place + 1] = chance.choice(
            [
                [line, chance.choice(ODD_LINES)],
                [chance.choice(ODD_LINES)],
                [line, line],
                ["", line],
                [line[:cut] + chance.choice(NOISE) + line[cut:]],
                [line[:cut] + line[cut + 1 :]],
                [f"{line} {chance.choice(ODD_LINES)}"],
                ["".join(chance.choices(NOISE, k=6))],
            ]
        )
    return "\n".join(lines)


def assert_both_agree(book, lists, rounds=ROUNDS):
    chance = random.Random(f"{book.game} {book.lang} {ROUNDS}")
    seeds = [*lists, *lists, *("\n".join(chance.sample(ODD_LINES, 5)) for _ in lists)]
    texts = [*lists, "", "\n".join(ODD_LINES), *(mutated(chance.choice(seeds), chance) for _ in range(rounds))]
    job = json.dumps({"scripts": SCRIPTS, "data": deck_data(book), "texts": texts})
    node = subprocess.run(["node", HERE / "check_lists.js"], input=job, capture_output=True, encoding="utf-8")
    assert node.returncode == 0, node.stderr
    desk, unread = Desk([book]), book.say(say("unread-by-the-page"))
    pages = json.loads(node.stdout)
    for text, page in zip(texts, pages, strict=True):
        if any(finding["message"] == unread for finding in page["findings"]):
            assert page["verdict"] == "review", text
            continue
        (sent,) = read_submissions(["-"], io.BytesIO(text.encode()))
        deck = json.loads(msgspec.json.encode(desk.check(sent)))
        assert page["verdict"] == deck["verdict"], text
        if deck["verdict"] != "unreadable":
            assert page["counts"] == deck["counts"] and page["open_points"] == deck["open_points"], text
            assert said(page) == said(deck), text
    return [page["verdict"] for page in pages]


def said(deck):
    """The lines as they were read, and the findings."""
    lines = [
        (each["line"], each["count"], each["section"], [card["number"] for card in each["cards"] + each["suggestions"]])
        for each in deck["lines"]
    ]
    fields = ("rule", "status", "message", "line", "standing")
    return lines, [[each[field] for field in fields] for each in deck["findings"]]


@pytest.fixture(scope="module")
def naruto_lists(naruto, naruto_list):
    side = "\n".join(f"3 TA-{number}" for number in range(20, 25))
    examples = [
        example.typed for rule in naruto.of_kind("rule") for example in rule.examples if example.check == "deck"
    ]
    return [
        *examples,
        naruto_list("2 Kunai", "1 Méthode du Hakke") + "\n" + side,
        "Ninjas (3)\n" + naruto_list("3 Rock Lee") + "\n" + side,
        naruto_list("2 TE-006", size=39),
        naruto_list("2 Shikamaru Nara"),
        "Gaara\n\n" + naruto_list(),
        "Joueur :\nAna B\nCL 3\n1 CL-001\n2 CL-002\nNI 3\nNI 5 x3\nTE 30\n" + naruto_list(size=34),
        "Hello,\n2 friends are coming with me.\nThanks",
        "\n".join(f"{rank}. {card.name}" for rank, card in enumerate(list(naruto.cards)[30:70], 1)),
        "Naruto\n" + "\n".join(card.name for card in list(naruto.cards)[400:439]),
    ]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_page_agrees_on_naruto_lists(naruto_lists, lang):
    assert_both_agree(open_rulebook("naruto", lang=lang), naruto_lists)


def test_the_page_gives_a_verdict_on_plain_lists_and_review_on_other_forms(naruto, naruto_list):
    plain = [
        naruto_list(),
        "Deck Naruto\nJoueur : Ana\nDate : 07/02/2009\n// pour samedi\n" + naruto_list("3 Kunia", "2 NI-001 Naruto"),
        naruto_list(size=39) + "NI-021*1",
        naruto_list("2 NI-138"),
        naruto_list(size=39) + "Total : 40",
        naruto_list(size=20) + "2 Sakura\n3 Kunai géant\n1 Zorglub",
    ]
    endings = ["trois Ichiraku", "Maybeboard\n3 Kunai", "~~3 Kunai~~", "3 Kunai -> Haku", "> 3 Kunai", "# 3 Kunai"]
    others = [naruto_list(size=size) + ending for ending in endings for size in (37, 40)]
    verdicts = assert_both_agree(naruto, plain + others, rounds=0)
    assert verdicts[: len(plain + others)] == ["legal"] * 3 + ["illegal"] * 3 + ["review"] * len(others)


def test_the_page_agrees_at_an_event_with_an_amendment(naruto_lists, tmp_path):
    (tmp_path / "pack.toml").write_text(AMENDMENT, encoding="utf-8")
    house = HouseRules(
        name="Club",
        readings={"side-board-count": "apart"},
        limits={"NI-031": 1, "TE-011": 0, "NI-138": None},
        adopted={"9.4": {"side_size": 6}},
        switched_off=("9.3",),
    )
    assert_both_agree(open_rulebook(packs=[tmp_path], lang="fr").changed(house=house), naruto_lists)


@pytest.mark.parametrize("listed", [True, False])
def test_the_page_agrees_on_bakugan_lists(bakugan, bakugan_cards, bakugan_list, listed):
    cards = tuple(read_cards(bakugan_cards)) if listed else ()
    book = bakugan.changed(house=HouseRules(name="Club", cards=cards, limits={"Green Breeze": 0, "bb-5": 2}))
    lists = [
        bakugan_list(),
        bakugan_list().replace("Main Deck\n", ""),
        bakugan_list().replace("BakuCores\n", ""),
        bakugan_list("2 bb-7", "2 bb-8", "1 Badger"),
        bakugan_list("3 Captain Sample", team="Antler\nBadger\nBadger"),
        bakugan_list().replace("Bakugan Team\n", "").replace("BakuCores\n", "").replace("Main Deck\n", ""),
    ]
    assert_both_agree(book, lists)


@pytest.mark.parametrize("game", ["naruto", "bakugan"])
def test_the_page_agrees_on_the_outside_lists(shared, game):
    book = open_rulebook(game, lang="en")
    if game == "bakugan":
        book = book.changed(house=replace(book.house, cards=tuple(read_cards(shared / "bakugan/cards.csv"))))
    files = [*(shared / "decks" / game).glob("*.txt"), *(shared / "formats").glob("*.dec"), *shared.glob("*/*.mwDeck")]
    assert_both_agree(book, [decode(file.read_bytes(), file) for file in sorted(files)])


@pytest.mark.parametrize(
    "junk",
    [
        pytest.param("\n".join(f"1 XX-{number}" for number in range(2001)), id="unknown cards"),
        pytest.param("\n".join(f"{number} {'word ' * 390}" for number in range(1, 140)), id="unknown text"),
        pytest.param("1 XX-1\n" * 30_001, id="one unknown card"),
        pytest.param("1 Kunai\n" + "1," * 20_001, id="numbers and separators"),
    ],
)
def test_the_page_refuses_the_same_junk(check, naruto, junk):
    assert check(junk).verdict == "unreadable"
    assert_both_agree(naruto, [junk], rounds=0)
