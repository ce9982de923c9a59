"""Weigh each game's first page with its search data, and time each keystroke on a processor slowed four times.

    python tests/benchmarks/page.py [--pack DIR]

Needs Chromium on PATH. A keystroke is timed from the input event until its results are laid out.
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

from rulings.library import open_rulebooks
from rulings.site import build_site

MOST_KILOBYTES, MOST_MILLISECONDS, SLOWDOWN = 250, 50, 4
QUESTIONS = {
    "fr": ["combien de cartes en main à la fin du tour ?", "qui a la priorite apres une resolution"],
    "en": ["how many cards can I keep in hand?", "who has priorty after a card resolves"],
}
TYPE = """async (question) => {
    const input = document.querySelector("input[type=search]");
    const times = [];
    for (let length = 1; length <= question.length; length++) {
        input.value = question.slice(0, length);
        const start = performance.now();
        input.dispatchEvent(new Event("input"));
        document.body.getBoundingClientRect();
        times.push(performance.now() - start);
        await new Promise((done) => setTimeout(done, 120));
    }
    return times;
}"""


def measure(browser, first_page, questions):
    """Kilobytes gzipped, and the milliseconds of each keystroke."""
    page, loaded = browser.new_page(viewport={"width": 360, "height": 740}), set()
    page.on("request", lambda request: loaded.add(url2pathname(urlsplit(request.url).path)))
    page.goto(first_page.as_uri() + "?q=1")
    page.wait_for_selector(".hits", state="attached")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    times = [each for question in questions for each in page.evaluate(TYPE, question)]
    page.close()
    return sum(len(gzip.compress(Path(file).read_bytes())) for file in loaded) / 1000, times


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pack", action="append", default=[])
    books, missed = open_rulebooks(packs=parser.parse_args().pack), False
    program = shutil.which("chromium") or shutil.which("google-chrome") or sys.exit("No Chromium is on PATH.")
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with tempfile.TemporaryDirectory() as out, sync_playwright() as playwright:
        build_site(books, out)
        browser = playwright.chromium.launch(executable_path=program, chromium_sandbox=not as_root)
        print(f"| Page | KB (at most {MOST_KILOBYTES}) | Median ms | 95% (at most {MOST_MILLISECONDS}) | Slowest |")
        print("| --- | --- | --- | --- | --- |")
        for first_page in sorted(Path(out).glob("*/*/index.html")):
            lang, game = first_page.parts[-3:-1]
            kilobytes, times = measure(browser, first_page, QUESTIONS.get(lang, QUESTIONS["en"]))
            most = statistics.quantiles(times, n=20)[-1]
            print(
                f"| {lang}/{game} | {kilobytes:.0f} | {statistics.median(times):.0f} | {most:.0f} | {max(times):.0f} |"
            )
            missed |= kilobytes > MOST_KILOBYTES or most > MOST_MILLISECONDS
    sys.exit(int(missed))


if __name__ == "__main__":
    main()
