import shutil

import pytest

from rulings.library.opening import open_rulebook
from rulings.rules.wording import filled

HITS = "[...document.querySelectorAll('[data-id]')].map((hit) => hit.dataset.id)"


def hits(page):
    page.wait_for_selector("[data-id]")
    return page.evaluate(HITS)


@pytest.mark.parametrize(
    ("game", "lang", "question"),
    [
        ("naruto", "fr", "combien d'enchaînements par combat ?"),
        ("naruto", "en", "does a tecnique resolve if its user is gone"),
        ("naruto", "en", "NI-138"),
        ("bakugan", "en", "who has priority after a card resolves"),
    ],
)
def test_the_hits_are_those_of_judge_ask_and_each_leads_to_its_entry(phone, judge, site, game, lang, question):
    asked = [hit["id"] for hit in judge("ask", question, "--game", game, "--lang", lang, "--json").json["hits"]]
    phone.goto((site / lang / game / "glossary.html").as_uri())
    phone.fill("input[type=search]", question)
    assert hits(phone) == asked
    phone.click(".hit .go")
    assert f"{game}/" + phone.get_attribute(":target", "id") == asked[0]


def test_a_link_carries_its_question_and_matches_are_marked(phone, site):
    phone.goto((site / "fr/naruto/index.html").as_uri() + "?q=combien+d'enchainements+par+combat")
    assert hits(phone)[0] == "naruto/5.2.5"
    assert "enchaînements" in phone.locator(".hit mark").all_inner_texts()
    phone.click(".language")
    phone.wait_for_url("**/en/naruto/index.html?q=combien*")


def test_what_is_typed_reaches_the_address_and_the_other_language(phone, site):
    phone.goto((site / "en/naruto/index.html").as_uri())
    phone.fill("input[type=search]", "chakra")
    phone.wait_for_url("**/index.html?q=chakra")
    phone.fill("input[type=search]", "ninja")
    phone.click(".language")
    phone.wait_for_url("**/fr/naruto/index.html?q=ninja")


def test_the_keyboard_is_enough(phone, site):
    phone.goto((site / "en/naruto/rules-5.html").as_uri())
    phone.keyboard.type("/attacking teams")
    second = hits(phone)[1]
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"):
        phone.keyboard.press(key)
    assert phone.evaluate("document.activeElement.closest('[data-id]').dataset.id") == second
    phone.keyboard.press("Escape")
    assert phone.evaluate(HITS) == [] and phone.is_visible('[id="5.1.1"]') and "?" not in phone.url


def test_going_back_from_a_hit_shows_the_results_again(phone, site):
    phone.goto((site / "en/naruto/rules-5.html").as_uri())
    phone.fill("input[type=search]", "5.2.5")
    found = hits(phone)
    phone.click(".hit .go")
    assert phone.wait_for_selector('[id="5.2.5"]').is_visible()
    phone.go_back()
    assert hits(phone) == found


def test_doubt_comes_before_the_nearest_hits(phone, site):
    phone.goto((site / "en/naruto/index.html").as_uri() + "?q=what is the best pizza in the team hotel")
    assert hits(phone)
    assert phone.inner_text(".results").split("\n\n", 1)[1].startswith("No rule clearly answers this")


@pytest.mark.parametrize(("query", "guide"), [("combat table", "combat"), ("turn phases", "turn"), ("6.5", "targets")])
def test_tables_and_diagrams_are_found(phone, site, query, guide):
    phone.goto((site / "en/naruto/index.html").as_uri() + f"?q={query}")
    phone.wait_for_selector(f'.results a[href="guides.html#{guide}"]')


def test_a_table_is_found_by_a_word_that_no_rule_uses(phone, site):
    phone.goto((site / "fr/naruto/index.html").as_uri() + "?q=tableau")
    phone.wait_for_selector('.offered a[href="guides.html#targets"]')


def test_a_small_word_offers_no_table(phone, site):
    phone.goto((site / "en/bakugan/index.html").as_uri() + "?q=who has priority")
    assert hits(phone) and phone.locator(".offered a").count() == 0


def test_the_first_page_answers_at_once_and_has_no_hit_before_a_question(phone, site):
    phone.goto((site / "en/naruto/index.html").as_uri())
    assert phone.evaluate(HITS) == []
    phone.fill("input[type=search]", "5.2.5")
    assert phone.evaluate(HITS)[0] == "naruto/5.2.5"


def test_typing_further_down_the_results_goes_back_to_the_best(phone, site):
    phone.goto((site / "en/naruto/index.html").as_uri() + "?q=chain")
    phone.focus("input[type=search]")
    phone.evaluate("new Promise((done) => { addEventListener('scroll', () => done()); scrollTo(0, 400); })")
    phone.keyboard.type("s")
    assert phone.evaluate("scrollY") == 0


def test_the_answer_comes_with_its_caution(phone, site):
    phone.goto((site / "en/naruto/index.html").as_uri() + "?q=5.2.6")
    assert "a first chain started by the inactive player" in phone.inner_text(".hit:first-child .caution")


def test_a_hit_says_what_the_event_chose_or_switched_off(phone, event_site):
    book = open_rulebook("naruto", lang="en")
    point = book.entry("empty-deck")
    phone.goto((event_site / "en/naruto/index.html").as_uri() + "?q=empty-deck")
    assert filled(book, point.readings["at-once"], point)[:15] in phone.inner_text('[data-id$="/empty-deck"] .reading')
    phone.fill("input[type=search]", "9.5")
    assert "Not enforced at this event" in phone.inner_text('[data-id="naruto/9.5"]')


def test_an_events_note_comes_with_its_rule(phone, event_site):
    phone.goto((event_site / "en/naruto/index.html").as_uri() + "?q=5.2.5")
    assert hits(phone)[:2] == ["naruto/note-1", "naruto/5.2.5"]
    assert "Local" in phone.inner_text(".hit")


def test_a_packs_markup_is_shown_as_text(phone, built, pack, tmp_path):
    text = "Ambush </script><img src=x onerror=alert(1)> it's \u2028 here"
    out = built(tmp_path / "out", "--pack", pack(f'[[rule]]\nnumber = "1.2"\ntext = "{text}"'))
    phone.goto((out / "en/skirmish/index.html").as_uri() + "?q=ambush <img src=x>")
    assert hits(phone)[0] == "skirmish/1.2"
    assert "<img src=x" in phone.inner_text(".hit") and phone.locator("img").count() == 0


def test_data_that_fails_to_load_is_said_so_and_can_be_tried_again(phone, built, pack, tmp_path):
    data = built(tmp_path / "out", "--pack", pack()) / "en/skirmish/search-data.js"
    shutil.move(data, tmp_path / "aside")
    phone.goto(data.with_name("index.html").as_uri() + "?q=attack")
    phone.wait_for_selector("text=could not be loaded")
    shutil.move(tmp_path / "aside", data)
    phone.click("text=Try again")
    assert hits(phone)[0] == "skirmish/1.1"


def test_a_choice_shows_what_tells_the_rules_apart_and_the_way_out(phone, site):
    phone.goto((site / "en/naruto/index.html").as_uri() + "?q=combat 8 against 8, who is injured")
    assert hits(phone)[0] == "naruto/7.3.3"
    assert phone.inner_text(".deciding") == "How far apart are the two teams?"
    assert phone.locator(".hit.choice").count() == 3 and "If none fits" in phone.inner_text(".way-out")


def test_a_gap_says_who_decides(phone, site):
    phone.goto((site / "en/naruto/index.html").as_uri() + "?q=who goes first")
    assert hits(phone)[0] == "naruto/gap-who-starts"
    assert "the head judge decides" in phone.inner_text(".hit.sure")
