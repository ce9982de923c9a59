"""Nothing typed is lost, and the reader keeps their place, whichever way they leave a page and come back."""

import pytest

LIST = "3 NI-001\n2 NI-138"
TOP = "(id) => Math.round(document.getElementById(id).getBoundingClientRect().top)"


@pytest.fixture(params=["file", "host"])
def root(request, site, served):
    if request.param == "file":
        yield site.as_uri()
    else:
        with served(site) as address:
            yield address


def test_a_list_outlives_a_link_a_reload_the_menu_and_the_language_switch(new_phone, root):
    def holds_the_list():
        new_phone.wait_for_selector('[data-verdict="illegal"]')
        return new_phone.input_value("textarea") == LIST and new_phone.input_value("[data-kept=player]") == "Ana"

    new_phone.goto(f"{root}/fr/naruto/deck.html")
    new_phone.fill("textarea", LIST)
    new_phone.fill("[data-kept=player]", "Ana")
    new_phone.click('[data-rule="9.1"] a')
    new_phone.wait_for_url("**/rules-9.html#9.1")
    new_phone.go_back()
    assert holds_the_list()
    new_phone.reload()
    assert holds_the_list()
    new_phone.click('.tabs [href="faq.html"]')
    new_phone.click('.tabs [href="deck.html"]')
    assert holds_the_list()
    new_phone.click(".language")
    new_phone.wait_for_url("**/en/naruto/deck.html")
    assert holds_the_list()
    new_phone.goto(f"{root}/en/bakugan/deck.html")
    assert new_phone.input_value("textarea") == ""


def test_a_list_that_was_cleared_stays_so_unless_it_is_brought_back(phone, site):
    phone.goto((site / "en/naruto/deck.html").as_uri())
    phone.fill("textarea", LIST)
    phone.click("text=Clear")
    phone.click("text=Bring the list back")
    assert phone.input_value("textarea") == LIST
    phone.click("text=Clear")
    phone.reload()
    assert phone.input_value("textarea") == ""


def test_back_closes_the_results_where_the_reader_was_and_forward_reopens_them(new_phone, site):
    new_phone.goto((site / "en/naruto/faq.html").as_uri())
    new_phone.goto((site / "en/naruto/rules-5.html").as_uri() + "#5.1.1")
    new_phone.evaluate("document.getElementById('5.3.2').scrollIntoView()")
    top = new_phone.evaluate(TOP, "5.3.2")
    new_phone.locator("[name=q]").press_sequentially("5.2.5")
    new_phone.click('[data-id="naruto/5.2.5"] .go')
    new_phone.wait_for_url("**/rules-5.html#5.2.5")
    new_phone.go_back()
    new_phone.wait_for_selector('[data-id="naruto/5.2.5"]')
    assert new_phone.input_value("[name=q]") == "5.2.5"
    new_phone.go_back()
    new_phone.wait_for_selector(".content")
    assert new_phone.input_value("[name=q]") == "" and new_phone.is_hidden(".results")
    new_phone.wait_for_function(f"({TOP})('5.3.2') === {top}")
    new_phone.go_forward()
    new_phone.wait_for_selector('[data-id="naruto/5.2.5"]')
    assert new_phone.input_value("[name=q]") == "5.2.5"


def test_after_a_search_that_was_emptied_back_leaves_the_page_at_once(new_phone, site):
    new_phone.goto((site / "en/naruto/faq.html").as_uri())
    new_phone.goto((site / "en/naruto/rules-5.html").as_uri())
    for query in ("chain", "", "target", ""):
        new_phone.fill("[name=q]", query)
    new_phone.evaluate("history.back()")
    new_phone.wait_for_url("**/faq.html")


@pytest.mark.parametrize(
    ("page", "part"),
    [("errata", ".change >> nth=4"), ("glossary", ".entry >> nth=20"), ("rules", ".outline .outline li >> nth=15")],
)
def test_a_reload_and_the_language_switch_keep_the_place(new_phone, site, page, part):
    new_phone.goto((site / f"fr/naruto/{page}.html").as_uri())
    new_phone.evaluate("document.querySelectorAll('details').forEach((details) => { details.open = true; })")
    name = new_phone.get_attribute(part, "id")
    new_phone.evaluate("(id) => document.getElementById(id).scrollIntoView()", name)
    top = new_phone.evaluate(TOP, name)
    new_phone.reload()
    new_phone.wait_for_function(f"(id) => Math.abs(({TOP})(id) - {top}) < 2", arg=name)
    new_phone.click(".language")
    new_phone.wait_for_url(f"**/en/naruto/{page}.html#*")
    assert 0 < new_phone.evaluate(TOP, name) < 200


@pytest.mark.parametrize("page", ["index.html", "fr/naruto/rules-5.html"])
def test_the_first_key_offers_to_skip_to_the_content(phone, site, page):
    phone.goto((site / page).as_uri())
    phone.keyboard.press("Tab")
    assert phone.locator(".skip:focus").bounding_box()["width"] > 100
    phone.keyboard.press("Enter")
    assert phone.evaluate("document.activeElement.tagName") == "MAIN"
