import re
import shutil

import pytest

PAGES = [
    "index.html",
    *(f"fr/naruto/{name}.html" for name in ("index", "rules", "rules-6", "guides", "sheet", "errata", "limited")),
    *(f"en/naruto/{name}.html" for name in ("faq", "open-points", "sources", "deck")),
    "en/bakugan/guides.html",
]
# Entries of one page are made alike, and axe takes long over each.
SHORTEN = """() => {
    [...document.querySelectorAll(".entry")].slice(4, -4).forEach((entry) => entry.remove());
    [...document.querySelectorAll("details")].slice(-6).forEach((details) => { details.open = true; });
}"""
TOO_WIDE = """() => {
    document.querySelectorAll("details").forEach((details) => { details.open = true; });
    return document.documentElement.scrollWidth > document.documentElement.clientWidth;
}"""


def violations(page, axe):
    """All of axe's rules in the light scheme, and those on colour again in the dark."""
    page.evaluate(axe)
    found = []
    for scheme, options in (("light", {}), ("dark", {"runOnly": ["color-contrast", "link-in-text-block"]})):
        page.emulate_media(color_scheme=scheme)
        run = "(options) => axe.run({ ...options, resultTypes: ['violations'] }).then((all) => all.violations)"
        found += [(scheme, each["id"], each["nodes"][0]["html"]) for each in page.evaluate(run, options)]
    return found


def printed_pages(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True)))


@pytest.mark.parametrize("name", PAGES)
def test_axe_finds_no_violation(phone, site, axe, name):
    phone.goto((site / name).as_uri())
    phone.evaluate(SHORTEN)
    assert violations(phone, axe) == []


def test_axe_finds_no_violation_in_results_a_verdict_or_an_event_on_a_desktop(phone, event_site, axe):
    folder = (event_site / "en/naruto").as_uri()
    phone.set_viewport_size({"width": 1280, "height": 800})
    phone.goto(f"{folder}/index.html?q=priority for each new chain")
    phone.wait_for_selector("[data-id]")
    assert violations(phone, axe) == []
    phone.goto(f"{folder}/deck.html")
    phone.fill("textarea", "2 NI-138\n3 Nobody Known")
    assert violations(phone, axe) == []
    for name in ("event", "rules-9"):
        phone.goto(f"{folder}/{name}.html")
        assert violations(phone, axe) == []


def test_no_page_scrolls_sideways_on_a_phone(phone, site, event_site):
    too_wide = []
    # French has the longer words. A page that is in no menu is empty.
    for folder in (site / "fr").iterdir():
        first = (folder / "index.html").read_text(encoding="utf-8")
        for path in (path for path in folder.glob("*.html") if f'href="{path.name}' in first):
            phone.goto(path.as_uri())
            too_wide += [path] if phone.evaluate(TOO_WIDE) else []
    for path in (site / "index.html", event_site / "fr/naruto/event.html"):
        phone.goto(path.as_uri())
        too_wide += [path] if phone.evaluate(TOO_WIDE) else []
    assert too_wide == []


def test_the_rules_are_reached_and_read_without_javascript(browser, site):
    page = browser.new_page(java_script_enabled=False)
    page.goto((site / "index.html").as_uri())
    page.click('a[href="en/naruto/index.html"]')
    page.click("main >> text=Exchange of Techniques")
    assert "no limit" in page.inner_text('[id="5.2.5"]')
    page.close()


def test_the_language_switch_keeps_the_place(phone, site):
    phone.goto((site / "fr/naruto/rules-5.html").as_uri() + "#5.1.1")
    phone.evaluate("document.getElementById('5.3.2').scrollIntoView()")
    phone.click(".language")
    phone.wait_for_url("**/en/naruto/rules-5.html#5.3.2")


def test_a_rules_number_copies_its_link(new_phone, site, served):
    new_phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    with served(site) as address:
        new_phone.goto(f"{address}/en/naruto/rules-4.html")
        new_phone.click('[id="4.3"] .permalink')
        new_phone.wait_for_selector("text=Link copied")
        assert new_phone.evaluate("navigator.clipboard.readText()") == f"{address}/en/naruto/rules-4.html#4.3"


def test_the_sheet_prints_on_one_page(phone, site, event_site, reworded_site):
    for path in (path for out in (site, event_site, reworded_site) for path in out.glob("*/*/sheet.html")):
        phone.goto(path.as_uri())
        assert printed_pages(phone) == 1, path
    phone.emulate_media(media="print")
    assert phone.is_visible("[data-fingerprint]") and not phone.is_visible(".bar")


def test_a_busy_events_sheet_stays_on_one_page_and_says_what_it_left_out(phone, judge, built, event, tmp_path):
    busy = shutil.copytree(event.parent, tmp_path / "copy", ignore=shutil.ignore_patterns("site")) / event.name
    settings = (busy / "judge.toml").read_text(encoding="utf-8")
    banned = ", ".join(f'"NI-{number:03}"' for number in range(2, 60))
    (busy / "judge.toml").write_text(settings.replace('"TE-001"', banned), encoding="utf-8")
    for _ in range(12):
        assert judge("event", "note", "A long ruling, with its reasons. " * 6, "--event", busy).code == 0
    phone.goto((built(tmp_path / "out", "--event", busy, "--lang", "fr") / "fr/naruto/sheet.html").as_uri())
    assert printed_pages(phone) == 1
    assert "Faute de place" in phone.inner_text("main")


@pytest.mark.parametrize(
    "erratum", ["naruto/errata.html#erratum-1", "naruto/errata.html#erratum-2", "bakugan/errata.html#erratum-flow"]
)
def test_an_erratums_before_and_after_is_on_its_first_screen(phone, site, erratum):
    phone.goto(f"{site.as_uri()}/fr/{erratum}")
    tops = phone.eval_on_selector_all(".diff", "all => all.map((diff) => diff.getBoundingClientRect().top)")
    assert any(0 < top < phone.viewport_size["height"] - 60 for top in tops)


def test_french_marks_stay_beside_their_words_in_what_a_script_writes(phone, site):
    phone.goto((site / "fr/naruto/deck.html").as_uri())
    phone.fill("textarea", "2 NI-138\n3 Personne")
    loose = phone.eval_on_selector(
        ".desk",
        r"""(desk) => {
        desk.querySelectorAll(".nb").forEach((mark) => mark.replaceWith("_"));
        return desk.textContent.match(/ [?!:;»]|« /g);
    }""",
    )
    assert loose is None and "Deck principal_ 5" in phone.inner_text(".verdict")


@pytest.mark.parametrize("page", ["bakugan/guides.html", "naruto/faq.html"])
def test_no_french_line_starts_with_a_colon_or_a_question_mark(phone, site, stranded_marks, page):
    phone.goto((site / "fr" / page).as_uri())
    assert phone.evaluate(stranded_marks) == []
