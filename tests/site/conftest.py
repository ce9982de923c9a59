import os
import shutil
import socket
from contextlib import contextmanager
from pathlib import Path

import pytest

from rulings.site.serving import serving

PHONE = {"width": 360, "height": 740}
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

PACK = """
format = 1
game = "skirmish"
name = "Skirmish"
languages = ["en"]
no_checks = "No program decides these."

[[source]]
id = "booklet"
title = "Rule booklet"

[defaults]
source = "booklet"
standing = "official"

[[heading]]
number = "1"
title = "Combat"

[[rule]]
number = "1.1"
title = "Attacking"
text = "You may attack with up to three squads."
"""

AMENDMENT = """
format = 1
extends = "naruto"

[[version]]
name = "list-2009"
effective = 2009-03-15
limited = { "NI-001" = 1 }

[[rule]]
number = "7.2"
params.outstanding_force = 7
"""

REWORDING = """
[[rule]]
number = "8.1"
text = "Nobody wins by Gains."
"""

EVENT = """
format = 1
game = "naruto"
name = "Winter Open"
date = 2009-02-07
amendments = ["../amendment"]
banned = ["TE-001"]
readings.empty-deck = "at-once"
rules."9.2" = { size = 50 }
rules."9.5" = "off"
"""


def missing(what):
    (pytest.fail if os.environ.get("JUDGE_REQUIRE_BROWSER") == "1" else pytest.skip)(what)


def write(folder, name, text):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def pack(tmp_path):
    """Writes a small pack, with more entries if any are given, and returns its folder."""
    return lambda more="": write(tmp_path / "skirmish", "pack.toml", PACK + more)


@pytest.fixture(scope="session")
def built(judge):
    def build(out, *options):
        run = judge("site", out, *options)
        assert run.code == 0, run.err
        return out

    return build


@pytest.fixture(scope="session")
def site(built, tmp_path_factory):
    return built(tmp_path_factory.mktemp("site") / "règles du jeu")


@pytest.fixture(scope="session")
def event(judge, tmp_path_factory):
    root = tmp_path_factory.mktemp("event")
    write(root / "amendment", "pack.toml", AMENDMENT)
    folder = write(root / "open", "judge.toml", EVENT)
    write(folder, "policy.md", "# Lateness\n\nA game loss after **ten minutes**.\n")
    for text, *options in (["Either player may open it."], ["Watch table xyzzy.", "--private"]):
        assert (
            judge("event", "note", text, "--event", folder, "--rule", "5.2.5", "--author", "Judge", *options).code == 0
        )
    return folder


@pytest.fixture(scope="session")
def event_site(built, event):
    return built(event.parent / "site", "--event", event)


@pytest.fixture(scope="session")
def reworded_site(built, tmp_path_factory):
    root = tmp_path_factory.mktemp("reworded")
    amendment = write(root / "amendment", "pack.toml", AMENDMENT + REWORDING)
    return built(root / "site", "--pack", amendment, "--lang", "en")


@pytest.fixture(scope="session")
def files():
    return lambda out: {
        path.relative_to(out).as_posix(): path.read_bytes() for path in out.rglob("*") if path.is_file()
    }


@pytest.fixture(scope="package")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        missing("no Chromium is on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        # Chromium's sandbox refuses to start as root.
        as_root = hasattr(os, "geteuid") and os.geteuid() == 0
        chromium = playwright.chromium.launch(executable_path=program, chromium_sandbox=not as_root)
        yield chromium
        chromium.close()


def open_phone(browser):
    page = browser.new_page(viewport=PHONE)
    page.set_default_timeout(20_000)
    return page


@contextmanager
def without_errors(page):
    """An uncaught error in a script fails the test."""
    errors = []

    def record(error):
        errors.append(error)

    page.on("pageerror", record)
    yield page
    page.remove_listener("pageerror", record)
    assert errors == []


@pytest.fixture(scope="package")
def shared_phone(browser):
    return open_phone(browser)


@pytest.fixture
def phone(shared_phone):
    """A page 360 pixels wide, for files. Tests share it, since starting one takes longer than most of them."""
    with without_errors(shared_phone):
        yield shared_phone
    if shared_phone.url.startswith("file:"):
        shared_phone.evaluate("localStorage.clear(), sessionStorage.clear()")
    shared_phone.goto("about:blank")
    shared_phone.set_viewport_size(PHONE)
    shared_phone.emulate_media(media="null", color_scheme="light")


@pytest.fixture
def new_phone(browser):
    """One that has saved nothing and been granted nothing, for a site that is served."""
    with open_phone(browser) as page, without_errors(page):
        yield page


class Firefox:
    """The few words of a Playwright page that the main paths need, over Mozilla's Marionette."""

    def __init__(self, driver):
        self.driver = driver
        self.goto, self.reload, self.go_back = driver.navigate, driver.refresh, driver.go_back

    @property
    def url(self):
        return self.driver.get_url()

    def wait_for_selector(self, selector):
        return self.driver.find_element("css selector", selector)

    def click(self, selector):
        found = self.wait_for_selector(selector)
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", [found])
        found.click()

    def fill(self, selector, text):
        self.wait_for_selector(selector).clear()
        self.wait_for_selector(selector).send_keys(text)

    def inner_text(self, selector):
        return self.wait_for_selector(selector).text

    def input_value(self, selector):
        return self.wait_for_selector(selector).get_property("value")

    def get_attribute(self, selector, name):
        return self.wait_for_selector(selector).get_attribute(name)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}", sandbox=None)

    def wait_for_function(self, expression):
        from marionette_driver import Wait
        from marionette_driver.errors import JavascriptException

        waiting = Wait(self.driver, self.driver.timeout.implicit, ignored_exceptions=JavascriptException)
        waiting.until(lambda _: self.evaluate(f"Boolean({expression})"), message=expression)


@pytest.fixture(scope="package")
def firefox(tmp_path_factory):
    """One window for all the tests, as narrow as Firefox allows. A selector is waited for."""
    program = next(filter(None, map(shutil.which, ("firefox-esr", "firefox"))), None)
    if program is None:
        missing("no Firefox is on PATH")
    from marionette_driver.marionette import Marionette

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folder = tmp_path_factory.mktemp("firefox")
    options = {"headless": True, "workspace": str(folder), "gecko_log": str(folder / "gecko.log")}
    driver = Marionette("127.0.0.1", port, app="fxdesktop", bin=program, **options)
    try:
        driver.start_session()
        driver.timeout.implicit = 60
        driver.set_window_rect(**PHONE)
        yield Firefox(driver)
    finally:
        driver.cleanup()


@pytest.fixture(scope="session")
def axe():
    if not AXE.is_file():
        missing("axe-core is not installed: run npm install")
    return AXE.read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def served():
    """`with served(folder) as address:` serves a folder on loopback."""
    return lambda folder: serving(folder, 0)


@pytest.fixture(scope="session")
def stranded_marks():
    """A script that gives the texts in which a French mark starts a line, at any width of a phone."""
    return """(() => {
        const stranded = new Set(), range = document.createRange(), content = document.querySelector(".content");
        const box = (node, at) => (range.setStart(node, at), range.setEnd(node, at + 1), range.getBoundingClientRect());
        const followsAWord = (mark) => mark.previousSibling?.data?.trim() && mark.textContent[0] === " ";
        const marks = [...content.querySelectorAll(".nb")].filter(followsAWord);
        for (let width = 240; width < 400; width += 7) {
            content.style.width = `${width}px`;
            for (const { firstChild, previousSibling: before } of marks) {
                if (box(firstChild, 1).top > box(before, before.length - 1).top + 8) stranded.add(before.data);
            }
        }
        return marks.length > 5 ? [...stranded] : null;
    })()"""
