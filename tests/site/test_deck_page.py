import re
import shutil

import pytest


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("naruto", "2 NI-138 Shikamaru Nara\n3 Nobody Known\nSide\n1 TE-006"),
        ("naruto", "Hello, what time do we start?"),
        ("bakugan", "Main Deck\n4 Fire Boost"),
    ],
)
def test_the_page_shows_the_verdict_and_findings_of_judge_deck(phone, judge, site, tmp_path, game, text):
    (tmp_path / "list.txt").write_text(text, encoding="utf-8")
    (deck,) = judge("deck", tmp_path / "list.txt", "--game", game, "--lang", "fr", "--json").json["decks"]
    phone.goto((site / "fr" / game / "deck.html").as_uri())
    phone.fill("textarea", text)
    assert phone.get_attribute("[data-verdict]", "data-verdict") == deck["verdict"]
    shown = phone.eval_on_selector_all("[data-status]", "all => all.map((f) => [f.dataset.status, f.dataset.rule])")
    assert sorted(shown) == sorted([finding["status"], finding["rule"] or ""] for finding in deck["findings"])


def test_a_finding_leads_to_its_line_and_nothing_is_sent(phone, site):
    phone.goto((site / "en/naruto/deck.html").as_uri())
    requests = []
    phone.on("request", lambda request: requests.append(request.url))
    phone.fill("textarea", "3 NI-001\n2 NI-138\n1 <img src=x>")
    phone.click('[data-rule="9.1"] button')
    assert phone.eval_on_selector("textarea", "t => t.value.slice(t.selectionStart, t.selectionEnd)") == "2 NI-138"
    assert [url for url in requests if not url.endswith("icon.svg")] == [] and phone.locator("img").count() == 0


def test_no_list_is_unreadable_as_an_empty_file_is_and_asks_for_one(phone, site):
    phone.goto((site / "en/naruto/deck.html").as_uri())
    assert "No list yet" in phone.inner_text('[data-verdict="unreadable"]')
    phone.fill("textarea", "2 NI-138")
    phone.fill("textarea", " \n")
    assert "No list yet" in phone.inner_text('[data-verdict="unreadable"]')


def test_a_card_list_given_to_the_site_settles_what_it_had_to_leave_to_a_judge(
    phone, built, site, naruto_list, tmp_path
):
    typed = naruto_list("1 PR-901 Club Promo")
    phone.goto((site / "en/naruto/deck.html").as_uri())
    phone.fill("textarea", typed)
    assert phone.get_attribute("[data-verdict]", "data-verdict") == "review"
    assert "--cards" not in phone.inner_text(".findings")
    (tmp_path / "promos.csv").write_text("number,name,type\nPR-901,Club Promo,Ninja\n", encoding="utf-8")
    out = built(tmp_path / "out", "--game", "naruto", "--lang", "en", "--cards", tmp_path / "promos.csv")
    phone.goto((out / "en/naruto/deck.html").as_uri())
    phone.fill("textarea", typed)
    assert phone.get_attribute("[data-verdict]", "data-verdict") == "legal"


def test_missing_data_gives_a_message_and_no_verdict(phone, reworded_site, tmp_path):
    folder = shutil.copytree(reworded_site, tmp_path / "out") / "en/naruto"
    (folder / "deck-data.js").unlink()
    phone.goto((folder / "deck.html").as_uri())
    phone.fill("textarea", "40 NI-001")
    assert "could not be loaded" in phone.inner_text(".verdict") and phone.locator("[data-verdict]").count() == 0


@pytest.mark.parametrize(
    ("typed", "number", "mended"),
    [
        ("2 Shikamaru Nara", "NI-138", "2 NI-138 Shikamaru Nara"),
        ("SB: 2 shikamaru nara", "NI-138", "SB: 2 NI-138 Shikamaru Nara"),
        ("Shikamru Nara x2", "NI-138", "2 NI-138 Shikamaru Nara"),
    ],
)
def test_a_card_in_doubt_is_settled_with_a_tap(phone, site, typed, number, mended):
    phone.goto((site / "en/naruto/deck.html").as_uri())
    phone.fill("textarea", f"3 NI-001\n{typed}\n3 NI-002")
    phone.click(f".offers >> text={number}")
    assert phone.input_value("textarea") == f"3 NI-001\n{mended}\n3 NI-002"
    assert phone.locator(".offers").count() == 0


@pytest.mark.parametrize("line", [2, 30])
def test_a_findings_line_comes_into_view_below_the_search_bar(phone, site, line):
    lines = [f"1 TE-{number:03}" for number in range(10, 50)]
    lines[line - 1] = "2 NI-138"
    phone.goto((site / "fr/naruto/deck.html").as_uri())
    phone.fill("textarea", "\n".join(lines))
    phone.evaluate("scrollTo(0, 500)")
    phone.click(f"text=Ligne {line}")
    measures = (
        "t => [t.getBoundingClientRect().top, t.scrollTop, t.clientHeight, parseFloat(getComputedStyle(t).lineHeight)]"
    )
    top, scrolled, height, a_line = phone.eval_on_selector("textarea", measures)
    assert top >= phone.locator(".bar").bounding_box()["height"]
    assert 0 <= (line - 1) * a_line - scrolled < height / 2


def test_an_open_point_is_named_by_its_title(phone, site, naruto_list):
    phone.goto((site / "en/naruto/deck.html").as_uri())
    phone.fill("textarea", naruto_list("3 NI-001") + "Side\n1 NI-001")
    assert phone.locator('.findings [href="open-points.html#side-board-count"]').count() == 1
    assert "side-board-count" not in phone.inner_text("main")


@pytest.mark.parametrize("cards", [20, 170])
def test_the_deck_sheet_is_one_page_with_the_name_the_cards_the_totals_and_a_place_to_sign(phone, event_site, cards):
    phone.goto((event_site / "en/naruto/deck.html").as_uri())
    phone.fill("textarea", "".join(f"2 NI-{number:03}\n" for number in range(1, cards + 1)) + "Side\n1 TE-010")
    phone.fill("[data-kept=player]", "Ana Lopez")
    assert len(re.findall(rb"/Type\s*/Page\b", phone.pdf(format="A4"))) == 1
    phone.emulate_media(media="print")
    printed = phone.inner_text("main")
    for words in ("Ana Lopez", "Winter Open", "NI-001", "Naruto Uzumaki", f": {2 * cards}", "TE-010", "signature"):
        assert words in printed
    assert not phone.is_visible("textarea")


def test_a_game_without_a_card_list_sends_the_player_to_a_judge_and_not_to_an_option(phone, built, pack, tmp_path):
    size = """
[[rule]]
number = "2.1"
text = "A deck has {size} cards."
params.size = 2

[deck]
size = { rule = "2.1", exactly = "size" }
"""
    phone.goto((built(tmp_path / "out", "--pack", pack(size)) / "en/skirmish/deck.html").as_uri())
    phone.fill("textarea", "2 Scout")
    assert "This site has no card list" in phone.inner_text(".findings")
    assert "--cards" not in phone.inner_text("main")


def test_the_deck_sheet_quotes_a_line_that_may_matter_and_was_not_counted(phone, site):
    phone.goto((site / "en/naruto/deck.html").as_uri())
    phone.fill("textarea", "3 NI-001\n3 NI-002\n# replace NI-002 with 2 NI-138")
    phone.emulate_media(media="print")
    assert "replace NI-002 with 2 NI-138" in phone.inner_text(".printed-list").partition("Lines not counted")[2]
