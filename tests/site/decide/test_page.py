"""The Decide page in a browser, with the real engine."""

import base64
import gzip
import json
import re
import shutil
from urllib.parse import parse_qs, urlsplit

import pytest

import rulings
from rulings.games.shipped import checks_of
from rulings.library.examples import run_example
from rulings.site.decide.address import address_of

PHONE = {"width": 360, "height": 740}
COMBAT = {"attack": [5, 2, 1], "defence": [3]}
# Goes to each address, and gives the verdict and the steps that the page comes to show.
VISIT = """async (hashes) => {
    const shown = [];
    for (const hash of hashes) {
        // Unlike a change of `location.hash`, this opens the form anew even at the same address.
        history.replaceState(null, "", hash.replace(/^#?/, "#"));
        dispatchEvent(new HashChangeEvent("hashchange"));
        while (document.querySelector(".result").ariaBusy === "true") await new Promise((done) => setTimeout(done));
        const texts = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent);
        const isWide = document.documentElement.scrollWidth > innerWidth;
        shown.push([document.querySelector(".result").dataset.verdict, texts(".reasoning li"), isWide]);
    }
    return shown;
}"""


# Taps keys of the form by a seeded draw, and gives the addresses at which the engine failed.
FIDDLE = """async (taps) => {
    const faults = [];
    for (let tap = 0, seed = 7; tap < taps; tap += 1) {
        const keys = document.querySelectorAll(".fields button:enabled, .reasons button, .waiting button");
        seed = (seed * 48271) % 2147483647;
        keys[seed % keys.length].click();
        while (document.querySelector(".result").ariaBusy === "true") await new Promise((done) => setTimeout(done));
        if (document.querySelector(".decision a[href='guides.html']")) faults.push(decodeURIComponent(location.hash));
    }
    return faults;
}"""


@pytest.fixture(scope="module")
def started(browser, deciding_site):
    """A page for each game, opened from a file and kept: the engine takes longer to start than any test."""
    pages = {}

    def of(game, lang):
        if (game, lang) not in pages:
            pages[game, lang] = page = browser.new_page(viewport=PHONE, offline=True)
            page.set_default_timeout(90_000)
            page.goto((deciding_site / lang / game / "decide.html").as_uri() + "#check")
            page.wait_for_selector("[data-engine=ready]")
            page.set_default_timeout(10_000)
        return pages[game, lang]

    yield of
    for page in pages.values():
        page.close()


@pytest.fixture
def opened(started):
    used = []

    def open_at(hash, game="naruto"):
        page = started(game, {"naruto": "en", "bakugan": "fr"}[game])
        if page not in used:
            page.clear_page_errors()
        page.evaluate(VISIT, [hash])
        used.append(page)
        return page

    yield open_at
    assert [error for page in used for error in page.page_errors()] == []


def verdict(page):
    return page.wait_for_selector("[data-verdict]").get_attribute("data-verdict")


def ruling(page):
    verdict(page)
    return " ".join(page.inner_text(".decision").split())


def situation(page):
    return json.loads(parse_qs(urlsplit(page.evaluate("location.href")).fragment)["situation"][0])


def tap(page, field, *labels):
    for label in labels:
        page.locator(f'[data-field="{field}"]').get_by_role("button", name=label, exact=True).last.click()


@pytest.mark.parametrize(("game", "lang"), [("naruto", "en"), ("bakugan", "fr")])
def test_every_worked_example_comes_out_as_in_the_terminal(opened, game, lang):
    book = rulings.open_rulebook(game, lang=lang)
    examples = [each for entry in book.pack.entries for each in entry.examples if each.check not in (None, "deck")]
    page = opened(f"#check={examples[0].check}", game)
    shown = []
    for start in range(0, len(examples), 40):
        shown += page.evaluate(
            VISIT, [address_of(book, each).partition("#")[2] for each in examples[start : start + 40]]
        )
    assert len(shown) > 50
    for example, (outcome, steps, is_wide) in zip(examples, shown, strict=True):
        then = next((book.at(version) for version in book.in_force if version.name == example.as_of), book)
        for point, reading in example.readings.items():
            then = then.with_reading(point, reading)
        expected = run_example(then, example)
        assert (outcome, len(steps), is_wide) == (expected.verdict, len(expected.findings), False), example.says
        for step, finding in zip(steps, expected.findings, strict=True):
            # What a terminal is told to type, the page says by the form's labels.
            assert "=" not in re.sub(" = ", "", step), step
            for words in re.split(r"[^\s(]+=\S*", finding.message):
                assert " ".join(words.split()) in " ".join(step.split())


@pytest.mark.parametrize("game", ["naruto", "bakugan"])
def test_no_run_of_taps_breaks_a_form_or_the_engine(opened, game):
    assert [fault for check in checks_of(game) for fault in opened(f"#check={check}", game).evaluate(FIDDLE, 15)] == []


def test_a_chain_of_three_takes_three_taps_and_shows_whose_word_it_is(opened):
    page = opened("#check=chain")
    for player in ("active", "inactive", "active"):
        page.click(f"[data-player={player}].word .play")
    assert re.search("Technique C.*Technique B.*Technique A", ruling(page))
    page.click("[data-player=active] .play")
    assert (verdict(page), page.inner_text(".decision a")) == ("illegal", "5.2.3")
    tap(page, "plays", "Undo")
    assert (verdict(page), len(situation(page)["plays"])) == ("legal", 3)


def test_a_counter_is_tapped_in_and_follows_a_technique_that_is_renamed(opened):
    page = opened("#check=chain")
    page.click("[data-player=active] .play")
    page.click("[data-player=inactive] .play")
    page.click(".summary >> nth=0")
    tap(page, "plays.1.target", "Technique A")
    tap(page, "plays.1.effect", "Counters, back to hand")
    page.click(".summary >> nth=1")
    page.click('[data-key="plays.0.technique"]')
    page.keyboard.type("Rasen")
    page.click(".suggestion >> text=L'orbe tourbillonnant")
    assert situation(page)["plays"][1]["target"] == ["L'orbe tourbillonnant"]
    assert "tourbillonnant, countered" in ruling(page)


def test_a_search_answer_opens_its_check_filled_in(new_phone, deciding_site):
    new_phone.goto((deciding_site / "en/naruto/index.html").as_uri() + "?q=7.3.3")
    new_phone.click("[data-id='naruto/7.3.3'] a[href^='decide.html#']")
    new_phone.wait_for_selector(".token")
    assert sum(situation(new_phone)["attack"]) == sum(situation(new_phone)["defence"])


def test_a_combat_by_keys_and_steppers(opened):
    page = opened("#check=combat")
    assert page.query_selector("[data-verdict]") is None
    page.click("[data-field=attack] .keys >> text='4'")
    assert "Gains: 1" in ruling(page)
    tap(page, "attack", "More: Attack")
    assert "Gains: 2" in ruling(page)
    page.click("[data-field=defence] .keys >> text='5'")
    assert situation(page) == {"attack": [5], "defence": [5]}
    assert verdict(page) == "legal"
    assert page.get_attribute(".reasoning a >> text='7.3.3'", "href") == "rules-7.html#7.3.3"


def test_a_combat_by_picking_cards_waits_for_each_one(opened, fragment):
    page = opened(fragment("combat", {"attack": [2]}))
    tap(page, "attack", "+ Card")
    assert page.query_selector("[data-verdict]") is None
    page.keyboard.type("zabu")
    page.click(".suggestion:has-text('NI-024')")
    tap(page, "attack", "More: Attack")
    tap(page, "attack", "Injured")
    assert situation(page) == {"attack": [2, "NI-024:i+1"]}
    assert verdict(page) != "unreadable"


def test_an_address_in_french_fills_the_form(opened, fragment):
    page = opened(fragment("combat", {"attaque": [5], "défense": [3]}))
    assert (verdict(page), page.locator(".token").all_inner_texts()) == ("legal", ["5", "3"])


def test_a_target_by_tapping_ninjas(opened):
    page = opened("#check=target")
    for team in ("Team A", "Team A", "Team B"):
        page.get_by_role("group", name=team).get_by_text("+ Ninja").click()
    tap(page, "noun", "Ninjas")
    tap(page, "number", "More: How many")
    tap(page, "chosen", "Ninja 2")
    assert verdict(page) == "legal"
    tap(page, "untargetable", "Ninja 2")
    assert verdict(page) == "illegal"
    tap(page, "noun", "Teams")
    tap(page, "chosen", "Ninja 2", "Team A")
    assert verdict(page) == "legal"
    assert "Ninja 1, Ninja 2" in ruling(page)


def test_what_was_assumed_is_in_the_headline_and_leads_to_its_field(opened, fragment):
    page = opened(fragment("attack", {"attackers": 1}))
    assert re.match("Legal, if .*turn 0", ruling(page))
    page.click(".reasons .chip:has-text('turn marker')")
    assert page.get_attribute(".sought", "data-field") == "turn"
    page.fill("[data-key=turn]", "0")
    tap(page, "player", "First")
    assert verdict(page) == "illegal"


def test_a_step_names_a_field_by_its_label_and_no_key_overflows(opened, fragment):
    page = opened(fragment("roll", {"motion": "roll"}), "bakugan")
    steps, label = page.inner_text(".reasoning"), page.evaluate("JudgeDecideData.forms.find(f => f.name === 'roll')")
    label = next(field["label"] for field in label["fields"] if field["name"] == "opened")
    assert "=" not in steps and " ".join(f"« {label} : oui »".split()) in " ".join(steps.split())
    keys = opened("#check=chain").locator(".side .chip")
    assert keys.evaluate_all("keys => keys.map(key => key.scrollWidth <= key.clientWidth)") == [True] * 4


def test_a_batch_in_french(opened):
    page = opened("#check=batch", "bakugan")
    for player, action in (("starting", "play"), ("starting", "pass"), ("other", "play")):
        page.click(f"[data-player={player}].word .{action}")
    assert re.match("Légal.*Carte A, Carte B", ruling(page))


@pytest.mark.parametrize(
    "hash",
    [
        "#check=combat&situation=%7B%22attack%22:%5B5,",
        "#check=combat&situation=[1]",
        '#check=combat&situation={"attack":{"a":[1]}}',
        '#check=combat&situation={"attack":[1],"__proto__":{"x":1}}',
        '#check=chain&situation={"plays":[3,"x",[]]}',
        '#check=chain&situation={"plays":"x"}',
        '#check=target&situation={"teams":[1],"chosen":{},"noun":7}',
        '#check=game-end&situation={"active":{"gains":"x","deck":1},"inactive":{"gains":1,"deck":-1}}',
    ],
)
def test_a_damaged_address_gets_no_ruling(opened, hash):
    page = opened(hash)
    assert page.get_attribute(".result", "data-verdict") in ("unreadable", None)
    assert page.inner_text(".decision")


def test_a_name_stays_text(opened, fragment):
    name = "<img src=x onerror=alert(1)>"
    page = opened(fragment("chain", {"plays": [{"player": "active", "technique": name}]}))
    assert name in ruling(page)
    assert page.query_selector(".decide img") is None


def test_back_restores_what_was_cleared_and_the_menu_and_the_other_language_keep_it(opened, fragment):
    page = opened(fragment("combat", COMBAT))
    page.click("text=Clear")
    page.wait_for_selector(".decision.waiting")
    page.go_back()
    assert verdict(page) == "legal"
    page.click(".tabs a[href='#ui:menu']")
    page.wait_for_function("location.hash.startsWith('#check')")
    page.focus(".language")
    assert situation(page) == COMBAT
    assert page.get_attribute(".language", "href").endswith(page.evaluate("location.hash"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_page_is_accessible(opened, fragment, axe, scheme):
    plays = [{"player": "active", "technique": "Kunai", "user": "Naruto"}, {"player": "inactive", "pass": True}]
    page = opened(fragment("chain", {"plays": plays}))
    page.emulate_media(color_scheme=scheme)
    page.click(".summary >> nth=1")
    page.evaluate(axe)
    faults = page.evaluate("axe.run()")["violations"]
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in faults] == []


def test_only_this_page_loads_the_engine_and_an_example_opens_it_even_with_no_worker(new_phone, deciding_site):
    asked = []
    new_phone.set_default_timeout(90_000)
    new_phone.on("request", lambda request: asked.append(request.url))
    new_phone.add_init_script("delete window.Worker; delete Uint8Array.fromBase64")
    new_phone.goto((deciding_site / "en/naruto/rules-7.html").as_uri())
    assert [url for url in asked if "/engine/" in url or "decide-" in url] == []
    new_phone.click('[id="7.3.3"] .examples summary')
    new_phone.click('[id="7.3.3"] a[href^="decide.html#"]')
    assert verdict(new_phone) == "legal"
    assert "7.3.3" in new_phone.inner_text(".reasoning")
    assert [url for url in asked if not url.startswith(("file:", "blob:", "data:"))] == []


def test_an_events_page_is_saved_after_one_visit_and_rules_offline_by_its_terms(
    new_phone, built, event, engine, served, fragment, tmp_path, files
):
    site = built(tmp_path / "site", "--event", event, "--engine", engine, "--lang", "en")
    plays = [{"player": "active", "technique": "A"}, {"player": "inactive", "pass": True}]
    plays += [{"player": "active", "pass": True}, {"player": "inactive", "technique": "B"}]
    new_phone.set_default_timeout(90_000)
    with served(site) as address:
        new_phone.goto(f"{address}/en/naruto/decide.html")
        new_phone.wait_for_selector("[data-engine=saved]")
    new_phone.goto("about:blank")
    new_phone.goto(f"{address}/en/naruto/decide.html" + fragment("chain", {"plays": plays}))
    assert "This event has a note" in ruling(new_phone)
    assert "Either player may open it." in new_phone.inner_text(".reasons")
    no_deck = {"active": {"gains": 0, "deck": 0}, "inactive": {"gains": 0, "deck": 5}}
    # The event has its own reading of an empty deck, and its date comes before an amendment to the Gains.
    for check, given in (("game-end", no_deck), ("combat", {"attack": [5]})):
        [(_, steps, _)] = new_phone.evaluate(VISIT, [fragment(check, given)])
        ours = rulings.check(rulings.open_rulebook(event=event, lang="en"), check, given)
        assert ours.findings != rulings.check(rulings.open_rulebook("naruto", lang="en"), check, given).findings
        assert all(finding.message in " ".join(" ".join(steps).split()) for finding in ours.findings)
    assert "Winter Open" in new_phone.inner_text(".reasons")
    parcel = json.loads((site / "engine/naruto.js").read_text(encoding="utf-8").partition(".checks = ")[2][:-2])
    published = [*files(site).values(), *(gzip.decompress(base64.b64decode(part)) for part in parcel.values())]
    assert not any(b"xyzzy" in content for content in published)


def test_the_form_works_while_the_engine_cannot_be_had_and_it_can_be_tried_again(new_phone, deciding_site, tmp_path):
    site = shutil.copytree(deciding_site, tmp_path / "site", ignore=shutil.ignore_patterns("runtime-*", "bakugan"))
    new_phone.set_default_timeout(90_000)
    new_phone.goto((site / "en/naruto/decide.html").as_uri() + "#check=combat")
    new_phone.click("[data-field=attack] .keys >> text='5'")
    new_phone.wait_for_selector(".decision a[href='guides.html']")
    assert new_phone.query_selector("[data-verdict]") is None
    shutil.copytree(deciding_site / "engine", site / "engine", dirs_exist_ok=True)
    new_phone.click("text=Try again")
    assert "Gains: 2" in ruling(new_phone)


def test_a_chain_in_firefox(firefox, deciding_site):
    firefox.goto((deciding_site / "fr/naruto/decide.html").as_uri() + "#check=chain")
    firefox.click("[data-player=active].word .play")
    firefox.click("[data-player=active] .play")
    firefox.wait_for_selector("[data-verdict=illegal]")
    assert "5.2.3" in firefox.inner_text(".decision")
