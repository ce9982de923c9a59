import pytest

SAVED = "text=it works offline"
NEW_RULE = '[[rule]]\nnumber = "1.2"\ntext = "An ambush comes first."\n'


@pytest.fixture
def out(built, pack, tmp_path):
    (tmp_path / "host").mkdir()
    return built(tmp_path / "host/rules", "--pack", pack())


def test_one_visit_is_enough_for_every_page_and_the_search(new_phone, site, served):
    with served(site.parent) as address:
        new_phone.goto(f"{address}/{site.name}/fr/naruto/")
        new_phone.wait_for_selector(SAVED.replace("it works offline", "fonctionne hors ligne"))
    new_phone.context.set_offline(True)
    new_phone.goto(f"{address}/{site.name}/en/bakugan/rules-4.html?q=4.4.3")
    assert new_phone.get_attribute("[data-id]", "data-id") == "bakugan/4.4.3"
    new_phone.goto(f"{address}/{site.name}/en/naruto/deck.html")
    new_phone.fill("textarea", "2 NI-138")
    assert new_phone.get_attribute("[data-verdict]", "data-verdict") == "illegal"


def test_the_site_can_be_installed(new_phone, out, served):
    with served(out) as address:
        new_phone.goto(f"{address}/en/skirmish/index.html")
        new_phone.wait_for_selector(SAVED)
        devtools = new_phone.context.new_cdp_session(new_phone)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {each["errorId"] for each in obstacles} <= {"in-incognito"}


def test_a_new_version_shows_at_the_first_reload_and_then_works_offline(new_phone, built, pack, out, served):
    with served(out.parent) as address:
        new_phone.goto(f"{address}/rules/en/skirmish/rules-1.html")
        new_phone.wait_for_selector(SAVED)
        old = new_phone.inner_text("[data-fingerprint]")
        built(out, "--pack", pack(NEW_RULE))
        new_phone.reload()
        assert "ambush" in new_phone.inner_text("main") and new_phone.inner_text("[data-fingerprint]") != old
        new_phone.wait_for_selector(SAVED)
    new_phone.goto(f"{address}/rules/en/skirmish/index.html?q=ambush")
    assert new_phone.get_attribute("[data-id]", "data-id") == "skirmish/1.2"
    assert len(new_phone.evaluate("caches.keys()")) == 1


def test_a_page_left_open_moves_to_the_new_version(new_phone, built, pack, out, served):
    with served(out) as address:
        new_phone.goto(f"{address}/en/skirmish/rules-1.html")
        new_phone.wait_for_selector(SAVED)
        built(out, "--pack", pack(NEW_RULE))
        new_phone.evaluate("dispatchEvent(new Event('online'))")
        new_phone.wait_for_selector("text=An ambush comes first.")


def test_a_half_published_version_does_not_replace_the_saved_one(new_phone, built, pack, out, served):
    with served(out) as address:
        new_phone.goto(f"{address}/en/skirmish/rules-1.html")
        new_phone.wait_for_selector(SAVED)
        old_page = (out / "en/skirmish/faq.html").read_bytes()
        built(out, "--pack", pack(NEW_RULE))
        (out / "en/skirmish/faq.html").write_bytes(old_page)
        state = new_phone.evaluate("""async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            return new Promise((done) => { installing.onstatechange = () => done(installing.state); });
        }""")
        assert state == "redundant"
    new_phone.reload()
    assert "three squads" in new_phone.inner_text("main") and "ambush" not in new_phone.inner_text("main")
