"""The main paths, in the other engine that can be tested here."""


def test_a_question_finds_its_rule_from_a_file(firefox, site):
    firefox.goto((site / "fr/naruto/index.html").as_uri())
    firefox.fill("[name=q]", "5.2.5")
    firefox.click('[data-id="naruto/5.2.5"] .go')
    assert firefox.get_attribute(".entry:target", "id") == "5.2.5"
