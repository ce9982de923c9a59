"""Weigh the Decide page, and time its form and its verdicts on a processor slowed four times.

    python tests/benchmarks/decide.py [--engine DIR] [--busy]

Needs Chromium on PATH, and fetches the engine if the cache lacks it. The page is opened from a file, in a new profile.
Chromium slows only a page's main thread, so the page is denied its worker and runs the engine there. The later
verdicts are those of every worked example, four seconds on, each from the change of address until it is laid out. A
busy machine stretches these times: --busy gives four times the main thread's processor time at full speed instead.
"""

import argparse
import gzip
import os
import shutil
import statistics
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from playwright.sync_api import sync_playwright

from rulings.library.opening import open_rulebooks
from rulings.site.building import build_site
from rulings.site.decide.address import address_of

MOST_MEGABYTES, FORM_MS, FIRST_MS, LATER_MS, SLOWDOWN = 8, 1000, 8000, 100, 4
FIRST = {"naruto": "chain", "bakugan": "batch"}
PAUSE_MS = 4000
WATCH = """delete window.Worker;
window.seen = {};
new MutationObserver(() => {
    for (const selector of [".fields button", "[data-verdict]"]) {
        if (selector in seen || !document.querySelector(selector)) continue;
        document.body.getBoundingClientRect();
        seen[selector] = performance.now();
        console.timeStamp(selector);
    }
}).observe(document, { subtree: true, childList: true, attributes: true });"""
VISIT = """async (hash) => {
    const start = performance.now();
    history.replaceState(null, "", hash);
    dispatchEvent(new Event("hashchange"));
    for (let turn = 0; turn < 1000 && !document.querySelector("[data-verdict]"); turn += 1) await null;
    document.querySelector("[data-verdict]").getBoundingClientRect();
    return performance.now() - start;
}"""


def measure(browser, file, hashes, busy):
    """Megabytes gzipped, then the milliseconds of the form, of the first verdict and of each later one."""
    page, loaded, stamps = browser.new_page(viewport={"width": 360, "height": 740}), set(), {}
    page.on("request", lambda request: request.url.startswith("file:") and loaded.add(urlsplit(request.url).path))
    page.add_init_script(WATCH)
    page.goto(file.with_name("sources.html").as_uri())
    loaded.clear()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1 if busy else SLOWDOWN})

    def worked(report=None):
        metrics = (report or devtools.send("Performance.getMetrics"))["metrics"]
        return SLOWDOWN * 1000 * next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

    devtools.on("Performance.metrics", lambda report: stamps.update({report["title"]: worked(report)}))
    before = worked()
    page.goto(file.as_uri() + hashes[0])
    page.wait_for_selector("[data-verdict]", timeout=300_000)
    page.wait_for_timeout(PAUSE_MS)
    seen = {selector: at - before for selector, at in stamps.items()} if busy else page.evaluate("seen")
    later = []
    for each in hashes[1:]:
        before = worked()
        clock = page.evaluate(VISIT, each)
        later.append(worked() - before if busy else clock)
    page.close()
    size = sum(len(gzip.compress(Path(url2pathname(path)).read_bytes())) for path in loaded)
    return size / 1e6, seen[".fields button"], seen["[data-verdict]"], later


def hashes_of(book):
    examples = [example for entry in book.pack.entries for example in entry.examples]
    examples.sort(key=lambda example: example.check != FIRST[book.game])
    return [address[address.index("#") :] for example in examples if (address := address_of(book, example))]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--engine", default=True)
    parser.add_argument("--busy", action="store_true")
    options = parser.parse_args()
    books, missed = open_rulebooks(lang="fr"), False
    program = shutil.which("chromium") or shutil.which("google-chrome") or sys.exit("No Chromium is on PATH.")
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with tempfile.TemporaryDirectory() as out, sync_playwright() as playwright:
        build_site(books, out, lang="fr", engine=options.engine)
        print(f"At most {MOST_MEGABYTES} MB; {FORM_MS}, {FIRST_MS} and, for 95% of later verdicts, {LATER_MS} ms.\n")
        print("| Game | MB | Form | First verdict | Later verdicts | Median | 95% | Slowest |")
        print("| --- " * 8 + "|")
        for book in books:
            with playwright.chromium.launch(executable_path=program, chromium_sandbox=not as_root) as browser:
                file = Path(out, "fr", book.game, "decide.html")
                size, form, first, later = measure(browser, file, hashes_of(book), options.busy)
            most = statistics.quantiles(later, n=20)[-1]
            figures = form, first, len(later), statistics.median(later), most, max(later)
            print(f"| {book.game} | {size:.1f} |", *(f"{figure:.0f} |" for figure in figures))
            missed |= size > MOST_MEGABYTES or form > FORM_MS or first > FIRST_MS or most > LATER_MS
    sys.exit(int(missed))


if __name__ == "__main__":
    main()
