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


def test_a_card_list_given_to_the_site_settles_what_it_had_to_leave_to_a_judge(phone, built, site, shared, tmp_path):
    legal = (shared / "decks/bakugan/legal.txt").read_text(encoding="utf-8")
    phone.goto((site / "en/bakugan/deck.html").as_uri())
    phone.fill("textarea", legal)
    assert phone.get_attribute("[data-verdict]", "data-verdict") == "review"
    assert "no card list" in phone.inner_text(".findings") and "--cards" not in phone.inner_text(".findings")
    out = built(tmp_path / "out", "--game", "bakugan", "--lang", "en", "--cards", shared / "bakugan/cards.csv")
    phone.goto((out / "en/bakugan/deck.html").as_uri())
    phone.fill("textarea", legal)
    assert phone.get_attribute("[data-verdict]", "data-verdict") == "legal"


def test_missing_data_gives_a_message_and_no_verdict(phone, reworded_site, tmp_path):
    folder = shutil.copytree(reworded_site, tmp_path / "out") / "en/naruto"
    (folder / "deck-data.js").unlink()
    phone.goto((folder / "deck.html").as_uri())
    phone.fill("textarea", "40 NI-001")
    assert "could not be loaded" in phone.inner_text(".verdict") and phone.locator("[data-verdict]").count() == 0
