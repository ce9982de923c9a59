"""The main paths, in the other engine that can be tested here."""


def test_a_question_finds_its_rule_from_a_file(firefox, site):
    firefox.goto((site / "fr/naruto/index.html").as_uri())
    firefox.fill("[name=q]", "5.2.5")
    firefox.click('[data-id="naruto/5.2.5"] .go')
    assert firefox.get_attribute(".entry:target", "id") == "5.2.5"
    firefox.go_back()
    firefox.wait_for_selector('[data-id="naruto/5.2.5"]')
    assert firefox.input_value("[name=q]") == "5.2.5"
    firefox.go_back()
    firefox.wait_for_function('document.querySelector(".results").hidden')
    assert firefox.url.endswith("/index.html") and firefox.input_value("[name=q]") == ""


def test_a_list_is_checked_mended_and_kept_from_a_file(firefox, site):
    firefox.goto((site / "fr/naruto/deck.html").as_uri())
    firefox.fill("textarea", "2 NI-138\n2 Shikamaru Nara")
    firefox.click(".offers button")
    mended = firefox.input_value("textarea")
    assert mended.startswith("2 NI-138\n2 NI-")
    firefox.click('[data-rule="9.1"] a')
    firefox.wait_for_selector(".entry:target")
    for leave in (firefox.go_back, firefox.reload, lambda: firefox.click(".language")):
        leave()
        firefox.wait_for_selector('[data-verdict="illegal"]')
        assert firefox.input_value("textarea") == mended
    assert firefox.url.endswith("/en/naruto/deck.html")


def test_one_visit_saves_the_site_and_a_new_version_replaces_it(firefox, built, pack, served, tmp_path):
    with served(built(tmp_path / "out", "--pack", pack())) as address:
        firefox.goto(f"{address}/en/skirmish/index.html")
        firefox.wait_for_selector("[data-saved]")
        built(tmp_path / "out", "--pack", pack('[[rule]]\nnumber = "1.2"\ntext = "An ambush comes first."'))
        firefox.reload()
        firefox.wait_for_selector("[data-saved]")
    firefox.goto(f"{address}/en/skirmish/rules-1.html?q=ambush")
    assert firefox.get_attribute("[data-id]", "data-id") == "skirmish/1.2"
    firefox.wait_for_selector('[data-freshness="unreachable"]')


def test_no_french_line_starts_with_a_colon(firefox, site, stranded_marks):
    firefox.goto((site / "fr/bakugan/guides.html").as_uri())
    assert firefox.evaluate(stranded_marks) == []
