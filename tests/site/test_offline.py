import pytest

SAVED = "text=it works offline"
NEW_RULE = '[[rule]]\nnumber = "1.2"\ntext = "An ambush comes first."\n'


@pytest.fixture
def out(built, pack, tmp_path):
    (tmp_path / "host").mkdir()
    return built(tmp_path / "host/rules", "--pack", pack())


def test_one_visit_is_enough_for_every_page_and_the_search(phone, site, served):
    with served(site.parent) as address:
        phone.goto(f"{address}/{site.name}/fr/naruto/")
        phone.wait_for_selector(SAVED.replace("it works offline", "fonctionne hors ligne"))
    phone.context.set_offline(True)
    phone.goto(f"{address}/{site.name}/en/bakugan/rules-4.html?q=4.4.3")
    assert phone.get_attribute("[data-id]", "data-id") == "bakugan/4.4.3"
    phone.goto(f"{address}/{site.name}/en/naruto/deck.html")
    phone.fill("textarea", "2 NI-138")
    assert phone.get_attribute("[data-verdict]", "data-verdict") == "illegal"


def test_the_site_can_be_installed(phone, out, served):
    with served(out) as address:
        phone.goto(f"{address}/en/skirmish/index.html")
        phone.wait_for_selector(SAVED)
        devtools = phone.context.new_cdp_session(phone)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {each["errorId"] for each in obstacles} <= {"in-incognito"}


def test_a_new_version_shows_at_the_first_reload_and_then_works_offline(phone, built, pack, out, served):
    with served(out.parent) as address:
        phone.goto(f"{address}/rules/en/skirmish/rules-1.html")
        phone.wait_for_selector(SAVED)
        old = phone.inner_text("[data-fingerprint]")
        built(out, "--pack", pack(NEW_RULE))
        phone.reload()
        assert "ambush" in phone.inner_text("main") and phone.inner_text("[data-fingerprint]") != old
        phone.wait_for_selector(SAVED)
    phone.goto(f"{address}/rules/en/skirmish/index.html?q=ambush")
    assert phone.get_attribute("[data-id]", "data-id") == "skirmish/1.2"
    assert len(phone.evaluate("caches.keys()")) == 1


def test_a_page_left_open_moves_to_the_new_version(phone, built, pack, out, served):
    with served(out) as address:
        phone.goto(f"{address}/en/skirmish/rules-1.html")
        phone.wait_for_selector(SAVED)
        built(out, "--pack", pack(NEW_RULE))
        phone.evaluate("dispatchEvent(new Event('online'))")
        phone.wait_for_selector("text=An ambush comes first.")


def test_a_half_published_version_does_not_replace_the_saved_one(phone, built, pack, out, served):
    with served(out) as address:
        phone.goto(f"{address}/en/skirmish/rules-1.html")
        phone.wait_for_selector(SAVED)
        old_page = (out / "en/skirmish/faq.html").read_bytes()
        built(out, "--pack", pack(NEW_RULE))
        (out / "en/skirmish/faq.html").write_bytes(old_page)
        state = phone.evaluate("""async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            return new Promise((done) => { installing.onstatechange = () => done(installing.state); });
        }""")
        assert state == "redundant"
    phone.reload()
    assert "three squads" in phone.inner_text("main") and "ambush" not in phone.inner_text("main")
