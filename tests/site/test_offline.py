import threading

import pytest

from rulings.site import serving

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


@pytest.fixture
def slow_host(monkeypatch):
    """While `.held` has the end of a file's name, the host keeps its answer back."""
    released, answer = threading.Condition(), serving._Pages.do_GET

    class Host:
        held = ()

        def hold(self, *endings):
            with released:
                self.held = endings
                released.notify_all()

    def slowly(request):
        with released:
            released.wait_for(lambda: not request.path.partition("?")[0].endswith(host.held), 30)
        answer(request)

    host = Host()
    monkeypatch.setattr(serving._Pages, "do_GET", slowly)
    yield host
    host.hold()


def test_a_saved_copy_is_never_green_while_a_new_ban_is_on_its_way(
    new_phone, built, served, slow_host, naruto_list, tmp_path
):
    def colour():
        return new_phone.eval_on_selector(".verdict", "verdict => getComputedStyle(verdict).color")

    settings = tmp_path / "judge.toml"
    settings.write_text('format = 1\ngame = "naruto"\n', encoding="utf-8")
    options = (tmp_path / "out", "--event", tmp_path, "--lang", "en")
    with served(built(*options)) as address:
        new_phone.goto(f"{address}/en/naruto/deck.html")
        new_phone.wait_for_selector(SAVED)
        new_phone.fill("textarea", naruto_list("1 NI-001"))
        green = colour()
        settings.write_text('format = 1\ngame = "naruto"\nbanned = ["NI-001"]\n', encoding="utf-8")
        built(*options)
        slow_host.hold(".html", ".js")
        new_phone.reload()
        new_phone.wait_for_selector(".caveat >> text=Not confirmed yet")
        assert new_phone.get_attribute(".verdict", "data-verdict") == "legal" and colour() != green
        slow_host.hold(".html")
        new_phone.wait_for_selector(".caveat >> text=Do not rely on this")
        notice, verdict = (new_phone.locator(part).bounding_box() for part in (".freshness", ".verdict"))
        assert notice["y"] + notice["height"] < verdict["y"] and colour() != green
        new_phone.click("text=Load it", no_wait_after=True)
        slow_host.hold()
        new_phone.wait_for_selector('[data-verdict="illegal"]')
        new_phone.wait_for_selector(".caveat", state="hidden")
        assert new_phone.url == f"{address}/en/naruto/deck.html"


def test_a_saved_copy_says_so_offline_in_a_notice_that_closes_and_not_once_it_is_confirmed(
    new_phone, out, served, slow_host
):
    with served(out) as address:
        new_phone.goto(f"{address}/en/skirmish/rules-1.html")
        new_phone.wait_for_selector(SAVED)
        slow_host.hold(".html", ".js")
        new_phone.reload()
        new_phone.wait_for_selector("text=Checking whether the rules have changed")
        slow_host.hold()
        new_phone.wait_for_selector(".freshness", state="hidden")
    new_phone.reload()
    new_phone.wait_for_selector("text=Offline: this is the copy saved on")
    new_phone.click('[aria-label="Close"]')
    assert new_phone.is_hidden(".freshness")


def test_a_host_that_refuses_the_manifest_or_an_icon_still_gives_an_offline_site(new_phone, out, served):
    for name in ("app.webmanifest", "static/icon-512.png"):
        (out / name).unlink()
    with served(out) as address:
        new_phone.goto(f"{address}/en/skirmish/index.html")
        new_phone.wait_for_selector(SAVED)
    new_phone.goto(f"{address}/en/skirmish/rules-1.html")
    assert "three squads" in new_phone.inner_text("main")


def test_a_page_that_the_host_refuses_is_named(new_phone, out, served):
    (out / "en/skirmish/faq.html").unlink()
    with served(out) as address:
        new_phone.goto(f"{address}/en/skirmish/index.html")
        new_phone.wait_for_selector("text=Not saved for offline use: en/skirmish/faq.html")
